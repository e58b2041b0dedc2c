#include "services/sandbox/SetupLog.h"

#include "services/base/Log.h"
#include "services/base/Masking.h"
#include "services/text/Invisible.h"

namespace gatehouse {
namespace {

constexpr qint64 LargestSetupLog = qint64{4} << 20U;
constexpr qsizetype LongestSetupLine = 2000;
constexpr qsizetype SetupTailLines = 5;

} // namespace

SetupLog::SetupLog(const QString &file, LineSink show) : m_file(file), m_show(std::move(show))
{
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        logWarning("Cannot write " + file + ": " + m_file.errorString());
}

void SetupLog::append(const QByteArray &piece)
{
    const QByteArrayList parts = piece.split('\n');
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (index > 0)
            flush();
        m_line.append(parts[index]);
    }
}

void SetupLog::flush()
{
    addLine(std::exchange(m_line, OutputBuffer()).text());
}

void SetupLog::addLine(const QString &line)
{
    if (line.trimmed().isEmpty())
        return;
    const QString safe = revealInvisible(redactSecrets(line).left(LongestSetupLine));
    if (m_file.isOpen() && m_file.pos() < LargestSetupLog)
        m_file.write(safe.toUtf8() + '\n');
    m_tail.append(safe);
    if (m_tail.size() > SetupTailLines)
        m_tail.removeFirst();
    m_show(safe);
}

} // namespace gatehouse
