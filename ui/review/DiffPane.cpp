#include "ui/review/DiffPane.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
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
    // An input method would take the letters that steer a review.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_InputMethodEnabled, false);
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

void DiffPane::setDroppedHunks(const QSet<int> &sections, bool wholeFile)
{
    m_droppedHunks = sections;
    m_fileDropped = wholeFile;
    viewport()->update();
}

void DiffPane::setMarkedLine(int line)
{
    m_markedLine = line;
    viewport()->update();
}

void DiffPane::setSought(const QString &text)
{
    m_sought = text;
    viewport()->update();
}

QRect DiffPane::choiceRect(int line, bool drops) const
{
    const QFontMetrics metrics(gatehouse::font(FontRole::Note));
    const int width =
        std::max(metrics.horizontalAdvance(tr("Keep")), metrics.horizontalAdvance(tr("Drop"))) + (2 * Space::Inset);
    const int height = std::min(Size::Chip + 2, (2 * lineHeight()) - Space::Item);
    return {viewport()->width() - Space::Inset - (drops ? width : 2 * width),
            ((line - firstVisibleLine() + 1) * lineHeight()) - (height / 2), width, height};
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
    else if (line.kind == PaneLine::Kind::Comment)
        paintComment(painter, index, box);
    else
        paintGutter(painter, line, box);
    if (line.kind != PaneLine::Kind::Comment && (m_fileDropped || m_droppedHunks.contains(line.section))) {
        QColor veil = theme().base;
        veil.setAlphaF(0.55F);
        painter.fillRect(box, veil);
    }
    paintSought(painter, index, box);
    if (index == m_markedLine)
        paintBox(painter, box.adjusted(CurrentBarWidth + 1, 0, -1, 0), 2, {}, theme().accent);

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
    painter.setFont(readingFont(FontRole::Code));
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
    if (m_lines[index].hunk >= 0 && m_numbers != Numbers::Old)
        paintChoice(painter, index);
    if (isRightOfPair() || !m_request.diff->sections[m_lines[index].section].isFold)
        return;

    const int number = m_lines[index].section;
    const DiffSection &section = m_request.diff->sections[number];
    QString label = tr("%n unchanged line(s)", nullptr, section.rowCount);
    if (!section.heading.isEmpty())
        label += " · " + section.heading;
    const QRect chevron(Space::Inset, band.center().y() + 1 - (Size::Icon / 2), Size::Icon, Size::Icon);
    icon(m_request.openFolds.contains(number) ? "chevron-up" : "chevron-down").paint(&painter, chevron);
    QRect room = band.adjusted(chevron.right() + Space::Item, 0, -Space::Item, 0);
    if (m_lines[index].hunk >= 0 && m_numbers != Numbers::Old)
        room.setRight(choiceRect(index, false).left() - Space::Item);
    painter.setFont(gatehouse::font(FontRole::Note));
    painter.setPen(theme().muted);
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(label, Qt::ElideRight, room.width()));
}

void DiffPane::paintChoice(QPainter &painter, int index) const
{
    const bool isDropped = m_fileDropped || m_droppedHunks.contains(m_lines[index].hunk);
    paintBox(painter, choiceRect(index, false).united(choiceRect(index, true)), Radius::Control, theme().base,
             theme().line);
    paintBox(painter, choiceRect(index, isDropped).adjusted(1, 1, -1, -1), Radius::Control - 1, theme().selected);
    for (const bool drops : {false, true}) {
        QFont face = gatehouse::font(FontRole::Note);
        face.setWeight(drops == isDropped ? QFont::DemiBold : QFont::Normal);
        const QColor chosen = drops ? theme().bad : theme().good;
        painter.setFont(face);
        painter.setPen(drops == isDropped ? chosen : theme().muted);
        painter.drawText(choiceRect(index, drops), Qt::AlignCenter, drops ? tr("Drop") : tr("Keep"));
    }
}

void DiffPane::paintComment(QPainter &painter, int index, const QRect &box) const
{
    painter.fillRect(0, box.top(), marginWidth(0), box.height(), theme().base);
    const int comment = m_lines[index].comment;
    if (comment < 0)
        return;
    const auto goesOn = [&](int step) { return m_lines.value(index + step).comment == comment ? 2 * Radius::Card : 0; };
    painter.save();
    painter.setClipRect(box);
    paintBox(painter, box.adjusted(marginWidth(0) - Space::Item, -goesOn(-1), -2, goesOn(1)), Radius::Control, {},
             theme().accent);
    painter.restore();
}

void DiffPane::paintSought(QPainter &painter, int index, const QRect &box) const
{
    if (m_sought.isEmpty())
        return;
    const int start = send(SCI_POSITIONFROMLINE, index);
    const QString shown = text(start, start + m_lines[index].codeBytes);
    const auto xOf = [&](qsizetype at) {
        return send(SCI_POINTXFROMPOSITION, 0, start + QStringView(shown).first(at).toUtf8().size());
    };
    QColor wash = theme().warn;
    wash.setAlphaF(0.35F);
    for (qsizetype at = 0; (at = shown.indexOf(m_sought, at, Qt::CaseInsensitive)) >= 0; at += m_sought.size())
        painter.fillRect(xOf(at), box.top(), xOf(at + m_sought.size()) - xOf(at), box.height(), wash);
}

int DiffPane::lineAt(const QMouseEvent &event) const
{
    const int index = firstVisibleLine() + (event.position().toPoint().y() / lineHeight());
    return index < m_lines.size() ? index : -1;
}

bool DiffPane::isOnBand(const QMouseEvent &event) const
{
    return m_lines.value(lineAt(event)).isFold();
}

void DiffPane::clickBand(int line, QPoint point)
{
    const PaneLine band = m_lines[line];
    const int top = band.kind == PaneLine::Kind::FoldTop ? line : line - 1;
    for (const bool drops : {false, true}) {
        if (band.hunk >= 0 && m_numbers != Numbers::Old && choiceRect(top, drops).contains(point)) {
            emit hunkChosen(band.hunk, drops);
            return;
        }
    }
    if (m_request.diff->sections[band.section].isFold)
        emit foldClicked(band.section);
}

void DiffPane::mousePressEvent(QMouseEvent *event)
{
    const int line = event->button() == Qt::LeftButton ? lineAt(*event) : -1;
    if (line >= 0 && isOnBand(*event)) {
        clickBand(line, event->pos());
        return;
    }
    const bool asksForComment = event->pos().x() < marginWidth(0) || m_lines.value(line).comment >= 0;
    if (line < 0 || !asksForComment)
        CodeEditor::mousePressEvent(event);
    if (line >= 0)
        emit lineClicked(line, asksForComment);
}

void DiffPane::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!isOnBand(*event))
        CodeEditor::mouseDoubleClickEvent(event);
}

void DiffPane::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() == Qt::NoButton && isOnBand(*event))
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
        if (line.isFold() || line.kind == PaneLine::Kind::Padding || line.kind == PaneLine::Kind::Comment)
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
