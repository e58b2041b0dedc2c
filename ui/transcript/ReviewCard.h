#pragma once

#include "models/Question.h"
#include "ui/widgets/Panel.h"

namespace gatehouse {
class Label;
}

namespace gatehouse::transcript {

/// Says how much waits for review, and leads to it.
class ReviewCard : public Panel {
    Q_OBJECT

public:
    explicit ReviewCard(const ReviewRequest &request, QWidget *parent = nullptr);

signals:
    void reviewRequested();

private:
    QLayout *createSummary(const ReviewRequest &request);
    void countLines(const ReviewRequest &request);

    Label *m_added;
    Label *m_removed;
};

} // namespace gatehouse::transcript
