// SPDX-License-Identifier: MIT
#include "gatekeepercommands.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/text.h"
#include "model/text.h"
#include "model/tr.h"
#include "workflow/gatekeeper/comments.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/input.h"
#include "workflow/workspace.h"

namespace gavel::cli {
namespace {

QList<MatrixFile> rowsWith(QList<MatrixFile> files, const QList<RowStatus> &statuses)
{
    if (statuses.isEmpty())
        return files;
    const auto isOther = [&](const MatrixRow &row) { return !statuses.contains(row.status); };
    for (MatrixFile &file : files)
        file.functions.removeIf(isOther);
    files.removeIf([&](const MatrixFile &file) { return file.functions.isEmpty() && isOther(file.row); });
    return files;
}

} // namespace

Result<ExitStatus> matrixCommand(Workspace &workspace, const Invocation &call, const QList<RowStatus> &statuses)
{
    GAVEL_LET(const Review review, workspace.review());
    Review shown = review;
    shown.matrix.files = rowsWith(review.matrix.files, statuses);
    return print(call, matrixToJson(shown), matrixText(review, shown.matrix.files));
}

Result<ExitStatus> challengesCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    const QString &reviewer = call.operand;
    if (!reviewer.isEmpty() && !review.reviewer(reviewer))
        return fail(Tr::tr("This review has no reviewer called \"%1\".").arg(reviewer),
                    Tr::tr("gavel show lists the reviewers."));
    const QList<DelegationRequest> requests = openRequests(review, call.all, reviewer);
    if (const qsizetype lesser = openRequests(review, true, reviewer).size() - requests.size(); lesser > 0)
        printNote(Tr::tr("%n more on minor or out-of-scope findings: add --all.", nullptr, lesser));
    else if (requests.isEmpty())
        printNote(reviewer.isEmpty() ? Tr::tr("No challenge waits for a reviewer.")
                                     : Tr::tr("No challenge waits for %1.").arg(reviewer));
    return print(call, {{u"requests"_s, arrayOf(requests)}},
                 requests.isEmpty() ? QStringList() : indented(requestsText(requests), 0));
}

Result<ExitStatus> respondCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QByteArray records, readInput(call.operand));
    GAVEL_LET(const ResponsesTaken taken, respond(workspace, records));
    return printOutcome(taken.outcomes, taken.review, call);
}

Result<ExitStatus> rebutCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const ChallengeId challenge, resolveChallenge(review, call.operand));
    GAVEL_LET(const Review after, rebut(workspace, challenge, call.reason));
    return printLatestAct(workspace, after, call);
}

Result<ExitStatus> commentCommand(Workspace &workspace, const Invocation &call)
{
    QString text = call.body;
    if (text == u"-") {
        GAVEL_LET(const QByteArray bytes, readInput(text));
        text = splitLines(decodeText(bytes).text).join(u'\n');
    }
    GAVEL_LET(const Review after, comment(workspace, call.operand, text));
    return printLatestAct(workspace, after, call);
}

} // namespace gavel::cli
