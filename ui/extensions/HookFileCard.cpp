#include "ui/extensions/HookFileCard.h"

#include "services/base/Background.h"
#include "services/text/Invisible.h"
#include "services/text/Lines.h"
#include "ui/extensions/TrustDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Chip.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/RowTable.h"
#include "ui/window/Project.h"

#include <QBoxLayout>

namespace gatehouse {

HookFileCard::HookFileCard(HookFile file) : m_file(std::move(file)), m_banner(new Banner("hookFileBanner"))
{
    setObjectName("hookFile");
    setOutline(&Theme::line);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(Space::Group, Space::Inset, Space::Group, Space::Inset);
    column->addLayout(createHeading());
    column->addWidget(m_banner);
    const auto addLines = [column](const char *name, const QStringList &lines, ColorToken color) {
        if (lines.isEmpty())
            return;
        Label *label = controls::paragraph(name, revealInvisible(lines.join('\n')), FontRole::Body, color);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
    };
    const QString folder = m_file.path.section('/', 0, -2) + '/';
    addLines("hookFaults", m_file.list.faults.replaceInStrings(folder, QString()), &Theme::bad);
    addLines("hookWarnings", m_file.list.warnings.replaceInStrings(folder, QString()), &Theme::warn);
    if (!m_file.unguarded().isEmpty())
        addLines("hookUnguarded", {tr("A guard cannot run, so you are asked about its calls in every mode.")},
                 &Theme::warn);
    if (!m_file.list.hooks.isEmpty())
        column->addWidget(createHookTable());
    if (!m_file.scripts.isEmpty()) {
        const QString names = firstFew(m_file.scripts.replaceInStrings(m_file.trustable.project + '/', QString()));
        column->addWidget(
            controls::paragraph("hookScripts", tr("Trust is also bound to %1.").arg(names), FontRole::Note));
    }
}

QLayout *HookFileCard::createHeading()
{
    Label *name = controls::cutLabel("hookFileName", FontRole::Strong, &Theme::text, Qt::ElideMiddle);
    name->setText(oneLine(m_file.isProjects() ? m_file.trustable.name : abbreviatedPath(m_file.path)));
    const bool isSettled =
        m_file.standing == HookFile::Standing::Own || m_file.standing == HookFile::Standing::Declined;
    const ColorToken tint = m_file.runs() ? &Theme::good : &Theme::warn;
    auto *standing = new Chip(m_file.describeStanding(), isSettled ? &Theme::muted : tint);
    standing->setObjectName("hookFileStanding");

    auto *row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(standing, 0, Qt::AlignVCenter);
    if (m_file.standing == HookFile::Standing::Trusted) {
        Button *button = controls::button("revokeHooks", tr("Withdraw trust"));
        connect(button, &Button::clicked, this, &HookFileCard::revoke);
        row->addWidget(button);
    } else if (!m_file.runs()) {
        Button *button = controls::button("reviewHooks", tr("Review…"));
        connect(button, &Button::clicked, this, &HookFileCard::review);
        row->addWidget(button);
    }
    return row;
}

QWidget *HookFileCard::createHookTable() const
{
    constexpr int MostRowsShown = 12;
    QList<RowTable::Row> rows;
    for (const Hook &hook : m_file.list.hooks) {
        const ColorToken ink = m_file.runs() ? &Theme::text : &Theme::muted;
        rows.append({QString::number(rows.size()),
                     {{nameOf(hook.event), ink},
                      {hook.matcher.text().isEmpty() ? tr("All") : oneLine(hook.matcher.text()), ink},
                      {oneLine(hook.command, hook.command.size() + 1), ink, FontRole::Code},
                      {tr("%1 s").arg(hook.timeoutSeconds), &Theme::muted}}});
    }
    auto *table = new RowTable("hookTable", tr("Hooks"),
                               {{tr("Event"), 4}, {tr("Matches"), 3}, {tr("Command"), 10}, {tr("Limit"), 2}});
    table->setRows(rows);
    table->setCurrentItem(nullptr);
    table->setFixedHeight(table->heightForRows(std::min(static_cast<int>(rows.size()), MostRowsShown)));
    return table;
}

void HookFileCard::review()
{
    const Trust trust = m_file.standing == HookFile::Standing::Changed ? Trust::Changed : Trust::New;
    (new TrustDialog({{m_file.trustable, trust}}, *window()))->open();
}

void HookFileCard::revoke()
{
    whenReady(inBackground([thing = m_file.trustable] { return setTrusted(thing, false); }), this,
              [this](const Result<> &saved) {
                  if (saved)
                      emit TrustNews::instance().changed();
                  else
                      m_banner->showError(saved.error().message);
              });
}

} // namespace gatehouse
