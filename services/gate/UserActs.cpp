#include "services/gate/UserActs.h"

#include "services/base/Masking.h"
#include "services/gate/Gate.h"
#include "services/gate/PathRules.h"
#include "services/store/DecisionTable.h"
#include "services/store/EventLog.h"
#include "services/store/ThreadStore.h"

namespace gatehouse {
namespace {

constexpr qint64 LargestKeptAct = qint64{1} << 20;

/// No deletion of a thread ever removes these, so they hold nothing secret and nothing large.
bool mayBeKept(const Action &action)
{
    const QByteArray bytes = action.serialize();
    if (const QString text = QString::fromUtf8(bytes.left(LargestKeptAct));
        bytes.size() > LargestKeptAct || redactSecrets(text) != text)
        return false;
    const auto *changes = action.as<ChangeSet>();
    const PathRules paths;
    return changes == nullptr ||
           std::ranges::none_of(changes->files, [&paths](const FileChange &file) { return paths.isSecret(file.path); });
}

Result<> recordUserAct(const ActionDecided &decision, const Action &action)
{
    return withStore([&](ThreadStore &store) {
        return storeUserAct(store, decision, mayBeKept(action) ? std::optional(action) : std::nullopt);
    });
}

class UserActLog final : public EventLog, public Reviewer {
public:
    Result<> recordAll(const QList<Payload> &payloads, const QList<Action> &actions) override
    {
        for (const Payload &payload : payloads) {
            if (const auto *decided = std::get_if<ActionDecided>(&payload))
                return recordUserAct(*decided, actions.first());
        }
        return {};
    }

    /// The user is never asked about their own act.
    Result<Answer> ask(const Request & /*request*/, std::stop_token /*stop*/) override
    {
        return failure(Error::Denied, {});
    }
};

} // namespace

Result<Permit> permitUserAct(const Action &action, const QString &purpose)
{
    UserActLog log;
    return permitUserAct(action, purpose, log);
}

Result<Permit> permitUserAct(const Action &action, const QString &purpose, EventLog &log)
{
    UserActLog nobody;
    return Gate([](const Action &) { return Verdict(); }, log, nobody).permitForUser(action, purpose);
}

Result<> recordUserRefusal(const Action &action, const QString &purpose)
{
    return recordUserAct({.digest = action.digest(), .reason = purpose}, action);
}

} // namespace gatehouse
