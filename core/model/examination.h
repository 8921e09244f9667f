// SPDX-License-Identifier: MIT
#pragma once

#include "model/challenge.h"

/// What models say to and for the gatekeeper, before code has judged it.
namespace gavel {

/// Code that a model points to. All of it is empty if it points to none.
struct Excerpt {
    Place place;
    QString code;

    [[nodiscard]] bool isEmpty() const { return code.trimmed().isEmpty(); }
    /// For the evidence check.
    [[nodiscard]] Claim asClaim() const
    {
        return {.places = place.path.isEmpty() ? QList<Place>() : QList{place},
                .quotes = isEmpty() ? QList<Quote>() : QList{Quote{code}}};
    }
};

/// A challenge as the gatekeeper's model proposes it.
struct Objection {
    ChallengeType type = ChallengeType::Existence;
    Excerpt excerpt;
    QString position;
    QString question;
    std::optional<Severity> severity; ///< what it would rate the finding; for completeness, what is at stake
    QString title;                    ///< completeness: what was left out
};

/// Numbers count from 1, in the order of the request.
struct Scrutiny {
    int number = 0;
    QList<Objection> objections;
};

/// Two statements that cannot both be right.
struct Opposition {
    int first = 0;
    int second = 0;
    QString point;
};

struct Weighing {
    int number = 0;
    bool accepted = false;
    QString reasoning;
    Excerpt excerpt;
};

/// A seat's or a stand-in's answer to the challenges under one label.
struct ModelResponse {
    int number = 0;
    DelegationResponse response; ///< without its label
    QList<Claim> findings;       ///< the amended finding, or those that a gap was hiding
};

} // namespace gavel
