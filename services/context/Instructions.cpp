#include "services/context/Instructions.h"

#include "services/context/Excerpt.h"

namespace gatehouse {

QString describeInstructions(const InstructionsLoaded &loaded)
{
    static const QStringList Tags{"skill", "conventions", "hook"};
    const QString source = loaded.path.isEmpty() ? loaded.name : loaded.path;
    return enclosed(Tags.at(static_cast<int>(loaded.kind)), " from=\"" + source.toHtmlEscaped() + '"',
                    '\n' + loaded.text + '\n');
}

} // namespace gatehouse
