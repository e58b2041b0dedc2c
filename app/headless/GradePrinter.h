#pragma once

#include "app/headless/Printer.h"
#include "app/terminal/Output.h"
#include "services/reports/CriteriaText.h"

namespace gatehouse {

/// What `grade` has found, on standard output.
class GradePrinter : public Printer {
public:
    Result<> begin(const ThreadInfo & /*thread*/) override { return {}; }
    Result<> show(const Event & /*event*/) override { return {}; }
    Result<> show(const Progress & /*progress*/) override { return {}; }
    Result<> end(const RunSummary &summary, const Exit & /*exit*/) override
    {
        return printText(describeCriteriaResults(summary.criteria));
    }
};

} // namespace gatehouse
