#include "services/sandbox/cloud/Grpc.h"

#include "models/Tr.h"

#include <QUuid>

namespace gatehouse {

namespace {

/// Qt hands trailers over as more headers.
void interpretGrpcStatus(HttpResponse &response)
{
    static const QMap<QByteArray, int> statuses{{"3", 400}, {"5", 404},  {"6", 409},  {"7", 403}, {"8", 429},
                                                {"9", 400}, {"11", 400}, {"12", 400}, {"16", 401}};
    // A reply that is nothing but trailers has each of them twice.
    const auto trailer = [&response](const char *name) { return response.headers.value(name).split(',').first(); };
    const QByteArray status = trailer("grpc-status");
    if (status.isEmpty() || (status == "0" && !parseEnvelopes(response.body))) {
        rewriteAsFault(response, 502, Tr::tr("the reply was damaged on its way"));
    } else if (status != "0") {
        rewriteAsFault(response, statuses.value(status, 503),
                       QUrl::fromPercentEncoding(response.headers.value("grpc-message")));
        // Status.details, of which each is an Any. Modal's RPCRetryPolicy has the seconds to wait.
        for (const Proto &detail : Proto(QByteArray::fromBase64(trailer("grpc-status-details-bin"))).messages(3)) {
            if (detail.text(1).endsWith(".RPCRetryPolicy"))
                response.headers["retry-after"] = QByteArray::number(detail.message(2).real(1));
        }
    }
}

} // namespace

Result<QList<Proto>> callGrpc(CloudCall &call, CloudRequest request, const Proto &message)
{
    request.body = enveloped(message.encoded());
    request.headers.insert({{"content-type", "application/grpc"},
                            {"te", "trailers"},
                            {"x-idempotency-key", QUuid::createUuid().toByteArray(QUuid::WithoutBraces)}});
    request.needsHttp2 = true;
    request.interpret = interpretGrpcStatus;
    return call.send(request).map([](const HttpResponse &response) {
        QList<Proto> replies;
        for (const Envelope &envelope : parseEnvelopes(response.body).value_or(QList<Envelope>()))
            replies << Proto(envelope.content);
        return replies;
    });
}

} // namespace gatehouse
