#include "ui/widgets/RowTable.h"

#include "services/text/Invisible.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Label.h"

#include <QHeaderView>
#include <QPainter>

namespace gatehouse {
namespace {

constexpr int TableRowHeight = 37;
constexpr int DotSize = 7;

void paintTableCell(QPainter &painter, QRect room, const RowTable::Cell &cell, bool endsRow = false)
{
    painter.save();
    painter.fillRect(QRect(room.left(), room.bottom(), room.width(), 1), theme().line);
    room.adjust(Space::Group, 0, endsRow ? -Space::Item : 0, -1);
    if (cell.dotted) {
        paintBox(painter, QRect(room.left(), room.center().y() - 2, DotSize, DotSize), DotSize / 2.0,
                 theme().*cell.color);
        room.setLeft(room.left() + DotSize + Space::Item);
    }
    painter.setFont(font(cell.font));
    painter.setPen(theme().*cell.color);
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(cell.text, Qt::ElideRight, room.width()));
    painter.restore();
}

class FlatHeader : public QHeaderView {
public:
    FlatHeader() : QHeaderView(Qt::Horizontal)
    {
        setFixedHeight(TableRowHeight - 2);
        setSectionResizeMode(QHeaderView::Fixed);
        setStretchLastSection(true);
    }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        painter->fillRect(rect, theme().base);
        paintTableCell(*painter, rect,
                       {model()->headerData(section, Qt::Horizontal).toString(), &Theme::muted, FontRole::Note});
    }
};

} // namespace

RowTable::RowTable(const char *name, const QString &label, QList<Column> columns) : m_columns(std::move(columns))
{
    setObjectName(name);
    setAccessibleName(label);
    setHeader(new FlatHeader);
    header()->setObjectName(objectName() + "Header");
    header()->setAccessibleName(label);
    QStringList titles;
    for (const Column &column : std::as_const(m_columns))
        titles.append(column.title);
    setHeaderLabels(titles);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    connect(this, &QTreeWidget::currentItemChanged, this, &RowTable::currentIdChanged);
}

void RowTable::setRows(QList<Row> rows)
{
    static constexpr qsizetype LongestCell = 600;
    const QString current = currentId();
    {
        const QSignalBlocker quiet(this);
        m_rows = std::move(rows);
        while (topLevelItemCount() > m_rows.size())
            delete takeTopLevelItem(topLevelItemCount() - 1);
        for (int row = 0; row < m_rows.size(); ++row) {
            QTreeWidgetItem *item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
            for (int column = 0; Cell &cell : m_rows[row].cells) {
                cell.text = revealInvisible(cell.text.left(LongestCell)).simplified();
                item->setText(column, cell.text);
                item->setToolTip(column, plainToolTip(cell.text));
                item->setSizeHint(column++, {0, TableRowHeight});
            }
        }
        setCurrentId(current);
    }
    viewport()->update();
    emit currentIdChanged();
}

QString RowTable::currentId() const
{
    return m_rows.value(currentIndex().row()).id;
}

void RowTable::setCurrentId(const QString &id)
{
    const auto found = std::ranges::find(m_rows, id, &Row::id);
    setCurrentItem(topLevelItem(found == m_rows.end() ? 0 : static_cast<int>(found - m_rows.begin())));
}

int RowTable::heightForRows(int count) const
{
    return header()->minimumHeight() + (count * TableRowHeight);
}

void RowTable::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (index.row() == currentIndex().row())
        paintBox(*painter, row.adjusted(0, 0, 0, -1), 0, theme().selected,
                 showsFocusRing(*this) ? theme().accent : QColor());
    const QList<Cell> cells = m_rows.value(index.row()).cells;
    for (int column = 0; column < cells.size(); ++column)
        paintTableCell(*painter, {columnViewportPosition(column), row.top(), columnWidth(column), row.height()},
                       cells[column], column == cells.size() - 1);
}

void RowTable::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    int shares = 0;
    for (const Column &column : std::as_const(m_columns))
        shares += column.share;
    for (int column = 0; column < m_columns.size(); ++column)
        setColumnWidth(column, viewport()->width() * m_columns[column].share / std::max(shares, 1));
}

} // namespace gatehouse
