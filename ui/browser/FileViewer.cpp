#include "ui/browser/FileViewer.h"

#include "services/store/ThreadStore.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"
#include "ui/browser/PictureView.h"
#include "ui/browser/SourceEditor.h"
#include "ui/code/Languages.h"
#include "ui/review/ExhibitView.h"
#include "ui/review/ReviewDialog.h"
#include "ui/review/Wording.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/SegmentedControl.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace gatehouse {
namespace {

qint64 mostBytesOf(const QString &path)
{
    return namesPicture(path) ? LargestOpenedPicture : LargestOpenedText;
}

/// Blocking. Without the store, files are still worth showing in the encoding that they seem to have.
EncodingChoices correctedEncodings()
{
    return withStore([](const ThreadStore &store) { return store.encodings(); }).value_or(EncodingChoices());
}

/// Blocking. From the project's own copy of a file to this one.
Result<Exhibit> exhibitAgainst(const QString &project, const QString &relativePath, const OpenedFile &file,
                               const std::stop_token &stop)
{
    const LocalWorkspace host(project);
    return openFile(host, childOf(host.folder(), relativePath), mostBytesOf(file.path))
        .map([&](const OpenedFile &local) {
            if (local.state == file.state && local.state.holdsBytes())
                return Exhibit{.explanation = FileViewer::tr("The file on this computer is the same.")};
            Exhibit exhibit = exhibitOf({.proposed = {local.path, local.state, file.state, file.encoding}},
                                        host.folder(), false, stop);
            exhibit.title = FileViewer::tr("This computer → sandbox");
            return exhibit;
        });
}

} // namespace

FileViewer::FileViewer(Place &place)
    : m_place(place),
      m_title(controls::cutLabel("filePath", FontRole::Code, &Theme::muted, Qt::ElideLeft)),
      m_facts(controls::cutLabel("fileFacts", FontRole::Note, &Theme::muted)),
      m_discard(controls::button("discardEdits", tr("Discard"), Button::Kind::Flat)),
      m_save(controls::button("saveFile", tr("Save"), Button::Kind::Primary)),
      m_side(new SegmentedControl({tr("File"), tr("Diff with local")})),
      m_banner(new Banner("fileBanner")),
      m_body(new QStackedLayout),
      m_state(new controls::StateView("fileNotice")),
      m_editor(new SourceEditor),
      m_picture(new PictureView)
{
    setObjectName("fileViewer");
    QVBoxLayout *alert = flushColumn();
    alert->setContentsMargins(Space::Group, 0, Space::Group, 0);
    alert->addWidget(m_banner);
    QVBoxLayout *column = flushColumn(this);
    column->addWidget(createHeader());
    column->addLayout(alert);
    column->addLayout(m_body, 1);
    m_body->addWidget(m_state);
    m_body->addWidget(m_editor);
    m_body->addWidget(m_picture);

    addAction(QString(), QKeySequence::Save, m_save, &Button::click)
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(m_save, &Button::clicked, this, &FileViewer::save);
    connect(m_discard, &Button::clicked, this, &FileViewer::discard);
    connect(m_side, &SegmentedControl::currentChanged, this, &FileViewer::present);
    connect(m_editor, &SourceEditor::escaped, this, &FileViewer::escaped);
    connect(m_editor, &SourceEditor::edited, this, [this] {
        if (m_loaded)
            m_place.keepDraft({m_loaded->file, m_editor->text()});
    });
    connect(&place, &Place::marksChanged, this, &FileViewer::refreshHeader);
    open({});
}

QWidget *FileViewer::createHeader()
{
    constexpr int Height = 40;
    m_side->setObjectName("fileSide");
    m_side->segment(0)->setObjectName("showFile");
    m_side->segment(1)->setObjectName("showDiff");
    m_save->setToolTip(QKeySequence(QKeySequence::Save).toString(QKeySequence::NativeText));
    m_header = new QWidget;
    QHBoxLayout *row = controls::stripIn(*m_header, Height);
    row->addWidget(m_title, 1);
    row->addWidget(m_facts);
    row->addWidget(m_discard);
    row->addWidget(m_save);
    row->addWidget(m_side);
    return m_header;
}

void FileViewer::open(const QString &path)
{
    if (path != m_path || path.isEmpty()) {
        m_path = path;
        m_loaded.reset();
        m_reading.abandon();
        m_banner->hide();
        present();
    }
    reload();
}

bool FileViewer::focusText()
{
    if (m_editor->isVisible())
        m_editor->setFocus(Qt::TabFocusReason);
    return m_editor->isVisible();
}

void FileViewer::reload()
{
    if (m_path.isEmpty())
        return;
    if (hasDraft()) {
        adopt(Loaded{.file = m_place.drafts()[m_path].base});
        return;
    }
    const auto read = [path = m_path](const Workspace &files, const std::stop_token & /*stop*/) {
        return openFile(files, path, mostBytesOf(path), correctedEncodings()).map([](const OpenedFile &file) {
            return Loaded{file, namesPicture(file.path) ? decodePicture(file.state.bytes) : QImage()};
        });
    };
    m_reading.start(this, m_place.work(read), [this](const Result<Loaded> &loaded) {
        // Typing may have begun meanwhile, and its base is what was on screen.
        if (!hasDraft())
            adopt(loaded);
    });
}

void FileViewer::adopt(const Result<Loaded> &loaded)
{
    if (!loaded) {
        m_loaded.reset();
        present();
        m_state->sayError(loaded.error().message);
        m_state->offer(tr("Try again"), [this] { reload(); });
        return;
    }
    const bool samePlace = m_loaded.has_value();
    m_loaded = *loaded;
    const QString text = hasDraft() ? m_place.drafts()[m_path].text : loaded->file.text;
    if (!samePlace || text != m_editor->text())
        m_editor->showSource(text, languageOfFile(m_path), samePlace);
    present();
}

bool FileViewer::isComparing() const
{
    return m_side->currentIndex() == 1;
}

void FileViewer::present()
{
    m_comparing.abandon();
    refreshHeader();
    if (!m_loaded) {
        m_state->say(m_path.isEmpty() ? tr("Choose a file to read or edit it.") : tr("Loading…"));
        m_body->setCurrentWidget(m_state);
    } else if (isComparing()) {
        compare();
    } else if (!m_loaded->picture.isNull()) {
        m_picture->setPicture(m_loaded->picture);
        m_body->setCurrentWidget(m_picture);
    } else if (m_loaded->file.isText()) {
        m_body->setCurrentWidget(m_editor);
    } else {
        explainUnshown(m_loaded->file.state);
    }
}

void FileViewer::explainUnshown(const FileState &state)
{
    const QString icon = QStringLiteral("file");
    if (state.type == FileState::Type::Link)
        m_state->say(tr("This is a link to %1.").arg(QString::fromUtf8(state.bytes)), QStringLiteral("paperclip"));
    else if (state.type != FileState::Type::File)
        m_state->say(tr("This file is no longer there."), icon);
    else if (!state.holdsBytes())
        m_state->say(tr("At %1, this file is too large to show.").arg(shownSize(state.size)), icon);
    else
        m_state->say(tr("This is a binary file of %1, with no text to show.").arg(shownSize(state.size)), icon);
    if (state.type == FileState::Type::File && m_offersDownload)
        m_state->offer(tr("Download"), [this] { emit downloadRequested(m_path); });
    m_body->setCurrentWidget(m_state);
}

void FileViewer::compare()
{
    if (!m_loaded)
        return;
    if (m_diff == nullptr) {
        m_diff = new ExhibitView(true);
        m_body->addWidget(m_diff);
    }
    if (m_body->currentWidget() != m_diff)
        m_diff->setLoading();
    m_body->setCurrentWidget(m_diff);
    m_comparing.start(
        this,
        [project = m_place.localFolder(), path = relativeTo(m_place.folder(), m_path),
         file = m_loaded->file](const std::stop_token &stop) { return exhibitAgainst(project, path, file, stop); },
        [this](const Result<Exhibit> &exhibit) {
            m_diff->setExhibit(exhibit ? *exhibit : Exhibit{.explanation = exhibit.error().message});
        });
}

void FileViewer::refreshHeader()
{
    const QString steps = relativeTo(m_place.folder(), m_path).replace(u'/', QLatin1String(" / "));
    m_title->setText(revealedLine(m_place.folder() + QLatin1String(" / ") + steps));
    QStringList facts;
    if (m_loaded && !m_loaded->picture.isNull())
        facts.append(tr("%1 × %2").arg(m_loaded->picture.width()).arg(m_loaded->picture.height()));
    if (m_loaded && m_loaded->file.isText() && m_loaded->file.encoding != "UTF-8")
        facts.append(QString::fromLatin1(m_loaded->file.encoding));
    if (m_loaded && m_loaded->file.state.type == FileState::Type::File)
        facts.append(shownSize(m_loaded->file.state.size));
    m_facts->setText(facts.join(QStringLiteral(" · ")));

    m_header->setVisible(!m_path.isEmpty());
    m_facts->setVisible(!hasDraft());
    m_side->setVisible(!m_place.localFolder().isEmpty() && (!hasDraft() || isComparing()));
    for (Button *button : {m_save, m_discard}) {
        button->setVisible(hasDraft());
        button->setEnabled(hasDraft() && !m_saving.isRunning());
    }
    m_save->setText(m_saving.isRunning() ? tr("Saving…") : tr("Save"));
}

void FileViewer::save()
{
    const Place::Draft draft = m_place.drafts().value(m_path);
    m_saving.start(
        this, [draft](const std::stop_token &) { return editOf(draft.base, draft.text); },
        [this, draft](const Result<FileChange> &change) {
            if (change)
                write(*change, draft);
            else
                m_banner->showError(change.error().message);
            refreshHeader();
        });
    refreshHeader();
}

void FileViewer::write(const FileChange &change, const Place::Draft &draft)
{
    m_banner->hide();
    m_reading.abandon();
    const auto work = [change](Workspace &files, const std::stop_token &) { return saveChange(files, change); };
    m_saving.start(this, m_place.work(work), [this, change, draft](const Result<> &saved) {
        refreshHeader();
        if (!saved && saved.error().kind == Error::Conflict) {
            m_banner->showWarning(tr("%1 has changed since you opened it, so it was not saved. Your edits are kept.")
                                      .arg(revealedLine(nameOf(change.path))));
            if (change.path == m_path)
                m_banner->offer(tr("Compare…"), [this] { reviewOverwriting(); });
        } else if (!saved) {
            m_banner->showError(tr("%1 Your edits are kept.").arg(saved.error().message));
        } else {
            // Whatever was typed during the save is now an edit of the saved file.
            const OpenedFile file{change.path, change.after, change.encoding, draft.text};
            m_place.keepDraft({file, m_place.drafts().value(change.path, {.text = draft.base.text}).text});
            if (change.path == m_path)
                adopt(Loaded{.file = file});
            emit m_place.filesChanged();
        }
    });
    refreshHeader();
}

void FileViewer::reviewOverwriting()
{
    if (!hasDraft() || m_saving.isRunning())
        return;
    const Place::Draft draft = m_place.drafts()[m_path];
    const auto prepare = [draft](const Workspace &files, const std::stop_token &) {
        return editOf(draft.base, draft.text).and_then([&](FileChange change) {
            return openFile(files, change.path, LargestOpenedText).map([&change](const OpenedFile &now) {
                change.before = now.state;
                return change;
            });
        });
    };
    m_saving.start(this, m_place.work(prepare), [this, draft](const Result<FileChange> &change) {
        refreshHeader();
        if (!change) {
            m_banner->showError(tr("%1 Your edits are kept.").arg(change.error().message));
            return;
        }
        auto *dialog = new ReviewDialog(
            {.items = {{.action = Action(ChangeSet{{*change}})}}, .folder = m_place.folder()}, {}, this);
        dialog->setOccasion(tr("Replace the changed file?"), tr("from the file as it is now to your version"));
        dialog->offerNoCorrections(); // the edits were typed into the text as it was read then
        connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
        connect(dialog, &ReviewDialog::answered, this, [this, change = *change, draft](const Answer &answer) {
            if (const auto *review = std::get_if<ReviewAnswer>(&answer);
                review != nullptr && review->rulings.first().approved)
                write(change, draft);
        });
        dialog->open();
    });
}

void FileViewer::discard()
{
    const QString body =
        tr("What you typed in %1 since it was last saved will be lost.").arg(revealedLine(nameOf(m_path)));
    askToConfirm(*this, {tr("Discard your edits?"), body, tr("Discard")}, [this, path = m_path] {
        m_place.moveDrafts(path, {});
        open({});
        open(path);
    });
}

} // namespace gatehouse
