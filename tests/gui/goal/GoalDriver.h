#pragma once

#include "models/goal/Criterion.h"
#include "tests/gui/window/WindowDriver.h"

namespace gatehouse::test {

/// The window's driver, with what it takes to script a goal and to read its panel.
class GoalDriver : public WindowDriver {
public:
    /// Scripts the drafter's next answer.
    void propose(const Criteria &criteria, const QString &objective = {});
    /// With room for both side panels, whatever the screen.
    [[nodiscard]] bool startWide();
    /// Starts the window and has these criteria drafted for the objective "Ship it".
    [[nodiscard]] bool startWithDraft(const Criteria &criteria);
    /// Likewise, and accepts them. The agent then does nothing, and the one iteration that is allowed ends.
    [[nodiscard]] bool startWithUnmetGoal(const Criteria &criteria);
    /// Quits, starts again and opens the thread "Ship it".
    [[nodiscard]] bool restart();

    [[nodiscard]] QString status() const { return textOf("goalStatus"); }
    [[nodiscard]] bool restsAs(const QString &status) const;
    /// The visible widgets of that name, from the top down.
    [[nodiscard]] QList<QWidget *> all(const QString &name) const;
    /// What each of them shows.
    [[nodiscard]] QStringList textsOf(const QString &name) const;
    [[nodiscard]] QStringList criteria() const { return textsOf("criterion"); }
    [[nodiscard]] QStringList statuses() const;
    [[nodiscard]] QString focusName() const;

    /// Gives a criterion the focus, and presses a key on it.
    void pressOn(int row, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Replaces what the focused field holds.
    void retype(const QString &text) const;
    /// Presses Tab until a widget of that name has the focus, and says whether one ever did.
    [[nodiscard]] bool tabTo(const QString &name) const;
    void dragAbove(int row, int target) const;
    /// Answers the file dialog that is opening, with a path relative to the project.
    [[nodiscard]] bool chooseFile(const QString &path) const;
};

} // namespace gatehouse::test
