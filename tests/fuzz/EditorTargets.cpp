// What an editor sends.

#include "app/acp/EditorMcp.h"
#include "app/acp/PromptBlocks.h"
#include "services/agent/Mentions.h"
#include "services/agent/Pictures.h"
#include "services/base/Json.h"
#include "tests/fuzz/FuzzTarget.h"

#include <QUrl>
#include <QUuid>

namespace gatehouse::test {
namespace {

/// Blocks of our own, and then the given ones.
void requireKindsKeptApart(const Json &blocks, const QString &folder)
{
    static const QString Secret = QUuid::createUuid().toString();
    static const QString Data = QUuid::createUuid().toString();
    static const QString Linked = QUrl::fromLocalFile(savedInHome("edited/a \"b", "a")).toString(QUrl::FullyEncoded);
    static const QString Env = QUrl::fromLocalFile(savedInHome("edited/.env", "a")).toString(QUrl::FullyEncoded);
    Json all = Json::array({{{"type", "resource_link"}, {"uri", Linked}},
                            {{"type", "resource"}, {"resource", {{"uri", Env}, {"text", Secret}}}}});
    for (Json block : blocks) {
        if (memberOf(block, "resource").is_object())
            block["resource"]["text"] = Data;
        all.push_back(block);
    }
    const Result<UserMessage> message = messageFromBlocks(all, folder);
    require(message.has_value(), "blocks that are accepted are so after others too");
    require(findMentions(message->text).mid(0, 2) == QStringList{"a \"b", ".env"}, "linked files are mentioned");
    require(!message->text.contains(Data) && !message->text.contains(Secret), "no resource counts as typed");
    for (const FileAttached &file : message->attached)
        require(!file.content.contains(Secret), "a secret file is left to the gate");
}

bool fuzzPromptBlocks(const QByteArray &bytes)
{
    static const QString Folder = QFileInfo(savedInHome("edited/c", "a")).path();
    const Json blocks = parseJson(bytes);
    const Result<UserMessage> message = messageFromBlocks(blocks, Folder);
    require(!(message ? message->text : message.error().message).trimmed().isEmpty(), "there are words, or a reason");
    if (!message)
        return false;
    qsizetype place = 0;
    for (const Json &block : blocks) {
        const QString words = textOf(block, "type") == "text" ? textOf(block, "text").trimmed() : QString();
        place = message->text.indexOf(words, place);
        require(place >= 0, "all that was typed is there, in order");
        place += words.size();
    }
    for (const FileAttached &file : message->attached) {
        require(file.mediaType.isEmpty() ||
                    file.mediaType == pictureTypeOf(QByteArray::fromBase64(file.content.toLatin1())),
                "a picture is what it is said to be");
    }
    requireKindsKeptApart(blocks, Folder);
    return true;
}

bool fuzzEditorServers(const QByteArray &bytes)
{
    const Json servers = parseJson(bytes);
    const Result<RunOptions> options = withEditorsServers({}, servers);
    if (!options || servers.empty())
        return false;
    const Json entries = parseJson(options->mcp.editorServers);
    require(entries.is_object() && entries.size() == servers.size(), "each server has an entry of its own");
    for (const Json &server : servers) {
        const Json &entry = memberOf(entries, textOf(server, "name").toStdString());
        require(entry.contains("command") == (textOf(server, "type", "stdio") == "stdio"),
                "just the servers of type stdio run a program");
    }
    return true;
}

} // namespace

FuzzTargets editorTargets()
{
    return {
        {"prompt-blocks",
         {fuzzPromptBlocks,
          {R"([{"type":"text","text":"See 文"},{"type":"resource_link","uri":"https://example.com/a"},)"
           R"({"type":"resource","resource":{"uri":"file:///none/a%20b.c#L1","text":"c"}},{"type":"text","text":"d"}])",
           R"([{"type":"image","data":"iVBORw0KGgo="},{"type":"resource","resource":{"uri":"e","blob":"R0lGODlh"}}])"}}},
        {"editor-servers",
         {fuzzEditorServers,
          {R"([{"name":"a","command":"b","args":["c"],"env":[{"name":"D","value":"e"}]},)"
           R"({"name":"f","type":"http","url":"https://example.com","headers":[{"name":"G","value":"h"}]}])"}}},
    };
}

} // namespace gatehouse::test
