#pragma once

#include "services/gate/ShellParser.h"

// What is known of programs by name, from resources/policy/commands.toml.

namespace gatehouse {

/// Whether it runs a command that its arguments give, as `env` and `bash` do.
bool isWrapper(const SimpleCommand &command);

/// The first words, as many as make it plain what runs. None if no prefix would.
QStringList proposedPrefix(const SimpleCommand &command);

/// The words as one line that parses back to them.
QString joinWords(const QStringList &words);

} // namespace gatehouse
