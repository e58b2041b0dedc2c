#include "ui/widgets/FormDialog.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace gatehouse {

FormDialog::FormDialog(const char *name, const QString &title, const QString &confirm, QWidget &parent)
    : QDialog(&parent),
      m_body(new QVBoxLayout),
      m_buttons(new QHBoxLayout),
      m_banner(new Banner("formBanner")),
      m_cancel(controls::button("formCancel", tr("Cancel"))),
      m_confirm(controls::button("formConfirm", confirm, Button::Kind::Primary))
{
    constexpr int NarrowestForm = 520;
    setObjectName(name);
    setWindowTitle(title);
    setAccessibleName(title);
    setAttribute(Qt::WA_DeleteOnClose);

    m_buttons->addStretch();
    m_buttons->addWidget(m_cancel);
    m_buttons->addWidget(m_confirm);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(Space::Section, Space::Section, Space::Section, Space::Section);
    column->setSpacing(Space::Inset);
    column->addStrut(NarrowestForm);
    column->addWidget(new Label(title, FontRole::Title));
    column->addLayout(m_body, 1);
    column->addWidget(m_banner);
    column->addLayout(m_buttons);

    connect(m_cancel, &Button::clicked, this, &QDialog::reject);
    connect(m_confirm, &Button::clicked, this, [this] {
        m_banner->hide();
        emit submitted();
    });
}

void FormDialog::addButton(Button *button)
{
    m_buttons->insertWidget(m_buttons->indexOf(m_confirm), button);
}

void FormDialog::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        qobject_cast<Button *>(focusWidget()) == nullptr)
        m_confirm->click();
    else
        QDialog::keyPressEvent(event);
}

} // namespace gatehouse
