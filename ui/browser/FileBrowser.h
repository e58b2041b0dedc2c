#pragma once

#include "ui/browser/Place.h"
#include "ui/widgets/SlowJob.h"

#include <QSplitter>
#include <QTimer>

#include <map>

class QLineEdit;
class QStackedWidget;

namespace gatehouse {

class Banner;
class FileTree;
class FileViewer;

/// The files of a place: a tree that loads as it is opened, a filter, and the viewer.
class FileBrowser : public QSplitter {
    Q_OBJECT

public:
    /// With `transfers`, it asks for uploads and downloads.
    FileBrowser(Place &place, bool transfers);

    /// What is selected, or else the working folder.
    [[nodiscard]] QString currentPath() const;
    /// Likewise, but for a file its folder.
    [[nodiscard]] QString currentFolder() const;

    void open(const QString &path);

signals:
    void uploadRequested(const QStringList &localPaths, const QString &folder);
    void downloadRequested(const QString &path);
    void dragRequested(const QString &path);

protected:
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createSide();
    void connectTree(FileTree &tree);
    [[nodiscard]] FileTree &shownTree() const;
    void reload();
    void list(const QStringList &folders);
    void findMatches();
    void showMarks();
    void openMenu(const QPoint &position);
    void renameCurrent();
    void deleteCurrent();
    /// `newPath` is empty if the path is deleted.
    void relocate(const QString &path, const QString &newPath);

    Place &m_place;
    bool m_transfers;
    QLineEdit *m_filter;
    QStackedWidget *m_trees;
    FileTree *m_tree;
    FileTree *m_matches;
    Banner *m_banner;
    FileViewer *m_viewer;
    QTimer m_typingPause;
    std::map<QString, SlowJob> m_listings; ///< By their first folder.
    std::map<QString, SlowJob> m_moves;    ///< By path.
    SlowJob m_finding;
};

} // namespace gatehouse
