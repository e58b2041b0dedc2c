#pragma once

#include "models/Result.h"

#include <QVariantList>

#include <functional>
#include <map>
#include <memory>

class QSqlError;
class QSqlQuery;

namespace gatehouse {

/// One SQLite connection, with errors as values. For the thread that opened it.
class Database {
public:
    using Rows = QList<QVariantList>;

    /// Ahead of the first open(), which would otherwise wait for it.
    static void loadDriver();
    static Result<std::unique_ptr<Database>> open(const QString &file);

    explicit Database(QString file);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs one statement, with `values` for its question marks.
    Result<Rows> query(const QString &sql, const QVariantList &values = {});
    Result<> run(const QString &sql, const QVariantList &values = {});
    /// Keeps what `work` did only if it succeeds.
    Result<> transaction(const std::function<Result<>()> &work);

private:
    Error describe(const QSqlError &error) const;

    QString m_file;
    QString m_connection;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_statements;
};

} // namespace gatehouse
