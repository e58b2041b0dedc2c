#include "ui/review/FileListModel.h"

#include "ui/review/Wording.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Label.h"

namespace gatehouse {
namespace {

const FileState &lastStateOf(const FileChange &file)
{
    return file.after.exists() ? file.after : file.before;
}

} // namespace

FileListModel::FileListModel(QString folder, QObject *parent) : QAbstractTableModel(parent), m_folder(std::move(folder))
{
}

void FileListModel::setFiles(QList<FileChange> files)
{
    beginResetModel();
    m_files = std::move(files);
    endResetModel();
}

int FileListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_files.size());
}

int FileListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant FileListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const FileChange &entry = file(index.row());
    if (role == Qt::DisplayRole)
        return textOf(entry, index.column());
    if (index.column() == Path) {
        if (role == Qt::DecorationRole)
            return icon(lastStateOf(entry).type == FileState::Type::Folder ? "folder" : "file");
        return role == Qt::ToolTipRole ? plainToolTip(revealedLine(entry.path)) : QVariant();
    }
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return role == Qt::ForegroundRole ? theme().muted : QVariant();
}

QString FileListModel::textOf(const FileChange &file, int column) const
{
    if (column == Path)
        return shownPath(file.path, m_folder);
    if (column == Fate)
        return fateOf(file);
    return lastStateOf(file).type == FileState::Type::File ? shownSize(lastStateOf(file).size) : QString();
}

} // namespace gatehouse
