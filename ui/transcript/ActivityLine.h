#pragma once

#include "models/transcript/TranscriptModel.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace gatehouse {
class IconLabel;
class Label;
} // namespace gatehouse

namespace gatehouse::transcript {

/// What to say about an activity that has lasted so long. Empty for none.
QString describeActivity(const ModelActivity &activity, qint64 seconds, const QDateTime &now);

/// Says what the model is doing while nothing of it can be read, and counts the seconds.
class ActivityLine : public QWidget {
    Q_OBJECT

public:
    explicit ActivityLine(QWidget *parent = nullptr);

    void setActivity(const ModelActivity &activity);

private:
    void refresh();

    IconLabel *m_icon;
    Label *m_label;
    ModelActivity m_activity;
    QElapsedTimer m_since;
    QTimer m_clock{this};
};

} // namespace gatehouse::transcript
