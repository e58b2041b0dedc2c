#pragma once

#include <QList>
#include <QString>

#include <memory>

namespace gatehouse {

struct ToolCall {
    QString id;
    QString name;
    QString arguments; ///< As the model wrote them: meant to be a JSON object, but not yet checked.

    bool operator==(const ToolCall &) const = default;
};

struct Usage {
    qint64 input = 0; ///< The whole prompt, its cached part included.
    qint64 cachedInput = 0;
    qint64 output = 0;
    qint64 cacheWrites = 0; ///< The part of the prompt that was newly cached, where that has a price of its own.

    Usage &operator+=(const Usage &other)
    {
        input += other.input;
        cachedInput += other.cachedInput;
        output += other.output;
        cacheWrites += other.cacheWrites;
        return *this;
    }
    bool operator==(const Usage &) const = default;
};

/// A model's thinking. It goes back unchanged to the provider that produced it, and to no other.
struct Reasoning {
    QString text;
    QString provider;
    QString opaque; ///< Whatever the protocol needs to send it back: signed blocks, or the name of its field.

    bool operator==(const Reasoning &) const = default;
};

struct Reply {
    QString text;
    Reasoning reasoning;
    QList<ToolCall> calls;
    Usage usage;
    bool cutOff = false; ///< The output limit ended it, so its last call may be incomplete.

    bool operator==(const Reply &) const = default;
};

/// One entry of the model's context, in no protocol's terms.
struct Message {
    enum class Role { User, Assistant, Tool };

    Role role = Role::User;
    QString text;
    Reasoning reasoning;   ///< Assistant only.
    QList<ToolCall> calls; ///< Assistant only.
    QString callId;        ///< Tool only: the call that this answers.
    bool isError = false;  ///< Tool only.
    QString mediaType;     ///< User only. If set, `picture` holds one in Base64.
    QString picture;
};

/// Messages never change once made, so a client may cache their wire form by identity.
using History = QList<std::shared_ptr<const Message>>;

} // namespace gatehouse
