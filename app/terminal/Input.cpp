#include "app/terminal/Input.h"

#include "app/terminal/Output.h"
#include "models/Tr.h"
#include "services/base/Wait.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"

#include <QScopeGuard>
#include <QSocketNotifier>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace gatehouse {
namespace {

constexpr std::chrono::seconds PipePatience{2};
constexpr qsizetype PipedMebibytes = 10;
constexpr qsizetype InputChunkBytes = qsizetype{64} * 1024;

bool inputIsReady()
{
    pollfd readable{.fd = STDIN_FILENO, .events = POLLIN};
    return ::poll(&readable, 1, 0) > 0;
}

/// The next bytes, or none at the end. Error::Timeout if the deadline comes first.
Result<QByteArray> readChunk(QDeadlineTimer deadline, const std::stop_token &stop)
{
    const QSocketNotifier notifier(STDIN_FILENO, QSocketNotifier::Read);
    Wait wait(stop);
    wait.wakeOn(&notifier, &QSocketNotifier::activated);
    if (wait.until(inputIsReady, deadline) == Wait::End::TimedOut)
        return failure(Error::Timeout, {});
    if (stop.stop_requested())
        return failure(Error::Cancelled, Tr::tr("Stopped while reading standard input."));

    QByteArray chunk(InputChunkBytes, Qt::Uninitialized);
    const ssize_t count = ::read(STDIN_FILENO, chunk.data(), InputChunkBytes);
    // EBADF is no input at all: nohup leaves a stream that is open for writing only.
    if (count < 0 && errno != EBADF)
        return failure(Error::Io, Tr::tr("Cannot read standard input: %1.").arg(qt_error_string(errno)));
    return chunk.first(std::max<ssize_t>(count, 0));
}

Result<QByteArray> readPipe(EmptyPipe emptyPipe, const std::stop_token &stop)
{
    QByteArray bytes;
    QDeadlineTimer patience = emptyPipe == EmptyPipe::Wait ? QDeadlineTimer::Forever : QDeadlineTimer(PipePatience);
    while (bytes.size() <= PipedMebibytes << 20) {
        const Result<QByteArray> chunk = readChunk(patience, stop);
        if (chunk && chunk->isEmpty())
            return bytes;
        if (chunk) {
            bytes += *chunk;
        } else if (chunk.error().kind != Error::Timeout) {
            return failure(chunk.error());
        } else if (bytes.isEmpty() && emptyPipe == EmptyPipe::LeaveUnread) {
            printNote(Tr::tr("Standard input is still empty after 2 s, so it is left unread. --stdin waits for it."));
            return bytes;
        } else {
            // Going on with a part of the text would answer another question than the one that was asked.
            printNote(Tr::tr("Waiting for the end of standard input. To run without it, add </dev/null."));
            patience = QDeadlineTimer::Forever;
        }
    }
    return failure(Error::TooLarge, Tr::tr("The piped input is larger than %1 MiB. Save it in the project and name "
                                           "the file in the task.")
                                        .arg(PipedMebibytes));
}

} // namespace

bool inputIsTerminal()
{
    return ::isatty(STDIN_FILENO) == 1;
}

Result<QString> readPipedText(EmptyPipe emptyPipe, const std::stop_token &stop)
{
    const Result<QByteArray> bytes = inputIsTerminal() ? QByteArray() : readPipe(emptyPipe, stop);
    if (!bytes)
        return failure(bytes.error());
    if (bytes->isEmpty())
        return QString();
    const QByteArray encoding = guessEncoding(*bytes);
    if (encoding.isEmpty())
        return failure(Error::Invalid, Tr::tr("The piped input is binary data. Only text can be piped in."));
    return withLineFeeds(decodeText(*bytes, encoding)).trimmed();
}

Result<QString> readHiddenLine(const QString &prompt, const std::stop_token &stop)
{
    termios shown{};
    const bool known = ::tcgetattr(STDIN_FILENO, &shown) == 0;
    termios hidden = shown;
    hidden.c_lflag &= ~tcflag_t{ECHO};
    if (!known || ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &hidden) != 0)
        return failure(Error::Io, Tr::tr("This terminal cannot hide what is typed. Pipe the text in."));
    const auto restore = qScopeGuard([&shown] {
        ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &shown);
        printNote({});
    });

    printPrompt(prompt);
    return readChunk(QDeadlineTimer::Forever, stop).map([](const QByteArray &line) {
        return QString::fromUtf8(line).trimmed();
    });
}

} // namespace gatehouse
