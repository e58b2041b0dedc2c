#pragma once

#include "models/Question.h"
#include "models/review/Shaping.h"

#include <QDialog>
#include <QMap>

class QLineEdit;
class QTimer;

namespace gatehouse {

class ItemPage;
class ActionList;
class Button;
class ReviewBatch;
class ReviewHeader;

/// Shows one batch of actions and takes a decision on each. Open it with show() or open(), never exec().
/// Later and Esc only hide it, with rejected(); shown again, it still has its decisions and notes.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(ReviewRequest request, const QString &threadTitle, QWidget *parent = nullptr);

    /// What has been typed for the agent and not yet sent, by call id. An EncodingCorrection sends no notes, and the
    /// batch is then asked again: hand them to the next dialog with setNotes().
    [[nodiscard]] QMap<QString, QString> notes() const;
    void setNotes(const QMap<QString, QString> &notes);
    /// The files that the user has edited or dropped hunks of, by call id, for a dialog that shows those calls again.
    [[nodiscard]] QMap<QString, ShapedFile> shapings() const;
    void carryOver(const QMap<QString, ShapedFile> &shapings);

    /// For a review that no agent has asked for, and so has no note. Call it before showing the dialog.
    void setOccasion(const QString &title, const QString &subtitle);
    /// For changes that cannot be worked out again in another encoding. The answer is then always a ReviewAnswer.
    void offerNoCorrections();

signals:
    /// A ReviewAnswer or an EncodingCorrection. Emitted at most once, just after the dialog has hidden itself.
    void answered(const gatehouse::Answer &answer);

protected:
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *createSidebar();
    QWidget *createFooter();
    void select(int index);
    [[nodiscard]] QString approvalLabel(bool goesOn) const;
    void refresh();
    void checkPreviews();
    void refreshRow(int index);
    void refreshButtons();
    void refreshApproveAll();
    void followReshaping(int index);
    [[nodiscard]] int filesLeftToSee() const;
    void approve();
    void pause();

    [[nodiscard]] bool isListening() const;
    bool handleKey(const QObject *target, const QKeyEvent &key);
    [[nodiscard]] bool isHeldDown(const QKeyEvent &key) const;
    [[nodiscard]] Button *buttonFor(const QKeyEvent &key) const;

    void decide(bool approved);
    void offerRules();
    void approveRest();
    void sendRulings();
    void finish(const Answer &answer);

    ReviewRequest m_request;
    QString m_threadTitle;
    QString m_occasion;
    int m_current = 0;
    bool m_currentOnScreen = false;
    bool m_justOpened = false; ///< A pause that follows opening ignores every key; a later one, only those that decide.
    bool m_answered = false;
    bool m_rulingsSent = false;
    quint64 m_lastRelease = 0;

    QTimer *m_pause;
    ActionList *m_list;
    ItemPage *m_page;
    ReviewBatch *m_batch;
    ReviewHeader *m_header = nullptr;
    QLineEdit *m_note;
    Button *m_later;
    Button *m_reject;
    Button *m_finish;
    Button *m_always;
    Button *m_runForReal;
    Button *m_approveAll;
    Button *m_approve;
};

} // namespace gatehouse
