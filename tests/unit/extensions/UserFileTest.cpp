#include "services/extensions/UserFile.h"

#include "tests/support/Expect.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QStringEncoder>
#include <QTest>

namespace gatehouse::test {

class UserFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsJsonAsEditorsSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "{\n\"a\": [1, \"x,] //中 /*\\\"\"]\n}";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("mark and CRLF") << QByteArray("\xEF\xBB\xBF" + QString(clean).replace("\n", "\r\n").toUtf8());
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("comments and commas")
            << QString("// top\n{ /* \" , */ \"a\": [1, \"x,] //中 /*\\\"\", // last\n], /**/ } // end").toUtf8();
    }

    void readsJsonAsEditorsSaveIt()
    {
        QFETCH(const QByteArray, bytes);
        const Scratch scratch;
        scratch.write("f.json", bytes);
        const Result<UserJson> read = UserJson::read(scratch.path("f.json"));
        VERIFY_OK(read);
        QCOMPARE(dumpJson(read->value()), QString("{\"a\":[1,\"x,] //中 /*\\\"\"]}").toUtf8());
    }

    void namesTheLineOfAFaultWithoutQuotingIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("no comma") << "/*\n*/{\"a\": 1\n\"secret\": 2}" << "f:3: This is not valid JSON";
        QTest::newRow("only a comma") << "{\"a\":\n[,]}" << "f:2: This is not valid JSON";
        QTest::newRow("open string") << "{\"a\":\n\"secret\n}" << "f:2: This is not valid JSON";
        QTest::newRow("open comment") << "{}\n/* secret" << "f:2: This is not valid JSON";
        QTest::newRow("many open comments")
            << QString("{}\n" + QString("/* ").repeated(1000000)) << "f:2: This is not valid JSON";
        QTest::newRow("cut short") << "{\n\"a\": {}\n\n" << "f:2: The JSON ends too early";
        QTest::newRow("deep") << QString(QString(999, u'[') + QString(999, u']')) << "f:1: This JSON is nested";
    }

    void namesTheLineOfAFaultWithoutQuotingIt()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, start);
        const QString message = UserJson::parse(text, "f").error().message;
        VERIFY_CONTAINS(message, start);
        QVERIFY(!message.contains("secret"));
    }

    void findsTheLineOfAMember()
    {
        const Result<UserJson> read = UserJson::parse("{\"a\": {\"url\": 1},\n// \"b\"\n\"b\": {\n\"url\": 2}}", "f");
        QCOMPARE(read->faultAt({"b", "url"}, "No.").message, "f:4: No.");
        QCOMPARE(read->faultAt({"b", "missing"}, "No.").message, "f:3: No.");
    }

    void tellsAMissingFileFromAnEmptyOne()
    {
        const Scratch scratch;
        QCOMPARE(UserJson::read(scratch.path("f.json")).error().kind, Error::NotFound);
        scratch.write("f.json", "");
        QCOMPARE(dumpJson(UserJson::read(scratch.path("f.json"))->value()), "{}");
    }
};

GATEHOUSE_TEST(UserFileTest)

} // namespace gatehouse::test

#include "UserFileTest.moc"
