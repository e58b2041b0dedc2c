#include "ui/extensions/McpToolsPane.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RowTable.h"

#include <QBoxLayout>

namespace gatehouse {

McpToolsPane::McpToolsPane()
    : m_table(new RowTable("mcpTools", tr("Tools"), {{tr("Tool"), 5}, {tr("Its claim"), 3}, {tr("Calls"), 5}})),
      m_details(new controls::LogView("mcpToolDetails", tr("What the server says about the tool"))),
      m_trust(controls::button("trustMcpTool", tr("Trust this tool")))
{
    m_details->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_trust->setToolTip(tr("In this project its calls then run unasked, until its definition changes."));
    auto *side = new QVBoxLayout;
    side->setContentsMargins(Space::Inset, Space::Item, Space::Group, Space::Inset);
    side->setSpacing(Space::Item);
    side->addWidget(m_details, 1);
    side->addWidget(m_trust, 0, Qt::AlignRight);
    auto *row = new QHBoxLayout;
    row->addWidget(m_table, 3);
    row->addLayout(side, 2);
    flushColumn(this)->addLayout(row);

    connect(m_table, &RowTable::currentIdChanged, this, &McpToolsPane::showCurrent);
    connect(m_trust, &Button::clicked, this,
            [this] { emit trustChosen(current(), trustInTool(current(), m_rules) != ToolTrust::Trusted); });
}

void McpToolsPane::present(const QList<McpOffer> &offers, const QList<Rule> &rules)
{
    m_offers = offers;
    m_rules = rules;
    static constexpr std::array Colors{&Theme::muted, &Theme::good, &Theme::warn, &Theme::bad};
    QList<RowTable::Row> rows;
    for (const McpOffer &offer : offers) {
        const ToolTrust trust = trustInTool(offer, rules);
        RowTable::Cell calls{titleOfTrust(trust), Colors.at(static_cast<std::size_t>(trust)), FontRole::Body, true};
        if (offer.name.isEmpty())
            calls = {tr("Left out"), &Theme::warn, FontRole::Body, true};
        rows.append({offer.tool.name,
                     {{offer.tool.name, &Theme::text, FontRole::Code},
                      {offer.tool.claimsReadOnly ? tr("Only reads") : QString(), &Theme::muted},
                      calls}});
    }
    m_table->setRows(rows);
    m_table->setVisible(!rows.isEmpty());
    m_trust->setVisible(!rows.isEmpty());
    m_details->setVisible(!rows.isEmpty());
}

void McpToolsPane::showCurrent()
{
    const McpOffer offer = current();
    const ToolTrust trust = trustInTool(offer, m_rules);
    m_trust->setText(trust == ToolTrust::Trusted ? tr("Review its calls again") : tr("Trust this tool"));
    m_trust->setEnabled(!offer.name.isEmpty() && trust != ToolTrust::Denied);
    if (std::exchange(m_shown, offer.tool.fingerprint) == offer.tool.fingerprint || m_offers.isEmpty())
        return;
    QStringList parts{offer.tool.fault, offer.tool.description.trimmed(),
                      QString::fromUtf8(dumpJson(parseJson(offer.tool.ownSchema), 2))};
    parts.removeAll(QString());
    m_details->showText(parts.join("\n\n"));
    m_details->moveCursor(QTextCursor::Start);
}

McpOffer McpToolsPane::current() const
{
    return m_offers.value(m_table->currentIndex().row());
}

} // namespace gatehouse
