#pragma once

#include "models/Result.h"

#include <QMap>

namespace gatehouse {

/// A Markdown file that opens with YAML between two lines of `---`, as skills and subagent definitions do.
struct FrontMatter {
    struct Field {
        QString text; ///< A list or a table is given as it was written.
        qsizetype line = 1;
    };

    QString file;
    QMap<QString, Field> fields; ///< The top level's, by their names in lower case.
    QString body;

    /// `text` has `\n` for each line ending. There must be a `description`. A fault is named with its file and line.
    static Result<FrontMatter> parse(const QString &text, const QString &file);

    /// On one line; empty if there is none.
    QString value(const QString &name) const { return fields.value(name).text.simplified(); }
    /// The `name`, or else that of the file's folder, with hyphens for spaces.
    QString name() const;
    QString description() const;
    /// `FILE:LINE: sentence`
    QString remarkOn(const QString &name, const QString &sentence) const;
};

} // namespace gatehouse
