// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"

#include <QStringList>

namespace gavel {

/// Something that a lens cannot work without.
enum class LensNeed { Code, Description, AnalyserFindings };
constexpr auto wireNames(LensNeed)
{
    return std::array{"code", "description", "analyser-findings"};
}

/// When a lens applies: every need is met and, if any paths or patterns are given, one of them matches.
struct Predicate {
    QList<LensNeed> needs;
    QStringList paths;    ///< globs over the changed paths
    QStringList patterns; ///< regular expressions over the added and removed lines, without regard to case
};

/// A specialist, a committee member's viewpoint, or a council lens: one Markdown file with front matter.
struct Lens {
    QString id; ///< the file's name without .md
    QString title;
    QString prefix;  ///< of its findings' ids: "BUG"
    int order = 100; ///< among its panel's lenses
    Predicate when;
    QString otherwise;          ///< why it is skipped where the predicate fails, as a sentence
    QStringList sees;           ///< globs: it is shown only these changed files. Empty for all
    bool seesGenerated = false; ///< it is shown lock files and generated code too
    QStringList checklist;      ///< Specialists: the categories that it must account for
    QString text;               ///< its instructions
};

/// A reader of documents, whose rules are the only measure.
struct Persona {
    QString id;
    QString title;
    QStringList vocabulary;
    QStringList demands;
    QStringList objections;
    QString severityRules; ///< as text, never empty
    QString text;          ///< the rest of the file's body
};

/// One changed file, as predicates see it.
struct TouchedFile {
    ChangedFile file;
    QString changedLines; ///< those added and those removed
};

/// What predicates look at.
struct ChangeFacts {
    QList<TouchedFile> files;
    bool hasDescription = false; ///< commit messages say what it is for
    bool hasAnalyserFindings = false;
    bool touchesAlwaysHuman = false;
};

} // namespace gavel
