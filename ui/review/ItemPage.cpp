#include "ui/review/ItemPage.h"

#include "services/text/Invisible.h"
#include "ui/review/ActionPage.h"
#include "ui/review/ItemDraft.h"
#include "ui/review/Wording.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SegmentedControl.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QStackedLayout>

namespace gatehouse {

ItemPage::ItemPage(const QString &folder, QWidget *parent)
    : QWidget(parent),
      m_parts(new SegmentedControl({tr("Command"), tr("Output"), tr("Changes")})),
      m_status(controls::cutLabel("previewStatus", FontRole::Note, &Theme::muted)),
      m_contain(new QCheckBox(tr("Contain"))),
      m_preview(controls::button("preview", {})),
      m_fault(controls::paragraph("itemFault", {}, FontRole::Note, &Theme::bad)),
      m_limits(controls::paragraph(
          "previewLimits",
          tr("A preview has no network, sees nothing outside the project and finds secret files empty. So it cannot "
             "show network calls or effects elsewhere, and a real run can differ."),
          FontRole::Note)),
      m_body(new QStackedLayout),
      m_page(new ActionPage(folder, false)),
      m_output(new controls::LogView("previewOutput", tr("The preview's output")))
{
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(createStrip());
    for (Label *label : {m_fault, m_limits}) {
        label->setContentsMargins(Space::Group, Space::Item, Space::Group, Space::Item);
        column->addWidget(label);
        label->hide();
    }
    column->addLayout(m_body, 1);
    m_body->addWidget(m_page);
    m_body->addWidget(m_output);

    connect(m_page, &ActionPage::seen, this, [this] {
        if (m_parts->currentIndex() == CommandPart)
            emit seen();
    });
    connect(m_parts, &SegmentedControl::currentChanged, this, &ItemPage::showPart);
    connect(m_contain, &QCheckBox::clicked, this, [this](bool ticked) { m_draft->setContained(ticked); });
    connect(m_preview, &Button::clicked, this, [this] {
        if (m_draft->isPreviewing())
            m_draft->discardPreview();
        else
            emit previewRequested();
    });
    addAction(QString(), Qt::CTRL | Qt::Key_P, this, [this] { m_preview->click(); })->setAutoRepeat(false);
}

QWidget *ItemPage::createStrip()
{
    m_parts->setAccessibleName(tr("Part of the preview"));
    for (const auto &[part, name] : {std::pair(CommandPart, "showCommand"), std::pair(OutputPart, "showOutput"),
                                     std::pair(ChangesPart, "showPreviewed")})
        m_parts->segment(part)->setObjectName(name);
    m_contain->setObjectName("contain");
    m_contain->setAccessibleName(m_contain->text());
    m_contain->setToolTip(tr("The real run gets no network, and can write only in the project."));
    m_preview->setKeyHint(QKeySequence(Qt::CTRL | Qt::Key_P).toString(QKeySequence::NativeText));

    m_strip = new Panel(&Theme::side, Qt::BottomEdge);
    QHBoxLayout *row = controls::stripIn(*m_strip, Size::Header);
    row->addWidget(m_parts);
    row->addWidget(m_status, 1);
    row->addWidget(m_contain);
    row->addWidget(m_preview);
    m_strip->hide();
    m_preview->setEnabled(false);
    return m_strip;
}

void ItemPage::setItem(ItemDraft &draft)
{
    if (m_draft)
        m_draft->disconnect(this);
    m_draft = &draft;
    connect(&draft, &ItemDraft::previewChanged, this, &ItemPage::followPreview);
    connect(&draft, &ItemDraft::changed, this, &ItemPage::refresh);
    followPreview();
}

void ItemPage::allowPreview(bool allowed)
{
    m_previewAllowed = allowed;
    refresh();
}

void ItemPage::showNextUnseenFile()
{
    m_parts->setCurrentIndex(ChangesPart);
    m_page->selectFile(m_draft->changes()->unseenRows().value(0));
}

void ItemPage::focusContent()
{
    if (m_body->currentWidget() == m_page)
        m_page->focusContent();
    else
        m_output->setFocus();
}

void ItemPage::followPreview()
{
    const std::optional<Preview> &preview = m_draft->preview();
    Part part = preview || m_draft->isPreviewing() ? OutputPart : CommandPart;
    if (preview && !preview->changes.files.isEmpty())
        part = ChangesPart;
    {
        const QSignalBlocker quiet(m_parts);
        m_parts->setCurrentIndex(part);
    }
    showPart();
}

void ItemPage::showPart()
{
    const bool hadFocus = m_body->currentWidget()->isAncestorOf(window()->focusWidget());
    const ReviewItem &item = m_draft->item();
    m_body->setCurrentWidget(m_parts->currentIndex() == OutputPart ? static_cast<QWidget *>(m_output) : m_page);
    if (const auto *proposed = item.action.as<ChangeSet>())
        m_page->setDraft(*m_draft->changes(), cautionsFor(item) + cautionsFor(*proposed));
    else if (m_parts->currentIndex() == ChangesPart && m_draft->changes() != nullptr)
        m_page->setDraft(*m_draft->changes(), m_draft->previewCautions());
    else
        m_page->setAction(item.action, cautionsFor(item));
    if (hadFocus)
        focusContent();
    refresh();
}

void ItemPage::refresh()
{
    if (!m_draft)
        return;
    const std::optional<Preview> &preview = m_draft->preview();
    m_strip->setVisible(m_draft->offersPreview());
    m_parts->setVisible(preview || m_draft->isPreviewing());
    m_parts->segment(ChangesPart)->setEnabled(preview.has_value());
    m_contain->setChecked(m_draft->isContained());
    m_preview->setEnabled(m_draft->offersPreview() && (m_previewAllowed || m_draft->isPreviewing()));
    m_limits->setVisible(preview.has_value());
    m_output->showText(revealInvisible(m_draft->output()) + (preview && preview->changes.files.isEmpty()
                                                                 ? u'\n' + m_draft->previewCautions().join(u'\n')
                                                                 : QString()));
    m_fault->setText(
        revealInvisible(m_draft->changes() != nullptr ? m_draft->changes()->fault() : m_draft->previewFault()));
    m_fault->setVisible(!m_fault->text().isEmpty());

    const bool failed = preview && (preview->result.end != CommandResult::End::Exited || preview->result.exitCode != 0);
    m_status->setColor(failed ? &Theme::bad : &Theme::muted);
    if (m_draft->isPreviewing()) {
        m_preview->setText(tr("Stop"));
        m_status->setText(tr("Previewing…"));
    } else if (preview) {
        m_preview->setText(tr("Preview again"));
        m_status->setText(preview->result.end == CommandResult::End::Exited
                              ? tr("Exit code %1. Nothing written yet.").arg(preview->result.exitCode)
                              : tr("Timed out. Nothing written yet."));
    } else {
        m_preview->setText(tr("Preview"));
        m_status->setText(tr("See what it would change, on a copy."));
    }
}

} // namespace gatehouse
