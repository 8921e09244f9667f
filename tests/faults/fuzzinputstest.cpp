// SPDX-License-Identifier: MIT
#include "../fuzz/targets.h"
#include "fixture.h"
#include "system/files.h"

namespace gavel::test {

/// Replays the fuzzer's seeds, and every input with which it has found a fault.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void noParserBreaksAPromise_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QString &target : fuzz::allTargets().keys()) {
            const QFileInfoList inputs = QDir(QFINDTESTDATA(u"../fuzz/inputs/"_s + target)).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), qPrintable(target));
            for (const QFileInfo &input : inputs)
                QTest::newRow(qPrintable(target + u'/' + input.fileName())) << target << input.filePath();
        }
    }

    void noParserBreaksAPromise()
    {
        QFETCH(QString, target);
        QFETCH(QString, path);
        QCOMPARE(fuzz::allTargets().value(target)(must(readFile(path))), u"");
    }
};

GAVEL_SUITE(FuzzInputsTest);

} // namespace gavel::test

#include "fuzzinputstest.moc"
