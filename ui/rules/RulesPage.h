#pragma once

#include "models/Result.h"
#include "models/Rule.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SlowJob.h"
#include "ui/widgets/WindowPage.h"

namespace gatehouse {

class Banner;
class Project;
class RowTable;

/// Lists, edits and removes the user's saved rules.
class RulesPage : public WindowPage {
    Q_OBJECT

public:
    explicit RulesPage(const Project &project);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Listed {
        QList<Rule> rules;
        QHash<QString, QString> threadTitles;
    };

    void reload();
    void present(const Result<Listed> &listed);
    void edit(const Rule &rule);
    void removeCurrent();
    [[nodiscard]] Rule currentRule() const;

    const Project &m_project;
    QList<Rule> m_rules;
    Banner *m_banner;
    RowTable *m_table;
    controls::StateView *m_empty;
    Button *m_edit;
    Button *m_remove;
    SlowJob m_loading;
};

} // namespace gatehouse
