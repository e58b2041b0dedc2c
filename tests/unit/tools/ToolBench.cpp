#include "tests/unit/tools/ToolBench.h"

#include "tests/support/Permits.h"

namespace gatehouse::test {
namespace {

const Tool &toolNamed(const QString &name)
{
    if (const Tool *tool = findWorkspaceTool(name))
        return *tool;
    qFatal("No tool is named %s.", qPrintable(name));
}

} // namespace

Prepared ToolBench::prepare(const QString &tool, const Json &arguments, const WorkspaceReader *files) const
{
    const Result<Json> parsed = parseArguments({.arguments = dumpJson(arguments)}, toolNamed(tool).spec());
    if (!parsed)
        return ToolOutcome{.status = ToolStatus::Failed, .content = parsed.error().message};
    return toolNamed(tool).prepare(*parsed, {.files = files != nullptr ? *files : workspace,
                                             .paths = rules,
                                             .encodings = encodings,
                                             .stop = stop.get_token()});
}

Result<ToolOutcome> ToolBench::commit(const QString &tool, const Json &arguments, const Prepared &prepared)
{
    const auto *action = std::get_if<Action>(&prepared);
    if (action == nullptr)
        return failure(Error::Invalid, "No action was prepared: " + std::get<ToolOutcome>(prepared).content);
    return toolNamed(tool).commit(permitFor(*action), arguments,
                                  {.workspace = workspace,
                                   .paths = rules,
                                   .encodings = encodings,
                                   .showOutput = showOutput,
                                   .stop = stop.get_token()});
}

ToolOutcome ToolBench::call(const QString &tool, const Json &arguments)
{
    const Prepared prepared = prepare(tool, arguments);
    if (const auto *outcome = std::get_if<ToolOutcome>(&prepared))
        return *outcome;
    const Result<ToolOutcome> outcome = commit(tool, arguments, prepared);
    return outcome ? *outcome : ToolOutcome{.status = ToolStatus::NotRun, .content = outcome.error().message};
}

ToolOutcome ToolBench::edit(const QString &name, const QString &oldText, const QString &newText)
{
    return call("edit_file", {{"file_path", name}, {"old_string", oldText}, {"new_string", newText}});
}

ToolOutcome ToolBench::overwrite(const QString &name, const QString &content)
{
    return call("write_file", {{"file_path", name}, {"content", content}});
}

} // namespace gatehouse::test
