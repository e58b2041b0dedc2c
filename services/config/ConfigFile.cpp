#include "services/config/ConfigFile.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/config/PrivateFile.h"
#include "services/config/Toml.h"
#include "services/text/TextCodec.h"

#include <QDir>

namespace gatehouse {

QString configFile()
{
    return configFolder() + "/config.toml";
}

Result<ConfigText> readConfigText()
{
    for (const QString &path : {configFile(), QString(QDir::homePath() + "/.deepagents/config.toml")}) {
        if (!QFileInfo::exists(path))
            continue;
        const Result<QByteArray> bytes = readSettingsFile(path);
        if (!bytes)
            return failure(bytes.error());
        const QByteArray encoding = guessEncoding(*bytes);
        if (encoding.isEmpty())
            return failure(Error::Invalid, Tr::tr("%1 is not a text file. Save it as UTF-8, or remove it.").arg(path));
        return ConfigText{path, decodeText(*bytes, encoding), encoding, byteOrderMark(*bytes, encoding)};
    }
    return ConfigText{};
}

Result<> saveSettings(const QList<SettingChange> &changes)
{
    const auto lock = lockSettingsFile(configFile());
    if (!lock)
        return failure(lock.error());
    const Result<ConfigText> file = readConfigText();
    if (!file)
        return failure(file.error());

    Result<QString> text = file->text;
    for (const SettingChange &change : changes)
        text = text.and_then([&](const QString &before) { return editToml(before, change, file->path); });
    return text.and_then([&](const QString &after) { return encodeText(after, file->encoding); })
        .and_then(
            [&](const QByteArray &bytes) { return writeSettingsFile(configFile(), file->byteOrderMark + bytes); });
}

} // namespace gatehouse
