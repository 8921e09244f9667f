// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <array>
#include <optional>

namespace gavel {

/// What calls to a model took, in tokens.
struct Usage {
    qint64 input = 0; ///< all of it, the cached part included
    qint64 cacheRead = 0;
    qint64 cacheWrite = 0;
    qint64 output = 0;
    bool estimated = false;             ///< counted by Gavel, because the provider gave no figures
    std::optional<qint64> microdollars; ///< empty where no price is known

    [[nodiscard]] qint64 tokens() const { return input + output; }
    Usage &operator+=(const Usage &other);
};

/// US dollars for a million tokens. Cached input costs as much as any other unless it has a price of its own.
struct Prices {
    double input = 0;
    double output = 0;
    std::optional<double> cacheRead;
    std::optional<double> cacheWrite;

    friend bool operator==(const Prices &, const Prices &) = default;
};

/// The usage with its cost, if there are prices. Otherwise it keeps any cost that the provider named.
[[nodiscard]] Usage priced(Usage usage, const std::optional<Prices> &prices);

/// A rough count that needs no tokeniser, and errs on the high side for code.
[[nodiscard]] qint64 estimateTokens(QStringView text);

/// "12,400 tokens, $0.05"; with "about" before an estimate.
[[nodiscard]] QString label(const Usage &usage);

/// How a call to a model ended. Only an answered one may be read as a review.
enum class CallEnding { Answered, Malformed, Truncated, Refused, TimedOut, Cancelled, Failed };
constexpr auto wireNames(CallEnding)
{
    return std::array{"answered", "malformed", "truncated", "refused", "timed-out", "cancelled", "failed"};
}

} // namespace gavel
