// SPDX-License-Identifier: MIT
#include "ui/panels/seattable.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/panels/seatlines.h"
#include "ui/settings/rolesview.h"
#include "ui/widgets/form.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>

namespace gavel {
namespace {

/// A seat may sit under its panel's name and its own, where an imported report has taken the latter.
bool isSeatOf(const PlannedSeat &planned, const LensChoice &lens)
{
    return planned.seat.name == lens.seat || planned.seat.name.endsWith(u'/' + lens.seat);
}

} // namespace

SeatTable::SeatTable(const QList<LensChoice> &lenses, const ProviderBook &book, const PanelRequest &start)
    : m_book(book), m_startProviders(start.providers)
{
    setLayout(column({}, 2));
    const QStringList &asked = start.options.lenses;
    for (const LensChoice &lens : lenses)
        addLine(lens, asked.isEmpty() ? lens.suggested : asked.contains(lens.id));
}

void SeatTable::addLine(const LensChoice &lens, bool ticked)
{
    Line line{.lens = lens,
              .tick = tickBox(lens.title, ticked),
              .provider = providerInput(Tr::tr("Provider of %1").arg(lens.seat), m_book, Tr::tr("As set up"),
                                        m_startProviders.value(lens.seat)),
              .remark = new Label({}, Face::Small, Tone::Muted)};
    line.tick->setFixedSize(std::max(14 * lineHeight(Face::Body), line.tick->sizeHint().width()), controlHeight() - 2);
    line.tick->setToolTip(plainTip(lens.seat));
    line.tick->setEnabled(!lens.id.isEmpty());
    line.provider->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    line.provider->setFixedSize(12 * lineHeight(Face::Body), controlHeight() - 2);
    line.widget = boxed(row({line.tick, line.provider, {line.remark, 1}}, 10));
    static_cast<QBoxLayout *>(layout())->insertWidget(lens.id.isEmpty() ? 0 : -1, line.widget);
    showSeat(line, nullptr);
    m_lines.append(line);

    connect(line.tick, &QCheckBox::clicked, this, [this, line] {
        showSeat(line, nullptr);
        emit this->ticked();
    });
    connect(line.provider, &QComboBox::currentIndexChanged, this, &SeatTable::providerChosen);
}

void SeatTable::showSeat(const Line &line, const PlannedSeat *planned)
{
    const bool sits = planned ? planned->seat.skipped.isEmpty() : line.tick->isChecked();
    QString remark;
    if (!sits)
        remark = line.tick->isChecked() && planned ? planned->seat.skipped : line.lens.skipped;
    else if (planned && !line.tick->isChecked())
        remark = Tr::tr("It sits too, to fill the committee.");
    else if (planned && !planned->calls.isEmpty())
        remark = std::ranges::all_of(planned->calls, &PlannedCall::answered) ? Tr::tr("already answered")
                                                                             : label(planned->estimate);

    if (sits && planned && !planned->provider.isEmpty() && line.provider->currentIndex() == 0)
        line.provider->setItemText(0, visibleText(Tr::tr("As set up: %1").arg(planned->provider)));
    line.provider->setVisible(sits && line.tick->isChecked() && line.provider->count() > 1);
    line.remark->setPlainText(remark);
    line.remark->setToolTip(plainTip(remark));
}

QStringList SeatTable::tickedLenses() const
{
    QStringList ids;
    for (const Line &line : m_lines) {
        if (line.tick->isChecked() && !line.lens.id.isEmpty())
            ids.append(line.lens.id);
    }
    return ids;
}

QMap<QString, QString> SeatTable::providers() const
{
    QMap<QString, QString> chosen = m_startProviders;
    for (const Line &line : m_lines) {
        if (line.tick->isChecked() && line.provider->currentIndex() > 0)
            chosen.insert(line.lens.seat, line.provider->currentData().toString());
        else
            chosen.remove(line.lens.seat);
    }
    return chosen;
}

void SeatTable::forgetProviders()
{
    m_startProviders.clear();
    for (const Line &line : std::as_const(m_lines))
        line.provider->setCurrentIndex(0);
}

void SeatTable::showPlan(const PanelPlan &plan, bool followTicks)
{
    for (const PlannedSeat &planned : plan.seats) {
        if (std::ranges::none_of(m_lines, [&](const Line &line) { return isSeatOf(planned, line.lens); }))
            addLine({.seat = planned.seat.name, .title = seatTitle(planned.seat)}, true);
    }
    for (const Line &line : std::as_const(m_lines)) {
        const auto found =
            std::ranges::find_if(plan.seats, [&](const PlannedSeat &seat) { return isSeatOf(seat, line.lens); });
        const PlannedSeat *planned = found == plan.seats.end() ? nullptr : &*found;
        if (line.lens.id.isEmpty())
            line.widget->setVisible(planned != nullptr);
        else if (followTicks)
            line.tick->setChecked(planned && planned->seat.skipped.isEmpty());
        showSeat(line, planned);
    }
}

} // namespace gavel
