#pragma once

#include "models/review/Shaping.h"
#include "ui/browser/SourceEditor.h"
#include "ui/review/ChangeDraft.h"
#include "ui/review/LatestJob.h"

#include <QAction>
#include <QPointer>

#include <functional>

class QWidget;

namespace gatehouse {

class Button;
class ExhibitView;

/// The controls and keys that drop, edit and comment on the file in an ExhibitView, and change how it is shown.
class DiffTools : public QObject {
    Q_OBJECT

public:
    DiffTools(ExhibitView &view, QWidget &keyScope);

    /// Null for anything but a file.
    void setFile(ChangeDraft *draft, int row);
    [[nodiscard]] bool ignoresWhitespace() const { return m_whitespace->isChecked(); }
    [[nodiscard]] bool isEditing() const { return !m_editor->isHidden(); }
    /// Closes the search or the editor, if it has the focus. False if there is nothing to close.
    bool escape();
    /// Call it when a new diff is in the view.
    void followDiff();

signals:
    void whitespaceToggled();
    void editingChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QAction *addKey(const QString &label, const QKeySequence &keys, const std::function<void()> &handle);
    void createMenu();
    [[nodiscard]] ShapedFile file() const;
    [[nodiscard]] int hunkCount() const;
    void toggleDrop();
    void toggleEditing();
    void stopEditing();
    void askForComment();
    void refresh();

    ExhibitView &m_view;
    QWidget &m_keyScope;
    QPointer<ChangeDraft> m_draft;
    int m_row = 0;
    SourceEditor *m_editor;
    Button *m_drop;
    Button *m_comment;
    Button *m_edit;
    QAction *m_whitespace = nullptr;
    QAction *m_restore = nullptr;
    LatestJob m_loading;
};

} // namespace gatehouse
