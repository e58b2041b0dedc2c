#pragma once

#include "ui/code/CodeEditor.h"

#include <QTimer>

namespace gatehouse {

/// A whole file, with line numbers, to read and to edit. Its lines end in "\n".
class SourceEditor : public CodeEditor {
    Q_OBJECT

public:
    SourceEditor();

    /// Starts a new history of edits. With `samePlace`, the caret and the view stay where they are.
    void showSource(const QString &source, const QString &language, bool samePlace);

signals:
    void edited();

    /// Tab types here, so Esc is the keyboard's way out.
    void escaped();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void followTheme();
    void colourAll();
    void fitMargin();

    QString m_language;
    QTimer m_typingPause;
    bool m_loading = false;
    bool m_composing = false;
};

} // namespace gatehouse
