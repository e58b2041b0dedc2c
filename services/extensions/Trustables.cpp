#include "services/extensions/ProjectTrust.h"

namespace gatehouse {

QList<Trustable> trustablesOf([[maybe_unused]] const QString &root)
{
    QList<Trustable> things;
    return things;
}

} // namespace gatehouse
