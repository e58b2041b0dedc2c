// Many threads in one window, each at work in a sandbox of its own. docs/cloud-sandboxes.md has the method.

#include "services/sandbox/Sandboxes.h"
#include "tests/bench/window/Harness.h"
#include "tests/bench/window/Lateness.h"
#include "tests/gui/window/WindowDriver.h"
#include "tests/support/SandboxRig.h"

#include <QApplication>
#include <QDir>
#include <QEventLoop>
#include <QListView>
#include <QTextStream>

#include <future>

namespace gatehouse::test {
namespace {

constexpr int CrowdSize = 32;
constexpr std::chrono::seconds TimeAtWork{5};

/// Does it for each of the crowd at once, while the window lives on.
void forEachAtOnce(const std::function<void(int)> &work)
{
    const auto inThread = [&work](int index) {
        const QEventLoop dispatcher; // a QProcess needs one to exist, or its end goes unnoticed
        work(index);
    };
    std::vector<std::future<void>> jobs;
    jobs.reserve(CrowdSize);
    for (int index = 0; index < CrowdSize; ++index)
        jobs.push_back(std::async(std::launch::async, inThread, index));
    const auto isReady = [](const std::future<void> &job) {
        return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    runUntil([&] { return std::ranges::all_of(jobs, isReady); }, "the sandboxes");
    std::ranges::for_each(jobs, &std::future<void>::get);
}

/// Prints a row: its time, and the lateness of the window beside that of a thread with nothing to do.
void measure(const QString &name, const std::function<void()> &phase)
{
    std::atomic<bool> isOver = false;
    std::future<QString> floor = std::async(std::launch::async, [&isOver] {
        const QEventLoop dispatcher; // a timer needs one to exist
        Lateness idle;
        runUntil([&isOver] { return isOver.load(); }, "the end of the phase");
        return idle.figures();
    });
    const auto end = qScopeGuard([&isOver] { isOver = true; });
    QElapsedTimer clock;
    clock.start();
    Lateness window;
    phase();
    isOver = true;
    QTextStream(stdout) << "| " << name << " | " << QString::number(static_cast<double>(clock.elapsed()) / 1000, 'f', 1)
                        << " | " << window.figures() << " | " << floor.get() << " |\n";
}

QString ownProcessFile(const QString &name)
{
    QFile file("/proc/self/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
}

bool hasChildren()
{
    return std::ranges::any_of(
        QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot),
        [](const QString &task) { return !ownProcessFile("task/" + task + "/children").isEmpty(); });
}

class Crowd {
public:
    explicit Crowd(const QString &kind) : m_kind(kind), m_rig(kind, m_app.scratch), m_records(CrowdSize)
    {
        const QByteArray settings = m_app.scratch.read(m_app.scratch.home() + "/.config/gatehouse/config.toml");
        if (!settings.contains("[models]"))
            m_app.scratch.configure("models.default = 'openai:scripted'\n" + settings);
        for (int number = 0; number < 200; ++number)
            m_app.scratch.write(QString("src/%1.py").arg(number), QByteArray("value = 1\n").repeated(400));
        m_app.model.replyWith([this](const ScriptedRequest &request) { return replyTo(request); });
    }

    void run()
    {
        require(m_app.start(), "The window did not open.");
        QTextStream(stdout) << "| " << CrowdSize << " sandboxes, `" << m_kind << "` | Seconds | Window late, ms "
                            << "| Floor, ms |\n| --- | ---: | ---: | ---: |\n";
        measure("Create and upload", [this] { create(); });
        for (int index = 0; index < CrowdSize; ++index)
            startThread(index);
        forEachAtOnce([this](int index) { shell(index, "until [ -p word ]; do sleep 1; done; echo >word; rm word"); });
        measure("All commands printing",
                [] { runUntil([end = QDeadlineTimer(TimeAtWork)] { return end.hasExpired(); }, "time to pass"); });
        m_threads = m_app.find<QListView>("threadList")->model();
        require(m_finished == 0 && workingThreads() == CrowdSize, "Not all of the threads were at work at once.");
        measure("All turns ending", [this] { finish(); });
        measure("Save patches and delete", [this] { remove(); });

        m_app.quit();
        require(valueOf(listSandboxes()).isEmpty(), "A record was left.");
        require(valueOf(m_rig.provider()->list({})).isEmpty(), "A sandbox was left.");
        require(!hasChildren(), "A process was left.");
        const qint64 peak = ownProcessFile("status").section("VmHWM:", 1).simplified().section(' ', 0, 0).toLongLong();
        QTextStream(stdout) << "\nNothing was left behind. Peak memory: " << peak / 1024 << " MiB.\n";
    }

private:
    static QString titleOf(int index) { return QString("Task %1").arg(index); }

    ScriptedReply replyTo(const ScriptedRequest &request)
    {
        if (request.lastToolResults().isEmpty()) {
            const QString command = "mkfifo word; read -r line <word; "
                                    "until [ -e go ]; do echo working; sleep 1; done; cat go";
            return {.calls = {{"execute", {{"command", command}, {"timeout", 900}}}}};
        }
        // Each thread must have been given the word that was put into its own sandbox.
        const QString title = QRegularExpression("Task \\d+").match(request.userTexts().join(' ')).captured();
        if (request.lastToolResults().first().contains(title + " is done"))
            ++m_finished;
        return {.text = "Finished."};
    }

    void shell(int index, const QString &script) const
    {
        const SandboxCommand command{.script = script, .deadline = QDeadlineTimer(std::chrono::minutes(4))};
        require(valueOf(m_rig.provider()->run(m_records.at(index).id, command, {})) == 0, script + " failed.");
    }

    void create()
    {
        SandboxRecord *records = m_records.data();
        forEachAtOnce([this, records](int index) {
            const SandboxRequest request{.provider = m_kind, .project = m_app.scratch.project(), .upload = true};
            records[index] = valueOf(provideSandbox(request, {}, {}));
        });
    }

    void startThread(int index)
    {
        const SandboxRecord &record = m_records.at(index);
        m_app.window().startThreadIn(record);
        runUntil([&] { return m_app.textOf("place").contains(record.id); }, "a thread in " + record.id);
        m_app.window().send({.text = titleOf(index)});
        require(m_app.click("approve"), "No command came up for review: " + m_app.transcript());
        runUntil([this] { return !m_app.sees("approve"); }, "the review to close");
    }

    /// It searches no widgets, which would make the window late itself.
    int workingThreads() const
    {
        int working = 0;
        for (int row = 0; row < m_threads->rowCount(); ++row) {
            const QString status = m_threads->index(row, 0).data(Qt::AccessibleDescriptionRole).toString();
            working += status.contains("working", Qt::CaseInsensitive) ? 1 : 0;
        }
        return working;
    }

    void finish()
    {
        forEachAtOnce([this](int index) { shell(index, "echo " + titleOf(index) + " is done >next; mv next go"); });
        runUntil([this] { return m_finished == CrowdSize && workingThreads() == 0; }, "every turn to end");
    }

    void remove()
    {
        forEachAtOnce([this](int index) {
            const SandboxRemoval removal = valueOf(removeSandbox(m_records.at(index).id, UnreviewedWork::Save, {}));
            require(m_app.scratch.read(removal.patch).contains(titleOf(index).toUtf8() + " is done"), "Work was lost.");
        });
    }

    QString m_kind;
    std::atomic<int> m_finished = 0;
    WindowDriver m_app;
    SandboxRig m_rig;
    QList<SandboxRecord> m_records;
    const QAbstractItemModel *m_threads = nullptr;
};

} // namespace
} // namespace gatehouse::test

int main(int argc, char **argv)
{
    return gatehouse::test::runOffscreen(
        argc, argv, [] { gatehouse::test::Crowd(gatehouse::test::SandboxRig::kinds().first()).run(); });
}
