#pragma once

#include "app/headless/Printer.h"

#include <QElapsedTimer>
#include <QHash>

namespace gatehouse {

/// Progress, warnings and errors for a person, on standard error.
class StatusPrinter : public Printer {
public:
    StatusPrinter(bool quiet, bool listsCriteria) : m_quiet(quiet), m_listsCriteria(listsCriteria) {}

    Result<> begin(const ThreadInfo &thread) override;
    Result<> show(const Event &event) override;
    Result<> show(const Progress &progress) override;
    Result<> end(const RunSummary &summary, const Exit &exit) override;

private:
    void note(const QString &line) const;
    void showResult(const QString &agent, const ToolFinished &finished);
    void showStage(const GoalProgress &progress);
    void showCriteria(QList<CriterionResult> results) const;

    bool m_quiet;
    bool m_listsCriteria;
    QString m_stage; ///< The last line about the grading that is under way.
    QString m_folder;
    QHash<QString, ToolCall> m_openCalls;
    QElapsedTimer m_clock;
};

} // namespace gatehouse
