#include "services/base/Masking.h"

#include <QRegularExpression>
#include <QStringList>

#include <mutex>

namespace gatehouse {
namespace {

struct KnownSecrets {
    std::mutex mutex;
    QStringList longestFirst; // so that a key which contains another is hidden whole
};

KnownSecrets &knownSecrets()
{
    static KnownSecrets secrets;
    return secrets;
}

// No shape takes in a quote, an operator or two words of a line, so that a mask cannot hide a command from a reviewer.
// None takes half of an escape, so that JSON stays JSON.
const QRegularExpression &tokenShapes()
{
    static const QRegularExpression shapes(QStringList{
        R"((?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<!\\)\\(?=[nrt]))(?:)"
        R"((?:sk|tvly|glpat|xai|xox[abeprs]|pypi)-(?=[\w-]{0,200}[0-9A-Z])[\w-]{20,})"
        R"(|(?:gh[opsur]|github_pat|hf|npm|gsk|lsv2|dtn|e2b|[rs]k_live|[rs]k_test)_(?=\w{0,200}[0-9A-Z])\w{24,})"
        R"(|(?:AKIA|ASIA)[0-9A-Z]{16}\b|AIza[\w-]{35}|eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]{8,}))",
        R"(\b(?i:bearer|authorization: (?:basic|token)) \K(?=[\w.~+/-]{0,200}[0-9])[\w~+-][\w.~+/-]{15,}=*)",
        R"(://[\w.%+-]*+:\K[\w.%+~!*=,-]++(?=@))",
        R"((?i:api_?key|secret|token|password|secret_access_key)\\?["']? ?[=:] ?)"
        R"((?:\\?["']|\\(?:u[0-9a-f]{4}|[bfnrt])?+)?)"
        R"(\K(?=[\w+/-]{0,200}[0-9])[A-Za-z0-9][\w+/-]{19,}+=*(?![.(]))",
    }
                                               .join('|'));
    return shapes;
}

/// The lines of base64 after a key's first line, whether they are plain, escaped or part of a diff.
QString withoutPrivateKeys(const QString &text)
{
    static const QRegularExpression block(
        R"(PRIVATE KEY(?: BLOCK)?-----(?:[\s+-]|\\[nr]|(?:Proc-Type|DEK-Info|Version|Comment): [\w ,.-]*+)*+)"
        R"(\K[A-Za-z0-9+/=]{40,}+(?:(?:\s|\\[nr])++-?[A-Za-z0-9+/=]{40,}+)*+)"
        R"((?:(?:(?:\r|\n|\\[nr])++[ \t-]*+[A-Za-z0-9+/=]++){1,2}(?=(?:[\s+]|\\[nr])*+-{5,6}END))?)");
    return text.contains("PRIVATE KEY") ? QString(text).replace(block, SecretMask) : text;
}

} // namespace

void registerSecret(const QString &value)
{
    // Local servers take placeholders such as "ollama" or "lm-studio", and hiding those would garble ordinary text.
    static constexpr qsizetype ShortestKey = 12;
    registerSecret(value, ShortestKey);
}

void registerSecret(const QString &value, qsizetype shortest)
{
    KnownSecrets &secrets = knownSecrets();
    const std::scoped_lock lock(secrets.mutex);
    if (value.size() < shortest || secrets.longestFirst.contains(value))
        return;
    secrets.longestFirst.append(value);
    std::ranges::sort(secrets.longestFirst, [](const QString &a, const QString &b) { return a.size() > b.size(); });
}

QString maskSecrets(QString text)
{
    KnownSecrets &secrets = knownSecrets();
    const std::scoped_lock lock(secrets.mutex);
    for (const QString &secret : std::as_const(secrets.longestFirst))
        text.replace(secret, SecretMask);
    return text;
}

QString maskCutSecrets(QString text)
{
    // Fewer characters than this say nothing but the kind of key, and could be ordinary text.
    static constexpr qsizetype ShortestPiece = 8;
    text = maskSecrets(std::move(text));
    KnownSecrets &secrets = knownSecrets();
    const std::scoped_lock lock(secrets.mutex);
    for (const QString &secret : std::as_const(secrets.longestFirst)) {
        for (qsizetype size = std::min(secret.size() - 1, text.size()); size >= ShortestPiece; --size) {
            if (text.endsWith(QStringView(secret).first(size)))
                text.replace(text.size() - size, size, SecretMask);
            if (text.startsWith(QStringView(secret).last(size)))
                text.replace(0, size, SecretMask);
        }
    }
    return text;
}

QString redactSecrets(QString text)
{
    // A regular expression matches nothing at all in text that holds half of a surrogate pair.
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    return withoutPrivateKeys(maskSecrets(std::move(text))).replace(tokenShapes(), SecretMask);
}

} // namespace gatehouse
