#pragma once

#include <QString>

#include <clocale>

namespace gatehouse {

/// Makes tr() speak the user's language if there is a catalogue for it, and English with true plurals otherwise.
/// `language` is a value of ui.language. Call it as soon as the application object exists: text that has been made
/// already stays as it is.
void installTranslations(const QString &language = QStringLiteral("system"));

/// The same for Qt's own dialogs and menus, in the language that the call above has settled on.
void installQtTranslations();

/// Whether tr() speaks Simplified Chinese to the user.
bool speaksChinese();

/// While one lives, tr() and the system's error messages are English on this thread. The same error can be for the user
/// or for a model, and what a model is told must not depend on the user's language.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)

private:
    locale_t m_previous;
};

} // namespace gatehouse
