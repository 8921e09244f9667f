// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "model/labels.h"
#include "system/files.h"
#include "workflow/intake/originals.h"
#include "workflow/intake/reportfolders.h"
#include "workflow/mender/mender.h"
#include "workflow/overview.h"

#include <QStringEncoder>

namespace gavel::test {
namespace {

QByteArray trueAndDoubtfulQuotes()
{
    return markdown("A-1", "Major", "a.py:2", "True", "return width * height")
           + markdown("A-2", "Major", "a.py:2", "Doubtful", "return width / height");
}

Review reviewFile(Workspace &workspace, ChangeKind kind, const QString &path, const QByteArray &report)
{
    return must(runReview(
        workspace, {.change = {.kind = kind, .head = path}, .reports = {{.path = u"bot"_s, .content = report}}}));
}

} // namespace

/// Where changes and reports can come from.
class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void patchFile_data()
    {
        QTest::addColumn<QString>("checkedOut");
        QTest::addColumn<bool>("savedByPowerShell");
        QTest::newRow("not applied yet") << u"main"_s << false;
        QTest::newRow("applied already") << u"topic"_s << false;
        QTest::newRow("UTF-16 with CRLF") << u"main"_s << true;
    }

    void patchFile()
    {
        QFETCH(QString, checkedOut);
        QFETCH(bool, savedByPowerShell);
        const Project project;
        QByteArray patch = project.git({u"format-patch"_s, u"--stdout"_s, u"main"_s});
        if (savedByPowerShell)
            patch = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                        .encode(QString::fromUtf8(patch.replace("\n", "\r\n")));
        project.git({u"switch"_s, u"-q"_s, checkedOut});

        const Review review = reviewFile(project.workspace(), ChangeKind::Patch,
                                         project.saveOutside(u"x.patch"_s, patch), trueAndDoubtfulQuotes());
        QCOMPARE(review.snapshot.headTree.hex.toLatin1(), project.git({u"rev-parse"_s, u"topic^{tree}"_s}).trimmed());
        QCOMPARE(review.change.added(), 2);
        QCOMPARE(review.findings[1].finding.evidence.state, EvidenceState::Refuted);
        QVERIFY(!review.snapshot.ownWork);
    }

    void patchWithNoRepositoryRefutesNothing()
    {
        const Project project;
        const QString path = project.saveOutside(u"mail/x.patch"_s, project.git({u"diff"_s, u"main"_s}));
        const auto workspace = must(Workspace::openAnywhere(QFileInfo(path).path(), Channel::Script));
        const Review review = reviewFile(*workspace, ChangeKind::Patch, path, trueAndDoubtfulQuotes());
        QCOMPARE(review.findings[0].finding.evidence.state, EvidenceState::Verified);
        QCOMPARE(review.findings[1].finding.evidence.state, EvidenceState::Located);
        QCOMPARE(placeText(review.findings[1].finding), u"a.py:2");
    }

    void patchThatDoesNotFitSaysSo()
    {
        const Project project;
        const auto errorFor = [&](const QByteArray &patch) {
            return errorOf(runReview(project.workspace(), {.change = {.kind = ChangeKind::Patch,
                                                                      .head = project.saveOutside(u"x"_s, patch)}}));
        };
        GAVEL_VERIFY_SAYS(errorFor("--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-other\n+code\n"), u"does not fit");
        GAVEL_VERIFY_SAYS(errorFor("Dear all,\n"), u"no changed lines");
    }

    void documentNeedsNoRepositoryAndLeavesNoTrace()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"plan.md"_s);
        must(writeFile(path, "# Plan\n\nWe ship on teh first.\n"));
        const QByteArray report =
            sarif({{.path = u"plan.md"_s, .line = 3, .fromColumn = 12, .toColumn = 15, .replacement = u"the"_s}});
        QVERIFY(reviewFile(*must(Workspace::openAnywhere(folder.path(), Channel::Script)), ChangeKind::Document, path,
                           report)
                    .findings.first()
                    .fixable);

        const auto workspace = must(Workspace::open(folder.path(), Channel::Script));
        QCOMPARE(must(approve(*workspace, {must(mend(*workspace, {})).proposal, u"A typo"_s})).cycle, 2);
        QCOMPARE(must(readFile(path)), "# Plan\n\nWe ship on the first.\n");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{u"plan.md"_s});
        GAVEL_VERIFY_SAYS(errorOf(runReview(*workspace, {})), u"not in a git repository");
    }

    void documentRefutesNothingAboutItsNeighbours()
    {
        const Project project;
        const Review review = reviewFile(project.workspace(), ChangeKind::Document, project.root() + u"/a.py"_s,
                                         sarif({{.path = u"b.py"_s}, {.line = 90}}));
        QCOMPARE(review.findings[0].finding.evidence.state, EvidenceState::Unlocated);
        QCOMPARE(review.findings[1].finding.evidence.state, EvidenceState::Refuted);
    }

    void linkedWorkTreeSharesTheStore()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({{}})}});
        const QString linked = project.root() + u"-linked"_s;
        project.git({u"worktree"_s, u"add"_s, u"-q"_s, u"-b"_s, u"other"_s, linked});
        must(writeFile(linked + u"/b.py"_s, "b = 1\n"));

        const auto workspace = must(Workspace::open(linked, Channel::Script));
        QVERIFY(must(runReview(*workspace, {})).change.find(u"b.py"_s));
        QCOMPARE(must(overviews(*workspace)).size(), 2);
    }

    void shallowCloneSaysWhatToFetch()
    {
        const Project project;
        const QString clone = project.root() + u"-shallow"_s;
        project.git(
            {u"clone"_s, u"-q"_s, u"--depth=1"_s, u"--no-single-branch"_s, u"file://"_s + project.root(), clone});
        const auto workspace = must(Workspace::open(clone, Channel::Script));
        GAVEL_VERIFY_SAYS(errorOf(runReview(*workspace, {.change = parseRange(u"origin/main..topic"_s)})),
                          u"--unshallow");
        GAVEL_VERIFY_SAYS(errorOf(runReview(*workspace, {.change = parseRange(u"HEAD"_s)})), u"--deepen");
        QCOMPARE(must(runReview(*workspace, {.change = {ChangeKind::Codebase}})).change.files.size(), 1);
    }

    void submodulesModesAndCopiesAreListed()
    {
        const Project project({{u"copy.py"_s, areaCode}}, {{u"a.py"_s, areaCode}});
        project.git({u"update-index"_s, u"--add"_s, u"--cacheinfo"_s, u"160000,%1,lib"_s.arg(QString(40, u'1'))});
        project.git({u"update-index"_s, u"--chmod=+x"_s, u"a.py"_s});
        project.git({u"commit"_s, u"-q"_s, u"-m"_s, u"Odd"_s});
        const Change change = project.review().change;
        QVERIFY(change.find(u"a.py"_s)->hunks.isEmpty());
        QCOMPARE(change.find(u"copy.py"_s)->added(), 2);
        QCOMPARE(change.find(u"lib"_s)->content, FileContent::Submodule);
    }

    void folderGivesItsReportsAndItsBrokenOnes()
    {
        const Project project;
        const QString folder = QFileInfo(project.saveOutside(u"out/a.json"_s, sarif({{}}))).path();
        std::ignore = project.saveOutside(u"out/deep/cut.sarif"_s, "{\"runs\": [");
        std::ignore = project.saveOutside(u"out/notes.txt"_s, "Buy milk.\n");
        QStringList taken;
        for (const SurveyedFile &file : must(surveyReports({{.path = folder}})))
            taken.append(QFileInfo(file.file.path).fileName() + (file.taken ? u'+' : u'-'));
        QCOMPARE(taken.join(u' '), u"a.json+ cut.sarif+ notes.txt-");
    }

    void ambiguousFolderIsAskedOnceAndRemembered()
    {
        const Project project({{u"one/a.py"_s, areaCode}, {u"two/a.py"_s, areaCode}});
        QCOMPARE(project.review({{u"lint"_s, sarif({{}})}}).reviewers.first().folderChoices,
                 QStringList({u"one"_s, u"two"_s}));

        GAVEL_VERIFY_SAYS(errorOf(rememberReportFolder(project.workspace(), u"lint"_s, u"too"_s)), u"not a folder");
        must(rememberReportFolder(project.workspace(), u"lint"_s, u"two/"_s));
        const Review review = must(addReports(project.workspace(), {}));
        QCOMPARE(review.findings.size(), 1);
        QCOMPARE(placeText(review.findings.first().finding), u"two/a.py:2");
        QVERIFY(review.reviewers.first().folderChoices.isEmpty());

        project.workspace().select(u"another"_s);
        QCOMPARE(placeText(project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding), u"two/a.py:2");
    }

    void originalOpensAtTheFinding()
    {
        const Project project;
        const Review review =
            project.review({{u"bot"_s, trueAndDoubtfulQuotes()}, {u"lint"_s, sarif({{}, {.line = 1}})}});
        const auto lineOf = [&](qsizetype index) {
            const OriginalReport original =
                must(originalOfFinding(project.workspace(), review.findings[index].finding.id));
            return std::pair(original.line, original.text.split(u'\n').value(original.line - 1));
        };
        QCOMPARE(lineOf(1).second, u"### [A-2] Doubtful");
        GAVEL_VERIFY_SAYS(lineOf(3).second, u"Something is off");
        QVERIFY(lineOf(2).first < lineOf(3).first);
    }
};

GAVEL_SUITE(SourcesTest);

} // namespace gavel::test

#include "sourcestest.moc"
