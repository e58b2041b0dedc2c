#include "models/transcript/CompactionWording.h"

#include "models/Tr.h"
#include "models/transcript/CallDescription.h"

#include <QLocale>

namespace gatehouse {

QString describeCompaction(const Compacted &compacted, const QString &agent)
{
    const QString before = QLocale().toString(compacted.tokensBefore);
    const QString after = QLocale().toString(compacted.tokensAfter);
    if (agent.isEmpty())
        return Tr::tr("Compacted the context from about %1 to %2 tokens").arg(before, after);
    return Tr::tr("Compacted the context of %1 from about %2 to %3 tokens").arg(shownAgent(agent), before, after);
}

} // namespace gatehouse
