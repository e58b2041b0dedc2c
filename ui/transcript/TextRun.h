#pragma once

#include "ui/transcript/StyledText.h"

#include <memory>

namespace gatehouse::transcript {

struct TextLook {
    FontRole font = FontRole::Body;
    ColorToken color = &Theme::text;
    Qt::Alignment alignment = Qt::AlignLeft;
    Qt::TextElideMode elide = Qt::ElideNone; ///< Any other keeps the text on one line.
};

/// The distance between two lines of text.
int lineHeight(FontRole role = FontRole::Body);

/// One paragraph, laid out at one place. Offsets are those of its text, also where that is shown elided.
class TextRun {
public:
    TextRun(const StyledText &text, const TextLook &look, QPointF origin, qreal width);

    /// The width that it was given, by the height that it needs.
    QRectF box() const { return m_box; }
    /// Around the text itself.
    QRectF bounds() const { return m_bounds; }
    QList<QRectF> rectsOf(TextRange range) const;
    int offsetAt(QPointF point) const;

    void paint(QPainter &painter, TextRange selection, const QRectF &exposed) const;

private:
    std::unique_ptr<QTextLayout> m_layout;
    QColor m_color;
    QRectF m_box;
    QRectF m_bounds;
    QList<QRectF> m_chips;
    int m_length;
    int m_lineHeight;
    bool m_elided = false;
};

} // namespace gatehouse::transcript
