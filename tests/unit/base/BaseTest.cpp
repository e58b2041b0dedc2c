#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/base/Log.h"
#include "services/base/Masking.h"
#include "services/base/Suggest.h"
#include "services/base/Wait.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QScopeGuard>

#include <thread>

namespace gatehouse::test {

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void aWaitInsideAQueuedCallServesTheCallsQueuedBehindIt()
    {
        QObject resident;
        Wait outer({});
        Wait inner({});
        bool isServed = false;
        std::optional<Wait::End> end;
        const auto waitForTheOther = [&] {
            end = inner.until([&isServed] { return isServed; }, QDeadlineTimer(PatienceMs));
            outer.wake();
        };
        const auto serve = [&] {
            isServed = true;
            inner.wake();
        };
        QMetaObject::invokeMethod(&resident, waitForTheOther, Qt::QueuedConnection);
        QMetaObject::invokeMethod(&resident, serve, Qt::QueuedConnection);
        outer.until([&end] { return end.has_value(); });
        QVERIFY(end == Wait::End::Ready);
    }

    void aWaitEndsOnItsConditionAStopOrItsDeadline()
    {
        std::stop_source stop;
        Wait wait(stop.get_token());
        const auto never = [] { return false; };
        QCOMPARE(wait.until(never, QDeadlineTimer(1)), Wait::End::TimedOut);

        std::atomic<bool> ready = false;
        const std::jthread waker([&] {
            ready = true;
            wait.wake();
        });
        QCOMPARE(wait.until([&ready] { return ready.load(); }), Wait::End::Ready);

        const std::jthread stopper([&stop] { stop.request_stop(); });
        QCOMPARE(wait.until(never), Wait::End::Stopped);
        QCOMPARE(wait.until(never), Wait::End::Stopped);
    }

    void theLogIsPrivateMaskedAndRotated()
    {
        const Scratch scratch;
        const QtMessageHandler testHandler = qInstallMessageHandler(nullptr);
        const auto restore = qScopeGuard([testHandler] { qInstallMessageHandler(testHandler); });
        startLogging();
        registerSecret("sk-logged-by-mistake");
        logWarning("key sk-logged-by-mistake\nforged line");
        VERIFY_CONTAINS(scratch.read(logFile()), "key [masked key]\\nforged line");
        QVERIFY(!(QFile::permissions(logFile()) & (QFile::ReadGroup | QFile::ReadOther)));

        for (int megabytes = 0; megabytes < 6; ++megabytes)
            logInfo(QString(1 << 20, 'x'));
        QVERIFY(scratch.exists(stateFolder() + "/gatehouse.1.log"));
        QVERIFY(scratch.read(logFile()).size() < (5 << 20));
    }

    void placeholderKeysAreNotMasked()
    {
        registerSecret("ollama");
        QCOMPARE(maskSecrets("run ollama"), "run ollama");
    }

    void absurdlyNestedJsonIsRefused()
    {
        QVERIFY(parseJson(QByteArray(100000, '[') + QByteArray(100000, ']')).is_discarded());
        QCOMPARE(parseJson('[' + QByteArray("[],").repeated(999) + "[]]").size(), 1000U);
        const auto nested = [](int depth, const QByteArray &inner) {
            return parseJson(QByteArray(QByteArray(depth, '[') + inner + QByteArray(depth, ']')));
        };
        QVERIFY(nested(200, dumpJson("\"[[\\") + ',' + dumpJson("{")).is_array());
        QVERIFY(nested(200, dumpJson("\"]]\\") + ",{}").is_discarded());
    }

    void aJsonStringKeepsItsFirstCharacter()
    {
        const QString mark(QChar::ByteOrderMark);
        const Json object = parseJson("\uFEFF{\"escaped\": \"\\ufeffa\", \"twice\": \"\uFEFF\uFEFF\"}");
        QCOMPARE(textOf(object, "escaped"), mark + 'a');
        QCOMPARE(memberOf(object, "twice").get<QString>(), mark + mark);
    }

    void suggestsOnlyWhatIsClose()
    {
        const QStringList words{"timeout", "max-turns", "json"};
        QCOMPARE(nearestWord("Timout", words), "timeout");
        QCOMPARE(nearestWord("jsno", words), "json");
        QCOMPARE(nearestWord("verbose", words), "");
    }

    void aFolderDoesNotHoldItsLongerNamedNeighbour()
    {
        QVERIFY(isInside("/a/b", "/a") && isInside("/a", "/a") && isInside("/a", "/"));
        QVERIFY(!isInside("/ab", "/a"));
    }
};

GATEHOUSE_TEST(BaseTest)

} // namespace gatehouse::test

#include "BaseTest.moc"
