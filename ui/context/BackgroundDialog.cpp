#include "ui/context/BackgroundDialog.h"

#include "models/Tr.h"
#include "services/base/Background.h"
#include "services/shell/BackgroundCommands.h"
#include "ui/context/OutputViewer.h"
#include "ui/transcript/Excerpts.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>
#include <QLocale>
#include <QVBoxLayout>

namespace gatehouse {

QString describeForUser(const BackgroundState &state)
{
    if (!state.end)
        return Tr::tr("Running since %1.")
            .arg(QLocale().toString(state.started.toLocalTime().time(), QLocale::ShortFormat));
    const Result<CommandResult> &end = *state.end;
    if (!end)
        return end.error().message;
    if (end->end == CommandResult::End::Exited)
        return Tr::tr("It exited with code %1.").arg(end->exitCode);
    return end->end == CommandResult::End::TimedOut ? Tr::tr("It timed out.") : Tr::tr("It was stopped.");
}

BackgroundDialog::BackgroundDialog(std::shared_ptr<BackgroundCommands> commands, int id, QWidget &parent)
    : FormDialog("backgroundDialog", tr("Background commands"), tr("Show all output"), parent),
      m_commands(std::move(commands)),
      m_choice(controls::comboBox("backgroundChoice", tr("Command"))),
      m_state(controls::paragraph("backgroundState")),
      m_log(new controls::LogView("backgroundLog", tr("Latest output"))),
      m_stop(controls::button("backgroundEnd", tr("Stop"), Button::Kind::Danger))
{
    constexpr int WatchMs = 250;
    constexpr QSize Roomy(760, 520);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const BackgroundState &state : m_commands->list())
        m_choice->insertItem(0, transcript::singleLine(state.command), state.id);
    m_choice->setCurrentIndex(std::max(0, m_choice->findData(id)));
    body().addWidget(m_choice);
    body().addWidget(m_state);
    auto *frame = new Panel(&Theme::base);
    frame->setOutline(&Theme::line);
    QVBoxLayout *inside = flushColumn(frame);
    inside->setContentsMargins(Space::Tight, Space::Tight, Space::Tight, Space::Tight);
    inside->addWidget(m_log);
    body().addWidget(frame, 1);
    cancelButton().setText(tr("Close"));
    addButton(m_stop);
    resizeWithinScreen(*this, Roomy);

    connect(m_stop, &Button::clicked, this, [this] { m_commands->stop(chosen()); });
    connect(this, &FormDialog::submitted, this, &BackgroundDialog::showAll);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &BackgroundDialog::refresh);
    connect(&m_watch, &QTimer::timeout, this, &BackgroundDialog::refresh);
    m_watch.start(WatchMs);
    refresh();
}

int BackgroundDialog::chosen() const
{
    return m_choice->currentData().toInt();
}

void BackgroundDialog::refresh()
{
    const QList<BackgroundState> states = m_commands->list();
    const auto state = std::ranges::find(states, chosen(), &BackgroundState::id);
    const bool exists = state != states.end();
    m_state->setText(exists ? describeForUser(*state) : tr("The agent has left no command running in this thread."));
    m_stop->setEnabled(exists && state->isRunning());
    confirmButton().setEnabled(exists);
    m_choice->setEnabled(exists);
    m_log->showText(m_commands->tail(chosen()));
}

void BackgroundDialog::showAll()
{
    whenReady(inBackground([commands = m_commands, id = chosen()] { return commands->output(id); }), this,
              [this, title = m_choice->currentText()](const QString &text) { showOutput(title, text, this); });
}

} // namespace gatehouse
