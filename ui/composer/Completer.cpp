#include "ui/composer/Completer.h"

#include "models/choices/Fuzzy.h"
#include "models/composing/TypedText.h"
#include "services/base/Background.h"
#include "services/workspace/ProjectFiles.h"
#include "ui/composer/Commands.h"
#include "ui/composer/PromptEditor.h"
#include "ui/composer/SkillChoices.h"
#include "ui/widgets/ChoiceList.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QTextBlock>

#include <algorithm>

namespace gatehouse {

namespace {

constexpr qsizetype MostFilesOffered = 50;
constexpr int CompletionRows = 8;

} // namespace

Completer::Completer(PromptEditor &editor, const ThreadInfo &thread, QWidget &anchor, QWidget &host)
    : Panel(&Theme::base, {}, &host),
      m_editor(editor),
      m_anchor(anchor),
      m_thread(thread),
      m_list(new ChoiceList(QStringLiteral("completions"), tr("Completions"), CompletionRows)),
      m_note(new Label({}, FontRole::Note, &Theme::muted))
{
    setObjectName(QStringLiteral("completer"));
    setOutline(&Theme::line);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_note->setElide(Qt::ElideRight);
    m_note->setContentsMargins(Space::Item, Space::Item, Space::Item, Space::Item);
    QVBoxLayout *column = flushColumn(this);
    column->setContentsMargins(Space::Tight, Space::Tight, Space::Tight, Space::Tight);
    column->addWidget(m_list);
    column->addWidget(m_note);
    hide();

    editor.setKeyHandler([this](const QKeyEvent &event) { return handleKey(event); });
    connect(&editor, &PromptEditor::textChanged, this, &Completer::follow);
    connect(&editor, &PromptEditor::cursorPositionChanged, this, [this] {
        if (m_subject != Subject::Nothing)
            follow();
    });
    connect(&editor, &PromptEditor::focusChanged, this, &Completer::dismiss);
    connect(m_list, &ChoiceList::chosen, this, [this](const Choice &choice) { accept(choice, true); });
    anchor.installEventFilter(this);
    host.installEventFilter(this);
}

bool Completer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (isVisible() && (event->type() == QEvent::Resize || event->type() == QEvent::Move))
        QMetaObject::invokeMethod(this, &Completer::place, Qt::QueuedConnection);
    return false;
}

bool Completer::handleKey(const QKeyEvent &event)
{
    if (isHidden() || (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    const int key = event.key();
    if (key == Qt::Key_Escape) {
        dismiss();
        return true;
    }
    if (key != Qt::Key_Tab && key != Qt::Key_Return && key != Qt::Key_Enter)
        return m_list->steer(key);
    if (const std::optional<Choice> choice = m_list->current()) {
        accept(*choice, key != Qt::Key_Tab);
        return true;
    }
    return key == Qt::Key_Tab;
}

QString Completer::lineBeforeCursor() const
{
    const QTextCursor cursor = m_editor.textCursor();
    return cursor.block().text().left(cursor.positionInBlock());
}

void Completer::follow()
{
    // Text that is put there, by the history for one, is not being typed.
    if (m_editor.isReplacing()) {
        dismiss();
        return;
    }
    const QString line = lineBeforeCursor();
    const bool isWholeText = m_editor.blockCount() == 1 && m_editor.textCursor().atEnd();
    if (isWholeText && line.startsWith(u'/') && !line.contains(u' '))
        offerCommands(line.sliced(1));
    else if (const std::optional<PartialMention> mention = trailingMention(line))
        offerFiles(mention->query);
    else
        dismiss();
}

void Completer::offerCommands(const QString &prefix)
{
    if (std::exchange(m_subject, Subject::Commands) != Subject::Commands)
        listSkills();
    QList<Choice> choices;
    for (const WindowCommand &command : windowCommands()) {
        const auto name = std::ranges::find_if(
            command.names, [&prefix](const QString &known) { return known.startsWith(prefix, Qt::CaseInsensitive); });
        if (name != command.names.end())
            choices.append({*name, u'/' + *name, command.title, command.keyHint(), command.icon});
    }
    for (const Choice &skill : std::as_const(m_skills)) {
        if (skill.title.startsWith(u'/' + prefix, Qt::CaseInsensitive) ||
            skill.id.startsWith(prefix, Qt::CaseInsensitive))
            choices.append(skill);
    }
    if (choices.isEmpty())
        hide(); // the skills may be yet to come
    else
        present(choices);
}

void Completer::listSkills()
{
    whenReady(loadSkillChoices(m_thread), this, [this](const QList<Choice> &skills) {
        const bool isNews = !std::ranges::equal(skills, m_skills, {}, &Choice::id, &Choice::id);
        m_skills = skills;
        if (isNews && m_subject == Subject::Commands)
            follow();
    });
}

void Completer::offerFiles(const QString &query)
{
    if (m_subject == Subject::Files && query == m_query)
        return;
    m_subject = Subject::Files;
    m_query = query;
    if (m_files)
        matchFiles();
    else
        listFiles();
}

void Completer::listFiles()
{
    present({}, tr("Looking for files…"));
    if (std::exchange(m_listing, true))
        return;
    whenReady(inBackground([folder = m_thread.folder] { return listProjectFiles(folder, MostFilesToPickFrom); }), this,
              [this](const Result<QStringList> &files) {
                  m_listing = false;
                  if (m_subject != Subject::Files)
                      return;
                  m_files = files;
                  matchFiles();
              });
}

void Completer::matchFiles()
{
    const Result<QStringList> files = m_files.value_or(QStringList());
    if (!files) {
        present({}, files.error().message);
        return;
    }
    whenReady(QtConcurrent::run(fileChoices, m_query, *files, MostFilesOffered), this,
              [this, match = ++m_latestMatch](const QList<Choice> &choices) {
                  if (match == m_latestMatch && m_subject == Subject::Files)
                      present(choices, choices.isEmpty() ? tr("No file matches.") : QString());
              });
}

void Completer::present(QList<Choice> choices, const QString &note)
{
    m_list->setChoices(std::move(choices));
    m_list->mark();
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
    place();
    show();
    raise();
}

void Completer::place()
{
    layout()->activate();
    const QPoint corner = m_anchor.mapTo(parentWidget(), QPoint());
    const int height = layout()->sizeHint().height();
    setGeometry(corner.x(), corner.y() - Space::Tight - height, m_anchor.width(), height);
}

void Completer::dismiss()
{
    m_subject = Subject::Nothing;
    m_files.reset();
    ++m_latestMatch;
    hide();
}

void Completer::accept(const Choice &choice, bool run)
{
    if (m_subject == Subject::Commands) {
        // A skill that was picked, and not typed out, waits for its request.
        run = run && (!choice.title.contains(u':') || choice.title == lineBeforeCursor());
        m_editor.replaceText(run ? choice.title : choice.title + u' ');
        if (run)
            emit commandPicked();
    } else if (const std::optional<PartialMention> mention = trailingMention(lineBeforeCursor())) {
        QTextCursor cursor = m_editor.textCursor();
        cursor.setPosition(cursor.block().position() + static_cast<int>(mention->start), QTextCursor::KeepAnchor);
        cursor.insertText(mentionOf(choice.id) + u' ');
        m_editor.setTextCursor(cursor);
    }
    dismiss();
}

} // namespace gatehouse
