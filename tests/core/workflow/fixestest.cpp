// SPDX-License-Identifier: MIT
#include "workflow/mender/fixes.h"
#include "fixture.h"

namespace gavel::test {
namespace {

TextEdit edit(int line, int column, int endLine, int endColumn, const QString &text,
              ColumnUnit unit = ColumnUnit::Utf16)
{
    return {.path = u"a"_s,
            .startLine = line,
            .startColumn = column,
            .endLine = endLine,
            .endColumn = endColumn,
            .unit = unit,
            .text = text};
}

FixCollector collectorOver(const QByteArray &content)
{
    return FixCollector([content](const QString &) -> Result<QByteArray> { return content; });
}

} // namespace

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void editsKeepEveryOtherByte_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<TextEdit>("change");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBFx == 1\r\ny\r\n"_ba << edit(1, 3, 1, 5, u"is"_s)
                                       << "\xEF\xBB\xBFx is 1\r\ny\r\n"_ba;
        QTest::newRow("new lines follow the file")
            << "x\r\ny\r\n"_ba << edit(1, 1, 1, 0, u"p\nq"_s) << "p\r\nq\r\ny\r\n"_ba;
        QTest::newRow("whole last line goes") << "x\ny\n"_ba << edit(2, 1, 3, 1, u""_s) << "x\n"_ba;
        QTest::newRow("last line has no newline") << "x\ny"_ba << edit(2, 1, 3, 1, u""_s) << "x\n"_ba;
        QTest::newRow("final newline") << "x"_ba << edit(1, 2, 1, 2, u"\n"_s) << "x\n"_ba;
        QTest::newRow("UTF-16 columns") << "\xF0\x9F\x98\x80 x"_ba << edit(1, 4, 1, 5, u"y"_s)
                                        << "\xF0\x9F\x98\x80 y"_ba;
        QTest::newRow("code point columns")
            << "\xF0\x9F\x98\x80 x"_ba << edit(1, 3, 1, 4, u"y"_s, ColumnUnit::CodePoint) << "\xF0\x9F\x98\x80 y"_ba;
        QTest::newRow("Latin-1") << "\xE9 x"_ba << edit(1, 3, 1, 4, u"\u00FC"_s) << "\xE9 \xFC"_ba;
        QTest::newRow("UTF-16 file") << "\xFF\xFEx\0\n\0"_ba << edit(1, 1, 1, 2, u"y"_s) << "\xFF\xFEy\0\n\0"_ba;
        QTest::newRow("offsets") << "x\nyz\n"_ba << TextEdit{.path = u"a"_s, .offset = 3, .length = 1, .text = u"!"_s}
                                 << "x\ny!\n"_ba;
    }

    void editsKeepEveryOtherByte()
    {
        QFETCH(QByteArray, before);
        QFETCH(TextEdit, change);
        QFETCH(QByteArray, after);
        FixCollector collector = collectorOver(before);
        GAVEL_VERIFY_OK(collector.add({.edits = {change}}));
        QCOMPARE(collector.results().value(u"a"_s), after);
    }

    void badFixIsLeftOutWhole_data()
    {
        QTest::addColumn<TextEdit>("change");
        QTest::addColumn<QString>("reason");
        QTest::newRow("past the end") << edit(9, 1, 9, 2, u"x"_s) << u"do not fit"_s;
        QTest::newRow("past the line") << edit(2, 30, 2, 31, u"x"_s) << u"do not fit"_s;
        QTest::newRow("bytes or characters") << edit(2, 6, 2, 6, u"x"_s, ColumnUnit::Unknown) << u"beyond doubt"_s;
        QTest::newRow("backwards") << edit(2, 3, 2, 2, u"x"_s) << u"do not fit"_s;
        QTest::newRow("outside the encoding") << edit(2, 1, 2, 2, u"\u20AC"_s) << u"encoding"_s;
        QTest::newRow("overlaps itself") << edit(1, 1, 1, 3, u"x"_s) << u"own edits"_s;
    }

    void badFixIsLeftOutWhole()
    {
        QFETCH(TextEdit, change);
        QFETCH(QString, reason);
        FixCollector collector = collectorOver("one\ntwo \xE9\n");
        GAVEL_VERIFY_SAYS(errorOf(collector.add({.edits = {edit(1, 1, 1, 4, u"1"_s), change}})), reason);
        QVERIFY(collector.results().isEmpty());
    }

    void sharedEditIsMadeOnceAndOverlapWaits()
    {
        FixCollector collector = collectorOver("import os, re\nrun()\n");
        const Fix dropImports{.edits = {edit(1, 1, 2, 1, u""_s)}};
        GAVEL_VERIFY_OK(collector.add(dropImports));
        GAVEL_VERIFY_OK(collector.add(dropImports));
        GAVEL_VERIFY_SAYS(errorOf(collector.add({.edits = {edit(1, 10, 1, 12, u"\nimport "_s)}})), u"overlaps another");
        QCOMPARE(must(collector.add({.edits = {edit(2, 1, 2, 4, u"go"_s)}})), 2);
        QCOMPARE(collector.results().value(u"a"_s), "go()\n");
    }
};

GAVEL_SUITE(FixesTest);

} // namespace gavel::test

#include "fixestest.moc"
