#pragma once

#include "models/Question.h"
#include "ui/review/ChangeDraft.h"
#include "ui/review/Exhibit.h"
#include "ui/review/LatestJob.h"

#include <QPointer>
#include <QSplitter>

#include <functional>

class QTableView;

namespace gatehouse {

class DiffTools;
class ExhibitView;
class FileListModel;
class SegmentedControl;

/// Shows one action. If it touches several files, they are listed above the one that is being looked at.
class ActionPage : public QSplitter {
    Q_OBJECT

public:
    /// Paths are shown relative to `folder`. A page on a past action is read-only.
    ActionPage(QString folder, bool readOnly, QWidget *parent = nullptr);

    /// `cautions` are shown above whichever file is.
    void setAction(const Action &action, const QStringList &cautions = {});
    /// Likewise for changes that the user may be able to shape.
    void setDraft(ChangeDraft &draft, const QStringList &cautions = {});
    void selectFile(int row);
    void offerNoCorrections();
    /// See DiffTools::escape().
    bool escape();
    void focusContent();

    /// The switch between side by side and unified, for the window's header. Call it once the window has its size.
    SegmentedControl *createLayoutSwitch();

signals:
    /// The action has been painted, in the sense of DiffView::seen().
    void seen();
    /// Whether what is shown has a before and an after to lay out.
    void twoSidedChanged(bool twoSided);
    void encodingCorrected(const gatehouse::EncodingCorrection &correction);

private:
    void setUpFileList();
    void follow(ChangeDraft *draft, const QStringList &cautions);
    void showFiles();
    void showFile(int row, bool samePlace);
    void load(std::function<Exhibit(const std::stop_token &)> make, bool samePlace = false);
    void noteSeen();
    void applyLayout();

    QString m_folder;
    FileListModel *m_model;
    QTableView *m_files;
    ExhibitView *m_view;
    DiffTools *m_tools;
    QPointer<ChangeDraft> m_draft;
    std::unique_ptr<ChangeDraft> m_ownDraft; ///< For changes that are only looked at.
    QStringList m_cautions;
    bool m_sideBySide = false;
    bool m_isLoading = false;
    LatestJob m_job;
};

/// Gives a window for actions a size that suits its parent and fits its screen.
void sizeForActions(QWidget &window);

} // namespace gatehouse
