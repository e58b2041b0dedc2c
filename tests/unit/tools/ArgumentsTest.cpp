#include "services/base/Json.h"
#include "services/tools/Toolbox.h"
#include "tests/support/Expect.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

// NOLINTBEGIN(modernize-raw-string-literal): moc cannot read some of these as raw strings.
class ArgumentsTest : public QObject {
    Q_OBJECT

    static Result<Json> parse(const QString &arguments)
    {
        const QByteArray schema =
            "{\"type\":\"object\",\"required\":[\"file_path\"],\"properties\":{"
            "\"file_path\":{\"type\":\"string\"},\"limit\":{\"type\":\"integer\",\"minimum\":1,\"maximum\":9},\"all\":{"
            "\"type\":\"boolean\"},"
            "\"items\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"state\"],"
            "\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"open\",\"done\"]}}}}}}";
        return parseArguments({.arguments = arguments}, {.name = "tool", .parameters = schema});
    }

private slots:
    void acceptsWhatIsUnambiguous_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("meant");
        QTest::newRow("quoted") << R"({"file_path":"5","limit":"5","all":"True"})"
                                << R"({"all":true,"file_path":"5","limit":5})";
        QTest::newRow("whole fraction") << R"({"file_path":"a","limit":5.0})" << R"({"file_path":"a","limit":5})";
        QTest::newRow("null") << R"({"file_path":"a","limit":null})" << R"({"file_path":"a"})";
        QTest::newRow("quoted object") << "\"{\\\"file_path\\\":\\\"a\\\"}\"" << R"({"file_path":"a"})";
        QTest::newRow("quoted list") << R"({"file_path":"a","items":"[]"})" << R"({"file_path":"a","items":[]})";
    }

    void acceptsWhatIsUnambiguous()
    {
        QFETCH(const QString, given);
        const Result<Json> parsed = parse(given);
        VERIFY_OK(parsed);
        QTEST(QString::fromUtf8(dumpJson(*parsed)), "meant");
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("said");
        QTest::newRow("empty") << " " << R"("file_path" is required)";
        QTest::newRow("null") << R"({"file_path":null})" << R"("file_path" is required)";
        QTest::newRow("cut off") << "{\"file_path\":\"a" << "not valid JSON";
        QTest::newRow("list") << "[1]" << "one JSON object";
        QTest::newRow("slip") << R"({"filepath":"a"})" << R"(Did you mean "file_path"?)";
        QTest::newRow("type") << R"({"file_path":["a"]})" << R"("file_path" must be of type string)";
        QTest::newRow("fraction") << R"({"file_path":"a","limit":1.5})" << R"("limit" must be of type integer)";
        QTest::newRow("huge") << R"({"file_path":"a","limit":18446744073709551615})" << R"("limit" must be)";
        QTest::newRow("low") << R"({"file_path":"a","limit":-1})" << "at least 1";
        QTest::newRow("high") << R"({"file_path":"a","limit":10})" << "at most 9";
        QTest::newRow("nested") << R"({"file_path":"a","items":[{"state":"x"}]})"
                                << R"("items[0].state" must be one of)";
        QTest::newRow("deep") << R"({"file_path":)" + QString(200000, '[') + QString(200000, ']') + '}'
                              << "not valid JSON";
    }

    void namesWhatIsWrong()
    {
        QFETCH(const QString, given);
        QFETCH(const QString, said);
        const Result<Json> parsed = parse(given);
        QVERIFY(!parsed);
        VERIFY_CONTAINS(parsed.error().message, said);
    }

    void theToolsAreDescribedBrieflyAndWithValidSchemas()
    {
        QStringList names;
        Json offered;
        for (const Tool *tool : workspaceTools()) {
            const ToolSpec spec = tool->spec();
            QVERIFY(memberOf(parseJson(spec.parameters), "properties").is_object());
            names << spec.name;
            offered.push_back(
                {{"name", spec.name}, {"description", spec.description}, {"parameters", parseJson(spec.parameters)}});
        }
        QCOMPARE(names.join(' '), "ls read_file glob grep write_file edit_file delete execute");
        QVERIFY(dumpJson(offered).size() < 4500);
    }
};
// NOLINTEND(modernize-raw-string-literal)

GATEHOUSE_TEST(ArgumentsTest)

} // namespace gatehouse::test

#include "ArgumentsTest.moc"
