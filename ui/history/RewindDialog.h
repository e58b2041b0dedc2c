#pragma once

#include "services/history/ThreadHistory.h"
#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/widgets/Controls.h"

class QStackedLayout;

namespace gatehouse {

class ActionPage;
class Banner;
class ChangeDraft;
class SegmentedControl;

/// Shows what going back would do to the files, and does it once the user agrees. It deletes itself when it closes.
class RewindDialog : public QDialog {
    Q_OBJECT

public:
    struct Occasion {
        qint64 sequence = 0; ///< The event to go back to. Zero to undo only `reverted`.
        QString message;     ///< The user's at that event; empty if it is a rewind.
        ChangeSet reverted;
        bool isTyped = true; ///< False if `message` is only a label, and so is not for the message box.
    };

    RewindDialog(ThreadInfo thread, Occasion occasion, QWidget *parent);

signals:
    void rewound(const gatehouse::Rewound &rewind);

protected:
    void reject() override;

private:
    enum Scope { Both, FilesOnly, ConversationOnly };

    QWidget *createFooter();
    void plan();
    void showPlan(const Undoing &undoing);
    void carryOut();
    void refresh();

    ThreadInfo m_thread;
    Occasion m_occasion;
    qint64 m_planned = 0;
    bool m_isWriting = false;
    ActionPage *m_page;
    ChangeDraft *m_draft = nullptr;
    QStackedLayout *m_body;
    controls::StateView *m_state;
    Banner *m_banner;
    SegmentedControl *m_scope;
    Button *m_confirm;
    SlowJob m_job;
};

} // namespace gatehouse
