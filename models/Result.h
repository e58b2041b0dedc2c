#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace gatehouse {

/// Code branches on the kind. The message is for people: it names the cause and, where there is one, the remedy.
struct Error {
    enum Kind {
        Invalid,
        NotFound,
        Denied,
        Conflict,
        Io,
        Network,
        Auth,
        Quota,
        TooLarge,
        Timeout,
        Cancelled,
        NoModel,
        Lost,     ///< The sandbox is gone, or cannot be reached.
        Overflow, ///< The request does not fit the model's context window.
    };

    Kind kind = Invalid;
    QString message;

    /// For work that a stop has ended.
    static Error stopped();

    bool operator==(const Error &) const = default;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> failure(Error::Kind kind, QString message)
{
    return failure(Error{kind, std::move(message)});
}

} // namespace gatehouse
