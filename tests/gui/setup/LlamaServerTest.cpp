#include "services/llm/LlamaServer.h"

#include "services/base/Background.h"
#include "services/config/Config.h"
#include "services/llm/LlamaSource.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/TestRegistry.h"

#include <QByteArrayList>
#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QUrl>

#include <csignal>

namespace gatehouse::test {

namespace {

/// The window with no model, and a fake llama-server on the PATH.
class LlamaDriver : public WindowDriver {
public:
    const QString file = scratch.home() + "/my models/tiny.gguf";

    LlamaDriver()
    {
        scratch.configure("");
        scratch.write(file, "GGUF and so on");
        put("upstream", model.baseUrl().toUtf8());
    }

    ~LlamaDriver()
    {
        quit();
        sandboxPool().waitForDone();
        LlamaServer::keep(nullptr);
    }

    Q_DISABLE_COPY_MOVE(LlamaDriver)

    void put(const QString &name, const QByteArray &content = {}) const
    {
        scratch.write(scratch.home() + '/' + name, content);
    }
    void take(const QString &name) const { QFile::remove(scratch.home() + '/' + name); }
    [[nodiscard]] QString configuration() const { return scratch.read(configFile()); }
    [[nodiscard]] QByteArrayList runs() const
    {
        QByteArrayList lines = scratch.read(scratch.home() + "/runs").split('\n');
        lines.removeLast();
        return lines;
    }
    [[nodiscard]] Json lastRun() const { return parseJson(runs().value(runs().size() - 1)); }
    [[nodiscard]] bool serverRuns() const
    {
        return QFile::exists(QString("/proc/%1/exe").arg(integerOf(lastRun(), "pid")));
    }
    [[nodiscard]] bool launch(const QString &source) const
    {
        return click("setupWayLlama") && fillIn("llamaSource", source) && click("llamaStart");
    }

private:
    ScopedVariable m_path{"PATH",
                          QCoreApplication::applicationDirPath() + "/fake-llama:" + qEnvironmentVariable("PATH")};
};

} // namespace

class LlamaServerTest : public QObject {
    Q_OBJECT

private slots:
    void aFileIsStartedWithItsProgressShownAndStaysRunning()
    {
        LlamaDriver app;
        app.put("loading");
        QVERIFY(app.start() && app.launch("~/my models/tiny.gguf"));
        EVENTUALLY_CONTAINS(app.textOf("llamaStatus"), "Loading the model");
        EVENTUALLY_EQUAL(app.textOf("llamaLine"), "I load_tensors: loading <b>tensors</b>");
        QCOMPARE(app.namelessControls(), QStringList());
        QCOMPARE(app.configuration(), "");
        VERIFY_CONTAINS(textOf(app.lastRun(), "arguments"), "--model " + app.file + " --host 127.0.0.1 ");
        QVERIFY(!textOf(app.lastRun(), "variables").contains("OPENAI_API_KEY"));

        app.model.say("ready");
        app.take("loading");
        EVENTUALLY_EQUAL(app.textOf("modelButton"), "tiny.gguf");
        VERIFY_CONTAINS(app.configuration(), "llama-server:" + app.file);
        app.model.say("Hello from the file.");
        app.send("Hello");
        QVERIFY(app.finishesWith("Hello from the file."));
        QCOMPARE(app.runs().size(), 1);

        QCOMPARE(::kill(static_cast<pid_t>(integerOf(app.lastRun(), "pid")), SIGKILL), 0);
        EVENTUALLY(!app.serverRuns());
        app.model.say("Back again.");
        app.put("loading");
        app.send("Still there?");
        EVENTUALLY_CONTAINS(app.textOf("activity"), "Waiting for the model");
        app.take("loading");
        QVERIFY(app.finishesWith("Back again."));
        QCOMPARE(app.runs().size(), 2);
    }

    void aDownloadIsShownAndCancelEndsTheServer()
    {
        LlamaDriver app;
        app.put("loading");
        app.put(".cache/huggingface/hub/models--lab--tiny/blobs/1.downloadInProgress", QByteArray(2048, 'x'));
        QVERIFY(app.start() && app.launch("lab/tiny:Q4_K_M"));
        EVENTUALLY_CONTAINS(app.textOf("llamaStatus"), "Downloading the model… 2.0 KiB");
        EVENTUALLY(app.serverRuns());
        VERIFY_CONTAINS(textOf(app.lastRun(), "arguments"), "-hf lab/tiny:Q4_K_M ");
        QVERIFY(app.click("llamaCancel"));
        EVENTUALLY_EQUAL(app.textOf("llamaStatus"), "Stopped.");
        QVERIFY(!app.serverRuns());
        QCOMPARE(app.configuration(), "");
    }

    void aDownloadGetsItsTokenThoughCommandsDoNot()
    {
        const LlamaDriver app;
        const ScopedVariable token("HF_TOKEN", "dummy");
        app.scratch.configure("[models.providers.hub]\napi_key_env = 'HF_TOKEN'\n");
        VERIFY_OK(LlamaServer::obtain("lab/tiny", loadConfig().value(), {}, {}));
        VERIFY_CONTAINS(textOf(app.lastRun(), "variables"), "HF_TOKEN");
        VERIFY_OK(LlamaServer::obtain(app.file, loadConfig().value(), {}, {}));
        QVERIFY(!textOf(app.lastRun(), "variables").contains("HF_TOKEN"));
    }

    void everyFailureNamesItsCauseAndSavesNothing()
    {
        LlamaDriver app;
        app.put("broken");
        QVERIFY(app.start() && app.launch(app.file));
        EVENTUALLY_CONTAINS(app.textOf("llamaStatus"),
                            "exit code 1 before it was ready. It said: \nE unknown model architecture");

        app.take("broken");
        app.model.fail(400, "this template has no tools");
        QVERIFY(app.click("llamaStart"));
        EVENTUALLY_CONTAINS(app.textOf("llamaStatus"), "has no tools");
        QVERIFY(!app.serverRuns());

        const ScopedVariable path("PATH", app.scratch.project());
        QVERIFY(app.click("llamaStart"));
        EVENTUALLY_CONTAINS(app.textOf("llamaStatus"), "not on your PATH");
        QCOMPARE(app.configuration(), "");
    }

    void theNextLaunchStartsItAgainAndQuittingEndsIt()
    {
        const LlamaDriver app;
        app.scratch.configure("[models]\ndefault = \"llama-server:" + app.file.toUtf8() + "\"\n");
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/gatehouse-desktop",
                      {app.scratch.project(), "-m", "Hello"});
        EVENTUALLY_EQUAL(app.model.requestCount(), 1);
        QVERIFY(app.serverRuns());
        program.terminate();
        QVERIFY(program.waitForFinished(PatienceMs));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QVERIFY(!app.serverRuns());
    }

    void aFileThatHasGoneReturnsTheMessage()
    {
        LlamaDriver app;
        app.scratch.configure("[models]\ndefault = \"llama-server:/moved/away.gguf\"\n");
        QVERIFY(app.start());
        app.send("Precious words");
        EVENTUALLY_CONTAINS(app.textOf("threadBanner"), "no model file /moved/away.gguf");
        EVENTUALLY_EQUAL(app.draft(), "Precious words");
        QVERIFY(app.sees("bannerRemedy"));
        QVERIFY(!app.sees("activity"));
    }

    void sourcesAreTakenAsPeoplePasteThem()
    {
        const LlamaDriver app;
        for (const QString &typed :
             QStringList{" '" + app.file + "' ", QUrl::fromLocalFile(app.file).toString(QUrl::FullyEncoded)})
            QCOMPARE(parseLlamaSource(typed).value_or(QString()), app.file);
        QCOMPARE(parseLlamaSource("https://huggingface.co/lab/tiny-GGUF/").value_or(QString()), "lab/tiny-GGUF");
        for (const char *typed : {"", "tiny", "models/tiny.gguf", "--host/x", "~/upstream", "~/my models"})
            QVERIFY2(!parseLlamaSource(typed), typed);
    }
};

GATEHOUSE_TEST(LlamaServerTest)

} // namespace gatehouse::test

#include "LlamaServerTest.moc"
