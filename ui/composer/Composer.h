#pragma once

#include "models/Result.h"
#include "ui/composer/Commands.h"

#include <QWidget>

namespace gatehouse {

class AttachmentStrip;
class Button;
class Panel;
class PromptEditor;
class ThreadController;
class UsageMeter;
class WaitingList;

/// Where the user writes to one thread. Nothing that is typed here is dropped: what cannot be delivered comes back.
class Composer : public QWidget {
    Q_OBJECT

public:
    /// Completions float over `host`. Make it before ThreadController::open().
    Composer(ThreadController &controller, QWidget *modeControl, QWidget &host);

    /// With its attachments as mentions.
    [[nodiscard]] QString draft() const;
    /// Puts texts before whatever is being typed, which keeps its cursor. None of them becomes a shell command.
    void restore(QStringList texts);
    /// Likewise for texts as they were typed, of which one that stands alone may be a shell command.
    void restoreTyped(const QStringList &texts);
    /// Whether it holds text or attachments, or text is being composed in it.
    [[nodiscard]] bool isInUse() const;
    /// `provider:model`, or empty if there is none.
    void showModel(const QString &spec);
    /// For a thread in which neither can be changed.
    void fixModelAndMode(const QString &modelName);
    void loadHistory();
    void addAbove(QWidget *card);

signals:
    void commandRequested(gatehouse::CommandId command, const QString &argument);
    /// The text is no valid command, and stays where it is; or a file cannot be attached.
    void refused(const gatehouse::Error &error);
    /// A message or a command has gone out.
    void submitted();
    void typed();

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void createBox();
    QLayout *createControls();
    void followController();
    void connectAttachments();
    void submit();
    void runShellLine(const ShellLine &line);
    void refresh();

    ThreadController &m_controller;
    WaitingList *m_waiting;
    Panel *m_box;
    AttachmentStrip *m_attachments;
    PromptEditor *m_editor;
    QWidget *m_mode;
    Button *m_model;
    Button *m_agent;
    UsageMeter *m_meter;
    Button *m_stop;
    Button *m_send;
    bool m_submitWaits = false; ///< For an attachment that is still being saved.
};

} // namespace gatehouse
