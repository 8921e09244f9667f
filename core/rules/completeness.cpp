// SPDX-License-Identifier: MIT
#include "rules/completeness.h"

#include "model/tr.h"
#include "rules/challenges.h"
#include "rules/specialists.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

/// What a report says it did.
class Account {
public:
    Account(const Report &report, const FindingView &findings)
        : m_report(report), m_declared(report.sections.value_or(QStringList()))
    {
        for (const Finding &finding : findings) {
            if (finding.reviewer != report.reviewer || finding.report != report.hash)
                continue;
            m_declared.append(finding.claim.category);
            if (const auto &anchor = finding.evidence.anchor)
                m_faulted.append(anchor->path);
        }
    }

    [[nodiscard]] bool applies(const QString &category) const
    {
        static const QRegularExpression everything =
            wordsLike(uR"(^(?:all|every)\b.*\b(?:categor|dimension|domain|area)\w+)"_s);
        const QList<ChecklistItem> items = itemsOn(category);
        if (!items.isEmpty())
            return std::ranges::any_of(items, &ChecklistItem::applied);
        return std::ranges::any_of(m_declared, [&](const QString &text) { return namesCategory(text, category); })
               || std::ranges::any_of(m_report.checklist, [](const ChecklistItem &item) {
                      return item.applied && item.category.contains(everything);
                  });
    }

    [[nodiscard]] bool accountsFor(const QString &category) const
    {
        return applies(category) || std::ranges::any_of(itemsOn(category), [](const ChecklistItem &item) {
                   return !item.note.trimmed().isEmpty();
               });
    }

    [[nodiscard]] bool faultsAnyOf(const QStringList &paths) const
    {
        return std::ranges::find_first_of(m_faulted, paths) != m_faulted.end();
    }

private:
    [[nodiscard]] QList<ChecklistItem> itemsOn(const QString &category) const
    {
        QList<ChecklistItem> items = m_report.checklist;
        items.removeIf([&](const ChecklistItem &item) { return !namesCategory(item.category, category); });
        return items;
    }

    const Report &m_report;
    QStringList m_declared;
    QStringList m_faulted;
};

Challenge unassessed(const QString &title, const QStringList &categories, const QStringList &paths)
{
    const QString position = Tr::tr("%1: the change touches %2.").arg(title, someOf(paths));
    return {.position = position,
            .question = Tr::tr("%1 What do you find there?").arg(position),
            .evidenceRequired =
                Tr::tr("As corrected: what you checked under %1, with any findings as the amended finding.")
                    .arg(categories.join(u", "_s)),
            .ground = Ground::Unassessed,
            .title = title,
            .paths = paths,
            .categories = categories};
}

Challenge skipped(const QStringList &categories)
{
    const auto count = static_cast<int>(categories.size());
    const QString position = Tr::tr("The report skips %n checklist category(s) with no reason: %1.", nullptr, count)
                                 .arg(categories.join(u", "_s));
    return {.position = position,
            .question = Tr::tr("%1 What did you check, or why is there nothing to check?").arg(position),
            .evidenceRequired = Tr::tr("As corrected: a line for each category, with what you checked or why it does "
                                       "not apply, and any findings as the amended finding."),
            .ground = Ground::Checklist,
            .title = Tr::tr("Checklist skips %1").arg(someOf(categories)),
            .categories = categories};
}

QList<Challenge> unassessedTopics(const Report &report, const Account &account, const QStringList &checklist,
                                  const ChangeTopics &topics)
{
    QList<Challenge> challenges;
    const auto require = [&](const QString &category, const QStringList &paths, const QString &title) {
        if (!paths.isEmpty() && checklist.contains(category) && !account.applies(category))
            challenges.append(unassessed(title, {category}, paths));
    };
    if (!account.faultsAnyOf(topics.dependencies))
        require(supplyChainCategory.toString(), topics.dependencies, Tr::tr("Changed dependencies are not assessed"));
    require(aiThreatsCategory.toString(), topics.ai, Tr::tr("Code that calls an AI model is not assessed"));

    if (specialistOf(report) != u"frontier" || topics.frontEnd.isEmpty() || account.faultsAnyOf(topics.frontEnd))
        return challenges;
    const bool listsOnlyOthers =
        report.listsFiles && !report.voice
        && std::ranges::find_first_of(report.examinedPaths, topics.frontEnd) == report.examinedPaths.end();
    if (listsOnlyOthers
        || std::ranges::none_of(checklist, [&](const QString &category) { return account.applies(category); }))
        challenges.append(unassessed(Tr::tr("Front-end code is not assessed"), checklist, topics.frontEnd));
    return challenges;
}

} // namespace

bool isBoundByChecklist(const Report &report)
{
    return report.sections && report.state == ReportState::Complete && !specialistOf(report).isEmpty();
}

QList<Challenge> completenessChallenges(const Report &report, const QStringList &checklist, const FindingView &findings,
                                        const ChangeTopics &topics)
{
    const QString specialist = specialistOf(report);
    if (!isBoundByChecklist(report) || (specialist == u"frontier" && topics.frontEnd.isEmpty()))
        return {};
    const Account account(report, findings);
    QList<Challenge> challenges = unassessedTopics(report, account, checklist, topics);

    QStringList left = checklist;
    left.removeIf([&](const QString &category) {
        const bool onlyWithDependencies = specialist == u"security-review" && category == supplyChainCategory;
        return onlyWithDependencies || account.accountsFor(category)
               || std::ranges::any_of(challenges,
                                      [&](const Challenge &other) { return other.categories.contains(category); });
    });
    if (!left.isEmpty())
        challenges.prepend(skipped(left));
    for (Challenge &challenge : challenges) {
        challenge.type = ChallengeType::Completeness;
        challenge.reviewer = report.reviewer;
        challenge.id = challengeIdOf(challenge);
    }
    return challenges;
}

QStringList categoriesLeftOut(const Challenge &challenge, const QString &answer)
{
    static const QRegularExpression betweenStatements(uR"([\n;]|\.\s)"_s);
    static const QRegularExpression bareSkip =
        wordsLike(uR"((?:skipped|omitted|not (?:checked|applied|assessed|reviewed|done))(?=\W*$))"_s);
    static const QRegularExpression anySkip =
        wordsLike(uR"(skipped|omitted|n/a|not (?:applicable|relevant|checked|applied|assessed|reviewed|done))"_s);
    QStringList statements = answer.split(betweenStatements);
    // Where the change itself calls for a category, no reason excuses it.
    statements.removeIf([&](const QString &statement) {
        return statement.contains(challenge.ground == Ground::Checklist ? bareSkip : anySkip);
    });
    QStringList left = challenge.categories;
    left.removeIf([&](const QString &category) {
        return std::ranges::any_of(statements,
                                   [&](const QString &statement) { return namesCategory(statement, category); });
    });
    return left;
}

} // namespace gavel
