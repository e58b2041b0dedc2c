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

void FileListModel::setDraft(ChangeDraft *draft)
{
    beginResetModel();
    if (m_draft)
        m_draft->disconnect(this);
    m_draft = draft;
    m_rows = draft != nullptr ? static_cast<int>(draft->files().size()) : 0;
    endResetModel();
    if (m_rows > 0)
        connect(draft, &ChangeDraft::reshaped, this,
                [this] { emit dataChanged(index(0, Path), index(m_rows - 1, Fate)); });
}

Qt::ItemFlags FileListModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsUserCheckable, index.column() == Path && m_draft != nullptr && m_draft->mayDrop());
}

bool FileListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !m_draft)
        return false;
    m_draft->dropFile(index.row(), value.toInt() == Qt::Unchecked);
    return true;
}

int FileListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int FileListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant FileListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || !m_draft)
        return {};
    const ShapedFile &shaped = m_draft->files().at(index.row());
    const FileChange &entry = shaped.proposed;
    if (role == Qt::DisplayRole)
        return textOf(shaped, index.column());
    if (index.column() == Path) {
        if (role == Qt::CheckStateRole && m_draft->mayDrop())
            return shaped.dropped ? Qt::Unchecked : Qt::Checked;
        if (role == Qt::DecorationRole)
            return icon(lastStateOf(entry).type == FileState::Type::Folder ? "folder" : "file");
        return role == Qt::ToolTipRole ? plainToolTip(revealedLine(entry.path)) : QVariant();
    }
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return role == Qt::ForegroundRole ? theme().muted : QVariant();
}

QString FileListModel::textOf(const ShapedFile &shaped, int column) const
{
    const FileChange &file = shaped.proposed;
    if (column == Path)
        return shownPath(file.path, m_draft->folder());
    if (column == Fate && !shaped.dropped && !shaped.droppedHunks.isEmpty())
        return tr("In part");
    if (column == Fate && !shaped.renamedFrom.isEmpty())
        return tr("Renamed");
    if (column == Fate)
        return fateOf(file);
    return lastStateOf(file).type == FileState::Type::File ? shownSize(lastStateOf(file).size) : QString();
}

} // namespace gatehouse
