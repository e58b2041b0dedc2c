#pragma once

#include "models/browser/FileTreeModel.h"
#include "services/workspace/FileActs.h"

#include <QObject>

#include <memory>

namespace gatehouse {

/// Blocking. The workspace gives up whatever it waits for once the token is stopped.
using OpenWorkspace = std::function<Result<std::shared_ptr<Workspace>>(const std::stop_token &)>;

/// Somewhere to browse: a project on this computer, or a sandbox. It outlives the widgets that show it, and so keeps
/// the edits that are not yet saved.
class Place : public QObject {
    Q_OBJECT

public:
    struct Draft {
        OpenedFile base;
        QString text;
    };

    /// `localFolder` is the project that a sandbox's files can be compared with, if there is one.
    Place(QString folder, QString localFolder, OpenWorkspace open, QObject *parent);

    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] const QString &localFolder() const { return m_localFolder; }

    /// Work for a SlowJob, from a function of the workspace and the stop token that returns a Result.
    template <typename Use>
    [[nodiscard]] auto work(Use use) const
    {
        return [open = m_open, use = std::move(use)](const std::stop_token &stop) {
            return open(stop).and_then([&](const std::shared_ptr<Workspace> &files) { return use(*files, stop); });
        };
    }

    /// What has changed, and on top of that what is unsaved.
    [[nodiscard]] FileMarks marks() const;
    void setMarks(const FileMarks &marks);

    [[nodiscard]] const QHash<QString, Draft> &drafts() const { return m_drafts; }

    /// One whose text is its base's is dropped.
    void keepDraft(const Draft &draft);

    /// For a file or a folder that has been renamed, or deleted if `to` is empty.
    void moveDrafts(const QString &from, const QString &to);

signals:
    void marksChanged();

    /// Whatever was read earlier may be out of date.
    void filesChanged();

private:
    QString m_folder;
    QString m_localFolder;
    OpenWorkspace m_open;
    FileMarks m_marks;
    QHash<QString, Draft> m_drafts;
};

} // namespace gatehouse
