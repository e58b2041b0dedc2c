#pragma once

#include <QString>
#include <QStringList>

#include <nlohmann/json.hpp>

/// Lets JSON values hold and yield QString. For .cpp files; headers include <nlohmann/json_fwd.hpp>.
template <>
struct nlohmann::adl_serializer<QString> {
    // NOLINTBEGIN(readability-identifier-naming): the library chooses these names.
    static void to_json(json &value, const QString &text) { value = text.toStdString(); }
    static void from_json(const json &value, QString &text);
    // NOLINTEND(readability-identifier-naming)
};

namespace gatehouse {

using Json = nlohmann::json;

/// Never throws: text that is not JSON gives a value that is_discarded().
Json parseJson(QByteArrayView text);
/// Never throws: bytes that are not UTF-8 are replaced.
QByteArray dumpJson(const Json &value, int indent = -1);

// Outside data may have any shape. These give null, or the fallback, for a member that is missing or of another type.
const Json &memberOf(const Json &object, std::string_view key);
QString textOf(const Json &object, std::string_view key, const QString &fallback = {});
/// What is no text is left out of the list.
QStringList textsOf(const Json &object, std::string_view key);
qint64 integerOf(const Json &object, std::string_view key, qint64 fallback = 0);
bool flagOf(const Json &object, std::string_view key, bool fallback = false);

} // namespace gatehouse
