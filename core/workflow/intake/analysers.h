// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel {

/// A linter that Gavel knows how to run, so that it needs no entry in a policy.
struct ReadyAnalyser {
    QString name; ///< its name as a reviewer, and in ReviewRequest::analysers
    QString title;
    QString path;                 ///< of its program; empty if it is not installed
    QStringList covers;           ///< globs; empty where its rules decide
    QString note;                 ///< what it looks for and what it needs, in a sentence or two
    QString obstacle;             ///< why it cannot run in this project, and what to do about that; empty if it can
    bool runsProjectCode = false; ///< so it waits for trust on a change that is not the user's own
};

/// All that Gavel knows, installed or not. Runs nothing; any thread.
[[nodiscard]] QList<ReadyAnalyser> knownAnalysers(const QString &workTree = {});

/// Those found in the project's .venv, venv or node_modules/.bin, or else on the PATH. Runs nothing; any thread.
[[nodiscard]] QList<ReadyAnalyser> installedAnalysers(const QString &workTree = {});

} // namespace gavel
