#include "ui/window/WindowMemory.h"

#include "services/base/Folders.h"
#include "services/base/Log.h"

#include <QSettings>
#include <QUrl>

namespace gatehouse {

namespace {

constexpr auto GeometryKey = "window/geometry";
constexpr auto SidebarKey = "window/sidebarHidden";
constexpr auto SystemDarkKey = "window/systemDark";
constexpr auto DraftsGroup = "drafts";

QString memoryFile()
{
    return stateFolder() + QLatin1String("/window.ini");
}

} // namespace

WindowMemory loadWindowMemory()
{
    QSettings file(memoryFile(), QSettings::IniFormat);
    WindowMemory memory{.geometry = file.value(GeometryKey).toByteArray(),
                        .sidebarHidden = file.value(SidebarKey).toBool()};
    if (file.contains(SystemDarkKey))
        memory.systemDark = file.value(SystemDarkKey).toBool();
    file.beginGroup(DraftsGroup);
    for (const QString &key : file.childKeys())
        memory.drafts.insert(QUrl::fromPercentEncoding(key.toLatin1()), file.value(key).toString());
    return memory;
}

void saveWindowMemory(const WindowMemory &memory)
{
    if (const Result<> made = makePrivateFolder(stateFolder()); !made) {
        logWarning(made.error().message);
        return;
    }
    QSettings file(memoryFile(), QSettings::IniFormat);
    file.setValue(GeometryKey, memory.geometry);
    file.setValue(SidebarKey, memory.sidebarHidden);
    if (memory.systemDark)
        file.setValue(SystemDarkKey, *memory.systemDark);
    else
        file.remove(SystemDarkKey);
    file.beginGroup(DraftsGroup);
    for (const auto &[owner, text] : memory.drafts.asKeyValueRange()) {
        // QSettings would read the slashes of a folder as groups.
        const QString key = QString::fromLatin1(QUrl::toPercentEncoding(owner));
        if (text.isEmpty())
            file.remove(key);
        else
            file.setValue(key, text);
    }
    file.sync();
    if (file.status() == QSettings::AccessError)
        logWarning(QStringLiteral("Cannot write %1.").arg(memoryFile()));
}

} // namespace gatehouse
