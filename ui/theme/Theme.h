#pragma once

#include <QColor>
#include <QFont>
#include <QObject>

#include <optional>

namespace gatehouse {

namespace Space {
inline constexpr int Tight = 4;
inline constexpr int Item = 8;
inline constexpr int Inset = 12; ///< Between a box's edge and its text.
inline constexpr int Group = 16;
inline constexpr int Section = 24;
} // namespace Space

namespace Radius {
inline constexpr int Control = 6;
inline constexpr int Card = 8;
} // namespace Radius

namespace Size {
inline constexpr int Icon = 16;
inline constexpr int Chip = 22;
inline constexpr int Control = 29;
inline constexpr int Row = 31;
inline constexpr int Header = 48;
inline constexpr int Column = 708; ///< The widest that the transcript and the composer get.
} // namespace Size

/// Every colour of the product, named for its purpose.
struct Theme {
    QColor base, side, raised, line;
    QColor text, muted;
    QColor accent, onAccent, selected;
    QColor good, warn, bad;
    QColor addedLine, addedWord, removedLine, removedWord;
    QColor keyword, string, number, comment, type;
    bool dark = false;
};

/// Names a colour without fixing it, so that what holds one follows a change of theme: `theme().*token`.
using ColorToken = QColor Theme::*;

const Theme &darkTheme();
const Theme &lightTheme();

/// The theme in force. Read it when painting, and keep no copy.
const Theme &theme();

/// `from` moved towards `to` by `amount`, from 0 to 1.
QColor mix(const QColor &from, const QColor &to, float amount);

enum class FontRole { Body, Note, Strong, Title, Code };

/// Inside a widget, write `gatehouse::font(...)`: QWidget has a member of this name.
QFont font(FontRole role);
/// The same at the user's zoom, for what is read at length: the conversation, diffs and files.
QFont readingFont(FontRole role);

/// Chooses between the two themes and applies the choice to the application.
class ThemeManager : public QObject {
    Q_OBJECT

public:
    enum class Preference { System, Light, Dark };

    static ThemeManager &instance();

    /// Sets the application's style, font and palette. Calling it again does nothing.
    void install();

    [[nodiscard]] Preference preference() const { return m_preference; }
    void setPreference(Preference preference);

    [[nodiscard]] int zoomPercent() const { return m_zoomPercent; }
    void setZoomPercent(int percent);
    /// What the desktop prefers. Until told, it is guessed from the palette that the application started with.
    void setSystemDark(bool dark);
    /// A better guess, which counts only until the desktop has spoken.
    void assumeSystemDark(bool dark);
    [[nodiscard]] std::optional<bool> reportedSystemDark() const { return m_reportedDark; }

signals:
    /// Widgets repaint by themselves. This is for whatever caches colours or fonts.
    void changed();

private:
    ThemeManager() = default;
    void apply();
    void announce();

    Preference m_preference = Preference::System;
    std::optional<bool> m_reportedDark;
    bool m_assumedDark = false;
    int m_zoomPercent = 100;
    bool m_installed = false;
};

} // namespace gatehouse
