#pragma once

#include "models/Result.h"

#include <QDateTime>
#include <QStringList>

namespace gatehouse {

/// What a sandbox may connect to.
struct NetworkPolicy {
    enum class Mode { Off, Open, Allowlist };

    Mode mode = Mode::Off;
    /// For Allowlist, as parseHostRule() gives them. A rule with no port covers 80 and 443.
    QStringList hosts;

    /// `host` is a name or an address, as a client sent it.
    bool allows(const QString &host, int port) const;
    /// With one more rule. Off becomes a list of that one, and Open stays as it is.
    NetworkPolicy with(const QString &rule) const;
    /// `off`, `open` or the hosts with commas, as parseNetworkPolicy() reads it.
    QString toText() const;

    bool operator==(const NetworkPolicy &) const = default;
};

/// The hosts that one package manager needs.
struct HostPreset {
    QString name; ///< Stands for the hosts in a list.
    QString label;
    QStringList hosts;
};

/// A connection that the allowlist turned away.
struct RefusedHost {
    QString rule;           ///< The host, with its port if that is not 80 or 443: what would allow it.
    bool isPrivate = false; ///< It is this computer or on a private network, and no rule can allow it.
    int attempts = 1;
    QDateTime last;

    bool operator==(const RefusedHost &) const = default;
};

/// Reads `example.com`, `*.example.com`, either with `:PORT`, or the host of a URL. Gives it in lower-case ASCII.
Result<QString> parseHostRule(const QString &text);

/// The narrowest rule that covers a connection, or an empty string if `host` is no host name.
QString hostRuleFor(const QString &host, int port);

/// Reads `off`, `open`, or hosts and names of presets, parted by commas or white space.
Result<NetworkPolicy> parseNetworkPolicy(const QString &text, const QList<HostPreset> &presets = {});

} // namespace gatehouse
