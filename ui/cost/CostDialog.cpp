#include "ui/cost/CostDialog.h"

#include "services/base/Background.h"
#include "services/cost/Bill.h"
#include "services/cost/Prices.h"
#include "services/store/ThreadStore.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/RowTable.h"
#include "ui/window/MainWindow.h"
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

} // namespace

CostDialog::CostDialog(ThreadController &controller, QWidget &parent)
    : FormDialog("costDialog", tr("Tokens and cost"), tr("Done"), parent),
      m_controller(&controller),
      m_total(controls::paragraph("costTotal", tr("Adding up…"), FontRole::Strong, &Theme::text)),
      m_table(new RowTable("costTable", tr("Tokens and cost of each model"),
                           {{tr("Model"), 5},
                            {tr("For"), 2},
                            {tr("Input"), 2},
                            {tr("Cached"), 2},
                            {tr("Cache writes"), 2},
                            {tr("Output"), 2},
                            {tr("Cost"), 2}})),
      m_notes(controls::paragraph("costNotes", {}, FontRole::Note)),
      m_cap(controls::lineField("costCap", tr("Cap for this thread, in US dollars"), tr("None")))
{
    constexpr int TableWidth = 820;
    m_table->setMinimumWidth(TableWidth);
    m_table->hide();
    QFormLayout *form = controls::formLayout();
    controls::addField(*form, m_cap);
    body().addWidget(m_total);
    body().addWidget(m_table);
    body().addWidget(m_notes);
    body().addLayout(form);
    m_cap->setFocus();
    connect(this, &FormDialog::submitted, this, &CostDialog::saveCap);
    load();
}

void CostDialog::load()
{
    whenReady(inBackground([thread = m_controller->info()] { return loadStatement(thread); }), this,
              [this, ownCap = m_controller->options().maxCost](const Result<Statement> &statement) {
                  if (!statement) {
                      m_total->hide();
                      banner().showError(statement.error().message);
                      return;
                  }
                  const double cap = ownCap.value_or(statement->usualCap.value_or(INFINITY));
                  if (std::isfinite(cap) && !m_cap->isModified())
                      m_cap->setText(QString::number(cap));
                  showBill(statement->bill);
              });
}

void CostDialog::showBill(const Bill &bill)
{
    constexpr qsizetype MostRows = 8;
    QList<RowTable::Row> rows;
    for (const Bill::Line &line : bill.lines)
        rows.append(rowOfBill(line));
    m_table->setFixedHeight(m_table->heightForRows(static_cast<int>(std::min(MostRows, rows.size()))));
    m_table->setRows(rows);
    m_table->setVisible(!rows.isEmpty());
    m_total->setText(totalOfBill(bill));
    m_notes->setText(notesOnBill(bill));
    adjustSize();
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

void runCostCommand(MainWindow &window, ThreadPage &page, const QString &argument)
{
    if (argument.isEmpty()) {
        (new CostDialog(page.controller(), window))->open();
        return;
    }
    const Result<double> cap = parseCap(argument);
    if (!cap) {
        page.showError(cap.error());
        return;
    }
    page.controller().setMaxCost(*cap);
    window.showNote(
        std::isfinite(*cap)
            ? CostDialog::tr("From its next turn, this thread stops once it has cost %1.").arg(formatDollars(*cap))
            : CostDialog::tr("From its next turn, this thread has no cap on its cost."));
}

} // namespace gatehouse
