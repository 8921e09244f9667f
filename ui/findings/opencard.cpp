// SPDX-License-Identifier: MIT
#include "ui/findings/opencard.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/findings/codeblock.h"
#include "ui/theme/pills.h"
#include "ui/theme/safehtml.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QMenu>

namespace gavel {
namespace {

/// A longer claim would push the code out of view, and the side pane has all of it.
constexpr qsizetype longestBody = 420;

QString opening(const QString &body)
{
    if (body.size() <= longestBody)
        return body;
    const qsizetype paragraphEnd = body.lastIndexOf(u"\n\n"_s, longestBody);
    return paragraphEnd > 0 ? body.left(paragraphEnd) : body.left(longestBody) + u'…';
}

QLayout *rulingButtons(const Actions &actions)
{
    const auto button = [&](RulingKind kind) { return actionButton(actions[u"finding."_s + wireName(kind)]); };
    auto *more = new Button(Tr::tr("More…"), ButtonKind::Quiet);
    QObject::connect(more, &Button::clicked, more, [more, &actions] {
        auto *menu = new QMenu(more);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addFurtherActions(*menu, actions);
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    return flow({button(RulingKind::Uphold), button(RulingKind::Dismiss), button(RulingKind::Dispute),
                 button(RulingKind::Regrade), more});
}

QBoxLayout *claimedBesideReal(Workbench &bench, const Finding &finding)
{
    QBoxLayout *sides = row({});
    for (CodeBlock *block :
         {claimedCode(bench, finding, Tr::tr("What it quoted")), foundCode(bench, finding, Tr::tr("What is there"))}) {
        if (block)
            sides->addWidget(block, 1);
    }
    return column({paragraph(explainEvidence(finding.claim, finding.evidence), Face::Small, Tone::Bad), sides});
}

/// What few findings have, and so is built when needed. Null for the rest.
QWidget *extrasOf(Workbench &bench, const Finding &finding)
{
    const QList<Pill> remarks = remarkPills(finding.claim);
    const bool refuted = finding.evidence.state == EvidenceState::Refuted;
    if (remarks.isEmpty() && !refuted)
        return nullptr;
    return boxed(column({remarks.isEmpty() ? nullptr : row({pillRow(remarks), spring()}),
                         refuted ? claimedBesideReal(bench, finding) : nullptr}));
}

} // namespace

OpenCard::OpenCard(Workbench &bench)
    : Card(padded(column({}), 12, 11), Tone::Accent), m_bench(bench), m_severity(new PillLabel(Pill())),
      m_title(new TitleLine({}, Face::Strong)), m_pills{new PillLabel(Pill()), new PillLabel(Pill())},
      m_body(paragraph({})), m_selected(paragraph({}, Face::Strong, Tone::Accent))
{
    setAccessibleName(Tr::tr("Chosen finding"));
    m_body->setTextFormat(Qt::RichText);
    append(static_cast<QBoxLayout *>(layout()),
           {row({m_severity, {m_title, 1}, m_pills[0], m_pills[1]}), m_body, m_selected, rulingButtons(bench.actions)});
}

void OpenCard::present(const FindingState &lead, int selected)
{
    const Finding &finding = lead.finding;
    m_severity->setPill(pillFor(lead.severity));
    m_title->setTitle(finding.claim.title);
    m_pills[0]->setPill(pillFor(finding.evidence.state));
    m_pills[1]->setPill(pillFor(lead.status));
    m_pills[1]->setVisible(lead.status != Status::Open);
    if (std::exchange(m_source, finding.claim.body) != finding.claim.body)
        m_body->setText(safeHtml(opening(m_source)));
    m_body->setVisible(!m_source.trimmed().isEmpty());
    m_selected->setPlainText(Tr::tr("A ruling goes to the %n selected finding(s).", nullptr, selected));
    m_selected->setVisible(selected > 0);

    delete std::exchange(m_extras, extrasOf(m_bench, finding));
    if (m_extras) {
        static_cast<QBoxLayout *>(layout())->insertWidget(2, m_extras);
        m_extras->show();
    }
}

void addFurtherActions(QMenu &menu, const Actions &actions)
{
    const QList<QStringList> sections{
        {u"uphold-why"_s, u"dismiss-why"_s, u"fixed"_s, u"defer"_s, u"accept-risk"_s, u"suppress"_s},
        {u"comment"_s, u"edit"_s, u"copy"_s, u"original"_s},
        {u"place"_s, u"join"_s}};
    for (const QStringList &names : sections) {
        menu.addSeparator();
        for (const QString &name : names)
            menu.addAction(actions[u"finding."_s + name]);
    }
}

} // namespace gavel
