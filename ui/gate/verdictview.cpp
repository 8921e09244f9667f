// SPDX-License-Identifier: MIT
#include "ui/gate/verdictview.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/gate/packetdialogs.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/exchange/provenance.h"

#include <QLocale>

namespace gavel {
namespace {

QString timeOf(const Signature &signature)
{
    return QLocale().toString(signature.when.toLocalTime(), QLocale::ShortFormat);
}

Card *card(const QString &title, const Pill &pill, QBoxLayout *body, Tone border = Tone::Hairline)
{
    return new Card(
        padded(column({row({{new Label(title, Face::Strong), 1}, pill.text.isEmpty() ? nullptr : new PillLabel(pill)}),
                       body},
                      6),
               14, 12),
        border);
}

QBoxLayout *paragraphs(const QStringList &texts, Tone tone = Tone::Text)
{
    QBoxLayout *list = column({}, 6);
    for (const QString &text : texts)
        append(list, {paragraph(text, Face::Body, tone)});
    return list;
}

QBoxLayout *changesView(const QList<RequiredChange> &changes)
{
    QBoxLayout *list = column({caption(Tr::tr("Required changes"))}, 8);
    for (const RequiredChange &change : changes) {
        QBoxLayout *text =
            column({titleParagraph(change.text),
                    change.citation.isEmpty() ? nullptr : paragraph(change.citation, Face::SmallCode, Tone::Muted)},
                   2);
        append(list, {row({{text, 1}, column({new PillLabel({label(change.cause)}), spring()}, 0)}, 12)});
    }
    return list;
}

Card *answerView(const GateAnswer &answer)
{
    return card(Tr::tr("%1 answered").arg(answer.signature.writer), pillFor(answer.decision),
                column({paragraph(answer.reason),
                        note(Tr::tr("%1. The gate returns this for the same artifact.").arg(timeOf(answer.signature)))},
                       4));
}

Pill notaryPill(const GateVerdict &verdict)
{
    if (!verdict.notary)
        return {Tr::tr("Waiting")};
    Pill pill = pillFor(verdict.notary->outcome);
    if (verdict.notary->decision == GateDecision::Revise)
        pill.text = Tr::tr("Disagrees: would send it back to be revised");
    else if (verdict.notary->decision == GateDecision::Escalate)
        pill.text = Tr::tr("Disagrees: would escalate it");
    return pill;
}

Card *notaryView(Workbench &bench, QWidget *owner, const GateVerdict &verdict)
{
    QBoxLayout *body = column({}, 6);
    if (const auto &opinion = verdict.notary)
        append(body, {markdown(opinion->reasoning), note(opinion->model + verdict.notaryName)});
    else
        append(body, {note(Tr::tr("This verdict was picked for a second look. The sealed packet does not show it, so "
                                  "give that to someone who has not seen it."))});
    if (verdict.waitsForNotary)
        append(body, {row({new Button(Tr::tr("Read the packet…"), ButtonKind::Plain,
                                      [&bench, owner, verdict] { actAsNotary(bench, owner, verdict.entry); }),
                           new Button(Tr::tr("Ask a model…"), ButtonKind::Plain,
                                      [&bench, owner, verdict] { askNotaryModel(bench, owner, verdict.entry); }),
                           spring()})});
    return card(Tr::tr("The Notary"), notaryPill(verdict), body,
                verdict.notaryDisagrees() && verdict.waitsForLead ? Tone::Person : Tone::Hairline);
}

/// Shows itself if the verdict or its answer came with a file or from the hub.
Label *foreignParts(Session &session, const EntryId &verdict)
{
    Label *label = paragraph({}, Face::Small, Tone::Warning);
    label->hide();
    session.ask([verdict](Workspace &workspace) { return foreignPartsOfVerdict(workspace, verdict); }, label,
                [label](const Result<QStringList> &sentences) {
                    label->setPlainText(sentences ? sentences->join(u' ') : sentences.error().text());
                    label->setVisible(!label->text().isEmpty());
                });
    return label;
}

QBoxLayout *bindingView(Workbench &bench, QWidget *owner, const GateVerdict &verdict)
{
    const int nameWidth =
        std::max(textWidth(Tr::tr("Artifact hash"), Face::Small), textWidth(Tr::tr("Ledger entry"), Face::Small));
    const auto hash = [nameWidth](const QString &name, const QString &hex) {
        auto *title = new Label(name, Face::Small, Tone::Muted);
        title->setFixedWidth(nameWidth + 8);
        auto *digits = new Label(hex, Face::SmallCode, Tone::Muted);
        digits->setToolTip(hex);
        return row({title, {digits, 1}});
    };
    return column({caption(Tr::tr("Bound to")), hash(Tr::tr("Artifact hash"), verdict.record.artifact.hex),
                   hash(Tr::tr("Ledger entry"), verdict.entry.hex),
                   row({new Button(Tr::tr("Read what the gate saw…"), ButtonKind::Link,
                                   [&bench, owner, verdict] { showStagedFiles(bench, owner, verdict); }),
                        spring()})},
                  4);
}

} // namespace

QString caseKey(const GateVerdict &verdict)
{
    return u"gate:"_s + verdict.entry.hex;
}

ListItem verdictItem(const GateVerdict &verdict)
{
    ListItem item{.key = caseKey(verdict),
                  .lead = pillFor(verdict.decision),
                  .title = verdict.record.checkpoint,
                  .subtitle = Tr::tr("attempt %1").arg(verdict.record.attempt),
                  .pills = {pillFor(verdict.decision)},
                  .dimmed = !verdict.inForce && !verdict.waitsForLead};
    if (verdict.notaryDisagrees() && verdict.waitsForLead) {
        item.lead = pillFor(NotaryOutcome::Disagrees);
        item.pills = {{Tr::tr("Notary disagrees"), Tone::Person}};
    }
    return item;
}

QBoxLayout *verdictView(Workbench &bench, QWidget *owner, const GateVerdict &verdict)
{
    const GateRecord &record = verdict.record;
    const QString facts =
        dotted({Tr::tr("attempt %1").arg(record.attempt),
                record.model.isEmpty() ? Tr::tr("judged by code") : Tr::tr("judged by code and %1").arg(record.model),
                timeOf(verdict.signature), record.shadow ? Tr::tr("shadow mode") : QString()});
    QBoxLayout *view =
        column({column({row({{new Label(Tr::tr("The gate on %1").arg(record.checkpoint), Face::Title), 1},
                             new PillLabel(pillFor(record.decision))}),
                        note(facts)},
                       2),
                foreignParts(bench.session, verdict.entry), paragraph(record.rationale)},
               12);
    if (!verdict.inForce)
        append(view, {paragraph(Tr::tr("This verdict is not in force: the work or its review has changed since, or the "
                                       "gate was asked again."),
                                Face::Small, Tone::Warning)});
    if (!record.escalation.isEmpty())
        append(view, {card(Tr::tr("Why it escalates"), {}, paragraphs(record.escalation.split(u'\n')),
                           verdict.waitsForLead ? Tone::Person : Tone::Hairline)});
    if (!record.packet.isEmpty())
        append(view, {notaryView(bench, owner, verdict)});
    if (verdict.answer)
        append(view, {answerView(*verdict.answer)});
    if (!record.changes.isEmpty())
        append(view, {changesView(record.changes)});
    if (!record.uncertainties.isEmpty())
        append(view, {column({caption(Tr::tr("Uncertainties")), paragraphs(record.uncertainties)})});
    append(view, {bindingView(bench, owner, verdict)});
    return view;
}

} // namespace gavel
