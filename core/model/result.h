// SPDX-License-Identifier: MIT
#pragma once

#include "model/english.h"

#include <QString>

#include <tl/expected.hpp>

namespace gavel {

/// A failure in words for the user: whole sentences, the cause and then the way out.
struct Error {
    QString message;
    QString remedy;

    /// In the language of the calling thread, even if it was worded under InEnglish.
    [[nodiscard]] QString text() const
    {
        return remedy.isEmpty() ? localised(message) : localised(message) + u' ' + localised(remedy);
    }
};

template <class T>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(QString message, QString remedy = {})
{
    return tl::unexpected<Error>(Error{std::move(message), std::move(remedy)});
}

} // namespace gavel

/// Returns from the calling function if `result` holds an error.
#define GAVEL_TRY(...)                                                                                                 \
    do {                                                                                                               \
        if (const auto &gavelTried = (__VA_ARGS__); !gavelTried)                                                       \
            return tl::unexpected<::gavel::Error>(gavelTried.error());                                                 \
    } while (false)

/// Like GAVEL_TRY, and moves the value into `target`: `GAVEL_LET(const auto tree, readTree(id));`
#define GAVEL_LET(target, ...) GAVEL_LET_AS(GAVEL_JOIN(gavelResult, __LINE__), target, __VA_ARGS__)
#define GAVEL_LET_AS(name, target, ...)                                                                                \
    auto name = (__VA_ARGS__);                                                                                         \
    GAVEL_TRY(name);                                                                                                   \
    target = std::move(*name)
#define GAVEL_JOIN(a, b) GAVEL_JOIN_EXPANDED(a, b)
#define GAVEL_JOIN_EXPANDED(a, b) a##b
