#include "ui/theme/Style.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"

#include <QHash>
#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace gatehouse {

namespace {

constexpr int ScrollBarExtent = 10;
constexpr int MenuTextStart = Space::Item + Size::Icon + Space::Item;

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

bool isFramed(const QStyleOption *option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

void paintField(const QStyleOption &option, QPainter &painter)
{
    const QColor outline = has(option, QStyle::State_HasFocus) ? theme().accent : theme().line;
    paintBox(painter, option.rect, Radius::Control, has(option, QStyle::State_Enabled) ? theme().base : hoverWash(),
             outline);
}

void paintButtonFace(const QStyleOption &option, QPainter &painter)
{
    QColor fill;
    if (has(option, QStyle::State_Sunken) || has(option, QStyle::State_On))
        fill = theme().selected;
    else if (has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled))
        fill = hoverWash();
    paintBox(painter, option.rect, Radius::Control, fill, hasKeyboardFocus(option) ? theme().accent : theme().line);
}

void paintIndicator(const QStyleOption &option, QPainter &painter, bool round)
{
    const bool on = has(option, QStyle::State_On);
    const QColor accent = has(option, QStyle::State_Enabled) ? theme().accent : theme().muted;
    const qreal radius = round ? option.rect.width() / 2.0 : Space::Tight;
    // With no label, the focus is ringed on the box itself, where the accent's colour would not show on a ticked one.
    const QColor outline = on ? accent : theme().muted;
    paintBox(painter, option.rect, radius, on ? accent : theme().base,
             hasKeyboardFocus(option) ? theme().text : outline);
    if (on && round)
        paintBox(painter, option.rect.adjusted(5, 5, -5, -5), radius - 5, theme().onAccent);
    else if (on)
        icon(QStringLiteral("check"), &Theme::onAccent).paint(&painter, option.rect.adjusted(1, 1, -1, -1));
}

void paintItemRow(const QStyleOption &option, QPainter &painter)
{
    if (has(option, QStyle::State_Selected))
        painter.fillRect(option.rect, theme().selected);
    else if (has(option, QStyle::State_MouseOver))
        painter.fillRect(option.rect, hoverWash());
}

void paintHeaderSection(const QRect &section, QPainter &painter)
{
    painter.fillRect(section, theme().base);
    painter.fillRect(QRect(section.left(), section.bottom(), section.width(), 1), theme().line);
}

void paintMenuItem(const QStyleOptionMenuItem &item, QPainter &painter)
{
    const QRect row = item.rect;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(QRect(row.left(), row.center().y(), row.width(), 1), theme().line);
        return;
    }
    const bool enabled = has(item, QStyle::State_Enabled);
    if (enabled && has(item, QStyle::State_Selected))
        paintBox(painter, row, Radius::Control, theme().selected);

    const auto mirrored = [&item](const QRect &part) { return QStyle::visualRect(item.direction, item.rect, part); };
    const QIcon mark = item.checked ? icon(QStringLiteral("check"), &Theme::accent) : item.icon;
    mark.paint(&painter, mirrored({row.left() + Space::Item, row.top(), Size::Icon, row.height()}), Qt::AlignCenter,
               enabled ? QIcon::Normal : QIcon::Disabled);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu) {
        icon(item.direction == Qt::RightToLeft ? QStringLiteral("chevron-left") : QStringLiteral("chevron-right"))
            .paint(&painter, mirrored({row.right() - Space::Tight - Size::Icon, row.top(), Size::Icon, row.height()}));
    }

    const QRect text = mirrored(row.adjusted(MenuTextStart, 0, -Space::Item, 0));
    painter.save();
    painter.setFont(item.font);
    painter.setPen(enabled ? theme().text : theme().muted);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignLeading | Qt::TextHideMnemonic, item.text.section(u'\t', 0, 0));
    painter.setFont(font(FontRole::Note));
    painter.setPen(theme().muted);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignTrailing, item.text.section(u'\t', 1));
    painter.restore();
}

QRect scrollBarPart(const QStyleOptionSlider &bar, QStyle::SubControl part)
{
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const qint64 span = qint64{bar.maximum} - bar.minimum + bar.pageStep;
    const int fair = span > 0 ? static_cast<int>(qint64{bar.pageStep} * length / span) : length;
    const int thumb = std::min(length, std::max(fair, Size::Control));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - thumb, bar.upsideDown);
    const auto along = [&](int from, int size) {
        const QRect rect =
            horizontal ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
        return QStyle::visualRect(bar.direction, bar.rect, rect);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return bar.rect;
    case QStyle::SC_ScrollBarSlider:
        return along(start, thumb);
    case QStyle::SC_ScrollBarSubPage:
        return along(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return along(start + thumb, length - start - thumb);
    default:
        return {};
    }
}

void paintScrollBar(const QStyleOptionSlider &bar, QPainter &painter)
{
    painter.fillRect(bar.rect, bar.palette.window());
    if (bar.minimum == bar.maximum)
        return;
    const bool lit = has(bar, QStyle::State_MouseOver) || has(bar, QStyle::State_Sunken);
    paintBox(painter, scrollBarPart(bar, QStyle::SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3,
             mix(theme().line, theme().muted, lit ? 0.7F : 0.25F));
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    switch (element) {
    case PE_PanelLineEdit:
        if (isFramed(option))
            paintField(*option, *painter);
        break;
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        paintButtonFace(*option, *painter);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        paintIndicator(*option, *painter, element == PE_IndicatorRadioButton);
        break;
    case PE_PanelItemViewItem:
        paintItemRow(*option, *painter);
        break;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        paintBox(*painter, option->rect, 0.5, theme().dark ? theme().raised : theme().base, theme().line);
        break;
    case PE_Frame:
        paintBox(*painter, option->rect, 0.5, {}, has(*option, State_HasFocus) ? theme().accent : theme().line);
        break;
    case PE_FrameFocusRect:
        // Push buttons and combo boxes show the focus in their own outline.
        if (has(*option, State_KeyboardFocusChange) &&
            (widget == nullptr || !(widget->inherits("QPushButton") || widget->inherits("QComboBox"))))
            paintBox(*painter, option->rect, Space::Tight, {}, theme().accent);
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, option->palette.window());
        break;
    case PE_FrameMenu:
    case PE_FrameLineEdit:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    if (element == CE_MenuItem && item != nullptr)
        paintMenuItem(*item, *painter);
    else if (element == CE_Splitter)
        painter->fillRect(option->rect, theme().line);
    else if (element == CE_HeaderSection)
        paintHeaderSection(option->rect, *painter);
    else if (element != CE_MenuEmptyArea && element != CE_SizeGrip)
        QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control == CC_ScrollBar && bar != nullptr) {
        paintScrollBar(*bar, *painter);
    } else if (control == CC_ComboBox) {
        paintField(*option, *painter);
        const QRect arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        icon(QStringLiteral("chevron-down"))
            .paint(painter, alignedRect(option->direction, Qt::AlignCenter, {Size::Icon, Size::Icon}, arrow));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control == CC_ScrollBar && bar != nullptr)
        return scrollBarPart(*bar, part);
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(Space::Tight, 0, 0, 0) : rect;
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && isFramed(option) ? rect.adjusted(Space::Item, 0, -Space::Item, 0) : rect;
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const
{
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    if (type == CT_MenuItem && item != nullptr) {
        if (item->menuItemType == QStyleOptionMenuItem::Separator)
            return {size.width(), Space::Item + 1};
        return {size.width() + MenuTextStart + Space::Section + Space::Item, std::max(size.height(), Size::Control)};
    }
    const QSize result = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton || type == CT_ComboBox || (type == CT_LineEdit && isFramed(option)))
        return {result.width() + Space::Item, std::max(result.height(), Size::Control)};
    return result;
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    // For the folder dialog, on desktops that bring none of their own.
    static const QHash<StandardPixmap, QString> drawings{{SP_DirIcon, "folder"},
                                                         {SP_DirOpenIcon, "folder"},
                                                         {SP_DirHomeIcon, "folder"},
                                                         {SP_FileIcon, "file"},
                                                         {SP_ComputerIcon, "server"},
                                                         {SP_DriveHDIcon, "server"},
                                                         {SP_ArrowBack, "chevron-left"},
                                                         {SP_ArrowForward, "chevron-right"},
                                                         {SP_FileDialogToParent, "arrow-up"},
                                                         {SP_FileDialogNewFolder, "plus"},
                                                         {SP_FileDialogListView, "sidebar"},
                                                         {SP_FileDialogDetailedView, "list"}};
    return drawings.contains(which) ? icon(drawings[which]) : QProxyStyle::standardIcon(which, option, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return ScrollBarExtent;
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return Space::Tight;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
        return Size::Icon;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return Space::Item;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_UnderlineShortcut:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_Menu_SupportsSections:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace gatehouse
