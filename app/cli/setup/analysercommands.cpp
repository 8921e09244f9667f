// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "model/tr.h"
#include "workflow/intake/analysers.h"
#include "workflow/workspace.h"

namespace gavel::cli {
namespace {

QJsonObject analyserJson(const ReadyAnalyser &analyser)
{
    return {{u"name"_s, analyser.name},
            {u"path"_s, orNull(analyser.path)},
            {u"ready"_s, analyser.obstacle.isEmpty()},
            {u"obstacle"_s, orNull(analyser.obstacle)},
            {u"covers"_s, strings(analyser.covers)},
            {u"note"_s, analyser.note},
            {u"runs_project_code"_s, analyser.runsProjectCode}};
}

QStringList analysersText(const QList<ReadyAnalyser> &analysers)
{
    QList<QStringList> rows;
    for (const ReadyAnalyser &analyser : analysers) {
        if (!analyser.obstacle.isEmpty()) {
            rows.append(
                {analyser.name, analyser.path.isEmpty() ? Tr::tr("missing") : Tr::tr("not set up"), analyser.obstacle});
            continue;
        }
        rows.append({analyser.name, Tr::tr("ready"), analyser.path});
        rows.append({{}, {}, analyser.note});
        if (analyser.runsProjectCode)
            rows.append(
                {{}, {}, Tr::tr("It can run the project's code, so on another person's change it needs --trust.")});
    }
    return table(rows, 0) << QString() << Tr::tr("To use one: gavel review --analyser NAME");
}

} // namespace

Result<ExitStatus> analysersCommand(const Invocation &call)
{
    // Outside a repository there is still the PATH to report on.
    const auto workspace = Workspace::open(call.repository, currentChannel());
    if (call.repository != u".")
        GAVEL_TRY(workspace);
    const QList<ReadyAnalyser> analysers = knownAnalysers(workspace ? (*workspace)->location().workTree : QString());
    return print(call, {{u"analysers"_s, arrayOf(analysers, analyserJson)}}, analysersText(analysers));
}

} // namespace gavel::cli
