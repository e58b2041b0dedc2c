#pragma once

#include "services/memory/InstructionReader.h"

// A skill is a folder with a SKILL.md. All of this blocks.

namespace gatehouse {

/// Whose skills are meant.
struct SkillScope {
    QString folder; ///< A thread's.
    QString agent;
    QStringList extraFolders; ///< Where a project's links may lead besides.
};

struct Skill {
    QString name;
    QString description;
    QString folder; ///< As it was found, before any link is followed.
    Owner owner = Owner::User;
    bool isOnlyForUser = false; ///< The model is not told of it until the user names it.
    QStringList remarks;        ///< On what is odd or ignored in it.
    QStringList hidden;         ///< The folders of earlier skills of the same name.

    QString file() const { return folder + "/SKILL.md"; }
};

struct SkillSet {
    QList<Skill> skills;  ///< By name.
    QStringList problems; ///< One for each file that is left out.

    /// The error suggests the nearest name.
    Result<Skill> find(const QString &name) const;
};

/// With `only`, as if the other owner had none.
SkillSet findSkills(const SkillScope &scope, std::optional<Owner> only = {});

/// The instructions, or with `file` one of the supporting files.
Result<QString> readSkill(const SkillScope &scope, const Skill &skill, const QString &file = {});

/// Relative to the skill's folder, less the hidden ones. A long list is cut.
QStringList supportingFiles(const Skill &skill);

/// For people: a few lines on where it is, what it is for and what is odd about it.
QString describeSkill(const Skill &skill);

Result<> checkSkillName(const QString &name);

/// Writes an outline to fill in, and gives its path.
Result<QString> createSkill(const SkillScope &scope, const QString &name, Owner owner);

} // namespace gatehouse
