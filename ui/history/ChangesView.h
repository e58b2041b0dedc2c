#pragma once

#include "services/history/ThreadHistory.h"
#include "ui/history/RewindDialog.h"
#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/widgets/Controls.h"

class QComboBox;
class QStackedLayout;

namespace gatehouse {

class ActionPage;
class Banner;
class ChangeDraft;
class ThreadController;

/// All that a thread has changed, by turn or in total. What the user drops here can be reverted.
class ChangesView : public QWidget {
    Q_OBJECT

public:
    explicit ChangesView(ThreadController &controller);

    void reload();

signals:
    void rewindRequested(const gatehouse::RewindDialog::Occasion &occasion);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Found {
        QList<Chapter> chapters;
        Undoing made;
    };

    void present(const Found &found);
    [[nodiscard]] qint64 chosenSequence() const;
    void requestRevert();
    void exportPatch();
    void refresh();

    ThreadController &m_controller;
    QList<Chapter> m_chapters;
    ChangeSet m_changes;
    QComboBox *m_turns;
    Label *m_totals;
    Button *m_export;
    Button *m_rewind;
    Button *m_revert;
    Banner *m_banner;
    QStackedLayout *m_body;
    controls::StateView *m_state;
    ActionPage *m_page;
    ChangeDraft *m_draft = nullptr;
    SlowJob m_job;
};

} // namespace gatehouse
