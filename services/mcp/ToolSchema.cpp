#include "services/mcp/ToolSchema.h"

#include "models/Digest.h"
#include "models/Tr.h"
#include "services/base/Json.h"

#include <QRegularExpression>
#include <QSet>

#include <map>
#include <vector>

namespace gatehouse {
namespace {

constexpr qsizetype LongestName = 64;
constexpr qsizetype LargestSchema = 100'000;
constexpr int DeepestAlternative = 4;

struct Parameters {
    /// Each way in which the alternatives describe a parameter.
    std::map<std::string, std::vector<Json>> properties;
    QSet<QString> required;
    bool hadAlternatives = false;

    void add(const std::string &name, const Json &description)
    {
        std::vector<Json> &known = properties[name];
        if (std::ranges::find(known, description) == known.end())
            known.push_back(description);
    }

    void addPropertiesOf(const Parameters &other)
    {
        for (const auto &[name, descriptions] : other.properties) {
            for (const Json &description : descriptions)
                add(name, description);
        }
    }
};

const Json &referredTo(const Json &part, const Json &root)
{
    const QStringList steps = textOf(part, "$ref").split(u'/');
    if (steps.size() != 3 || steps.first() != "#")
        return memberOf(Json(), {});
    return memberOf(memberOf(root, steps.at(1).toStdString()), steps.at(2).toStdString());
}

/// `budget` bounds the work, since references can multiply it.
Parameters parametersOf(const Json &part, const Json &root, int depth, int &budget)
{
    Parameters all;
    if (!part.is_object() || depth > DeepestAlternative || --budget < 0)
        return all;
    if (const Json &own = memberOf(part, "properties"); own.is_object()) {
        for (const auto &property : own.items())
            all.add(property.key(), property.value().is_object() ? property.value() : Json::object());
    }
    for (const Json &name : memberOf(part, "required")) {
        if (name.is_string())
            all.required.insert(name.get<QString>());
    }
    const Json referred = Json::array({referredTo(part, root)});
    for (const Json *list : {&referred, &memberOf(part, "allOf"), &memberOf(part, "oneOf"), &memberOf(part, "anyOf")}) {
        const bool isChoice = list != &referred && list != &memberOf(part, "allOf");
        std::optional<QSet<QString>> required;
        for (const Json &branch : *list) {
            const Parameters some = parametersOf(branch, root, depth + 1, budget);
            all.addPropertiesOf(some);
            all.hadAlternatives = all.hadAlternatives || isChoice || some.hadAlternatives;
            const QSet<QString> earlier = required.value_or(some.required);
            required = isChoice ? earlier & some.required : earlier | some.required;
        }
        all.required |= required.value_or(QSet<QString>());
    }
    return all;
}

/// OpenAI refuses a list that does not say what it holds, and several refuse the `required: true` of draft 3.
void mendParts(Json &schema)
{
    for (QList<Json *> open{&schema}; !open.isEmpty();) {
        Json &part = *open.takeLast();
        if (!part.is_object())
            continue;
        if (textOf(part, "type") == "array" && !part.contains("items"))
            part["items"] = Json::object();
        if (!memberOf(part, "required").is_array())
            part.erase("required");
        for (const char *key : {"items", "additionalProperties"}) {
            if (part.contains(key))
                open.append(&part[key]);
        }
        for (const char *key : {"properties", "$defs", "definitions", "anyOf", "oneOf", "allOf"}) {
            if (!memberOf(part, key).is_structured())
                continue;
            for (Json &inner : part[key])
                open.append(&inner);
        }
    }
}

} // namespace

Result<FittedSchema> fitSchema(const Json &schema)
{
    if ((!schema.is_object() && !schema.is_null()) || textOf(schema, "type", "object") != "object")
        return failure(Error::Invalid, Tr::tr("Its input schema does not describe an object."));
    const Error tooLarge{Error::TooLarge, Tr::tr("Its input schema is too large to send with every request.")};
    if (dumpJson(schema).size() > LargestSchema)
        return failure(tooLarge);

    int budget = 200;
    const Parameters parameters = parametersOf(schema, schema, 0, budget);
    FittedSchema fitted{.hadAlternatives = parameters.hadAlternatives};
    Json plain{{"type", "object"}, {"properties", Json::object()}};
    for (const char *key : {"$defs", "definitions", "additionalProperties"}) {
        if (schema.contains(key))
            plain[key] = memberOf(schema, key);
    }
    static const QRegularExpression acceptable(R"(\A[a-zA-Z0-9_.-]{1,64}\z)");
    for (const auto &[key, descriptions] : parameters.properties) {
        const QString own = QString::fromStdString(key);
        const QString name = own.contains(acceptable) ? own : fitName(own, own + u'.');
        if (name != own)
            fitted.renamed.insert(name, own);
        plain["properties"][name.toStdString()] =
            descriptions.size() == 1 ? descriptions.front() : Json{{"anyOf", descriptions}};
        if (parameters.required.contains(own))
            plain["required"].push_back(name);
    }
    mendParts(plain);
    fitted.parameters = dumpJson(plain);
    if (fitted.parameters.size() > LargestSchema)
        return failure(tooLarge);
    return fitted;
}

QString fitName(const QString &name, const QString &distinction)
{
    static const QRegularExpression unfit("[^a-zA-Z0-9_-]");
    static const QRegularExpression fitStart("\\A[a-zA-Z_]");
    QString fitted = QString(name).replace(unfit, "_");
    if (!fitted.contains(fitStart))
        fitted.prepend(u'_');
    if (fitted.size() <= LongestName && distinction.isEmpty())
        return fitted;
    const QString ending = u'_' + digestOf(QString(name + distinction).toUtf8()).left(8);
    return fitted.left(LongestName - ending.size()) + ending;
}

} // namespace gatehouse
