#pragma once

#include "ui/transcript/ScrollPosition.h"
#include "ui/transcript/Selection.h"

#include <QAbstractScrollArea>
#include <QElapsedTimer>
#include <QTimer>

namespace gatehouse {
class Button;
}

namespace gatehouse::transcript {

/// A block, and perhaps one of its spots.
struct Target {
    int block = -1;
    int spot = -1;

    bool operator==(const Target &) const = default;
};

/// Paints the blocks that are in view, and nothing else costs anything. Up and Down move between blocks, Left and
/// Right between a block's links and buttons, and Enter uses one.
class TranscriptView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TranscriptView(const TranscriptModel &model, QWidget *parent = nullptr);

    /// Real widgets that scroll along after the last block. Give it a layout.
    QWidget *footer() const { return m_footer; }
    QWidget *jumpButton() const;
    BlockList &blocks() { return m_blocks; }

    QString plainText() const;
    QString selectedText() const;
    bool hasSelection() const { return !m_selection.isEmpty(); }
    /// The note in the corner: where a link leads, or what came of using it.
    QString status() const { return m_status; }
    /// In the viewport, without the gap above it.
    QRect blockRect(int index);
    bool isInView(int index) const;
    Target targetAt(QPoint point);
    std::optional<Spot> spotOf(Target target);
    Target current() const { return m_current; }
    bool isFollowing() const { return m_position.isFollowing(); }
    /// Whether the reader is about to run out of what has been loaded.
    bool isNearTop() const;

    void setCurrent(Target target);
    void activate(Target target);
    void followLatest();
    void selectAll();
    void copy();

    /// A link to a file in a sandbox must not open the same path on this computer.
    void setFilesAreElsewhere(bool elsewhere) { m_filesAreElsewhere = elsewhere; }
    /// With the desktop's program for its type, or if that might run it, its folder.
    void openWithDesktop(const QString &path);
    /// Selects part of a block and brings it into view.
    void showRange(int block, TextRange range);

signals:
    void fileRequested(const QString &path);
    void settled();
    void reviewRequested();
    /// To just before that event. `message` is the user's there, if it is one.
    void rewindRequested(qint64 sequence, const QString &message);
    void forkRequested(qint64 sequence, const QString &message);
    void allowingRequested(const gatehouse::HostRefused &refused);
    void overrulingRequested(const gatehouse::Overruled &denied);
    void actionRequested(const gatehouse::Digest &digest);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    /// From a press of the left button to its release.
    struct Drag {
        QPoint origin;
        QPoint pointer;
        Target pressed;
        bool wasFollowing = false;
        bool selecting = false;
    };

    void settle();
    void settleSoon();
    void placeControls(int footerHeight);
    void applySplice(Splice splice);
    void scrollBy(int pixels);
    void reveal(const QRect &rect);
    void revealFocused(QWidget *focused);
    QRect column() const;
    QPoint originOf(int index) const;
    void paintMarks(QPainter &painter, int index);
    void paintStatus(QPainter &painter);

    TextPosition positionAt(QPoint point);
    void beginDrag(QPoint point, Selection::Unit unit, bool extends);
    void continueDrag();
    void setHovered(Target target);
    void setStatus(const QString &status);
    void stepBlock(int direction);
    void stepSpot(int direction);
    void copyText(const QString &text);
    void openUrl(const QUrl &url);

    BlockList m_blocks;
    ScrollPosition m_position{m_blocks};
    Selection m_selection;
    QWidget *m_footer;
    Button *m_jump;
    QTimer m_settleTimer{this};
    QTimer m_autoScrollTimer{this};
    bool m_settling = false;

    std::optional<Drag> m_drag;
    QElapsedTimer m_sinceDoubleClick;
    QPoint m_doubleClickPoint;
    Target m_hovered;
    Target m_current; ///< Where the keyboard is.
    QString m_status;
    bool m_filesAreElsewhere = false;
};

} // namespace gatehouse::transcript
