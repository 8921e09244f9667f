// SPDX-License-Identifier: MIT
#include "clone.h"
#include "patchfixture.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/exchange/reviewfiles.h"
#include "workflow/history.h"
#include "workflow/overview.h"
#include "workflow/pruning.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gavel::test {
namespace {

/// The reviews "old", on a branch that has since been deleted, and "topic". Their acts take turns in the ledger.
class TwoReviews : public Project {
public:
    TwoReviews()
    {
        git({u"switch"_s, u"-q"_s, u"-c"_s, u"old"_s});
        commit({{u"b.py"_s, "only_in_old = 1\n"}});
        const Review old =
            reviewAs(u"old"_s, sarif({{}, {.path = u"b.py"_s, .line = 1, .message = u"Told only once"_s}}));
        oldCommit = old.snapshot.headCommit.hex;
        git({u"switch"_s, u"-q"_s, u"topic"_s});
        git({u"branch"_s, u"-qD"_s, u"old"_s});
        reviewAs(u"topic"_s, sarif({{}}));
        workspace().select(u"old"_s);
        must(rule(workspace(), {old.findings.first().finding.id}, {RulingKind::Dismiss, u"A reason in old"_s}));
        workspace().select(u"topic"_s);
    }

    Review reviewAs(const QString &name, const QByteArray &report) const
    {
        workspace().select(name);
        return must(runReview(workspace(),
                              {.change = parseRange(u"main.."_s + name), .reports = {{saveOutside(name, report)}}}));
    }

    Pruned pruneNamed(const QString &name) const
    {
        return must(prune(workspace(), must(namedAmong(must(surveyForPruning(workspace())), {name}))));
    }

    [[nodiscard]] QByteArray refs() const { return git({u"for-each-ref"_s, u"refs/gavel"_s}); }

    QString oldCommit;
};

} // namespace

class PruneTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewGoesWithItsRefsAndTheRestStaysWhole()
    {
        const TwoReviews project;
        const auto window = must(Workspace::open(project.root(), Channel::Window));
        window->select(u"topic"_s);
        QCOMPARE(must(window->review()).findings.first().status, Status::Dismissed);
        QCOMPARE(must(overviews(*window)).size(), 2);
        QCOMPARE(project.refs().count('\n'), 3);

        QCOMPARE(project.pruneNamed(u"old"_s).refs, 1);
        QVERIFY(!project.refs().contains(project.oldCommit.toLatin1()));
        QCOMPARE(must(window->review()).findings.first().status, Status::Open);
        const QList<ReviewOverview> left = must(overviews(*window));
        QCOMPARE(left.size(), 1);
        QCOMPARE(left.first().summary.verdict, VerdictState::RequestChanges);
        QVERIFY(!must(readFile(project.root() + u"/.git/gavel/store.sqlite"_s)).contains("A reason in old"));

        shell(project.root(),
              u"git reflog expire --expire=now --all; git gc -q --prune=now; ! git cat-file -e "_s + project.oldCommit);
        project.commit({{u"c.py"_s, areaCode}});
        QCOMPARE(project.reviewAs(u"topic"_s, sarif({{}})).cycle, 2);
        const LedgerAudit audit = must(auditLedger(window->location()));
        QVERIFY(!audit.fault && audit.pruned > 3);
    }

    void aNameCanBeUsedAgain()
    {
        const TwoReviews project;
        project.pruneNamed(u"topic"_s);
        QVERIFY(!must(project.workspace().hasReview()));
        QCOMPARE(project.reviewAs(u"topic"_s, sarif({})).cycle, 1);
        QVERIFY(project.current().findings.isEmpty());
        GAVEL_VERIFY_OK(verifyLedger(project.workspace()));
        QCOMPARE(answersOf(sentAsFile(project.workspace())), answersOf(project.current()));
    }

    void anExportedReviewComesBack()
    {
        const TwoReviews project;
        project.workspace().select(u"old"_s);
        const QString before = answersOf(project.current());
        const QString file = project.saveOutside(u"old.gavel"_s, {});
        must(exportFile(project.workspace(), {.path = file}));
        project.pruneNamed(u"old"_s);
        shell(project.root(), u"git reflog expire --expire=now --all; git gc -q --prune=now"_s);

        QVERIFY(gavel(project, {u"import"_s, file}).succeeded());
        QCOMPARE(answersOf(project.current()), before);
        const LedgerAudit audit = must(auditLedger(project.workspace().location()));
        QVERIFY(!audit.fault && audit.pruned == 0);
    }

    void onlyWhatHasLainUnusedGoesUnnamed()
    {
        const TwoReviews project;
        Store &store = project.workspace().context().store();
        const Signature longAgo{u"Tester"_s, QDateTime::currentDateTimeUtc().addDays(-100)};
        must(store.append(u"ancient"_s, longAgo, act::CycleOpened{.snapshot = project.current().snapshot}));
        const auto json = [&](const QString &words) {
            return QJsonDocument::fromJson(gavel(project, words + u" --format json"_s).output);
        };

        QCOMPARE(json(u"prune --dry-run --older-than 0"_s)[u"reviews"].toArray().size(), 3);
        QCOMPARE(json(u"prune --older-than 101"_s)[u"reviews"], QJsonValue(QJsonValue::Array));
        GAVEL_VERIFY_SAYS(QString::fromUtf8(gavel(project, u"prune old typo"_s).errors), u"no review called \"typo\"");
        QCOMPARE(must(store.reviewNames()).size(), 3);

        const QJsonDocument pruned = json(u"prune"_s);
        QCOMPARE(pruned[u"reviews"][0][u"review"].toString(), u"ancient");
        QCOMPARE(pruned[u"refs"].toInt(-1), 0); // topic needs the same commits
        QCOMPARE(must(store.reviewNames()).size(), 2);
        QCOMPARE(json(u"ledger verify"_s)[u"pruned"].toInt(), 1);
    }

    void aReviewThatMovedOnAfterTheListIsKept()
    {
        const TwoReviews project;
        const QList<Prunable> listed = must(surveyForPruning(project.workspace()));
        must(rule(project.workspace(), {project.current().findings.first().finding.id}, {RulingKind::Uphold}));
        GAVEL_VERIFY_SAYS(errorOf(prune(project.workspace(), listed)), u"topic has changed meanwhile");
        QCOMPARE(must(surveyForPruning(project.workspace())).size(), 2);
    }

    void uncommittedCodeGoesOnlyWithTheLastReviewOfIt()
    {
        const Project project;
        const auto reviewWorkTree = [&](const QString &name) {
            project.workspace().select(name);
            return must(runReview(project.workspace(), {.change = {.kind = ChangeKind::WorkTree}}))
                .snapshot.headTree.hex;
        };
        project.write({{u"both.py"_s, "in_both = 1\n"}, {u"first.py"_s, "only_in_first = 1\n"}});
        const QString first = reviewWorkTree(u"first"_s);
        shell(project.root(), u"rm first.py; echo 'staged = 1' > staged.py; git add staged.py"_s);
        const QString second = reviewWorkTree(u"second"_s);
        shell(
            project.root(),
            u"git reset -q; rm both.py staged.py; find .git/gavel/objects -type f -exec touch -d '3 days ago' {} +"_s);
        const Repository &repository = project.workspace().context().repository();
        QVERIFY(repository.ask({u"show"_s, first + u":first.py"_s}));

        must(prune(project.workspace(), must(namedAmong(must(surveyForPruning(project.workspace())), {u"first"_s}))));
        project.git({u"gc"_s, u"-q"_s, u"--prune=now"_s});
        QVERIFY(!repository.ask({u"show"_s, first + u":first.py"_s}));
        QCOMPARE(repository.ask({u"show"_s, second + u":both.py"_s, second + u":staged.py"_s}),
                 u"in_both = 1\nstaged = 1"_s);
    }
};

GAVEL_SUITE(PruneTest);

} // namespace gavel::test

#include "prunetest.moc"
