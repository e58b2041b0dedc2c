#include "app/acp/CallCards.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "models/transcript/CallDescription.h"
#include "services/base/Json.h"
#include "services/script/ScriptTool.h"
#include "services/text/Invisible.h"
#include "services/text/Lines.h"
#include "services/text/TextCodec.h"
#include "services/web/MarkdownWriter.h"

#include <QDir>
#include <QRegularExpression>

namespace gatehouse {
namespace {

/// Deleting a folder changes every file in it.
constexpr qsizetype MostFilesOnCard = 50;

const char *acpKindOf(CallKind kind)
{
    switch (kind) {
    case CallKind::List:
    case CallKind::Read:
        return "read";
    case CallKind::Glob:
    case CallKind::Grep:
        return "search";
    case CallKind::Write:
    case CallKind::Edit:
        return "edit";
    case CallKind::Delete:
        return "delete";
    case CallKind::Execute:
    case CallKind::Script:
        return "execute";
    case CallKind::Fetch:
    case CallKind::WebSearch:
        return "fetch";
    case CallKind::Plan:
        return "think";
    default:
        return "other";
    }
}

/// Some editors read a title as Markdown and others do not. Inline code suits both, where backslashes would mislead.
QString literalInTitle(const QString &line)
{
    static const QRegularExpression Markup(R"([\\`*~<\[&$@]|://|www\.|(?<![[:alnum:]])_|_(?![[:alnum:]]))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!line.contains(Markup))
        return line;
    const QString ticks = backticksAround(line, 1);
    const QString gap = line.contains(u'`') ? " " : "";
    return ticks + gap + line + gap + ticks;
}

Json cardHead(CallKind kind, const QString &subject, const QString &agent)
{
    const QString title = QString(verbFor(kind, Tense::Asked) + ' ' + literalInTitle(oneLine(subject))).trimmed();
    return {{"title", agent.isEmpty() ? title : QString(shownAgent(agent) + ": " + title)}, {"kind", acpKindOf(kind)}};
}

/// Nothing for what is not the text of an ordinary file.
std::optional<QString> textOfState(const FileState &state, const QByteArray &encoding)
{
    if (state.type != FileState::Type::File || !state.holdsBytes() || (encoding.isEmpty() && state.size > 0))
        return std::nullopt;
    return state.size > 0 ? decodeText(state.bytes, encoding) : QString();
}

qsizetype firstChangedLine(const QString &before, const QString &after)
{
    return std::count(after.begin(), std::ranges::mismatch(after, before).in1, u'\n') + 1;
}

void addFileToCard(Json &card, const FileChange &file, const QString &folder)
{
    const std::optional<QString> before = textOfState(file.before, file.encoding);
    const std::optional<QString> after = textOfState(file.after, file.encoding);
    Json location{{"path", file.path}};
    if (before.has_value() == file.before.exists() && after.has_value() == file.after.exists()) {
        card["content"].push_back({{"type", "diff"},
                                   {"path", file.path},
                                   {"oldText", before ? Json(*before) : Json()},
                                   {"newText", after.value_or(QString())}});
        location["line"] = firstChangedLine(before.value_or(QString()), after.value_or(QString()));
    } else {
        const QString fate = file.after.exists() ? Tr::tr("Changed, and not shown as text: %1") : Tr::tr("Deleted: %1");
        card["content"].push_back(cardVerbatim(fate.arg(pathWithin(folder, file.path))));
    }
    card["locations"].push_back(location);
}

Json cardOfChanges(const ChangeSet &changes, const QString &agent, const QString &folder)
{
    const FileChange first = changes.files.value(0);
    const CallKind making = first.before.exists() ? CallKind::Edit : CallKind::Write;
    Json card = cardHead(first.after.exists() ? making : CallKind::Delete, pathWithin(folder, first.path), agent);
    card["content"] = Json::array();
    for (const FileChange &file : changes.files.mid(0, MostFilesOnCard))
        addFileToCard(card, file, folder);
    if (const qsizetype more = changes.files.size() - MostFilesOnCard; more > 0)
        card["content"].push_back(cardProse(Tr::tr("And %n more file(s).", nullptr, static_cast<int>(more))));
    return card;
}

} // namespace

Json cardOfCall(const ToolCall &call, const QString &agent, const QString &folder)
{
    const CallDescription description = describeCall(call, folder);
    const Json arguments = parseJson(call.arguments.toUtf8());
    Json card = cardHead(description.kind, description.subject, agent);
    card["rawInput"] = arguments.is_discarded() ? Json(call.arguments) : arguments;
    const QString path = textOf(arguments, "file_path", textOf(arguments, "path"));
    if (description.kind != CallKind::Other && !path.isEmpty())
        card["locations"] = Json::array({{{"path", QDir::cleanPath(QDir(folder).absoluteFilePath(path))}}});
    return card;
}

Json cardOfAction(const Action &action, const QString &agent, const QString &folder)
{
    // A title is one short line, so the whole follows.
    const auto card = [&agent](CallKind kind, const QString &subject, const QString &more = {}) {
        Json made = cardHead(kind, subject, agent);
        made["content"] = Json::array({cardVerbatim(subject)});
        if (!more.isEmpty())
            made["content"].push_back(cardVerbatim(more));
        return made;
    };
    return std::visit(
        Overloaded{
            [&](const ChangeSet &changes) { return cardOfChanges(changes, agent, folder); },
            [&](const Command &command) {
                return card(CallKind::Execute, command.text,
                            command.background ? Tr::tr("It keeps running in the background.") : QString());
            },
            [&](const SecretRead &read) { return card(CallKind::Read, read.path); },
            [&](const WebRequest &request) { return card(CallKind::Fetch, request.url); },
            [&](const WebSearch &search) { return card(CallKind::WebSearch, search.query, search.service); },
            [&](const McpCall &call) { return card(CallKind::Other, call.server + '/' + call.name, call.arguments); },
            [&](const Delegation &delegation) {
                return card(isScript(&delegation) ? CallKind::Script : CallKind::Task, delegation.brief);
            }},
        action.effect());
}

Json cardProse(const QString &markdown)
{
    return {{"type", "content"}, {"content", {{"type", "text"}, {"text", markdown}}}};
}

Json cardVerbatim(const QString &text)
{
    const QString fence = backticksAround(text, 3);
    return cardProse(fence + '\n' + revealInvisible(text) + '\n' + fence);
}

} // namespace gatehouse
