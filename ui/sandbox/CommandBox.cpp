#include "ui/sandbox/CommandBox.h"

#include "services/sandbox/Terminal.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace gatehouse {

CommandBox::CommandBox(Place &place, const QString &sandboxId)
    : m_place(place),
      m_command(controls::lineField("sandboxCommand", tr("Command"), tr("A command to run in %1").arg(place.folder()))),
      m_run(controls::button("runCommand", tr("Run"))),
      m_terminal(controls::button("openTerminal", tr("Open a terminal"))),
      m_output(new controls::LogView("commandOutput", tr("Output")))
{
    m_command->setFont(gatehouse::font(FontRole::Code));
    auto *top = new Panel(&Theme::base, Qt::BottomEdge);
    QHBoxLayout *row = controls::stripIn(*top, Size::Header);
    row->addWidget(m_command, 1);
    row->addWidget(m_run);
    row->addWidget(m_terminal);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(top);
    column->addWidget(m_output, 1);
    setFocusProxy(m_command);

    connect(m_run, &Button::clicked, this, &CommandBox::runOrStop);
    connect(m_command, &QLineEdit::returnPressed, this, [this] {
        if (!m_job.isRunning())
            runOrStop();
    });
    connect(m_terminal, &Button::clicked, this, [this, sandboxId] { openTerminal(sandboxId); });
}

void CommandBox::forbidTerminal(const QString &reason)
{
    m_terminal->setEnabled(reason.isEmpty());
    m_terminal->setToolTip(plainToolTip(reason));
}

void CommandBox::runOrStop()
{
    constexpr qsizetype LongestHistory = 100'000;
    const QString text = m_command->text().trimmed();
    if (m_job.isRunning() || text.isEmpty()) {
        m_job.stop();
        return;
    }
    m_history = m_history.right(LongestHistory) + "$ " + text + u'\n';
    m_output->showText(m_history);
    m_command->selectAll();
    m_run->setText(tr("Stop"));

    const auto show = latestReports<QString>(this, [this](const QString &tail) {
        if (m_job.isRunning())
            m_output->showText(m_history + tail);
    });
    const auto run = [text, show](Workspace &sandbox, const std::stop_token &stop) {
        return runTypedCommand(sandbox, text, show, stop);
    };
    m_job.start(this, m_place.work(run), std::bind_front(&CommandBox::finish, this));
}

void CommandBox::finish(const Result<CommandResult> &result)
{
    m_history += result ? result->output : result.error().message;
    if (!m_history.endsWith(u'\n'))
        m_history += u'\n';
    if (result && result->end != CommandResult::End::Exited)
        m_history += tr("[Stopped]") + u'\n';
    else if (result && result->exitCode != 0)
        m_history += tr("[Exit code %1]").arg(result->exitCode) + u'\n';
    m_output->showText(m_history);
    m_run->setText(tr("Run"));
    emit m_place.filesChanged();
}

void CommandBox::openTerminal(const QString &sandboxId)
{
    whenReady(inBackground([sandboxId] { return openShellInTerminal(sandboxId); }), this,
              [this](const Result<> &opened) {
                  if (!opened)
                      m_output->showText(m_history + opened.error().message);
              });
}

} // namespace gatehouse
