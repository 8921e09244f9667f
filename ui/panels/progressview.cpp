// SPDX-License-Identifier: MIT
#include "ui/panels/progressview.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/panels/seatlines.h"
#include "ui/theme/pills.h"
#include "ui/widgets/access.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPainter>

namespace gavel {
namespace {

/// A thin bar that is filled to a share of its width.
class Meter : public QWidget {
public:
    Meter(const QString &name, double share, Tone tone) : m_share(std::clamp(share, 0.0, 1.0)), m_tone(tone)
    {
        setFixedHeight(6);
        setAccessibleName(name);
        setAccessibleRole(this, QAccessible::ProgressBar);
        setAccessibleValue(this, Tr::tr("%1%").arg(qRound(m_share * 100)));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), colour(Tone::Hairline), colour(Tone::Hairline), 3);
        if (m_share > 0)
            paintBox(painter, QRect(0, 0, std::max(height(), qRound(width() * m_share)), height()), colour(m_tone),
                     colour(m_tone), 3);
    }

private:
    double m_share;
    Tone m_tone;
};

QBoxLayout *gauge(const QString &name, const QString &figures, double share, Tone tone)
{
    return column({row({new Label(name, Face::Strong), spring(), new Label(figures, Face::Small, Tone::Muted)}),
                   new Meter(name, share, tone)},
                  5);
}

QBoxLayout *spending(const Usage &spent, const Budget &cap)
{
    QStringList caps;
    double share = 0;
    if (cap.tokens > 0) {
        caps.append(label(Usage{.input = cap.tokens}));
        share = static_cast<double>(spent.tokens()) / static_cast<double>(cap.tokens);
    }
    if (cap.dollars > 0) {
        caps.append(u"$%1"_s.arg(cap.dollars, 0, 'f', cap.dollars < 0.1 ? 4 : 2));
        share = std::max(share, Budget::dollarsOf(spent) / cap.dollars);
    }
    const QString limit = caps.isEmpty() ? Tr::tr("no cap") : Tr::tr("cap %1").arg(caps.join(u", "_s));
    return gauge(Tr::tr("Spent"), dotted({label(spent), limit}), share, share < 0.8 ? Tone::Accent : Tone::Warning);
}

Pill stateOf(const PlannedSeat &planned, const SeatProgress &progress)
{
    if (!planned.seat.skipped.isEmpty())
        return pillFor(SeatResult::Skipped);
    if (progress.result)
        return seatPill(*progress.result, progress.findingCount);
    if (progress.callsUnderWay == 0)
        return {Tr::tr("Waiting"), Tone::Neutral, Mark::Ring};
    return {progress.calls > 1 ? Tr::tr("Working, %1 of %2 calls done").arg(progress.callsDone).arg(progress.calls)
                               : Tr::tr("Working"),
            Tone::Accent, Mark::Half};
}

QBoxLayout *seatLine(const PlannedSeat &planned, const SeatProgress &progress)
{
    const bool sits = planned.seat.skipped.isEmpty();

    const QString about = sits ? dotted({planned.provider, planned.model}) : planned.seat.skipped;
    return column({row({seatLabel(planned.seat),
                        {new Label(about, Face::Small, Tone::Muted), 1},
                        progress.usage.tokens() > 0 ? new Label(label(progress.usage), Face::Small) : nullptr,
                        new PillLabel(stateOf(planned, progress))},
                       12),
                   progress.problem.isEmpty() ? nullptr : paragraph(progress.problem, Face::Small, Tone::Bad)},
                  3);
}

} // namespace

QBoxLayout *progressView(const PanelRunner::Run &run)
{
    QList<QBoxLayout *> lines;
    int sitting = 0;
    int done = 0;
    for (const PlannedSeat &planned : run.plan.seats) {
        const SeatProgress progress = run.seats.value(planned.seat.name);
        if (planned.seat.skipped.isEmpty()) {
            ++sitting;
            done += progress.result ? 1 : 0;
        }
        lines.append(seatLine(planned, progress));
    }
    return column(
        {row({{gauge(label(run.plan.options.kind), Tr::tr("%1 of %n seat(s) done", nullptr, sitting).arg(done),
                     static_cast<double>(done) / std::max(1, sitting), Tone::Accent),
               1},
              {spending(run.spent(), run.request.budget), 1}},
             24),
         ruledCard(lines),
         note(Tr::tr("Each reply is stored as it comes. If you cancel, resuming sends only what is left."))},
        14);
}

} // namespace gavel
