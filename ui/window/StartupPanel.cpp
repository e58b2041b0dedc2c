#include "ui/window/StartupPanel.h"

#include "services/text/Lines.h"
#include "services/workspace/StartupCommand.h"

#include <QBoxLayout>

namespace gatehouse {

StartupPanel::StartupPanel(const QString &command, const QString &folder)
    : Panel(&Theme::base),
      m_state(controls::paragraph("startupState", tr("The startup command is running."), FontRole::Note)),
      m_button(controls::button("startupButton", tr("Stop"))),
      m_output(new controls::LogView("startupOutput", tr("Output")))
{
    setObjectName(QStringLiteral("startupPanel"));
    setOutline(&Theme::line);
    Label *title = controls::cutLabel("startupCommand", FontRole::Code, &Theme::text);
    title->setText("$ " + oneLine(command));
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(title);
    words->addWidget(m_state);
    auto *heading = new QHBoxLayout;
    heading->addLayout(words, 1);
    heading->addWidget(m_button);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(Space::Inset, Space::Inset, Space::Inset, Space::Inset);
    column->addLayout(heading);
    column->addWidget(m_output);
    m_output->hide();

    connect(m_button, &Button::clicked, this, [this] { m_job.isRunning() ? m_job.stop() : deleteLater(); });
    const auto show = latestReports<QString>(this, [this](const QString &tail) {
        if (m_job.isRunning())
            showOutput(tail);
    });
    const auto run = [command, folder, show](const std::stop_token &stop) {
        return runStartupCommand(command, folder, false, show, stop);
    };
    m_job.start(this, run, std::bind_front(&StartupPanel::finish, this));
}

void StartupPanel::showOutput(const QString &text)
{
    constexpr qsizetype MostLinesShown = 8;
    const QString output = text.trimmed();
    const int lines = static_cast<int>(std::min(output.count(u'\n') + 1, MostLinesShown));
    m_output->setFixedHeight((lines * m_output->fontMetrics().lineSpacing()) + (2 * Space::Group) + Space::Tight);
    m_output->setVisible(!output.isEmpty());
    m_output->showText(output);
}

void StartupPanel::finish(const Result<CommandResult> &ran)
{
    const QString complaint = startupComplaint(ran);
    m_state->setText(complaint.isEmpty() ? tr("The startup command has finished. The agent does not see its output.")
                                         : complaint);
    m_state->setColor(complaint.isEmpty() ? &Theme::muted : &Theme::bad);
    m_button->setText(tr("Close"));
    showOutput(ran ? ran->output : QString());
    emit finished();
}

} // namespace gatehouse
