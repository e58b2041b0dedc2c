#include "models/review/Shaping.h"

namespace gatehouse {

FileChange ShapedFile::shown() const
{
    return {proposed.path, proposed.before, edited ? proposed.after.withBytes(*edited) : proposed.after,
            proposed.encoding};
}

bool ShapedFile::isEditable() const
{
    return !proposed.encoding.isEmpty() && proposed.after.type == FileState::Type::File && proposed.after.holdsBytes();
}

void setDropped(Shaping &files, qsizetype row, bool dropped)
{
    const auto liesIn = [](const ShapedFile &inner, const ShapedFile &outer) {
        const QString folder = outer.proposed.path + u'/';
        return inner.proposed.path.startsWith(folder) || inner.renamedFrom.startsWith(folder);
    };
    const auto needs = [&liesIn](const ShapedFile &change, const ShapedFile &needed) {
        return (change.proposed.before.type == FileState::Type::Folder && liesIn(needed, change)) ||
               (needed.proposed.after.type == FileState::Type::Folder && liesIn(change, needed));
    };
    files[row].dropped = dropped;
    for (qsizetype other = 0; other < files.size(); ++other) {
        if (files[other].dropped != dropped &&
            (dropped ? needs(files[other], files[row]) : needs(files[row], files[other])))
            setDropped(files, other, dropped);
    }
}

Shaping withoutRenames(const ChangeSet &changes)
{
    Shaping files;
    for (const FileChange &change : changes.files)
        files.append({.proposed = change});
    return files;
}

} // namespace gatehouse
