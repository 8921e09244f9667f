// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "support/suite.h"
#include "system/process.h"
#include "workflow/filesurvey.h"
#include "workflow/reviewedfiles.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace gavel::test {
namespace {

ProcessResult runFiles(const QString &directory, const QStringList &arguments)
{
    return runProcess(gavelIn(directory, QStringList{u"files"_s} + arguments));
}

} // namespace

/// What a diff knows of its files, and the user's marks on them.
class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void tellsGeneratedFilesAndWhoSaysSo()
    {
        const QByteArray attributes = "api/** linguist-generated\nCargo.lock linguist-generated=false\n";
        const Project project({{u".gitattributes"_s, attributes + "sly.py linguist-generated=true\n"},
                               {u"Cargo.lock"_s, "a\n"},
                               {u"api/ü client.py"_s, "b\n"},
                               {u"sly.py"_s, "c\n"},
                               {u"yarn.lock"_s, "d\n"}},
                              {{u".gitattributes"_s, attributes}});
        const Review review = project.review();
        project.write({{u".gitattributes"_s, "* linguist-generated\n"}});
        QList<Generated> found;
        for (const FileFacts &facts : must(surveyFiles(project.workspace().location(), review.snapshot.baseTree,
                                                       review.snapshot.headTree, review.change.files)))
            found.append(facts.generated);
        QCOMPARE(found, (QList{Generated::No, Generated::No, Generated::ByAttribute, Generated::ByThisChange,
                               Generated::ByName}));
    }

    void ignoresWhitespaceAndNothingElse()
    {
        const Project project({{u"indented.py"_s, "if x:\n    a()\n    b()\nc()\n"},
                               {u"new.txt"_s, " \n"},
                               {u"spaces.txt"_s, "a  b\r\n"},
                               {u"wide.txt"_s, QByteArray("\xFF\xFEy\0\n\0", 6)}},
                              {{u"indented.py"_s, "a()\nb()\nc()\n"},
                               {u"spaces.txt"_s, "a b\n"},
                               {u"wide.txt"_s, QByteArray("\xFF\xFEx\0\n\0", 6)}});
        const Review review = project.review();
        QStringList sketches;
        for (const QList<Hunk> &hunks :
             must(hunksBeyondWhitespace(project.workspace().location(), review.snapshot.baseTree,
                                        review.snapshot.headTree, review.change.files))) {
            const ChangedFile file{.hunks = hunks};
            sketches.append(u"+%1-%2"_s.arg(file.added()).arg(file.removed()));
        }
        QCOMPARE(sketches.join(u' '), u"+1-0 +1-0 +0-0 +1-1"_s);
    }

    void aMarkLapsesWithItsFileAlone()
    {
        Project project({{u"a.py"_s, "a\n"}, {u"b.py"_s, "b\n"}});
        const Review first = project.review();
        const qint64 entries = must(project.workspace().ledgerLength());
        must(markReviewed(project.workspace(), first.snapshot, first.change, {u"a.py"_s, u"b.py"_s}, true));
        QCOMPARE(must(project.workspace().ledgerLength()), entries);

        project.commit({{u"b.py"_s, "changed\n"}});
        project.reopen();
        const Review second = project.review();
        const ReviewedFiles marks = must(reviewedFiles(project.workspace(), second.snapshot, second.change));
        QCOMPARE(marks.reviewed, QSet{u"a.py"_s});
        QCOMPARE(marks.changedSince, QSet{u"b.py"_s});

        project.workspace().select(u"another"_s);
        QVERIFY(must(reviewedFiles(project.workspace(), second.snapshot, second.change)).reviewed.isEmpty());
    }

    void marksFromTheCommandLine()
    {
        const Project project({{u"a.py"_s, areaCode}, {u"src/a.py"_s, "a\n"}, {u"src/b.py"_s, "b\n"}});
        std::ignore = project.review({{u"lint"_s, sarif({{}})}});
        const auto left = [&] {
            QStringList paths;
            const QByteArray output = runFiles(project.root(), {u"--left"_s, u"--format"_s, u"json"_s}).output;
            for (const auto &file : QJsonDocument::fromJson(output)[u"files"].toArray())
                paths.append(file.toObject().value(u"path").toString());
            return paths.join(u' ');
        };
        const ProcessResult marked = runFiles(project.root(), {u"--reviewed"_s, u"src/"_s});
        GAVEL_VERIFY_SAYS(QString::fromUtf8(marked.output).simplified(),
                          u"2 of 3 files reviewed [ ] a.py +2 -0 1 finding, added [x] src/a.py"_s);
        QCOMPARE(runFiles(project.root() + u"/src"_s, {u"--unreviewed"_s, u"a.py"_s}).exitCode, 0);
        QCOMPARE(left(), u"a.py src/a.py"_s);

        const ProcessResult refused = runFiles(project.root(), {u"--reviewed"_s, u"a.py"_s, u"nothing.py"_s});
        QCOMPARE(refused.exitCode, 3);
        GAVEL_VERIFY_SAYS(QString::fromUtf8(refused.errors), u"no file or folder nothing.py"_s);
        QCOMPARE(left(), u"a.py src/a.py"_s);
    }
};

GAVEL_SUITE(FilesTest);

} // namespace gavel::test

#include "filestest.moc"
