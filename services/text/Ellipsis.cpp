#include "services/text/Ellipsis.h"

namespace gatehouse {

QString cutShort(const QString &text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    const bool splitsPair = length > 0 && text.at(length).isLowSurrogate();
    return text.left(splitsPair ? length - 1 : length) + u'…';
}

} // namespace gatehouse
