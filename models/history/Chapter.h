#pragma once

#include "models/Event.h"

namespace gatehouse {

/// A time in which Gatehouse changed files, between two checkpoints.
struct Stretch {
    qint64 sequence = 0;
    QString before; ///< Empty if that checkpoint failed.
    QString after;  ///< Empty while it lasts, or if its end is not known.
    QStringList lost;
};

/// A message of the user's and what came of it, or else a rewind.
struct Chapter {
    qint64 sequence = 0;
    int number = 0; ///< Among the messages that count, from 1. Zero for one that was rewound, and for a rewind.
    QString text;
    bool isRewind = false;
    QList<Stretch> stretches;
};

/// Oldest first. Stretches in a sandbox that the thread has left are not among them.
QList<Chapter> chaptersOf(const QList<Event> &events);

/// The start of a message, on one line.
QString quoteOf(const QString &text);

} // namespace gatehouse
