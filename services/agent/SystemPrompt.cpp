#include "services/agent/SystemPrompt.h"

#include "models/Tr.h"
#include "models/sandbox/SandboxRecord.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/text/TextCodec.h"
#include "services/workspace/LocalWorkspace.h"

#include <QDate>
#include <QDir>

namespace gatehouse {
namespace {

constexpr qint64 LargestInstructionFile = qint64{4} << 20U;
constexpr qsizetype MostInstructionCharacters = 64000;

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

QStringList userInstructionFiles()
{
    return {QDir::homePath() + "/.deepagents/agent/AGENTS.md", configFolder() + "/AGENTS.md"};
}

/// From the most general to the most particular.
QStringList projectInstructionFiles(const QString &folder)
{
    const QDir root(projectRoot(folder));
    QDir place(folder);
    QStringList files{place.filePath("AGENTS.md")};
    while (place != root && place.cdUp())
        files.prepend(place.filePath("AGENTS.md"));
    return QStringList{root.filePath(".deepagents/AGENTS.md"), root.filePath(".gatehouse/AGENTS.md")} + files;
}

class InstructionReader {
public:
    /// A project's file may not lead out of `bounds`.
    InstructionReader(const WorkspaceReader &files, const PathRules &paths, QString bounds, SystemPrompt &prompt)
        : m_files(files), m_paths(paths), m_bounds(std::move(bounds)), m_prompt(prompt)
    {
    }

    /// The user's own files lie among Gatehouse's secret ones, and are meant to be read all the same.
    void add(const QString &name, bool usersOwn)
    {
        const Result<QString> text = m_files.resolve(name).and_then([&](const QString &path) -> Result<QString> {
            if (m_seen.contains(path))
                return QString();
            m_seen.append(path);
            if (m_paths.isSecret(path) && !(usersOwn && path.endsWith("/AGENTS.md")))
                return failure(Error::Denied, Tr::tr("It leads to the secret file %1.").arg(path));
            if (!usersOwn && !isInside(path, m_bounds))
                return failure(Error::Denied, Tr::tr("It leads out of the project, to %1.").arg(path));
            return m_files.read(path, LargestInstructionFile).and_then(decode);
        });
        if (text)
            append(name, *text);
        else if (text.error().kind != Error::NotFound)
            m_prompt.warnings.append(Tr::tr("%1 was left out. %2").arg(name, text.error().message));
    }

private:
    static Result<QString> decode(const QByteArray &bytes)
    {
        const QByteArray encoding = guessEncoding(bytes);
        if (encoding.isEmpty())
            return failure(Error::Invalid, Tr::tr("It is not text."));
        return decodeText(bytes, encoding).replace("\r\n", "\n").replace('\r', '\n').trimmed();
    }

    void append(const QString &name, const QString &text)
    {
        if (text.isEmpty())
            return;
        if (text.size() > MostInstructionCharacters) {
            m_prompt.warnings.append(Tr::tr("Only the first %1 characters of %2 are given to the model.")
                                         .arg(QString::number(MostInstructionCharacters), name));
        }
        m_prompt.text += QString("\nFollow these conventions, from %1:\n<conventions>\n%2\n</conventions>\n")
                             .arg(name, maskSecrets(text).left(MostInstructionCharacters));
    }

    const WorkspaceReader &m_files;
    const PathRules &m_paths;
    QString m_bounds;
    SystemPrompt &m_prompt;
    QStringList m_seen;
};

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

SystemPrompt buildSystemPrompt(const Policy &policy, const QString &project, const SandboxRecord *sandbox)
{
    SystemPrompt prompt{.text = QString::fromUtf8(embeddedFile("prompts/system.md")) + describeSetting(policy)};
    if (sandbox)
        prompt.text += describeSandbox(*sandbox);
    if (traitsOf(policy.profile).readOnly)
        prompt.text += "This thread is read-only: you can neither change a file nor run a command.\n";

    // A link in a project that is kept in a sandbox must not carry this computer's other files in there.
    const LocalWorkspace host(project);
    const PathRules hostPaths = sandbox ? PathRules(host) : policy.paths;
    InstructionReader reader(host, hostPaths, sandbox ? projectRoot(host.folder()) : "/", prompt);
    for (const QString &file : userInstructionFiles())
        reader.add(file, true);
    for (const QString &file : projectInstructionFiles(host.folder()))
        reader.add(file, false);
    return prompt;
}

} // namespace gatehouse
