// SPDX-License-Identifier: MIT
#include "ui/findings/rulingdialogs.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/decisionfields.h"
#include "ui/findings/findingnames.h"
#include "ui/session/actdialog.h"
#include "ui/theme/pills.h"
#include "ui/widgets/itemlist.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/rulings.h"

#include <QSet>

namespace gavel {
namespace {

auto ruling(const QList<FindingId> &findings, const Decision &decision)
{
    return [=](Workspace &workspace, const Job &) { return rule(workspace, findings, decision); };
}

} // namespace

QString verbFor(RulingKind kind)
{
    switch (kind) {
    case RulingKind::Dismiss: return Tr::tr("Dismiss");
    case RulingKind::Regrade: return Tr::tr("Regrade");
    case RulingKind::Defer: return Tr::tr("Defer");
    case RulingKind::AcceptRisk: return Tr::tr("Accept the risk");
    case RulingKind::Dispute: return Tr::tr("Dispute");
    case RulingKind::Fixed: return Tr::tr("Mark fixed");
    case RulingKind::Uphold: break;
    }
    return Tr::tr("Uphold");
}

QKeySequence keyFor(RulingKind kind)
{
    switch (kind) {
    case RulingKind::Dismiss: return Qt::Key_X;
    case RulingKind::Regrade: return Qt::Key_S;
    case RulingKind::Defer: return Qt::Key_L;
    case RulingKind::AcceptRisk: return Qt::Key_A;
    case RulingKind::Dispute: return Qt::Key_D;
    case RulingKind::Fixed: return Qt::Key_F;
    case RulingKind::Uphold: break;
    }
    return Qt::Key_Y;
}

QString describeTargets(const Review &review, const QList<FindingId> &findings)
{
    QStringList labels;
    for (const FindingId &id : findings)
        labels.append(review.finding(id)->label);
    return Tr::tr("This rules on %1, under your name. It holds until the code changes, and can be undone.")
        .arg(labels.join(u", "_s));
}

void disputeCluster(Session &session, QWidget *parent, const Cluster &cluster)
{
    constexpr RulingKind kind = RulingKind::Dispute;
    const Review &review = session.review();
    auto *dialog = new ActDialog(session, parent, verbFor(kind), verbFor(kind));
    auto *fields = new DecisionFields(3);
    fields->setKind(kind);
    dialog->setBody(column({row({new PillLabel(pillFor(cluster.severity)),
                                 {new TitleLine(leadOf(review, cluster).finding.claim.title, Face::Strong), 1}}),
                            fields,
                            note(Tr::tr("It goes to the Disputes page with your note, and the change "
                                        "needs a human until somebody rules on it."))},
                           12));
    dialog->onSubmit([dialog, fields, targets = rulingTargets(review, cluster.id)] {
        dialog->run(Tr::tr("Recording…"), ruling(targets, fields->decision(RulingKind::Dispute)));
    });
    fields->setFocus();
    dialog->open();
}

QList<FindingId> awaitingConfirmation(const Review &review)
{
    QList<FindingId> found;
    for (const FindingState &state : review.findings) {
        if (state.awaitsConfirmation)
            found.append(state.finding.id);
    }
    return found;
}

void confirmFixed(Session &session, QWidget *parent)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("Confirm what is fixed"), Tr::tr("Mark fixed"));
    // By cluster, or a fixed problem would go on standing under another reviewer's name.
    const Review &review = session.review();
    QSet<ClusterId> listed;
    QList<ListItem> items;
    for (const FindingId &id : awaitingConfirmation(review)) {
        const FindingState &state = *review.finding(id);
        if (listed.contains(state.cluster))
            continue;
        listed.insert(state.cluster);
        items.append({.key = state.cluster.hex,
                      .lead = pillFor(state.severity),
                      .title = state.finding.claim.title,
                      .subtitle = dotted({placeText(state.finding), raisedBy(review, *review.cluster(state.cluster))}),
                      .checked = true});
    }
    auto *model = new PlainItemModel(dialog);
    model->setItems(items);
    auto *list = new ItemList(model, Tr::tr("Findings to confirm"));
    list->setFixedHeight(std::min<int>(items.size(), 5) * list->sizeHintForRow(0));
    dialog->setBody(column({paragraph(Tr::tr("The code of these findings has changed, and no reviewer has looked at it "
                                             "again. Untick any that still holds."),
                                      Face::Body, Tone::Muted),
                            list}));
    const auto ticked = [model, review] {
        QList<FindingId> ids;
        for (const QString &key : model->tickedKeys())
            ids += rulingTargets(review, {key});
        return ids;
    };
    QObject::connect(model, &PlainItemModel::dataChanged, dialog, [=] { dialog->setSubmittable(!ticked().isEmpty()); });
    dialog->onSubmit([=] { dialog->run(Tr::tr("Recording…"), ruling(ticked(), {.kind = RulingKind::Fixed})); });
    list->setFocus();
    dialog->open();
}

} // namespace gavel
