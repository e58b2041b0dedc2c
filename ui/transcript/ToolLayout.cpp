#include "ui/transcript/ToolLayout.h"

#include "models/SkippedQuestions.h"
#include "models/Tr.h"
#include "models/modes/ModeWording.h"
#include "services/text/Invisible.h"
#include "ui/transcript/Excerpts.h"
#include "ui/transcript/MarkdownLayout.h"
#include "ui/transcript/Thumbnail.h"

#include <algorithm>

namespace gatehouse::transcript {
namespace {

constexpr int RowPadding = 6;
constexpr int RowIconCentre = 20;
constexpr int RowTextLeft = 36;
constexpr int NestingStep = 22;

QString iconNameOf(CallKind kind)
{
    switch (kind) {
    case CallKind::List:
        return QStringLiteral("folder");
    case CallKind::Read:
        return QStringLiteral("file");
    case CallKind::Glob:
    case CallKind::Grep:
        return QStringLiteral("search");
    case CallKind::Write:
    case CallKind::Edit:
        return QStringLiteral("pencil");
    case CallKind::Delete:
        return QStringLiteral("trash");
    case CallKind::Execute:
    case CallKind::Script:
        return QStringLiteral("terminal");
    case CallKind::Fetch:
    case CallKind::WebSearch:
        return QStringLiteral("globe");
    case CallKind::Task:
        return QStringLiteral("branch");
    case CallKind::Ask:
        return QStringLiteral("question");
    case CallKind::Plan:
        return QStringLiteral("list");
    case CallKind::Block:
        return QStringLiteral("target");
    case CallKind::Other:
        break;
    }
    return QStringLiteral("settings");
}

ColorToken colorOf(CallFact::Tone tone)
{
    switch (tone) {
    case CallFact::Tone::Good:
        return &Theme::good;
    case CallFact::Tone::Warning:
        return &Theme::warn;
    case CallFact::Tone::Bad:
        return &Theme::bad;
    case CallFact::Tone::Plain:
        break;
    }
    return &Theme::muted;
}

StyledText styledFacts(const QList<CallFact> &facts)
{
    StyledText text;
    for (const CallFact &fact : facts) {
        if (text.size() > 0)
            text.text += fact.separator();
        text.append(singleLine(fact.text), inked(colorOf(fact.tone)));
    }
    return text;
}

bool hasDiff(const ToolEntry &tool)
{
    const CallKind kind = tool.call.kind;
    return !tool.digest.isEmpty() && (kind == CallKind::Write || kind == CallKind::Edit || kind == CallKind::Delete);
}

bool hasFile(const ToolEntry &tool)
{
    const CallKind kind = tool.call.kind;
    return tool.succeeded() && !tool.outcome.summary.path.isEmpty() &&
           (kind == CallKind::Read || kind == CallKind::Write || kind == CallKind::Edit);
}

Spot rowSpot(const ToolEntry &tool, bool expanded)
{
    if (tool.stage == ToolEntry::Stage::Proposed)
        return {.kind = Spot::Kind::Review, .label = Tr::tr("Review")};
    if (hasDiff(tool) && tool.succeeded())
        return {.kind = Spot::Kind::Diff, .target = tool.digest, .label = Tr::tr("Show the change")};
    return {.kind = Spot::Kind::Toggle, .label = expanded ? Tr::tr("Hide the details") : Tr::tr("Show the details")};
}

class ToolRowLayout {
public:
    ToolRowLayout(Sheet &sheet, const ToolEntry &tool, qreal top)
        : m_sheet(sheet), m_tool(tool), m_left(RowTextLeft + (levelOf(tool.agent) * NestingStep)), m_y(top)
    {
    }

    qreal bottom() const { return m_y; }

    void addHeader(Spot spot, bool expanded)
    {
        const qreal top = m_y;
        const qreal line = top + RowPadding + 1;
        const qreal middle = line + (lineHeight() / 2.0);
        const qreal noteTop = std::round(middle - (lineHeight(FontRole::Note) / 2.0));
        const qreal right = m_sheet.width() - RowTextLeft;
        const bool running = m_tool.stage == ToolEntry::Stage::Running;
        m_sheet.addIcon(iconNameOf(m_tool.call.kind), {m_left - RowTextLeft + RowIconCentre, middle},
                        running ? &Theme::accent : &Theme::muted);
        m_sheet.addIcon(expanded ? "chevron-down" : "chevron-right",
                        {static_cast<qreal>(m_sheet.width() - RowIconCentre), middle});
        const qreal left = m_sheet.addText({m_tool.verb()}, {}, {m_left, line}, right).right() + Space::Item;

        // In a narrow window the facts move under the subject, which matters more.
        constexpr int LeastForSubject = 160;
        const StyledText facts = styledFacts(m_tool.facts());
        const qreal factsWidth = m_sheet.naturalWidth(facts, FontRole::Note);
        const qreal beside = right - factsWidth - Space::Inset - left;
        const bool below = facts.size() > 0 && beside < LeastForSubject &&
                           beside < m_sheet.naturalWidth({singleLine(m_tool.call.subject)}, FontRole::Code);
        const QRectF subject = addSubject({left, noteTop}, below ? right - left : beside);
        const QPointF factsOrigin = below ? QPointF(m_left, line + lineHeight()) : QPointF(right - factsWidth, noteTop);
        m_y = line + lineHeight();
        if (facts.size() > 0) {
            const TextLook look{.font = FontRole::Note, .color = &Theme::muted};
            m_y = std::max(m_y, m_sheet.addText(facts, look, factsOrigin, right - factsOrigin.x(), " ").bottom());
        }
        m_y += RowPadding;

        spot.area = QRectF(0, top, m_sheet.width(), m_y - top).toRect();
        m_sheet.addSpot(std::move(spot));
        if (hasFile(m_tool)) {
            const QString &path = m_tool.outcome.summary.path;
            m_sheet.addSpot({Spot::Kind::File, subject.toAlignedRect(), path, Tr::tr("Open %1").arg(singleLine(path))});
        }
    }

    /// Why it was decided so. The classifier's or a hook's reason always shows, and so does any on a row that has no
    /// details.
    void addDecision(bool onShow)
    {
        const ActionDecided decision = m_tool.decision.value_or(ActionDecided());
        const bool saidBeside = decision.by == Decider::Rule && joinFacts(m_tool.facts()).endsWith(decision.reason);
        const QString why = revealInvisible(shortened(whyDecided(decision)));
        if (!why.isEmpty() && !saidBeside &&
            (onShow || decision.by == Decider::Classifier || decision.by == Decider::Hook))
            addRemark(why);
        if (m_tool.canBeOverruled())
            addLink({Spot::Kind::Overrule, {}, m_tool.callId + u' ' + m_tool.digest, Tr::tr("Review and overrule…")});
    }

    void addDetails()
    {
        const CallDescription &call = m_tool.call;
        constexpr int FitsAnyRow = 22;
        if (call.kind == CallKind::Execute && singleLine(call.subject).size() > FitsAnyRow)
            addOutput(revealInvisible(shortened(call.subject)), call.subject, Tr::tr("Copy the command"), &Theme::text);
        if ((call.kind == CallKind::Fetch || call.kind == CallKind::WebSearch) && call.subject.size() > FitsAnyRow)
            addOutput(revealInvisible(shortened(call.subject)), call.subject, Tr::tr("Copy the request"), &Theme::text);
        if (call.kind == CallKind::Task && !call.subject.isEmpty())
            addOutput(revealInvisible(shortened(call.subject)), call.subject, Tr::tr("Copy the brief"), &Theme::text);
        if (call.kind == CallKind::Script && !call.subject.isEmpty())
            addOutput(revealInvisible(shortened(call.subject)), call.subject, Tr::tr("Copy the script"), &Theme::text);
        if (!call.rawArguments.isEmpty())
            addOutput(revealInvisible(shortened(call.rawArguments)), call.rawArguments, Tr::tr("Copy the arguments"));
        if (!call.scope.isEmpty())
            addRemark(Tr::tr("Only in %1").arg(singleLine(call.scope)));
        addResult();
        if (hasDiff(m_tool))
            addLink({Spot::Kind::Diff, {}, m_tool.digest, Tr::tr("Show the proposed change")});
        m_y += Space::Tight;
    }

    void addPictures()
    {
        constexpr int TallestPicture = 280;
        for (const ToolPicture &picture : m_sheet.isLaidOut() ? m_tool.outcome.pictures : QList<ToolPicture>()) {
            const QSize size = thumbnailSize(picture.content, {static_cast<int>(textWidth()), TallestPicture});
            if (size.isEmpty())
                continue;
            m_sheet.addPicture(picture.content, {QPointF(m_left, m_y).toPoint(), size});
            m_y += size.height() + Space::Item;
        }
    }

private:
    qreal textWidth() const { return m_sheet.width() - RowTextLeft - m_left; }

    QRectF addSubject(QPointF origin, qreal width)
    {
        const CallKind kind = m_tool.call.kind;
        if (m_tool.call.subject.isEmpty())
            return {};
        const bool isProse = QList{CallKind::Ask, CallKind::Block, CallKind::Task, CallKind::WebSearch}.contains(kind);
        const bool readsFromStart =
            isProse || QList{CallKind::Execute, CallKind::Script, CallKind::Fetch}.contains(kind);
        const TextLook look{.font = isProse ? FontRole::Note : FontRole::Code,
                            .color = &Theme::muted,
                            .elide = readsFromStart ? Qt::ElideRight : Qt::ElideMiddle};
        return m_sheet.addText({singleLine(m_tool.call.subject)}, look, origin, width, " ");
    }

    void addLink(Spot spot)
    {
        const QRectF link = m_sheet.addCaption(spot.label, {.font = FontRole::Note, .color = &Theme::accent},
                                               {RowTextLeft, m_y}, textWidth());
        spot.area = link.toAlignedRect();
        m_sheet.addSpot(std::move(spot));
        m_y = link.bottom() + RowPadding;
    }

    void addResult()
    {
        const QString &content = m_tool.outcome.content;
        if (m_tool.stage != ToolEntry::Stage::Finished) {
            if (m_tool.liveOutput.isEmpty())
                addRemark(Tr::tr("No output yet."));
            else
                addOutput(revealInvisible(lastLines(m_tool.liveOutput)), m_tool.liveOutput, Tr::tr("Copy the output"));
        } else if (m_tool.call.kind == CallKind::Ask && m_tool.succeeded()) {
            addRemark(content == SkippedQuestions ? Tr::tr("You skipped these questions.")
                                                  : revealInvisible(shortened(content)),
                      {});
        } else if (content.isEmpty()) {
            addRemark(Tr::tr("No output."));
        } else if (m_tool.outcome.status != ToolStatus::Rejected || !m_tool.decision) {
            addOutput(revealInvisible(shortened(content)), content, Tr::tr("Copy the whole result"));
            if (isShortened(content))
                addLink({Spot::Kind::Output, {}, content, Tr::tr("Show all of it")});
        }
    }

    void addRemark(const QString &text, const TextLook &look = {.font = FontRole::Note, .color = &Theme::muted})
    {
        m_y = m_sheet.addText({text}, look, {m_left, m_y}, textWidth()).bottom() + RowPadding;
    }

    void addOutput(const QString &shown, const QString &whole, const QString &label, ColorToken color = &Theme::muted)
    {
        const qreal left = m_left - Space::Item;
        const qreal right = m_sheet.width() - Space::Inset;
        const QRectF text = m_sheet.addText({shown}, {.font = FontRole::Code, .color = color},
                                            {m_left, m_y + RowPadding}, right - Size::Control - m_left);
        const qreal bottom = text.bottom() + RowPadding;
        m_sheet.addBox(
            {.rect = {left, m_y, right - left, bottom - m_y}, .fill = &Theme::side, .radius = Radius::Control});
        addCopyButton(m_sheet, {Spot::Kind::Copy, {}, whole, label},
                      {right - Space::Group, text.top() + (lineHeight(FontRole::Code) / 2.0)});
        m_y = bottom + RowPadding;
    }

    Sheet &m_sheet;
    const ToolEntry &m_tool;
    qreal m_left; ///< Of the text.
    qreal m_y;
};

} // namespace

qreal addToolRow(Sheet &sheet, const Block &block, const ToolEntry &tool, qreal top)
{
    const Spot spot = rowSpot(tool, block.expanded);
    const bool expanded = block.expanded && spot.kind == Spot::Kind::Toggle;
    ToolRowLayout row(sheet, tool, top);
    row.addHeader(spot, expanded);
    row.addDecision(expanded || spot.kind == Spot::Kind::Diff);
    if (expanded)
        row.addDetails();
    row.addPictures();

    const qreal bottom = row.bottom() + (block.joins.testFlag(Qt::BottomEdge) ? 0 : 1);
    sheet.addBox({.rect = {0, top, static_cast<qreal>(sheet.width()), bottom - top},
                  .outline = &Theme::line,
                  .open = block.joins});
    const int level = levelOf(tool.agent);
    for (int guide = 0; guide < level; ++guide) {
        const qreal x = RowIconCentre + (guide * NestingStep) - 1;
        sheet.addBox({.rect = {x, top, 2, bottom - top}, .fill = &Theme::line, .radius = 0});
    }
    if (block.joins.testFlag(Qt::TopEdge))
        sheet.addHairline(level == 0 ? 0 : RowIconCentre + ((level - 1) * NestingStep), sheet.width(), top);
    return bottom;
}

bool startsExpanded(const ToolEntry &tool)
{
    return tool.usersOwn || (!tool.liveOutput.isEmpty() && tool.call.kind != CallKind::Task) ||
           (tool.call.kind == CallKind::Ask && tool.succeeded());
}

} // namespace gatehouse::transcript
