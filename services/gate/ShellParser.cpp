#include "services/gate/ShellParser.h"

#include <QRegularExpression>

namespace gatehouse {
namespace {

bool isBlank(QChar c)
{
    return c == ' ' || c == '\t';
}

bool isOneOf(QChar c, QStringView set)
{
    return set.contains(c);
}

/// Whether the shell would take this first word for something other than the name of a program.
bool isSyntax(const ShellWord &word)
{
    static const QStringList reserved{"!",    "{",      "}",    "[[",   "]]",    "case", "coproc",   "do",
                                      "done", "elif",   "else", "esac", "fi",    "for",  "function", "if",
                                      "in",   "select", "then", "time", "until", "while"};
    return word.pattern || word.text.contains('=') || reserved.contains(word.text);
}

class ShellParser {
public:
    explicit ShellParser(QString line) : m_line(std::move(line)) {}

    std::optional<QList<SimpleCommand>> parse()
    {
        QList<SimpleCommand> commands;
        while (true) {
            const std::optional<SimpleCommand> command = readCommand();
            if (!command || command->isEmpty() || isSyntax(command->first()))
                return std::nullopt;
            commands.append(*command);
            static const QRegularExpression end(R"(;?\z)");
            static const QRegularExpression joiner(R"(&&|\|\||;|\|)");
            if (skip(end))
                return commands;
            if (!skip(joiner))
                return std::nullopt;
        }
    }

private:
    bool atEnd() const { return m_at >= m_line.size(); }
    QChar peek() const { return atEnd() ? QChar() : m_line[m_at]; }
    bool atWordEnd() const { return atEnd() || isBlank(peek()) || isOneOf(peek(), u"&|;<>"); }

    bool skip(const QRegularExpression &token)
    {
        // The line is known to be valid UTF-16, and checking that again would go over all the rest of it for each word.
        const QRegularExpressionMatch match = token.match(m_line, m_at, QRegularExpression::NormalMatch,
                                                          QRegularExpression::AnchorAtOffsetMatchOption |
                                                              QRegularExpression::DontCheckSubjectStringMatchOption);
        if (match.hasMatch())
            m_at = match.capturedEnd();
        return match.hasMatch();
    }

    std::optional<SimpleCommand> readCommand()
    {
        static const QRegularExpression harmlessRedirection(R"((2>&1|[12&]?>>?[ \t]*/dev/null)(?=[ \t&|;]|\z))");
        SimpleCommand words;
        while (true) {
            while (isBlank(peek()))
                ++m_at;
            if (skip(harmlessRedirection))
                continue;
            if (atWordEnd())
                return words;
            const std::optional<ShellWord> word = readWord();
            if (!word)
                return std::nullopt;
            words.append(*word);
        }
    }

    std::optional<ShellWord> readWord()
    {
        const qsizetype start = m_at;
        ShellWord word;
        bool braced = false;
        while (!atWordEnd()) {
            const QChar c = m_line[m_at++];
            if (isOneOf(c, u"'\"\\")) {
                if (!readQuoted(c, word.text))
                    return std::nullopt;
                continue;
            }
            const bool first = m_at - 1 == start;
            const bool isHome = c == '~' && (first || isOneOf(m_line[m_at - 2], u"=:"));
            // Parsers differ on whether a comment can begin right after a quote.
            const bool mayBeComment = c == '#' && (first || isOneOf(m_line[m_at - 2], u"'\""));
            if (isOneOf(c, u"$`()\n") || isHome || mayBeComment)
                return std::nullopt;
            word.pattern = word.pattern || isOneOf(c, u"*?[");
            braced = braced || c == '{';
            word.text += c;
        }
        // Braces expand only around a comma or a range, which leaves HEAD@{1} and find's {} alone.
        if (braced && (word.text.contains(',') || word.text.contains("..")))
            return std::nullopt;
        // Bash takes digits or braces just before > as part of the redirection, not as a word.
        static const QRegularExpression descriptor(R"(^(\d+|\{.*\})$)");
        if (peek() == '>' && descriptor.match(word.text).hasMatch())
            return std::nullopt;
        return word;
    }

    /// Reads what follows a quote or a backslash.
    bool readQuoted(QChar opening, QString &text)
    {
        if (opening == '\\') {
            if (atEnd() || peek() == '\n')
                return false;
            text += m_line[m_at++];
            return true;
        }
        while (!atEnd() && peek() != opening) {
            QChar c = m_line[m_at++];
            if (opening == '"' && (c == '`' || (c == '$' && peek() != '"') || (c == '\\' && peek() == '\n')))
                return false;
            if (opening == '"' && c == '\\' && isOneOf(peek(), u"$`\"\\"))
                c = m_line[m_at++];
            text += c;
        }
        return m_at++ < m_line.size();
    }

    QString m_line;
    qsizetype m_at = 0;
};

} // namespace

std::optional<QList<SimpleCommand>> parseSimpleCommands(const QString &line)
{
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f])");
    static const QRegularExpression padding(R"(\A[ \t\n]+|(?<![\\ \t\n])[ \t\n]+\z)");
    if (!line.isValidUtf16() || line.contains(control))
        return std::nullopt;
    return ShellParser(QString(line).remove(padding)).parse();
}

} // namespace gatehouse
