#pragma once

#include "models/goal/Criterion.h"

#include <QWidget>

class QAbstractItemModel;
class QCompleter;
class QLineEdit;
class QVBoxLayout;

namespace gatehouse {
class Button;
}

namespace gatehouse::goal {

class Field;

/// The fields of the criterion that is being edited in place.
class CriterionForm : public QWidget {
    Q_OBJECT

public:
    CriterionForm(const Criterion &criterion, QAbstractItemModel &patterns);

    void focusText();

signals:
    void edited(const gatehouse::Criterion &criterion);
    void tryRequested();
    void finished();
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *createControls();
    void addPatternField(const QString &pattern);
    [[nodiscard]] Criterion typedCriterion() const;
    void announce();

    Field *m_text;
    Field *m_check;
    QLineEdit *m_timeout;
    Button *m_try;
    QCompleter *m_completer;
    QVBoxLayout *m_patternColumn;
    QList<QLineEdit *> m_patterns; ///< The last is always empty, for one more.
};

} // namespace gatehouse::goal
