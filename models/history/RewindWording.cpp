#include "models/history/RewindWording.h"

#include "models/Tr.h"

namespace gatehouse {

QString describeRewind(const Rewound &rewind)
{
    const QString files = Tr::tr("%n file(s) restored", nullptr, static_cast<int>(rewind.files));
    if (rewind.to == 0)
        return Tr::tr("Changes reverted · %1").arg(files);
    if (rewind.quote.isEmpty())
        return Tr::tr("Rewind undone · %1").arg(files);
    const QString sentence =
        rewind.conversation ? Tr::tr("Rewound to before “%1” · %2") : Tr::tr("Files rewound to before “%1” · %2");
    return sentence.arg(rewind.quote, files);
}

QString describeFailure(const Checkpoint &checkpoint)
{
    return Tr::tr("No checkpoint could be taken, so these changes cannot be rewound. %1").arg(checkpoint.failure);
}

} // namespace gatehouse
