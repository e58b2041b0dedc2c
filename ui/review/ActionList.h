#pragma once

#include "models/Question.h"
#include "services/diff/LineDiff.h"
#include "ui/review/LatestJob.h"

#include <QListWidget>

namespace gatehouse {

/// The actions of a batch, each with what it does in brief and what has been decided about it.
class ActionList : public QListWidget {
    Q_OBJECT

public:
    explicit ActionList(const ReviewRequest &request, QWidget *parent = nullptr);

    /// `approved` is empty while nothing is decided.
    void setState(int row, std::optional<bool> approved, bool hasNote);
    /// What the user has made of the action, and the lines that it then changes.
    void setShape(int row, const QString &summary, std::optional<LineCounts> lines);

private:
    void countLines(const QList<ReviewItem> &items);

    bool m_isAboutTampering;
    LatestJob m_counting;
};

} // namespace gatehouse
