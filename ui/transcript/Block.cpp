#include "ui/transcript/Block.h"

#include "models/Overloaded.h"
#include "models/Tr.h"
#include "services/text/Invisible.h"
#include "ui/transcript/Excerpts.h"
#include "ui/transcript/MarkdownLayout.h"
#include "ui/transcript/ToolLayout.h"

#include <QSizeF>

#include <algorithm>

namespace gatehouse::transcript {
namespace {

constexpr int IconIndent = Size::Icon + Space::Item;

StyledText plainPiece(const Block &block, const QString &text)
{
    return {block.piece.value_or(Piece()).in(text).toString().remove('\r')};
}

qreal addUserText(Sheet &sheet, const Block &block, const UserEntry &user, qreal top)
{
    constexpr int PaddingX = 14;
    constexpr int WidestBubble = 520;
    const StyledText text = plainPiece(block, user.text);
    qreal width = std::min(WidestBubble, sheet.width() * 7 / 8) - (2 * PaddingX);
    if (!block.joins)
        width = std::min(width, sheet.naturalWidth(text, FontRole::Body));
    const qreal left = sheet.width() - width - PaddingX;
    const qreal textTop = top + (block.joins.testFlag(Qt::TopEdge) ? 0 : Space::Item);
    const qreal bottom = sheet.addText(text, {}, {left, textTop}, width).bottom() +
                         (block.joins.testFlag(Qt::BottomEdge) ? 0 : Space::Item);
    sheet.addBox({.rect = {left - PaddingX, top, width + (2 * PaddingX), bottom - top},
                  .fill = &Theme::raised,
                  .open = block.joins,
                  .radius = Radius::Card + 2});
    if (!block.joins.testFlag(Qt::TopEdge)) {
        const QPointF centre(left - PaddingX - Space::Group, textTop + (lineHeight() / 2.0));
        sheet.addIcon("undo", centre);
        sheet.addSpot({Spot::Kind::Rewind,
                       QRectF(centre - QPointF(Space::Inset, Space::Inset), QSizeF(Space::Section, Space::Section))
                           .toAlignedRect(),
                       {},
                       Tr::tr("Rewind to before this message, or edit it")});
    }
    return bottom;
}

qreal addAttachment(Sheet &sheet, const AttachmentEntry &file, qreal top)
{
    const StyledText name{singleLine(file.name)};
    const qreal width = std::min<qreal>(sheet.naturalWidth(name, FontRole::Code), sheet.width() - IconIndent);
    const qreal left = sheet.width() - width;
    const QRectF text = sheet.addText(name, {.font = FontRole::Code, .color = &Theme::muted, .elide = Qt::ElideMiddle},
                                      {left, top}, width);
    sheet.addIcon("paperclip", {left - Space::Inset, text.center().y()});
    sheet.addSpot({Spot::Kind::File, text.toAlignedRect(), file.path, Tr::tr("Open %1").arg(name.text)});
    return text.bottom();
}

qreal addReasoning(Sheet &sheet, const Block &block, const ReasoningEntry &reasoning, qreal top)
{
    if (block.piece) {
        const qreal bottom = sheet
                                 .addText(plainPiece(block, reasoning.text), {.color = &Theme::muted},
                                          {IconIndent, top}, sheet.width() - IconIndent)
                                 .bottom();
        sheet.addBox({.rect = {(Size::Icon / 2.0) - 1, top, 2, bottom - top}, .fill = &Theme::line, .radius = 0});
        return bottom;
    }
    const QRectF title = sheet.addText({reasoning.growing ? Tr::tr("Thinking…") : Tr::tr("Reasoning")},
                                       {.color = &Theme::muted}, {IconIndent, top}, sheet.width() - IconIndent);
    sheet.addIcon("thought", {Size::Icon / 2.0, title.center().y()});
    sheet.addIcon(block.expanded ? "chevron-down" : "chevron-right",
                  {title.right() + Space::Inset, title.center().y()});
    sheet.addSpot({.kind = Spot::Kind::Toggle,
                   .area = QRectF(0, top, title.right() + IconIndent, title.height()).toAlignedRect(),
                   .label = block.expanded ? Tr::tr("Hide the reasoning") : Tr::tr("Show the reasoning")});
    return title.bottom() + (block.expanded ? Space::Tight : 0);
}

qreal addAnswer(Sheet &sheet, const Block &block, const AnswerEntry &answer, qreal top)
{
    const Piece piece = block.piece.value_or(Piece());
    if (piece.kind == Piece::Kind::Code)
        return addCode(sheet, {codeOf(piece, answer.text), piece.context, block.joins, {Spot::Kind::CopyCode}}, 0, top);

    const qreal bottom = addMarkdown(sheet, proseOf(piece, answer.text), top);
    // Markdown drops the space that a long line was cut at, and a copy needs it.
    if (block.joins.testFlag(Qt::BottomEdge) && piece.in(answer.text).endsWith(' '))
        sheet.addText({}, {}, {static_cast<qreal>(sheet.width()), bottom - lineHeight()}, 0, " ");
    return bottom;
}

qreal addDivider(Sheet &sheet, const QString &text, qreal top)
{
    const TextLook look{.font = FontRole::Note, .color = &Theme::muted, .alignment = Qt::AlignHCenter};
    const QRectF words = sheet.addText({text}, look, {Space::Section, top}, sheet.width() - (2 * Space::Section));
    sheet.addHairline(0, words.left() - Space::Item, words.center().y());
    sheet.addHairline(words.right() + Space::Item, sheet.width(), words.center().y());
    return words.bottom();
}

qreal addSummary(Sheet &sheet, const NoteEntry &note, bool expanded, qreal top)
{
    const qreal below = addDivider(sheet, note.text, top) + Space::Tight;
    const QString label = expanded ? Tr::tr("Hide the summary") : Tr::tr("Show the summary");
    const QRectF link =
        sheet.addCaption(label, {.font = FontRole::Note, .color = &Theme::accent, .alignment = Qt::AlignHCenter},
                         {0, below}, sheet.width());
    sheet.addSpot({Spot::Kind::Toggle, link.toAlignedRect(), {}, label});
    if (!expanded)
        return link.bottom();
    const qreal start = link.bottom() + Space::Item;
    const qreal bottom = sheet
                             .addText({revealInvisible(note.folded)}, {.color = &Theme::muted}, {IconIndent, start},
                                      sheet.width() - IconIndent)
                             .bottom();
    sheet.addBox({.rect = {(Size::Icon / 2.0) - 1, start, 2, bottom - start}, .fill = &Theme::line, .radius = 0});
    return bottom;
}

qreal addFailure(Sheet &sheet, const QString &message, qreal top)
{
    constexpr int Left = Space::Inset + IconIndent + Space::Tight;
    const QRectF text = sheet.addText({message}, {}, {Left, top + Space::Inset}, sheet.width() - Left - Space::Inset);
    const qreal bottom = text.bottom() + Space::Inset;
    sheet.addIcon("warning", {Space::Inset + 10, text.top() + (lineHeight() / 2.0)}, &Theme::bad);
    sheet.addBox({{0, top, static_cast<qreal>(sheet.width()), bottom - top}, &Theme::removedLine, &Theme::removedWord});
    return bottom;
}

qreal addNote(Sheet &sheet, const NoteEntry &note, qreal top)
{
    const QString text = revealInvisible(shortened(note.text));
    if (note.undoesTo > 0) {
        const qreal below = addDivider(sheet, text, top) + Space::Tight;
        const QString label = Tr::tr("Undo");
        const QRectF link =
            sheet.addCaption(label, {.font = FontRole::Note, .color = &Theme::accent, .alignment = Qt::AlignHCenter},
                             {0, below}, sheet.width());
        sheet.addSpot({Spot::Kind::Rewind, link.toAlignedRect(), {}, label});
        return link.bottom();
    }
    if (note.kind == NoteEntry::Kind::Pause)
        return addDivider(sheet, text, top);
    if (note.kind == NoteEntry::Kind::Failure)
        return addFailure(sheet, text, top);

    const bool isHint = note.kind == NoteEntry::Kind::Hint;
    const TextLook look = isHint ? TextLook{.font = FontRole::Note, .color = &Theme::muted} : TextLook();
    sheet.addIcon(isHint ? "info" : "warning", {Size::Icon / 2.0, top + (lineHeight(look.font) / 2.0)},
                  isHint ? &Theme::muted : &Theme::warn);
    const StyledText words{isHint ? Tr::tr("Gatehouse told the model: %1").arg(text) : text};
    const qreal bottom = sheet.addText(words, look, {IconIndent, top}, sheet.width() - IconIndent).bottom();
    if (!note.refusal)
        return bottom;
    const QString label = Tr::tr("Allow this host");
    const QRectF link = sheet.addCaption(label, {.font = FontRole::Note, .color = &Theme::accent},
                                         {IconIndent, bottom + Space::Tight}, sheet.width() - IconIndent);
    sheet.addSpot(
        {Spot::Kind::AllowHost, link.toAlignedRect(), note.refusal->sandbox + u' ' + note.refusal->host, label});
    return link.bottom();
}

int gapAbove(const Block &block, const TranscriptEntry &entry)
{
    if (block.joins.testFlag(Qt::TopEdge))
        return 0;
    if (std::holds_alternative<AttachmentEntry>(entry))
        return Space::Tight;
    if (std::holds_alternative<UserEntry>(entry))
        return EntryGap + 6;
    return block.piece && block.piece->begin > 0 ? EntryGap - Space::Tight : EntryGap;
}

} // namespace

Sheet layOutBlock(const Block &block, const TranscriptEntry &entry, int width)
{
    Sheet sheet(width);
    const int top = gapAbove(block, entry);
    const qreal bottom = std::visit(
        Overloaded{[&](const UserEntry &user) { return addUserText(sheet, block, user, top); },
                   [&](const AttachmentEntry &file) { return addAttachment(sheet, file, top); },
                   [&](const ReasoningEntry &reasoning) { return addReasoning(sheet, block, reasoning, top); },
                   [&](const AnswerEntry &answer) { return addAnswer(sheet, block, answer, top); },
                   [&](const ToolEntry &tool) { return addToolRow(sheet, block, tool, top); },
                   [&](const NoteEntry &note) {
                       return note.kind == NoteEntry::Kind::Summary ? addSummary(sheet, note, block.expanded, top)
                                                                    : addNote(sheet, note, top);
                   }},
        entry);
    sheet.setExtent(top, bottom);
    return sheet;
}

} // namespace gatehouse::transcript
