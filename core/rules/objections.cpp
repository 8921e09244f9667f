// SPDX-License-Identifier: MIT
#include "rules/objections.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/challenges.h"
#include "rules/filekinds.h"

namespace gavel {
namespace {

constexpr int sameSpotLines = 2;
constexpr qsizetype longestQuotedStatement = 400;

/// With the place at which the code really is.
QString positionOf(const Objection &objection, const Evidence &excerpt)
{
    const Anchor at = excerpt.anchor.value_or(Anchor());
    return pointingTo({{at.path, at.line}, objection.excerpt.code}, objection.position);
}

QString evidenceRequiredFor(ChallengeType type)
{
    if (type == ChallengeType::Existence)
        return Tr::tr("The caller or input that gets there, with its file, line and exact code in backticks; or "
                      "withdraw the finding.");
    if (type == ChallengeType::Accuracy)
        return Tr::tr("What in the code makes it that kind of problem; or the finding, classed anew; or withdraw it.");
    return Tr::tr("The harm and how it comes about; or the finding with another severity.");
}

bool isAbout(const Anchor &statement, const Anchor &code)
{
    return statement.path == code.path && statement.line > 0
           && statement.line <= std::max(code.line, code.endLine) + sameSpotLines
           && code.line <= std::max(statement.line, statement.endLine) + sameSpotLines;
}

bool hasSpokenOn(const ReviewerState &reviewer, const Anchor &code, const Review &review)
{
    const auto isOwnFindingThere = [&](const FindingState &state) {
        const Finding &finding = state.finding;
        return finding.reviewer == reviewer.report.reviewer && !finding.gone && finding.evidence.anchor
               && isAbout(*finding.evidence.anchor, code);
    };
    return std::ranges::any_of(review.findings, isOwnFindingThere)
           || std::ranges::any_of(reviewer.report.clearances,
                                  [&](const AnchoredClearance &clearance) { return isAbout(clearance.anchor, code); });
}

QString wordsOf(const Statement &statement)
{
    const QString place = placeText(statement.anchor.path, statement.anchor.line);
    if (statement.clearance)
        return Tr::tr("%1 expressly clears %2: \"%3\"").arg(statement.reviewer, place, statement.clearance->statement);
    const Claim &claim = statement.finding->finding.claim;
    const QString body = claim.body.simplified();
    return Tr::tr("%1 reports at %2: \"%3. %4\"")
        .arg(statement.reviewer, place, claim.title,
             body.size() > longestQuotedStatement ? body.left(longestQuotedStatement) + u'…' : body)
        .simplified();
}

Challenge contradictionFor(const Statement &own, const Statement &other, const QString &point)
{
    Challenge challenge{.type = ChallengeType::Consistency,
                        .position = wordsOf(other) + u' ' + point,
                        .evidenceRequired =
                            Tr::tr("The code or input that shows which holds; or correct or withdraw what you said."),
                        .clearance = other.clearance};
    challenge.finding = own.finding->finding.id;
    challenge.id = challengeIdOf(challenge);
    challenge.question = Tr::tr("%1 Does the finding hold in spite of that?").arg(challenge.position);
    if (other.finding)
        challenge.opposing = {other.finding->finding.id};
    return challenge;
}

} // namespace

QString explain(Refusal refusal)
{
    switch (refusal) {
    case Refusal::NotSampled: return Tr::tr("the finding was not sampled for that check");
    case Refusal::NoSuchCode: return Tr::tr("it quotes no code that is there");
    case Refusal::Nitpick: return Tr::tr("too little is at stake");
    case Refusal::OutsideItsField: return Tr::tr("that is no changed code in the reviewer's field");
    case Refusal::AlreadyReported: return Tr::tr("the reviewer has spoken on that code");
    case Refusal::TooMany: return Tr::tr("the report has had its three questions on what it left out");
    case Refusal::NoContradiction: break;
    }
    return Tr::tr("both statements are one reviewer's");
}

QString pointingTo(const Excerpt &excerpt, const QString &argument)
{
    if (excerpt.isEmpty())
        return argument;
    return Tr::tr("%1 See %2: `%3`")
        .arg(argument, placeText(excerpt.place.path, excerpt.place.line), excerpt.code.simplified());
}

bool isRealCode(const Evidence &evidence)
{
    return evidence.isProven() && evidence.anchor;
}

Admitted<Challenge> admitObjection(const Objection &objection, const Evidence &excerpt, const FindingState &finding,
                                   const QList<ChallengeType> &checks)
{
    if (!checks.contains(objection.type))
        return tl::unexpected(Refusal::NotSampled);
    // A finding that names no place may have no code to hold against it.
    if (!isRealCode(excerpt) && (!objection.excerpt.isEmpty() || finding.finding.evidence.anchor))
        return tl::unexpected(Refusal::NoSuchCode);
    Challenge challenge{.type = objection.type,
                        .finding = finding.finding.id,
                        .position = positionOf(objection, excerpt),
                        .evidenceRequired = evidenceRequiredFor(objection.type)};
    if (objection.type == ChallengeType::Proportionality) {
        const Severity fitting = objection.severity.value_or(finding.severity);
        if (fitting == finding.severity || std::max(fitting, finding.severity) < Severity::Major)
            return tl::unexpected(Refusal::Nitpick);
        challenge.ground = fitting < finding.severity ? Ground::Inflated : Ground::Deflated;
        challenge.severity = fitting;
        challenge.position = Tr::tr("The gatekeeper would rate it %1. %2").arg(wireName(fitting), challenge.position);
    }
    challenge.question = challenge.position + u' ' + objection.question;
    challenge.id = challengeIdOf(challenge);
    return challenge;
}

QStringList fieldOf(const ReviewerState &reviewer, const Review &review)
{
    const auto column = std::ranges::find(review.reviewers, reviewer.report.reviewer,
                                          [](const ReviewerState &state) { return state.report.reviewer; })
                        - review.reviewers.begin();
    QStringList paths;
    for (const MatrixFile &file : review.matrix.files) {
        const ChangedFile *changed = review.change.find(file.path);
        const CellState cell = file.row.cells.value(column).state;
        if (changed && changed->content == FileContent::Text && !isGenerated(file.path)
            && (cell == CellState::Findings || cell == CellState::Clean))
            paths.append(file.path);
    }
    return paths;
}

Admitted<Challenge> admitOmission(const Objection &omission, const Evidence &excerpt, const ReviewerState &reviewer,
                                  const Review &review)
{
    if (!isRealCode(excerpt))
        return tl::unexpected(Refusal::NoSuchCode);
    const Anchor &code = *excerpt.anchor;
    if (!fieldOf(reviewer, review).contains(code.path)
        || !review.change.find(code.path)->touches(code.side, code.line, std::max(code.line, code.endLine),
                                                   sameSpotLines))
        return tl::unexpected(Refusal::OutsideItsField);
    if (omission.severity < Severity::Major)
        return tl::unexpected(Refusal::Nitpick);
    if (hasSpokenOn(reviewer, code, review))
        return tl::unexpected(Refusal::AlreadyReported);
    const QString &name = reviewer.report.reviewer;
    const QString position = positionOf(omission, excerpt);
    return Challenge{.id = {shortHashOfParts({name, code.path, excerpt.codeKey.hex})},
                     .type = ChallengeType::Completeness,
                     .position = position,
                     .question = position + u' ' + omission.question,
                     .evidenceRequired = Tr::tr("What you checked there and why it is sound; or the findings."),
                     .ground = Ground::Unassessed,
                     .reviewer = name,
                     .title = omission.title,
                     .paths = {code.path}};
}

Admitted<QList<Challenge>> admitOpposition(const Statement &first, const Statement &second, const QString &point)
{
    if (first.reviewer == second.reviewer)
        return tl::unexpected(Refusal::NoContradiction);
    if (!first.isSerious() && !second.isSerious())
        return tl::unexpected(Refusal::Nitpick);
    QList<Challenge> challenges;
    if (first.finding)
        challenges.append(contradictionFor(first, second, point));
    if (second.finding)
        challenges.append(contradictionFor(second, first, point));
    return challenges;
}

} // namespace gavel
