#pragma once

#include "ui/browser/Place.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SlowJob.h"

class QStackedLayout;

namespace gatehouse {

class Banner;
class ExhibitView;
class PictureView;
class SegmentedControl;
class SourceEditor;

/// One file of a place: its text to edit, its picture, or its differences from the local file. Edits go to the place
/// as they are typed, so nothing that happens to this widget loses them.
class FileViewer : public Panel {
    Q_OBJECT

public:
    explicit FileViewer(Place &place);

    [[nodiscard]] const QString &path() const { return m_path; }

    /// An empty path shows no file.
    void open(const QString &path);

    /// Reads the file again, and leaves the view alone if it is the same.
    void reload();

    /// Lets a file that cannot be shown offer its download.
    void allowDownload() { m_offersDownload = true; }

    /// False if no text is on show.
    bool focusText();

signals:
    void downloadRequested(const QString &path);
    void escaped();

private:
    struct Loaded {
        OpenedFile file;
        QImage picture;
    };

    QWidget *createHeader();
    void adopt(const Result<Loaded> &loaded);
    void present();
    void explainUnshown(const FileState &state);
    void compare();
    void refreshHeader();
    void save();
    void write(const FileChange &change, const Place::Draft &draft);
    void reviewOverwriting();
    void discard();
    [[nodiscard]] bool isComparing() const;
    [[nodiscard]] bool hasDraft() const { return m_place.drafts().contains(m_path); }

    Place &m_place;
    QString m_path;
    std::optional<Loaded> m_loaded;
    bool m_offersDownload = false;

    QWidget *m_header = nullptr;
    Label *m_title;
    Label *m_facts;
    Button *m_discard;
    Button *m_save;
    SegmentedControl *m_side;
    Banner *m_banner;
    QStackedLayout *m_body;
    controls::StateView *m_state;
    SourceEditor *m_editor;
    PictureView *m_picture;
    ExhibitView *m_diff = nullptr;

    SlowJob m_reading;
    SlowJob m_comparing;
    SlowJob m_saving;
};

} // namespace gatehouse
