#pragma once

#include "app/headless/Printer.h"

namespace gatehouse {

/// `--json`: one object a line, on standard output.
class JsonPrinter : public Printer {
public:
    explicit JsonPrinter(bool withProgress) : m_withProgress(withProgress) {}

    Result<> begin(const ThreadInfo &thread) override;
    Result<> show(const Event &event) override;
    Result<> show(const Progress &progress) override;
    Result<> end(const RunSummary &summary, const Exit &exit) override;

private:
    bool m_withProgress;
};

} // namespace gatehouse
