#include "ui/sandbox/NewSandboxDialog.h"

#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/files/UploadPlan.h"
#include "ui/review/Wording.h"
#include "ui/sandbox/SandboxForm.h"
#include "ui/sandbox/SetupReview.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TabBar.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStackedWidget>

namespace gatehouse {
namespace {

enum PreviewTab { UploadTab, ScriptTab, LogTab };

constexpr qsizetype MostPreviewedLines = 2000;

QString withListed(const QString &heading, QStringList lines)
{
    if (const auto more = static_cast<int>(lines.size() - MostPreviewedLines); more > 0)
        lines = lines.first(MostPreviewedLines) << NewSandboxDialog::tr("and %n more", nullptr, more);
    lines.prepend(heading);
    return lines.join("\n  ");
}

QString describeUpload(const QString &project, const std::stop_token &stop)
{
    const Result<UploadPlan> plan = planUpload(project, stop);
    if (!plan)
        return plan.error().message;
    QStringList leftOut;
    for (const LeftOut &left : plan->leftOut)
        leftOut.append(revealedLine(left.path) + " (" + wordsFor(left.why) + u')');
    QStringList sent;
    for (const QString &path : plan->files.keys())
        sent.append(revealedLine(path));
    const QString heading = NewSandboxDialog::tr("%n file(s) to upload, %1:", nullptr, static_cast<int>(sent.size()));
    const QString goes = withListed(heading.arg(shownSize(plan->bytes)), sent);
    return leftOut.isEmpty() ? goes : QString(withListed(NewSandboxDialog::tr("Left out:"), leftOut) + "\n\n" + goes);
}

} // namespace

NewSandboxDialog::NewSandboxDialog(const SandboxRequest &request, QWidget &parent)
    : FormDialog("newSandbox",
                 request.attachId.isEmpty() ? tr("New sandbox") : tr("Attach to %1").arg(request.attachId),
                 request.attachId.isEmpty() ? tr("Create") : tr("Attach"), parent),
      m_request(request),
      m_form(new SandboxForm(request)),
      m_setupPath(controls::lineField("setupPath", tr("Setup script"), tr("None"))),
      m_upload(new QCheckBox(tr("Upload the project"))),
      m_tabs(new controls::TabBar("previewTabs", tr("Preview"), {tr("Upload"), tr("Setup script"), tr("Log")})),
      m_uploadList(new controls::LogView("uploadList", tr("What is uploaded"))),
      m_setup(new SetupReview),
      m_log(new controls::LogView("creationLog", tr("Log"))),
      m_stage(controls::cutLabel("creationStage", FontRole::Note, &Theme::muted)),
      m_meter(new controls::Meter)
{
    constexpr int FormWidth = 450;
    addFields();
    m_form->setFixedWidth(FormWidth);
    auto *columns = new QHBoxLayout;
    columns->setSpacing(Space::Section);
    columns->addWidget(m_form);
    columns->addWidget(createPreview(), 1);
    auto *progress = new QHBoxLayout;
    progress->addWidget(m_stage, 1);
    progress->addWidget(m_meter);
    body().addLayout(columns, 1);
    body().addLayout(progress);
    m_meter->hide();
    resizeWithinScreen(*this, QSize(940, 560));

    connect(this, &FormDialog::submitted, this, &NewSandboxDialog::submit);
    // Only what was asked for goes ahead unconfirmed. Another provider may bill, and gets the project.
    connect(m_form, &SandboxForm::providerChosen, this, [this] { m_startsItself = false; });
    connect(m_form, &SandboxForm::readinessChanged, this, [this] {
        refresh();
        if (!m_request.attachId.isEmpty())
            return;
        banner().hide();
        if (!m_form->problem().isEmpty())
            banner().showError(m_form->problem());
        if (m_form->isReady() && std::exchange(m_startsItself, false))
            submit();
    });
    previewUpload();
    reviewSetup();
    refresh();
    m_form->setFocus();
}

void NewSandboxDialog::addFields()
{
    if (!m_request.attachId.isEmpty()) {
        for (int row = 0; row < m_form->fields().rowCount(); ++row)
            m_form->fields().setRowVisible(row, false);
    }
    const bool mustUpload = traitsOf(m_request.profile).needsSandbox;
    m_upload->setObjectName("uploadProject");
    m_upload->setChecked(m_request.upload || (mustUpload && m_request.attachId.isEmpty()));
    m_upload->setEnabled(!mustUpload);
    m_setupPath->setText(m_request.setupPath);
    Button *browse = controls::iconButton("pickSetup", "file", tr("Choose a setup script"));
    controls::addField(m_form->fields(), m_setupPath, browse);
    m_form->fields().addRow(QString(), m_upload);

    connect(m_upload, &QCheckBox::toggled, this, &NewSandboxDialog::previewUpload);
    connect(m_setupPath, &QLineEdit::textChanged, this, &NewSandboxDialog::reviewSetup);
    connect(browse, &Button::clicked, this, [this] {
        controls::pickPaths(*this, tr("Choose a setup script"), QFileDialog::ExistingFile,
                            [this](const QStringList &paths) { m_setupPath->setText(paths.value(0)); });
    });
}

QWidget *NewSandboxDialog::createPreview()
{
    auto *pages = new QStackedWidget;
    for (QWidget *page : QList<QWidget *>{m_uploadList, m_setup, m_log})
        pages->addWidget(page);
    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);

    auto *top = new Panel(&Theme::base, Qt::BottomEdge);
    controls::stripIn(*top, Size::Header)->addWidget(m_tabs, 0, Qt::AlignLeading);
    auto *card = new Panel;
    card->setOutline(&Theme::line);
    QVBoxLayout *column = flushColumn(card);
    column->setContentsMargins(1, Space::Tight, 1, Space::Tight);
    column->addWidget(top);
    column->addWidget(pages, 1);
    return card;
}

void NewSandboxDialog::startWhenReady()
{
    m_startsItself = m_request.setupPath.isEmpty();
    if (!m_request.attachId.isEmpty() && std::exchange(m_startsItself, false))
        submit();
}

void NewSandboxDialog::previewUpload()
{
    m_planning.abandon();
    m_tabs->setCurrentIndex(UploadTab);
    m_uploadList->showText(m_upload->isChecked() ? tr("Looking at %1…").arg(m_request.project)
                                                 : tr("Nothing is uploaded."));
    if (m_upload->isChecked()) {
        m_planning.start(this, std::bind_front(describeUpload, m_request.project),
                         [this](const QString &text) { m_uploadList->setPlainText(text); });
    }
}

void NewSandboxDialog::reviewSetup()
{
    const QString path = m_setupPath->text().trimmed();
    if (!m_setup->shows(path))
        m_setup->load(path);
    if (!path.isEmpty())
        m_tabs->setCurrentIndex(ScriptTab);
}

void NewSandboxDialog::submit()
{
    // What runs is the text on screen, so it has to be there first.
    if (!m_setup->shows(m_setupPath->text().trimmed()))
        return;
    Result<SandboxRequest> request = m_request.attachId.isEmpty() ? m_form->request() : m_request;
    if (!request || !m_setup->script()) {
        banner().showError((request ? m_setup->script().error() : request.error()).message);
        return;
    }
    request->upload = m_upload->isChecked();
    request->setup = *m_setup->script();
    request->setupPath.clear();
    provide(*request);
}

void NewSandboxDialog::provide(const SandboxRequest &request)
{
    // Reports that pile up are dropped, so each carries the end of the log as it stands.
    const auto report = latestReports<SandboxProgress>(this, std::bind_front(&NewSandboxDialog::showProgress, this));
    const auto work = [request, report](const std::stop_token &stop) {
        constexpr qsizetype LongestLog = 40'000;
        QString log;
        const auto follow = [&](SandboxProgress progress) {
            if (!progress.line.isEmpty())
                log = QString(log + progress.line + u'\n').right(LongestLog);
            progress.line = log;
            report(progress);
        };
        return provideSandbox(request, follow, stop);
    };
    m_providing.start(this, work, [this](const Result<SandboxRecord> &record) {
        refresh();
        if (record) {
            accept();
            emit provided(*record);
        } else if (record.error().kind == Error::Cancelled) {
            FormDialog::reject();
        } else {
            banner().showError(record.error().message);
            reviewSetup();
        }
    });
    refresh();
}

void NewSandboxDialog::showProgress(const SandboxProgress &progress)
{
    m_log->showText(progress.line);
    if (!m_providing.isRunning() || m_providing.isStopping())
        return;
    m_tabs->setCurrentIndex(LogTab);
    m_stage->setText(progress.describe());
    m_meter->setVisible(progress.total > 0);
    m_meter->setProgress(progress.done, progress.total);
}

void NewSandboxDialog::reject()
{
    if (!m_providing.isRunning()) {
        FormDialog::reject();
        return;
    }
    m_providing.stop();
    m_stage->setText(tr("Stopping, and deleting what was made"));
}

void NewSandboxDialog::refresh()
{
    m_form->setEnabled(!m_providing.isRunning());
    confirmButton().setEnabled((m_form->isReady() || !m_request.attachId.isEmpty()) && !m_providing.isRunning());
    if (!m_providing.isRunning()) {
        m_stage->clear();
        m_meter->hide();
    }
}

} // namespace gatehouse
