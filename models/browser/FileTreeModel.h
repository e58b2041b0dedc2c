#pragma once

#include "models/Action.h"

#include <QAbstractItemModel>
#include <QHash>
#include <QSet>

#include <memory>
#include <vector>

namespace gatehouse {

enum class FileMark { None, Modified, New, Deleted, Unsaved };

/// By absolute path.
using FileMarks = QHash<QString, FileMark>;

QString describeMark(FileMark mark);

/// A tree of files, filled a folder at a time.
class FileTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// With no path, it is a remark among the files, such as "Loading…".
    struct Entry {
        QString path;
        QString name;
        FileState::Type type = FileState::Type::Missing;
        qint64 size = -1; ///< Negative if unknown.

        [[nodiscard]] bool isFolder() const { return type == FileState::Type::Folder; }
        bool operator==(const Entry &) const = default;
    };

    explicit FileTreeModel(QString root, QObject *parent = nullptr);

    [[nodiscard]] const QString &root() const { return m_root.entry.path; }
    [[nodiscard]] const Entry &entryAt(const QModelIndex &index) const { return nodeAt(index).entry; }
    [[nodiscard]] QModelIndex indexOf(const QString &path) const;

    /// Entries that were there before keep their rows, so that a view keeps what is open and selected.
    void setEntries(const QString &folder, QList<Entry> entries, const QString &remark = {});

    void setMarks(const FileMarks &marks);
    [[nodiscard]] FileMark markOf(const QString &path) const { return m_marks.value(path); }
    [[nodiscard]] bool holdsMarks(const QString &folder) const { return m_markedFolders.contains(folder); }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] bool hasChildren(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    void marksChanged();

private:
    struct Node {
        Entry entry;
        Node *parent = nullptr;
        int row = 0;
        std::vector<std::unique_ptr<Node>> children;
    };

    [[nodiscard]] const Node &nodeAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(const Node &node) const;
    void removeAllBut(Node &folder, const QList<Entry> &kept);
    void insertMissing(Node &folder, const QList<Entry> &entries);
    void forget(const Node &node);
    static void renumber(Node &folder, int from);

    Node m_root;
    QHash<QString, Node *> m_nodes;
    FileMarks m_marks;
    QSet<QString> m_markedFolders;
};

} // namespace gatehouse
