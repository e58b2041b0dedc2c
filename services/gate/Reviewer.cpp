#include "services/gate/Reviewer.h"

#include "models/Tr.h"

namespace gatehouse {

Result<ReviewAnswer> rulingsOn(const ReviewRequest &request, const Answer &answer)
{
    const auto isAbout = [](const ReviewItem &item, const Ruling &ruling) {
        return item.action.digest() == ruling.digest;
    };
    const auto *review = std::get_if<ReviewAnswer>(&answer);
    if (!review || !std::ranges::equal(request.items, review->rulings, isAbout))
        return failure(Error::Invalid,
                       Tr::tr("The answer was not about the actions under review, so none of them ran."));
    return *review;
}

} // namespace gatehouse
