#pragma once

#include <stop_token>

namespace gatehouse {

/// A token that fires as soon as one of two others does.
class EitherStop {
public:
    EitherStop(const std::stop_token &first, const std::stop_token &second)
        : m_onFirst(first, Relay{m_source}), m_onSecond(second, Relay{m_source})
    {
    }

    std::stop_token token() const { return m_source.get_token(); }

private:
    struct Relay {
        std::stop_source source;

        void operator()() const { source.request_stop(); }
    };

    std::stop_source m_source;
    std::stop_callback<Relay> m_onFirst;
    std::stop_callback<Relay> m_onSecond;
};

} // namespace gatehouse
