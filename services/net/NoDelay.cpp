#include "services/net/NoDelay.h"

#include <cstdlib>
#include <filesystem>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace gatehouse {
namespace {

int peerPortOf(int descriptor)
{
    // Both families keep the port in the same place.
    sockaddr_in6 peer{};
    socklen_t size = sizeof peer;
    if (getpeername(descriptor, reinterpret_cast<sockaddr *>(&peer), &size) != 0)
        return -1;
    return peer.sin6_family == AF_INET || peer.sin6_family == AF_INET6 ? ntohs(peer.sin6_port) : -1;
}

} // namespace

void sendWithoutDelay(int peerPort)
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/dev/fd", error), end; !error && entry != end;
         entry.increment(error)) {
        const auto descriptor = static_cast<int>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
        const int on = 1;
        if (peerPortOf(descriptor) == peerPort)
            setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    }
}

} // namespace gatehouse
