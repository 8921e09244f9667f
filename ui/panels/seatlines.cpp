// SPDX-License-Identifier: MIT
#include "ui/panels/seatlines.h"

#include "model/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace gavel {

QString seatTitle(const Seat &seat)
{
    return seat.isGuard ? Tr::tr("Safety guard") : seat.title;
}

Label *seatLabel(const Seat &seat)
{
    auto *label = seat.skipped.isEmpty() ? new Label(seatTitle(seat), Face::Strong)
                                         : new Label(seatTitle(seat), Face::Body, Tone::Muted);
    label->setFixedWidth(11 * lineHeight(Face::Body));
    label->setToolTip(plainTip(dotted({seat.title, seat.name})));
    return label;
}

QWidget *seatCard(const QList<QBoxLayout *> &lines)
{
    QBoxLayout *strips = column({}, 0);
    for (QBoxLayout *line : lines)
        strips->addWidget(
            new Strip(padded(line, 8, 8), Tone::Background, strips->count() == 0 ? Qt::Edges() : Qt::TopEdge));
    return new Card(padded(strips, 6, 2));
}

} // namespace gavel
