#include "ui/review/ChangeDraft.h"

#include "services/diff/Renames.h"
#include "services/diff/Reshaping.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// Whether what would be written still holds a mark that carriedOver() put around clashing lines.
bool holdsClashMarks(const Shaping &files, const ChangeSet &written)
{
    if (files.size() != 1 || !files.first().edited || written.files.size() != 1)
        return false;
    const FileChange &proposed = files.first().proposed;
    const auto isAdded = [&](const char *mark) {
        return written.files.first().after.bytes.count(mark) >
               std::max(proposed.before.bytes.count(mark), proposed.after.bytes.count(mark));
    };
    return isAdded("<<<<<<< yours") || isAdded(">>>>>>> proposed");
}

} // namespace

ChangeDraft::ChangeDraft(const ChangeSet &changes, QString folder, Freedom freedom, QObject *parent,
                         const QStringList &dropped)
    : QObject(parent), m_folder(std::move(folder)), m_freedom(freedom)
{
    constexpr int TypingPauseMs = 120;
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(TypingPauseMs);
    connect(&m_typingPause, &QTimer::timeout, this, &ChangeDraft::takeTyping);

    const auto anyLacks = [&changes](FileState FileChange::*side) {
        return std::ranges::any_of(changes.files, [side](const FileChange &file) { return !(file.*side).exists(); });
    };
    if (anyLacks(&FileChange::before) && anyLacks(&FileChange::after))
        m_job.start(
            this, [changes](const std::stop_token &) { return withRenames(changes); },
            [this, dropped](const Shaping &files) { load(files, dropped); });
    else
        load(withoutRenames(changes), dropped);
}

void ChangeDraft::load(Shaping files, const QStringList &dropped)
{
    m_files = std::move(files);
    for (qsizetype row = 0; row < m_files.size(); ++row) {
        if (dropped.contains(m_files.at(row).proposed.path) || dropped.contains(m_files.at(row).renamedFrom))
            setDropped(m_files, row, true);
    }
    m_isLoaded = true;
    emit loaded();
    settle();
}

bool ChangeDraft::isReshaped() const
{
    return m_isCarrying || !m_typed.isEmpty() || std::ranges::any_of(m_files, &ShapedFile::isReshaped);
}

QList<int> ChangeDraft::unseenRows() const
{
    QList<int> rows;
    for (int row = 0; row < m_files.size(); ++row) {
        const FileChange &file = m_files[row].proposed;
        // The list says all that there is to say about a folder.
        const bool isFolder = file.before.type == FileState::Type::Folder
                                  ? !file.after.exists()
                                  : !file.before.exists() && file.after.type == FileState::Type::Folder;
        if (!m_files[row].dropped && !m_seenHunks.contains(row) && !isFolder)
            rows.append(row);
    }
    return rows;
}

std::pair<int, int> ChangeDraft::hunksKept() const
{
    const int count = m_files.size() == 1 ? m_seenHunks.value(0) : 0;
    return {count - static_cast<int>(m_files.value(0).droppedHunks.size()), count};
}

std::optional<QString> ChangeDraft::typedText(int row) const
{
    return m_typed.contains(row) ? std::optional(m_typed.value(row)) : std::nullopt;
}

void ChangeDraft::dropFile(int row, bool dropped)
{
    setDropped(m_files, row, dropped);
    reshape();
}

void ChangeDraft::dropHunk(int row, int section, bool dropped)
{
    if (m_typed.contains(row))
        return;
    if (m_files[row].dropped && !dropped)
        setDropped(m_files, row, false);
    if (dropped)
        m_files[row].droppedHunks.insert(section);
    else
        m_files[row].droppedHunks.remove(section);
    reshape();
}

void ChangeDraft::edit(int row, const QString &text)
{
    m_typed.insert(row, text);
    reshape();
}

void ChangeDraft::restore(int row)
{
    m_typed.remove(row);
    m_seenHunks.remove(row);
    m_files[row] = {
        .proposed = m_files[row].proposed, .renamedFrom = m_files[row].renamedFrom, .comments = m_files[row].comments};
    reshape();
    emit rewritten(row);
}

void ChangeDraft::carryOver(const ShapedFile &earlier)
{
    if (!mayEdit() || m_files.size() != 1 || m_files.first().proposed.path != earlier.proposed.path)
        return;
    const auto take = [this](const std::optional<Merged> &merged) {
        if (merged && merged->state.bytes != m_files.first().proposed.after.bytes)
            m_files.first().edited = merged->state.bytes;
        m_seenHunks.clear();
        reshape();
        emit rewritten(0);
        if (merged)
            return;
        m_job.cancel();
        m_fault = tr("Your earlier changes to this file could not be carried over.");
        emit changed();
    };
    m_isCarrying = true;
    m_job.start(
        this, [earlier, now = m_files.first().proposed](const std::stop_token &) { return carriedOver(earlier, now); },
        take);
}

void ChangeDraft::comment(int row, const LineComment &comment)
{
    QList<LineComment> &comments = m_files[row].comments;
    comments.removeIf(
        [&comment](const LineComment &other) { return other.line == comment.line && other.isOld == comment.isOld; });
    if (!comment.text.isEmpty())
        comments.append(comment);
    if (!m_typed.isEmpty())
        settle(); // the work under way has the comments as they were
    emit changed();
}

void ChangeDraft::markSeen(int row, int hunks)
{
    m_seenHunks.insert(row, hunks);
    emit changed();
}

void ChangeDraft::reshape()
{
    settle();
    emit reshaped();
}

void ChangeDraft::settle()
{
    m_job.cancel();
    m_isCarrying = false;
    m_outcome.reset();
    m_fault.clear();
    if (!m_typed.isEmpty()) {
        m_typingPause.start();
    } else if (mayDrop()) {
        const auto work = [files = m_files, folder = m_folder](const std::stop_token &) {
            return applyShaping(files, folder).and_then([&files](const ShapedChanges &shaped) -> Result<Outcome> {
                if (holdsClashMarks(files, shaped.changes)) {
                    return failure(Error::Conflict, tr("Your earlier changes clash with what is proposed now. Edit the "
                                                       "marked lines, or undo your changes to this file."));
                }
                return Outcome{Action(shaped.changes), shaped.account, shaped.lines};
            });
        };
        m_job.start(this, work, [this](const Result<Outcome> &outcome) {
            if (outcome)
                m_outcome = *outcome;
            else
                m_fault = outcome.error().message;
            emit changed();
        });
    }
    emit changed();
}

void ChangeDraft::takeTyping()
{
    if (m_typed.isEmpty())
        return;
    const int row = m_typed.firstKey();
    const auto work = [file = m_files.at(row), text = m_typed.first()](const std::stop_token &) {
        return withText(file, text);
    };
    m_job.start(this, work, [this, row](const Result<ShapedFile> &file) {
        if (!file) {
            m_fault = file.error().message;
            emit changed();
            return;
        }
        m_files[row] = *file;
        m_typed.remove(row);
        m_seenHunks.remove(row);
        settle();
        emit rewritten(row);
    });
}

} // namespace gatehouse
