#include "services/sandbox/Terminal.h"

#include "models/Tr.h"
#include "services/workspace/Programs.h"

#include <QCoreApplication>
#include <QProcess>

namespace gatehouse {

Result<> openShellInTerminal(const QString &sandboxId)
{
    // Each with what must come before a command.
    QList<QStringList> terminals{{"xdg-terminal-exec"},    {"x-terminal-emulator", "-e"},
                                 {"gnome-terminal", "--"}, {"konsole", "-e"},
                                 {"xfce4-terminal", "-x"}, {"kitty"},
                                 {"alacritty", "-e"},      {"foot"},
                                 {"xterm", "-e"}};
    if (const QString own = qEnvironmentVariable("TERMINAL"); !own.isEmpty()) {
        const auto known =
            std::ranges::find(terminals, own.section(u'/', -1), [](const QStringList &words) { return words.first(); });
        terminals.prepend(QStringList{own} + (known == terminals.end() ? QStringList{"-e"} : known->sliced(1)));
    }

    const QStringList shell{QCoreApplication::applicationDirPath() + "/gatehouse", "sandbox", "shell", sandboxId};
    for (const QStringList &terminal : std::as_const(terminals)) {
        const QString program = terminal.first().startsWith(u'/') ? terminal.first() : findProgram(terminal.first());
        if (!program.isEmpty() && QProcess::startDetached(program, terminal.sliced(1) + shell))
            return {};
    }
    return failure(
        Error::NotFound,
        Tr::tr("No terminal was found. Set TERMINAL, or run this in one: gatehouse sandbox shell %1").arg(sandboxId));
}

} // namespace gatehouse
