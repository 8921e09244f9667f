// SPDX-License-Identifier: MIT
#include "ledgerbuilder.h"
#include "rules/filtersyntax.h"
#include "rules/listindex.h"
#include "rules/listorder.h"
#include "support/suite.h"

namespace gavel::test {
namespace {

using enum Severity;

Finding placed(const QString &name, Severity severity, const QString &path, int line, const QString &rule = {})
{
    Finding made = finding(name, severity);
    made.evidence.anchor = Anchor{path, Side::New, line, line};
    made.claim.ruleId = rule;
    return made;
}

/// "leak" and "twin" are one cluster, and "old" is dismissed.
LedgerBuilder scene()
{
    LedgerBuilder ledger({u"src/a.py"_s, u"src/my dir/b.ts"_s, u"tests/src/c.py"_s, u"mysrc/d.py"_s});
    Finding leak = placed(u"leak"_s, Critical, u"src/a.py"_s, 12);
    leak.claim.title = u"Use after std::move in Größe"_s;
    leak.claim.body = u"The buffer is freed twice."_s;
    leak.claim.cwes = {415};
    ledger.report({placed(u"slow"_s, Major, u"tests/src/c.py"_s, 10), leak, placed(u"old"_s, Minor, u"src/a.py"_s, 10)},
                  {.reviewer = u"bug review"_s});
    ledger.report({placed(u"none"_s, Minor, u"src/my dir/b.ts"_s, 11, u"E711"_s),
                   placed(u"twin"_s, Minor, u"src/a.py"_s, 12, u"B9"_s),
                   placed(u"wide"_s, Info, u"src/a.py"_s, 11, u"E7"_s),
                   placed(u"bare"_s, Major, u"mysrc/d.py"_s, 10, u"E722"_s)},
                  {.reviewer = u"ruff"_s}, {{{u"leak"_s}, {u"twin"_s}}});
    ledger.rule(u"old"_s, {RulingKind::Dismiss});
    return ledger;
}

Result<FindingList> listed(const Review &review, const ListRequest &request, const FindingList *steady = nullptr)
{
    return listClusters(std::make_shared<const ListIndex>(review), request, steady);
}

/// "[group] lead lead [group] lead", or the error.
QString digest(const Result<FindingList> &list)
{
    if (!list)
        return list.error().text();
    QStringList words;
    for (int row = 0; row < list->rows.size(); ++row) {
        if (const auto group = std::ranges::find(list->groups, row, &ListGroup::first); group != list->groups.end())
            words.append(u"[%1 %2]"_s.arg(group->key).arg(group->count));
        words.append(list->rows.at(row).lead->finding.id.hex);
    }
    return words.join(u' ');
}

} // namespace

class ListingTest : public QObject {
    Q_OBJECT

private slots:
    void filters_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *filter, const char *expected) {
            QTest::newRow(filter) << QString::fromUtf8(expected);
        };
        row(" ", "leak slow bare none wide");
        row("severity:major", "slow bare");
        row("Severity:MAJOR,info", "slow bare wide");
        row("severity:>=major", "leak slow bare");
        row("severity:<major", "none wide");
        row("severity:minor", "none");
        row("-severity:major,minor", "leak wide");
        row("reviewer:ruff", "leak bare none wide");
        row("-reviewer:ruff", "slow");
        row("reviewer:\"bug review\" severity:crit", "leak");
        row("path:src/", "leak slow none wide");
        row("path:/src/", "leak none wide");
        row("path:\"my dir\",d.py", "bare none");
        row("file:*.ts", "none");
        row("path:.py -path:tests/", "leak bare wide");
        row("path:nowhere", "");
        row("rule:e7", "wide");
        row("rule:E72", "bare");
        row("rule:E7*", "bare none wide");
        row("status:dismissed", "old");
        row("is:ruled", "old");
        row("-is:settled is:shared", "leak");
        row("is:new", "");
        row("is:undecided is:open severity:info", "wide");
        row("evidence:refuted", "");
        row("cwe:CWE-415", "leak");
        row("freed", "");
        row("text:\"freed twice\"", "leak");
        row("std::move GRÖßE", "leak");
        row("a.py:11", "wide");
        row("major -ruff", "slow");
        row("\"after std\"", "leak");
    }

    void filters()
    {
        QFETCH(QString, expected);
        const Review review = scene().review();
        const Result<FindingList> list = listed(review, {QString::fromUtf8(QTest::currentDataTag())});
        QCOMPARE(digest(list), expected);
        QCOMPARE(list->rows.size() + list->hidden(), review.clusters.size());
    }

    void saysWhatIsWrongWithAFilter()
    {
        const Review review = scene().review();
        const auto said = [&](const QString &filter) { return digest(listed(review, {filter})); };
        QVERIFY(said(u"sevrity:major"_s).startsWith(u"The filter has no key \"sevrity\". Use one of severity, "));
        QCOMPARE(said(u"severity:high"_s),
                 u"\"severity:\" has no value \"high\". Use one of critical, major, minor, info.");
        QCOMPARE(said(u"reviewer:mypy"_s),
                 u"This review has no reviewer called \"mypy\". Use one of bug review, ruff.");
        QVERIFY(said(u"severity: major"_s).contains(u"has no value"));
        QVERIFY(said(u"path:\"my dir"_s).contains(u"not closed"));
        QVERIFY(said(u"cwe:x"_s).contains(u"takes a number"));
        QCOMPARE(digest(listed(review, {.filter = u"rule: path:\"my dir"_s, .typing = true})), u"none");
    }

    void countsWhatItHides()
    {
        const FindingList list = *listed(scene().review(), {u"path:a.py"_s});
        QCOMPARE(list.hiddenByFilter, 3);
        QCOMPARE(list.hiddenAsSettled, 1);
        QCOMPARE(list.undecided, 2);
    }

    void sortsAndGroups()
    {
        using enum ListKey;
        const Review review = scene().review();
        QCOMPARE(digest(listed(review, {.withSettled = true})), u"leak slow bare none wide old");
        QCOMPARE(digest(listed(review, {.sort = File, .withSettled = true})), u"bare old wide leak none slow");
        QCOMPARE(digest(listed(review, {.sort = Rule})), u"wide none bare leak slow");
        QCOMPARE(digest(listed(review, {.group = File})),
                 u"[mysrc/d.py 1] bare [src/a.py 2] leak wide [src/my dir/b.ts 1] none [tests/src/c.py 1] slow");
        QCOMPARE(digest(listed(review, {.sort = File, .group = Reviewer})),
                 u"[bug review 2] leak slow [ruff 3] bare wide none");
        QCOMPARE(digest(listed(review, {.sort = File, .group = Severity})),
                 u"[critical 1] leak [major 2] bare slow [minor 1] none [info 1] wide");
    }

    void rulingsMoveNoRow()
    {
        LedgerBuilder ledger = scene();
        const ListRequest request{.filter = u"is:undecided"_s, .group = ListKey::Severity};
        const FindingList before = *listed(ledger.review(), request);
        ledger.rule(u"slow"_s, {RulingKind::Dismiss, u"Meant"_s});
        ledger.rule(u"wide"_s, {RulingKind::Regrade, {}, Critical});
        const FindingList after = *listed(ledger.review(), request, &before);
        QCOMPARE(digest(after), digest(before));
        QCOMPARE(after.lingering, 2);
        QCOMPARE(after.undecided, 3);
        QCOMPARE(after.groups.at(1).undecided, 1);

        ledger.report({placed(u"late"_s, Major, u"src/a.py"_s, 11)}, {.reviewer = u"third"_s},
                      {{{u"leak"_s}, {u"twin"_s}}});
        QCOMPARE(digest(listed(ledger.review(), request, &after)),
                 u"[critical 1] leak [major 3] slow bare late [minor 1] none [info 1] wide");
        QCOMPARE(digest(listed(ledger.review(), request)), u"[critical 1] leak [major 2] bare late [minor 1] none");
    }

    void completesKeysAndValues()
    {
        const ListIndex index(scene().review());
        const auto offered = [&](const QString &typed) {
            const FilterCompletion completion = completionsOf(typed, index);
            return typed.left(completion.start) + u'|' + completion.choices.join(u' ');
        };
        QCOMPARE(offered(u"leak -s"_s), u"leak -|severity: status:");
        QCOMPARE(offered(u"severity:info,m"_s), u"severity:info,|major minor");
        QCOMPARE(offered(u"reviewer:"_s), u"reviewer:|\"bug review\" ruff");
        QCOMPARE(offered(u"path:src/"_s), u"path:|src/a.py \"src/my dir/\"");
        QCOMPARE(offered(u"severity:major"_s), u"severity:|");
        QCOMPARE(offered(u"colour:r"_s), u"|");
    }
};

GAVEL_SUITE(ListingTest);

} // namespace gavel::test

#include "listingtest.moc"
