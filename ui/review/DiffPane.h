#pragma once

#include "ui/code/CodeEditor.h"
#include "ui/review/DiffLayout.h"

namespace gatehouse {

/// One column of a diff. Over the editor's text it paints line numbers, signs, padding and the bands of folds.
class DiffPane : public CodeEditor {
    Q_OBJECT

public:
    /// The line numbers that the gutter shows.
    enum class Numbers { Old, New, Both };

    explicit DiffPane(QWidget *parent = nullptr);

    /// `request` is what `text` was laid out from.
    void setContent(const PaneText &text, const LayoutRequest &request, Numbers numbers);
    void clearContent();
    /// Draws a bar beside this section. A negative one is none.
    void setCurrentSection(int section);
    void setDroppedHunks(const QSet<int> &sections, bool wholeFile);
    /// Outlines this line. A negative one is none.
    void setMarkedLine(int line);
    /// Washes each occurrence of this text that is in view.
    void setSought(const QString &text);
    /// In the viewport: the half that keeps, or the one that drops, on the band that starts at this line.
    [[nodiscard]] QRect choiceRect(int line, bool drops) const;

    [[nodiscard]] const QList<PaneLine> &paneLines() const { return m_lines; }
    [[nodiscard]] const LayoutRequest &request() const { return m_request; }
    [[nodiscard]] bool isDropped(int section) const { return m_fileDropped || m_droppedHunks.contains(section); }
    [[nodiscard]] int gutterWidth(const TextDiff &diff, Numbers numbers) const;

signals:
    void foldClicked(int section);
    void hunkChosen(int section, bool dropped);
    /// With `asksForComment`, it was in the gutter or on a comment.
    void lineClicked(int line, bool asksForComment);
    void painted();
    void scrolled();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    QMimeData *toMimeData(const QByteArray &text, bool rectangular) const override;

private:
    [[nodiscard]] int numberWidth(const TextDiff &diff) const;
    /// Negative below the last.
    [[nodiscard]] int lineAt(const QMouseEvent &event) const;
    [[nodiscard]] bool isOnBand(const QMouseEvent &event) const;
    void clickBand(int line, QPoint point);
    [[nodiscard]] bool isRightOfPair() const;
    void paintLine(QPainter &painter, int index, const QRect &box) const;
    void paintGutter(QPainter &painter, const PaneLine &line, const QRect &box) const;
    void paintFold(QPainter &painter, int index, const QRect &band) const;
    void paintChoice(QPainter &painter, int index) const;
    void paintComment(QPainter &painter, int index, const QRect &box) const;
    void paintSought(QPainter &painter, int index, const QRect &box) const;

    QList<PaneLine> m_lines;
    LayoutRequest m_request;
    Numbers m_numbers = Numbers::New;
    int m_numberWidth = 0;
    int m_currentSection = -1;
    QSet<int> m_droppedHunks;
    bool m_fileDropped = false;
    int m_markedLine = -1;
    QString m_sought;
};

} // namespace gatehouse
