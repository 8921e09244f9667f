// SPDX-License-Identifier: MIT
#include "ui/reports/calibrationsheet.h"

#include "model/calibrationwords.h"
#include "model/tr.h"
#include "ui/reports/calibrationtable.h"
#include "ui/theme/painting.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/widgets/stateview.h"
#include "ui/workbench/workbench.h"
#include "workflow/reports/calibration.h"

#include <QPainter>

namespace gavel {
namespace {

/// A bar, with a line beneath the part of it where the share should be.
class Gauge : public QWidget {
public:
    Gauge(Share share, std::pair<int, int> healthyPercents) : m_share(share), m_healthy(healthyPercents)
    {
        setFixedHeight(13);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintBar(painter, {0, 0, width(), 8}, m_share, Tone::Accent);
        const auto [from, to] = m_healthy;
        painter.fillRect(width() * from / 100, 11, width() * (to - from) / 100, 2, colour(Tone::Good));
    }

private:
    Share m_share;
    std::pair<int, int> m_healthy;
};

Part gaugeCard(const QString &title, Share share, std::pair<int, int> healthy, const QStringList &notes,
               int stretch = 1)
{
    QBoxLayout *heading = row({{paragraph(title, Face::Strong), 1}, new Label(percentText(share), Face::Strong)});
    if (share.whole > 0)
        append(heading, {new Label(countText(share), Face::Small, Tone::Muted)});
    QBoxLayout *card = column({heading, new Gauge(share, healthy)}, 4);
    for (const QString &text : notes)
        append(card, {text.isEmpty() ? nullptr : note(text)});
    append(card, {spring()});
    return {new Card(padded(card, 12, 10)), stretch};
}

QBoxLayout *gauges(const CalibrationReport &report)
{
    const Acceptance &acceptance = report.acceptance;
    const ShadowRecord &shadow = report.shadow;
    const QString counts =
        acceptance.concluded() > 0 ? acceptanceCounts(acceptance) + u'.' : Tr::tr("No challenge has been concluded.");
    const QString advice = shadow.advice == ShadowAdvice::NeverUsed
                               ? QString()
                               : Tr::tr("%1. %2").arg(label(shadow.advice), shadowAdvice(shadow));
    return row({gaugeCard(Tr::tr("Challenges accepted"), {acceptance.accepted(), acceptance.concluded()},
                          {leastHealthyAcceptancePercent, mostHealthyAcceptancePercent},
                          {counts, acceptanceAdvice(acceptance)}),
                gaugeCard(Tr::tr("Wrong blocks in shadow mode"), shadow.wrongShare(), {0, toleratedWrongBlockPercent},
                          {advice, shadowCounts(shadow)}, advice.isEmpty() ? 1 : 2),
                gaugeCard(Tr::tr("Notary agrees"), {report.gate.agreed, report.gate.agreed + report.gate.disagreed}, {},
                          {agreementText(report.gate)})},
               12);
}

void fill(Sheet *sheet, const CalibrationReport &report)
{
    if (report.reviewers.isEmpty()) {
        sheet->setBody(
            column({paragraph(Tr::tr("No reviewer has reported in this repository yet.")), gauges(report)}, 12));
        return;
    }
    auto *table = new CalibrationTable(report.reviewers);
    Label *explanation = paragraph(table->explanation());
    explanation->setMinimumHeight(2 * lineHeight(Face::Body));
    explanation->setAlignment(Qt::AlignTop);
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, explanation,
                     [table, explanation] { explanation->setPlainText(table->explanation()); });
    const QString scope = Tr::tr("Over %n review(s). Pale bars rest on fewer than %1 cases.", nullptr, report.reviews)
                              .arg(leastTellingCount);
    QBoxLayout *body = column({note(scope + u' ' + otherSpendingText(report)), table, explanation, gauges(report)});
    // The table scrolls, so it takes what the rest leaves.
    table->setFixedHeight(0);
    sheet->setBody(body);
    const int line = table->sizeHintForRow(0);
    const int left = sheet->roomForBody() - body->totalHeightForWidth(sheet->width() - 2) - body->spacing();
    table->setFixedHeight(std::max(std::min((static_cast<int>(report.reviewers.size()) + 4) * line, left), 3 * line));
    table->setFocus();
    sheet->move(sheet->parentWidget()->geometry().center() - sheet->rect().center());
}

} // namespace

void showCalibration(Workbench &bench, QWidget *parent)
{
    auto *sheet = new Sheet(parent, Tr::tr("Calibration"), std::clamp(parent->window()->width() - 24, 960, 1160));
    auto *state = new StateView;
    state->setMinimumHeight(12 * lineHeight(Face::Body));
    state->showLoading(Tr::tr("Reading the reviews…"));
    sheet->setBody(column({state}));
    sheet->openWithCloseButton();
    bench.errands.start(
        [folder = bench.session.location().workTree](const Job &job) -> Result<CalibrationReport> {
            GAVEL_LET(const auto workspace, Workspace::open(folder, Channel::Window));
            return calibrate(*workspace, job);
        },
        sheet,
        [sheet, state](const Result<CalibrationReport> &report) {
            if (report)
                fill(sheet, *report);
            else
                state->showFailed(report.error());
        });
}

} // namespace gavel
