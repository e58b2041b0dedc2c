#pragma once

#include <QDialog>

namespace gatehouse {

/// The keys and the commands, on one sheet. It deletes itself when it is closed.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget *parent);
};

} // namespace gatehouse
