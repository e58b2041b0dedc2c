#pragma once

#include <QString>

namespace gatehouse {

/// The most tokens that one tool result or attachment takes of a window, and likewise one of the user's messages.
qint64 resultLimit(qint64 window);
qint64 promptLimit(qint64 window);

/// The text if it has at most so many tokens, and otherwise its start and its end around a remark. With a `number`,
/// the remark says how `read_result` gives the rest.
QString excerptOf(const QString &text, qint64 tokens, qint64 number = -1);

/// In a tag that the text cannot close, so that a file or an output cannot go on as the user.
QString enclosed(const QString &tag, const QString &attributes, QString text);

} // namespace gatehouse
