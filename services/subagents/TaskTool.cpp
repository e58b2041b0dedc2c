#include "services/subagents/TaskTool.h"

#include "models/ToolName.h"
#include "services/base/Json.h"
#include "services/subagents/Definitions.h"
#include "services/tools/ToolSupport.h"

namespace gatehouse {
namespace {

constexpr QLatin1StringView GeneralPurpose("general-purpose");

class TaskTool final : public Tool {
public:
    explicit TaskTool(const QList<SubagentDefinition> &definitions = {})
    {
        QStringList types{GeneralPurpose};
        for (const SubagentDefinition &definition : definitions) {
            types.append(definition.name);
            m_described += "\nsubagent_type " + definition.name + ": " + definition.description;
        }
        types.removeDuplicates();
        m_types = dumpJson(types);
    }

    ToolSpec spec() const override
    {
        return {.name = ToolName::Task,
                .description = "Hand a large, self-contained piece of work to a subagent, and get its report. It has "
                               "your tools but sees only the description, so put all it needs there. Neighbouring task "
                               "calls run at the same time: give them different files." +
                               m_described,
                .parameters = R"({"type":"object","properties":{"description":{"type":"string"},)"
                              R"("subagent_type":{"type":"string","enum":)" +
                              m_types + R"(}},"required":["description"]})"};
    }

    Kind kind() const override { return Kind::Run; }

    Prepared prepare(const Json &arguments, const PrepareContext & /*context*/) const override
    {
        const QString brief = textOf(arguments, "description").trimmed();
        if (brief.isEmpty())
            return failedOutcome({Error::Invalid, "The description is empty. Say what the subagent is to do."});
        return Action(Delegation{textOf(arguments, "subagent_type", GeneralPurpose), brief});
    }

    Result<ToolOutcome> commit(Permit /*permit*/, const Json & /*arguments*/,
                               const CommitContext & /*context*/) const override
    {
        return failure(Error::Denied, "A subagent can be started only by an agent.");
    }

private:
    QString m_described;
    QByteArray m_types;
};

} // namespace

const Tool &taskTool()
{
    static const TaskTool Instance;
    return Instance;
}

std::unique_ptr<Tool> taskToolWith(const QList<SubagentDefinition> &definitions)
{
    return std::make_unique<TaskTool>(definitions);
}

bool isTaskTool(const Tool *tool)
{
    return dynamic_cast<const TaskTool *>(tool) != nullptr;
}

} // namespace gatehouse
