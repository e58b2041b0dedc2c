#include "ui/cost/CostDialog.h"

#include "services/base/Background.h"
#include "services/cost/Bill.h"
#include "services/cost/Prices.h"
#include "services/store/ThreadStore.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/RowTable.h"
#include "ui/window/ThreadPage.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QLocale>
#include <QVBoxLayout>

#include <cmath>

namespace gatehouse {
namespace {

struct Statement {
    Bill bill;
    std::optional<double> usualCap;
};

Result<Statement> loadStatement(const ThreadInfo &thread)
{
    return loadConfig().and_then([&thread](const Config &config) {
        return withStore([&](const ThreadStore &store) { return billOf(thread, store, config); })
            .map([&config](const Bill &bill) { return Statement{bill, config.maxCost}; });
    });
}

Result<double> parseCap(const QString &typed)
{
    const QString text = typed.trimmed().toLower();
    return text.isEmpty() || text == "off" ? Result<double>(INFINITY) : parseDollars(typed);
}

RowTable::Row rowOfBill(const Bill::Line &line)
{
    const QStringList purposes{CostDialog::tr("Agent"),   CostDialog::tr("Subagents"), CostDialog::tr("Classifier"),
                               CostDialog::tr("Drafter"), CostDialog::tr("Grader"),    CostDialog::tr("Summaries")};
    const QString &purpose = purposes.at(static_cast<int>(line.purpose));
    RowTable::Row row{line.model + purpose, {{line.model}, {purpose, &Theme::muted}}};
    for (const qint64 tokens : {line.usage.input, line.usage.cachedInput, line.usage.cacheWrites, line.usage.output})
        row.cells.append({QLocale().toString(tokens)});
    row.cells.append(line.cost ? RowTable::Cell{formatDollars(*line.cost)}
                               : RowTable::Cell{CostDialog::tr("Unknown"), &Theme::warn});
    return row;
}

QString totalOfBill(const Bill &bill)
{
    if (bill.lines.isEmpty() && bill.uncounted == 0)
        return CostDialog::tr("This thread has used no tokens yet.");
    const QString input = QLocale().toString(bill.usage().input);
    const QString output = QLocale().toString(bill.usage().output);
    if (!bill.cost() && bill.knownCost() == 0)
        return CostDialog::tr("%1 tokens in and %2 out, at an unknown cost.").arg(input, output);
    const QString sentence = bill.cost() ? CostDialog::tr("%1 tokens in and %2 out, for about %3.")
                                         : CostDialog::tr("%1 tokens in and %2 out, for %3 and an unknown sum.");
    return sentence.arg(input, output, formatDollars(bill.knownCost()));
}

QString notesOnBill(const Bill &bill)
{
    QStringList notes;
    if (const QStringList unpriced = bill.unpricedModels(); !unpriced.isEmpty()) {
        notes.append(
            CostDialog::tr(
                "No price is known for %1. You can give one under [models.providers.%2.prices] in config.toml.")
                .arg(QLocale().createSeparatedList(unpriced), unpriced.first().section(u':', 0, 0)));
    }
    if (bill.uncounted > 0)
        notes.append(CostDialog::tr("Replies that came without a count of their tokens: %1.").arg(bill.uncounted));
    notes.append(CostDialog::tr("Input includes what was cached and written to the cache. Prices are your own, or else "
                                "list prices in US dollars as of %1, from %2.")
                     .arg(priceSource().date, priceSource().name));
    return notes.join(u'\n');
}

RowTable *tableOfBill(const Bill &bill)
{
    constexpr int TableWidth = 860;
    constexpr qsizetype MostRows = 8;
    auto *table = new RowTable("costTable", CostDialog::tr("Tokens and cost of each model"),
                               {{CostDialog::tr("Model"), 6},
                                {CostDialog::tr("For"), 2},
                                {CostDialog::tr("Input"), 2},
                                {CostDialog::tr("Cached"), 2},
                                {CostDialog::tr("Cache writes"), 2},
                                {CostDialog::tr("Output"), 2},
                                {CostDialog::tr("Cost"), 2}});
    QList<RowTable::Row> rows;
    for (const Bill::Line &line : bill.lines)
        rows.append(rowOfBill(line));
    table->setMinimumWidth(TableWidth);
    table->setFixedHeight(table->heightForRows(static_cast<int>(std::min(MostRows, rows.size()))));
    table->setRows(rows);
    return table;
}

void openCostDialog(ThreadPage &page)
{
    whenReady(inBackground([thread = page.info()] { return loadStatement(thread); }), &page,
              [&page](const Result<Statement> &statement) {
                  if (!statement) {
                      page.showError(statement.error());
                      return;
                  }
                  const double cap =
                      page.controller().options().maxCost.value_or(statement->usualCap.value_or(INFINITY));
                  (new CostDialog(statement->bill, cap, page.controller(), *page.window()))->open();
              });
}

} // namespace

CostDialog::CostDialog(const Bill &bill, double cap, ThreadController &controller, QWidget &parent)
    : FormDialog("costDialog", tr("Tokens and cost"), tr("Done"), parent),
      m_controller(&controller),
      m_cap(controls::lineField("costCap", tr("Cap for this thread, in US dollars"), tr("None")))
{
    body().setSpacing(Space::Group);
    body().addWidget(controls::paragraph("costTotal", totalOfBill(bill), FontRole::Strong, &Theme::text));
    if (!bill.lines.isEmpty())
        body().addWidget(tableOfBill(bill));
    body().addWidget(controls::paragraph("costNotes", notesOnBill(bill), FontRole::Note));
    QFormLayout *form = controls::formLayout();
    controls::addField(*form, m_cap);
    body().addLayout(form);
    if (std::isfinite(cap))
        m_cap->setText(QString::number(cap));
    m_cap->setFocus();
    connect(this, &FormDialog::submitted, this, &CostDialog::saveCap);
}

void CostDialog::saveCap()
{
    const Result<double> cap = parseCap(m_cap->text());
    if (m_cap->isModified() && !cap) {
        banner().showError(cap.error().message);
        return;
    }
    if (m_cap->isModified() && !m_controller.isNull())
        m_controller->setMaxCost(*cap);
    accept();
}

void runCostCommand(ThreadPage &page, const QString &argument)
{
    if (argument.isEmpty()) {
        openCostDialog(page);
        return;
    }
    const Result<double> cap = parseCap(argument);
    if (!cap) {
        page.showError(cap.error());
        return;
    }
    page.controller().setMaxCost(*cap);
    page.showNote(
        std::isfinite(*cap)
            ? CostDialog::tr("From its next turn, and until Gatehouse closes, this thread stops once it has cost %1.")
                  .arg(formatDollars(*cap))
            : CostDialog::tr("From its next turn, this thread has no cap on its cost."));
}

} // namespace gatehouse
