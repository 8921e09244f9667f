// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel {

/// A linter that Gavel knows how to run, so that it needs no entry in a policy.
struct ReadyAnalyser {
    QString name; ///< its name as a reviewer, and in ReviewRequest::analysers
    QString title;
    QString path;       ///< of its program
    QStringList covers; ///< globs
    QString note;       ///< what it looks for and what it needs, in a sentence or two
};

/// Those found in the project's .venv, venv or node_modules/.bin, or else on the PATH. Runs nothing; any thread.
[[nodiscard]] QList<ReadyAnalyser> installedAnalysers(const QString &workTree = {});

} // namespace gavel
