#include "services/llm/Discovery.h"

#include "services/base/Masking.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"
#include "tests/unit/llm/ScriptedTalk.h"

#include <QTest>

namespace gatehouse::test {

class DiscoveryTest : public QObject {
    Q_OBJECT

    static Config config() { return loadConfig().value(); }

private slots:
    void namesTheModelThatWouldBeUsed()
    {
        const Scratch scratch;
        QCOMPARE(connectModel({}, config(), {}).error().kind, Error::NoModel);
        VERIFY_CONTAINS(connectModel({"deepseek:x"}, config(), {}).error().message, "Set DEEPSEEK_API_KEY");

        const ScopedVariable key("ANTHROPIC_API_KEY", "made-up-anthropic-key");
        QCOMPARE(modelInUse({}, config()).value().spec.provider, "anthropic");
        QCOMPARE(configuredModel({}, config()), "");
        QCOMPARE(providersWithKeys(config()).size(), 1);
        QCOMPARE(providersWithKeys(config()).first().key.variable, "ANTHROPIC_API_KEY");

        VERIFY_OK(saveDefaultModel("ollama:a"));
        QCOMPARE(modelInUse({}, config()).value().spec.toString(), "ollama:a");
        QCOMPARE(modelInUse({"vllm:b"}, config()).value().spec.toString(), "vllm:b");
        VERIFY_OK(connectModel({}, config(), {}));
        QVERIFY(!maskSecrets("made-up-anthropic-key").contains("made-up"));
    }

    void findsOnlyServersThatAnswerAsModelServers()
    {
        const Scratch scratch;
        QVERIFY(findLocalServers(config()).isEmpty());
        ScriptedModel running;
        ScriptedModel website;
        running.useAsLocalServer("lmstudio");
        running.setModels({"b", "nomic-embed-text", "A", "bad\x1b[2J"});
        website.useAsLocalServer("vllm");
        website.serve("/v1/models", {{"hello", "world"}});
        const ScopedVariable dead("OLLAMA_BASE_URL", ScriptedModel().baseUrl());
        const ScopedVariable tried("GATEHOUSE_LOCAL_SERVERS", "ollama, lmstudio, vllm");
        const QList<LocalServer> found = findLocalServers(config());
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().provider.displayName, "LM Studio");
        QCOMPARE(found.first().models, (QStringList{"A", "b"}));
    }

    void triesAChoiceAndThenSavesIt()
    {
        ScriptedTalk talk("");
        talk.server.requireKey("typed-key-0123456789");
        Candidate candidate{CustomProvider, talk.server.baseUrl() + '/', "wrong", "scripted"};
        QCOMPARE(listModels(candidate, config()).error().kind, Error::Auth);
        QCOMPARE(testModel(candidate, config()).error().kind, Error::Auth);
        candidate.key = "typed\r\nX-Other: 1";
        VERIFY_CONTAINS(testModel(candidate, config()).error().message, "Copy it again");

        candidate.key = " \"typed-key-0123456789\"\n";
        QCOMPARE(listModels(candidate, config()).value(), QStringList{"scripted"});
        talk.server.say("ready");
        VERIFY_OK(testModel(candidate, config()));
        QVERIFY(!talk.scratch.exists(configFile()) && !talk.scratch.exists(keyFile()));

        QCOMPARE(saveChoice(candidate, config()).value(), KeyPlace::File);
        QVERIFY(!talk.scratch.read(configFile()).contains("typed-key"));
        talk.server.say("Saved");
        QCOMPARE(talk.ask().value().text, "Saved");
        QCOMPARE(talk.client->spec(), "custom:scripted");
    }

    void noKeyFollowsAProviderToATypedAddress()
    {
        ScriptedTalk talk;
        VERIFY_OK(saveKey({.provider = "openai", .key = "stored-key-0123456789"}, config()));
        ScriptedModel other;
        other.replyWith([](const ScriptedRequest &) { return ScriptedReply{.text = "Hi"}; });
        const Candidate candidate{.provider = "openai", .baseUrl = other.baseUrl(), .model = "scripted"};
        VERIFY_OK(listModels(candidate, config()));
        VERIFY_OK(testModel(candidate, config()));
        VERIFY_OK(saveChoice(candidate, config()));
        VERIFY_OK(talk.ask());
        const QList<ScriptedRequest> requests = other.requests() + other.otherRequests();
        QCOMPARE(requests.size(), 3);
        for (const ScriptedRequest &request : requests)
            QVERIFY(!request.headers.contains("authorization"));
    }

    void choosesTheKeyInOrder()
    {
        ScriptedTalk talk;
        const auto keySent = [&talk] {
            talk.switchTo(ScriptedModel::Spec);
            talk.server.say("Hi");
            return talk.ask() ? talk.server.lastRequest().headers.value("authorization").mid(7) : "failed";
        };
        QCOMPARE(keySent(), ScriptedModel::Key);
        VERIFY_OK(storeKey("openai", "https://elsewhere.invalid", "for-elsewhere"));
        QCOMPARE(keySent(), ScriptedModel::Key);
        VERIFY_OK(saveKey({.provider = "openai", .key = "stored"}, config()));
        QCOMPARE(keySent(), "stored");
        const ScopedVariable inherited("DEEPAGENTS_CODE_OPENAI_API_KEY", "inherited");
        QCOMPARE(keySent(), "inherited");
        const ScopedVariable none("GATEHOUSE_OPENAI_API_KEY", "");
        QCOMPARE(keySent(), "");
    }
};

GATEHOUSE_TEST(DiscoveryTest)

} // namespace gatehouse::test

#include "DiscoveryTest.moc"
