#include "services/mcp/McpTransport.h"

#include "models/Tr.h"
#include "services/base/Masking.h"
#include "services/text/Ellipsis.h"
#include "services/text/Invisible.h"

#include <QRegularExpression>

namespace gatehouse {

Error Patience::exhausted() const
{
    if (stop.stop_requested())
        return Error::stopped();
    return {Error::Timeout, Tr::tr("The server did not answer in time.")};
}

QString quotedFromServer(const QString &text)
{
    constexpr qsizetype LongestQuote = 600;
    return revealInvisible(cutShort(redactSecrets(text).simplified(), LongestQuote));
}

QString shownAddress(const QString &address)
{
    static const QRegularExpression secretParts(R"(\A[^/?#]*//\K[^/?#]*@|[?#].*)",
                                                QRegularExpression::DotMatchesEverythingOption);
    return QString(address).replace(secretParts, QString());
}

} // namespace gatehouse
