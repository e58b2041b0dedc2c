#include "models/history/Chapter.h"

#include "models/Tr.h"
#include "models/history/RewindWording.h"

#include <algorithm>
#include <ranges>

namespace gatehouse {
namespace {

void addCheckpoint(Chapter &chapter, const Event &event, const Checkpoint &checkpoint)
{
    if (checkpoint.moment == Checkpoint::Moment::Before) {
        chapter.stretches.append({event.sequence, checkpoint.snapshot});
    } else if (!chapter.stretches.isEmpty()) {
        chapter.stretches.last().after = checkpoint.snapshot;
        chapter.stretches.last().lost = checkpoint.lost;
    }
}

Chapter splitOff(Chapter &chapter, const Rewound &rewind)
{
    Chapter own{.sequence = rewind.begun, .text = describeRewind(rewind), .isRewind = true};
    while (!chapter.stretches.isEmpty() && chapter.stretches.last().sequence >= rewind.begun)
        own.stretches.prepend(chapter.stretches.takeLast());
    return own;
}

} // namespace

QList<Chapter> chaptersOf(const QList<Event> &events)
{
    // A goal can set the agent to work without any message.
    QList<Chapter> chapters{{.sequence = 1, .text = Tr::tr("Work on the goal")}};
    int messages = 0;
    for (const Event &event : events) {
        const auto *checkpoint = event.as<Checkpoint>();
        const bool followsRewind = chapters.last().isRewind;
        if (const auto *message = event.as<UserMessage>()) {
            chapters.append({event.sequence, event.rewound ? 0 : ++messages, message->typed()});
        } else if (checkpoint != nullptr) {
            if (followsRewind)
                chapters.append({.sequence = event.sequence, .text = Tr::tr("Work on the goal")});
            // A stretch outlasts a message that arrives while a subagent's command runs.
            const auto last = std::ranges::find_if(chapters | std::views::reverse, [](const Chapter &each) {
                                  return !each.stretches.isEmpty();
                              }).base();
            const bool ends = checkpoint->moment == Checkpoint::Moment::After && last != chapters.begin();
            addCheckpoint(ends ? *std::prev(last) : chapters.last(), event, *checkpoint);
        } else if (const auto *rewind = event.as<Rewound>()) {
            chapters.append(splitOff(chapters.last(), *rewind));
        } else if (event.as<SandboxAttached>() != nullptr) {
            for (Chapter &chapter : chapters)
                chapter.stretches.clear();
        }
    }
    chapters.removeIf(
        [](const Chapter &chapter) { return chapter.number == 0 && !chapter.isRewind && chapter.stretches.isEmpty(); });
    return chapters;
}

QString quoteOf(const QString &text)
{
    static constexpr qsizetype LongestQuote = 60;
    const QString line = text.left(4 * LongestQuote).simplified();
    return line.size() > LongestQuote ? QString(QString::fromUtf8(line.left(LongestQuote).toUtf8()).trimmed() + u'…')
                                      : line;
}

} // namespace gatehouse
