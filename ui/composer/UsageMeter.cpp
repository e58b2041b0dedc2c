#include "ui/composer/UsageMeter.h"

#include <QLocale>
#include <QMouseEvent>

namespace gatehouse {

UsageMeter::UsageMeter() : Label({}, FontRole::Note, &Theme::muted)
{
    setObjectName(QStringLiteral("usageMeter"));
    setElide(Qt::ElideRight);
    setCursor(Qt::PointingHandCursor);
}

void UsageMeter::observe(const Event &event)
{
    if (event.rewound)
        return;
    if (const auto *compacted = event.as<Compacted>();
        compacted != nullptr && event.agent.isEmpty() && event.sequence > m_sequence) {
        m_sequence = event.sequence;
        m_contextUsed = compacted->tokensAfter;
        refresh();
    }
    const auto *message = event.as<AssistantMessage>();
    if (message == nullptr || !event.agent.isEmpty() || event.sequence < m_sequence || message->reply.usage.input == 0)
        return;
    m_sequence = event.sequence;
    m_contextUsed = message->reply.usage.input + message->reply.usage.output;
    m_contextWindow = message->contextWindow;
    refresh();
}

void UsageMeter::forgetContext()
{
    m_sequence = m_contextUsed = 0;
    refresh();
}

void UsageMeter::setTotal(const Usage &total)
{
    m_total = total;
    refresh();
}

void UsageMeter::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        emit clicked();
}

void UsageMeter::refresh()
{
    constexpr qint64 NearlyFull = 80;
    const qint64 total = m_total.input + m_total.output;
    if (total == 0)
        return;
    const QLocale locale;
    QStringList details{tr("This thread has sent %1 tokens, %2 of them cached, and received %3.")
                            .arg(locale.toString(m_total.input), locale.toString(m_total.cachedInput),
                                 locale.toString(m_total.output))};
    const qint64 percent = m_contextWindow > 0 ? ((m_contextUsed * 100) + (m_contextWindow / 2)) / m_contextWindow : 0;
    if (m_contextWindow > 0) {
        setText(tr("%1% of context · %2 tokens").arg(locale.toString(percent), shortCount(total)));
        details.prepend(tr("The conversation fills %1 of the model's %2 tokens.")
                            .arg(locale.toString(m_contextUsed), locale.toString(m_contextWindow)));
    } else {
        setText(tr("%1 tokens").arg(shortCount(total)));
        details.prepend(tr("The size of this model's context is not known."));
    }
    setColor(percent >= NearlyFull ? &Theme::warn : &Theme::muted);
    setToolTip(plainToolTip(details.join(u'\n')));
}

QString shortCount(qint64 count)
{
    constexpr double Thousand = 1000;
    constexpr qint64 RoundsToAMillion = 999'950;
    const auto value = static_cast<double>(count);
    if (value < Thousand)
        return QLocale().toString(count);
    if (count < RoundsToAMillion)
        return UsageMeter::tr("%1k").arg(QLocale().toString(value / Thousand, 'f', 1));
    return UsageMeter::tr("%1M").arg(QLocale().toString(value / Thousand / Thousand, 'f', 1));
}

} // namespace gatehouse
