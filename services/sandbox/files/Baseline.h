#pragma once

#include "services/sandbox/files/UploadPlan.h"

#include <QFile>

namespace gatehouse {

/// A project as it was uploaded to a sandbox, with what has been approved since. It is two files in a private folder:
/// the uploaded archive, to which later versions are appended, and an index of it. Blocking.
class Baseline {
public:
    struct Entry {
        FileState::Type type = FileState::Type::Missing;
        quint32 mode = 0;
        qint64 size = 0;
        qint64 offset = 0;
        QByteArray target; ///< Of a link.
        QByteArray stamp;  ///< The sandbox's for this very content, if one is known that is sure to change with it.
    };

    /// An empty one if nothing is stored.
    static Result<Baseline> load(const QString &folder);
    /// Loads, changes and stores it, with no other change in between.
    static Result<> change(const QString &folder, const std::function<Result<>(Baseline &)> &change);

    /// A file over `maxBytes` comes without its content.
    Result<FileState> stateOf(const QString &path, qint64 maxBytes) const;
    /// From now on the path counts as unchanged in this state.
    Result<> accept(const QString &path, const FileState &state, const QByteArray &stamp);
    /// Opens the content for appending.
    Result<> openContent(QFile &file) const;

    QString project;
    IgnoreSources ignoreRules;
    QMap<QString, Entry> entries;
    QMap<QString, QByteArray> rejected; ///< Fingerprints of the states that a review has turned down.

private:
    Result<> store() const;

    QString m_folder;
};

} // namespace gatehouse
