// SPDX-License-Identifier: MIT
#include "git/diff.h"
#include "fixture.h"
#include "git/patchfile.h"

#include <rapidcheck.h>

namespace gavel::test {
namespace {

/// Lines that a careless parser would take for git's own.
QByteArrayList anyLines()
{
    static const std::vector<std::string> pool{
        "one",           "two",      "", "-- a/x", "++ b/x", "@@ -1 +1 @@", "diff --git a/x b/x", "Binary files differ",
        "\\ No newline", "caf\xE9\r"};
    QByteArrayList lines;
    for (const std::string &line :
         *rc::gen::resize(25, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pool))))
        lines.append(QByteArray::fromStdString(line));
    return lines;
}

ObjectId treeWith(const Repository &repository, const QByteArrayList &lines)
{
    const QByteArray text = lines.isEmpty() ? QByteArray() : lines.join('\n') + '\n';
    const ObjectId blob = must(repository.runForId({u"hash-object"_s, u"-w"_s, u"--stdin"_s}, {.input = text}));
    return must(repository.runForId({u"mktree"_s, u"-z"_s},
                                    {.input = "100644 blob " + blob.hex.toLatin1() + "\ta \"b\"\\c" + '\0'}));
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=20 max_success=60"); }

    void hunksTurnTheOldLinesIntoTheNew()
    {
        const Project project;
        const Repository repository = must(Repository::discover(project.root()));
        QVERIFY(rc::check([&] {
            const QByteArrayList before = anyLines();
            const QByteArrayList after = anyLines();
            const Change change =
                must(diffTrees(repository, treeWith(repository, before), treeWith(repository, after)));
            QByteArrayList rebuilt;
            qsizetype copied = 0;
            for (const Hunk &hunk : change.files.value(0).hunks) {
                rebuilt += before.mid(copied, hunk.oldStart - 1 - copied);
                RC_ASSERT(rebuilt.size() == hunk.newStart - 1);
                rebuilt += after.mid(hunk.newStart - 1, hunk.newCount);
                copied = hunk.oldStart - 1 + hunk.oldCount;
            }
            RC_ASSERT((rebuilt + before.mid(copied)).join('\n').toStdString() == after.join('\n').toStdString());
        }));
    }

    void patchShowsLinesAtTheirOwnNumbers()
    {
        const Project project;
        const Repository repository = must(Repository::discover(project.root()));
        QVERIFY(rc::check([&] {
            const QByteArrayList before = anyLines();
            const QByteArrayList after = anyLines() << "added";
            const PatchedFiles files =
                filesShownBy(must(patchBetween(repository, treeWith(repository, before), treeWith(repository, after))));
            const QByteArrayList shown = files.after.value(u"a \"b\"\\c"_s).chopped(1).split('\n');
            RC_ASSERT(shown.size() == after.size());
            for (qsizetype index = 0; index < shown.size(); ++index)
                RC_ASSERT(shown[index].isEmpty() || shown[index] == after[index]);
            RC_ASSERT(shown.last().toStdString() == "added");
        }));
    }
};

GAVEL_SUITE(DiffTest);

} // namespace gavel::test

#include "difftest.moc"
