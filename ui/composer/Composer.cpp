#include "ui/composer/Composer.h"

#include "services/agent/ThreadController.h"
#include "services/base/Background.h"
#include "services/memory/NamedAgents.h"
#include "services/store/ThreadStore.h"
#include "ui/composer/AttachmentStrip.h"
#include "ui/composer/Completer.h"
#include "ui/composer/PromptEditor.h"
#include "ui/composer/UsageMeter.h"
#include "ui/composer/WaitingList.h"
#include "ui/context/BackgroundStrip.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Panel.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMimeData>
#include <QTextBlock>

namespace gatehouse {

Composer::Composer(ThreadController &controller, QWidget *modeControl, QWidget &host)
    : m_controller(controller),
      m_waiting(new WaitingList),
      m_box(new Panel(&Theme::raised)),
      m_attachments(new AttachmentStrip(controller.info().folder)),
      m_editor(new PromptEditor),
      m_mode(modeControl),
      m_model(new Button({}, Button::Kind::Flat)),
      m_agent(controls::button("agentButton", {}, Button::Kind::Flat)),
      m_meter(new UsageMeter),
      m_stop(new Button(tr("Stop"))),
      m_send(new Button(tr("Send"), Button::Kind::Primary))
{
    setObjectName(QStringLiteral("composer"));
    createBox();
    QVBoxLayout *column = flushColumn(this);
    column->setSpacing(Space::Item);
    column->addWidget(new BackgroundStrip(controller));
    column->addWidget(m_waiting);
    column->addWidget(m_box);
    setFocusProxy(m_editor);

    const auto *completer = new Completer(*m_editor, controller.info(), *m_box, host);
    connect(completer, &Completer::commandPicked, this, &Composer::submit);
    connect(m_editor, &PromptEditor::submitted, this, &Composer::submit);
    connect(m_editor, &PromptEditor::typed, this, &Composer::typed);
    connect(m_editor, &PromptEditor::textChanged, this, &Composer::refresh);
    connect(m_send, &Button::clicked, this, &Composer::submit);
    connect(m_model, &Button::clicked, this, [this] { emit commandRequested(CommandId::Model, {}); });
    connect(m_agent, &Button::clicked, this, [this] { emit commandRequested(CommandId::Agents, {}); });
    connect(m_meter, &UsageMeter::clicked, this, [this] { emit commandRequested(CommandId::Context, {}); });
    followController();
    connectAttachments();
    showModel({});
    refresh();
}

void Composer::createBox()
{
    m_box->setOutline(&Theme::line);
    m_box->setFocusPolicy(Qt::ClickFocus);
    m_box->setFocusProxy(m_editor);
    QVBoxLayout *column = flushColumn(m_box);
    column->setContentsMargins(Space::Inset + 2, Space::Inset + 1, Space::Inset + 2, Space::Inset);
    column->setSpacing(Space::Item);
    column->addWidget(m_attachments);
    column->addWidget(m_editor);
    column->addLayout(createControls());
}

QLayout *Composer::createControls()
{
    m_model->setObjectName(QStringLiteral("modelButton"));
    m_model->setFont(gatehouse::font(FontRole::Note));
    m_model->setDropsDown(true);
    m_agent->setFont(m_model->font());
    m_stop->setObjectName(QStringLiteral("stop"));
    m_stop->setKeyHint(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    m_send->setObjectName(QStringLiteral("send"));
    m_send->setKeyHint(QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText));

    Button *attach = controls::iconButton("attach", QStringLiteral("paperclip"), tr("Attach files or pictures"));
    connect(attach, &Button::clicked, this, [this] {
        controls::pickPaths(*this, tr("Attach files or pictures"), QFileDialog::ExistingFiles,
                            std::bind_front(&AttachmentStrip::addFiles, m_attachments), m_controller.info().folder);
        m_editor->setFocus();
    });

    auto *row = new QHBoxLayout;
    row->setSpacing(Space::Item);
    row->addWidget(m_mode);
    row->addWidget(m_model);
    row->addWidget(m_agent);
    row->addStretch();
    row->addWidget(m_meter);
    row->addWidget(attach);
    row->addWidget(m_stop);
    row->addWidget(m_send);
    return row;
}

void Composer::followController()
{
    ThreadController *controller = &m_controller;
    connect(m_stop, &Button::clicked, controller, &ThreadController::stop);
    connect(m_waiting, &WaitingList::withdrawn, controller, &ThreadController::withdraw);
    connect(controller, &ThreadController::messagesReturned, this, &Composer::restoreTyped);
    connect(controller, &ThreadController::stateChanged, this, &Composer::refresh);
    connect(controller, &ThreadController::infoChanged, this, &Composer::refresh);
    connect(controller, &ThreadController::waitingMessagesChanged, this,
            [this] { m_waiting->setMessages(m_controller.waitingMessages()); });
    connect(controller, &ThreadController::eventAppended, m_meter, &UsageMeter::observe);
    connect(controller, &ThreadController::cleared, m_meter, &UsageMeter::forgetContext);
    connect(controller, &ThreadController::pageLoaded, this, [this](const EventPage &page) {
        for (const Event &event : page.events)
            m_meter->observe(event);
    });
}

void Composer::connectAttachments()
{
    setAcceptDrops(true);
    connect(m_editor, &PromptEditor::attachmentsOffered, this,
            [this](const QMimeData *data) { m_attachments->add(*data); });
    connect(m_attachments, &AttachmentStrip::removed, m_editor, qOverload<>(&QWidget::setFocus));
    connect(m_attachments, &AttachmentStrip::failed, this, [this](const Error &error) {
        m_submitWaits = false;
        emit refused(error);
    });
    connect(m_attachments, &AttachmentStrip::changed, this, [this] {
        refresh();
        if (std::exchange(m_submitWaits, false))
            submit();
    });
}

void Composer::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(AttachmentStrip::takes(*event->mimeData()));
}

void Composer::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_attachments->add(*event->mimeData());
    m_editor->setFocus();
}

QString Composer::draft() const
{
    return m_attachments->appendTo(m_editor->text());
}

void Composer::restore(QStringList texts)
{
    std::ranges::transform(texts, texts.begin(), typedAsMessage);
    restoreTyped(texts);
}

void Composer::restoreTyped(const QStringList &texts)
{
    QStringList words;
    for (const QString &text : texts)
        words.append(m_attachments->takeFrom(text));
    const QString present = m_editor->text();
    const QString returned = joinDrafts(words << present).chopped(present.size());
    if (returned.isEmpty())
        return;
    if (present.isEmpty())
        m_editor->replaceText(returned);
    else
        QTextCursor(m_editor->document()).insertText(returned);
}

void Composer::addAbove(QWidget *card)
{
    qobject_cast<QVBoxLayout *>(layout())->insertWidget(0, card);
}

bool Composer::isInUse() const
{
    return m_editor->isComposing() || !m_editor->document()->isEmpty() || !m_attachments->isEmpty();
}

void Composer::showModel(const QString &spec)
{
    constexpr int WidestName = 200;
    const QString model = spec.sliced(spec.indexOf(u':') + 1);
    const QString name = model.startsWith(u'/') ? model.section(u'/', -1) : model;
    const QString effort = m_controller.options().model.effort;
    const QString shown = m_model->fontMetrics().elidedText(name, Qt::ElideMiddle, WidestName) +
                          (effort.isEmpty() ? QString() : QString(" · " + effort));
    m_model->setText(spec.isEmpty() ? tr("Choose a model") : shown);
    if (!spec.isEmpty())
        m_model->setAccessibleName(tr("Model: %1").arg(spec));
    m_model->setToolTip(plainToolTip(spec));
}

void Composer::fixModelAndMode(const QString &modelName)
{
    m_model->setText(modelName);
    m_model->setDropsDown(false);
    m_model->setEnabled(false);
    m_mode->hide();
}

void Composer::loadHistory()
{
    const auto load = [folder = m_controller.info().folder] {
        return withStore([&folder](const ThreadStore &store) { return store.recentPrompts(folder); });
    };
    // The list of threads reports a store that cannot be read.
    whenReady(inBackground(load), this, [this](Result<QStringList> prompts) {
        if (!prompts)
            return;
        std::ranges::transform(*prompts, prompts->begin(), typedAsMessage);
        m_editor->history().setPrompts(*prompts);
    });
}

void Composer::submit()
{
    m_submitWaits = m_attachments->isBusy();
    const QString text = m_editor->text();
    const QString message = draft();
    if (m_submitWaits || message.trimmed().isEmpty())
        return;
    if (const std::optional<ShellLine> line = parseShellLine(text)) {
        runShellLine(*line);
        return;
    }
    const std::optional<TypedCommand> typedCommand = parseTypedCommand(text);
    const Result<CommandId> command = typedCommand ? resolveCommand(*typedCommand) : Result<CommandId>();
    if (!command) {
        emit refused(command.error());
        return;
    }
    m_editor->replaceText(m_editor->history().add(typedCommand ? text : message));
    emit submitted();
    if (typedCommand) {
        emit commandRequested(*command, typedCommand->argument);
        return;
    }
    m_attachments->clear();
    m_controller.send(message);
}

void Composer::runShellLine(const ShellLine &line)
{
    if (line.command.isEmpty()) {
        emit refused(
            {Error::Invalid, tr("Write a command after the !. To send this as a message, put a space before it.")});
        return;
    }
    m_editor->replaceText(m_editor->history().add(m_editor->text()));
    emit submitted();
    m_controller.runCommand(line.command, line.isPrivate);
}

void Composer::refresh()
{
    const bool busy = m_controller.state() != ThreadState::Idle;
    const bool hasText = !m_editor->document()->isEmpty() || !m_attachments->isEmpty();
    m_stop->setVisible(busy);
    m_send->setVisible(hasText || !busy);
    const std::optional<ShellLine> line = parseShellLine(m_editor->document()->firstBlock().text());
    if (line)
        m_send->setText(line->isPrivate ? tr("Run privately") : tr("Run"));
    else
        m_send->setText(tr("Send"));
    m_send->setEnabled(hasText);
    m_send->setKind(busy || !hasText ? Button::Kind::Normal : Button::Kind::Primary);
    m_editor->setHint(m_controller.info().stored ? tr("Add a message. @ for files, / for commands")
                                                 : tr("Ask for a change. @ for files, / for commands"));
    const QString &agent = m_controller.info().agent;
    m_agent->setText(tr("Agent: %1").arg(agent));
    m_agent->setVisible(!agent.isEmpty() && agent != DefaultAgent);
    m_meter->setTotal(m_controller.info().usage);
}

} // namespace gatehouse
