#include "ui/review/ActionPage.h"

#include "models/Overloaded.h"
#include "ui/review/DiffTools.h"
#include "ui/review/DiffView.h"
#include "ui/review/ExhibitView.h"
#include "ui/review/FileListModel.h"
#include "ui/review/Wording.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/InsetDelegate.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SegmentedControl.h"

#include <QHeaderView>
#include <QTableView>

namespace gatehouse {
namespace {

constexpr int FileRowHeight = 26;
constexpr int NarrowestForSideBySide = 1150;

} // namespace

ActionPage::ActionPage(QString folder, bool readOnly, QWidget *parent)
    : QSplitter(Qt::Vertical, parent),
      m_folder(std::move(folder)),
      m_model(new FileListModel(this)),
      m_files(new QTableView(this)),
      m_view(new ExhibitView(readOnly, this)),
      m_tools(new DiffTools(*m_view, *this))
{
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setStretchFactor(1, 1);
    setUpFileList();

    connect(m_tools, &DiffTools::editingChanged, this, &ActionPage::applyLayout);
    connect(m_tools, &DiffTools::whitespaceToggled, this, [this] { showFile(m_files->currentIndex().row(), false); });
    connect(m_view, &ExhibitView::seen, this, &ActionPage::noteSeen);
    connect(m_view, &ExhibitView::encodingCorrected, this, &ActionPage::encodingCorrected);
}

void ActionPage::offerNoCorrections()
{
    m_view->offerNoCorrections();
}

void ActionPage::setUpFileList()
{
    m_files->setObjectName("files");
    m_files->setAccessibleName(tr("Files that this action touches"));
    m_files->setModel(m_model);
    m_files->setItemDelegate(new InsetDelegate(Space::Inset, m_files));
    m_files->setFrameShape(QFrame::NoFrame);
    m_files->setShowGrid(false);
    m_files->setWordWrap(false);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->setTabKeyNavigation(false);
    m_files->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_files->setSelectionMode(QAbstractItemView::SingleSelection);
    m_files->verticalHeader()->hide();
    m_files->verticalHeader()->setDefaultSectionSize(FileRowHeight);
    m_files->horizontalHeader()->hide();
    m_files->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') * 16);
    m_files->horizontalHeader()->setSectionResizeMode(FileListModel::Path, QHeaderView::Stretch);
    m_files->hide();
    connect(m_files->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid())
            showFile(index.row(), false);
    });
}

void ActionPage::applyLayout()
{
    m_view->diffView().setSideBySide(m_sideBySide && !m_tools->isEditing());
}

SegmentedControl *ActionPage::createLayoutSwitch()
{
    // A choice holds for later windows too; until one is made, the width decides.
    static std::optional<bool> choseSideBySide;
    m_sideBySide = choseSideBySide.value_or(window()->width() >= NarrowestForSideBySide);

    auto *control = new SegmentedControl({tr("Side by side"), tr("Unified")});
    control->setObjectName("layout");
    control->setAccessibleName(tr("Layout of the diff"));
    control->setCurrentIndex(m_sideBySide ? 0 : 1);
    applyLayout();
    connect(control, &SegmentedControl::currentChanged, this, [this](int index) {
        choseSideBySide = m_sideBySide = index == 0;
        applyLayout();
    });
    connect(this, &ActionPage::twoSidedChanged, control, &QWidget::setVisible);
    addAction(QString(), Qt::Key_U, control, [control] {
        if (control->isVisible())
            control->setCurrentIndex(1 - control->currentIndex());
    });
    return control;
}

void ActionPage::setAction(const Action &action, const QStringList &cautions)
{
    const auto showChanges = [&](const ChangeSet &changes) {
        auto draft = std::make_unique<ChangeDraft>(changes, m_folder, ChangeDraft::Freedom::Look, nullptr);
        setDraft(*draft, cautions + cautionsFor(changes));
        m_ownDraft = std::move(draft);
    };
    if (action.as<ChangeSet>() == nullptr)
        follow(nullptr, cautions);
    std::visit(
        Overloaded{
            showChanges,
            [this](const auto &effect) { load([effect](const std::stop_token &) { return exhibitOf(effect); }); },
            [this](const SecretRead &read) {
                load([read, folder = m_folder](const std::stop_token &) { return exhibitOf(read, folder); });
            }},
        action.effect());
}

void ActionPage::setDraft(ChangeDraft &draft, const QStringList &cautions)
{
    follow(&draft, cautions);
    connect(&draft, &ChangeDraft::loaded, this, &ActionPage::showFiles);
    connect(&draft, &ChangeDraft::rewritten, this, [this](int row) {
        if (row == m_files->currentIndex().row())
            showFile(row, true);
    });
    if (draft.isLoaded())
        showFiles();
}

void ActionPage::follow(ChangeDraft *draft, const QStringList &cautions)
{
    if (m_draft)
        m_draft->disconnect(this);
    m_job.cancel();
    m_view->setLoading();
    m_tools->setFile(nullptr, 0);
    m_model->setDraft(nullptr);
    m_draft = draft;
    m_cautions = cautions;
    if (m_files->hasFocus())
        m_view->focusContent();
    m_files->hide();
}

void ActionPage::selectFile(int row)
{
    m_files->setCurrentIndex(m_model->index(row, FileListModel::Path));
}

bool ActionPage::escape()
{
    return m_tools->escape();
}

void ActionPage::focusContent()
{
    if (m_files->isHidden())
        m_view->focusContent();
    else
        m_files->setFocus();
}

void ActionPage::showFiles()
{
    static constexpr int MostRowsAtFirst = 7;
    const auto count = static_cast<int>(m_draft->files().size());
    m_model->setDraft(m_draft);
    m_files->setVisible(count > 1);
    const int listHeight = (std::min(count, MostRowsAtFirst) * FileRowHeight) + 2;
    m_files->setMinimumHeight(2 * FileRowHeight);
    setSizes({listHeight, std::max(height() - listHeight, listHeight)});
    if (count == 0)
        load([](const std::stop_token &) { return Exhibit{.explanation = tr("No file changes.")}; });
    else
        selectFile(0);
}

void ActionPage::showFile(int row, bool samePlace)
{
    if (!m_draft || row < 0)
        return;
    const auto make = [file = m_draft->files().at(row), folder = m_folder, relaxed = m_tools->ignoresWhitespace()](
                          const std::stop_token &stop) { return exhibitOf(file, folder, relaxed, stop); };
    load(make, samePlace);
    if (!samePlace)
        m_tools->setFile(m_draft, row);
}

void ActionPage::load(std::function<Exhibit(const std::stop_token &)> make, bool samePlace)
{
    m_isLoading = true;
    if (!samePlace)
        m_view->setLoading();
    m_job.start(this, std::move(make), [this, samePlace](Exhibit exhibit) {
        m_isLoading = false;
        exhibit.warnings = m_cautions + exhibit.warnings;
        m_view->setExhibit(exhibit, samePlace);
        m_tools->followDiff();
        emit twoSidedChanged(exhibit.diff && exhibit.sides == DiffSides::Both);
    });
}

void ActionPage::noteSeen()
{
    if (m_isLoading)
        return;
    const std::shared_ptr<const TextDiff> diff = m_view->diffView().diff();
    if (m_draft != nullptr && m_files->currentIndex().isValid())
        m_draft->markSeen(m_files->currentIndex().row(), diff ? static_cast<int>(hunksOf(*diff).size()) : 0);
    emit seen();
}

void sizeForActions(QWidget &window)
{
    static constexpr QSize Roomy(1400, 860);
    const QWidget &anchor = window.parentWidget() != nullptr ? *window.parentWidget() : window;
    resizeWithinScreen(window, Roomy.expandedTo(anchor.window()->size() - windowFrame()));
}

} // namespace gatehouse
