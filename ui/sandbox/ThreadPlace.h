#pragma once

#include "ui/sandbox/SandboxHub.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Panel.h"

namespace gatehouse {

class ThreadController;
struct HostRefused;

/// Ties a thread to its sandbox. As a card above the composer, it says when the thread needs one, or has changes there.
class ThreadPlace : public Panel {
    Q_OBJECT

public:
    ThreadPlace(ThreadController &controller, SandboxHub &hub);

    /// The profiles, and the way into a sandbox, for a thread that has not begun.
    QWidget *createProfileChooser();
    /// A view of the files that the thread works on. Null if its sandbox is not there.
    QWidget *createFiles();

    /// As the command line asks. `then` is called once the thread is in that sandbox.
    void provide(const SandboxRequest &request, std::function<void()> then);
    void moveInto(const SandboxRecord &record, std::function<void()> then = {});
    void allow(const HostRefused &refused);

signals:
    /// The thread's files are now those of another place.
    void placeChanged();
    /// What provide() was asked for has not come about.
    void declined();
    void noticed(const QString &sentence);
    void failed(const gatehouse::Error &error);
    void threadRequested(const gatehouse::SandboxRecord &record);

private:
    void askForSandbox();
    void followSession();
    void refresh();

    ThreadController &m_controller;
    SandboxHub &m_hub;
    QPointer<SandboxSession> m_session;
    std::optional<SandboxRequest> m_asked; ///< By the command line. A later form starts from it too.
    Label *m_text;
    Button *m_action;
};

} // namespace gatehouse
