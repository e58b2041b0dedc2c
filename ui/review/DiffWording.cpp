#include "ui/review/DiffWording.h"

#include "models/Tr.h"
#include "services/diff/TextDiff.h"
#include "services/text/Invisible.h"
#include "ui/review/DiffLayout.h"

namespace gatehouse {

namespace {

/// With its ending if that is part of the change, as on screen.
QString spokenLine(const TextLines &lines, int line, bool namesEnding)
{
    const QString text = revealInvisible(lines.line(line).toString());
    return namesEnding ? QStringLiteral("%1 (%2)").arg(text, nameOf(lines.ending(line))) : text;
}

} // namespace

QString spokenRow(const TextDiff &diff, int row)
{
    const DiffRow &each = diff.rows[row];
    const bool isRemoval = each.newLine == DiffRow::NoLine;
    const TextLines &lines = isRemoval ? diff.before : diff.after;
    const int line = isRemoval ? each.oldLine : each.newLine;
    const QString number = QString::number(line + 1);
    if (!each.changed)
        return Tr::tr("Line %1: %2").arg(number, spokenLine(lines, line, false));
    if (each.isPair()) {
        const bool endsOtherwise = diff.before.ending(each.oldLine) != lines.ending(line);
        return Tr::tr("Line %1 changed from: %2, to: %3")
            .arg(number, spokenLine(diff.before, each.oldLine, endsOtherwise), spokenLine(lines, line, endsOtherwise));
    }
    const QString text = spokenLine(lines, line, lines.ending(line) == LineEnding::None);
    return (isRemoval ? Tr::tr("Line %1 removed: %2") : Tr::tr("Line %1 added: %2")).arg(number, text);
}

} // namespace gatehouse
