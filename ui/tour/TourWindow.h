#pragma once

#include "services/tour/TourFolder.h"
#include "services/tour/TourScript.h"
#include "ui/composer/Commands.h"
#include "ui/sandbox/SandboxHub.h"

#include <QFuture>
#include <QWidget>

#include <memory>
#include <stop_token>

class QStackedWidget;

namespace gatehouse {

class GoalDock;
class ThreadPage;
class TourBar;

namespace controls {
class StateView;
}

/// The tour: real threads on a scratch project, with a scripted model. It is a window of its own, with no way to a
/// setting or to another project, so that closing it leaves all as it was.
class TourWindow : public QWidget {
    Q_OBJECT

public:
    /// Over `owner`, with which it ends. A tour that is open already comes to the front.
    static void open(QWidget &owner);

    explicit TourWindow(QWidget &owner);
    ~TourWindow() override;
    Q_DISABLE_COPY_MOVE(TourWindow)

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    void begin(TourScene scene);
    void beginInSandbox();
    void openPage();
    void closePage();
    void leave();
    QFuture<bool> removeScratch();
    void invite();
    void goOn();
    void run(CommandId command, const QString &argument);
    void refresh();

    std::shared_ptr<TourFolder> m_scratch = std::make_shared<TourFolder>(); ///< Null once it is being removed.
    QFuture<void> m_making;                                                 ///< The latest job that adds to it.
    std::stop_source m_leaving;
    SandboxHub m_sandboxes;
    QString m_folder;
    TourScene m_scene = TourScene::Review;
    TourBar *m_bar;
    QStackedWidget *m_body;
    controls::StateView *m_state;
    GoalDock *m_goalDock;
    ThreadPage *m_page = nullptr;
};

} // namespace gatehouse
