#pragma once

#include <QSet>
#include <QStringListModel>

namespace gatehouse::goal {

/// The project's files as last listed, for completing patterns and for linking a grader's evidence.
class ProjectIndex : public QObject {
    Q_OBJECT

public:
    explicit ProjectIndex(QString folder) : m_folder(std::move(folder)) {}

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

private:
    QString m_folder;
    QSet<QString> m_files;
    QStringListModel m_patterns;
};

} // namespace gatehouse::goal
