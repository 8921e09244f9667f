// SPDX-License-Identifier: MIT
#include "ui/diff/highlighter.h"
#include "driver.h"
#include "support/suite.h"

#include <QFile>
#include <QTemporaryDir>

namespace gavel::test {
namespace {

SourceText python(const QString &blob)
{
    return {.blob = {blob},
            .path = u"a.py"_s,
            .lines = {u"def f():"_s, u"    \"\"\"😀"_s, u"    def g"_s, u"    😀\"\"\"; return 1"_s}};
}

std::optional<FileSpans> waitForSpans(Highlighter &highlighter, const SourceText &source)
{
    const bool known = QTest::qWaitFor([&] { return highlighter.spansOf(source).has_value(); }, patience);
    return known ? highlighter.spansOf(source) : std::nullopt;
}

SyntaxStyle styleAt(const LineSpans &spans, qsizetype offset)
{
    const auto found = std::ranges::find_if(
        spans, [&](const SyntaxSpan &span) { return offset >= span.start && offset < span.start + span.length; });
    return found == spans.end() ? SyntaxStyle::Plain : found->style;
}

} // namespace

class HighlighterTest : public QObject {
    Q_OBJECT

private slots:
    void coloursWholeFilesInUtf16Units()
    {
        Highlighter highlighter;
        const SourceText source = python(u"1"_s);
        const FileSpans spans = waitForSpans(highlighter, source).value_or(FileSpans());
        QCOMPARE(spans.size(), 4);
        QCOMPARE(styleAt(spans[0], 0), SyntaxStyle::Keyword);
        QCOMPARE(styleAt(spans[2], 4), SyntaxStyle::Comment);
        const qsizetype keyword = source.lines[3].indexOf(u"return"_s);
        QCOMPARE(styleAt(spans[3], keyword - 1), SyntaxStyle::Plain);
        QCOMPARE(styleAt(spans[3], keyword + 5), SyntaxStyle::Keyword);
    }

    void coloursAFileLargerThanThePipe()
    {
        Highlighter highlighter;
        SourceText source = python(u"1"_s);
        source.lines = QStringList(10'000, u"return 'a line of about fifty characters in all'"_s);
        const FileSpans spans = waitForSpans(highlighter, source).value_or(FileSpans());
        QCOMPARE(spans.size(), source.lines.size());
        QCOMPARE(styleAt(spans.constLast(), 0), SyntaxStyle::Keyword);
    }

    void losesOnlyOneFile_data()
    {
        QTest::addColumn<QString>("firstRun");
        QTest::addColumn<int>("timeout");
        QTest::newRow("crash") << u"kill -KILL $$"_s << patience;
        QTest::newRow("hang") << u"exec sleep 600"_s << 4000;
    }

    void losesOnlyOneFile()
    {
        QFETCH(const QString, firstRun);
        QFETCH(const int, timeout);
        const QTemporaryDir folder;
        QFile script(folder.filePath(u"helper"_s));
        QVERIFY(script.open(QIODevice::WriteOnly));
        script.write(
            u"#!/bin/sh\nif mkdir \"$0.ran\"; then %1; fi\nexec '%2'\n"_s.arg(firstRun, Highlighter::installedHelper())
                .toUtf8());
        script.close();
        QVERIFY(script.setPermissions(QFile::ReadOwner | QFile::ExeOwner));

        Highlighter highlighter(script.fileName(), timeout);
        QVERIFY(!highlighter.spansOf(python(u"1"_s)));
        QCOMPARE(waitForSpans(highlighter, python(u"2"_s)).value_or(FileSpans()).size(), 4);
        QVERIFY(highlighter.spansOf(python(u"1"_s)).value().isEmpty());
    }

    void staysPlainWithoutAHelper()
    {
        const QTemporaryDir folder;
        Highlighter highlighter(folder.filePath(u"missing"_s));
        const std::optional<FileSpans> spans = waitForSpans(highlighter, python(u"1"_s));
        QVERIFY(spans && spans->isEmpty());
    }
};

GAVEL_SUITE(HighlighterTest);

} // namespace gavel::test

#include "highlightertest.moc"
