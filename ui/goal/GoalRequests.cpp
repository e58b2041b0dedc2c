#include "ui/goal/GoalRequests.h"

#include "models/Tr.h"
#include "models/goal/RubricText.h"
#include "services/agent/ThreadController.h"
#include "services/base/Background.h"
#include "services/config/Config.h"
#include "services/goals/RubricFile.h"
#include "services/llm/Providers.h"
#include "services/workspace/LocalWorkspace.h"
#include "ui/goal/GoalSession.h"

#include <QSaveFile>

namespace gatehouse {
namespace {

template <typename Value, typename Use>
void useOrRefuse(const Result<Value> &result, const Use &use, const Refusal &refuse)
{
    if (result)
        use(*result);
    else
        refuse(result.error());
}

/// Blocking.
Result<Criteria> readRequestedRubric(const GoalRequest &request, const QString &folder)
{
    const LocalWorkspace files(folder, {});
    const bool isFile = request.verb == GoalRequest::Verb::File;
    if (!isFile && !request.argument.startsWith(u'@'))
        return readRubric(request.argument, Tr::tr("The rubric"), files);
    const QString path = isFile ? request.argument : unquotedPath(request.argument);
    return loadRubricText(path, folder).and_then([&](const QString &text) { return readRubric(text, path, files); });
}

/// Blocking.
Result<> writeRubricFile(const QString &path, const Criteria &criteria)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(formatRubric(criteria).toUtf8()) >= 0 && file.commit())
        return {};
    return failure(Error::Io, Tr::tr("%1 could not be written: %2").arg(path, file.errorString()));
}

void withRubric(const GoalRequest &request, GoalSession &session, const Refusal &refuse,
                const std::function<void(const Criteria &)> &use)
{
    const QString folder = session.controller().info().folder;
    whenReady(inBackground([request, folder] { return readRequestedRubric(request, folder); }), &session,
              [refuse, use](const Result<Criteria> &criteria) { useOrRefuse(criteria, use, refuse); });
}

void setRubric(const GoalRequest &request, GoalSession &session, const Refusal &refuse)
{
    const auto kind = request.verb == GoalRequest::Verb::Next ? Rubric::Kind::NextTurn : Rubric::Kind::Sticky;
    withRubric(request, session, refuse, [&session, kind](const Criteria &criteria) {
        session.send(AcceptCriteria{.kind = kind, .criteria = criteria});
        if (session.exposure() == GoalSession::Exposure::Hidden)
            session.setExposure(GoalSession::Exposure::IfThereIsRoom);
    });
}

void setGraderModel(const QString &spec, GoalSession &session, const Refusal &refuse)
{
    const auto use = [&session](const QString &model) {
        session.configureGrader({model, session.grader().maxIterations});
        session.setExposure(GoalSession::Exposure::Shown);
    };
    const auto resolve = [spec] {
        return loadConfig()
            .and_then([&spec](const Config &config) { return parseModelSpec(spec, config); })
            .map(&ModelSpec::toString);
    };
    if (spec.isEmpty())
        emit session.graderPickerRequested();
    else if (spec == "clear")
        use({});
    else
        whenReady(inBackground(resolve), &session,
                  [use, refuse](const Result<QString> &model) { useOrRefuse(model, use, refuse); });
}

/// Why the request cannot be met as things stand; empty if it can.
QString obstacleTo(GoalRequest::Verb verb, const GoalSession &session)
{
    using enum GoalRequest::Verb;
    const GoalState &goal = session.state();
    if ((verb == Start || verb == Amend) && session.awaiting() != GoalSession::Awaiting::Nothing)
        return Tr::tr("Criteria are still being drafted or applied. Wait for that, or stop it with Esc.");
    if (verb == Amend && session.objective().isEmpty())
        return Tr::tr("There is no goal to amend. Start one with /goal and its objective.");
    if (verb != Pause && verb != Resume)
        return {};
    if (!goal.standing)
        return Tr::tr("There is no accepted goal. Start one with /goal and its objective.");
    if (goal.status == GoalStatus::Complete)
        return Tr::tr("This goal is complete. Amend it, or start another.");
    if (verb == Pause && goal.status == GoalStatus::Paused)
        return Tr::tr("The goal is paused already. Go on with /goal resume.");
    return {};
}

} // namespace

void carryOut(const GoalRequest &request, GoalSession &session, const Refusal &refuse)
{
    if (const QString obstacle = obstacleTo(request.verb, session); !obstacle.isEmpty()) {
        refuse({Error::Invalid, obstacle});
        return;
    }
    const auto setLimit = [&session](int limit) {
        session.configureGrader({session.grader().model, limit});
        session.setExposure(GoalSession::Exposure::Shown);
    };
    switch (request.verb) {
        using enum GoalRequest::Verb;
    case Show:
        session.setExposure(GoalSession::Exposure::Shown);
        break;
    case Start:
        session.startGoal(request.argument);
        break;
    case Amend:
        session.redraft(request.argument);
        break;
    case Pause:
        session.send(GoalEvent{GoalStatusChanged{GoalStatus::Paused}});
        break;
    case Resume:
        session.send(ResumeGoal());
        break;
    case Clear:
        if (session.subject() == GoalSession::Subject::Nothing)
            refuse({Error::Invalid, Tr::tr("There is no goal or rubric to clear.")});
        else
            session.send(GoalEvent{GoalStatusChanged{GoalStatus::Cleared}});
        break;
    case Set:
    case File:
    case Next:
        setRubric(request, session, refuse);
        break;
    case Model:
        setGraderModel(request.argument, session, refuse);
        break;
    case MaxIterations:
        useOrRefuse(parseIterationLimit(request.argument), setLimit, refuse);
        break;
    }
}

void importCriteria(const QString &path, GoalSession &session, const Refusal &refuse)
{
    withRubric({GoalRequest::Verb::File, path}, session, refuse, [&session, refuse](const Criteria &criteria) {
        if (const QString obstacle = obstacleTo(GoalRequest::Verb::Start, session); !obstacle.isEmpty()) {
            refuse({Error::Conflict, obstacle});
            return;
        }
        if (!session.isEditable())
            session.startRubric();
        session.editor().replaceAll(criteria);
    });
}

void exportCriteria(const QString &path, GoalSession &session, const Refusal &refuse)
{
    whenReady(inBackground([path, criteria = session.editor().criteria()] { return writeRubricFile(path, criteria); }),
              &session, [refuse](const Result<> &written) {
                  if (!written)
                      refuse(written.error());
              });
}

} // namespace gatehouse
