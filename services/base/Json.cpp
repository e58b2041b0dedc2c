#include "services/base/Json.h"

void nlohmann::adl_serializer<QString>::from_json(const json &value, QString &text)
{
    // QString takes a U+FEFF at the start for a byte order mark, and drops one.
    const auto &utf8 = value.get_ref<const std::string &>();
    text = utf8.starts_with("\uFEFF") ? QString::fromStdString("\uFEFF" + utf8) : QString::fromStdString(utf8);
}

namespace gatehouse {

namespace {

/// Copying and printing a value recurse, so a server must not be able to nest one deep enough to end the stack. The
/// library's callback could tell too, but with one it goes over a whole list again for each object in it.
bool nestsTooDeep(QByteArrayView text)
{
    constexpr qsizetype MaxDepth = 200;
    const auto opens = [](char byte) { return byte == '[' || byte == '{'; };
    if (std::ranges::count_if(text, opens) <= MaxDepth)
        return false;
    qsizetype depth = 0;
    bool inString = false;
    for (qsizetype at = 0; at < text.size() && depth <= MaxDepth; ++at) {
        const char byte = text[at];
        if (byte == '\\')
            ++at;
        else if (byte == '"')
            inString = !inString;
        else if (!inString && opens(byte))
            ++depth;
        else if (!inString && (byte == ']' || byte == '}'))
            --depth;
    }
    return depth > MaxDepth;
}

} // namespace

Json parseJson(QByteArrayView text)
{
    return nestsTooDeep(text) ? Json(Json::value_t::discarded) : Json::parse(text.begin(), text.end(), nullptr, false);
}

QByteArray dumpJson(const Json &value, int indent)
{
    return QByteArray::fromStdString(value.dump(indent, ' ', false, Json::error_handler_t::replace));
}

const Json &memberOf(const Json &object, std::string_view key)
{
    static const Json null;
    const auto found = object.find(std::string(key));
    return found == object.end() ? null : *found;
}

QString textOf(const Json &object, std::string_view key, const QString &fallback)
{
    const Json &value = memberOf(object, key);
    return value.is_string() ? value.get<QString>() : fallback;
}

QStringList textsOf(const Json &object, std::string_view key)
{
    QStringList texts;
    for (const Json &item : memberOf(object, key)) {
        if (item.is_string())
            texts.append(item.get<QString>());
    }
    return texts;
}

qint64 integerOf(const Json &object, std::string_view key, qint64 fallback)
{
    const Json &value = memberOf(object, key);
    return value.is_number_integer() ? value.get<qint64>() : fallback;
}

bool flagOf(const Json &object, std::string_view key, bool fallback)
{
    const Json &value = memberOf(object, key);
    return value.is_boolean() ? value.get<bool>() : fallback;
}

} // namespace gatehouse
