#include "services/tour/TourScript.h"

#include "models/ToolName.h"
#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/goals/Briefing.h"
#include "services/llm/ModelClient.h"

#include <QLatin1StringView>
#include <QRegularExpression>

namespace gatehouse {

namespace {

constexpr QLatin1StringView SampleScript("receipt.sh");

struct SampleEdit {
    QLatin1StringView from;
    QLatin1StringView to;

    bool isDueIn(const QString &script) const { return script.contains(from) && !script.contains(to); }
};

using Qt::StringLiterals::operator""_L1;

constexpr SampleEdit PadCents{"'%d.%d'"_L1, "'%d.%02d'"_L1};
constexpr SampleEdit Shout{"'Thank you for your visit.'"_L1, "'THANKS!!! COME AGAIN!!!'"_L1};
constexpr SampleEdit SkipBlankLines{"while read -r name cents; do\n"_L1,
                                    "while read -r name cents; do\n    [ -n \"$name\" ] || continue\n"_L1};
constexpr SampleEdit SkipComments{"    row \"$name\" \"$cents\"\n"_L1,
                                  "    case $name in '#'*) continue ;; esac\n    row \"$name\" \"$cents\"\n"_L1};

/// What has just happened.
struct Moment {
    enum class Outcome { Done, Rejected, Failed };

    QString tool; ///< Whose result has come. Empty if the scene is to start, or to start again.
    QString result;
    Outcome outcome = Outcome::Done;
    bool followsGrading = false;  ///< The last word to the agent was that criteria are not met.
    bool followsOwnWords = false; ///< The last word was the user's, and not the one that the tour suggests.
};

Moment momentOf(const History &history, TourScene scene)
{
    Moment moment;
    QString lastCall;
    for (const std::shared_ptr<const Message> &message : history) {
        if (message->role == Message::Role::Assistant) {
            lastCall = message->calls.value(0).name;
        } else if (message->role == Message::Role::Tool) {
            const bool wasStopped = message->text.startsWith("Not run: the turn was stopped");
            moment.tool = wasStopped ? QString() : lastCall;
            moment.result = message->text;
            moment.outcome = message->isError && !wasStopped ? Moment::Outcome::Failed : Moment::Outcome::Done;
            if (message->text.startsWith("The user rejected"))
                moment.outcome = Moment::Outcome::Rejected;
        } else if (!message->text.startsWith("<gatehouse>Approval mode")) {
            moment = {.followsGrading = message->text.startsWith("<gatehouse>The work is not done"),
                      .followsOwnWords =
                          !message->text.startsWith("<gatehouse>") && message->text != tourRequest(scene)};
        }
    }
    return moment;
}

bool isGraded(const ModelRequest &request)
{
    QString briefing = request.system;
    for (const std::shared_ptr<const Message> &message : request.history) {
        if (message->text.startsWith(QString("<gatehouse>") + CriteriaChanged))
            briefing = message->text;
    }
    return briefing.contains(WorkIsGraded);
}

Reply sayAndCall(const QString &text, const QString &tool, const Json &arguments)
{
    return {.text = text, .calls = {{.name = tool, .arguments = QString::fromUtf8(dumpJson(arguments))}}};
}

Reply readSample(const QString &text)
{
    return sayAndCall(text, ToolName::ReadFile, {{"file_path", QString(SampleScript)}});
}

QString withoutLineNumbers(QString listing)
{
    static const QRegularExpression number(R"(^ *\d+ {0,2})", QRegularExpression::MultilineOption);
    return listing.remove(number) + u'\n';
}

Reply editSample(const QString &text, QString script, const QList<SampleEdit> &edits)
{
    for (const SampleEdit &edit : edits)
        script.replace(edit.from, edit.to);
    return sayAndCall(text, ToolName::WriteFile, {{"file_path", QString(SampleScript)}, {"content", script}});
}

QString describeRejection()
{
    return Tr::tr("You rejected that, so nothing happened. A real model would read your note and try another way. Send "
                  "any message to see the proposal again, or go on.");
}

QString describeSkip(const Moment &moment)
{
    return Tr::tr("That could not be done here, so I am skipping the rest of this step. The reason:") + "\n\n```\n" +
           moment.result.trimmed() + "\n```";
}

Reply playReview(const Moment &moment)
{
    const Json printReceipt{{"command", "sh receipt.sh <basket.txt"}};
    if (moment.tool.isEmpty())
        return readSample(Tr::tr("I will read the script first. Reading needs no approval."));
    if (moment.tool == ToolName::ReadFile) {
        const QString script = withoutLineNumbers(moment.result);
        if (!PadCents.isDueIn(script))
            return sayAndCall(Tr::tr("That line has been changed already, so I will only run the script."),
                              ToolName::Execute, printReceipt);
        if (!Shout.isDueIn(script))
            return editSample(Tr::tr("The cents lack a leading zero. This adds it."), script, {PadCents});
        return editSample(Tr::tr("The cents lack a leading zero, and the first hunk adds it. Nobody asked for the "
                                 "second: drop that one, and approve the rest."),
                          script, {PadCents, Shout});
    }
    if (moment.tool == ToolName::WriteFile) {
        const QString written =
            moment.result.contains("From what was proposed")
                ? Tr::tr("You changed my proposal, and only your version was written. Next I will run the script. A "
                         "command waits for you too.")
                : Tr::tr("It is written as you saw it. Next I will run the script. A command waits for you too.");
        return sayAndCall(written, ToolName::Execute, printReceipt);
    }
    if (moment.result.contains("7.05"))
        return {Tr::tr(
            "The total now reads 7.05. Nothing was written or run before you had seen it. That is all for this step.")};
    return {Tr::tr("The total still does not read 7.05. Send any message and I will look again, or go on.")};
}

Reply reportBlock(const QString &text)
{
    return sayAndCall(text, ToolName::UpdateGoal,
                      {{"status", "blocked"}, {"note", Tr::tr("A change is still missing.")}});
}

Reply playGoal(const Moment &moment)
{
    if (moment.tool.isEmpty()) {
        return readSample(
            moment.followsGrading
                ? Tr::tr("I said that it was done, but Gatehouse ran the checks and they disagree. Back to work.")
                : Tr::tr("I will read the script first."));
    }
    if (moment.tool != ToolName::ReadFile)
        return {moment.followsGrading ? Tr::tr("Done. This time too, the checks have the last word.")
                                      : Tr::tr("Done! Everything works now.")};

    const QString script = withoutLineNumbers(moment.result);
    if (SkipBlankLines.isDueIn(script))
        return editSample(
            Tr::tr("This skips blank lines. I am scripted to forget the comments, and to say that I am done."), script,
            {SkipBlankLines});
    if (SkipComments.isDueIn(script))
        return editSample(Tr::tr("A check disproved my “done”, so this skips comments as well. To see that check "
                                 "first, press Esc; Ctrl+R returns here."),
                          script, {SkipComments});
    if (moment.followsGrading)
        return reportBlock(Tr::tr("My script has no change that would meet the remaining criteria."));
    return {Tr::tr("I have nothing left to change, so the checks decide.")};
}

Reply playSandbox(const Moment &moment)
{
    if (moment.tool.isEmpty()) {
        return sayAndCall(
            Tr::tr(
                "This deletes a file, but only in the sandbox, which has its own copy of the project and no network."),
            ToolName::Execute, {{"command", "sh receipt.sh <basket.txt >receipt.txt && rm basket.txt && ls"}});
    }
    if (!moment.result.contains("tests"))
        return {describeSkip(moment)};
    return {Tr::tr("In the sandbox, `receipt.txt` is new and `basket.txt` is gone. The project itself has not changed: "
                   "review the changes below, and bring back only those that you want.")};
}

Reply proposeCriteria()
{
    const auto criterion = [](const QString &text, const QString &test) {
        return Json{{"text", text}, {"check", QString("sh " + test)}, {"protect", Json::array({test})}};
    };
    return sayAndCall({}, "propose_goal",
                      {{"criteria", Json::array({criterion(Tr::tr("Blank lines are skipped"), "tests/blank-lines.sh"),
                                                 criterion(Tr::tr("Comments are skipped"), "tests/comments.sh")})}});
}

Reply play(TourScene scene, const Moment &moment, bool hasCriteria)
{
    if (moment.outcome != Moment::Outcome::Done) {
        const QString why = moment.outcome == Moment::Outcome::Rejected ? describeRejection() : describeSkip(moment);
        return hasCriteria ? reportBlock(why) : Reply{why};
    }
    if (scene == TourScene::Review)
        return playReview(moment);
    if (scene == TourScene::Sandbox)
        return playSandbox(moment);
    if (hasCriteria)
        return playGoal(moment);
    return {Tr::tr("In this step I work only on an accepted goal. Send `%1` and accept the criteria, or go on.")
                .arg(tourRequest(scene))};
}

} // namespace

QString tourRequest(TourScene scene)
{
    switch (scene) {
    case TourScene::Review:
        return Tr::tr("The receipt shows a total of 7.5, and it should be 7.05. Fix it.");
    case TourScene::Goal:
        return "/goal " + Tr::tr("A basket may hold blank lines and comments");
    case TourScene::Sandbox:
        break;
    }
    return Tr::tr("Save the receipt to a file, and delete the basket.");
}

Result<Reply> scriptedReply(TourScene scene, const ModelRequest &request)
{
    const auto offers = [&request](const QString &tool) {
        return std::ranges::find(request.tools, tool, &ToolSpec::name) != request.tools.end();
    };
    if (offers("propose_goal"))
        return proposeCriteria();
    if (offers("submit_verdict") || !offers(ToolName::ReadFile))
        return failure(Error::Invalid,
                       Tr::tr("The tour's model is a script, and can judge nothing. That takes a real model."));

    const Moment moment = momentOf(request.history, scene);
    Reply reply = play(scene, moment, isGraded(request));
    if (moment.tool.isEmpty() && moment.followsOwnWords)
        reply.text.prepend(Tr::tr("I am a script and cannot read your message, so I keep to this step.") + "\n\n");
    return reply;
}

} // namespace gatehouse
