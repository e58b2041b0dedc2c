#pragma once

namespace gatehouse {

/// Makes tr() speak the user's language if there is a catalogue for it, and English with true plurals otherwise.
/// Call it once, as soon as the application object exists.
void installTranslations();

} // namespace gatehouse
