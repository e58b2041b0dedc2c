#pragma once

#include "services/text/OutputBuffer.h"

#include <QFile>

#include <functional>

namespace gatehouse {

/// Turns what a starting sandbox and its setup script print into plain, masked lines, which it stores and passes on.
class SetupLog {
public:
    using LineSink = std::function<void(const QString &line)>;

    SetupLog(const QString &file, LineSink show);

    /// Holds a line back until it is whole, so that no secret is split and slips through.
    void append(const QByteArray &piece);
    void addLine(const QString &line);
    /// Ends a last line that lacks its line feed.
    void flush();
    /// The last lines, for an error message.
    QString tail() const { return m_tail.join('\n'); }

private:
    QFile m_file;
    LineSink m_show;
    OutputBuffer m_line;
    QStringList m_tail;
};

} // namespace gatehouse
