// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "support/scriptedbench.h"
#include "system/process.h"

#include <QJsonDocument>

namespace gavel::test {
namespace {

QString text(const Project &project, const QString &words)
{
    return QString::fromUtf8(gavel(project, words).output);
}

QJsonDocument json(const Project &project, const QString &words)
{
    return QJsonDocument::fromJson(gavel(project, words + u" --format json"_s).output);
}

QByteArray invented(const QByteArray &id)
{
    return markdown(id, "Major", "a.py:2", "Divides", "return width / depth");
}

} // namespace

/// The gatekeeper's commands, in the real program.
class GatekeeperCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aPanelIsFollowedByItsAnswers()
    {
        ScriptedBench bench(u"a.py"_s, 2, QString::fromLatin1(realLine));
        bench.add(u"usual"_s);
        bench.reports({bench.finding(u"Divides"_s, u"major"_s, u"return width / depth"_s)});
        bench.answers(u"withdrawn"_s);
        const Project project;
        project.review();
        const QString panel = u"panel specialists --lens bug-review"_s;
        GAVEL_VERIFY_SAYS(text(project, panel + u" --dry-run"_s), u"answers in further calls");
        QCOMPARE(json(project, panel + u" --no-validate"_s)[u"findings"][0][u"status"].toString(), u"challenged");
        QCOMPARE(json(project, panel + u" --max-tokens 10"_s)[u"findings"][0][u"status"].toString(), u"challenged");
        QCOMPARE(json(project, panel)[u"findings"][0][u"status"].toString(), u"withdrawn");
    }

    void aStandInIsPreviewedAndLabelled()
    {
        ScriptedBench bench(u"a.py"_s, 2, QString::fromLatin1(realLine));
        bench.add(u"usual"_s);
        bench.answers(u"corrected"_s, {bench.finding(u"Multiplies"_s, u"minor"_s)});
        const Project project;
        project.review({{u"bot"_s, invented("X-1")}});
        GAVEL_VERIFY_SAYS(text(project, u"validate"_s), u"add --stand-in");
        GAVEL_VERIFY_SAYS(text(project, u"validate --stand-in --dry-run"_s), u"you answer in its place");
        QCOMPARE(gavel(project, u"validate --stand-in --max-tokens 10"_s).exitCode, 3);
        QCOMPARE(bench.calls().size(), 0);

        QCOMPARE(gavel(project, u"validate --stand-in"_s).exitCode, 0);
        const QString shown = text(project, u"show X-1"_s);
        GAVEL_VERIFY_SAYS(shown, u"A stand-in for bot, by usual");
        GAVEL_VERIFY_SAYS(shown.section(u"As it was first reported"_s, 1).section(u'\n', 1, 1), u"Major");
        const QJsonValue finding = json(project, u"show X-1"_s)[u"findings"][0];
        QCOMPARE(finding[u"severity"].toString(), u"minor");
        QCOMPARE(finding[u"amendment"][u"original_severity"].toString(), u"major");
        QCOMPARE(finding[u"challenges"][0][u"rounds"][0][u"responder"].toString(), u"stand-in");
    }

    void requestsGoToOneReviewerOrAll()
    {
        const Project project;
        project.review({{u"one"_s, invented("X-1")}, {u"two"_s, invented("Y-1")}});
        QVERIFY(text(project, u"challenges"_s).contains(u"X-1"));
        const QString own = text(project, u"challenges two"_s);
        QVERIFY(own.contains(u"Y-1") && !own.contains(u"X-1"));
        QCOMPARE(gavel(project, u"challenges three"_s).exitCode, 3);
    }

    void theQueueSaysWhatEachChoiceWouldDo()
    {
        const Project project;
        project.review({{u"one"_s, markdown("X-1", "Minor", "a.py:1", "Vague name", "def area(width, height):")},
                        {u"two"_s, markdown("Y-1", "Critical", "a.py:2", "Overflows", realLine)}});
        QVERIFY(gavel(project, u"rule dispute X-1 --reason Taste"_s).succeeded());
        QVERIFY(gavel(project, u"rule dispute Y-1 --reason Bignums"_s).succeeded());
        QVERIFY(gavel(project, u"comment Y-1 -"_s, "\xEF\xBB\xBFPython has\r\nno overflow.\r\n").succeeded());
        const QString queue = text(project, u"disputes"_s);
        QVERIFY(queue.indexOf(u"Y-1: Overflows") < queue.indexOf(u"X-1: Vague name"));
        for (const char *part : {realLine, "Bignums", "Python has\n      no overflow.", "The other reviewers"})
            GAVEL_VERIFY_SAYS(queue, QLatin1StringView(part));
        QCOMPARE(gavel(project, u"disputes Z-1"_s).exitCode, 3);

        QVERIFY(gavel(project, u"rule dismiss X-1"_s).succeeded());
        QSet<QString> verdicts;
        for (const QJsonValue choice : json(project, u"disputes Y-1"_s)[u"queue"][0][u"choices"].toArray()) {
            const QJsonDocument after =
                json(project, choice[u"arguments"].toVariant().toStringList().join(u' ') + u" --reason So"_s);
            QCOMPARE(after[u"readiness"][u"state"], choice[u"readiness"]);
            QCOMPARE(after[u"verdict"][u"state"], choice[u"verdict"]);
            verdicts.insert(choice[u"verdict"].toString());
            QVERIFY(gavel(project, u"undo"_s).succeeded());
        }
        QCOMPARE(verdicts, QSet({u"approve"_s, u"request-changes"_s}));
    }

    void gapsAreListedAndExplainedInBulk()
    {
        const Project project({{u"a.py"_s, areaCode}, {u"db/b.sql"_s, "SELECT 1;\n"}, {u"c.go"_s, "package c\n"}});
        project.review({{u"lint"_s, sarif({{}})}});
        const QString gaps = text(project, u"matrix --status gap"_s);
        QVERIFY(gaps.contains(u"db/b.sql") && gaps.contains(u"c.go") && !gaps.contains(u"a.py"));
        QCOMPARE(gavel(project, u"waive db/** *.rs --reason Read"_s).exitCode, 3);
        QCOMPARE(json(project, u"matrix --status gap"_s)[u"files"].toArray().size(), 2);
        QCOMPARE(json(project, u"waive db/** *.go --reason Read"_s)[u"coverage"].toInt(), 100);
        GAVEL_VERIFY_SAYS(text(project, u"matrix --status gap"_s), u"No row has that status.");
    }
};

GAVEL_SUITE(GatekeeperCommandsTest);

} // namespace gavel::test

#include "gatekeepercommandstest.moc"
