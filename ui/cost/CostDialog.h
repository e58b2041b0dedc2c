#pragma once

#include "ui/widgets/FormDialog.h"

#include <QPointer>

class QLineEdit;

namespace gatehouse {

class Label;
class MainWindow;
class RowTable;
class ThreadController;
class ThreadPage;
struct Bill;

/// What a thread has used and cost so far, and its cap.
class CostDialog : public FormDialog {
    Q_OBJECT

public:
    CostDialog(ThreadController &controller, QWidget &parent);

private:
    void load();
    void showBill(const Bill &bill);
    void saveCap();

    QPointer<ThreadController> m_controller;
    Label *m_total;
    RowTable *m_table;
    Label *m_notes;
    QLineEdit *m_cap;
};

/// Carries out `/cost`: opens the dialog, or with an argument sets the thread's cap.
void runCostCommand(MainWindow &window, ThreadPage &page, const QString &argument);

} // namespace gatehouse
