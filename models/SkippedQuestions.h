#pragma once

namespace gatehouse {

/// The result of an `ask_user` call that the user did not answer. It is for the model, so the transcript words it anew.
inline constexpr auto SkippedQuestions =
    "The user skipped these questions. Use your own judgement, and say what you assumed.";

} // namespace gatehouse
