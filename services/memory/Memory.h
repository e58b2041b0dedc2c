#pragma once

#include "services/memory/InstructionReader.h"

// Memory is the AGENTS.md files, or CLAUDE.md in a folder that has none. All of this blocks.

namespace gatehouse {

struct MemoryFile {
    QString path; ///< As it was found, before any link is followed.
    Owner owner = Owner::Project;
    QString text;    ///< What the model gets.
    QString problem; ///< Why it gets nothing, or only a part.
};

/// Those that join the system prompt, from the most general to the most particular.
QList<MemoryFile> standingMemory(const InstructionReader &reader, const QString &agent);

/// The files, beyond the standing ones, in the folders on the way to `path`, which is absolute. The outermost is first.
QStringList nestedMemoryFiles(const InstructionReader &reader, const QString &path);

MemoryFile readMemory(const InstructionReader &reader, const QString &path, Owner owner);

/// For a list: whether it is in force.
QString describeState(const MemoryFile &file);

/// Where a new note belongs. The file need not exist.
QString memoryFileToExtend(const InstructionReader &reader, const QString &agent, Owner owner);

} // namespace gatehouse
