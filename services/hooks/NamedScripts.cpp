#include "services/hooks/NamedScripts.h"

#include "services/base/Folders.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace gatehouse {
namespace {

/// Whether the program runs a file or a program that its arguments name.
bool runsItsArgument(const QString &program)
{
    static const QRegularExpression runners(
        R"(^(\.|source|exec|command|env|nice|timeout|time|xargs|(ba|z|da|k|fi)?sh|pwsh|python[\d.]*|uvx?|poetry|pipenv|)"
        R"(node|npx|deno|bun|tsx|ts-node|ruby|perl|php|lua|Rscript|go|java|g?awk|jq|sed)$)");
    return program.section('/', -1).contains(runners);
}

bool isNamedLikeScript(const QString &word)
{
    static const QRegularExpression ending(R"(\.((ba|z|fi)?sh|py|[cm]?[jt]s|rb|pl|php|lua|R|go|java|ps1)$)");
    return word.contains(ending);
}

bool precedesProgram(const QString &word)
{
    static const QRegularExpression leads(R"(^(\w+=.*|if|then|else|elif|while|until|do|!|\{)$)");
    return word.contains(leads);
}

/// Reads a command line loosely, from left to right. Where it errs, it takes a file too many.
class ScriptFinder {
public:
    explicit ScriptFinder(const QString &root) : m_root(root), m_here(root), m_folders{root} {}

    QStringList find(QString command)
    {
        static const QRegularExpression token(R"([;|&\n()`]|[<>]+&?|(?:"[^"]*"|'[^']*'|\\.|[^\s;|&()`<>"'\\])+)");
        static const QRegularExpression separator(R"(^[;|&\n()`]$)");
        static const QRegularExpression topLevel(R"((\$\(|`)(git rev-parse --show-toplevel|pwd)[)`])");
        command.remove("\\\n").replace(topLevel, ".");
        m_next = Next::Program;
        bool isWrittenTo = false;
        for (const QRegularExpressionMatch &match : token.globalMatch(command)) {
            const QString word = match.captured();
            if (word.contains(separator))
                m_next = Next::Program;
            else if (!isWrittenTo && !word.startsWith('<') && !word.startsWith('>'))
                take(unquoted(word));
            isWrittenTo = word.startsWith('>');
        }
        return m_scripts;
    }

private:
    enum class Next {
        Program,
        Script,
        ScriptByName, ///< The file before may have been an option's value, as in `deno run --config deno.json
                      ///< check.ts`.
        Folder,
        Data,
    };

    static QString unquoted(QString word)
    {
        static const QRegularExpression quoting(R"re("([^"]*)"|'([^']*)'|\\(.))re");
        static const QRegularExpression project(
            R"(\$\{?(CLAUDE_PROJECT_DIR|GATEHOUSE_PROJECT_DIR|PWD)\b(:-[^}]*)?\}?)");
        return word.replace(quoting, R"(\1\2\3)").replace(project, ".");
    }

    void take(const QString &word)
    {
        const bool followsOption = std::exchange(m_wasOption, word.startsWith('-'));
        if (m_next == Next::ScriptByName && isNamedLikeScript(word))
            m_next = Next::Script;
        if (m_next == Next::Folder) {
            enter(word);
            m_next = Next::Data;
        } else if (m_next == Next::Program && !precedesProgram(word)) {
            if (word.contains('/'))
                addIfScript(word);
            const Next afterwards = runsItsArgument(word) ? Next::Script : Next::Data;
            m_next = word == "cd" ? Next::Folder : afterwards;
        } else if (m_next == Next::Script && addIfScript(word)) {
            const Next afterwards = followsOption ? Next::ScriptByName : Next::Data;
            m_next = runsItsArgument(word) ? Next::Script : afterwards;
        } else if (m_next == Next::Script && word.contains(' ') && m_depth < DeepestQuoting) {
            ++m_depth; // as in `bash -c "python check.py"`
            find(word);
            --m_depth;
            m_next = Next::Script;
        }
    }

    /// From the root too, since an earlier `cd` may have been a subshell's.
    void enter(const QString &word)
    {
        for (const QString &from : {m_root, m_here}) {
            const QString folder = QDir::cleanPath(QDir(from).filePath(word));
            if (!QFileInfo(folder).isDir())
                continue;
            m_here = folder;
            if (!m_folders.contains(folder))
                m_folders.append(folder);
        }
    }

    bool addIfScript(const QString &word)
    {
        bool found = false;
        for (const QString &folder : std::as_const(m_folders)) {
            const QString path = QDir::cleanPath(QDir(folder).filePath(word));
            if (isInside(path, m_root) && QFileInfo(path).isFile()) {
                m_scripts.append(path);
                found = true;
            }
        }
        return found;
    }

    static constexpr int DeepestQuoting = 2;

    QString m_root;
    QString m_here;
    QStringList m_folders; ///< Where the shell may be by now.
    QStringList m_scripts;
    Next m_next = Next::Program;
    int m_depth = 0;
    bool m_wasOption = false;
};

} // namespace

QStringList scriptsNamedBy(const QString &command, const QString &root)
{
    return ScriptFinder(root).find(command);
}

} // namespace gatehouse
