#include "app/script/ParentLine.h"

#include <array>
#include <cstdlib>
#include <unistd.h>
#include <utility>

namespace gatehouse {

void ParentLine::send(const QString &json) // NOLINT(readability-convert-member-functions-to-static): see the header
{
    const QByteArray line = json.toUtf8() + '\n';
    for (QByteArrayView rest = line; !rest.isEmpty();) {
        const ssize_t written = ::write(STDOUT_FILENO, rest.data(), static_cast<std::size_t>(rest.size()));
        if (written < 0)
            std::_Exit(EXIT_FAILURE);
        rest = rest.sliced(written);
    }
}

QString ParentLine::receive()
{
    std::array<char, 65536> piece{};
    while (!m_unread.endsWith('\n')) {
        const ssize_t count = ::read(STDIN_FILENO, piece.data(), piece.size());
        if (count <= 0)
            std::_Exit(EXIT_FAILURE);
        m_unread.append(piece.data(), count);
    }
    return QString::fromUtf8(std::exchange(m_unread, {}));
}

} // namespace gatehouse
