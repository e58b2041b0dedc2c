#include "services/agent/SystemPrompt.h"

#include "models/sandbox/SandboxRecord.h"
#include "services/base/Folders.h"

#include <QDate>

namespace gatehouse {
namespace {

QString describeSetting(const Policy &policy)
{
    QString text = QString("\nWorking folder: %1\nDate: %2\nShell: bash on Linux\n")
                       .arg(policy.files.folder(), QDate::currentDate().toString(Qt::ISODate));
    if (policy.mode != Mode::Headless)
        return text;

    text += "This run is headless: nobody can answer or approve. Write only inside the working folder. ";
    const QStringList commands = policy.commands.entries();
    if (policy.commands.allowsAll())
        return text + "Every command is allowed.\n";
    if (commands.isEmpty())
        return text + "Every command is refused.\n";
    return text + "Only plain commands that start with one of these are allowed: " + commands.join(", ") + ".\n";
}

QString describeSandbox(const SandboxRecord &sandbox)
{
    QString text = "Your tools act in a sandbox, not on the user's computer, so paths from there do not exist. ";
    text += sandbox.uploaded
                ? "The working folder holds a copy of the project, less .git and ignored and secret files. "
                : "The project has not been copied into it. ";
    text += "Changes in the working folder reach the user after their review. ";
    switch (sandbox.network.mode) {
    case NetworkPolicy::Mode::Off:
        return text + "Its network is off.\n";
    case NetworkPolicy::Mode::Allowlist:
        return text + "It can connect only to: " + sandbox.network.hosts.join(", ") + ".\n";
    case NetworkPolicy::Mode::Open:
        break;
    }
    return text + '\n';
}

} // namespace

QString describeMode(Mode mode)
{
    switch (mode) {
    case Mode::Manual:
        return "\nApproval mode: Manual. The user reviews each action that no rule of theirs covers.\n";
    case Mode::Auto:
        return "\nApproval mode: Auto. The user does not review most actions: routine ones run, and a classifier "
               "allows or denies the rest by what the user has asked for.\n";
    case Mode::Yolo:
        return "\nApproval mode: YOLO. Nobody reviews your actions, and only deny rules stop them. Ask before anything "
               "destructive or beyond the task.\n";
    case Mode::Headless:
        break;
    }
    return {};
}

SystemPrompt buildSystemPrompt(const Policy &policy, const SandboxRecord *sandbox)
{
    SystemPrompt prompt{.text = QString::fromUtf8(embeddedFile("prompts/system.md")) + describeSetting(policy)};
    if (sandbox)
        prompt.text += describeSandbox(*sandbox);
    if (traitsOf(policy.profile).readOnly)
        prompt.text += "This thread is read-only: you can neither change a file nor run a command.\n";
    return prompt;
}

} // namespace gatehouse
