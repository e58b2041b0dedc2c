#pragma once

#include "models/Action.h"
#include "models/review/Shaping.h"
#include "services/diff/TextDiff.h"

#include <QStringList>

#include <memory>

namespace gatehouse {

/// Of a binary file, no more than this is shown.
inline constexpr qsizetype MaxBytesDumped = 64'000;

/// What a diff has to show. Only one with both sides can be put side by side.
enum class DiffSides { Both, Old, New, Listing };

/// Everything that is shown about one file, command or secret. Outside text in it has been revealed.
struct Exhibit {
    struct Fact {
        QString text;
        bool changes = false; ///< The action alters it, which is easy to miss.
    };

    QString title;
    QList<Fact> facts;
    QStringList warnings;
    QStringList remarks;

    QByteArray encoding;
    QString correctablePath; ///< Set if the encoding is a guess about an existing file.

    std::shared_ptr<const TextDiff> diff;
    DiffSides sides = DiffSides::Both;
    QString language;
    QString explanation; ///< In place of a diff.
};

// These block. Paths are shown relative to `folder`.
Exhibit exhibitOf(const ShapedFile &shaped, const QString &folder, bool ignoresWhitespace,
                  const std::stop_token &stop = {});
Exhibit exhibitOf(const Command &command);
Exhibit exhibitOf(const SecretRead &read, const QString &folder);
Exhibit exhibitOf(const WebRequest &request);
Exhibit exhibitOf(const WebSearch &search);
Exhibit exhibitOf(const Delegation &delegation);
Exhibit exhibitOf(const McpCall &call);

} // namespace gatehouse
