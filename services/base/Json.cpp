#include "services/base/Json.h"

namespace gatehouse {

Json parseJson(QByteArrayView text)
{
    // Copying and printing a value recurse, so a server must not be able to nest one deep enough to end the stack.
    static constexpr int MaxDepth = 200;
    bool tooDeep = false;
    const auto limitDepth = [&tooDeep](int depth, Json::parse_event_t, const Json &) {
        tooDeep = tooDeep || depth > MaxDepth;
        return !tooDeep;
    };
    const bool mayBeDeep = std::ranges::count_if(text, [](char c) { return c == '[' || c == '{'; }) > MaxDepth;
    Json value = Json::parse(text.begin(), text.end(), mayBeDeep ? limitDepth : Json::parser_callback_t(), false);
    if (tooDeep)
        value = Json(Json::value_t::discarded);
    return value;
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
