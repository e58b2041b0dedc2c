#include "ui/composer/PromptEditor.h"

#include "ui/composer/AttachmentStrip.h"
#include "ui/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QtMath>

#include <algorithm>

namespace gatehouse {

namespace {

constexpr int FewestLines = 2;
constexpr int MostLines = 12;

bool isEnterKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

PromptEditor::PromptEditor()
{
    setObjectName(QStringLiteral("composerText"));
    setAccessibleName(tr("Message"));
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(1);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &PromptEditor::fitToText);
    connect(&ThemeManager::instance(), &ThemeManager::changed, this, &PromptEditor::followZoom);
    followZoom();
}

QString PromptEditor::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

void PromptEditor::replaceText(const QString &text)
{
    const QScopedValueRollback replacing(m_replacing, true);
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    setTextCursor(cursor);
}

void PromptEditor::setHint(const QString &hint)
{
    m_hint = hint;
    // The placeholder would show through text that is still being composed.
    setPlaceholderText(m_composing ? QString() : hint);
    viewport()->update(); // Qt 6.4 does not repaint it by itself
}

bool PromptEditor::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // On X11 a text field claims Ctrl+K to delete the rest of the line.
        if (static_cast<QKeyEvent *>(event)->keyCombination() == (Qt::CTRL | Qt::Key_K))
            return false;
        break;
    case QEvent::KeyPress:
        // Here and not in keyPressEvent(), which never sees Tab.
        emit typed();
        if (!m_composing && m_keyHandler && m_keyHandler(*static_cast<QKeyEvent *>(event)))
            return true;
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        emit focusChanged();
        break;
    default:
        break;
    }
    return QPlainTextEdit::event(event);
}

void PromptEditor::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    if (isEnterKey(key) && modifiers == Qt::NoModifier) {
        emit submitted();
    } else if (isEnterKey(key) && modifiers == Qt::ShiftModifier) {
        insertPlainText(QStringLiteral("\n"));
        ensureCursorVisible();
    } else if (key == Qt::Key_Escape) {
        event->ignore();
    } else if (m_composing || modifiers != Qt::NoModifier || !recall(key)) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool PromptEditor::recall(int key)
{
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    if (textCursor().movePosition(key == Qt::Key_Up ? QTextCursor::Up : QTextCursor::Down))
        return false;
    const std::optional<QString> recalled = key == Qt::Key_Up ? m_history.older(text()) : m_history.newer(text());
    if (recalled)
        replaceText(*recalled);
    return recalled.has_value();
}

void PromptEditor::inputMethodEvent(QInputMethodEvent *event)
{
    m_composing = !event->preeditString().isEmpty();
    setHint(m_hint);
    QPlainTextEdit::inputMethodEvent(event);
    if (m_composing || !event->commitString().isEmpty())
        emit typed();
}

bool PromptEditor::canInsertFromMimeData(const QMimeData *source) const
{
    return AttachmentStrip::takes(*source) || QPlainTextEdit::canInsertFromMimeData(source);
}

void PromptEditor::insertFromMimeData(const QMimeData *source)
{
    if (AttachmentStrip::takes(*source))
        emit attachmentsOffered(source);
    else
        QPlainTextEdit::insertFromMimeData(source);
}

void PromptEditor::followZoom()
{
    setFont(readingFont(FontRole::Body));
    fitToText();
}

void PromptEditor::fitToText()
{
    // A plain text document measures its height in lines.
    const int lines = qCeil(document()->size().height());
    const int lineHeight = qCeil(QFontMetricsF(font()).height());
    setVerticalScrollBarPolicy(lines > MostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight((std::clamp(lines, FewestLines, MostLines) * lineHeight) + 4);
}

} // namespace gatehouse
