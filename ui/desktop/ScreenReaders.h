#pragma once

namespace gatehouse {

/// Mends two things that Qt tells screen readers: it calls a plain top-level widget a filler, which they do not
/// follow, and it gives them the markup of a tooltip to read out.
void serveScreenReaders();

} // namespace gatehouse
