#pragma once

#include "ui/widgets/FindBar.h"

#include <QTimer>

namespace gatehouse::transcript {

class TranscriptView;

/// Finds words in the transcript, folded details of tool calls included. It reads a few blocks at a time, so that a
/// long thread does not hold up the window.
class Finder : public FindBar {
    Q_OBJECT

public:
    explicit Finder(TranscriptView &view);

    /// Looks again from the start, as after an earlier page has come.
    void restart();

private:
    struct Match {
        quint64 block = 0;
        int ordinal = 0; ///< Among those of its block.
    };

    void readSome();
    void showMatch(int index);

    TranscriptView &m_view;
    QTimer m_reading;
    int m_next = 0;
    QList<Match> m_matches;
};

} // namespace gatehouse::transcript
