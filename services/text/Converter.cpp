#include "services/text/Converter.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <limits>

namespace gatehouse {
namespace {

// iconv's own form: converting to it takes one step, so that stopping after a few characters costs nothing.
constexpr const char *WideEncoding = "WCHAR_T";
constexpr qsizetype WideSize = sizeof(wchar_t);
constexpr qsizetype CharactersPerStep = 16384;

} // namespace

QByteArray iconvName(const QByteArray &encoding)
{
    // Strict Shift_JIS would also read every backslash as a yen sign.
    if (encoding == "Shift_JIS")
        return "CP932";
    return encoding == "EUC-KR" ? QByteArray("CP949") : encoding;
}

Converter::Converter(const char *to, const char *from)
{
    iconv_t handle = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(handle) != -1)
        m_handle.reset(handle);
}

Converter::End Converter::convert(QByteArrayView &input, QByteArray &output, qsizetype room)
{
    const qsizetype filled = output.size();
    output.resize(filled + room);
    char *from = const_cast<char *>(input.data()); // iconv only reads it
    char *to = output.data() + filled;
    auto fromLeft = static_cast<size_t>(input.size());
    auto toLeft = static_cast<size_t>(room);

    const size_t status = iconv(m_handle.get(), input.isEmpty() ? nullptr : &from, &fromLeft, &to, &toLeft);
    const int cause = errno;
    input = input.last(static_cast<qsizetype>(fromLeft));
    output.chop(static_cast<qsizetype>(toLeft));
    if (status != std::numeric_limits<size_t>::max())
        return End::Done;
    return cause == E2BIG ? End::OutputFull : End::BadInput;
}

Decoder::Decoder(QByteArrayView bytes, const QByteArray &encoding)
    : m_converter(WideEncoding, iconvName(encoding).constData()), m_rest(bytes)
{
    if (!m_converter.isValid())
        m_converter = Converter(WideEncoding, "ISO-8859-1");
    else if (encoding.startsWith("UTF-16"))
        m_unitSize = 2;
    else if (encoding.startsWith("UTF-32"))
        m_unitSize = 4;
}

void Decoder::decodeUpTo(qsizetype length)
{
    qsizetype least = 1;
    while (m_text.size() < length && !m_rest.isEmpty()) {
        const qsizetype before = m_text.size();
        // A character may take two units of a QString, so asking for half of what is missing never overshoots.
        const Converter::End end = decodeCharacters(std::clamp((length - before) / 2, least, CharactersPerStep));
        if (end == Converter::End::BadInput && m_text.size() < length) {
            m_metBadBytes = true;
            m_text += QChar::ReplacementCharacter;
            m_rest = m_rest.sliced(std::min(m_unitSize, m_rest.size()));
        }
        // A few codes stand for two characters, and need room for both.
        least = m_text.size() == before ? 2 : 1;
    }
}

void Decoder::decodeAll()
{
    decodeUpTo(std::numeric_limits<qsizetype>::max());
    decodeCharacters(2); // one that was held back in case an accent followed
}

Converter::End Decoder::decodeCharacters(qsizetype count)
{
    QByteArray wide;
    const Converter::End end = m_converter.convert(m_rest, wide, count * WideSize);
    const auto *characters = reinterpret_cast<const char32_t *>(wide.constData());
    // QString::fromUcs4() would take a leading U+FEFF for a byte order mark.
    for (qsizetype index = 0; index < wide.size() / WideSize; ++index) {
        // iconv's UTF-8 goes on beyond the end of Unicode.
        const bool exists = characters[index] <= char32_t{QChar::LastValidCodePoint};
        m_metBadBytes = m_metBadBytes || !exists;
        m_text += QStringView(QChar::fromUcs4(exists ? characters[index] : U'\uFFFD'));
    }
    return end;
}

} // namespace gatehouse
