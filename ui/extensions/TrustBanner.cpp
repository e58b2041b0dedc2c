#include "ui/extensions/TrustBanner.h"

#include "services/agent/RunOptions.h"
#include "services/base/Folders.h"
#include "ui/window/Project.h"

#include <QLocale>

namespace gatehouse {
namespace {

Result<QList<TrustQuestion>> openTrustQuestions(const QString &folder, const QList<Trustable::Kind> &settled)
{
    QList<TrustQuestion> questions;
    for (const Trustable &thing : folder.isEmpty() ? QList<Trustable>() : trustablesOf(projectRoot(folder))) {
        const Result<Trust> trust = trustIn(thing);
        if (!trust)
            return failure(trust.error());
        if ((*trust == Trust::New || *trust == Trust::Changed) && !settled.contains(thing.kind))
            questions.append({thing, *trust});
    }
    return questions;
}

QString describeTrustQuestions(const QList<TrustQuestion> &questions)
{
    const auto count = [&questions](Trustable::Kind kind) {
        return static_cast<int>(
            std::ranges::count(questions, kind, [](const TrustQuestion &question) { return question.thing.kind; }));
    };
    QStringList things;
    if (count(Trustable::Kind::Hooks) > 0)
        things.append(TrustBanner::tr("hooks"));
    if (const int servers = count(Trustable::Kind::McpServer); servers > 0)
        things.append(TrustBanner::tr("%n MCP server(s)", nullptr, servers));
    if (const int subagents = count(Trustable::Kind::Subagent); subagents > 0)
        things.append(TrustBanner::tr("%n subagent(s)", nullptr, subagents));
    const bool hasChanged = std::ranges::count(questions, Trust::Changed, &TrustQuestion::trust) > 0;
    return (hasChanged
                ? TrustBanner::tr("Something that you trusted in this project has changed. Off until you review: %1.")
                : TrustBanner::tr("This project brings %1. What you have not trusted stays off."))
        .arg(QLocale().createSeparatedList(things));
}

} // namespace

TrustBanner::TrustBanner(const Project &project, const RunOptions &options) : Banner("trustBanner"), m_project(project)
{
    if (options.hooks.trustProject)
        m_settledByFlags.append(Trustable::Kind::Hooks);
    if (options.mcp.trustProject || !options.mcp.enabled)
        m_settledByFlags.append(Trustable::Kind::McpServer);
    if (!options.traits().trustsProject) // trust would turn nothing on
        m_settledByFlags = {Trustable::Kind::Hooks, Trustable::Kind::McpServer};
    connect(&project, &Project::changed, this, &TrustBanner::refresh);
    connect(&TrustNews::instance(), &TrustNews::changed, this, &TrustBanner::refresh);
}

void TrustBanner::refresh()
{
    const auto read = [folder = m_project.folder(), settled = m_settledByFlags](const std::stop_token &) {
        return openTrustQuestions(folder, settled);
    };
    m_loading.start(this, read, std::bind_front(&TrustBanner::showQuestions, this));
}

void TrustBanner::showQuestions(const Result<QList<TrustQuestion>> &questions)
{
    QStringList about = questions ? QStringList() : QStringList{questions.error().message};
    for (const TrustQuestion &question : questions.value_or(QList<TrustQuestion>()))
        about << question.thing.file << question.thing.name << question.thing.content;
    if (std::exchange(m_about, about) == about)
        return;
    if (!questions) {
        showError(questions.error().message);
    } else if (questions->isEmpty()) {
        hide();
    } else {
        showNote(describeTrustQuestions(*questions));
        offer(tr("Review…"), [this, shown = *questions] { (new TrustDialog(shown, *window()))->open(); });
    }
}

} // namespace gatehouse
