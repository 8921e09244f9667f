// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"
#include "model/result.h"

namespace gavel {

/// The words of a filter are the same in every language.
enum class FilterKey { Severity, Reviewer, Path, Rule, Status, Evidence, Is, Cwe, Text };
constexpr auto wireNames(FilterKey)
{
    return std::array{"severity", "reviewer", "path", "rule", "status", "evidence", "is", "cwe", "text"};
}

/// What `is:` takes, besides any status and any state of the evidence.
enum class Trait {
    New,
    Undecided,
    Ruled,
    Standing,
    Settled,
    OutOfScope,
    Reopened,
    Carried,
    Unconfirmed,
    Fixable,
    Amended,
    Commented,
    Shared,
};
constexpr auto wireNames(Trait)
{
    return std::array{"new",     "undecided",   "ruled",   "standing", "settled",   "out-of-scope", "reopened",
                      "carried", "unconfirmed", "fixable", "amended",  "commented", "shared"};
}

/// `-key:one,"or another"`, or a free word.
struct FilterTerm {
    std::optional<FilterKey> key;
    bool negated = false;
    QStringList values; ///< one or more, none empty
};

/// While the user is `typing`, an open quote and a key with no value are no errors.
[[nodiscard]] Result<QList<FilterTerm>> parseFilter(const QString &text, bool typing);

/// The values of a key that has a fixed set of them; else none.
[[nodiscard]] QStringList fixedValuesOf(FilterKey key);

/// The keys or values that could end the term at the end of `text`.
[[nodiscard]] FilterCompletion completionsOf(const QString &text, const ListIndex &index);

} // namespace gavel
