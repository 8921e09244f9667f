// SPDX-License-Identifier: MIT
#pragma once

#include "patchfixture.h"

namespace gavel::test {

/// What the shim prints when it strikes.
inline constexpr QByteArrayView interruptedMark = "[interrupted]";

/// Has the shim do that ("kill", "stop" or "fail") at the command's `step`-th operation on a file; 0 for never.
[[nodiscard]] ProcessSpec interrupted(ProcessSpec spec, const QString &does, int step);

/// A review whose waiting proposal takes every kind of step, and fresh copies of it to interrupt.
class PatchTrial {
public:
    enum Start { Waiting, Applied };

    explicit PatchTrial(Start start = Waiting, bool onBranch = false);

    [[nodiscard]] QString root() const { return m_copy.filePath(u"r"_s); }
    void reset() const;
    /// The words that approve or undo the patch.
    [[nodiscard]] const QStringList &words() const { return m_words; }
    [[nodiscard]] ProcessSpec command(const QString &does, int step, const QStringList &words = {}) const;
    void killAt(int step) const;
    /// Kills the command at the first step at which that file is patched, and gives the step.
    [[nodiscard]] int killOncePatched(const QString &path) const;
    /// Files and branches.
    [[nodiscard]] QString state() const;
    [[nodiscard]] std::unique_ptr<Workspace> restart() const;

private:
    Project m_project;
    QTemporaryDir m_copy;
    QStringList m_words;
};

[[nodiscard]] ProposalStatus statusIn(Workspace &workspace);

} // namespace gavel::test
