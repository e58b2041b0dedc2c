#include "services/config/Toml.h"

#include "models/Tr.h"
#include "services/base/Json.h"

#include <toml++/toml.h>

#include <sstream>
#include <tuple>

namespace gatehouse {
namespace {

Result<toml::table> parseToml(const QString &text, const QString &file)
{
    // The library goes down one call for each part of a dotted key.
    constexpr qsizetype MostDots = 10'000;
    if (text.count('.') > MostDots)
        return failure(
            Error::TooLarge,
            Tr::tr("%1 has more than %2 dots, which no settings need.").arg(file, QString::number(MostDots)));
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error &error) {
        return failure(Error::Invalid, Tr::tr("%1, line %2: this is not valid TOML (%3). Correct that line.")
                                           .arg(file, QString::number(error.source().begin.line),
                                                QString::fromStdString(std::string(error.description()))));
    }
}

QList<TomlEntry> entriesOf(const toml::table &root)
{
    QList<TomlEntry> entries;
    QList<std::pair<QStringList, const toml::node *>> pending{{{}, &root}};
    while (!pending.isEmpty()) {
        const auto [key, node] = pending.takeLast();
        if (const toml::table *table = node->as_table()) {
            for (const auto &[name, child] : *table)
                pending.append({key + QStringList{QString::fromStdString(std::string(name.str()))}, &child});
        } else {
            std::ostringstream json;
            json << toml::json_formatter(*node);
            entries.append({key, dumpJson(parseJson(json.str())), static_cast<int>(node->source().begin.line)});
        }
    }
    std::ranges::sort(entries, {}, [](const TomlEntry &entry) { return std::tie(entry.line, entry.key); });
    return entries;
}

QMap<QStringList, QByteArray> valuesOf(const toml::table &root)
{
    QMap<QStringList, QByteArray> values;
    for (const TomlEntry &entry : entriesOf(root))
        values.insert(entry.key, entry.json);
    return values;
}

const toml::node *nodeAt(const toml::table &root, const QStringList &key)
{
    toml::node_view<const toml::node> node(&root);
    for (const QString &part : key)
        node = node[part.toStdString()];
    return node.node();
}

/// The parser counts lines and code points from 1.
qsizetype offsetOf(const QString &text, toml::source_position position)
{
    qsizetype offset = 0;
    for (toml::source_index line = 1; line < position.line; ++line)
        offset = text.indexOf('\n', offset) + 1;
    for (toml::source_index column = 1; column < position.column && offset < text.size(); ++column)
        offset += text.at(offset).isHighSurrogate() ? 2 : 1;
    return offset;
}

/// TOML can spell a table in four ways, and each takes a new key differently. These are the edits that may work, the
/// tidiest first; the caller keeps the first that parses to what it wants.
QStringList possibleEdits(QString text, const toml::table &root, const QStringList &key, const QString &value)
{
    if (const toml::node *node = nodeAt(root, key)) {
        const qsizetype begin = offsetOf(text, node->source().begin);
        return {text.replace(begin, offsetOf(text, node->source().end) - begin, value)};
    }
    const QString newline = text.contains("\r\n") ? "\r\n" : "\n";
    if (!text.isEmpty() && !text.endsWith('\n'))
        text += newline;
    const auto assignment = [&](qsizetype depth) { return dottedKey(key.sliced(depth)) + " = " + value; };

    const qsizetype parentDepth = key.size() - 1;
    QStringList edits{text + (text.isEmpty() ? QString() : newline) + '[' + dottedKey(key.first(parentDepth)) + ']' +
                      newline + assignment(parentDepth) + newline};
    for (qsizetype depth = parentDepth; depth > 0; --depth) {
        const toml::node *node = nodeAt(root, key.first(depth));
        if (node == nullptr || !node->is_table())
            continue;
        const qsizetype begin = offsetOf(text, node->source().begin);
        if (node->as_table()->is_inline())
            edits.append(
                QString(text).insert(begin + 1, ' ' + assignment(depth) + (node->as_table()->empty() ? " " : ",")));
        else
            edits.append(QString(text).insert(text.indexOf('\n', begin) + 1, assignment(depth) + newline));
    }
    edits.append(assignment(0) + newline + text);
    return edits;
}

} // namespace

Result<QList<TomlEntry>> readToml(const QString &text, const QString &file)
{
    return parseToml(text, file).map(entriesOf);
}

Result<QString> editToml(const QString &text, const SettingChange &change, const QString &file)
{
    const Result<toml::table> root = parseToml(text, file);
    if (!root)
        return failure(root.error());
    // JSON's strings, integers and booleans are TOML's too.
    const QByteArray value = dumpJson(std::visit([](const auto &given) { return Json(given); }, change.value));
    QMap<QStringList, QByteArray> wanted = valuesOf(*root);
    wanted.insert(change.key, value);

    for (const QString &edit : possibleEdits(text, *root, change.key, QString::fromUtf8(value))) {
        if (parseToml(edit, file).map(valuesOf) == wanted)
            return edit;
    }
    return failure(Error::Conflict, Tr::tr("Cannot set %1 in %2 without disturbing what is there. Set it by hand.")
                                        .arg(dottedKey(change.key), file));
}

QString dottedKey(const QStringList &key)
{
    const auto isBare = [](QChar c) { return c == '_' || c == '-' || (c.unicode() < 128 && c.isLetterOrNumber()); };
    QStringList parts;
    for (const QString &part : key)
        parts.append(!part.isEmpty() && std::ranges::all_of(part, isBare) ? part : QString::fromUtf8(dumpJson(part)));
    return parts.join('.');
}

} // namespace gatehouse
