#include "models/goal/GoalRequest.h"

#include "models/Tr.h"
#include "models/goal/GoalEvent.h"

#include <QHash>
#include <QRegularExpression>

namespace gatehouse {
namespace {

using RequestVerb = GoalRequest::Verb;

/// The first word, in lower case, and the rest.
std::pair<QString, QString> splitOffVerb(const QString &text)
{
    static const QRegularExpression Word(R"(\A\s*(\S*))", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = Word.match(text);
    return {match.captured(1).toLower(), text.sliced(match.capturedEnd()).trimmed()};
}

/// The commands that both names share.
std::optional<GoalRequest> sharedRequest(const QString &word, const QString &rest)
{
    static const QHash<QString, RequestVerb> Bare{{"", RequestVerb::Show},         {"show", RequestVerb::Show},
                                                  {"status", RequestVerb::Show},   {"pause", RequestVerb::Pause},
                                                  {"resume", RequestVerb::Resume}, {"clear", RequestVerb::Clear}};
    if (rest.isEmpty() && Bare.contains(word))
        return GoalRequest{Bare.value(word)};
    if (word == "max-iterations")
        return GoalRequest{RequestVerb::MaxIterations, rest};
    return std::nullopt;
}

} // namespace

Result<GoalRequest> parseGoalRequest(const QString &text)
{
    static const QRegularExpression ModelArgument(R"(\A(?:|clear|\S+:\S+)\z)");
    const auto [word, rest] = splitOffVerb(text);
    if (const std::optional<GoalRequest> shared = sharedRequest(word, rest))
        return *shared;
    if (word == "model" && rest.contains(ModelArgument))
        return GoalRequest{RequestVerb::Model, rest};
    if (word != "amend")
        return GoalRequest{RequestVerb::Start, text.trimmed()};
    if (rest.isEmpty())
        return failure(Error::Invalid, Tr::tr("Say what should change, as in: /goal amend also cover empty files"));
    return GoalRequest{RequestVerb::Amend, rest};
}

Result<GoalRequest> parseRubricRequest(const QString &text)
{
    const auto [word, rest] = splitOffVerb(text);
    if (const std::optional<GoalRequest> shared = sharedRequest(word, rest))
        return *shared;
    if (word == "model")
        return GoalRequest{RequestVerb::Model, rest};
    if (word == "file" && !rest.isEmpty())
        return GoalRequest{RequestVerb::File, unquotedPath(rest)};
    if ((word == "set" || word == "next") && !rest.isEmpty())
        return GoalRequest{word == "set" ? RequestVerb::Set : RequestVerb::Next, rest};
    return failure(Error::Invalid, Tr::tr("After /rubric, write set CRITERIA, next CRITERIA, file PATH, show, clear, "
                                          "model SPEC or max-iterations N."));
}

QString unquotedPath(const QString &text)
{
    static const QRegularExpression Path(R"re(\A@?(?|"(.+)"|'(.+)'|(.+))\z)re");
    const QRegularExpressionMatch path = Path.match(text);
    return path.hasMatch() ? path.captured(1) : text;
}

Result<int> parseIterationLimit(const QString &text)
{
    if (text == "clear")
        return GraderConfigured::DefaultMaxIterations;
    if (const int limit = text.toInt(); limit >= 1)
        return limit;
    return failure(Error::Invalid, Tr::tr("The iteration limit must be a whole number, 1 or more."));
}

} // namespace gatehouse
