#pragma once

#include "models/ThreadInfo.h"
#include "ui/composer/Commands.h"
#include "ui/widgets/Panel.h"

namespace gatehouse {

class Button;
class Chip;
class Label;

/// The strip above a thread: its title, and where its actions take place.
class Header : public Panel {
    Q_OBJECT

public:
    Header();

    void showThread(const ThreadInfo &thread, const QString &branch);
    void showPage(const QString &title);
    void offerGoalPanel(bool offered);

signals:
    void commandRequested(gatehouse::CommandId command, const QString &argument);

private:
    Button *createButton(const QString &name, CommandId id);

    Label *m_title;
    Chip *m_place;
    Button *m_rename;
    Button *m_delete;
    Button *m_goal;
};

} // namespace gatehouse
