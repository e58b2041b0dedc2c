#pragma once

#include "models/Question.h"
#include "services/preview/Preview.h"
#include "ui/widgets/SlowJob.h"

#include <QObject>

namespace gatehouse {

class ChangeDraft;

/// What the user has made of one action under review: a change shaped, or a command previewed or contained.
class ItemDraft : public QObject {
    Q_OBJECT

public:
    ItemDraft(ReviewItem item, const ReviewRequest &request, QObject *parent);

    [[nodiscard]] const ReviewItem &item() const { return m_item; }
    /// The proposed changes, or the previewed ones. Null if there are none.
    [[nodiscard]] ChangeDraft *changes() const { return m_changes; }
    /// Whether what approving would do is known, and has all been on screen.
    [[nodiscard]] bool isReady() const;
    /// What would be done. Nothing until that is known.
    [[nodiscard]] std::optional<Action> action(bool appliesPreview = true) const;
    [[nodiscard]] std::optional<Replacement> replacement(bool appliesPreview) const;
    /// For the agent.
    [[nodiscard]] QString comments() const;
    /// As in "2 of 3 hunks kept"; empty while all is as proposed.
    [[nodiscard]] QString summary() const;

    [[nodiscard]] bool offersPreview() const { return m_offersPreview; }
    [[nodiscard]] bool isPreviewing() const { return m_job.isRunning(); }
    [[nodiscard]] const std::optional<Preview> &preview() const { return m_preview; }
    [[nodiscard]] QStringList previewCautions() const { return m_cautions; }
    [[nodiscard]] const QString &output() const { return m_output; }
    /// Why there is no preview, after one was asked for.
    [[nodiscard]] const QString &previewFault() const { return m_previewFault; }
    /// `earlier` is all that is to take effect before this command.
    void startPreview(const QList<Action> &earlier);
    void discardPreview(const QString &why = {});
    /// Discards the preview unless it ran on top of the same changes.
    void checkPreview(const QList<Action> &earlier);

    [[nodiscard]] bool isContained() const { return m_contained; }
    void setContained(bool contained);

signals:
    /// What approving would do is no longer what it was.
    void reshaped();
    void previewChanged();
    void changed();

private:
    void adopt(ChangeDraft *draft);
    void takePreview(const Result<Preview> &preview);
    [[nodiscard]] QString previewAccount() const;

    ReviewItem m_item;
    QString m_folder;
    bool m_offersPreview;
    bool m_contained = false;
    ChangeDraft *m_changes = nullptr;
    std::optional<Preview> m_preview;
    QList<Digest> m_basis;
    QStringList m_cautions;
    QString m_output;
    QString m_previewFault;
    QString m_earlierComments; ///< On previews that have been discarded.
    SlowJob m_job;
};

} // namespace gatehouse
