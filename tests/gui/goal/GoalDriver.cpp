#include "tests/gui/goal/GoalDriver.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

#include <algorithm>

namespace gatehouse::test {

void GoalDriver::propose(const Criteria &criteria, const QString &objective)
{
    Json proposed = Json::array();
    for (const Criterion &criterion : criteria) {
        Json protect = Json::array();
        for (const QString &pattern : criterion.protect)
            protect.push_back(pattern.toStdString());
        proposed.push_back(
            {{"text", criterion.text.toStdString()}, {"check", criterion.check.toStdString()}, {"protect", protect}});
    }
    model.call({{"propose_goal", {{"objective", objective.toStdString()}, {"criteria", proposed}}}});
}

bool GoalDriver::startWide()
{
    if (!start())
        return false;
    window().resize(1400, 860);
    return true;
}

bool GoalDriver::startWithDraft(const Criteria &criteria)
{
    propose(criteria);
    if (!startWide())
        return false;
    send("/goal Ship it");
    return restsAs("Draft");
}

bool GoalDriver::startWithUnmetGoal(const Criteria &criteria)
{
    if (!startWithDraft(criteria))
        return false;
    send("/rubric max-iterations 1");
    model.say("I did nothing.");
    return click("acceptCriteria") && restsAs("Limit reached");
}

bool GoalDriver::restart()
{
    return startWide() && clickRow("threadList", "Ship it");
}

bool GoalDriver::restsAs(const QString &status) const
{
    if (QTest::qWaitFor([&] { return this->status() == status && !sees("stop"); }, PatienceMs))
        return true;
    qWarning().noquote() << "The goal is:" << this->status() << textOf("goalBanner") << textOf("threadBanner")
                         << transcript();
    return false;
}

QList<QWidget *> GoalDriver::all(const QString &name) const
{
    // Layouts settle through posted events.
    QApplication::processEvents();
    QList<QWidget *> widgets = window().findChildren<QWidget *>(name);
    widgets.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
    std::ranges::sort(widgets, {}, [](const QWidget *widget) { return widget->mapToGlobal(QPoint()).y(); });
    return widgets;
}

QStringList GoalDriver::textsOf(const QString &name) const
{
    QStringList texts;
    for (const QWidget *widget : all(name))
        texts.append(widget->inherits("QLabel") ? widget->property("text").toString() : widget->accessibleName());
    return texts;
}

QStringList GoalDriver::statuses() const
{
    QStringList words;
    for (const QWidget *row : all("criterion"))
        words.append(row->accessibleDescription());
    return words;
}

QString GoalDriver::focusName() const
{
    return window().focusWidget() != nullptr ? window().focusWidget()->objectName() : QString();
}

void GoalDriver::pressOn(int row, Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    all("criterion").at(row)->setFocus();
    press(key, modifiers);
}

void GoalDriver::retype(const QString &text) const
{
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

bool GoalDriver::tabTo(const QString &name) const
{
    constexpr int MostStops = 40;
    for (int stop = 0; stop < MostStops && focusName() != name; ++stop)
        press(Qt::Key_Tab);
    return focusName() == name;
}

void GoalDriver::dragAbove(int row, int target) const
{
    const QList<QWidget *> rows = all("criterion");
    QWidget *dragged = rows.at(row);
    const QPoint grip(Space::Section, Space::Group);
    const QPoint end = dragged->mapFromGlobal(rows.at(target)->mapToGlobal(QPoint(grip.x(), 1)));
    QTest::mousePress(dragged, Qt::LeftButton, {}, grip);
    QMouseEvent move(QEvent::MouseMove, end, dragged->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(dragged, &move);
    QTest::mouseRelease(dragged, Qt::LeftButton, {}, end);
}

bool GoalDriver::chooseFile(const QString &path) const
{
    if (!click("fileNameEdit"))
        return false;
    // Not typed: emptying the field selects the folder, which Qt undoes only if a window manager gave it the focus.
    find<QLineEdit>("fileNameEdit")->setText(path);
    return QMetaObject::invokeMethod(find("rubricFileDialog"), "accept");
}

} // namespace gatehouse::test
