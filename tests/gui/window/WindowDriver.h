#pragma once

#include "tests/support/Expect.h"
#include "tests/support/Patience.h"
#include "tests/support/Scratch.h"
#include "tests/support/ScriptedModel.h"
#include "ui/transcript/Sheet.h"
#include "ui/window/MainWindow.h"

#include <QTest>

#include <memory>
#include <optional>

/// Waits for a condition, for long enough that a busy machine fails no test.
namespace gatehouse::test {

/// The real window over the real agent, in a scratch home and project, with a scripted model. It is worked as a person
/// would: keys go to whatever has the focus, and only what is on screen can be clicked or read.
class WindowDriver {
public:
    Scratch scratch;
    ScriptedModel model;

    /// The scripted model is the configured one.
    WindowDriver();
    ~WindowDriver();
    Q_DISABLE_COPY_MOVE(WindowDriver)

    /// Starts the window on the project, ending any earlier one.
    [[nodiscard]] bool start();
    [[nodiscard]] bool startOnChooser();
    void quit();
    [[nodiscard]] MainWindow &window() const { return *m_window; }

    /// The visible widget of that name, in the window or one of its dialogs; null if there is none.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget *find(const QString &name) const
    {
        return qobject_cast<Widget *>(findVisible(name));
    }
    [[nodiscard]] bool sees(const QString &name) const { return findVisible(name) != nullptr; }
    /// The text of a visible label, button, field, log or banner, or else an empty string.
    [[nodiscard]] QString textOf(const QString &name) const;
    /// The rows of a visible list or tree. The cells of a table's row are joined by " | ".
    [[nodiscard]] QStringList rowsOf(const QString &name) const;
    [[nodiscard]] QString draft() const { return textOf("composerText"); }
    [[nodiscard]] QString transcript() const;
    /// What the sidebar shows at the end of a thread's row.
    [[nodiscard]] QString statusOf(const QString &title) const;
    /// The visible controls that a screen reader could not name.
    [[nodiscard]] QStringList namelessControls() const;

    // Each waits until its target is on screen and enabled, and says whether it ever was.
    [[nodiscard]] bool click(const QString &name) const;
    [[nodiscard]] bool clickRow(const QString &list, const QString &text) const;
    [[nodiscard]] bool clickInTranscript(transcript::Spot::Kind kind) const;
    [[nodiscard]] bool clickTab(const QString &tabs, int index) const;
    /// In the file dialog that is open.
    [[nodiscard]] bool choosePath(const QString &path) const;
    [[nodiscard]] bool chooseFromMenu(const QString &menu, const QString &text) const;
    [[nodiscard]] bool openMenuOfThread(const QString &title) const;
    [[nodiscard]] bool fillIn(const QString &name, const QString &text) const;
    /// Waits until the thread in front has shown this text and is at rest.
    [[nodiscard]] bool finishesWith(const QString &text) const;

    void type(const QString &text) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void send(const QString &text) const;
    /// What an input method does: shows text that is still being composed, or commits some.
    void compose(const QString &preedit, const QString &commit = {}) const;

private:
    [[nodiscard]] QWidget *findVisible(const QString &name) const;
    [[nodiscard]] QWidget *awaitEnabled(const QString &name) const;
    [[nodiscard]] std::optional<QPoint> awaitRow(const QString &list, const QString &text) const;
    [[nodiscard]] QWidget *keyTarget() const;
    [[nodiscard]] bool show();

    std::unique_ptr<MainWindow> m_window;
};

} // namespace gatehouse::test
