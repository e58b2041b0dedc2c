#include "services/base/Json.h"
#include "services/base/Suggest.h"
#include "services/tools/Toolbox.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gatehouse {
namespace {

constexpr double LargestExactInteger = 9007199254740992.0;

QString jsonText(const Json &value)
{
    return QString::fromUtf8(dumpJson(value));
}

bool hasType(const Json &value, const QString &type)
{
    if (type == "integer") {
        return value.is_number_integer() &&
               (!value.is_number_unsigned() || value.get<quint64>() <= std::numeric_limits<qint64>::max());
    }
    return type.isEmpty() || type == value.type_name();
}

/// Small models often quote a number, a flag or a whole list, or write 5.0 for 5.
void coerce(Json &value, const QString &type)
{
    if (value.is_string() && !hasType(value, type)) {
        const QByteArray text = value.get<QString>().toUtf8();
        Json inner = parseJson(type == "boolean" ? text.toLower() : text);
        if (hasType(inner, type) || (type == "integer" && inner.is_number()))
            value = std::move(inner);
    }
    if (type == "integer" && value.is_number_float()) {
        const auto number = value.get<double>();
        if (std::trunc(number) == number && std::abs(number) <= LargestExactInteger)
            value = static_cast<qint64>(number);
    }
}

Result<> checkLimits(const Json &value, const Json &schema, const QString &name)
{
    const auto mustBe = [&name](const QString &what) {
        return failure(Error::Invalid, QString("The parameter \"%1\" must be %2.").arg(name, what));
    };
    const Json &choices = memberOf(schema, "enum");
    if (choices.is_array() && std::ranges::none_of(choices, [&value](const Json &choice) { return choice == value; }))
        return mustBe("one of " + jsonText(choices));
    if (const Json &least = memberOf(schema, "minimum"); least.is_number() && value.is_number() && value < least)
        return mustBe("at least " + jsonText(least));
    if (const Json &most = memberOf(schema, "maximum"); most.is_number() && value.is_number() && value > most)
        return mustBe("at most " + jsonText(most));
    return {};
}

Error unknownParameter(const QString &prefix, const QString &key, const Json &properties)
{
    QStringList known;
    for (const auto &property : properties.items())
        known.append(QString::fromStdString(property.key()));
    const QString nearest = nearestWord(key, known);
    return {Error::Invalid, QString("There is no parameter \"%1\".%2 The parameters are: %3.")
                                .arg(prefix + key, nearest.isEmpty() ? QString() : " Did you mean \"" + nearest + "\"?",
                                     known.join(", "))};
}

// NOLINTBEGIN(misc-no-recursion): only as deep as the schema, which is ours.
Result<> conform(Json &value, const Json &schema, const QString &name);

Result<> conformMembers(Json &object, const Json &schema, const QString &prefix)
{
    const Json &properties = memberOf(schema, "properties");
    for (auto member = object.begin(); properties.is_object() && member != object.end();) {
        const QString key = QString::fromStdString(member.key());
        if (!properties.contains(member.key()))
            return failure(unknownParameter(prefix, key, properties));
        if (member->is_null()) {
            member = object.erase(member);
            continue;
        }
        if (Result<> fits = conform(*member, memberOf(properties, member.key()), prefix + key); !fits)
            return fits;
        ++member;
    }
    for (const Json &key : memberOf(schema, "required")) {
        if (key.is_string() && !object.contains(key.get<std::string>()))
            return failure(Error::Invalid,
                           QString("The parameter \"%1\" is required.").arg(prefix + key.get<QString>()));
    }
    return {};
}

Result<> conform(Json &value, const Json &schema, const QString &name)
{
    const QString type = textOf(schema, "type");
    coerce(value, type);
    if (!hasType(value, type)) {
        return failure(Error::Invalid,
                       QString("The parameter \"%1\" must be of type %2, but a value of type %3 was given.")
                           .arg(name, type, value.type_name()));
    }
    if (type == "object")
        return conformMembers(value, schema, name + '.');
    for (size_t index = 0; type == "array" && index < value.size(); ++index) {
        const QString itemName = name + '[' + QString::number(index) + ']';
        if (Result<> fits = conform(value[index], memberOf(schema, "items"), itemName); !fits)
            return fits;
    }
    return checkLimits(value, schema, name);
}
// NOLINTEND(misc-no-recursion)

} // namespace

Result<Json> parseArguments(const ToolCall &call, const ToolSpec &spec)
{
    Json arguments = call.arguments.trimmed().isEmpty() ? Json() : parseJson(call.arguments.toUtf8());
    if (arguments.is_null())
        arguments = Json::object();
    if (arguments.is_discarded()) {
        return failure(Error::Invalid, QString("The arguments of %1 are not valid JSON. Send one JSON object, with "
                                               "quotes, backslashes and line breaks in strings escaped.")
                                           .arg(spec.name));
    }
    coerce(arguments, "object");
    if (!arguments.is_object())
        return failure(Error::Invalid, QString("The arguments of %1 must be one JSON object.").arg(spec.name));

    if (const Result<> fits = conformMembers(arguments, parseJson(spec.parameters), {}); !fits)
        return failure(fits.error());
    return Result<Json>(tl::in_place, std::move(arguments));
}

} // namespace gatehouse
