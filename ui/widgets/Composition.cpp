#include "ui/widgets/Composition.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QPointer>

namespace gatehouse {

namespace {

QPointer<QObject> &composingField()
{
    static QPointer<QObject> field;
    return field;
}

class CompositionGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::InputMethod)
            follow(watched, *static_cast<QInputMethodEvent *>(event));
        else if (m_wasCancelled && mayMoveFocus(event->type()))
            forgetCancelled();
        if (watched != composingField())
            return false;
        if (event->type() == QEvent::FocusOut)
            composingField() = nullptr;
        const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
        return isKey && takeKey(*static_cast<QKeyEvent *>(event));
    }

private:
    void follow(QObject *field, const QInputMethodEvent &event)
    {
        const bool isEmpty = event.preeditString().isEmpty() && event.commitString().isEmpty();
        m_wasCancelled = isEmpty && (m_wasCancelled || composingField() != nullptr);
        composingField() = event.preeditString().isEmpty() ? nullptr : field;
    }

    static bool mayMoveFocus(QEvent::Type type)
    {
        return type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::MouseButtonPress ||
               type == QEvent::FocusAboutToChange;
    }

    /// Qt's IBus plugin remembers a cancelled word, and commits it when the focus moves. This cannot be done at once,
    /// since an input method may also clear its text on the way to committing it.
    void forgetCancelled()
    {
        m_wasCancelled = false;
        QGuiApplication::inputMethod()->reset();
    }

    static bool takeKey(QKeyEvent &key)
    {
        if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter && key.key() != Qt::Key_Escape)
            return false;
        key.accept();
        if (key.type() != QEvent::KeyPress)
            return true;
        if (key.key() == Qt::Key_Escape)
            QGuiApplication::inputMethod()->reset();
        else
            QGuiApplication::inputMethod()->commit();
        // An input method that says nothing more must not leave the text, and these keys, stuck.
        if (composingField()) {
            QInputMethodEvent nothingComposed;
            QCoreApplication::sendEvent(composingField(), &nothingComposed);
        }
        return true;
    }

    bool m_wasCancelled = false;
};

} // namespace

void guardCompositions()
{
    static auto *guard = new CompositionGuard(qApp);
    qApp->installEventFilter(guard);
}

bool isComposingIn(const QObject *field)
{
    return field != nullptr && composingField() == field;
}

} // namespace gatehouse
