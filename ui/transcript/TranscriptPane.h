#pragma once

#include "models/Action.h"

#include <QWidget>

namespace gatehouse {

class ThreadController;

/// Everything of one thread between the header and the composer. Make it before ThreadController::open().
class TranscriptPane : public QWidget {
    Q_OBJECT

public:
    explicit TranscriptPane(ThreadController &controller, QWidget *parent = nullptr);

    /// The loaded part of the conversation as it reads on screen, one entry a line.
    QString plainText() const;

signals:
    void reviewRequested();
    void actionRequested(const gatehouse::Digest &digest);
    void modelSetupRequested();
};

} // namespace gatehouse
