#pragma once

#include "models/Mode.h"
#include "models/Result.h"

#include <QObject>

#include <functional>

namespace gatehouse {

class ThreadController;
struct Config;

/// The window's one way into another mode for a thread. It gets the user's consent first.
class ModeSwitcher : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `page`, which owns this object.
    ModeSwitcher(ThreadController &controller, QWidget &page);

    ThreadController &controller() const { return m_controller; }

    /// YOLO is confirmed every time.
    void request(Mode mode);
    /// For a flag, which is its own confirmation. `then` is called once the mode is settled, one way or the other.
    void requestAtLaunch(Mode mode, std::function<void()> then);
    /// From Manual to Auto, and from any other mode to Manual.
    void toggle();
    /// Follows `startup.mode`, unless the thread has begun or the user has chosen.
    void takeDefault(const Config &config);

    /// Carries out `/auto`, with what follows it.
    void runAutoCommand(const QString &argument);
    /// Shows an action that the classifier denied, for the user to approve.
    void offerOverruling(const Overruled &denied);

signals:
    void failed(const gatehouse::Error &error);
    void setupRequested();

private:
    struct Request {
        Mode mode = Mode::Manual;
        bool confirmed = false;
        std::function<void()> then;
        quint64 number = 0;
    };

    void begin(Request request);
    void askFor(const Request &request, bool hasConsented);
    /// Switches if `allowed`, and if nothing else has been asked for since.
    void conclude(const Request &request, const Result<bool> &allowed);
    void chooseClassifier(const QString &spec, const Config &config);
    void pickClassifier(const Config &config);

    ThreadController &m_controller;
    QWidget &m_page;
    quint64 m_requests = 0;
};

} // namespace gatehouse
