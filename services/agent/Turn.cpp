#include "services/agent/Turn.h"

#include "models/Tr.h"
#include "services/agent/Agent.h"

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
      m_policy{around.options.headless ? Mode::Headless : Mode::Manual,
               m_settings.commands,
               m_paths,
               m_workspace,
               around.journal.conversation().goal(),
               around.options.allowedWeb},
      m_gate(around.journal.info().id, std::bind_front(&Turn::judge, this), around.journal, around.reviewer),
      m_tools(around.options, around.journal.conversation().goal()),
      m_context{around.options,       around.journal,  m_models,   m_gate,
                around.reviewer,      m_workspace,     m_paths,    m_tools,
                m_settings.encodings, around.progress, around.stop},
      m_goals(m_context, around.inbox)
{
}

Result<> Turn::resumeOpenCalls()
{
    return CallRunner(m_context, m_goals).runOpenCalls();
}

Result<TurnEnded> Turn::runAgent()
{
    const RunOptions &options = m_context.options;
    const int allSteps = options.recursionLimit.value_or(m_settings.config.recursionLimit);
    return m_models.client().and_then([&](ModelClient *model) {
        return Agent(m_context, m_inbox, m_goals, *model, buildSystemPrompt(m_policy))
            .run(std::min(allSteps, options.maxTurns.value_or(allSteps)));
    });
}

Verdict Turn::judge(const Action &action)
{
    Verdict verdict = m_policy.judge(action);
    if (const auto *changes = action.as<ChangeSet>(); changes && verdict.kind == Verdict::Kind::Ask)
        verdict.guardedPaths = m_goals.guardedPaths(*changes);
    return verdict;
}

} // namespace gatehouse
