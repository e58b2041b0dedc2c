#include "ui/review/DiffPane.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"

#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace gatehouse {
namespace {

constexpr int SignWidth = 26;
constexpr int CurrentBarWidth = 2;

void paintHatching(QPainter &painter, const QRect &box, int documentY)
{
    static constexpr int Pitch = 10;
    painter.save();
    painter.setClipRect(box);
    painter.fillRect(box, theme().base);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mix(theme().base, theme().line, 0.75F));
    for (int x = -(documentY % Pitch); x < box.width() + box.height(); x += Pitch)
        painter.drawLine(x, box.top(), x - box.height(), box.top() + box.height());
    painter.restore();
}

} // namespace

DiffPane::DiffPane(QWidget *parent) : CodeEditor(parent)
{
    send(SCI_SETMARGINTYPEN, 0, SC_MARGIN_BACK);
    send(SCI_SETMARGINCURSORN, 0, SC_CURSORARROW);
    // The scroll bars miss some scrolling; this notification misses none.
    connect(this, &QsciScintillaBase::SCN_UPDATEUI, this, [this](int updated) {
        if ((updated & SC_UPDATE_V_SCROLL) != 0)
            emit scrolled();
    });
}

void DiffPane::setContent(const PaneText &text, const LayoutRequest &request, Numbers numbers)
{
    m_lines = text.lines;
    m_request = request;
    m_numbers = numbers;
    m_numberWidth = numberWidth(*request.diff);
    setMarginWidth(0, gutterWidth(*request.diff, numbers));
    setStyledText(text.text);
}

void DiffPane::clearContent()
{
    m_lines.clear();
    m_request = {};
    setStyledText({});
}

void DiffPane::setCurrentSection(int section)
{
    if (std::exchange(m_currentSection, section) != section)
        viewport()->update();
}

int DiffPane::gutterWidth(const TextDiff &diff, Numbers numbers) const
{
    return (numberWidth(diff) * (numbers == Numbers::Both ? 2 : 1)) + SignWidth;
}

int DiffPane::numberWidth(const TextDiff &diff) const
{
    const int highest = std::max({diff.before.count(), diff.after.count(), 100});
    return Space::Inset + qRound(columnWidth() * static_cast<double>(QString::number(highest).size()));
}

bool DiffPane::isRightOfPair() const
{
    return m_request.sideBySide && m_numbers == Numbers::New;
}

void DiffPane::paintEvent(QPaintEvent *event)
{
    CodeEditor::paintEvent(event);
    if (m_lines.isEmpty())
        return;
    {
        QPainter painter(viewport());
        const int height = lineHeight();
        const int first = firstVisibleLine();
        const int end = std::min(static_cast<int>(m_lines.size()), first + linesOnScreen() + 1);
        for (int index = first; index < end; ++index)
            paintLine(painter, index, QRect(0, (index - first) * height, viewport()->width(), height));
    }
    emit painted();
}

void DiffPane::paintLine(QPainter &painter, int index, const QRect &box) const
{
    const PaneLine &line = m_lines[index];
    if (line.isFold()) {
        const bool top = line.kind == PaneLine::Kind::FoldTop;
        paintFold(painter, top ? index : index - 1,
                  box.adjusted(0, top ? 0 : -box.height(), 0, top ? box.height() : 0));
        return;
    }
    if (line.kind == PaneLine::Kind::Padding)
        paintHatching(painter, box, index * box.height());
    else
        paintGutter(painter, line, box);

    if (isRightOfPair())
        painter.fillRect(0, box.top(), 1, box.height(), theme().line);
    else if (line.section == m_currentSection)
        painter.fillRect(0, box.top(), CurrentBarWidth, box.height(), theme().accent);

    // Wrapping counts columns, and a few glyphs are many columns wide.
    if (send(SCI_POINTXFROMPOSITION, 0, send(SCI_GETLINEENDPOSITION, index)) > box.width()) {
        const QRect edge(box.right() - Size::Icon + 1, box.top(), Size::Icon, box.height());
        painter.fillRect(edge, theme().warn);
        icon("chevron-right", &Theme::base).paint(&painter, edge);
    }
}

void DiffPane::paintGutter(QPainter &painter, const PaneLine &line, const QRect &box) const
{
    const bool added = line.kind == PaneLine::Kind::Added;
    const Tint changeTint = added ? Tint::AddedLine : Tint::RemovedLine;
    painter.fillRect(0, box.top(), marginWidth(0), box.height(), colourOf(line.isChange() ? changeTint : Tint::None));
    painter.setFont(gatehouse::font(FontRole::Code));
    painter.setPen(theme().muted);

    QRect cell(0, box.top(), m_numberWidth, box.height());
    const auto paintNumber = [&](int number) {
        if (number > 0)
            painter.drawText(cell, Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
        cell.translate(m_numberWidth, 0);
    };
    if (m_numbers != Numbers::New)
        paintNumber(line.oldNumber);
    if (m_numbers != Numbers::Old)
        paintNumber(line.newNumber);

    cell.setWidth(SignWidth);
    if (line.continues && line.codeBytes > 0) {
        painter.drawText(cell, Qt::AlignCenter, "↪");
    } else if (line.isChange() && !line.continues) {
        painter.setPen(added ? theme().good : theme().bad);
        painter.drawText(cell, Qt::AlignCenter, added ? "+" : "−");
    }
}

void DiffPane::paintFold(QPainter &painter, int index, const QRect &band) const
{
    painter.fillRect(band, theme().side);
    painter.fillRect(0, band.bottom(), band.width(), 1, theme().line);
    if (index > 0)
        painter.fillRect(0, band.top(), band.width(), 1, theme().line);
    if (isRightOfPair())
        return;

    const int number = m_lines[index].section;
    const DiffSection &section = m_request.diff->sections[number];
    QString label = tr("%n unchanged line(s)", nullptr, section.rowCount);
    if (!section.heading.isEmpty())
        label += " · " + section.heading;
    const QRect chevron(Space::Inset, band.center().y() + 1 - (Size::Icon / 2), Size::Icon, Size::Icon);
    icon(m_request.openFolds.contains(number) ? "chevron-up" : "chevron-down").paint(&painter, chevron);
    const QRect room = band.adjusted(chevron.right() + Space::Item, 0, -Space::Item, 0);
    painter.setFont(gatehouse::font(FontRole::Note));
    painter.setPen(theme().muted);
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(label, Qt::ElideRight, room.width()));
}

const PaneLine *DiffPane::foldAt(const QMouseEvent &event) const
{
    const int index = firstVisibleLine() + (event.position().toPoint().y() / lineHeight());
    return index >= 0 && index < m_lines.size() && m_lines[index].isFold() ? &m_lines[index] : nullptr;
}

void DiffPane::mousePressEvent(QMouseEvent *event)
{
    if (const PaneLine *fold = foldAt(*event); fold != nullptr && event->button() == Qt::LeftButton)
        emit foldClicked(fold->section);
    else
        CodeEditor::mousePressEvent(event);
}

void DiffPane::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (foldAt(*event) == nullptr)
        CodeEditor::mouseDoubleClickEvent(event);
}

void DiffPane::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() == Qt::NoButton && foldAt(*event) != nullptr)
        viewport()->setCursor(Qt::PointingHandCursor);
    else
        CodeEditor::mouseMoveEvent(event);
}

/// Every way of copying ends here. Padding, folds, badges and the breaks of wrapped lines are left out.
QMimeData *DiffPane::toMimeData(const QByteArray & /*text*/, bool /*rectangular*/) const
{
    const int from = send(SCI_GETSELECTIONSTART);
    const int to = send(SCI_GETSELECTIONEND);
    const int last = std::min(send(SCI_LINEFROMPOSITION, to), static_cast<int>(m_lines.size()) - 1);
    QString copied;
    bool started = false;
    for (int index = send(SCI_LINEFROMPOSITION, from); index <= last; ++index) {
        const PaneLine &line = m_lines[index];
        if (line.isFold() || line.kind == PaneLine::Kind::Padding)
            continue;
        if (std::exchange(started, true) && !line.continues)
            copied += u'\n';
        const int lineStart = send(SCI_POSITIONFROMLINE, index);
        const int start = std::max(from, lineStart);
        const int end = std::min(to, lineStart + line.codeBytes);
        if (start < end)
            copied += text(start, end);
    }
    auto *mime = new QMimeData;
    mime->setText(copied);
    return mime;
}

} // namespace gatehouse
