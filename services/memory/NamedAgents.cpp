#include "services/memory/NamedAgents.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/config/Config.h"
#include "services/extensions/ExtensionFolders.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/LocalWorkspace.h"
#include "services/workspace/Paths.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace gatehouse {

Result<> checkAgentName(const QString &name)
{
    static const QRegularExpression Fit(R"(\A\w[\w -]{0,63}\z)", QRegularExpression::UseUnicodePropertiesOption);
    // The default agent's folders, and dcode's own, lie beside those of the named agents.
    static const QStringList Taken{"agents", "skills", "conversation_history", "plugins"};
    if (Taken.contains(name))
        return failure(Error::Invalid, Tr::tr("An agent cannot be named \"%1\". Choose another name.").arg(name));
    if (!Fit.match(name).hasMatch()) {
        return failure(
            Error::Invalid,
            Tr::tr("\"%1\" cannot name an agent. Use letters, digits, spaces, hyphens and underscores.").arg(name));
    }
    return {};
}

QString agentInForce(const QString &chosen, const Config &config)
{
    if (!chosen.isEmpty())
        return chosen;
    return config.defaultAgent.isEmpty() ? QString(DefaultAgent) : config.defaultAgent;
}

QStringList agentFolders(const QString &agent)
{
    if (!checkAgentName(agent))
        return {};
    QStringList folders;
    for (const QString &folder : userExtensionFolders())
        folders.append(agent == DefaultAgent && folder == configFolder() ? folder : childOf(folder, agent));
    return folders;
}

QStringList listAgents()
{
    QStringList names;
    for (const QString &folder : userExtensionFolders())
        names += QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    names.removeIf([](const QString &name) { return belongingsOf(name).isEmpty(); });
    names.sort(Qt::CaseInsensitive);
    names.prepend(DefaultAgent);
    names.removeDuplicates();
    return names;
}

QStringList belongingsOf(const QString &agent)
{
    QStringList paths;
    for (const QString &folder : agentFolders(agent)) {
        for (const char *name : {"AGENTS.md", "CLAUDE.md", "skills", "agents"}) {
            if (const QFileInfo entry(childOf(folder, name)); entry.exists() || entry.isSymLink())
                paths.append(entry.filePath());
        }
    }
    return paths;
}

Result<QStringList> resetAgent(const QString &agent, const QString &memory)
{
    if (const Result<> named = checkAgentName(agent).and_then([] { return makePrivateFolder(configFolder()); }); !named)
        return failure(named.error());
    const QString suffix = ".before-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz");
    QStringList kept;
    for (const QString &path : belongingsOf(agent)) {
        LocalWorkspace place(parentOf(path));
        if (const Result<> moved = renamePath(place, path, nameOf(path) + suffix, {}); !moved)
            return failure(moved.error());
        kept.append(path + suffix);
    }
    return saveAs(childOf(agentFolders(agent).last(), "AGENTS.md"), memory.toUtf8(), Tr::tr("Reset an agent"))
        .map([&kept] { return kept; });
}

} // namespace gatehouse
