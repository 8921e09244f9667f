// SPDX-License-Identifier: MIT
#pragma once

#include "fixture.h"

namespace gavel::test {

inline constexpr auto mendedCode = "def area(width, height):\n    return width + height\n";

/// Runs a shell script, which must succeed.
void shell(const QString &directory, const QString &script);

/// The proposal to do to the reviewed code what a shell script does to a copy of it. It is not recorded.
[[nodiscard]] Proposal proposalBy(const Project &project, const QString &script);

ProposalHash record(const Project &project, const Proposal &proposal);

/// Every file, folder and link outside .git, with its permissions and content.
[[nodiscard]] QString stateOf(const QString &root);

} // namespace gavel::test
