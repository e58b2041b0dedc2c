#include "tests/gui/window/WindowDriver.h"

#include "services/base/Background.h"
#include "ui/composer/PromptEditor.h"
#include "ui/transcript/TranscriptPane.h"
#include "ui/transcript/TranscriptView.h"

#include <QApplication>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <QTreeView>

#include <algorithm>

namespace gatehouse::test {

namespace {

template <typename Condition>
bool comesTrue(Condition condition)
{
    return QTest::qWaitFor(condition, PatienceMs);
}

QModelIndexList rowsInView(const QAbstractItemView &view)
{
    const auto *tree = qobject_cast<const QTreeView *>(&view);
    QModelIndexList rows;
    for (QModelIndex row = view.model()->index(0, 0); row.isValid();
         row = tree != nullptr ? tree->indexBelow(row) : row.siblingAtRow(row.row() + 1)) {
        rows.append(row);
    }
    return rows;
}

void scrollTo(QWidget *widget)
{
    for (QWidget *outer = widget; outer != nullptr; outer = outer->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(outer))
            area->ensureWidgetVisible(widget);
    }
}

} // namespace

WindowDriver::WindowDriver()
{
    ThemeManager::instance().install();
    model.useInThisProcess();
    scratch.configure("[models]\ndefault = \"openai:scripted\"\n");
}

WindowDriver::~WindowDriver()
{
    quit();
    ThemeManager::instance().setPreference(ThemeManager::Preference::System);
    ThemeManager::instance().setZoomPercent(100);
}

bool WindowDriver::start()
{
    quit();
    m_window = std::make_unique<MainWindow>();
    m_window->openProject(scratch.project());
    return show();
}

bool WindowDriver::startOnChooser()
{
    quit();
    m_window = std::make_unique<MainWindow>();
    return show();
}

bool WindowDriver::show()
{
    // The window would not wait long for its settings and drafts.
    ioPool().waitForDone();
    QCoreApplication::processEvents();
    m_window->showWhenReady();
    return comesTrue([this] { return m_window->isVisible() && m_window->isActiveWindow(); });
}

void WindowDriver::quit()
{
    m_window.reset();
    // No job may outlive the scratch home that it works in.
    ioPool().waitForDone();
}

QWidget *WindowDriver::findVisible(const QString &name) const
{
    for (QWidget *widget : m_window->findChildren<QWidget *>(name)) {
        if (widget->isVisible())
            return widget;
    }
    return nullptr;
}

QString WindowDriver::textOf(const QString &name) const
{
    const QWidget *widget = findVisible(name);
    if (widget == nullptr)
        return {};
    if (const auto *editor = qobject_cast<const PromptEditor *>(widget))
        return editor->text();
    if (const auto *bannerText = widget->findChild<QLabel *>("bannerText"))
        return bannerText->text();
    if (widget->inherits("QPlainTextEdit"))
        return widget->property("plainText").toString();
    return widget->property(widget->inherits("QComboBox") ? "currentText" : "text").toString();
}

QStringList WindowDriver::rowsOf(const QString &name) const
{
    const auto *view = find<QAbstractItemView>(name);
    QStringList rows;
    for (const QModelIndex &first : view != nullptr ? rowsInView(*view) : QModelIndexList()) {
        QStringList cells;
        for (QModelIndex cell = first; cell.isValid(); cell = cell.siblingAtColumn(cell.column() + 1))
            cells.append(cell.data().toString());
        rows.append(cells.join(" | "));
    }
    return rows;
}

QString WindowDriver::transcript() const
{
    const auto *pane = find<TranscriptPane>("transcriptPane");
    return pane != nullptr ? pane->plainText() : QString();
}

QString WindowDriver::statusOf(const QString &title) const
{
    const auto row = static_cast<int>(rowsOf("threadList").indexOf(title));
    if (row < 0)
        return {};
    return find<QListView>("threadList")->model()->index(row, 0).data(Qt::AccessibleDescriptionRole).toString();
}

QStringList WindowDriver::namelessControls() const
{
    QStringList nameless;
    for (QWidget *widget : m_window->findChildren<QWidget *>()) {
        const bool isControl = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton") ||
                               widget->inherits("QAbstractItemView");
        // A label is its own name, and a widget that passes the focus on is named by the one that gets it.
        if (!widget->isVisible() || !isControl || widget->inherits("QLabel") || widget->focusProxy() != nullptr)
            continue;
        const bool isNamed = !widget->accessibleName().isEmpty() ||
                             (widget->inherits("QAbstractButton") && !widget->property("text").toString().isEmpty());
        if (!isNamed || widget->objectName().isEmpty())
            nameless.append(QString(widget->metaObject()->className()) + ' ' + widget->objectName());
    }
    return nameless;
}

QWidget *WindowDriver::awaitEnabled(const QString &name) const
{
    // A widget that has just been shown may have no size until its layout has run, and a click would miss it.
    const bool ready = comesTrue([&] {
        QWidget *widget = findVisible(name);
        scrollTo(widget);
        return widget != nullptr && widget->isEnabled() && !widget->visibleRegion().isEmpty();
    });
    return ready ? findVisible(name) : nullptr;
}

bool WindowDriver::click(const QString &name) const
{
    QWidget *widget = awaitEnabled(name);
    if (widget != nullptr)
        QTest::mouseClick(widget, Qt::LeftButton);
    return widget != nullptr;
}

std::optional<QPoint> WindowDriver::awaitRow(const QString &list, const QString &text) const
{
    if (!comesTrue([&] { return rowsOf(list).contains(text); }))
        return std::nullopt;
    auto *view = find<QAbstractItemView>(list);
    const QModelIndex index = rowsInView(*view).at(rowsOf(list).indexOf(text));
    view->scrollTo(index);
    return view->visualRect(index).center();
}

bool WindowDriver::clickRow(const QString &list, const QString &text) const
{
    const std::optional<QPoint> point = awaitRow(list, text);
    if (point)
        QTest::mouseClick(find<QAbstractItemView>(list)->viewport(), Qt::LeftButton, {}, *point);
    return point.has_value();
}

bool WindowDriver::clickInTranscript(transcript::Spot::Kind kind) const
{
    auto *view = find("threadPage")->findChild<transcript::TranscriptView *>();
    for (int block = 0; block < view->blocks().count(); ++block) {
        const transcript::Sheet &sheet = view->blocks().sheet(block);
        const auto spot = std::ranges::find(sheet.spots(), kind, &transcript::Spot::kind);
        if (spot == sheet.spots().end())
            continue;
        const QPoint origin = view->blockRect(block).topLeft() - QPoint(0, sheet.gap());
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, origin + spot->area.boundingRect().center());
        return true;
    }
    return false;
}

bool WindowDriver::clickTab(const QString &tabs, int index) const
{
    auto *bar = qobject_cast<QTabBar *>(awaitEnabled(tabs));
    if (bar != nullptr)
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    return bar != nullptr;
}

bool WindowDriver::choosePath(const QString &path) const
{
    // Pasted, since typing would open the dialog's list of completions.
    QWidget *field = awaitEnabled("fileNameEdit");
    if (field != nullptr && field->setProperty("text", path))
        QTest::keyClick(field, Qt::Key_Return);
    return field != nullptr;
}

bool WindowDriver::openMenuOfThread(const QString &title) const
{
    const std::optional<QPoint> point = awaitRow("threadList", title);
    if (!point)
        return false;
    QWidget *viewport = find<QListView>("threadList")->viewport();
    QContextMenuEvent rightClick(QContextMenuEvent::Mouse, *point, viewport->mapToGlobal(*point));
    return QApplication::sendEvent(viewport, &rightClick);
}

bool WindowDriver::chooseFromMenu(const QString &menu, const QString &text) const
{
    auto *open = qobject_cast<QMenu *>(awaitEnabled(menu));
    const QList<QAction *> actions = open != nullptr ? open->actions() : QList<QAction *>();
    const auto found =
        std::ranges::find_if(actions, [&text](const QAction *action) { return action->text().contains(text); });
    if (found == actions.end())
        return false;
    QTest::mouseClick(open, Qt::LeftButton, {}, open->actionGeometry(*found).center());
    return true;
}

bool WindowDriver::fillIn(const QString &name, const QString &text) const
{
    QWidget *field = awaitEnabled(name);
    if (field == nullptr)
        return false;
    field->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    return textOf(name) == text;
}

bool WindowDriver::finishesWith(const QString &text) const
{
    if (comesTrue([&] { return transcript().contains(text) && !sees("stop"); }))
        return true;
    qWarning().noquote() << "The transcript is:" << transcript() << textOf("threadBanner");
    return false;
}

QWidget *WindowDriver::keyTarget() const
{
    QWidget *top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : m_window.get();
    // With no window manager, nobody hands the keyboard back when a dialog closes.
    if (!top->isActiveWindow()) {
        top->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(top);
    }
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

void WindowDriver::type(const QString &text) const
{
    for (const QChar character : text) {
        if (character.unicode() < 0x80)
            QTest::keyClick(keyTarget(), character.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, keyTarget(), Qt::Key_unknown, QString(character), {});
    }
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(keyTarget(), key, modifiers);
}

void WindowDriver::send(const QString &text) const
{
    type(text);
    press(Qt::Key_Return);
}

void WindowDriver::compose(const QString &preedit, const QString &commit) const
{
    QInputMethodEvent event(preedit, {});
    event.setCommitString(commit);
    QApplication::sendEvent(keyTarget(), &event);
}

} // namespace gatehouse::test
