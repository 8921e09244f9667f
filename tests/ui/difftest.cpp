// SPDX-License-Identifier: MIT
#include "support/suite.h"
#include "ui/diff/diffview.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

namespace gavel::test {
namespace {

SourceText numbered(const QString &prefix, int count)
{
    SourceText text{.blob = {prefix}, .path = u"a.txt"_s};
    for (int line = 1; line <= count; ++line)
        text.lines.append(prefix + QString::number(line));
    return text;
}

DiffFile fileWith(int oldLines, int newLines, const QList<Hunk> &hunks)
{
    return {{.path = u"a.txt"_s, .oldPath = u"a.txt"_s, .hunks = hunks},
            {numbered(u"old"_s, oldLines), numbered(u"new"_s, newLines)}};
}

/// "~16" is a fold, "-20" and "+20" are changes, "19" is context, "card" and "note" are what they say.
QString sketch(const QList<DiffRow> &rows)
{
    QStringList words;
    for (const DiffRow &row : rows) {
        switch (row.kind) {
        case RowKind::Fold: words.append(u"~%1"_s.arg(row.folded)); break;
        case RowKind::Removed: words.append(u"-%1"_s.arg(row.oldLine)); break;
        case RowKind::Added: words.append(u"+%1"_s.arg(row.newLine)); break;
        case RowKind::Context: words.append(QString::number(row.newLine)); break;
        case RowKind::Card: words.append(u"card"_s); break;
        default: words.append(u"note"_s);
        }
    }
    return words.join(u' ');
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void placesCards_data()
    {
        QTest::addColumn<bool>("onOldSide");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("rows");
        QTest::newRow("added line") << false << 21 << u"~15 16 17 18 19 -20 +20 +21 card 22 23 24 25 26 ~25"_s;
        QTest::newRow("removed line") << true << 20 << u"~14 15 16 17 18 19 -20 card +20 +21 22 23 24 25 26 ~25"_s;
        QTest::newRow("unchanged line") << false << 51
                                        << u"~16 17 18 19 -20 +20 +21 22 23 24 ~21 46 47 48 49 50 51 card"_s;
        QTest::newRow("whole file") << false << 0 << u"card ~16 17 18 19 -20 +20 +21 22 23 24 ~27"_s;
        QTest::newRow("past the end") << false << 900 << u"card ~16 17 18 19 -20 +20 +21 22 23 24 ~27"_s;
    }

    void placesCards()
    {
        QFETCH(const bool, onOldSide);
        QFETCH(const int, line);
        const DiffContent content{.files = {fileWith(50, 51, {{20, 1, 20, 2}})},
                                  .cards = {{.place = {u"a.txt"_s, onOldSide ? Side::Old : Side::New, line}}}};
        QTEST(sketch(content.rows()), "rows");
    }

    void laysOutTheEdgesOfAFile()
    {
        const auto rowsOf = [](const DiffFile &file) { return sketch(DiffContent{.files = {file}}.rows()); };
        QCOMPARE(rowsOf(fileWith(0, 2, {{1, 0, 1, 2}})), u"+1 +2"_s);
        QCOMPARE(rowsOf(fileWith(2, 0, {{1, 2, 1, 0}})), u"-1 -2"_s);
        QCOMPARE(rowsOf(fileWith(6, 5, {{6, 1, 6, 0}})), u"1 2 3 4 5 -6"_s);
        QCOMPARE(rowsOf(fileWith(9, 9, {})), u"note ~9"_s);
    }

    void unfoldsAndCopies()
    {
        Highlighter none{QString()};
        DiffView view(none, false);
        view.show();
        view.setFiles({fileWith(10, 10, {{9, 1, 9, 1}})});
        QCOMPARE(sketch(view.rows()), u"~5 6 7 8 -9 +9 10"_s);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.rowRect(0).center());
        QCOMPARE(sketch(view.rows()), u"1 2 3 4 5 6 7 8 -9 +9 10"_s);
        QTest::keyClick(&view, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keySequence(&view, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), u"new1\nnew2"_s);
    }

    void reachesTheEndOfAHugeFile()
    {
        Highlighter none{QString()};
        DiffView view(none, false);
        view.show();
        DiffFile file = fileWith(0, 100'000, {{1, 0, 1, 100'000}});
        file.text.after.lines[99'998] = QString(1'000'000, u'x');
        view.setFiles({file});
        QTest::keyClick(&view, Qt::Key_End);
        view.repaint();
        QCOMPARE(view.accessibleDescription(), u"Added, line 100000: new100000"_s);
        QVERIFY(view.viewport()->rect().contains(view.rowRect(99'999)));
    }
};

GAVEL_SUITE(DiffTest);

} // namespace gavel::test

#include "difftest.moc"
