#pragma once

namespace gatehouse {

/// Sets TCP_NODELAY on this process's connections to a port. Qt writes a body in pieces and gives no access to its
/// socket, and under Nagle's algorithm the last piece waits some 40 ms for a delayed acknowledgement. POSIX only.
void sendWithoutDelay(int peerPort);

} // namespace gatehouse
