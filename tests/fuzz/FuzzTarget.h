#pragma once

#include <QByteArrayList>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QMap>
#include <QString>

#include <functional>

namespace gatehouse::test {

struct FuzzTarget {
    /// Gives the bytes to a parser and checks what must hold for any input. False if the parser turned them down.
    std::function<bool(const QByteArray &bytes)> run;
    /// Where the fuzzer starts. The parser must accept each, or the checks might never be reached.
    QByteArrayList seeds;
};

using FuzzTargets = QMap<QString, FuzzTarget>;

FuzzTargets agentTargets();
FuzzTargets editorTargets();
FuzzTargets modelTargets();
FuzzTargets sandboxTargets();
FuzzTargets textTargets();
FuzzTargets typedTargets();
FuzzTargets userFileTargets();

/// Ends the process unless the property holds, which has libFuzzer keep the input.
inline void require(bool holds, const char *property)
{
    if (!holds)
        qFatal("This does not hold: %s.", property);
}

/// The bytes as they might arrive, in pieces of 1 to 7.
inline QByteArrayList piecesOf(const QByteArray &bytes)
{
    const qsizetype size = 1 + (bytes.size() % 7);
    QByteArrayList pieces;
    for (qsizetype at = 0; at < bytes.size(); at += size)
        pieces.append(bytes.mid(at, size));
    return pieces;
}

/// What `read` makes of the bytes, which must not depend on how they are split.
template <typename Read>
auto readHoweverSplit(const QByteArray &bytes, const Read &read)
{
    auto whole = read(QByteArrayList{bytes});
    require(whole == read(piecesOf(bytes)), "the result is the same however the bytes are split");
    return whole;
}

/// For a parser that takes only a path, or looks for files.
inline QString savedInHome(const QString &name, const QByteArray &bytes)
{
    QFile file(QDir::home().filePath(name));
    require(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0,
            "the scratch home is writable");
    return file.fileName();
}

/// For a seed with NUL bytes, each of which is written as `~`.
inline QByteArray withNuls(QByteArray bytes)
{
    return bytes.replace('~', '\0');
}

} // namespace gatehouse::test
