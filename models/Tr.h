#pragma once

#include <QCoreApplication>

namespace gatehouse {

/// Translates text that people read, outside a QObject. Text for the model is never translated.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Gatehouse)
};

} // namespace gatehouse
