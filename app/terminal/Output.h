#pragma once

#include "models/Result.h"
#include "services/text/Lines.h"

#include <QStringDecoder>

#include <nlohmann/json_fwd.hpp>

// Everything that `gatehouse` prints goes through here, so that no control sequence from a model, a file or a server
// reaches a terminal, even by way of a pipe or a log; StreamPrinter is the one exception. Nothing is buffered.

namespace gatehouse {

/// Opens the null device in place of any closed standard stream, whose number the next file would otherwise take.
void reserveStandardStreams();

bool outputIsTerminal();

// To standard output. Error::Cancelled means that the reader has gone.
Result<> printText(const QString &text);
Result<> printJson(const nlohmann::json &value);
/// Likewise, once standard output has been moved to another descriptor.
Result<> printJsonTo(int descriptor, const nlohmann::json &value);

/// The members `patch` and `patch_base64`, of which one is null. JSON holds only text, and a patch holds each file's
/// bytes in that file's own encoding.
nlohmann::json patchToJson(const QByteArray &patch);

/// Passes on a stream that another program is to read, such as a patch: byte for byte, unless it goes to a terminal.
class StreamPrinter {
public:
    enum class Stream { Output, Errors };

    explicit StreamPrinter(Stream stream) : m_stream(stream) {}
    Result<> print(const QByteArray &piece);

private:
    Stream m_stream;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};

// To standard error, with known keys masked.
void printPrompt(const QString &text);
void printNote(const QString &text);
void printWarning(const QString &text);
void printError(const QString &text);

} // namespace gatehouse
