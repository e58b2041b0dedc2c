#include "models/browser/FileTreeModel.h"

#include <algorithm>

namespace gatehouse {
namespace {

bool listsBefore(const FileTreeModel::Entry &one, const FileTreeModel::Entry &other)
{
    if (one.isFolder() != other.isFolder())
        return one.isFolder();
    const int order = one.name.compare(other.name, Qt::CaseInsensitive);
    return order != 0 ? order < 0 : one.path < other.path;
}

bool isSameRow(const FileTreeModel::Entry &one, const FileTreeModel::Entry &other)
{
    return one.path == other.path && one.isFolder() == other.isFolder();
}

} // namespace

QString describeMark(FileMark mark)
{
    switch (mark) {
    case FileMark::Modified:
        return FileTreeModel::tr("Modified");
    case FileMark::New:
        return FileTreeModel::tr("New");
    case FileMark::Deleted:
        return FileTreeModel::tr("Deleted");
    case FileMark::Unsaved:
        return FileTreeModel::tr("Unsaved");
    case FileMark::None:
        break;
    }
    return {};
}

FileTreeModel::FileTreeModel(QString root, QObject *parent)
    : QAbstractItemModel(parent), m_root{.entry = {.path = std::move(root), .type = FileState::Type::Folder}}
{
    m_nodes.insert(m_root.entry.path, &m_root);
}

const FileTreeModel::Node &FileTreeModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<const Node *>(index.constInternalPointer()) : m_root;
}

QModelIndex FileTreeModel::indexOf(const Node &node) const
{
    return &node == &m_root ? QModelIndex() : createIndex(node.row, 0, &node);
}

QModelIndex FileTreeModel::indexOf(const QString &path) const
{
    const Node *node = m_nodes.value(path);
    return node != nullptr ? indexOf(*node) : QModelIndex();
}

void FileTreeModel::setEntries(const QString &folder, QList<Entry> entries, const QString &remark)
{
    Node *node = m_nodes.value(folder);
    if (node == nullptr || !node->entry.isFolder())
        return;
    // The listing may come from a sandbox, which can claim anything.
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    QSet<QString> seen{folder};
    entries.removeIf([&](const Entry &entry) {
        const Node *known = m_nodes.value(entry.path);
        const bool isNew = !seen.contains(entry.path) && (known == nullptr || known->parent == node);
        seen.insert(entry.path);
        return !isNew || !entry.path.startsWith(prefix);
    });
    std::ranges::sort(entries, listsBefore);
    if (!remark.isEmpty())
        entries.append({.name = remark});

    removeAllBut(*node, entries);
    insertMissing(*node, entries);
    if (!entries.isEmpty())
        emit dataChanged(indexOf(*node->children.front()), indexOf(*node->children.back()));
}

void FileTreeModel::removeAllBut(Node &folder, const QList<Entry> &kept)
{
    QHash<QString, const Entry *> byPath;
    for (const Entry &entry : kept)
        byPath.insert(entry.path, &entry);
    const auto goes = [&](int row) {
        const Entry &entry = folder.children[static_cast<size_t>(row)]->entry;
        return !byPath.contains(entry.path) || !isSameRow(*byPath[entry.path], entry);
    };
    for (int last = static_cast<int>(folder.children.size()) - 1; last >= 0; --last) {
        if (!goes(last))
            continue;
        int first = last;
        while (first > 0 && goes(first - 1))
            --first;
        beginRemoveRows(indexOf(folder), first, last);
        const auto begin = folder.children.begin();
        std::for_each(begin + first, begin + last + 1, [this](const auto &child) { forget(*child); });
        folder.children.erase(begin + first, begin + last + 1);
        renumber(folder, first);
        endRemoveRows();
        last = first;
    }
}

/// The folder's rows are some of `entries`, in the same order.
void FileTreeModel::insertMissing(Node &folder, const QList<Entry> &entries)
{
    for (int row = 0; row < entries.size();) {
        Node *next =
            std::cmp_less(row, folder.children.size()) ? folder.children[static_cast<size_t>(row)].get() : nullptr;
        std::vector<std::unique_ptr<Node>> added;
        int end = row;
        for (; end < entries.size() && (next == nullptr || !isSameRow(next->entry, entries[end])); ++end)
            added.push_back(std::make_unique<Node>(Node{.entry = entries[end], .parent = &folder}));
        if (!added.empty()) {
            beginInsertRows(indexOf(folder), row, end - 1);
            for (const auto &node : added) {
                if (!node->entry.path.isEmpty())
                    m_nodes.insert(node->entry.path, node.get());
            }
            folder.children.insert(folder.children.begin() + row, std::make_move_iterator(added.begin()),
                                   std::make_move_iterator(added.end()));
            renumber(folder, row);
            endInsertRows();
        }
        if (next != nullptr && end < entries.size())
            next->entry = entries[end];
        row = end + 1;
    }
}

void FileTreeModel::forget(const Node &node)
{
    m_nodes.remove(node.entry.path);
    for (const auto &child : node.children)
        forget(*child);
}

void FileTreeModel::renumber(Node &folder, int from)
{
    for (auto row = static_cast<size_t>(from); row < folder.children.size(); ++row)
        folder.children[row]->row = static_cast<int>(row);
}

void FileTreeModel::setMarks(const FileMarks &marks)
{
    if (marks == m_marks)
        return;
    m_marks = marks;
    m_markedFolders.clear();
    for (auto mark = marks.cbegin(); mark != marks.cend(); ++mark) {
        for (qsizetype slash = mark.key().lastIndexOf(u'/'); slash > 0; slash = mark.key().lastIndexOf(u'/', slash - 1))
            m_markedFolders.insert(mark.key().left(slash));
    }
    emit marksChanged();
}

QModelIndex FileTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? indexOf(*nodeAt(parent).children[static_cast<size_t>(row)]) : QModelIndex();
}

QModelIndex FileTreeModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(*nodeAt(child).parent) : QModelIndex();
}

int FileTreeModel::rowCount(const QModelIndex &parent) const
{
    return static_cast<int>(nodeAt(parent).children.size());
}

int FileTreeModel::columnCount(const QModelIndex & /*parent*/) const
{
    return 1;
}

bool FileTreeModel::hasChildren(const QModelIndex &parent) const
{
    return parent.isValid() ? entryAt(parent).isFolder() : !m_root.children.empty();
}

QVariant FileTreeModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return entryAt(index).name;
    if (index.isValid() && role == Qt::AccessibleDescriptionRole)
        return describeMark(markOf(entryAt(index).path));
    return {};
}

Qt::ItemFlags FileTreeModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return entryAt(index).path.isEmpty() ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
}

} // namespace gatehouse
