#pragma once

#include "models/transcript/TranscriptModel.h"

#include <QTimer>

namespace gatehouse::transcript {

/// Hands progress to the model in batches, however fast it comes, and in order with events.
class PacedFeed : public QObject {
    Q_OBJECT

public:
    PacedFeed(TranscriptModel &model, QObject *parent);

    void advance(const Progress &progress);
    void append(const Event &event);
    void flush();

private:
    TranscriptModel &m_model;
    QList<Progress> m_waiting;
    QTimer m_timer{this};
};

} // namespace gatehouse::transcript
