// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "store/bulkreader.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <sched.h>

namespace gavel::test {

/// Reviews large enough for every step to use several threads.
class LargeReviewTest : public QObject {
    Q_OBJECT

private slots:
    void theAnswerDoesNotDependOnTheNumberOfCores()
    {
        constexpr int fileCount = 120;
        const auto filesWith = [](const QByteArray &top) {
            ScratchRepository::Files files;
            for (int file = 0; file < fileCount; ++file)
                files.insert(u"p%1/a.py"_s.arg(file),
                             (file % 2 == 0 ? top : QByteArray()) + areaCode + QByteArray("pass\n").repeated(file));
            return files;
        };
        const Project project(filesWith({}));
        QStringList words{u"review"_s, u"main..topic"_s, u"--format=json"_s};
        for (int tool = 0; tool < 3; ++tool) {
            QList<Lint> results;
            for (int number = 0; number < 1500; ++number)
                results.append({u"p%1/a.py"_s.arg(number % (fileCount + 1)), 1 + number % 7,
                                u"Fault %1"_s.arg(number % 40), u"R%1"_s.arg(number % 9 + tool)});
            words << u"--report=t%1=%2"_s.arg(tool).arg(project.saveOutside(QString::number(tool), sarif(results)));
        }
        for (const QByteArray &top : {QByteArray(), QByteArray("import os\n")}) {
            project.commit(filesWith(top));
            const QByteArray onAll = gavel(project, words + QStringList{u"--review=topic"_s}).output;
            ProcessSpec confined = gavelIn(project.root(), words + QStringList{u"--review=one"_s});
            confined.argv = QStringList{u"taskset"_s, u"-c"_s, QString::number(sched_getcpu())} + confined.argv;
            QCOMPARE(runProcess(confined).output.replace(R"("review": "one")", R"("review": "topic")"), onAll);
            QVERIFY(QJsonDocument::fromJson(onAll)[u"findings"].toArray().size() >= 4500);
        }
        QCOMPARE(project.current().cycle, 2);
    }

    void halfACharacterInAnOlderStoreIsRead()
    {
        Act act = act::ReportTaken();
        QVERIFY(readBulk(R"({"findings": [{"evidence": {"code": "x\ud83d"}, "reviewer": "lint"}]})", act));
        const Finding &finding = std::get<act::ReportTaken>(act).bulk.findings.first();
        QCOMPARE(finding.evidence.code.size(), 2);
        QCOMPARE(finding.reviewer, u"lint");
    }
};

GAVEL_SUITE(LargeReviewTest);

} // namespace gavel::test

#include "largereviewtest.moc"
