#pragma once

#include "models/Event.h"
#include "ui/widgets/Label.h"

namespace gatehouse {

/// How full the model's context is, and how many tokens the thread has used.
class UsageMeter : public Label {
    Q_OBJECT

public:
    UsageMeter();

    /// Takes events in any order, and heeds the newest reply that says what it used.
    void observe(const Event &event);
    /// Before the events are given anew, as after a rewind.
    void forgetContext();
    void setTotal(const Usage &total);

signals:
    void clicked();

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    void refresh();

    qint64 m_sequence = 0;
    qint64 m_contextUsed = 0;
    qint64 m_contextWindow = 0;
    Usage m_total;
};

/// As "950", "23.4k" or "1.2M".
QString shortCount(qint64 count);

} // namespace gatehouse
