#pragma once

#include "services/tour/TourScript.h"
#include "ui/widgets/Panel.h"

namespace gatehouse {

class Button;
class Label;

/// The head of the tour's window: that the model is scripted, what this step shows, and the ways on and out.
class TourBar : public Panel {
    Q_OBJECT

public:
    TourBar();

    void showScene(TourScene scene);
    /// Makes the way on the obvious thing to press.
    void setPlayed(bool played);
    /// For the last step, where it cannot be played.
    void showSkipped();
    /// For while a file is on show in place of the conversation.
    void offerReturn(bool offered);

signals:
    void nextRequested();
    void leaveRequested();
    void returnRequested();

private:
    Label *m_title;
    Label *m_text;
    Button *m_return;
    Button *m_leave;
    Button *m_next;
};

} // namespace gatehouse
