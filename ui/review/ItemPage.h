#pragma once

#include "ui/review/ItemDraft.h"
#include "ui/sandbox/NewSandboxDialog.h"
#include "ui/widgets/Controls.h"

#include <QPointer>

class QCheckBox;
class QStackedLayout;

namespace gatehouse {

class ActionPage;
class SegmentedControl;

/// One action under review. A command on this computer gets a strip for previewing and containing it.
class ItemPage : public QWidget {
    Q_OBJECT

public:
    ItemPage(const QString &folder, QWidget *parent);

    [[nodiscard]] ActionPage &actionPage() const { return *m_page; }
    void setItem(ItemDraft &draft);
    /// A command can be previewed only once it has been read, and all before it is known.
    void allowPreview(bool allowed);
    void showNextUnseenFile();
    void focusContent();

signals:
    /// The proposed action has been on screen.
    void seen();
    void previewRequested();

private:
    enum Part { CommandPart, OutputPart, ChangesPart };

    QWidget *createStrip();
    void followPreview();
    void showPart();
    void refresh();

    QPointer<ItemDraft> m_draft;
    bool m_previewAllowed = false;
    QWidget *m_strip = nullptr;
    SegmentedControl *m_parts;
    Label *m_status;
    QCheckBox *m_contain;
    Button *m_preview;
    Label *m_fault;
    Label *m_limits;
    QStackedLayout *m_body;
    ActionPage *m_page;
    controls::LogView *m_output;
};

} // namespace gatehouse
