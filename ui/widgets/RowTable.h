#pragma once

#include "ui/theme/Theme.h"

#include <QTreeWidget>

namespace gatehouse {

/// Rows of plain text under column titles, parted by hairlines.
class RowTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Column {
        QString title;
        int share = 1; ///< Of the width.
    };
    struct Cell {
        QString text;
        ColorToken color = &Theme::text;
        FontRole font = FontRole::Body;
        bool dotted = false;
    };
    struct Row {
        QString id;
        QList<Cell> cells;
    };

    RowTable(const char *name, const QString &label, QList<Column> columns);

    /// The current row stays so if it is still there. Otherwise the first is.
    void setRows(QList<Row> rows);
    /// Empty if there are no rows.
    [[nodiscard]] QString currentId() const;
    void setCurrentId(const QString &id);
    [[nodiscard]] int heightForRows(int count) const;

signals:
    void currentIdChanged();

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<Column> m_columns;
    QList<Row> m_rows;
};

} // namespace gatehouse
