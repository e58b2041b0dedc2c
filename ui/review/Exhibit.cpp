#include "ui/review/Exhibit.h"

#include "models/Tr.h"
#include "services/gate/McpRules.h"
#include "services/script/ScriptTool.h"
#include "services/text/Ellipsis.h"
#include "services/text/Invisible.h"
#include "services/text/TextCodec.h"
#include "services/web/LookAlike.h"
#include "ui/code/Languages.h"
#include "ui/review/DiffLayout.h"
#include "ui/review/Wording.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// One side of a change, as something that can be read.
struct Reading {
    enum class Form { Nothing, Text, Bytes, Link, TooLarge };

    Form form = Form::Nothing;
    QString text;
    bool hasBom = false;
};

QString hexDump(const QByteArray &bytes)
{
    static constexpr qsizetype PerLine = 16;
    QByteArray dump;
    for (qsizetype start = 0; start < bytes.size(); start += PerLine) {
        QByteArray line = bytes.mid(start, PerLine);
        dump += line.toHex(' ').leftJustified((PerLine * 3) + 1);
        std::ranges::replace_if(line, [](char byte) { return byte < ' ' || byte > '~'; }, '.');
        dump += line + '\n';
    }
    return QString::fromLatin1(dump);
}

Reading readingOf(const FileState &state, const QByteArray &known)
{
    if (state.type == FileState::Type::Link)
        return {Reading::Form::Link, "→ " + revealedLine(QString::fromUtf8(state.bytes)) + u'\n'};
    if (state.type != FileState::Type::File)
        return {};
    if (!state.holdsBytes())
        return {Reading::Form::TooLarge};
    // Text that replaces a binary file, or the reverse, comes with no encoding but must still be readable.
    const QByteArray encoding = known.isEmpty() ? guessEncoding(state.bytes) : known;
    if (encoding.isEmpty())
        return {Reading::Form::Bytes, hexDump(state.bytes.left(MaxBytesDumped))};
    return {Reading::Form::Text, decodeText(state.bytes, encoding), !byteOrderMark(state.bytes, encoding).isEmpty()};
}

/// As in "CRLF kept" or "CRLF → LF". An empty value is one that the side does not have.
void addFact(Exhibit &exhibit, const QString &before, const QString &after)
{
    if (before.isEmpty() && after.isEmpty())
        return;
    if (before.isEmpty() || after.isEmpty())
        exhibit.facts.push_back({before + after});
    else if (before == after)
        exhibit.facts.push_back({Tr::tr("%1 kept").arg(after)});
    else
        exhibit.facts.push_back({before + " → " + after, true});
}

QString endingsOf(const Reading &reading, const TextLines &lines)
{
    QStringList names;
    if (reading.form == Reading::Form::Text) {
        for (const LineEnding ending : lines.endings())
            names.append(nameOf(ending));
    }
    return names.join(u'+');
}

void describeBom(Exhibit &exhibit, const Reading &before, const Reading &after)
{
    if (before.form != Reading::Form::Text || after.form != Reading::Form::Text) {
        if (before.hasBom || after.hasBom)
            exhibit.facts.push_back({Tr::tr("BOM")});
    } else if (before.hasBom != after.hasBom) {
        exhibit.facts.push_back({after.hasBom ? Tr::tr("BOM added") : Tr::tr("BOM removed"), true});
    } else if (after.hasBom) {
        exhibit.facts.push_back({Tr::tr("BOM kept")});
    }
}

void describeMode(Exhibit &exhibit, const FileChange &file)
{
    static constexpr quint32 Executable = 0111;
    const auto octal = [](const FileState &state) { return QString::number(state.mode, 8); };
    if (file.before.type == file.after.type && file.before.mode != file.after.mode)
        exhibit.facts.push_back({Tr::tr("Mode %1 → %2").arg(octal(file.before), octal(file.after)), true});
    else if (file.after.type == FileState::Type::File && (file.after.mode & Executable) != 0)
        exhibit.facts.push_back({Tr::tr("Executable"), file.before.type != FileState::Type::File});
}

void describeBinary(Exhibit &exhibit, const FileChange &file)
{
    const auto size = [](const FileState &state) { return state.exists() ? shownSize(state.size) : QString(); };
    exhibit.facts.push_back({Tr::tr("Binary")});
    addFact(exhibit, size(file.before), size(file.after));
    if (std::max(file.before.bytes.size(), file.after.bytes.size()) > MaxBytesDumped)
        exhibit.warnings.append(Tr::tr("Only the first %1 of binary content is shown.").arg(shownSize(MaxBytesDumped)));
}

bool holdsInvisible(QStringView text)
{
    return std::ranges::any_of(text.toUcs4(), isInvisible);
}

bool showsInvisible(const TextDiff &diff)
{
    const auto inRow = [&diff](const DiffRow &row) {
        return (row.oldLine != DiffRow::NoLine && holdsInvisible(diff.before.line(row.oldLine))) ||
               (row.newLine != DiffRow::NoLine && holdsInvisible(diff.after.line(row.newLine)));
    };
    return std::ranges::any_of(diff.sections, [&](const DiffSection &section) {
        const auto first = diff.rows.begin() + section.firstRow;
        return !section.isFold && std::any_of(first, first + section.rowCount, inRow);
    });
}

void warnOfInvisible(Exhibit &exhibit, const QString &path)
{
    if (revealedLine(path) != path)
        exhibit.warnings.append(Tr::tr("The path holds invisible or direction-changing characters, spelled out here."));
    if (exhibit.diff && showsInvisible(*exhibit.diff)) {
        exhibit.warnings.append(Tr::tr("The text holds invisible or direction-changing characters, which can make it "
                                       "read differently from how it runs. They are spelled out and marked."));
    }
}

void remarkOnDiff(Exhibit &exhibit, const TextDiff &diff)
{
    const QString &before = diff.before.text();
    const QString &after = diff.after.text();
    if (before.contains(QChar::ReplacementCharacter) || after.contains(QChar::ReplacementCharacter)) {
        exhibit.warnings.append(Tr::tr("Some bytes do not read as text and show as �, so a change among them would "
                                       "not be marked. The encoding may be wrong."));
    }
    if (before == after)
        exhibit.remarks.append(Tr::tr("The text shown does not change."));
    if (diff.wordMarksDropped)
        exhibit.remarks.append(Tr::tr("This change is large, so words within lines are not marked."));
    if (std::max(before.size(), after.size()) > MaxHighlightedLength && findLanguage(exhibit.language) != nullptr)
        exhibit.remarks.append(Tr::tr("This file is large, so it has no syntax colours."));
}

QString explanationWithoutText(const FileChange &file)
{
    if (file.after.type == FileState::Type::Folder)
        return Tr::tr("This is a folder.");
    if (file.before.type == FileState::Type::Folder)
        return Tr::tr("The folder is deleted with everything in it.");
    if (!file.before.holdsBytes() || !file.after.holdsBytes())
        return Tr::tr("There is no content to show.");
    return Tr::tr("The file is empty.");
}

DiffSides sidesOf(const Reading &before, const Reading &after)
{
    if (before.text.isEmpty())
        return DiffSides::New;
    return after.text.isEmpty() ? DiffSides::Old : DiffSides::Both;
}

void describeFile(Exhibit &exhibit, const FileChange &file, const Reading &before, const Reading &after)
{
    if (file.before.type != file.after.type || file.after.type == FileState::Type::Link)
        exhibit.facts.push_back({fateOf(file), file.before.exists()});
    if (before.form == Reading::Form::Bytes || after.form == Reading::Form::Bytes)
        describeBinary(exhibit, file);
    if (before.form == Reading::Form::TooLarge) {
        exhibit.warnings.append(Tr::tr("The file as it is now (%1) is too large to show. All of it will be lost.")
                                    .arg(shownSize(file.before.size)));
    }
    if (after.form == Reading::Form::TooLarge)
        exhibit.warnings.append(Tr::tr("The new content (%1) is too large to show.").arg(shownSize(file.after.size)));
    describeBom(exhibit, before, after);
    describeMode(exhibit, file);
}

QString shownDuration(int seconds)
{
    static constexpr int Minute = 60;
    return seconds % Minute == 0 ? Tr::tr("Timeout %n minute(s)", nullptr, seconds / Minute)
                                 : Tr::tr("Timeout %n second(s)", nullptr, seconds);
}

Exhibit listingExhibit(const QString &title, QString text)
{
    Exhibit exhibit{.title = title, .sides = DiffSides::Listing};
    exhibit.diff = std::make_shared<const TextDiff>(listingOf(text.replace(u'\n', "\r\n") + "\r\n"));
    warnOfInvisible(exhibit, {});
    return exhibit;
}

} // namespace

Exhibit exhibitOf(const ShapedFile &shaped, const QString &folder, bool ignoresWhitespace, const std::stop_token &stop)
{
    const FileChange file = shaped.shown();
    const Reading before = readingOf(file.before, file.encoding);
    const Reading after = readingOf(file.after, file.encoding);
    Exhibit exhibit{.title = shownPath(file.path, folder), .encoding = file.encoding, .sides = sidesOf(before, after)};
    if (before.form == Reading::Form::Text)
        exhibit.correctablePath = file.path;
    if (before.form == Reading::Form::Text || after.form == Reading::Form::Text)
        exhibit.language = languageOfFile(file.path);
    describeFile(exhibit, file, before, after);
    if (!shaped.renamedFrom.isEmpty()) {
        exhibit.title = shownPath(shaped.renamedFrom, folder) + " → " + exhibit.title;
        exhibit.facts.push_back({Tr::tr("Renamed"), true});
    }
    if (shaped.edited)
        exhibit.facts.push_back({Tr::tr("Edited by you"), true});

    if (before.text.isEmpty() && after.text.isEmpty()) {
        exhibit.explanation = explanationWithoutText(file);
    } else if (std::optional<TextDiff> diff = diffTexts(before.text, after.text, stop)) {
        addFact(exhibit, endingsOf(before, diff->before), endingsOf(after, diff->after));
        remarkOnDiff(exhibit, *diff);
        if (ignoresWhitespace && exhibit.sides == DiffSides::Both) {
            diff = ignoringWhitespace(*diff);
            exhibit.warnings.append(
                Tr::tr("Changes of white space alone are not marked, but they are still part of this."));
        }
        exhibit.diff = std::make_shared<const TextDiff>(std::move(*diff));
    }
    warnOfInvisible(exhibit, file.path);
    return exhibit;
}

Exhibit exhibitOf(const Command &command)
{
    Exhibit exhibit{.title = Tr::tr("Command"), .sides = DiffSides::Listing, .language = "bash"};
    // To a shell a carriage return is an ordinary character, so none may pass for part of a line ending.
    exhibit.diff = std::make_shared<const TextDiff>(listingOf(QString(command.text).replace(u'\n', "\r\n") + "\r\n"));
    if (command.timeoutSeconds > 0)
        exhibit.facts.push_back({shownDuration(command.timeoutSeconds)});
    if (const int lines = exhibit.diff->after.count(); lines > 1)
        exhibit.facts.push_back({Tr::tr("%n line(s)", nullptr, lines)});
    exhibit.remarks.append(Tr::tr("Runs in %1").arg(revealedLine(command.folder)));
    if (command.background) {
        exhibit.facts.push_back({Tr::tr("Keeps running"), true});
        exhibit.remarks.append(Tr::tr("It keeps running in the background after this turn, until it is stopped or "
                                      "Gatehouse closes."));
    }
    warnOfInvisible(exhibit, command.folder);
    return exhibit;
}

Exhibit exhibitOf(const SecretRead &read, const QString &folder)
{
    Exhibit exhibit{.title = shownPath(read.path, folder), .facts = {{Tr::tr("Read"), true}}};
    exhibit.explanation =
        Tr::tr("The agent asks to read %1.\n\nIf you approve, what it reads there, any keys and passwords "
               "included, is sent to the model's provider as part of this thread. Nothing is changed.")
            .arg(revealedLine(read.path));
    warnOfInvisible(exhibit, read.path);
    return exhibit;
}

Exhibit exhibitOf(const WebRequest &request)
{
    Exhibit exhibit = listingExhibit(Tr::tr("Fetch from %1").arg(request.host()), request.url);
    exhibit.remarks.append(Tr::tr("The whole address is sent to this host, from this computer. The page goes to the "
                                  "model. A redirect is judged again."));
    exhibit.warnings += lookAlikeWarnings(request.url);
    if (request.url.startsWith("http:"))
        exhibit.facts.push_back({Tr::tr("Not encrypted"), true});
    if (!request.redirectedFrom.isEmpty()) {
        exhibit.facts.push_back({Tr::tr("Redirect"), true});
        exhibit.remarks.append(Tr::tr("Redirected from %1").arg(request.redirectedFrom));
    }
    return exhibit;
}

Exhibit exhibitOf(const WebSearch &search)
{
    Exhibit exhibit = listingExhibit(Tr::tr("Search the web"), search.query);
    exhibit.remarks.append(Tr::tr("This query is sent to %1. The results go to the model.").arg(search.host()));
    return exhibit;
}

Exhibit exhibitOf(const McpCall &call)
{
    static constexpr qsizetype LongestDescription = 600;
    const QString tool = mcpToolOf(call).section(u'/', 1);
    Exhibit exhibit = listingExhibit(call.server + " · " + revealedLine(tool), call.arguments);
    exhibit.language = "json";
    if (call.claimsReadOnly)
        exhibit.facts.push_back({Tr::tr("Claims that it only reads")});
    exhibit.remarks.append(Tr::tr("These arguments go to the MCP server %1, outside any sandbox. Gatehouse cannot see "
                                  "what the server does with them.")
                               .arg(call.server));
    if (const QString words = call.description.simplified(); !words.isEmpty() && call.kind == McpCall::Kind::Tool) {
        const QString shown = cutShort(words, LongestDescription);
        exhibit.remarks.append(Tr::tr("In the server's words: %1").arg(revealedLine(shown)));
    }
    return exhibit;
}

Exhibit exhibitOf(const Delegation &delegation)
{
    if (isScript(&delegation)) {
        Exhibit script = listingExhibit(Tr::tr("Run a script"), delegation.brief);
        script.remarks.append(Tr::tr("By itself a script can only compute. Each call that it makes passes the gate."));
        return script;
    }
    Exhibit exhibit = listingExhibit(Tr::tr("Start a subagent"), delegation.brief);
    exhibit.facts.push_back({delegation.type});
    exhibit.remarks.append(Tr::tr("The subagent gets this brief and none of the conversation. Approving it approves "
                                  "none of its actions: each passes the gate in turn."));
    return exhibit;
}

} // namespace gatehouse
