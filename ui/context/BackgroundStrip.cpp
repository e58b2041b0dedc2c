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
    });
    hide();
}

void BackgroundStrip::refresh()
{
    QList<BackgroundState> running = m_controller.background()->list();
    running.removeIf([](const BackgroundState &state) { return !state.isRunning(); });
    if (std::ranges::equal(running, m_shown, {}, &BackgroundState::id))
        return;
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    m_shown.clear();
    for (const BackgroundState &state : std::as_const(running)) {
        m_shown.append(state.id);
        layout()->addWidget(createRow(state));
    }
    setHidden(running.isEmpty());
    if (running.isEmpty())
        m_watch.stop();
    else
        m_watch.start();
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
    Button *stop = controls::button("backgroundStop", tr("Stop"), Button::Kind::Flat);
    stop->setAccessibleName(tr("Stop %1").arg(command));
    connect(stop, &Button::clicked, this, [this, id = state.id] { m_controller.background()->stop(id); });

    auto *card = new Panel(&Theme::base);
    card->setOutline(&Theme::line);
    auto *row = new QHBoxLayout(card);
    row->setContentsMargins(Space::Inset, 2, 2, 2);
    row->addWidget(new IconLabel(QStringLiteral("terminal"), &Theme::accent));
    row->addWidget(text, 1);
    row->addWidget(new Label(tr("Running"), FontRole::Note, &Theme::muted));
    row->addWidget(output);
    row->addWidget(stop);
    return card;
}

} // namespace gatehouse
