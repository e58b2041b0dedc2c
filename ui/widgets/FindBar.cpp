#include "ui/widgets/FindBar.h"

#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/widgets/Controls.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace gatehouse {

FindBar::FindBar(const QString &label)
    : Panel(&Theme::side, Qt::BottomEdge),
      m_field(controls::lineField("findText", label, label)),
      m_position(controls::cutLabel("findPosition", FontRole::Note, &Theme::muted))
{
    Button *previous = controls::iconButton("findPrevious", "chevron-up", tr("Previous match (Shift+Enter)"));
    Button *next = controls::iconButton("findNext", "chevron-down", tr("Next match (Enter)"));
    Button *close = controls::iconButton("findClose", "x", tr("Close (Esc)"));
    QHBoxLayout *row = controls::stripIn(*this, Size::Header - Space::Tight);
    row->addWidget(m_field, 1);
    for (QWidget *part : QList<QWidget *>{m_position, previous, next, close})
        row->addWidget(part);
    m_field->installEventFilter(this);
    hide();

    connect(m_field, &QLineEdit::textChanged, this, &FindBar::queryChanged);
    connect(previous, &Button::clicked, this, [this] { step(-1); });
    connect(next, &Button::clicked, this, [this] { step(1); });
    connect(close, &Button::clicked, this, &FindBar::dismiss);
}

void FindBar::open(const QString &words)
{
    show();
    if (!words.isEmpty())
        m_field->setText(words);
    m_field->setFocus();
    m_field->selectAll();
    emit queryChanged();
}

void FindBar::dismiss()
{
    emit dismissed();
    hide();
    emit queryChanged();
}

QString FindBar::query() const
{
    return isHidden() ? QString() : m_field->text();
}

void FindBar::setMatches(int count, int first)
{
    m_count = count;
    m_current = first;
    step(0);
}

void FindBar::step(int direction)
{
    if (m_count == 0) {
        m_position->setText(query().isEmpty() ? QString() : tr("No matches"));
        return;
    }
    m_current = (m_current + direction + m_count) % m_count;
    m_position->setText(tr("%1 of %2").arg(m_current + 1).arg(m_count));
    emit matchChosen(m_current);
}

bool FindBar::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->key() != Qt::Key_Escape && key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape)
        dismiss();
    else if (event->type() == QEvent::KeyPress)
        step(key->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    return true;
}

} // namespace gatehouse
