#include "ui/setup/EffortPicker.h"

#include "models/Tr.h"
#include "services/llm/Effort.h"
#include "ui/widgets/Picker.h"
#include "ui/window/ThreadPage.h"

namespace gatehouse {
namespace {

constexpr QLatin1StringView ClearEffort("clear");

QList<Choice> effortChoices(const QString &current, const Config &config)
{
    const QMap<QString, QString> meanings{{"none", Tr::tr("No reasoning")},
                                          {"low", Tr::tr("Quick and cheap")},
                                          {"high", Tr::tr("For hard problems")},
                                          {"max", Tr::tr("Slowest and most expensive")}};
    const QString usual = config.effort.isEmpty() ? Tr::tr("As the settings or the model have it")
                                                  : Tr::tr("As the settings have it: %1").arg(config.effort);
    QList<Choice> choices{{ClearEffort, Tr::tr("Default"), usual}};
    for (const QString &level : effortLevels())
        choices.append({level, level, meanings.value(level)});
    for (Choice &choice : choices) {
        const bool inUse = choice.id == (current.isEmpty() ? QString(ClearEffort) : current);
        choice.hint = inUse ? Tr::tr("In use") : QString();
        choice.icon = inUse ? "check" : "thought";
    }
    return choices;
}

void chooseEffort(ThreadPage &page, const QString &typed)
{
    const bool clears = QStringList{ClearEffort, "default"}.contains(typed, Qt::CaseInsensitive);
    if (const Result<QString> level = clears ? QString() : parseEffort(typed))
        page.controller().setEffort(*level);
    else
        page.showError(level.error());
}

} // namespace

void runEffortCommand(ThreadPage &page, const QString &argument, const Config &config)
{
    if (!argument.isEmpty()) {
        chooseEffort(page, argument);
        return;
    }
    const QList<Choice> choices = effortChoices(page.controller().options().model.effort, config);
    auto *picker = new Picker(
        QStringLiteral("effortPicker"), Tr::tr("Reasoning effort in this thread"),
        [choices](const QString &query) { return matchingChoices(query, choices); }, *page.window());
    picker->setNote(
        Tr::tr("It applies from your next message. A model that lacks a level gets the nearest that it has."));
    QObject::connect(picker, &Picker::chosen, &page, [&page](const QString &id) { chooseEffort(page, id); });
}

} // namespace gatehouse
