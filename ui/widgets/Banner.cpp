#include "ui/widgets/Banner.h"

#include "services/text/Ellipsis.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Label.h"

#include <QAccessible>
#include <QHBoxLayout>

namespace gatehouse {

Banner::Banner(const QString &name, QWidget *parent)
    : Panel(&Theme::base, {}, parent),
      m_icon(new IconLabel(QStringLiteral("warning"))),
      m_text(controls::paragraph("bannerText", {}, FontRole::Body, &Theme::text)),
      m_remedyButton(new Button({}))
{
    setObjectName(name);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_remedyButton->setObjectName(QStringLiteral("bannerRemedy"));
    m_remedyButton->hide();
    Button *dismiss = Button::withIcon(QStringLiteral("x"), tr("Dismiss"));
    dismiss->setObjectName(QStringLiteral("bannerDismiss"));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Space::Inset, Space::Item, Space::Item, Space::Item);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    row->addWidget(m_remedyButton);
    row->addWidget(dismiss);

    connect(dismiss, &Button::clicked, this, &QWidget::hide);
    connect(m_remedyButton, &Button::clicked, this, [this] {
        // A copy, since the remedy may well show another message.
        const std::function<void()> remedy = m_remedy;
        remedy();
    });
    hide();
}

void Banner::showError(const QString &text)
{
    present(text, &Theme::bad);
}

void Banner::showWarning(const QString &text)
{
    present(text, &Theme::warn);
}

void Banner::showNote(const QString &text)
{
    present(text, &Theme::muted);
}

void Banner::offer(const QString &label, std::function<void()> remedy)
{
    m_remedy = std::move(remedy);
    m_remedyButton->setText(label);
    m_remedyButton->show();
}

void Banner::present(const QString &text, ColorToken color)
{
    constexpr qsizetype Longest = 1200;
    m_text->setText(cutShort(text, Longest));
    m_icon->setIcon(color == &Theme::muted ? "info" : "warning", color);
    m_remedyButton->hide();
    setOutline(color == &Theme::muted ? &Theme::line : color);
    setAccessibleName(m_text->text());
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace gatehouse
