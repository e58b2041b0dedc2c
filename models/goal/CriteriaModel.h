#pragma once

#include "models/goal/Criterion.h"

#include <QAbstractListModel>

namespace gatehouse {

/// Criteria as a person edits them, with undo and redo. One row at a time is open for editing: what is typed shows
/// in the list at once, and becomes a single step when the row is closed. Every other change closes it first.
class CriteriaModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const Criteria &rows() const { return m_rows; }
    /// The rows, without a new one in which nothing has been typed.
    [[nodiscard]] Criteria criteria() const;
    [[nodiscard]] std::optional<int> openRow() const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

    /// Starts afresh, with nothing to undo.
    void load(const Criteria &criteria);
    void replaceAll(const Criteria &criteria);
    void remove(int row);
    /// `to` is where the row ends up.
    void move(int from, int to);

    void open(int row);
    void openNew();
    void edit(const Criterion &criterion);
    void close();
    /// Closes the open row as it was before.
    void cancelEdit();

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const { return !m_redo.isEmpty(); }
    void undo();
    void redo();

signals:
    /// After any change, of the open row too.
    void changed();

private:
    struct Opening {
        int row = 0;
        Criteria before;
    };

    [[nodiscard]] bool has(int row) const { return row >= 0 && row < m_rows.size(); }
    void remember(const Criteria &before);
    void resetTo(const Criteria &criteria);

    Criteria m_rows;
    std::optional<Opening> m_opening;
    QList<Criteria> m_undo;
    QList<Criteria> m_redo;
};

} // namespace gatehouse
