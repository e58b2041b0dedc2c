#include "ui/desktop/ScreenReaders.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <QWidget>

namespace gatehouse {

namespace {

class AccessiblePlainWidget : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    // Asked each time, since a widget that has no parent yet may be given one.
    QAccessible::Role role() const override { return widget()->isWindow() ? QAccessible::Window : QAccessible::Client; }
};

QAccessibleInterface *accessibleWindowFor(const QString &className, QObject *object)
{
    auto *widget = qobject_cast<QWidget *>(object);
    const bool isPlainWindow = className == u"QWidget" && widget != nullptr && widget->isWindow();
    return isPlainWindow ? new AccessiblePlainWidget(widget) : nullptr;
}

class ToolTipReader : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        static constexpr const char *FromToolTip = "descriptionFromToolTip";
        auto *widget = event->type() == QEvent::ToolTipChange ? qobject_cast<QWidget *>(watched) : nullptr;
        if (widget == nullptr || widget->accessibleDescription() != widget->property(FromToolTip).toString())
            return false;
        const QString tip = widget->toolTip();
        const QString words = Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip;
        widget->setProperty(FromToolTip, words);
        widget->setAccessibleDescription(words);
        return false;
    }
};

} // namespace

void serveScreenReaders()
{
    QAccessible::installFactory(accessibleWindowFor);
    QApplication::instance()->installEventFilter(new ToolTipReader(QApplication::instance()));
}

} // namespace gatehouse
