#pragma once

#include "models/ThreadInfo.h"

#include <QSet>
#include <QStringListModel>

namespace gatehouse::goal {

/// The project's files as last listed, for completing patterns and for linking a grader's evidence.
class ProjectIndex : public QObject {
    Q_OBJECT

public:
    /// `thread` must last as long as this.
    explicit ProjectIndex(const ThreadInfo &thread) : m_thread(thread) {}

    /// Every folder as `folder/**`, then every file.
    QStringListModel &patterns() { return m_patterns; }
    /// The text as HTML, in which only the names of the project's files are links.
    [[nodiscard]] QString linked(const QString &text) const;

    void reload();
    /// Takes the target of one of those links.
    void open(const QString &link);

signals:
    void loaded();
    void failed(const QString &message);
    /// In place of opening it, since the file on this computer is not the one that was graded.
    void sandboxFileRequested(const QString &relativePath);

private:
    const ThreadInfo &m_thread;
    QSet<QString> m_files;
    QStringListModel m_patterns;
};

} // namespace gatehouse::goal
