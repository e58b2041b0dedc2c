#pragma once

#include "models/Result.h"
#include "services/base/Json.h"

// Files that people write by hand. All of these block, and each error names the file.

namespace gatehouse {

/// In whatever encoding it was saved, without a byte order mark, and with `\n` at the end of each line.
/// Error::NotFound if there is no such file.
Result<QString> readUserText(const QString &path);

/// JSON that may have comments and trailing commas.
class UserJson {
public:
    /// An empty file reads as an empty object. A fault is named with its line.
    static Result<UserJson> read(const QString &path);
    static Result<UserJson> parse(const QString &text, const QString &path);

    const Json &value() const { return m_value; }
    /// `PATH:LINE: complaint`, for the member that these keys lead to. Arrays on the way are searched in order.
    Error faultAt(const QStringList &keys, const QString &complaint) const;
    /// How often a member of that name is written, at any depth. Of two in one object, value() has only the last.
    qsizetype countOfKey(const QString &key) const;

private:
    UserJson(QString path, QByteArray plain, Json value);

    QString m_path;
    QByteArray m_plain;
    Json m_value;
};

} // namespace gatehouse
