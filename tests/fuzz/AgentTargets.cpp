// What the gate decides by, and what the store keeps.

#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/gate/ShellParser.h"
#include "services/hooks/HookReply.h"
#include "services/net/HostList.h"
#include "services/store/EventJson.h"
#include "services/text/ShellQuoting.h"
#include "services/tools/Glob.h"
#include "tests/fuzz/FuzzTarget.h"

namespace gatehouse::test {
namespace {

QString quotedLineOf(const QList<SimpleCommand> &commands)
{
    QStringList lines;
    for (const SimpleCommand &command : commands) {
        QStringList words;
        for (const ShellWord &word : command)
            words.append(shellQuoted(word.text));
        lines.append(words.join(' '));
    }
    return lines.join(" && ");
}

bool fuzzShell(const QByteArray &bytes)
{
    const QString line = QString::fromUtf8(bytes);
    const std::optional<QList<SimpleCommand>> commands = parseSimpleCommands(line);
    if (!commands)
        return false;
    const QString quoted = quotedLineOf(*commands);
    require(quotedLineOf(parseSimpleCommands(quoted).value_or(QList<SimpleCommand>())) == quoted,
            "the words, quoted, read back as themselves");
    for (const char *more : {" $(x)", " `x`", " >x", " & x", "\nx"})
        require(!parseSimpleCommands(line + more), "nothing that is accepted hides what follows it");
    return true;
}

bool fuzzHookReply(const QByteArray &bytes)
{
    const Json answer = parseJson(bytes);
    const Json &specific = memberOf(answer, "hookSpecificOutput");
    const bool saysAllow = textOf(specific, "permissionDecision") == "allow" ||
                           textOf(memberOf(specific, "decision"), "behavior") == "allow";
    bool isRead = false;
    for (const HookEvent event : {HookEvent::PreToolUse, HookEvent::PermissionRequest, HookEvent::SessionStart}) {
        for (const int exitCode : {0, 1, 2}) {
            const Result<HookReply> reply =
                readHookReply({.event = event}, {.result = {.exitCode = exitCode}, .out = bytes, .err = bytes});
            const HookSay say = reply ? reply->say : HookSay();
            require(say.kind != HookSay::Kind::Allow ||
                        (exitCode == 0 && saysAllow && textOf(answer, "decision") != "block"),
                    "only a hook that ends well and says so allows");
            require(exitCode != 2 || !guardsTools(event) || say.kind == HookSay::Kind::Deny, "exit code 2 denies");
            require(!say.reason.contains('\x1b'), "a reason has no terminal escape");
            isRead = isRead || (exitCode == 0 && reply.has_value());
        }
    }
    return isRead;
}

/// An entry, a space and a host.
bool fuzzHostList(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const QString written = text.section(' ', 0, 0);
    const QString host = text.section(' ', 1);
    const bool covers = !entryCoveringHost({written}, host).isEmpty();
    const Result<QString> entry = parseHostEntry(written);
    require(!textNamesHost({}, host), "an empty text names no host");
    require(entry.has_value() || !covers, "a faulty entry covers nothing");
    if (!entry)
        return false;
    require(covers == !entryCoveringHost({*entry}, host).isEmpty(), "an entry means what its normal form does");
    const bool isUnder = entry->startsWith("*.") && normalHost(host).endsWith(entry->sliced(1));
    require(!covers || isUnder || *entry == "all" || *entry == normalHost(host), "an entry covers no other host");
    return true;
}

bool fuzzGlob(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes).remove(QChar::Null); // no path has one
    QString escaped = "top/";
    for (const char32_t character : text.toUcs4())
        escaped.append('\\').append(QStringView(QChar::fromUcs4(character)));
    const Result<Glob> literal = Glob::parse(escaped);
    require(literal.has_value() && literal->matches("top/" + text), "an escaped path matches itself");
    require(!literal->matches("top/" + text + '\n'), "an escaped path matches nothing longer");

    const Result<Glob> glob = Glob::parse(text);
    return glob.has_value() && glob->matches("src/deep/main.c");
}

bool fuzzEventJson(const QByteArray &bytes)
{
    const Result<Event> event = eventFromJson(parseJson(bytes));
    if (!event)
        return false;
    const QByteArray stored = dumpJson(eventToJson(*event));
    const Result<Event> reopened = eventFromJson(parseJson(stored));
    require(reopened.has_value(), "a stored event can be read");
    require(dumpJson(eventToJson(*reopened)) == stored, "it reads back the same");
    return true;
}

bool fuzzRedaction(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const QString token = "ghp_" + QString("aB3").repeated(12);
    require(!redactSecrets(text + "\n'" + token).endsWith(token), "no text shields a token after it");
    const QString json = QString::fromUtf8(dumpJson({{"text", text}, {"next", 1}}));
    require(!parseJson(redactSecrets(json).toUtf8()).is_discarded(), "JSON stays JSON");
    return redactSecrets(text) != text;
}

} // namespace

FuzzTargets agentTargets()
{
    return {
        {"shell", {fuzzShell, {R"(git log -3 'a b' "c\"d" e\ f 2>&1 | grep *.c && ls >/dev/null; echo HEAD@{1})"}}},
        {"hook-reply",
         {fuzzHookReply,
          {R"({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow",)"
           R"("permissionDecisionReason":"a\u001b[1m","updatedInput":null},"systemMessage":"b"})",
           R"({"decision":"block","continue":false,"hookSpecificOutput":{"decision":{"behavior":"allow"}}})",
           "plain words"}}},
        {"host-list", {fuzzHostList, {"*.Example.com. a.example.com", "[::1] ::1", "bücher.example all"}}},
        {"glob", {fuzzGlob, {"src/**/*.{c,h}", "[!x-z]a?n\\.[a-c]"}}},
        {"redaction",
         {fuzzRedaction,
          {"https://a:password@example.com token=\"a1b2c3d4e5f6g7h8i9j0k1l2\" Bearer a1b2c3d4e5f6g7h8i9j0k1l2"}}},
        {"event-json",
         {fuzzEventJson,
          {R"({"type":"assistant_message","sequence":3,"turn":1,"origin":"agent","time":"2025-01-02T03:04:05.678Z",)"
           R"("text":"文\u00e9","calls":[{"id":"1","name":"a","arguments":"{}"}],"usage":{"input_tokens":1500}})",
           R"({"type":"goal","change":"graded","verdict":"stalled","criteria":[{"text":"a","protect":["b"],)"
           R"("status":"met","run":{"exit_code":1}}]})"}}},
    };
}

} // namespace gatehouse::test
