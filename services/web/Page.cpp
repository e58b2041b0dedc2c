#include "services/web/Page.h"

#include "services/net/PublicAddress.h"
#include "services/text/Converter.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "services/web/HtmlToMarkdown.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr qsizetype MostAddressesTried = 4;
constexpr qsizetype BytesProbed = 4096;
constexpr std::chrono::seconds LongestConversion(10);

/// A null address leaves the lookup to the connection.
Result<QList<QHostAddress>> addressesFor(const WebRequest &request, const std::stop_token &stop,
                                         QDeadlineTimer deadline)
{
    if (request.mayBePrivate)
        return QList{QHostAddress()};
    Result<QList<QHostAddress>> addresses = lookUpHost(QUrl(request.url).host(QUrl::FullyEncoded), stop, deadline);
    if (addresses && !std::ranges::all_of(*addresses, isPublicAddress))
        return failure(Error::Denied, privateHostRefusal(request.host()));
    return addresses;
}

/// The first `charset` in the text, if it names an encoding that is known.
QByteArray declaredCharset(const QByteArray &text, const QString &lead = {})
{
    const QRegularExpression declaration(lead + R"(charset\s*=\s*["']?([\w.:-]{1,40}))",
                                         QRegularExpression::CaseInsensitiveOption);
    // Pages that claim these are written in the larger encodings, and browsers read them so.
    static const QHash<QByteArray, QByteArray> Meant{{"ISO-8859-1", "windows-1252"},
                                                     {"LATIN1", "windows-1252"},
                                                     {"US-ASCII", "windows-1252"},
                                                     {"GB2312", "GB18030"},
                                                     {"SHIFT_JIS", "Shift_JIS"}};
    const QByteArray label = declaration.match(QString::fromLatin1(text)).captured(1).toLatin1().toUpper();
    const QByteArray name = Meant.value(label, label);
    return !name.isEmpty() && Converter("UTF-8", iconvName(name).constData()).isValid() ? name : QByteArray();
}

/// In a browser's order: the byte order mark, the header, the page's own word, a guess.
QByteArray charsetOf(const QByteArray &body, const QByteArray &contentType, bool isHtml)
{
    QByteArray guess = guessEncoding(body);
    if (!guess.isEmpty() && !byteOrderMark(body, guess).isEmpty())
        return guess;
    if (QByteArray declared = declaredCharset(contentType);
        declared.startsWith("UTF-16") || (!declared.isEmpty() && !guess.isEmpty()))
        return declared;
    const QByteArray own = isHtml ? declaredCharset(body.left(BytesProbed), "<meta[^>]*") : QByteArray();
    return own.isEmpty() || own.startsWith("UTF-16") || guess.isEmpty() ? guess : own;
}

bool isHtmlPage(const QByteArray &type, const QByteArray &body)
{
    const QByteArray start = body.left(BytesProbed).toLower();
    return type.isEmpty() ? start.contains("<html") || start.contains("<!doctype html")
                          : type == "text/html" || type == "application/xhtml+xml";
}

} // namespace

Result<HttpResponse> downloadPage(Permit permit, const PageLimits &limits)
{
    const auto *permitted = permit.effect<WebRequest>();
    if (permitted == nullptr)
        return failure(Error::Invalid, "This permit is not for fetching a page.");
    HttpRequest request{.url = QUrl(permitted->url),
                        .headers = {{"Accept", "text/markdown, text/html;q=0.9, */*;q=0.5"}},
                        .proxy = limits.proxy,
                        .longestSilence = limits.timeout,
                        .deadline = QDeadlineTimer(limits.timeout)};
    const Result<QList<QHostAddress>> addresses = addressesFor(*permitted, limits.stop, request.deadline);
    if (!addresses)
        return failure(addresses.error());

    QByteArray body;
    const auto keep = [&body](QByteArrayView bytes) {
        body.append(bytes.first(std::min(bytes.size(), LargestPageBytes + 1 - body.size())));
        return body.size() <= LargestPageBytes;
    };
    HttpFailure fault;
    for (const QHostAddress &address : addresses->mid(0, MostAddressesTried)) {
        request.address = address;
        auto response = HttpClient().send(request, limits.stop, keep);
        if (response) {
            response->body = response->succeeded() ? body : response->body.left(LargestPageBytes);
            return *response;
        }
        fault = response.error();
        if (fault.kind != HttpFailure::Unreachable)
            break;
    }
    return failure(webFailure(fault, permitted->host(), limits.timeout));
}

QString privateHostRefusal(const QString &host)
{
    return QString("%1 is on this computer or a private network, so nothing was sent to it. It can be reached only "
                   "once the user names it: in a message, with --allow-web, or in web.private_hosts.")
        .arg(host);
}

Result<QString> pageText(const HttpResponse &response, const QUrl &url, const PageLimits &limits)
{
    const QByteArray contentType = response.headers.value("content-type");
    const QByteArray type = contentType.split(';').first().trimmed().toLower();
    const bool isHtml = isHtmlPage(type, response.body);
    const QByteArray charset = charsetOf(response.body, contentType, isHtml);
    if (charset.isEmpty() || type == "application/pdf") {
        const QString kind = type.isEmpty() ? QString("binary") : QString::fromLatin1(type.left(100));
        return failure(Error::Invalid, QString("The content is %1, which cannot be read as text.").arg(kind));
    }
    const QString text = decodeText(response.body, charset);
    if (isHtml)
        return htmlToMarkdown(text, url, QDeadlineTimer(std::min(limits.timeout, LongestConversion)), limits.stop);
    return withLineFeeds(text);
}

Error webFailure(const HttpFailure &fault, const QString &host, std::chrono::seconds timeout)
{
    switch (fault.kind) {
    case HttpFailure::Stopped:
        return {Error::Cancelled, "The request was stopped before it finished."};
    case HttpFailure::Silent:
        return {Error::Timeout, QString("%1 gave no whole answer within %2 s.").arg(host).arg(timeout.count())};
    case HttpFailure::TooLarge:
        return {Error::TooLarge, QString("The answer from %1 is too large.").arg(host)};
    default:
        return {Error::Network, QString("The request to %1 failed: %2").arg(host, fault.detail)};
    }
}

} // namespace gatehouse
