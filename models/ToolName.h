#pragma once

#include <QString>

namespace gatehouse {

/// What the model calls the built-in tools. Stored threads, flags and users' hooks hold these names too.
struct ToolName {
    // These act on the workspace.
    static constexpr QLatin1StringView Ls{"ls"};
    static constexpr QLatin1StringView ReadFile{"read_file"};
    static constexpr QLatin1StringView Glob{"glob"};
    static constexpr QLatin1StringView Grep{"grep"};
    static constexpr QLatin1StringView WriteFile{"write_file"};
    static constexpr QLatin1StringView EditFile{"edit_file"};
    static constexpr QLatin1StringView Delete{"delete"};
    static constexpr QLatin1StringView Execute{"execute"};

    // These reach beyond it.
    static constexpr QLatin1StringView FetchUrl{"fetch_url"};
    static constexpr QLatin1StringView WebSearch{"web_search"};
    static constexpr QLatin1StringView Task{"task"};
    static constexpr QLatin1StringView Script{"js_eval"};
    static constexpr QLatin1StringView LoadSkill{"load_skill"};

    // These act on the thread alone.
    static constexpr QLatin1StringView WriteTodos{"write_todos"};
    static constexpr QLatin1StringView AskUser{"ask_user"};
    static constexpr QLatin1StringView UpdateGoal{"update_goal"};
    static constexpr QLatin1StringView ReadResult{"read_result"};
    static constexpr QLatin1StringView Background{"background"};
};

} // namespace gatehouse
