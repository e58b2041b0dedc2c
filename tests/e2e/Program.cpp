#include "tests/e2e/Program.h"

#include "tests/support/Patience.h"

#include <QCoreApplication>
#include <QFile>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace gatehouse::test {

QList<Json> Ended::lines() const
{
    QList<Json> parsed;
    for (const QString &line : out.chopped(out.endsWith('\n') ? 1 : 0).split('\n'))
        parsed.append(parseJson(line.toUtf8()));
    return parsed;
}

QList<Json> Ended::linesOfType(const QString &type) const
{
    QList<Json> matching = lines();
    matching.removeIf([&type](const Json &line) { return textOf(line, "type") != type; });
    return matching;
}

QString Ended::verdict() const
{
    const Json last = result();
    QString text = textOf(last, "status") + ':';
    for (const Json &each : memberOf(last, "criteria"))
        text += ' ' + textOf(each, "status");
    return text;
}

Json Ended::criterion(std::size_t index) const
{
    const Json criteria = memberOf(result(), "criteria");
    return index < criteria.size() ? criteria.at(index) : Json();
}

Json Ended::result() const
{
    return lines().last();
}

Program::Program(const QStringList &arguments, const ProgramSetup &setup)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : setup.environment.asKeyValueRange())
        environment.insert(name, value);
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(setup.folder);
    m_process.setChildProcessModifier([streams = setup.streams] {
        std::ignore = std::signal(SIGHUP, SIG_DFL); // the tests themselves may run under nohup
        for (const auto &[stream, replacement] : streams.asKeyValueRange())
            std::ignore = replacement < 0 ? ::close(stream) : ::dup2(replacement, stream);
    });
    m_process.start(setup.executable.isEmpty() ? builtExecutable() : setup.executable, arguments);
    if (!m_process.waitForStarted(PatienceMs))
        qFatal("Cannot start %s: %s", qPrintable(m_process.program()), qPrintable(m_process.errorString()));
}

Program::~Program()
{
    m_process.kill();
    m_process.waitForFinished(PatienceMs);
}

QString Program::builtExecutable()
{
    return QCoreApplication::applicationDirPath() + "/gatehouse";
}

void Program::sendSignal(int number) const
{
    if (pid() > 0) // 0 would be the tests' own process group
        ::kill(static_cast<pid_t>(pid()), number);
}

QString Program::out()
{
    return QString::fromUtf8(m_out += m_process.readAllStandardOutput());
}

QString Program::err()
{
    return QString::fromUtf8(m_err += m_process.readAllStandardError());
}

Ended Program::finish()
{
    m_process.waitForFinished(PatienceMs);
    const bool exited = m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit;
    return {exited ? m_process.exitCode() : -1, out(), err()};
}

Channel::Channel(Kind kind)
{
    std::array<int, 2> ends{-1, -1};
    if (kind == Kind::OutputPipe) {
        std::ignore = ::pipe2(ends.data(), O_CLOEXEC);
    } else {
        ends[0] = ::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
        std::array<char, PATH_MAX> name{};
        if (::unlockpt(ends[0]) == 0 && ::ptsname_r(ends[0], name.data(), name.size()) == 0)
            ends[1] = ::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC);
    }
    m_ours = ends[0];
    m_theirs = ends[1];
    if (m_theirs < 0 || ::fcntl(m_ours, F_SETFL, O_NONBLOCK) != 0)
        qFatal("Cannot open a pipe or a terminal: %s", qPrintable(qt_error_string(errno)));
}

Channel::~Channel()
{
    closeOurs();
    ::close(m_theirs);
}

void Channel::closeOurs()
{
    ::close(std::exchange(m_ours, -1));
}

void Channel::type(const QByteArray &bytes) const
{
    if (::write(m_ours, bytes.data(), static_cast<std::size_t>(bytes.size())) != bytes.size())
        qFatal("Cannot type on the terminal.");
}

QString Channel::received()
{
    std::array<char, 4096> chunk{};
    for (ssize_t count = 0; (count = ::read(m_ours, chunk.data(), chunk.size())) > 0;)
        m_received.append(chunk.data(), count);
    return QString::fromUtf8(m_received).replace("\r\n", "\n");
}

bool Channel::echoes() const
{
    termios modes{};
    return ::tcgetattr(m_theirs, &modes) == 0 && (modes.c_lflag & tcflag_t{ECHO}) != 0;
}

bool processIsAlive(qint64 pid)
{
    QFile status(QString("/proc/%1/stat").arg(pid));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace gatehouse::test
