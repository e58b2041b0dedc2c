#include "ui/goal/CriterionForm.h"

#include "ui/goal/Parts.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QStyledItemDelegate>

namespace gatehouse::goal {
namespace {

class CompletionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, Space::Section});
    }
};

class TimeoutValidator : public QRegularExpressionValidator {
public:
    explicit TimeoutValidator(QObject *parent)
        : QRegularExpressionValidator(QRegularExpression("(?:[1-9][0-9]{0,5})?"), parent)
    {
    }

    State validate(QString &text, int &position) const override
    {
        return text.toInt() > Criterion::LongestTimeoutSeconds ? Invalid
                                                               : QRegularExpressionValidator::validate(text, position);
    }
};

} // namespace

CriterionForm::CriterionForm(const Criterion &criterion, QAbstractItemModel &patterns)
    : m_text(new Field("criterionTextField", tr("Criterion"), tr("What must be true?"))),
      m_check(new Field("checkField", tr("Check"), tr("None: the model judges"))),
      m_timeout(new QLineEdit(QString::number(criterion.timeoutSeconds))),
      m_try(controls::button("tryCheck", tr("Try"))),
      m_completer(new QCompleter(&patterns, this)),
      m_patternColumn(flushColumn())
{
    setObjectName("criterionForm");
    m_completer->setFilterMode(Qt::MatchContains);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    QAbstractItemView *completions = m_completer->popup();
    completions->setAccessibleName(tr("Matching files"));
    completions->setFont(gatehouse::font(FontRole::Code));
    completions->setTextElideMode(Qt::ElideMiddle);
    completions->setItemDelegate(new CompletionDelegate(completions));
    m_check->setFont(gatehouse::font(FontRole::Code));
    m_text->setPlainText(criterion.text);
    m_check->setPlainText(criterion.check);
    m_try->setEnabled(!criterion.check.isEmpty());
    m_patternColumn->setSpacing(Space::Tight);

    QVBoxLayout *column = flushColumn(this);
    column->setSpacing(Space::Tight);
    const auto addCaption = [column](const QString &text) {
        column->addSpacing(Space::Tight);
        column->addWidget(new Label(text, FontRole::Note, &Theme::muted));
    };
    column->addWidget(m_text);
    addCaption(tr("Check: a command that must exit with 0"));
    column->addWidget(m_check);
    addCaption(tr("Protected files"));
    column->addLayout(m_patternColumn);
    column->addSpacing(Space::Tight);
    column->addLayout(createControls());
    for (const QString &pattern : criterion.protect + QStringList{QString()})
        addPatternField(pattern);

    for (Field *field : {m_text, m_check}) {
        field->moveCursor(QTextCursor::End);
        connect(field, &Field::textChanged, this, &CriterionForm::announce);
        connect(field, &Field::submitted, this, &CriterionForm::finished);
    }
}

QLayout *CriterionForm::createControls()
{
    constexpr int TimeoutWidth = 62;
    m_timeout->setObjectName("timeoutField");
    m_timeout->setAccessibleName(tr("Timeout in seconds"));
    m_timeout->setPlaceholderText(QString::number(Criterion::DefaultTimeoutSeconds));
    m_timeout->setValidator(new TimeoutValidator(this));
    m_timeout->setFixedWidth(TimeoutWidth);
    Button *done = controls::button("finishCriterion", tr("Done"));
    connect(m_timeout, &QLineEdit::textChanged, this, &CriterionForm::announce);
    connect(m_try, &Button::clicked, this, &CriterionForm::tryRequested);
    connect(done, &Button::clicked, this, &CriterionForm::finished);

    auto *row = new QHBoxLayout;
    row->setSpacing(Space::Tight + 2);
    row->addWidget(new Label(tr("Timeout"), FontRole::Note, &Theme::muted));
    row->addWidget(m_timeout);
    row->addWidget(new Label(tr("s", "seconds"), FontRole::Note, &Theme::muted));
    row->addStretch();
    row->addWidget(m_try);
    row->addWidget(done);
    return row;
}

void CriterionForm::focusText()
{
    m_text->setFocus();
}

void CriterionForm::addPatternField(const QString &pattern)
{
    auto *field = new QLineEdit(pattern);
    field->setObjectName("protectField");
    field->setAccessibleName(tr("Protected file or pattern"));
    field->setPlaceholderText(tr("Add a file, or tests/**"));
    field->setFont(gatehouse::font(FontRole::Code));
    field->setCompleter(m_completer);
    m_patternColumn->addWidget(field);
    m_patterns.append(field);
    chainTabOrder(*this);
    connect(field, &QLineEdit::textChanged, this, [this] {
        if (!m_patterns.last()->text().isEmpty())
            addPatternField({});
        announce();
    });
}

Criterion CriterionForm::typedCriterion() const
{
    Criterion criterion{.text = m_text->text(), .check = m_check->text()};
    if (const int seconds = m_timeout->text().toInt(); seconds > 0)
        criterion.timeoutSeconds = seconds;
    for (const QLineEdit *field : m_patterns) {
        if (const QString pattern = field->text().trimmed(); !pattern.isEmpty() && !criterion.protect.contains(pattern))
            criterion.protect.append(pattern);
    }
    return criterion;
}

void CriterionForm::announce()
{
    const Criterion criterion = typedCriterion();
    m_try->setEnabled(!criterion.check.isEmpty());
    emit edited(criterion);
}

// No key goes further: the row would take it for one of its own.
void CriterionForm::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        emit finished();
}

} // namespace gatehouse::goal
