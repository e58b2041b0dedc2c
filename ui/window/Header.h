#pragma once

#include "models/ThreadInfo.h"
#include "ui/composer/Commands.h"
#include "ui/widgets/Panel.h"
#include "ui/window/ThreadView.h"

namespace gatehouse {

class Button;
class Chip;
class Label;
class SegmentedControl;

/// The strip above a thread: its title, and where its actions take place.
class Header : public Panel {
    Q_OBJECT

public:
    Header();

    void showThread(const ThreadInfo &thread, const QString &branch, ThreadView view);
    /// `actions` stand at the end of the strip for as long as that page is shown.
    void showPage(const QString &title, QWidget *actions = nullptr);
    void offerGoalPanel(bool offered);

signals:
    void commandRequested(gatehouse::CommandId command, const QString &argument);
    void viewChosen(gatehouse::ThreadView view);

private:
    Button *createButton(const QString &name, CommandId id);
    void showActions(QWidget *actions);

    Label *m_title;
    Chip *m_place;
    SegmentedControl *m_view;
    Button *m_rename;
    Button *m_delete;
    Button *m_goal;
    QWidget *m_actions = nullptr;
};

} // namespace gatehouse
