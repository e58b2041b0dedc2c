#pragma once

#include "services/tools/ToolSupport.h"

namespace gatehouse {

/// A tool that works out new content for the file at `file_path`.
///
/// That an edit of a secret file fails, or changes nothing, says something about what the file holds. So that too
/// becomes an action, a SecretRead, and the model hears of it only once that is approved.
class RewritingTool : public Tool {
public:
    Kind kind() const final { return Kind::Edit; }
    Prepared prepare(const nlohmann::json &arguments, const PrepareContext &context) const final;
    Result<ToolOutcome> commit(Permit permit, const nlohmann::json &arguments,
                               const CommitContext &context) const final;

protected:
    /// `change` has its path, its `before` and, unless the file is binary, its encoding.
    virtual Result<QByteArray> newContent(const nlohmann::json &arguments, const FileChange &change) const = 0;
    /// A file keeps its byte order mark, so one at the start of what a model wrote stands for that one.
    static QString withoutMarkOf(const FileChange &change, const QString &text);

private:
    Prepared plan(const Target &file, const nlohmann::json &arguments, const WorkspaceReader &files,
                  const EncodingChoices &encodings) const;
};

} // namespace gatehouse
