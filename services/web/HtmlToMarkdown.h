#pragma once

#include "models/Result.h"

#include <QDeadlineTimer>
#include <QUrl>

#include <stop_token>

namespace gatehouse {

/// What a reader would see of a page, or of its `main` element if it has one. Links are resolved against `base`.
Result<QString> htmlToMarkdown(const QString &html, const QUrl &base, QDeadlineTimer deadline, std::stop_token stop);

} // namespace gatehouse
