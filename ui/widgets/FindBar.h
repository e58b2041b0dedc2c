#pragma once

#include "ui/widgets/Panel.h"

class QLineEdit;

namespace gatehouse {

class Label;

/// A strip for finding text in whatever lies below it. It is hidden until it is opened.
class FindBar : public Panel {
    Q_OBJECT

public:
    explicit FindBar(const QString &label);

    /// On these words, or else on the last ones.
    void open(const QString &words = {});
    void dismiss();
    /// Empty while it is closed.
    [[nodiscard]] QString query() const;
    /// Takes the number of matches of query(), and goes to the one that is given.
    void setMatches(int count, int first = 0);

signals:
    void queryChanged();
    void matchChosen(int index);
    void dismissed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void step(int direction);

    QLineEdit *m_field;
    Label *m_position;
    int m_count = 0;
    int m_current = 0;
};

} // namespace gatehouse
