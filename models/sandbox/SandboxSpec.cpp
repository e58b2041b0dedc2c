#include "models/sandbox/SandboxSpec.h"

#include "models/Tr.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace gatehouse {

QString newSandboxId()
{
    return QString("gh-%1").arg(QRandomGenerator::system()->generate(), 8, 16, QChar('0'));
}

Result<> checkSandboxName(const QString &name)
{
    static const QRegularExpression valid(R"(\A[a-z0-9][a-z0-9._-]{0,62}\z)");
    if (valid.match(name).hasMatch())
        return {};
    return failure(Error::Invalid,
                   Tr::tr("\"%1\" cannot name a sandbox or a snapshot. Use up to 63 lower-case letters, "
                          "digits, dots, hyphens and underscores, and begin with a letter or digit.")
                       .arg(name.simplified()));
}

} // namespace gatehouse
