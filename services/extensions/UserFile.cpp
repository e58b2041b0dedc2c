#include "services/extensions/UserFile.h"

#include "models/Tr.h"
#include "services/config/PrivateFile.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

/// Just past the string that opens at `start`.
qsizetype endOfJsonString(const QByteArray &json, qsizetype start)
{
    qsizetype at = start + 1;
    while (at < json.size() && json.at(at) != '"' && json.at(at) != '\n')
        at += json.at(at) == '\\' ? 2 : 1;
    return std::min(at + 1, json.size());
}

/// Just past the comment at `start`, or `start` itself if no whole comment is there.
qsizetype endOfJsonComment(const QByteArray &json, qsizetype start)
{
    const QByteArrayView rest = QByteArrayView(json).sliced(start);
    if (rest.startsWith("//")) {
        const qsizetype end = json.indexOf('\n', start);
        return end < 0 ? json.size() : end;
    }
    const qsizetype end = rest.startsWith("/*") ? json.indexOf("*/", start + 2) : -1;
    return end < 0 ? start : end + 2;
}

/// Puts spaces in place of comments and trailing commas, so that everything else keeps its line.
QByteArray plainJson(QByteArray json)
{
    qsizetype comma = -1;
    char previous = '[';
    for (qsizetype at = 0; at < json.size();) {
        const char here = json.at(at);
        if (const qsizetype end = endOfJsonComment(json, at); end > at) {
            std::replace_if(json.begin() + at, json.begin() + end, [](char c) { return c != '\n'; }, ' ');
            at = end;
        } else if (here == ' ' || here == '\t' || here == '\n') {
            ++at;
        } else if (here == '/') {
            break; // it is no JSON, and each further comment that never ends would take a search to the end
        } else {
            if (comma >= 0 && (here == ']' || here == '}'))
                json[comma] = ' ';
            comma = here == ',' && previous != '[' && previous != '{' ? at : -1;
            previous = here;
            at = here == '"' ? endOfJsonString(json, at) : at + 1;
        }
    }
    return json;
}

Error faultAtByte(const QString &path, const QByteArray &json, qsizetype offset, const QString &complaint)
{
    const qsizetype line = json.left(offset).count('\n') + 1;
    return {Error::Invalid, QString("%1:%2: %3").arg(path, QString::number(line), complaint)};
}

/// Finds where text stops being JSON. The parser's own message would quote it, and it may hold a key.
class FaultFinder : public nlohmann::json_sax<Json> {
public:
    std::optional<qsizetype> offset;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t & /*text*/) override { return true; }
    bool string(string_t & /*value*/) override { return true; }
    bool binary(binary_t & /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool key(string_t & /*name*/) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t position, const std::string & /*token*/, const Json::exception & /*error*/) override
    {
        offset = static_cast<qsizetype>(position) - 1;
        return false;
    }
};

Error syntaxFault(const QString &path, const QByteArray &json)
{
    FaultFinder finder;
    Json::sax_parse(json.begin(), json.end(), &finder);
    if (!finder.offset)
        return faultAtByte(path, json, 0, Tr::tr("This JSON is nested too deeply."));
    if (*finder.offset >= json.size()) {
        return faultAtByte(path, json, json.lastIndexOf(json.trimmed().back()),
                           Tr::tr("The JSON ends too early: a closing bracket or quotation mark is missing."));
    }
    return faultAtByte(path, json, *finder.offset,
                       Tr::tr("This is not valid JSON. Check the commas, brackets and quotation marks here and on the "
                              "line before."));
}

} // namespace

Result<QString> readUserText(const QString &path)
{
    if (!QFileInfo::exists(path))
        return failure(Error::NotFound, Tr::tr("There is no file %1.").arg(path));
    return readSettingsFile(path).and_then([&path](const QByteArray &bytes) -> Result<QString> {
        const QByteArray encoding = guessEncoding(bytes);
        if (encoding.isEmpty())
            return failure(Error::Invalid, Tr::tr("%1 is not text.").arg(path));
        return withLineFeeds(decodeText(bytes, encoding)).replace('\r', '\n');
    });
}

UserJson::UserJson(QString path, QByteArray plain, Json value)
    : m_path(std::move(path)), m_plain(std::move(plain)), m_value(std::move(value))
{
}

Result<UserJson> UserJson::read(const QString &path)
{
    return readUserText(path).and_then([&path](const QString &text) { return parse(text, path); });
}

Result<UserJson> UserJson::parse(const QString &text, const QString &path)
{
    QByteArray plain = plainJson(text.toUtf8());
    Json value = plain.trimmed().isEmpty() ? Json::object() : parseJson(plain);
    if (value.is_discarded())
        return failure(syntaxFault(path, plain));
    return UserJson(path, std::move(plain), std::move(value));
}

qsizetype UserJson::countOfKey(const QString &key) const
{
    return m_plain.simplified().replace("\" :", "\":").count(dumpJson(key) + ':');
}

Error UserJson::faultAt(const QStringList &keys, const QString &complaint) const
{
    qsizetype offset = 0;
    for (const QString &key : keys)
        offset = std::max(offset, m_plain.indexOf(dumpJson(key), offset));
    return faultAtByte(m_path, m_plain, offset, complaint);
}

} // namespace gatehouse
