#pragma once

#include "models/Question.h"
#include "models/Result.h"

#include <nlohmann/json_fwd.hpp>

namespace gatehouse {

/// One review, put to an editor as a permission request for each of its actions in turn.
class PermissionRound {
public:
    explicit PermissionRound(ReviewRequest request) : m_request(std::move(request)) {}

    bool isComplete() const { return m_answer.rulings.size() == m_request.items.size(); }
    const ReviewAnswer &answer() const { return m_answer; }

    // Until it is complete.
    const ReviewItem &item() const { return m_request.items.at(m_answer.rulings.size()); }
    nlohmann::json toolCall() const;
    nlohmann::json options() const;
    /// Takes the editor's result and says whether it approves. Anything but an option that was offered is an error;
    /// Error::Cancelled if the editor says that the turn is.
    Result<bool> take(const nlohmann::json &result);

private:
    ReviewRequest m_request;
    ReviewAnswer m_answer;
    QStringList m_covered; ///< The calls that the rules chosen so far allow.
};

} // namespace gatehouse
