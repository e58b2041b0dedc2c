#include "services/diff/TextLines.h"

#include <algorithm>

namespace gatehouse {

TextLines::TextLines(QString text) : m_text(std::move(text))
{
    const QChar separator = m_text.contains(u'\n') ? u'\n' : u'\r';
    const auto size = static_cast<int>(m_text.size());
    for (int start = 0; start < size;) {
        const auto end = static_cast<int>(m_text.indexOf(separator, start));
        if (end < 0) {
            m_lines.push_back({start, size - start, LineEnding::None});
            break;
        }
        if (separator == u'\r')
            m_lines.push_back({start, end - start, LineEnding::Cr});
        else if (end > start && m_text.at(end - 1) == u'\r')
            m_lines.push_back({start, end - start - 1, LineEnding::CrLf});
        else
            m_lines.push_back({start, end - start, LineEnding::Lf});
        start = end + 1;
    }
}

QList<LineEnding> TextLines::endings() const
{
    QList<LineEnding> found;
    for (const LineEnding ending : {LineEnding::Lf, LineEnding::CrLf, LineEnding::Cr}) {
        if (std::ranges::find(m_lines, ending, &Line::ending) != m_lines.end())
            found.append(ending);
    }
    return found;
}

QByteArray TextLines::items(int first, int count) const
{
    QByteArray items;
    for (int index = first; index < first + count; ++index) {
        items += line(index).toUtf8();
        // The two bytes that stand for the rare endings never occur in UTF-8.
        switch (ending(index)) {
        case LineEnding::Lf:
            items += '\n';
            break;
        case LineEnding::CrLf:
            items += "\r\n";
            break;
        case LineEnding::Cr:
            items += "\xFE\n";
            break;
        case LineEnding::None:
            items += "\xFF\n";
            break;
        }
    }
    return items;
}

} // namespace gatehouse
