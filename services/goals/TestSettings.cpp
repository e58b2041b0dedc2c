#include "services/goals/TestSettings.h"

#include "services/base/Json.h"
#include "services/config/Toml.h"
#include "services/tools/Glob.h"

#include <QMap>

#include <algorithm>

namespace gatehouse {
namespace {

using NamedSettings = QMap<QString, QString>;

QStringList everyMatch(const QRegularExpression &expression, const QString &text)
{
    QStringList matches;
    for (const QRegularExpressionMatch &match : expression.globalMatch(text))
        matches.append(match.captured().simplified());
    return matches;
}

QStringList namesIn(const QString &text)
{
    static const QRegularExpression Name(R"(\w[\w.:/-]*)");
    return everyMatch(Name, text);
}

bool isAboutTests(const QString &name)
{
    static const QRegularExpression Word("(?:^|[^a-z]|pre|post|py|unit|doc)(?:test|check|spec)s?(?:$|[^a-z])",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.contains(Word);
}

/// The scripts that are about tests or that the check names, and those of `callable` that they name in turn.
NamedSettings reachedByTests(const NamedSettings &scripts, const QStringList &callable, const QString &check)
{
    QStringList waiting = namesIn(check);
    std::ranges::copy_if(scripts.keys(), std::back_inserter(waiting), isAboutTests);
    NamedSettings reached;
    while (!waiting.isEmpty()) {
        const QString name = waiting.takeLast();
        if (reached.contains(name) || !scripts.contains(name))
            continue;
        reached.insert(name, scripts.value(name));
        waiting << "pre" + name << "post" + name;
        std::ranges::copy_if(namesIn(scripts.value(name)), std::back_inserter(waiting),
                             [&callable](const QString &word) { return callable.contains(word); });
    }
    return reached;
}

NamedSettings underKeys(const NamedSettings &all, const QStringList &keys)
{
    const Result<Glob> wanted = Glob::parse("./{" + keys.join(u',') + "}{,.**}");
    NamedSettings chosen;
    for (auto setting = all.begin(); setting != all.end(); ++setting) {
        if (!wanted || wanted->matches(setting.key()))
            chosen.insert(setting.key(), *setting);
    }
    return chosen;
}

NamedSettings membersAsText(const Json &object)
{
    NamedSettings members;
    for (const auto &member : object.items())
        members.insert(QString::fromStdString(member.key()), QString::fromUtf8(dumpJson(member.value())));
    return members;
}

NamedSettings jsonTestSettings(const QString &text, const QStringList &keys, const QString &check)
{
    const Json document = parseJson(text.toUtf8());
    if (!document.is_object())
        return {{{}, text}};
    NamedSettings settings = underKeys(membersAsText(document), keys);
    const NamedSettings scripts = membersAsText(memberOf(document, "scripts"));
    const NamedSettings reached = reachedByTests(scripts, scripts.keys(), check);
    for (auto script = reached.begin(); script != reached.end(); ++script)
        settings.insert("scripts." + script.key(), *script);
    return settings;
}

NamedSettings tomlTestSettings(const QString &text, const QStringList &keys)
{
    const Result<QList<TomlEntry>> entries = readToml(text, {});
    if (!entries)
        return {{{}, text}};
    NamedSettings all;
    for (const TomlEntry &entry : *entries)
        all.insert(entry.key.join(u'.'), QString::fromUtf8(entry.json));
    return underKeys(all, keys);
}

NamedSettings iniTestSettings(const QString &text, const QStringList &keys)
{
    NamedSettings all;
    QString section;
    for (const QString &written : text.split(u'\n')) {
        const QString line = written.trimmed();
        if (written.startsWith(u'[') && line.contains(u']'))
            section = line.first(line.indexOf(u']')).sliced(1).trimmed();
        else if (!line.isEmpty() && !line.startsWith(u'#') && !line.startsWith(u';'))
            all[section] += line + u'\n';
    }
    return underKeys(all, keys);
}

/// A makefile's rules and variables by name, each with the conditions under which it holds.
class Makefile {
public:
    explicit Makefile(QString text)
    {
        for (const QString &line : text.replace("\\\n", " ").split(u'\n')) {
            if (!line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#'))
                read(line);
        }
    }

    NamedSettings testSettings(const QString &check) const
    {
        // Targets that are files are what is being tested; how they are built may change.
        NamedSettings settings = reachedByTests(m_entries, m_variables + namesIn(m_entries.value(".PHONY")), check);
        if (settings.isEmpty())
            return settings;
        for (const char *name : {"SHELL", ".SHELLFLAGS", "MAKEFLAGS", ".IGNORE", ".ONESHELL", "include"})
            settings.insert(name, m_entries.value(name));
        return settings;
    }

private:
    void read(const QString &line)
    {
        static const QRegularExpression Variable(
            R"(^\s*(?:(?:export|override)\s+)*(?:define\s+(\S+)|([^\s:=]+?)\s*[:?+!]*=))");
        const QString first = line.simplified().section(u' ', 0, 0);
        const bool isRecipe = line.startsWith(u'\t') || m_inDefine;
        if (isRecipe) {
            m_inDefine = m_inDefine && first != "endef";
        } else if (QStringList{"ifeq", "ifneq", "ifdef", "ifndef", "else", "endif"}.contains(first)) {
            readCondition(first, line);
            return;
        } else if (const QRegularExpressionMatch variable = Variable.match(line); variable.hasMatch()) {
            m_inDefine = variable.hasCaptured(1);
            m_current = {variable.captured(m_inDefine ? 1 : 2)};
            m_variables += m_current;
        } else if (first.endsWith("include")) {
            m_current = {"include"};
        } else {
            m_current = line.section(u':', 0, 0).simplified().split(u' ');
        }
        for (const QString &name : m_current)
            m_entries[name] += m_conditions.join(u' ') + u' ' + line.simplified() + u'\n';
    }

    void readCondition(const QString &keyword, const QString &line)
    {
        if (keyword.startsWith("if"))
            m_conditions.append(line);
        else if (!m_conditions.isEmpty() && keyword == "else")
            m_conditions.last() += line;
        else if (!m_conditions.isEmpty())
            m_conditions.removeLast();
    }

    NamedSettings m_entries;
    QStringList m_variables;
    QStringList m_current;
    QStringList m_conditions;
    bool m_inDefine = false;
};

NamedSettings testSettingsIn(const TestPart &part, const QString &text, const QString &check)
{
    if (text.trimmed().isEmpty())
        return {};
    if (part.format == "json")
        return jsonTestSettings(text, part.keys, check);
    if (part.format == "toml")
        return tomlTestSettings(text, part.keys);
    if (part.format == "ini")
        return iniTestSettings(text, part.keys);
    return Makefile(text).testSettings(check);
}

bool matchedPartsDiffer(const TestPart &part, const QString &before, const QString &after)
{
    const QRegularExpression fixed(part.fixed);
    if (everyMatch(fixed, before) != everyMatch(fixed, after))
        return true;
    if (part.kept.isEmpty())
        return false;
    const QRegularExpression kept(part.kept);
    const QStringList remaining = everyMatch(kept, after);
    return std::ranges::any_of(everyMatch(kept, before),
                               [&remaining](const QString &match) { return !remaining.contains(match); });
}

} // namespace

bool testSettingsDiffer(const TestPart &part, const QString &before, const QString &after, const QString &check)
{
    if (part.format == "text")
        return matchedPartsDiffer(part, before, after);
    return testSettingsIn(part, before, check) != testSettingsIn(part, after, check);
}

} // namespace gatehouse
