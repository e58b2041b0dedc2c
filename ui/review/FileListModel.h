#pragma once

#include "models/Action.h"

#include <QAbstractTableModel>

namespace gatehouse {

/// The files of a ChangeSet, a row for each. It works a row out only when it is asked for.
class FileListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Path, Fate, Bytes, Columns };

    explicit FileListModel(QString folder, QObject *parent = nullptr);

    void setFiles(QList<FileChange> files);
    [[nodiscard]] const FileChange &file(int row) const { return m_files[row]; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    [[nodiscard]] QString textOf(const FileChange &file, int column) const;

    QString m_folder;
    QList<FileChange> m_files;
};

} // namespace gatehouse
