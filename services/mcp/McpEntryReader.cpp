#include "services/mcp/McpEntryReader.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/base/Suggest.h"
#include "services/mcp/McpTransport.h"
#include "services/mcp/RoutingHeaders.h"
#include "services/mcp/ToolSchema.h"
#include "services/net/Address.h"

#include <QDir>
#include <QRegularExpression>

namespace gatehouse {
namespace {

/// For a reader: what it runs or reaches comes first.
QString definitionText(const Json &definition)
{
    if (!definition.is_object())
        return QString::fromUtf8(dumpJson(definition, 2));
    QStringList keys{"command", "url"};
    for (const auto &member : definition.items())
        keys.append(QString::fromStdString(member.key()));
    keys.removeDuplicates();
    keys.removeIf([&definition](const QString &key) { return !definition.contains(key.toStdString()); });
    QByteArrayList lines;
    for (const QString &key : std::as_const(keys))
        lines.append("  " + dumpJson(key) + ": " +
                     dumpJson(memberOf(definition, key.toStdString()), 2).replace("\n", "\n  "));
    return QString::fromUtf8("{\n" + lines.join(",\n") + "\n}");
}

/// As happens when a second example is pasted into a file. JSON keeps only the last.
QStringList repetitionsIn(const UserJson &json, const QStringList &keys)
{
    const QByteArray kept = dumpJson(json.value());
    QStringList found;
    for (const QString &key : keys) {
        if (json.countOfKey(key) > kept.count(dumpJson(key) + ':')) {
            const QString complaint = Tr::tr("\"%1\" comes again further down, and only the last is used.");
            found.append(json.faultAt({key}, complaint.arg(quotedFromServer(key))).message);
        }
    }
    return found;
}

/// Reads on after a fault, and keeps the first.
class EntryReader {
public:
    EntryReader(const UserJson &json, const McpFile &file, const QString &root, const QString &name,
                const Json &definition)
        : m_json(json),
          m_root(root),
          m_definition(definition),
          m_entry{.name = name, .source = file.source, .file = file.path}
    {
    }

    McpEntry read()
    {
        m_entry.definition = definitionText(m_definition);
        m_entry.launch.name = m_entry.name;

        static const QRegularExpression plainName("\\A[A-Za-z0-9_-]+\\z");
        if (!m_entry.name.contains(plainName))
            complain({}, Tr::tr("A server's name may hold only letters, digits, _ and -."));
        if (!m_definition.is_object())
            complain({}, Tr::tr(R"(A server is defined by an object, with a "command" or a "url".)"));
        readTransport();
        if (m_entry.launch.transport == McpTransportKind::Stdio)
            readProgram();
        else
            readAddress();
        readToolFilter();
        if (flag("disabled", false) || !flag("enabled", true))
            m_entry.standing = McpEntry::Standing::Disabled;
        return m_entry;
    }

    /// Other programs share these files and have keys of their own, so only a near miss is worth a word.
    QStringList slips() const
    {
        static const QStringList known{"type",     "transport",    "command",       "args",   "env",
                                       "cwd",      "url",          "auth",          "oauth",  "headers",
                                       "disabled", "allowedTools", "disabledTools", "enabled"};
        QStringList found;
        for (const auto &member : m_definition.items()) {
            const QString key = QString::fromStdString(member.key());
            if (const QString meant = nearestWord(key, known); !known.contains(key) && !meant.isEmpty())
                found.append(
                    faultAt(key, Tr::tr(R"("%1" is ignored. Did you mean "%2"?)").arg(quotedFromServer(key), meant)));
        }
        return found;
    }

private:
    QString faultAt(const QString &key, const QString &complaint) const
    {
        QStringList keys{"mcpServers", m_entry.name, key};
        keys.removeAll(QString());
        return m_json.faultAt(keys, complaint).message;
    }

    void complain(const QString &key, const QString &complaint)
    {
        if (std::exchange(m_entry.standing, McpEntry::Standing::Broken) != McpEntry::Standing::Broken)
            m_entry.problem = faultAt(key, complaint);
    }

    void noteIfSecret(const QString &name, const QString &value)
    {
        static const QRegularExpression secretName(R"((KEY|TOKEN|SECRET|PASSWORD|AUTHORIZATION|COOKIE|_PAT)(_?\d+)?\z)",
                                                   QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression scheme(R"(\A(Bearer|Basic|Token) +)",
                                               QRegularExpression::CaseInsensitiveOption);
        // The last word too, for any other scheme.
        if (name.contains(secretName))
            m_entry.secrets << value.trimmed().remove(scheme) << value.trimmed().section(u' ', -1);
    }

    bool has(const char *key) const { return !memberOf(m_definition, key).is_null(); }

    bool flag(const char *key, bool fallback)
    {
        if (has(key) && !memberOf(m_definition, key).is_boolean())
            complain(key, Tr::tr("\"%1\" must be true or false, without quotation marks.").arg(key));
        return flagOf(m_definition, key, fallback);
    }

    /// People write a port or a switch without quotation marks.
    QString scalar(const Json &value, const char *key)
    {
        if (value.is_structured() || value.is_null())
            complain(key, Tr::tr("\"%1\" has a value that is not text.").arg(key));
        QString text = value.is_string() ? value.get<QString>() : QString::fromUtf8(dumpJson(value));
        if (text.contains(QChar(0)))
            complain(key, Tr::tr("\"%1\" has a value that is not text.").arg(key));
        return text;
    }

    QString expanded(const QString &text, const char *key)
    {
        if (m_entry.source == McpEntry::Source::Editor) // it has done its own expanding
            return text;
        static const QRegularExpression reference(R"(\$\{(?:env:)?([A-Za-z_]\w*)(:-([^{}]*))?\})");
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
            const QByteArray name = match.captured(1).toUtf8();
            const bool isRoot = name == "workspaceFolder";
            const QString value = isRoot ? m_root : qEnvironmentVariable(name.constData());
            if (!isRoot && !qEnvironmentVariableIsSet(name.constData()) && !match.hasCaptured(2)) {
                complain(key, Tr::tr("The variable %1 is not set. Set it, or give a default: ${%1:-default}.")
                                  .arg(match.captured(1)));
            }
            noteIfSecret(match.captured(1), value);
            result += text.sliced(done, match.capturedStart() - done) + (value.isEmpty() ? match.captured(3) : value);
            done = match.capturedEnd();
        }
        return result + text.sliced(done);
    }

    QString text(const Json &object, const char *key)
    {
        const Json &value = memberOf(object, key);
        return value.is_null() ? QString() : expanded(scalar(value, key), key).trimmed();
    }

    QString path(const char *key) { return expandHome(text(m_definition, key)); }

    QStringList list(const char *key)
    {
        if (has(key) && !memberOf(m_definition, key).is_array())
            complain(key, Tr::tr(R"("%1" must be a list, as in ["a", "b"].)").arg(key));
        QStringList items;
        for (const Json &item : memberOf(m_definition, key))
            items.append(scalar(item, key));
        return items;
    }

    QMap<QString, QString> table(const char *key)
    {
        if (has(key) && !memberOf(m_definition, key).is_object())
            complain(key, Tr::tr(R"("%1" must be an object, as in {"NAME": "value"}.)").arg(key));
        QMap<QString, QString> values;
        for (const auto &member : memberOf(m_definition, key).items()) {
            const QString name = QString::fromStdString(member.key());
            values.insert(name, expanded(scalar(member.value(), key), key));
            noteIfSecret(name, values.value(name));
        }
        return values;
    }

    void readTransport()
    {
        using enum McpTransportKind;
        static const QMap<QString, McpTransportKind> kinds{
            {"stdio", Stdio}, {"http", Http}, {"streamablehttp", Http}, {"sse", Sse}};
        const char *key = has("type") ? "type" : "transport";
        QString name = text(m_definition, key).toLower().remove(u'-').remove(u'_');
        if (name.isEmpty())
            name = has("url") ? "http" : "stdio";
        if (!kinds.contains(name))
            complain(key, Tr::tr("\"%1\" must be stdio, http or sse.").arg(key));
        if (has("url") && has("command"))
            complain("url", Tr::tr(R"(Give a "command" or a "url", not both.)"));
        m_entry.launch.transport = kinds.value(name, Stdio);
    }

    void readProgram()
    {
        McpLaunch &launch = m_entry.launch;
        launch.command = {path("command")};
        if (launch.command.first().isEmpty())
            complain({}, Tr::tr(R"(A server is defined by an object, with a "command" or a "url".)"));
        const QStringList arguments = list("args");
        for (const QString &argument : arguments)
            launch.command.append(expanded(argument, "args"));
        launch.environment = table("env");
        m_entry.summary =
            redactSecrets((QStringList{textOf(m_definition, "command").trimmed()} + arguments).join(u' '));
        if (has("auth"))
            complain("auth", Tr::tr(R"("auth" is for a server with a "url".)"));
        // Only a project's own server runs there unasked: `npx` and `python -m` would run code that it supplies.
        const QString folder = path("cwd");
        const QString &program = launch.command.first();
        if (!folder.isEmpty() || m_entry.source == McpEntry::Source::Project)
            launch.folder = QDir::cleanPath(QDir(m_root).absoluteFilePath(folder));
        else if (program.contains(u'/') && QDir::isRelativePath(program))
            complain("command", Tr::tr("Give the program's whole path, or a \"cwd\" for this one to start from."));
    }

    void readAddress()
    {
        McpLaunch &launch = m_entry.launch;
        launch.url = QUrl(text(m_definition, "url"));
        if ((launch.url.scheme() != "http" && launch.url.scheme() != "https") || launch.url.host().isEmpty())
            complain("url", Tr::tr("\"url\" must be an address that starts with https:// or http://."));
        const QString written = textOf(m_definition, "url");
        m_entry.summary = redactSecrets(launch.url.isValid() ? shownAddress(written) : displayAddress(written));
        launch.headers = table("headers");
        for (const auto &[name, value] : launch.headers.asKeyValueRange()) {
            value = value.trimmed();
            if (!isHeaderName(name) || value.contains(u'\n') || value.contains(u'\r'))
                complain("headers", Tr::tr("The header “%1” is not valid in HTTP.").arg(quotedFromServer(name)));
        }
        if (has("auth") && text(m_definition, "auth") != "oauth")
            complain("auth", Tr::tr(R"("auth" can only be "oauth".)"));
        readClient(memberOf(m_definition, "oauth"));
    }

    void readClient(const Json &client)
    {
        const QString port = text(client, "callbackPort");
        m_entry.launch.client = {text(client, "clientId"), text(client, "clientSecret"), port.toUShort()};
        m_entry.secrets.append(m_entry.launch.client.secret);
        if (!port.isEmpty() && m_entry.launch.client.port == 0)
            complain("callbackPort", Tr::tr("\"callbackPort\" must be a number from 1 to 65535."));
    }

    void readToolFilter()
    {
        if (has("allowedTools") && has("disabledTools"))
            complain("disabledTools", Tr::tr(R"(Give "allowedTools" or "disabledTools", not both.)"));
        if (has("allowedTools"))
            m_entry.allowedTools = list("allowedTools");
        m_entry.disabledTools = list("disabledTools");
    }

    const UserJson &m_json;
    const QString &m_root;
    const Json &m_definition;
    McpEntry m_entry;
};

} // namespace

QList<McpEntry> readMcpEntries(const UserJson &json, const McpFile &file, const QString &root, QStringList &problems)
{
    const Json &servers = memberOf(json.value(), "mcpServers");
    if (!servers.is_object()) {
        if (json.value() != Json::object())
            problems.append(json.faultAt({}, Tr::tr("Servers belong in an object named \"mcpServers\".")).message);
        return {};
    }
    if (constexpr std::size_t MostServers = 200; servers.size() > MostServers) {
        problems.append(json.faultAt({}, Tr::tr("A file may define at most %1 servers.").arg(MostServers)).message);
        return {};
    }
    QList<McpEntry> entries;
    QStringList keys{"mcpServers"};
    for (const auto &member : servers.items()) {
        // Editors name servers for people, as "My Tracker".
        const QString name = QString::fromStdString(member.key());
        EntryReader reader(json, file, root, file.source == McpEntry::Source::Editor ? fitName(name) : name,
                           member.value());
        entries.append(reader.read());
        problems += reader.slips();
        keys.append(name);
    }
    problems += repetitionsIn(json, keys);
    return entries;
}

} // namespace gatehouse
