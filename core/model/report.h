// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"
#include "model/panel.h"

namespace gavel {

/// What a reviewer delivered in one cycle, apart from its findings.
struct Report {
    QString reviewer;
    ContentHash hash; ///< of the raw bytes, which the store keeps
    QString origin;   ///< the file's path, or the command
    bool analyser = false;
    bool live = false;     ///< Gavel ran it
    bool byPerson = false; ///< no report at all: it stands for the findings that a person added
    QString folder;        ///< where the user said that its paths start
    ReportState state = ReportState::Complete;
    QStringList problems;
    QStringList examinedPaths; ///< changed files that it lists or cites
    QStringList suffixes;      ///< of the files that it reported on: "py"
    bool listsFiles = false;   ///< it says which files it examined
    QList<AnchoredClearance> clearances;
    QList<ChecklistItem> checklist;
    int findingCount = 0;
    std::optional<Voice> voice; ///< set for a model seat
    std::optional<QStringList>
        sections; ///< its headings; empty optional if they were not kept, so no checklist binds it
};

} // namespace gavel
