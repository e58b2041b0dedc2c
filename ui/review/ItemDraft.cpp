#include "ui/review/ItemDraft.h"

#include "services/base/Masking.h"
#include "services/diff/Reshaping.h"
#include "services/gate/PathRules.h"
#include "services/store/ThreadStore.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"
#include "ui/review/ChangeDraft.h"
#include "ui/review/Exhibit.h"
#include "ui/review/Wording.h"

namespace gatehouse {
namespace {

QList<Digest> digestsOfChanges(const QList<Action> &actions)
{
    QList<Digest> digests;
    for (const Action &action : actions) {
        if (action.as<ChangeSet>() != nullptr)
            digests.append(action.digest());
    }
    return digests;
}

ChangeDraft::Freedom freedomOver(const ChangeSet &changes, const ReviewItem &item, const ReviewRequest &request)
{
    if (!request.mayShape || item.returning.value_or(Returning()).kind == Returning::Kind::Withheld)
        return ChangeDraft::Freedom::Look;
    const bool isOneText = changes.files.size() == 1 && changes.files.first().after.exists();
    if (item.returning)
        return isOneText ? ChangeDraft::Freedom::Choose : ChangeDraft::Freedom::Look;
    return isOneText ? ChangeDraft::Freedom::Shape : ChangeDraft::Freedom::Comment;
}

} // namespace

ItemDraft::ItemDraft(ReviewItem item, const ReviewRequest &request, QObject *parent)
    : QObject(parent),
      m_item(std::move(item)),
      m_folder(request.folder),
      m_offersPreview(request.isOnThisComputer && m_item.action.as<Command>() != nullptr)
{
    if (const auto *changes = m_item.action.as<ChangeSet>())
        adopt(new ChangeDraft(*changes, m_folder, freedomOver(*changes, m_item, request), this));
    if (const auto *command = m_item.action.as<Command>())
        m_contained = command->contained;
}

void ItemDraft::adopt(ChangeDraft *draft)
{
    m_changes = draft;
    connect(draft, &ChangeDraft::reshaped, this, &ItemDraft::reshaped);
    connect(draft, &ChangeDraft::changed, this, &ItemDraft::changed);
}

bool ItemDraft::isReady() const
{
    if (m_changes == nullptr || (!m_preview && !m_changes->isReshaped()))
        return !isPreviewing();
    const std::optional<ChangeDraft::Outcome> &outcome = m_changes->outcome();
    return outcome && m_changes->unseenRows().isEmpty() &&
           (m_preview || !outcome->action.as<ChangeSet>()->files.isEmpty());
}

std::optional<Action> ItemDraft::action(bool appliesPreview) const
{
    if (m_changes != nullptr && (m_preview ? appliesPreview : m_changes->isReshaped())) {
        const std::optional<ChangeDraft::Outcome> &outcome = m_changes->outcome();
        return outcome ? std::optional(outcome->action) : std::nullopt;
    }
    const auto *command = m_item.action.as<Command>();
    return command != nullptr ? Action(Command{command->text, command->folder, command->timeoutSeconds, m_contained,
                                               command->background})
                              : m_item.action;
}

std::optional<Replacement> ItemDraft::replacement(bool appliesPreview) const
{
    const std::optional<Action> chosen = action(appliesPreview);
    if (!chosen || chosen == m_item.action)
        return std::nullopt;
    if (chosen->as<Command>() != nullptr)
        return Replacement{
            *chosen,
            m_contained ? "The user had this command contained: it had no network, and could write only in the project."
                        : "The user let this one command run uncontained."};
    const std::optional<ChangeDraft::Outcome> &outcome = m_changes->outcome();
    const QString account = outcome ? outcome->account : QString();
    return m_preview ? Replacement{*chosen, QString(previewAccount() + account).trimmed(), m_basis}
                     : Replacement{*chosen, account};
}

QString ItemDraft::previewAccount() const
{
    if (!m_preview)
        return {};
    const CommandResult &result = m_preview->result;
    QString text = "Its output in the preview:\n" + result.output +
                   (result.end == CommandResult::End::Exited ? QString("\n[Exit code %1]\n").arg(result.exitCode)
                                                             : "\n[It timed out.]\n");
    static constexpr qsizetype MostNamed = 100;
    QStringList names;
    for (const FileChange &file : m_preview->changes.files.mid(0, MostNamed))
        names.append(relativeTo(m_folder, file.path));
    if (!names.isEmpty())
        text += "It changed: " + names.join(", ") + u'\n';
    if (const QStringList omitted = m_preview->ignored.keys() + m_preview->withheld + m_preview->spared;
        !omitted.isEmpty())
        text += "Its changes in these were not applied: " + omitted.mid(0, MostNamed).join(", ") + u'\n';
    return text;
}

QString ItemDraft::comments() const
{
    const bool isSecret = m_item.reason == AskReason::SecretFile;
    return QString(m_earlierComments + u'\n' +
                   (m_changes != nullptr ? describeComments(m_changes->files(), m_folder, isSecret) : QString()))
        .trimmed();
}

QString ItemDraft::summary() const
{
    if (isPreviewing())
        return tr("Previewing…");
    if (m_preview && m_changes->files().isEmpty())
        return tr("Previewed: changes no file");
    if (m_preview)
        return tr("Previewed: changes %n file(s)", nullptr, static_cast<int>(m_changes->files().size()));
    if (m_changes == nullptr || !m_changes->isReshaped())
        return {};
    const auto [kept, count] = m_changes->hunksKept();
    return kept < count ? tr("%1 of %2 hunks kept").arg(kept).arg(count) : tr("Edited by you");
}

void ItemDraft::startPreview(const QList<Action> &earlier)
{
    discardPreview();
    PreviewRequest request{.command = *m_item.action.as<Command>(), .largestBinary = MaxBytesDumped};
    int &timeout = request.command.timeoutSeconds;
    timeout = timeout > 0 ? std::min(timeout, LongestPreviewSeconds) : LongestPreviewSeconds;
    m_basis = digestsOfChanges(earlier);
    for (const Action &action : earlier) {
        if (const auto *changes = action.as<ChangeSet>())
            request.pending.append(*changes);
        else if (action.as<Command>() != nullptr || action.as<Delegation>() != nullptr)
            m_cautions = {
                tr("A command or a subagent comes before this one, and the preview ran without what that will do.")};
    }
    const OutputSink showOutput = latestReports<QString>(this, [this](const QString &tail) {
        if (!isPreviewing())
            return;
        m_output = maskCutSecrets(tail);
        emit changed();
    });
    const auto work = [request, showOutput](const std::stop_token &stop) {
        PreviewRequest whole = request;
        whole.encodings =
            withStore([](const ThreadStore &store) { return store.encodings(); }).value_or(EncodingChoices());
        const PathRules paths{LocalWorkspace(request.command.folder)};
        return previewCommand(whole, showOutput, stop).map([&paths](const Preview &preview) {
            QStringList guarded;
            for (const FileChange &file : preview.changes.files) {
                if (paths.isProtected(file.path))
                    guarded.append(nameOf(file.path));
            }
            return std::pair(preview, guarded);
        });
    };
    m_job.start(this, work, [this](const Result<std::pair<Preview, QStringList>> &found) {
        if (found && !found->second.isEmpty())
            m_cautions << tr("Some of these paths are protected, as they can run commands later or change how the "
                             "agent behaves: %1")
                              .arg(revealedLine(found->second.join(", ")));
        takePreview(found.map([](const auto &both) { return both.first; }));
    });
    emit previewChanged();
    emit changed();
}

void ItemDraft::takePreview(const Result<Preview> &preview)
{
    if (preview) {
        m_preview = *preview;
        m_output = preview->result.output;
        m_cautions += describeOmissions(*preview);
        adopt(new ChangeDraft(preview->changes, m_folder, ChangeDraft::Freedom::Shape, this));
    } else {
        m_previewFault = preview.error().message;
    }
    emit reshaped();
    emit previewChanged();
    emit changed();
}

void ItemDraft::discardPreview(const QString &why)
{
    m_job.abandon();
    m_earlierComments = comments();
    if (m_changes != nullptr) {
        m_changes->disconnect(this);
        std::exchange(m_changes, nullptr)->deleteLater();
    }
    m_preview.reset();
    m_cautions.clear();
    m_output.clear();
    m_previewFault = why;
    emit reshaped();
    emit previewChanged();
    emit changed();
}

void ItemDraft::checkPreview(const QList<Action> &earlier)
{
    if ((m_preview || isPreviewing()) && digestsOfChanges(earlier) != m_basis)
        discardPreview(tr("The preview is void, because a decision before it has changed. Preview the command again."));
}

void ItemDraft::setContained(bool contained)
{
    if (std::exchange(m_contained, contained) == contained)
        return;
    emit reshaped();
    emit changed();
}

} // namespace gatehouse
