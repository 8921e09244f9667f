// SPDX-License-Identifier: MIT
#include "ui/findings/groupdetail.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/actions.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>

#include <algorithm>

namespace gavel {

QBoxLayout *groupDetail(const Actions &actions, const FindingList &list, const ListGroup &group)
{
    constexpr int mostShown = 6;
    const auto button = [&](RulingKind kind) { return actionButton(actions[u"finding."_s + wireName(kind)]); };
    QBoxLayout *detail = column(
        {column({paragraph(group.title, Face::Title), note(Tr::tr("%n finding(s)", nullptr, group.count))}, 2),
         flow({button(RulingKind::Uphold), button(RulingKind::Dismiss), button(RulingKind::Regrade)}),
         note(Tr::tr("Unless you have selected findings, a ruling goes to the whole group. You confirm it first.")),
         caption(Tr::tr("In this group"))});
    const int shown = std::min(group.count, mostShown);
    for (const Listed &row : list.rows.mid(group.first, shown)) {
        const Finding &finding = row.lead->finding;
        append(detail, {column({titleParagraph(finding.claim.title), note(placeText(finding))}, 0)});
    }
    if (group.count > shown)
        append(detail, {note(Tr::tr("%n more finding(s) in this group.", nullptr, group.count - shown))});
    append(detail, {spring()});
    return padded(detail, 16, 16);
}

} // namespace gavel
