// SPDX-License-Identifier: MIT
#include "support/suite.h"
#include "ui/theme/icons.h"
#include "ui/theme/pills.h"
#include "ui/theme/safehtml.h"
#include "ui/theme/titles.h"
#include "ui/widgets/access.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPainter>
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

QSet<QRgb> solidColours(const QImage &image)
{
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) == 255)
                colours.insert(image.pixel(x, y));
        }
    }
    return colours;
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
        QList<QColor> grounds;
        for (const Tone ground :
             {Tone::Background, Tone::Pane, Tone::Hairline, Tone::Selection, Tone::AddedLine, Tone::RemovedLine,
              Tone::AddedWord, Tone::RemovedWord, Tone::FindMatch, Tone::FindCurrent, Tone::TextSelection})
            grounds.append(colour(ground));
        for (const Tone tinted :
             {Tone::Muted, Tone::Accent, Tone::Bad, Tone::Warning, Tone::Neutral, Tone::Good, Tone::Person})
            grounds.append(tint(tinted));
        for (const Tone ink : inks) {
            for (const QColor &ground : grounds + QList{tint(ink)})
                QVERIFY2(contrast(colour(ink), ground) >= 4.5,
                         qPrintable(colour(ink).name() + u" on "_s + ground.name()));
        }
        QVERIFY(contrast(colour(Tone::OnAccent), colour(Tone::Accent)) >= 4.5);
    }

    void cleanup() { Theme::instance().setAppearance(Appearance::System); }

    void aWindowThatChangesThemeLooksLikeOneMadeInIt()
    {
        const auto make = [] {
            auto *pane = new ScrollPane;
            pane->setContent(column({paragraph(u"Text"_s), new Button(u"Button"_s), lineInput({}, u"Field"_s)}));
            std::unique_ptr<QWidget> window(boxed(column({pane})));
            window->resize(200, 200);
            return window;
        };
        Theme::instance().setAppearance(Appearance::Light);
        const auto changed = make();
        const QImage light = changed->grab().toImage();
        Theme::instance().setAppearance(Appearance::Dark);
        const QImage dark = changed->grab().toImage();
        QVERIFY(dark != light);
        QCOMPARE(dark, make()->grab().toImage());
    }

    void everyIconIsItsOwnDrawingInTheThemesInk()
    {
        QList<QImage> drawings;
        for (std::size_t at = 0; at < wireNames(Icon{}).size(); ++at) {
            const QIcon icon = iconFor(static_cast<Icon>(at), Tone::Bad);
            for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
                Theme::instance().setAppearance(appearance);
                const QImage image = icon.pixmap(QSize(16, 16), 2).toImage();
                QCOMPARE(image.size(), QSize(32, 32));
                QCOMPARE(solidColours(image), QSet{colour(Tone::Bad).rgb()});
                QVERIFY2(!drawings.contains(image), wireNames(Icon{}).at(at));
                drawings.append(image);
            }
        }
        QVERIFY(solidColours(applicationIcon().pixmap(64).toImage()).size() > 1);
    }

    void linesFallOnWholePixelsAtEveryScale()
    {
        for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
            for (int offset = 0; offset < 4; ++offset) {
                QImage image(80, 80, QImage::Format_RGB32);
                image.setDevicePixelRatio(ratio);
                image.fill(Qt::white);
                QPainter painter(&image);
                paintBox(painter, {offset, offset, 21, 23}, Qt::white, Qt::black, 0);
                painter.end();
                QCOMPARE(solidColours(image), QSet({qRgb(0, 0, 0), qRgb(255, 255, 255)}));
            }
        }
    }

    void tabFollowsTheLayoutWheneverAControlWasMade()
    {
        auto *last = new Button(u"last"_s);
        auto *pane = new ScrollPane(u"pane"_s);
        auto *first = new Button(u"first"_s);
        const std::unique_ptr<QWidget> window(boxed(column({first, pane, last})));
        window->show();
        auto *inner = new Button(u"inner"_s);
        pane->setContent(column({inner}));
        chainTabsByLayout(window.get());
        first->setFocus();
        for (const QWidget *expected : std::initializer_list<QWidget *>{pane, inner, last, first}) {
            QTest::keyClick(window->focusWidget(), Qt::Key_Tab);
            QCOMPARE(window->focusWidget(), expected);
        }
    }

    void paintedControlsHaveRoles()
    {
        Button tab(u"Matrix"_s, ButtonKind::Tab);
        Button choice(u"Uphold"_s, ButtonKind::Choice);
        choice.setAutoExclusive(false);
        PillLabel pill(pillFor(Severity::Major));
        const std::unique_ptr<Button> icon(iconButton(Icon::File, u"Copy"_s));
        const auto spoken = [](QWidget *widget) {
            const QAccessibleInterface *described = QAccessible::queryAccessibleInterface(widget);
            return std::pair(described->role(), described->text(QAccessible::Name));
        };
        QCOMPARE(spoken(&tab), std::pair(QAccessible::PageTab, u"Matrix"_s));
        QCOMPARE(spoken(&choice), std::pair(QAccessible::RadioButton, u"Uphold"_s));
        QCOMPARE(spoken(&pill), std::pair(QAccessible::StaticText, u"Major"_s));
        QCOMPARE(spoken(icon.get()), std::pair(QAccessible::Button, u"Copy"_s));
        QAccessibleInterface *described = QAccessible::queryAccessibleInterface(&choice);
        described->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(choice.isChecked() && described->state().checked);
    }

    void severitiesDifferInShape()
    {
        QSet<Mark> marks;
        for (const Severity severity : {Severity::Info, Severity::Minor, Severity::Major, Severity::Critical})
            marks.insert(pillFor(severity).mark);
        QCOMPARE(marks.size(), 4);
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

    void aPartlyTickedBoxLooksLikeNeitherOfTheOthers()
    {
        QCheckBox box;
        const auto lookAt = [&](Qt::CheckState state) {
            box.setCheckState(state);
            return box.grab().toImage();
        };
        const QImage partly = lookAt(Qt::PartiallyChecked);
        QVERIFY(partly != lookAt(Qt::Unchecked));
        QVERIFY(partly != lookAt(Qt::Checked));
    }
};

GAVEL_SUITE(LookTest);

} // namespace gavel::test

#include "looktest.moc"
