#include "services/agent/Turn.h"

#include "models/Tr.h"
#include "services/agent/Agent.h"
#include "services/gate/ThreadMode.h"
#include "services/modes/Classifier.h"
#include "services/subagents/TaskTool.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

ModelChoice mainModel(const Turn::Surroundings &around)
{
    ModelChoice choice = around.options.model;
    if (choice.spec.isEmpty())
        choice.spec = around.journal.info().model;
    return choice;
}

} // namespace

Result<std::unique_ptr<Turn>> Turn::assemble(const Surroundings &around)
{
    if (const QString &folder = around.journal.info().folder; !QFileInfo(folder).isDir())
        return failure(Error::NotFound, Tr::tr("This thread's folder, %1, no longer exists.").arg(folder));
    Result<Config> config = loadConfig();
    if (!config)
        return failure(config.error());
    registerKnownKeys(*config); // a check can print one before any model is connected
    if (!config->autoMode)
        around.mode->leaveAuto(Tr::tr("Auto is turned off in the settings (experimental.auto_mode)."));
    Result<CommandRules> commands = CommandRules::parse(around.options.shellAllowList.value_or(config->shellAllowList));
    if (!commands)
        return failure(commands.error());
    return around.journal.store().encodings().map([&](EncodingChoices encodings) {
        return std::make_unique<Turn>(around, Settings{std::move(*config), std::move(*commands), std::move(encodings)});
    });
}

Turn::Turn(const Surroundings &around, Settings settings)
    : m_settings(std::move(settings)),
      m_inbox(around.inbox),
      m_models(mainModel(around), m_settings.config, around.stop),
      m_workspace(around.journal.info().folder, keyVariables(m_settings.config)),
      m_policy{
          around.mode->mode(),      m_settings.commands, m_paths, m_workspace, around.journal.conversation().goal(),
          around.options.allowedWeb},
      m_gate(around.journal.info().id, std::bind_front(&Turn::judge, this), around.journal, around.reviewer,
             around.mode,
             Classifier(m_settings.config, mainModel(around), around.options.classifierModel, around.progress)),
      m_web(m_settings.config, around.options.allowedWeb, around.mode),
      m_tools(around.options, around.journal.conversation().goal(), m_web.offered() << &taskTool()),
      m_crew({.journal = around.journal,
              .reviewer = around.reviewer,
              .judge = std::bind_front(&Turn::judge, this),
              .acceptApproved = [this](const ChangeSet &changes) { return m_goals.acceptApproved(changes); },
              .watchSandbox = [this](EventLog &log) { return m_context.watchSandbox(log); },
              .prompt = [this] { return buildSystemPrompt(m_policy); }},
             around.options.recursionLimit.value_or(m_settings.config.recursionLimit)),
      m_context{around.options,       around.journal,  m_models,    m_gate,
                around.reviewer,      m_workspace,     m_paths,     m_tools,
                m_settings.encodings, around.progress, around.stop, m_crew},
      m_goals(m_context, around.inbox)
{
}

Result<> Turn::resumeOpenCalls()
{
    return CallRunner(m_context).runOpenCalls();
}

Result<TurnEnded> Turn::runAgent()
{
    return m_models.client().and_then([&](ModelClient *model) {
        return Agent(m_context, m_inbox, m_goals, *model, buildSystemPrompt(m_policy))
            .run(m_context.options.maxTurns.value_or(m_crew.stepLimit()));
    });
}

Verdict Turn::judge(const Action &action)
{
    m_policy.mode = m_gate.mode();
    Verdict verdict = m_policy.judge(action);
    const auto *changes = action.as<ChangeSet>();
    const bool wouldAsk = verdict.kind == Verdict::Kind::Ask;
    if (!changes || verdict.kind == Verdict::Kind::Deny || (!wouldAsk && m_policy.mode != Mode::Auto))
        return verdict;
    verdict.guardedPaths = m_goals.guardedPaths(*changes);
    // Only a person can accept a change to what counts as done.
    if (!wouldAsk && !verdict.guardedPaths.isEmpty())
        return {.reason = AskReason::GuardedFile, .guardedPaths = verdict.guardedPaths};
    return verdict;
}

} // namespace gatehouse
