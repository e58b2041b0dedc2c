#include "services/mcp/RoutingHeaders.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

QByteArray headerValueOf(const Json &value)
{
    QByteArray bytes = value.is_string() ? value.get<QString>().toUtf8() : dumpJson(value);
    const bool isPlain = std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; });
    if (isPlain && bytes == bytes.trimmed() && !bytes.startsWith("=?base64?"))
        return bytes;
    return "=?base64?" + bytes.toBase64() + "?=";
}

} // namespace

HttpHeaders routingHeaders(const QString &method, const Json &parameters, const Json &schema)
{
    HttpHeaders headers{{"mcp-method", method.toUtf8()}};
    if (const Json &subject = memberOf(parameters, method == "resources/read" ? "uri" : "name"); subject.is_string())
        headers.insert("mcp-name", headerValueOf(subject));

    QList<std::pair<const Json *, const Json *>> open{{&schema, &memberOf(parameters, "arguments")}};
    while (!open.isEmpty()) {
        const auto [part, value] = open.takeLast();
        if (value->is_object()) {
            for (const auto &member : value->items())
                open.emplace_back(&memberOf(memberOf(*part, "properties"), member.key()), &member.value());
        } else if (const QString name = textOf(*part, "x-mcp-header");
                   isHeaderName(name) && value->is_primitive() && !value->is_null()) {
            headers.insert("mcp-param-" + name.toLower().toLatin1(), headerValueOf(*value));
        }
    }
    return headers;
}

bool isHeaderName(const QString &name)
{
    static const QRegularExpression token(R"(\A[-!#$%&'*+.^_`|~0-9A-Za-z]+\z)");
    return name.contains(token);
}

} // namespace gatehouse
