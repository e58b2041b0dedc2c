#include "ui/goal/ProjectIndex.h"

#include "services/base/Background.h"
#include "services/text/Invisible.h"
#include "services/workspace/ProjectFiles.h"
#include "ui/desktop/Opening.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gatehouse::goal {
namespace {

struct Listing {
    QSet<QString> files;
    QStringList patterns;
};

/// Blocking. A folder that cannot be listed only means no completions and no links.
Listing listProject(const QString &folder)
{
    constexpr qsizetype MostFiles = 50000;
    const QStringList files = listProjectFiles(folder, MostFiles).value_or(QStringList());
    QStringList folders;
    for (const QString &file : files) {
        for (qsizetype slash = file.indexOf(u'/'); slash >= 0; slash = file.indexOf(u'/', slash + 1))
            folders.append(file.left(slash) + "/**");
    }
    folders.removeDuplicates();
    return {{files.begin(), files.end()}, folders + files};
}

QString inertHtml(const QString &text)
{
    return revealInvisible(text).toHtmlEscaped().replace(u'\n', "<br>");
}

} // namespace

QString ProjectIndex::linked(const QString &text) const
{
    // The second form finds a Latin name in text that has no spaces.
    static const QRegularExpression Paths(R"(([\w./+@-]*\w)(?::\d+(?:-\d+)?)?)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression LatinPath(Paths.pattern());
    QString html;
    qsizetype done = 0;
    const auto link = [&](const QRegularExpressionMatch &match) {
        const QString path = QDir(m_thread.folder).relativeFilePath(QDir::cleanPath(match.captured(1)));
        if (!m_files.contains(path) || match.capturedStart() < done)
            return false;
        html += inertHtml(text.sliced(done, match.capturedStart() - done)) +
                QStringLiteral("<a style='text-decoration:none' href='%1'>%2</a>")
                    .arg(QString::fromLatin1(QUrl::toPercentEncoding(path)), inertHtml(match.captured()));
        done = match.capturedEnd();
        return true;
    };
    for (const QRegularExpressionMatch &match : Paths.globalMatch(text)) {
        if (!link(match))
            link(LatinPath.match(text, match.capturedStart()));
    }
    return html + inertHtml(text.sliced(done));
}

void ProjectIndex::reload()
{
    whenReady(inBackground([folder = m_thread.folder] { return listProject(folder); }), this,
              [this](const Listing &listing) {
                  if (listing.patterns == m_patterns.stringList())
                      return;
                  m_files = listing.files;
                  m_patterns.setStringList(listing.patterns);
                  emit loaded();
              });
}

void ProjectIndex::open(const QString &link)
{
    const QString relativePath = QUrl::fromPercentEncoding(link.toLatin1());
    if (m_thread.sandbox.isSet()) {
        emit sandboxFileRequested(relativePath);
        return;
    }
    const QString path = QDir(m_thread.folder).filePath(relativePath);
    openSafely(path, tr("No program is set up to open %1.").arg(path), this,
               [this](const QString &complaint) { emit failed(complaint); });
}

} // namespace gatehouse::goal
