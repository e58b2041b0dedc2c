#pragma once

#include "services/sandbox/Sandboxes.h"
#include "ui/sandbox/SandboxSession.h"

#include <map>

namespace gatehouse {

/// The window's list of sandboxes, and the places that its file browsers show.
class SandboxHub : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Newest first.
    [[nodiscard]] const QList<SandboxRecord> &records() const { return m_records; }
    [[nodiscard]] std::optional<SandboxRecord> find(const QString &id) const;
    [[nodiscard]] bool hasLoaded() const { return m_hasLoaded; }
    /// Unset until its provider has answered askProviders().
    [[nodiscard]] std::optional<Result<SandboxStatus>> statusOf(const QString &id) const;
    [[nodiscard]] bool isRemoving(const QString &id) const { return m_removing.contains(id); }
    /// Those whose fate the user must decide on quitting.
    [[nodiscard]] const QList<SandboxRecord> &unsettled() const { return m_unsettled; }
    [[nodiscard]] QStringList unsavedFiles() const;

    /// Null unless that sandbox is ready. It is deleted soon after its sandbox.
    SandboxSession *session(const QString &id);
    Place &placeOfProject(const QString &folder);

    /// Reads the records, and asks no provider.
    void reload();
    /// For one that has just been made, so that it is known before the next reload().
    void add(const SandboxRecord &record);
    void askProviders();
    /// Removes those whose time is up.
    void sweep();
    /// Confirms over `parent`, and saves the unreviewed work first.
    void askToRemove(const SandboxRecord &record, QWidget &parent);
    /// For a thread that has been deleted.
    void release(const QString &threadId);

signals:
    void changed();
    void noticed(const QString &sentence);
    void failed(const gatehouse::Error &error);

private:
    void endSession(SandboxSession &session);
    void remove(const QString &id, UnreviewedWork work, const QPointer<QWidget> &parent);
    void offerToGiveUp(const QString &id, const Error &error, UnreviewedWork tried, QWidget &parent);
    void report(const QList<Result<SandboxRemoval>> &removals);

    QList<SandboxRecord> m_records;
    QList<SandboxRecord> m_unsettled;
    bool m_hasLoaded = false;
    QHash<QString, Result<SandboxStatus>> m_statuses;
    QSet<QString> m_removing;
    QHash<QString, SandboxSession *> m_sessions;
    QHash<QString, Place *> m_projects;
    SlowJob m_loading;
    std::map<QString, SlowJob> m_jobs; ///< By what each does, and to what.
};

} // namespace gatehouse
