#include "services/agent/Turn.h"

#include "models/Tr.h"
#include "services/agent/Agent.h"
#include "services/agent/Chores.h"
#include "services/base/Folders.h"
#include "services/cost/Budget.h"
#include "services/gate/SavedRules.h"
#include "services/gate/ThreadMode.h"
#include "services/llm/Discovery.h"
#include "services/memory/NamedAgents.h"
#include "services/modes/Classifier.h"
#include "services/shell/BackgroundCommands.h"
#include "services/store/RuleTable.h"

namespace gatehouse {
namespace {

ModelChoice mainModel(const RunOptions &options, const ThreadInfo &thread)
{
    ModelChoice choice = options.model;
    if (choice.spec.isEmpty())
        choice.spec = thread.model;
    return choice;
}

RunOptions optionsOfThread(const Turn::Surroundings &around, const Turn::Settings &settings)
{
    const Config &config = settings.config;
    RunOptions options = around.options;
    options.model.budget = settings.budget;
    options.profile = around.journal.info().profile;
    options.usualGrader = {config.graderModel, config.maxIterations};
    const bool wantsContainment = options.contain || config.contain || options.profile == Profile::Ci;
    options.contain = wantsContainment && !around.journal.info().sandbox.isSet();
    return options;
}

CheckpointSettings checkpointSettings(const Turn::Surroundings &around, const Config &config)
{
    CheckpointSettings settings = config.checkpoints;
    // Nobody rewinds a headless run's sandbox, and fetching all of its files would hold the run up.
    settings.enabled = settings.enabled && !(around.options.headless && around.journal.info().sandbox.isSet());
    return settings;
}

/// What the user has said of the project's files holds for their copies too.
EncodingChoices withSandboxCopies(const EncodingChoices &choices, const ThreadInfo &thread)
{
    EncodingChoices all = choices;
    for (const auto &[path, encoding] : choices.asKeyValueRange()) {
        const QString copy = thread.workingFolder() + path.mid(thread.folder.size());
        if (isInside(path, thread.folder) && !all.contains(copy))
            all.insert(copy, encoding);
    }
    return all;
}

BackgroundCommands::Reach reachOf(const ThreadInfo &thread, bool headless, const Config &config)
{
    return [thread, headless, config](const std::stop_token &stop) {
        return TurnPlace::reach(thread, {.headless = headless}, config, stop).map([](std::unique_ptr<TurnPlace> place) {
            Workspace *workspace = &place->workspace();
            return std::shared_ptr<Workspace>(std::shared_ptr<TurnPlace>(std::move(place)), workspace);
        });
    };
}

} // namespace

Result<std::unique_ptr<Turn>> Turn::assemble(const Surroundings &around)
{
    Result<Config> config = loadConfig();
    if (!config)
        return failure(config.error());
    registerKnownKeys(*config); // a check can print one before any model is connected
    if (!config->autoMode)
        around.mode->leaveAuto(Tr::tr("Auto is turned off in the settings (experimental.auto_mode)."));
    Result<CommandRules> commands = CommandRules::parse(around.options.shellAllowList.value_or(config->shellAllowList));
    if (!commands)
        return failure(commands.error());
    const ThreadInfo &thread = around.journal.info();
    const QString agent = agentInForce(thread.agent, *config);
    if (const Result<> named = checkAgentName(agent); !named)
        return failure(named.error());
    around.journal.keepAgent(agent);
    around.journal.setEffort(around.options.model.effort);
    const auto budget = Budget::open(around.options.maxCost ? around.options.maxCost : config->maxCost, thread,
                                     around.journal.store(), *config, around.options.headless);
    if (!budget)
        return failure(budget.error());
    Result<std::unique_ptr<TurnPlace>> place = TurnPlace::reach(thread, around.options, *config, around.stop);
    if (!place)
        return failure(place.error());
    return around.journal.store().encodings().map([&](const EncodingChoices &encodings) {
        return std::make_unique<Turn>(around,
                                      Settings{std::move(*config), std::move(*commands),
                                               withSandboxCopies(encodings, thread), std::move(*place), *budget});
    });
}

Turn::Turn(const Surroundings &around, Settings settings)
    : m_settings(std::move(settings)),
      m_options(optionsOfThread(around, m_settings)),
      m_journal(around.journal),
      m_inbox(around.inbox),
      m_hooks({around.journal.info(), around.options, m_settings.config, around.mode, around.reviewer, around.progress,
               around.stop}),
      m_reviewer(m_hooks, std::bind_front(&Turn::saveRules, this)),
      m_models(mainModel(m_options, around.journal.info()), m_settings.config, around.stop),
      m_workspace(m_settings.place->workspace()),
      m_paths(m_workspace),
      m_checkpoints(m_workspace, m_paths, around.journal, checkpointSettings(around, m_settings.config),
                    around.progress, around.stop),
      m_policy{
          around.mode->mode(),      m_settings.commands, m_paths, m_workspace, around.journal.conversation().goal(),
          around.options.allowedWeb},
      m_gate(std::bind_front(&Turn::judge, this), around.journal, *this, around.mode,
             Classifier(m_settings.config, mainModel(m_options, around.journal.info()), around.options.classifierModel,
                        around.progress)),
      m_web(m_settings.config, around.options.allowedWeb, around.mode),
      m_scripts(m_settings.config.scripts, around.options.scripts),
      m_repertoire(around.journal.info(), m_settings.config),
      m_mcp(m_options, m_settings.config, around.journal.info().folder),
      m_tools(m_options, m_web.offered() + m_repertoire.tools() + m_scripts.offered()),
      m_crew({.journal = around.journal,
              .reviewer = m_reviewer,
              .checkpoints = m_checkpoints,
              .judge = std::bind_front(&Turn::judge, this),
              .acceptApproved = [this](const ChangeSet &changes) { return m_goals.acceptApproved(changes); },
              .watchSandbox = [this](EventLog &log) { return m_context.watchSandbox(log); },
              .prompt = [this] { return systemPrompt(); }},
             m_hooks, around.options.recursionLimit.value_or(m_settings.config.recursionLimit)),
      m_context{m_options, around.journal,       m_models,        m_gate,      *this, m_workspace, m_paths,
                m_tools,   m_settings.encodings, around.progress, around.stop, m_crew},
      m_goals(m_context, around.inbox)
{
    m_policy.isolation = m_settings.place->isolation();
    m_policy.profile = around.journal.info().profile;
    m_policy.mcpTools = m_options.mcp.allowed;
    m_context.refreshTools = std::bind_front(&Turn::refreshMcpTools, this);
    m_context.project = around.journal.info().folder;
    m_context.repertoire = &m_repertoire;
    m_context.compaction = m_settings.config.context;
    m_context.showContext = around.showContext;
    m_options.background->setReach(reachOf(around.journal.info(), m_options.headless, m_settings.config));
    m_context.watchSandbox = std::bind_front(&TurnPlace::watch, m_settings.place.get());
}

Result<> Turn::resumeOpenCalls()
{
    return refreshMcpTools().and_then([this] {
        measureContext();
        return CallRunner(m_context).runOpenCalls();
    });
}

Result<> Turn::refreshMcpTools()
{
    m_tools.setMcpTools(m_mcp.current(m_context.progress, m_context.stop));
    Result<> noted;
    for (const QString &notice : m_mcp.notices())
        noted = noted.and_then([&] { return m_journal.noticeOnce(notice); });
    return noted;
}

Result<> Turn::doChores()
{
    if (!m_inbox.chores().isEmpty())
        measureContext(); // or /context would have to wait for a long command
    return gatehouse::doChores(m_inbox, m_context,
                               [this](const QString &instructions) { return idleContext().compactNow(instructions); });
}

void Turn::measureContext()
{
    m_context.showContext(idleContext().measure());
}

ContextKeeper Turn::idleContext()
{
    // The tools of the servers that are ready count too. Those that are still starting are not waited for.
    const std::stop_source atOnce;
    atOnce.request_stop();
    m_tools.setMcpTools(m_mcp.current([](const Progress &) {}, atOnce.get_token()));

    const Config &config = m_settings.config;
    const Result<ModelSpec> spec =
        parseModelSpec(configuredModel(mainModel(m_options, m_journal.info()), config), config);
    return {m_context, systemPrompt(), spec ? spec->toString() : QString(),
            spec ? knownContextWindow(*spec, config) : 0};
}

Result<TurnEnded> Turn::runAgent()
{
    if (!traitsOf(m_journal.info().profile).readOnly && m_settings.place->sandbox() == nullptr)
        m_checkpoints.warmUp();
    const QString spec = configuredModel(mainModel(m_options, m_journal.info()), m_settings.config);
    // Connecting waits until llama-server has loaded the model. A headless run reports requests only.
    if (!m_options.headless && spec.section(u':', 0, 0) == LlamaProvider)
        m_context.progress(AwaitingModel{});
    const Result<TurnEnded> ending = m_models.client().and_then([&](ModelClient *model) {
        m_hooks.beginWork(m_journal.conversation(), model->spec());
        Agent agent(m_context, m_inbox, m_goals, *model, systemPrompt());
        return m_hooks.endWork(agent.run(m_context.options.maxTurns.value_or(m_crew.stepLimit())), m_journal);
    });
    return m_settings.budget ? m_settings.budget->explain(ending) : ending;
}

/// What the user edits while they are being waited for is not the agent's work.
Result<Answer> Turn::ask(const Request &request, std::stop_token stop)
{
    return m_checkpoints.pause().and_then([&] { return m_reviewer.ask(request, stop); });
}

SystemPrompt Turn::systemPrompt() const
{
    SystemPrompt prompt = buildSystemPrompt(m_policy, m_settings.place->sandbox());
    m_repertoire.extend(prompt, m_options);
    if (m_options.contain)
        prompt.text += "\nCommands are contained: they have no network, see little outside the working folder, and can "
                       "write only inside it, less Git's configuration and hooks.\n";
    return prompt;
}

Verdict Turn::judge(const Action &action)
{
    // Read each time, so that a rule which the user adds or removes holds at once.
    const Result<QList<Rule>> rules = storedRules(m_journal.store());
    if (!rules)
        return {.kind = Verdict::Kind::Deny, .rule = "the rules cannot be read", .explanation = rules.error().message};
    m_policy.saved = rulesOfThread(*rules, m_journal.info());
    m_policy.mode = m_gate.mode();
    m_policy.isolation = m_settings.place->isolation();
    Verdict verdict = m_policy.judge(action);

    const auto *changes = action.as<ChangeSet>();
    const bool hasPerson = m_policy.mode == Mode::Manual || m_policy.mode == Mode::Auto;
    if (changes && hasPerson && verdict.kind != Verdict::Kind::Deny)
        verdict.guardedPaths = m_goals.guardedPaths(*changes);
    // Only a person can accept a change to what counts as done.
    if (verdict.kind != Verdict::Kind::Ask && !verdict.guardedPaths.isEmpty())
        return {.reason = AskReason::GuardedFile, .guardedPaths = verdict.guardedPaths};
    if (verdict.kind == Verdict::Kind::Ask && verdict.guardedPaths.isEmpty())
        verdict.offers = offersFor(action, m_policy);
    return verdict;
}

Result<> Turn::saveRules(QList<Rule> rules, RuleScope scope)
{
    const ThreadInfo &thread = m_journal.info();
    for (Rule &rule : rules) {
        rule.project = thread.folder;
        rule.thread = scope == RuleScope::Thread ? thread.id : QString();
    }
    return storeRules(m_journal.store(), rules);
}

} // namespace gatehouse
