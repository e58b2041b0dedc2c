#include "services/goals/RunnerPolicy.h"

#include "services/base/Folders.h"
#include "services/goals/TestSettings.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "services/tools/Glob.h"

#include <QDir>

#include <toml++/toml.h>

#include <algorithm>

namespace gatehouse {
namespace {

struct SharedRunnerFile {
    Glob files;
    TestPart part;
};

struct RunnerPolicy {
    Glob whole;
    Glob scripts;
    Glob caches;
    Glob dependencies;
    Glob outputs;
    QStringList markers;
    QList<SharedRunnerFile> shared;
};

QStringList policyList(const toml::table &table, const char *key)
{
    QStringList list;
    if (const toml::array *values = table[key].as_array()) {
        for (const toml::node &value : *values)
            list.append(QString::fromStdString(value.value_or(std::string())));
    }
    return list;
}

/// The file is part of the build, so a fault in it is fatal: an empty list would fail open.
Glob policyGlob(const toml::table &table, const char *key, const char *suffix = "")
{
    const QStringList patterns = policyList(table, key);
    const Result<Glob> glob = Glob::parse("**/{" + patterns.join(u',') + u'}' + suffix);
    if (patterns.isEmpty() || !glob)
        qFatal("policy/runners.toml has no valid list %s.", key);
    return *glob;
}

RunnerPolicy readRunnerPolicy()
{
    const toml::table table = toml::parse(embeddedFile("policy/runners.toml").toStdString());
    const char *andAllUnder = "{,/**}";
    RunnerPolicy policy{.whole = policyGlob(table, "whole"),
                        .scripts = policyGlob(table, "scripts"),
                        .caches = policyGlob(table, "caches", andAllUnder),
                        .dependencies = policyGlob(table, "dependencies", andAllUnder),
                        .outputs = policyGlob(table, "outputs", andAllUnder),
                        .markers = policyList(table, "markers")};
    for (const toml::node &node : *table["part"].as_array()) {
        const toml::table &part = *node.as_table();
        const auto text = [&part](const char *key) {
            return QString::fromStdString(part[key].value_or(std::string()));
        };
        policy.shared.append(
            {policyGlob(part, "files"), {text("format"), policyList(part, "keys"), text("fixed"), text("kept")}});
    }
    return policy;
}

const RunnerPolicy &runnerPolicy()
{
    static const RunnerPolicy Policy = readRunnerPolicy();
    return Policy;
}

const TestPart *testPartOf(const QString &path)
{
    for (const SharedRunnerFile &shared : runnerPolicy().shared) {
        if (shared.files.matches(path))
            return &shared.part;
    }
    return nullptr;
}

/// A missing file reads as an empty one.
std::optional<QString> settingsText(const FileState &state)
{
    const QByteArray encoding = guessEncoding(state.bytes);
    if (state.type == FileState::Type::Link || !state.holdsBytes() || encoding.isEmpty())
        return std::nullopt;
    return withLineFeeds(decodeText(state.bytes, encoding));
}

} // namespace

bool isRunnerFile(const QString &path)
{
    return runnerPolicy().whole.matches(path) || testPartOf(path) != nullptr;
}

bool changesTestRun(const QString &path, const FileState &before, const FileState &after, const QString &check)
{
    if (before.type == after.type && before.bytes == after.bytes && before.stamp == after.stamp)
        return false;
    const TestPart *part = testPartOf(path);
    const std::optional<QString> oldText = settingsText(before);
    const std::optional<QString> newText = settingsText(after);
    return part == nullptr || !oldText || !newText || testSettingsDiffer(*part, *oldText, *newText, check);
}

QStringList checkScriptsIn(const QString &check)
{
    static const QRegularExpression Program(
        R"((?:^|[;&|(\n])\s*(?:\w+=\S*\s+)*(?:(?:(?:ba|da|z)?sh|python[\d.]*|node|ruby|perl)\s+(?:-\S+\s+)*)?["']?([\w./-]+))");
    QStringList scripts;
    for (const QRegularExpressionMatch &match : Program.globalMatch(check)) {
        if (const QString path = QDir::cleanPath(match.captured(1)); runnerPolicy().scripts.matches(path))
            scripts.append(path);
    }
    return scripts;
}

bool isInCache(const QString &path)
{
    return runnerPolicy().caches.matches(path);
}

bool isInDependencies(const QString &path)
{
    return runnerPolicy().dependencies.matches(path);
}

bool isInOutput(const QString &path)
{
    return runnerPolicy().outputs.matches(path);
}

QStringList dependencyMarkers()
{
    return runnerPolicy().markers;
}

} // namespace gatehouse
