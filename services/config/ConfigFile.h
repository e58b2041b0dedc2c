#pragma once

#include "models/Result.h"

namespace gatehouse {

/// The text of the user's config.toml, and how to write it back as their editor saved it.
struct ConfigText {
    QString path; ///< Empty if there is no file.
    QString text;
    QByteArray encoding = "UTF-8";
    QByteArray byteOrderMark;
};

/// Gatehouse's file, or dcode's where there is none.
Result<ConfigText> readConfigText();

} // namespace gatehouse
