#pragma once

#include "models/review/Shaping.h"
#include "ui/review/DiffPane.h"
#include "ui/review/DiffPlace.h"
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

    /// With `samePlace`, what is on screen stays until the new diff is ready, and so does the scroll position.
    void setDiff(std::shared_ptr<const TextDiff> diff, DiffSides sides, const QString &language,
                 bool samePlace = false);
    void clear();
    void setSideBySide(bool sideBySide);

    /// After the last hunk comes the end of the text, and before the first its start.
    void stepHunk(int step);
    void toggleAllFolds();
    void setWrapped(bool wrapped);
    /// Shows what the user has dropped and said. `offersHunks` counts only where there are several.
    void setShape(const ShapedFile &file, bool offersHunks);

    [[nodiscard]] const std::shared_ptr<const TextDiff> &diff() const { return m_request.diff; }
    /// The section of the current hunk, or a negative number.
    [[nodiscard]] int currentSection() const;
    /// The line that a comment would go on: the marked one, or else the current hunk's first change.
    [[nodiscard]] DiffPlace currentPlace() const;
    /// Marks a line and brings it into view, out of its fold if need be.
    void mark(DiffPlace place);
    void stepMark(int step);
    void setSought(const QString &text);

signals:
    /// The diff has been painted; a listing, down to its last line. At most once for each setDiff().
    void seen();
    /// Counted from one.
    void hunkChanged(int current, int count);
    void hunkChosen(int section, bool dropped);
    /// On currentPlace().
    void commentRequested();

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
    void takeClick(const DiffPane &pane, int line, bool asksForComment);
    [[nodiscard]] DiffPlace placeAt(const DiffPane &pane, int line) const;
    void showMark();

    bool m_readOnly;
    DiffPane *m_left;
    DiffPane *m_right;
    Button *m_more;
    LayoutRequest m_request;
    DiffSides m_sides = DiffSides::Both;
    bool m_wantsSideBySide = true;
    bool m_seen = false;
    bool m_isLaidOut = false; ///< What is on screen is the latest diff.
    bool m_wrapped = true;
    bool m_offersHunks = false;
    DiffPlace m_mark;
    bool m_revealsMark = false; ///< Once it has been laid out.
    QList<int> m_hunkLines;     ///< Where each hunk starts on screen.
    int m_hunk = 0;
    int m_topLine = 0;
    int m_lastLineToSee = 0;
    LatestJob m_job;
};

} // namespace gatehouse
