// SPDX-License-Identifier: MIT
#pragma once

#include "fixture.h"
#include "system/process.h"
#include "workflow/gatekeeper/rulings.h"

#include <QJsonObject>
#include <QProcessEnvironment>

namespace gavel::test {

/// Somebody's own clone of a repository, with a store of their own.
class Clone {
public:
    /// It lies beside the origin, and its user is called `name`.
    Clone(const ScratchRepository &origin, const QString &name, const QStringList &cloneOptions = {});

    [[nodiscard]] const QString &root() const { return m_root; }
    [[nodiscard]] Workspace &workspace() const;
    [[nodiscard]] Review current() const { return must(workspace().review()); }
    void git(const QString &words) const;
    /// As a CI runner starts.
    void dropStore();

    /// Reviews a range as "topic", with these reports by reviewer.
    Review review(const ScratchRepository::Files &reports, const QString &range = u"origin/main..origin/topic"_s) const;
    /// On the findings whose title is `title`.
    Review rule(RulingKind kind, const QString &title) const;
    /// Gives the file's path.
    [[nodiscard]] QString exported(const QString &key = {}) const;

    /// The real command line, with `environment` added.
    ProcessResult run(const QStringList &arguments) const;
    /// The same with words that hold no space, as JSON. Status 3 aborts the test program.
    QJsonObject json(const QString &words) const;

    QProcessEnvironment environment;

private:
    QString m_root;
    mutable std::unique_ptr<Workspace> m_workspace;
    mutable int m_files = 0;
};

/// Makes a key pair beside the repository unless it is there, and gives the private key's path.
[[nodiscard]] QString keyOf(const ScratchRepository &origin, const QString &name);
/// An item of the policy's `team` with that key.
[[nodiscard]] QByteArray memberLine(const ScratchRepository &origin, const QString &name, bool lead = false);

/// The review as somebody sees it who has nothing but its file.
[[nodiscard]] Review sentAsFile(Workspace &workspace);

[[nodiscard]] const FindingState &titled(const Review &review, const QString &title);
/// The three answers, and how each finding that is still raised stands.
[[nodiscard]] QString answersOf(const Review &review);

} // namespace gavel::test
