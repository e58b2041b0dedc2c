#pragma once

#include "app/cli/CommandLine.h"
#include "app/headless/Printer.h"

#include <memory>
#include <vector>

namespace gatehouse {

class Interruptions;

/// One turn of one thread, from its task to its last line of output.
class HeadlessRun {
public:
    explicit HeadlessRun(CommandLine line);

    Exit run(const QString &task, const Interruptions &interruptions);
    /// Prints the end of the output, whether or not run() was reached, and returns the exit code.
    int finish(Exit exit);

private:
    void record(const Event &event);
    template <typename Print>
    void printAll(Print print);

    CommandLine m_line;
    std::vector<std::unique_ptr<Printer>> m_printers;
    RunSummary m_summary;
    bool m_taskDelivered = false;
    std::optional<Exit> m_ending; ///< The agent's own; none if it was stopped.
    std::optional<Exit> m_outputLost;
};

} // namespace gatehouse
