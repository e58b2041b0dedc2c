#include "models/Tr.h"
#include "models/goal/RubricLine.h"
#include "models/goal/RubricText.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace gatehouse {
namespace {

/// Chinese and Japanese have no spaces, so none goes where such a line was wrapped.
QString joinWrapped(const QString &start, const QString &rest)
{
    const auto isWide = [](QChar character) {
        return character.unicode() >= 0x2E80 && character.script() != QChar::Script_Hangul && !character.isSurrogate();
    };
    const bool needsSpace = !start.isEmpty() && !(isWide(start.back()) && isWide(rest.front()));
    return start + (needsSpace ? " " : "") + rest;
}

class RubricParser {
public:
    RubricParser(QString text, QString name) : m_name(std::move(name))
    {
        static const QRegularExpression LineBreak("\r\n?|\n");
        for (const QString &raw : text.remove(0, text.startsWith(QChar::ByteOrderMark) ? 1 : 0).split(LineBreak))
            m_lines.append(RubricLine::read(raw));
    }

    Result<ParsedRubric> parse()
    {
        for (; m_at < m_lines.size(); ++m_at) {
            if (const Result<> read = readLine(m_lines.at(m_at)); !read)
                return failure(read.error());
        }
        if (startsWithTitle())
            m_items.removeFirst();
        for (const Item &item : std::as_const(m_items)) {
            if (!item.isLeadIn)
                m_rubric.criteria.append(item.criterion);
        }
        if (m_rubric.criteria.isEmpty())
            return failure(Error::Invalid, Tr::tr("%1 has no criteria. Write one on each line.").arg(m_name));
        return m_rubric;
    }

private:
    struct Item {
        Criterion criterion;
        RubricLine line;
        QStringList keys;
        bool isLeadIn = false; ///< It ends in a colon, and the items under it complete it.
    };

    Result<> problem(const QString &message) const { return failure(rubricError(m_name, m_at + 1, message)); }

    RubricLine peek() const { return m_lines.value(m_at + 1); }

    RubricLine nextWritten() const
    {
        const auto next =
            std::find_if_not(m_lines.begin() + m_at + 1, m_lines.end(), std::mem_fn(&RubricLine::isBlank));
        return next == m_lines.end() ? RubricLine() : *next;
    }

    Result<> readLine(const RubricLine &line)
    {
        if (!line.key.isEmpty())
            return readKey(line);
        if (line.isBlank() || line.isRule() || !line.fence().isEmpty())
            return {};
        const bool isUnder = m_isOpen && line.indent > m_items.last().line.indent;
        if (line.isMarkedHeading()) {
            m_isOpen = isUnder; // There it is a comment.
            return {};
        }
        if (const QString meant = line.missedKey(isUnder); !meant.isEmpty()) {
            return problem(Tr::tr("\"%1\" looks like a slip for \"%2:\" at the start of a line of its own. Correct it, "
                                  "or reword it if it is part of a criterion.")
                               .arg(line.text, meant));
        }
        if (isUnder && !line.bulleted)
            return continueItem(line);

        const bool isUnderlined = !line.bulleted && peek().isRule();
        m_isOpen = !(isUnderlined || line.looksLikeHeading()) || !nextWritten().key.isEmpty();
        if (m_isOpen)
            startItem(line);
        return {};
    }

    void startItem(const RubricLine &line)
    {
        Item item{.criterion = {.text = readExactly(line.text).value_or(line.text)}, .line = line};
        const auto above = m_items | std::views::reverse;
        const auto parent =
            std::ranges::find_if(above, [&line](const Item &outer) { return outer.line.indent < line.indent; });
        if (parent != above.end() && parent->keys.isEmpty() && endsWithColon(parent->criterion.text)) {
            parent->isLeadIn = true;
            item.criterion.text = joinWrapped(parent->criterion.text, line.text);
        }
        m_items.append(item);
    }

    Result<> continueItem(const RubricLine &line)
    {
        Item &item = m_items.last();
        if (!item.keys.isEmpty()) {
            return problem(Tr::tr("This line belongs to no key. Put a command of several lines between two lines of "
                                  "three backticks, and start a new criterion with a bullet."));
        }
        item.criterion.text = joinWrapped(item.criterion.text, line.text);
        return {};
    }

    Result<> readKey(const RubricLine &line)
    {
        if (!m_isOpen)
            return problem(Tr::tr("\"%1:\" has no criterion above it. Say first what must be true.").arg(line.key));
        Item &item = m_items.last();
        if (line.key != "protect" && item.keys.contains(line.key)) {
            return problem(
                Tr::tr("This criterion already has a \"%1:\". Keep one, or start another criterion.").arg(line.key));
        }
        item.keys.append(line.key);
        if (line.key == "check")
            return readCheck(line, item.criterion);
        if (line.key == "protect")
            return readProtect(line, item.criterion);

        const std::optional<int> seconds = readSeconds(line.value);
        if (!seconds) {
            return problem(Tr::tr("\"%1\" is not a timeout. Give a whole number of seconds, such as 600, up to a week.")
                               .arg(line.value));
        }
        item.criterion.timeoutSeconds = *seconds;
        return {};
    }

    Result<> readCheck(const RubricLine &line, Criterion &criterion)
    {
        const bool isFencedBelow =
            line.value.isEmpty() && nextWritten().key.isEmpty() && !nextWritten().fence().isEmpty();
        if (isFencedBelow || !line.fence().isEmpty()) {
            while (m_lines.at(m_at).fence().isEmpty())
                ++m_at;
            const std::optional<QString> block = takeFencedBlock();
            if (!block)
                return problem(Tr::tr("This block of code is never closed."));
            criterion.check = *block;
        } else if (line.value.isEmpty() || line.value == "|") {
            criterion.check = takeIndentedBlock(line.indent);
        } else {
            criterion.check = readExactly(line.value).value_or(withoutBackticks(line.value));
            static const QRegularExpression Unfinished(R"((?:\\|&&|\|)$)");
            while (criterion.check.contains(Unfinished) && !peek().isBlank() && peek().indent > line.indent)
                criterion.check += u'\n' + m_lines.at(++m_at).raw.trimmed();
        }
        if (criterion.check.trimmed().isEmpty())
            return problem(Tr::tr("\"check:\" has no command. Add one, or remove the line."));
        return {};
    }

    /// The lines up to `end`, less `margin` characters of indent.
    QString takeLines(qsizetype end, qsizetype margin)
    {
        QStringList lines;
        while (m_at + 1 < end) {
            const QString &raw = m_lines.at(++m_at).raw;
            lines.append(raw.sliced(std::min(margin, marginOf(raw))));
        }
        return lines.join(u'\n');
    }

    static qsizetype marginOf(const QString &raw)
    {
        return std::ranges::find_if_not(raw, [](QChar character) { return character.isSpace(); }) - raw.begin();
    }

    std::optional<QString> takeFencedBlock()
    {
        const QString fence = m_lines.at(m_at).fence();
        for (qsizetype end = m_at + 1; end < m_lines.size(); ++end) {
            if (m_lines.at(end).raw.trimmed() == fence) {
                QString block = takeLines(end, marginOf(m_lines.at(end).raw));
                ++m_at;
                return block;
            }
        }
        return std::nullopt;
    }

    QString takeIndentedBlock(qsizetype keyIndent)
    {
        qsizetype end = m_at + 1;
        while (end < m_lines.size() && m_lines.at(end).key.isEmpty() &&
               (m_lines.at(end).raw.trimmed().isEmpty() || m_lines.at(end).indent > keyIndent)) {
            ++end;
        }
        const QString block = takeLines(end, marginOf(nextWritten().raw)).trimmed();
        return withoutBackticks(block);
    }

    Result<> readProtect(const RubricLine &line, Criterion &criterion)
    {
        const qsizetype before = criterion.protect.size();
        addPatterns(line.value, criterion);
        const auto isMore = [&line](const RubricLine &next) {
            const bool isListed = line.value.isEmpty() && !line.bulleted && line.indent > 0 && next.bulleted;
            return !next.isBlank() && next.key.isEmpty() && next.missedKey(true).isEmpty() &&
                   (next.indent > line.indent || (isListed && next.indent == line.indent));
        };
        while (isMore(peek()))
            addPatterns(m_lines.at(++m_at).text, criterion);
        if (criterion.protect.size() == before)
            return problem(Tr::tr("\"protect:\" has no pattern. Add one, such as tests/**, or remove the line."));
        return {};
    }

    void addPatterns(const QString &value, Criterion &criterion)
    {
        for (const QString &pattern : splitPatterns(value)) {
            criterion.protect.append(pattern);
            if (!m_rubric.patternLines.contains(pattern))
                m_rubric.patternLines.insert(pattern, m_at + 1);
        }
    }

    /// The first line is a title if it alone has no bullet, and is no sentence.
    bool startsWithTitle() const
    {
        if (m_items.size() < 2)
            return false;
        const Item &first = m_items.first();
        const auto written = std::ranges::find_if_not(m_lines, &RubricLine::isBlank);
        return !first.line.bulleted && first.keys.isEmpty() && first.line.raw == written->raw &&
               !first.criterion.text.endsWith(u'.') && !first.criterion.text.endsWith(u'。') &&
               std::all_of(m_items.begin() + 1, m_items.end(), [](const Item &item) { return item.line.bulleted; });
    }

    QString m_name;
    QList<RubricLine> m_lines;
    qsizetype m_at = 0;
    QList<Item> m_items;
    bool m_isOpen = false; ///< Whether keys and wrapped text may still join the last item.
    ParsedRubric m_rubric;
};

} // namespace

Result<ParsedRubric> parseRubricWithLines(const QString &text, const QString &name)
{
    // With its "@" forgotten, a file's name would be a criterion for the grader, and none of its checks would run.
    static const QRegularExpression OnlyAPath(R"(\A(?:[\w.~-]+|[\w.~-]*/\S+)\.(?:md|markdown|txt)\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (const QString whole = text.trimmed(); whole.contains(OnlyAPath)) {
        return failure(rubricError(
            name, 1, Tr::tr("\"%1\" is a file's name, not a criterion. To read that file, write @%1.").arg(whole)));
    }
    return RubricParser(text, name).parse();
}

Result<Criteria> parseRubric(const QString &text, const QString &name)
{
    return parseRubricWithLines(text, name).map([](const ParsedRubric &rubric) { return rubric.criteria; });
}

Error rubricError(const QString &name, qsizetype line, const QString &problem)
{
    return {Error::Invalid, Tr::tr("%1, line %2: %3").arg(name, QString::number(line), problem)};
}

} // namespace gatehouse
