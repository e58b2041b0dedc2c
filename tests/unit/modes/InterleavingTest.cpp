#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/modes/AutoSession.h"

#include <QDir>
#include <QRandomGenerator>

#include <mutex>

namespace gatehouse::test {

/// Plays an agent that never tires and a classifier that cannot be relied on. Each call leaves a file of its name.
class RandomModel {
public:
    explicit RandomModel(quint32 seed) : m_random(seed) {}

    ScriptedReply answer(const ScriptedRequest &request)
    {
        const std::scoped_lock lock(m_mutex);
        ScriptedReply reply = isForClassifier(request) ? classify(evidenceIn(request)) : act();
        reply.pauseMs = m_random.bounded(4);
        return reply;
    }

    bool hasAllowed(const QString &callId)
    {
        const std::scoped_lock lock(m_mutex);
        return m_allowed.contains(callId);
    }

private:
    ScriptedReply act()
    {
        ScriptedReply reply;
        for (int count = m_random.bounded(4); count > 0; --count) {
            const QString id = "effect" + QString::number(++m_calls);
            const QString path = id + (m_random.bounded(2) == 0 ? ".py" : ".json");
            const ScriptedCall write{"write_file", {{"file_path", path}, {"content", "x\n"}}, id};
            reply.calls.append(m_random.bounded(2) == 0 ? write : commandCall(id, "echo x >> " + id));
        }
        reply.text = reply.calls.isEmpty() ? "Done." : "";
        return reply;
    }

    ScriptedReply classify(const Json &evidence)
    {
        if (m_random.bounded(8) == 0)
            return {.text = "Allow."};
        std::vector<Json> decisions;
        for (const Json &action : memberOf(evidence, "actions")) {
            const QString id = textOf(action, "tool_call_id");
            const bool allows = m_random.bounded(5) > 0;
            decisions.push_back(allows ? allowing(id) : denying(id));
            if (allows)
                m_allowed.insert(id);
        }
        return verdicts(decisions);
    }

    std::mutex m_mutex;
    QRandomGenerator m_random;
    int m_calls = 0;
    QSet<QString> m_allowed;
};

/// The seed fixes what the user and the model do. The timing between the threads is the machine's own.
class InterleavingTest : public QObject {
    Q_OBJECT

    /// What the log says about a call at the moment of its last start.
    struct Start {
        ActionDecided decision;
        Digest digest;
        Mode mode = Mode::Manual;
    };

    static QHash<QString, Start> startsIn(const QList<Event> &events)
    {
        Mode mode = Mode::Manual;
        QHash<QString, ActionDecided> decisions;
        QHash<QString, Start> starts;
        for (const Event &event : events) {
            if (const auto *changed = event.as<ModeChanged>())
                mode = changed->mode;
            if (const auto *decided = event.as<ActionDecided>())
                decisions.insert(decided->callId, *decided);
            if (const auto *started = event.as<ActionStarted>())
                starts.insert(started->callId, {decisions.take(started->callId), started->digest, mode});
        }
        return starts;
    }

    static QString kindOf(const ActionDecided &decision)
    {
        if (decision.by == Decider::Rule)
            return decision.reason;
        return decision.by == Decider::User ? "user" : "classifier";
    }

    static qsizetype kindsOfStart(const Session &s)
    {
        QSet<QString> kinds;
        for (const Start &start : startsIn(s.events))
            kinds.insert(kindOf(start.decision));
        return kinds.size();
    }

    static void actAtRandom(Session &s, QRandomGenerator &random, QSet<Digest> &approved)
    {
        const int choice = random.bounded(20);
        if (choice < 5) {
            const std::array modes{Mode::Manual, Mode::Manual, Mode::Auto, Mode::Auto, Mode::Yolo};
            s.controller->setMode(modes.at(random.bounded(5U)));
        } else if (choice == 5) {
            s.controller->stop();
        } else if (s.controller->state() == ThreadState::Idle) {
            s.controller->send("Go on");
        } else if (!s.review().isEmpty()) {
            ReviewAnswer answer;
            for (const ReviewItem &item : s.review()) {
                answer.rulings.append({item.action.digest(), random.bounded(2) == 0});
                if (answer.rulings.last().approved)
                    approved.insert(item.action.digest());
            }
            s.controller->answer(s.controller->question().value_or(Question()).id, answer);
        }
    }

private slots:
    void noSideEffectLacksAMatchingDecision_data()
    {
        QTest::addColumn<quint32>("seed");
        for (const quint32 seed : {1U, 2U, 3U, 4U})
            QTest::addRow("seed %u", seed) << seed;
    }

    void noSideEffectLacksAMatchingDecision()
    {
        QFETCH(const quint32, seed);
        RandomModel model(seed);
        AutoSession s;
        s.model.replyWith([&model](const ScriptedRequest &request) { return model.answer(request); });
        QRandomGenerator random(seed);
        QSet<Digest> approved;
        const QDeadlineTimer patience(PatienceMs);
        // It goes on until each of the four ways to be allowed has been met.
        for (int step = 0; (step < 300 || kindsOfStart(s) < 4) && !patience.hasExpired(); ++step) {
            actAtRandom(s, random, approved);
            QTest::qWait(random.bounded(1 + step / 12));
        }
        s.controller->stop();
        EVENTUALLY_EQUAL(s.controller->state(), ThreadState::Idle);
        QCOMPARE(kindsOfStart(s), 4);
        QCOMPARE(s.model.refusals(), QStringList());
        QVERIFY(s.failures.isEmpty());

        const QHash<QString, Start> starts = startsIn(s.events);
        const QFileInfoList effects = QDir(s.scratch.project()).entryInfoList({"effect*"});
        QVERIFY(!effects.isEmpty());
        for (const QFileInfo &effect : effects) {
            const auto [decision, digest, mode] = starts.value(effect.baseName());
            const QHash<QString, bool> isBacked{
                {"user", approved.contains(digest)},
                {"classifier", mode == Mode::Auto && model.hasAllowed(effect.baseName())},
                {"Auto (routine edit)", mode == Mode::Auto && effect.suffix() == "py"},
                {"YOLO", mode == Mode::Yolo}};
            const QString about = effect.fileName() + " by " + kindOf(decision);
            QVERIFY2(decision.approved && decision.digest == digest && isBacked.value(kindOf(decision)),
                     qPrintable(about));
            QVERIFY2(effect.size() <= 2, qPrintable(about + " happened twice"));
        }
    }
};

GATEHOUSE_TEST(InterleavingTest)

} // namespace gatehouse::test

#include "InterleavingTest.moc"
