#pragma once

#include <QString>

#include <functional>

class QWidget;

// Small modal dialogs. Each returns at once, and calls back only if the user goes ahead.

namespace gatehouse {

struct PromptText {
    QString title;
    QString body;
    QString confirm; ///< The label of the button that goes ahead.
};

/// For a step that cannot be undone. Enter and Esc both cancel.
void askToConfirm(QWidget &parent, const PromptText &text, std::function<void()> proceed);

/// Asks for one line, which may not be blank. The body is what the field starts with.
void askForLine(QWidget &parent, const PromptText &text, std::function<void(const QString &)> use);

} // namespace gatehouse
