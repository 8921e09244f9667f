// SPDX-License-Identifier: MIT
#include "panelrun.h"

#include "../output/console.h"
#include "../output/paneltext.h"
#include "../output/sending.h"
#include "model/labels.h"
#include "model/tr.h"

namespace gavel::cli {
namespace {

/// A line for each seat that ends. On a terminal, a line below them keeps count of the whole run.
class ProgressPrinter {
public:
    ProgressPrinter() = default;
    ProgressPrinter(const ProgressPrinter &) = delete;
    ProgressPrinter &operator=(const ProgressPrinter &) = delete;
    ~ProgressPrinter() { printStatus({}); }

    void show(const SeatProgress &seat)
    {
        if (seat.result && !m_seats.value(seat.seat).result) {
            printStatus({});
            printNote(progressText(seat));
        }
        m_seats.insert(seat.seat, seat);
        SeatProgress all;
        for (const SeatProgress &each : std::as_const(m_seats)) {
            all.calls += each.calls;
            all.callsDone += each.callsDone;
            all.usage += each.usage;
        }
        printStatus(Tr::tr("%1 of %n call(s) done, %2. Ctrl+C cancels.", nullptr, all.calls)
                        .arg(QString::number(all.callsDone), label(all.usage)));
    }

private:
    QHash<QString, SeatProgress> m_seats;
};

} // namespace

PanelRequest requestFor(const PanelOptions &options, const Invocation &call)
{
    PanelRequest request{
        .options = options, .budget = {call.panel.maxTokens, call.panel.maxDollars}, .fresh = call.panel.fresh};
    for (const QString &argument : call.panel.providers) {
        const qsizetype equals = argument.indexOf(u'=');
        request.providers.insert(equals < 0 ? defaultRole.toString() : argument.left(equals), argument.mid(equals + 1));
    }
    return request;
}

Result<Review> runPanels(Workspace &workspace, const QList<PanelRequest> &requests, const Invocation &call)
{
    QStringList plans;
    int calls = 0;
    for (const PanelRequest &request : requests) {
        GAVEL_LET(const PanelPlan plan, planPanel(workspace, request));
        plans << planText(plan, false) << QString();
        calls += plan.callsToSend();
    }
    printNote(plans.join(u'\n'));
    if (calls > 0 && !isAgreed(call.yes))
        return fail(Tr::tr("Nothing was sent."));

    Usage &spent = *call.spent;
    for (PanelRequest request : requests) {
        request.budget = request.budget.after(spent);
        ProgressPrinter printer;
        GAVEL_LET(const PanelRun run,
                  runPanel(workspace, request, call.job, [&](const SeatProgress &seat) { printer.show(seat); }));
        spent += run.usage;
        if (run.ending != RunEnding::Finished) {
            return fail((run.ending == RunEnding::Cancelled ? Tr::tr("The run was cancelled after %1.")
                                                            : Tr::tr("The run stopped at its cap, after %1."))
                            .arg(label(spent)),
                        Tr::tr("The answers so far are kept: gavel panel goes on from there, with the same providers "
                               "and any cap that you give it."));
        }
    }
    if (spent.tokens() > 0)
        printNote(Tr::tr("This run used %1.").arg(label(spent)) + u'\n');
    return workspace.review();
}

} // namespace gavel::cli
