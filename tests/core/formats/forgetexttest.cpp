// SPDX-License-Identifier: MIT
#include "formats/export/writers.h"
#include "formats/forge/defusing.h"
#include "formats/forge/marks.h"
#include "formats/forge/threads.h"
#include "formats/reportreader.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace gavel::test {
namespace {

QList<Claim> claimsIn(const QString &text, ThreadKind kind = ThreadKind::Code, bool byBot = false)
{
    const ForgeThread thread{.kind = kind, .place = {u"a.py"_s, 5, 5}, .notes = {{u"reviewer"_s, text, byBot}}};
    return readReports(writeThreads(u"@reviewer"_s, {thread}, u"author"_s)).first().claims;
}

/// With a bar for each zero-width space.
QString posted(const QString &text)
{
    doc::Document document;
    doc::addQuote(document.blocks, text);
    return defusedMarkdown(doc::toMarkdown(document)).replace(QChar(0x200B), u'|').trimmed();
}

} // namespace

/// What is read from a forge's comments, and what is written into them.
class ForgeTextTest : public QObject {
    Q_OBJECT

private slots:
    void praiseAndCommandsAreNoFindings()
    {
        for (const QString &text :
             {u"LGTM"_s, u"Looks good to me, thanks @author! 🎉"_s, u"+1"_s, u"/approve"_s, u"@rabbit review"_s,
              u"Nice catch :+1:"_s, u"<!-- state -->"_s, u"Nice, I like this!"_s, u"Good idea, makes sense"_s}) {
            QVERIFY2(claimsIn(text).isEmpty(), qPrintable(text));
            QVERIFY2(claimsIn(text, ThreadKind::Remark).isEmpty(), qPrintable(text));
        }
        for (const QString &text :
             {u"LGTM, but this leaks"_s, u"Is this ok?"_s, u"ok?"_s, u"Not good"_s, u"I don't like this"_s,
              u"Not a good idea"_s, u"/tmp is shared between all users"_s, u"```suggestion\n```"_s, u"这里有竞争"_s})
            QVERIFY2(claimsIn(text).size() == 1, qPrintable(text));
    }

    void aBotsProseIsAFindingOnlyIfItObjects()
    {
        const QString prose = u"This change adds refunds and touches two files."_s;
        QVERIFY(claimsIn(prose, ThreadKind::Remark, true).isEmpty());
        QCOMPARE(claimsIn(prose, ThreadKind::Objection, true).size(), 1);
        QCOMPARE(claimsIn(prose, ThreadKind::Remark).value(0).severity, Severity::Info);
    }

    void whatABotFoldsAwayIsPlainText()
    {
        const Claim claim = claimsIn(u"**The id is not bound.**\n\nKeep `<details>` too.\n\n<details>\n"
                                     "<summary>A fix</summary>\n\n```suggestion\n<summary>\n```\n\n</details>"_s)
                                .value(0);
        QCOMPARE(claim.title, u"The id is not bound.");
        QCOMPARE(claim.body.simplified(), u"Keep `<details>` too. A fix ```suggestion <summary> ```");
        QCOMPARE(claim.fix.value_or(Fix()).edits.value(0).text, u"<summary>");
    }

    void aSuggestionOfGitLabsSaysWhatItReplaces()
    {
        const TextEdit edit = claimsIn(u"```suggestion:-2+1\nx = 1\n```"_s).value(0).fix.value_or(Fix()).edits.value(0);
        QCOMPARE(edit, TextEdit({.path = u"a.py"_s, .startLine = 3, .endLine = 6, .text = u"x = 1"_s}));
    }

    void whatCouldActIsBroken_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *text, const char *expected) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected);
        };
        row("mention", "cc @acme/team", "> cc `@|acme/team`");
        row("entity", "&#64;lead", "> `&#|64;lead`");
        row("issues", "Fixes #1, GH-2, !3 and ABC-4", "> Fixes `#|1,` GH-|2, !|3 and ABC-|4");
        row("labels", "~bug %v1 &5 $6", R"(> \~|bug %|v1 \&|5 \$|6)");
        row("commands", "/approve and /merge", R"(> \/|approve and /|merge)");
        row("fenced", "```\n/close\n@bot go\n```", "> ```\n> /|close\n> @|bot go\n> ```");
        row("image", "![x](x.png) <img src=x>", R"(> !\[x\](x.png) \<img src=x\>)");
        row("address", "![x](https://example.com/x.png)", "> `![x](https://example.com/x.png)`");
        row("code stays", "`printf(\"%s\", &a / b, !ok, src/x)`", "> `printf(\"%s\", &a / b, !ok, src/x)`");
    }

    void whatCouldActIsBroken()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(posted(text), expected);
    }

    void halfACharacterDoesNotKeepTheRestLive()
    {
        const QString half = QJsonDocument::fromJson(R"(["\ud83d"])")[0].toString();
        QVERIFY(posted(u"@lead /merge 🎉 "_s + half).startsWith(u"> `@|lead` /|merge 🎉 "_s));
        QVERIFY(posted(u"www.example.com/"_s + half).startsWith(u"> `www."_s));
        QVERIFY(!defusedCode(half + u" @lead"_s).contains(u"@lead"_s));
    }

    void aMarkCountsOnlyAsTheLastLine()
    {
        const QString mark = writeMarks({{{{u"a1"_s, u"b2"_s}, u"c3"_s, {}, 17}}, SummaryMark{u"d4"_s, u"e5"_s}});
        QCOMPARE(writeMarks(readMarks(u"Text\r\n\r\n"_s + mark + u"\r\n"_s).value_or(PostMarks())), mark);
        QVERIFY(!readMarks(u"> "_s + mark));
        QVERIFY(!readMarks(mark + u"\nI disagree."_s));
        QVERIFY(!readMarks(defusedCode(mark)));
    }
};

GAVEL_SUITE(ForgeTextTest);

} // namespace gavel::test

#include "forgetexttest.moc"
