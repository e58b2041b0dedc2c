#include "ui/context/ContextDialog.h"

#include "models/Tr.h"
#include "services/agent/ThreadController.h"
#include "services/text/Lines.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QVBoxLayout>

namespace gatehouse {
namespace {

struct ContextPart {
    const char *name;
    QString label;
    qint64 ContextUse::*tokens;
    ColorToken color;
};

QList<ContextPart> contextParts()
{
    return {{"system", Tr::tr("System prompt"), &ContextUse::system, &Theme::muted},
            {"memory", Tr::tr("Memory"), &ContextUse::memory, &Theme::keyword},
            {"skills", Tr::tr("Skills"), &ContextUse::skills, &Theme::type},
            {"tools", Tr::tr("Tool schemas"), &ContextUse::tools, &Theme::warn},
            {"summary", Tr::tr("Summary"), &ContextUse::summary, &Theme::bad},
            {"messages", Tr::tr("Messages"), &ContextUse::messages, &Theme::accent},
            {"results", Tr::tr("Tool results"), &ContextUse::results, &Theme::good}};
}

/// What 100% stands for.
qint64 wholeOf(const ContextUse &use)
{
    return std::max<qint64>(1, use.window > 0 ? use.window : use.total());
}

QString shareOf(qint64 tokens, const ContextUse &use)
{
    return Tr::tr("%1%").arg(
        QLocale().toString(100.0 * static_cast<double>(tokens) / static_cast<double>(wholeOf(use)), 'f', 1));
}

} // namespace

/// The parts side by side, with a mark where compaction sets in.
class ContextDialog::Bar : public QWidget {
public:
    Bar() { setFixedHeight(Space::Inset); }

    void setUse(const ContextUse &use)
    {
        m_use = use;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath outline;
        outline.addRoundedRect(rect(), Space::Tight, Space::Tight);
        painter.setClipPath(outline);
        painter.fillRect(rect(), theme().line);
        const qreal scale = width() / static_cast<qreal>(std::max(wholeOf(m_use), m_use.total()));
        qreal left = 0;
        for (const ContextPart &part : contextParts()) {
            const qreal length = static_cast<qreal>(m_use.*part.tokens) * scale;
            painter.fillRect(QRectF(left, 0, length, height()), theme().*part.color);
            left += length;
        }
        if (m_use.window > 0 && m_use.compactsAt > 0)
            painter.fillRect(QRectF(static_cast<qreal>(m_use.compactsAt) * scale, 0, 2, height()), theme().text);
    }

private:
    ContextUse m_use;
};

ContextDialog::ContextDialog(ThreadController &controller, QWidget &parent)
    : FormDialog("contextDialog", tr("Context"), tr("Compact"), parent),
      m_controller(controller),
      m_total(controls::paragraph("contextTotal", tr("Measuring…"), FontRole::Body, &Theme::text)),
      m_bar(new Bar),
      m_outlook(controls::paragraph("contextOutlook", {}, FontRole::Note)),
      m_instructions(controls::lineField("compactInstructions", tr("Instructions for the summary"),
                                         tr("What the summary must keep (optional)")))
{
    body().setSpacing(Space::Inset);
    body().addWidget(m_total);
    body().addWidget(m_bar);
    body().addLayout(createRows());
    m_outlook->setMinimumHeight(2 * m_outlook->fontMetrics().lineSpacing());
    body().addWidget(m_outlook);
    body().addWidget(m_instructions);
    cancelButton().setText(tr("Close"));
    cancelButton().setFocus();
    confirmButton().setEnabled(controller.info().stored);
    m_instructions->setEnabled(controller.info().stored);

    connect(this, &FormDialog::submitted, this, [this] {
        m_controller.compact(m_instructions->text());
        accept();
    });
    connect(&controller, &ThreadController::contextMeasured, this, &ContextDialog::refresh);
    connect(&controller, &ThreadController::failed, this,
            [this](const Error &error) { banner().showError(error.message); });
    refresh();
    controller.measureContext();
}

QGridLayout *ContextDialog::createRows()
{
    constexpr int FigureWidth = 64;
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(Space::Item);
    grid->setVerticalSpacing(Space::Tight);
    grid->setColumnStretch(1, 1);
    for (const ContextPart &part : contextParts()) {
        const auto line = static_cast<int>(m_rows.size());
        const Row row{new Label, new Label({}, FontRole::Body, &Theme::muted)};
        row.tokens->setObjectName(QString(part.name) + "Tokens");
        auto *swatch = new Panel(part.color);
        swatch->setFixedSize(Space::Item, Space::Item);
        grid->addWidget(swatch, line, 0);
        grid->addWidget(new Label(part.label), line, 1);
        for (int column = 2; Label *figure : {row.tokens, row.share}) {
            figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            figure->setMinimumWidth(FigureWidth);
            grid->addWidget(figure, line, column++);
        }
        m_rows.append(row);
    }
    return grid;
}

void ContextDialog::refresh()
{
    const std::optional<ContextUse> &measured = m_controller.contextUse();
    if (!measured)
        return;
    const ContextUse &use = *measured;
    const QLocale locale;
    const QString total = locale.toString(use.total());
    m_total->setText(use.window > 0
                         ? tr("About %1 of %2 tokens are in use (%3).")
                               .arg(total, locale.toString(use.window), shareOf(use.total(), use))
                         : tr("About %1 tokens are in use. The size of this model's context is not known.").arg(total));
    m_bar->setUse(use);
    for (qsizetype line = 0; const ContextPart &part : contextParts()) {
        const Row &row = m_rows.at(line++);
        row.tokens->setText(locale.toString(use.*part.tokens));
        row.share->setText(shareOf(use.*part.tokens, use));
    }
    const QString when =
        use.compactsAt > 0 ? tr("At %1 tokens, a summary replaces the older part.").arg(locale.toString(use.compactsAt))
                           : tr("Automatic compaction is off.");
    m_outlook->setText(
        joinSentences({when, tr("Compacting keeps your messages, the goal, the to-do list and the transcript.")}));
}

} // namespace gatehouse
