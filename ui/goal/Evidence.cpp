#include "ui/goal/Evidence.h"

#include "models/Tr.h"
#include "models/goal/GoalWording.h"
#include "models/goal/RubricText.h"
#include "services/text/Ellipsis.h"
#include "services/text/Invisible.h"
#include "ui/goal/Parts.h"
#include "ui/goal/ProjectIndex.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QRegularExpression>

namespace gatehouse::goal {
namespace {

QString describeRun(const CheckRun &run)
{
    if (!run.exitCode)
        return Tr::tr("did not finish");
    return run.passed() ? Tr::tr("passed") : Tr::tr("exit %1").arg(*run.exitCode);
}

/// Test runners fill a terminal's width with rules and padding, which here would wrap and crowd out the words.
QString withoutRules(QString output)
{
    static const QRegularExpression Rule(R"((?<!\S)([-=_*─━⎯])\1{4,}(?!\S))");
    static const QRegularExpression Padding(R"([ \t]{4,})");
    static const QRegularExpression Break(R"(\s*\n\s*)");
    return output.remove(Rule).replace(Padding, " ").replace(Break, "\n").trimmed();
}

QString endOfOutput(const QString &output, bool full)
{
    const qsizetype mostLines = full ? 200 : 3;
    const qsizetype mostCharacters = full ? 12000 : 240;
    const QString plain = output.trimmed().remove(u'\r');
    const QString whole = full ? plain : withoutRules(plain.right(10 * mostCharacters));
    const QString end = whole.right(mostCharacters).section(u'\n', -mostLines);
    return end.size() < whole.size() && (full || !whole.chopped(end.size()).endsWith(u'\n')) ? u'…' + end : end;
}

QString describeHistory(const CriterionReport &report)
{
    QStringList lines;
    for (const auto &[iteration, result] : report.history) {
        const QString word = statusWord(result.status);
        const QString outcome = result.run ? Tr::tr("%1 · %2").arg(word, describeRun(*result.run)) : word;
        lines.append(iteration == 0 ? Tr::tr("On request: %1").arg(outcome)
                                    : Tr::tr("Iteration %1: %2").arg(QString::number(iteration), outcome));
    }
    if (!report.criterion.check.isEmpty())
        lines.append(Tr::tr("Times out after %n second(s)", nullptr, report.criterion.timeoutSeconds));
    return lines.join(u'\n');
}

QString listSome(const QStringList &paths)
{
    constexpr int Most = 5;
    const QString some = paths.mid(0, Most).join(", ");
    return paths.size() <= Most ? some : Tr::tr("%1 and %2 more").arg(some, QString::number(paths.size() - Most));
}

} // namespace

std::optional<CheckRun> shownRun(const CriterionReport &report)
{
    return report.trial || !report.result ? report.trial : report.result->run;
}

Evidence::Evidence(ProjectIndex &files)
    : m_files(files),
      m_command(new CodeBox("checkCommand", CodeBox::Kind::Command)),
      m_outcome(new Label({}, FontRole::Note)),
      m_output(new CodeBox("checkOutput", CodeBox::Kind::Output)),
      m_reason(controls::paragraph("graderReason", {}, FontRole::Note)),
      m_protection(new Remark("protection")),
      m_reviewTampering(controls::button("reviewTampering", tr("Review the changes"))),
      m_warning(new Remark("criterionWarning")),
      m_change(new Remark("criterionChange")),
      m_former(new CodeBox("formerCriterion", CodeBox::Kind::Output)),
      m_history(controls::paragraph("criterionHistory", {}, FontRole::Note))
{
    m_outcome->setObjectName("checkOutcome");
    m_outcome->setFixedHeight(Size::Chip);
    m_outcome->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    // All that it gets comes through ProjectIndex::linked(), which escapes it.
    m_reason->setTextFormat(Qt::RichText);
    auto *check = new QHBoxLayout;
    check->setSpacing(Space::Item);
    check->addWidget(m_command);
    check->addWidget(m_outcome, 0, Qt::AlignTop);
    check->addStretch();

    QVBoxLayout *column = flushColumn(this);
    column->setSpacing(Space::Tight + 1);
    column->addLayout(check);
    for (QWidget *part : std::initializer_list<QWidget *>{m_output, m_reason, m_protection, m_reviewTampering,
                                                          m_warning, m_change, m_former, m_history})
        column->addWidget(part);
    connect(m_reason, &QLabel::linkActivated, &files, &ProjectIndex::open);
    connect(m_reviewTampering, &Button::clicked, this, &Evidence::tamperingRequested);
}

void Evidence::present(const CriterionReport &report, Detail detail)
{
    presentCheck(report, detail);
    presentJudgement(report, detail);
    presentFiles(report, detail);
    presentRemarks(report, detail);
}

void Evidence::presentCheck(const CriterionReport &report, Detail detail)
{
    const QString &check = report.criterion.check;
    const std::optional<CheckRun> run = shownRun(report);
    const bool repeatsField =
        detail == Detail::Editing && !run && !report.liveOutput && revealInvisible(check) == check;
    m_command->setText(repeatsField ? QString() : check);
    m_outcome->setVisible(run || report.liveOutput);
    QString output;
    if (report.liveOutput) {
        m_outcome->setText(tr("running…"));
        m_outcome->setColor(&Theme::accent);
        output = *report.liveOutput;
    } else if (run) {
        m_outcome->setText(report.trial ? tr("tried: %1").arg(describeRun(*run)) : describeRun(*run));
        m_outcome->setColor(run->passed() ? &Theme::good : &Theme::bad);
        if (!run->passed() || report.trial || detail != Detail::Brief)
            output = run->output;
    }
    m_output->setText(endOfOutput(output, detail == Detail::Full));
}

void Evidence::presentJudgement(const CriterionReport &report, Detail detail)
{
    constexpr qsizetype BriefLength = 280;
    m_reason->setVisible(report.criterion.check.isEmpty() && detail != Detail::Editing);
    QString html = tr("Judged by the model").toHtmlEscaped();
    if (report.result) {
        const QString &reason = report.result->evidence;
        const bool isCut = detail == Detail::Brief && reason.size() > BriefLength;
        const QString word = QStringLiteral("<span style='color:%1'>%2</span>")
                                 .arg((theme().*statusColor(report.result->status)).name(),
                                      statusWord(report.result->status).toHtmlEscaped());
        html = reason.isEmpty()
                   ? word
                   : tr("Judged %1: %2").arg(word, m_files.linked(isCut ? cutShort(reason, BriefLength) : reason));
    }
    m_reason->setText(html);
    m_reason->setTextInteractionFlags(html.contains("<a ") ? Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard
                                                           : Qt::NoTextInteraction);
}

void Evidence::presentFiles(const CriterionReport &report, Detail detail)
{
    const QStringList tampered = report.result ? report.result->tamperedPaths : QStringList();
    const QString patterns = report.criterion.protect.join(", ");
    m_reviewTampering->setVisible(!tampered.isEmpty());
    if (!tampered.isEmpty())
        m_protection->say(tr("tampered: %1 changed").arg(listSome(tampered)), "lock", &Theme::warn);
    else if (patterns.isEmpty() || detail == Detail::Editing)
        m_protection->hide();
    else
        m_protection->say((report.result ? tr("%1 unchanged") : tr("%1 protected")).arg(patterns), "lock",
                          &Theme::muted);
}

void Evidence::presentRemarks(const CriterionReport &report, Detail detail)
{
    QString warning;
    if (isUnobservable(report.criterion))
        warning = tr("Nobody could observe this. Say what to look for, or add a check.");
    else if (report.passedBeforeWork)
        warning = tr("Passed before any work, so it can only show that nothing broke.");
    // Once there are results, amber is kept for what needs the user.
    m_warning->say(warning, "warning", report.result ? &Theme::muted : &Theme::warn);

    const bool showsChange = detail != Detail::Editing;
    const bool isChanged = showsChange && report.changedFrom;
    if (showsChange && report.isAdded)
        m_change->say(tr("Added"), "plus", &Theme::good);
    else
        m_change->say(isChanged ? tr("Changed from") : QString(), "pencil", &Theme::accent);
    m_former->setText(isChanged ? formatRubric({report.changedFrom.value_or(Criterion())}).trimmed() : QString());
    m_history->setText(describeHistory(report));
    m_history->setVisible(detail == Detail::Full && !m_history->text().isEmpty());
}

} // namespace gatehouse::goal
