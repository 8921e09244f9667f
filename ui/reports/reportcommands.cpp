// SPDX-License-Identifier: MIT
#include "ui/reports/reportcommands.h"

#include "model/tr.h"
#include "ui/reports/calibrationsheet.h"
#include "ui/reports/exportsheet.h"
#include "ui/workbench/workbench.h"

namespace gavel {

void addReportCommands(Workbench &bench, QWidget *window)
{
    bench.actions.add({u"review.export"_s, ActionGroup::Review, Tr::tr("Export a report or the findings…"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_E, [&bench, window] { showExport(bench, window); },
                       [&bench] { return bench.session.hasReview(); }});
    bench.actions.add({u"review.calibration"_s,
                       ActionGroup::Review,
                       Tr::tr("Calibration of the reviewers"),
                       {},
                       [&bench, window] { showCalibration(bench, window); },
                       [&bench] { return bench.session.isOpen(); }});
}

} // namespace gavel
