#include "services/text/ShellQuoting.h"

namespace gatehouse {

QString shellQuoted(const QString &text)
{
    return '\'' + QString(text).replace('\'', "'\\''") + '\'';
}

} // namespace gatehouse
