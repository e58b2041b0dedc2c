#include "services/store/Database.h"

#include "models/Tr.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

#include <atomic>

namespace gatehouse {
namespace {

constexpr int SqliteCorrupt = 11;
constexpr int SqliteNotADatabase = 26;

QString newConnectionName()
{
    static std::atomic<quint64> count = 0;
    return "gatehouse-" + QString::number(++count);
}

} // namespace

void Database::loadDriver()
{
    const QString connection = newConnectionName();
    QSqlDatabase::addDatabase("QSQLITE", connection);
    QSqlDatabase::removeDatabase(connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString &file)
{
    auto database = std::make_unique<Database>(file);
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", database->m_connection);
    if (!connection.isValid())
        return failure(Error::Io, Tr::tr("Qt's SQLite driver is missing. Install the package libqt6sql6-sqlite."));
    connection.setDatabaseName(file);
    connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    if (!connection.open())
        return failure(database->describe(connection.lastError()));
    return database;
}

Database::Database(QString file) : m_file(std::move(file)), m_connection(newConnectionName()) {}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<Database::Rows> Database::query(const QString &sql, const QVariantList &values)
{
    std::unique_ptr<QSqlQuery> &statement = m_statements[sql];
    // SQLite applies a pragma when it is prepared, so one that is kept would not apply again.
    if (!statement || sql.startsWith("PRAGMA")) {
        auto fresh = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection, false));
        fresh->setForwardOnly(true);
        if (!fresh->prepare(sql))
            return failure(describe(fresh->lastError()));
        statement = std::move(fresh);
    }

    for (int index = 0; const QVariant &value : values)
        statement->bindValue(index++, value);
    Rows rows;
    if (statement->exec()) {
        const int columns = statement->record().count();
        while (statement->next()) {
            QVariantList &row = rows.emplace_back();
            for (int column = 0; column < columns; ++column)
                row.append(statement->value(column));
        }
    }
    const QSqlError error = statement->lastError();
    statement->finish();
    if (error.isValid())
        return failure(describe(error));
    return rows;
}

Result<> Database::run(const QString &sql, const QVariantList &values)
{
    return query(sql, values).map([](const Rows &) {});
}

Result<> Database::transaction(const std::function<Result<>()> &work)
{
    if (const Result<> begun = run("BEGIN IMMEDIATE"); !begun)
        return begun;
    const Result<> done = work().and_then([this] { return run("COMMIT"); });
    if (!done)
        std::ignore = run("ROLLBACK"); // it fails only where SQLite has rolled back by itself
    return done;
}

Error Database::describe(const QSqlError &error) const
{
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == SqliteCorrupt || code == SqliteNotADatabase) {
        return {Error::Io, Tr::tr("The thread store %1 is damaged (%2). Restore it from a backup, or move it away to "
                                  "start an empty one.")
                               .arg(m_file, error.databaseText())};
    }
    return {Error::Io,
            Tr::tr("Cannot use the thread store %1 (%2). Check that it is writable and its disk is not full.")
                .arg(m_file, error.databaseText())};
}

} // namespace gatehouse
