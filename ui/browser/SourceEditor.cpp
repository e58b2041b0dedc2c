#include "ui/browser/SourceEditor.h"

#include "ui/widgets/Controls.h"

#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>

namespace gatehouse {

SourceEditor::SourceEditor()
{
    constexpr int RecolourAfterMs = 250;
    setObjectName("fileEditor");
    setAccessibleName(tr("The file's text"));
    setReadOnly(false);
    setCaretWidth(1);
    setEolMode(EolUnix);
    setMarginType(0, NumberMargin);
    send(SCI_SETUNDOCOLLECTION, 1);
    send(SCI_SETMODEVENTMASK, SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT);
    send(SCI_SETMARGINLEFT, 0, Space::Section - 2);
    send(SCI_SETCARETPERIOD, 0);
    followTheme();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(RecolourAfterMs);
    connect(&m_typingPause, &QTimer::timeout, this, &SourceEditor::colourAll);
    connect(&ThemeManager::instance(), &ThemeManager::changed, this, &SourceEditor::followTheme);
    connect(&ThemeManager::instance(), &ThemeManager::changed, this, &SourceEditor::fitMargin);
    connect(this, &QsciScintilla::linesChanged, this, &SourceEditor::fitMargin);
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (m_loading)
            return;
        m_typingPause.start();
        emit edited();
    });
}

void SourceEditor::showSource(const QString &source, const QString &language, bool samePlace)
{
    const QScopedValueRollback loading(m_loading, true);
    const int caret = samePlace ? send(SCI_GETCURRENTPOS) : 0;
    const int top = samePlace ? firstVisibleLine() : 0;
    const QByteArray utf8 = source.toUtf8();
    m_language = language;
    // With the events off, since Qt's accessibility would otherwise be told of every character.
    send(SCI_SETMODEVENTMASK, 0);
    setStyledText({utf8, QByteArray(utf8.size(), CodeStyle::of(Syntax::Plain, Tint::None))});
    send(SCI_SETMODEVENTMASK, SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT);
    setReadOnly(false);
    send(SCI_EMPTYUNDOBUFFER);
    send(SCI_SETEMPTYSELECTION, std::min<qint64>(caret, utf8.size()));
    setFirstVisibleLine(top);
    setIndentationsUseTabs(source.contains(QLatin1String("\n\t")));
    colourAll();
    fitMargin();
}

void SourceEditor::colourAll()
{
    const QString source = text();
    const QList<CodeSpan> spans = highlight(source, m_language);
    int done = 0;
    const auto styleUpTo = [&](int end, Syntax syntax) {
        send(SCI_SETSTYLING, QStringView(source).sliced(done, end - done).toUtf8().size(),
             CodeStyle::of(syntax, Tint::None));
        done = end;
    };
    send(SCI_STARTSTYLING, 0);
    for (const CodeSpan &span : spans) {
        styleUpTo(span.start, Syntax::Plain);
        styleUpTo(span.start + span.length, span.syntax);
    }
    styleUpTo(static_cast<int>(source.size()), Syntax::Plain);
}

void SourceEditor::followTheme()
{
    setMarginsForegroundColor(theme().muted);
    setMarginsBackgroundColor(theme().base);
    setCaretForegroundColor(theme().text);
    fitMargin();
}

void SourceEditor::fitMargin()
{
    const auto digits = std::max<qsizetype>(QString::number(lines()).size(), 3);
    setMarginWidth(0, qRound(columnWidth() * static_cast<double>(digits)) + Space::Group);
}

void SourceEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit escaped();
    else
        QsciScintilla::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): here the keys move the caret
}

void SourceEditor::inputMethodEvent(QInputMethodEvent *event)
{
    // Input methods send empty events as the focus moves, on which Scintilla would delete the selection.
    const bool wasComposing = std::exchange(m_composing, !event->preeditString().isEmpty());
    if (wasComposing || m_composing || !event->commitString().isEmpty())
        CodeEditor::inputMethodEvent(event);
}

void SourceEditor::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = controls::passingMenu("editorMenu", *this);
    menu->addAction(tr("Undo"), this, &QsciScintilla::undo)->setEnabled(isUndoAvailable());
    menu->addAction(tr("Redo"), this, &QsciScintilla::redo)->setEnabled(isRedoAvailable());
    menu->addSeparator();
    menu->addAction(tr("Cut"), this, &QsciScintilla::cut)->setEnabled(hasSelectedText());
    menu->addAction(tr("Copy"), this, &QsciScintilla::copy)->setEnabled(hasSelectedText());
    menu->addAction(tr("Paste"), this, &QsciScintilla::paste);
    menu->popup(event->globalPos());
}

} // namespace gatehouse
