#pragma once

#include <QString>

namespace gatehouse {

/// Makes tr() speak the user's language if there is a catalogue for it, and English with true plurals otherwise.
/// `language` is a value of ui.language. Call it once, as soon as the application object exists.
void installTranslations(const QString &language = QStringLiteral("system"));

/// The same for Qt's own dialogs and menus, in the language that the call above has settled on.
void installQtTranslations();

/// Whether tr() speaks Simplified Chinese.
bool speaksChinese();

} // namespace gatehouse
