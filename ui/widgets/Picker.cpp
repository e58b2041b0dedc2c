#include "ui/widgets/Picker.h"

#include "ui/widgets/ChoiceList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace gatehouse {

namespace {

constexpr int PickerWidth = 580;
constexpr int PickerRows = 11;

} // namespace

Picker::Picker(const QString &name, const QString &prompt, Source source, QWidget &window)
    : QWidget(&window),
      m_source(std::move(source)),
      m_field(new QLineEdit),
      m_list(new ChoiceList(QStringLiteral("pickerList"), tr("Matches"), PickerRows)),
      m_noteLabel(controls::paragraph("pickerNote", {}, FontRole::Note)),
      m_card(createCard(prompt)),
      m_previousFocus(window.focusWidget())
{
    for (Picker *other : window.findChildren<Picker *>(Qt::FindDirectChildrenOnly)) {
        if (other != this && !other->isHidden()) {
            m_previousFocus = other->m_previousFocus;
            other->dismiss();
        }
    }
    setObjectName(name);
    QVBoxLayout *page = flushColumn(this);
    page->addSpacing(Size::Header + Space::Section);
    addCenteredColumn(*page, PickerWidth)->addWidget(m_card);
    page->addStretch(1);

    connect(m_field, &QLineEdit::textChanged, this, [this] { showMatches({}); });
    connect(m_list, &ChoiceList::chosen, this, &Picker::choose);
    m_field->installEventFilter(this);
    window.installEventFilter(this);

    setGeometry(window.rect());
    showMatches({});
    show();
    m_field->setFocus();
}

Panel *Picker::createCard(const QString &prompt)
{
    m_field->setObjectName(QStringLiteral("pickerField"));
    m_field->setAccessibleName(prompt);
    m_field->setPlaceholderText(prompt);
    m_field->setFrame(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_noteLabel->setContentsMargins(Space::Item, Space::Item, Space::Item, Space::Item);

    auto *fieldRow = new QHBoxLayout;
    fieldRow->setContentsMargins(Space::Item, Space::Item, Space::Item, Space::Inset);
    fieldRow->setSpacing(Space::Item - 2);
    fieldRow->addWidget(new IconLabel(QStringLiteral("search")));
    fieldRow->addWidget(m_field);

    auto *card = new Panel(&Theme::base);
    card->setOutline(&Theme::line);
    card->setAttribute(Qt::WA_NoMousePropagation);
    QVBoxLayout *column = flushColumn(card);
    column->setContentsMargins(Space::Item, Space::Item, Space::Item, Space::Item);
    column->addLayout(fieldRow);
    column->addWidget(m_list);
    column->addWidget(m_noteLabel);
    return card;
}

void Picker::refresh()
{
    // The first row is marked only for being first, and a better match may have arrived.
    showMatches(m_list->currentIndex().row() > 0 ? m_list->current().value_or(Choice()).id : QString());
}

void Picker::setNote(const QString &note)
{
    m_note = note;
    refresh();
}

void Picker::showMatches(const QString &markedId)
{
    m_list->setChoices(m_source(m_field->text().trimmed()));
    m_list->mark(markedId);
    m_noteLabel->setText(m_note.isEmpty() && m_list->choices().isEmpty() ? tr("Nothing matches.") : m_note);
    m_noteLabel->setHidden(m_noteLabel->text().isEmpty());
}

void Picker::choose(const Choice &choice)
{
    dismiss();
    emit chosen(choice.id);
}

void Picker::dismiss()
{
    if (m_previousFocus)
        m_previousFocus->setFocus();
    hide();
    deleteLater();
}

bool Picker::handleKey(int key)
{
    if (key == Qt::Key_Escape) {
        dismiss();
        return true;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return m_list->steer(key);
    if (const std::optional<Choice> choice = m_list->current())
        choose(*choice);
    return true;
}

bool Picker::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == parent() && event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    if (watched != m_field)
        return false;
    // A shortcut has moved on to something else.
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent *>(event)->reason() == Qt::OtherFocusReason) {
        hide();
        deleteLater();
    }
    return event->type() == QEvent::KeyPress && handleKey(static_cast<QKeyEvent *>(event)->key());
}

void Picker::mousePressEvent(QMouseEvent * /*event*/)
{
    dismiss();
}

void Picker::paintEvent(QPaintEvent * /*event*/)
{
    QColor veil = darkTheme().side;
    veil.setAlphaF(theme().dark ? 0.7F : 0.2F);
    QPainter(this).fillRect(rect(), veil);
}

bool Picker::focusNextPrevChild(bool next)
{
    m_list->steer(next ? Qt::Key_Down : Qt::Key_Up);
    return true;
}

} // namespace gatehouse
