// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <QRegularExpression>

namespace gavel {

/// Takes out of a text what says who raised a finding: reviewers' names, and ids such as SEC-001.
class Anonymiser {
public:
    /// A name that is an everyday word of reviews, or a word of `code`, is left wherever it may mean something else.
    Anonymiser(const Review &review, const QString &code);

    [[nodiscard]] QString operator()(QString text) const;

private:
    std::optional<QRegularExpression> m_ids;
    std::optional<QRegularExpression> m_names;
};

} // namespace gavel
