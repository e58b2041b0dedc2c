#pragma once

#include <QDialog>

class QFormLayout;
class QHBoxLayout;
class QVBoxLayout;

namespace gatehouse {

class Banner;
class Button;

/// A modal dialog with a title, a body and two buttons. It stays open until accept(), so that a refused entry can be
/// corrected, and deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const char *name, const QString &title, const QString &confirm, QWidget &parent);

    QVBoxLayout &body() { return *m_body; }
    Banner &banner() { return *m_banner; }
    Button &confirmButton() { return *m_confirm; }
    Button &cancelButton() { return *m_cancel; }
    /// Before the one that confirms.
    void addButton(Button *button);

signals:
    void submitted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QVBoxLayout *m_body;
    QHBoxLayout *m_buttons;
    Banner *m_banner;
    Button *m_cancel;
    Button *m_confirm;
};

} // namespace gatehouse
