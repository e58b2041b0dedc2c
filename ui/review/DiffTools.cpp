#include "ui/review/DiffTools.h"

#include "services/diff/Reshaping.h"
#include "services/text/TextFile.h"
#include "ui/code/Languages.h"
#include "ui/review/ChangeDraft.h"
#include "ui/review/DiffView.h"
#include "ui/review/ExhibitView.h"
#include "ui/review/Wording.h"
#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FindBar.h"

#include <QKeyEvent>
#include <QKeySequence>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace gatehouse {

DiffTools::DiffTools(ExhibitView &view, QWidget &keyScope)
    : QObject(&keyScope),
      m_view(view),
      m_keyScope(keyScope),
      m_editor(new SourceEditor),
      m_drop(controls::button("dropHunk", {})),
      m_comment(controls::iconButton("commentOnLine", "message", tr("Comment on the marked line (C)"))),
      m_edit(controls::button("editProposal", {}))
{
    m_editor->setObjectName("proposalEditor");
    m_editor->setAccessibleName(tr("The text that will be written"));
    m_editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_editor->hide();
    m_drop->setKeyHint("D");
    view.addEditor(m_editor);
    for (Button *button : {m_drop, m_comment, m_edit})
        view.addControl(button);
    createMenu();

    DiffView *diff = &view.diffView();
    addKey({}, Qt::Key_J, [diff] { diff->stepHunk(1); });
    addKey({}, Qt::Key_K, [diff] { diff->stepHunk(-1); });
    addKey({}, Qt::Key_N, [diff] { diff->stepMark(1); });
    addKey({}, Qt::Key_P, [diff] { diff->stepMark(-1); });
    for (const auto &[key, button] :
         {std::pair(Qt::Key_D, m_drop), std::pair(Qt::Key_C, m_comment), std::pair(Qt::Key_E, m_edit)})
        addKey({}, key, [button = button] {
            if (button->isVisible())
                button->click();
        });

    connect(m_drop, &Button::clicked, this, &DiffTools::toggleDrop);
    connect(m_comment, &Button::clicked, this, &DiffTools::askForComment);
    connect(m_edit, &Button::clicked, this, &DiffTools::toggleEditing);
    connect(m_editor, &SourceEditor::escaped, this, &DiffTools::toggleEditing);
    connect(m_editor, &SourceEditor::edited, this, [this] { m_draft->edit(m_row, m_editor->text()); });
    connect(diff, &DiffView::hunkChanged, this, &DiffTools::refresh);
    connect(diff, &DiffView::commentRequested, this, &DiffTools::askForComment);
    connect(diff, &DiffView::hunkChosen, this,
            [this](int section, bool dropped) { m_draft->dropHunk(m_row, section, dropped); });
    refresh();
}

QAction *DiffTools::addKey(const QString &label, const QKeySequence &keys, const std::function<void()> &handle)
{
    return m_keyScope.addAction(label, keys, this, handle);
}

void DiffTools::createMenu()
{
    QAction *find =
        addKey(tr("Search in this file") + u'\t' + QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText),
               {}, [this] { m_view.findBar().open(); });
    m_keyScope.installEventFilter(this);
    QAction *folds = addKey(tr("Open or close all folds"), Qt::Key_X, [this] { m_view.diffView().toggleAllFolds(); });
    m_whitespace = addKey(tr("Ignore white space"), Qt::Key_I, [this] { emit whitespaceToggled(); });
    m_whitespace->setCheckable(true);
    QAction *wrap = addKey(tr("Wrap long lines"), Qt::Key_W, [] {});
    wrap->setCheckable(true);
    wrap->setChecked(true);
    connect(wrap, &QAction::toggled, &m_view.diffView(), &DiffView::setWrapped);
    m_restore = addKey(tr("Undo my changes to this file"), {}, [this] {
        stopEditing();
        m_draft->restore(m_row);
    });

    Button *more = controls::iconButton("diffOptions", "more", tr("Search and view options"));
    m_view.addControl(more);
    connect(more, &Button::clicked, this, [more, actions = QList{find, folds, m_whitespace, wrap, m_restore}] {
        QMenu *menu = controls::passingMenu("diffMenu", *more);
        menu->addActions(actions);
        controls::popUpBelow(*menu, *more);
    });
}

/// Find is no shortcut, since the window has the same keys for its conversation and Qt would take neither. Nor can it
/// wait for the press, which Scintilla swallows.
bool DiffTools::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == &m_keyScope && event->type() == QEvent::Show)
        m_keyScope.window()->installEventFilter(this);
    if (event->type() != QEvent::ShortcutOverride || !m_keyScope.isVisible() ||
        !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Find))
        return false;
    m_view.findBar().open();
    event->accept();
    return true;
}

void DiffTools::setFile(ChangeDraft *draft, int row)
{
    stopEditing();
    if (m_draft)
        m_draft->disconnect(this);
    m_draft = draft;
    m_row = row;
    if (draft != nullptr)
        connect(draft, &ChangeDraft::changed, this, &DiffTools::refresh);
    refresh();
}

bool DiffTools::escape()
{
    if (m_view.findBar().isAncestorOf(m_view.window()->focusWidget()))
        m_view.findBar().dismiss();
    else if (isEditing())
        toggleEditing();
    else
        return false;
    return true;
}

void DiffTools::followDiff()
{
    refresh();
    const std::shared_ptr<const TextDiff> diff = m_view.diffView().diff();
    if (!isEditing() || !diff)
        return;
    int line = 0;
    int column = 0;
    m_editor->getCursorPosition(&line, &column);
    const auto row = static_cast<int>(std::ranges::find(diff->rows, line, &DiffRow::newLine) - diff->rows.begin());
    if (row < diff->rows.size() && diff->rows[row].changed)
        m_view.diffView().mark({row});
}

ShapedFile DiffTools::file() const
{
    return m_draft ? m_draft->files().value(m_row) : ShapedFile();
}

int DiffTools::hunkCount() const
{
    const std::shared_ptr<const TextDiff> diff = m_view.diffView().diff();
    return diff && !file().proposed.encoding.isEmpty() ? static_cast<int>(hunksOf(*diff).size()) : 0;
}

void DiffTools::toggleDrop()
{
    const int section = m_view.diffView().currentSection();
    if (hunkCount() <= 1 || file().dropped)
        m_draft->dropFile(m_row, !file().dropped);
    else if (section >= 0)
        m_draft->dropHunk(m_row, section, !file().droppedHunks.contains(section));
}

void DiffTools::toggleEditing()
{
    if (isEditing()) {
        stopEditing();
        m_view.focusContent();
        return;
    }
    const auto read = [file = file(), typed = m_draft->typedText(m_row)](const std::stop_token &) {
        return typed ? *typed : keptBytes(file).map([&file](const QByteArray &bytes) {
            return TextFile(bytes, file.proposed.encoding).text();
        });
    };
    m_loading.start(this, read, [this](const Result<QString> &text) {
        if (!text)
            return; // the draft says why
        const DiffPlace place = m_view.diffView().currentPlace();
        const int line = place.row < 0 ? 0 : std::max(0, m_view.diffView().diff()->rows[place.row].newLine);
        m_editor->showSource(*text, languageOfFile(file().proposed.path), false);
        m_editor->show();
        m_editor->setFocus();
        m_editor->setCursorPosition(line, 0);
        m_editor->setFirstVisibleLine(std::max(0, line - 4));
        refresh();
        emit editingChanged();
    });
}

void DiffTools::stopEditing()
{
    m_loading.cancel();
    if (!isEditing())
        return;
    m_editor->hide();
    refresh();
    emit editingChanged();
}

void DiffTools::askForComment()
{
    const DiffPlace place = m_view.diffView().currentPlace();
    if (!m_comment->isVisible() || place.row < 0)
        return;
    const TextDiff &diff = *m_view.diffView().diff();
    const int line = place.isOld ? diff.rows[place.row].oldLine : diff.rows[place.row].newLine;
    LineComment comment{line + 1, place.isOld, (place.isOld ? diff.before : diff.after).line(line).toString()};
    for (const LineComment &earlier : file().comments) {
        if (earlier.line == comment.line && earlier.isOld == comment.isOld)
            comment.text = earlier.text;
    }

    auto *dialog =
        new FormDialog("commentDialog", tr("Comment on line %1").arg(comment.line), tr("Save"), *m_view.window());
    Label *quote = controls::cutLabel("commentQuote", FontRole::Code, &Theme::muted);
    quote->setText(revealedLine(comment.quote.simplified().left(200)));
    quote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLineEdit *field =
        controls::lineField("commentText", tr("Comment"), tr("For the agent. Leave it empty for no comment"));
    field->setText(comment.text);
    dialog->body().addWidget(quote);
    dialog->body().addWidget(field);
    connect(dialog, &FormDialog::submitted, m_draft, [draft = m_draft, row = m_row, comment, field, dialog]() mutable {
        comment.text = field->text().trimmed();
        draft->comment(row, comment);
        dialog->accept();
    });
    field->setFocus();
    dialog->open();
}

void DiffTools::refresh()
{
    const ShapedFile shaped = file();
    const bool mayDrop = m_draft != nullptr && m_draft->mayDrop() && !isEditing();
    const bool byHunk = hunkCount() > 1 && !shaped.dropped;
    m_view.diffView().setShape(shaped, mayDrop && !shaped.proposed.encoding.isEmpty());
    m_drop->setVisible(mayDrop && (byHunk || shaped.dropped || m_draft->files().size() > 1 || !m_draft->mayComment()));
    if (byHunk)
        m_drop->setText(shaped.droppedHunks.contains(m_view.diffView().currentSection()) ? tr("Keep hunk")
                                                                                         : tr("Drop hunk"));
    else
        m_drop->setText(shaped.dropped ? tr("Keep file") : tr("Drop file"));
    m_comment->setVisible(m_draft != nullptr && m_draft->mayComment() && !shaped.proposed.encoding.isEmpty());
    m_edit->setVisible(m_draft != nullptr && m_draft->mayEdit() && shaped.isEditable() && !shaped.dropped);
    m_edit->setText(isEditing() ? tr("Done") : tr("Edit"));
    m_edit->setKeyHint(isEditing() ? tr("Esc") : "E");
    m_restore->setVisible(m_draft != nullptr && (shaped.isReshaped() || m_draft->typedText(m_row)));
}

} // namespace gatehouse
