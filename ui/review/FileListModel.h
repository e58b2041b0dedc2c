#pragma once

#include "models/Action.h"
#include "ui/review/ChangeDraft.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace gatehouse {

/// The files of a draft, a row for each, ticked while they are kept. It works a row out only when it is asked for.
class FileListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Path, Fate, Bytes, Columns };

    using QAbstractTableModel::QAbstractTableModel;

    void setDraft(ChangeDraft *draft);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    [[nodiscard]] QString textOf(const ShapedFile &shaped, int column) const;

    QPointer<ChangeDraft> m_draft;
    int m_rows = 0;
};

} // namespace gatehouse
