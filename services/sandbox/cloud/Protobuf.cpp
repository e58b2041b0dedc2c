#include "services/sandbox/cloud/Protobuf.h"

#include <QtEndian>

namespace gatehouse {

namespace {

enum WireType : quint8 { VarintWire = 0, Fixed64Wire = 1, SizedWire = 2, Fixed32Wire = 5 };

std::optional<quint64> takeVarint(QByteArrayView &bytes)
{
    quint64 value = 0;
    for (int shift = 0; shift < 64 && !bytes.isEmpty(); shift += 7) {
        const auto byte = static_cast<quint8>(bytes.front());
        bytes = bytes.sliced(1);
        value |= quint64{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    return std::nullopt;
}

/// How long the value is that `bytes` begin with. It takes the length off one that has its own.
std::optional<quint64> takeValueSize(QByteArrayView &bytes, quint64 type)
{
    if (type == SizedWire)
        return takeVarint(bytes);
    if (type == Fixed64Wire || type == Fixed32Wire)
        return type == Fixed64Wire ? 8 : 4;
    QByteArrayView rest = bytes;
    if (type != VarintWire || !takeVarint(rest))
        return std::nullopt;
    return static_cast<quint64>(bytes.size() - rest.size());
}

} // namespace

void Proto::appendVarint(quint64 value)
{
    for (; value >= 0x80; value >>= 7)
        m_encoded += static_cast<char>(value | 0x80);
    m_encoded += static_cast<char>(value);
}

Proto &Proto::addNumber(int field, qint64 value)
{
    appendVarint(static_cast<quint64>(field) << 3 | VarintWire);
    appendVarint(static_cast<quint64>(value));
    return *this;
}

Proto &Proto::addFloat(int field, float value)
{
    appendVarint(static_cast<quint64>(field) << 3 | Fixed32Wire);
    QByteArray raw(sizeof value, '\0');
    qToLittleEndian(value, raw.data());
    m_encoded += raw;
    return *this;
}

Proto &Proto::addBytes(int field, const QByteArray &value)
{
    appendVarint(static_cast<quint64>(field) << 3 | SizedWire);
    appendVarint(static_cast<quint64>(value.size()));
    m_encoded += value;
    return *this;
}

QByteArrayList Proto::occurrences(int field) const
{
    QByteArrayList found;
    for (QByteArrayView rest = m_encoded; !rest.isEmpty();) {
        const quint64 tag = takeVarint(rest).value_or(0);
        const std::optional<quint64> size = takeValueSize(rest, tag & 7);
        if (tag == 0 || !size || std::cmp_greater(*size, rest.size()))
            return {};
        if (std::cmp_equal(tag >> 3, field))
            found << rest.first(static_cast<qsizetype>(*size)).toByteArray();
        rest = rest.sliced(static_cast<qsizetype>(*size));
    }
    return found;
}

QByteArray Proto::bytes(int field) const
{
    const QByteArrayList all = occurrences(field);
    return all.isEmpty() ? QByteArray() : all.last();
}

qint64 Proto::number(int field) const
{
    const QByteArray raw = bytes(field);
    QByteArrayView view = raw;
    return static_cast<qint64>(takeVarint(view).value_or(0));
}

float Proto::real(int field) const
{
    const QByteArray raw = bytes(field);
    return raw.size() == 4 ? qFromLittleEndian<float>(raw.constData()) : 0;
}

QList<Proto> Proto::messages(int field) const
{
    QList<Proto> all;
    for (const QByteArray &each : occurrences(field))
        all << Proto(each);
    return all;
}

QByteArray enveloped(const QByteArray &content)
{
    QByteArray size(4, '\0');
    qToBigEndian(static_cast<quint32>(content.size()), size.data());
    return '\0' + size + content;
}

std::optional<QList<Envelope>> parseEnvelopes(QByteArrayView stream)
{
    QList<Envelope> envelopes;
    while (!stream.isEmpty()) {
        const qsizetype size = stream.size() < 5 ? 0 : qFromBigEndian<quint32>(stream.sliced(1).data());
        if (stream.size() < 5 + size)
            return std::nullopt;
        envelopes.append({static_cast<quint8>(stream.front()), stream.sliced(5, size).toByteArray()});
        stream = stream.sliced(5 + size);
    }
    return envelopes;
}

} // namespace gatehouse
