#include "ui/review/EncodingChip.h"

#include "services/text/TextCodec.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"

#include <QMenu>
#include <QPainter>

namespace gatehouse {
namespace {

constexpr int ChevronSize = 12;

} // namespace

EncodingChip::EncodingChip(QWidget *parent) : QAbstractButton(parent)
{
    setObjectName("encoding");
    setAccessibleName(tr("Encoding"));
    setFont(gatehouse::font(FontRole::Note));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
    connect(this, &QAbstractButton::clicked, this, &EncodingChip::openMenu);
}

QSize EncodingChip::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + (2 * Space::Item) + (isEnabled() ? ChevronSize : 0), Size::Chip};
}

void EncodingChip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), Radius::Control, theme().raised, showsFocusRing(*this) ? theme().accent : QColor());
    if (isEnabled()) {
        if (underMouse())
            paintBox(painter, rect(), Radius::Control, hoverWash());
        const QRect chevron(width() - ChevronSize - Space::Tight, (height() - ChevronSize) / 2, ChevronSize,
                            ChevronSize);
        gatehouse::icon("chevron-down").paint(&painter, chevron);
    }
    painter.setPen(theme().muted);
    painter.drawText(rect().adjusted(Space::Item, 0, 0, 0), Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute,
                     text());
}

void EncodingChip::openMenu()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addChoices(*menu->addMenu(tr("Read this file as")), false);
    addChoices(*menu->addMenu(tr("Read the project's non-Unicode files as")), true);
    menu->popup(mapToGlobal(QPoint(0, height() + Space::Tight)));
}

void EncodingChip::addChoices(QMenu &menu, bool wholeProject)
{
    menu.setObjectName(wholeProject ? "projectEncodings" : "fileEncodings");
    for (const QByteArray &encoding : commonEncodings()) {
        QAction *choice = menu.addAction(QString::fromLatin1(encoding), this,
                                         [this, encoding, wholeProject] { emit chosen(encoding, wholeProject); });
        const bool inUse = !wholeProject && choice->text().compare(text(), Qt::CaseInsensitive) == 0;
        choice->setCheckable(inUse);
        choice->setChecked(inUse);
        choice->setEnabled(!inUse);
    }
}

} // namespace gatehouse
