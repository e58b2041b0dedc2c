#include "services/gate/Reviewer.h"

#include "models/Tr.h"
#include "services/base/Folders.h"

namespace gatehouse {
namespace {

/// Part of a change, or an edit of it; or a command's previewed changes; or the same command, contained or not.
bool mayReplace(const Action &proposed, const Action &replacement, const ReviewRequest &request)
{
    const auto *changes = replacement.as<ChangeSet>();
    if (const auto *original = proposed.as<ChangeSet>()) {
        const auto wasProposed = [original](const FileChange &file) {
            const auto same = std::ranges::find(original->files, file.path, &FileChange::path);
            return same != original->files.end() && same->before == file.before;
        };
        return request.mayShape && changes != nullptr && !changes->files.isEmpty() &&
               std::ranges::all_of(changes->files, wasProposed);
    }
    const auto *command = proposed.as<Command>();
    if (command == nullptr || !request.isOnThisComputer)
        return false;
    if (const auto *other = replacement.as<Command>())
        return *other == Command{command->text, command->folder, command->timeoutSeconds, !command->contained,
                                 command->background};
    const auto isOrdinary = [&request](const FileChange &file) {
        return isInside(file.path, request.folder) &&
               !file.path.mid(request.folder.size()).split(u'/').contains(".git", Qt::CaseInsensitive);
    };
    return changes != nullptr && std::ranges::all_of(changes->files, isOrdinary);
}

} // namespace

Result<ReviewAnswer> rulingsOn(const ReviewRequest &request, const Answer &answer)
{
    const auto isAbout = [&request](const ReviewItem &item, const Ruling &ruling) {
        return item.action.digest() == ruling.digest &&
               (!ruling.replacement || mayReplace(item.action, ruling.replacement->action, request));
    };
    const auto *review = std::get_if<ReviewAnswer>(&answer);
    if (!review || !std::ranges::equal(request.items, review->rulings, isAbout))
        return failure(Error::Invalid,
                       Tr::tr("The answer was not about the actions under review, so none of them ran."));
    return *review;
}

} // namespace gatehouse
