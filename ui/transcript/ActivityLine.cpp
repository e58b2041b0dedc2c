#include "ui/transcript/ActivityLine.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "models/goal/GoalWording.h"
#include "services/text/Invisible.h"
#include "ui/transcript/Excerpts.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"

#include <QHBoxLayout>

namespace gatehouse::transcript {
namespace {

QString describePreparing(const CallStreaming &call)
{
    switch (callKindOf(call.toolName)) {
    case CallKind::Write:
        return Tr::tr("Drafting a file…");
    case CallKind::Edit:
        return Tr::tr("Drafting an edit…");
    case CallKind::Execute:
        return Tr::tr("Drafting a command…");
    default:
        return Tr::tr("Preparing a tool call…");
    }
}

QString describeRetry(const RetryScheduled &retry, const QDateTime &now)
{
    const qint64 seconds = (now.msecsTo(retry.at) + 999) / 1000;
    const QString when = seconds > 0 ? Tr::tr("Retry %1 of %2 in %3 s").arg(retry.attempt).arg(retry.limit).arg(seconds)
                                     : Tr::tr("Retry %1 of %2…").arg(retry.attempt).arg(retry.limit);
    return when + '\n' + revealInvisible(shortened(retry.cause));
}

QString withDuration(const QString &text, qint64 seconds)
{
    constexpr int WorthCounting = 3;
    if (seconds < WorthCounting)
        return text;
    // After a command, a bare figure would read as one more argument.
    return (text.endsWith(u'…') ? Tr::tr("%1 %2 s") : Tr::tr("%1 · %2 s")).arg(text, QString::number(seconds));
}

QString describeWaiting(qint64 seconds)
{
    constexpr int WorthExplaining = 20;
    QString text = withDuration(Tr::tr("Waiting for the model…"), seconds);
    if (seconds >= WorthExplaining)
        text += '\n' + Tr::tr("A local model can take minutes to load, or to read a long conversation.");
    return text;
}

QString describeWait(const Waiting &waiting)
{
    if (waiting.what == Waiting::For::Summary)
        return Tr::tr("Summarising the conversation to make room…");
    if (waiting.what == Waiting::For::Servers)
        return Tr::tr("Waiting for MCP servers: %1").arg(waiting.message);
    return waiting.message.isEmpty() ? Tr::tr("Running a hook…") : waiting.message.simplified();
}

} // namespace

QString describeActivity(const ModelActivity &activity, qint64 seconds, const QDateTime &now)
{
    return std::visit(
        Overloaded{[](std::monostate) { return QString(); }, [&](AwaitingModel) { return describeWaiting(seconds); },
                   [&](const CallStreaming &call) { return withDuration(describePreparing(call), seconds); },
                   [&](const GoalProgress &goal) { return withDuration(describeGoalProgress(goal), seconds); },
                   [&](Checkpointing) { return withDuration(Tr::tr("Taking a checkpoint of the project…"), seconds); },
                   [&](const Waiting &waiting) { return withDuration(describeWait(waiting), seconds); },
                   [&](const RetryScheduled &retry) { return describeRetry(retry, now); }},
        activity);
}

ActivityLine::ActivityLine(QWidget *parent)
    : QWidget(parent), m_icon(new IconLabel("clock")), m_label(controls::paragraph("activity"))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 0);
    row->setSpacing(Space::Item);
    row->addWidget(m_icon, 0, Qt::AlignTop);
    row->addWidget(m_label, 1);

    constexpr int Tick = 250;
    m_clock.setInterval(Tick);
    connect(&m_clock, &QTimer::timeout, this, &ActivityLine::refresh);
    hide();
}

void ActivityLine::setActivity(const ModelActivity &activity)
{
    if (activity.index() != m_activity.index() || !m_since.isValid())
        m_since.start();
    m_activity = activity;
    const bool active = !std::holds_alternative<std::monostate>(activity);
    if (std::holds_alternative<RetryScheduled>(activity))
        m_icon->setIcon("refresh", &Theme::warn);
    else
        m_icon->setIcon("clock", &Theme::muted);
    if (active)
        m_clock.start();
    else
        m_clock.stop();
    refresh();
    setVisible(active);
}

void ActivityLine::refresh()
{
    m_label->setText(describeActivity(m_activity, m_since.elapsed() / 1000, QDateTime::currentDateTimeUtc()));
}

} // namespace gatehouse::transcript
