#pragma once

#include "models/Action.h"

#include <utility>

namespace gatehouse {

/// Leave to carry out one action, once. Only the gate can make one, and only after it has stored the decision and the
/// start. The effect is taken from the permit itself, so what runs is what was decided on.
class Permit {
public:
    Permit(Permit &&other) noexcept : m_action(std::exchange(other.m_action, std::nullopt)) {}
    Permit(const Permit &) = delete;
    Permit &operator=(const Permit &) = delete;
    Permit &operator=(Permit &&) = delete;
    ~Permit();

    /// The permitted effect if it is of that kind. Null otherwise, and once the permit has been handed on.
    template <typename Kind>
    const Kind *effect() const
    {
        return m_action ? m_action->as<Kind>() : nullptr;
    }

private:
    friend class Gate;

    explicit Permit(Action action) : m_action(std::move(action)) {}

    std::optional<Action> m_action;
};

} // namespace gatehouse
