#pragma once

#include <QStyledItemDelegate>

namespace gatehouse {

/// Keeps the text of a plain list or table clear of its edges, while a selected row is still filled from edge to edge.
class InsetDelegate : public QStyledItemDelegate {
public:
    InsetDelegate(int inset, QObject *parent) : QStyledItemDelegate(parent), m_inset(inset) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    int m_inset;
};

} // namespace gatehouse
