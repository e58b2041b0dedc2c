#include "ui/review/ActionPage.h"

#include "models/Overloaded.h"
#include "ui/review/DiffView.h"
#include "ui/review/ExhibitView.h"
#include "ui/review/FileListModel.h"
#include "ui/review/Wording.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/SegmentedControl.h"

#include <QHeaderView>
#include <QScreen>
#include <QShortcut>
#include <QTableView>

namespace gatehouse {
namespace {

constexpr int FileRowHeight = 26;
constexpr int NarrowestForSideBySide = 1150;

QString folderCaution(const ChangeSet &changes)
{
    int files = 0;
    qint64 bytes = 0;
    for (const FileChange &file : changes.files) {
        if (file.before.type != FileState::Type::Folder) {
            ++files;
            bytes += file.before.size;
        }
    }
    return ActionPage::tr("This deletes the folder and all that is listed above: %n file(s), %1 in all.", nullptr,
                          files)
        .arg(shownSize(bytes));
}

} // namespace

ActionPage::ActionPage(const QString &folder, bool readOnly, QWidget *parent)
    : QSplitter(Qt::Vertical, parent),
      m_folder(folder),
      m_model(new FileListModel(folder, this)),
      m_files(new QTableView(this)),
      m_view(new ExhibitView(readOnly, this))
{
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setSizes({1, 1});
    setUpFileList();
    addKey(Qt::Key_J, [this] { m_view->diffView().stepHunk(1); });
    addKey(Qt::Key_K, [this] { m_view->diffView().stepHunk(-1); });
    addKey(Qt::Key_X, [this] { m_view->diffView().toggleAllFolds(); });
    connect(m_view, &ExhibitView::seen, this, &ActionPage::seen);
    connect(m_view, &ExhibitView::encodingCorrected, this, &ActionPage::encodingCorrected);
}

void ActionPage::setUpFileList()
{
    m_files->setObjectName("files");
    m_files->setAccessibleName(tr("Files that this action touches"));
    m_files->setModel(m_model);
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
            showFile(index.row());
    });
}

void ActionPage::addKey(Qt::Key key, const std::function<void()> &handle)
{
    connect(new QShortcut(key, this), &QShortcut::activated, this, handle);
}

SegmentedControl *ActionPage::createLayoutSwitch()
{
    // A choice holds for later windows too; until one is made, the width decides.
    static std::optional<bool> choseSideBySide;
    const bool sideBySide = choseSideBySide.value_or(window()->width() >= NarrowestForSideBySide);

    auto *control = new SegmentedControl({tr("Side by side"), tr("Unified")});
    control->setObjectName("layout");
    control->setAccessibleName(tr("Layout of the diff"));
    control->setCurrentIndex(sideBySide ? 0 : 1);
    m_view->diffView().setSideBySide(sideBySide);
    connect(control, &SegmentedControl::currentChanged, this, [this](int index) {
        choseSideBySide = index == 0;
        m_view->diffView().setSideBySide(index == 0);
    });
    connect(this, &ActionPage::twoSidedChanged, control, &QWidget::setVisible);
    addKey(Qt::Key_U, [control] {
        if (control->isVisible())
            control->setCurrentIndex(1 - control->currentIndex());
    });
    return control;
}

void ActionPage::setAction(const Action &action, const QStringList &cautions)
{
    const auto *changes = action.as<ChangeSet>();
    const bool listed = changes != nullptr && changes->files.size() > 1;
    if (!listed && m_files->hasFocus())
        m_view->focusContent();
    m_files->setVisible(listed);
    m_cautions = cautions;
    std::visit(
        Overloaded{
            [this](const ChangeSet &files) { showFiles(files); },
            [this](const auto &effect) { load([effect](const std::stop_token &) { return exhibitOf(effect); }); },
            [this](const SecretRead &read) {
                load([read, folder = m_folder](const std::stop_token &) { return exhibitOf(read, folder); });
            }},
        action.effect());
}

void ActionPage::focusContent()
{
    if (m_files->isHidden())
        m_view->focusContent();
    else
        m_files->setFocus();
}

void ActionPage::showFiles(const ChangeSet &changes)
{
    if (changes.files.size() > 1 && deletesFolder(changes))
        m_cautions.append(folderCaution(changes));
    m_model->setFiles(changes.files);
    if (changes.files.isEmpty())
        load([](const std::stop_token &) { return Exhibit{.explanation = tr("No file changes.")}; });
    else
        m_files->setCurrentIndex(m_model->index(0, FileListModel::Path));
}

void ActionPage::showFile(int row)
{
    load([file = m_model->file(row), folder = m_folder](const std::stop_token &stop) {
        return exhibitOf(file, folder, stop);
    });
}

void ActionPage::load(std::function<Exhibit(const std::stop_token &)> make)
{
    m_view->setLoading();
    m_job.start(this, std::move(make), [this](Exhibit exhibit) {
        exhibit.warnings = m_cautions + exhibit.warnings;
        m_view->setExhibit(exhibit);
        emit twoSidedChanged(exhibit.diff && exhibit.sides == DiffSides::Both);
    });
}

void sizeForActions(QWidget &window)
{
    static constexpr QSize Roomy(1400, 860);
    const QWidget &anchor = window.parentWidget() != nullptr ? *window.parentWidget() : window;
    const QSize frame(Space::Group, 2 * Space::Section);
    window.resize(
        Roomy.expandedTo(anchor.window()->size() - frame).boundedTo(anchor.screen()->availableSize() - frame));
}

} // namespace gatehouse
