#include "ui/setup/LlamaForm.h"

#include "services/llm/Discovery.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QLocale>
#include <QShowEvent>
#include <QVBoxLayout>

namespace gatehouse {

LlamaForm::LlamaForm(Config config)
    : m_config(std::move(config)),
      m_source(controls::lineField("llamaSource", tr("Model"), tr("A GGUF file, or owner/model on Hugging Face"))),
      m_browse(controls::button("llamaBrowse", tr("Choose a file…"))),
      m_later(controls::button("llamaLater", tr("Not now"))),
      m_cancel(controls::button("llamaCancel", tr("Cancel"))),
      m_start(controls::button("llamaStart", tr("Start and save"), Button::Kind::Primary)),
      m_status(controls::paragraph("llamaStatus")),
      m_line(controls::cutLabel("llamaLine", FontRole::Code, &Theme::muted))
{
    layOut();
    setFocusProxy(m_source);
    report({});

    connect(m_source, &QLineEdit::returnPressed, this, &LlamaForm::start);
    connect(m_start, &Button::clicked, this, &LlamaForm::start);
    connect(m_later, &Button::clicked, this, &LlamaForm::dismissed);
    connect(m_cancel, &Button::clicked, this, [this] { m_job.stop(); });
    connect(m_browse, &Button::clicked, this, [this] {
        controls::pickPaths(*this, tr("Choose a GGUF file"), QFileDialog::ExistingFile,
                            [this](const QStringList &paths) { m_source->setText(paths.value(0)); });
    });
}

void LlamaForm::layOut()
{
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto *field = new QHBoxLayout;
    field->addWidget(m_source, 1);
    field->addWidget(m_browse);
    auto *actions = new QHBoxLayout;
    actions->addStretch();
    actions->addWidget(m_later);
    actions->addWidget(m_cancel);
    actions->addWidget(m_start);

    QVBoxLayout *column = flushColumn(this);
    column->setSpacing(Space::Item);
    column->addWidget(controls::paragraph(
        "llamaIntro",
        tr("Gatehouse starts your llama-server when this model is needed, for this computer only, and ends it when you "
           "quit. Given a name, llama-server first downloads the model. It must be one that can call tools.")));
    column->addSpacing(Space::Item);
    column->addLayout(field);
    column->addSpacing(Space::Item);
    column->addLayout(actions);
    column->addWidget(m_status);
    column->addWidget(m_line);
}

void LlamaForm::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    whenReady(inBackground(LlamaServer::program), this, [this](const Result<QString> &program) {
        if (!program && m_status->text().isEmpty())
            report(program.error().message, &Theme::warn);
    });
}

void LlamaForm::start()
{
    if (m_job.isRunning())
        return;
    const LlamaProgressSink progress =
        latestReports<LlamaProgress>(this, std::bind_front(&LlamaForm::showProgress, this));
    m_job.start(this, std::bind_front(setUpLlamaModel, m_source->text(), m_config, progress),
                [this](const Result<QString> &spec) {
                    if (spec)
                        emit saved(*spec);
                    else
                        report(spec.error().message,
                               spec.error().kind == Error::Cancelled ? &Theme::muted : &Theme::bad);
                });
    m_elapsed.start();
    m_source->setFocus();
    showProgress({});
}

void LlamaForm::showProgress(const LlamaProgress &progress)
{
    if (!m_job.isRunning())
        return;
    const auto seconds = static_cast<int>(m_elapsed.elapsed() / 1000);
    switch (progress.stage) {
    case LlamaProgress::Stage::Starting:
        report(tr("Starting llama-server… %1 s").arg(seconds));
        break;
    case LlamaProgress::Stage::Downloading:
        report(tr("Downloading the model… %1 so far").arg(QLocale().formattedDataSize(progress.downloaded, 1)));
        break;
    case LlamaProgress::Stage::Loading:
        report(tr("Loading the model… %1 s").arg(seconds));
        break;
    case LlamaProgress::Stage::Testing:
        report(tr("The model is loaded. Sending it a short request…"));
        break;
    }
    m_line->setText(progress.line);
}

void LlamaForm::report(const QString &text, ColorToken color)
{
    const bool running = m_job.isRunning();
    m_status->setText(text);
    m_status->setColor(color);
    if (m_cancel->hasFocus() && !running)
        m_source->setFocus();
    m_source->setReadOnly(running);
    m_browse->setEnabled(!running);
    m_start->setEnabled(!running);
    m_later->setVisible(!running);
    m_cancel->setVisible(running);
    m_line->setVisible(running);
}

} // namespace gatehouse
