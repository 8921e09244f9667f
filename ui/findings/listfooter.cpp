// SPDX-License-Identifier: MIT
#include "ui/findings/listfooter.h"

#include "model/tr.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace gavel {

ListFooter::ListFooter(const Commands &commands)
    : Strip(padded(column({}, 2), 14, 8), Tone::Background, Qt::TopEdge),
      m_selected(addLine(Face::Strong, Tone::Accent, commands.clearSelection)),
      m_progress(addLine(Face::Small, Tone::Text, commands.tidy)),
      m_filtered(addLine(Face::Small, Tone::Warning, commands.clearFilter)),
      m_settled(addLine(Face::Small, Tone::Muted, commands.toggleSettled))
{
    hide();
}

ListFooter::Line ListFooter::addLine(Face face, Tone tone, const std::function<void()> &run)
{
    Line line{.text = paragraph({}, face, tone), .link = new Button({}, ButtonKind::Link, run)};
    line.text->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    line.box = boxed(row({{line.text, 1}, line.link}));
    layout()->addWidget(line.box);
    return line;
}

void ListFooter::Line::say(const QString &sentence, const QString &verb) const
{
    text->setPlainText(sentence);
    link->setText(verb);
    link->setVisible(!verb.isEmpty());
    box->setVisible(!sentence.isEmpty());
}

void ListFooter::describe(const FindingList *list, int selected)
{
    setVisible(list && !list->review.clusters.isEmpty());
    if (!list)
        return;
    const auto unless = [](int count, const QString &text) { return count > 0 ? text : QString(); };
    const int listed = static_cast<int>(list->rows.size());
    m_selected.say(unless(selected, Tr::tr("%n selected", nullptr, selected)), Tr::tr("Select none"));
    m_progress.say(unless(listed, list->undecided > 0
                                      ? Tr::tr("%n of %1 left to decide.", nullptr, list->undecided).arg(listed)
                                      : Tr::tr("Nothing here is left to decide.")),
                   unless(list->lingering, Tr::tr("Put away %n", nullptr, list->lingering)));
    m_filtered.say(unless(list->hiddenByFilter, Tr::tr("%n hidden by the filter.", nullptr, list->hiddenByFilter)),
                   Tr::tr("Clear", "verb"));
    if (list->request.withSettled)
        m_settled.say(unless(list->settledShown, Tr::tr("%n settled or out of scope.", nullptr, list->settledShown)),
                      Tr::tr("Hide"));
    else
        m_settled.say(unless(list->hiddenAsSettled,
                             Tr::tr("%n hidden: settled or out of scope.", nullptr, list->hiddenAsSettled)),
                      Tr::tr("Show"));
}

} // namespace gavel
