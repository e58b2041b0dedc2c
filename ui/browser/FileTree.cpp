#include "ui/browser/FileTree.h"

#include "services/workspace/Paths.h"
#include "ui/review/Wording.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Label.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace gatehouse {
namespace {

constexpr int FileRowHeight = 26;
constexpr int FileIndent = 18;

/// Only sizes the rows: the tree paints each whole, since its highlight runs under the indentation.
class FileRowSizer : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, std::max(FileRowHeight, option.fontMetrics.height() + Space::Item)};
    }
};

QColor colorOfMark(FileMark mark)
{
    if (mark == FileMark::Unsaved)
        return theme().accent;
    return mark == FileMark::New ? theme().good : theme().warn;
}

QStringList localPathsIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(QDir::cleanPath(url.toLocalFile()));
    }
    return paths;
}

} // namespace

FileTree::FileTree(const char *name, const QString &label, const QString &root) : m_files(new FileTreeModel(root, this))
{
    setObjectName(name);
    setAccessibleName(label);
    setModel(m_files);
    setItemDelegate(new FileRowSizer(this));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);

    connect(m_files, &FileTreeModel::marksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTreeView::clicked, this, &FileTree::activate);
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { emit folderOpened(m_files->entryAt(index).path); });
}

void FileTree::allowTransfers()
{
    setAcceptDrops(true);
    viewport()->setAcceptDrops(true);
}

FileTreeModel::Entry FileTree::currentEntry() const
{
    const QModelIndexList selected = selectionModel()->selectedIndexes();
    return selected.isEmpty() ? FileTreeModel::Entry() : m_files->entryAt(selected.first());
}

QStringList FileTree::openFolders() const
{
    QStringList found;
    addOpenFolders({}, found);
    return found;
}

void FileTree::addOpenFolders(const QModelIndex &folder, QStringList &found) const
{
    found.append(m_files->entryAt(folder).path);
    for (int row = 0; row < m_files->rowCount(folder); ++row) {
        const QModelIndex child = m_files->index(row, 0, folder);
        if (m_files->entryAt(child).isFolder() && isExpanded(child))
            addOpenFolders(child, found);
    }
}

void FileTree::activate(const QModelIndex &index)
{
    const FileTreeModel::Entry entry = m_files->entryAt(index);
    if (!index.isValid() || entry.path.isEmpty())
        return;
    if (entry.isFolder())
        setExpanded(index, !isExpanded(index));
    else
        emit fileChosen(entry.path);
}

void FileTree::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    // The current row also moves when its file goes, and that must not open the neighbour.
    if (m_byKeyboard && !m_files->entryAt(current).isFolder())
        activate(current);
}

void FileTree::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const FileTreeModel::Entry &entry = m_files->entryAt(index);
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    const bool isRemark = entry.path.isEmpty();
    const bool hovered = !isRemark && underMouse() && row.contains(viewport()->mapFromGlobal(QCursor::pos()));
    const bool ringed = (index == currentIndex() && showsFocusRing(*this)) || (!isRemark && entry.path == m_dropFolder);
    const QColor wash = hovered ? hoverWash() : QColor();
    painter->save();
    paintBox(*painter, row, Radius::Control, selectionModel()->isSelected(index) ? theme().selected : wash,
             ringed ? theme().accent : QColor());

    int left = Space::Item + 1;
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
        left += FileIndent;
    const auto mirrored = [&](const QRect &part) { return QStyle::visualRect(layoutDirection(), row, part); };
    if (!isRemark) {
        const QString fileIcon = entry.type == FileState::Type::Link ? "paperclip" : "file";
        icon(entry.isFolder() ? "folder" : fileIcon)
            .paint(painter, mirrored({left, row.top(), Size::Icon, row.height()}));
        left += Size::Icon + Space::Item;
    }
    QRect text = row.adjusted(left, 0, -Space::Item - 2, 0);
    text.setWidth(text.width() - paintRowEnd(*painter, mirrored(text), index));
    painter->setFont(gatehouse::font(isRemark ? FontRole::Note : FontRole::Body));
    painter->setPen(isRemark ? theme().muted : theme().text);
    painter->drawText(mirrored(text), Qt::AlignVCenter | Qt::AlignLeading,
                      painter->fontMetrics().elidedText(revealedLine(entry.name),
                                                        isRemark ? Qt::ElideRight : Qt::ElideMiddle, text.width()));
    painter->restore();
}

/// Paints the mark or else the size, and returns the width that it took.
int FileTree::paintRowEnd(QPainter &painter, const QRect &rect, const QModelIndex &index) const
{
    const FileTreeModel::Entry &entry = m_files->entryAt(index);
    const FileMark mark = m_files->markOf(entry.path);
    QString text = describeMark(mark);
    QColor color = colorOfMark(mark);
    if (text.isEmpty() && entry.isFolder() && !isExpanded(index) && m_files->holdsMarks(entry.path)) {
        text = QStringLiteral("•");
    } else if (text.isEmpty() && entry.type == FileState::Type::File && entry.size >= 0) {
        text = shownSize(entry.size);
        color = theme().muted;
    }
    painter.setFont(gatehouse::font(FontRole::Note));
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignVCenter | Qt::AlignTrailing, text);
    return text.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(text) + Space::Item;
}

void FileTree::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_dropFolder == m_files->root()) {
        QPainter painter(viewport());
        paintBox(painter, viewport()->rect(), Radius::Control, {}, theme().accent);
    }
}

bool FileTree::event(QEvent *event)
{
    // Elsewhere in the window, F2 renames the thread.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event)->key() == Qt::Key_F2) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

bool FileTree::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QTreeView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const FileTreeModel::Entry &entry = m_files->entryAt(indexAt(help->pos()));
    QString tip = revealedLine(entry.name);
    if (entry.type == FileState::Type::File && entry.size >= 0)
        tip = tr("%1 · %2").arg(tip, shownSize(entry.size));
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this);
    return true;
}

void FileTree::keyPressEvent(QKeyEvent *event)
{
    const QScopedValueRollback byKeyboard(m_byKeyboard, true);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        setCurrentIndex(currentIndex());
        activate(currentIndex());
    } else if (event->key() == Qt::Key_F2) {
        emit renameRequested();
    } else if (event->key() == Qt::Key_Delete) {
        emit deleteRequested();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void FileTree::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->pos();
    const QModelIndex index = indexAt(event->pos());
    m_pressedPath = index.isValid() ? m_files->entryAt(index).path : QString();
    if (!index.isValid())
        clearSelection();
    QTreeView::mousePressEvent(event);
}

void FileTree::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        QTreeView::mouseMoveEvent(event);
    else if (acceptDrops() && !m_pressedPath.isEmpty() &&
             (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
        emit dragStarted(std::exchange(m_pressedPath, {}));
}

void FileTree::contextMenuEvent(QContextMenuEvent *event)
{
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    if (byMouse)
        setCurrentIndex(indexAt(event->pos()));
    emit menuRequested(byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(currentIndex()).center()));
}

QString FileTree::folderAt(const QPointF &position) const
{
    const QModelIndex index = indexAt(position.toPoint());
    const FileTreeModel::Entry &entry = m_files->entryAt(index);
    return entry.isFolder() ? entry.path : m_files->entryAt(index.parent()).path;
}

void FileTree::setDropFolder(const QString &folder)
{
    m_dropFolder = folder;
    viewport()->update();
}

void FileTree::dragEnterEvent(QDragEnterEvent *event)
{
    dragMoveEvent(event);
}

void FileTree::dragMoveEvent(QDragMoveEvent *event)
{
    if (event->source() == this || localPathsIn(*event->mimeData()).isEmpty()) {
        event->ignore();
        return;
    }
    setDropFolder(folderAt(event->position()));
    // Never a move, after which the other program would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void FileTree::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    setDropFolder({});
}

void FileTree::dropEvent(QDropEvent *event)
{
    setDropFolder({});
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit dropped(localPathsIn(*event->mimeData()), folderAt(event->position()));
}

} // namespace gatehouse
