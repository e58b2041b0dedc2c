#include "services/hooks/HookProcess.h"

#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/workspace/Programs.h"
#include "services/workspace/SupervisedProcess.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr qsizetype MostHookBytes = 100000;

} // namespace

QStringList hookEnvironment(const QString &root, const QStringList &keyVariables)
{
    static const QRegularExpression secretName("KEY|TOKEN|SECRET|PASSWORD", QRegularExpression::CaseInsensitiveOption);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        const QString value = environment.value(name);
        if (name.contains(secretName) || keyVariables.contains(name) || maskSecrets(value) != value)
            environment.remove(name);
    }
    environment.insert("PATH", commandPath());
    environment.insert("GATEHOUSE_PROJECT_DIR", root);
    environment.insert("CLAUDE_PROJECT_DIR", root);
    return environment.toStringList();
}

Result<HookOutput> runHookProcess(Permit permit, const QByteArray &input, const QStringList &environment,
                                  const std::stop_token &stop)
{
    const auto *command = permit.effect<Command>();
    const QString bash = findProgram("bash");
    if (command == nullptr || bash.isEmpty())
        return failure(Error::NotFound, Tr::tr("Commands need bash, which is not on the PATH. Install it."));

    HookOutput output;
    SupervisedProcess process([&output](const QByteArray &chunk) {
        const qsizetype room = MostHookBytes - output.out.size();
        output.out += chunk.left(room);
        output.outEnd = QByteArray(output.outEnd + chunk.mid(room)).right(MostHookBytes);
    });
    process.setInput(input);
    process.setErrorSink(
        [&output](const QByteArray &chunk) { output.err += chunk.left(MostHookBytes - output.err.size()); });
    if (const Result<> started = process.start({bash, "-c", "--", command->text, "hook"}, environment, command->folder);
        !started)
        return failure(started.error());

    const Wait::End end = process.waitForEnd(stop, QDeadlineTimer(std::chrono::seconds(command->timeoutSeconds)));
    if (end != Wait::End::Ready) {
        process.terminate();
        output.result.end = end == Wait::End::Stopped ? CommandResult::End::Stopped : CommandResult::End::TimedOut;
        return output;
    }
    return process.exitCode().map([&output](int code) {
        output.result.exitCode = code;
        return output;
    });
}

} // namespace gatehouse
