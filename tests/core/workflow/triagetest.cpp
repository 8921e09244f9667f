// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "system/files.h"
#include "system/process.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/triage/editing.h"
#include "workflow/undo.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gavel::test {
namespace {

QByteArray twoFindings()
{
    return markdown("B-1", "Major", "a.py:2", "Overflows, says @lead <b>", "return width * height")
           + markdown("B-2", "Minor", "a.py:1", "Badly named", "def area(width, height):");
}

/// A PATH that has these programs, each of which notes its arguments beside itself.
QProcessEnvironment environmentWith(const ScratchRepository &scratch, const QStringList &programs)
{
    QProcessEnvironment environment;
    for (const QString &name : programs) {
        const QString path = scratch.saveOutside(name, "#!/bin/sh\nprintf '%s\\n' \"$@\" > \"$0.said\"\n");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        environment.insert(u"PATH"_s, QFileInfo(path).path());
    }
    return environment;
}

} // namespace

class TriageTest : public QObject {
    Q_OBJECT

private slots:
    void redoBringsBackARulingAndAReport()
    {
        const Project project;
        const FindingId id = labelled(project.review({{u"bot"_s, twoFindings()}}), u"B-2"_s).finding.id;
        must(rule(project.workspace(), {id}, {RulingKind::Dismiss, u"Taste"_s}));
        must(undo(project.workspace()));
        must(undo(project.workspace()));
        QVERIFY(project.current().findings.isEmpty());

        must(redo(project.workspace()));
        QCOMPARE(project.current().finding(id)->status, Status::Open);
        const ProcessResult redone = gavel(project, {u"redo"_s});
        GAVEL_VERIFY_SAYS(QString::fromUtf8(redone.output), u"Redid \"Dismissed: B-2\"");
        QCOMPARE(project.current().finding(id)->status, Status::Dismissed);
        QCOMPARE(gavel(project, {u"redo"_s}).exitCode, 3);
        GAVEL_VERIFY_OK(verifyLedger(project.workspace()));

        project.git({u"config"_s, u"user.name"_s, u"lead"_s});
        GAVEL_VERIFY_SAYS(QString::fromUtf8(gavel(project, {u"undo"_s}).errors), u"only what you did yourself");
    }

    void showFiltersGroupsAndQuotes()
    {
        const Project project;
        project.review({{u"bot"_s, twoFindings()}});
        const auto show = [&](const QStringList &arguments) {
            return gavel(project, QStringList{u"show"_s} + arguments);
        };
        const QString text =
            QString::fromUtf8(show({u"--filter"_s, u"-severity:major"_s, u"--group"_s, u"file"_s}).output);
        QVERIFY2(text.startsWith(u"a.py (1)\n  B-2") && !text.contains(u"B-1"), qPrintable(text));
        GAVEL_VERIFY_SAYS(text, u"The filter hides 1.");

        const auto json = [&](const QStringList &arguments) {
            return QJsonDocument::fromJson(show(arguments + QStringList{u"--format"_s, u"json"_s}).output).object();
        };
        QCOMPARE(json({u"--sort"_s, u"file"_s})[u"findings"].toArray().at(0)[u"source_id"].toString(), u"B-2");
        QCOMPARE(json({u"--filter"_s, u"overflows"_s})[u"hidden"].toInt(), 1);
        QVERIFY(!json({}).contains(u"hidden") && json({}).contains(u"findings"));

        const ProcessResult wrong = show({u"--filter"_s, u"colour:red"_s});
        QCOMPARE(wrong.exitCode, 3);
        GAVEL_VERIFY_SAYS(QString::fromUtf8(wrong.errors), u"no key \"colour\"");
        QCOMPARE(show({u"--sort"_s, u"file"_s, u"--format"_s, u"sarif"_s}).exitCode, 3);

        const QString quoted = QString::fromUtf8(show({u"B-1"_s, u"--format"_s, u"markdown"_s}).output);
        GAVEL_VERIFY_SAYS(quoted, u"B-1: Overflows, says `@lead`");
        GAVEL_VERIFY_SAYS(quoted, u"`a.py:2`");
        GAVEL_VERIFY_SAYS(quoted, u"```\n    return width * height\n```");
        QVERIFY(!quoted.contains(u"Badly") && !quoted.contains(u"<b>"));
    }

    void followsALineIntoTheWorkTree()
    {
        const Project project({{u"a.py"_s, areaCode}}, {{u"a.py"_s, "import os\n"_ba + areaCode}});
        const Review review = project.review();
        const auto find = [&](const Anchor &place) {
            return findInWorkTree(project.workspace().location(), review, place);
        };
        QCOMPARE(must(find({u"a.py"_s, Side::New, 2})).target.line, 2);
        QCOMPARE(must(find({u"a.py"_s, Side::Old, 3})).target.line, 2);
        QVERIFY(must(find({u"a.py"_s, Side::Old, 1})).lineIsGone);

        project.write({{u"a.py"_s, "\xEF\xBB\xBF# One\r\n# Two\r\n"_ba + QByteArray(areaCode).replace("\n", "\r\n")}});
        const WorkTreePlace moved = must(find({u"a.py"_s, Side::New, 2}));
        QCOMPARE(moved.target.line, 4);
        QVERIFY(!moved.lineIsGone);

        QVERIFY(QFile::remove(project.root() + u"/a.py"_s));
        GAVEL_VERIFY_SAYS(errorOf(find({u"a.py"_s, Side::New, 2})), u"a.py is not in your work tree");
        std::ignore = project.saveOutside(u"beside"_s, "x");
        GAVEL_VERIFY_SAYS(errorOf(find({u"../beside"_s})), u"not in your work tree");
    }

    void choosesTheEditor()
    {
        const ScratchRepository scratch;
        QProcessEnvironment environment = environmentWith(scratch, {u"codium"_s, u"nvim"_s, u"subl"_s, u"odd"_s});
        const auto command = [&](const EditorSetting &setting) {
            const Result<QStringList> argv = editorCommand(setting, {u"/p"_s, u"/p/a {line}.c"_s, 7}, environment);
            return argv ? argv->join(u'|').remove(environment.value(u"PATH"_s) + u'/') : argv.error().message;
        };
        QCOMPARE(command({}), u"codium|--goto|/p/a {line}.c:7");
        environment.insert(u"EDITOR"_s, u"nvim -p"_s);
        QCOMPARE(command({}), u"The editor \"nvim\" needs a terminal, and none was found.");
        environmentWith(scratch, {u"gnome-terminal"_s, u"foot"_s});
        QCOMPARE(command({}), u"gnome-terminal|--|nvim|-p|+7|/p/a {line}.c");
        environment.insert(u"TERMINAL"_s, u"foot"_s);
        environment.insert(u"EDITOR"_s, u"odd"_s);
        QCOMPARE(command({}), u"foot|odd|/p/a {line}.c");
        environment.insert(u"VISUAL"_s, u"subl"_s);
        QCOMPARE(command({}), u"subl|/p/a {line}.c:7");
        QCOMPARE(command({u"odd \"two words\" {folder} -l{line}"_s}), u"odd|two words|/p|-l7|/p/a {line}.c");
        QCOMPARE(command({u"absent {file}"_s}), u"The editor \"absent\" was not found.");
        GAVEL_VERIFY_SAYS(command({u"odd -c \"vim {file}\""_s}), u"could be taken for a command");
    }

    void aFilesNameReachesTheEditorAsOneArgument()
    {
        const ScratchRepository scratch;
        const QString editor = environmentWith(scratch, {u"editor"_s}).value(u"PATH"_s) + u"/editor"_s;
        const QString file = scratch.root() + u"/a b;$(echo c).py"_s;
        must(openInEditor({u"\"%1\" +{line} {file}"_s.arg(editor)}, {scratch.root(), file, 3}));
        QTRY_COMPARE_WITH_TIMEOUT(readFile(editor + u".said"_s).value_or(QByteArray()), "+3\n" + file.toUtf8() + '\n',
                                  60'000);
    }
};

GAVEL_SUITE(TriageTest);

} // namespace gavel::test

#include "triagetest.moc"
