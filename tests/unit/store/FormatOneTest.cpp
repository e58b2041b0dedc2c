#include "services/base/Json.h"
#include "services/store/EventJson.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

/// What format 1 stores, spelt out. Users have these bytes, so every later release must still read them.
class FormatOneTest : public QObject {
    Q_OBJECT

    inline static const QByteArray NoUsage =
        R"("usage":{"input_tokens":0,"cached_input_tokens":0,"output_tokens":0,"cache_write_tokens":0})";

    static QList<std::pair<QByteArray, Payload>> samples()
    {
        const Reply reply{"t", {"r", "p", "o"}, {{"c", "ls", "{}"}}, {3, 2, 1, 4}, true};
        return {
            {R"("type":"user_message","text":"log hi","piped_length":4)", UserMessage{"log hi", 4}},
            {R"("type":"file_attached","path":"/a","content":"b","media_type":"")", FileAttached{"/a", "b"}},
            {R"("type":"assistant_message","text":"t","reasoning":{"text":"r","provider":"p","opaque":"o"},)"
             R"("calls":[{"id":"c","name":"ls","arguments":"{}"}],"cut_off":true,"model":"p:m","context_window":9,)"
             R"("usage":{"input_tokens":3,"cached_input_tokens":2,"output_tokens":1,"cache_write_tokens":4},)"
             R"("interrupted":true)",
             AssistantMessage{reply, "p:m", 9, true}},
            {R"("type":"action_proposed","call_id":"c","digest":"d")", ActionProposed{"c", "d"}},
            {R"("type":"action_decided","call_id":"c","digest":"d","approved":true,"by":"rule","reason":"-S ls",)"
             R"("category":"","replaces":"")",
             ActionDecided{"c", "d", true, Decider::Rule, "-S ls"}},
            {R"("type":"action_decided","call_id":"c","digest":"d","approved":false,"by":"classifier","reason":"r",)"
             R"("category":"persistence","replaces":"p")",
             ActionDecided{"c", "d", false, Decider::Classifier, "r", "persistence", "p"}},
            {R"("type":"mode_changed","mode":"auto","classifier":"p:m","reason":"r")",
             ModeChanged{Mode::Auto, "p:m", "r"}},
            {R"("type":"classified","model":"p:m","failure":"f",)" + NoUsage, Classified{"p:m", {}, "f"}},
            {R"("type":"overruled","call_id":"c","digest":"d")", Overruled{"c", "d"}},
            {R"("type":"action_started","call_id":"c","digest":"d")", ActionStarted{"c", "d"}},
            {R"("type":"tool_finished","call_id":"c","status":"not_run","content":"x","summary":{"path":"/a","count":1,)"
             R"("added":2,"removed":null,"exit_code":4,"milliseconds":5,"timed_out":true},)"
             R"("pictures":[{"media_type":"image/png","content":"AA=="}])",
             ToolFinished{"c",
                          {ToolStatus::NotRun, "x", {"/a", 1, 2, std::nullopt, 4, 5, true}, {{"image/png", "AA=="}}}}},
            {R"("type":"todos_updated","todos":[{"text":"a","status":"in_progress"}])",
             TodosUpdated{{{"a", Todo::Status::InProgress}}}},
            {R"("type":"checkpoint","moment":"after","snapshot":"s","failure":"f","lost":["l"])",
             Checkpoint{Checkpoint::Moment::After, "s", "f", {"l"}}},
            {R"("type":"rewound","to":1,"conversation":true,"files":2,"begun":3,"quote":"q")",
             Rewound{1, true, 2, 3, "q"}},
            {R"("type":"compacted","summary":"s","kept_from":3,"tokens_before":9,"tokens_after":4,"by_request":true,)"
             R"("model":"p:m",)" +
                 NoUsage,
             Compacted{"s", 3, 9, 4, true, "p:m"}},
            {R"("type":"user_command","call_id":"c","text":"ls","private":true)", UserCommand{"c", "ls", true}},
            {R"("type":"instructions_loaded","kind":"memory","name":"n","path":"/a","text":"t")",
             InstructionsLoaded{InstructionsLoaded::Kind::Memory, "n", "/a", "t"}},
            {R"("type":"notice","text":"n")", Notice{"n"}},
            {R"("type":"hint","text":"h")", Hint{"h"}},
            {R"("type":"subagent_started","call_id":"c","brief":"b")", SubagentStarted{"c", "b"}},
            {R"("type":"sandbox_attached","sandbox":"s","provider":"p","folder":"/w")",
             SandboxAttached{{"s", "p", "/w"}}},
            {R"("type":"host_refused","sandbox":"s","host":"h")", HostRefused{"s", "h"}},
            {R"("type":"turn_ended","reason":"failed","error":{"kind":"no_model","message":"m"})",
             TurnEnded{TurnEnded::Reason::Failed, Error{Error::NoModel, "m"}}},
        };
    }

    static QList<std::pair<QByteArray, Payload>> goalSamples()
    {
        const Criterion criterion{"t", "c", {"p"}, 9};
        const QByteArray spelt = R"("text":"t","check":"c","protect":["p"],"timeout":9)";
        return {
            {R"("type":"goal","change":"drafted","model":"p:m","objective":"o","amends":true,"criteria":[{)" + spelt +
                 "}]," + NoUsage,
             GoalEvent{GoalDrafted{{"o", {criterion}, true}, {}, "p:m"}}},
            {R"("type":"goal","change":"draft_discarded")", GoalEvent{DraftDiscarded()}},
            {R"("type":"goal","change":"accepted","kind":"next_turn","objective":"o","criteria":[],)"
             R"("start_snapshot":"s","trusted_snapshot":"t","amends":true)",
             GoalEvent{CriteriaAccepted{{Rubric::Kind::NextTurn, "o", {}, "s", "t"}, true}}},
            {R"("type":"goal","change":"status_changed","status":"blocked","reason":"r")",
             GoalEvent{GoalStatusChanged{GoalStatus::Blocked, "r"}}},
            {R"("type":"goal","change":"next_turn_rubric_ended")", GoalEvent{NextTurnRubricEnded()}},
            {R"("type":"goal","change":"grader_configured","model":"m","max_iterations":2)",
             GoalEvent{GraderConfigured{"m", 2}}},
            {R"("type":"goal","change":"check_tried","check":"c","before_work":true,)"
             R"("run":{"exit_code":1,"output":"x","milliseconds":2})",
             GoalEvent{CheckTried{"c", {1, "x", 2}, true}}},
            {R"("type":"goal","change":"graded","verdict":"stalled","iteration":3,"limit":5,"explanation":"e",)"
             R"("model":"p:m",)"
             R"("snapshot":"s","criteria":[{"status":"tampered","run":null,"evidence":"v","tampered_paths":["a"],)" +
                 spelt + "}]," + NoUsage,
             GoalEvent{Graded{Graded::Verdict::Stalled,
                              3,
                              5,
                              "e",
                              {{criterion, CriterionStatus::Tampered, {}, "v", {"a"}}},
                              "s",
                              {},
                              "p:m"}}},
            {R"("type":"goal","change":"protected_files_accepted","paths":["a"],"trusted_snapshot":"t",)"
             R"("for_next_turn":true)",
             GoalEvent{ProtectedFilesAccepted{{"a"}, "t", true}}},
        };
    }

private slots:
    void everyKindOfEventReadsAndWritesAsReleased()
    {
        for (const auto &[fields, payload] : samples() + goalSamples()) {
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
        QCOMPARE(Action(Command{"ls", "/p", 5, true}).serialize(), "\xa5" + stored.sliced(1) + "icontained\xf5");
    }

    void whatCannotBeUnderstoodIsAnError()
    {
        for (const char *text : {"", "[]", "{}", R"({"type":"from_the_future"})", R"({"type":"notice","text":3})",
                                 R"({"type":"notice","turn":1e300})"})
            QVERIFY2(!eventFromJson(parseJson(QByteArray(text))), text);
    }
};

GATEHOUSE_TEST(FormatOneTest)

} // namespace gatehouse::test

#include "FormatOneTest.moc"
