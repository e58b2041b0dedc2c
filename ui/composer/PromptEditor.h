#pragma once

#include "models/composing/PromptHistory.h"

#include <QPlainTextEdit>

#include <functional>

namespace gatehouse {

/// The composer's text field. It grows with its text and with the zoom, and recalls earlier prompts.
class PromptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    PromptEditor();

    /// Exactly what was typed: toPlainText() would turn no-break spaces into ordinary ones.
    [[nodiscard]] QString text() const;
    /// Leaves the cursor at the end, and can be undone.
    void replaceText(const QString &text);
    /// True for the change signals that replaceText() causes.
    [[nodiscard]] bool isReplacing() const { return m_replacing; }
    [[nodiscard]] bool isComposing() const { return m_composing; }
    void setHint(const QString &hint);
    PromptHistory &history() { return m_history; }
    /// Sees each key before the editor does, and returns true to take it.
    void setKeyHandler(std::function<bool(const QKeyEvent &)> handler) { m_keyHandler = std::move(handler); }

signals:
    void submitted();
    /// A key or an input method has been at work, whether or not the text changed.
    void typed();
    void focusChanged();
    /// Files or a picture have been pasted or dropped. `data` lasts only for the call.
    void attachmentsOffered(const QMimeData *data);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData *source) const override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    bool recall(int key);
    void followZoom();
    void fitToText();

    PromptHistory m_history;
    std::function<bool(const QKeyEvent &)> m_keyHandler;
    QString m_hint;
    bool m_composing = false;
    bool m_replacing = false;
};

} // namespace gatehouse
