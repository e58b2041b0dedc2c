#pragma once

#include "services/tools/Tool.h"

namespace gatehouse {

/// The most text that one reading tool gives the model.
inline constexpr qsizetype MostResultCharacters = 50000;
/// The largest file that tools read or change.
inline constexpr qint64 LargestFileBytes = qint64{64} * 1024 * 1024;

ToolOutcome failedOutcome(const Error &error, const QString &path = {});

/// A conflict stays an error, so that the call is prepared again. Any other error is the call's outcome.
Result<ToolOutcome> conflictOrOutcome(const Error &error, const QString &path);

/// The permit's changes, of which there is at least one.
Result<ChangeSet> permittedChanges(const Permit &permit);

/// "1 line", "2 lines".
QString counted(qint64 count, const QString &singular, const QString &plural);

/// The `path` of a call that looks in the working folder unless told otherwise.
QString folderArgument(const nlohmann::json &arguments);

/// A path that a call names.
struct Target {
    QString path;  ///< Resolved.
    QString shown; ///< For the model: relative to the working folder, if it lies inside.
    bool isSecret = false;

    /// Secret if the resolved path is, or the name that was asked for.
    static Result<Target> named(const QString &name, const WorkspaceReader &files, const PathRules &rules);
    /// The path of a SecretRead. Error::Conflict if it has come to lead elsewhere since it was approved.
    static Result<Target> permitted(const Permit &permit, const WorkspaceReader &files);
};

/// Lines for the model, up to MostResultCharacters.
class BoundedText {
public:
    /// False, for this line and all later ones, once one does not fit.
    bool add(const QString &line);
    /// A remark in brackets, which always fits.
    void note(const QString &remark);

    bool isFull() const { return m_isFull; }
    QString text() const { return m_lines.join(u'\n'); }

private:
    QStringList m_lines;
    qsizetype m_size = 0;
    bool m_isFull = false;
};

/// A tool that answers at once, and so never has anything to commit.
class FreeTool : public Tool {
public:
    Kind kind() const final { return Kind::Read; }
    Prepared prepare(const nlohmann::json &arguments, const PrepareContext &context) const final;
    Result<ToolOutcome> commit(Permit permit, const nlohmann::json &arguments,
                               const CommitContext &context) const final;

protected:
    virtual Result<ToolOutcome> answer(const nlohmann::json &arguments, const PrepareContext &context) const = 0;
};

} // namespace gatehouse
