#pragma once

#include <QTemporaryDir>

namespace gatehouse::test {

/// Drops every variable but the few that programs need to start, so that no test inherits a key, a proxy or a desktop.
void clearEnvironment();

/// An empty home folder and an empty project. While it lives, this process and its children use that home.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Q_DISABLE_COPY_MOVE(Scratch)

    QString home() const;
    QString project() const;

    /// `name` is absolute, or relative to the project.
    QString path(const QString &name) const;
    void write(const QString &name, const QByteArray &bytes) const;
    QByteArray read(const QString &name) const;
    bool exists(const QString &name) const;

    /// Writes the user's config.toml.
    void configure(const QByteArray &toml) const;

private:
    QTemporaryDir m_folder;
    QString m_root;
    QByteArray m_previousHome;
};

} // namespace gatehouse::test
