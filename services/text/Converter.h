#pragma once

#include <QByteArray>
#include <QString>

#include <iconv.h>
#include <memory>

namespace gatehouse {

/// What to ask iconv for. Files said to be in some encodings are, in practice, in Microsoft's extension of them.
QByteArray iconvName(const QByteArray &encoding);

/// Owns one iconv conversion.
class Converter {
public:
    enum class End { Done, OutputFull, BadInput };

    Converter(const char *to, const char *from);

    bool isValid() const { return m_handle != nullptr; }

    /// Converts from the front of `input`, which shrinks by what was used, and appends at most `room` bytes to
    /// `output`. Empty input brings out whatever the conversion was holding back.
    End convert(QByteArrayView &input, QByteArray &output, qsizetype room);

private:
    std::unique_ptr<void, int (*)(iconv_t)> m_handle{nullptr, iconv_close};
};

/// Decodes step by step, so that a place in the text can be traced to its place in the bytes.
class Decoder {
public:
    /// `bytes` must outlive this. An encoding that iconv does not know reads as ISO-8859-1.
    Decoder(QByteArrayView bytes, const QByteArray &encoding);

    /// Goes on until the text is `length` long, or the bytes run out.
    void decodeUpTo(qsizetype length);
    void decodeAll();

    const QString &text() const { return m_text; }
    qsizetype bytesLeft() const { return m_rest.size(); }
    bool metBadBytes() const { return m_metBadBytes; }

private:
    Converter::End decodeCharacters(qsizetype count);

    Converter m_converter;
    QByteArrayView m_rest;
    qsizetype m_unitSize = 1;
    QString m_text;
    bool m_metBadBytes = false;
};

} // namespace gatehouse
