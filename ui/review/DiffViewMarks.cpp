// The half of DiffView that knows which line is meant.
#include "ui/review/DiffView.h"

#include <algorithm>

namespace gatehouse {

int DiffView::currentSection() const
{
    return m_isLaidOut && m_hunk < m_hunkLines.size() ? m_right->paneLines()[m_hunkLines[m_hunk]].section : -1;
}

DiffPlace DiffView::currentPlace() const
{
    if (m_mark.row >= 0 || currentSection() < 0)
        return m_mark;
    const DiffSection &section = m_request.diff->sections[currentSection()];
    DiffPlace first{section.firstRow};
    for (int row = section.firstRow + section.rowCount - 1; row >= section.firstRow; --row) {
        if (const DiffRow &each = m_request.diff->rows[row]; each.changed)
            first = {row, each.newLine == DiffRow::NoLine};
    }
    return first;
}

void DiffView::mark(DiffPlace place)
{
    if (!m_request.diff || place.row < 0 || place.row >= m_request.diff->rows.size())
        return;
    m_mark = place;
    m_revealsMark = true;
    const int section = sectionOfRow(*m_request.diff, place.row);
    if (m_request.diff->sections[section].isFold && !m_request.openFolds.contains(section))
        toggleFold(section);
    else if (m_isLaidOut)
        showMark();
}

void DiffView::stepMark(int step)
{
    DiffPlace place = currentPlace();
    if (place.row < 0)
        return;
    place.row =
        std::clamp(place.row + (m_mark.row < 0 ? 0 : step), 0, static_cast<int>(m_request.diff->rows.size()) - 1);
    mark({place.row, m_request.diff->rows[place.row].newLine == DiffRow::NoLine});
}

void DiffView::setSought(const QString &text)
{
    m_left->setSought(text);
    m_right->setSought(text);
}

DiffPlace DiffView::placeAt(const DiffPane &pane, int line) const
{
    const PaneLine &shown = pane.paneLines()[line];
    if (shown.comment >= 0)
        return {shown.row, m_request.comments.value(shown.comment).isOld};
    if (!shown.isChange() && shown.kind != PaneLine::Kind::Context)
        return {};
    return {shown.row, shown.kind == PaneLine::Kind::Removed};
}

void DiffView::takeClick(const DiffPane &pane, int line, bool asksForComment)
{
    if (!m_isLaidOut || m_sides == DiffSides::Listing)
        return;
    m_mark = placeAt(pane, line);
    showMark();
    if (asksForComment && m_mark.row >= 0)
        emit commentRequested();
}

void DiffView::showMark()
{
    const DiffPane *holder = m_mark.isOld && m_request.sideBySide ? m_left : m_right;
    int line = m_mark.row < 0 ? -1 : static_cast<int>(holder->paneLines().size()) - 1;
    for (int each = line; each >= 0; --each) {
        if (holder->paneLines()[each].row == m_mark.row && placeAt(*holder, each) == m_mark)
            line = each;
    }
    for (DiffPane *pane : {m_left, m_right})
        pane->setMarkedLine(pane == holder ? line : -1);
    if (line < 0)
        return;
    if (std::exchange(m_revealsMark, false) && (line < m_topLine || line >= m_topLine + m_right->linesOnScreen()))
        scrollTo(line - (m_right->linesOnScreen() / 2));
    setHunk(std::max(0, static_cast<int>(std::ranges::upper_bound(m_hunkLines, line) - m_hunkLines.begin()) - 1));
}

} // namespace gatehouse
