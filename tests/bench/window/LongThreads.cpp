// The window with long threads, fast streams and much output. Prints rows of name, unit, target and value, between
// tabs. With the argument "growth" it runs 1,000 turns instead. docs/performance.md has the method.

#include "services/store/ThreadStore.h"
#include "tests/bench/window/Harness.h"
#include "tests/bench/window/Lateness.h"
#include "tests/gui/window/WindowDriver.h"
#include "ui/transcript/TranscriptView.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace gatehouse::test {
namespace {

constexpr const char *Paragraph =
    "The **parser** reads `one token` at a time, and stops at the first it does not know. "
    "It then says where that was, and what it had hoped for.\n\n";

void printRow(const QString &name, const QString &unit, const QString &target, double value)
{
    QTextStream(stdout) << name << '\t' << unit << '\t' << target << '\t' << value << '\n';
}

double millisecondsSince(const QElapsedTimer &clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double residentMebibytes()
{
    QFile status("/proc/self/status");
    require(status.open(QIODevice::ReadOnly), "The resident size cannot be read.");
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(QString(status.readAll())).captured(1).toDouble() / 1024;
}

/// Turns of five events: a prompt, a call, its result, an answer and the end. The last answer ends with the title.
void storeThread(const QString &project, const QString &title, int eventCount, const QString &lastAnswer = {})
{
    ThreadInfo thread = ThreadInfo::create(project);
    thread.title = title;
    QList<Event> events;
    for (int turn = 1; events.size() < eventCount; ++turn) {
        const QString id = "call_" + QString::number(turn);
        const bool isLast = events.size() + 5 >= eventCount;
        const QList<Payload> payloads{
            UserMessage{"Look at the parser again."},
            AssistantMessage{.reply = {.calls = {{id, "read_file", R"({"file_path":"parser.py"})"}}}},
            ToolFinished{.callId = id, .outcome = {.content = QString("a line of the file\n").repeated(40)}},
            AssistantMessage{.reply = {.text = isLast ? lastAnswer + title : QString(Paragraph).repeated(3)}},
            TurnEnded{}};
        for (const Payload &payload : payloads)
            events.append({.sequence = events.size() + 1, .turn = turn, .time = thread.created, .payload = payload});
    }
    const Result<> stored = withStore([&](ThreadStore &store) { return store.append(thread, events); });
    require(stored.has_value(), "The thread was not stored.");
}

class LongThreads {
public:
    LongThreads()
    {
        m_app.scratch.configure("[models]\ndefault = 'openai:scripted'\n[shell]\nallow_list = ['cat', 'yes']\n");
        m_app.model.skipChecks();
    }

    void measureResponse()
    {
        const QString project = m_app.scratch.project();
        storeThread(project, "Short", 5);
        storeThread(project, "Long", 10'000);
        storeThread(project, "Longer", 100'000);
        storeThread(project, "Heavy", 5000, QString(Paragraph).repeated(14'000));
        require(m_app.start(), "The window did not open.");
        open("Short"); // loads the fonts
        printRow("Open a thread of 10,000 events", "ms", "150 ms", open("Long"));
        printRow("Open a thread of 100,000 events", "ms", "150 ms", open("Longer"));
        printRow("Open 5,000 events, one of them 2 MB", "ms", "1 s", open("Heavy"));
        printRow("Longest stall, streaming after that one", "ms", "50 ms", stallWhileStreaming());
        open("Long");
        printRow("Longest stall, streaming 2,000 tokens a second", "ms", "32 ms", stallWhileStreaming());
        m_app.model.call({{"execute", {{"command", "yes"}, {"timeout", 2}}}});
        m_app.model.say("It never ends.");
        printRow("Longest stall, running `yes`", "ms", "32 ms", stallOfTurn("It never ends."));
    }

    void measureGrowth()
    {
        constexpr int Stretch = 250;
        m_app.scratch.write("output", QByteArray("a line of about the usual length for a log, fifty\n").repeated(2000));
        m_app.model.replyWith([](const ScriptedRequest &request) {
            ScriptedReply reply{.text = "Done.", .usage = {.input = request.body.size() / 4, .output = 10}};
            if (request.body.contains(R"("tools":[)") &&
                request.body.lastIndexOf("Print it") > request.body.lastIndexOf("[Exit code 0]"))
                reply.calls = {{"execute", {{"command", "cat output"}}}};
            return reply;
        });
        const QStringList others{"A", "B", "C", "D", "E", "F", "G", "H"};
        for (const QString &title : others)
            storeThread(m_app.scratch.project(), title, 1000);
        require(m_app.start(), "The window did not open.");

        for (int turns = Stretch; turns <= 4 * Stretch; turns += Stretch) {
            const int requests = m_app.model.requestCount();
            QElapsedTimer clock;
            clock.start();
            for (int turn = 0; turn < Stretch; ++turn)
                runTurn("Print it", "Done.");
            require(m_app.model.requestCount() >= requests + (2 * Stretch), "The command was not run in each turn.");
            printRow(QString("A turn, up to turn %L1").arg(turns), "ms", {}, millisecondsSince(clock) / Stretch);
            printRow(QString("Memory after turn %L1").arg(turns), "MiB", {}, residentMebibytes());
        }
        for (int switches = 1; switches <= 100; ++switches) {
            open(others.at(switches % others.size()));
            if (switches % 50 == 0)
                printRow(QString("Memory after %1 switches of thread").arg(switches), "MiB", {}, residentMebibytes());
        }
    }

private:
    bool endsWith(const QString &text) const
    {
        const QWidget *pane = m_app.find("transcriptPane");
        auto *view = pane != nullptr ? pane->findChild<transcript::TranscriptView *>() : nullptr;
        const int last = view != nullptr ? view->blocks().count() - 1 : -1;
        return last >= 0 && view->isInView(last) &&
               view->blocks().text({last, 0}, view->blocks().endOf(last)).endsWith(text);
    }

    /// Milliseconds from the click until its end has been painted.
    double open(const QString &title)
    {
        QElapsedTimer clock;
        clock.start();
        require(m_app.clickRow("threadList", title), title + " is not listed.");
        runUntil([&] { return endsWith(title); }, title, 1);
        m_app.window().repaint();
        return millisecondsSince(clock);
    }

    void runTurn(const QString &prompt, const QString &lastWords)
    {
        const int requests = m_app.model.requestCount();
        m_app.find("composerText")->setFocus();
        m_app.send(prompt);
        runUntil([&] { return m_app.model.requestCount() > requests && !m_app.sees("stop") && endsWith(lastWords); },
                 lastWords, 5);
    }

    double stallOfTurn(const QString &lastWords)
    {
        const Lateness lateness;
        runTurn("Go", lastWords);
        return lateness.worst();
    }

    /// For three seconds: two tokens of four characters every millisecond.
    double stallWhileStreaming()
    {
        m_app.model.replyWith([](const ScriptedRequest &request) {
            if (!request.body.contains(R"("tools":[)"))
                return ScriptedReply{.text = "Notes."};
            return ScriptedReply{.text = QString(Paragraph).repeated(170) + "The end.", .pieceSize = 8, .pauseMs = 1};
        });
        return stallOfTurn("The end.");
    }

    WindowDriver m_app;
};

} // namespace
} // namespace gatehouse::test

int main(int argc, char **argv)
{
    return gatehouse::test::runOffscreen(argc, argv, [] {
        gatehouse::test::LongThreads threads;
        if (QCoreApplication::arguments().contains("growth"))
            threads.measureGrowth();
        else
            threads.measureResponse();
    });
}
