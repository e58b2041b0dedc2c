// What people type, on a command line or in the message box.

#include "app/cli/Arguments.h"
#include "models/composing/TypedText.h"
#include "models/goal/GoalRequest.h"
#include "models/sandbox/NetworkPolicy.h"
#include "services/agent/Mentions.h"
#include "services/sandbox/SandboxRequest.h"
#include "tests/fuzz/FuzzTarget.h"

#include <algorithm>

namespace gatehouse::test {
namespace {

/// One word a line.
bool fuzzCommandLine(const QByteArray &bytes)
{
    static const QList<Flag> Flags{{"-n,--task", "TEXT", "a"}, {"-r,--resume", "[ID]", "b"}, {"-q,--quiet", "", "c"}};
    const QString text = QString::fromUtf8(bytes).remove(QChar::Null).remove(QChar::ByteOrderMark);
    const Result<Arguments> valued = splitArguments(Flags, {"--task=a" + text});
    require(valued.has_value() && valued->flags.value("--task") == 'a' + text, "a value is taken as it is");
    const Result<Arguments> arguments = splitArguments(Flags, text.split('\n'));
    require(arguments.has_value() || !arguments.error().message.isEmpty(), "a refusal says why");
    return arguments.has_value();
}

bool fuzzMessage(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    require(!parseShellLine(typedAsMessage(text)), "a message that is put back is not run");
    const QString joined = joinDrafts({text, "more"});
    require(!parseShellLine(joined) && !parseTypedCommand(joined), "drafts that are joined make a message");

    const QString path = QString(text).remove('\n').remove('\r') + 'x';
    require(findMentions("See " + mentionOf(path) + " too") == QStringList{path}, "a mention reads back as its path");

    const std::optional<TypedCommand> command = parseTypedCommand(text);
    for (const auto parse : {parseGoalRequest, parseRubricRequest}) {
        const Result<GoalRequest> request = parse(command.value_or(TypedCommand()).argument);
        require(request.has_value() || !request.error().message.isEmpty(), "a refusal says why");
    }
    return command.has_value() || !findMentions(text).isEmpty();
}

bool fuzzNetworkPolicy(const QByteArray &bytes)
{
    const Result<NetworkPolicy> policy = parseNetworkPolicy(QString::fromUtf8(bytes));
    if (!policy)
        return false;
    for (const QString &rule : policy->hosts)
        require(parseHostRule(rule) == rule, "a rule is in its normal form");
    require(parseNetworkPolicy(policy->toText()) == *policy, "it is read back as it was written");
    const auto namesIt = [](const QString &rule) { return rule.contains(".invalid"); };
    require(policy->mode == NetworkPolicy::Mode::Open || std::ranges::any_of(policy->hosts, namesIt) ||
                !policy->allows("a.b.invalid", 443),
            "no other host is allowed");
    return true;
}

bool fuzzDuration(const QByteArray &bytes)
{
    const Result<qint64> seconds = parseDuration(QString::fromUtf8(bytes));
    require(!seconds || (*seconds > 0 && *seconds <= INT_MAX), "it is positive, and fits an int");
    return seconds.has_value();
}

} // namespace

FuzzTargets typedTargets()
{
    return {
        {"command-line", {fuzzCommandLine, {"dir\n-qn\n[a,b]\n--resume\n--task=文\n--\n-x"}}},
        {"message", {fuzzMessage, {"/goal amend the \"rest\"", "!! cat @a.txt, @\"b \\\"c\" me@example.com"}}},
        {"network-policy", {fuzzNetworkPolicy, {"*.Example.com:8443, https://bücher.example/a [::1]:22", "open"}}},
        {"duration", {fuzzDuration, {" 90 S", "7d"}}},
    };
}

} // namespace gatehouse::test
