#pragma once

class QObject;

namespace gatehouse {

/// From now on, `Enter` and `Esc` in any field only commit or cancel what an input method is composing there. Most
/// input methods keep those keys to themselves, but some pass them on.
void guardCompositions();

/// Whether an input method shows unfinished text in that field.
bool isComposingIn(const QObject *field);

} // namespace gatehouse
