#pragma once

#include "app/cli/CommandLine.h"
#include "app/headless/RunRecord.h"

#include <memory>
#include <stop_token>
#include <vector>

namespace gatehouse {

class Interruptions;
class ThreadController;

/// One turn of one thread, or one grading with no turn, from its start to its last line of output.
class HeadlessRun {
public:
    explicit HeadlessRun(CommandLine line);

    /// `task` is not used if the command line only asks for a grading.
    Exit run(const UserMessage &task, const Interruptions &interruptions);
    /// Prints the end of the output, whether or not run() was reached, and returns the exit code.
    int finish(Exit exit);

private:
    /// The criteria of `--rubric`, once nothing is found that would waste the work.
    tl::expected<Criteria, Exit> prepare(const ThreadInfo &thread, const std::stop_token &stop);
    Result<> checkGrader(const std::stop_token &stop) const;
    void work(const ThreadInfo &thread, const Criteria &criteria, const UserMessage &task, const std::stop_token &stop);
    Exit exitAfterWork(const Interruptions &interruptions) const;
    void listenTo(ThreadController &controller);
    /// Returns once the controller is idle; false if it had to be stopped.
    bool settle(ThreadController &controller, const std::stop_token &stop) const;
    void discard(const ThreadInfo &thread);
    template <typename Print>
    void printAll(Print print);

    CommandLine m_line;
    std::vector<std::unique_ptr<Printer>> m_printers;
    RunRecord m_record;
    std::optional<Exit> m_outputLost;
};

} // namespace gatehouse
