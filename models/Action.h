#pragma once

#include "models/Digest.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <memory>
#include <optional>
#include <variant>

namespace gatehouse {

/// What is at a path, or will be.
struct FileState {
    enum class Type { Missing, File, Folder, Link };

    Type type = Type::Missing;
    QByteArray bytes; ///< A file's content, or a link's target.
    quint32 mode = 0; ///< Permission bits.
    qint64 size = 0;
    /// Set in place of `bytes` for a file too large to hold: a value that changes whenever the file does.
    QByteArray stamp;

    bool exists() const { return type != Type::Missing; }
    bool holdsBytes() const { return stamp.isEmpty(); }
    FileState withBytes(const QByteArray &content) const { return {type, content, mode, content.size()}; }
    bool operator==(const FileState &) const = default;
};

struct FileChange {
    QString path; ///< Absolute, with links resolved.
    FileState before;
    FileState after;
    QByteArray encoding; ///< How both sides read as text; empty for anything but a text file.

    bool operator==(const FileChange &) const = default;
};

/// Exact bytes before and after. A deleted folder comes first, followed by everything that it holds.
struct ChangeSet {
    QList<FileChange> files;

    bool operator==(const ChangeSet &) const = default;
};

struct Command {
    QString text;
    QString folder;
    int timeoutSeconds = 0;
    bool contained = false;  ///< It can write only in the project, and has no network.
    bool background = false; ///< It keeps running after its call has been answered.

    bool operator==(const Command &) const = default;
};

/// Letting the model see a secret file.
struct SecretRead {
    QString path;

    bool operator==(const SecretRead &) const = default;
};

/// One GET, from this computer. A redirect is a request of its own.
struct WebRequest {
    QString url;               ///< As it is sent: in ASCII, with the host in punycode.
    QString redirectedFrom;    ///< Empty for the address that the agent asked for.
    bool mayBePrivate = false; ///< The user named this host, so it need not have a public address.

    /// In ASCII and lower case, without a port or a final dot.
    QString host() const;
    bool operator==(const WebRequest &) const = default;
};

/// Sending a query to the search service that the user configured.
struct WebSearch {
    QString query;
    QString service; ///< Its address.

    /// The service's, in the form of WebRequest::host().
    QString host() const;
    bool operator==(const WebSearch &) const = default;
};

/// Starting a subagent. What it then does are actions of their own.
struct Delegation {
    QString type;
    QString brief;

    bool operator==(const Delegation &) const = default;
};

/// One request to an MCP server, from this computer.
struct McpCall {
    enum class Kind { Tool, ListResources, ReadResource };

    Kind kind = Kind::Tool;
    QString server;
    QString name;        ///< The tool's, as the server has it, or the resource's address.
    QString arguments;   ///< A JSON object.
    Digest definition;   ///< Of the server's entry and the tool's definition. Trust in the tool is bound to it.
    QString description; ///< The server's words, like the claim below.
    bool claimsReadOnly = false;

    bool operator==(const McpCall &) const = default;
};

using Effect = std::variant<ChangeSet, Command, SecretRead, WebRequest, WebSearch, Delegation, McpCall>;

/// An immutable description of one side effect, named by a digest of all of it. Cheap to copy.
class Action {
public:
    explicit Action(Effect effect);

    const Effect &effect() const { return *m_effect; }
    const Digest &digest() const { return m_digest; }

    /// The effect if it is of that kind, or else null.
    template <typename Kind>
    const Kind *as() const
    {
        return std::get_if<Kind>(m_effect.get());
    }

    /// The bytes that the digest is taken of, and that the store keeps.
    QByteArray serialize() const;
    static std::optional<Action> deserialize(const QByteArray &bytes);

    bool operator==(const Action &other) const { return m_digest == other.m_digest; }

private:
    std::shared_ptr<const Effect> m_effect;
    Digest m_digest;
};

} // namespace gatehouse
