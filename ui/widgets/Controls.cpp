#include "ui/widgets/Controls.h"

#include "services/text/Invisible.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Focus.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QFrame>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace gatehouse::controls {

Button *button(const char *name, const QString &text, Button::Kind kind)
{
    auto *made = new Button(text, kind);
    made->setObjectName(name);
    return made;
}

Button *iconButton(const char *name, const QString &icon, const QString &label)
{
    Button *made = Button::withIcon(icon, label);
    made->setObjectName(name);
    return made;
}

QLineEdit *lineField(const char *name, const QString &label, const QString &hint)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPlaceholderText(hint);
    return field;
}

QComboBox *comboBox(const char *name, const QString &label, const QStringList &choices)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    box->addItems(choices);
    return box;
}

QFormLayout *formLayout()
{
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->setHorizontalSpacing(Space::Group);
    form->setVerticalSpacing(Space::Item);
    form->setLabelAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    return form;
}

void addField(QFormLayout &form, QWidget *field, QWidget *beside)
{
    auto *label = new Label(field->accessibleName(), FontRole::Body, &Theme::muted);
    label->setMinimumHeight(Size::Control);
    if (beside == nullptr) {
        form.addRow(label, field);
        return;
    }
    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(beside);
    form.addRow(label, row);
}

void pickPaths(QWidget &parent, const QString &title, QFileDialog::FileMode mode,
               std::function<void(const QStringList &)> use, const QString &folder)
{
    auto *dialog = new QFileDialog(&parent, title, folder.isEmpty() ? QDir::homePath() : folder);
    dialog->setObjectName("pathDialog");
    dialog->setFileMode(mode);
    dialog->setAcceptMode(mode == QFileDialog::AnyFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, std::move(use));
    dialog->open();
}

void pickNewFile(QWidget &parent, const QString &title, const QString &name, std::function<void(const QString &)> use)
{
    auto *dialog = new QFileDialog(&parent, title, QDir::home().filePath(name));
    dialog->setObjectName("saveDialog");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(use));
    dialog->open();
}

Label *paragraph(const char *name, const QString &text, FontRole role, ColorToken color)
{
    auto *label = new Label(text, role, color);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(Space::Section);
    return label;
}

Label *cutLabel(const char *name, FontRole role, ColorToken color, Qt::TextElideMode cut)
{
    auto *label = new Label({}, role, color);
    label->setObjectName(name);
    label->setElide(cut);
    return label;
}

QHBoxLayout *stripIn(QWidget &panel, int height)
{
    panel.setFixedHeight(height);
    auto *row = new QHBoxLayout(&panel);
    row->setContentsMargins(Space::Group, 0, Space::Group, 0);
    row->setSpacing(Space::Item);
    return row;
}

QScrollArea *scroller(const char *name, const QString &label, QWidget *content)
{
    auto *area = new QScrollArea;
    area->setObjectName(name);
    area->setAccessibleName(label);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    addFocusRing(*area);
    return area;
}

QMenu *passingMenu(const char *name, QWidget &parent)
{
    auto *menu = new QMenu(&parent);
    menu->setObjectName(name);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    return menu;
}

void popUpBelow(QMenu &menu, const QWidget &button)
{
    menu.popup(button.mapToGlobal(QPoint(button.width() - menu.sizeHint().width(), button.height() + Space::Tight)));
}

StateView::StateView(const char *name)
    : m_icon(new IconLabel(QStringLiteral("info"), &Theme::muted, Space::Section)),
      m_text(paragraph(name)),
      m_button(button(name + QByteArray("Action"), {}))
{
    constexpr int WidestText = 460;
    m_text->setAlignment(Qt::AlignHCenter);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout *outer = flushColumn(this);
    outer->addStretch(2);
    QVBoxLayout *column = addCenteredColumn(*outer, WidestText);
    column->setSpacing(Space::Inset);
    column->addWidget(m_icon, 0, Qt::AlignHCenter);
    column->addWidget(m_text);
    column->addWidget(m_button, 0, Qt::AlignHCenter);
    outer->addStretch(3);
    connect(m_button, &Button::clicked, this, [this] {
        // A copy, since the action may well offer another.
        const std::function<void()> action = m_action;
        action();
    });
    say({});
}

void StateView::say(const QString &text, const QString &icon, ColorToken tint)
{
    constexpr qsizetype Longest = 1200;
    m_text->setText(revealInvisible(text.left(Longest)));
    m_icon->setVisible(!icon.isEmpty());
    if (!icon.isEmpty())
        m_icon->setIcon(icon, tint);
    m_button->hide();
}

void StateView::offer(const QString &label, std::function<void()> action)
{
    m_action = std::move(action);
    m_button->setText(label);
    m_button->show();
}

Meter::Meter()
{
    setFixedSize(160, Space::Tight);
}

void Meter::setProgress(qint64 done, qint64 total)
{
    m_share = total > 0 ? std::clamp(static_cast<qreal>(done) / static_cast<qreal>(total), 0.0, 1.0) : 0;
    update();
}

void Meter::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), 2, theme().line);
    const QRect filled(0, 0, qRound(width() * m_share), height());
    if (!filled.isEmpty())
        paintBox(painter, QStyle::visualRect(layoutDirection(), rect(), filled), 2, theme().accent);
}

LogView::LogView(const char *name, const QString &label)
{
    setObjectName(name);
    setAccessibleName(label);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setFont(gatehouse::font(FontRole::Code));
    document()->setDocumentMargin(Space::Group);
}

void LogView::showText(const QString &text)
{
    const QString shown = revealInvisible(text);
    if (shown == toPlainText())
        return;
    QScrollBar *bar = verticalScrollBar();
    const int position = bar->value();
    const bool follows = position == bar->maximum();
    setPlainText(shown);
    bar->setValue(follows ? bar->maximum() : position);
}

} // namespace gatehouse::controls
