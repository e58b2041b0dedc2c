#include "services/sandbox/files/ProjectCopy.h"

#include "models/Tr.h"
#include "services/diff/GitPatch.h"
#include "services/gate/Reviewer.h"
#include "services/gate/UserActs.h"
#include "services/sandbox/files/Homecoming.h"
#include "services/sandbox/files/Spool.h"
#include "services/sandbox/files/TarSource.h"
#include "services/text/Invisible.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/Paths.h"

#include <QFileInfo>

namespace gatehouse {
namespace {

/// With these, a later survey need not fetch the files that nothing has touched.
Result<> noteStamps(const SandboxWorkspace &sandbox, Baseline &baseline)
{
    QStringList paths;
    for (const QString &path : baseline.entries.keys())
        paths.append(childOf(sandbox.folder(), path));
    return sandbox.statEach(paths).map([&baseline](const QList<Result<FileInfo>> &found) {
        for (qsizetype at = 0; Baseline::Entry &entry : baseline.entries) {
            if (const Result<FileInfo> &info = found.at(at++); info && info->size == entry.size)
                entry.stamp = dependableStamp(*info);
        }
    });
}

Result<> acceptAll(Baseline &baseline, const QList<Arrival> &arrivals)
{
    Result<> done;
    for (const Arrival &arrival : arrivals)
        done = done.and_then([&] { return baseline.accept(arrival.path, arrival.state, arrival.stamp); });
    return done;
}

} // namespace

ProjectCopy::ProjectCopy(const SandboxWorkspace &sandbox, QString privateFolder, QString project)
    : m_sandbox(sandbox), m_privateFolder(std::move(privateFolder)), m_project(std::move(project))
{
}

Result<TransferReport> ProjectCopy::upload(const UploadPlan &plan, const TransferProgress &progress) const
{
    QList<TarSource::Member> members;
    for (const auto &[path, info] : plan.files.asKeyValueRange())
        members.append({path, info});
    TarSource archive(members);

    TransferReport report;
    const auto send = [&](Baseline &baseline) {
        QFile content;
        if (Result<> opened = baseline.openContent(content); !opened)
            return opened;
        const qint64 start = content.size();
        // Some tars refuse an archive with nothing in it.
        const Result<TransferReport> sent =
            members.isEmpty()
                ? report
                : sendArchive(m_sandbox.link(), archive, m_sandbox.folder(), progress, sinkIntoFile(content));
        return sent.and_then([&](const TransferReport &done) {
            report = done;
            baseline.project = plan.project;
            baseline.ignoreRules = plan.ignoreRules;
            baseline.entries.clear();
            baseline.rejected.clear();
            for (const auto &[name, info, offset] : archive.members())
                baseline.entries.insert(name, {info.type, info.mode, info.size, start + offset, info.target});
            return noteStamps(m_sandbox, baseline);
        });
    };
    return Baseline::change(m_privateFolder, send).map([&report] { return report; });
}

Result<std::pair<Baseline, Survey>> ProjectCopy::survey() const
{
    return Baseline::load(m_privateFolder).and_then([this](const Baseline &baseline) {
        return surveySandbox(m_sandbox, baseline, m_sandbox.link().stop()).map([&baseline](Survey found) {
            return std::pair(baseline, std::move(found));
        });
    });
}

Result<SandboxChanges> ProjectCopy::changes() const
{
    return survey().map([](const std::pair<Baseline, Survey> &surveyed) {
        using Mark = SandboxChanges::Mark;
        const auto &[baseline, found] = surveyed;
        SandboxChanges changes{.generated = found.generated};
        for (const Arrival &arrival : found.changed) {
            const Mark survivor = baseline.entries.contains(arrival.path) ? Mark::Modified : Mark::New;
            if (wasRejected(baseline, arrival))
                changes.rejected.append(arrival.path);
            else
                changes.unreviewed.insert(arrival.path, arrival.state.exists() ? survivor : Mark::Deleted);
        }
        return changes;
    });
}

Result<bool> ProjectCopy::holdsWorkAgainst(const UploadPlan &plan) const
{
    const Result<std::pair<Baseline, Survey>> surveyed = survey();
    if (!surveyed)
        return failure(surveyed.error());
    const Baseline &baseline = surveyed->first;
    const LocalWorkspace project(plan.project);
    const auto wouldBeOverwritten = [&](const Arrival &arrival) {
        if (!plan.files.contains(arrival.path))
            return false;
        const Result<OpenedFile> own = openFile(project, childOf(plan.project, arrival.path), LargestReturnedFile);
        return !own || !isSameContent(own->state, arrival.state);
    };
    const bool isFirstUpload = baseline.project.isEmpty();
    return std::ranges::any_of(surveyed->second.changed, [&](const Arrival &arrival) {
        return !wasRejected(baseline, arrival) && (!isFirstUpload || wouldBeOverwritten(arrival));
    });
}

Result<ReturnReview> ProjectCopy::prepareReview(const EncodingChoices &encodings) const
{
    const Result<std::pair<Baseline, Survey>> surveyed = survey();
    if (!surveyed)
        return failure(surveyed.error());
    const auto &[baseline, found] = *surveyed;
    const QString project = m_project.isEmpty() ? baseline.project : m_project;
    if (!QFileInfo(project).isDir())
        return failure(Error::NotFound, Tr::tr("The project's folder, %1, no longer exists.").arg(project));

    ReturnReview review{.request = {.folder = project, .mayShape = true}};
    Homecoming homecoming(project, baseline, encodings);
    QList<Arrival> alreadyHere;
    for (const Arrival &arrival : found.changed) {
        const Result<std::optional<ReviewItem>> prepared = homecoming.itemFor(arrival);
        if (!prepared)
            return failure(prepared.error());
        if (const std::optional<ReviewItem> &item = *prepared) {
            review.request.items.append(*item);
            review.arrivals.append(QList{arrival});
        } else {
            alreadyHere.append(arrival);
        }
    }

    if (!found.generated.isEmpty()) {
        Result<QList<Arrival>> generated = fetchGenerated(m_sandbox, baseline, found.generated);
        if (!generated)
            return failure(generated.error());
        review.request.items.append(homecoming.itemForGenerated(found.generated, *generated));
        review.arrivals.append(*generated);
    }
    if (alreadyHere.isEmpty())
        return review;
    return Baseline::change(m_privateFolder, [&](Baseline &stored) { return acceptAll(stored, alreadyHere); })
        .map([&review] { return review; });
}

Result<ReturnOutcome> ProjectCopy::applyReview(const ReturnReview &review, const ReviewAnswer &answer) const
{
    if (const Result<ReviewAnswer> ruled = rulingsOn(review.request, answer); !ruled)
        return failure(ruled.error());
    LocalWorkspace project(review.request.folder);
    const QString purpose = Tr::tr("Bring back from %1").arg(m_sandbox.link().name());

    ReturnOutcome outcome;
    const auto settle = [&](Baseline &baseline, const ReviewItem &item, const QList<Arrival> &arrivals,
                            const Ruling &ruling) {
        const bool approved = ruling.approved;
        const Returning::Kind kind = item.returning.value_or(Returning()).kind;
        if (kind == Returning::Kind::Withheld || (kind == Returning::Kind::Generated && !approved))
            return Result<>();
        if (!approved) {
            baseline.rejected.insert(arrivals.first().path, arrivals.first().fingerprint());
            ++outcome.rejected;
            return recordUserRefusal(item.action, purpose);
        }
        const Result<> written = permitUserAct(ruling.replacement ? ruling.replacement->action : item.action, purpose)
                                     .and_then([&project](Permit permit) { return project.apply(std::move(permit)); });
        if (!written) {
            outcome.failures.append(written.error().message);
            return Result<>();
        }
        outcome.written += arrivals.size();
        outcome.conflicts += kind == Returning::Kind::Conflict ? 1 : 0;
        // In the baseline, a cache would count as part of the project from then on.
        return kind == Returning::Kind::Generated ? Result<>() : acceptAll(baseline, arrivals);
    };
    const auto settleAll = [&](Baseline &baseline) {
        for (qsizetype at = 0; at < answer.rulings.size(); ++at) {
            if (answer.rulings[at].undecided)
                continue;
            if (const Result<> settled =
                    settle(baseline, review.request.items[at], review.arrivals[at], answer.rulings[at]);
                !settled)
                outcome.failures.append(settled.error().message);
        }
        return Result<>();
    };
    return Baseline::change(m_privateFolder, settleAll).map([&outcome] { return outcome; });
}

Result<PatchSummary> ProjectCopy::writePatch(const ByteSink &patch) const
{
    const Result<std::pair<Baseline, Survey>> surveyed = survey();
    if (!surveyed)
        return failure(surveyed.error());
    const auto &[baseline, found] = *surveyed;

    PatchSummary summary;
    for (const Arrival &arrival : found.changed) {
        if (wasRejected(baseline, arrival))
            continue;
        const Result<FileState> uploaded = baseline.stateOf(arrival.path, LargestReturnedFile);
        if (!uploaded)
            return failure(uploaded.error());
        const QString reason = reasonToWithhold(uploaded->holdsBytes() ? arrival : Arrival{arrival.path, *uploaded});
        if (!reason.isEmpty()) {
            summary.omitted << Tr::tr("%1 is left out. %2").arg(revealInvisible(arrival.path).simplified(), reason);
            continue;
        }
        if (const Result<> written = gitPatchFor(arrival.path, *uploaded, arrival.state).and_then(patch); !written)
            return failure(written.error());
        ++summary.files;
    }
    return summary;
}

} // namespace gatehouse
