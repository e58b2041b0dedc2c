#pragma once

#include "models/Result.h"

#include <QStringList>

namespace gatehouse {

/// Word prefixes that let a command run unasked.
class CommandRules {
public:
    /// Takes the entries of `-S` or `shell.allow_list`, `recommended` and `all` among them. The error names a bad one.
    static Result<CommandRules> parse(const QStringList &entries);
};

} // namespace gatehouse
