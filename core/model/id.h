// SPDX-License-Identifier: MIT
#pragma once

#include <QHashFunctions>
#include <QString>
#include <QStringList>

namespace gavel {

/// A hexadecimal identifier. The tag keeps the kinds apart.
template <class Tag>
struct Id {
    QString hex;

    [[nodiscard]] bool isNull() const { return hex.isEmpty(); }
    /// The prefix that people are shown.
    [[nodiscard]] QString brief() const { return hex.left(8); }

    friend bool operator==(const Id &, const Id &) = default;
    friend bool operator<(const Id &a, const Id &b) { return a.hex < b.hex; }
    friend size_t qHash(const Id &id, size_t seed = 0) { return qHash(id.hex, seed); }
};

using ChallengeId = Id<struct ChallengeTag>;
using ClusterId = Id<struct ClusterTag>;
using ContentHash = Id<struct ContentTag>;
using EntryId = Id<struct EntryTag>;
using FindingId = Id<struct FindingTag>;
using ObjectId = Id<struct ObjectTag>; ///< of git
using ProposalHash = Id<struct ProposalTag>;
using SnapshotId = Id<struct SnapshotTag>;

/// Whether it is all digits of a git object's id, and so safe to hand to git.
[[nodiscard]] bool isWholeObjectId(const QString &text);

/// SHA-256, as 64 hex digits.
[[nodiscard]] ContentHash hashOf(const QByteArray &bytes);
/// SHA-256 over the parts and their lengths, so that no two lists share a hash by shifting a boundary.
[[nodiscard]] QString hashOfParts(const QStringList &parts);
/// The first twelve digits of hashOfParts(): the form of finding, cluster and challenge ids.
[[nodiscard]] QString shortHashOfParts(const QStringList &parts);

} // namespace gavel
