#include "ui/code/CodeEditor.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Focus.h"

#include <QFontInfo>
#include <QKeyEvent>
#include <QMenu>

namespace gatehouse {

CodeEditor::CodeEditor(QWidget *parent) : QsciScintilla(parent)
{
    addFocusRing(*this);
    setUtf8(true);
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setAcceptDrops(false);
    setTabWidth(TabColumns);
    setCaretWidth(0);
    setMarginWidth(1, 0);
    send(SCI_SETMARGINLEFT, 0, 0);
    send(SCI_SETMARGINRIGHT, 0, 0);
    send(SCI_SETUNDOCOLLECTION, 0);
    send(SCI_SETMODEVENTMASK, 0);
    send(SCI_SETSCROLLWIDTHTRACKING, 1);
    applyTheme();
    connect(&ThemeManager::instance(), &ThemeManager::changed, this, &CodeEditor::applyTheme);
}

void CodeEditor::setStyledText(const StyledText &text)
{
    const auto size = static_cast<uintptr_t>(text.utf8.size());
    send(SCI_SETREADONLY, 0);
    send(SCI_CLEARALL);
    SendScintilla(SCI_APPENDTEXT, size, text.utf8.constData());
    send(SCI_SETREADONLY, 1);
    send(SCI_STARTSTYLING, 0);
    SendScintilla(SCI_SETSTYLINGEX, size, text.styles.constData());
    send(SCI_SETSCROLLWIDTH, 1);
    send(SCI_SETXOFFSET, 0);
}

int CodeEditor::lineHeight() const
{
    return send(SCI_TEXTHEIGHT);
}

double CodeEditor::columnWidth() const
{
    static constexpr int Sample = 100; // Scintilla rounds to whole pixels.
    const long width = SendScintilla(SCI_TEXTWIDTH, uintptr_t{STYLE_DEFAULT}, QByteArray(Sample, '0').constData());
    return static_cast<double>(width) / Sample;
}

int CodeEditor::linesOnScreen() const
{
    return viewport()->height() / lineHeight();
}

int CodeEditor::send(unsigned int message, qint64 first, qint64 second) const
{
    return static_cast<int>(SendScintilla(message, static_cast<unsigned long>(first), static_cast<long>(second)));
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    // With no caret to move, the plain keys scroll.
    const int page = std::max(1, linesOnScreen() - 1);
    const QHash<int, int> steps{{Qt::Key_Up, -1},         {Qt::Key_Down, 1},        {Qt::Key_PageUp, -page},
                                {Qt::Key_PageDown, page}, {Qt::Key_Home, -lines()}, {Qt::Key_End, lines()}};
    if (steps.contains(event->key()) && !event->modifiers().testFlag(Qt::ShiftModifier))
        send(SCI_LINESCROLL, 0, steps[event->key()]);
    else
        QsciScintilla::keyPressEvent(event);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy"), this, &QsciScintilla::copy)->setEnabled(send(SCI_GETSELECTIONEMPTY) == 0);
    menu->addAction(tr("Select all"), this, [this] { selectAll(); });
    menu->popup(event->globalPos());
}

void CodeEditor::applyTheme()
{
    const Theme &colours = theme();
    applyFont();
    setStyleColours(STYLE_DEFAULT, colours.text, colours.base);
    send(SCI_STYLECLEARALL);
    setStyleColours(CodeStyle::Badge, colours.accent, colours.selected);
    setStyleColours(CodeStyle::Alarm, colours.base, colours.warn);
    for (int tintIndex = 0; tintIndex < CodeStyle::Tints; ++tintIndex) {
        const auto tint = static_cast<Tint>(tintIndex);
        // Syntax colours have too little contrast on the stronger tints.
        const bool strong = tint == Tint::AddedWord || tint == Tint::RemovedWord;
        for (int syntaxIndex = 0; syntaxIndex < CodeStyle::Syntaxes; ++syntaxIndex) {
            const auto syntax = static_cast<Syntax>(syntaxIndex);
            const char style = CodeStyle::of(syntax, tint);
            const QColor ink = strong ? colours.text : colourOf(syntax);
            setStyleColours(style, ink, colourOf(tint));
            setStyleColours(CodeStyle::twinOf(style), ink, colourOf(tint));
            send(SCI_STYLESETEOLFILLED, style, 1);
        }
    }
    QColor selection = colours.accent;
    selection.setAlphaF(0.25F);
    setSelectionBackgroundColor(selection);
    resetSelectionForegroundColor();
}

void CodeEditor::applyFont()
{
    static constexpr double PointsPerInch = 72;
    static constexpr double LineSpacing = 1.65;
    const QFontInfo code(readingFont(FontRole::Code));
    const double points = code.pixelSize() * PointsPerInch / logicalDpiY();
    SendScintilla(SCI_STYLESETFONT, uintptr_t{STYLE_DEFAULT}, code.family().toUtf8().constData());
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT, qRound(points * int{SC_FONT_SIZE_MULTIPLIER}));
    send(SCI_STYLECLEARALL);

    setExtraAscent(0);
    setExtraDescent(0);
    const int spare = std::max(0, qRound(code.pixelSize() * LineSpacing) - lineHeight());
    setExtraAscent(spare / 2);
    setExtraDescent(spare - (spare / 2));
}

void CodeEditor::setStyleColours(int style, const QColor &ink, const QColor &paper)
{
    SendScintilla(SCI_STYLESETFORE, static_cast<unsigned long>(style), ink);
    SendScintilla(SCI_STYLESETBACK, static_cast<unsigned long>(style), paper);
}

QColor colourOf(Tint tint)
{
    switch (tint) {
    case Tint::AddedLine:
        return theme().addedLine;
    case Tint::AddedWord:
        return theme().addedWord;
    case Tint::RemovedLine:
        return theme().removedLine;
    case Tint::RemovedWord:
        return theme().removedWord;
    case Tint::None:
        break;
    }
    return theme().base;
}

} // namespace gatehouse
