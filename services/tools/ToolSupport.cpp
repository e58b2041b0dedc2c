#include "services/tools/ToolSupport.h"

#include "services/base/Json.h"
#include "services/workspace/Paths.h"

#include <QDir>

namespace gatehouse {

ToolOutcome failedOutcome(const Error &error, const QString &path)
{
    return {.status = error.kind == Error::Cancelled ? ToolStatus::Interrupted : ToolStatus::Failed,
            .content = error.message,
            .summary = {.path = path}};
}

Result<ToolOutcome> conflictOrOutcome(const Error &error, const QString &path)
{
    if (error.kind == Error::Conflict)
        return failure(error);
    return failedOutcome(error, path);
}

Result<ChangeSet> permittedChanges(const Permit &permit)
{
    const auto *changes = permit.effect<ChangeSet>();
    if (changes == nullptr || changes->files.isEmpty())
        return failure(Error::Denied, "This permit is not for changing files.");
    return *changes;
}

QString counted(qint64 count, const QString &singular, const QString &plural)
{
    return QString::number(count) + u' ' + (count == 1 ? singular : plural);
}

QString folderArgument(const Json &arguments)
{
    const QString path = textOf(arguments, "path");
    return path.isEmpty() ? QString(".") : path;
}

Result<Target> Target::named(const QString &name, const WorkspaceReader &files, const PathRules &rules)
{
    return files.resolve(name).map([&](const QString &path) {
        const QString asked = QDir::cleanPath(name.startsWith(u'/') ? name : childOf(files.folder(), name));
        return Target{.path = path,
                      .shown = relativeTo(files.folder(), path),
                      .isSecret = rules.isSecret(path) || rules.isSecret(asked)};
    });
}

Result<Target> Target::permitted(const Permit &permit, const WorkspaceReader &files)
{
    const auto *read = permit.effect<SecretRead>();
    if (read == nullptr)
        return failure(Error::Denied, "This permit is not for reading a file.");
    if (files.resolve(read->path) != read->path)
        return failure(changedSinceReview(read->path));
    return Target{.path = read->path, .shown = relativeTo(files.folder(), read->path), .isSecret = true};
}

bool BoundedText::add(const QString &line)
{
    m_size += line.size() + 1;
    m_isFull = m_size > MostResultCharacters;
    if (!m_isFull)
        m_lines.append(line);
    return !m_isFull;
}

void BoundedText::note(const QString &remark)
{
    m_lines.append(u'[' + remark + u']');
}

Prepared FreeTool::prepare(const nlohmann::json &arguments, const PrepareContext &context) const
{
    const Result<ToolOutcome> outcome = answer(arguments, context);
    return outcome ? *outcome : failedOutcome(outcome.error());
}

Result<ToolOutcome> FreeTool::commit(Permit /*permit*/, const nlohmann::json & /*arguments*/,
                                     const CommitContext & /*context*/) const
{
    return failure(Error::Denied, spec().name + " has no side effect to carry out.");
}

} // namespace gatehouse
