#pragma once

#include "ui/widgets/FormDialog.h"

#include <QPointer>

class QLineEdit;

namespace gatehouse {

class ThreadController;
class ThreadPage;
struct Bill;

/// What a thread has used and cost so far, and its cap.
class CostDialog : public FormDialog {
    Q_OBJECT

public:
    /// `cap` is infinity if there is none.
    CostDialog(const Bill &bill, double cap, ThreadController &controller, QWidget &parent);

private:
    void saveCap();

    QPointer<ThreadController> m_controller;
    QLineEdit *m_cap;
};

/// Carries out `/cost`: opens the dialog, or with an argument sets the thread's cap.
void runCostCommand(ThreadPage &page, const QString &argument);

} // namespace gatehouse
