#include "ui/transcript/TextRun.h"

#include <QFontInfo>
#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace gatehouse::transcript {
namespace {

QTextOption optionFor(const TextLook &look, const QFontMetricsF &metrics)
{
    QTextOption option(look.alignment);
    option.setWrapMode(look.elide == Qt::ElideNone ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    option.setTabStopDistance(4 * metrics.horizontalAdvance(' '));
    if (look.font == FontRole::Code)
        option.setTextDirection(Qt::LeftToRight);
    return option;
}

} // namespace

int lineHeight(FontRole role)
{
    constexpr qreal Leading = 1.54;
    return qRound(QFontInfo(readingFont(role)).pixelSize() * Leading);
}

TextRun::TextRun(const StyledText &text, const TextLook &look, QPointF origin, qreal width)
    : m_color(theme().*look.color), m_length(text.size()), m_lineHeight(lineHeight(look.font))
{
    const QFontMetricsF metrics(readingFont(look.font));
    QString shown = metrics.elidedText(text.text, look.elide, width);
    m_elided = shown != text.text;
    m_layout = std::make_unique<QTextLayout>(shown.replace('\n', QChar::LineSeparator), readingFont(look.font));
    m_layout->setTextOption(optionFor(look, metrics));
    m_layout->setFormats(text.formats);
    m_layout->setCacheEnabled(true);

    // Lines keep one rhythm, whichever fonts they mix.
    const int baseline = qRound(((m_lineHeight - metrics.height()) / 2) + metrics.ascent());
    qreal top = origin.y();
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({origin.x(), top + baseline - line.ascent()});
        m_bounds |= QRectF(line.naturalTextRect().left(), top, line.naturalTextWidth(), m_lineHeight);
        top += m_lineHeight;
    }
    m_layout->endLayout();
    m_box = QRectF(origin, QSizeF(width, top - origin.y()));
    for (const TextRange chip : text.chips)
        m_chips += rectsOf(chip);
}

QList<QRectF> TextRun::rectsOf(TextRange range) const
{
    if (range.length <= 0)
        return {};
    if (m_elided)
        return {m_bounds};
    QList<QRectF> rects;
    for (int number = 0; number < m_layout->lineCount(); ++number) {
        const QTextLine line = m_layout->lineAt(number);
        const int start = std::max(range.start, line.textStart());
        const int end = std::min(range.end(), line.textStart() + line.textLength());
        if (start < end) {
            const qreal left = line.cursorToX(start);
            const QRectF rect(left, m_box.top() + (number * m_lineHeight), line.cursorToX(end) - left, m_lineHeight);
            rects.append(rect.normalized());
        }
    }
    return rects;
}

int TextRun::offsetAt(QPointF point) const
{
    if (point.y() < m_box.top() || m_layout->lineCount() == 0)
        return 0;
    if (point.y() >= m_box.bottom())
        return m_length;
    if (m_elided)
        return point.x() < m_bounds.center().x() ? 0 : m_length;
    const int number = static_cast<int>((point.y() - m_box.top()) / m_lineHeight);
    return m_layout->lineAt(number).xToCursor(point.x());
}

void TextRun::paint(QPainter &painter, TextRange selection, const QRectF &exposed) const
{
    if (m_box.bottom() < exposed.top() || m_box.top() > exposed.bottom())
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().raised);
    for (const QRectF &chip : m_chips)
        painter.drawRoundedRect(chip.adjusted(0, 1, 0, 0), Radius::Control - 1, Radius::Control - 1);

    constexpr float SelectionStrength = 0.3F;
    for (const QRectF &rect : rectsOf(selection))
        painter.fillRect(rect.toRect(), mix(theme().base, theme().accent, SelectionStrength));
    painter.setPen(m_color);
    m_layout->draw(&painter, {}, {}, exposed);
}

} // namespace gatehouse::transcript
