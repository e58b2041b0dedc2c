#include "services/hooks/HookList.h"

#include "models/Tr.h"
#include "services/base/Suggest.h"
#include "services/extensions/UserFile.h"
#include "services/text/Lines.h"
#include "services/text/ShellQuoting.h"

#include <cmath>

namespace gatehouse {
namespace {

constexpr double LongestHookSeconds = 86400;
constexpr qsizetype MostHookComplaints = 20; ///< Finding the line of each takes a pass over the file.

auto badEntry(const QString &complaint)
{
    return failure(Error::Invalid, complaint);
}

Result<QString> commandOfEntry(const Json &entry)
{
    const Json &argv = memberOf(entry, "argv");
    if (argv.is_null()) {
        QString command = textOf(entry, "command");
        if (command.trimmed().isEmpty())
            return badEntry(Tr::tr("A hook needs a \"command\", as text."));
        return command;
    }
    static const QRegularExpression plainWord(R"(\A[\w./][\w./=:-]*\z|\A-[\w=-]*\z)");
    const auto isText = [](const Json &word) { return word.is_string(); };
    if (!argv.is_array() || argv.empty() || !std::ranges::all_of(argv, isText) || argv[0].get<QString>().isEmpty())
        return badEntry(Tr::tr("\"argv\" must be a list of texts that starts with a program."));
    QStringList words{"exec"};
    for (const Json &member : argv) {
        const auto word = member.get<QString>();
        words.append(word.contains(plainWord) ? word : shellQuoted(word));
    }
    return words.join(' ');
}

QStringList strayMembers(const Json &object, const QStringList &known)
{
    QStringList stray;
    for (auto member = object.begin(); object.is_object() && member != object.end(); ++member) {
        if (const QString name = QString::fromStdString(member.key()); !known.contains(name))
            stray.append(name);
    }
    return stray;
}

/// Without a condition that it was meant to have, a hook that allows would allow everything.
Result<> checkNoConditionIsLost(const QStringList &stray)
{
    for (const QString &name : stray) {
        if (name == "if" || !nearestWord(name, {"matcher"}).isEmpty()) {
            return badEntry(
                Tr::tr(R"("%1" is not read here. The only condition is "matcher", beside the list "hooks".)")
                    .arg(name));
        }
    }
    return {};
}

Result<HookMatcher> matcherOfGroup(const Json &group, HookEvent event)
{
    if (const Json &written = memberOf(group, "matcher"); !written.is_null() && !written.is_string())
        return badEntry(Tr::tr("A matcher is one text, such as \"Edit|Write\"."));
    return checkNoConditionIsLost(strayMembers(group, {"matcher"})).and_then([&] {
        return HookMatcher::parse(textOf(group, "matcher"), event);
    });
}

Result<Hook> hookOfEntry(const Json &entry, HookEvent event, const HookMatcher &matcher)
{
    if (const Json &type = memberOf(entry, "type"); !type.is_null() && type != "command")
        return badEntry(Tr::tr("The only type of hook is \"command\"."));
    if (const Result<> whole = checkNoConditionIsLost(strayMembers(entry, {})); !whole)
        return failure(whole.error());
    if (flagOf(entry, "async"))
        return badEntry(Tr::tr("Hooks cannot be \"async\". Leave that out."));
    const Json &timeout = memberOf(entry, "timeout");
    if (!timeout.is_null() && (!timeout.is_number() || timeout.get<double>() <= 0))
        return badEntry(Tr::tr("\"timeout\" must be a number of seconds above 0, without quotation marks."));
    const double seconds = timeout.is_null() ? defaultTimeoutOf(event) : timeout.get<double>();
    return commandOfEntry(entry).map([&](const QString &command) {
        return Hook{event, matcher, command, static_cast<int>(std::ceil(std::min(seconds, LongestHookSeconds))),
                    oneLine(textOf(entry, "statusMessage"))};
    });
}

class HookListReader {
public:
    explicit HookListReader(const UserJson &json) : m_json(json) {}

    HookList read()
    {
        const Json &events = memberOf(m_json.value(), "hooks");
        m_trail = {"hooks"};
        if (events.is_array() && !events.empty()) {
            reject(Tr::tr("\"hooks\" must be an object with a member for each event. The older list is not read."));
        } else if (!events.is_object() && !m_json.value().empty() && !events.is_array()) {
            reject(Tr::tr("The events belong in an object named \"hooks\"."));
        } else {
            for (const auto &member : events.items())
                readEvent(QString::fromStdString(member.key()), member.value());
        }
        // Twice in one object, the first is lost. Outside "hooks", it is never read.
        for (const QString &name : hookEventNames()) {
            m_trail = {name};
            if (m_json.countOfKey(name) <= (memberOf(events, name.toStdString()).is_null() ? 0 : 1))
                continue;
            if (events.is_object())
                reject(Tr::tr("%1 must appear once, inside \"hooks\". Put all of its entries in one list.").arg(name));
            if (name == nameOf(HookEvent::PreToolUse))
                m_list.unguarded.append(HookMatcher());
        }
        return m_list;
    }

private:
    void readEvent(const QString &name, const Json &groups)
    {
        m_trail = {name};
        const qsizetype index = hookEventNames().indexOf(name);
        if (index < 0) {
            const QString meant = nearestWord(name, hookEventNames());
            reject(meant.isEmpty() ? Tr::tr("There is no event \"%1\".").arg(name)
                                   : Tr::tr("There is no event \"%1\". Did you mean %2?").arg(name, meant));
            if (meant == nameOf(HookEvent::PreToolUse))
                m_list.unguarded.append(HookMatcher());
            return;
        }
        m_event = static_cast<HookEvent>(index);
        if (!groups.is_array()) {
            rejectEntry(Tr::tr("An event takes a list, in square brackets."), {});
            return;
        }
        for (const Json &group : groups)
            readGroup(group);
    }

    void readGroup(const Json &group)
    {
        follow(memberOf(group, "matcher"));
        const Result<HookMatcher> matcher = matcherOfGroup(group, m_event);
        const Json &entries = memberOf(group, "hooks");
        if (!matcher || !entries.is_array()) {
            rejectEntry(matcher ? Tr::tr("Each entry of an event needs a list named \"hooks\".")
                                : matcher.error().message,
                        matcher.value_or(HookMatcher()));
            return;
        }
        if (const QString doubt = matcher->doubt(m_event); !doubt.isEmpty())
            complain(m_list.warnings, doubt);
        for (const Json &entry : entries)
            readEntry(entry, *matcher);
    }

    void readEntry(const Json &entry, const HookMatcher &matcher)
    {
        static const QStringList Known{"type", "command", "argv", "timeout", "statusMessage", "async"};
        follow(memberOf(entry, "command"));
        const Result<Hook> hook = hookOfEntry(entry, m_event, matcher);
        if (!hook) {
            rejectEntry(hook.error().message, matcher);
            return;
        }
        m_list.hooks.append(*hook);
        for (const QString &name : strayMembers(entry, Known)) {
            if (const QString meant = nearestWord(name, Known);
                !meant.isEmpty() && !entry.contains(meant.toStdString()))
                complain(m_list.warnings, Tr::tr("\"%1\" is not read. Did you mean %2?").arg(name, meant));
        }
    }

    void follow(const Json &value)
    {
        if (value.is_string())
            m_trail.append(value.get<QString>());
    }

    void complain(QStringList &complaints, const QString &complaint) const
    {
        if (complaints.size() < MostHookComplaints)
            complaints.append(m_json.faultAt(m_trail, complaint).message);
    }

    void reject(const QString &complaint) { complain(m_list.faults, complaint); }

    void rejectEntry(const QString &complaint, const HookMatcher &matcher)
    {
        reject(complaint);
        if (m_event == HookEvent::PreToolUse)
            m_list.unguarded.append(matcher);
    }

    const UserJson &m_json;
    HookList m_list;
    HookEvent m_event = HookEvent::PreToolUse;
    QStringList m_trail; ///< The texts that lead to the place being read.
};

} // namespace

HookList parseHookList(const QString &text, const QString &path)
{
    const Result<UserJson> json = UserJson::parse(text, path);
    if (json)
        return HookListReader(*json).read();
    HookList list{.faults = {json.error().message}};
    if (text.contains(nameOf(HookEvent::PreToolUse), Qt::CaseInsensitive))
        list.unguarded.append(HookMatcher());
    return list;
}

} // namespace gatehouse
