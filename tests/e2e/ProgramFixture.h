#pragma once

#include "tests/e2e/Program.h"
#include "tests/support/Expect.h"
#include "tests/support/Scratch.h"
#include "tests/support/ScriptedModel.h"
#include "tests/support/TestRegistry.h"

namespace gatehouse::test {

/// A fresh home and project, with a scripted model as the configured one.
struct ProgramFixture {
    static constexpr const char *Settings = "[models]\ndefault = \"openai:scripted\"\n";

    ProgramFixture();

    /// Runs to the end, with `input` piped in.
    Ended run(const QStringList &arguments, const QByteArray &input = {}) const;
    /// Starts with an empty pipe that is already closed.
    std::unique_ptr<Program> start(const QStringList &arguments) const;
    /// Runs a turn of one question and one answer, and returns its thread's id.
    QString converse(const QString &question, const QString &answer, const QStringList &arguments = {});

    /// The last thing that the user said in the latest request.
    QString lastPrompt() const;
    /// The status of each call of a stored thread, in order.
    QStringList storedCallStatuses(const QString &thread) const;
    QString newestThread() const;

    Scratch scratch;
    ScriptedModel model;
    ProgramSetup setup{.folder = scratch.project()};
};

ScriptedCall commandCall(const QString &command);
ScriptedCall writeCall(const QString &path, const QString &content);
/// The grader's answer on the criteria from the first on.
ScriptedCall verdictCall(const QList<bool> &passed);

} // namespace gatehouse::test
