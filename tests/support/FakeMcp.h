#pragma once

#include "services/base/Json.h"
#include "tests/support/Scratch.h"

#include <QCoreApplication>
#include <QFile>

namespace gatehouse::test {

/// Sets up fake_mcp_server.py, and reads what it notes.
class FakeMcp {
public:
    static constexpr const char *UserFile = "/.deepagents/.mcp.json";

    explicit FakeMcp(const Scratch &scratch) : m_scratch(scratch) {}

    static QString program() { return QCoreApplication::applicationDirPath() + "/fake-mcp/server.py"; }

    Json definition(const QString &flag = "--") const
    {
        return {{"command", "python3"}, {"args", {"-S", program(), m_scratch.home(), flag}}};
    }

    /// As the server `fake`. `file` is absolute, or relative to the project; by default it is the user's.
    void define(const Json &changes = Json::object(), const QString &file = {}) const
    {
        Json server = definition();
        server.merge_patch(changes);
        m_scratch.write(file.isEmpty() ? m_scratch.home() + UserFile : file,
                        dumpJson({{"mcpServers", {{"fake", server}}}}));
    }

    void listTools(const QByteArray &json) const { m_scratch.write(m_scratch.home() + "/tools.json", json); }

    QString heard() const { return QString::fromUtf8(noted("/heard")); }
    qsizetype calls() const { return heard().count("tools/call"); }
    qsizetype starts() const { return noted("/starts").count('\n'); }
    qsizetype alive() const
    {
        return std::ranges::count_if(noted("/starts").split('\n'), [](const QByteArray &id) {
            return !id.isEmpty() && QFile::exists("/proc/" + id);
        });
    }

private:
    QByteArray noted(const char *name) const
    {
        return m_scratch.exists(m_scratch.home() + name) ? m_scratch.read(m_scratch.home() + name) : QByteArray();
    }

    const Scratch &m_scratch;
};

} // namespace gatehouse::test
