#include "ui/extensions/TrustDialog.h"

#include "services/base/Background.h"
#include "services/text/Invisible.h"
#include "services/text/Lines.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/window/Project.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace gatehouse {
namespace {

constexpr QSize TrustDialogSize(780, 640);
constexpr int TrustArmingMs = 500;

QString trustTitleOf(const Trustable &thing)
{
    const QStringList titles{TrustDialog::tr("MCP server %1"), TrustDialog::tr("Hooks in %1"),
                             TrustDialog::tr("Subagent %1")};
    return titles.at(static_cast<int>(thing.kind)).arg(oneLine(thing.name));
}

QString trustMeaningOf(const Trustable &thing)
{
    const QStringList meanings{
        TrustDialog::tr("Gatehouse would start this program with all of your rights, or connect to this address, "
                        "from this computer and outside any sandbox. What the program loads in turn is not covered."),
        TrustDialog::tr("These commands would run by themselves, on this computer, with all of your rights and outside "
                        "any sandbox. The project's scripts that they name follow; what those load in turn is not "
                        "covered."),
        TrustDialog::tr("The agent could hand work to a subagent with these instructions. Its actions would be "
                        "reviewed like the agent's own.")};
    return meanings.at(static_cast<int>(thing.kind));
}

} // namespace

TrustNews &TrustNews::instance()
{
    static TrustNews news;
    return news;
}

TrustDialog::TrustDialog(QList<TrustQuestion> questions, QWidget &parent)
    : FormDialog("trustDialog", tr("Trust what this project brings?"), tr("Don't trust"), parent),
      m_questions(std::move(questions)),
      m_name(controls::cutLabel("trustName", FontRole::Strong, &Theme::text, Qt::ElideMiddle)),
      m_count(new Label({}, FontRole::Note, &Theme::muted)),
      m_meaning(controls::paragraph("trustMeaning")),
      m_caution(controls::paragraph("trustCaution", {}, FontRole::Body, &Theme::warn)),
      m_content(new controls::LogView("trustContent", tr("What would be trusted"))),
      m_trust(controls::button("trustAccept", tr("Trust")))
{
    // Nothing may hide beyond the right edge.
    m_content->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_name, 1);
    heading->addWidget(m_count);
    body().addLayout(heading);
    body().addWidget(m_meaning);
    body().addWidget(m_caution);
    auto *frame = new Panel;
    frame->setOutline(&Theme::line);
    QVBoxLayout *inside = flushColumn(frame);
    inside->setContentsMargins(Space::Tight, Space::Tight, Space::Tight, Space::Tight);
    inside->addWidget(m_content);
    body().addWidget(frame, 1);
    body().addWidget(
        controls::paragraph("trustNote", tr("Trust ends as soon as any of this changes."), FontRole::Note));
    cancelButton().setText(tr("Decide later"));
    addButton(m_trust);
    resizeWithinScreen(*this, TrustDialogSize);

    m_arming.setSingleShot(true);
    connect(&m_arming, &QTimer::timeout, this, [this] { m_trust->setEnabled(true); });
    connect(m_trust, &Button::clicked, this, [this] { answer(true); });
    connect(this, &FormDialog::submitted, this, [this] { answer(false); });
    showQuestion(0);
}

void TrustDialog::showQuestion(qsizetype index)
{
    m_current = index;
    const auto &[thing, trust] = m_questions.at(m_current);
    const QString shown = revealInvisible(thing.content);
    QStringList cautions;
    if (trust == Trust::Changed)
        cautions.append(tr("This has changed since you trusted it."));
    if (trust == Trust::Changed && thing.kind == Trustable::Kind::Hooks)
        cautions.append(tr("If you do not trust it, none of its hooks guard the agent's calls any longer."));
    if (shown != thing.content)
        cautions.append(tr("It holds invisible characters, which are spelt out here."));
    m_name->setText(trustTitleOf(thing));
    m_name->setToolTip(plainToolTip(abbreviatedPath(thing.file)));
    m_count->setText(m_questions.size() > 1 ? tr("%1 of %2").arg(m_current + 1).arg(m_questions.size()) : QString());
    m_meaning->setText(trustMeaningOf(thing));
    m_caution->setText(joinSentences(cautions));
    m_caution->setVisible(!cautions.isEmpty());
    m_content->setPlainText(shown);
    confirmButton().setFocus();
    m_trust->setEnabled(false);
    m_arming.start(TrustArmingMs);
}

void TrustDialog::answer(bool trusted)
{
    if (std::exchange(m_isSaving, true))
        return;
    const auto saving =
        inBackground([thing = m_questions.at(m_current).thing, trusted] { return setTrusted(thing, trusted); });
    whenReady(saving, &TrustNews::instance(), [](const Result<> &) { emit TrustNews::instance().changed(); });
    whenReady(saving, this, [this](const Result<> &saved) {
        m_isSaving = false;
        if (!saved)
            banner().showError(saved.error().message);
        else if (m_current + 1 == m_questions.size())
            accept();
        else
            showQuestion(m_current + 1);
    });
}

} // namespace gatehouse
