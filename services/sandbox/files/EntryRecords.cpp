#include "services/sandbox/files/EntryRecords.h"

#include "models/Tr.h"
#include "services/workspace/Posix.h"

#include <algorithm>
#include <cerrno>
#include <sys/stat.h>

namespace gatehouse {
namespace {

constexpr qsizetype LongestEntryRecord = qsizetype{64} << 10;
constexpr qint64 LongestEntryStream = qint64{128} << 20;
constexpr qint64 LargestBelievedSize = qint64{1} << 42; // Sums of a million such sizes cannot overflow.
constexpr qsizetype FractionDigits = 9;
/// Some file systems count in pairs of seconds, and the clock is read in whole ones.
constexpr qint64 SecondsToSettle = 3;

/// The first `count` words, and then all the rest as one. Empty if there are fewer.
QByteArrayList wordsAndRest(const QByteArray &text, qsizetype count)
{
    QByteArrayList words;
    words.reserve(count + 1);
    qsizetype start = 0;
    while (words.size() < count) {
        const qsizetype space = text.indexOf(' ', start);
        if (space < 0)
            return {};
        words.append(text.sliced(start, space - start));
        start = space + 1;
    }
    words.append(text.sliced(start));
    return words;
}

QByteArray fractionOf(const QByteArray &time)
{
    const qsizetype point = time.indexOf('.');
    return (point < 0 ? QByteArray() : time.sliced(point + 1)).leftJustified(FractionDigits, '0', true);
}

FileInfo entryOfKind(bool isFolder, bool isLink, bool isOrdinary)
{
    if (isFolder || isLink)
        return {.type = isFolder ? FileState::Type::Folder : FileState::Type::Link};
    return {.type = FileState::Type::File, .special = !isOrdinary};
}

} // namespace

EntryRecords::EntryRecords(const QStringList &asked, qsizetype limit) : m_limit(std::max<qsizetype>(limit, 0))
{
    for (const QString &path : asked)
        m_asked.emplace(path.toUtf8(), FileInfo{.path = path});
}

Result<> EntryRecords::read(const QByteArray &piece)
{
    m_unread += piece;
    m_received += piece.size();
    qsizetype start = 0;
    while (start < m_unread.size()) {
        const char kind = m_unread.at(start);
        const qsizetype end = kind == 'S' ? m_unread.indexOf("//\n", start) : m_unread.indexOf('\0', start + 1);
        const bool hasTarget = kind == 'G' || kind == 'L';
        const qsizetype last = hasTarget && end >= 0 ? m_unread.indexOf('\0', end + 1) : end;
        if (last < 0)
            break;
        const QByteArray target = hasTarget ? m_unread.sliced(end + 1, last - end - 1) : QByteArray();
        if (end == start || !readRecord(kind, m_unread.sliced(start + 1, end - start - 1), target))
            return failure(unreadableAnswer());
        start = last + (kind == 'S' ? 3 : 1);
    }
    m_unread.remove(0, start);
    if (m_unread.size() > LongestEntryRecord || m_received > LongestEntryStream)
        return failure(Error::TooLarge, Tr::tr("The sandbox's list of files is too long. List a smaller folder."));
    return {};
}

bool EntryRecords::readRecord(char kind, const QByteArray &text, const QByteArray &target)
{
    switch (kind) {
    case 'T':
        m_clock = text.toUInt();
        return true;
    case 'G':
        return readFindRecord(text, target);
    case 'S':
        return readStatRecord(text);
    case 'L':
        for (auto *entries : {&m_asked, &m_others}) {
            if (const auto entry = entries->find(text); entry != entries->end())
                entry->second.target = target;
        }
        return true;
    case 'D':
        if (m_asked.contains(text))
            m_denied.insert(text);
        return true;
    default:
        return false;
    }
}

bool EntryRecords::readFindRecord(const QByteArray &text, const QByteArray &target)
{
    const QByteArrayList words = wordsAndRest(text, 6);
    if (words.isEmpty())
        return false;
    FileInfo info = entryOfKind(words[0] == "d", words[0] == "l", words[0] == "f");
    info.mode = words[1].toUInt(nullptr, 8);
    info.size = words[2].toLongLong();
    info.hardLinked = words[4] != "1";
    info.target = target;
    const QByteArray &changed = words[5];
    return keep(words[6], std::move(info), words[3], changed.left(changed.indexOf('.')) + '.' + fractionOf(changed));
}

bool EntryRecords::readStatRecord(const QByteArray &text)
{
    QByteArrayList words = wordsAndRest(text, 8);
    if (words.isEmpty())
        return false;
    const uint mode = words[0].toUInt(nullptr, 16);
    FileInfo info = entryOfKind(S_ISDIR(mode), S_ISLNK(mode), S_ISREG(mode));
    info.mode = mode;
    info.size = words[1].toLongLong();
    info.hardLinked = words[3] != "1";
    return keep(words[8], std::move(info), words[2], words[4] + '.' + fractionOf(words[6]));
}

bool EntryRecords::keep(const QByteArray &path, FileInfo info, const QByteArray &inode, const QByteArray &changed)
{
    if (!m_clock || !path.startsWith('/') || (path != "/" && !isPlainPath(path.sliced(1))))
        return false;
    const bool isFile = info.type == FileState::Type::File;
    info.path = QString::fromUtf8(path);
    info.mode &= ALLPERMS;
    info.size = isFile ? std::clamp<qint64>(info.size, 0, LargestBelievedSize) : 0;
    info.hardLinked = isFile && info.hardLinked;
    if (isFile) {
        info.stamp = inode + ':' + QByteArray::number(info.size) + ':' + changed;
        info.settled = *m_clock - changed.left(changed.indexOf('.')).toUInt() >= SecondsToSettle;
    }

    if (const auto asked = m_asked.find(path); asked != m_asked.end()) {
        asked->second = std::move(info);
        return true;
    }
    m_others.insert_or_assign(path, std::move(info));
    if (std::ssize(m_others) > m_limit) {
        m_others.erase(std::prev(m_others.end()));
        ++m_dropped;
    }
    return true;
}

Result<FileInfo> EntryRecords::asked(const QString &path) const
{
    const QByteArray key = path.toUtf8();
    if (m_denied.contains(key))
        return failure(systemError(EACCES, Attempt::Read, path));
    const auto entry = m_asked.find(key);
    return entry == m_asked.end() ? FileInfo{.path = path} : entry->second;
}

bool isFineStamp(const QByteArray &stamp)
{
    return !stamp.isEmpty() && !stamp.endsWith(QByteArray(FractionDigits, '0'));
}

bool isPlainPath(const QByteArray &path)
{
    const QByteArray fenced = '/' + path + '/';
    return !fenced.contains("//") && !fenced.contains("/./") && !fenced.contains("/../") && !fenced.contains('\0');
}

Error unreadableAnswer()
{
    return {Error::Io, Tr::tr("The sandbox's answer makes no sense. Check that its shell prints nothing on starting, "
                              "and that its find, stat and tar are those of GNU or BusyBox.")};
}

} // namespace gatehouse
