#pragma once

#include "services/llm/ModelClient.h"

// Estimates, since every model has a tokenizer of its own.

namespace gatehouse {

qint64 tokensOf(QStringView text);
qint64 tokensOf(const Message &message);
qint64 tokensOf(const QList<ToolSpec> &tools);
qint64 tokensOf(const ModelRequest &request);

/// The longest start, or end, that has at most so many tokens. Neither splits a character.
QStringView headWithin(QStringView text, qint64 tokens);
QStringView tailWithin(QStringView text, qint64 tokens);

} // namespace gatehouse
