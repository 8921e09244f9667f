// SPDX-License-Identifier: MIT
#include "support/suite.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"
#include "ui/widgets/labels.h"

#include <QTest>
#include <QTextDocument>
#include <QTextFormat>

#include <cmath>

namespace gavel::test {
namespace {

/// As WCAG 2 defines it.
double contrast(const QColor &first, const QColor &second)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](const QColor &of) {
        return 0.2126 * linear(of.redF()) + 0.7152 * linear(of.greenF()) + 0.0722 * linear(of.blueF()) + 0.05;
    };
    return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void textIsReadableOnEveryGround_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void textIsReadableOnEveryGround()
    {
        QFETCH(const bool, dark);
        Theme::instance().setAppearance(dark ? Appearance::Dark : Appearance::Light);
        const QList<Tone> inks{Tone::Text,         Tone::Muted,      Tone::Accent,    Tone::Bad,         Tone::Warning,
                               Tone::Neutral,      Tone::Good,       Tone::Person,    Tone::CodeKeyword, Tone::CodeType,
                               Tone::CodeFunction, Tone::CodeString, Tone::CodeNumber};
        for (const Tone ink : inks) {
            for (const QColor &ground : {colour(Tone::Background), colour(Tone::Pane), colour(Tone::Selection),
                                         colour(Tone::AddedLine), colour(Tone::RemovedLine), tint(ink)})
                QVERIFY2(contrast(colour(ink), ground) >= 4.5,
                         qPrintable(colour(ink).name() + u" on "_s + ground.name()));
        }
        QVERIFY(contrast(colour(Tone::OnAccent), colour(Tone::Accent)) >= 4.5);
    }

    void reportStatesDifferInShapeAndColour()
    {
        QSet<Mark> marks;
        QSet<Tone> tones;
        for (const ReportState state :
             {ReportState::Complete, ReportState::Partial, ReportState::Failed, ReportState::NotRun}) {
            marks.insert(pillFor(state).mark);
            tones.insert(pillFor(state).tone);
        }
        QCOMPARE(marks.size(), 4);
        QCOMPARE(tones.size(), 4);
    }

    void markdownStaysText_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("shown");
        QTest::newRow("emphasis") << u"a **b** `c<d`"_s << u"a b c<d"_s;
        QTest::newRow("html") << u"<img src=\"a.png\"> <a href=\"b\">c</a>"_s
                              << u"<img src=\"a.png\"> <a href=\"b\">c</a>"_s;
        QTest::newRow("image") << u"see ![a](a.png)"_s << u"see [image not shown]"_s;
        QTest::newRow("link") << u"[docs](https://example.invalid/a)"_s << u"docs (https://example.invalid/a)"_s;
        QTest::newRow("no address") << u"a vector<std::string> at https://example.invalid/a"_s
                                    << u"a vector<std::string> at https://example.invalid/a"_s;
        QTest::newRow("bidirectional") << u"a\u202Eb"_s << u"a<U+202E>b"_s;
        QTest::newRow("as an entity") << u"a&#x202E;b"_s << u"a<U+202E>b"_s;
        QTest::newRow("code block") << u"```\nif a:\n    b\n```"_s << u"if a:\n    b"_s;
        QTest::newRow("list") << u"- a\n- b"_s << u"• a\n• b"_s;
    }

    void markdownStaysText()
    {
        QFETCH(const QString, source);
        QTextDocument document;
        document.setHtml(safeHtml(source));
        QTEST(document.toPlainText(), "shown");
        for (const QTextFormat &format : document.allFormats())
            QVERIFY(!format.isImageFormat() && !format.toCharFormat().isAnchor());
    }

    void titlesLoseOnlyPairedBackticks_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("shown");
        QTest::newRow("code") << u"`time` and `a<b>` are unused"_s << u"time and a<b> are unused"_s;
        QTest::newRow("unpaired") << u"A stray ` in <i>x</i>"_s << u"A stray ` in <i>x</i>"_s;
        QTest::newRow("doubled") << u"Use ``a`b`` here"_s << u"Use a`b here"_s;
    }

    void titlesLoseOnlyPairedBackticks()
    {
        QFETCH(const QString, title);
        QTextDocument document;
        document.setHtml(titleHtml(title, Face::Body));
        QTEST(document.toPlainText(), "shown");
        QTEST(plainTitle(title), "shown");
    }

    void tooltipsStayText()
    {
        QTextDocument document;
        document.setHtml(plainTip(u"<b>a</b>"_s));
        QCOMPARE(document.toPlainText(), u"<b>a</b>"_s);
    }
};

GAVEL_SUITE(LookTest);

} // namespace gavel::test

#include "looktest.moc"
