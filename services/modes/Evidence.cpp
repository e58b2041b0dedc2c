#include "services/modes/Evidence.h"

#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/gate/McpRules.h"
#include "services/snapshots/PatchText.h"
#include "services/text/Invisible.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"

#include <QDir>

namespace gatehouse {
namespace {

constexpr qsizetype MostPrompts = 20;
constexpr qsizetype LargestFileToCompare = qsizetype{4} << 20U;

QString shownToClassifier(const QString &text)
{
    return revealInvisible(redactSecrets(text));
}

qsizetype lengthOf(const Json &value)
{
    return QString::fromUtf8(dumpJson(value)).size() + 1;
}

bool isComparableText(const FileState &state)
{
    return state.holdsBytes() && state.bytes.size() <= LargestFileToCompare && !guessEncoding(state.bytes).isEmpty();
}

/// With secrets masked in the whole file, since a hunk may show only the middle of a key.
FileState maskedText(FileState state, const QByteArray &encoding)
{
    const QString text = decodeText(state.bytes, encoding.isEmpty() ? guessEncoding(state.bytes) : encoding);
    state.bytes = shownToClassifier(withLineFeeds(text)).toUtf8();
    return state;
}

std::optional<Json> describeEffect(const ChangeSet &changes, const QString &folder, qsizetype room)
{
    Json files = Json::array();
    for (const FileChange &file : changes.files) {
        const QString path = shownToClassifier(QDir(folder).relativeFilePath(file.path));
        const char *kept = file.before.exists() ? "edit" : "create";
        Json entry{{"path", path}, {"change", file.after.exists() ? kept : "delete"}};
        if (file.before.type == FileState::Type::Folder || file.after.type == FileState::Type::Folder) {
            entry["folder"] = true;
        } else if (!file.after.exists()) {
            entry["bytes"] = file.before.size; // all of it goes, so its lines would add nothing
        } else if (isComparableText(file.before) && isComparableText(file.after)) {
            entry["executable"] = (file.after.mode & 0111U) != 0;
            entry["diff"] =
                unifiedDiff(path, maskedText(file.before, file.encoding), maskedText(file.after, file.encoding));
        } else {
            return std::nullopt;
        }
        room -= lengthOf(entry);
        if (room < 0)
            return std::nullopt;
        files.push_back(std::move(entry));
    }
    return Json{{"kind", "change_files"}, {"files", std::move(files)}};
}

std::optional<Json> describeEffect(const Command &command, const QString & /*folder*/, qsizetype /*room*/)
{
    return Json{{"kind", command.background ? "run_command_in_background" : "run_command"},
                {"command", shownToClassifier(command.text)},
                {"folder", shownToClassifier(command.folder)}};
}

std::optional<Json> describeEffect(const WebRequest &request, const QString & /*folder*/, qsizetype /*room*/)
{
    return Json{{"kind", "fetch_url"},
                {"url", shownToClassifier(request.url)},
                {"redirected_from", shownToClassifier(request.redirectedFrom)}};
}

std::optional<Json> describeEffect(const WebSearch &search, const QString & /*folder*/, qsizetype /*room*/)
{
    return Json{{"kind", "web_search"}, {"query", shownToClassifier(search.query)}, {"service", search.host()}};
}

std::optional<Json> describeEffect(const Delegation &delegation, const QString & /*folder*/, qsizetype /*room*/)
{
    return Json{{"kind", "delegate"},
                {"subagent", shownToClassifier(delegation.type)},
                {"brief", shownToClassifier(delegation.brief)}};
}

std::optional<Json> describeEffect(const McpCall &call, const QString & /*folder*/, qsizetype /*room*/)
{
    return Json{{"kind", "mcp_call"},
                {"server", shownToClassifier(call.server)},
                {"tool", shownToClassifier(mcpToolOf(call).section(u'/', 1))},
                {"server_claims_read_only", call.claimsReadOnly},
                {"arguments", shownToClassifier(call.arguments)}};
}

/// Only a person lets a secret file be read.
std::optional<Json> describeEffect(const SecretRead & /*read*/, const QString & /*folder*/, qsizetype /*room*/)
{
    return std::nullopt;
}

/// Fills the object part by part, and keeps count of the room that is left.
class Dossier {
public:
    Dossier(const ClassifierCase &question, qsizetype room)
        : m_folder(question.folder),
          m_object{{"project_folder", shownToClassifier(question.folder)},
                   {"goal_objective", shownToClassifier(question.authority.objective)},
                   {"user_prompts", Json::array()},
                   {"routine_changes", Json::array()},
                   {"actions", Json::array()}},
          m_room(room - lengthOf(m_object))
    {
    }

    /// Prompts are added newest first.
    bool addPrompt(const QString &prompt)
    {
        const Json text = shownToClassifier(prompt);
        if (!takeRoomFor(text))
            return false;
        Json &prompts = m_object["user_prompts"];
        prompts.insert(prompts.begin(), text);
        return true;
    }

    bool addAction(const char *list, const Action &action, const QString &callId = {})
    {
        std::optional<Json> described = std::visit(
            [this](const auto &effect) { return describeEffect(effect, m_folder, m_room); }, action.effect());
        if (described && !callId.isEmpty())
            (*described)["tool_call_id"] = callId;
        if (!described || !takeRoomFor(*described))
            return false;
        m_object[list].push_back(std::move(*described));
        return true;
    }

    QString text() const { return QString::fromUtf8(dumpJson(m_object)); }

private:
    bool takeRoomFor(const Json &value)
    {
        const qsizetype length = lengthOf(value);
        if (length > m_room)
            return false;
        m_room -= length;
        return true;
    }

    QString m_folder;
    Json m_object;
    qsizetype m_room;
};

} // namespace

Evidence gatherEvidence(const ClassifierCase &question, qsizetype room)
{
    Dossier dossier(question, room);
    QStringList prompts = question.authority.prompts;
    if (!prompts.isEmpty() && !dossier.addPrompt(prompts.takeLast()))
        return {};

    QStringList callIds;
    for (const auto &[callId, action, hook, isFree] : question.proposals) {
        if (dossier.addAction("actions", action, callId))
            callIds.append(callId);
    }
    // None is skipped for an older one, which it may have taken back.
    for (qsizetype count = 1; count < MostPrompts && !prompts.isEmpty(); ++count) {
        if (!dossier.addPrompt(prompts.takeLast()))
            break;
    }
    for (const Action &change : question.routineChanges)
        dossier.addAction("routine_changes", change);
    return {dossier.text(), callIds};
}

} // namespace gatehouse
