#include "services/llm/LlamaSource.h"

#include "models/Tr.h"
#include "services/base/Folders.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QFileInfoList>
#include <QIODevice>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStandardPaths>
#include <QUrl>

namespace gatehouse {

namespace {

Result<QString> checkModelFile(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return failure(Error::NoModel, Tr::tr("There is no model file %1. It may have been moved.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        return failure(Error::NoModel, Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    if (file.read(4) != "GGUF")
        return failure(Error::NoModel,
                       Tr::tr("%1 is not a GGUF file, the only kind that llama-server runs.").arg(path));
    return path;
}

QStringList downloadFolders()
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    QStringList folders{qEnvironmentVariable("LLAMA_CACHE", cache + "/llama.cpp"), qEnvironmentVariable("HF_HUB_CACHE"),
                        qEnvironmentVariable("HF_HOME", cache + "/huggingface") + "/hub"};
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

} // namespace

Result<QString> parseLlamaSource(const QString &typed)
{
    static const QRegularExpression quoted(R"(\A(["'])(.*)\1\z)");
    static const QRegularExpression name(
        R"(\A(?:(?:https://)?(?:huggingface|hf)\.co/)?(\w[\w.-]*/[\w.-]+(?::[\w.-]+)?)/?\z)");
    QString text = typed.trimmed().replace(quoted, "\\2");
    if (text.startsWith("file:"))
        text = QUrl(text).toLocalFile();
    text = expandHome(text);
    if (isModelFile(text))
        return checkModelFile(QDir::cleanPath(text));
    if (const QRegularExpressionMatch match = name.match(text);
        match.hasMatch() && !text.endsWith(".gguf", Qt::CaseInsensitive))
        return match.captured(1);
    return failure(
        Error::NoModel,
        Tr::tr("Give the full path of a GGUF file, or the name of a model on Hugging Face, written as owner/model."));
}

qint64 bytesDownloaded(const QString &name)
{
    // Newer releases give each model a folder, and older ones start each file's name with the model's.
    const QString repository = name.section(u':', 0, 0);
    const QString blobs = "/models--" + QString(repository).replace(u'/', "--") + "/blobs";
    const QString prefix = QString(repository).replace(u'/', u'_');
    qint64 bytes = 0;
    for (const QString &folder : downloadFolders()) {
        const QFileInfoList parts = QDir(folder + blobs).entryInfoList({"*.downloadInProgress"}, QDir::Files) +
                                    QDir(folder).entryInfoList({prefix + "*.downloadInProgress"}, QDir::Files);
        for (const QFileInfo &part : parts)
            bytes += part.size();
    }
    return bytes;
}

} // namespace gatehouse
