#pragma once

#include <QList>
#include <QString>

namespace gatehouse::transcript {

/// A stretch of a message that is short enough to lay out at once, and that reads the same on its own.
struct Piece {
    enum class Kind { Plain, Prose, Code };
    /// What lay between it and the piece before.
    enum class Seam { Paragraph, Line, Midline };

    Kind kind = Kind::Plain;
    Seam seam = Seam::Paragraph;
    qsizetype begin = 0;
    qsizetype length = 0;
    /// For prose, the Markdown to read first: link definitions, and the head of a table that was cut. For code, its
    /// language.
    QString context;
    qsizetype indent = 0; ///< Of the fence around code.

    QStringView in(QStringView text) const { return text.sliced(begin, length); }
    bool operator==(const Piece &) const = default;
};

/// No piece is much longer than this.
inline constexpr qsizetype MaxPieceLength = 4000;

// As a text grows, only its last pieces change.
QList<Piece> cutPlainText(const QString &text);
QList<Piece> cutMarkdown(const QString &text);

/// A piece of prose with its context, ready for the parser.
QString proseOf(const Piece &piece, const QString &text);
/// The lines of a piece of code, less the indent of their fence.
QString codeOf(const Piece &piece, const QString &text);
/// What to put before a piece's text to join it to the one before.
QString seamText(Piece::Seam seam);

} // namespace gatehouse::transcript
