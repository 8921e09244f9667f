// SPDX-License-Identifier: MIT
#pragma once

#include "clone.h"

namespace gavel::test {

inline constexpr auto shapesCode = "def area(width, height):\n    return width + height\n\n\n"
                                   "def perimeter(width, height):\n    return width * 2 + height\n\n\n"
                                   "def volume(width, height, depth):\n    return width * height\n";

/// An analyser's report on shapesCode, moved down by `shift` lines: the findings Area, Perimeter and Volume. Each `run`
/// gives other bytes, as real analysers do.
[[nodiscard]] QByteArray shapesReport(int run = 0, int shift = 0);

/// The author's repository, which is everybody's origin. Its policy has the team author, reviewer and lead, and its
/// branch topic adds shapesCode.
class Origin : public ScratchRepository {
public:
    Origin();

    /// The author pushes a commit that moves the code down by two lines.
    void revise() const;
};

struct Team {
    Origin origin;
    Clone ci{origin, u"ci"_s};
    Clone reviewer{origin, u"reviewer"_s};
    Clone lead{origin, u"lead"_s};
};

/// How the review "topic" gets about, through the command line.
struct TeamRoute {
    std::function<void(const QString &range)> ciTakes; ///< before it reviews, with an empty store
    std::function<void()> ciSends;
    std::function<void(const Clone &)> deskTakes; ///< whatever CI and the other desk have sent
    std::function<void(const Clone &)> deskSends;
};

/// CI reviews, the reviewer and the lead disagree, the lead settles it, the author revises, and CI reviews again. It
/// fails the running test unless all three end with the same answers.
void playTeam(Team &team, const TeamRoute &route);

} // namespace gavel::test
