#pragma once

#include "models/Question.h"
#include "ui/review/DiffPlace.h"
#include "ui/review/Exhibit.h"
#include "ui/review/LatestJob.h"

#include <QWidget>

class QHBoxLayout;
class QStackedLayout;
class QTimer;
class QVBoxLayout;

namespace gatehouse {

class FindBar;
class DiffView;
class EncodingChip;
class Label;

/// Shows one Exhibit: its title and chips, its notices, and its diff or an explanation.
class ExhibitView : public QWidget {
    Q_OBJECT

public:
    /// A view of a past action offers no corrections.
    explicit ExhibitView(bool readOnly, QWidget *parent = nullptr);

    void setExhibit(const Exhibit &exhibit, bool samePlace = false);
    void offerNoCorrections();
    /// At the end of the header.
    void addControl(QWidget *control);
    /// Beside the diff.
    void addEditor(QWidget *editor);
    [[nodiscard]] FindBar &findBar() const { return *m_find; }
    /// Shows nothing until the next exhibit, and says so if that takes a while.
    void setLoading();

    [[nodiscard]] DiffView &diffView() const { return *m_diff; }
    void focusContent();

signals:
    /// The exhibit has been painted. At most once for each.
    void seen();
    void encodingCorrected(const gatehouse::EncodingCorrection &correction);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *createHeader();
    void showHeading(const Exhibit &exhibit);
    void search();

    bool m_readOnly;
    Label *m_title;
    EncodingChip *m_encoding;
    QHBoxLayout *m_facts;
    Label *m_position;
    QVBoxLayout *m_notices;
    QStackedLayout *m_body;
    DiffView *m_diff;
    Label *m_explanation;
    QTimer *m_slowTimer;
    QString m_correctablePath;
    bool m_explanationUnseen = false;
    QHBoxLayout *m_header = nullptr;
    QHBoxLayout *m_middle;
    FindBar *m_find;
    QList<DiffPlace> m_matches;
    LatestJob m_search;
};

} // namespace gatehouse
