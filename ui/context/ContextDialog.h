#pragma once

#include "ui/widgets/FormDialog.h"

#include <QList>

class QGridLayout;
class QLineEdit;

namespace gatehouse {

class Label;
class ThreadController;

/// What fills the model's context window, part by part, and the way to compact it.
class ContextDialog : public FormDialog {
    Q_OBJECT

public:
    ContextDialog(ThreadController &controller, QWidget &parent);

private:
    class Bar;

    struct Row {
        Label *tokens = nullptr;
        Label *share = nullptr;
    };

    QGridLayout *createRows();
    void refresh();

    ThreadController &m_controller;
    Label *m_total;
    Bar *m_bar;
    QList<Row> m_rows;
    Label *m_outlook;
    QLineEdit *m_instructions;
};

} // namespace gatehouse
