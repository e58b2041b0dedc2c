#include "services/subagents/Subagents.h"

#include "models/transcript/CallDescription.h"
#include "services/agent/Agent.h"
#include "services/base/Translations.h"
#include "services/base/Wait.h"
#include "services/goals/GoalKeeper.h"
#include "services/hooks/TurnHooks.h"
#include "services/script/ScriptRun.h"
#include "services/script/ScriptTool.h"
#include "services/skills/Repertoire.h"
#include "services/subagents/Crew.h"
#include "services/tools/ToolSupport.h"

#include <QElapsedTimer>
#include <QScopeGuard>

#include <list>

namespace gatehouse {
namespace {

/// A subagent's own subagents start no others.
constexpr int DeepestLevel = 2;

/// How a subagent reaches the log and the person. Its conversation holds no goal, so it has none to change.
class SubagentLine final : public AgentLog, public Reviewer {
public:
    SubagentLine(const TurnContext &parent, const QString &path, const SubagentStarted &start)
        : m_crew(parent.crew), m_threadId(parent.journal.threadId()), m_conversation(path)
    {
        m_conversation.apply({.agent = path, .payload = start});
    }

    QString threadId() const override { return m_threadId; }
    const Conversation &conversation() const override { return m_conversation; }
    ToolOutcome latestResult() const { return m_latestResult; }
    /// The last reply, along with the pieces of it that the output limit cut off.
    QString lastWords() const { return m_pieces.join(u'\n'); }

    Result<> recordAll(const QList<Payload> &payloads, const QList<Action> &actions) override
    {
        return m_crew.record(m_conversation.agent(), payloads, actions).map([this](const QList<Event> &events) {
            for (const Event &event : events) {
                m_conversation.apply(event);
                if (const auto *finished = event.as<ToolFinished>())
                    m_latestResult = finished->outcome;
                if (const auto *message = event.as<AssistantMessage>())
                    keepWords(message->reply);
            }
        });
    }

    Result<> chooseEncoding(const QString &path, const QByteArray &encoding) override
    {
        return m_crew.chooseEncoding(path, encoding);
    }

    Result<Answer> ask(const Request &request, std::stop_token stop) override
    {
        Request named = request;
        if (auto *review = std::get_if<ReviewRequest>(&named))
            review->agent = m_conversation.agent();
        return m_crew.ask(named, std::move(stop));
    }

private:
    void keepWords(const Reply &reply)
    {
        if (!m_wasCutOff)
            m_pieces.clear();
        m_pieces.append(reply.text);
        m_wasCutOff = reply.cutOff && reply.calls.isEmpty();
    }

    Crew &m_crew;
    QString m_threadId;
    Conversation m_conversation;
    ToolOutcome m_latestResult;
    QStringList m_pieces;
    bool m_wasCutOff = false;
};

SubagentStarted startOf(const Assignment &assignment)
{
    const auto *delegation = assignment.permit.effect<Delegation>();
    return {assignment.callId, delegation != nullptr ? delegation->brief : QString()};
}

SubagentDefinition definitionOf(const Assignment &assignment, const Repertoire &repertoire)
{
    const auto *delegation = assignment.permit.effect<Delegation>();
    return repertoire.subagent(delegation != nullptr ? delegation->type : QString());
}

SystemPrompt withRole(SystemPrompt prompt, const SubagentDefinition &definition)
{
    if (!definition.prompt.isEmpty())
        prompt.text += "\nYour role, " + definition.name + '\n' + definition.prompt + '\n';
    return prompt;
}

/// Keeps a subagent's words from passing for the main agent's.
ProgressSink progressOf(const QString &path, const ProgressSink &sink)
{
    return [path, sink](const Progress &progress) {
        std::visit(
            [&]<typename Step>(const Step &step) {
                if constexpr (std::is_constructible_v<decltype(SubagentProgress::step), Step>)
                    sink(SubagentProgress{path, step});
                else
                    sink(step);
            },
            progress);
    };
}

ToolOutcome reportOf(const Result<TurnEnded> &ending, const SubagentLine &line)
{
    ToolOutcome outcome{.content = maskSecrets(line.lastWords()).trimmed(),
                        .summary = {.count = line.conversation().callIds().size()}};
    const std::optional<Error> error = ending ? ending->error : ending.error();
    if (!error) {
        if (outcome.content.isEmpty())
            outcome.content = "[The subagent ended without a report.]";
        return outcome;
    }
    const QString lastWords =
        outcome.content.isEmpty() ? QString() : QString("\nIts last words were: " + outcome.content);
    outcome.status = error->kind == Error::Cancelled ? ToolStatus::Interrupted : ToolStatus::Failed;
    outcome.content = "The subagent did not finish. " + error->message + " What it had done stays done." + lastWords;
    return outcome;
}

/// One subagent, from its brief to its report. Until it ends, its parent only waits, and so may be read from here.
class SubagentThread final : public QThread {
public:
    SubagentThread(Assignment assignment, const TurnContext &parent, QString path)
        : m_assignment(std::move(assignment)), m_parent(parent), m_path(std::move(path)), m_encodings(parent.encodings)
    {
    }

    const QString &callId() const { return m_assignment.callId; }
    // Once it has finished.
    const ToolOutcome &outcome() const { return m_outcome; }
    const EncodingChoices &encodings() const { return m_encodings; }

private:
    void run() override
    {
        // Whatever ends it is reported to its parent.
        const InEnglish forTheModel;
        QElapsedTimer clock;
        clock.start();
        SubagentLine line(m_parent, m_path, startOf(m_assignment));
        m_outcome = work(line);
        // If the store has failed, the parent's next write says so.
        for (const OpenCall &open : QList(line.conversation().openCalls()))
            std::ignore = line.record(open.abandoned());
        m_outcome.summary.milliseconds = clock.elapsed();
    }

    ToolOutcome work(SubagentLine &line)
    {
        Crew &crew = m_parent.crew;
        ModelPool models = m_parent.models.forAnotherThread();
        Gate gate = m_parent.gate.forSubagent(std::bind_front(&Crew::judge, &crew), line, line);
        const OfferedTools tools = m_parent.tools.forSubagent(levelOf(m_path) < DeepestLevel);
        TurnContext turn{m_parent.options,
                         line,
                         models,
                         gate,
                         line,
                         m_parent.workspace,
                         m_parent.paths,
                         tools,
                         m_encodings,
                         progressOf(m_path, m_parent.progress),
                         m_parent.stop,
                         crew,
                         std::bind_front(&Crew::watchSandbox, &crew)};
        turn.project = m_parent.project;
        turn.repertoire = m_parent.repertoire;
        const auto keepEncodings = qScopeGuard([&] { m_encodings = turn.encodings; });
        if (isScript(m_assignment.permit.effect<Delegation>()))
            return runScript(startOf(m_assignment).brief, turn, [&line] { return line.latestResult(); });
        const SubagentDefinition definition = definitionOf(m_assignment, *turn.repertoire);
        turn.compaction = m_parent.compaction;
        crew.hooks().beginSubagent(m_path, m_assignment.permit);
        Inbox nobody;
        GoalKeeper noGoal(turn, nobody);
        const Result<TurnEnded> ending = models.client(definition.model).and_then([&](ModelClient *model) {
            return Agent(turn, nobody, noGoal, *model, withRole(crew.subagentPrompt(), definition))
                .run(crew.stepLimit());
        });
        ToolOutcome report = reportOf(ending, line);
        report.content += crew.hooks().endSubagent(line.conversation());
        return report;
    }

    Assignment m_assignment;
    const TurnContext &m_parent;
    QString m_path;
    EncodingChoices m_encodings;
    ToolOutcome m_outcome;
};

} // namespace

void runSubagents(std::vector<Assignment> assignments, TurnContext &parent,
                  const std::function<void(const QString &callId, const ToolOutcome &)> &finish)
{
    // A stop reaches each subagent by itself, and they need this thread until they have stored their last results.
    Wait wait({});
    std::list<SubagentThread> threads;
    std::size_t finished = 0;
    for (Assignment &assignment : assignments) {
        const QString kind = isScript(assignment.permit.effect<Delegation>()) ? "script" : "subagent";
        const Result<QString> path =
            parent.crew.enlist(parent.journal.conversation().agent(), kind, startOf(assignment));
        if (!path) {
            finish(assignment.callId, failedOutcome(path.error()));
            continue;
        }
        SubagentThread *thread = &threads.emplace_back(std::move(assignment), parent, *path);
        // As a slot, this runs even while this thread waits for the answer to another subagent's question.
        QObject::connect(thread, &QThread::finished, thread, [&, thread] {
            thread->wait();
            parent.encodings.insert(thread->encodings());
            finish(thread->callId(), thread->outcome());
            ++finished;
            wait.wake();
        });
        thread->start();
    }
    wait.until([&] { return finished == threads.size(); });
}

} // namespace gatehouse
