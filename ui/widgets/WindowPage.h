#pragma once

#include <QWidget>

class QHBoxLayout;

namespace gatehouse {

/// A page that the window shows in place of the threads. It is built when first opened and then kept, so it reads
/// what may have changed in showEvent().
class WindowPage : public QWidget {
    Q_OBJECT

public:
    explicit WindowPage(const QString &name);

    /// What the window's header shows beside the page's title.
    [[nodiscard]] QWidget *headerActions() const { return m_actions; }

protected:
    void addHeaderAction(QWidget *control);

private:
    QWidget *m_actions;
    QHBoxLayout *m_actionRow;
};

} // namespace gatehouse
