#pragma once

#include "app/headless/Printer.h"

namespace gatehouse {

/// The agent's text, on standard output.
class TextPrinter : public Printer {
public:
    enum class Pace {
        /// As it streams. Only for a terminal: a retry can void streamed text, and a pipe cannot take it back.
        Live,
        ByMessage,
        AtEnd,
    };

    explicit TextPrinter(Pace pace) : m_pace(pace) {}

    Result<> begin(const ThreadInfo & /*thread*/) override { return {}; }
    Result<> show(const Event &event) override;
    Result<> show(const Progress &progress) override;
    Result<> end(const RunSummary &summary, const Exit &exit) override;

private:
    Result<> stream(const QString &delta);
    Result<> settle(const QString &message);

    Pace m_pace;
    QString m_streamed; ///< The part of the coming message that is already on screen.
    QString m_held;     ///< What waits: all of the text at AtEnd, and trailing white space at Live.
};

} // namespace gatehouse
