// The text of files, commands and web pages.

#include "services/diff/TextDiff.h"
#include "services/text/LineSplitter.h"
#include "services/text/OutputBuffer.h"
#include "services/text/TextCodec.h"
#include "services/text/TextFile.h"
#include "services/web/HtmlToMarkdown.h"
#include "services/web/Page.h"
#include "tests/fuzz/FuzzTarget.h"
#include "ui/transcript/Pieces.h"

#include <QUrl>

#include <algorithm>
#include <tuple>

namespace gatehouse::test {
namespace {

bool fuzzLineSplitter(const QByteArray &bytes)
{
    static constexpr qsizetype Longest = 20;
    const auto [lines, hasOverflowed] = readHoweverSplit(bytes, [](const QByteArrayList &pieces) {
        LineSplitter splitter(Longest);
        QByteArrayList all;
        for (const QByteArray &piece : pieces) {
            splitter.append(piece);
            while (const std::optional<QByteArray> line = splitter.takeLine())
                all.append(*line);
        }
        return std::tuple(all << splitter.takeRest(), splitter.hasOverflowed());
    });
    const QByteArrayList all = bytes.split('\n');
    const auto overlong = std::ranges::find_if(all, [](const QByteArray &line) { return line.size() > Longest; });
    require(hasOverflowed == (overlong != all.end()), "it overflows just if a line is too long");
    require(lines == (hasOverflowed ? all.first(overlong - all.begin()) << QByteArray() : all),
            "every line before that is given");
    return !hasOverflowed;
}

bool isTerminalControl(QChar character)
{
    return character.category() == QChar::Other_Control && character != '\n' && character != '\t';
}

bool fuzzOutputBuffer(const QByteArray &bytes)
{
    const QString text = readHoweverSplit(bytes, [](const QByteArrayList &pieces) {
        OutputBuffer buffer;
        for (const QByteArray &piece : pieces)
            buffer.append(piece);
        return buffer.text() + buffer.tail();
    });
    require(std::ranges::none_of(text, isTerminalControl), "no control character is left");

    // A flood takes long, so only some inputs are made into one.
    if (bytes.size() % 64 == 1) {
        constexpr qsizetype Kept = OutputBuffer::HeadBytes + OutputBuffer::TailBytes;
        OutputBuffer flooded;
        flooded.append(bytes.repeated(1 + ((Kept + 2000) / bytes.size())));
        require(flooded.text().size() <= Kept + 100, "a flood is cut to size");
    }
    return !text.isEmpty();
}

/// Replaces the middle third of the text.
bool editsInPlace(const QByteArray &bytes, const QByteArray &encoding)
{
    const TextFile file(bytes, encoding);
    const QString &text = file.text();
    require(text.isValidUtf16(), "the text is whole characters");
    require(file.replaced({}).value_or(bytes) == bytes, "no change leaves every byte");

    const auto boundary = [&text](qsizetype at) { return at > 0 && text.at(at).isLowSurrogate() ? at - 1 : at; };
    const qsizetype start = boundary(text.size() / 3);
    const qsizetype end = boundary(text.size() * 2 / 3);
    const Result<QByteArray> edited = file.replaced({{start, end - start, "[new]"}});
    if (!edited)
        return false;
    require(TextFile(*edited, encoding).text() == text.first(start) + "[new]" + text.sliced(end),
            "the edited file reads as intended");
    const QByteArray added = encodeText("[new]", encoding).value();
    if (const qsizetype at = edited->indexOf(added); edited->count(added) == 1) {
        require(bytes.startsWith(edited->first(at)) && bytes.endsWith(edited->sliced(at + added.size())),
                "the bytes on each side are untouched");
    }
    return true;
}

bool fuzzTextFile(const QByteArray &bytes)
{
    for (const char *chosen : {"UTF-8", "UTF-16LE", "GBK"})
        editsInPlace(bytes, chosen);
    const QByteArray guessed = guessEncoding(bytes);
    return !guessed.isEmpty() && editsInPlace(bytes, guessed);
}

bool fuzzHtml(const QByteArray &bytes)
{
    const auto convert = [](const QString &html) {
        return htmlToMarkdown(html, QUrl("https://example.com/a/"), QDeadlineTimer::Forever, {});
    };
    const QString html = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark);
    const Result<QString> markdown = convert(html);
    if (!markdown)
        return false;
    require(markdown->isValidUtf16(), "no character is cut in two");
    require(convert("<!-- note -->" + html).value_or(*markdown) == *markdown, "a comment changes nothing");
    return true;
}

/// The Content-Type header, a line feed and the body.
bool fuzzWebPage(const QByteArray &bytes)
{
    const QByteArray type = bytes.left(bytes.indexOf('\n') + 1).trimmed();
    const auto read = [&type](const QByteArray &body) {
        return pageText({.status = 200, .headers = {{"content-type", type}}, .body = body}, QUrl(), {});
    };
    const Result<QString> marked = read("\uFEFF文");
    require(!marked || *marked == QString("文"), "a byte order mark counts for more than the header");
    const Result<QString> text = read(bytes.sliced(bytes.indexOf('\n') + 1));
    require(!text || text->isValidUtf16(), "the text is whole characters");
    return text.has_value();
}

bool fuzzMarkdownPieces(const QByteArray &bytes)
{
    // Only a long text is cut.
    const QString once = QString::fromUtf8(bytes);
    const QString text = once.repeated(1 + (2 * transcript::MaxPieceLength / (once.size() + 1)));
    for (const auto cut : {transcript::cutMarkdown, transcript::cutPlainText}) {
        qsizetype end = 0;
        for (const transcript::Piece &piece : cut(text)) {
            require(piece.begin >= end && piece.length >= 0, "pieces are in order, and do not overlap");
            end = piece.begin + piece.length;
            require(end <= text.size() && piece.in(text).isValidUtf16(), "a piece is whole characters of the text");
            const bool isCode = piece.kind == transcript::Piece::Kind::Code;
            require((isCode ? codeOf(piece, text) : proseOf(piece, text)).isValidUtf16(), "so is what is laid out");
        }
    }
    return !text.isEmpty();
}

/// The old text, a NUL and the new.
bool fuzzTextDiff(const QByteArray &bytes)
{
    const QString both = QString::fromUtf8(bytes);
    const TextDiff diff = diffTexts(both.section(QChar::Null, 0, 0), both.section(QChar::Null, 1)).value_or(TextDiff());
    int oldLine = 0;
    int newLine = 0;
    for (const DiffRow &row : diff.rows) {
        require(row.oldLine == DiffRow::NoLine || row.oldLine == oldLine++, "old lines come once, in order");
        require(row.newLine == DiffRow::NoLine || row.newLine == newLine++, "new lines come once, in order");
        require(row.changed || (row.isPair() && diff.before.line(row.oldLine) == diff.after.line(row.newLine)),
                "no change is hidden");
    }
    require(oldLine == diff.before.count() && newLine == diff.after.count(), "every line has a row");
    return !hunksOf(diff).isEmpty();
}

} // namespace

FuzzTargets textTargets()
{
    return {
        {"line-splitter", {fuzzLineSplitter, {"{\"id\":1}\n\n{\"id\":2}\r\n{"}}},
        {"output-buffer", {fuzzOutputBuffer, {"\x1b[31m文\x1b[0m\n10%\r20%\b\n\x1b]0;title\a caf\xe9\n"}}},
        {"text-file",
         {fuzzTextFile,
          {"\uFEFFone\r\n文😀\ntwo\r\n", "caf\xe9 cr\xe8me\r\n\xd6\xd0\xce\xc4\n", withNuls("\xff\xfex~\r~\n~y~z~")}}},
        {"markdown-pieces",
         {fuzzMarkdownPieces, {"# a 😀\n\n[b]: c\n\n|d|e|\n|-|-|\n|f|g|\n\n- h\n  ```c\n  i\n  ```\n", "words 😀 "}}},
        {"text-diff", {fuzzTextDiff, {withNuls("int a()\n{\n  文 b;\r\n}\n~int a()\n{\n  c;\n  文 d;\n}")}}},
        {"web-page",
         {fuzzWebPage,
          {"text/plain; charset=\"gb2312\"\n\xd6\xd0\r\n", "\n<html><meta charset=windows-1251>\xe4\xe0"}}},
        {"html",
         {fuzzHtml,
          {"<title>t</title><main><h1>a &amp; 😀</h1><p hidden>b</p><ol start=2147483640><li><a href=../c>d</a><ul><li>"
           "<img alt=e src=f></ul></ol><pre><code "
           "class=language-c>`g`</code></pre><blockquote><b>h</b><br></blockquote>"
           "<table><tr><th colspan=2>i<tr><td rowspan=2>j|<td>k</table><svg><template></template></svg></main>"}}},
    };
}

} // namespace gatehouse::test
