// SPDX-License-Identifier: MIT
#pragma once

#include <memory>
#include <optional>

namespace gavel {

/// Like std::optional, for a large value that is seldom there: it takes the room of one pointer.
template <class T>
class Rare {
public:
    Rare() = default;
    // NOLINTBEGIN(google-explicit-constructor): it stands in for std::optional
    Rare(T value) : m_value(std::make_unique<T>(std::move(value))) {}
    Rare(std::optional<T> value) : m_value(value ? std::make_unique<T>(std::move(*value)) : nullptr) {}
    // NOLINTEND(google-explicit-constructor)
    Rare(const Rare &other) : m_value(other ? std::make_unique<T>(*other) : nullptr) {}
    Rare(Rare &&) noexcept = default;
    ~Rare() = default;
    Rare &operator=(Rare other) noexcept
    {
        m_value = std::move(other.m_value);
        return *this;
    }

    explicit operator bool() const { return m_value != nullptr; }
    [[nodiscard]] bool has_value() const { return m_value != nullptr; } // NOLINT(readability-identifier-naming)
    [[nodiscard]] T value_or(T fallback) const
    {
        return m_value ? *m_value : std::move(fallback);
    } // NOLINT(readability-identifier-naming)
    const T &operator*() const { return *m_value; }
    T &operator*() { return *m_value; }
    const T *operator->() const { return m_value.get(); }
    T *operator->() { return m_value.get(); }

    T &emplace() { return *(m_value = std::make_unique<T>()); }
    void reset() { m_value.reset(); }

private:
    std::unique_ptr<T> m_value;
};

} // namespace gavel
