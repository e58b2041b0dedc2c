#include "ui/sandbox/SandboxDialogs.h"

#include "models/Tr.h"
#include "services/config/Config.h"
#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/providers/Registry.h"
#include "ui/sandbox/SandboxForm.h"
#include "ui/sandbox/SandboxWording.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/FormDialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gatehouse {
namespace {

/// It is stopped when the dialog goes.
std::shared_ptr<SlowJob> jobOf(const QDialog &dialog)
{
    auto job = std::make_shared<SlowJob>();
    QObject::connect(&dialog, &QObject::destroyed, [job] { job->abandon(); });
    return job;
}

/// Gives the sentences that the user should read before the window closes.
Result<QStringList> settleAll(const QList<SandboxRecord> &records, bool keep, const std::stop_token &stop)
{
    QStringList news;
    for (const SandboxRecord &record : records) {
        if (const Result<SandboxRecord> stored = findSandbox(record.id);
            !stored && stored.error().kind == Error::NotFound)
            continue;
        const Result<SandboxRemoval> settled =
            keep ? keepSandbox(record.id).map([](const auto &) { return SandboxRemoval(); })
                 : removeSandbox(record.id, UnreviewedWork::Save, stop);
        // The news so far goes with it, since another try no longer finds the sandboxes that it is about.
        if (!settled)
            return failure(settled.error().kind, (QStringList{settled.error().message} + news).join(u'\n'));
        if (!settled->patch.isEmpty() || !settled->omitted.isEmpty())
            news.append(settled->describe());
    }
    return news;
}

} // namespace

void askToAttach(QWidget &parent, const QString &project, std::function<void(const SandboxRecord &)> then)
{
    auto *dialog = new FormDialog("attachSandbox", Tr::tr("Attach by ID"), Tr::tr("Attach"), parent);
    QComboBox *provider = controls::comboBox("provider", Tr::tr("Provider"));
    QLineEdit *id =
        controls::lineField("sandboxId", Tr::tr("ID"), Tr::tr("A container's name, or HOST:/FOLDER for ssh"));
    QFormLayout *form = controls::formLayout();
    controls::addField(*form, provider);
    controls::addField(*form, id);
    dialog->body().addLayout(form);
    dialog->body().addWidget(controls::paragraph(
        "attachNote", Tr::tr("Nothing is uploaded, and Gatehouse never deletes it."), FontRole::Note));
    fillWithProviders(*provider, {}, [] {});

    const std::shared_ptr<SlowJob> job = jobOf(*dialog);
    QObject::connect(dialog, &FormDialog::submitted, dialog, [=, then = std::move(then)] {
        const SandboxRequest request{
            .provider = provider->currentText(), .attachId = id->text().trimmed(), .project = project};
        if (request.attachId.isEmpty()) {
            dialog->banner().showError(Tr::tr("Give the sandbox's ID."));
            return;
        }
        dialog->confirmButton().setEnabled(false);
        job->start(dialog, std::bind_front(provideSandbox, request, SandboxProgressSink()),
                   [dialog, then](const Result<SandboxRecord> &record) {
                       dialog->confirmButton().setEnabled(true);
                       if (!record) {
                           dialog->banner().showError(record.error().message);
                           return;
                       }
                       dialog->accept();
                       then(*record);
                   });
    });
    id->setFocus();
    dialog->open();
}

void askToSettle(QWidget &parent, const QList<SandboxRecord> &records, std::function<void()> quit)
{
    auto *dialog = new FormDialog("settleSandboxes",
                                  Tr::tr("%n sandbox(es) still running", nullptr, static_cast<int>(records.size())),
                                  Tr::tr("Delete and quit"), parent);
    QStringList lines;
    for (const SandboxRecord &record : records)
        lines.append(Tr::tr("%1 (%2) expires %3.").arg(record.id, record.provider, describeExpiry(record)));
    lines.append(Tr::tr("Unreviewed changes are saved as a patch before a sandbox is deleted."));
    Label *text = controls::paragraph("settleText", lines.join(u'\n'));
    dialog->body().addWidget(text);
    Button *keep = controls::button("keepSandboxes", Tr::tr("Keep and quit"));
    dialog->addButton(keep);

    const std::shared_ptr<SlowJob> job = jobOf(*dialog);
    const auto settle = [=](bool keeps) {
        if (job->isRunning())
            return;
        job->start(dialog, std::bind_front(settleAll, records, keeps), [=](const Result<QStringList> &news) {
            if (!news) {
                dialog->banner().showError(news.error().message);
            } else if (news->isEmpty()) {
                dialog->accept();
            } else {
                text->setText(news->join(u'\n'));
                text->setTextInteractionFlags(Qt::TextSelectableByMouse);
                keep->hide();
                dialog->confirmButton().setText(Tr::tr("Quit"));
            }
        });
    };
    QObject::connect(keep, &Button::clicked, dialog, [settle] { settle(true); });
    QObject::connect(dialog, &FormDialog::submitted, dialog, [settle] { settle(false); });
    QObject::connect(dialog, &QDialog::accepted, &parent, std::move(quit), Qt::QueuedConnection);
    dialog->cancelButton().setFocus();
    dialog->open();
}

} // namespace gatehouse
