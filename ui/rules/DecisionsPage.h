#pragma once

#include "services/store/DecisionTable.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/RowTable.h"
#include "ui/widgets/SlowJob.h"
#include "ui/widgets/WindowPage.h"

namespace gatehouse {

class Banner;

/// Every gated action, with who or what decided, why and when.
class DecisionsPage : public WindowPage {
    Q_OBJECT

public:
    DecisionsPage();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Listed {
        QList<RowTable::Row> rows;
        QList<DecisionRecord> records;
    };

    [[nodiscard]] DecisionFilter filter() const;
    void loadThreads();
    void reload();
    void present(const Result<Listed> &listed);
    void openCurrent();
    void exportTo(const QString &path);

    QList<DecisionRecord> m_records;
    qsizetype m_pages = 1;
    QComboBox *m_thread;
    QComboBox *m_outcome;
    Banner *m_banner;
    RowTable *m_table;
    controls::StateView *m_empty;
    Button *m_open;
    Button *m_earlier;
    SlowJob m_loading;
};

} // namespace gatehouse
