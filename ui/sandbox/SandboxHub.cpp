#include "ui/sandbox/SandboxHub.h"

#include "services/text/Lines.h"
#include "services/workspace/LocalWorkspace.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>
#include <QWidget>

namespace gatehouse {

std::optional<SandboxRecord> SandboxHub::find(const QString &id) const
{
    const auto found = std::ranges::find(m_records, id, &SandboxRecord::id);
    return found == m_records.end() ? std::nullopt : std::optional(*found);
}

std::optional<Result<SandboxStatus>> SandboxHub::statusOf(const QString &id) const
{
    return m_statuses.contains(id) ? std::optional(m_statuses.value(id)) : std::nullopt;
}

QStringList SandboxHub::unsavedFiles() const
{
    QStringList paths;
    for (const Place *place : findChildren<Place *>())
        paths += place->drafts().keys();
    return paths;
}

SandboxSession *SandboxHub::session(const QString &id)
{
    const std::optional<SandboxRecord> record = find(id);
    if (record && record->stage == SandboxRecord::Stage::Ready && !m_sessions.contains(id)) {
        m_sessions.insert(id, new SandboxSession(*record, this));
        connect(m_sessions.value(id), &SandboxSession::jobEnded, this, &SandboxHub::reload);
    }
    return m_sessions.value(id);
}

Place &SandboxHub::placeOfProject(const QString &folder)
{
    const auto open = [folder](const std::stop_token &) -> Result<std::shared_ptr<Workspace>> {
        return std::make_shared<LocalWorkspace>(folder);
    };
    Place *&place = m_projects[folder];
    if (place == nullptr)
        place = new Place(folder, {}, open, this);
    return *place;
}

void SandboxHub::reload()
{
    using Lists = std::pair<QList<SandboxRecord>, QList<SandboxRecord>>;
    const auto read = [](const std::stop_token &) {
        return Lists(listSandboxes().value_or(QList<SandboxRecord>()), sandboxesToSettle());
    };
    m_loading.start(this, read, [this](const Lists &lists) {
        std::tie(m_records, m_unsettled) = lists;
        m_hasLoaded = true;
        for (const QString &id : m_sessions.keys()) {
            if (const std::optional<SandboxRecord> record = find(id))
                m_sessions.value(id)->setRecord(*record);
            else
                endSession(*m_sessions.take(id));
        }
        emit changed();
    });
}

void SandboxHub::endSession(SandboxSession &session)
{
    session.deleteLater();
    QMap<QString, QString> texts;
    for (const Place::Draft &draft : session.place().drafts())
        texts.insert(draft.base.path, draft.text);
    if (texts.isEmpty())
        return;
    whenReady(inBackground([id = session.record().id, texts] { return rescueEdits(id, texts); }), this,
              [this](const Result<QString> &folder) {
                  if (folder)
                      emit noticed(tr("The sandbox is gone. Your unsaved edits, and any patch of its work, are in %1")
                                       .arg(QFileInfo(*folder).path()));
                  else
                      emit failed(folder.error());
              });
}

void SandboxHub::add(const SandboxRecord &record)
{
    if (!find(record.id))
        m_records.prepend(record);
    *std::ranges::find(m_records, record.id, &SandboxRecord::id) = record;
    m_statuses.remove(record.id);
    emit changed();
    reload();
}

void SandboxHub::askProviders()
{
    for (const SandboxRecord &record : std::as_const(m_records)) {
        SlowJob &job = m_jobs["status " + record.id];
        if (job.isRunning())
            continue;
        job.start(this, std::bind_front(sandboxStatus, record.id),
                  [this, id = record.id](const Result<SandboxStatus> &status) {
                      m_statuses.insert(id, status);
                      emit changed();
                  });
    }
}

void SandboxHub::sweep()
{
    reload();
    if (SlowJob &job = m_jobs["sweep"]; !job.isRunning())
        job.start(this, &sweepSandboxes, std::bind_front(&SandboxHub::report, this));
}

void SandboxHub::release(const QString &threadId)
{
    m_jobs["release " + threadId].start(this, std::bind_front(releaseSandboxesOf, threadId),
                                        [this](const Result<QList<SandboxRemoval>> &removals) {
                                            if (removals)
                                                report({removals->begin(), removals->end()});
                                            else
                                                emit failed(removals.error());
                                            reload();
                                        });
}

void SandboxHub::report(const QList<Result<SandboxRemoval>> &removals)
{
    QStringList sentences;
    for (const Result<SandboxRemoval> &removal : removals)
        sentences.append(removal ? removal->describe() : removal.error().message);
    if (sentences.isEmpty())
        return;
    emit noticed(sentences.join(u'\n'));
    reload();
}

void SandboxHub::askToRemove(const SandboxRecord &record, QWidget &parent)
{
    PromptText text{tr("Delete %1?").arg(record.id),
                    tr("Its unreviewed changes are saved as a patch first. All else in it is lost."), tr("Delete")};
    if (record.lifetime == SandboxRecord::Lifetime::Attached)
        text = {tr("Forget %1?").arg(record.id), tr("It was made elsewhere, so it is only taken off this list."),
                tr("Forget")};
    askToConfirm(parent, text,
                 [this, id = record.id, parent = QPointer(&parent)] { remove(id, UnreviewedWork::Save, parent); });
}

void SandboxHub::remove(const QString &id, UnreviewedWork work, const QPointer<QWidget> &parent)
{
    m_removing.insert(id);
    emit changed();
    m_jobs["remove " + id].start(this, std::bind_front(removeSandbox, id, work),
                                 [this, id, work, parent](const Result<SandboxRemoval> &removal) {
                                     m_removing.remove(id);
                                     reload();
                                     if (removal || !parent)
                                         report({removal});
                                     else
                                         offerToGiveUp(id, removal.error(), work, *parent);
                                 });
}

void SandboxHub::offerToGiveUp(const QString &id, const Error &error, UnreviewedWork tried, QWidget &parent)
{
    if (tried == UnreviewedWork::Save) {
        askToConfirm(parent, {tr("Delete it without a patch?"), error.message, tr("Delete anyway")},
                     [this, id, parent = QPointer(&parent)] { remove(id, UnreviewedWork::Discard, parent); });
        return;
    }
    askToConfirm(
        parent,
        {tr("Take it off the list?"), joinSentences({error.message, tr("It may go on running.")}), tr("Forget")},
        [this, id] {
            whenReady(inBackground([id] { return forgetSandbox(id); }), this,
                      [this](const Result<SandboxRemoval> &forgotten) { report({forgotten}); });
        });
}

} // namespace gatehouse
