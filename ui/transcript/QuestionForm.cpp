#include "ui/transcript/QuestionForm.h"

#include "services/text/Invisible.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QMouseEvent>
#include <QRadioButton>

namespace gatehouse::transcript {
namespace {

/// A radio button or a check box whose words wrap, which its own would not.
class ChoiceRow : public QWidget {
public:
    ChoiceRow(QAbstractButton *button, const QString &words) : m_button(button)
    {
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(Space::Item);
        row->addWidget(button, 0, Qt::AlignTop);
        row->addWidget(controls::paragraph("choiceText", words, FontRole::Body, &Theme::text), 1);
        button->setAccessibleName(words);
    }

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        if (event->button() == Qt::LeftButton) {
            m_button->setFocus(Qt::MouseFocusReason);
            m_button->click();
        }
    }

private:
    QAbstractButton *m_button;
};

} // namespace

/// One question, with its choices and a line for the user's own words.
class FieldEditor : public QWidget {
public:
    FieldEditor(const FormField &field, qsizetype number)
        : m_field(field),
          m_choices(new QButtonGroup(this)),
          m_text(new QLineEdit),
          m_complaint(new Label(QuestionForm::tr("This question needs an answer."), FontRole::Note, &Theme::bad))
    {
        const QString question = revealInvisible(field.question);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(Space::Item);
        const QString heading = field.required ? question : QuestionForm::tr("%1 (optional)").arg(question);
        column->addWidget(controls::paragraph("questionText", heading, FontRole::Strong, &Theme::text));
        addChoices(*column, number);

        m_text->setObjectName(QStringLiteral("answer%1").arg(number));
        m_text->setAccessibleName(question);
        m_text->setPlaceholderText(field.choices.isEmpty() ? QuestionForm::tr("Your answer")
                                                           : QuestionForm::tr("Or in your own words"));
        column->addWidget(m_text);
        column->addWidget(m_complaint);
        m_complaint->hide();
        connect(m_choices, &QButtonGroup::idToggled, m_complaint, &Label::hide);
        connect(m_text, &QLineEdit::textEdited, this, [this] { onTyping(); });
    }

    QLineEdit *textLine() const { return m_text; }

    QStringList values() const
    {
        QStringList values;
        for (int index = 0; index < m_field.choices.size(); ++index) {
            if (m_choices->button(index)->isChecked())
                values.append(m_field.choices.at(index));
        }
        if (const QString typed = m_text->text().trimmed(); !typed.isEmpty())
            values.append(typed);
        return values;
    }

    /// Says so on the form, too.
    bool checkAnswered()
    {
        const bool missing = m_field.required && values().isEmpty();
        m_complaint->setVisible(missing);
        return !missing;
    }

private:
    void addChoices(QBoxLayout &column, qsizetype number)
    {
        const bool several = m_field.type == FormField::Type::MultipleChoice;
        m_choices->setExclusive(!several);
        for (int index = 0; index < m_field.choices.size(); ++index) {
            auto *button = several ? static_cast<QAbstractButton *>(new QCheckBox) : new QRadioButton;
            button->setObjectName(QStringLiteral("choice%1.%2").arg(number).arg(index));
            m_choices->addButton(button, index);
            column.addWidget(new ChoiceRow(button, revealInvisible(m_field.choices[index])));
        }
    }

    // Starting on one's own words takes back a single choice, which a radio button cannot do by itself.
    void onTyping()
    {
        m_complaint->hide();
        const bool begins = std::exchange(m_textWasEmpty, m_text->text().isEmpty());
        if (QAbstractButton *chosen = m_choices->checkedButton(); chosen && begins && m_choices->exclusive()) {
            m_choices->setExclusive(false);
            chosen->setAutoExclusive(false);
            chosen->setChecked(false);
            m_choices->setExclusive(true);
        }
    }

    FormField m_field;
    QButtonGroup *m_choices;
    QLineEdit *m_text;
    Label *m_complaint;
    bool m_textWasEmpty = true;
};

QuestionForm::QuestionForm(const FormRequest &request, QWidget *parent) : Panel(&Theme::base, {}, parent)
{
    setObjectName("form");
    setAccessibleName(tr("Questions from the agent"));
    setOutline(&Theme::accent);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(Space::Group, Space::Group, Space::Group, Space::Group);
    column->setSpacing(Space::Group);
    for (const FormField &field : request.fields) {
        auto *editor = new FieldEditor(field, m_fields.size());
        connect(editor->textLine(), &QLineEdit::returnPressed, this, [this, next = m_fields.size() + 1] {
            if (next < m_fields.size())
                focusNextChild();
            else
                submit();
        });
        m_fields.append(editor);
        column->addWidget(editor);
    }
    column->addLayout(createButtons());
}

QLayout *QuestionForm::createButtons()
{
    auto *send = new Button(tr("Answer"), Button::Kind::Primary);
    send->setObjectName("submitForm");
    connect(send, &Button::clicked, this, &QuestionForm::submit);
    auto *skip = new Button(tr("Skip"), Button::Kind::Flat);
    skip->setObjectName("skipForm");
    connect(skip, &Button::clicked, this, [this] { emit answered({}); });

    auto *row = new QHBoxLayout;
    row->setSpacing(Space::Item);
    row->addWidget(send);
    row->addWidget(skip);
    row->addStretch();
    return row;
}

void QuestionForm::submit()
{
    FormAnswer answer;
    const FieldEditor *firstMissing = nullptr;
    for (FieldEditor *field : std::as_const(m_fields)) {
        if (!field->checkAnswered() && !firstMissing)
            firstMissing = field;
        answer.values.append(field->values());
    }
    if (firstMissing)
        firstMissing->textLine()->setFocus(Qt::TabFocusReason);
    else
        emit answered(answer);
}

} // namespace gatehouse::transcript
