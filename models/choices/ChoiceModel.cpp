#include "models/choices/ChoiceModel.h"

#include "models/choices/Fuzzy.h"

namespace gatehouse {

void ChoiceModel::setChoices(QList<Choice> choices)
{
    beginResetModel();
    m_choices = std::move(choices);
    endResetModel();
}

int ChoiceModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_choices.size());
}

QVariant ChoiceModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Choice &choice = m_choices[index.row()];
    if (role == Qt::DisplayRole)
        return choice.title;
    if (role == Qt::AccessibleDescriptionRole)
        return QStringLiteral("%1 %2").arg(choice.detail, choice.hint).trimmed();
    return {};
}

QList<Choice> matchingChoices(const QString &query, const QList<Choice> &choices)
{
    QStringList texts;
    for (const Choice &choice : choices) {
        // These are not paths, so no part after a slash counts more than the rest.
        texts.append(QString(choice.title + u' ' + choice.detail).replace(u'/', u' '));
    }
    QList<Choice> matches;
    for (const qsizetype index : bestMatches(QString(query).replace(u'/', u' ').trimmed(), texts, texts.size()))
        matches.append(choices[index]);
    return matches;
}

QList<Choice> fileChoices(const QString &query, const QStringList &files, qsizetype limit)
{
    QList<Choice> choices;
    for (const qsizetype index : bestMatches(query, files, limit)) {
        const QString &path = files[index];
        choices.append({.id = path,
                        .title = path.section(u'/', -1),
                        .detail = path.left(std::max<qsizetype>(path.lastIndexOf(u'/'), 0)),
                        .icon = QStringLiteral("file")});
    }
    return choices;
}

} // namespace gatehouse
