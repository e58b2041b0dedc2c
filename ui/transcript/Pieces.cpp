#include "ui/transcript/Pieces.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse::transcript {
namespace {

constexpr qsizetype UsualPieceLength = 1000;

qsizetype endOfLine(QStringView text, qsizetype from)
{
    const qsizetype end = text.indexOf(u'\n', from);
    return end < 0 ? text.size() : end;
}

qsizetype indentOf(QStringView line)
{
    return std::ranges::find_if(line, [](QChar c) { return c != u' ' && c != u'\t'; }) - line.begin();
}

/// Appends `whole` as pieces of bounded length, cut between lines wherever it has lines.
void appendInParts(QList<Piece> &pieces, QStringView text, Piece whole)
{
    while (whole.length > MaxPieceLength) {
        const QStringView window = text.sliced(whole.begin, MaxPieceLength);
        Piece part = whole;
        part.length = window.lastIndexOf(u'\n');
        const bool atLineEnd = part.length > 0;
        if (!atLineEnd)
            part.length = window.lastIndexOf(u' ') + 1;
        if (part.length == 0)
            part.length = window.size() - (window.back().isHighSurrogate() ? 1 : 0);
        pieces.append(part);

        const qsizetype taken = part.length + (atLineEnd ? 1 : 0);
        whole.begin += taken;
        whole.length -= taken;
        whole.seam = atLineEnd ? Piece::Seam::Line : Piece::Seam::Midline;
    }
    pieces.append(whole);
}

struct Fence {
    qsizetype indent = 0;
    QStringView marks;
    QStringView info;
};

std::optional<Fence> fenceOf(QStringView line)
{
    // A fence may open on the line of its list marker.
    const auto isLead = [](QChar c) { return c.isDigit() || QStringView(u" \t-*+.)").contains(c); };
    const qsizetype indent = std::ranges::find_if_not(line, isLead) - line.begin();
    const QStringView rest = line.sliced(indent);
    if (!(rest.startsWith(u"```") || rest.startsWith(u"~~~")) || (indent > 0 && !line[indent - 1].isSpace()))
        return std::nullopt;
    const qsizetype length = std::ranges::find_if(rest, [&](QChar c) { return c != rest.front(); }) - rest.begin();
    const QStringView info = rest.sliced(length).trimmed();
    if (rest.front() == u'`' && info.contains(u'`'))
        return std::nullopt;
    return Fence{.indent = indent, .marks = rest.first(length), .info = info};
}

bool closesFence(QStringView line, const Fence &fence)
{
    const QStringView marks = line.trimmed();
    return marks.startsWith(fence.marks) && marks.count(marks.front()) == marks.size() &&
           indentOf(line) < fence.indent + 4;
}

bool isTableRule(QStringView line)
{
    return std::ranges::all_of(line, [](QChar c) { return QStringView(u"|-: \t\r").contains(c); }) &&
           line.contains(u'|') && line.contains(u'-');
}

bool isLinkDefinition(QStringView line)
{
    static const QRegularExpression Definition(R"(^\[[^\]]+\]:\s*(https?|mailto):\S+(\s+"[^"]*")?\s*$)");
    return line.startsWith(u'[') && line.size() < UsualPieceLength && Definition.match(line.toString()).hasMatch();
}

class MarkdownCutter {
public:
    explicit MarkdownCutter(QStringView text) : m_text(text) {}

    QList<Piece> cut()
    {
        for (qsizetype at = 0; at < m_text.size();) {
            const QStringView line = m_text.sliced(at, endOfLine(m_text, at) - at);
            const std::optional<Fence> fence = fenceOf(line);
            at = fence ? takeFence(at, *fence) : takeLine(at, line);
        }
        endProse(m_text.size(), Piece::Seam::Paragraph);
        for (Piece &piece : m_pieces) {
            if (!m_definitions.isEmpty() && piece.kind == Piece::Kind::Prose && piece.in(m_text).contains(u']'))
                piece.context.prepend(m_definitions + '\n');
        }
        return m_pieces;
    }

private:
    qsizetype takeLine(qsizetype at, QStringView line)
    {
        const bool blank = line.trimmed().isEmpty();
        const qsizetype held = at - m_prose.begin;
        if (!blank && m_afterBlank && indentOf(line) == 0 && held > UsualPieceLength)
            endProse(at, Piece::Seam::Paragraph);
        else if (!blank && held > 0 && held + line.size() >= MaxPieceLength)
            endProse(at, m_afterBlank ? Piece::Seam::Paragraph : Piece::Seam::Line);

        if (blank)
            m_tableHead.clear();
        else if (m_tableHead.isEmpty() && isTableRule(line) && m_lastLine.size() + line.size() < UsualPieceLength)
            m_tableHead = m_lastLine.toString() + '\n' + line.toString() + '\n';
        else if (m_definitions.size() < MaxPieceLength && isLinkDefinition(line))
            m_definitions += line.toString() + '\n';
        m_afterBlank = blank;
        m_lastLine = line;
        return at + line.size() + 1;
    }

    qsizetype takeFence(qsizetype at, const Fence &fence)
    {
        const qsizetype begin = std::min(endOfLine(m_text, at) + 1, m_text.size());
        qsizetype end = begin;
        while (end < m_text.size() && !closesFence(m_text.sliced(end, endOfLine(m_text, end) - end), fence))
            end = std::min(endOfLine(m_text, end) + 1, m_text.size());
        const qsizetype next = std::min(endOfLine(m_text, end) + 1, m_text.size());
        m_afterBlank = false;
        m_tableHead.clear();
        // Code inside a list stays with its list, unless the two would be too long together.
        if (fence.indent > 0 && next - m_prose.begin <= MaxPieceLength)
            return next;

        endProse(at, Piece::Seam::Paragraph);
        const bool endsWithNewline = end > begin && m_text[end - 1] == u'\n';
        appendInParts(m_pieces, m_text,
                      {.kind = Piece::Kind::Code,
                       .begin = begin,
                       .length = end - begin - (endsWithNewline ? 1 : 0),
                       .context = fence.info.left(UsualPieceLength).toString().section(' ', 0, 0),
                       .indent = fence.indent});
        m_prose.begin = next;
        return next;
    }

    void endProse(qsizetype end, Piece::Seam nextSeam)
    {
        m_prose.length = end - m_prose.begin;
        if (!m_prose.in(m_text).trimmed().isEmpty())
            appendInParts(m_pieces, m_text, m_prose);
        m_prose = {.kind = Piece::Kind::Prose, .seam = nextSeam, .begin = end, .context = m_tableHead};
    }

    QStringView m_text;
    QList<Piece> m_pieces;
    Piece m_prose{.kind = Piece::Kind::Prose};
    QStringView m_lastLine;
    QString m_tableHead;
    QString m_definitions;
    bool m_afterBlank = false;
};

} // namespace

QList<Piece> cutPlainText(const QString &text)
{
    QList<Piece> pieces;
    appendInParts(pieces, text, {.length = text.size()});
    return pieces;
}

QList<Piece> cutMarkdown(const QString &text)
{
    return MarkdownCutter(text).cut();
}

QString proseOf(const Piece &piece, const QString &text)
{
    const QString source = piece.context + piece.in(text).toString();
    QStringList lines;
    std::optional<Fence> fence;
    for (const QStringView line : QStringView(source).split(u'\n')) {
        // GitHub takes "|-|-|" under a table's head, where md4c 0.4 wants three dashes.
        const bool widens = !fence && indentOf(line) < 4 && isTableRule(line) && line.trimmed().startsWith(u'|') &&
                            !lines.isEmpty() && lines.last().contains('|');
        lines.append(widens ? line.toString().replace('-', "---") : line.toString());
        if (!fence)
            fence = fenceOf(line);
        else if (closesFence(line, *fence))
            fence.reset();
    }
    return lines.join('\n');
}

QString codeOf(const Piece &piece, const QString &text)
{
    QStringList lines;
    bool atLineStart = piece.seam != Piece::Seam::Midline;
    for (QStringView line : piece.in(text).split(u'\n')) {
        if (std::exchange(atLineStart, true))
            line = line.sliced(std::min(piece.indent, indentOf(line)));
        lines.append((line.endsWith(u'\r') ? line.chopped(1) : line).toString());
    }
    return lines.join('\n');
}

QString seamText(Piece::Seam seam)
{
    if (seam == Piece::Seam::Midline)
        return {};
    return seam == Piece::Seam::Line ? QStringLiteral("\n") : QStringLiteral("\n\n");
}

} // namespace gatehouse::transcript
