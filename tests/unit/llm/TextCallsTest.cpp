#include "services/llm/TextCalls.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class TextCallsTest : public QObject {
    Q_OBJECT

    static TextCalls recover(QString text)
    {
        const QByteArray schema = R"({"properties":{"p":{"type":"string"},"n":{"type":"integer"}}})";
        return recoverTextCalls(text.replace('\'', '"'), {{"ls", "", schema}});
    }

    static constexpr const char *Call = "{'name': 'ls', 'arguments': {'p': 'a'}}";

private slots:
    void findsCalls_data()
    {
        const QString call = Call;
        const QString tagged = "<tool_call>\n" + call + "\n</tool_call>";
        const QString one = "ls{'p':'a'}";
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("calls");
        QTest::addColumn<QString>("text");
        QTest::newRow("Hermes") << "Let me look.\n" + tagged << one << "Let me look.";
        QTest::newRow("after a sentence") << "Let me look." + tagged << one << "Let me look.";
        QTest::newRow("two") << tagged + tagged + "\nDone" << one + one << "Done";
        QTest::newRow("no end tag") << "<tool_call>" + call << one << "";
        QTest::newRow("after a fence") << "```\nx\n```\n" + tagged << one << "```\nx\n```";
        QTest::newRow("after a fence in a list") << "- ```\n  x\n  ```\n" + tagged << one << "- ```\n  x\n  ```";
        QTest::newRow("tags in a value")
            << "<tool_call>{'name':'ls','arguments':{'p':'}</tool_call>\\'```'}}</tool_call>"
            << "ls{'p':'}</tool_call>\\'```'}" << "";
        QTest::newRow("a tool not on offer") << "<tool_call>{'name':'rm','arguments':'{}'}</tool_call>" << "rm{}" << "";
        QTest::newRow("Qwen-coder")
            << "<tool_call>\n<function=ls>\n<parameter=p>\n  7\n\n</parameter>\n<parameter=n>\n7\n"
               "</parameter>\n</function>\n</tool_call>"
            << "ls{'n':7,'p':'  7\\n'}" << "";
        QTest::newRow("Qwen-coder, no opening tag")
            << "<function=ls>\n<parameter=p>a</parameter>\n</function>\n</tool_call>" << one << "";
        QTest::newRow("GLM") << "<tool_call>ls\n<arg_key>p</arg_key>\n<arg_value>a</arg_value>\n</tool_call>" << one
                             << "";
        QTest::newRow("Llama") << "<|python_tag|>{'name':'ls','parameters':{'p':'a'}}<|eom_id|>" << one << "";
        QTest::newRow("Llama's function") << "<function=ls>{'p':'a'}</function>" << one << "";
        QTest::newRow("Mistral") << "[TOOL_CALLS] [" + call + ',' + call + ']' << one + one << "";
        QTest::newRow("newer Mistral") << "[TOOL_CALLS]ls[ARGS]{'p':'a'}[TOOL_CALLS]ls{'p':'a'}" << one + one << "";
        QTest::newRow("bare JSON") << '\n' + call + '\n' << one << "";
    }

    void findsCalls()
    {
        QFETCH(const QString, reply);
        const TextCalls found = recover(reply);
        QString calls;
        for (const ToolCall &call : found.calls)
            calls += call.name + call.arguments;
        QVERIFY(!found.malformed);
        QTEST(calls.replace('"', '\''), "calls");
        QTEST(found.text, "text");
    }

    void takesNothingElseForACall_data()
    {
        const QString call = Call;
        const QString tagged = "<tool_call>" + call + "</tool_call>";
        const auto row = [](const char *name, const QString &reply, bool malformed = false) {
            QTest::newRow(name) << reply << malformed;
        };
        QTest::addColumn<QString>("reply");
        QTest::addColumn<bool>("malformed");
        row("empty", "");
        row("prose", "All done.\n\n[See](a) {it}\n");
        row("in a sentence", "A model writes " + tagged + " to call.");
        row("after e.g.", "It is tagged, e.g. " + tagged + " and so on.");
        row("in a code span", "Like so. `" + tagged + '`');
        row("in a fence", "So:\n```xml\n" + tagged + "\n```");
        row("in a fence in a fence", "````\n```\n" + tagged + "\n```\n````");
        row("in a fence in a list", "1. ```xml\n   " + tagged + "\n   ```");
        row("indented", "So:\n\n    " + tagged);
        row("quoted", "> Look. " + tagged);
        row("the tag as a subject", "<tool_call> is the tag that Qwen uses.");
        row("JSON in a fence", "```json\n" + call + "\n```");
        row("JSON and prose", call + " is how a call looks.");
        row("JSON that is no call", "{'name': 'left-pad', 'arguments': {}}");
        row("broken JSON", "<tool_call>{'name': 'ls', 'arguments': {p}}</tool_call>", true);
        row("cut off", "<tool_call>\n{'name': 'ls', 'arguments': {'p': 'a\\", true);
        row("only the tag", "Looking.\n<tool_call>", true);
        row("one good, one broken", tagged + "\n<tool_call>{</tool_call>", true);
        row("XML cut off", "<function=ls>\n<parameter=p>\na", true);
        row("XML lacks an end tag", "<function=ls>\n<parameter=p>\na\n<parameter=n>\n1\n</parameter></function>", true);
        row("bare and broken", call.chopped(2), true);
    }

    void takesNothingElseForACall()
    {
        QFETCH(QString, reply);
        const TextCalls found = recover(reply);
        QCOMPARE(found.calls.size(), 0);
        QCOMPARE(found.text, reply.replace('\'', '"'));
        QTEST(found.malformed, "malformed");
    }
};

GATEHOUSE_TEST(TextCallsTest)

} // namespace gatehouse::test

#include "TextCallsTest.moc"
