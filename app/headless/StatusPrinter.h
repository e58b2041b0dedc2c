#pragma once

#include "app/headless/Printer.h"

#include <QElapsedTimer>
#include <QHash>

namespace gatehouse {

/// Progress, warnings and errors for a person, on standard error.
class StatusPrinter : public Printer {
public:
    explicit StatusPrinter(bool quiet) : m_quiet(quiet) {}

    Result<> begin(const ThreadInfo &thread) override;
    Result<> show(const Event &event) override;
    Result<> show(const Progress &progress) override;
    Result<> end(const RunSummary &summary, const Exit &exit) override;

private:
    void note(const QString &line) const;
    void showResult(const ToolFinished &finished);

    bool m_quiet;
    QString m_folder;
    QHash<QString, ToolCall> m_openCalls;
    QElapsedTimer m_clock;
};

} // namespace gatehouse
