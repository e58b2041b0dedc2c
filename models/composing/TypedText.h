#pragma once

#include <QString>
#include <QStringList>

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

/// A message as it has to be typed: with a space before it, if it would otherwise be run by the shell.
QString typedAsMessage(const QString &message);

/// The texts as paragraphs of one draft. Several make a message, or a command would take the others for its own.
QString joinDrafts(QStringList texts);

} // namespace gatehouse
