#pragma once

#include "ui/review/DiffPane.h"
#include "ui/review/Exhibit.h"
#include "ui/review/LatestJob.h"

#include <QWidget>

namespace gatehouse {

class Button;

/// A diff in one pane or in two that scroll together, with its folds and its current hunk.
class DiffView : public QWidget {
    Q_OBJECT

public:
    /// Unless it is read-only, the view tells the user that a listing must be read to its end.
    explicit DiffView(bool readOnly, QWidget *parent = nullptr);

    void setDiff(std::shared_ptr<const TextDiff> diff, DiffSides sides, const QString &language);
    void clear();
    void setSideBySide(bool sideBySide);

    /// After the last hunk comes the end of the text, and before the first its start.
    void stepHunk(int step);
    void toggleAllFolds();

signals:
    /// The diff has been painted; a listing, down to its last line. At most once for each setDiff().
    void seen();
    /// Counted from one.
    void hunkChanged(int current, int count);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    DiffPane *createPane(const QString &name, const QString &accessibleName);
    [[nodiscard]] DiffPane::Numbers rightNumbers() const;
    [[nodiscard]] int columns() const;
    [[nodiscard]] int linesBelow() const;
    void toggleFold(int section);
    void layOut();
    void install(const DiffLayout &layout);
    void findHunks();
    void follow(const DiffPane &pane);
    void scrollTo(int line);
    void setHunk(int hunk);
    void updateMoreButton();
    void notePainted();

    bool m_readOnly;
    DiffPane *m_left;
    DiffPane *m_right;
    Button *m_more;
    LayoutRequest m_request;
    DiffSides m_sides = DiffSides::Both;
    bool m_wantsSideBySide = true;
    bool m_seen = false;
    QList<int> m_hunkLines; ///< Where each hunk starts on screen.
    int m_hunk = 0;
    int m_topLine = 0;
    int m_lastLineToSee = 0;
    LatestJob m_job;
};

} // namespace gatehouse
