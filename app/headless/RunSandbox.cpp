#include "app/headless/RunSandbox.h"

#include "app/cli/SandboxFlags.h"
#include "app/terminal/Interruptions.h"
#include "app/terminal/Output.h"
#include "app/terminal/SandboxText.h"
#include "models/Tr.h"
#include "services/base/Json.h"
#include "services/sandbox/OpenSandbox.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/files/ProjectCopy.h"

namespace gatehouse {

RunSandbox::RunSandbox(const CommandLine &line, const Interruptions &interruptions)
    : m_line(line), m_interruptions(interruptions)
{
}

tl::expected<std::optional<ThreadSandbox>, Exit> RunSandbox::begin(const ThreadInfo &thread)
{
    const auto asExit = [](const Error &error) {
        return tl::unexpected(error.kind == Error::Invalid ? Exit::usage(error.message) : Exit::failed(error));
    };
    const Result<std::optional<SandboxRequest>> asked = sandboxRequestFor(m_line, thread, Way::Headless);
    if (!asked)
        return asExit(asked.error());
    std::optional<ThreadSandbox> provided;
    if (const std::optional<SandboxRequest> &request = *asked) {
        const Result<ThreadSandbox> sandbox = provide(*request, thread);
        if (!sandbox)
            return asExit(sandbox.error());
        provided = *sandbox;
    }
    m_id = provided.value_or(thread.sandbox).name;
    m_wantsPatch = !m_line.sandboxPatch.isEmpty();
    return provided;
}

Result<ThreadSandbox> RunSandbox::provide(const SandboxRequest &request, const ThreadInfo &thread)
{
    const Interruptions::LongGrace grace(m_interruptions);
    return provideSandbox(request, sandboxProgressPrinter(m_line.quiet, m_line.json && !m_line.noStream),
                          m_interruptions.token())
        .and_then([&](const SandboxRecord &record) {
            m_id = record.id;
            m_created = request.attachId.isEmpty();
            if (!record.uploaded && m_created && !m_line.quiet)
                printNote(Tr::tr("The project is not in the sandbox. To copy it there, add --sandbox-upload."));
            return bindSandbox(record.id, thread);
        });
}

Result<> RunSandbox::end()
{
    if (!m_wantsPatch && !m_created)
        return {};
    const Interruptions::LongGrace grace(m_interruptions);
    Result<> written = m_wantsPatch ? writePatch() : Result<>();
    SandboxRemoval removal{.id = m_id};
    if (m_created) {
        const UnreviewedWork work = m_wantsPatch && written ? UnreviewedWork::Discard : UnreviewedWork::Save;
        const Result<SandboxRemoval> removed = removeSandbox(m_id, work, {});
        if (!removed)
            printWarning(removed.error().message);
        else if (!m_line.quiet || !removed->patch.isEmpty() || !removed->omitted.isEmpty())
            printNote(removed->describe());
        removal = removed.value_or(removal);
    }
    if (m_wantsPatch && written) {
        removal.patch = m_line.sandboxPatch;
        removal.omitted = m_omitted;
    }
    if (m_line.json) {
        Json line = removalToJson(removal);
        line["type"] = "sandbox_ended";
        std::ignore = printJson(line); // the result line comes next, and finds out if nobody reads
    }
    return written;
}

Result<> RunSandbox::writePatch()
{
    const Result<PatchSummary> summary =
        loadRecord(m_id)
            .and_then([](const SandboxRecord &record) { return OpenSandbox::openAsItIs(record, {}); })
            .and_then([this](const auto &sandbox) { return sandbox->savePatch(m_line.sandboxPatch); });
    if (!summary)
        return failure(summary.error().kind, Tr::tr("The patch was not written. %1").arg(summary.error().message));
    m_omitted = summary->omitted;
    std::ranges::for_each(m_omitted, printWarning);
    if (!m_line.quiet) {
        printNote(Tr::tr("Wrote the changes to %n file(s) to %1", nullptr, static_cast<int>(summary->files))
                      .arg(oneLine(m_line.sandboxPatch)));
    }
    return {};
}

} // namespace gatehouse
