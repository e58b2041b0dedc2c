#include "tests/e2e/ProgramFixture.h"

namespace gatehouse::test {

ProgramFixture::ProgramFixture()
{
    model.useInThisProcess();
    scratch.configure(Settings);
}

Ended ProgramFixture::run(const QStringList &arguments, const QByteArray &input) const
{
    Program program(arguments, setup);
    program.write(input);
    program.closeInput();
    return program.finish();
}

std::unique_ptr<Program> ProgramFixture::start(const QStringList &arguments) const
{
    auto program = std::make_unique<Program>(arguments, setup);
    program->closeInput();
    return program;
}

QString ProgramFixture::converse(const QString &question, const QString &answer, const QStringList &arguments)
{
    model.say(answer);
    return textOf(run(arguments + QStringList{"--json", "-n", question}).result(), "thread_id");
}

QString ProgramFixture::lastPrompt() const
{
    const QStringList texts = model.lastRequest().userTexts();
    return texts.value(texts.size() - 1);
}

QStringList ProgramFixture::storedCallStatuses(const QString &thread) const
{
    const Json exported = run({"threads", "export", thread, "--json"}).result();
    QStringList statuses;
    for (const Json &event : memberOf(memberOf(exported, "data"), "events")) {
        if (textOf(event, "type") == "tool_finished")
            statuses.append(textOf(event, "status"));
    }
    return statuses;
}

QString ProgramFixture::newestThread() const
{
    const Json threads = memberOf(run({"threads", "list", "--json"}).result(), "data");
    return threads.empty() ? QString() : textOf(threads.front(), "thread_id");
}

ScriptedCall commandCall(const QString &command)
{
    return {"execute", {{"command", command}}};
}

ScriptedCall writeCall(const QString &path, const QString &content)
{
    return {"write_file", {{"file_path", path}, {"content", content}}};
}

ScriptedCall verdictCall(const QList<bool> &passed)
{
    Json criteria = Json::array();
    for (int id = 1; const bool each : passed)
        criteria.push_back({{"id", id++}, {"passed", each}, {"evidence", each ? "I saw it." : "It is missing."}});
    return {"submit_verdict", {{"explanation", "I have looked."}, {"criteria", criteria}}};
}

} // namespace gatehouse::test
