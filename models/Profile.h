#pragma once

#include <QStringList>

#include <optional>

namespace gatehouse {

/// How far a thread is trusted. It is chosen before the first message, and stays.
enum class Profile { Trusted, Untrusted, Ci, Isolated, ReadOnly };

struct ProfileTraits {
    Profile profile = Profile::Trusted;
    QString name; ///< As `--profile` takes it and the store keeps it.
    QString title;
    QString summary;
    bool needsSandbox = false;       ///< One that holds the uploaded project.
    bool needsClosedNetwork = false; ///< In return, file tools and commands there run unasked.
    bool trustsProject = true;       ///< The project may supply a setup script, servers, hooks and subagents.
    bool readOnly = false;           ///< No tool that writes or runs is offered.
    bool headlessOnly = false;
};

/// In the order in which they are offered.
QList<ProfileTraits> allProfiles();
ProfileTraits traitsOf(Profile profile);
std::optional<Profile> profileNamed(const QString &name);

} // namespace gatehouse
