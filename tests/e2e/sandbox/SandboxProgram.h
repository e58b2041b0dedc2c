#pragma once

#include "tests/e2e/ProgramFixture.h"
#include "tests/support/Patience.h"

#include <QDirIterator>

namespace gatehouse::test {

/// The executable with a small project, and words for what a script does with sandboxes.
struct SandboxProgram : ProgramFixture {
    SandboxProgram()
    {
        scratch.write("a.txt", "one\n");
        scratch.write(".gitignore", "build/\n");
        scratch.write("build/out.o", "object");
        scratch.write(".env", "KEY=value\n");
    }

    Ended sandbox(const QStringList &words, const QByteArray &input = {}) const
    {
        return run(QStringList{"sandbox"} + words, input);
    }

    /// Gives the ID, or else an empty string and a warning.
    QString create(const QStringList &words = {}) const
    {
        const Ended ended = sandbox(QStringList{"create"} + words);
        if (ended.code != 0)
            qWarning().noquote() << ended.err;
        return ended.out.trimmed();
    }

    Ended shell(const QString &id, const QString &script) const
    {
        return sandbox({"exec", id, "--", "sh", "-c", script});
    }

    Json listed() const { return memberOf(sandbox({"list", "--json"}).result(), "data"); }
    /// Null unless there is exactly one.
    Json onlyListed() const
    {
        const Json all = listed();
        return all.size() == 1 ? all.front() : Json();
    }

    /// The files of that name anywhere in the home folder, where `local` keeps its sandboxes.
    qsizetype copiesOf(const QString &name) const
    {
        qsizetype count = 0;
        for (QDirIterator files(scratch.home(), {name}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext(); files.next()) {
            count += files.fileInfo().absolutePath() == scratch.project() ? 0 : 1;
        }
        return count;
    }

    /// Applies a patch to the project with the real Git.
    bool applies(const QString &patchFile) const
    {
        QProcess git;
        git.setWorkingDirectory(scratch.project());
        git.start("git", {"apply", patchFile});
        return git.waitForFinished(PatienceMs) && git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0;
    }

    /// Writes a setup script outside the project, and gives its path.
    QString script(const QByteArray &bytes) const
    {
        QString path = scratch.home() + "/setup.sh";
        scratch.write(path, bytes);
        return path;
    }
};

} // namespace gatehouse::test
