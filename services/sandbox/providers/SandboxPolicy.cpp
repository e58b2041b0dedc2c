#include "services/sandbox/providers/SandboxPolicy.h"

#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/config/Toml.h"

namespace gatehouse {
namespace {

SandboxPolicy readSandboxPolicy()
{
    const QString file = "policy/sandbox.toml";
    const Result<QList<TomlEntry>> entries = readToml(QString::fromUtf8(embeddedFile(file)), file);
    if (!entries)
        qFatal("%s", qPrintable(entries.error().message));

    SandboxPolicy policy;
    for (const TomlEntry &entry : *entries) {
        const Json value = parseJson(entry.json);
        if (entry.key.first() == "system") {
            value.get_to(entry.key.last() == "paths" ? policy.systemPaths : policy.etcPatterns);
        } else if (entry.key.last() == "venv_parts") {
            value.get_to(policy.venvParts);
        } else if (entry.key.first() == "generated") {
            value.get_to(entry.key.last() == "folders" ? policy.generatedFolders : policy.generatedMarkers);
        } else if (entry.key.first() == "toolchain_variables") {
            policy.toolchainVariables.insert(entry.key.last(), value.get<QString>());
        } else {
            for (const Json &preset : value)
                policy.presets.append(
                    {textOf(preset, "name"), textOf(preset, "label"), preset.at("hosts").get<QStringList>()});
        }
    }
    return policy;
}

} // namespace

const SandboxPolicy &sandboxPolicy()
{
    static const SandboxPolicy Policy = readSandboxPolicy();
    return Policy;
}

} // namespace gatehouse
