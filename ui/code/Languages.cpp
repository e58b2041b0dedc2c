#include "ui/code/Languages.h"

#include <QHash>
#include <Qsci/qscilexerbash.h>
#include <Qsci/qscilexerbatch.h>
#include <Qsci/qscilexercmake.h>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qscilexercsharp.h>
#include <Qsci/qscilexercss.h>
#include <Qsci/qscilexerdiff.h>
#include <Qsci/qscilexerhtml.h>
#include <Qsci/qscilexerjava.h>
#include <Qsci/qscilexerjson.h>
#include <Qsci/qscilexerlua.h>
#include <Qsci/qscilexermakefile.h>
#include <Qsci/qscilexermarkdown.h>
#include <Qsci/qscilexerperl.h>
#include <Qsci/qscilexerproperties.h>
#include <Qsci/qscilexerpython.h>
#include <Qsci/qscilexerruby.h>
#include <Qsci/qscilexersql.h>
#include <Qsci/qscilexerxml.h>
#include <Qsci/qscilexeryaml.h>

#include <array>

namespace gatehouse {
namespace {

template <typename Lexer>
std::unique_ptr<QsciLexer> make()
{
    return std::make_unique<Lexer>();
}

// QScintilla has no lexer for several of these, and old keywords for others. A relative's lexer stands in.
constexpr auto Languages = std::to_array<Language>({
    {"c cpp c++ cc cxx h hh hpp hxx cu ino m mm objc", make<QsciLexerCPP>,
     "alignas alignof auto break case catch class co_await co_return co_yield concept const const_cast consteval "
     "constexpr constinit continue decltype default delete do dynamic_cast else enum explicit extern false final for "
     "friend goto if inline mutable namespace new noexcept nullptr operator override private protected public "
     "reinterpret_cast requires return sizeof static static_assert static_cast struct switch template this "
     "thread_local throw true try typedef typename union using virtual volatile while",
     "bool char char16_t char32_t double float int long short signed size_t unsigned void wchar_t"},
    {"javascript js jsx mjs cjs typescript ts tsx mts qml", make<QsciLexerCPP>,
     "abstract as async await break case catch class const continue declare default delete do else enum export "
     "extends false finally for from function if implements import in instanceof interface keyof let new null of "
     "private protected public readonly return static super switch this throw true try type typeof undefined var "
     "void while yield",
     "any bigint boolean never number object string symbol unknown"},
    {"go golang", make<QsciLexerCPP>,
     "break case chan const continue default defer else fallthrough false for func go goto if import interface iota "
     "map nil package range return select struct switch true type var",
     "any bool byte error float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16 uint32 uint64"},
    {"rust rs", make<QsciLexerCPP>,
     "as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod move "
     "mut pub ref return self static struct super trait true type unsafe use where while",
     "Box Option Result Self String Vec bool char f32 f64 i8 i16 i32 i64 isize str u8 u16 u32 u64 usize"},
    {"kotlin kt kts", make<QsciLexerCPP>,
     "as break catch class companion continue data do else enum false finally for fun if import in interface is null "
     "object open override package private return sealed super suspend this throw true try val var when while"},
    {"swift", make<QsciLexerCPP>,
     "as async await break case catch class continue default defer do else enum extension false for func guard if "
     "import in init let nil private protocol public return self static struct switch throw throws true try var while"},
    {"python py pyi pyw python3", make<QsciLexerPython>,
     "False None True and as assert async await break class continue def del elif else except finally for from "
     "global if import in is lambda nonlocal not or pass raise return try while with yield"},
    {"bash sh shell zsh console dockerfile bashrc profile", make<QsciLexerBash>},
    {"json jsonc jsonl", make<QsciLexerJSON>},
    {"toml", make<QsciLexerPython>, "true false"},
    {"ini cfg conf properties env editorconfig", make<QsciLexerProperties>},
    {"yaml yml", make<QsciLexerYAML>},
    {"java groovy gradle", make<QsciLexerJava>},
    {"csharp c# cs", make<QsciLexerCSharp>},
    {"ruby rb gemfile rakefile", make<QsciLexerRuby>},
    {"perl pl pm", make<QsciLexerPerl>},
    {"lua", make<QsciLexerLua>},
    {"sql", make<QsciLexerSQL>},
    {"css scss less", make<QsciLexerCSS>},
    {"html htm php vue svelte", make<QsciLexerHTML>},
    {"xml svg ui qrc xaml plist", make<QsciLexerXML>},
    {"markdown md", make<QsciLexerMarkdown>},
    {"cmake cmakelists.txt", make<QsciLexerCMake>},
    {"make makefile gnumakefile mk", make<QsciLexerMakefile>},
    {"batch bat cmd", make<QsciLexerBatch>},
    {"diff patch", make<QsciLexerDiff>},
});

} // namespace

const Language *findLanguage(const QString &name)
{
    static const auto byName = [] {
        QHash<QString, const Language *> index;
        for (const Language &language : Languages) {
            for (const QString &alias : QString::fromLatin1(language.names).split(u' '))
                index.insert(alias, &language);
        }
        return index;
    }();
    return byName.value(name.toLower());
}

QString languageOfFile(const QString &path)
{
    const QString name = path.section(u'/', -1);
    return findLanguage(name) != nullptr ? name : name.section(u'.', -1);
}

} // namespace gatehouse
