#include "ui/transcript/Markdown.h"

#include "models/Tr.h"
#include "services/text/Invisible.h"
#include "ui/transcript/Links.h"

#include <QTextCharFormat>
#include <QTextDocumentFragment>

#include <md4c.h>

#include <algorithm>

namespace gatehouse::transcript {
namespace {

constexpr QChar ChipPadding = QChar::Nbsp;
constexpr qsizetype MaxNesting = 8;

QString decodedText(MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size)
{
    QString text = QString::fromUtf8(bytes, size);
    switch (type) {
    case MD_TEXT_NULLCHAR:
        return {QChar::ReplacementCharacter};
    case MD_TEXT_BR:
    case MD_TEXT_SOFTBR:
        return QStringLiteral("\n");
    case MD_TEXT_ENTITY:
        // The brackets keep an entity for white space from being trimmed.
        return QTextDocumentFragment::fromHtml('[' + text + ']').toPlainText().sliced(1).chopped(1);
    default:
        return text;
    }
}

QString attributeText(const MD_ATTRIBUTE &attribute)
{
    QString text;
    for (int part = 0; attribute.size > 0 && attribute.substr_offsets[part] < attribute.size; ++part) {
        const MD_OFFSET begin = attribute.substr_offsets[part];
        text += decodedText(attribute.substr_types[part], attribute.text + begin,
                            attribute.substr_offsets[part + 1] - begin);
    }
    return text;
}

Qt::Alignment alignmentOf(MD_ALIGN alignment)
{
    if (alignment == MD_ALIGN_CENTER)
        return Qt::AlignHCenter;
    return alignment == MD_ALIGN_RIGHT ? Qt::AlignRight : Qt::AlignLeft;
}

class MarkdownReader {
public:
    explicit MarkdownReader(qsizetype bytes) : m_cellsLeft(std::max<qsizetype>(bytes, 10'000)) {}

    QList<MarkdownBlock> takeBlocks() { return std::move(m_blocks); }
    /// Short rows are filled up, so a little text under a wide head could make millions.
    bool hasTooManyCells() const { return m_cellsLeft < 0; }

    void enterBlock(MD_BLOCKTYPE type, const void *detail)
    {
        using enum MarkdownBlock::Kind;
        m_takesText = false;
        switch (type) {
        case MD_BLOCK_QUOTE:
            m_containers.push_back({.isQuote = true});
            break;
        case MD_BLOCK_UL:
            m_lists.push_back({.tight = static_cast<const MD_BLOCK_UL_DETAIL *>(detail)->is_tight != 0});
            break;
        case MD_BLOCK_OL:
            enterNumberedList(*static_cast<const MD_BLOCK_OL_DETAIL *>(detail));
            break;
        case MD_BLOCK_LI:
            enterItem(*static_cast<const MD_BLOCK_LI_DETAIL *>(detail));
            break;
        case MD_BLOCK_HR:
            begin(Rule);
            break;
        case MD_BLOCK_H:
            begin(Heading).level = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL *>(detail)->level);
            break;
        case MD_BLOCK_CODE:
            begin(Code).language = attributeText(static_cast<const MD_BLOCK_CODE_DETAIL *>(detail)->lang);
            break;
        case MD_BLOCK_TABLE:
            begin(Table);
            break;
        case MD_BLOCK_TR:
            m_blocks.last().rows.emplace_back();
            break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            --m_cellsLeft;
            m_blocks.last().rows.last().push_back(
                {.alignment = alignmentOf(static_cast<const MD_BLOCK_TD_DETAIL *>(detail)->align)});
            m_takesText = true;
            break;
        default:
            break;
        }
    }

    void leaveBlock(MD_BLOCKTYPE type)
    {
        if (type == MD_BLOCK_LI && !m_containers.last().marker.isEmpty())
            begin(MarkdownBlock::Kind::Paragraph); // An empty item still shows its marker.
        if (type == MD_BLOCK_QUOTE || type == MD_BLOCK_LI)
            m_containers.removeLast();
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            leaveList();
        if (type == MD_BLOCK_CODE && target().text.endsWith('\n'))
            target().text.chop(1);
        m_spans.clear();
        m_takesText = false;
    }

    void enterSpan(MD_SPANTYPE type, const void *detail)
    {
        OpenSpan span{.format = format(), .start = target().size()};
        if (type == MD_SPAN_EM)
            span.format.setFontItalic(true);
        if (type == MD_SPAN_STRONG)
            span.format.setFontWeight(QFont::DemiBold);
        if (type == MD_SPAN_DEL)
            span.format.setFontStrikeOut(true);
        if (type == MD_SPAN_CODE)
            span.format.setFont(readingFont(FontRole::Code), QTextCharFormat::FontPropertiesSpecifiedOnly);
        if (type == MD_SPAN_A)
            span.target = attributeText(static_cast<const MD_SPAN_A_DETAIL *>(detail)->href);
        if (type == MD_SPAN_IMG)
            span.target = attributeText(static_cast<const MD_SPAN_IMG_DETAIL *>(detail)->src);
        if (mayOpenLink(span.target))
            span.format.setForeground(theme().accent);
        m_spans.append(span);

        if (type == MD_SPAN_CODE)
            target().append(ChipPadding, format());
        if (type == MD_SPAN_IMG)
            target().append(Tr::tr("Image: "), format());
        m_inChip = type == MD_SPAN_CODE;
    }

    void leaveSpan(MD_SPANTYPE type)
    {
        // The text is anyone's, so nothing rests on the parser keeping its spans in pairs.
        if (m_spans.isEmpty())
            return;
        StyledText &text = target();
        const OpenSpan span = m_spans.takeLast();
        if (type == MD_SPAN_CODE) {
            const bool isInLink =
                std::ranges::any_of(m_spans, [](const OpenSpan &outer) { return !outer.target.isEmpty(); });
            if (const QString path = fileNamedBy(text.text.mid(span.start + 1)); !path.isEmpty() && !isInLink)
                text.links.append({{span.start, text.size() + 1 - span.start}, path, true});
            text.append(ChipPadding, span.format);
            text.chips.append({span.start, text.size() - span.start});
        }
        if (mayOpenLink(span.target))
            text.links.append({{span.start, text.size() - span.start}, span.target});
        else if (!span.target.isEmpty() && !QStringView(text.text).sliced(span.start).contains(span.target))
            text.append(" (" + revealInvisible(span.target) + ')', inked(&Theme::muted));
        m_inChip = false;
    }

    void addText(const QString &text)
    {
        StyledText &to = target();
        if (m_blocks.last().kind == MarkdownBlock::Kind::Code)
            to.text += text;
        else
            to.append(m_inChip ? revealInvisible(text) : text, format());
    }

private:
    struct OpenList {
        bool tight = false;
        std::optional<qint64> nextNumber;
        qsizetype firstBlock = 0;
    };
    struct OpenSpan {
        QTextCharFormat format;
        int start = 0;
        QString target;
    };

    QTextCharFormat format() const { return m_spans.isEmpty() ? QTextCharFormat() : m_spans.last().format; }

    void enterNumberedList(const MD_BLOCK_OL_DETAIL &list)
    {
        m_lists.push_back({.tight = list.is_tight != 0, .nextNumber = list.start, .firstBlock = m_blocks.size()});
    }

    void enterItem(const MD_BLOCK_LI_DETAIL &item)
    {
        std::optional<qint64> &number = m_lists.last().nextNumber;
        QString marker = number ? QString::number((*number)++) + '.' : QStringLiteral("•");
        if (item.is_task != 0)
            marker = item.task_mark == ' ' ? QStringLiteral("☐") : QStringLiteral("☑");
        m_containers.push_back({.marker = marker});
    }

    void leaveList()
    {
        const OpenList list = m_lists.takeLast();
        const qsizetype depth = m_containers.size();
        if (!list.nextNumber || depth >= MaxNesting)
            return;
        for (qsizetype at = list.firstBlock; at < m_blocks.size(); ++at)
            m_blocks[at].containers[depth].markerWidth =
                static_cast<int>(QString::number(*list.nextNumber - 1).size()) + 1;
    }

    MarkdownBlock &begin(MarkdownBlock::Kind kind)
    {
        m_blocks.push_back({.kind = kind,
                            .containers = m_containers.mid(0, MaxNesting),
                            .tight = !m_lists.isEmpty() && m_lists.last().tight});
        for (MarkdownBlock::Container &container : m_containers)
            container.marker.clear();
        m_takesText = true;
        return m_blocks.last();
    }

    /// A paragraph begins with its first text, since the items of a tight list announce none.
    StyledText &target()
    {
        MarkdownBlock &block = m_takesText ? m_blocks.last() : begin(MarkdownBlock::Kind::Paragraph);
        return block.kind == MarkdownBlock::Kind::Table ? block.rows.last().last().text : block.text;
    }

    QList<MarkdownBlock> m_blocks;
    QList<MarkdownBlock::Container> m_containers;
    QList<OpenList> m_lists;
    QList<OpenSpan> m_spans;
    qsizetype m_cellsLeft;
    bool m_takesText = false;
    bool m_inChip = false;
};

MD_PARSER markdownCallbacks()
{
    MD_PARSER parser{};
    parser.flags = MD_DIALECT_GITHUB | MD_FLAG_NOHTML;
    parser.enter_block = [](MD_BLOCKTYPE type, void *detail, void *reader) {
        static_cast<MarkdownReader *>(reader)->enterBlock(type, detail);
        return static_cast<MarkdownReader *>(reader)->hasTooManyCells() ? -1 : 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void * /*detail*/, void *reader) {
        static_cast<MarkdownReader *>(reader)->leaveBlock(type);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void *detail, void *reader) {
        static_cast<MarkdownReader *>(reader)->enterSpan(type, detail);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE type, void * /*detail*/, void *reader) {
        static_cast<MarkdownReader *>(reader)->leaveSpan(type);
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size, void *reader) {
        static_cast<MarkdownReader *>(reader)->addText(decodedText(type, bytes, size));
        return 0;
    };
    return parser;
}

} // namespace

QList<MarkdownBlock> parseMarkdown(const QString &source)
{
    const QByteArray bytes = source.toUtf8();
    const MD_PARSER parser = markdownCallbacks();
    MarkdownReader reader(bytes.size());
    if (md_parse(bytes.constData(), static_cast<MD_SIZE>(bytes.size()), &parser, &reader) != 0)
        return {MarkdownBlock{.text = {source}}};
    return reader.takeBlocks();
}

} // namespace gatehouse::transcript
