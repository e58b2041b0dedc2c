#include "ui/transcript/Parts.h"

namespace gatehouse::transcript {

Label *wrappingLabel(const QString &text, FontRole role, ColorToken color)
{
    auto *label = new Label(text, role, color);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace gatehouse::transcript
