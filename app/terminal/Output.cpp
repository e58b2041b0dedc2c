#include "app/terminal/Output.h"

#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/text/Invisible.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace gatehouse {
namespace {

Result<> writeWhole(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), static_cast<std::size_t>(bytes.size()));
        const int cause = errno;
        if (written >= 0) {
            bytes = bytes.sliced(written);
        } else if (cause == EAGAIN) { // the parent may have left the stream non-blocking
            pollfd writable{.fd = descriptor, .events = POLLOUT};
            ::poll(&writable, 1, -1);
        } else if (cause != EINTR) {
            return failure(cause == EPIPE ? Error::Cancelled : Error::Io,
                           Tr::tr("Cannot write the output: %1.").arg(qt_error_string(cause)));
        }
    }
    return {};
}

/// Leaves joiners and direction marks alone, since emoji and many scripts need them.
QByteArray withoutControls(const QString &text)
{
    QString safe;
    safe.reserve(text.size());
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i];
        const bool isLayout = character == '\n' || character == '\t' || QStringView(text).mid(i, 2) == u"\r\n";
        if (isLayout || character.category() != QChar::Other_Control)
            safe += character;
        else
            safe += revealInvisible(character);
    }
    return safe.toUtf8();
}

/// JSON has only the controls below the space escaped, but terminals also obey those from U+007F to U+009F.
QByteArray escapeHighControls(const QByteArray &json)
{
    QString escaped;
    escaped.reserve(json.size());
    for (const QChar character : QString::fromUtf8(json)) {
        if (character.category() == QChar::Other_Control)
            escaped += QString::asprintf("\\u%04x", character.unicode());
        else
            escaped += character;
    }
    return escaped.toUtf8();
}

} // namespace

void reserveStandardStreams()
{
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(descriptor, F_GETFD) < 0)
            ::open("/dev/null", O_RDWR); // takes the lowest free number, which is this one
    }
}

bool outputIsTerminal()
{
    return ::isatty(STDOUT_FILENO) == 1;
}

Result<> printText(const QString &text)
{
    return writeWhole(STDOUT_FILENO, withoutControls(text));
}

Result<> printJson(const Json &value)
{
    return printJsonTo(STDOUT_FILENO, value);
}

Result<> printJsonTo(int descriptor, const Json &value)
{
    return writeWhole(descriptor, escapeHighControls(dumpJson(value)).append('\n'));
}

Json patchToJson(const QByteArray &patch)
{
    const QString text = QString::fromUtf8(patch);
    const bool isText = text.toUtf8() == patch;
    return {{"patch", isText ? Json(text) : Json()},
            {"patch_base64", isText ? Json() : Json(patch.toBase64().toStdString())}};
}

Result<> StreamPrinter::print(const QByteArray &piece)
{
    const int descriptor = m_stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO;
    return writeWhole(descriptor, ::isatty(descriptor) == 1 ? withoutControls(m_decoder.decode(piece)) : piece);
}

void printPrompt(const QString &text)
{
    // There is nowhere left to report that this failed.
    std::ignore = writeWhole(STDERR_FILENO, withoutControls(maskSecrets(text)));
}

void printNote(const QString &text)
{
    printPrompt(text + '\n');
}

// Further lines are indented, so that a line break in a file's name cannot forge a line of the program's own.
void printWarning(const QString &text)
{
    printNote(Tr::tr("Warning: %1").arg(text).replace('\n', "\n  "));
}

void printError(const QString &text)
{
    printNote(Tr::tr("Error: %1").arg(text).replace('\n', "\n  "));
}

} // namespace gatehouse
