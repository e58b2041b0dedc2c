#include "ui/window/AgentCommands.h"

#include "models/Tr.h"
#include "services/base/Background.h"
#include "services/config/Config.h"
#include "services/memory/NamedAgents.h"
#include "ui/composer/Composer.h"
#include "ui/composer/SkillChoices.h"
#include "ui/widgets/Picker.h"
#include "ui/window/MainWindow.h"
#include "ui/window/ThreadPage.h"

namespace gatehouse {
namespace {

void pickSkill(ThreadPage &page, MainWindow &window)
{
    whenReady(loadSkillChoices(page.info()), &page, [&page, &window](const QList<Choice> &skills) {
        if (skills.isEmpty()) {
            window.runCommand(CommandId::Skills);
            return;
        }
        const auto *picker = new Picker(
            QStringLiteral("skillPicker"), windowCommand(CommandId::Skill).title,
            [skills](const QString &query) { return matchingChoices(query, skills); }, window);
        QObject::connect(picker, &Picker::chosen, &page, [&page, &window](const QString &name) {
            window.showThreads();
            page.showView(ThreadView::Conversation);
            page.composer().restore({"/skill:" + name + u' '});
        });
    });
}

/// A thread keeps its agent, so one that has begun makes way for a new one.
void chooseAgent(const QString &name, ThreadPage &page, MainWindow &window)
{
    if (const Result<> named = checkAgentName(name); !named) {
        page.showError(named.error());
    } else if (page.isBlank()) {
        page.controller().setAgent(name);
    } else if (name != page.info().agent) {
        ThreadInfo thread = ThreadInfo::create(page.info().folder);
        thread.agent = name;
        window.openThread(thread);
    }
}

/// Blocking.
QList<Choice> agentChoices(const QString &ofThread)
{
    const QString inUse = agentInForce(ofThread, loadConfig().value_or(Config()));
    QStringList names = listAgents() << inUse;
    names.removeDuplicates();
    QList<Choice> choices;
    for (const QString &name : std::as_const(names))
        choices.append({.id = name, .title = name, .hint = name == inUse ? Tr::tr("In use") : QString()});
    return choices;
}

void pickAgent(ThreadPage &page, MainWindow &window)
{
    const auto offer = [&page, &window](const QList<Choice> &agents) {
        const auto matching = [agents](const QString &query) {
            QList<Choice> choices = matchingChoices(query, agents);
            const QString name = query.trimmed();
            if (checkAgentName(name) && std::ranges::find(agents, name, &Choice::id) == agents.end())
                choices.append({.id = name, .title = name, .hint = Tr::tr("New agent")});
            return choices;
        };
        auto *picker =
            new Picker(QStringLiteral("agentPicker"), windowCommand(CommandId::Agents).title, matching, window);
        picker->setNote(page.isBlank() ? Tr::tr("Each agent has its own memory, skills and subagents.")
                                       : Tr::tr("This thread keeps its agent. Choosing another starts a new thread."));
        QObject::connect(picker, &Picker::chosen, &page,
                         [&page, &window](const QString &name) { chooseAgent(name, page, window); });
    };
    whenReady(inBackground([agent = page.info().agent] { return agentChoices(agent); }), &page, offer);
}

} // namespace

void runAgentCommand(CommandId id, const QString &argument, ThreadPage &page, MainWindow &window)
{
    if (id == CommandId::Remember)
        page.controller().send(QString("/remember " + argument).trimmed());
    else if (id == CommandId::Skill && argument.isEmpty())
        pickSkill(page, window);
    else if (id == CommandId::Skill)
        page.controller().send("/skill:" + argument);
    else if (argument.isEmpty())
        pickAgent(page, window);
    else
        chooseAgent(argument, page, window);
}

} // namespace gatehouse
