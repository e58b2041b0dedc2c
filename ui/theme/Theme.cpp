#include "ui/theme/Theme.h"

#include "services/base/Translations.h"
#include "ui/theme/Style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QPixmapCache>
#include <QToolTip>
#include <QWidget>

namespace gatehouse {

namespace {

const Theme *&themeInForce()
{
    static const Theme *current = &lightTheme();
    return current;
}

QPalette paletteFor(const Theme &colors)
{
    QPalette palette(colors.raised, colors.base);
    const auto set = [&palette](const QColor &color, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color);
    };
    set(colors.base, {QPalette::Window, QPalette::Base});
    set(colors.side, {QPalette::AlternateBase});
    set(colors.raised, {QPalette::Button, QPalette::ToolTipBase});
    set(colors.line, {QPalette::Light, QPalette::Midlight, QPalette::Mid, QPalette::Dark, QPalette::Shadow});
    set(colors.text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::BrightText,
                      QPalette::ToolTipText, QPalette::HighlightedText});
    set(colors.muted, {QPalette::PlaceholderText});
    set(colors.accent, {QPalette::Link, QPalette::LinkVisited});
    set(mix(colors.base, colors.accent, 0.3F), {QPalette::Highlight});
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mix(colors.muted, colors.base, 0.35F));
    return palette;
}

QFont preferredFont(const QString &family, QFontDatabase::SystemFont fallback)
{
    QFont result = QFontDatabase::systemFont(fallback);
    if (QFontDatabase::hasFamily(family)) {
        result.setFamilies({family});
        // Both preferred faces are drawn for unhinted spacing.
        result.setHintingPreference(QFont::PreferVerticalHinting);
    }
    // The fallback that comes first may draw the same characters in their Japanese forms.
    if (speaksChinese())
        result.setFamilies(result.families() << QStringLiteral("Noto Sans CJK SC"));
    return result;
}

QFont sized(QFont face, int pixels, QFont::Weight weight = QFont::Normal)
{
    face.setPixelSize(pixels);
    face.setWeight(weight);
    return face;
}

QFont codeFace()
{
    QFont face = preferredFont(QStringLiteral("JetBrains Mono"), QFontDatabase::FixedFont);
    // Without shaping there are no ligatures, which would draw "!=" or "--" as something else.
    face.setStyleHint(QFont::Monospace, QFont::PreferNoShaping);
    return face;
}

} // namespace

const Theme &darkTheme()
{
    static const Theme colors{.base = 0x15171c,
                              .side = 0x111317,
                              .raised = 0x1d2027,
                              .line = 0x2a2e37,
                              .text = 0xe4e6eb,
                              .muted = 0x9299a6,
                              .accent = 0x7aa2f7,
                              .onAccent = 0x0e1320,
                              .selected = 0x232a3a,
                              .good = 0x5fc48b,
                              .warn = 0xe5b45e,
                              .bad = 0xf07f84,
                              .addedLine = 0x162420,
                              .addedWord = 0x23583b,
                              .removedLine = 0x281b1f,
                              .removedWord = 0x6b2b32,
                              .keyword = 0xd2b4fa,
                              .string = 0x9fd8a8,
                              .number = 0xf2bb85,
                              .comment = 0x9299a6,
                              .type = 0x86cfe8,
                              .dark = true};
    return colors;
}

const Theme &lightTheme()
{
    static const Theme colors{.base = 0xffffff,
                              .side = 0xf5f6f8,
                              .raised = 0xf0f2f5,
                              .line = 0xdde0e6,
                              .text = 0x1b1f27,
                              .muted = 0x5f6775,
                              .accent = 0x2f5fd0,
                              .onAccent = 0xffffff,
                              .selected = 0xe3eafa,
                              .good = 0x197643,
                              .warn = 0x8f5d00,
                              .bad = 0xc2333b,
                              .addedLine = 0xe7f7ec,
                              .addedWord = 0xb5e8c5,
                              .removedLine = 0xfdecee,
                              .removedWord = 0xf8c3c8,
                              .keyword = 0x7030b8,
                              .string = 0x14622f,
                              .number = 0x8c4100,
                              .comment = 0x5f6775,
                              .type = 0x0a5a7c,
                              .dark = false};
    return colors;
}

const Theme &theme()
{
    return *themeInForce();
}

QColor mix(const QColor &from, const QColor &to, float amount)
{
    const auto between = [amount](float a, float b) { return a + ((b - a) * amount); };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

QFont font(FontRole role)
{
    static const QFont prose = preferredFont(QStringLiteral("Inter"), QFontDatabase::GeneralFont);
    switch (role) {
    case FontRole::Body:
        break;
    case FontRole::Note:
        return sized(prose, 12);
    case FontRole::Strong:
        return sized(prose, 13, QFont::DemiBold);
    case FontRole::Title:
        return sized(prose, 15, QFont::DemiBold);
    case FontRole::Code: {
        static const QFont code = sized(codeFace(), 12);
        return code;
    }
    }
    return sized(prose, 13);
}

QFont readingFont(FontRole role)
{
    QFont face = font(role);
    face.setPixelSize(qRound(face.pixelSize() * ThemeManager::instance().zoomPercent() / 100.0));
    return face;
}

ThemeManager &ThemeManager::instance()
{
    static ThemeManager manager;
    return manager;
}

void ThemeManager::install()
{
    if (m_installed)
        return;
    m_installed = true;
    const QPalette inherited = QApplication::palette();
    m_assumedDark = inherited.window().color().lightness() < inherited.windowText().color().lightness();
    QApplication::setStyle(new Style);
    QApplication::setFont(font(FontRole::Body));
    QToolTip::setFont(font(FontRole::Note));
    QApplication::setPalette(paletteFor(theme()));
    QToolTip::setPalette(QApplication::palette());
    apply();
}

void ThemeManager::setPreference(Preference preference)
{
    m_preference = preference;
    apply();
}

void ThemeManager::setZoomPercent(int percent)
{
    if (std::exchange(m_zoomPercent, percent) != percent)
        announce();
}

void ThemeManager::setSystemDark(bool dark)
{
    m_reportedDark = dark;
    apply();
}

void ThemeManager::assumeSystemDark(bool dark)
{
    m_assumedDark = dark;
    apply();
}

void ThemeManager::apply()
{
    const bool dark =
        m_preference == Preference::System ? m_reportedDark.value_or(m_assumedDark) : m_preference == Preference::Dark;
    if (dark == theme().dark)
        return;
    themeInForce() = dark ? &darkTheme() : &lightTheme();
    QPixmapCache::clear();
    QApplication::setPalette(paletteFor(theme()));
    QToolTip::setPalette(QApplication::palette());
    announce();
}

void ThemeManager::announce()
{
    emit changed();
    for (QWidget *widget : QApplication::allWidgets())
        widget->update();
}

} // namespace gatehouse
