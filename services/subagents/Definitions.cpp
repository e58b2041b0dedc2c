#include "services/subagents/Definitions.h"

#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/extensions/ExtensionFolders.h"
#include "services/memory/InstructionReader.h"
#include "services/memory/NamedAgents.h"
#include "services/skills/FrontMatter.h"
#include "services/workspace/Paths.h"

#include <QDir>
#include <QRegularExpression>

namespace gatehouse {
namespace {

/// The name is what a review shows, and one in brackets would pass for a script's, which needs --interpreter.
Result<FrontMatter> withFitName(const FrontMatter &matter)
{
    static const QRegularExpression Fit(R"(\A[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.:-]*\z)");
    if (Fit.match(matter.name()).hasMatch())
        return matter;
    return failure(Error::Invalid,
                   matter.remarkOn("name", Tr::tr("Name a subagent with letters, digits, hyphens and underscores.")));
}

Result<SubagentDefinition> readDefinition(const InstructionReader &reader, const QString &file, Owner owner)
{
    const Result<QString> text = reader.read(file, owner);
    if (!text)
        return failure(text.error().kind, leftOut(file, text.error()));
    return FrontMatter::parse(*text, file).and_then(withFitName).map([&](const FrontMatter &matter) {
        SubagentDefinition definition{.name = matter.name(),
                                      .description = maskSecrets(matter.description()),
                                      .model = matter.value("model") == "inherit" ? QString() : matter.value("model"),
                                      .prompt = maskSecrets(matter.body),
                                      .file = file};
        if (matter.fields.contains("tools"))
            definition.remarks << matter.remarkOn("tools", Tr::tr("tools is ignored: a subagent has the thread's."));
        if (owner == Owner::User)
            return definition;
        if (!std::exchange(definition.model, {}).isEmpty())
            definition.remarks << matter.remarkOn("model",
                                                  Tr::tr("model is ignored: a project never chooses a model."));
        const Trustable trustable{Trustable::Kind::Subagent, reader.root(), definition.name, file, *text};
        definition.trustable = trustable;
        definition.trust = trustIn(trustable).value_or(Trust::New);
        return definition;
    });
}

void addDefinitions(SubagentSet &set, const InstructionReader &reader, const QStringList &folders, Owner owner)
{
    QMap<QString, SubagentDefinition> byName;
    for (const QString &folder : folders) {
        const QDir source(childOf(folder, "agents"));
        for (const QString &entry : source.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            const QString file = source.filePath(entry + "/AGENTS.md");
            if (!isPresent(file))
                continue;
            if (const Result<SubagentDefinition> definition = readDefinition(reader, file, owner))
                byName.insert(definition->name, *definition);
            else
                set.problems.append(definition.error().message);
        }
        for (const QString &stray : source.entryList({"*.md"}, QDir::Files, QDir::Name)) {
            const QString advice =
                Tr::tr("A subagent is defined in %1.").arg("agents/" + stray.chopped(3) + "/AGENTS.md");
            if (stray != "README.md")
                set.problems.append(leftOut(source.filePath(stray), {Error::Invalid, advice}));
        }
    }
    set.definitions += byName.values();
}

} // namespace

QList<SubagentDefinition> SubagentSet::inForce() const
{
    QMap<QString, SubagentDefinition> byName;
    for (const SubagentDefinition &definition : definitions) {
        if (definition.trust == Trust::Trusted)
            byName.insert(definition.name, definition);
    }
    return byName.values();
}

QString SubagentSet::describeState(const SubagentDefinition &definition) const
{
    if (definition.trust == Trust::Changed)
        return Tr::tr("Changed since it was trusted");
    if (definition.trust != Trust::Trusted)
        return Tr::tr("Not trusted");
    const QList<SubagentDefinition> used = inForce();
    const bool isUsed = std::ranges::find(used, definition.file, &SubagentDefinition::file) != used.end();
    return isUsed ? Tr::tr("In force") : Tr::tr("Replaced by the project's");
}

SubagentSet findSubagents(const QString &folder, const QString &agent)
{
    const InstructionReader reader(folder);
    SubagentSet set;
    addDefinitions(set, reader, agentFolders(agent), Owner::User);
    addDefinitions(set, reader, projectExtensionFolders(reader.root()), Owner::Project);
    return set;
}

QList<Trustable> trustableSubagents(const QString &root)
{
    const SubagentSet set = findSubagents(root, {});
    QList<Trustable> things;
    for (const SubagentDefinition &definition : set.definitions) {
        if (definition.trustable)
            things.append(*definition.trustable);
    }
    return things;
}

} // namespace gatehouse
