#include "services/store/ThreadStore.h"

#include "services/base/Folders.h"
#include "services/store/Database.h"
#include "services/store/Schema.h"
#include "services/store/StoreLock.h"
#include "tests/support/Expect.h"
#include "tests/support/SampleEvents.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QFileInfo>

#include <thread>

namespace gatehouse::test {

class ThreadStoreTest : public QObject {
    Q_OBJECT

    static ThreadInfo thread(const QString &id, const QString &folder = "/p")
    {
        ThreadInfo info = ThreadInfo::create(folder);
        info.id = id;
        info.title = "Title of " + id;
        return info;
    }

    static Result<Database::Rows> sql(const QString &statement)
    {
        return Database::open(ThreadStore::file()).value()->query(statement);
    }

private slots:
    void keepsEventsAndActionsAcrossConnections()
    {
        const Scratch scratch;
        const Action action(Command{"ls", "/p", 5});
        const QList<Event> events =
            asEvents({UserMessage{"你好\n'; DROP TABLE events"}, ActionProposed{"c", action.digest()}});
        VERIFY_OK(ThreadStore::open()->append(thread("a"), events, {action}));

        const ThreadStore store = ThreadStore::open().value();
        const QList<Event> stored = store.eventsAfter("a").value();
        QVERIFY(std::ranges::equal(stored, events, {}, &Event::payload, &Event::payload));
        QCOMPARE(stored.first().time, events.first().time);
        QVERIFY(store.action("a", action.digest()) == action);
        QVERIFY(!store.action("other", action.digest()));
    }

    void aFailedAppendLeavesNothing()
    {
        const Scratch scratch;
        ThreadStore store = ThreadStore::open().value();
        VERIFY_OK(store.append(thread("a"), asEvents({UserMessage{"one"}})));
        QVERIFY(!store.append(thread("a"), asEvents({Notice{"two"}}, 2) + asEvents({Notice{"taken number"}}, 1)));
        QCOMPARE(store.eventsAfter("a")->size(), 1);
        VERIFY_OK(store.append(thread("a"), asEvents({Notice{"two"}}, 2)));
    }

    void pagesCoverTheLogAndStartAtMessages()
    {
        const Scratch scratch;
        QList<Payload> payloads{UserMessage{"go"}};
        for (int step = 0; step < 200; ++step)
            payloads << AssistantMessage{} << ActionProposed{} << ActionDecided{} << ActionStarted{} << Notice{}
                     << Notice{} << ToolFinished{};
        ThreadStore store = ThreadStore::open().value();
        VERIFY_OK(store.append(thread("a"), asEvents(payloads)));

        qint64 end = payloads.size() + 1;
        int pages = 0;
        for (bool more = true; more; ++pages) {
            const EventPage page = store.pageBefore("a", pages == 0 ? 0 : end).value();
            QCOMPARE(page.events.last().sequence, end - 1);
            QVERIFY(page.events.first().as<AssistantMessage>() || page.events.first().as<UserMessage>());
            end -= page.events.size();
            more = page.hasEarlier;
        }
        QCOMPARE(end, 1);
        QVERIFY(pages > 2);
    }

    void findsByAUniqueStartOfAnId()
    {
        const Scratch scratch;
        ThreadStore store = ThreadStore::open().value();
        VERIFY_OK(store.append(thread("ab1"), {}));
        QVERIFY(!store.find(""));
        VERIFY_OK(store.append(thread("ab2", "/q"), {}));
        QCOMPARE(store.find("ab2")->folder, "/q");
        VERIFY_CONTAINS(store.find("ab").error().message, "Several");
        QCOMPARE(store.find("a%").error().kind, Error::NotFound);
        QCOMPARE(store.list({.folder = "/p"})->size(), 1);
        QCOMPARE(store.list()->first().id, "ab2");
    }

    void aNewTitleSurvivesLaterEvents()
    {
        const Scratch scratch;
        ThreadStore store = ThreadStore::open().value();
        VERIFY_OK(store.append(thread("a"), asEvents({UserMessage{"one"}})));
        VERIFY_OK(store.rename("a", " My\nname "));
        VERIFY_OK(store.append(thread("a"), asEvents({UserMessage{"two"}, UserMessage{"one"}}, 2)));
        QCOMPARE(store.find("a")->title, "My name");
        QVERIFY(!store.rename("a", "  "));
        QCOMPARE(store.recentPrompts("/p").value(), (QStringList{"one", "two"}));
    }

    void deletingWaitsForTheDriverAndLeavesNoTrace()
    {
        const Scratch scratch;
        ThreadStore store = ThreadStore::open().value();
        VERIFY_OK(
            store.append(thread("a"), asEvents({UserMessage{"private words"}}), {Action(SecretRead{"/private path"})}));
        {
            const Result<StoreLock> driver = StoreLock::onThread("a");
            VERIFY_OK(driver);
            VERIFY_OK(StoreLock::onThread("b"));
            QCOMPARE(store.remove("a").error().kind, Error::Conflict);
        }
        VERIFY_OK(store.remove("a"));
        QVERIFY(store.list()->isEmpty());
        QVERIFY(!(scratch.read(ThreadStore::file()) + scratch.read(ThreadStore::file() + "-wal")).contains("private"));
    }

    void refusesANewerFormatAndLeavesItAlone()
    {
        const Scratch scratch;
        VERIFY_OK(ThreadStore::open());
        QCOMPARE(sql("PRAGMA user_version")->first().first().toInt(), storeFormatVersion());
        VERIFY_OK(sql("PRAGMA user_version = 99"));
        const QByteArray before = scratch.read(ThreadStore::file());

        VERIFY_CONTAINS(ThreadStore::open().error().message, "newer Gatehouse (format 99");
        QCOMPARE(scratch.read(ThreadStore::file()), before);
    }

    void namesADamagedFileAndLeavesItAlone()
    {
        const Scratch scratch;
        const QByteArray rubbish(5000, 'x');
        scratch.write(ThreadStore::file(), rubbish);
        VERIFY_CONTAINS(ThreadStore::open().error().message, ThreadStore::file() + " is damaged");
        QCOMPARE(scratch.read(ThreadStore::file()), rubbish);
    }

    void isReadableByItsOwnerOnly()
    {
        const Scratch scratch;
        ThreadStore store = ThreadStore::open().value();
        VERIFY_OK(store.append(thread("a"), asEvents({Notice{"x"}})));
        for (const QString &path : {dataFolder(), ThreadStore::file(), QString(ThreadStore::file() + "-wal")}) {
            QVERIFY(QFileInfo::exists(path));
            QVERIFY2(!(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther)), qPrintable(path));
        }
    }

    void severalFirstRunsAtOnceAllSucceed()
    {
        const Scratch scratch;
        {
            std::vector<std::jthread> runs;
            for (const char *id : {"a", "b", "c", "d", "e", "f"}) {
                runs.emplace_back([id] {
                    std::ignore = withStore(
                        [id](ThreadStore &store) { return store.append(thread(id), asEvents({UserMessage{id}})); });
                });
            }
        }
        QCOMPARE(ThreadStore::open()->list()->size(), 6);
    }
};

GATEHOUSE_TEST(ThreadStoreTest)

} // namespace gatehouse::test

#include "ThreadStoreTest.moc"
