#include "services/store/EventJson.h"

#include "models/Tr.h"
#include "services/base/Json.h"

#include <array>
#include <tuple>

namespace gatehouse {
namespace {

// The tables below are a released format: names may be added, but none may change or go.

template <typename Owner, typename Value>
struct Field {
    const char *name; // null to put the value's own fields in the same object
    Value Owner::*member;
};

template <typename Owner, typename Value>
constexpr Field<Owner, Value> field(const char *name, Value Owner::*member)
{
    return {name, member};
}

template <typename T>
constexpr auto Fields = nullptr;
template <typename T>
constexpr auto Names = nullptr;

// clang-format off
template <> constexpr auto Names<Origin> = std::array{"typed", "attached", "agent", "gatehouse"};
template <> constexpr auto Names<Decider> = std::array{"user", "rule", "classifier", "hook"};
template <> constexpr auto Names<Mode> = std::array{"manual", "auto", "yolo", "headless"};
template <> constexpr auto Names<Todo::Status> = std::array{"pending", "in_progress", "completed"};
template <> constexpr auto Names<TurnEnded::Reason> = std::array{
    "completed", "stopped", "step_limit", "failed", "blocked", "unproven"};
template <> constexpr auto Names<ToolStatus> = std::array{
    "done", "failed", "rejected", "refused", "interrupted", "not_run", "unknown"};
template <> constexpr auto Names<Error::Kind> = std::array{
    "invalid", "not_found", "denied", "conflict", "io", "network", "auth", "quota", "too_large", "timeout", "cancelled",
    "no_model", "lost", "overflow"};
template <> constexpr auto Names<Payload> = std::array{
    "user_message", "file_attached", "assistant_message", "action_proposed", "action_decided", "action_started",
    "tool_finished", "todos_updated", "notice", "hint", "subagent_started", "turn_ended", "goal",
    "sandbox_attached", "host_refused", "mode_changed", "classified", "overruled", "checkpoint", "rewound",
    "compacted", "user_command", "instructions_loaded"};
template <> constexpr auto Names<InstructionsLoaded::Kind> = std::array{"skill", "memory", "hook"};
template <> constexpr auto Names<Checkpoint::Moment> = std::array{"before", "after"};
template <> constexpr auto Names<Rubric::Kind> = std::array{"goal", "sticky", "next_turn"};
template <> constexpr auto Names<GoalStatus> = std::array{"active", "paused", "blocked", "complete", "cleared"};
template <> constexpr auto Names<CriterionStatus> = std::array{"met", "unmet", "tampered", "unverified"};
template <> constexpr auto Names<Graded::Verdict> = std::array{
    "satisfied", "needs_revision", "tampered", "max_iterations_reached", "stalled", "grader_error"};
template <> constexpr auto Names<GoalEvent::Change> = std::array{
    "drafted", "draft_discarded", "accepted", "status_changed", "next_turn_rubric_ended", "grader_configured",
    "check_tried", "graded", "protected_files_accepted"};

/// The member that names which alternative a variant holds.
template <typename T> constexpr const char *Tag = nullptr;
template <> constexpr const char *Tag<Payload> = "type";
template <> constexpr const char *Tag<GoalEvent::Change> = "change";

template <> constexpr auto Fields<Error> = std::tuple(field("kind", &Error::kind), field("message", &Error::message));
template <> constexpr auto Fields<Todo> = std::tuple(field("text", &Todo::text), field("status", &Todo::status));
template <> constexpr auto Fields<ToolCall> = std::tuple(
    field("id", &ToolCall::id), field("name", &ToolCall::name), field("arguments", &ToolCall::arguments));
template <> constexpr auto Fields<Usage> = std::tuple(
    field("input_tokens", &Usage::input), field("cached_input_tokens", &Usage::cachedInput),
    field("output_tokens", &Usage::output), field("cache_write_tokens", &Usage::cacheWrites));
template <> constexpr auto Fields<Reasoning> = std::tuple(
    field("text", &Reasoning::text), field("provider", &Reasoning::provider), field("opaque", &Reasoning::opaque));
template <> constexpr auto Fields<Reply> = std::tuple(
    field("text", &Reply::text), field("reasoning", &Reply::reasoning), field("calls", &Reply::calls),
    field("usage", &Reply::usage), field("cut_off", &Reply::cutOff));
template <> constexpr auto Fields<ToolSummary> = std::tuple(
    field("path", &ToolSummary::path), field("count", &ToolSummary::count), field("added", &ToolSummary::added),
    field("removed", &ToolSummary::removed), field("exit_code", &ToolSummary::exitCode),
    field("milliseconds", &ToolSummary::milliseconds), field("timed_out", &ToolSummary::timedOut));
template <> constexpr auto Fields<ToolPicture> = std::tuple(
    field("media_type", &ToolPicture::mediaType), field("content", &ToolPicture::content));
template <> constexpr auto Fields<ToolOutcome> = std::tuple(
    field("status", &ToolOutcome::status), field("content", &ToolOutcome::content),
    field("summary", &ToolOutcome::summary), field("pictures", &ToolOutcome::pictures));

template <> constexpr auto Fields<UserMessage> = std::tuple(
    field("text", &UserMessage::text), field("piped_length", &UserMessage::pipedLength));
template <> constexpr auto Fields<FileAttached> = std::tuple(
    field("path", &FileAttached::path), field("content", &FileAttached::content),
    field("media_type", &FileAttached::mediaType));
template <> constexpr auto Fields<AssistantMessage> = std::tuple(
    field(nullptr, &AssistantMessage::reply), field("model", &AssistantMessage::model),
    field("context_window", &AssistantMessage::contextWindow), field("interrupted", &AssistantMessage::interrupted));
template <> constexpr auto Fields<ActionProposed> = std::tuple(
    field("call_id", &ActionProposed::callId), field("digest", &ActionProposed::digest));
template <> constexpr auto Fields<ActionDecided> = std::tuple(
    field("call_id", &ActionDecided::callId), field("digest", &ActionDecided::digest),
    field("approved", &ActionDecided::approved), field("by", &ActionDecided::by),
    field("reason", &ActionDecided::reason), field("category", &ActionDecided::category),
    field("replaces", &ActionDecided::replaces));
template <> constexpr auto Fields<ActionStarted> = std::tuple(
    field("call_id", &ActionStarted::callId), field("digest", &ActionStarted::digest));
template <> constexpr auto Fields<ToolFinished> = std::tuple(
    field("call_id", &ToolFinished::callId), field(nullptr, &ToolFinished::outcome));
template <> constexpr auto Fields<TodosUpdated> = std::tuple(field("todos", &TodosUpdated::todos));
template <> constexpr auto Fields<Notice> = std::tuple(field("text", &Notice::text));
template <> constexpr auto Fields<Hint> = std::tuple(field("text", &Hint::text));
template <> constexpr auto Fields<SubagentStarted> = std::tuple(
    field("call_id", &SubagentStarted::callId), field("brief", &SubagentStarted::brief));
template <> constexpr auto Fields<TurnEnded> = std::tuple(
    field("reason", &TurnEnded::reason), field("error", &TurnEnded::error));
template <> constexpr auto Fields<ThreadSandbox> = std::tuple(
    field("sandbox", &ThreadSandbox::name), field("provider", &ThreadSandbox::provider),
    field("folder", &ThreadSandbox::folder));
template <> constexpr auto Fields<SandboxAttached> = std::tuple(field(nullptr, &SandboxAttached::sandbox));
template <> constexpr auto Fields<HostRefused> = std::tuple(
    field("sandbox", &HostRefused::sandbox), field("host", &HostRefused::host));
template <> constexpr auto Fields<ModeChanged> = std::tuple(
    field("mode", &ModeChanged::mode), field("classifier", &ModeChanged::classifier),
    field("reason", &ModeChanged::reason));
template <> constexpr auto Fields<Classified> = std::tuple(
    field("model", &Classified::model), field("usage", &Classified::usage), field("failure", &Classified::failure));
template <> constexpr auto Fields<Overruled> = std::tuple(
    field("call_id", &Overruled::callId), field("digest", &Overruled::digest));

template <> constexpr auto Fields<Checkpoint> = std::tuple(
    field("moment", &Checkpoint::moment), field("snapshot", &Checkpoint::snapshot),
    field("failure", &Checkpoint::failure), field("lost", &Checkpoint::lost));
template <> constexpr auto Fields<Rewound> = std::tuple(
    field("to", &Rewound::to), field("conversation", &Rewound::conversation), field("files", &Rewound::files),
    field("begun", &Rewound::begun), field("quote", &Rewound::quote));
template <> constexpr auto Fields<Compacted> = std::tuple(
    field("summary", &Compacted::summary), field("kept_from", &Compacted::keptFrom),
    field("tokens_before", &Compacted::tokensBefore), field("tokens_after", &Compacted::tokensAfter),
    field("by_request", &Compacted::byRequest), field("model", &Compacted::model), field("usage", &Compacted::usage));
template <> constexpr auto Fields<UserCommand> = std::tuple(
    field("call_id", &UserCommand::callId), field("text", &UserCommand::text),
    field("private", &UserCommand::isPrivate));
template <> constexpr auto Fields<InstructionsLoaded> = std::tuple(
    field("kind", &InstructionsLoaded::kind), field("name", &InstructionsLoaded::name),
    field("path", &InstructionsLoaded::path), field("text", &InstructionsLoaded::text));

template <> constexpr auto Fields<Criterion> = std::tuple(
    field("text", &Criterion::text), field("check", &Criterion::check), field("protect", &Criterion::protect),
    field("timeout", &Criterion::timeoutSeconds));
template <> constexpr auto Fields<CheckRun> = std::tuple(
    field("exit_code", &CheckRun::exitCode), field("output", &CheckRun::output),
    field("milliseconds", &CheckRun::milliseconds));
template <> constexpr auto Fields<CriterionResult> = std::tuple(
    field(nullptr, &CriterionResult::criterion), field("status", &CriterionResult::status),
    field("run", &CriterionResult::run), field("evidence", &CriterionResult::evidence),
    field("tampered_paths", &CriterionResult::tamperedPaths));
template <> constexpr auto Fields<GoalDraft> = std::tuple(
    field("objective", &GoalDraft::objective), field("criteria", &GoalDraft::criteria),
    field("amends", &GoalDraft::amends));
template <> constexpr auto Fields<Rubric> = std::tuple(
    field("kind", &Rubric::kind), field("objective", &Rubric::objective), field("criteria", &Rubric::criteria),
    field("start_snapshot", &Rubric::startSnapshot), field("trusted_snapshot", &Rubric::trustedSnapshot));
template <> constexpr auto Fields<GoalDrafted> = std::tuple(
    field(nullptr, &GoalDrafted::draft), field("usage", &GoalDrafted::usage), field("model", &GoalDrafted::model));
template <> constexpr auto Fields<DraftDiscarded> = std::tuple();
template <> constexpr auto Fields<CriteriaAccepted> = std::tuple(
    field(nullptr, &CriteriaAccepted::rubric), field("amends", &CriteriaAccepted::amends));
template <> constexpr auto Fields<GoalStatusChanged> = std::tuple(
    field("status", &GoalStatusChanged::status), field("reason", &GoalStatusChanged::reason));
template <> constexpr auto Fields<NextTurnRubricEnded> = std::tuple();
template <> constexpr auto Fields<GraderConfigured> = std::tuple(
    field("model", &GraderConfigured::model), field("max_iterations", &GraderConfigured::maxIterations));
template <> constexpr auto Fields<CheckTried> = std::tuple(
    field("check", &CheckTried::check), field("run", &CheckTried::run), field("before_work", &CheckTried::beforeWork));
template <> constexpr auto Fields<Graded> = std::tuple(
    field("verdict", &Graded::verdict), field("iteration", &Graded::iteration), field("limit", &Graded::limit),
    field("explanation", &Graded::explanation), field("criteria", &Graded::results),
    field("snapshot", &Graded::snapshot), field("usage", &Graded::usage), field("model", &Graded::model));
template <> constexpr auto Fields<ProtectedFilesAccepted> = std::tuple(
    field("paths", &ProtectedFilesAccepted::paths), field("trusted_snapshot", &ProtectedFilesAccepted::trustedSnapshot),
    field("for_next_turn", &ProtectedFilesAccepted::forNextTurn));
template <> constexpr auto Fields<GoalEvent> = std::tuple(field(nullptr, &GoalEvent::change));

template <> constexpr auto Fields<Event> = std::tuple(
    field("sequence", &Event::sequence), field("turn", &Event::turn), field("agent", &Event::agent),
    field("origin", &Event::origin), field("time", &Event::time), field(nullptr, &Event::payload));
// clang-format on

template <typename T>
concept HasFields = !std::is_null_pointer_v<decltype(Fields<T>)>;
template <typename T>
concept IsVariant = Tag<T> != nullptr;
template <typename T>
concept IsOptional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <typename T>
concept IsList = std::is_same_v<T, QList<typename T::value_type>>;

template <typename T>
void write(Json &out, const T &value)
{
    if constexpr (HasFields<T>) {
        [[maybe_unused]] const auto writeField = [&](const auto &each) {
            write(each.name ? out[each.name] : out, value.*each.member);
        };
        std::apply([&](const auto &...all) { (writeField(all), ...); }, Fields<T>);
    } else if constexpr (IsVariant<T>) {
        static_assert(Names<T>.size() == std::variant_size_v<T>);
        out[Tag<T>] = Names<T>.at(value.index());
        std::visit([&out](const auto &payload) { write(out, payload); }, value);
    } else if constexpr (std::is_enum_v<T>) {
        out = Names<T>.at(static_cast<std::size_t>(value));
    } else if constexpr (IsOptional<T>) {
        if (value)
            write(out, *value);
    } else if constexpr (IsList<T>) {
        out = Json::array();
        for (const auto &element : value)
            write(out.emplace_back(), element);
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        out = value.toUTC().toString(Qt::ISODateWithMs);
    } else {
        out = value;
    }
}

template <typename T>
std::size_t indexOfName(const Json &name)
{
    const auto &text = name.get_ref<const std::string &>();
    const auto found = std::ranges::find(Names<T>, text);
    if (found == Names<T>.end())
        throw std::out_of_range("unknown name " + text);
    return static_cast<std::size_t>(found - Names<T>.begin());
}

template <typename Variant, std::size_t... Indices>
void emplaceAt(Variant &value, std::size_t index, std::index_sequence<Indices...> /*all*/)
{
    ((index == Indices ? void(value.template emplace<Indices>()) : void()), ...);
}

/// A field that is absent keeps its default, which is what lets later releases add fields.
template <typename T>
void read(const Json &in, T &value)
{
    if (in.is_null())
        return;
    if constexpr (HasFields<T>) {
        [[maybe_unused]] const auto readField = [&](const auto &each) {
            read(each.name ? memberOf(in, each.name) : in, value.*each.member);
        };
        std::apply([&](const auto &...all) { (readField(all), ...); }, Fields<T>);
    } else if constexpr (IsVariant<T>) {
        emplaceAt(value, indexOfName<T>(in.at(Tag<T>)), std::make_index_sequence<std::variant_size_v<T>>());
        std::visit([&in](auto &payload) { read(in, payload); }, value);
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(indexOfName<T>(in));
    } else if constexpr (IsOptional<T>) {
        read(in, value.emplace());
    } else if constexpr (IsList<T>) {
        for (const Json &element : in)
            read(element, value.emplace_back());
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        value = QDateTime::fromString(in.get<QString>(), Qt::ISODateWithMs);
    } else {
        // The library would cast it, whatever its size.
        if (std::is_integral_v<T> && in.is_number_float())
            throw std::out_of_range("not a whole number: " + in.dump());
        in.get_to(value);
    }
}

} // namespace

Json eventToJson(const Event &event)
{
    Json value;
    write(value, event);
    return value;
}

Result<Event> eventFromJson(const Json &value)
{
    if (!value.is_object())
        return failure(Error::Invalid, Tr::tr("It is not a JSON object."));
    try {
        Event event;
        read(value, event);
        return event;
    } catch (const std::exception &error) {
        return failure(Error::Invalid, QString::fromUtf8(error.what()));
    }
}

Json errorToJson(const Error &error)
{
    Json value;
    write(value, error);
    return value;
}

QString nameOf(CriterionStatus status)
{
    return Names<CriterionStatus>.at(static_cast<std::size_t>(status));
}

QString nameOf(ToolStatus status)
{
    return Names<ToolStatus>.at(static_cast<std::size_t>(status));
}

QString nameOf(Mode mode)
{
    return Names<Mode>.at(static_cast<std::size_t>(mode));
}

QString nameOf(Graded::Verdict verdict)
{
    return Names<Graded::Verdict>.at(static_cast<std::size_t>(verdict));
}

Json usageToJson(const Usage &usage)
{
    Json value;
    write(value, usage);
    return value;
}

} // namespace gatehouse
