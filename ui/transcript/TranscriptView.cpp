#include "ui/transcript/TranscriptView.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/transcript/TranscriptAccessible.h"
#include "ui/widgets/Button.h"

#include <QApplication>
#include <QLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace gatehouse::transcript {
namespace {

void paintHover(QPainter &painter, const Spot &spot)
{
    if (spot.kind == Spot::Kind::Link || spot.kind == Spot::Kind::File) {
        const QColor ink = spot.kind == Spot::Kind::Link ? theme().accent : theme().muted;
        for (const QRect &rect : spot.area)
            painter.fillRect(rect.left(), rect.bottom() - 1, rect.width(), 1, ink);
        return;
    }
    paintBox(painter, spot.area.boundingRect(), Radius::Control, hoverWash());
}

} // namespace

TranscriptView::TranscriptView(const TranscriptModel &model, QWidget *parent)
    : QAbstractScrollArea(parent),
      m_blocks(model),
      m_footer(new QWidget(this)),
      m_jump(new Button(tr("Jump to latest"), Button::Kind::Primary, this))
{
    installTranscriptAccessibility();
    setObjectName("transcript");
    setAccessibleName(tr("Conversation"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    m_footer->installEventFilter(this);
    m_jump->setObjectName("jumpToLatest");
    m_jump->setIcon(icon("arrow-down", &Theme::onAccent));
    m_jump->setFocusPolicy(Qt::TabFocus);
    m_jump->hide();

    constexpr int AutoScrollInterval = 25;
    m_autoScrollTimer.setInterval(AutoScrollInterval);
    m_settleTimer.setSingleShot(true);
    connect(&m_autoScrollTimer, &QTimer::timeout, this, &TranscriptView::continueDrag);
    connect(&m_settleTimer, &QTimer::timeout, this, &TranscriptView::settle);
    connect(&m_blocks, &BlockList::changed, this, &TranscriptView::settleSoon);
    connect(&m_blocks, &BlockList::spliced, this, &TranscriptView::applySplice);
    connect(m_jump, &Button::clicked, this, &TranscriptView::followLatest);
    connect(verticalScrollBar(), &QScrollBar::sliderReleased, this, &TranscriptView::settleSoon);
    connect(&ThemeManager::instance(), &ThemeManager::changed, &m_blocks, &BlockList::dropLayouts);
    // The timer is the context because it goes before the child widgets do, whose end can move the focus.
    connect(qApp, &QApplication::focusChanged, &m_settleTimer,
            [this](QWidget *, QWidget *focused) { revealFocused(focused); });
}

QWidget *TranscriptView::jumpButton() const
{
    return m_jump;
}

QString TranscriptView::plainText() const
{
    Selection all;
    all.selectAll(m_blocks);
    return m_blocks.text(all.start(), all.end());
}

QString TranscriptView::selectedText() const
{
    return m_selection.isEmpty() ? QString() : m_blocks.text(m_selection.start(), m_selection.end());
}

QRect TranscriptView::blockRect(int index)
{
    const Sheet &sheet = m_blocks.sheet(index);
    return QRect(0, sheet.gap(), sheet.width(), sheet.height() - sheet.gap()).translated(originOf(index));
}

bool TranscriptView::isInView(int index) const
{
    return originOf(index).y() < viewport()->height() && originOf(index + 1).y() > 0;
}

bool TranscriptView::isNearTop() const
{
    // Under a held slider the new page would be scrolled through at once, and the next one asked for.
    return isVisible() && !verticalScrollBar()->isSliderDown() && m_position.value() < viewport()->height();
}

void TranscriptView::followLatest()
{
    m_position.follow();
    settle();
}

void TranscriptView::settle()
{
    if (m_settling)
        return;
    const QScopedValueRollback guard(m_settling, true);
    m_blocks.setWidth(column().width());
    m_settleTimer.stop();
    if (!isVisible())
        return;

    const int footerHeight = std::max(
        m_footer->hasHeightForWidth() ? m_footer->heightForWidth(column().width()) : m_footer->sizeHint().height(), 0);
    m_position.settle(viewport()->height(), footerHeight + Space::Group);
    QScrollBar *bar = verticalScrollBar();
    bar->setRange(0, m_position.maximum());
    bar->setValue(m_position.value());
    bar->setPageStep(std::max(viewport()->height() - (2 * lineHeight()), lineHeight()));
    bar->setSingleStep(lineHeight() + Space::Item);
    placeControls(footerHeight);
    viewport()->update();
    emit settled();
}

void TranscriptView::settleSoon()
{
    m_settleTimer.start(0);
}

void TranscriptView::placeControls(int footerHeight)
{
    // Out of sight is far enough: a widget's coordinates are more limited than the transcript's height.
    const int footerTop = std::min(originOf(m_blocks.count()).y(), viewport()->height());
    m_footer->setGeometry(viewport()->x() + column().left(), footerTop, column().width(), footerHeight);

    m_jump->resize(m_jump->sizeHint());
    m_jump->move((width() - m_jump->width()) / 2, height() - m_jump->height() - Space::Inset);
    m_jump->setVisible(!m_drag && m_position.maximum() - m_position.value() > 2 * Size::Control);
}

void TranscriptView::applySplice(Splice splice)
{
    m_position.apply(splice);
    m_selection.apply(splice);
    const auto move = [splice](Target &target) {
        target = splice.removes(target.block) ? Target() : Target{splice.moved(target.block), target.spot};
    };
    move(m_hovered);
    move(m_current);
    if (m_drag)
        move(m_drag->pressed);
}

void TranscriptView::scrollBy(int pixels)
{
    m_position.moveBy(pixels);
    settle();
}

void TranscriptView::reveal(const QRect &rect)
{
    const int above = rect.top() - Space::Item;
    const int below = rect.bottom() + Space::Item - viewport()->height();
    if (above < 0 && below < 0)
        scrollBy(std::max(above, below));
    else if (above > 0 && below > 0)
        scrollBy(std::min(above, below));
}

void TranscriptView::revealFocused(QWidget *focused)
{
    if (!focused || !m_footer->isAncestorOf(focused) || !window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    if (m_footer->y() >= viewport()->height())
        followLatest();
    reveal({focused->mapTo(this, QPoint()), focused->size()});
}

// Centred in the whole width, so that it lines up with the composer whether or not there is a scroll bar.
QRect TranscriptView::column() const
{
    constexpr int Narrowest = 160;
    const int columnWidth = std::clamp(width() - (2 * Space::Section), Narrowest, Size::Column);
    return {((width() - columnWidth) / 2) - viewport()->x(), 0, columnWidth, viewport()->height()};
}

QPoint TranscriptView::originOf(int index) const
{
    return {column().left(), m_blocks.top(index) - m_position.value()};
}

std::optional<Spot> TranscriptView::spotOf(Target target)
{
    if (target.block < 0 || target.spot < 0 || target.spot >= m_blocks.sheet(target.block).spots().size())
        return std::nullopt;
    return m_blocks.sheet(target.block).spots().at(target.spot);
}

bool TranscriptView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_footer && event->type() == QEvent::LayoutRequest)
        settleSoon();
    // A scroll area takes the wheel only from its viewport.
    if (watched == m_footer && event->type() == QEvent::Wheel)
        return QCoreApplication::sendEvent(verticalScrollBar(), event);
    return QAbstractScrollArea::eventFilter(watched, event);
}

bool TranscriptView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        setHovered({});
    if (event->type() == QEvent::Show)
        settleSoon();
    return QAbstractScrollArea::viewportEvent(event);
}

void TranscriptView::resizeEvent(QResizeEvent * /*event*/)
{
    settle();
}

void TranscriptView::scrollContentsBy(int /*dx*/, int dy)
{
    if (m_settling)
        return;
    const QScrollBar *bar = verticalScrollBar();
    if (bar->value() == bar->maximum())
        m_position.follow();
    else if (bar->value() == 0 || bar->isSliderDown() || std::abs(dy) > 2 * viewport()->height())
        m_position.moveTo(bar->value());
    else
        m_position.moveBy(-dy);
    setHovered({});
    settle();
}

void TranscriptView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().base);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    for (int index = m_position.firstBlock(); index < m_blocks.count(); ++index) {
        const QPoint origin = originOf(index);
        if (origin.y() > event->rect().bottom())
            break;
        const Sheet &sheet = m_blocks.sheet(index);
        painter.setTransform(QTransform::fromTranslate(origin.x(), origin.y()));
        sheet.paint(painter, m_selection.rangeIn(index, sheet.length()), event->rect().translated(-origin));
        paintMarks(painter, index);
    }
    painter.resetTransform();
    if (m_current.block < 0 && showsFocusRing(*this))
        paintBox(painter, viewport()->rect(), Space::Tight, {}, theme().accent);
    paintStatus(painter);
}

void TranscriptView::paintMarks(QPainter &painter, int index)
{
    if (const std::optional<Spot> hovered = m_hovered.block == index ? spotOf(m_hovered) : std::nullopt)
        paintHover(painter, *hovered);
    if (m_current.block != index || !hasFocus())
        return;
    const std::optional<Spot> spot = spotOf(m_current);
    const QRectF ring = spot ? spot->area.boundingRect() : blockRect(index).translated(-originOf(index));
    const int clearance = spot ? 0 : Space::Tight;
    paintBox(painter, ring.adjusted(-clearance - 2, -clearance, clearance + 2, clearance), Radius::Control, {},
             theme().accent);
}

void TranscriptView::paintStatus(QPainter &painter)
{
    if (m_status.isEmpty())
        return;
    painter.setFont(gatehouse::font(FontRole::Note));
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(m_status, Qt::ElideRight, viewport()->width() - (4 * Space::Item));
    const QRectF box(Space::Item, viewport()->height() - Size::Chip - Space::Tight,
                     metrics.horizontalAdvance(text) + (2 * Space::Item), Size::Chip);
    paintBox(painter, box, Radius::Control, theme().raised, theme().line);
    painter.setPen(theme().text);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace gatehouse::transcript
