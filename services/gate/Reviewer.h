#pragma once

#include "models/Question.h"
#include "models/Result.h"

#include <stop_token>

namespace gatehouse {

/// The one way in which the agent asks a person.
class Reviewer {
public:
    using Request = decltype(Question::request);

    Reviewer() = default;
    virtual ~Reviewer() = default;
    Q_DISABLE_COPY_MOVE(Reviewer)

    /// Blocks until there is an answer. Error::Cancelled on a stop.
    virtual Result<Answer> ask(const Request &request, std::stop_token stop) = 0;
};

/// The rulings in an answer, provided that there is one about exactly each action that was shown.
Result<ReviewAnswer> rulingsOn(const ReviewRequest &request, const Answer &answer);

} // namespace gatehouse
