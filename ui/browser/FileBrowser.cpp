#include "ui/browser/FileBrowser.h"

#include "services/workspace/Paths.h"
#include "ui/browser/FileTree.h"
#include "ui/browser/FileViewer.h"
#include "ui/review/Wording.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Prompts.h"

#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace gatehouse {
namespace {

constexpr qsizetype MostListedEntries = 50'000;
constexpr qsizetype MostFilterMatches = 300;
constexpr int TreeWidth = 300;

struct ShownFolder {
    QString path;
    QList<FileTreeModel::Entry> entries;
    QString remark;
};

ShownFolder shownFolder(const QString &path, const Result<Listing> &listing)
{
    if (!listing)
        return {path, {}, listing.error().message};
    ShownFolder shown{path};
    for (const FileInfo &info : listing->entries)
        shown.entries.append({info.path, nameOf(info.path), info.type, info.size});
    if (!listing->complete)
        shown.remark = FileBrowser::tr("There are more. Use the filter.");
    else if (shown.entries.isEmpty())
        shown.remark = FileBrowser::tr("Empty");
    return shown;
}

Result<ShownFolder> filesMatching(const QString &words, const Workspace &files, const std::stop_token &stop)
{
    const QString root = files.folder();
    const auto wanted = [&](const QString &path) {
        return relativeTo(root, path).contains(words, Qt::CaseInsensitive);
    };
    return files.search({.root = root, .wanted = wanted, .maxFiles = MostFilterMatches}, stop)
        .map([&](const SearchResult &found) {
            ShownFolder shown{root};
            for (const FoundFile &file : found.files)
                shown.entries.append({file.path, relativeTo(root, file.path), FileState::Type::File});
            if (found.moreFiles || found.timedOut)
                shown.remark = FileBrowser::tr("There are more. Type more of the name.");
            else if (found.files.isEmpty())
                shown.remark = FileBrowser::tr("No file that is not ignored matches.");
            return shown;
        });
}

} // namespace

FileBrowser::FileBrowser(Place &place, bool transfers)
    : m_place(place),
      m_transfers(transfers),
      m_filter(controls::lineField("fileFilter", tr("Filter the files"), tr("Filter"))),
      m_trees(new QStackedWidget),
      m_tree(new FileTree("fileTree", tr("Files"), place.folder())),
      m_matches(new FileTree("fileMatches", tr("Matching files"), place.folder())),
      m_banner(new Banner("browserBanner")),
      m_viewer(new FileViewer(place))
{
    setObjectName("fileBrowser");
    setChildrenCollapsible(false);
    setHandleWidth(0);
    addWidget(createSide());
    addWidget(m_viewer);
    setStretchFactor(1, 1);
    setSizes({TreeWidth, 2 * TreeWidth});
    setFocusProxy(m_tree);
    if (transfers)
        m_viewer->allowDownload();
    m_tree->files().setEntries(place.folder(), {}, tr("Loading…"));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150);
    connect(m_filter, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { shownTree().setFocus(); });
    connect(&m_typingPause, &QTimer::timeout, this, &FileBrowser::findMatches);
    connect(m_viewer, &FileViewer::downloadRequested, this, &FileBrowser::downloadRequested);
    connect(m_viewer, &FileViewer::escaped, this, [this] { shownTree().setFocus(); });
    connect(&place, &Place::marksChanged, this, &FileBrowser::showMarks);
    connect(&place, &Place::filesChanged, this, &FileBrowser::reload);
    showMarks();
}

QWidget *FileBrowser::createSide()
{
    Button *refresh = controls::iconButton("refreshFiles", "refresh", tr("Refresh"));
    connect(refresh, &Button::clicked, &m_place, &Place::filesChanged);
    for (FileTree *tree : {m_tree, m_matches}) {
        m_trees->addWidget(tree);
        connectTree(*tree);
    }

    auto *top = new QHBoxLayout;
    top->addWidget(m_filter, 1);
    top->addWidget(refresh);
    auto *side = new gatehouse::Panel(&Theme::base, Qt::RightEdge);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(Space::Item, Space::Item, Space::Item + 1, 0);
    column->setSpacing(Space::Tight);
    column->addLayout(top);
    column->addWidget(m_banner);
    column->addWidget(m_trees, 1);
    return side;
}

void FileBrowser::connectTree(FileTree &tree)
{
    if (m_transfers)
        tree.allowTransfers();
    connect(&tree, &FileTree::folderOpened, this, [this](const QString &folder) { list({folder}); });
    connect(&tree, &FileTree::fileChosen, m_viewer, &FileViewer::open);
    connect(&tree, &FileTree::menuRequested, this, &FileBrowser::openMenu);
    connect(&tree, &FileTree::renameRequested, this, &FileBrowser::renameCurrent);
    connect(&tree, &FileTree::deleteRequested, this, &FileBrowser::deleteCurrent);
    connect(&tree, &FileTree::dropped, this, &FileBrowser::uploadRequested);
    connect(&tree, &FileTree::dragStarted, this, &FileBrowser::dragRequested);
}

FileTree &FileBrowser::shownTree() const
{
    return m_trees->currentWidget() == m_tree ? *m_tree : *m_matches;
}

QString FileBrowser::currentPath() const
{
    const QString path = shownTree().currentEntry().path;
    return path.isEmpty() ? m_place.folder() : path;
}

QString FileBrowser::currentFolder() const
{
    const FileTreeModel::Entry entry = shownTree().currentEntry();
    return entry.path.isEmpty() || entry.isFolder() ? currentPath() : parentOf(entry.path);
}

void FileBrowser::open(const QString &path)
{
    m_viewer->open(path);
}

bool FileBrowser::focusNextPrevChild(bool next)
{
    return (next && shownTree().hasFocus() && m_viewer->focusText()) || QSplitter::focusNextPrevChild(next);
}

void FileBrowser::showEvent(QShowEvent *event)
{
    QSplitter::showEvent(event);
    reload();
}

void FileBrowser::reload()
{
    if (!isVisible())
        return;
    list(m_tree->openFolders());
    findMatches();
    m_viewer->reload();
}

void FileBrowser::list(const QStringList &folders)
{
    const auto read = [folders](const Workspace &files, const std::stop_token & /*stop*/) {
        return files.listEach(folders, MostListedEntries).map([&folders](const QList<Result<Listing>> &listings) {
            QList<ShownFolder> shown;
            for (qsizetype at = 0; at < folders.size(); ++at)
                shown.append(shownFolder(folders[at], listings[at]));
            return shown;
        });
    };
    m_listings[folders.first()].start(this, m_place.work(read),
                                      [this, folders](const Result<QList<ShownFolder>> &shown) {
                                          if (!shown) {
                                              m_banner->showError(shown.error().message);
                                              m_tree->files().setEntries(folders.first(), {}, tr("Not available"));
                                              return;
                                          }
                                          m_banner->hide();
                                          for (const ShownFolder &folder : *shown)
                                              m_tree->files().setEntries(folder.path, folder.entries, folder.remark);
                                      });
}

void FileBrowser::findMatches()
{
    const QString words = m_filter->text().trimmed();
    m_finding.abandon();
    if (words.isEmpty()) {
        m_trees->setCurrentWidget(m_tree);
        return;
    }
    m_finding.start(this, m_place.work(std::bind_front(filesMatching, words)),
                    [this](const Result<ShownFolder> &found) {
                        const ShownFolder shown = found ? *found : ShownFolder{.remark = found.error().message};
                        m_matches->files().setEntries(m_place.folder(), shown.entries, shown.remark);
                        m_trees->setCurrentWidget(m_matches);
                    });
}

void FileBrowser::showMarks()
{
    for (FileTree *tree : {m_tree, m_matches})
        tree->files().setMarks(m_place.marks());
}

void FileBrowser::openMenu(const QPoint &position)
{
    if (shownTree().currentEntry().path.isEmpty())
        return;
    QMenu *menu = controls::passingMenu("fileMenu", *this);
    if (m_transfers)
        menu->addAction(tr("Download…"), this, [this] { emit downloadRequested(currentPath()); });
    menu->addAction(tr("Rename…"), this, &FileBrowser::renameCurrent);
    menu->addAction(tr("Delete…"), this, &FileBrowser::deleteCurrent);
    menu->popup(position);
}

void FileBrowser::renameCurrent()
{
    const QString path = shownTree().currentEntry().path;
    if (path.isEmpty())
        return;
    askForLine(*this, {tr("Rename"), nameOf(path), tr("Rename")},
               [this, path](const QString &name) { relocate(path, parentOf(path) + u'/' + name); });
}

void FileBrowser::deleteCurrent()
{
    const FileTreeModel::Entry entry = shownTree().currentEntry();
    if (entry.path.isEmpty())
        return;
    const QString body = entry.isFolder() ? tr("%1 and all that it holds will be deleted for good.")
                                          : tr("%1 will be deleted for good.");
    askToConfirm(*this, {tr("Delete?"), body.arg(revealedLine(entry.path)), tr("Delete")},
                 [this, path = entry.path] { relocate(path, {}); });
}

void FileBrowser::relocate(const QString &path, const QString &newPath)
{
    const auto act = [path, newPath](Workspace &files, const std::stop_token &stop) {
        return newPath.isEmpty() ? deletePath(files, path, stop)
                                 : renamePath(files, path, newPath.sliced(parentOf(path).size() + 1), stop);
    };
    m_moves[path].start(this, m_place.work(act), [this, path, newPath](const Result<> &moved) {
        if (!moved) {
            m_banner->showError(moved.error().message);
            return;
        }
        m_place.moveDrafts(path, newPath);
        if (const QString shown = m_viewer->path(); shown == path || shown.startsWith(path + u'/'))
            m_viewer->open(newPath.isEmpty() ? QString() : QString(newPath + shown.sliced(path.size())));
        emit m_place.filesChanged();
    });
}

} // namespace gatehouse
