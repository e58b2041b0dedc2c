#include "services/sandbox/providers/SshHosts.h"

#include "services/base/Folders.h"
#include "services/config/PrivateFile.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace gatehouse {
namespace {

void collectSshHosts(const QString &file, QStringList &visited, QStringList &hosts)
{
    static const QRegularExpression directive(R"(^\s*(host|include)[ \t=]+([^#\r\n]*))",
                                              QRegularExpression::CaseInsensitiveOption |
                                                  QRegularExpression::MultilineOption);
    static const QRegularExpression patternSign("[*?!]");
    const QString resolved = QFileInfo(file).canonicalFilePath();
    if (resolved.isEmpty() || visited.contains(resolved))
        return;
    visited << resolved;

    const QString text =
        QString::fromUtf8(readSettingsFile(resolved).value_or(QByteArray())).remove(QChar::ByteOrderMark);
    for (const QRegularExpressionMatch &line : directive.globalMatch(text)) {
        for (const QString &word : QProcess::splitCommand(line.captured(2))) {
            if (line.captured(1).toLower() == "include") {
                const QFileInfo pattern(QDir(QDir::homePath() + "/.ssh"), expandHome(word));
                for (const QFileInfo &included : pattern.dir().entryInfoList({pattern.fileName()}, QDir::Files))
                    collectSshHosts(included.filePath(), visited, hosts);
            } else if (!word.contains(patternSign) && !hosts.contains(word)) {
                hosts << word;
            }
        }
    }
}

} // namespace

QStringList sshHostsIn(const QString &file)
{
    QStringList visited;
    QStringList hosts;
    collectSshHosts(file, visited, hosts);
    return hosts;
}

} // namespace gatehouse
