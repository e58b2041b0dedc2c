#include "ui/context/BackgroundStrip.h"

#include "services/agent/ThreadController.h"
#include "services/shell/BackgroundCommands.h"
#include "ui/context/BackgroundDialog.h"
#include "ui/transcript/Excerpts.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>

namespace gatehouse {
namespace {

bool hasFailed(const BackgroundState &state)
{
    if (!state.end)
        return false;
    const Result<CommandResult> &end = *state.end;
    return !end || end->end == CommandResult::End::TimedOut ||
           (end->end == CommandResult::End::Exited && end->exitCode != 0);
}

} // namespace

BackgroundStrip::BackgroundStrip(ThreadController &controller) : m_controller(controller)
{
    constexpr int WatchMs = 250;
    setObjectName(QStringLiteral("backgroundStrip"));
    setAccessibleName(tr("Background commands"));
    flushColumn(this)->setSpacing(Space::Tight);
    m_watch.setInterval(WatchMs);
    connect(&m_watch, &QTimer::timeout, this, &BackgroundStrip::refresh);
    connect(&controller, &ThreadController::eventAppended, this, [this](const Event &event) {
        if (event.as<ToolFinished>() != nullptr)
            refresh();
        for (const int id : event.as<UserMessage>() != nullptr ? m_shown.keys(false) : QList<int>())
            dismiss(id);
    });
    hide();
}

void BackgroundStrip::refresh()
{
    QList<BackgroundState> states = m_controller.background()->list();
    // One that fails at once says so in the transcript.
    states.removeIf([this](const BackgroundState &state) {
        const bool isNews = hasFailed(state) && m_shown.contains(state.id) && !m_dismissed.contains(state.id);
        return !state.isRunning() && !isNews;
    });
    QMap<int, bool> shown;
    for (const BackgroundState &state : std::as_const(states))
        shown.insert(state.id, state.isRunning());
    if (std::exchange(m_shown, shown) == shown)
        return;

    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const BackgroundState &state : std::as_const(states))
        layout()->addWidget(createRow(state));
    setHidden(states.isEmpty());
    if (std::ranges::any_of(states, &BackgroundState::isRunning))
        m_watch.start();
    else
        m_watch.stop();
}

void BackgroundStrip::dismiss(int id)
{
    m_dismissed.insert(id);
    refresh();
}

QWidget *BackgroundStrip::createRow(const BackgroundState &state)
{
    const QString command = transcript::singleLine(state.command);
    Label *text = controls::cutLabel("backgroundCommand", FontRole::Code, &Theme::text);
    text->setText(command);
    Button *output = controls::button("backgroundOutput", tr("Output"), Button::Kind::Flat);
    output->setAccessibleName(tr("Show the output of %1").arg(command));
    connect(output, &Button::clicked, this,
            [this, id = state.id] { (new BackgroundDialog(m_controller.background(), id, *this))->open(); });
    const bool runs = state.isRunning();
    Button *end = controls::button(runs ? "backgroundStop" : "backgroundDismiss", runs ? tr("Stop") : tr("Dismiss"),
                                   Button::Kind::Flat);
    end->setAccessibleName((runs ? tr("Stop %1") : tr("Dismiss %1")).arg(command));
    connect(end, &Button::clicked, this,
            [this, runs, id = state.id] { runs ? m_controller.background()->stop(id) : dismiss(id); });
    // The reason why it could not run may be long, and the dialog has it.
    const bool couldRun = !state.end || state.end->has_value();
    const QString ending = couldRun ? describeForUser(state) : tr("It could not be run.");
    auto *status = new Label(runs ? tr("Running") : ending, FontRole::Note, runs ? &Theme::muted : &Theme::bad);
    status->setObjectName(QStringLiteral("backgroundStatus"));

    auto *card = new Panel(&Theme::base);
    card->setOutline(&Theme::line);
    auto *row = new QHBoxLayout(card);
    row->setContentsMargins(Space::Inset, 2, 2, 2);
    row->addWidget(new IconLabel(QStringLiteral("terminal"), runs ? &Theme::accent : &Theme::bad));
    row->addWidget(text, 1);
    row->addWidget(status);
    row->addWidget(output);
    row->addWidget(end);
    return card;
}

} // namespace gatehouse
