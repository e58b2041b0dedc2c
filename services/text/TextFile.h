#pragma once

#include "models/Result.h"

#include <QList>

namespace gatehouse {

/// A file's bytes seen as text, and the way back: changes to the text are spliced into the bytes, so whatever they do
/// not touch stays exactly as it was, even if it would not survive decoding and encoding.
class TextFile {
public:
    struct Replacement {
        qsizetype start = 0; ///< In text().
        qsizetype length = 0;
        QString text;
    };

    TextFile(QByteArray bytes, QByteArray encoding);

    /// With no byte order mark, and "\n" for every line ending.
    const QString &text() const { return m_text; }

    /// The file's bytes after the replacements, which are in order and do not overlap. New lines end as the line at
    /// that place does.
    Result<QByteArray> replaced(const QList<Replacement> &replacements) const;

private:
    /// A stretch of text() to keep, followed by new text.
    struct Piece {
        qsizetype from = 0;
        qsizetype to = 0;
        QString added;
    };

    QList<Piece> piecesFor(const QList<Replacement> &replacements) const;
    Replacement narrowed(const Replacement &replacement) const;
    void addLines(const Replacement &replacement, QList<Piece> &pieces) const;
    bool endsWithCrLfAt(qsizetype position) const;
    Result<QByteArray> assemble(const QList<Piece> &pieces) const;

    QByteArray m_bytes;
    QByteArray m_encoding;
    QString m_text;
    QList<qsizetype> m_crLfs;     ///< Where a "\n" of m_text stands for "\r\n".
    QList<qsizetype> m_bareFeeds; ///< Where the others are. Empty unless the file has both kinds.
    bool m_hasLineEndings = false;
};

QString withLineFeeds(const QString &text);

} // namespace gatehouse
