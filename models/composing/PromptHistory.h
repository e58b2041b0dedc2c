#pragma once

#include <QStringList>

#include <optional>

namespace gatehouse {

/// Steps through earlier prompts as a shell does. Edits made on the way are kept until the next prompt is added, and
/// so is the draft from which the walk began.
class PromptHistory {
public:
    /// Newest first. Ignored in the middle of a walk.
    void setPrompts(QStringList prompts);
    /// Ends the walk. Returns the draft that it began from, unless that is what was sent.
    QString add(const QString &prompt);

    /// Each takes the text on screen, and returns what replaces it unless there is nothing further that way.
    std::optional<QString> older(const QString &shown);
    std::optional<QString> newer(const QString &shown);

private:
    std::optional<QString> step(qsizetype by, const QString &shown);

    QStringList m_prompts;
    QStringList m_walk; ///< The draft, then the prompts, as edited.
    qsizetype m_position = 0;
};

} // namespace gatehouse
