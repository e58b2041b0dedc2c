#pragma once

#include "models/Rule.h"
#include "ui/widgets/FormDialog.h"

class QComboBox;
class QLineEdit;

namespace gatehouse {

/// Adds or changes one rule. It closes with accepted() once that is stored.
class RuleEditor : public FormDialog {
    Q_OBJECT

public:
    /// `project` is what "this project" stands for, unless the rule has one of its own.
    RuleEditor(Rule rule, const QString &project, QWidget &parent);

private:
    void refresh();
    void save();

    Rule m_rule;
    QString m_project;
    QComboBox *m_stance;
    QComboBox *m_kind;
    QLineEdit *m_pattern;
    QComboBox *m_scope;
    QComboBox *m_place;
};

/// In the order of Rule::Place.
QStringList rulePlaceLabels();

} // namespace gatehouse
