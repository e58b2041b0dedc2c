#include "ui/goal/CriteriaAccessible.h"

#include "ui/goal/CriteriaList.h"
#include "ui/goal/CriterionRow.h"
#include "ui/goal/Evidence.h"

#include <QAccessibleWidget>
#include <QLayout>

namespace gatehouse::goal {

namespace {

/// All that the widgets of a layout say, in the order of the eye.
QStringList wordsIn(const QLayout &layout)
{
    QStringList words;
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        QWidget *widget = item->widget();
        if (widget != nullptr && widget->isHidden())
            continue;
        if (const QLayout *inner = widget != nullptr ? widget->layout() : item->layout())
            words += wordsIn(*inner);
        else if (const QAccessibleInterface *part = QAccessible::queryAccessibleInterface(widget))
            words += part->text(QAccessible::Name);
    }
    words.removeAll(QString());
    return words;
}

/// The keyboard stops on the row and not on its labels, so the row must say what they say.
class AccessibleCriterion : public QAccessibleWidget {
public:
    explicit AccessibleCriterion(CriterionRow *row) : QAccessibleWidget(row, QAccessible::ListItem) {}

    QString text(QAccessible::Text kind) const override
    {
        QStringList words{QAccessibleWidget::text(kind)};
        const auto *evidence = kind == QAccessible::Description ? widget()->findChild<Evidence *>() : nullptr;
        if (evidence != nullptr)
            words += wordsIn(*evidence->layout());
        return words.join(u'\n');
    }
};

QAccessibleInterface *accessibleCriteriaFor(const QString & /*className*/, QObject *object)
{
    if (auto *row = qobject_cast<CriterionRow *>(object))
        return new AccessibleCriterion(row);
    auto *list = qobject_cast<CriteriaList *>(object);
    return list != nullptr ? new QAccessibleWidget(list, QAccessible::List) : nullptr;
}

} // namespace

void installCriteriaAccessibility()
{
    QAccessible::installFactory(accessibleCriteriaFor);
}

} // namespace gatehouse::goal
