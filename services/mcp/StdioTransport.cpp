#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/mcp/McpTransport.h"
#include "services/mcp/ServerScripts.h"
#include "services/mcp/ServingThread.h"
#include "services/text/LineSplitter.h"
#include "services/text/Lines.h"
#include "services/text/OutputBuffer.h"
#include "services/workspace/Programs.h"
#include "services/workspace/SupervisedProcess.h"

#include <QDir>
#include <QLocalSocket>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QStandardPaths>

#include <array>
#include <cerrno>
#include <mutex>
#include <sys/socket.h>

namespace gatehouse {
namespace {

constexpr qint64 LongestMessage = qint64{32} << 20;
/// For a server to end by itself once its input has.
constexpr std::chrono::milliseconds TimeToLeave{300};

QProcessEnvironment environmentOf(const McpLaunch &launch)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : launch.hiddenVariables)
        environment.remove(name);
    environment.insert("PATH", commandPath());
    environment.insert("PWD", launch.folder);
    for (const auto &[name, value] : launch.environment.asKeyValueRange())
        environment.insert(name, value);
    return environment;
}

Result<QString> programOf(const McpLaunch &launch)
{
    const QString name = launch.command.first();
    if (name.contains(u'/')) {
        QString path = QDir(launch.folder).absoluteFilePath(name);
        if (!QStandardPaths::findExecutable(path).isEmpty())
            return path;
    } else {
        QStringList folders = launch.environment.value("PATH").split(u':') + searchPath();
        folders.removeIf([](const QString &folder) { return !folder.startsWith(u'/'); });
        if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
    }
    const QString remedy = name.contains(u' ') ? Tr::tr("Its arguments belong in \"args\".")
                                               : Tr::tr("Install it, or give its whole path in \"command\".");
    return failure(Error::NotFound, Tr::tr("There is no program “%1”. %2").arg(quotedFromServer(name), remedy));
}

/// The line that names the error, if one does: Node.js ends with its version, and npm with the place of its log.
QString lastWordsIn(const QString &complaints)
{
    static const QRegularExpression namesError(R"(^\s*[\w.]*(error|exception)( \[\w+\])?:|^npm (ERR!|error) code )",
                                               QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = complaints.trimmed().split(u'\n');
    const QStringList errors = lines.filter(namesError);
    return quotedFromServer(errors.isEmpty() ? lines.last() : errors.last());
}

/// A child process that reads and writes one message a line. A thread of its own serves its streams.
class StdioTransport final : public McpTransport {
public:
    StdioTransport(McpLaunch launch, Ears ears) : m_launch(std::move(launch)), m_ears(std::move(ears))
    {
        if (!m_hasOwnFolder) {
            m_launch.folder = stateFolder() + "/mcp/" + m_launch.name;
            (void)makePrivateFolder(m_launch.folder); // starting says so
        }
        m_thread.start([this](const std::stop_token &stop) { m_ears.ended(serve(stop)); });
    }

    Result<> send(const Json &message, const HttpHeaders & /*headers*/, const Patience & /*patience*/) override
    {
        const std::scoped_lock lock(m_mutex);
        m_outbox += dumpJson(message) + '\n';
        if (m_socket != nullptr)
            QMetaObject::invokeMethod(m_socket, [this] { writeOutbox(); }, Qt::QueuedConnection);
        return {};
    }

    void close(const HttpHeaders & /*headers*/) override { m_thread.end(); }

private:
    /// Returns why it has ended.
    Error serve(const std::stop_token &stop)
    {
        OutputBuffer complaints;
        SupervisedProcess process([&](const QByteArray &chunk) {
            complaints.append(chunk);
            m_ears.log(chunk);
        });
        QLocalSocket socket;
        if (const Result<> started = start(process, socket); !started)
            return started.error();

        QObject::connect(&socket, &QLocalSocket::readyRead, &socket, [&] { readLines(socket); });
        setSocket(&socket);
        writeOutbox();
        const bool hasEnded = process.waitForEnd(stop, QDeadlineTimer::Forever) == Wait::End::Ready;
        if (hasEnded) {
            while (socket.waitForReadyRead(0)) {
            }
        } else {
            writeOutbox();
            shutdown(static_cast<int>(socket.socketDescriptor()), SHUT_WR);
            if (process.waitForEnd({}, QDeadlineTimer(TimeToLeave)) != Wait::End::Ready)
                process.terminate();
        }
        setSocket(nullptr);
        if (m_lines.hasOverflowed())
            return {Error::TooLarge, Tr::tr("The server sent a message of more than 32 MiB, and was ended.")};
        return hasEnded ? endOf(process, complaints.tail()) : Patience{stop}.exhausted();
    }

    Result<> start(SupervisedProcess &process, QLocalSocket &socket) const
    {
        if (!QDir(m_launch.folder).exists())
            return failure(Error::NotFound,
                           Tr::tr("There is no folder \"%1\".").arg(quotedFromServer(m_launch.folder)));
        const Result<QString> program =
            checkScriptsUnchanged(m_launch.scripts).and_then([this] { return programOf(m_launch); });
        if (!program)
            return failure(program.error());
        std::array<int, 2> ends{-1, -1};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            return failure(systemError(errno, Attempt::Read, *program));
        const Descriptor theirs(ends[1]);
        socket.setSocketDescriptor(ends[0]);
        process.talkOver(theirs.number());
        return process.start(QStringList{*program} + m_launch.command.sliced(1), environmentOf(m_launch).toStringList(),
                             m_launch.folder);
    }

    Error endOf(const SupervisedProcess &process, const QString &complaints) const
    {
        const Result<int> code = process.exitCode();
        if (!code)
            return code.error();
        QStringList sentences{Tr::tr("The server ended with exit code %1.").arg(*code)};
        if (!m_hasOwnFolder && complaints.contains(m_launch.folder))
            sentences.append(Tr::tr("It does not run in the project: give whole paths, or a \"cwd\"."));
        if (const QString last = lastWordsIn(complaints); !last.isEmpty())
            sentences.append(Tr::tr("Its last output: %1").arg(last));
        return {Error::Io, joinSentences(sentences)};
    }

    void setSocket(QLocalSocket *socket)
    {
        const std::scoped_lock lock(m_mutex);
        m_socket = socket;
    }

    void writeOutbox()
    {
        std::unique_lock lock(m_mutex);
        const QByteArray bytes = std::exchange(m_outbox, {});
        lock.unlock(); // flushing may read, and what is read may be answered
        if (m_socket != nullptr && m_socket->state() == QLocalSocket::ConnectedState) {
            m_socket->write(bytes);
            m_socket->flush();
        }
    }

    void readLines(QLocalSocket &socket)
    {
        m_lines.append(socket.readAll());
        while (const std::optional<QByteArray> line = m_lines.takeLine())
            takeLine(*line);
        if (m_lines.hasOverflowed())
            m_thread.askToEnd();
    }

    /// Many servers print a banner where only messages belong.
    void takeLine(const QByteArray &line) const
    {
        if (const Json message = parseJson(line); message.is_array() || message.contains("jsonrpc"))
            m_ears.message(message);
        else if (!line.trimmed().isEmpty())
            m_ears.log(line + '\n');
    }

    McpLaunch m_launch;
    bool m_hasOwnFolder = !m_launch.folder.isEmpty();
    Ears m_ears;
    std::mutex m_mutex;
    QByteArray m_outbox;
    QLocalSocket *m_socket = nullptr;
    LineSplitter m_lines{LongestMessage};
    ServingThread m_thread;
};

} // namespace

std::unique_ptr<McpTransport> stdioTransport(const McpLaunch &launch, McpTransport::Ears ears)
{
    return std::make_unique<StdioTransport>(launch, std::move(ears));
}

} // namespace gatehouse
