#include "ui/modes/ModeSwitcher.h"

#include "models/threads/ThreadListModel.h"
#include "services/agent/ThreadController.h"
#include "services/base/Background.h"
#include "services/modes/Classifier.h"
#include "services/modes/Consent.h"
#include "ui/modes/ModeDialogs.h"
#include "ui/review/ReviewDialog.h"
#include "ui/setup/ModelPicker.h"

namespace gatehouse {

ModeSwitcher::ModeSwitcher(ThreadController &controller, QWidget &page)
    : QObject(&page), m_controller(controller), m_page(page)
{
}

void ModeSwitcher::request(Mode mode)
{
    begin({.mode = mode});
}

void ModeSwitcher::requestAtLaunch(Mode mode, std::function<void()> then)
{
    begin({.mode = mode, .confirmed = true, .then = std::move(then)});
}

void ModeSwitcher::toggle()
{
    request(m_controller.mode() == Mode::Manual ? Mode::Auto : Mode::Manual);
}

void ModeSwitcher::takeDefault(const Config &config)
{
    const bool untouched = m_requests == 0 && !m_controller.info().stored && m_controller.state() == ThreadState::Idle;
    if (untouched && config.autoMode && config.startupMode == "auto")
        m_controller.setMode(Mode::Auto);
}

void ModeSwitcher::begin(Request request)
{
    request.number = ++m_requests;
    if (request.mode == Mode::Manual || request.mode == m_controller.mode()) {
        conclude(request, true);
        return;
    }
    if (request.mode == Mode::Auto && m_controller.isSandboxed()) {
        // Someone who is leaving YOLO wants more review, not the same.
        request.mode = Mode::Manual;
        conclude(request, true);
        emit failed({Error::Invalid, tr("Auto is not available in a sandbox, so this thread is in Manual.")});
        return;
    }
    whenReady(inBackground([mode = request.mode] { return hasConsentedTo(mode); }), this,
              [this, request](const Result<bool> &consented) {
                  const bool needsDialog = consented == false || (request.mode == Mode::Yolo && !request.confirmed);
                  if (consented && needsDialog && request.number == m_requests)
                      askFor(request, *consented);
                  else
                      conclude(request, consented);
              });
}

void ModeSwitcher::askFor(const Request &request, bool hasConsented)
{
    const auto openForYolo = hasConsented ? openYoloConfirmation : openYoloAcknowledgement;
    const QDialog *dialog = request.mode == Mode::Auto ? openAutoOptIn(m_page) : openForYolo(m_page);
    connect(dialog, &QDialog::finished, this, [this, request, hasConsented](int result) {
        if (result != QDialog::Accepted || hasConsented) {
            conclude(request, result == QDialog::Accepted);
            return;
        }
        whenReady(inBackground([mode = request.mode] { return saveConsentTo(mode); }), this,
                  [this, request](const Result<> &saved) { conclude(request, saved.map([] { return true; })); });
    });
}

void ModeSwitcher::conclude(const Request &request, const Result<bool> &allowed)
{
    if (!allowed)
        emit failed({allowed.error().kind, tr("The mode has not changed. %1").arg(allowed.error().message)});
    else if (*allowed && request.number == m_requests)
        m_controller.setMode(request.mode);
    if (request.then)
        request.then();
}

void ModeSwitcher::runAutoCommand(const QString &argument)
{
    const QStringList words = argument.simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty()) {
        request(Mode::Auto);
    } else if (words.first() != "model" || words.size() > 2) {
        emit failed({Error::Invalid, tr("Write /auto, /auto model, /auto model PROVIDER:MODEL or /auto model clear.")});
    } else if (words.value(1) == "clear") {
        m_controller.setClassifierModel({});
    } else {
        whenReady(inBackground(loadConfig), this, [this, spec = words.value(1)](const Result<Config> &config) {
            if (!config)
                emit failed(config.error());
            else if (spec.isEmpty())
                pickClassifier(*config);
            else
                chooseClassifier(spec, *config);
        });
    }
}

void ModeSwitcher::chooseClassifier(const QString &spec, const Config &config)
{
    const Result<ModelSpec> parsed = parseModelSpec(spec, config).and_then([&config](const ModelSpec &read) {
        return findProvider(read.provider, config).map([&read](const Provider &) { return read; });
    });
    if (parsed)
        m_controller.setClassifierModel(parsed->toString());
    else
        emit failed(parsed.error());
}

void ModeSwitcher::pickClassifier(const Config &config)
{
    const QString current =
        classifierSpec(m_controller.classifierModel(), m_controller.options().classifierModel, config);
    const auto *picker = new ModelPicker(config, current, *m_page.window());
    connect(picker, &ModelPicker::chosen, this,
            [this, config](const QString &spec) { chooseClassifier(spec, config); });
    connect(picker, &ModelPicker::setupRequested, this, &ModeSwitcher::setupRequested);
}

void ModeSwitcher::offerOverruling(const Overruled &denied)
{
    whenReady(m_controller.loadAction(denied.digest), this, [this, denied](const Result<Action> &action) {
        if (!action) {
            emit failed(action.error());
            return;
        }
        const ThreadInfo &thread = m_controller.info();
        const ReviewRequest request{.items = {{denied.callId, *action, AskReason::ClassifierDenied}},
                                    .folder = thread.workingFolder()};
        auto *dialog = new ReviewDialog(request, displayTitle(thread), &m_page);
        dialog->offerNoCorrections();
        connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
        connect(dialog, &ReviewDialog::answered, this, [this, denied](const Answer &answer) {
            const auto *review = std::get_if<ReviewAnswer>(&answer);
            const Ruling ruling = review ? review->rulings.value(0) : Ruling();
            if (ruling.approved)
                m_controller.overrule(denied);
            m_controller.send(ruling.note);
        });
        dialog->open();
    });
}

} // namespace gatehouse
