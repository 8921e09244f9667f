// SPDX-License-Identifier: MIT
#include "ui/shell/shortcutsheet.h"

#include "model/tr.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/workbench/workbench.h"

#include <QAction>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

struct KeySection {
    QString title;
    QList<std::pair<QString, QString>> lines;
};

QList<KeySection> sectionsOf(const Actions &actions)
{
    QList<KeySection> sections;
    const auto add = [&](const QString &title, QList<QAction *> members, std::optional<PageId> page) {
        members.removeIf(
            [&](const QAction *action) { return action->shortcut().isEmpty() || actions.spec(action).page != page; });
        KeySection section{title, {}};
        for (const QAction *action : std::as_const(members))
            section.lines.append({action->text().remove(u'…'), keysText(action)});
        if (!members.isEmpty())
            sections.append(section);
    };
    for (const ActionGroup group : {ActionGroup::Finding, ActionGroup::Go, ActionGroup::View, ActionGroup::Review})
        add(label(group), actions.inGroup(group), std::nullopt);
    for (const PageId page : allPages)
        add(Tr::tr("On the %1 page").arg(label(page)), actions.all(), page);

    const auto name = [](QKeyCombination key) { return keyText(QKeySequence(key)); };
    sections.append(
        {Tr::tr("Everywhere"),
         {{Tr::tr("Open a card, fold or cell"), name(Qt::Key_Enter)},
          {Tr::tr("Tick or fold a row"), name(Qt::Key_Space)},
          {Tr::tr("Scroll the details"), name(Qt::SHIFT | Qt::Key_J) + u"  "_s + name(Qt::SHIFT | Qt::Key_K)},
          {Tr::tr("Submit a form"), submitKeyText()},
          {Tr::tr("Leave a field, or close a banner"), name(Qt::Key_Escape)}}});
    return sections;
}

QBoxLayout *sectionView(const KeySection &section)
{
    QBoxLayout *lines = column({caption(section.title)}, 5);
    for (const auto &[text, keys] : section.lines) {
        auto *shown = new Label(keys, Face::SmallCode, Tone::Accent);
        shown->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        append(lines, {row({{paragraph(text), 1}, shown})});
    }
    return lines;
}

} // namespace

QString keysText(const QAction *action)
{
    QStringList texts;
    for (const QKeySequence &key : action->shortcuts())
        texts.append(keyText(key));
    return texts.join(u"  "_s);
}

void showShortcuts(Workbench &bench, QWidget *parent)
{
    std::array columns{column({}), column({}), column({})};
    std::array<qsizetype, columns.size()> heights{};
    for (const KeySection &section : sectionsOf(bench.actions)) {
        const auto shortest = std::ranges::min_element(heights) - heights.begin();
        heights[shortest] += section.lines.size() + 2;
        append(columns[shortest], {sectionView(section)});
    }
    QBoxLayout *body = row({}, 32);
    for (QBoxLayout *lines : columns) {
        append(lines, {spring()});
        append(body, {{boxed(lines), 1}});
    }

    auto *sheet = new Sheet(parent, Tr::tr("Shortcuts"), 1120);
    sheet->setBody(column({body}));
    sheet->offer(bench.actions[u"view.keys"_s]);
    sheet->openWithCloseButton();
}

} // namespace gavel
