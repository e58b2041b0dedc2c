#pragma once

#include "ui/extensions/TrustDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/SlowJob.h"

namespace gatehouse {

class Project;
struct RunOptions;

/// Says when the project brings something that the user has not decided on, and leads to its review.
class TrustBanner : public Banner {
    Q_OBJECT

public:
    TrustBanner(const Project &project, const RunOptions &options);

private:
    void refresh();
    void showQuestions(const Result<QList<TrustQuestion>> &questions);

    const Project &m_project;
    QList<Trustable::Kind> m_settledByFlags;
    SlowJob m_loading;
    QStringList m_about; ///< A banner that was dismissed stays away until this changes.
};

} // namespace gatehouse
