#include "models/goal/CriteriaModel.h"

#include <utility>

namespace gatehouse {

Criteria CriteriaModel::criteria() const
{
    const bool isAdding = m_opening && m_opening->row == m_opening->before.size();
    return isAdding && m_rows.last() == Criterion() ? m_opening->before : m_rows;
}

std::optional<int> CriteriaModel::openRow() const
{
    return m_opening ? std::optional(m_opening->row) : std::nullopt;
}

int CriteriaModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant CriteriaModel::data(const QModelIndex &index, int role) const
{
    return role == Qt::DisplayRole && has(index.row()) ? m_rows.at(index.row()).text : QVariant();
}

void CriteriaModel::load(const Criteria &criteria)
{
    m_opening.reset();
    m_undo.clear();
    m_redo.clear();
    resetTo(criteria);
}

void CriteriaModel::replaceAll(const Criteria &criteria)
{
    close();
    if (criteria == m_rows)
        return;
    remember(m_rows);
    resetTo(criteria);
}

void CriteriaModel::remove(int row)
{
    close();
    if (!has(row))
        return;
    remember(m_rows);
    beginRemoveRows({}, row, row);
    m_rows.removeAt(row);
    endRemoveRows();
    emit changed();
}

void CriteriaModel::move(int from, int to)
{
    close();
    if (!has(from) || !has(to) || from == to)
        return;
    remember(m_rows);
    beginMoveRows({}, from, from, {}, to > from ? to + 1 : to);
    m_rows.move(from, to);
    endMoveRows();
    emit changed();
}

void CriteriaModel::open(int row)
{
    close();
    if (!has(row))
        return;
    m_opening = Opening{row, m_rows};
    emit changed();
}

void CriteriaModel::openNew()
{
    close();
    const int row = rowCount();
    beginInsertRows({}, row, row);
    m_opening = Opening{row, m_rows};
    m_rows.append(Criterion());
    endInsertRows();
    emit changed();
}

void CriteriaModel::edit(const Criterion &criterion)
{
    if (!m_opening)
        return;
    const int row = m_opening->row;
    m_rows[row] = criterion;
    emit dataChanged(index(row), index(row));
    emit changed();
}

void CriteriaModel::close()
{
    if (!m_opening)
        return;
    const Criteria edited = criteria();
    if (edited != m_opening->before)
        remember(m_opening->before);
    m_opening.reset();
    resetTo(edited);
}

void CriteriaModel::cancelEdit()
{
    if (const std::optional<Opening> opening = std::exchange(m_opening, std::nullopt))
        resetTo(opening->before);
}

bool CriteriaModel::canUndo() const
{
    return !m_undo.isEmpty() || (m_opening && criteria() != m_opening->before);
}

void CriteriaModel::undo()
{
    close();
    if (m_undo.isEmpty())
        return;
    m_redo.append(m_rows);
    resetTo(m_undo.takeLast());
}

void CriteriaModel::redo()
{
    close();
    if (m_redo.isEmpty())
        return;
    m_undo.append(m_rows);
    resetTo(m_redo.takeLast());
}

void CriteriaModel::remember(const Criteria &before)
{
    m_undo.append(before);
    m_redo.clear();
}

void CriteriaModel::resetTo(const Criteria &criteria)
{
    beginResetModel();
    m_rows = criteria;
    endResetModel();
    emit changed();
}

} // namespace gatehouse
