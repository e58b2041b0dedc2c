#include "services/llm/TextCalls.h"

#include "services/base/Json.h"

#include <QRegularExpression>

#include <array>

namespace gatehouse {
namespace {

/// Reads calls from one place in a reply onwards. Each read function moves past what it took, or gives false.
class CallScanner {
public:
    CallScanner(const QString &text, qsizetype at, const QList<ToolSpec> &tools)
        : m_text(text), m_at(at), m_tools(tools)
    {
    }

    qsizetype position() const { return m_at; }
    const QList<ToolCall> &calls() const { return m_calls; }
    bool atEnd() const { return QStringView(m_text).sliced(m_at).trimmed().isEmpty(); }

    /// Whether one of the tags that open a call comes next.
    bool atMarkup() const
    {
        const QStringView rest = QStringView(m_text).sliced(m_at);
        return std::ranges::any_of(Openers, [rest](QStringView opener) { return rest.startsWith(opener); });
    }

    bool readMarkup()
    {
        if (skip(u"<tool_call>"))
            return readTagged() && (skip(u"</tool_call>") || atEnd() || atMarkup());
        if (skip(u"[TOOL_CALLS]"))
            return readJsonCalls() || readMistralCall();
        if (skip(u"<|python_tag|>"))
            return readJsonCalls() && (skip(u"<|eom_id|>") || skip(u"<|eot_id|>") || atEnd());
        // Qwen-coder often leaves out the opening tag.
        const bool read = readFunction();
        skip(u"</tool_call>");
        return read;
    }

    /// Objects with a name and arguments, alone, in a row or in a list.
    bool readJsonCalls()
    {
        const qsizetype before = m_calls.size();
        for (Json value = takeJson(); !value.is_discarded(); value = takeJson()) {
            for (const Json &entry : value.is_array() ? value : Json::array({value})) {
                if (!addJsonCall(entry))
                    return false;
            }
            skip(u";");
        }
        return m_calls.size() > before;
    }

private:
    static constexpr std::array<QStringView, 4> Openers{u"<tool_call>", u"[TOOL_CALLS]", u"<|python_tag|>",
                                                        u"<function="};

    void skipSpace()
    {
        while (m_at < m_text.size() && m_text.at(m_at).isSpace())
            ++m_at;
    }

    bool skip(QStringView token)
    {
        skipSpace();
        const bool found = QStringView(m_text).sliced(m_at).startsWith(token);
        m_at += found ? token.size() : 0;
        return found;
    }

    std::optional<QString> takeUntil(QStringView end)
    {
        const qsizetype found = m_text.indexOf(end, m_at);
        if (found < 0)
            return std::nullopt;
        const qsizetype start = std::exchange(m_at, found + end.size());
        return m_text.sliced(start, found - start);
    }

    QString takeName()
    {
        skipSpace();
        const qsizetype start = m_at;
        while (m_at < m_text.size() &&
               (m_text.at(m_at).isLetterOrNumber() || QStringView(u"_-.").contains(m_text.at(m_at))))
            ++m_at;
        return m_text.sliced(start, m_at - start);
    }

    /// By its brackets, and not up to a closing tag, which a string in it may hold.
    Json takeJson()
    {
        skipSpace();
        int depth = 0;
        bool inString = false;
        for (qsizetype at = m_at; at < m_text.size(); ++at) {
            const QChar c = m_text.at(at);
            if (inString && c == '\\')
                ++at;
            else if (c == '"')
                inString = !inString;
            else if (!inString)
                depth += static_cast<int>(c == '{' || c == '[') - static_cast<int>(c == '}' || c == ']');
            if (depth > 0)
                continue;
            Json value = parseJson(QStringView(m_text).sliced(m_at, std::min(at + 1, m_text.size()) - m_at).toUtf8());
            if (!value.is_structured())
                break;
            m_at = at + 1;
            return value;
        }
        return Json::value_t::discarded;
    }

    bool addCall(const QString &name, const Json &arguments)
    {
        if (name.isEmpty() || !arguments.is_object())
            return false;
        m_calls.append({.name = name, .arguments = QString::fromUtf8(dumpJson(arguments))});
        return true;
    }

    bool addJsonCall(const Json &entry)
    {
        const Json &call = memberOf(entry, "function").is_object() ? entry.at("function") : entry;
        const Json &arguments = memberOf(call, call.contains("arguments") ? "arguments" : "parameters");
        return addCall(textOf(call, "name"),
                       arguments.is_string() ? parseJson(arguments.get_ref<const std::string &>()) : arguments);
    }

    /// What stands inside <tool_call>: Hermes's JSON, Qwen-coder's XML or GLM's pairs.
    bool readTagged()
    {
        skipSpace();
        if (atMarkup())
            return readFunction();
        const QString name = takeName();
        if (name.isEmpty())
            return readJsonCalls();
        Json arguments = Json::object();
        while (skip(u"<arg_key>")) {
            const std::optional<QString> key = takeUntil(u"</arg_key>");
            const std::optional<QString> value = skip(u"<arg_value>") ? takeUntil(u"</arg_value>") : std::nullopt;
            if (!key || !value)
                return false;
            arguments[key->toStdString()] = typedValue(name, *key, *value);
        }
        return !atEnd() && addCall(name, arguments);
    }

    /// <function=NAME> holding Qwen-coder's <parameter=KEY> elements, or Llama's JSON.
    bool readFunction()
    {
        const QString name = skip(u"<function=") ? takeName() : QString();
        if (!skip(u">"))
            return false;
        Json arguments = takeJson();
        if (!arguments.is_object())
            arguments = Json::object();
        while (skip(u"<parameter=")) {
            const QString key = takeName();
            std::optional<QString> value = skip(u">") ? takeUntil(u"</parameter>") : std::nullopt;
            // A missing end tag would make one value of two.
            if (!value || value->contains("\n<parameter="))
                return false;
            // The template puts each value on lines of its own.
            value->remove(0, value->startsWith('\n') ? 1 : 0).chop(value->endsWith('\n') ? 1 : 0);
            arguments[key.toStdString()] = typedValue(name, key, *value);
        }
        return skip(u"</function>") && addCall(name, arguments);
    }

    /// NAME[ARGS]{…}, or NAME{…}.
    bool readMistralCall()
    {
        const QString name = takeName();
        skip(u"[ARGS]");
        return addCall(name, takeJson());
    }

    /// XML has only text, so the tool's schema says what is a number or a list.
    Json typedValue(const QString &tool, const QString &key, const QString &text) const
    {
        const auto spec = std::ranges::find(m_tools, tool, &ToolSpec::name);
        const Json schema = spec == m_tools.end() ? Json() : parseJson(spec->parameters);
        const QString type = textOf(memberOf(memberOf(schema, "properties"), key.toStdString()), "type", "string");
        const Json value =
            type == "string" ? Json(text) : parseJson((type == "boolean" ? text.toLower() : text).toUtf8());
        return value.is_discarded() ? Json(text) : value;
    }

    const QString &m_text;
    qsizetype m_at;
    const QList<ToolSpec> &m_tools;
    QList<ToolCall> m_calls;
};

/// A reply that is nothing but the JSON of calls. With no tag to show intent, every tool must be one on offer.
std::optional<TextCalls> recoverBareJson(const QString &text, const QList<ToolSpec> &tools)
{
    static const QRegularExpression opening(
        R"re(\A\s*\[?\s*\{\s*"name"\s*:\s*"([^"]+)"\s*,\s*"(arguments|parameters)")re");
    const auto isOffered = [&tools](const QString &name) {
        return std::ranges::find(tools, name, &ToolSpec::name) != tools.end();
    };
    CallScanner scanner(text, 0, tools);
    if (scanner.readJsonCalls()) {
        if (scanner.atEnd() && std::ranges::all_of(scanner.calls(), isOffered, &ToolCall::name))
            return TextCalls{.calls = scanner.calls()};
    } else if (text.contains('{') && isOffered(opening.match(text).captured(1))) {
        return TextCalls{.text = text, .malformed = true};
    }
    return std::nullopt;
}

/// Follows Markdown's code fences from line to line.
class FenceTracker {
public:
    /// Whether this line is code, or a fence itself.
    bool isCode(QStringView line)
    {
        static const QRegularExpression listMark(R"(\A(?:[-*+]|\d{1,9}[.)]) +(?=```|~~~))");
        line = line.trimmed();
        if (m_fence.isEmpty() && (line.contains(u"```") || line.contains(u"~~~")))
            line = line.sliced(listMark.match(line.toString()).capturedLength());
        const bool fenceLike = line.startsWith(u"```") || line.startsWith(u"~~~");
        const qsizetype length =
            fenceLike ? std::ranges::find_if(line, [line](QChar c) { return c != line.front(); }) - line.begin() : 0;
        if (m_fence.isEmpty()) {
            if (fenceLike && !line.sliced(length).contains('`'))
                m_fence = line.first(length).toString();
            return !m_fence.isEmpty();
        }
        if (length == line.size() && line.startsWith(m_fence))
            m_fence.clear();
        return true;
    }

private:
    QString m_fence;
};

/// Where a call may start in a line: at its beginning, or right after a finished sentence, as models do write it.
qsizetype findCallStart(const QString &line)
{
    static const QRegularExpression start(
        R"re((?:^ {0,3}|^[^`>"][^`"]*?(?<!e\.g|i\.e)[.!。] ?)\K(?:<tool_call>(?=\s*(?:$|[{\[<]|[\w.-]+\s*(?:$|<)))|<function=|)re"
        R"re(\[TOOL_CALLS\](?=\s*(?:$|[{\[]|[\w.-]+[{\[]))|<\|python_tag\|>(?=\s*(?:$|\{))))re");
    return line.contains('<') || line.contains("[TOOL_CALLS]") ? start.match(line).capturedStart() : -1;
}

} // namespace

TextCalls recoverTextCalls(const QString &text, const QList<ToolSpec> &tools)
{
    if (tools.isEmpty())
        return {.text = text};
    if (const std::optional<TextCalls> bare = recoverBareJson(text, tools))
        return *bare;

    TextCalls found;
    FenceTracker fences;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype newline = text.indexOf('\n', at);
        const QString line = text.sliced(at, (newline < 0 ? text.size() : newline + 1) - at);
        const qsizetype start = fences.isCode(line) ? -1 : findCallStart(line);
        if (start < 0) {
            found.text += line;
            at += line.size();
            continue;
        }
        CallScanner scanner(text, at + start, tools);
        if (!scanner.readMarkup())
            return {.text = text, .malformed = true};
        found.text += line.first(start);
        found.calls += scanner.calls();
        at = scanner.position();
    }
    found.text = found.calls.isEmpty() ? text : found.text.trimmed();
    return found;
}

} // namespace gatehouse
