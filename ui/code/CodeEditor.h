#pragma once

#include "ui/code/StyledText.h"

#include <Qsci/qsciscintilla.h>

namespace gatehouse {

/// A read-only editor in the theme's colours and code font. It runs no lexer of its own: an excerpt or a diff would
/// mislead one, so colours come from highlight() on the whole text.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    static constexpr int TabColumns = 4;

    explicit CodeEditor(QWidget *parent = nullptr);

    void setStyledText(const StyledText &text);

    [[nodiscard]] int lineHeight() const;
    [[nodiscard]] double columnWidth() const;
    /// The lines that fit wholly.
    [[nodiscard]] int linesOnScreen() const;

protected:
    /// SendScintilla() for plain numbers, among whose many overloads they are ambiguous.
    int send(unsigned int message, qint64 first = 0, qint64 second = 0) const;

    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void applyTheme();
    void applyFont();
    void setStyleColours(int style, const QColor &ink, const QColor &paper);
};

/// In the current theme.
QColor colourOf(Tint tint);

} // namespace gatehouse
