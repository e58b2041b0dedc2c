#pragma once

#include "models/Result.h"
#include "services/text/EncodingChoices.h"

#include <QList>

namespace gatehouse {

// Encodings go by iconv's names, such as "UTF-8", "UTF-16LE", "GBK" or "windows-1252". A name never implies a byte
// order mark. All of these are safe on any thread.

/// The likeliest encoding of a file's content, or empty if it is not text.
QByteArray guessEncoding(const QByteArray &bytes);

/// The user's choice for this file where one holds, and otherwise the guess.
QByteArray encodingOf(const QString &path, const QByteArray &bytes, const EncodingChoices &choices);

/// The choice for the nearest folder at or above `path`, if there is one.
QByteArray folderEncoding(const QString &path, const EncodingChoices &choices);

/// The text without its byte order mark, and with its line endings as they are. A byte that means nothing in the
/// encoding reads as U+FFFD.
QString decodeText(const QByteArray &bytes, const QByteArray &encoding);

/// Adds no byte order mark. Fails, naming the character, if the encoding cannot hold one.
Result<QByteArray> encodeText(const QString &text, const QByteArray &encoding);

/// The mark that `bytes` starts with, if it is that encoding's.
QByteArray byteOrderMark(const QByteArray &bytes, const QByteArray &encoding);

/// For each of the ascending `positions` in decodeText(bytes, encoding), the offset in `bytes` at which it lies.
QList<qsizetype> byteOffsets(const QByteArray &bytes, const QByteArray &encoding, const QList<qsizetype> &positions);

bool isUtf8(QByteArrayView bytes);

/// The encodings to offer a user who corrects a guess.
QList<QByteArray> commonEncodings();

} // namespace gatehouse
