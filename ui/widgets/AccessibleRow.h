#pragma once

#include <QAccessible>
#include <QAccessibleActionInterface>

namespace gatehouse {

/// For screen readers: a row that its view paints, and that so has neither an object nor children.
// NOLINTNEXTLINE(misc-multiple-inheritance): this is how Qt gives an accessible object its actions.
class AccessibleRow : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    QObject *object() const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString & /*text*/) override {}
};

} // namespace gatehouse
