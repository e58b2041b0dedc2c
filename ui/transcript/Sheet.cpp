#include "ui/transcript/Sheet.h"

#include "models/Tr.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/transcript/Links.h"
#include "ui/transcript/Thumbnail.h"

#include <QPainter>
#include <QRectF>
#include <QTextBoundaryFinder>
#include <QtMath>

#include <algorithm>
#include <ranges>

namespace gatehouse::transcript {
namespace {

void paintShape(QPainter &painter, const Box &box)
{
    if (box.radius == 0) {
        painter.fillRect(box.rect, theme().*box.fill);
        return;
    }
    const qreal beyond = box.radius + 1;
    const QRectF shape = box.rect.adjusted(0, box.open.testFlag(Qt::TopEdge) ? -beyond : 0, 0,
                                           box.open.testFlag(Qt::BottomEdge) ? beyond : 0);

    painter.save();
    painter.setClipRect(box.rect, Qt::IntersectClip);
    paintBox(painter, shape, box.radius, box.fill ? theme().*box.fill : QColor(),
             box.outline ? theme().*box.outline : QColor());
    painter.restore();
}

/// How far a point is from a box: first by lines, then along the line.
std::pair<qreal, qreal> distanceTo(const QRectF &box, QPointF point)
{
    return {std::max({box.top() - point.y(), point.y() - box.bottom() + 1, 0.0}),
            std::max({box.left() - point.x(), point.x() - box.right(), 0.0})};
}

} // namespace

void Sheet::setExtent(int gap, qreal bottom)
{
    m_gap = gap;
    m_height = qCeil(bottom);
}

QRectF Sheet::addText(const StyledText &text, const TextLook &look, QPointF origin, qreal width,
                      const QString &separator)
{
    if (!m_text.isEmpty())
        m_text += separator;
    const TextRange range{length(), text.size()};
    m_text += text.text;
    for (const TextRange chip : text.chips)
        m_padding << range.start + chip.start << range.start + chip.end() - 1;
    if (!isLaidOut())
        return {origin, QSizeF()};

    m_runs.push_back({TextRun(text, look, origin, std::max(width, 1.0)), range});
    const TextRun &run = m_runs.back().run;
    for (const TextLink &link : text.links) {
        QRegion area;
        for (const QRectF &rect : run.rectsOf(link.range))
            area += rect.toAlignedRect();
        if (link.isFile)
            addSpot({Spot::Kind::File, area, link.target, Tr::tr("Open %1").arg(link.target)});
        else
            addSpot({Spot::Kind::Link, area, link.target, linkDestination(link.target)});
    }
    return {run.bounds().left(), origin.y(), run.bounds().width(), run.box().height()};
}

QRectF Sheet::addCaption(const QString &text, const TextLook &look, QPointF origin, qreal width)
{
    if (!isLaidOut())
        return {origin, QSizeF()};
    return m_captions.emplace_back(StyledText{text}, look, origin, std::max(width, 1.0)).bounds();
}

void Sheet::addHairline(qreal left, qreal right, qreal y)
{
    addBox({.rect = {left, std::floor(y), right - left, 1}, .fill = &Theme::line, .radius = 0});
}

void Sheet::addIcon(const QString &name, QPointF centre, ColorToken tint)
{
    constexpr int Half = Size::Icon / 2;
    if (isLaidOut())
        m_icons.append({icon(name, tint), QRect(centre.toPoint() - QPoint(Half, Half), QSize(Size::Icon, Size::Icon))});
}

qreal Sheet::naturalWidth(const StyledText &text, FontRole role) const
{
    constexpr qreal Unbounded = 1e6;
    return isLaidOut() ? std::ceil(TextRun(text, {.font = role}, {}, Unbounded).bounds().width()) + 1 : 0;
}

QString Sheet::text(TextRange range) const
{
    QString copy = m_text.mid(range.start, range.length);
    for (const int offset : std::views::reverse(m_padding)) {
        if (offset >= range.start && offset < range.end())
            copy.remove(offset - range.start, 1);
    }
    return copy;
}

QList<TextRange> Sheet::find(const QString &words) const
{
    const QString unpadded = text();
    const auto padded = [this](qsizetype offset) {
        for (const int padding : m_padding)
            offset += padding <= offset ? 1 : 0;
        return static_cast<int>(offset);
    };
    QList<TextRange> found;
    for (qsizetype at = unpadded.indexOf(words, 0, Qt::CaseInsensitive); at >= 0 && !words.isEmpty();
         at = unpadded.indexOf(words, at + words.size(), Qt::CaseInsensitive))
        found.append({padded(at), padded(at + words.size() - 1) + 1 - padded(at)});
    return found;
}

QRect Sheet::boundsOf(TextRange range) const
{
    QRectF bounds;
    for (const auto &[run, whole] : m_runs) {
        if (range.start < whole.start || range.start >= whole.end())
            continue;
        for (const QRectF &rect :
             run.rectsOf({range.start - whole.start, std::min(range.end(), whole.end()) - range.start}))
            bounds |= rect;
    }
    return bounds.toAlignedRect();
}

int Sheet::offsetAt(QPointF point) const
{
    const auto nearest = std::ranges::min_element(
        m_runs, {}, [point](const PlacedRun &placed) { return distanceTo(placed.run.box(), point); });
    if (nearest == m_runs.end())
        return 0;
    // In the padding above or below, the pointer still means the line that it is nearest to.
    const QRectF box = nearest->run.box();
    if (point.y() >= m_gap && point.y() < m_height)
        point.setY(std::max(box.top(), std::min(point.y(), box.bottom() - 1)));
    else
        return point.y() < m_gap ? 0 : length();
    return nearest->range.start + nearest->run.offsetAt(point);
}

TextRange Sheet::wordAt(int offset) const
{
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, m_text);
    words.setPosition(std::min(offset, length() - 1));
    // Just past a word, the pointer was most likely on its last letter.
    if (words.boundaryReasons() == (QTextBoundaryFinder::EndOfItem | QTextBoundaryFinder::BreakOpportunity) ||
        !words.isAtBoundary())
        words.toPreviousBoundary();
    const int start = static_cast<int>(std::max<qsizetype>(words.position(), 0));
    return {start, std::max(static_cast<int>(words.toNextBoundary()) - start, 0)};
}

TextRange Sheet::lineAt(int offset) const
{
    const int start = static_cast<int>(QStringView(m_text).left(offset).lastIndexOf('\n')) + 1;
    const int end = static_cast<int>(m_text.indexOf('\n', offset));
    return {start, (end < 0 ? length() : end) - start};
}

int Sheet::spotAt(QPoint point) const
{
    for (int index = static_cast<int>(m_spots.size()) - 1; index >= 0; --index) {
        if (m_spots[index].area.contains(point))
            return index;
    }
    return -1;
}

void Sheet::paint(QPainter &painter, TextRange selection, const QRectF &exposed) const
{
    for (const Box &box : m_boxes)
        paintShape(painter, box);
    for (const PlacedIcon &placed : m_icons)
        placed.icon.paint(&painter, placed.rect);
    for (const auto &[picture, rect] : m_pictures) {
        if (exposed.intersects(rect))
            paintThumbnail(painter, picture, rect);
    }
    for (const TextRun &caption : m_captions)
        caption.paint(painter, {}, exposed);
    for (const auto &[run, range] : m_runs) {
        const int start = std::max(selection.start, range.start);
        run.paint(painter, {start - range.start, std::min(selection.end(), range.end()) - start}, exposed);
    }
}

} // namespace gatehouse::transcript
