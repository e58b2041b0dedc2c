#pragma once

#include <QString>

#include <optional>

// What `@`, `/` and `!` mean in text that is being typed.

namespace gatehouse {

struct PartialMention {
    qsizetype start = 0; ///< Of the `@`.
    QString query;
};

/// The `@path` or unclosed `@"a path` with which `text` ends.
std::optional<PartialMention> trailingMention(const QString &text);

/// `@path`, quoted and escaped where it would otherwise not be read back whole.
QString mentionOf(const QString &path);

struct TypedCommand {
    QString name; ///< In lower case, without the slash.
    QString argument;
};

/// Nothing for a message, which may well begin with a path such as /usr/bin.
std::optional<TypedCommand> parseTypedCommand(const QString &text);

struct ShellLine {
    QString command;
    bool isPrivate = false; ///< It began with `!!`.
};

/// Nothing for a message, which may well begin with a Markdown picture.
std::optional<ShellLine> parseShellLine(const QString &text);

} // namespace gatehouse
