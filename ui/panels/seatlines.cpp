// SPDX-License-Identifier: MIT
#include "ui/panels/seatlines.h"

#include "model/tr.h"
#include "ui/widgets/labels.h"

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

} // namespace gavel
