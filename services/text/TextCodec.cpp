#include "services/text/TextCodec.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/text/Converter.h"

#include <algorithm>

namespace gatehouse {
namespace {

Error unencodable(QByteArrayView utf8, const QByteArray &encoding)
{
    const char32_t character =
        QString::fromUtf8(utf8.first(std::min<qsizetype>(4, utf8.size()))).toUcs4().value(0, 0xFEFF);
    return {Error::Invalid,
            Tr::tr("The character “%1” (%2) cannot be written in %3, the file's encoding. Use another "
                   "character or an escape sequence, or convert the file first.")
                .arg(QString::fromUcs4(&character, 1), QString::asprintf("U+%04X", static_cast<unsigned>(character)),
                     QString::fromLatin1(encoding))};
}

} // namespace

QByteArray encodingOf(const QString &path, const QByteArray &bytes, const EncodingChoices &choices)
{
    if (choices.contains(path))
        return choices.value(path);

    QByteArray guess = guessEncoding(bytes);
    if (guess.isEmpty() || isUtf8(bytes) || !byteOrderMark(bytes, guess).isEmpty())
        return guess;
    const QByteArray chosen = folderEncoding(path, choices);
    return chosen.isEmpty() ? guess : chosen;
}

QByteArray folderEncoding(const QString &path, const EncodingChoices &choices)
{
    // A folder sorts before those inside it, so the last one that fits is the nearest.
    QByteArray nearest;
    for (auto choice = choices.cbegin(); choice != choices.cend(); ++choice) {
        if (isInside(path, choice.key()))
            nearest = choice.value();
    }
    return nearest;
}

QString decodeText(const QByteArray &bytes, const QByteArray &encoding)
{
    if (encoding == "UTF-8" && isUtf8(bytes))
        return QString::fromUtf8(bytes); // which drops one byte order mark

    Decoder decoder(QByteArrayView(bytes).sliced(byteOrderMark(bytes, encoding).size()), encoding);
    decoder.decodeAll();
    return decoder.text();
}

Result<QByteArray> encodeText(const QString &text, const QByteArray &encoding)
{
    QByteArray utf8 = text.toUtf8();
    if (encoding == "UTF-8")
        return utf8;

    Converter converter(iconvName(encoding).constData(), "UTF-8");
    if (encoding.isEmpty() || !converter.isValid()) {
        return failure(Error::Invalid, Tr::tr("This system does not know the encoding “%1”. Choose another one.")
                                           .arg(QString::fromLatin1(encoding)));
    }

    constexpr qsizetype SpareRoom = 16;
    QByteArray bytes;
    QByteArrayView rest(utf8);
    while (!rest.isEmpty()) {
        if (converter.convert(rest, bytes, rest.size() + SpareRoom) == Converter::End::BadInput)
            return failure(unencodable(rest, encoding));
    }
    converter.convert(rest, bytes, SpareRoom);
    return bytes;
}

QByteArray byteOrderMark(const QByteArray &bytes, const QByteArray &encoding)
{
    static const QMap<QByteArray, QByteArray> Marks{{"UTF-8", QByteArray::fromHex("efbbbf")},
                                                    {"UTF-16LE", QByteArray::fromHex("fffe")},
                                                    {"UTF-16BE", QByteArray::fromHex("feff")},
                                                    {"UTF-32LE", QByteArray::fromHex("fffe0000")},
                                                    {"UTF-32BE", QByteArray::fromHex("0000feff")}};
    const QByteArray mark = Marks.value(encoding);
    return bytes.startsWith(mark) ? mark : QByteArray();
}

QList<qsizetype> byteOffsets(const QByteArray &bytes, const QByteArray &encoding, const QList<qsizetype> &positions)
{
    Decoder decoder(QByteArrayView(bytes).sliced(byteOrderMark(bytes, encoding).size()), encoding);
    QList<qsizetype> offsets;
    offsets.reserve(positions.size());
    for (const qsizetype position : positions) {
        decoder.decodeUpTo(position);
        offsets.append(bytes.size() - decoder.bytesLeft());
    }
    return offsets;
}

bool isUtf8(QByteArrayView bytes)
{
    return bytes.isValidUtf8();
}

QList<QByteArray> commonEncodings()
{
    return {"UTF-8",        "UTF-16LE",     "UTF-16BE",     "GBK",          "GB18030",      "Big5",
            "Shift_JIS",    "EUC-JP",       "EUC-KR",       "windows-1250", "windows-1251", "windows-1252",
            "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1257", "ISO-8859-1",
            "ISO-8859-2",   "ISO-8859-15",  "KOI8-R",       "TIS-620"};
}

} // namespace gatehouse
