#pragma once

#include "ui/widgets/Panel.h"

#include <functional>

namespace gatehouse {

class Button;
class IconLabel;
class Label;

/// An inline error or warning, with at most one remedy. It is hidden while it has nothing to say.
class Banner : public Panel {
    Q_OBJECT

public:
    explicit Banner(const QString &name, QWidget *parent = nullptr);

    void showError(const QString &text);
    void showWarning(const QString &text);
    /// For news that is neither.
    void showNote(const QString &text);
    /// Adds a button to the message on show.
    void offer(const QString &label, std::function<void()> remedy);

private:
    void present(const QString &text, ColorToken color);

    IconLabel *m_icon;
    Label *m_text;
    Button *m_remedyButton;
    std::function<void()> m_remedy;
};

} // namespace gatehouse
