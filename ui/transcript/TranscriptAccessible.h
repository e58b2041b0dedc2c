#pragma once

namespace gatehouse::transcript {

/// Makes every TranscriptView a list to screen readers, with an item for each block. Calling it again does nothing.
void installTranscriptAccessibility();

} // namespace gatehouse::transcript
