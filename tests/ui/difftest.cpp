// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "support/suite.h"
#include "ui/diff/difflayout.h"
#include "ui/diff/diffwords.h"
#include "ui/diff/worddiff.h"

#include <QRandomGenerator>
#include <QTest>

namespace gavel::test {
namespace {

FileEntry fileWith(int oldLines, int newLines, const QList<Hunk> &hunks)
{
    return {.change = {.path = u"a.txt"_s, .oldPath = u"a.txt"_s, .hunks = hunks},
            .facts = FileFacts{{.kind = VersionKind::Text, .lines = oldLines},
                               {.kind = VersionKind::Text, .lines = newLines}},
            .hunks = hunks};
}

/// "~16" is a fold, "-20" and "+20" are changes, "20|21" is both, and "19" is context. A card shows its key.
QString sketch(const FileEntry &entry)
{
    const FileLayout file = layOutFile(entry, {});
    QStringList words;
    for (const DiffRow &row : file.rows.mid(1)) {
        switch (row.kind) {
        case RowKind::Fold: words.append(u"~%1"_s.arg(row.count)); break;
        case RowKind::Removed: words.append(u"-%1"_s.arg(row.oldLine)); break;
        case RowKind::Added: words.append(u"+%1"_s.arg(row.newLine)); break;
        case RowKind::Replaced: words.append(u"%1|%2"_s.arg(row.oldLine).arg(row.newLine)); break;
        case RowKind::Context: words.append(QString::number(row.newLine)); break;
        case RowKind::Card: words.append(file.cards[row.index].key); break;
        case RowKind::MoreCards: words.append(u"more:%1"_s.arg(row.count)); break;
        case RowKind::FoldedFile: words.append(u"folded"_s); break;
        default: words.append(u"note"_s);
        }
    }
    return words.join(u' ');
}

QString bracketed(QString line, const QList<TextRange> &ranges)
{
    for (qsizetype index = ranges.size() - 1; index >= 0; --index)
        line.insert(ranges[index].end, u']').insert(ranges[index].start, u'[');
    return line;
}

FileEntry randomFile(QRandomGenerator &random)
{
    QList<Hunk> hunks;
    int oldLine = 1;
    int newLine = 1;
    for (int count = random.bounded(5); count > 0; --count) {
        const int gap = random.bounded(1, 30);
        const int removed = random.bounded(4);
        hunks.append({oldLine + gap, removed, newLine + gap, random.bounded(removed == 0 ? 1 : 0, 4)});
        oldLine += gap + removed;
        newLine += gap + hunks.last().newCount;
    }
    const int rest = random.bounded(20);
    FileEntry entry = fileWith(oldLine + rest - 1, newLine + rest - 1, hunks);
    entry.split = random.bounded(2) == 1;
    for (int card = random.bounded(12); card > 0; --card) {
        const int line = random.bounded(newLine + rest + 3);
        entry.cards.append(
            {QString::number(card), random.bounded(2) == 1 ? Side::Old : Side::New, line, line + random.bounded(12)});
    }
    return entry;
}

} // namespace

/// How a diff is laid out, with no view.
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
        FileEntry file = fileWith(50, 51, {{20, 1, 20, 2}});
        file.cards = {{u"card"_s, onOldSide ? Side::Old : Side::New, line}};
        QTEST(sketch(file), "rows");
    }

    void laysOutTheEdgesOfAFile()
    {
        QCOMPARE(sketch(fileWith(0, 2, {{1, 0, 1, 2}})), u"+1 +2"_s);
        QCOMPARE(sketch(fileWith(2, 0, {{1, 2, 1, 0}})), u"-1 -2"_s);
        QCOMPARE(sketch(fileWith(6, 5, {{6, 1, 6, 0}})), u"1 2 3 4 5 -6"_s);
        QCOMPARE(sketch(fileWith(9, 9, {})), u"note ~9"_s);
    }

    void splitsSideBySide()
    {
        FileEntry file = fileWith(6, 6, {{2, 1, 2, 2}, {4, 2, 5, 1}});
        file.split = true;
        QCOMPARE(sketch(file), u"1 2|2 +3 4 4|5 -5 6"_s);
    }

    void stacksManyCardsWorstFirst()
    {
        FileEntry file = fileWith(1, 2, {{2, 0, 2, 1}});
        for (int card = 0; card < 30; ++card)
            file.cards.append({u"c%1"_s.arg(card), Side::New, 1, 1, card == 17 ? Severity::Critical : Severity::Minor});
        QCOMPARE(sketch(file), u"1 c17 c0 more:28 +2"_s);
        file.choices.moreCards.insert({1, 1}, 2);
        QCOMPARE(sketch(file), u"1 c17 c0 c1 c2 more:26 +2"_s);
    }

    void foldsFilesUnlessTheUserOpensThem()
    {
        FileEntry generated = fileWith(0, 1, {{1, 0, 1, 1}});
        FileEntry reviewed = generated;
        generated.facts->generated = Generated::ByName;
        reviewed.reviewed = true;
        for (FileEntry file : {generated, reviewed, fileWith(0, 9000, {{1, 0, 1, 9000}})}) {
            QCOMPARE(sketch(file), u"folded"_s);
            file.choices.folded = false;
            QVERIFY(sketch(file).startsWith(u"+1"_s));
        }
    }

    void losesNoLineAndNoCard()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 300; ++round) {
            const FileEntry entry = randomFile(random);
            const FileLayout file = layOutFile(entry, {});
            for (const Side side : {Side::Old, Side::New}) {
                int next = 1;
                for (const DiffRow &row : file.rows) {
                    if (row.line(side) == 0 || (!row.isCode() && row.kind != RowKind::Fold))
                        continue;
                    QCOMPARE(row.line(side), next);
                    next += row.isCode() ? 1 : row.count;
                }
                QCOMPARE(next - 1, side == Side::Old ? file.oldLines : file.newLines);
            }
            QCOMPARE(file.cards.size(), entry.cards.size());
            for (const CardSpot &card : entry.cards) {
                const bool hasLine =
                    card.line > 0 && card.line <= (card.side == Side::Old ? file.oldLines : file.newLines);
                QVERIFY(file.cardIndex(card.key) >= 0);
                QVERIFY(!hasLine || file.rows[file.rowOfLine(card.side, card.line)].isCode());
            }
        }
    }

    void marksChangedWords_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("whole words") << u"total = [price] * count"_s << u"total = [prices] * count"_s;
        QTest::newRow("two places") << u"call([a], middle, [b], last)"_s << u"call([x], middle, [y], last)"_s;
        QTest::newRow("insertion") << u"refund(order)"_s << u"refund(order[, amount])"_s;
        QTest::newRow("phrase") << u"// it keeps [the old] value of the field"_s
                                << u"// it keeps [a new] value of the field"_s;
        QTest::newRow("indentation") << u"[  ]return x"_s << u"[    ]return x"_s;
        QTest::newRow("surrogates") << u"mood = \"[😀]\";"_s << u"mood = \"[😁]\";"_s;
        QTest::newRow("rewritten") << u"import sys"_s << u"class Gateway(Base):"_s;
        QTest::newRow("empty") << QString() << u"x"_s;
    }

    void marksChangedWords()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const auto plain = [](QString line) { return line.remove(u'[').remove(u']'); };
        const ChangedWords words = changedWords(plain(before), plain(after));
        QCOMPARE(bracketed(plain(before), words.removed), before);
        QCOMPARE(bracketed(plain(after), words.added), after);
    }

    void wrapsLines_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("fits exactly") << u"twelve chars"_s;
        QTest::newRow("at blanks") << u"the quick |brown fox |jumps"_s;
        QTest::newRow("at signs") << u"gateway.|credit(card)"_s;
        QTest::newRow("anywhere") << u"a bbbbbbbbbb|bbbb"_s;
        QTest::newRow("indented") << u"\tabcdefgh|abcdefgh|a"_s;
        QTest::newRow("not before its first word") << u"        a.|bbbb"_s;
        QTest::newRow("wide") << u"退款退款退款|退款"_s;
        QTest::newRow("surrogates") << u"a😀😀😀😀😀|😀"_s;
        QTest::newRow("spelled out") << u"abcde|\u202Eabc"_s;
    }

    void wrapsLines()
    {
        QFETCH(const QString, rows);
        QString line = QString(rows).remove(u'|');
        const QList<LinePart> parts = wrapLine(line, 12);
        for (qsizetype part = parts.size() - 1; part > 0; --part)
            line.insert(parts[part].range.start, u'|');
        QCOMPARE(line, rows);
    }

    void pairsLinesByLikenessNotPosition()
    {
        QCOMPARE(pairLines({u"total = price * count"_s, u"print(done)"_s, u"return total"_s},
                           {u"# taxes come first"_s, u"total = price * count + tax"_s, u"return round(total)"_s}),
                 (QList{1, -1, 2}));
    }
};

GAVEL_SUITE(DiffTest);

} // namespace gavel::test

#include "difftest.moc"
