#include "ui/goal/Parts.h"

#include "services/text/Invisible.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QtMath>

#include <algorithm>

namespace gatehouse::goal {
namespace {

constexpr int CodePixels = 11;

int codeInset(CodeBox::Kind kind)
{
    return kind == CodeBox::Kind::Command ? Space::Tight : Space::Item;
}

QList<QWidget *> tabStopsOf(QWidget &root)
{
    QList<QWidget *> stops;
    QList<QObject *> pending{&root};
    while (!pending.isEmpty()) {
        QObject *next = pending.takeLast();
        if (const auto *layout = qobject_cast<QLayout *>(next)) {
            for (int index = layout->count() - 1; index >= 0; --index) {
                QLayoutItem *item = layout->itemAt(index);
                pending.append(item->widget() != nullptr ? static_cast<QObject *>(item->widget()) : item->layout());
            }
        } else if (const auto *area = qobject_cast<QScrollArea *>(next)) {
            pending.append(area->widget());
        } else if (auto *widget = qobject_cast<QWidget *>(next)) {
            if ((widget->focusPolicy() & Qt::TabFocus) != 0)
                stops.append(widget);
            pending.append(widget->layout());
        }
    }
    return stops;
}

} // namespace

ColorToken statusColor(std::optional<CriterionStatus> status)
{
    if (status == CriterionStatus::Met)
        return &Theme::good;
    if (status == CriterionStatus::Unmet)
        return &Theme::bad;
    return status == CriterionStatus::Tampered ? &Theme::warn : &Theme::muted;
}

void chainTabOrder(QWidget &root)
{
    const QList<QWidget *> stops = tabStopsOf(root);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops.at(index - 1), stops.at(index));
}

CodeBox::CodeBox(const char *name, Kind kind) : m_kind(kind)
{
    setObjectName(name);
    QFont face = gatehouse::font(FontRole::Code);
    face.setPixelSize(CodePixels);
    m_document.setDefaultFont(face);
    m_document.setDocumentMargin(0);
    m_document.setUndoRedoEnabled(false);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(Space::Section);
    m_document.setDefaultTextOption(option);
    QSizePolicy policy(kind == Kind::Command ? QSizePolicy::Maximum : QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void CodeBox::setText(const QString &text)
{
    setVisible(!text.isEmpty());
    const QString shown = revealInvisible(text);
    if (shown == accessibleName())
        return;
    setAccessibleName(shown);
    m_document.setPlainText(shown);
    updateGeometry();
    update();
}

QSize CodeBox::sizeHint() const
{
    m_document.setTextWidth(-1);
    const int width = qCeil(m_document.idealWidth()) + (2 * Space::Item) + 1;
    return {width, heightForWidth(width)};
}

QSize CodeBox::minimumSizeHint() const
{
    return {Space::Section, Size::Chip};
}

int CodeBox::heightForWidth(int width) const
{
    m_document.setTextWidth(width - (2 * Space::Item));
    return qCeil(m_document.size().height()) + (2 * codeInset(m_kind));
}

void CodeBox::paintEvent(QPaintEvent * /*event*/)
{
    const bool isCommand = m_kind == Kind::Command;
    // In the light theme, the raised fill is too close to the panel's own.
    const QColor fill = theme().dark ? theme().raised : mix(theme().raised, theme().line, 0.5F);
    QPainter painter(this);
    paintBox(painter, rect(), Radius::Control, isCommand ? fill : theme().base, isCommand ? QColor() : theme().line);
    m_document.setTextWidth(width() - (2 * Space::Item));
    painter.translate(Space::Item, codeInset(m_kind));
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, isCommand ? theme().text : theme().muted);
    m_document.documentLayout()->draw(&painter, context);
}

Remark::Remark(const char *name)
    : m_icon(new IconLabel("info", &Theme::muted, Size::Icon - 1)),
      m_text(controls::paragraph(name, {}, FontRole::Note, &Theme::text))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(Space::Tight);
    row->addWidget(m_icon, 0, Qt::AlignTop);
    m_text->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    row->addWidget(m_text, 1);
}

void Remark::say(const QString &text, const QString &icon, ColorToken color)
{
    m_icon->setIcon(icon, color);
    m_text->setText(revealInvisible(text));
    m_text->setColor(color);
    setVisible(!text.isEmpty());
}

StatusBar::StatusBar(const char *name)
{
    setObjectName(name);
    setFixedHeight(Thickness);
}

void StatusBar::setSegments(const QList<ColorToken> &colors)
{
    m_colors = colors;
    update();
}

void StatusBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const auto count = static_cast<qreal>(std::max<qsizetype>(m_colors.size(), 1));
    const qreal gap = std::min<qreal>(Gap, width() / count / 2);
    const qreal step = (width() + gap) / count;
    for (qreal x = 0; const ColorToken color : std::as_const(m_colors)) {
        paintBox(painter, QRectF(x, 0, step - gap, Thickness), Thickness / 2.0, theme().*color);
        x += step;
    }
}

Field::Field(const char *name, const QString &label, const QString &hint, int fewestLines) : m_fewestLines(fewestLines)
{
    setObjectName(name);
    setAccessibleName(label);
    setPlaceholderText(hint);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(Space::Tight, 3, Space::Tight, 1);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &Field::fitToText);
    fitToText();
}

QString Field::text() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n')
        .trimmed();
}

bool Field::event(QEvent *event)
{
    if (event->type() == QEvent::Paint) {
        QPainter painter(this);
        paintBox(painter, rect(), Radius::Control, theme().base, hasFocus() ? theme().accent : theme().line);
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        update();
    }
    return QPlainTextEdit::event(event);
}

void Field::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || event->modifiers().testFlag(Qt::ShiftModifier))
        QPlainTextEdit::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit submitted();
}

void Field::fitToText()
{
    constexpr int MostLines = 10;
    // A plain text layout measures its height in lines.
    const int lines = std::clamp(qCeil(document()->size().height()), m_fewestLines, MostLines);
    setVerticalScrollBarPolicy(lines < MostLines ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setFixedHeight((lines * qCeil(QFontMetricsF(font()).height())) + Space::Inset + 2);
}

} // namespace gatehouse::goal
