#include "ui/review/DiffAccessible.h"

#include "models/Tr.h"
#include "ui/review/DiffView.h"
#include "ui/review/DiffWording.h"
#include "ui/widgets/AccessibleRow.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPointer>

#include <algorithm>

namespace gatehouse {

namespace {

DiffView *viewAround(const DiffPane &pane)
{
    return qobject_cast<DiffView *>(pane.parentWidget());
}

void markRow(DiffView &view, int row)
{
    if (view.diff() && row >= 0 && row < view.diff()->rows.size())
        view.mark({row, view.diff()->rows[row].newLine == DiffRow::NoLine});
}

class AccessibleDiffRow : public AccessibleRow {
public:
    AccessibleDiffRow(DiffPane *pane, int row) : m_pane(pane), m_diff(pane->request().diff), m_row(row) {}

    int row() const { return m_row; }

    bool isValid() const override { return diff() != nullptr; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_pane); }

    QString text(QAccessible::Text kind) const override
    {
        if (isValid() && kind == QAccessible::Name)
            return spokenRow(*diff(), m_row);
        return isValid() && kind == QAccessible::Description ? remarks() : QString();
    }

    QRect rect() const override
    {
        if (!isValid())
            return {};
        QRect box;
        const QList<PaneLine> &lines = m_pane->paneLines();
        const int first = m_pane->firstVisibleLine();
        const int height = m_pane->lineHeight();
        for (int index = first; index < lines.size() && index <= first + m_pane->linesOnScreen(); ++index) {
            if (lines[index].row == m_row && !lines[index].isFold())
                box |= QRect(0, (index - first) * height, m_pane->viewport()->width(), height);
        }
        return box.isNull() ? box : box.translated(m_pane->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        state.focusable = true;
        state.focused = isValid() && m_pane->hasFocus() && viewAround(*m_pane)->currentPlace().row == m_row;
        state.offscreen = rect().isNull();
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
    }

    QStringList keyBindingsForAction(const QString & /*name*/) const override { return {}; }
    QStringList actionNames() const override { return {setFocusAction()}; }

    void doAction(const QString &name) override
    {
        if (!isValid() || name != setFocusAction())
            return;
        m_pane->setFocus();
        markRow(*viewAround(*m_pane), m_row);
    }

private:
    /// Null once the pane has gone on to another.
    const TextDiff *diff() const
    {
        const TextDiff *own = m_diff.lock().get();
        return m_pane && m_pane->request().diff.get() == own ? own : nullptr;
    }

    /// What the user has made of this row.
    QString remarks() const
    {
        const DiffRow &row = diff()->rows[m_row];
        QStringList remarks;
        if (row.changed && m_pane->isDropped(sectionOfRow(*diff(), m_row)))
            remarks.append(Tr::tr("You have dropped this change"));
        for (const LineComment &comment : m_pane->request().comments) {
            if (comment.line == 1 + (comment.isOld ? row.oldLine : row.newLine))
                remarks.append(Tr::tr("Your comment: %1").arg(comment.text));
        }
        return remarks.join(u'\n');
    }

    QPointer<DiffPane> m_pane;
    std::weak_ptr<const TextDiff> m_diff;
    int m_row;
};

class AccessibleDiffPane : public QAccessibleWidget {
public:
    explicit AccessibleDiffPane(DiffPane *pane) : QAccessibleWidget(pane, QAccessible::List), m_pane(pane) {}
    Q_DISABLE_COPY_MOVE(AccessibleDiffPane)
    ~AccessibleDiffPane() override { forgetRows(); }

    int childCount() const override
    {
        return isValid() && m_pane->request().diff ? static_cast<int>(m_pane->request().diff->rows.size()) : 0;
    }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        // Screen readers remember an item's name, so the rows of another diff must be other items.
        if (m_listed.lock() != m_pane->request().diff) {
            forgetRows();
            m_listed = m_pane->request().diff;
        }
        if (!m_rows.contains(index))
            m_rows.insert(index, QAccessible::registerAccessibleInterface(new AccessibleDiffRow(m_pane, index)));
        return QAccessible::accessibleInterface(m_rows.value(index));
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *row = dynamic_cast<const AccessibleDiffRow *>(child);
        return row != nullptr && row->isValid() ? row->row() : -1;
    }

    QAccessibleInterface *childAt(int x, int y) const override
    {
        if (!isValid() || !rect().contains(x, y))
            return nullptr;
        const int down = m_pane->viewport()->mapFromGlobal(QPoint(x, y)).y();
        const int line = m_pane->firstVisibleLine() + (down / m_pane->lineHeight());
        return child(m_pane->paneLines().value(line, {.row = -1}).row);
    }

    QAccessibleInterface *focusChild() const override
    {
        return isValid() && m_pane->hasFocus() ? child(viewAround(*m_pane)->currentPlace().row) : nullptr;
    }

private:
    // The members of the pane and of its view are gone by the time that their end is reported.
    bool isValid() const override
    {
        return qobject_cast<DiffPane *>(object()) != nullptr && viewAround(*m_pane) != nullptr;
    }

    void forgetRows() const
    {
        const QHash<int, QAccessible::Id> rows = std::exchange(m_rows, {});
        for (const QAccessible::Id id : rows)
            QAccessible::deleteAccessibleInterface(id);
    }

    DiffPane *m_pane;
    mutable std::weak_ptr<const TextDiff> m_listed;
    mutable QHash<int, QAccessible::Id> m_rows;
};

QAccessibleInterface *accessibleDiffPaneFor(const QString & /*className*/, QObject *object)
{
    auto *pane = qobject_cast<DiffPane *>(object);
    return pane != nullptr ? new AccessibleDiffPane(pane) : nullptr;
}

/// A diff has no caret for a screen reader to follow, so it follows the view's current place.
class RowAnnouncer : public QObject {
public:
    RowAnnouncer(DiffView &view, DiffPane &pane) : QObject(&pane), m_view(&view), m_pane(&pane)
    {
        pane.installEventFilter(this);
        connect(&view, &DiffView::hunkChanged, this, &RowAnnouncer::announceSoon);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::FocusIn) {
            m_announced = 0;
            announceSoon();
        }
        if (event->type() != QEvent::KeyPress || !QAccessible::isActive())
            return false;
        const auto &key = *static_cast<QKeyEvent *>(event);
        if ((key.key() != Qt::Key_Up && key.key() != Qt::Key_Down) || key.modifiers().testFlag(Qt::ShiftModifier))
            return false;
        markRow(*m_view, std::max(0, m_view->currentPlace().row + (key.key() == Qt::Key_Up ? -1 : 1)));
        return true;
    }

private:
    /// After Qt has announced the pane itself, and once the view has settled.
    void announceSoon()
    {
        if (QAccessible::isActive())
            QMetaObject::invokeMethod(this, &RowAnnouncer::announce, Qt::QueuedConnection);
    }

    void announce()
    {
        QAccessibleInterface *row = QAccessible::queryAccessibleInterface(m_pane)->focusChild();
        if (row == nullptr || std::exchange(m_announced, QAccessible::uniqueId(row)) == QAccessible::uniqueId(row))
            return;
        QAccessibleEvent focus(m_pane, QAccessible::Focus);
        focus.setChild(m_view->currentPlace().row);
        QAccessible::updateAccessibility(&focus);
    }

    DiffView *m_view;
    DiffPane *m_pane;
    QAccessible::Id m_announced = 0;
};

} // namespace

void makeAccessible(DiffView &view, DiffPane &pane)
{
    QAccessible::installFactory(accessibleDiffPaneFor);
    new RowAnnouncer(view, pane);
}

} // namespace gatehouse
