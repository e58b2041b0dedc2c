#include "ui/browser/Place.h"

#include "services/base/Folders.h"

namespace gatehouse {

Place::Place(QString folder, QString localFolder, OpenWorkspace open, QObject *parent)
    : QObject(parent), m_folder(std::move(folder)), m_localFolder(std::move(localFolder)), m_open(std::move(open))
{
}

FileMarks Place::marks() const
{
    FileMarks all = m_marks;
    for (const Draft &draft : m_drafts)
        all.insert(draft.base.path, FileMark::Unsaved);
    return all;
}

void Place::setMarks(const FileMarks &marks)
{
    m_marks = marks;
    emit marksChanged();
}

void Place::keepDraft(const Draft &draft)
{
    const qsizetype before = m_drafts.size();
    if (draft.text == draft.base.text)
        m_drafts.remove(draft.base.path);
    else
        m_drafts.insert(draft.base.path, draft);
    if (m_drafts.size() != before)
        emit marksChanged();
}

void Place::moveDrafts(const QString &from, const QString &to)
{
    for (const QString &path : m_drafts.keys()) {
        if (!isInside(path, from))
            continue;
        Draft draft = m_drafts.take(path);
        draft.base.path = to + path.sliced(from.size());
        if (!to.isEmpty())
            m_drafts.insert(draft.base.path, draft);
    }
    emit marksChanged();
}

} // namespace gatehouse
