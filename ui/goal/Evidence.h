#pragma once

#include "models/goal/GoalReport.h"

#include <QWidget>

namespace gatehouse {
class Button;
class Label;
} // namespace gatehouse

namespace gatehouse::goal {

class CodeBox;
class ProjectIndex;
class Remark;

/// The run that a criterion's row is about: its latest try, or else its grading's.
std::optional<CheckRun> shownRun(const CriterionReport &report);

/// What stands under a criterion's text: its check and output or the grader's reason, its files, and any warning.
class Evidence : public QWidget {
    Q_OBJECT

public:
    /// While `Editing`, what the form's fields already show is left out.
    enum class Detail { Brief, Full, Editing };

    explicit Evidence(ProjectIndex &files);

    void present(const CriterionReport &report, Detail detail);

signals:
    void tamperingRequested();

private:
    void presentCheck(const CriterionReport &report, Detail detail);
    void presentJudgement(const CriterionReport &report, Detail detail);
    void presentFiles(const CriterionReport &report, Detail detail);
    void presentRemarks(const CriterionReport &report, Detail detail);

    ProjectIndex &m_files;
    CodeBox *m_command;
    Label *m_outcome;
    CodeBox *m_output;
    Label *m_reason;
    Remark *m_protection;
    Button *m_reviewTampering;
    Remark *m_warning;
    Remark *m_change;
    CodeBox *m_former;
    Label *m_history;
};

} // namespace gatehouse::goal
