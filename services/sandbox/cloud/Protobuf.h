#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

/// A protobuf message, by the numbers of its fields. The few that Modal needs are not worth a library, which every
/// start would have to load. A field that is missing reads as empty or zero, and so does all of a message that is
/// damaged.
class Proto {
public:
    Proto() = default;
    explicit Proto(QByteArray encoded) : m_encoded(std::move(encoded)) {}

    Proto &addNumber(int field, qint64 value);
    Proto &addFloat(int field, float value);
    Proto &addBytes(int field, const QByteArray &value);
    Proto &addText(int field, const QString &value) { return addBytes(field, value.toUtf8()); }
    Proto &add(int field, const Proto &message) { return addBytes(field, message.m_encoded); }
    const QByteArray &encoded() const { return m_encoded; }

    qint64 number(int field) const;
    float real(int field) const;
    QByteArray bytes(int field) const;
    QString text(int field) const { return QString::fromUtf8(bytes(field)); }
    Proto message(int field) const { return Proto(bytes(field)); }
    QList<Proto> messages(int field) const;

private:
    void appendVarint(quint64 value);
    /// Each occurrence, as it is encoded.
    QByteArrayList occurrences(int field) const;

    QByteArray m_encoded;
};

/// A message of gRPC or Connect: a byte of flags, the length and the content.
struct Envelope {
    quint8 flags = 0;
    QByteArray content;
};

QByteArray enveloped(const QByteArray &content);
/// Unset if the last is cut off.
std::optional<QList<Envelope>> parseEnvelopes(QByteArrayView stream);

} // namespace gatehouse
