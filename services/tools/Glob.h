#pragma once

#include "models/Result.h"

#include <QRegularExpression>

namespace gatehouse {

/// A pattern for paths, with `*`, `**`, `?`, `[sets]` and `{choices}`. One with no slash matches names at any depth.
class Glob {
public:
    static Result<Glob> parse(const QString &pattern);

    /// `path` is relative to the folder that is being searched.
    bool matches(const QString &path) const { return m_expression.match(path).hasMatch(); }

private:
    explicit Glob(QRegularExpression expression) : m_expression(std::move(expression)) {}

    QRegularExpression m_expression;
};

} // namespace gatehouse
