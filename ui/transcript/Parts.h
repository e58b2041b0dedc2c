#pragma once

#include "ui/widgets/Label.h"

namespace gatehouse::transcript {

/// A label for a model's words: it wraps, and never asks for more width than there is.
Label *wrappingLabel(const QString &text, FontRole role = FontRole::Body, ColorToken color = &Theme::text);

} // namespace gatehouse::transcript
