#pragma once

#include <QStringList>

#include <optional>

namespace gatehouse {

struct ShellWord {
    QString text;         ///< With quotes and escapes removed.
    bool pattern = false; ///< It has an unquoted `*`, `?` or `[`, so the shell replaces it with file names.

    bool operator==(const ShellWord &) const = default;
};

using SimpleCommand = QList<ShellWord>;

/// Parses the small part of bash whose meaning is plain from its text: simple commands joined by `&&`, `||`, `;` or
/// `|`, redirected only by `2>&1` or to /dev/null. Anything else, valid or not, gives nothing.
std::optional<QList<SimpleCommand>> parseSimpleCommands(const QString &line);

} // namespace gatehouse
