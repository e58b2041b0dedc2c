// Files that people write by hand.

#include "models/goal/RubricText.h"
#include "services/base/Json.h"
#include "services/config/Config.h"
#include "services/config/DotEnv.h"
#include "services/config/Toml.h"
#include "services/extensions/UserFile.h"
#include "services/gate/GitPrograms.h"
#include "services/goals/ProtectPattern.h"
#include "services/goals/TestSettings.h"
#include "services/hooks/HookList.h"
#include "services/hooks/NamedScripts.h"
#include "services/mcp/McpEntryReader.h"
#include "services/mcp/ServerScripts.h"
#include "services/memory/Memory.h"
#include "services/net/Proxy.h"
#include "services/sandbox/SetupScript.h"
#include "services/sandbox/cloud/AccountFiles.h"
#include "services/sandbox/providers/SshHosts.h"
#include "services/skills/FrontMatter.h"
#include "services/snapshots/IgnoreRules.h"
#include "services/workspace/LocalWorkspace.h"
#include "tests/fuzz/FuzzTarget.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>
#include <QUuid>

#include <algorithm>
#include <utility>

namespace gatehouse::test {
namespace {

bool fuzzRubric(const QByteArray &bytes)
{
    const Result<Criteria> criteria = parseRubric(QString::fromUtf8(bytes), "rubric");
    require(!criteria || parseRubric(formatRubric(*criteria), "rubric") == *criteria, "the text form parses back");
    return criteria.has_value();
}

QMap<QStringList, QByteArray> tomlValuesIn(const QString &text)
{
    QMap<QStringList, QByteArray> values;
    for (const TomlEntry &entry : readToml(text, "file").value_or(QList<TomlEntry>()))
        values.insert(entry.key, entry.json);
    return values;
}

bool fuzzToml(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const Result<QString> edited = editToml(text, {{"ui", "theme"}, QString("dark")}, "file");
    if (!edited)
        return false;
    QMap<QStringList, QByteArray> wanted = tomlValuesIn(text);
    wanted.insert({"ui", "theme"}, R"("dark")");
    require(tomlValuesIn(*edited) == wanted, "one value is set, and the others stay");
    return true;
}

bool fuzzUserJson(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const Result<UserJson> read = UserJson::parse(text, "file");
    const Json strict = parseJson(text.toUtf8());
    require(strict.is_discarded() || (read.has_value() && read->value() == strict), "strict JSON reads as it is");
    require((read ? read->faultAt({"a", "b"}, {}) : read.error()).message.startsWith("file:"),
            "a fault names the file");
    return read.has_value();
}

bool fuzzFrontMatter(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes).remove('\r');
    const Result<FrontMatter> matter = FrontMatter::parse(text, "/skill/file");
    if (!matter)
        return false;
    require(!matter->description().isEmpty() && !matter->description().contains('\n'), "the description is one line");
    require(!matter->name().isEmpty() && !matter->name().contains(' '), "the name is one word");
    require(text.trimmed().endsWith(matter->body), "the body is the end of the file");
    return true;
}

bool fuzzDotEnv(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes).remove('\r');
    const QString literal = QString(text).remove('\'');
    require(parseDotEnv("KEY='" + literal + "'\n", "file").values == QMap<QString, QString>{{"KEY", literal}},
            "single quotes keep any text");
    const DotEnv read = parseDotEnv(text, "file");
    require(!read.values.contains("PATH") && !read.values.contains("LD_PRELOAD"), "the shell's own are never set");
    require(!read.values.contains(QString()), "every value has a name");
    return !read.values.isEmpty();
}

bool allNameTheFile(const QStringList &complaints)
{
    return std::ranges::all_of(complaints, [](const QString &complaint) { return complaint.startsWith("file:"); });
}

bool fuzzHookList(const QByteArray &bytes)
{
    const HookList list = parseHookList(QString::fromUtf8(bytes), "file");
    require(allNameTheFile(list.faults + list.warnings), "a fault names the file");
    for (const Hook &hook : list.hooks)
        require(!hook.command.trimmed().isEmpty() && hook.timeoutSeconds > 0, "a hook has a command and a time limit");
    return !list.hooks.isEmpty();
}

bool fuzzMcpEntries(const QByteArray &bytes)
{
    const Result<UserJson> json = UserJson::parse(QString::fromUtf8(bytes), "file");
    if (!json)
        return false;
    QStringList problems;
    const QList<McpEntry> entries = readMcpEntries(*json, {.path = "file"}, QDir::homePath(), problems);
    for (const McpEntry &entry : entries) {
        if (entry.standing == McpEntry::Standing::Broken)
            problems.append(entry.problem);
    }
    require(allNameTheFile(problems), "a fault names the file");
    require(entries.isEmpty() || std::cmp_equal(entries.size(), memberOf(json->value(), "mcpServers").size()),
            "a faulty entry takes no other with it");
    return !entries.isEmpty() && problems.isEmpty();
}

bool fuzzIgnoreRules(const QByteArray &bytes)
{
    const auto ignores = [](const QByteArray &text) {
        IgnoreRules rules;
        rules.add("/top", text);
        return rules.ignores("/top/src/main.o", false);
    };
    require(ignores(bytes + "\n*.o") && !ignores(bytes + "\n!*.o"), "the last rule decides");
    const bool isIgnored = ignores(bytes);
    require(ignores(QByteArray(bytes).replace("\n", "\r\n")) == isIgnored, "line endings do not matter");
    return isIgnored;
}

bool fuzzTestSettings(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark);
    bool hasSettings = false;
    for (const char *format : {"json", "toml", "ini", "make"}) {
        const TestPart part{.format = format, .keys = {"jest", "tool.pytest", "tool:pytest"}};
        hasSettings = testSettingsDiffer(part, {}, text, "make all") || hasSettings;
    }
    for (const char *format : {"ini", "make"}) {
        require(!testSettingsDiffer({.format = format, .keys = {"tool:pytest"}}, text, "# note\n" + text, "make all"),
                "a comment is no tampering");
    }
    return hasSettings;
}

bool fuzzMemory(const QByteArray &bytes)
{
    const QString path = savedInHome("project/AGENTS.md", bytes);
    const MemoryFile file = readMemory(InstructionReader(QFileInfo(path).path()), path, Owner::Project);
    require(file.text.size() <= bytes.size(), "leaving out comments adds nothing");
    return !file.text.isEmpty();
}

bool fuzzNamedScripts(const QByteArray &bytes)
{
    static const QString Outside = savedInHome("outside.sh", "a");
    static const QString Script = savedInHome("hooked/run.sh", "a");
    const QString root = QFileInfo(Script).path();
    const QString command = QString::fromUtf8(bytes);
    const auto namedBy = [&root](const QString &line) {
        return QList{scriptsNamedBy(line, root),
                     scriptsRunBy({.command = {"sh", "-c", line}, .folder = root}, root).keys()};
    };
    for (const QStringList &scripts : namedBy("sh run.sh; sh ../outside.sh; " + command))
        require(scripts.contains(Script) && !scripts.contains(Outside), "the project's script is found, and no other");
    return !scriptsNamedBy(command, root).isEmpty();
}

bool fuzzProtectPattern(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const QString path = "top/a" + QString(text).remove(QChar::Null).remove('/') + 'z';
    const ProtectPattern exact = ProtectPattern::exactly(path);
    require(exact.covers(path) && exact.covers(path + "/below"), "a path covers itself and what lies under it");
    require(!exact.covers(path + 'z') && !exact.covers("top/b"), "it covers nothing beside it");
    const ProtectPattern pattern(text);
    const bool coversFile = pattern.covers("tests/unit/a.py");
    require(coversFile || !pattern.covers("tests") || text.contains('\\'), "what covers a folder covers its files");
    return coversFile;
}

/// The proxy's address, and then an exception a line. Nothing is sent.
bool fuzzProxySettings(const QByteArray &bytes)
{
    QStringList exceptions = QString::fromUtf8(bytes).split('\n');
    const QString address = exceptions.takeFirst();
    const auto isDirect = [](const QString &url, const ProxySettings &settings) {
        const Result<QNetworkProxy> proxy = proxyFor(QUrl(url), settings);
        return proxy.has_value() && proxy->type() == QNetworkProxy::NoProxy;
    };
    require(isDirect("https://example.com", {address, {}}) == (address.isEmpty() || address == "none"),
            "a faulty proxy is not passed by");
    require(isDirect("http://127.0.0.1", {address, exceptions}), "loopback is never proxied");
    require(isDirect("https://a.example.com", {address, exceptions + QStringList{".example.com"}}),
            "no exception hides a later one");
    return proxyFor(QUrl("https://example.com"), {address, exceptions}).has_value();
}

bool fuzzSetupScript(const QByteArray &bytes)
{
    static const QByteArray Secret = QUuid::createUuid().toByteArray();
    qputenv("A_TOKEN", Secret);
    const Result<SetupScript> script = readSetupScript(savedInHome("setup.sh", bytes), {});
    if (!script)
        return false;
    require(!script->text.contains('\r') && !script->text.contains(QChar::Null), "it is text with line feeds");
    require(!script->expanded().value_or(QString()).contains(Secret), "no secret is sent unless it is permitted");
    return true;
}

bool fuzzSshHosts(const QByteArray &bytes)
{
    // An included file could be any of this computer's.
    if (bytes.toLower().replace("\uFEFF", "").contains("nclude"))
        return false;
    QStringList hosts = sshHostsIn(savedInHome("ssh_config", bytes));
    require(hosts.removeDuplicates() == 0 && hosts.filter("*").isEmpty(), "each host comes once, and no pattern");
    return !hosts.isEmpty();
}

bool fuzzGitConfig(const QByteArray &bytes)
{
    const auto runsProgram = [](const QByteArray &config) {
        savedInHome("repository/.git/config", config);
        const QString folder = QDir::home().filePath("repository");
        return !gitSettingThatRuns(LocalWorkspace(folder), folder, "status").isEmpty();
    };
    require(runsProgram(bytes + "\n\n[core]\nfsmonitor = ./x\n"), "nothing hides a setting that follows it");
    return !runsProgram(bytes);
}

bool fuzzAwsProfile(const QByteArray &bytes)
{
    static const QRegularExpression PartOfHost(R"(\A[a-z0-9-]*\z)");
    savedInHome(".aws/config", bytes);
    require(awsRegion({}).contains(PartOfHost), "a region leads to no other domain");
    return !accountFileOf("agentcore", {}).isEmpty();
}

} // namespace

FuzzTargets userFileTargets()
{
    return {
        {"rubric",
         {fuzzRubric,
          {"# Done\n- It builds\n  check: make -j2\n  protect: tests/**, `a b`\n  timeout: 90\n- 文\n  more\n",
           "1. It runs\n   check:\n    ```sh\n    a\n\n    b\n    ```\n* [ ] \"a\\nb\"\n"}}},
        {"toml",
         {fuzzToml,
          {"# note\r\n[ui]\r\n\"文😀\" = 1.5\r\ntheme = '''a'''\r\n[[b]]\r\nc = [1979-05-27, true]\r\n",
           "ui = { a.b = \"\\u00e9\" }", "ui.a = 0x1f\n[ui.b]\n"}}},
        {"user-json",
         {fuzzUserJson, {"{ // note\n\"a\": [1, \"//\\\"\",], /* b */ \"b\": {},}", R"({"a":["/*,]",-1e3]})"}}},
        {"front-matter",
         {fuzzFrontMatter,
          {"---\nname: a b\ndescription: Use when: 文\n  more\ntools: [a, &x b, *x]\nc:\n  d: |\n    e\n---\nBody\n"}}},
        {"dot-env", {fuzzDotEnv, {"# note\nexport A=1 # b\nB=\"${A}\\n${C:-d}\"\nPATH=/x\nC='e\nf'\n"}}},
        {"hook-list",
         {fuzzHookList,
          {R"({"hooks":{"PreToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"a","timeout":1.5},)"
           R"({"argv":["b","c 'd"],"timout":1}]}],"Stpo":[]}})"}}},
        {"mcp-entries",
         {fuzzMcpEntries,
          {R"({"mcpServers":{"a":{"command":"b","args":["${C:-d}","${workspaceFolder}"],"env":{"E_KEY":"f"}},)"
           R"("g":{"type":"sse","url":"https://example.com/h","headers":{"I":"j"},"allowedTools":["k*"]}}})"}}},
        {"ignore-rules", {fuzzIgnoreRules, {"# note\nbuild/\n/src/**/*.[oa] \n!keep\\ \n{a}**b\n"}}},
        {"test-settings",
         {fuzzTestSettings,
          {"ifdef A\nB := c \\\n d\nendif\ndefine E\nf\nendef\ntest: all\n\t$(B)\n.PHONY: all\n",
           R"({"jest":{},"scripts":{"test":"npm run a","a":"b"}})", "[tool.pytest]\na = 1\n[\"tool:pytest\"]\n"}}},
        {"memory", {fuzzMemory, {"a <!-- b --> `<!-- c -->`\r\n```\n<!-- d -->\n```\n<!-- e"}}},
        {"named-scripts",
         {fuzzNamedScripts, {R"(A=1 env bash -c "sh 'run.sh' >x" && cd a; "${CLAUDE_PROJECT_DIR}"/run.sh | b\ c)"}}},
        {"protect-pattern", {fuzzProtectPattern, {"./tests/**/[a-c].{py,c}", "unit/"}}},
        {"proxy-settings",
         {fuzzProxySettings, {"socks5://a:b@proxy.example:1080\n*.example.org:443\n10.0.0.0/8\n::1"}}},
        {"setup-script", {fuzzSetupScript, {"#!/bin/sh\r\necho ${A_TOKEN} ${HOME}\r\n", "echo \\${A_TOKEN}\n"}}},
        {"ssh-hosts", {fuzzSshHosts, {"Host a \"b c\" *.d !e # note\r\n  HostName f\nhost=a\n"}}},
        {"git-config", {fuzzGitConfig, {"[core]\r\n\tfsmonitor = false\n; note\n[remote \"a\"]\n\turl = \"b\"\n"}}},
        {"aws-profile", {fuzzAwsProfile, {"[default]\r\n; note\r\nRegion = eu-west-1\n[profile \"a\"]\nb=c=d"}}},
    };
}

} // namespace gatehouse::test
