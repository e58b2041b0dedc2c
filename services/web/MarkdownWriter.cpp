#include "services/web/MarkdownWriter.h"

#include <algorithm>
#include <utility>

namespace gatehouse {

void MarkdownWriter::addText(QStringView text)
{
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype end =
            std::find_if(text.begin() + start, text.end(), [](QChar unit) { return unit.isSpace(); }) - text.begin();
        if (end > start)
            addVerbatim(text.sliced(start, end - start));
        m_space = m_space || end < text.size();
        start = end + 1;
    }
}

void MarkdownWriter::addVerbatim(QStringView text)
{
    if (m_breaks > 0 || m_text.isEmpty())
        startLine();
    else if (m_space)
        m_text += u' ';
    m_text += std::exchange(m_openings, {});
    m_text += text;
    m_breaks = 0;
    m_space = false;
}

void MarkdownWriter::addCodeBlock(const QString &code, const QString &language)
{
    const QString fence = backticksAround(code, 3);
    breakParagraph();
    addVerbatim(QString(fence + language));
    for (const QStringView line : QStringView(code).chopped(code.endsWith(u'\n') ? 1 : 0).tokenize(u'\n')) {
        if (isFull())
            break;
        breakLine();
        addVerbatim(line);
    }
    breakLine();
    addVerbatim(fence);
    breakParagraph();
}

void MarkdownWriter::wrap(const QString &opening, const QString &closing, const Content &content)
{
    const qsizetype before = m_text.size();
    m_openings += opening;
    content();
    if (m_text.size() == before)
        m_openings.chop(opening.size());
    else
        m_text += closing;
}

void MarkdownWriter::indent(const QString &first, const QString &rest, const Content &content)
{
    // Each level is paid for on every line.
    static constexpr qsizetype DeepestMargin = 8;
    if (m_margins.size() == DeepestMargin) {
        content();
        return;
    }
    m_margins.append({first, rest});
    content();
    m_margins.removeLast();
}

void MarkdownWriter::keepOnOneLine(const Content &content)
{
    const bool before = std::exchange(m_oneLine, true);
    content();
    m_oneLine = before;
}

bool MarkdownWriter::isFull() const
{
    static constexpr qsizetype LongestMarkdown = 4'000'000;
    return m_text.size() > LongestMarkdown;
}

void MarkdownWriter::requestBreaks(int count)
{
    if (m_oneLine)
        m_space = true;
    else
        m_breaks = std::max(m_breaks, count);
}

void MarkdownWriter::startLine()
{
    if (!m_text.isEmpty() && m_breaks > 1) {
        m_text += u'\n';
        for (const Margin &margin : std::as_const(m_margins))
            m_text += margin.begun ? margin.rest.trimmed() : QString();
    }
    if (!m_text.isEmpty())
        m_text += u'\n';
    for (Margin &margin : m_margins)
        m_text += std::exchange(margin.begun, true) ? margin.rest : margin.first;
}

QString backticksAround(const QString &code, int least)
{
    int longest = 0;
    for (int run = 0; const QChar unit : code) {
        run = unit == u'`' ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return QString(std::max(least, longest + 1), u'`');
}

} // namespace gatehouse
