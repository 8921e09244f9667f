// SPDX-License-Identifier: MIT
#pragma once

#include "fixture.h"
#include "support/mockforge.h"
#include "system/process.h"
#include "workflow/forge/publishing.h"
#include "workflow/forge/pullrequests.h"

Q_DECLARE_METATYPE(gavel::ForgeKind)

namespace gavel::test {

/// Thirty lines "value_N = compute(N)", with some replaced. An empty replacement drops its line.
[[nodiscard]] QByteArray numbered(const QMap<int, QByteArray> &replaced = {});

/// Line 5 is changed, 10 is removed and the new 24 is changed. The diff shows the new lines 2 to 12 and 21 to 27.
[[nodiscard]] QByteArray changedCode();

/// A forge whose request changes a.py in that way, and adds b.py. It is set up as the user's, who is "lead" there.
class ForgeScene : public MockForge {
public:
    explicit ForgeScene(ForgeKind kind = ForgeKind::GitHub, const Files &moreBase = {}, const Files &moreHead = {});
    ~ForgeScene();

    qint64 comment(const QString &author, const QString &body, int line, int startLine = 0);
    /// The requests that would change something.
    [[nodiscard]] qsizetype writes() const;
};

class ForgeClone : public ScratchRepository {
public:
    explicit ForgeClone(const MockForge &forge, bool directly = true);

    [[nodiscard]] Workspace &workspace() const { return *m_workspace; }
    /// Opens or refreshes request 7, with these reports by reviewer.
    Review open(const Files &reports = {}, const QList<Mode> &modes = {}) const;
    void decide(const QString &title, RulingKind kind, const QString &reason = u"Checked it"_s) const;
    [[nodiscard]] Publication preview(const PublishOptions &options = {}) const;
    /// Previews and publishes.
    [[nodiscard]] Result<Publication> send(const PublishOptions &options = {}) const;
    /// Runs the real program.
    [[nodiscard]] ProcessResult gavel(const QString &words) const;

private:
    std::unique_ptr<Workspace> m_workspace;
};

/// The one whose title has these words, a finding that is gone last. With none the program aborts.
[[nodiscard]] const FindingState &findingWith(const Review &review, const QString &words);

/// The data of a test that runs on both forges, as `kind`.
void addForgeRows();

} // namespace gavel::test
