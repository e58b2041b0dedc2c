#include "ui/widgets/Label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gatehouse {

Label::Label(const QString &text, FontRole role, ColorToken color, QWidget *parent) : QLabel(parent), m_color(color)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(gatehouse::font(role));
    applyColor();
    connect(&ThemeManager::instance(), &ThemeManager::changed, this, &Label::applyColor);
}

void Label::setColor(ColorToken color)
{
    m_color = color;
    applyColor();
}

void Label::setElide(Qt::TextElideMode mode)
{
    m_elide = mode;
    updateGeometry();
    update();
}

QSize Label::minimumSizeHint() const
{
    const QSize whole = QLabel::minimumSizeHint();
    return m_elide == Qt::ElideNone ? whole : QSize(std::min(whole.width(), Space::Section), whole.height());
}

bool Label::event(QEvent *event)
{
    const bool isCut = event->type() == QEvent::ToolTip && m_elide != Qt::ElideNone && sizeHint().width() > width();
    if (!isCut || !toolTip().isEmpty())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void Label::paintEvent(QPaintEvent *event)
{
    if (m_elide == Qt::ElideNone || sizeHint().width() <= width()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setPen(theme().*m_color);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), m_elide, contentsRect().width()));
}

void Label::applyColor()
{
    QPalette colors;
    colors.setColor(QPalette::WindowText, theme().*m_color);
    colors.setColor(QPalette::Text, theme().*m_color);
    setPalette(colors);
}

QString plainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    // Qt wraps a rich tooltip into a narrow column, which suits only long ones.
    constexpr qsizetype LongestUnwrapped = 80;
    const QLatin1String wrapping(text.size() > LongestUnwrapped ? "pre-wrap" : "pre");
    return QStringLiteral("<p style=\"white-space:%1\">%2</p>").arg(wrapping, text.toHtmlEscaped());
}

} // namespace gatehouse
