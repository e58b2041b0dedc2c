#pragma once

#include "services/base/Json.h"

#include <QMap>
#include <QProcess>

namespace gatehouse::test {

/// How a run of the executable ended.
struct Ended {
    int code = -1; ///< -1 if it crashed, was killed or did not end.
    QString out;
    QString err;

    /// The lines of `out`. One that is not JSON is_discarded().
    QList<Json> lines() const;
    QList<Json> linesOfType(const QString &type) const;
    /// The last line.
    Json result() const;
    /// Its status, then that of each of its criteria, as "stalled: met unmet".
    QString verdict() const;
    /// Null if it has too few.
    Json criterion(std::size_t index) const;
};

struct ProgramSetup {
    QString folder;
    QMap<QString, QString> environment; ///< Over that of the tests.
    QMap<int, int> streams;             ///< Descriptors to put in place of the standard streams; -1 closes one.
    QString executable;                 ///< Empty for the built `gatehouse`.
};

/// A running `gatehouse`. Its standard input is a pipe that stays open until closeInput().
class Program {
public:
    Program(const QStringList &arguments, const ProgramSetup &setup);
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    static QString builtExecutable();

    qint64 pid() const { return m_process.processId(); }
    void write(const QByteArray &bytes) { m_process.write(bytes); }
    void closeInput() { m_process.closeWriteChannel(); }
    void sendSignal(int number) const;

    // So far.
    QString out();
    QString err();

    Ended finish();

private:
    QProcess m_process;
    QByteArray m_out;
    QByteArray m_err;
};

/// The two ends of a pipe or of a pseudo-terminal: ours, and the one to hand to the program.
class Channel {
public:
    enum class Kind { OutputPipe, Terminal };

    explicit Channel(Kind kind);
    ~Channel();
    Q_DISABLE_COPY_MOVE(Channel)

    int theirs() const { return m_theirs; }
    void closeOurs();
    void type(const QByteArray &bytes) const;
    /// All that has arrived so far, with a terminal's CR LF read as LF.
    QString received();
    bool echoes() const;

private:
    int m_ours = -1;
    int m_theirs = -1;
    QByteArray m_received;
};

/// Linux only. A zombie has ended.
bool processIsAlive(qint64 pid);

} // namespace gatehouse::test

/// Fails the test, showing what the program printed, unless it exited with `expected`.
#define VERIFY_EXIT(ended, expected)                                                                                   \
    QVERIFY2((ended).code == (expected),                                                                               \
             qPrintable(QString("Exit %1.\n").arg((ended).code) + (ended).err.right(2000) + (ended).out.right(1000)))
