// SPDX-License-Identifier: MIT
#pragma once

#include "fixture.h"

class QProcess;

namespace gavel::test {

/// A temporary folder of its own for the programs under test, by which all that they leave behind can be found.
class Traces {
public:
    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] ProcessSpec mark(ProcessSpec spec) const;
    [[nodiscard]] ProcessSpec gavel(const QString &directory, const QString &words) const;
    /// The command lines of the marked programs that still run, and of all that those have started.
    [[nodiscard]] QStringList processes() const;
    [[nodiscard]] QStringList files() const;
    /// Both, once the processes have had time to end. Empty if there are none.
    [[nodiscard]] QString leftOver() const;

private:
    QTemporaryDir m_folder;
};

void start(QProcess &process, const ProcessSpec &spec);

/// Whether it ended with a verdict or a success, and so has acknowledged what it was asked to record.
[[nodiscard]] bool acknowledged(const ProcessResult &result);
/// What it said after "gavel: ", if it ended with the status of an error. Otherwise empty.
[[nodiscard]] QString refusalIn(const ProcessResult &result);

/// A change of `files` files and an analyser's report with `each` findings in every one.
[[nodiscard]] ScratchRepository::Files manyFiles(int files);
[[nodiscard]] QByteArray manyFindings(int files, int each);

/// What a person would notice of the review: its answers, and each finding's place, evidence and status.
[[nodiscard]] QString outwardly(const Review &review);
/// The same for the review "topic" of a repository, after verifying the ledger; "none" if there is no such review.
[[nodiscard]] QString outwardlyIn(const QString &root);

/// Makes the repository's store from a fixture's SQL.
void loadStore(const QString &root, const QString &fixture);
[[nodiscard]] QString fixturePath(const QString &name);

} // namespace gavel::test
