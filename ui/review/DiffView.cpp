#include "ui/review/DiffView.h"

#include "ui/review/DiffAccessible.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Button.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <limits>

namespace gatehouse {
namespace {

constexpr int FoldLines = 2;
constexpr int FewestColumns = 16;

/// Lies over the text, which must not show through.
class FloatingButton : public Button {
public:
    explicit FloatingButton(QWidget *parent) : Button({}, Kind::Normal, parent) {}

protected:
    void paintEvent(QPaintEvent *event) override
    {
        {
            QPainter painter(this);
            paintBox(painter, rect(), Radius::Control, theme().raised);
        }
        Button::paintEvent(event);
    }
};

} // namespace

DiffView::DiffView(bool readOnly, QWidget *parent)
    : QWidget(parent),
      m_readOnly(readOnly),
      m_left(createPane("before", tr("The text before the change"))),
      m_right(createPane("after", tr("The proposed text"))),
      m_more(new FloatingButton(this))
{
    setLayoutDirection(Qt::LeftToRight);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_left, 1);
    row->addWidget(m_right, 1);
    m_left->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_left->hide();
    setFocusProxy(m_right);

    m_more->setObjectName("moreBelow");
    m_more->setIcon(icon("arrow-down", &Theme::accent));
    m_more->setFocusPolicy(Qt::NoFocus);
    m_more->hide();
    connect(m_more, &Button::clicked, this,
            [this] { m_right->setFirstVisibleLine(m_topLine + std::max(1, m_right->linesOnScreen() - FoldLines)); });
    // The zoom decides how many columns fit.
    connect(&ThemeManager::instance(), &ThemeManager::changed, this, [this] {
        if (m_request.diff)
            layOut();
    });
}

DiffPane *DiffView::createPane(const QString &name, const QString &accessibleName)
{
    auto *pane = new DiffPane(this);
    pane->setObjectName(name);
    pane->setAccessibleName(accessibleName);
    makeAccessible(*this, *pane);
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(pane, &DiffPane::foldClicked, this, &DiffView::toggleFold);
    connect(pane, &DiffPane::hunkChosen, this, [this](int section, bool dropped) {
        if (!m_isLaidOut)
            return;
        setHunk(static_cast<int>(hunksOf(*m_request.diff).indexOf(section)));
        emit hunkChosen(section, dropped);
    });
    connect(pane, &DiffPane::lineClicked, this,
            [this, pane](int line, bool asksForComment) { takeClick(*pane, line, asksForComment); });
    connect(pane, &DiffPane::scrolled, this, [this, pane] { follow(*pane); });
    connect(pane, &DiffPane::painted, this, &DiffView::notePainted);
    return pane;
}

void DiffView::setDiff(std::shared_ptr<const TextDiff> diff, DiffSides sides, const QString &language, bool samePlace)
{
    if (!samePlace)
        clear();
    m_request = {.comments = m_request.comments};
    m_seen = m_isLaidOut = false;
    m_mark = {};
    m_sides = sides;
    // Colours on one side only would look like a difference.
    if (std::max(diff->before.text().size(), diff->after.text().size()) <= MaxHighlightedLength) {
        if (sides != DiffSides::Listing)
            m_request.oldSpans = highlight(diff->before.text(), language);
        m_request.newSpans = highlight(diff->after.text(), language);
    }
    m_request.diff = std::move(diff);
    layOut();
}

void DiffView::clear()
{
    m_job.cancel();
    m_request = {};
    m_seen = m_isLaidOut = false;
    m_mark = {};
    m_hunkLines.clear();
    m_topLine = 0;
    m_left->clearContent();
    m_right->clearContent();
    m_more->hide();
    setHunk(0);
}

void DiffView::setSideBySide(bool sideBySide)
{
    m_wantsSideBySide = sideBySide;
    layOut();
}

void DiffView::stepHunk(int step)
{
    const int target = m_hunk + step;
    if (target >= m_hunkLines.size()) {
        scrollTo(m_right->lines());
    } else if (target < 0) {
        scrollTo(0);
    } else {
        scrollTo(m_hunkLines[target] - FoldLines);
        m_mark = {};
        showMark();
        setHunk(target);
    }
}

void DiffView::toggleAllFolds()
{
    if (!m_request.diff)
        return;
    const QSet<int> wereOpen = std::exchange(m_request.openFolds, {});
    for (int section = 0; section < m_request.diff->sections.size(); ++section) {
        if (m_request.diff->sections[section].isFold)
            m_request.openFolds.insert(section);
    }
    if (m_request.openFolds == wereOpen)
        m_request.openFolds.clear();
    layOut();
}

void DiffView::setWrapped(bool wrapped)
{
    m_wrapped = wrapped;
    layOut();
}

void DiffView::setShape(const ShapedFile &file, bool offersHunks)
{
    for (DiffPane *pane : {m_left, m_right})
        pane->setDroppedHunks(file.droppedHunks, file.dropped);
    const bool isSame = m_offersHunks == offersHunks && m_request.comments == file.comments;
    m_offersHunks = offersHunks;
    m_request.comments = file.comments;
    if (!isSame)
        layOut();
}

void DiffView::toggleFold(int section)
{
    if (!m_request.openFolds.remove(section))
        m_request.openFolds.insert(section);
    layOut();
}

void DiffView::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    if (m_request.diff && columns() != m_request.columns)
        layOut();
    updateMoreButton();
}

DiffPane::Numbers DiffView::rightNumbers() const
{
    if (m_sides == DiffSides::Old)
        return DiffPane::Numbers::Old;
    return m_sides == DiffSides::Both && !m_request.sideBySide ? DiffPane::Numbers::Both : DiffPane::Numbers::New;
}

int DiffView::columns() const
{
    if (!m_wrapped)
        return std::numeric_limits<int>::max();
    const int pane = m_request.sideBySide ? width() / 2 : width();
    const int room =
        pane - m_right->gutterWidth(*m_request.diff, rightNumbers()) - m_right->verticalScrollBar()->sizeHint().width();
    return std::max(FewestColumns, static_cast<int>(room / m_right->columnWidth()) - 1);
}

void DiffView::layOut()
{
    if (!m_request.diff)
        return;
    m_request.sideBySide = m_wantsSideBySide && m_sides == DiffSides::Both;
    m_request.columns = columns();
    m_request.offersHunks = m_offersHunks && hunksOf(*m_request.diff).size() > 1;
    m_job.start(
        this, [request = m_request](const std::stop_token &stop) { return layOutDiff(request, stop); },
        [this](const DiffLayout &layout) { install(layout); });
}

void DiffView::install(const DiffLayout &layout)
{
    const int topRow = m_right->paneLines().value(m_topLine).row;
    if (!m_request.sideBySide && m_left->hasFocus())
        m_right->setFocus();
    m_left->setVisible(m_request.sideBySide);
    m_left->setContent(layout.left, m_request, DiffPane::Numbers::Old);
    m_right->setContent(layout.right, m_request, rightNumbers());
    findHunks();

    const QList<PaneLine> &lines = layout.right.lines;
    const auto top = std::ranges::find_if(lines, [topRow](const PaneLine &line) { return line.row >= topRow; });
    scrollTo(static_cast<int>(top - lines.begin()));
    m_isLaidOut = true;
    setHunk(std::clamp(m_hunk, 0, std::max(0, static_cast<int>(m_hunkLines.size()) - 1)));
    showMark();
}

void DiffView::findHunks()
{
    const QList<PaneLine> &lines = m_right->paneLines();
    m_hunkLines.clear();
    m_lastLineToSee = 0;
    for (int index = 0; index < lines.size(); ++index) {
        const PaneLine &line = lines[index];
        if (!m_request.diff->sections[line.section].isFold && (index == 0 || lines[index - 1].section != line.section))
            m_hunkLines.append(index);
        if (m_sides == DiffSides::Listing || m_request.diff->rows[line.row].changed)
            m_lastLineToSee = index;
    }
}

/// Takes over a scroll position that the user chose in either pane.
void DiffView::follow(const DiffPane &pane)
{
    const int line = pane.firstVisibleLine();
    if (line == m_topLine || pane.paneLines().isEmpty())
        return;
    scrollTo(line);
    const auto begun = std::ranges::upper_bound(m_hunkLines, m_topLine + FoldLines) - m_hunkLines.begin();
    setHunk(std::max(0, static_cast<int>(begun) - 1));
}

void DiffView::scrollTo(int line)
{
    m_right->setFirstVisibleLine(std::max(0, line));
    m_topLine = m_right->firstVisibleLine();
    m_left->setFirstVisibleLine(m_topLine);
    updateMoreButton();
}

void DiffView::setHunk(int hunk)
{
    m_hunk = hunk;
    const auto count = static_cast<int>(m_hunkLines.size());
    const int section = count > 1 ? m_right->paneLines()[m_hunkLines[hunk]].section : -1;
    m_left->setCurrentSection(section);
    m_right->setCurrentSection(section);
    emit hunkChanged(hunk + 1, count);
}

int DiffView::linesBelow() const
{
    return std::max(0, m_lastLineToSee + 1 - m_right->firstVisibleLine() - m_right->linesOnScreen());
}

void DiffView::updateMoreButton()
{
    m_more->setVisible(!m_right->paneLines().isEmpty() && linesBelow() > 0);
    if (m_sides != DiffSides::Listing)
        m_more->setText(tr("More changes below"));
    else if (m_readOnly || m_seen)
        m_more->setText(tr("%n more line(s) below", nullptr, linesBelow()));
    else
        m_more->setText(tr("%n more line(s) to read before approving", nullptr, linesBelow()));
    m_more->adjustSize();
    m_more->move((width() - m_more->width()) / 2, height() - m_more->height() - Space::Inset);
    m_more->raise();
}

void DiffView::notePainted()
{
    if (m_seen || !m_isLaidOut || (m_sides == DiffSides::Listing && linesBelow() > 0))
        return;
    m_seen = true;
    emit seen();
}

} // namespace gatehouse
