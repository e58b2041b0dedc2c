#include "services/skills/Invocation.h"

#include <QRegularExpression>

namespace gatehouse {

std::optional<QString> invokedSkill(const QString &typed)
{
    static const QRegularExpression Syntax(R"(\A/skill[:：]\h*(\S*))",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = Syntax.match(typed);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

UserMessage withSkill(UserMessage message, const QString &skill)
{
    if (!skill.isEmpty()) {
        message.text =
            message.text.left(message.pipedLength) + QString("/skill:" + skill + ' ' + message.typed()).trimmed();
    }
    return message;
}

} // namespace gatehouse
