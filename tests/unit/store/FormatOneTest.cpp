#include "services/base/Json.h"
#include "services/store/EventJson.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

/// What format 1 stores, spelt out. Users have these bytes, so every later release must still read them.
class FormatOneTest : public QObject {
    Q_OBJECT

    static QList<std::pair<QByteArray, Payload>> samples()
    {
        const Reply reply{"t", {"r", "p", "o"}, {{"c", "ls", "{}"}}, {3, 2, 1}, true};
        return {
            {R"("type":"user_message","text":"hi")", UserMessage{"hi"}},
            {R"("type":"file_attached","path":"/a","content":"b")", FileAttached{"/a", "b"}},
            {R"("type":"assistant_message","text":"t","reasoning":{"text":"r","provider":"p","opaque":"o"},
                "calls":[{"id":"c","name":"ls","arguments":"{}"}],"cut_off":true,"model":"p:m","context_window":9,
                "usage":{"input_tokens":3,"cached_input_tokens":2,"output_tokens":1},"interrupted":true)",
             AssistantMessage{reply, "p:m", 9, true}},
            {R"("type":"action_proposed","call_id":"c","digest":"d")", ActionProposed{"c", "d"}},
            {R"("type":"action_decided","call_id":"c","digest":"d","approved":true,"by":"rule","reason":"-S ls")",
             ActionDecided{"c", "d", true, Decider::Rule, "-S ls"}},
            {R"("type":"action_started","call_id":"c","digest":"d")", ActionStarted{"c", "d"}},
            {R"("type":"tool_finished","call_id":"c","status":"not_run","content":"x","summary":{"path":"/a","count":1,
                "added":2,"removed":null,"exit_code":4,"milliseconds":5,"timed_out":true})",
             ToolFinished{"c", {ToolStatus::NotRun, "x", {"/a", 1, 2, std::nullopt, 4, 5, true}}}},
            {R"("type":"todos_updated","todos":[{"text":"a","status":"in_progress"}])",
             TodosUpdated{{{"a", Todo::Status::InProgress}}}},
            {R"("type":"notice","text":"n")", Notice{"n"}},
            {R"("type":"hint","text":"h")", Hint{"h"}},
            {R"("type":"turn_ended","reason":"failed","error":{"kind":"no_model","message":"m"})",
             TurnEnded{TurnEnded::Reason::Failed, Error{Error::NoModel, "m"}}},
        };
    }

private slots:
    void everyKindOfEventReadsAndWritesAsReleased()
    {
        for (const auto &[fields, payload] : samples()) {
            const QByteArray text =
                R"({"sequence":7,"turn":2,"agent":"","origin":"typed","time":"2026-01-02T03:04:05.006Z",)" + fields +
                '}';
            const Result<Event> event = eventFromJson(parseJson(text));
            VERIFY_OK(event);
            QVERIFY2(event->payload == payload, fields.constData());
            QCOMPARE(dumpJson(eventToJson(*event)), dumpJson(parseJson(text)));
        }
    }

    void anActionKeepsItsBytesAndSoItsDigest()
    {
        const QByteArray stored = "\xa4\x64kind\x67"
                                  "command\x64text\x62ls\x66"
                                  "folder\x62/p\x67timeout\x05";
        QCOMPARE(Action(Command{"ls", "/p", 5}).serialize(), stored);
    }

    void whatCannotBeUnderstoodIsAnError()
    {
        for (const char *text : {"", "[]", "{}", R"({"type":"from_the_future"})", R"({"type":"notice","text":3})"})
            QVERIFY2(!eventFromJson(parseJson(QByteArray(text))), text);
    }
};

GATEHOUSE_TEST(FormatOneTest)

} // namespace gatehouse::test

#include "FormatOneTest.moc"
