// SPDX-License-Identifier: MIT
#include "workflow/intake/analysers.h"

#include "workflow/intake/recipes.h"

namespace gavel {

QList<ReadyAnalyser> knownAnalysers(const QString &workTree)
{
    QList<ReadyAnalyser> analysers;
    for (const Recipe &recipe : recipes()) {
        const std::optional<Program> program = findProgram(recipe.name, workTree);
        const Result<ReviewerPolicy> reviewer = reviewerFrom(recipe, workTree);
        analysers.append({.name = recipe.name,
                          .title = recipe.title,
                          .path = program ? program->path : QString(),
                          .covers = recipe.covers,
                          .note = recipe.note,
                          .obstacle = reviewer ? QString() : reviewer.error().text(),
                          .runsProjectCode = recipe.loadsProjectCode || (program && !program->lend.isEmpty())});
    }
    return analysers;
}

QList<ReadyAnalyser> installedAnalysers(const QString &workTree)
{
    QList<ReadyAnalyser> analysers = knownAnalysers(workTree);
    analysers.removeIf([](const ReadyAnalyser &analyser) { return analyser.path.isEmpty(); });
    return analysers;
}

} // namespace gavel
