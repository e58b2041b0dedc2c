#include "models/sandbox/NetworkPolicy.h"

#include "models/Tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace gatehouse {
namespace {

constexpr QLatin1String AnySubdomain("*.");

bool isWebPort(int port)
{
    return port == 80 || port == 443;
}

/// One spelling for each host, with an IPv6 address in brackets. Empty for what is no host.
QString canonicalHost(QString host)
{
    static const QRegularExpression name(R"(\A[a-z0-9_][a-z0-9_-]*(\.[a-z0-9_-]+)*\z)");
    static const QRegularExpression address(R"(\A[0-9a-f.]*:[0-9a-f:.]+\z)");
    if (host.endsWith('.'))
        host.chop(1);
    QUrl url;
    url.setHost(host);
    host = url.host(QUrl::FullyEncoded);
    if (address.match(host).hasMatch())
        return '[' + host + ']';
    return host.size() <= 253 && name.match(host).hasMatch() ? host : QString();
}

/// The port is 0 if the rule names none, and -1 if it is out of range.
std::pair<QString, int> splitPort(const QString &rule)
{
    static const QRegularExpression withPort(R"(\A(\[.*\]|[^:]*):([0-9]+)\z)");
    const QRegularExpressionMatch match = withPort.match(rule);
    if (!match.hasMatch())
        return {rule, 0};
    const int port = match.captured(2).toUShort();
    return {match.captured(1), port == 0 ? -1 : port};
}

bool ruleCovers(const QString &rule, const QString &host, int port)
{
    const auto [pattern, rulePort] = splitPort(rule);
    if (rulePort == 0 ? !isWebPort(port) : rulePort != port)
        return false;
    return pattern.startsWith(AnySubdomain) ? host.endsWith(pattern.sliced(1)) : host == pattern;
}

Result<QStringList> rulesOfWord(const QString &word, const QList<HostPreset> &presets)
{
    if (const auto preset = std::ranges::find(presets, word, &HostPreset::name); preset != presets.end())
        return preset->hosts;
    if (word == "off" || word == "open")
        return failure(Error::Invalid, Tr::tr("\"%1\" cannot be part of a list of hosts. Give it alone.").arg(word));
    if (word.contains('.') || word.contains(':'))
        return parseHostRule(word).map([](const QString &rule) { return QStringList{rule}; });

    QStringList words{"off", "open"};
    for (const HostPreset &preset : presets)
        words.append(preset.name);
    return failure(Error::Invalid,
                   Tr::tr("\"%1\" is neither a full host name nor one of: %2.").arg(word, words.join(", ")));
}

} // namespace

bool NetworkPolicy::allows(const QString &host, int port) const
{
    const QString name = canonicalHost(host);
    if (name.isEmpty() || mode == Mode::Off)
        return false;
    return mode == Mode::Open ||
           std::ranges::any_of(hosts, [&](const QString &rule) { return ruleCovers(rule, name, port); });
}

NetworkPolicy NetworkPolicy::with(const QString &rule) const
{
    if (mode == Mode::Off)
        return {Mode::Allowlist, {rule}};
    return mode == Mode::Open || hosts.contains(rule) ? *this : NetworkPolicy{mode, hosts + QStringList{rule}};
}

QString NetworkPolicy::toText() const
{
    if (mode == Mode::Open)
        return "open";
    if (mode == Mode::Off || hosts.isEmpty())
        return "off";
    // Without a final dot, a name of one word would be read as a preset, as `open`, or not at all.
    QStringList words;
    for (const QString &rule : hosts)
        words.append(rule.contains('.') || rule.contains(':') ? rule : QString(rule + '.'));
    return words.join(',');
}

Result<QString> parseHostRule(const QString &text)
{
    static const QRegularExpression webAddress(R"(\Ahttps?://([^/?#@]+)([/?#].*)?\z)");
    const QString typed = text.trimmed().toLower();
    const QRegularExpressionMatch url = webAddress.match(typed);
    const auto [pattern, port] = splitPort(url.hasMatch() ? url.captured(1) : typed);
    const bool isWildcard = pattern.startsWith(AnySubdomain);
    const QString host = canonicalHost(isWildcard ? pattern.sliced(AnySubdomain.size()) : pattern);
    if (host.isEmpty() || port < 0 || (isWildcard && !host.contains('.'))) {
        return failure(Error::Invalid,
                       Tr::tr("\"%1\" is not a host. Write it as example.com, *.example.com or example.com:8443.")
                           .arg(text.simplified()));
    }
    return (isWildcard ? AnySubdomain + host : host) + (port > 0 ? ':' + QString::number(port) : QString());
}

QString hostRuleFor(const QString &host, int port)
{
    const QString name = canonicalHost(host);
    return name.isEmpty() || isWebPort(port) ? name : name + ':' + QString::number(port);
}

Result<NetworkPolicy> parseNetworkPolicy(const QString &text, const QList<HostPreset> &presets)
{
    static const QRegularExpression separators(R"([\s,\x{FF0C}]+)");
    const QStringList words = text.toLower().split(separators, Qt::SkipEmptyParts);
    if (words.isEmpty())
        return failure(Error::Invalid, Tr::tr("The network must be off, open, or a list of hosts."));
    if (words == QStringList{"off"})
        return NetworkPolicy();
    if (words == QStringList{"open"})
        return NetworkPolicy{.mode = NetworkPolicy::Mode::Open};

    NetworkPolicy policy{.mode = NetworkPolicy::Mode::Allowlist};
    for (const QString &word : words) {
        const Result<QStringList> rules = rulesOfWord(word, presets);
        if (!rules)
            return failure(rules.error());
        policy.hosts += *rules;
    }
    policy.hosts.removeDuplicates();
    return policy;
}

} // namespace gatehouse
