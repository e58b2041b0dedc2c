#include "services/sandbox/cloud/AwsWire.h"

#include "models/Digest.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QMessageAuthenticationCode>
#include <QtEndian>

#include <array>
#include <zlib.h>

namespace gatehouse {

namespace {

/// Whether the last four bytes are the checksum of the others.
bool endsInItsCrc(QByteArrayView bytes)
{
    const QByteArrayView covered = bytes.chopped(4);
    return crc32_z(0, reinterpret_cast<const Bytef *>(covered.data()), static_cast<size_t>(covered.size())) ==
           qFromBigEndian<quint32>(bytes.last(4).data());
}

std::optional<HttpHeaders> parseAwsHeaders(QByteArrayView bytes)
{
    // By type. Those of -1 begin with their length.
    static constexpr std::array<qsizetype, 10> Sizes{0, 0, 1, 2, 4, 8, -1, -1, 8, 16};
    HttpHeaders headers;
    while (!bytes.isEmpty()) {
        const qsizetype nameSize = static_cast<quint8>(bytes.front());
        if (bytes.size() < nameSize + 2 || static_cast<quint8>(bytes.at(nameSize + 1)) >= Sizes.size())
            return std::nullopt;
        const QByteArray name = bytes.sliced(1, nameSize).toByteArray();
        const qsizetype fixed = Sizes.at(static_cast<quint8>(bytes.at(nameSize + 1)));
        bytes = bytes.sliced(nameSize + 2);
        const qsizetype size = fixed >= 0 ? fixed : 2 + (bytes.size() < 2 ? 0 : qFromBigEndian<quint16>(bytes.data()));
        if (bytes.size() < size)
            return std::nullopt;
        if (fixed < 0)
            headers.insert(name, bytes.sliced(2, size - 2).toByteArray());
        bytes = bytes.sliced(size);
    }
    return headers;
}

} // namespace

void signForAws(HttpRequest &request, const CloudCredentials &credentials, const QByteArray &service)
{
    const QByteArray time = QDateTime::currentDateTimeUtc().toString("yyyyMMdd'T'HHmmss'Z'").toLatin1();
    request.headers["Host"] = request.url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1();
    request.headers["X-Amz-Date"] = time;
    if (credentials.values.size() > 2)
        request.headers["X-Amz-Security-Token"] = credentials.values.at(2).toLatin1();

    HttpHeaders sorted;
    for (const auto &[name, value] : request.headers.asKeyValueRange())
        sorted.insert(name.toLower(), name.toLower() + ':' + value.simplified() + '\n');
    const QByteArray names = sorted.keys().join(';');
    // The path is encoded a second time, for every service but S3.
    const QByteArrayList canonical{request.method,
                                   QUrl::toPercentEncoding(request.url.path(QUrl::FullyEncoded), "/"),
                                   request.url.query(QUrl::FullyEncoded).toLatin1(),
                                   sorted.values().join(),
                                   names,
                                   digestOf(request.body).toLatin1()};
    const QByteArrayList scope{time.left(8), credentials.region.toLatin1(), service, "aws4_request"};
    const QByteArray statement =
        "AWS4-HMAC-SHA256\n" + time + '\n' + scope.join('/') + '\n' + digestOf(canonical.join('\n')).toLatin1();

    QByteArray key = "AWS4" + credentials.values.at(1).toLatin1();
    for (const QByteArray &part : scope + QByteArrayList{statement})
        key = QMessageAuthenticationCode::hash(part, key, QCryptographicHash::Sha256);
    request.headers["Authorization"] = "AWS4-HMAC-SHA256 Credential=" + credentials.values.first().toLatin1() + '/' +
                                       scope.join('/') + ", SignedHeaders=" + names + ", Signature=" + key.toHex();
}

std::optional<QList<AwsEvent>> parseAwsEvents(QByteArrayView stream)
{
    constexpr qsizetype Prelude = 12;
    QList<AwsEvent> events;
    while (!stream.isEmpty()) {
        if (stream.size() < Prelude || !endsInItsCrc(stream.first(Prelude)))
            return std::nullopt;
        const qsizetype size = qFromBigEndian<quint32>(stream.data());
        const qsizetype payloadStart = Prelude + qFromBigEndian<quint32>(stream.sliced(4).data());
        if (size > stream.size() || payloadStart + 4 > size || !endsInItsCrc(stream.first(size)))
            return std::nullopt;
        const std::optional<HttpHeaders> headers = parseAwsHeaders(stream.first(payloadStart).sliced(Prelude));
        if (!headers)
            return std::nullopt;
        events.append({*headers, stream.first(size - 4).sliced(payloadStart).toByteArray()});
        stream = stream.sliced(size);
    }
    return events;
}

} // namespace gatehouse
