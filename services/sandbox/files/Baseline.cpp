#include "services/sandbox/files/Baseline.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/sandbox/files/Spool.h"

#include <QDataStream>
#include <QLockFile>
#include <QSaveFile>

namespace gatehouse {
namespace {

constexpr qint32 BaselineFormat = 1;
constexpr std::chrono::seconds TimeToGetLock{30};

Error baselineFault(const QFileDevice &file)
{
    return {Error::Io, Tr::tr("Cannot use the record of the upload, %1: %2.").arg(file.fileName(), file.errorString())};
}

Error baselineDamaged(const QFileDevice &file)
{
    return {Error::Io, Tr::tr("%1 is damaged, or was saved by a newer Gatehouse.").arg(file.fileName())};
}

} // namespace

// Found by the streams of Qt's containers, which look only in the types' own namespace.
// NOLINTBEGIN(misc-use-anonymous-namespace)
static QDataStream &operator<<(QDataStream &out, const Baseline::Entry &entry)
{
    return out << entry.type << entry.mode << entry.size << entry.offset << entry.target << entry.stamp;
}

static QDataStream &operator>>(QDataStream &in, Baseline::Entry &entry)
{
    return in >> entry.type >> entry.mode >> entry.size >> entry.offset >> entry.target >> entry.stamp;
}

static QDataStream &operator<<(QDataStream &out, const IgnoreRules::Source &source)
{
    return out << source.folder << source.text;
}

static QDataStream &operator>>(QDataStream &in, IgnoreRules::Source &source)
{
    return in >> source.folder >> source.text;
}
// NOLINTEND(misc-use-anonymous-namespace)

Result<Baseline> Baseline::load(const QString &folder)
{
    Baseline baseline;
    baseline.m_folder = folder;
    QFile file(folder + "/index");
    if (!file.exists())
        return baseline;
    if (!file.open(QIODevice::ReadOnly))
        return failure(baselineFault(file));

    QDataStream in(&file);
    in.setVersion(QDataStream::Qt_6_4);
    qint32 format = 0;
    in >> format;
    if (format == BaselineFormat)
        in >> baseline.project >> baseline.ignoreRules >> baseline.entries >> baseline.rejected;
    if (format != BaselineFormat || in.status() != QDataStream::Ok)
        return failure(baselineDamaged(file));
    return baseline;
}

Result<> Baseline::store() const
{
    QSaveFile file(m_folder + "/index");
    if (!file.open(QIODevice::WriteOnly))
        return failure(baselineFault(file));
    QDataStream out(&file);
    out.setVersion(QDataStream::Qt_6_4);
    out << BaselineFormat << project << ignoreRules << entries << rejected;
    return file.commit() ? Result<>() : failure(baselineFault(file));
}

Result<> Baseline::change(const QString &folder, const std::function<Result<>(Baseline &)> &change)
{
    if (Result<> made = makePrivateFolder(folder); !made)
        return made;
    QLockFile lock(folder + "/lock");
    lock.setStaleLockTime(0); // an upload may take long, and a dead holder is noticed anyway
    const bool isLocked = lock.tryLock(TimeToGetLock);
    if (!isLocked && lock.error() != QLockFile::LockFailedError) {
        return failure(Error::Io,
                       Tr::tr("Cannot save %1. Check that its folder is writable and not full.").arg(lock.fileName()));
    }
    if (!isLocked)
        return failure(Error::Conflict, Tr::tr("An upload or a review of this sandbox is under way. Try again later."));
    return load(folder).and_then(
        [&change](Baseline baseline) { return change(baseline).and_then([&baseline] { return baseline.store(); }); });
}

Result<> Baseline::openContent(QFile &file) const
{
    file.setFileName(m_folder + "/content");
    return file.open(QIODevice::Append) ? Result<>() : failure(baselineFault(file));
}

Result<FileState> Baseline::stateOf(const QString &path, qint64 maxBytes) const
{
    const Entry entry = entries.value(path);
    FileState state{.type = entry.type, .bytes = entry.target, .mode = entry.mode, .size = entry.size};
    if (entry.type != FileState::Type::File)
        return state;
    if (entry.size > maxBytes) {
        state.stamp = "uploaded";
        return state;
    }
    QFile file(m_folder + "/content");
    if (file.open(QIODevice::ReadOnly) && file.seek(entry.offset))
        state.bytes = file.read(entry.size);
    if (state.bytes.size() != entry.size)
        return failure(file.error() == QFile::NoError ? baselineDamaged(file) : baselineFault(file));
    return state;
}

Result<> Baseline::accept(const QString &path, const FileState &state, const QByteArray &stamp)
{
    rejected.remove(path);
    if (!state.exists()) {
        entries.remove(path);
        return {};
    }
    if (state.type == FileState::Type::Link) {
        entries.insert(path, {.type = state.type, .target = state.bytes});
        return {};
    }
    QFile file;
    return openContent(file).and_then([&] {
        const qint64 offset = file.size();
        return sinkIntoFile(file)(state.bytes).map([&] {
            entries.insert(path, {state.type, state.mode, state.bytes.size(), offset, {}, stamp});
        });
    });
}

} // namespace gatehouse
