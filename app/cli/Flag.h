#pragma once

#include <QStringList>

namespace gatehouse {

/// How a flag is written, and what `--help` says of it.
struct Flag {
    QString names; ///< Such as "-n,--non-interactive". The last is the one by which code knows it.
    QString value; ///< Its name in the help: "TEXT", "[ID]" if it may be left out, or empty for a switch.
    QString help;  ///< Empty for a flag that is recognised, but neither listed nor suggested.

    QStringList spellings() const { return names.split(','); }
    QString name() const { return names.section(',', -1); }
    bool valueIsOptional() const { return value.startsWith('['); }
};

/// The lines of a help text for these flags.
QString describeFlags(const QList<Flag> &flags, const QString &indent = {});
/// One such line.
QString helpLine(const QString &syntax, const QString &meaning);

/// `sentence`, followed by the candidate that `typed` is probably a slip for, if there is one.
QString withSuggestion(const QString &sentence, const QString &typed, const QStringList &candidates);

/// The entries of a value such as `a, b`, without the empty ones.
QStringList commaList(const QString &value);

} // namespace gatehouse
