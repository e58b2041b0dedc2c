#pragma once

#include "models/Question.h"

#include <QDialog>
#include <QMap>

namespace gatehouse {

/// Shows one batch of actions and takes a decision on each. Open it with show() or open(), never exec().
/// Later and Esc only hide it, with rejected(); shown again, it still has its decisions and notes.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(ReviewRequest request, const QString &threadTitle, QWidget *parent = nullptr);

    /// What has been typed for the agent and not yet sent, by call id. An EncodingCorrection sends no notes, and the
    /// batch is then asked again: hand them to the next dialog with setNotes().
    QMap<QString, QString> notes() const;
    void setNotes(const QMap<QString, QString> &notes);

signals:
    /// A ReviewAnswer or an EncodingCorrection. Emitted at most once, just after the dialog has hidden itself.
    void answered(const gatehouse::Answer &answer);
};

} // namespace gatehouse
