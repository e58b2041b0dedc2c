#pragma once

#include "models/browser/FileTreeModel.h"

#include <QTreeView>

namespace gatehouse {

/// Files with their sizes and marks. It asks for whatever the user does to them, and does none of it.
class FileTree : public QTreeView {
    Q_OBJECT

public:
    FileTree(const char *name, const QString &label, const QString &root);

    FileTreeModel &files() { return *m_files; }

    /// One with no path if there is none.
    [[nodiscard]] FileTreeModel::Entry currentEntry() const;

    /// The root, and the open folders that are in view.
    [[nodiscard]] QStringList openFolders() const;

    /// Lets files be dropped onto the tree, and its own be dragged away.
    void allowTransfers();

signals:
    void folderOpened(const QString &folder);
    void fileChosen(const QString &path);
    void menuRequested(const QPoint &globalPosition);
    void renameRequested();
    void deleteRequested();
    void dropped(const QStringList &localPaths, const QString &folder);
    void dragStarted(const QString &path);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void activate(const QModelIndex &index);
    void addOpenFolders(const QModelIndex &folder, QStringList &found) const;
    [[nodiscard]] int paintRowEnd(QPainter &painter, const QRect &rect, const QModelIndex &index) const;
    [[nodiscard]] QString folderAt(const QPointF &position) const;
    void setDropFolder(const QString &folder);

    FileTreeModel *m_files;
    QString m_dropFolder;
    QPoint m_pressedAt;
    QString m_pressedPath;
    bool m_byKeyboard = false;
};

} // namespace gatehouse
