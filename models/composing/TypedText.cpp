#include "models/composing/TypedText.h"

#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {

std::optional<PartialMention> trailingMention(const QString &text)
{
    if (!text.contains(u'@'))
        return std::nullopt;
    // After a Latin letter or a digit, an @ belongs to an address.
    static const QRegularExpression pattern(
        QStringLiteral(R"re((?<![A-Za-z0-9_@])@(?:"((?:[^"\\]|\\.)*+)|([^\s"]*+))\z)re"));
    static const QRegularExpression escape(QStringLiteral(R"(\\(.))"));
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return PartialMention{match.capturedStart(),
                          match.captured(1).replace(escape, QStringLiteral("\\1")) + match.captured(2)};
}

QString mentionOf(const QString &path)
{
    const auto isAwkward = [](QChar c) { return c.isSpace() || (c.isPunct() && !QStringView(u"/._-").contains(c)); };
    // Punctuation at the end would be taken for the sentence's.
    if (std::ranges::none_of(path, isAwkward) && (path.isEmpty() || !path.back().isPunct()))
        return u'@' + path;
    QString escaped = path;
    escaped.replace(u'\\', QLatin1String("\\\\")).replace(u'"', QLatin1String("\\\""));
    return QStringLiteral("@\"%1\"").arg(escaped);
}

std::optional<TypedCommand> parseTypedCommand(const QString &text)
{
    static const QRegularExpression pattern(QStringLiteral(R"(\A/([A-Za-z][A-Za-z-]*)(?=\s|\z))"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return TypedCommand{match.captured(1).toLower(), text.sliced(match.capturedEnd()).trimmed()};
}

std::optional<ShellLine> parseShellLine(const QString &text)
{
    if (!text.startsWith(u'!') || text.startsWith(QLatin1String("![")))
        return std::nullopt;
    const bool isPrivate = text.startsWith(QLatin1String("!!"));
    return ShellLine{text.sliced(isPrivate ? 2 : 1).trimmed(), isPrivate};
}

QString typedAsMessage(const QString &message)
{
    return parseShellLine(message) ? QString(u' ' + message) : message;
}

QString joinDrafts(QStringList texts)
{
    texts.removeAll(QString());
    const QString draft = texts.join(QLatin1String("\n\n"));
    const bool startsWithCommand = parseShellLine(draft) || parseTypedCommand(draft);
    return texts.size() > 1 && startsWithCommand ? QString(u' ' + draft) : draft;
}

} // namespace gatehouse
