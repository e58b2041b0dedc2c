#include "services/store/RuleTable.h"

#include "models/Tr.h"
#include "services/store/Database.h"
#include "services/store/ThreadStore.h"

namespace gatehouse {
namespace {

// In the order of the enumerations. These names are part of the store's format.
const QStringList StanceNames{"allow", "deny"};
const QStringList RuleKindNames{"command_prefix", "exact_command",  "source_edits", "path_pattern",
                                "host",           "closed_sandbox", "mcp_tool"};
const QStringList RulePlaceNames{"computer", "sandbox", "anywhere"};

Result<Rule> ruleFromRow(const QVariantList &row)
{
    const qsizetype stance = StanceNames.indexOf(row[1].toString());
    const qsizetype kind = RuleKindNames.indexOf(row[2].toString());
    const qsizetype place = RulePlaceNames.indexOf(row[5].toString());
    if (stance < 0 || kind < 0 || place < 0) {
        return failure(Error::Invalid, Tr::tr("Rule %1 in %2 is damaged. Restore that file from a backup, or delete "
                                              "the row from its table “rules”.")
                                           .arg(row[0].toString(), ThreadStore::file()));
    }
    return Rule{.stance = static_cast<Rule::Stance>(stance),
                .kind = static_cast<Rule::Kind>(kind),
                .pattern = row[3].toString(),
                .folder = row[4].toString(),
                .place = static_cast<Rule::Place>(place),
                .project = row[6].toString(),
                .thread = row[7].toString(),
                .id = row[0].toLongLong()};
}

QVariantList rowOfRule(const Rule &rule)
{
    // Qt binds a null string as NULL, and no two NULLs are the same to UNIQUE.
    const auto text = [](const QString &value) { return value.isNull() ? QString("") : value; };
    return {rule.id == 0 ? QVariant() : QVariant(rule.id),
            StanceNames.at(static_cast<int>(rule.stance)),
            RuleKindNames.at(static_cast<int>(rule.kind)),
            text(rule.pattern),
            text(rule.folder),
            RulePlaceNames.at(static_cast<int>(rule.place)),
            text(rule.project),
            text(rule.thread)};
}

} // namespace

Result<QList<Rule>> storedRules(ThreadStore &store)
{
    const Result<Database::Rows> rows = store.database().query(
        "SELECT id, stance, kind, pattern, folder, place, project, thread FROM rules ORDER BY id");
    if (!rows)
        return failure(rows.error());
    QList<Rule> rules;
    for (const QVariantList &row : *rows) {
        const Result<Rule> rule = ruleFromRow(row);
        if (!rule)
            return failure(rule.error());
        rules.append(*rule);
    }
    return rules;
}

Result<> storeRules(ThreadStore &store, const QList<Rule> &rules)
{
    Database &database = store.database();
    return database.transaction([&] {
        Result<> done;
        for (const Rule &rule : rules) {
            if (done)
                done = database.run("INSERT OR REPLACE INTO rules VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rowOfRule(rule));
        }
        return done;
    });
}

Result<> removeRule(ThreadStore &store, qint64 id)
{
    return store.database().run("DELETE FROM rules WHERE id = ?", {id});
}

} // namespace gatehouse
