// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "workflow/intake/choices.h"
#include "workflow/sources.h"

namespace gavel::test {
namespace {

QStringList pathsOf(const Review &review)
{
    QStringList paths;
    for (const ChangedFile &file : review.change.files)
        paths.append(file.path);
    return paths;
}

} // namespace

class ChangeTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfChange_data()
    {
        QTest::addColumn<ChangeSpec>("change");
        QTest::addColumn<QString>("paths");
        QTest::newRow("range") << parseRange(u"main..topic"_s) << u"a.py b.py"_s;
        QTest::newRow("three dots, open end") << parseRange(u"main..."_s) << u"a.py b.py"_s;
        QTest::newRow("commit") << parseRange(u"HEAD"_s) << u"b.py"_s;
        QTest::newRow("first commit") << parseRange(u"HEAD~2"_s) << u"old.py"_s;
        QTest::newRow("staged") << ChangeSpec{ChangeKind::Staged} << u"staged.py"_s;
        QTest::newRow("work tree") << ChangeSpec{ChangeKind::WorkTree} << u"a.py b.py staged.py untracked.py"_s;
        QTest::newRow("codebase") << ChangeSpec{ChangeKind::Codebase} << u"a.py b.py old.py staged.py untracked.py"_s;
    }

    void eachKindOfChange()
    {
        QFETCH(ChangeSpec, change);
        QFETCH(QString, paths);
        const Project project({{u"a.py"_s, areaCode}}, {{u"old.py"_s, "old = 1\n"}});
        project.commit({{u"b.py"_s, "b = 1\n"}});
        project.git({u"switch"_s, u"-q"_s, u"main"_s});
        project.commit({{u"later.py"_s, "later = 1\n"}});
        project.git({u"switch"_s, u"-q"_s, u"topic"_s});
        project.write({{u"staged.py"_s, "s = 1\n"}, {u"untracked.py"_s, "u = 1\n"}});
        project.git({u"add"_s, u"staged.py"_s});
        const QByteArray status = project.git({u"status"_s, u"--porcelain"_s});

        QCOMPARE(pathsOf(must(runReview(project.workspace(), {.change = change}))).join(u' '), paths);
        QCOMPARE(project.git({u"status"_s, u"--porcelain"_s}), status);
    }

    void badInputNamesItsCauseAndRecordsNothing_data()
    {
        QTest::addColumn<QString>("range");
        QTest::addColumn<QByteArray>("policy");
        QTest::addColumn<QString>("report");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown revision") << u"main..tpoic"_s << QByteArray() << QString() << u"\"tpoic\""_s;
        QTest::newRow("an option for a revision") << u"--all"_s << QByteArray() << QString() << u"\"--all\""_s;
        QTest::newRow("empty change") << u"topic..main"_s << QByteArray() << QString() << u"changes nothing"_s;
        QTest::newRow("missing report") << u"main..topic"_s << QByteArray() << u"/no/such.sarif"_s
                                        << u"/no/such.sarif"_s;
        QTest::newRow("broken policy") << u"main..topic"_s << "review:\n  cheks: []\n"_ba << QString() << u"cheks"_s;
    }

    void badInputNamesItsCauseAndRecordsNothing()
    {
        QFETCH(QString, range);
        QFETCH(QByteArray, policy);
        QFETCH(QString, report);
        QFETCH(QString, cause);
        const Project project({{u"a.py"_s, areaCode}}, {{u".gavel.yml"_s, policy}});
        ReviewRequest request{.change = parseRange(range)};
        if (!report.isEmpty())
            request.reports = {{.path = report}};
        const auto outcome = runReview(project.workspace(), request);
        GAVEL_VERIFY_SAYS(errorOf(outcome), cause);
        QVERIFY(!outcome.error().remedy.isEmpty());
        QCOMPARE(must(project.workspace().ledgerLength()), 0);
    }

    void noRepositoryAndNoCommits()
    {
        const QTemporaryDir folder;
        GAVEL_VERIFY_SAYS(errorOf(Workspace::open(folder.path(), Channel::Script)), u"not in a git repository");
        const ScratchRepository empty;
        GAVEL_VERIFY_SAYS(errorOf(runReview(*must(Workspace::open(empty.root(), Channel::Script)), {})), u"no commits");
    }

    void oddFilesKeepTheirOwnHunks()
    {
        const QByteArray body = "one\ntwo\nthree\nfour\nfive\nsix\n";
        const QByteArray wide = "\xFF\xFEx\0\n\0"_ba;
        const Project project(
            {{u"binary.png"_s, "\0\1\2\0\0\7"_ba},
             {u"caf\u00E9 \"x\"\n.py"_s, "diff --git a b\n@@ -1 +1 @@"},
             {u"wide.py"_s, wide + "y\0\n\0"_ba}},
            {{u"before.py"_s, body}, {u"gone.py"_s, "g\n"}, {u"link"_s, "text\n"}, {u"wide.py"_s, wide}});
        project.git({u"mv"_s, u"before.py"_s, u"renamed.py"_s});
        project.git({u"rm"_s, u"-q"_s, u"gone.py"_s, u"link"_s});
        QVERIFY(QFile::link(u"renamed.py"_s, project.root() + u"/link"_s));
        project.commit({{u"renamed.py"_s, body + "seven\n"}});

        QStringList described;
        for (const Review review = project.review(); const ChangedFile &file : review.change.files)
            described.append(u"%1 %2 %3 +%4 -%5"_s.arg(file.path, wireName(file.status), wireName(file.content))
                                 .arg(file.added())
                                 .arg(file.removed()));
        QCOMPARE(described, QStringList({u"binary.png added binary +0 -0"_s, u"caf\u00E9 \"x\"\n.py added text +2 -0"_s,
                                         u"gone.py deleted text +0 -1"_s, u"link modified symlink +1 -1"_s,
                                         u"renamed.py renamed text +1 -0"_s, u"wide.py modified text +1 -0"_s}));
    }

    void uncommittedWorkIsPrivateAndSurvivesGc()
    {
        const Project project;
        project.write({{u"secret.py"_s, "token = 1\n"}, {u"staged.py"_s, "staged = 1\n"}});
        project.git({u"add"_s, u"staged.py"_s});
        const Review review = must(runReview(project.workspace(), {}));
        const QByteArray secret = project.git({u"hash-object"_s, u"secret.py"_s}).trimmed();
        QVERIFY(!project.git({u"cat-file"_s, u"--batch-all-objects"_s, u"--batch-check"_s}).contains(secret));

        project.git({u"reset"_s, u"-q"_s, u"--hard"_s, u"main"_s});
        project.git({u"reflog"_s, u"expire"_s, u"--expire=now"_s, u"--all"_s});
        project.git({u"gc"_s, u"-q"_s, u"--prune=now"_s});
        const auto sources = must(readSources(project.workspace().location(), review.snapshot.baseTree,
                                              review.snapshot.headTree, review.change.files));
        QCOMPARE(sources.size(), 3);
        QCOMPARE(sources.first().after.lines.size(), 2);
        QCOMPARE(sources.last().after.lines, QStringList{u"staged = 1"_s});
    }

    void reportsInTheWorkTreeAreNoPartOfTheChange()
    {
        const Project project;
        project.write({{u"one.md"_s, "No issues found.\n"}, {u"two.md"_s, "No issues found.\n"}});
        must(runReview(project.workspace(), {.reports = {{.path = project.root() + u"/one.md"_s}}}));
        const Review review =
            must(runReview(project.workspace(), {.reports = {{.path = project.root() + u"/two.md"_s}}}));
        QVERIFY(!pathsOf(review).contains(u"one.md"));
        QCOMPARE(review.cycle, 1);
    }

    void policyComesFromTheTarget()
    {
        const Project project({{u"a.py"_s, areaCode}, {u".gavel.yml"_s, "review:\n  scope: all\n"}});
        const ChangeSpec change = parseRange(u"main..topic"_s);
        QCOMPARE(project.review().settings.policySource, PolicySource::None);

        const auto offer = must(previewChange(project.workspace(), change)).policyOffer;
        QVERIFY(offer);
        must(runReview(project.workspace(), {.change = change, .policyFile = offer->path}));
        QCOMPARE(project.review().settings.policy.scope, Scope::All);
    }

    void functionsOfChangedFilesAreKnown()
    {
        const Project project(
            {{u"a.py"_s, "class Box:\n    def area(self):\n        return 1\n\nX = 1\n"},
             {u"b.ts"_s, "export function one() {\n  const x = 1;\n  return x;\n}\nexport function two() {}\n"}});
        const Change change = project.review().change;
        QCOMPARE(change.files[0].functionAt(3)->name, u"Box.area");
        QVERIFY(!change.files[0].functionAt(5));
        QCOMPARE(change.files[1].functionAt(3)->name, u"one");
    }
};

GAVEL_SUITE(ChangeTest);

} // namespace gavel::test

#include "changetest.moc"
