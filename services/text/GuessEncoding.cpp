#include "services/text/Converter.h"
#include "services/text/TextCodec.h"

#include <uchardet.h>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

constexpr qsizetype BytesProbedForNul = 8000; // as Git does
constexpr qsizetype SampleBytes = 65536;
/// With fewer bytes outside ASCII than this, uchardet's statistics mean little.
constexpr qsizetype FewHighBytes = 64;

bool isHigh(char byte)
{
    return static_cast<uchar>(byte) >= 0x80;
}

bool isAsciiLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// The lines that say something about the encoding. In source code they are few, and the rest would drown them.
QByteArray tellingLines(const QByteArray &bytes)
{
    QByteArray sample;
    for (qsizetype start = 0; start < bytes.size() && sample.size() < SampleBytes;) {
        const qsizetype newline = bytes.indexOf('\n', start);
        const qsizetype end = newline < 0 ? bytes.size() : newline + 1;
        const QByteArrayView line = QByteArrayView(bytes).sliced(start, end - start);
        if (std::ranges::any_of(line, isHigh))
            sample += line;
        start = end;
    }
    return sample;
}

bool decodesCleanly(const QByteArray &sample, const QByteArray &encoding)
{
    Decoder decoder(sample, encoding);
    decoder.decodeAll();
    return !decoder.metBadBytes();
}

/// UTF-8 with a stray byte or two is still UTF-8.
bool isMostlyUtf8(const QByteArray &sample)
{
    const QString text = QString::fromUtf8(sample);
    const qsizetype bad = text.count(QChar::ReplacementCharacter);
    const qsizetype good = std::ranges::count_if(text, [](QChar unit) { return unit.unicode() >= 0x80; }) - bad;
    return good >= 2 * bad;
}

/// Read as GBK, the share of characters that are GB2312's punctuation or its 3,755 everyday ideographs.
double everydayChineseShare(QByteArrayView sample)
{
    const auto byteAt = [sample](qsizetype index) {
        return index >= 0 && index < sample.size() ? sample[index] : '\0';
    };
    qsizetype everyday = 0;
    qsizetype all = 0;
    for (qsizetype at = 0; at < sample.size(); ++at) {
        if (!isHigh(sample[at]))
            continue;
        const auto lead = static_cast<uchar>(sample[at]);
        const auto trail = static_cast<uchar>(byteAt(at + 1));
        const bool everydayRow = (lead >= 0xB0 && lead <= 0xD7) || (lead >= 0xA1 && lead <= 0xA3);
        // Two accented letters inside a word, as in "AÇÃO", look like such a pair too.
        const bool insideWord = lead >= 0xC0 && isAsciiLetter(byteAt(at - 1)) && isAsciiLetter(byteAt(at + 2));
        everyday += everydayRow && trail >= 0xA1 && trail != 0xFF && !insideWord ? 1 : 0;
        ++all;
        at += trail >= '0' && trail <= '9' ? 3 : 1; // GB18030's four-byte codes have a digit second
    }
    return static_cast<double>(everyday) / static_cast<double>(all);
}

QByteArray chineseEncoding(const QByteArray &sample)
{
    return !decodesCleanly(sample, "GBK") && decodesCleanly(sample, "GB18030") ? "GB18030" : "GBK";
}

/// Western languages sprinkle their accents; other scripts come in runs.
bool hasRunOfHighBytes(const QByteArray &sample)
{
    constexpr int Run = 3;
    return !std::ranges::search_n(sample, Run, true, {}, isHigh).empty();
}

/// uchardet's answer under our name for it. Empty if it has none, or only names a Western encoding.
QByteArray detectedEncoding(const QByteArray &sample)
{
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    if (uchardet_handle_data(detector.get(), sample.constData(), static_cast<size_t>(sample.size())) != 0)
        return {};
    uchardet_data_end(detector.get());

    QByteArray name = uchardet_get_charset(detector.get());
    if (name.isEmpty() || name.startsWith("UTF") || name == "ASCII" || name == "ISO-8859-1" || name == "WINDOWS-1252")
        return {};
    if (name == "GB18030")
        return chineseEncoding(sample);
    if (name == "UHC")
        name = "EUC-KR";
    for (const QByteArray &common : commonEncodings()) {
        if (common.compare(name, Qt::CaseInsensitive) == 0)
            name = common;
    }
    return Converter("UTF-8", name.constData()).isValid() && decodesCleanly(sample, name) ? name : QByteArray();
}

QByteArray guessLegacyEncoding(const QByteArray &sample)
{
    const bool isShort = std::ranges::count_if(sample, isHigh) < FewHighBytes;
    const double share = everydayChineseShare(sample);
    const bool looksChinese = share >= 0.75;
    const bool isPlainlyChinese = isShort && share >= 1;
    if (!isPlainlyChinese && isMostlyUtf8(sample))
        return "UTF-8";
    if (isShort && looksChinese)
        return chineseEncoding(sample);

    if (!isShort || hasRunOfHighBytes(sample)) {
        if (QByteArray detected = detectedEncoding(sample); !detected.isEmpty())
            return detected;
    }
    if (looksChinese) // one damaged byte is enough for uchardet to rule it out
        return chineseEncoding(sample);
    return decodesCleanly(sample, "windows-1252") ? "windows-1252" : "ISO-8859-1";
}

} // namespace

QByteArray guessEncoding(const QByteArray &bytes)
{
    // UTF-32LE's mark begins with UTF-16LE's.
    for (const char *encoding : {"UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
        if (!byteOrderMark(bytes, encoding).isEmpty())
            return encoding;
    }
    if (bytes.left(BytesProbedForNul).contains('\0'))
        return {};
    return isUtf8(bytes) ? QByteArray("UTF-8") : guessLegacyEncoding(tellingLines(bytes));
}

} // namespace gatehouse
