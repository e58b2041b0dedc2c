#include "services/llm/RequestOptions.h"

#include "services/base/Json.h"
#include "services/llm/Effort.h"

#include <QRegularExpression>

#include <array>

namespace gatehouse {
namespace {

/// Something that is asked for unbidden, and how a server that lacks it says so.
struct Extra {
    const char *pointer;
    const char *refusal;
};

constexpr auto Extras = std::to_array<Extra>({
    {"/stream_options", "stream_options"},
    {"/reasoning/summary", "summar|\\breasoning\\b.* not supported"},
    {"/include", "encrypted content is not supported|\\binclude\\b"},
    {"/generationConfig/thinkingConfig/includeThoughts", "include_?thoughts|thinking is not"},
});

bool refusalNames(const QString &refusal, const char *pattern)
{
    return refusal.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// With any objects that are then empty.
void removeMember(Json &options, Json::json_pointer pointer)
{
    for (; !pointer.empty() && options.contains(pointer); pointer = pointer.parent_pointer()) {
        Json &parent = options.at(pointer.parent_pointer());
        parent.erase(pointer.back());
        if (!parent.empty())
            break;
    }
}

} // namespace

RequestOptions::RequestOptions(const Protocol &protocol, ModelSpec to, const QByteArray &parameters,
                               const QString &chosenEffort, QString usualEffort)
    : m_protocol(protocol),
      m_to(std::move(to)),
      m_wantedEffort(std::move(usualEffort)),
      m_effortWins(!chosenEffort.isEmpty())
{
    Json given = parameters.isEmpty() ? Json::object() : parseJson(parameters);
    m_servedName = textOf(given, "azure_deployment", m_to.model);
    given.erase("azure_deployment");
    const QString level = textOf(given, "reasoning_effort");
    if (given.contains("reasoning_effort") && (level.isEmpty() || effortLevels().contains(level))) {
        m_wantedEffort = level;
        given.erase("reasoning_effort");
    }
    if (m_effortWins)
        m_wantedEffort = chosenEffort == ModelsOwnEffort ? QString() : chosenEffort;
    m_effort = m_wantedEffort;
    m_parameters = dumpJson(m_protocol.placeParameters(given));
}

QByteArray RequestOptions::write(const ModelRequest &request, bool forceTool) const
{
    const Json effort = m_effort.isEmpty() ? Json::object() : m_protocol.effortOptions(m_effort, m_to);
    const Json parameters = parseJson(m_parameters);
    Json options = m_protocol.options(request, m_servedName, forceTool);
    options.merge_patch(m_effortWins ? parameters : effort);
    options.merge_patch(m_effortWins ? effort : parameters);
    for (const QByteArray &pointer : m_leftOut)
        removeMember(options, Json::json_pointer(pointer.toStdString()));
    return dumpJson(options);
}

qint64 RequestOptions::contextSize() const
{
    const Json parameters = parseJson(m_parameters);
    return integerOf(memberOf(parameters, "options"), "num_ctx");
}

void RequestOptions::setContextSize(qint64 tokens)
{
    Json parameters = parseJson(m_parameters);
    mergeParameters(parameters, {{"options", {{"num_ctx", tokens}}}});
    m_parameters = dumpJson(parameters);
}

bool RequestOptions::leaveOutExtra(const QString &refusal)
{
    const Json sent = parseJson(write({}, false));
    const auto *extra = std::ranges::find_if(Extras, [&](const Extra &each) {
        return sent.contains(Json::json_pointer(each.pointer)) && refusalNames(refusal, each.refusal);
    });
    if (extra != Extras.end())
        m_leftOut.append(extra->pointer);
    return extra != Extras.end();
}

bool RequestOptions::easeEffort(const QString &refusal)
{
    if (m_effort.isEmpty() || !refusalNames(refusal, R"(effort|\bthink|\breasoning\b)"))
        return false;
    // Nearly every model that reasons has these two levels, so a refusal that does not name the level is of all levels.
    const bool refusesAll =
        (m_effort == "high" || m_effort == "medium") && !refusalNames(refusal, "high|medium|budget");
    m_effort = refusesAll ? QString() : milderEffort(m_effort);
    return true;
}

} // namespace gatehouse
