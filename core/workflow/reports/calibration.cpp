// SPDX-License-Identifier: MIT
#include "workflow/reports/calibration.h"

#include "rules/calibration.h"
#include "rules/record.h"
#include "workflow/context.h"
#include "workflow/gate/gate.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

Result<QList<Entry>> wholeLedgerOf(const Store &store, const QString &review, qint64 length)
{
    GAVEL_LET(QList<Entry> entries, entriesOf(store, review, length));
    QSet<const Entry *> withBulk;
    const Record record(entries);
    for (const auto &cycle : record.cycles())
        withBulk.insert(cycle.entry);
    for (Entry &entry : entries) {
        if (withBulk.contains(&entry) || std::holds_alternative<act::ReportTaken>(entry.act)
            || std::holds_alternative<act::CrossValidated>(entry.act))
            GAVEL_TRY(store.loadBulk(entry));
    }
    return entries;
}

} // namespace

Result<CalibrationReport> calibrate(Workspace &workspace, const Job &job)
{
    const Store &store = workspace.context().store();
    GAVEL_LET(const qint64 length, store.length());
    GAVEL_LET(QStringList names, store.reviewNames());
    names.append(fileGateName.toString()); // no review, but its models cost something
    names.removeDuplicates();
    GAVEL_LET(QList<Entry> rulings, store.rulingsOutside(fileGateName.toString(), 0, length));
    std::ranges::sort(rulings, replaysBefore);

    Calibrator calibrator(today());
    for (const QString &name : std::as_const(names)) {
        GAVEL_TRY(stopIfCancelled(job));
        GAVEL_LET(const QList<Entry> entries, wholeLedgerOf(store, name, length));
        QList<Entry> elsewhere;
        std::ranges::copy_if(rulings, std::back_inserter(elsewhere),
                             [&](const Entry &entry) { return entry.review != name; });
        calibrator.add(entries, elsewhere);
    }
    CalibrationReport report = calibrator.report();
    GAVEL_LET(report.gate, gateAgreement(workspace));
    return report;
}

} // namespace gavel
