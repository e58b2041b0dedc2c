#include "services/text/TextFile.h"

#include "models/Tr.h"
#include "services/text/TextCodec.h"

#include <QHash>

#include <algorithm>

namespace gatehouse {
namespace {

/// The line that starts at `start`, with its ending.
QStringView lineFrom(QStringView text, qsizetype start)
{
    const qsizetype newline = text.indexOf(u'\n', start);
    return newline < 0 ? text.sliced(start) : text.sliced(start, newline + 1 - start);
}

} // namespace

QString withLineFeeds(const QString &text)
{
    if (!text.contains(u'\r'))
        return text;
    // QString::replace() would move all the rest of the text for every thousand lines.
    QString plain;
    plain.reserve(text.size());
    qsizetype start = 0;
    for (qsizetype at = text.indexOf(u'\n', 1); at >= 0; at = text.indexOf(u'\n', at + 1)) {
        if (text[at - 1] == u'\r') {
            plain += QStringView(text).sliced(start, at - 1 - start);
            start = at;
        }
    }
    plain += QStringView(text).sliced(start);
    return plain;
}

TextFile::TextFile(QByteArray bytes, QByteArray encoding) : m_bytes(std::move(bytes)), m_encoding(std::move(encoding))
{
    const QString decoded = decodeText(m_bytes, m_encoding);
    m_text = withLineFeeds(decoded);
    if (m_text.size() < decoded.size()) {
        for (qsizetype at = decoded.indexOf(u'\n'); at >= 0; at = decoded.indexOf(u'\n', at + 1)) {
            if (at > 0 && decoded[at - 1] == u'\r')
                m_crLfs.append(at - 1 - m_crLfs.size());
            else
                m_bareFeeds.append(at - m_crLfs.size());
        }
    }
    m_hasLineEndings = m_text.contains(u'\n');
}

Result<QByteArray> TextFile::replaced(const QList<Replacement> &replacements) const
{
    const QList<Piece> pieces = piecesFor(replacements);
    const bool isPlainUtf8 = m_encoding == "UTF-8" && isUtf8(m_bytes);
    if (isPlainUtf8)
        return assemble(pieces);

    QString intended;
    for (const Piece &piece : pieces) {
        if (piece.added.contains(QChar::ReplacementCharacter)) {
            return failure(Error::Invalid, Tr::tr("The new text holds U+FFFD, which only stands for bytes of the file "
                                                  "that cannot be decoded. Change the text on each side separately."));
        }
        intended += QStringView(m_text).sliced(piece.from, piece.to - piece.from);
        intended += piece.added;
    }

    // New bytes can join with damaged ones beside them, and some encodings quietly write a look-alike.
    Result<QByteArray> bytes = assemble(pieces);
    if (bytes && decodeText(*bytes, m_encoding).remove(u'\r') != intended.remove(u'\r')) {
        return failure(Error::Invalid, Tr::tr("Written in %1, the file's encoding, the new text would read back as "
                                              "something else. Use other characters, or convert the file first.")
                                           .arg(QString::fromLatin1(m_encoding)));
    }
    return bytes;
}

QList<TextFile::Piece> TextFile::piecesFor(const QList<Replacement> &replacements) const
{
    QList<Piece> pieces;
    qsizetype kept = 0;
    for (const Replacement &replacement : replacements) {
        const Replacement change = narrowed(replacement);
        pieces.append({.from = kept, .to = change.start});
        addLines(change, pieces);
        kept = change.start + change.length;
    }
    pieces.append({.from = kept, .to = m_text.size()});
    return pieces;
}

/// Leaves out what the old and the new text both start and end with.
TextFile::Replacement TextFile::narrowed(const Replacement &replacement) const
{
    // A file with no line ending has none to keep.
    const QString text = m_hasLineEndings ? withLineFeeds(replacement.text) : replacement.text;
    QStringView before = QStringView(m_text).sliced(replacement.start, replacement.length);
    QStringView after(text);

    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    before = before.sliced(head);
    after = after.sliced(head);

    qsizetype tail =
        std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1 - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {.start = replacement.start + head, .length = before.size() - tail, .text = after.chopped(tail).toString()};
}

/// A line that the replacement only repeats is copied from the file, with its own ending and bytes.
void TextFile::addLines(const Replacement &replacement, QList<Piece> &pieces) const
{
    const QStringView before = QStringView(m_text).first(replacement.start + replacement.length);
    QHash<QStringView, QList<qsizetype>> oldLines;
    for (qsizetype at = replacement.start; at < before.size();) {
        const QStringView line = lineFrom(before, at);
        oldLines[line].append(at);
        at += line.size();
    }

    qsizetype place = replacement.start;
    for (qsizetype at = 0; at < replacement.text.size();) {
        const QStringView line = lineFrom(replacement.text, at);
        at += line.size();
        if (const auto starts = oldLines.constFind(line); starts != oldLines.cend()) {
            const auto next = std::ranges::lower_bound(*starts, place);
            const qsizetype start = next == starts->cend() ? starts->last() : *next;
            place = start + line.size();
            pieces.append({.from = start, .to = place});
        } else if (line.endsWith(u'\n') && endsWithCrLfAt(place)) {
            pieces.last().added += line.chopped(1).toString() + "\r\n";
        } else {
            pieces.last().added += line;
        }
    }
}

bool TextFile::endsWithCrLfAt(qsizetype position) const
{
    if (m_bareFeeds.isEmpty())
        return !m_crLfs.isEmpty();
    // A last line that has no ending goes by the one before it.
    const qsizetype from = std::min(position, std::max(m_crLfs.last(), m_bareFeeds.last()));
    const auto crLf = std::ranges::lower_bound(m_crLfs, from);
    const auto bare = std::ranges::lower_bound(m_bareFeeds, from);
    return bare == m_bareFeeds.cend() || (crLf != m_crLfs.cend() && *crLf < *bare);
}

Result<QByteArray> TextFile::assemble(const QList<Piece> &pieces) const
{
    const auto decodedPosition = [this](qsizetype position) {
        return position + (std::ranges::lower_bound(m_crLfs, position) - m_crLfs.cbegin());
    };
    QList<qsizetype> positions;
    for (const Piece &piece : pieces)
        positions << decodedPosition(piece.from) << decodedPosition(piece.to);
    std::ranges::sort(positions);
    const QList<qsizetype> offsets = byteOffsets(m_bytes, m_encoding, positions);
    const auto offsetOf = [&](qsizetype position) {
        return offsets[std::ranges::lower_bound(std::as_const(positions), decodedPosition(position)) -
                       positions.cbegin()];
    };

    QByteArray bytes = byteOrderMark(m_bytes, m_encoding);
    for (const Piece &piece : pieces) {
        bytes += QByteArrayView(m_bytes).first(offsetOf(piece.to)).sliced(offsetOf(piece.from));
        if (piece.added.isEmpty())
            continue;
        const Result<QByteArray> added = encodeText(piece.added, m_encoding);
        if (!added)
            return added;
        bytes += *added;
    }
    return bytes;
}

} // namespace gatehouse
