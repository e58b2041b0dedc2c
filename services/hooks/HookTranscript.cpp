#include "services/hooks/HookTranscript.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/store/ThreadStore.h"

#include <QDir>
#include <QFile>
#include <QHash>

namespace gatehouse {
namespace {

/// Null for an event that is no message.
Json messageRecordOf(const Event &event)
{
    const auto record = [](const char *role, const QString &text) {
        return Json{{"role", role}, {"content", maskSecrets(text)}};
    };
    if (const auto *message = event.as<UserMessage>())
        return record("user", message->text);
    if (const auto *start = event.as<SubagentStarted>())
        return record("user", start->brief);
    if (const auto *finished = event.as<ToolFinished>()) {
        Json line = record("tool", finished->outcome.content);
        line["tool_call_id"] = finished->callId;
        return line;
    }
    const auto *message = event.as<AssistantMessage>();
    if (message == nullptr)
        return {};
    Json line = record("assistant", message->reply.text);
    for (const ToolCall &call : message->reply.calls)
        line["tool_calls"].push_back(
            {{"id", call.id}, {"name", call.name}, {"arguments", maskSecrets(call.arguments)}});
    return line;
}

QByteArray transcriptLine(const Event &event, const QString &threadId)
{
    Json line = event.rewound ? Json() : messageRecordOf(event);
    if (line.is_null())
        return {};
    line.update({{"schema_version", 1},
                 {"sequence", event.sequence},
                 {"record_id", QString(threadId + ':' + QString::number(event.sequence))},
                 {"timestamp", event.time.toString(Qt::ISODateWithMs)},
                 {"thread_id", threadId}});
    if (!event.agent.isEmpty())
        line["agent_id"] = event.agent;
    return dumpJson(line) + '\n';
}

} // namespace

Result<QString> HookTranscript::pathOf(const QString &agent)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_folder)
        m_folder = std::make_unique<QTemporaryDir>(QDir::temp().filePath("gatehouse-hooks-XXXXXX"));
    if (!m_folder->isValid())
        return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(QDir::tempPath(), m_folder->errorString()));

    const Result<> written = withStore([this](const ThreadStore &store) { return catchUp(store); });
    return written.and_then([&] { return append(agent, {}); }).map([&] { return fileOf(agent); });
}

Result<> HookTranscript::catchUp(const ThreadStore &store)
{
    constexpr int Batch = 200;
    for (;;) {
        const Result<QList<Event>> events = store.eventsAfter(m_threadId, m_writtenUpTo, Batch);
        if (!events || events->isEmpty())
            return events.map([](const QList<Event> &) {});
        QHash<QString, QByteArray> lines;
        for (const Event &event : *events) {
            if (const auto *command = event.as<UserCommand>(); command != nullptr && command->isPrivate)
                m_privateCall = command->callId;
            if (const auto *finished = event.as<ToolFinished>();
                finished == nullptr || finished->callId != m_privateCall)
                lines[event.agent] += transcriptLine(event, m_threadId);
            m_writtenUpTo = event.sequence;
        }
        for (const auto &[owner, text] : lines.asKeyValueRange()) {
            if (Result<> written = append(owner, text); !written)
                return written;
        }
    }
}

Result<> HookTranscript::append(const QString &agent, const QByteArray &lines) const
{
    QFile file(fileOf(agent));
    if (file.open(QIODevice::Append | QIODevice::Unbuffered) && file.write(lines) == lines.size())
        return {};
    return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

QString HookTranscript::fileOf(const QString &agent) const
{
    return m_folder->filePath((agent.isEmpty() ? m_threadId : agent.section('/', -1)) + ".jsonl");
}

} // namespace gatehouse
