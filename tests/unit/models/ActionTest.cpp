#include "models/Action.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class ActionTest : public QObject {
    Q_OBJECT

    static FileChange edit()
    {
        return {.path = "/p/文档.txt",
                .before = {.type = FileState::Type::File, .bytes = QByteArray("a\0\xff", 3), .mode = 0644, .size = 3},
                .after = {.type = FileState::Type::File, .bytes = "b", .mode = 0644, .size = 1},
                .encoding = "GBK"};
    }

private slots:
    void survivesSerialisation()
    {
        for (const Effect &effect :
             {Effect(ChangeSet{{edit()}}), Effect(Command{"ls", "/p", 5}), Effect(SecretRead{"/k"})}) {
            const std::optional<Action> restored = Action::deserialize(Action(effect).serialize());
            QVERIFY(restored && restored->effect() == effect);
        }
    }

    void digestCoversEveryPartOfTheEffect()
    {
        QList<FileChange> variants(6, edit());
        variants[1].path += "2";
        variants[2].before.bytes += "x";
        variants[3].after.bytes += "x";
        variants[4].after.mode = 0755;
        variants[5].encoding = "UTF-8";
        QSet<Digest> digests;
        for (const FileChange &change : variants)
            digests.insert(Action(ChangeSet{{change}}).digest());
        for (const Command &command : {Command{"ls", "/p", 5}, Command{"ls", "/q", 5}, Command{"ls", "/p", 6}})
            digests.insert(Action(command).digest());
        QCOMPARE(digests.size(), 9);
    }

    void damagedBytesAreNoAction()
    {
        QVERIFY(!Action::deserialize(Action(ChangeSet{{edit()}}).serialize().chopped(4)));
    }
};

GATEHOUSE_TEST(ActionTest)

} // namespace gatehouse::test

#include "ActionTest.moc"
