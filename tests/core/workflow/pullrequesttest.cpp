// SPDX-License-Identifier: MIT
#include "forgefixture.h"
#include "workflow/checks/trust.h"
#include "workflow/intake/choices.h"
#include "workflow/workspace.h"

namespace gavel::test {
namespace {

using Kind = MockNote::Kind;

QStringList columnsOf(const Review &review)
{
    QStringList names;
    for (const ReviewerState &reviewer : review.reviewers)
        names.append(reviewer.report.reviewer);
    return names;
}

QString whereIs(const Review &review, const QString &title)
{
    const Evidence &evidence = findingWith(review, title).finding.evidence;
    const Anchor anchor = evidence.anchor.value_or(Anchor());
    return u"%1 %2 %3:%4-%5"_s.arg(wireName(evidence.state), wireName(anchor.side), anchor.path)
        .arg(anchor.line)
        .arg(anchor.endLine);
}

} // namespace

/// Opening and refreshing a pull request.
class PullRequestTest : public QObject {
    Q_OBJECT

private slots:
    void commentsBecomeColumns_data() { addForgeRows(); }
    void commentsBecomeColumns()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const qint64 root =
            forge.comment(u"rabbit[bot]"_s, u"**Critical:** The total ignores tax.\r\n\r\nSee the law."_s, 5, 4);
        forge.add(
            {.author = u"author"_s, .body = u"It is added later."_s, .path = u"a.py"_s, .line = 5, .parent = root});
        forge.add({.author = u"reviewer"_s,
                   .body = u"This line was needed."_s,
                   .path = u"a.py"_s,
                   .line = 10,
                   .oldSide = true});
        forge.add({.author = u"reviewer"_s, .body = u"This file has no tests."_s, .path = u"b.py"_s});
        forge.comment({}, u"Charges may be negative."_s, 24);
        forge.comment(u"lint"_s, u"Name it better.\n```suggestion\namount = total - charges\n```"_s, 24);
        forge.comment(u"author"_s, u"I was unsure about this."_s, 5);
        forge.add({Kind::Review, u"passer-by"_s, u"LGTM, thanks! :+1:"_s});
        forge.add({Kind::Review, u"reviewer"_s, u"Why was the old rounding dropped?"_s});
        forge.add({Kind::Conversation, u"coverage[bot]"_s, u"<!-- state -->\n## Coverage\nCoverage went up to 91%."_s});
        forge.add({Kind::Conversation, u"critic[bot]"_s,
                   QString::fromUtf8("## Findings\n\n"
                                     + markdown("BUG-1", "Major", "b.py:2", "Overflows", "return width * height"))});

        const ForgeClone clone(forge);
        clone.write({{u"a.py"_s, "my own work\n"}});
        const auto stateOfClone = [&] {
            return clone.git({u"status"_s, u"--porcelain"_s, u"--branch"_s}) + clone.git({u"branch"_s, u"-av"_s})
                   + clone.read(u".git/FETCH_HEAD"_s) + clone.read(u"a.py"_s);
        };
        const QByteArray before = stateOfClone();
        const Review review = clone.open({{u"lint"_s, sarif({{}})}});
        QCOMPARE(stateOfClone(), before);

        QCOMPARE(review.name, kind == ForgeKind::GitHub ? u"pr-7" : u"mr-7");
        QCOMPARE(review.pullRequest,
                 PullRequestLink({forge.url(), u"Refund in parts"_s, u"author"_s, u"main"_s, u"author:topic"_s}));
        QCOMPARE(review.snapshot.headCommit.hex, forge.head());
        QCOMPARE(columnsOf(review).join(u' '), u"lint @critic[bot] @ghost @lint @rabbit[bot] @reviewer");
        QCOMPARE(review.findings.size(), 8);

        const FindingState tax = findingWith(review, u"ignores tax"_s);
        QCOMPARE(tax.severity, Severity::Critical);
        QCOMPARE(tax.finding.claim.replies.size(), 1);
        QCOMPARE(tax.finding.claim.replies.first().text, u"It is added later.");
        QCOMPARE(whereIs(review, u"ignores tax"_s), u"verified new a.py:4-5");
        QCOMPARE(whereIs(review, u"was needed"_s), u"verified old a.py:10-10");
        QCOMPARE(whereIs(review, u"no tests"_s), u"located new b.py:0-0");
        QCOMPARE(whereIs(review, u"Overflows"_s), u"verified new b.py:2-2");
        QCOMPARE(findingWith(review, u"old rounding"_s).severity, Severity::Info);
        QVERIFY(findingWith(review, u"Name it"_s).fixable);

        const qint64 length = must(clone.workspace().ledgerLength());
        clone.open({{u"lint"_s, sarif({{}})}});
        QCOMPARE(must(clone.workspace().ledgerLength()), length);
        QCOMPARE(forge.writes(), 0);
    }

    void anApprovalProvesNothing()
    {
        ForgeScene forge;
        forge.add(
            {.kind = Kind::Review, .author = u"reviewer"_s, .body = u"Looks good to me"_s, .state = u"APPROVED"_s});
        forge.comment(u"reviewer"_s, u"Nice!"_s, 5);
        forge.comment(u"author"_s, u"nit: all fine here"_s, 5);
        const ForgeClone clone(forge);
        const ReviewedPullRequest opened = must(reviewPullRequest(clone.workspace(), {forge.url() + u"/files#diff"_s}));
        QVERIFY(opened.review.reviewers.isEmpty());
        QCOMPARE(opened.review.matrix.coveredFiles, 0);
        QCOMPARE(opened.review.verdict.state, VerdictState::NeedsHuman);
        GAVEL_VERIFY_SAYS(opened.notes.join(u' '), u"2 comment");
        GAVEL_VERIFY_SAYS(opened.notes.join(u' '), u"own author");
    }

    void aRequestForChangesStandsUntilItsAuthorApproves()
    {
        ForgeScene forge;
        forge.add({.kind = Kind::Review,
                   .author = u"reviewer"_s,
                   .body = u"This needs a migration."_s,
                   .state = u"CHANGES_REQUESTED"_s});
        forge.add({.kind = Kind::Review, .author = u"other"_s, .state = u"APPROVED"_s});
        const ForgeClone clone(forge);
        QCOMPARE(clone.open().verdict.state, VerdictState::RequestChanges);
        forge.add({.kind = Kind::Review, .author = u"reviewer"_s, .state = u"APPROVED"_s});
        QCOMPARE(findingWith(clone.open(), u"migration"_s).status, Status::Suppressed);
    }

    void theAuthorCannotResolveAFindingAway_data() { addForgeRows(); }
    void theAuthorCannotResolveAFindingAway()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        QList<qint64> ids;
        for (const int line : {3, 4, 5, 6, 7})
            ids << forge.comment(u"reviewer"_s, u"Problem number %1."_s.arg(line), line);
        forge.change(ids[3], [](MockNote &note) { note.resolvedBy = u"author"_s; });
        forge.change(ids[4], [](MockNote &note) { note.resolvedBy = u"reviewer"_s; });
        const Review review = ForgeClone(forge).open();
        QVERIFY(findingWith(review, u"number 6"_s).stands);
        QCOMPARE(findingWith(review, u"number 7"_s).status, Status::Suppressed);
        GAVEL_VERIFY_SAYS(findingWith(review, u"number 7"_s).statusNote, u"reviewer resolved");
    }

    void outdatedCommentsFollowTheirCode_data() { addForgeRows(); }
    void outdatedCommentsFollowTheirCode()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const QString reach = kind == ForgeKind::GitLab ? u":-1+0"_s : QString();
        forge.comment(u"reviewer"_s, u"Join these.\n```suggestion%1\nboth = 1\n```"_s.arg(reach), 24, 23);
        forge.comment(u"reviewer"_s, u"The total ignores tax."_s, 5);
        forge.forcePush(
            {{u"a.py"_s, "import os\nimport re\n" + changedCode().replace("price * quantity", "taxed(price)")}});

        const Review review = ForgeClone(forge).open();
        QCOMPARE(whereIs(review, u"Join these"_s), u"verified new a.py:25-26");
        const TextEdit edit = findingWith(review, u"Join these"_s).finding.claim.fix.value_or(Fix()).edits.value(0);
        QCOMPARE(std::pair(edit.startLine, edit.endLine), std::pair(25, 26));
        QCOMPARE(whereIs(review, u"ignores tax"_s), u"outdated new a.py:7-7");
        QCOMPARE(findingWith(review, u"ignores tax"_s).finding.evidence.code, u"total = price * quantity");
        QVERIFY(findingWith(review, u"ignores tax"_s).awaitsConfirmation);
        QVERIFY(review.reviewers.first().report.examinedPaths.isEmpty());
    }

    void aCommentOnALostCommitIsPlacedByItsQuoteAlone()
    {
        ForgeScene forge;
        forge.comment(u"reviewer"_s, u"Charges may be negative."_s, 24);
        forge.comment(u"reviewer"_s, u"The total ignores tax."_s, 5);
        forge.forcePush({{u"a.py"_s, "import os\n" + changedCode().replace("total = price * quantity", "pay()")}},
                        true);
        const Review review = ForgeClone(forge).open();
        GAVEL_VERIFY_SAYS(whereIs(review, u"Charges"_s), u"new a.py:25-25");
        QCOMPARE(whereIs(review, u"ignores tax"_s), u"outdated new a.py:0-0");
    }

    void newCommitsAreTheNextCycle()
    {
        ForgeScene forge;
        const qint64 edited = forge.comment(u"reviewer"_s, u"Charges may be negative."_s, 24);
        forge.comment(u"reviewer"_s, u"The total ignores tax."_s, 5);
        const qint64 deleted = forge.comment(u"other"_s, u"Wrong thread, sorry."_s, 6);
        const ForgeClone clone(forge);
        const FindingId id = findingWith(clone.open(), u"Charges"_s).finding.id;
        clone.decide(u"Charges"_s, RulingKind::Dismiss);
        clone.decide(u"ignores tax"_s, RulingKind::Fixed);

        forge.push({{u"a.py"_s, "import os\n" + changedCode()}});
        forge.change(edited, [](MockNote &note) { note.body = u"What about credits?"_s; });
        forge.remove(deleted);
        const ReviewedPullRequest refreshed = must(reviewPullRequest(clone.workspace(), {}));
        const Review &review = refreshed.review;
        QCOMPARE(review.cycle, 2);
        GAVEL_VERIFY_SAYS(refreshed.notes.first(), u"cycle 2");
        QCOMPARE(findingWith(review, u"credits"_s).finding.id, id);
        QCOMPARE(findingWith(review, u"credits"_s).status, Status::Dismissed);
        QCOMPARE(findingWith(review, u"ignores tax"_s).status, Status::Fixed);
        QVERIFY(!findingWith(review, u"Wrong thread"_s).stands);

        must(selectReviewFor(clone.workspace(), {}));
        QCOMPARE(clone.workspace().selectedName(), u"main");
    }

    void leavingShadowModeIsSaid()
    {
        const ForgeScene forge;
        const ForgeClone clone(forge);
        clone.open({}, {Mode::Shadow});
        const auto notesOfRefresh = [&](const QList<Mode> &modes) {
            return must(reviewPullRequest(clone.workspace(), {}, {.modes = modes})).notes.join(u' ');
        };
        QVERIFY(!notesOfRefresh({Mode::Shadow}).contains(u"shadow"));
        GAVEL_VERIFY_SAYS(notesOfRefresh({}), u"has left shadow mode");
        QVERIFY(!notesOfRefresh({}).contains(u"shadow"));
    }

    void thePolicyIsTheTargetsAndTrustLastsOneSnapshot()
    {
        const QByteArray policy = "review:\n  checks:\n    - {id: tests, run: [\"true\"]}\n";
        ForgeScene forge(ForgeKind::GitHub, {{u".gavel.yml"_s, policy}},
                         {{u".gavel.yml"_s, "review: {mode: shadow}\n"}});
        const ForgeClone clone(forge);
        const Review review = clone.open();
        QVERIFY(!review.settings.shadow);
        QCOMPARE(review.checks.size(), 1);
        QCOMPARE(review.checks.value(0).outcome, CheckOutcome::NotRun);
        QCOMPARE(must(runCommands(clone.workspace(), true)).checks.value(0).outcome, CheckOutcome::Pass);

        // Its commits claim to be this user's, and are even on a local branch.
        forge.push({{u"c.py"_s, "x = 1\n"}});
        clone.git({u"fetch"_s, u"-q"_s, u"origin"_s, u"refs/pull/7/head:theirs"_s});
        const Review pushed = clone.open();
        QCOMPARE(pushed.checks.size(), 1);
        QCOMPARE(pushed.checks.value(0).outcome, CheckOutcome::NotRun);
        QVERIFY(!must(trustRequest(clone.workspace())).trusted);
    }

    void oneThatHasEndedStillOpens_data() { addForgeRows(); }
    void oneThatHasEndedStillOpens()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const ForgeClone clone(forge);
        forge.mergeAndDeleteTarget();
        const ReviewedPullRequest opened = must(reviewPullRequest(clone.workspace(), {u"#7"_s}));
        QCOMPARE(opened.review.change.files.size(), 2);
        GAVEL_VERIFY_SAYS(opened.notes.join(u' '), u"merged or closed");
    }

    void whatCannotBeOpenedSaysWhy()
    {
        const ForgeScene forge;
        const ForgeClone clone(forge);
        const auto refusalOf = [&](const QString &reference) {
            return errorOf(reviewPullRequest(clone.workspace(), {reference}));
        };
        GAVEL_VERIFY_SAYS(refusalOf(u"8"_s), u"/pull/8 was not found (status 404)");
        GAVEL_VERIFY_SAYS(refusalOf(u"topic"_s), u"neither the address nor the number");
        GAVEL_VERIFY_SAYS(refusalOf(forge.host().url + u"/acme/../pull/7"_s), u"neither the address");
        GAVEL_VERIFY_SAYS(refusalOf(forge.host().url + u"/acme/shop/-/merge_requests/7"_s), u"is set up as GitHub");
        clone.git({u"remote"_s, u"set-url"_s, u"origin"_s, u"/srv/other.git"_s});
        GAVEL_VERIFY_SAYS(refusalOf(u"7"_s), u"no remote on a forge");
        GAVEL_VERIFY_SAYS(refusalOf(forge.url()), u"does not seem to be a clone");
        QCOMPARE(clone.workspace().selectedName(), u"main");
        QCOMPARE(must(clone.workspace().ledgerLength()), 0);
    }
};

GAVEL_SUITE(PullRequestTest);

} // namespace gavel::test

#include "pullrequesttest.moc"
