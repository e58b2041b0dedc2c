#pragma once

#include <QStringList>

#include <optional>

// The pieces of a rubric's text form that can be read without looking at other lines.

namespace gatehouse {

struct RubricLine {
    QString raw;
    qsizetype indent = 0;
    bool bulleted = false;
    QString text;  ///< Without the indent, the bullet and the checkbox.
    QString key;   ///< "check", "protect", "timeout" or empty.
    QString value; ///< Of the key.

    static RubricLine read(const QString &raw);

    bool isBlank() const { return text.isEmpty(); }
    /// A row of `=`, `-` or the like.
    bool isRule() const;
    bool isMarkedHeading() const;
    /// A plain line that ends in a colon or is all in bold.
    bool looksLikeHeading() const;
    /// The backticks or tildes that open or close a block of code, if this line does.
    QString fence() const;
    /// The key that was probably meant, if the line nearly has one. More is suspect under a criterion.
    QString missedKey(bool isUnderCriterion) const;
};

bool endsWithColon(const QString &text);

/// Any text at all can be written as a dollar sign and a JSON string.
QString writeExactly(const QString &text);
std::optional<QString> readExactly(const QString &written);

QString withoutBackticks(const QString &value);
QStringList splitPatterns(const QString &value);
std::optional<int> readSeconds(const QString &value);

} // namespace gatehouse
