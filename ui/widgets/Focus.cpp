#include "ui/widgets/Focus.h"

#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QPainter>

namespace gatehouse {

namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget *owner) : QWidget(owner)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        owner->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::FocusIn || type == QEvent::FocusOut || type == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
            setVisible(showsFocusRing(*parentWidget()));
            raise();
        }
        return false;
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), Space::Tight, {}, theme().accent);
    }
};

bool isTabStop(const QWidget &widget, const QWidget &window)
{
    const auto *list = qobject_cast<const QAbstractItemView *>(&widget);
    const bool isEmptyList = list != nullptr && list->model() != nullptr && list->model()->rowCount() == 0;
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr && widget.isVisible() &&
           widget.isEnabled() && widget.window() == &window && !isEmptyList;
}

} // namespace

void addFocusRing(QWidget &widget)
{
    new FocusRing(&widget);
}

bool moveFocusOn(QWidget &window, bool forwards)
{
    const QWidget *start = window.focusWidget() != nullptr ? window.focusWidget() : &window;
    const auto step = forwards ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget *widget = (start->*step)(); widget != start; widget = (widget->*step)()) {
        if (isTabStop(*widget, window)) {
            widget->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace gatehouse
