#pragma once

#include "services/preview/Preview.h"
#include "services/snapshots/IgnoreRules.h"
#include "services/workspace/LocalWorkspace.h"

#include <QSet>

namespace gatehouse {

class PathRules;
class WorkspaceReader;

/// Works out what a command has changed, from the folder that took its writes. Blocking.
class LayerReader {
public:
    /// `base` is the project as the command found it. All arguments must outlive this.
    LayerReader(const WorkspaceReader &base, const PathRules &paths, const PreviewRequest &request,
                const QString &layer, Preview &preview);

    Result<> read(const std::stop_token &stop);

private:
    struct Place {
        QString path; ///< Relative; empty for the project itself.
        IgnoreRules rules;
        QString ignoredRoot;    ///< The outermost folder on the way that is ignored or is `.git`, if there is one.
        bool isOpaque = false;  ///< What the layer lacks has been deleted.
        bool isBlocked = false; ///< It lies under what was a link.
    };

    Result<> enter(Place folder, const std::stop_token &stop);
    Result<> visit(const Place &place, const std::stop_token &stop);
    Place placeOf(const Place &parent, const QString &name, bool isFolder) const;
    /// False if something in it is not shown, and so has to stay.
    bool addDeletion(const Place &place, const FileInfo &old);
    bool addChange(const Place &place, const FileInfo &old, const FileInfo &now);
    bool omit(const Place &place);
    void spareWhatMovedOutOfSight();
    QString inProject(const Place &place) const;
    QString inLayer(const Place &place) const;

    const WorkspaceReader &m_base;
    const PathRules &m_paths;
    const PreviewRequest &m_request;
    LocalWorkspace m_layer;
    Preview &m_preview;
    QSet<QString> m_tracked;
    QMultiHash<qint64, QString> m_omitted; ///< Files of the layer that are not shown, by size.
    qint64 m_bytes = 0;
};

} // namespace gatehouse
