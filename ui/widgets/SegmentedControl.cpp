#include "ui/widgets/SegmentedControl.h"

#include "ui/theme/Painting.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>

namespace gatehouse {

namespace {

class Segment : public QAbstractButton {
public:
    explicit Segment(const QString &label)
    {
        setText(label);
        setAccessibleName(label);
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

    void setColor(ColorToken color)
    {
        m_color = color;
        update();
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        const QFontMetrics metrics(face(true));
        return {metrics.horizontalAdvance(text()) + 20, std::max(Size::Chip, metrics.height() + Space::Tight)};
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        if (isChecked() || underMouse()) {
            // The fill follows the rounded corners of the whole control.
            QPainterPath whole;
            whole.addRoundedRect(parentWidget()->rect().adjusted(1, 1, -1, -1).translated(-pos()), Radius::Control - 1,
                                 Radius::Control - 1);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillPath(whole, isChecked() ? theme().selected : hoverWash());
        }
        if (showsFocusRing(*this))
            paintBox(painter, rect(), Radius::Control - 1, {}, theme().accent);
        painter.setFont(face(isChecked()));
        painter.setPen(isChecked() && isEnabled() ? theme().*m_color : theme().muted);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    static QFont face(bool selected)
    {
        QFont result = gatehouse::font(FontRole::Note);
        result.setWeight(selected ? QFont::DemiBold : QFont::Normal);
        return result;
    }

    ColorToken m_color = &Theme::text;
};

} // namespace

SegmentedControl::SegmentedControl(const QStringList &labels, QWidget *parent)
    : QWidget(parent), m_group(new QButtonGroup(this))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(1, 1, 1, 1);
    row->setSpacing(0);
    for (int index = 0; index < labels.size(); ++index) {
        auto *button = new Segment(labels[index]);
        button->setObjectName(QStringLiteral("segment%1").arg(index));
        button->setChecked(index == 0);
        m_group->addButton(button, index);
        row->addWidget(button);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(m_group, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked)
            emit currentChanged(index);
    });
}

int SegmentedControl::currentIndex() const
{
    return m_group->checkedId();
}

void SegmentedControl::setCurrentIndex(int index)
{
    if (QAbstractButton *button = segment(index))
        button->setChecked(true);
}

void SegmentedControl::setSegmentColor(int index, ColorToken color)
{
    if (auto *button = dynamic_cast<Segment *>(segment(index)))
        button->setColor(color);
}

QAbstractButton *SegmentedControl::segment(int index) const
{
    return m_group->button(index);
}

void SegmentedControl::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), Radius::Control, {}, theme().line);
}

} // namespace gatehouse
