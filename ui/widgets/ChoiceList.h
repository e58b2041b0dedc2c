#pragma once

#include "models/choices/ChoiceModel.h"

#include <QListView>

#include <optional>

namespace gatehouse {

/// Rows to pick one from, with a click or Enter. It is as tall as its rows, up to a limit.
class ChoiceList : public QListView {
    Q_OBJECT

public:
    ChoiceList(const QString &name, const QString &accessibleName, int visibleRows);

    [[nodiscard]] const QList<Choice> &choices() const { return m_model->choices(); }
    /// Leaves no row marked.
    void setChoices(QList<Choice> choices);
    [[nodiscard]] std::optional<Choice> current() const;
    /// Marks the row with this id, or else the first.
    void mark(const QString &id = {});
    /// For a text field that keeps the focus while it steers this list. Says whether the key was one that moves.
    bool steer(int key);

signals:
    void chosen(const gatehouse::Choice &choice);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void chooseCurrent();

    ChoiceModel *m_model;
    int m_visibleRows;
};

} // namespace gatehouse
