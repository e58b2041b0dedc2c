// What comes out of a sandbox, or from its provider.

#include "services/sandbox/cloud/AwsWire.h"
#include "services/sandbox/cloud/Protobuf.h"
#include "services/sandbox/files/EntryRecords.h"
#include "services/sandbox/providers/FramedStream.h"
#include "services/sandbox/providers/ProxyRequest.h"
#include "services/workspace/Ripgrep.h"
#include "tests/fuzz/FuzzTarget.h"

#include <QUrl>
#include <QtEndian>

#include <tuple>
#include <zlib.h>

namespace gatehouse::test {
namespace {

bool fuzzFramedStream(const QByteArray &bytes)
{
    const auto read = readHoweverSplit(bytes, [](const QByteArrayList &pieces) {
        QByteArray output;
        FramedStream stream("MARK", sinkInto(output));
        for (const QByteArray &piece : pieces)
            require(stream.take(piece).has_value(), "only the sink can fail");
        require(!output.contains("MARK"), "the output ends at the second mark");
        return std::tuple(stream.hasEnded(), output, stream.firstWord(), stream.lastWord(), stream.noise());
    });
    return std::get<0>(read);
}

bool fuzzProxyRequest(const QByteArray &bytes)
{
    const std::optional<ProxyRequest> request = parseProxyRequest(bytes);
    if (!request)
        return false;
    require(!request->host.isEmpty() && request->port > 0 && request->port < 65536, "there is a host and a port");
    const QByteArray head = request->forwarded.toLower();
    if (head.isEmpty())
        return true;
    require(head.indexOf("\r\n\r\n") == head.size() - 4, "one request is forwarded");
    require(head.count("\nhost:") == 1, "it names one host");
    const QUrl named("http://" + QString::fromLatin1(request->forwarded.split('\n').at(1).sliced(6).chopped(1)));
    require(named.host(QUrl::FullyEncoded) == request->host, "that is the host which the rules are asked about");
    return true;
}

bool fuzzEntryRecords(const QByteArray &bytes)
{
    const auto entries = readHoweverSplit(bytes, [](const QByteArrayList &pieces) {
        EntryRecords records({"/asked"}, 3);
        QList<std::tuple<QByteArray, qint64, QByteArray, QByteArray>> all;
        for (const QByteArray &piece : pieces) {
            if (!records.read(piece))
                return all;
        }
        for (const auto &[path, info] : records.others()) {
            require(path.startsWith('/') && !path.split('/').contains(".."), "no path climbs");
            require(info.size >= 0 && info.mode <= 07777, "sizes and modes are in range");
            all.append({path, info.size, info.stamp, info.target});
        }
        require(all.size() <= 3, "the limit holds");
        return all;
    });
    return !entries.isEmpty();
}

QByteArray bigEndian32(quint64 number)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

QByteArray withCrc(const QByteArray &bytes)
{
    const std::vector<Bytef> covered(bytes.begin(), bytes.end());
    return bytes + bigEndian32(crc32_z(0, covered.data(), covered.size()));
}

/// The length of the headers in one byte, the headers and the payload. No fuzzer guesses a checksum, so they are added.
bool fuzzAwsEvents(const QByteArray &bytes)
{
    (void)parseAwsEvents(bytes);
    const QByteArray body = bytes.mid(1);
    const quint8 headerSize = bytes.isEmpty() ? quint8{0} : static_cast<quint8>(bytes.front());
    const QByteArray message =
        withCrc(withCrc(bigEndian32(static_cast<quint64>(body.size()) + 16) + bigEndian32(headerSize)) + body);
    require(!parseAwsEvents(message.chopped(1)), "a message that is cut off is refused");
    const std::optional<QList<AwsEvent>> events = parseAwsEvents(message);
    require(!events || (events->size() == 1 && events->first().payload == body.mid(headerSize)),
            "the payload is what follows the headers");
    return events.has_value();
}

bool fuzzProtobuf(const QByteArray &bytes)
{
    const Proto given(bytes);
    const Proto written = Proto().addNumber(1, given.number(1)).add(2, given);
    require(written.number(1) == given.number(1) && written.bytes(2) == bytes, "what is written reads back");
    (void)given.real(3);
    for (const Proto &inner : given.messages(2))
        require(inner.bytes(1).size() <= inner.encoded().size(), "a field lies within its message");

    const std::optional<QList<Envelope>> envelopes = parseEnvelopes(bytes);
    qsizetype size = 0;
    for (const Envelope &envelope : envelopes.value_or(QList<Envelope>()))
        size += enveloped(envelope.content).size();
    require(!envelopes || size == bytes.size(), "the envelopes account for every byte");
    return envelopes.has_value() || given.number(1) != 0;
}

bool fuzzRipgrep(const QByteArray &bytes)
{
    bool findsFiles = true;
    for (const SearchQuery::Kind kind : {SearchQuery::Kind::Names, SearchQuery::Kind::Literal}) {
        const SearchQuery query{.root = "/top", .kind = kind, .maxFiles = 3, .maxLines = 4};
        const QList<FoundFile> files = readHoweverSplit(bytes, [&query](const QByteArrayList &pieces) {
            RipgrepReader reader(query, query.root);
            for (const QByteArray &piece : pieces)
                reader.read(piece);
            return reader.finish().files;
        });
        qsizetype lines = 0;
        for (const FoundFile &file : files)
            lines += file.lines.size();
        require(files.size() <= query.maxFiles && lines <= query.maxLines, "the limits hold");
        findsFiles = findsFiles && !files.isEmpty();
    }
    return findsFiles;
}

} // namespace

FuzzTargets sandboxTargets()
{
    return {
        {"framed-stream", {fuzzFramedStream, {"banner\nMARK 12\noutput MAR\nMARK 0\nafter"}}},
        {"proxy-request",
         {fuzzProxyRequest,
          {"CONNECT example.com:443 HTTP/1.1\r\nHost: example.com",
           "GET http://example.com:8080/a?b HTTP/1.1\r\nHost: other.example\r\nProxy-Connection: a\r\nAccept: */*"}}},
        {"entry-records",
         {fuzzEntryRecords,
          {withNuls("T1700000000~Gf 644 5 17 1 1600000000.5 /a b~~D/asked~"
                    "Sa1ff 3 18 2 1600000000 2020-09-13 12:26:40.123 +0000 /link//\nL/link~a b~")}}},
        {"aws-events", {fuzzAwsEvents, {withNuls("\x0d\x02:t\x07~\x03one\x01n\x02\x05{}")}}},
        {"protobuf",
         {fuzzProtobuf,
          {Proto().addNumber(1, -2).add(2, Proto().addText(1, "a")).addFloat(3, 1).encoded(), enveloped("a")}}},
        {"ripgrep",
         {fuzzRipgrep,
          {withNuls("./b~1:one\r\n./b~2:two\n./b: WARNING (found \"\\0\" byte around offset 9)\n./a/c~7:x\n")}}},
    };
}

} // namespace gatehouse::test
