#include "services/llm/Providers.h"

#include "services/llm/Endpoint.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace gatehouse::test {

class ProvidersTest : public QObject {
    Q_OBJECT

private slots:
    void readsASpec_data()
    {
        QTest::addColumn<QString>("spec");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("two colons") << "ollama:qwen3:8b" << "ollama|qwen3:8b";
        QTest::newRow("well known") << " claude-opus-5" << "anthropic|claude-opus-5";
        QTest::newRow("listed") << "big:70b" << "lab|big:70b";
        QTest::newRow("a slip") << "opneai:x" << "Did you mean openai?";
        QTest::newRow("no such provider") << "bedrock:x" << "[models.providers.bedrock]";
        QTest::newRow("no model") << "openai:" << "names no model";
        QTest::newRow("no provider") << "llama3" << "ollama:llama3";
        QTest::newRow("disabled") << "groq:x" << "enabled = false";
    }

    void readsASpec()
    {
        QFETCH(const QString, spec);
        QFETCH(const QString, outcome);
        const Config config{.providers = {{"lab", {.models = {"big:70b"}}}, {"groq", {.enabled = false}}}};
        const Result<ModelSpec> read = parseModelSpec(spec, config);
        VERIFY_CONTAINS(read ? read->provider + '|' + read->model : read.error().message, outcome);
    }

    void findsTheApiFromAnAddressAsPeopleGiveIt_data()
    {
        QTest::addColumn<QString>("protocol");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("url");
        QTest::newRow("bare") << "openai" << " localhost:8080 " << "http://localhost:8080/v1/chat/completions";
        QTest::newRow("slash") << "openai" << "http://a.invalid/" << "http://a.invalid/v1/chat/completions";
        QTest::newRow("a name") << "openai" << "a.invalid/api/v4/" << "https://a.invalid/api/v4/chat/completions";
        QTest::newRow("whole") << "openai" << "https://a.invalid/v1/chat/completions?v=1"
                               << "https://a.invalid/v1/chat/completions?v=1";
        QTest::newRow("with version") << "anthropic" << "https://a.invalid/v1/" << "https://a.invalid/v1/messages";
        QTest::newRow("without") << "anthropic" << "https://a.invalid/claude" << "https://a.invalid/claude/v1/messages";
        const QString azure = "https://a.invalid/openai/";
        QTest::newRow("azure") << "azure" << "a.invalid" << azure + "v1/chat/completions";
        QTest::newRow("azure's portal") << "azure" << azure + "deployments/x/chat/completions?api-version=2024-10-21"
                                        << azure + "deployments/m/chat/completions?api-version=2024-10-21";
        QTest::newRow("azure's v1") << "azure-responses" << azure + "v1/responses" << azure + "v1/responses";
        QTest::newRow("gemini") << "gemini" << "a.invalid/v1/"
                                << "https://a.invalid/v1/models/m:streamGenerateContent?alt=sse";
        QTest::newRow("ollama") << "ollama" << "localhost:1/v1" << "http://localhost:1/api/chat";
        QTest::newRow("a file") << "openai" << "file:///tmp/a" << "";
    }

    void findsTheApiFromAnAddressAsPeopleGiveIt()
    {
        QFETCH(const QString, protocol);
        QFETCH(const QString, typed);
        const Result<QUrl> base = parseBaseUrl({.baseUrl = typed});
        QTEST(base ? findProtocol(protocol).value()->chatUrl(*base, "m").toString() : QString(), "url");
    }

    void azureSpeaksResponsesUnlessItsAddressIsAnOlderOne()
    {
        QCOMPARE(protocolAt("azure_openai", "https://a.invalid", {}), "azure-responses");
        QCOMPARE(protocolAt("azure_openai", "https://a.invalid/openai/deployments/x", {}), "azure");
        QCOMPARE(protocolAt("azure_openai", "https://a.invalid?api-version=2024-10-21", {}), "azure");
    }

    void aCloudsKeyIsASecretUnderDcodesPrefixToo()
    {
        QVERIFY(keyVariables({}).contains("DEEPAGENTS_CODE_DAYTONA_API_KEY"));
    }

    void choosesTheAddressInOrder()
    {
        Config config;
        const auto address = [&config] { return findProvider("ollama", config).value().baseUrl; };
        const ScopedVariable host("OLLAMA_HOST", "box.invalid");
        QCOMPARE(address(), "http://box.invalid:11434");
        const ScopedVariable plain("OLLAMA_BASE_URL", "http://plain.invalid");
        QCOMPARE(address(), "http://plain.invalid");
        config.providers["ollama"].baseUrl = "http://file.invalid";
        QCOMPARE(address(), "http://file.invalid");
        const ScopedVariable own("GATEHOUSE_OLLAMA_BASE_URL", "http://own.invalid");
        QCOMPARE(address(), "http://own.invalid");
    }

    void everyPresetIsUsableAndItsKeyIsHiddenFromCommands()
    {
        const Config config{.providers = {{"lab", {.baseUrl = "http://lab.invalid", .keyVariable = "LAB_TOKEN"}}}};
        QCOMPARE(providers(config).last().name, "lab");
        for (const Provider &provider : providers(config)) {
            if (provider.name == CustomProvider)
                continue;
            VERIFY_OK(findProtocol(provider.protocol));
            if (provider.name == "azure_openai")
                VERIFY_CONTAINS(parseBaseUrl(provider).error().message, "AZURE_OPENAI_ENDPOINT");
            else
                QCOMPARE(parseBaseUrl(provider).value().scheme(), provider.needsKey ? "https" : "http");
            QVERIFY(keyVariables(config).contains(provider.keyVariable));
            QVERIFY(keyVariables(config).contains("DEEPAGENTS_CODE_" + provider.keyVariable));
        }
    }

    void onlyOpenAiItselfIsAskedThroughResponses()
    {
        QCOMPARE(findProvider("openai", {}).value().protocol, "openai-responses");
        QCOMPARE(protocolAt("openai", "eu.api.openai.com/v1", {}), "openai-responses");
        QCOMPARE(protocolAt("openai", "localhost:8080/v1", {}), "openai");
        QCOMPARE(protocolAt("google_genai", "https://a.invalid/v1beta/openai/", {}), "openai");
    }

    void contextWindowComesFromSettingsThenTheTable()
    {
        const Scratch scratch;
        scratch.configure(
            "[models.providers.lab.profile]\nmax_input_tokens = 100\n'gpt-4.1' = { max_input_tokens = 200 }");
        const Config config = loadConfig().value();
        QCOMPARE(knownContextWindow({"lab", "gpt-4.1"}, config), 200);
        QCOMPARE(knownContextWindow({"lab", "gpt-4o"}, config), 100);
        QCOMPARE(knownContextWindow({"openrouter", "openai/gpt-4o"}, config), 128'000);
        QCOMPARE(knownContextWindow({"ollama", "deepseek-r1"}, config), 0);
        QCOMPARE(knownContextWindow({"openai", "unheard-of"}, config), 0);
    }
};

GATEHOUSE_TEST(ProvidersTest)

} // namespace gatehouse::test

#include "ProvidersTest.moc"
