#include "tests/unit/agent/Session.h"

#include "services/store/ThreadStore.h"
#include "tests/support/Patience.h"

#include <QTest>

namespace gatehouse::test {

Session::Session(RunOptions runOptions) : options(std::move(runOptions))
{
    model.useInThisProcess();
    options.model = {.spec = ScriptedModel::Spec, .maxRetries = 0};
    open(ThreadInfo::create(scratch.project()));
}

void Session::open(const ThreadInfo &thread)
{
    events.clear();
    controller = std::make_unique<ThreadController>(thread, options);
    const ThreadController *source = controller.get();
    bool loaded = false;
    const QObject untilLoaded;
    QObject::connect(source, &ThreadController::pageLoaded, &untilLoaded, [this, &loaded](const EventPage &page) {
        events = page.events;
        loaded = true;
    });
    QObject::connect(source, &ThreadController::eventAppended, [this](const Event &event) { events.append(event); });
    QObject::connect(source, &ThreadController::failed, [this](const Error &error) { failures.append(error); });
    QObject::connect(source, &ThreadController::messagesReturned,
                     [this](const QStringList &texts) { returned += texts; });
    QObject::connect(source, &ThreadController::progressed, [this](const Progress &progress) {
        if (const auto *delta = std::get_if<TextDelta>(&progress))
            streamed += delta->text;
        if (const auto *output = std::get_if<CommandOutput>(&progress))
            streamed += output->tail;
    });
    controller->open();
    QVERIFY(QTest::qWaitFor([&loaded] { return loaded; }, PatienceMs));
    settle();
}

void Session::send(const QString &text)
{
    controller->send(text);
    settle();
}

void Session::command(const GoalCommand &command)
{
    controller->command(command);
    settle();
}

void Session::answer(const Answer &answer)
{
    QVERIFY(controller->question());
    controller->answer(controller->question().value_or(Question()).id, answer);
    settle();
}

void Session::rule(const QList<bool> &approvals, const QString &note)
{
    QCOMPARE(review().size(), approvals.size());
    ReviewAnswer rulings;
    for (qsizetype index = 0; const ReviewItem &item : review())
        rulings.rulings.append({item.action.digest(), approvals[index++], note});
    answer(rulings);
}

void Session::settle() const
{
    QVERIFY(QTest::qWaitFor([this] { return controller->state() != ThreadState::Working; }, PatienceMs));
}

void Session::reopen()
{
    const QString id = controller->info().id;
    controller.reset();
    open(ThreadStore::open()->find(id).value());
}

QList<ReviewItem> Session::review() const
{
    const Question question = controller->question().value_or(Question());
    const auto *request = std::get_if<ReviewRequest>(&question.request);
    return request ? request->items : QList<ReviewItem>();
}

QList<ToolStatus> Session::statuses() const
{
    QList<ToolStatus> found;
    for (const ToolFinished &finished : all<ToolFinished>())
        found.append(finished.outcome.status);
    return found;
}

TurnEnded Session::ending() const
{
    const TurnEnded *end = events.isEmpty() ? nullptr : events.last().as<TurnEnded>();
    return end ? *end : TurnEnded{TurnEnded::Reason::Failed, Error{Error::Invalid, "The turn has not ended."}};
}

ScriptedCall editCall(const QString &path, const QString &from, const QString &to)
{
    return {"edit_file", {{"file_path", path}, {"old_string", from}, {"new_string", to}}};
}

ScriptedCall writeCall(const QString &path, const QString &content)
{
    return {"write_file", {{"file_path", path}, {"content", content}}};
}

ScriptedCall readCall(const QString &path)
{
    return {"read_file", {{"file_path", path}}};
}

ScriptedCall runCall(const QString &command)
{
    return {"execute", {{"command", command}}};
}

} // namespace gatehouse::test
