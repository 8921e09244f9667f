// SPDX-License-Identifier: MIT
#include "rules/filtering.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/glob.h"
#include "rules/listindex.h"
#include "rules/standing.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringMatcher>

#include <algorithm>
#include <functional>
#include <numeric>

namespace gavel {
namespace {

using Member = ListIndex::Member;
using IndexedMembers = std::span<const Member>;
using Test = std::function<bool(IndexedMembers)>;
/// For each name of a table, or value of an enum, whether it is meant.
using Hits = std::vector<char>;

Hits hitsIn(const QStringList &names, const std::function<bool(const QString &)> &test)
{
    Hits hits;
    hits.reserve(names.size());
    for (const QString &name : names)
        hits.push_back(test(name) ? 1 : 0);
    return hits;
}

bool isAny(const Hits &hits)
{
    return std::ranges::find(hits, 1) != hits.end();
}

bool isPattern(const QString &value)
{
    return value.contains(u'*') || value.contains(u'?');
}

/// The name itself if there is one, and else all that start so.
Hits named(const QStringList &names, const QString &value)
{
    if (isPattern(value)) {
        const QRegularExpression pattern(
            QRegularExpression::anchoredPattern(
                QRegularExpression::escape(value).replace(u"\\*"_s, u".*"_s).replace(u"\\?"_s, u"."_s)),
            QRegularExpression::CaseInsensitiveOption);
        return hitsIn(names, [&](const QString &name) { return !name.isEmpty() && name.contains(pattern); });
    }
    const bool exact = names.contains(value, Qt::CaseInsensitive);
    return hitsIn(names, [&](const QString &name) {
        return name.startsWith(value, Qt::CaseInsensitive) && (!exact || name.size() == value.size());
    });
}

Hits pathsNamed(const QStringList &paths, QString value)
{
    if (value.startsWith(u"./"))
        value.remove(0, 1);
    const bool rooted = value.startsWith(u'/');
    const QString wanted = value.mid(rooted ? 1 : 0);
    if (isPattern(wanted)) {
        const Globs globs({rooted ? wanted : u"**/"_s + wanted});
        return hitsIn(paths, [&](const QString &path) { return !path.isEmpty() && globs.match(path); });
    }
    const QString inFolder = u'/' + wanted;
    return hitsIn(paths, [&](const QString &path) {
        return path.startsWith(wanted, Qt::CaseInsensitive) || (!rooted && path.contains(inFolder, Qt::CaseInsensitive))
               || (wanted.startsWith(u'.') && path.endsWith(wanted, Qt::CaseInsensitive));
    });
}

template <class Predicate>
Test anyMember(Predicate predicate)
{
    return [predicate = std::move(predicate)](IndexedMembers members) {
        return std::ranges::any_of(members, std::cref(predicate));
    };
}

Test anyWith(int Member::*field, Hits hits)
{
    return anyMember([field, hits = std::move(hits)](const Member &member) { return hits[member.*field] != 0; });
}

Test anyFlagged(bool FindingState::*flag)
{
    return anyMember([flag](const Member &member) { return member.state->*flag; });
}

Test traitTest(Trait trait, const Review &review)
{
    switch (trait) {
    case Trait::New: return anyFlagged(&FindingState::isNew);
    case Trait::Standing: return anyFlagged(&FindingState::stands);
    case Trait::Reopened: return anyFlagged(&FindingState::reopened);
    case Trait::Carried: return anyFlagged(&FindingState::carried);
    case Trait::Unconfirmed: return anyFlagged(&FindingState::awaitsConfirmation);
    case Trait::Fixable: return anyFlagged(&FindingState::fixable);
    case Trait::Undecided: return anyMember([](const Member &member) { return isUndecided(*member.state); });
    case Trait::Amended: return anyMember([](const Member &member) { return member.state->amendment != nullptr; });
    case Trait::Ruled:
        return anyMember(
            [](const Member &member) { return std::ranges::any_of(member.state->rulings, &Ruling::holds); });
    case Trait::Settled: return [](IndexedMembers members) { return !members[0].state->inPlay(); };
    case Trait::OutOfScope: return [](IndexedMembers members) { return !members[0].state->inScope; };
    case Trait::Shared:
        return [](IndexedMembers members) {
            return std::ranges::any_of(members, [&](const Member &one) { return one.reviewer != members[0].reviewer; });
        };
    case Trait::Commented: break;
    }
    QSet<const FindingState *> commented;
    for (const Comment &comment : review.comments)
        commented.insert(review.finding(comment.finding));
    return anyMember([commented](const Member &member) { return commented.contains(member.state); });
}

template <WireEnum E>
Hits valuesWorded(const QString &word)
{
    return hitsIn(allWireNames<E>(), [&](const QString &name) {
        return name.startsWith(word, Qt::CaseInsensitive)
               || label(*fromWireName<E>(name)).startsWith(word, Qt::CaseInsensitive);
    });
}

bool isTagged(const SeatRemarks &remarks, const QString &word)
{
    QStringList tags;
    for (const Concern concern : remarks.concerns)
        tags << wireName(concern) << (concern == Concern::Security ? Tr::tr("Security") : Tr::tr("Data integrity"));
    if (remarks.structural.value_or(false))
        tags << u"structural"_s << Tr::tr("Structural");
    return !tags.filter(word, Qt::CaseInsensitive).isEmpty();
}

Test wordTest(const QString &word, const ListIndex &index)
{
    static const QRegularExpression place(uR"(^(.+):(\d+)$)"_s);
    const QRegularExpressionMatch atLine = place.match(word);
    const auto holding = [](const QStringList &names, const QString &part) {
        return hitsIn(names, [&](const QString &name) { return name.contains(part, Qt::CaseInsensitive); });
    };
    // A shorter word would start some id by chance.
    static const QRegularExpression startOfId(u"^[0-9a-fA-F]{6,}$"_s);
    const QString id = word.contains(startOfId) ? word.toLower() : QString();
    return anyMember([word, id, matcher = QStringMatcher(word, Qt::CaseInsensitive), line = atLine.captured(2).toInt(),
                      paths = holding(index.paths, atLine.hasMatch() ? atLine.captured(1) : word),
                      reviewers = holding(index.reviewers, word), rules = holding(index.rules, word),
                      severities = valuesWorded<Severity>(word), statuses = valuesWorded<Status>(word),
                      evidence = valuesWorded<EvidenceState>(word)](const Member &member) {
        const FindingState &state = *member.state;
        const Finding &finding = state.finding;
        return reviewers[member.reviewer] || rules[member.rule]
               || (paths[member.path] && (line == 0 || listedLine(finding) == line))
               || severities[static_cast<int>(state.severity)] || statuses[static_cast<int>(state.status)]
               || evidence[static_cast<int>(finding.evidence.state)] || matcher.indexIn(finding.claim.title) >= 0
               || (matcher.indexIn(state.label) >= 0
                   && (state.label == word || !finding.id.hex.startsWith(state.label)))
               || (!id.isEmpty() && finding.id.hex.startsWith(id))
               || (finding.claim.seat && isTagged(*finding.claim.seat, word));
    });
}

/// The values of a fixed set that are meant: ">=major" is two of them, and so is "m".
Result<QStringList> valuesMeant(FilterKey key, const QString &value)
{
    static const QRegularExpression comparison(u"^(?:[<>]=?)?"_s);
    const QString sign = key == FilterKey::Severity ? comparison.match(value).captured() : QString();
    const QStringList all = fixedValuesOf(key);
    const Hits hits = named(all, value.mid(sign.size()));
    if (!isAny(hits))
        return fail(Tr::tr("\"%1:\" has no value \"%2\".").arg(wireName(key), value),
                    Tr::tr("Use one of %1.").arg(all.join(u", "_s)));
    const qsizetype first = std::ranges::find(hits, 1) - hits.begin();
    QStringList meant;
    for (qsizetype at = 0; at < all.size(); ++at) {
        // Severities are listed worst first.
        const bool compares = at == first ? sign.endsWith(u'=') : sign.startsWith(at < first ? u'>' : u'<');
        if (sign.isEmpty() ? hits[at] != 0 : compares)
            meant.append(all[at]);
    }
    return meant;
}

Test fixedTest(const QString &name, const Review &review)
{
    if (const auto severity = fromWireName<Severity>(name))
        return [severity](IndexedMembers members) { return members[0].state->severity == severity; };
    if (const auto status = fromWireName<Status>(name))
        return [status](IndexedMembers members) { return members[0].state->status == status; };
    if (const auto evidence = fromWireName<EvidenceState>(name))
        return [evidence](IndexedMembers members) { return members[0].state->finding.evidence.state == evidence; };
    return traitTest(*fromWireName<Trait>(name), review);
}

bool meansSettled(const QString &name)
{
    if (const auto status = fromWireName<Status>(name))
        return isSettled(*status);
    const auto trait = fromWireName<Trait>(name);
    return trait == Trait::Settled || trait == Trait::OutOfScope || trait == Trait::Ruled;
}

Result<Test> reviewerTest(const QString &value, const ListIndex &index)
{
    // One that raised nothing is a reviewer all the same.
    QStringList all = index.reviewers;
    for (const ReviewerState &reviewer : index.review.reviewers) {
        if (!all.contains(reviewer.report.reviewer))
            all.append(reviewer.report.reviewer);
    }
    Hits hits = named(all, value);
    if (!isAny(hits))
        return fail(Tr::tr("This review has no reviewer called \"%1\".").arg(value),
                    all.isEmpty() ? QString() : Tr::tr("Use one of %1.").arg(all.mid(0, 12).join(u", "_s)));
    return anyWith(&Member::reviewer, std::move(hits));
}

Result<Test> openTest(FilterKey key, const QString &value, const ListIndex &index)
{
    if (key == FilterKey::Reviewer)
        return reviewerTest(value, index);
    if (key == FilterKey::Path)
        return anyWith(&Member::path, pathsNamed(index.paths, value));
    if (key == FilterKey::Rule)
        return anyWith(&Member::rule, named(index.rules, value));
    if (key == FilterKey::Text)
        return anyMember([matcher = QStringMatcher(value, Qt::CaseInsensitive)](const Member &member) {
            const Claim &claim = member.state->finding.claim;
            return matcher.indexIn(claim.title) >= 0 || matcher.indexIn(claim.body) >= 0;
        });
    const int cwe = value.toLower().remove(u"cwe-"_s).toInt();
    if (cwe <= 0)
        return fail(Tr::tr("\"cwe:\" takes a number, and \"%1\" is none.").arg(value));
    return anyMember([cwe](const Member &member) { return member.state->finding.claim.cwes.contains(cwe); });
}

/// A term passes if any of its tests does, or with a minus sign if none does.
struct Clause {
    std::vector<Test> tests;
    bool negated = false;
    bool readsText = false;
    bool asksForSettled = false;
};

Result<Clause> clauseOf(const FilterTerm &term, const ListIndex &index)
{
    Clause clause{.negated = term.negated, .readsText = !term.key || term.key == FilterKey::Text};
    for (const QString &value : term.values) {
        if (!term.key) {
            clause.tests.push_back(wordTest(value, index));
        } else if (fixedValuesOf(*term.key).isEmpty()) {
            GAVEL_LET(clause.tests.emplace_back(), openTest(*term.key, value, index));
        } else {
            GAVEL_LET(const QStringList meant, valuesMeant(*term.key, value));
            for (const QString &name : meant)
                clause.tests.push_back(fixedTest(name, index.review));
            clause.asksForSettled |= !term.negated && std::ranges::any_of(meant, meansSettled);
        }
    }
    return clause;
}

} // namespace

Result<FilterMatches> matchFilter(const QList<FilterTerm> &terms, const ListIndex &index)
{
    std::vector<Clause> clauses;
    for (const FilterTerm &term : terms) {
        GAVEL_LET(clauses.emplace_back(), clauseOf(term, index));
    }
    // Text is searched last, in what the cheap tests have left.
    std::ranges::stable_sort(clauses, {}, &Clause::readsText);
    FilterMatches matches{.clusters = std::vector<int>(index.review.clusters.size())};
    std::iota(matches.clusters.begin(), matches.clusters.end(), 0);
    for (const Clause &clause : clauses) {
        matches.asksForSettled |= clause.asksForSettled;
        std::erase_if(matches.clusters, [&](int cluster) {
            const IndexedMembers members = index.membersOf(cluster);
            return std::ranges::any_of(clause.tests, [&](const Test &test) { return test(members); }) == clause.negated;
        });
    }
    return matches;
}

} // namespace gavel
