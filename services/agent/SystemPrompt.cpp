#include "services/agent/SystemPrompt.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/text/TextCodec.h"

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
    InstructionReader(const Policy &policy, SystemPrompt &prompt) : m_policy(policy), m_prompt(prompt) {}

    /// The user's own files lie among Gatehouse's secret ones, and are meant to be read all the same.
    void add(const QString &name, bool usersOwn)
    {
        const Result<QString> text = m_policy.files.resolve(name).and_then([&](const QString &path) -> Result<QString> {
            if (m_seen.contains(path))
                return QString();
            m_seen.append(path);
            if (m_policy.paths.isSecret(path) && !(usersOwn && path.endsWith("/AGENTS.md")))
                return failure(Error::Denied, Tr::tr("It leads to the secret file %1.").arg(path));
            return m_policy.files.read(path, LargestInstructionFile).and_then(decode);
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

    const Policy &m_policy;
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

SystemPrompt buildSystemPrompt(const Policy &policy)
{
    SystemPrompt prompt{.text = QString::fromUtf8(embeddedFile("prompts/system.md")) + describeSetting(policy)};
    InstructionReader reader(policy, prompt);
    for (const QString &file : userInstructionFiles())
        reader.add(file, true);
    for (const QString &file : projectInstructionFiles(policy.files.folder()))
        reader.add(file, false);
    return prompt;
}

} // namespace gatehouse
