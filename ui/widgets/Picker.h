#pragma once

#include "models/choices/ChoiceModel.h"
#include "ui/widgets/Panel.h"

#include <QPointer>

#include <functional>

class QLineEdit;

namespace gatehouse {

class ChoiceList;
class Label;

/// A search field over a list of choices, floating near the top of a window. It deletes itself when it closes.
class Picker : public QWidget {
    Q_OBJECT

public:
    using Source = std::function<QList<Choice>(const QString &query)>;

    Picker(const QString &name, const QString &prompt, Source source, QWidget &window);

    /// Asks the source again, keeping the marked row.
    void refresh();
    /// A line under the list, such as what is still being looked for.
    void setNote(const QString &note);

signals:
    /// Emitted once the picker has hidden itself.
    void chosen(const QString &id);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    Panel *createCard(const QString &prompt);
    void showMatches(const QString &markedId);
    void choose(const Choice &choice);
    void dismiss();
    bool handleKey(int key);

    Source m_source;
    QLineEdit *m_field;
    ChoiceList *m_list;
    Label *m_noteLabel;
    Panel *m_card;
    QString m_note;
    QPointer<QWidget> m_previousFocus;
};

} // namespace gatehouse
