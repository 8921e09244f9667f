// SPDX-License-Identifier: MIT
#pragma once

#include "model/wirename.h"

#include <QDate>
#include <QString>

/// The decisions registry: a project's memory of what it has settled.
namespace gavel {

inline constexpr QStringView registryPath = u".ai/DECISIONS.md";

enum class Interest { Mid, High, Breaking };
constexpr auto wireNames(Interest)
{
    return std::array{"mid", "high", "breaking"};
}

struct RegistryEntry {
    QString title;
    Interest interest = Interest::Mid;
    QString context;
    QString decision;
    QString rationale;
    QString avoid; ///< what not to repeat
    QString source;
    QString why; ///< for the changelog; it follows the word "because"
};

} // namespace gavel
