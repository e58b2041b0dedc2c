#include "ui/window/SearchPicker.h"

#include "services/store/ThreadStore.h"
#include "services/text/Invisible.h"
#include "services/workspace/ProjectFiles.h"
#include "ui/widgets/Picker.h"
#include "ui/window/Project.h"
#include "ui/window/ThreadListView.h"

namespace gatehouse {

namespace {

constexpr qsizetype ThreadsBeforeCommands = 5;
constexpr int MostHitsOfAKind = 20;

// A choice's id is its kind, then its name.
constexpr QChar CommandKind = u'/';
constexpr QChar FileKind = u'@';
constexpr QChar TitleKind = u'#';
constexpr QChar TextKind = u'"';

QList<Choice> titleChoices(const ThreadListModel &threads)
{
    QList<Choice> choices;
    for (const ThreadListModel::Row &row : threads.rows()) {
        if (row.heading.isEmpty())
            choices.append({TitleKind + row.thread.id, displayTitle(row.thread), {}, describeStatus(row), "message"});
    }
    return choices;
}

QList<Choice> commandChoices()
{
    QList<Choice> choices;
    for (const WindowCommand &command : windowCommands()) {
        const QString name = CommandKind + command.names.first();
        if (command.id != CommandId::Search)
            choices.append({name, command.title, name, command.keyHint(), command.icon});
    }
    return choices;
}

} // namespace

SearchPicker::SearchPicker(Project &project, Scope scope, QWidget &window)
    : m_project(project), m_scope(scope), m_titles(titleChoices(project.threads()))
{
    const CommandId command = scope == Scope::Files ? CommandId::OpenFile : CommandId::Search;
    m_picker = new Picker("searchPicker", windowCommand(command).title,
                          std::bind_front(&SearchPicker::choicesFor, this), window);
    setParent(m_picker);
    connect(m_picker, &Picker::chosen, this, &SearchPicker::choose);
    whenReady(inBackground([folder = project.folder()] { return listProjectFiles(folder, MostFilesToPickFrom); }), this,
              [this](const Result<QStringList> &files) {
                  m_files = files.value_or(QStringList());
                  lookFurther();
              });
}

QList<Choice> SearchPicker::choicesFor(const QString &query)
{
    if (std::exchange(m_query, query) != query)
        lookFurther();
    const Findings findings = m_findings.query == query ? m_findings : Findings();
    if (m_scope == Scope::Files)
        return findings.files;
    if (query.isEmpty())
        return m_titles.mid(0, ThreadsBeforeCommands) + commandChoices();
    if (query.startsWith(CommandKind))
        return matchingChoices(query, commandChoices());

    QList<Choice> choices = matchingChoices(query, m_titles + commandChoices());
    for (const auto &[thread, excerpt] : findings.threads) {
        const QString where = thread.folder == m_project.folder() ? QString() : folderName(thread.folder);
        if (std::ranges::find(choices, QString(TitleKind + thread.id), &Choice::id) == choices.end())
            choices.append({TextKind + thread.id, displayTitle(thread), revealInvisible(excerpt), where, "search"});
    }
    return choices + findings.files;
}

void SearchPicker::lookFurther()
{
    const auto look = [query = m_query, files = m_files, folder = m_project.folder(),
                       readsThreads = m_scope == Scope::Everything && m_query.size() > 1](const std::stop_token &stop) {
        Findings findings{query, fileChoices(query, files, MostHitsOfAKind)};
        for (Choice &file : findings.files)
            file.id.prepend(FileKind);
        if (readsThreads && !stop.stop_requested()) {
            findings.threads = withStore([&](ThreadStore &store) {
                                   return searchThreads(store, query, folder, MostHitsOfAKind);
                               }).value_or(QList<ThreadHit>());
        }
        return findings;
    };
    m_looking.start(this, look, [this](const Findings &findings) {
        m_findings = findings;
        m_picker->refresh();
    });
}

void SearchPicker::choose(const QString &id)
{
    const QString name = id.sliced(1);
    if (id.startsWith(FileKind)) {
        emit commandChosen(CommandId::OpenFile, name);
    } else if (id.startsWith(TextKind)) {
        const auto hit =
            std::ranges::find(m_findings.threads, name, [](const ThreadHit &each) { return each.thread.id; });
        if (hit != m_findings.threads.end())
            emit threadChosen(hit->thread, m_findings.query);
    } else if (const QModelIndex row = m_project.threads().indexOf(name); row.isValid()) {
        emit threadChosen(m_project.threads().rows().value(row.row()).thread, {});
    } else if (const Result<CommandId> command = resolveCommand({.name = name})) {
        emit commandChosen(*command, {});
    }
}

} // namespace gatehouse
