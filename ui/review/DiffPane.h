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

    [[nodiscard]] const QList<PaneLine> &paneLines() const { return m_lines; }
    [[nodiscard]] int gutterWidth(const TextDiff &diff, Numbers numbers) const;

signals:
    void foldClicked(int section);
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
    [[nodiscard]] const PaneLine *foldAt(const QMouseEvent &event) const;
    [[nodiscard]] bool isRightOfPair() const;
    void paintLine(QPainter &painter, int index, const QRect &box) const;
    void paintGutter(QPainter &painter, const PaneLine &line, const QRect &box) const;
    void paintFold(QPainter &painter, int index, const QRect &band) const;

    QList<PaneLine> m_lines;
    LayoutRequest m_request;
    Numbers m_numbers = Numbers::New;
    int m_numberWidth = 0;
    int m_currentSection = -1;
};

} // namespace gatehouse
