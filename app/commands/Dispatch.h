#pragma once

#include <QStringList>

#include <optional>

namespace gatehouse {

/// If the words begin with a subcommand's name, runs it and returns the exit code.
std::optional<int> runSubcommand(QStringList words);

QStringList subcommandNames();
/// Their part of `--help`.
QString describeSubcommands();

} // namespace gatehouse
