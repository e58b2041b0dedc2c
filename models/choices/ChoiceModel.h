#pragma once

#include <QAbstractListModel>

namespace gatehouse {

/// One row of a list to pick from: a file, a command, a thread, a model.
struct Choice {
    QString id;
    QString title;
    QString detail; ///< Follows the title, in a quieter colour.
    QString hint;   ///< At the end of the row.
    QString icon;
};

class ChoiceModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const QList<Choice> &choices() const { return m_choices; }
    void setChoices(QList<Choice> choices);

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<Choice> m_choices;
};

/// The choices whose title or detail `query` abbreviates, best first; all of them, in order, if it is empty.
QList<Choice> matchingChoices(const QString &query, const QList<Choice> &choices);

inline constexpr qsizetype MostFilesToPickFrom = 200'000;

/// Likewise for relative paths, each of which is the id of its choice.
QList<Choice> fileChoices(const QString &query, const QStringList &files, qsizetype limit);

} // namespace gatehouse
