#include "services/preview/Preview.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/gate/UserActs.h"
#include "services/preview/Containment.h"
#include "services/preview/LayerReader.h"
#include "services/preview/Layers.h"
#include "services/preview/ProjectSurvey.h"
#include "services/text/Invisible.h"
#include "services/text/OutputBuffer.h"
#include "services/text/TextCodec.h"
#include "services/tools/ToolSupport.h"
#include "services/workspace/FileActs.h"
#include "services/workspace/Paths.h"
#include "services/workspace/PendingChanges.h"
#include "services/workspace/Posix.h"

#include <QDir>
#include <QUuid>

namespace gatehouse {
namespace {

bool findsWhatItExpects(const FileChange &change, const WorkspaceReader &files)
{
    // A deletion knows a large file only by its stamp.
    if (change.before.type == FileState::Type::File && !change.before.holdsBytes())
        return files.stat(change.path).value_or(FileInfo()).stamp == change.before.stamp;
    const Result<OpenedFile> now = openFile(files, change.path, LargestFileBytes);
    return now && now->state.type == change.before.type && now->state.bytes == change.before.bytes;
}

/// Each file as the last of the changes leaves it. Fails if one was prepared from a state that it will not find.
Result<ChangeSet> stacked(const QList<ChangeSet> &pending, PendingChanges &files)
{
    ChangeSet all;
    for (const ChangeSet &changes : pending) {
        for (const FileChange &change : changes.files) {
            if (!findsWhatItExpects(change, files)) {
                return failure(Error::Conflict, Tr::tr("An earlier edit of %1 no longer fits that file, and will be "
                                                       "shown again. The command can be previewed after that.")
                                                    .arg(relativeTo(files.folder(), change.path)));
            }
        }
        files.add(changes);
        all.files += changes.files;
    }
    return all;
}

/// Leftovers are those of a program that was killed.
Result<QString> makeScratch()
{
    const QString all = stateFolder() + "/previews";
    if (const Result<> made = makePrivateFolder(stateFolder()).and_then([&all] { return makePrivateFolder(all); });
        !made)
        return failure(made.error());
    for (const QFileInfo &old : QDir(all).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (old.lastModified().addDays(1) < QDateTime::currentDateTime())
            removeScratch(old.filePath());
    }
    const QString scratch = all + u'/' + QUuid::createUuid().toString(QUuid::Id128);
    for (const char *part : {"/pending", "/upper", "/work", "/copy"}) {
        if (!QDir().mkpath(scratch + part))
            return failure(systemError(errno, Attempt::Write, scratch));
    }
    return QFileInfo(scratch).canonicalFilePath();
}

/// Otherwise the user's own edit would look like something that the command has undone.
Result<> checkLeftAlone(const ChangeSet &changes, const QDateTime &since)
{
    for (const FileChange &change : changes.files) {
        if (const QFileInfo file(change.path); !file.isSymLink() && file.isFile() && file.metadataChangeTime() > since)
            return failure(
                Error::Conflict,
                Tr::tr("%1 changed while the preview was running. Preview the command again.").arg(change.path));
    }
    return {};
}

class PreviewRun {
public:
    PreviewRun(const PreviewRequest &request, QString scratch, const OutputSink &showOutput, std::stop_token stop)
        : m_request(request),
          m_scratch(std::move(scratch)),
          m_showOutput(showOutput),
          m_stop(std::move(stop)),
          m_project(request.command.folder),
          m_base(m_project),
          m_paths(m_project)
    {
    }

    Result<Preview> run(const Command &command)
    {
        const QDateTime begun = QFileInfo(m_scratch + "/copy").metadataChangeTime();
        const Result<ChangeSet> pending = stacked(m_request.pending, m_base);
        const Result<ProjectSurvey> survey =
            pending ? surveyProject(m_project.folder(), m_paths, m_stop) : failure(pending.error());
        if (!survey)
            return failure(survey.error());

        Preview preview;
        Result<CommandResult> result = overOverlay(command, *pending, survey->secrets);
        preview.usedCopy = !result && result.error().message.contains(QRegularExpression("bwrap: .*overlay"));
        // An overlay cannot rename a folder. Some programs then copy it, and others give up.
        const bool gaveUp = result && result->exitCode != 0 && result->output.contains(qt_error_string(EXDEV));
        if (preview.usedCopy || gaveUp) {
            const Result<CommandResult> onCopy = overCopy(command, *pending, survey->secrets);
            preview.usedCopy = preview.usedCopy || onCopy.has_value();
            result = preview.usedCopy ? onCopy : result;
        }
        if (!result)
            return failure(result.error());
        if (result->end == CommandResult::End::Stopped)
            return failure(Error::stopped());
        preview.result = *result;
        return LayerReader(m_base, m_paths, m_request, m_scratch + (preview.usedCopy ? "/copy" : "/upper"), preview)
            .read(m_stop)
            .and_then([&] { return checkLeftAlone(preview.changes, begun); })
            .map([&preview] { return preview; });
    }

private:
    Result<CommandResult> overOverlay(const Command &command, const ChangeSet &pending, const QStringList &secrets)
    {
        const QString folder = m_project.folder();
        Confinement confinement = confinementAround(folder);
        confinement.mounts << "--overlay-src" << folder << "--overlay-src" << m_scratch + "/pending" << "--overlay"
                           << m_scratch + "/upper" << m_scratch + "/work" << folder;
        return writeLayer(m_scratch + "/pending", folder, pending, secrets).and_then([&] {
            return execute(command, confinement);
        });
    }

    Result<CommandResult> overCopy(const Command &command, const ChangeSet &pending, const QStringList &secrets)
    {
        const QString folder = m_project.folder();
        Confinement confinement = confinementAround(folder);
        confinement.showWritable(m_scratch + "/copy", folder);
        return writeCopy(m_scratch + "/copy", folder, pending, secrets, LargestCopiedProject, m_stop).and_then([&] {
            return execute(command, confinement);
        });
    }

    Result<CommandResult> execute(const Command &command, const Confinement &confinement) const
    {
        return collectOutput([&](const ChunkSink &take) { return runConfined(command, confinement, take, m_stop); },
                             m_showOutput, OutputBuffer(folderEncoding(command.folder, m_request.encodings)))
            .map([](CommandResult result) {
                result.output = maskSecrets(result.output);
                return result;
            });
    }

    const PreviewRequest &m_request;
    QString m_scratch;
    const OutputSink &m_showOutput;
    std::stop_token m_stop;
    LocalWorkspace m_project;
    PendingChanges m_base;
    PathRules m_paths;
};

} // namespace

Result<Preview> previewCommand(const PreviewRequest &request, const OutputSink &showOutput, const std::stop_token &stop)
{
    const Result<Permit> permit = permitUserAct(Action(request.command), Tr::tr("Preview a command"));
    const Result<QString> scratch = permit ? makeScratch() : failure(permit.error());
    if (!scratch)
        return failure(scratch.error());
    const auto cleanUp = qScopeGuard([&scratch] { removeScratch(*scratch); });
    return PreviewRun(request, *scratch, showOutput, stop).run(*permit->effect<Command>());
}

QStringList describeOmissions(const Preview &preview)
{
    QStringList sentences;
    if (preview.result.end == CommandResult::End::TimedOut)
        sentences << Tr::tr("The preview reached its time limit, so these changes may be half done.");
    QStringList places;
    for (const auto &[place, count] : preview.ignored.asKeyValueRange())
        places << (count == 1 ? place : Tr::tr("%1 (%2 files)").arg(place, QString::number(count)));
    if (!places.isEmpty())
        sentences << Tr::tr("Left out, as Git's own or ignored by it: %1").arg(firstFew(places));
    if (!preview.withheld.isEmpty())
        sentences << Tr::tr("Left out, as secret, special or too large to show: %1").arg(firstFew(preview.withheld));
    if (!preview.spared.isEmpty())
        sentences << Tr::tr("Not deleted, since the place that they would move to is left out: %1")
                         .arg(firstFew(preview.spared));
    if (preview.changesRepository && !preview.changes.files.isEmpty())
        sentences << Tr::tr("The command also changes the repository, as a commit or a stash does. Applying the files "
                            "alone can lose work, so prefer to run it for real.");
    return sentences;
}

} // namespace gatehouse
