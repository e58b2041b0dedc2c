#include "services/config/Config.h"

#include "services/text/TextCodec.h"
#include "tests/support/Expect.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QFileInfo>
#include <QTest>

#include <thread>

namespace gatehouse::test {

class ConfigTest : public QObject {
    Q_OBJECT

    static Setting setting(const Config &config, const QString &key)
    {
        const auto found = std::ranges::find(config.settings, key, &Setting::key);
        return found == config.settings.end() ? Setting() : *found;
    }

    static Result<> saveTheme() { return saveSettings({{{"ui", "theme"}, QString("dark")}}); }

private slots:
    void namesTheSourceOfEachValue()
    {
        const Scratch scratch;
        scratch.configure(
            "[shell]\nallow_list = 'ls, git status'\n[runtime]\nrecursion_limit = 30\n[ui]\ntheme = 'light'\n"
            "[network]\nproxy = 'http://me:secret@proxy.invalid'");
        const ScopedVariable limit("DEEPAGENTS_CODE_RECURSION_LIMIT", "40");
        const ScopedVariable inherited("DEEPAGENTS_CODE_THEME", "system");
        const ScopedVariable own("GATEHOUSE_THEME", "Dark");
        const ScopedVariable wrong("GATEHOUSE_MAX_RETRIES", "many");
        const Config config = loadConfig().value();
        QCOMPARE(config.shellAllowList, (QStringList{"ls", "git status"}));
        QCOMPARE(setting(config, "shell.allow_list").origin, configFile() + ":2");
        QCOMPARE(config.recursionLimit, 40);
        QCOMPARE(config.theme, "dark");
        QCOMPARE(setting(config, "ui.theme").origin, "GATEHOUSE_THEME");
        QCOMPARE(setting(config, "retries.max_retries").json, "5");
        QCOMPARE(setting(config, "network.proxy").json, "\"http://proxy.invalid\"");
        QCOMPARE(config.warnings.size(), 1);
        VERIFY_CONTAINS(config.warnings.first(), "GATEHOUSE_MAX_RETRIES must be a whole number");
    }

    void warnsOfWhatItDoesNotUse_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char *line, const char *warning) { QTest::newRow(line) << line << warning; };
        row("shell.alow_list = []", "Did you mean shell.allow_list?");
        row("model.default = 'a'", "Did you mean models.default?");
        row("theme = 'dark'", "Did you mean ui.theme?");
        row("ui.thme = 'dark'", "Did you mean ui.theme?");
        row("ui.zom = 150", "Did you mean ui.zoom?");
        row("agents.defaut = 'a'", "Did you mean agents.default?");
        row("models.providers.lab.baseurl = 'a'", "Did you mean models.providers.lab.base_url?");
        row("models.providers.lab.profile.max_input_token = 1",
            "Did you mean models.providers.lab.profile.max_input_tokens?");
        row("zebra = 1", "zebra is not a known key.");
        row("runtime.recursion_limit = 0", "from 1 to 100000");
        row("ui.theme = 'pink'", "system, light, dark");
        row("shell.allow_list = [1]", "must be a list");
        row("startup.mode = 'yolo'", "is ignored");
        row("startup.recent = 'auto'", "is ignored");
        row("startup.yolo_switcher = true", "is ignored");
        row("goals.auto_accept_criteria = true", "is ignored");
        row("sandboxes.providers.a.class_path = 'a:B'", "\"command\"");
        row("models.providers.a.params.api_key = 'a'", "is ignored");
        row("retries.opnai.max_retries = 1", "Did you mean openai?");
        row("effort.by_model.'zebra:m' = 'low'", "There is no provider \"zebra\".");
        row("effort.by_model.m = 'low'", "provider:model");
    }

    void warnsOfWhatItDoesNotUse()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, warning);
        const Scratch scratch;
        scratch.configure("# Mine\n" + line.toUtf8());
        const Config config = loadConfig().value();
        QCOMPARE(config.warnings.size(), 1);
        VERIFY_CONTAINS(config.warnings.first(), configFile() + ", line 2: ");
        VERIFY_CONTAINS(config.warnings.first(), warning);
        QVERIFY(
            std::ranges::none_of(config.settings, [](const Setting &s) { return s.source == Setting::Source::File; }));
    }

    void aProviderMayBeReferredToBeforeItIsDefined()
    {
        const Scratch scratch;
        scratch.configure("retries.lab.max_retries = 1\nretries.llama-server.max_retries = 2\n"
                          "[models.providers.lab]\nbase_url = 'http://127.0.0.1:1'\n");
        const Config config = loadConfig().value();
        QCOMPARE(config.warnings, QStringList());
        QVERIFY(config.providers.value("lab").maxRetries == 1);
    }

    void refusesWhatItCannotSafelySkip()
    {
        const Scratch scratch;
        scratch.configure("[models]\ndefault = openai:x\n");
        VERIFY_CONTAINS(loadConfig().error().message, configFile() + ", line 2");
        QVERIFY(!saveTheme());
        QCOMPARE(scratch.read(configFile()), "[models]\ndefault = openai:x\n");
        scratch.configure("[models.providers.openai]\nbase_url = ['http://a.invalid']\n");
        VERIFY_CONTAINS(loadConfig().error().message, "line 2: models.providers.openai.base_url must be text");
    }

    void aCapThatCannotBeReadIsNotDropped()
    {
        const Scratch scratch;
        const ScopedVariable cap("GATEHOUSE_MAX_COST", "2,50");
        const Result<Config> config = loadConfig();
        VERIFY_CONTAINS(config ? QString() : config.error().message, "GATEHOUSE_MAX_COST must be a number");
    }

    void aLinkToNothingIsPointedOut()
    {
        const Scratch scratch;
        scratch.configure("");
        QVERIFY(QFile::remove(configFile()) && QFile::link(scratch.path("gone.toml"), configFile()));
        VERIFY_CONTAINS(loadConfig().value().warnings.join('\n'), "gone.toml, which is missing");
    }

    void aKeyOfEndlessPartsIsRefused()
    {
        const Scratch scratch;
        scratch.configure(QByteArray("a.").repeated(100'000) + "a = 1");
        const Result<Config> config = loadConfig();
        VERIFY_CONTAINS(config ? QString() : config.error().message, "dots");
    }

    void readsDcodesFileAndCarriesItOver()
    {
        const Scratch scratch;
        const QString theirs = scratch.home() + "/.deepagents/config.toml";
        const QByteArray text =
            "[models] # mine\nrecent = 'openai:a'\nauto_classifier = 'openai:b'\n[startup]\nmode = 'manual'\n"
            "[threads.columns]\nage = true\n[ui]\nshow_scrollbar = true\n[retries.openai]\nparam = 'x'\n"
            "[models.providers.a.profile]\nmax_output_tokens = 1\n[update]\nlast = 2026-01-01\n";
        scratch.write(theirs, text);
        QCOMPARE(loadConfig().value().file, theirs);
        QCOMPARE(loadConfig().value().warnings, QStringList());
        VERIFY_OK(saveTheme());
        const Config config = loadConfig().value();
        QCOMPARE(config.file, configFile());
        QCOMPARE(config.recentModel, "openai:a");
        QCOMPARE(config.theme, "dark");
        QCOMPARE(scratch.read(theirs), text);
    }

    void readsAndKeepsAFileHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("mark");
        QTest::newRow("UTF-8") << QByteArray("UTF-8") << "";
        QTest::newRow("UTF-8 with a mark") << QByteArray("UTF-8") << QString(QChar::ByteOrderMark);
        QTest::newRow("UTF-16LE") << QByteArray("UTF-16LE") << QString(QChar::ByteOrderMark);
        QTest::newRow("UTF-16BE") << QByteArray("UTF-16BE") << QString(QChar::ByteOrderMark);
    }

    void readsAndKeepsAFileHoweverItWasSaved()
    {
        QFETCH(const QByteArray, encoding);
        QFETCH(const QString, mark);
        const QString text = mark + "[models]\r\ndefault = 'lab:模型' # 注释\r\n";
        const Scratch scratch;
        scratch.configure(encodeText(text, encoding).value());
        QCOMPARE(loadConfig().value().defaultModel, "lab:模型");
        VERIFY_OK(saveTheme());
        QCOMPARE(scratch.read(configFile()), encodeText(text + "\r\n[ui]\r\ntheme = \"dark\"\r\n", encoding).value());
    }

    void aSaveChangesOnlyItsValue_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("empty") << "" << "[ui]\ntheme = \"dark\"\n";
        QTest::newRow("replaced") << "# A\n[ui] # B\ntheme  =  'light' # C\n"
                                  << "# A\n[ui] # B\ntheme  =  \"dark\" # C\n";
        QTest::newRow("at the very end") << "[ui]\ntheme = 1" << "[ui]\ntheme = \"dark\"";
        QTest::newRow("over lines") << "ui.theme = '''\nlight''' # C" << "ui.theme = \"dark\" # C";
        QTest::newRow("after wide text") << "ui = { a = '文😀', theme = 'x' }"
                                         << "ui = { a = '文😀', theme = \"dark\" }";
        QTest::newRow("added") << "[ui] # B\na = 1\n[z]" << "[ui] # B\ntheme = \"dark\"\na = 1\n[z]\n";
        QTest::newRow("inline") << "ui = { a = 1 }\n" << "ui = { theme = \"dark\", a = 1 }\n";
        QTest::newRow("dotted") << "ui.a = 1\n" << "ui.theme = \"dark\"\nui.a = 1\n";
        QTest::newRow("a lookalike") << "a = '''\n[ui]\ntheme = 1'''\n"
                                     << "a = '''\n[ui]\ntheme = 1'''\n\n[ui]\ntheme = \"dark\"\n";
        QTest::newRow("only a subtable") << "[ui.a]\nb = 1\n" << "[ui.a]\nb = 1\n\n[ui]\ntheme = \"dark\"\n";
    }

    void aSaveChangesOnlyItsValue()
    {
        QFETCH(const QString, before);
        const Scratch scratch;
        scratch.configure(before.toUtf8());
        VERIFY_OK(saveTheme());
        QTEST(QString::fromUtf8(scratch.read(configFile())), "after");
    }

    void aSaveIsAllOrNothing()
    {
        const Scratch scratch;
        scratch.configure("ui = 1\n");
        const Result<> saved =
            saveSettings({{{"models", "default"}, QString("a:b")}, {{"ui", "theme"}, QString("dark")}});
        VERIFY_CONTAINS(saved.error().message, "ui.theme");
        QCOMPARE(scratch.read(configFile()), "ui = 1\n");
    }

    void aSaveGoesThroughALink()
    {
        const Scratch scratch;
        scratch.configure("");
        scratch.write("dotfiles.toml", "# Mine\n");
        QVERIFY(QFile::remove(configFile()) && QFile::link(scratch.path("dotfiles.toml"), configFile()));
        VERIFY_OK(saveTheme());
        QVERIFY(QFileInfo(configFile()).isSymLink());
        VERIFY_CONTAINS(scratch.read("dotfiles.toml"), "dark");
    }

    void savesSideBySideLoseNothing()
    {
        const Scratch scratch;
        std::vector<std::jthread> savers;
        for (const QString &name : QStringList{"a", "b.c", "d\"\n", "e"})
            savers.emplace_back(
                [name] { VERIFY_OK(saveSettings({{{"models", "providers", name, "timeout"}, qint64{7}}})); });
        savers.clear();
        QCOMPARE(loadConfig().value().providers.keys(), (QStringList{"a", "b.c", "d\"\n", "e"}));
    }
};

GATEHOUSE_TEST(ConfigTest)

} // namespace gatehouse::test

#include "ConfigTest.moc"
