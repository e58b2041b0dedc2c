#include "services/text/Invisible.h"

#include <QList>

#include <algorithm>
#include <array>

namespace gatehouse {
namespace {

/// Letters, marks and symbols that draw nothing, although their Unicode category says otherwise.
constexpr std::array<std::pair<char32_t, char32_t>, 9> BlankRanges{{
    {0x034F, 0x034F},   // combining grapheme joiner
    {0x115F, 0x1160},   // Hangul fillers
    {0x17B4, 0x17B5},   // Khmer inherent vowels
    {0x180B, 0x180F},   // Mongolian variation selectors
    {0x2800, 0x2800},   // blank Braille pattern
    {0x3164, 0x3164},   // Hangul filler
    {0xFE00, 0xFE0D},   // variation selectors, but for the two that emoji use
    {0xFFA0, 0xFFA0},   // half-width Hangul filler
    {0xE0000, 0xE0FFF}, // tags and more variation selectors
}};

} // namespace

bool isInvisible(char32_t character)
{
    if (character < 0x7F)
        return character < U' ' && character != U'\t' && character != U'\n';

    switch (QChar::category(character)) {
    case QChar::Other_Control:
    case QChar::Other_Format:
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph:
        return true;
    default:
        return std::ranges::any_of(BlankRanges, [character](const auto &range) {
            return character >= range.first && character <= range.second;
        });
    }
}

QString revealInvisible(const QString &text)
{
    QString shown;
    shown.reserve(text.size());
    for (const char32_t character : text.toUcs4()) {
        if (isInvisible(character))
            shown += QString::asprintf("<U+%04X>", static_cast<unsigned>(character));
        else
            shown += QStringView(QChar::fromUcs4(character));
    }
    return shown;
}

QString firstFew(const QStringList &names)
{
    static constexpr qsizetype Few = 8;
    return revealInvisible(names.mid(0, Few).join(", ")) + (names.size() > Few ? ", …" : "");
}

} // namespace gatehouse
