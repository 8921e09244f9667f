// SPDX-License-Identifier: MIT
#include "ui/findings/afterwords.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/codeblock.h"
#include "ui/findings/findingviews.h"
#include "ui/session/actdialog.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/gatekeeper/comments.h"

namespace gavel {
namespace {

QWidget *version(const QString &title, Severity severity, const Finding &finding, QWidget *words, QWidget *code)
{
    auto *card = new Card(
        padded(column({row({{paragraph(title, Face::Strong), 1}, new PillLabel(pillFor(severity))}),
                       note(dotted({placeText(finding), label(finding.evidence.state)})), words, spring(), code},
                      4),
               12, 10));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

} // namespace

QBoxLayout *amendmentView(Workbench &bench, const FindingState &state, Qt::Orientation orientation)
{
    if (!state.amendment)
        return nullptr;
    const Amendment &amendment = *state.amendment;
    Finding original = state.finding;
    original.evidence = amendment.originalEvidence;
    const bool beside = orientation == Qt::Horizontal;
    QWidget *before = version(Tr::tr("As first reported"), amendment.originalSeverity.value_or(state.severity),
                              original, titleParagraph(original.claim.title), claimedCode(bench, original, {}));
    QWidget *after =
        version(amendment.responder == Responder::StandIn ? Tr::tr("As a stand-in amended it") : Tr::tr("As amended"),
                state.severity, state.finding, markdown(amendment.text),
                beside ? foundCode(bench, state.finding, {}) : nullptr);
    if (!beside)
        return column({before, after}, 6);
    return column({caption(Tr::tr("Amendment")), row({{before, 1}, {after, 1}}, 12)});
}

QBoxLayout *rereadingView(Workbench &bench, const FindingState &state)
{
    if (!state.rereading)
        return nullptr;
    const Rereading &rereading = *state.rereading;
    return column({row({new PillLabel(pillFor(rereading.sighting)),
                        {new Label(Tr::tr("Read again by %1").arg(rereading.model), Face::Small, Tone::Muted), 1}}),
                   markdown(rereading.reasoning, Tone::Muted),
                   rereading.quote.isEmpty()
                       ? nullptr
                       : CodeBlock::quoted(bench, {}, rereading.quote, cardPlace(state.finding).path)},
                  4);
}

QList<Comment> commentsOn(const Review &review, const Cluster &cluster)
{
    QList<Comment> comments = review.comments;
    comments.removeIf([&](const Comment &comment) { return !cluster.findings.contains(comment.finding); });
    return comments;
}

QList<Comment> commentsOn(const Review &review, const ChallengeId &challenge)
{
    QList<Comment> comments = review.comments;
    comments.removeIf([&](const Comment &comment) { return comment.challenge != challenge; });
    return comments;
}

QBoxLayout *commentsView(const QList<Comment> &comments, const std::function<void()> &add, const QString &key)
{
    QBoxLayout *view = column({caption(Tr::tr("Comments"))});
    for (const Comment &comment : comments)
        append(view, {column({markdown(comment.text), note(signatureText(comment.signature))}, 2)});
    append(view, {(new Button(Tr::tr("Add a comment…"), ButtonKind::Link, add))->setDetail(key)});
    return view;
}

void askForComment(Session &session, QWidget *parent, const QString &title,
                   const std::variant<FindingId, ChallengeId> &subject)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("Comment"), Tr::tr("Add the comment"));
    auto *text =
        new TextBox(Tr::tr("Comment"), Tr::tr("It goes on the record under your name, and decides nothing."), 5);
    dialog->setBody(column({new TitleLine(title, Face::Strong), text}));
    dialog->keepDraft(text, u"comment/"_s + std::visit([](const auto &id) { return id.hex; }, subject));
    dialog->onSubmit([=] {
        dialog->run(Tr::tr("Recording…"), [subject, words = text->text()](Workspace &workspace, const Job &) {
            return std::visit([&](const auto &id) { return commentOn(workspace, id, words); }, subject);
        });
    });
    text->setFocus();
    dialog->open();
}

} // namespace gavel
