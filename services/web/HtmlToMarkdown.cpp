#include "services/web/HtmlToMarkdown.h"

#include "services/web/HtmlTree.h"
#include "services/web/MarkdownWriter.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>
#include <span>

namespace gatehouse {
namespace {

/// What lies deeper is kept as plain text.
constexpr int DeepestRendered = 100;
constexpr int WidestCell = 50; ///< In columns.
constexpr qsizetype LongestLink = 2000;

using Tags = std::initializer_list<GumboTag>;

bool isElement(const GumboNode &node)
{
    return node.type == GUMBO_NODE_ELEMENT;
}

bool isText(const GumboNode &node)
{
    return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE;
}

bool isOneOf(const GumboNode &node, Tags tags)
{
    return isElement(node) && std::ranges::find(tags, node.v.element.tag) != tags.end();
}

auto childrenOf(const GumboNode &node)
{
    const GumboVector &children = isElement(node) ? node.v.element.children : kGumboEmptyVector;
    return std::span(children.data, children.length) |
           std::views::transform([](void *child) -> const GumboNode & { return *static_cast<GumboNode *>(child); });
}

QString attributeOf(const GumboNode &element, const char *name)
{
    const GumboAttribute *attribute = gumbo_get_attribute(&element.v.element.attributes, name);
    return attribute != nullptr ? QString::fromUtf8(attribute->value) : QString();
}

bool isHidden(const GumboNode &element)
{
    return gumbo_get_attribute(&element.v.element.attributes, "hidden") != nullptr;
}

bool isUnseen(const GumboNode &node)
{
    if (!isElement(node))
        return false;
    const GumboStringPiece &tag = node.v.element.original_tag;
    const QLatin1StringView opening(tag.data, static_cast<qsizetype>(tag.length));
    return isOneOf(node, {GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TITLE, GUMBO_TAG_IFRAME, GUMBO_TAG_SELECT}) ||
           isHidden(node) || opening.startsWith(QLatin1StringView("<x-template"), Qt::CaseInsensitive);
}

/// Visits what lies under a node, in order and without recursion. `enter` says whether to go into a node.
void walkBelow(const GumboNode &top, const std::function<bool(const GumboNode &)> &enter)
{
    for (std::vector<const GumboNode *> waiting{&top}; !waiting.empty();) {
        const GumboNode &node = *waiting.back();
        waiting.pop_back();
        if (&node != &top && !enter(node))
            continue;
        const auto children = childrenOf(node);
        for (auto index = std::ssize(children); index > 0; --index)
            waiting.push_back(&children[index - 1]);
    }
}

const GumboNode *firstBelow(const GumboNode &top, Tags tags)
{
    const GumboNode *found = nullptr;
    walkBelow(top, [&](const GumboNode &node) {
        if (found == nullptr && isOneOf(node, tags) && !isHidden(node))
            found = &node;
        return found == nullptr && !isUnseen(node);
    });
    return found;
}

QString plainTextOf(const GumboNode &top)
{
    QString text;
    walkBelow(top, [&text](const GumboNode &node) {
        if (isText(node))
            text += QString::fromUtf8(node.v.text.text);
        const bool startsLine = isOneOf(node, {GUMBO_TAG_DIV, GUMBO_TAG_P, GUMBO_TAG_LI});
        if (isOneOf(node, {GUMBO_TAG_BR}) || (startsLine && !text.isEmpty() && !text.endsWith(u'\n')))
            text += u'\n';
        return !isUnseen(node);
    });
    return text;
}

QString languageOfCode(const GumboNode &pre)
{
    static const QRegularExpression Named(R"(\blang(?:uage)?-([\w+#-]{1,20}))");
    const GumboNode *code = firstBelow(pre, {GUMBO_TAG_CODE});
    return Named.match(attributeOf(pre, "class") + u' ' + attributeOf(code != nullptr ? *code : pre, "class"))
        .captured(1);
}

bool isBlock(const GumboNode &node)
{
    return isOneOf(node, {GUMBO_TAG_P, GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE, GUMBO_TAG_HEADER, GUMBO_TAG_FOOTER,
                          GUMBO_TAG_NAV, GUMBO_TAG_ASIDE, GUMBO_TAG_MAIN, GUMBO_TAG_FIGURE, GUMBO_TAG_FORM,
                          GUMBO_TAG_DL, GUMBO_TAG_DETAILS, GUMBO_TAG_ADDRESS, GUMBO_TAG_HR, GUMBO_TAG_TABLE});
}

bool isLine(const GumboNode &node)
{
    return isOneOf(node, {GUMBO_TAG_DIV, GUMBO_TAG_BR, GUMBO_TAG_LI, GUMBO_TAG_DT, GUMBO_TAG_DD, GUMBO_TAG_TR,
                          GUMBO_TAG_TD, GUMBO_TAG_TH, GUMBO_TAG_CAPTION, GUMBO_TAG_FIGCAPTION, GUMBO_TAG_SUMMARY});
}

class PageRenderer {
public:
    explicit PageRenderer(QUrl base) : m_base(std::move(base)) {}

    QString render(const GumboNode &top)
    {
        addChildren(top);
        return m_out.text() + (m_out.isFull() ? "\n\n[The rest of the page is left out.]" : "");
    }

private:
    MarkdownWriter::Content contentOf(const GumboNode &element)
    {
        return [this, &element] { addChildren(element); };
    }

    void addChildren(const GumboNode &element)
    {
        if (m_depth == DeepestRendered) {
            m_out.addText(plainTextOf(element));
            return;
        }
        ++m_depth;
        for (const GumboNode &child : childrenOf(element)) {
            if (m_out.isFull())
                break;
            if (isText(child))
                addText(QString::fromUtf8(child.v.text.text));
            else if (isElement(child) && !isUnseen(child))
                addElement(child);
        }
        --m_depth;
    }

    void addText(QString text) { m_out.addText(m_inGrid ? text.replace("|", "\\|") : text); }

    void addElement(const GumboNode &element)
    {
        const GumboTag tag = element.v.element.tag;
        if (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6)
            addHeading(element, tag - GUMBO_TAG_H1 + 1);
        else if (tag == GUMBO_TAG_UL || tag == GUMBO_TAG_OL)
            addList(element);
        else if (tag == GUMBO_TAG_PRE)
            m_out.addCodeBlock(plainTextOf(element), languageOfCode(element));
        else if (tag == GUMBO_TAG_BLOCKQUOTE)
            addParagraph([&] { m_out.indent("> ", "> ", contentOf(element)); });
        else if (tag == GUMBO_TAG_TABLE && firstBelow(element, {GUMBO_TAG_TABLE, GUMBO_TAG_PRE}) == nullptr)
            addParagraph([&] { addGrid(element); }); // any other table is a page's layout
        else if (isBlock(element) && !m_inList)
            addParagraph(contentOf(element));
        else if (isBlock(element) || isLine(element))
            addLine(contentOf(element));
        else
            addInline(element);
    }

    void addInline(const GumboNode &element)
    {
        if (isOneOf(element, {GUMBO_TAG_A})) {
            addLink("[", attributeOf(element, "href"), contentOf(element));
        } else if (isOneOf(element, {GUMBO_TAG_IMG})) {
            addLink("![", attributeOf(element, "src"), [&] { addText(attributeOf(element, "alt")); });
        } else if (isOneOf(element, {GUMBO_TAG_B, GUMBO_TAG_STRONG})) {
            m_out.wrap("**", "**", contentOf(element));
        } else if (isOneOf(element, {GUMBO_TAG_I, GUMBO_TAG_EM})) {
            m_out.wrap("*", "*", contentOf(element));
        } else if (isOneOf(element, {GUMBO_TAG_CODE, GUMBO_TAG_KBD, GUMBO_TAG_SAMP, GUMBO_TAG_TT}) &&
                   firstBelow(element, {GUMBO_TAG_PRE}) == nullptr) {
            const QString code = plainTextOf(element);
            const QString ticks = backticksAround(code, 1);
            m_out.wrap(ticks, ticks, [&] { addText(code); });
        } else {
            addChildren(element);
        }
    }

    void addParagraph(const MarkdownWriter::Content &content)
    {
        m_out.breakParagraph();
        content();
        m_out.breakParagraph();
    }

    void addLine(const MarkdownWriter::Content &content)
    {
        m_out.breakLine();
        content();
        m_out.breakLine();
    }

    void addHeading(const GumboNode &heading, int level)
    {
        addParagraph(
            [&] { m_out.wrap(QString(level, u'#') + u' ', {}, [&] { m_out.keepOnOneLine(contentOf(heading)); }); });
    }

    void addLink(const QString &opening, const QString &target, const MarkdownWriter::Content &content)
    {
        const QUrl url = m_base.resolved(QUrl(target.trimmed()));
        const QString address = url.toString(QUrl::FullyEncoded).replace("(", "%28").replace(")", "%29");
        const bool leadsSomewhere = QStringList{"http", "https", "mailto"}.contains(url.scheme()) &&
                                    !target.isEmpty() && !target.startsWith(u'#') && address.size() <= LongestLink;
        if (leadsSomewhere)
            m_out.wrap(opening, "](" + address + u')', [&] { m_out.keepOnOneLine(content); });
        else
            content();
    }

    void addList(const GumboNode &list)
    {
        if (m_depth == DeepestRendered) {
            addChildren(list);
            return;
        }
        const auto addItems = [&] {
            const bool wasInList = std::exchange(m_inList, true);
            qint64 number = std::max(1, attributeOf(list, "start").toInt());
            ++m_depth;
            for (const GumboNode &item : childrenOf(list)) {
                if (isText(item))
                    addText(QString::fromUtf8(item.v.text.text));
                if (!isElement(item) || isUnseen(item) || m_out.isFull())
                    continue;
                const QString marker = isOneOf(list, {GUMBO_TAG_OL}) ? QString::number(number++) + ". " : QString("- ");
                addLine([&] { m_out.indent(marker, QString(marker.size(), u' '), [&] { addElement(item); }); });
            }
            --m_depth;
            m_inList = wasInList;
        };
        if (m_inList)
            addItems();
        else
            addParagraph(addItems);
    }

    void addGrid(const GumboNode &table)
    {
        bool hasHeader = false;
        QList<qint64> takenUntil;
        qint64 rows = 0;
        walkBelow(table, [&](const GumboNode &node) {
            if (isUnseen(node) || m_out.isFull())
                return false;
            if (isOneOf(node, {GUMBO_TAG_CAPTION}))
                addParagraph(contentOf(node));
            if (isOneOf(node, {GUMBO_TAG_TR})) {
                if (const int cells = addRow(node, rows++, takenUntil);
                    cells > 0 && !m_out.isFull() && !std::exchange(hasHeader, true))
                    addLine([&] { m_out.addVerbatim(QString(u'|' + QString(" --- |").repeated(cells))); });
            }
            return !isOneOf(node, {GUMBO_TAG_CAPTION, GUMBO_TAG_TR});
        });
    }

    /// Markdown has no spans, so empty cells keep the others under their headings. `takenUntil` has, for each column,
    /// the first row that no cell from above reaches into.
    int addRow(const GumboNode &row, qint64 number, QList<qint64> &takenUntil)
    {
        int cells = 0;
        const auto addCell = [&](const MarkdownWriter::Content &content) {
            m_out.addText(cells++ == 0 ? u"| " : u" ");
            m_out.keepOnOneLine(content);
            m_out.addText(u" |");
        };
        const MarkdownWriter::Content nothing = [] {};
        m_out.breakLine();
        m_inGrid = true;
        for (const GumboNode &cell : childrenOf(row)) {
            if (!isOneOf(cell, {GUMBO_TAG_TD, GUMBO_TAG_TH}) || isHidden(cell) || m_out.isFull())
                continue;
            while (takenUntil.value(cells) > number)
                addCell(nothing);
            const int width = std::clamp(attributeOf(cell, "colspan").toInt(), 1, WidestCell);
            takenUntil.resize(std::max<qsizetype>(takenUntil.size(), cells + width));
            std::fill_n(takenUntil.begin() + cells, width, number + attributeOf(cell, "rowspan").toInt());
            for (int column = 0; column < width; ++column)
                addCell(column == 0 ? contentOf(cell) : nothing);
        }
        m_inGrid = false;
        return cells;
    }

    QUrl m_base;
    MarkdownWriter m_out;
    int m_depth = 0;
    bool m_inList = false;
    bool m_inGrid = false;
};

} // namespace

Result<QString> htmlToMarkdown(const QString &html, const QUrl &base, QDeadlineTimer deadline, std::stop_token stop)
{
    HtmlTree tree(deadline, std::move(stop));
    return tree.parse(html).map([&base](const GumboNode *root) {
        const GumboNode *ownBase = firstBelow(*root, {GUMBO_TAG_BASE});
        const QString ownTarget = ownBase != nullptr ? attributeOf(*ownBase, "href").left(LongestLink) : QString();
        const QUrl resolved = base.resolved(QUrl(ownTarget));
        const GumboNode *main = firstBelow(*root, {GUMBO_TAG_MAIN});
        QString text = main != nullptr ? PageRenderer(resolved).render(*main) : QString();
        if (text.isEmpty())
            text = PageRenderer(resolved).render(*root);

        const GumboNode *title = firstBelow(*root, {GUMBO_TAG_TITLE});
        const QString name = title != nullptr ? plainTextOf(*title).simplified() : QString();
        return name.isEmpty() ? text : QString("Title: " + name + "\n\n" + text);
    });
}

} // namespace gatehouse
