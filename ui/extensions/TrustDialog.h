#pragma once

#include "services/extensions/ProjectTrust.h"
#include "ui/widgets/FormDialog.h"

#include <QTimer>

class QPlainTextEdit;

namespace gatehouse {

class Label;

/// Tells the window's parts that the user has given or withdrawn trust.
class TrustNews : public QObject {
    Q_OBJECT

public:
    static TrustNews &instance();

signals:
    void changed();
};

struct TrustQuestion {
    Trustable thing;
    Trust trust = Trust::New;
};

/// Shows what a project brings, one thing at a time and whole. Each answer is bound to the content on screen.
class TrustDialog : public FormDialog {
    Q_OBJECT

public:
    /// There must be at least one.
    TrustDialog(QList<TrustQuestion> questions, QWidget &parent);

private:
    void showQuestion(qsizetype index);
    void answer(bool trusted);

    QList<TrustQuestion> m_questions;
    qsizetype m_current = 0;
    bool m_isSaving = false;
    Label *m_name;
    Label *m_count;
    Label *m_meaning;
    Label *m_caution;
    QPlainTextEdit *m_content;
    Button *m_trust;
    QTimer m_arming; ///< So that a double click cannot trust the next thing unseen.
};

} // namespace gatehouse
