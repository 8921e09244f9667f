// SPDX-License-Identifier: MIT
#include "support/oversized.h"
#include "traces.h"

namespace gavel::test {

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsBeyondALimitIsRefusedInLittleMemory_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Oversized &input : oversizedInputs())
            QTest::newRow(qPrintable(input.name)) << index++;
    }

    void whatIsBeyondALimitIsRefusedInLittleMemory()
    {
        QFETCH(int, index);
        const Oversized input = oversizedInputs().at(index);
        const Project project;
        const QString path = project.saveOutside(u"input"_s, {});
        input.save(path);
        const ProcessResult run = runProcess({.argv = input.command(path), .directory = project.root()});
        QCOMPARE(run.ending, Ending::Exited);
        QVERIFY(run.exitCode >= 2);
        GAVEL_VERIFY_SAYS(QString::fromUtf8(run.output + run.errors).simplified(), input.refusal);
        QCOMPARE(outwardlyIn(project.root()).count(u'\n'), 0);
    }

    void anEndlessStreamIsRefused()
    {
        const Project project;
        GAVEL_VERIFY_SAYS(refusalIn(gavel(project, u"review main..topic --report /dev/zero"_s)), u"more than 1024 MB");
    }

    void aliasesInOrdinaryUseStillWork()
    {
        const Project project(
            {{u"a.py"_s, areaCode}},
            {{u".gavel.yml"_s, "review:\n  lend: &paths [a, b]\n  policy: {always-human: *paths}\n"}});
        QCOMPARE(project.review().settings.policy.alwaysHuman, (QStringList{u"a"_s, u"b"_s}));
    }

    void aDocumentTypeWithoutEntitiesIsRead()
    {
        const Project project;
        const QByteArray xml = R"(<?xml version="1.0"?><!DOCTYPE checkstyle><checkstyle><file name="a.py">)"
                               R"(<error line="2" message="Off"/></file></checkstyle>)";
        QCOMPARE(project.review({{u"lint"_s, xml}}).findings.size(), 1);
    }

    void aLineCutInTheMiddleOfAnEmojiIsStoredReadably()
    {
        Project project({{u"a.py"_s, "x = 1\n" + QByteArray(999, 'y') + "\xF0\x9F\x98\x80 = 2\n"}});
        const QString before = outwardly(project.review({{u"lint"_s, sarif({{}})}}));
        project.reopen();
        QCOMPARE(outwardly(project.current()), before);
    }
};

GAVEL_SUITE(LimitsTest);

} // namespace gavel::test

#include "limitstest.moc"
