#include "ui/widgets/Prompts.h"

#include "models/Tr.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>

namespace gatehouse {

namespace {

constexpr int PromptWidth = 420;

QDialog *openPrompt(QWidget &parent, const QString &title, QWidget *body, Button *confirm)
{
    auto *dialog = new QDialog(&parent);
    dialog->setObjectName(QStringLiteral("prompt"));
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    auto *cancel = new Button(Tr::tr("Cancel"));
    cancel->setObjectName(QStringLiteral("promptCancel"));
    confirm->setObjectName(QStringLiteral("promptConfirm"));
    QObject::connect(cancel, &Button::clicked, dialog, &QDialog::reject);
    QObject::connect(confirm, &Button::clicked, dialog, &QDialog::accept);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(confirm);

    body->setFixedWidth(PromptWidth);
    auto *column = new QVBoxLayout(dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(Space::Section, Space::Section, Space::Section, Space::Section);
    column->addWidget(new Label(title, FontRole::Title));
    column->addWidget(body);
    column->addSpacing(Space::Item);
    column->addLayout(buttons);
    cancel->setFocus();
    dialog->open();
    return dialog;
}

} // namespace

void askToConfirm(QWidget &parent, const PromptText &text, std::function<void()> proceed)
{
    Label *body = controls::paragraph("promptText", text.body);
    const QDialog *dialog = openPrompt(parent, text.title, body, new Button(text.confirm, Button::Kind::Danger));
    QObject::connect(dialog, &QDialog::accepted, &parent, std::move(proceed), Qt::QueuedConnection);
}

void askForLine(QWidget &parent, const PromptText &text, std::function<void(const QString &)> use)
{
    auto *field = new QLineEdit(text.body);
    field->setObjectName(QStringLiteral("promptField"));
    field->setAccessibleName(text.title);
    auto *confirm = new Button(text.confirm, Button::Kind::Primary);
    const auto allowIfFilled = [field, confirm] { confirm->setEnabled(!field->text().trimmed().isEmpty()); };
    allowIfFilled();
    QObject::connect(field, &QLineEdit::textChanged, confirm, allowIfFilled);
    QObject::connect(field, &QLineEdit::returnPressed, confirm, &Button::click);

    const QDialog *dialog = openPrompt(parent, text.title, field, confirm);
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [field, use = std::move(use)] { use(field->text().simplified()); });
    field->selectAll();
    field->setFocus();
}

} // namespace gatehouse
