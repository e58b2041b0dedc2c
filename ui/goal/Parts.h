#pragma once

#include "models/goal/Criterion.h"
#include "ui/widgets/Controls.h"

#include <QPlainTextEdit>
#include <QTextDocument>

// The small widgets that the goal panel is made of.

namespace gatehouse {
class IconLabel;
class Label;
} // namespace gatehouse

namespace gatehouse::goal {

/// Where a criterion's text starts, past its icon.
inline constexpr int TextIndent = 23;

ColorToken statusColor(std::optional<CriterionStatus> status);

/// Makes Tab follow the layout, whenever its widgets were made.
void chainTabOrder(QWidget &root);

/// A command or its output, shown whole: it wraps anywhere, and invisible characters are spelled out.
class CodeBox : public QWidget {
public:
    enum class Kind { Command, Output };

    CodeBox(const char *name, Kind kind);

    /// Hides the box if the text is empty.
    void setText(const QString &text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Kind m_kind;
    mutable QTextDocument m_document;
};

/// An icon and a short, wrapping sentence. It is hidden while it has nothing to say.
class Remark : public QWidget {
public:
    explicit Remark(const char *name);

    void say(const QString &text, const QString &icon, ColorToken color);

private:
    IconLabel *m_icon;
    Label *m_text;
};

/// A row of coloured segments, one for each status.
class StatusBar : public QWidget {
public:
    static constexpr int Thickness = 5;
    static constexpr int Gap = 3;

    explicit StatusBar(const char *name);

    void setSegments(const QList<ColorToken> &colors);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<ColorToken> m_colors;
};

/// A field that grows with its text. Enter submits, and Shift+Enter starts a new line.
class Field : public QPlainTextEdit {
    Q_OBJECT

public:
    Field(const char *name, const QString &label, const QString &hint, int fewestLines = 1);

    /// Trimmed, and otherwise as typed.
    [[nodiscard]] QString text() const;

signals:
    void submitted();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitToText();

    int m_fewestLines;
};

} // namespace gatehouse::goal
