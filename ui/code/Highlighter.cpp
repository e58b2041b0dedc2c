#include "ui/code/Highlighter.h"

#include "ui/code/Languages.h"
#include "ui/theme/Theme.h"

#include <QHash>
#include <QRegularExpression>
#include <Qsci/qscilexer.h>
#include <Qsci/qsciscintillabase.h>

#include <array>

namespace gatehouse {
namespace {

constexpr int LexerStyles = 128;
constexpr int KeywordSets = 9;

/// Each lexer numbers its styles in its own way, but all describe them in much the same words.
Syntax syntaxDescribedAs(const QString &description)
{
    static const std::array<std::pair<QRegularExpression, Syntax>, 6> rules{{
        {QRegularExpression("unclosed|default"), Syntax::Plain},
        {QRegularExpression("comment|javadoc|pod|block quote"), Syntax::Comment},
        {QRegularExpression("string|here document|regular expression|backticks|added line|code"), Syntax::String},
        {QRegularExpression("secondary keyword|class name|property|attribute|^key$|scalar|variable|target|link|"
                            "position|parameter expansion"),
         Syntax::Type},
        {QRegularExpression("keyword|pre-?processor|decorator|tag|section|header|^function$|selector"),
         Syntax::Keyword},
        {QRegularExpression("number|symbol|removed line"), Syntax::Number},
    }};
    for (const auto &[pattern, syntax] : rules) {
        if (pattern.match(description).hasMatch())
            return syntax;
    }
    return Syntax::Plain;
}

const QList<Syntax> &syntaxByStyle(const Language &language, const QsciLexer &lexer)
{
    static QHash<const Language *, QList<Syntax>> known;
    QList<Syntax> &table = known[&language];
    while (table.size() < LexerStyles)
        table.append(syntaxDescribedAs(lexer.description(static_cast<int>(table.size())).toLower()));
    return table;
}

void configure(QsciScintillaBase &engine, const Language &language, const QsciLexer &lexer)
{
    engine.SendScintilla(QsciScintillaBase::SCI_SETCODEPAGE, QsciScintillaBase::SC_CP_UTF8);
    engine.SendScintilla(QsciScintillaBase::SCI_SETUNDOCOLLECTION, 0);
    engine.SendScintilla(QsciScintillaBase::SCI_SETLEXERLANGUAGE, lexer.lexer());
    engine.SendScintilla(QsciScintillaBase::SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    engine.SendScintilla(QsciScintillaBase::SCI_SETPROPERTY, "lexer.cpp.backquoted.strings", "1");
    engine.SendScintilla(QsciScintillaBase::SCI_SETPROPERTY, "lexer.json.allow.comments", "1");
    for (int set = 0; set < KeywordSets; ++set) {
        const char *words = lexer.keywords(set + 1);
        if (set == 0 && language.keywords != nullptr)
            words = language.keywords;
        if (set == 1 && language.types != nullptr)
            words = language.types;
        if (words != nullptr)
            engine.SendScintilla(QsciScintillaBase::SCI_SETKEYWORDS, static_cast<uintptr_t>(set), words);
    }
}

/// Each byte of the text, followed by its style.
QByteArray lex(const QByteArray &utf8, const Language &language, const QsciLexer &lexer)
{
    QsciScintillaBase engine;
    configure(engine, language, lexer);
    engine.SendScintilla(QsciScintillaBase::SCI_APPENDTEXT, static_cast<uintptr_t>(utf8.size()), utf8.constData());
    engine.SendScintilla(QsciScintillaBase::SCI_COLOURISE, 0UL, -1L);
    QByteArray cells((utf8.size() + 1) * 2, '\0');
    engine.SendScintilla(QsciScintillaBase::SCI_GETSTYLEDTEXT, 0L, static_cast<long>(utf8.size()), cells.data());
    cells.chop(2);
    return cells;
}

/// How many QChars the character has that starts with this byte of UTF-8; none for a later byte.
int unitsStartedBy(quint8 byte)
{
    if (byte >= 0xF0)
        return 2;
    return (byte & 0xC0U) == 0x80 ? 0 : 1;
}

} // namespace

QList<CodeSpan> highlight(const QString &code, const QString &language)
{
    const Language *found = findLanguage(language);
    if (found == nullptr || code.isEmpty() || code.size() > MaxHighlightedLength)
        return {};
    const std::unique_ptr<QsciLexer> lexer = found->makeLexer();
    const QByteArray cells = lex(code.toUtf8(), *found, *lexer);
    const QList<Syntax> &syntaxes = syntaxByStyle(*found, *lexer);

    QList<CodeSpan> spans;
    int position = 0;
    for (qsizetype cell = 0; cell < cells.size(); cell += 2) {
        const int units = unitsStartedBy(static_cast<quint8>(cells[cell]));
        const Syntax syntax = syntaxes.value(static_cast<quint8>(cells[cell + 1]));
        if (syntax != Syntax::Plain && units > 0) {
            if (spans.isEmpty() || spans.last().syntax != syntax || spans.last().start + spans.last().length < position)
                spans.push_back({.start = position, .syntax = syntax});
            spans.last().length += units;
        }
        position += units;
    }
    return spans;
}

QColor colourOf(Syntax syntax)
{
    switch (syntax) {
    case Syntax::Keyword:
        return theme().keyword;
    case Syntax::String:
        return theme().string;
    case Syntax::Number:
        return theme().number;
    case Syntax::Comment:
        return theme().comment;
    case Syntax::Type:
        return theme().type;
    case Syntax::Plain:
        break;
    }
    return theme().text;
}

} // namespace gatehouse
