#pragma once

#include <QColor>

namespace gatehouse {

namespace Space {
inline constexpr int Tight = 4;
inline constexpr int Item = 8;
inline constexpr int Group = 16;
inline constexpr int Section = 24;
} // namespace Space

} // namespace gatehouse
