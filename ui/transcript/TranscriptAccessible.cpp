#include "ui/transcript/TranscriptAccessible.h"

#include "models/Tr.h"
#include "ui/transcript/TranscriptView.h"
#include "ui/widgets/AccessibleRow.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace gatehouse::transcript {
namespace {

QString speakerOf(const TranscriptEntry &entry)
{
    if (std::holds_alternative<UserEntry>(entry) || std::holds_alternative<AttachmentEntry>(entry))
        return Tr::tr("From you");
    if (std::holds_alternative<ToolEntry>(entry))
        return Tr::tr("Tool call");
    return std::holds_alternative<NoteEntry>(entry) ? Tr::tr("From Gatehouse") : Tr::tr("From the agent");
}

class AccessibleBlock : public AccessibleRow {
public:
    AccessibleBlock(TranscriptView *view, quint64 id) : m_view(view), m_id(id) {}

    int index() const { return m_view ? m_view->blocks().find(m_id) : -1; }

    bool isValid() const override { return index() >= 0; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_view); }

    QString text(QAccessible::Text kind) const override
    {
        if (isValid() && kind == QAccessible::Name)
            return m_view->blocks().text(index());
        if (!isValid() || kind != QAccessible::Description)
            return {};
        const QString label = chosenSpot().label;
        return label.isEmpty() ? speakerOf(m_view->blocks().entryOf(index())) : label;
    }

    QRect rect() const override
    {
        if (!isInView())
            return {};
        return m_view->blockRect(index()).translated(m_view->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        if (!isValid())
            return state;
        const Block &block = m_view->blocks().at(index());
        const TranscriptEntry &entry = m_view->blocks().entryOf(index());
        state.focusable = true;
        state.focused = m_view->hasFocus() && m_view->current().block == index();
        state.offscreen = !isInView();
        state.expandable =
            !block.piece && (std::holds_alternative<ToolEntry>(entry) || std::holds_alternative<ReasoningEntry>(entry));
        state.expanded = block.expanded;
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
    }

    QStringList keyBindingsForAction(const QString & /*name*/) const override { return {}; }
    QStringList actionNames() const override
    {
        if (chosenSpot().label.isEmpty())
            return {setFocusAction()};
        return {pressAction(), setFocusAction()};
    }

    void doAction(const QString &name) override
    {
        if (!isValid())
            return;
        if (name == pressAction())
            m_view->activate(target());
        if (name == setFocusAction()) {
            m_view->setFocus();
            m_view->setCurrent(target());
        }
    }

private:
    bool isInView() const { return isValid() && m_view->isInView(index()); }

    /// Where the keyboard is if it is in this block, or else a row's own spot.
    Target target() const
    {
        if (m_view->current().block == index())
            return m_view->current();
        return {index(), m_view->blocks().at(index()).piece ? -1 : 0};
    }

    Spot chosenSpot() const { return isValid() ? m_view->spotOf(target()).value_or(Spot()) : Spot(); }

    QPointer<TranscriptView> m_view;
    quint64 m_id;
};

/// Its children are the blocks, and then the real widgets.
class AccessibleTranscript : public QAccessibleWidget {
public:
    explicit AccessibleTranscript(TranscriptView *view) : QAccessibleWidget(view, QAccessible::List), m_view(view) {}
    Q_DISABLE_COPY_MOVE(AccessibleTranscript)
    ~AccessibleTranscript() override
    {
        for (const QAccessible::Id id : std::as_const(m_children))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return blockCount() + static_cast<int>(controls().size()); }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= blockCount())
            return QAccessible::queryAccessibleInterface(controls().value(index - blockCount()));
        const quint64 id = m_view->blocks().at(index).id;
        if (!m_children.contains(id))
            m_children.insert(id, QAccessible::registerAccessibleInterface(new AccessibleBlock(m_view, id)));
        return QAccessible::accessibleInterface(m_children.value(id));
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        if (const auto *block = dynamic_cast<const AccessibleBlock *>(child))
            return block->index();
        const auto control = static_cast<int>(child ? controls().indexOf(child->object()) : -1);
        return control < 0 ? -1 : blockCount() + control;
    }

    QAccessibleInterface *childAt(int x, int y) const override
    {
        for (QWidget *control : controls()) {
            if (control->isVisible() && control->rect().contains(control->mapFromGlobal(QPoint(x, y))))
                return QAccessible::queryAccessibleInterface(control);
        }
        return child(m_view->targetAt(m_view->viewport()->mapFromGlobal(QPoint(x, y))).block);
    }

    QAccessibleInterface *focusChild() const override
    {
        return m_view->hasFocus() ? child(m_view->current().block) : QAccessibleWidget::focusChild();
    }

private:
    int blockCount() const { return isValid() ? m_view->blocks().count() : 0; }
    // The view's own members are gone by the time that its children report their end.
    bool isValid() const override { return qobject_cast<TranscriptView *>(object()) != nullptr; }
    QList<QWidget *> controls() const
    {
        return isValid() ? QList<QWidget *>{m_view->footer(), m_view->jumpButton()} : QList<QWidget *>();
    }

    TranscriptView *m_view;
    mutable QHash<quint64, QAccessible::Id> m_children;
};

QAccessibleInterface *accessibleTranscriptFor(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<TranscriptView *>(object);
    return view ? new AccessibleTranscript(view) : nullptr;
}

} // namespace

void installTranscriptAccessibility()
{
    QAccessible::installFactory(accessibleTranscriptFor);
}

} // namespace gatehouse::transcript
