#include "services/llm/PlainSchema.h"

#include "services/base/Json.h"

#include <QStringList>
#include <QUrl>

namespace gatehouse {
namespace {

// A few references can spell out to a schema of any size.
constexpr int DeepestSchema = 12;
constexpr int MostReferences = 200;

class SchemaSimplifier {
public:
    explicit SchemaSimplifier(const Json &root) : m_root(root) {}

    /// Alternatives are allowed anywhere but here, so the root offers the properties of them all.
    Json root()
    {
        Json plain = simplify(m_root, 0);
        if (textOf(plain, "type") == "object")
            return plain;
        Json properties = Json::object();
        for (const Json &alternative : memberOf(plain, "anyOf")) {
            if (alternative.contains("properties"))
                properties.update(alternative.at("properties"));
        }
        return properties.empty() ? Json{{"type", "object"}} : Json{{"type", "object"}, {"properties", properties}};
    }

private:
    Json simplify(const Json &given, int depth)
    {
        const QStringList entered = m_entered;
        const Json schema = flattened(given, depth);
        Json plain = eitherOf(alternativesOf(schema, depth));
        m_entered = entered;
        // Nothing may stand beside `anyOf`.
        Json &described = plain.contains("anyOf") ? plain["anyOf"].front() : plain;
        const QString description = textOf(schema, "description") + ' ' + textOf(described, "description");
        if (!description.trimmed().isEmpty())
            described["description"] = description.trimmed();
        return plain;
    }

    /// With `$ref` and `allOf` merged into it.
    Json flattened(const Json &given, int depth)
    {
        if (!given.is_object() || depth > DeepestSchema)
            return Json::object();
        Json merged = given.contains("$ref") ? followed(textOf(given, "$ref"), depth) : Json::object();
        for (const Json &part : memberOf(given, "allOf"))
            merge(merged, flattened(part, depth + 1));
        merge(merged, given);
        merged.erase("$ref");
        merged.erase("allOf");
        return merged;
    }

    Json followed(const QString &reference, int depth)
    {
        if (!reference.startsWith('#') || m_entered.contains(reference) || ++m_references > MostReferences)
            return {{"type", "object"}};
        m_entered.append(reference);
        const Json *target = &m_root;
        for (QString name : QUrl::fromPercentEncoding(reference.toUtf8()).split('/').mid(1)) {
            name.replace("~1", "/").replace("~0", "~");
            const bool isItem = target->is_array() && name.toULongLong() < target->size();
            target = isItem ? &target->at(name.toULongLong()) : &memberOf(*target, name.toStdString());
        }
        return flattened(*target, depth + 1);
    }

    static void merge(Json &into, const Json &from)
    {
        for (const auto &item : from.items()) {
            Json &kept = into[item.key()];
            if (item.key() == "properties" && kept.is_object() && item.value().is_object())
                kept.update(item.value());
            else if (item.key() == "required" && kept.is_array() && item.value().is_array())
                kept.insert(kept.end(), item.value().begin(), item.value().end());
            else
                kept = item.value();
        }
    }

    /// Each with one type. Null is left out: a model can leave the argument out instead.
    Json alternativesOf(const Json &schema, int depth)
    {
        Json alternatives = Json::array();
        const Json &listed = memberOf(schema, schema.contains("anyOf") ? "anyOf" : "oneOf");
        const bool onlyConstrains = schema.contains("properties") || schema.contains("items");
        for (const Json &each : listed.is_array() && !onlyConstrains ? listed : Json()) {
            if (textOf(each, "type") == "null")
                continue;
            Json typed = each.is_object() ? each : Json::object();
            if (schema.contains("type"))
                typed.emplace("type", schema.at("type"));
            const Json plain = simplify(typed, depth + 1);
            for (const Json &alternative : plain.contains("anyOf") ? plain.at("anyOf") : Json::array({plain}))
                alternatives.push_back(alternative);
        }
        for (const QString &type : alternatives.empty() ? typesOf(schema) : QStringList())
            alternatives.push_back(ofType(type, schema, depth));
        return alternatives;
    }

    static Json eitherOf(const Json &alternatives)
    {
        return alternatives.size() == 1 ? alternatives.front() : Json{{"anyOf", alternatives}};
    }

    static Json valuesOf(const Json &schema)
    {
        Json values = Json::array();
        for (const Json &value : memberOf(schema, "enum"))
            values.push_back(value);
        return schema.contains("const") ? Json::array({schema.at("const")}) : values;
    }

    static QStringList typesOf(const Json &schema)
    {
        static const QStringList known{"string", "number", "integer", "boolean", "object", "array"};
        QStringList types;
        for (const Json &type : memberOf(schema, "type"))
            types.append(type.is_string() ? type.get<QString>().toLower() : QString());
        for (const Json &value : types.isEmpty() ? valuesOf(schema) : Json())
            types.append(value.type_name());
        types.removeIf([](const QString &type) { return !known.contains(type); });
        types.removeDuplicates();
        if (!types.isEmpty())
            return types;
        if (schema.contains("properties") || schema.contains("items"))
            return {schema.contains("items") ? "array" : "object"};
        return {"string", "number", "boolean", "object"};
    }

    Json ofType(const QString &type, const Json &schema, int depth)
    {
        Json plain{{"type", type}};
        if (type == "object") {
            addProperties(plain, schema, depth);
        } else if (type == "array") {
            const Json &items = memberOf(schema, schema.contains("prefixItems") ? "prefixItems" : "items");
            plain["items"] = simplify(items.is_array() ? Json{{"anyOf", items}} : items, depth + 1);
        }
        for (const char *bound : {"minimum", "maximum"}) {
            if ((type == "number" || type == "integer") && memberOf(schema, bound).is_number())
                plain[bound] = schema.at(bound);
        }

        QStringList remarks;
        const Json values = valuesOf(schema);
        const auto isWord = [](const Json &value) { return value.is_string() && !value.get<QString>().isEmpty(); };
        if (!values.empty() && type == "string" && std::ranges::all_of(values, isWord))
            plain["enum"] = values;
        else if (!values.empty())
            remarks.append("One of " + QString::fromUtf8(dumpJson(values)) + '.');
        for (const char *hint : {"format", "pattern", "default"}) {
            if (!memberOf(schema, hint).is_null())
                remarks.append(QString("(%1: %2)").arg(hint, QString::fromUtf8(dumpJson(schema.at(hint)))));
        }
        if (!remarks.isEmpty())
            plain["description"] = remarks.join(' ');
        return plain;
    }

    void addProperties(Json &plain, const Json &schema, int depth)
    {
        const Json &properties = memberOf(schema, "properties");
        if (!properties.is_object())
            return;
        const Json &required = memberOf(schema, "required");
        for (const auto &item : properties.items()) {
            if (item.value() == false)
                continue;
            plain["properties"][item.key()] = simplify(item.value(), depth + 1);
            if (std::ranges::any_of(required, [&item](const Json &name) { return name == item.key(); }))
                plain["required"].push_back(item.key());
        }
    }

    const Json &m_root;
    QStringList m_entered; ///< The references that lead to the schema at hand.
    int m_references = 0;
};

} // namespace

QByteArray plainSchema(const QByteArray &schema)
{
    const Json root = parseJson(schema);
    return dumpJson(SchemaSimplifier(root).root());
}

} // namespace gatehouse
