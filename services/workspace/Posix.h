#pragma once

#include "models/Result.h"

#include <unistd.h>

namespace gatehouse {

/// Owns a file descriptor, or the -1 of a failed call.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    ~Descriptor() { reset(-1); }
    Q_DISABLE_COPY_MOVE(Descriptor)

    void reset(int number)
    {
        if (isOpen())
            close(m_number);
        m_number = number;
    }

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

private:
    int m_number;
};

enum class Attempt { Read, Write, Delete };

/// Puts an `errno` value into words, with the remedy if there is a usual one.
Error systemError(int code, Attempt attempt, const QString &path);

} // namespace gatehouse
