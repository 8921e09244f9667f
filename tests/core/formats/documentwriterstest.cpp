// SPDX-License-Identifier: MIT
#include "formats/export/findingexport.h"
#include "formats/export/writers.h"
#include "model/text.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

namespace gavel::test {
namespace {

using namespace doc;
using namespace Qt::StringLiterals;

/// As GitHub's parser reads it, with raw HTML let through.
QString rendered(const QString &markdown)
{
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES);
    for (const char *name : {"table", "strikethrough", "autolink", "tasklist"})
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name));
    const QByteArray bytes = markdown.toUtf8();
    cmark_parser_feed(parser, bytes.constData(), static_cast<std::size_t>(bytes.size()));
    cmark_node *root = cmark_parser_finish(parser);
    const std::unique_ptr<char, decltype(&std::free)> html(
        cmark_render_html(root, CMARK_OPT_UNSAFE, cmark_parser_get_syntax_extensions(parser)), &std::free);
    cmark_node_free(root);
    cmark_parser_free(parser);
    return QString::fromUtf8(html.get());
}

/// The elements and the text of some HTML, without spacing, and without the elements that only set code apart.
QString outlineOf(const QString &html)
{
    QXmlStreamReader reader(u"<all>"_s + html + u"</all>"_s);
    QString outline;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::Characters)
            outline += reader.text();
        else if (reader.isStartElement() && reader.name() != u"code")
            outline += u"«%1:%2»"_s.arg(reader.name()).arg(reader.attributes().size());
    }
    return reader.hasError() ? reader.errorString() : outline.simplified().remove(u' ');
}

/// The text in every position that a document has.
Document around(const QString &text)
{
    return {text,
            {Heading{2, plain(text)}, Paragraph{plain(text)}, Paragraph{code(text) + code(text) + plain(text)},
             Bullets{{{plain(text), {Listing{text}}}}}, Table{{text, u"b"_s}, {{{code(text), plain(text)}}}},
             Group{.frame = Frame::Quote, .blocks = {Paragraph{plain(text)}, Listing{text}}}}};
}

QString bodyOf(const QString &page)
{
    return page.section(u"<main>"_s, 1).section(u"</main>"_s, 0, 0);
}

void verifyStaysText(const QString &text)
{
    const QString stand = u"STANDIN"_s;
    const QString shown = visibleText(text).simplified().remove(u' ');
    const auto throughMarkdown = [](const QString &any) { return outlineOf(rendered(toMarkdown(around(any)))); };
    const auto throughHtml = [](const QString &any) { return outlineOf(bodyOf(toHtml(around(any)))); };
    QVERIFY(throughMarkdown(stand).contains(stand) && throughHtml(stand).contains(stand));
    QCOMPARE(throughMarkdown(text), throughMarkdown(stand).replace(stand, shown));
    QCOMPARE(throughHtml(text), throughHtml(stand).replace(stand, shown));
}

} // namespace

class DocumentWritersTest : public QObject {
    Q_OBJECT

private slots:
    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("html") << u"</title><script>alert(1)</script><img src=x onerror=\"y\"> <!-- &amp; &#x41;"_s;
        QTest::newRow("emphasis") << u"**a** _b_ __init__ ~~c~~ snake_case a*b*c"_s;
        QTest::newRow("table bars") << u"a | b \\| c \\\\| d\n|---|---|"_s;
        QTest::newRow("backticks") << u"`a` ``` <b>\n```\n<i>"_s;
        QTest::newRow("links") << u"[a](javascript:b) ![c](http://d.test/e.png) <http://f.test> [^1]"_s;
        QTest::newRow("bare addresses") << u"see https://a.test/b, www.c.test and d@e.test"_s;
        QTest::newRow("heading") << u"# a #"_s;
        QTest::newRow("list") << u"- [x] a"_s;
        QTest::newRow("numbers") << u"1. a"_s;
        QTest::newRow("rule") << u"---"_s;
        QTest::newRow("indented") << u"    a\\"_s;
        QTest::newRow("placeholders") << u"{0} {{a}} %1 %2 %5 $x$"_s;
        QTest::newRow("hidden") << u"a\u202Eb\u2066c\x1B[2Kd\re\u0085f"_s;
    }

    void textStaysText()
    {
        QFETCH(QString, text);
        verifyStaysText(text);
    }

    void randomMarkupStaysText()
    {
        const QStringList pieces =
            u"`,``,```,~~~,\\,|,*,_,<b>,[,],(,),!,#,1,.,-,+,=,>,&lt;,@,:,//,www.,http://,a,b.co, , ,\n"_s.split(u',');
        QRandomGenerator random(1);
        for (int run = 0; run < 400 && !QTest::currentTestFailed(); ++run) {
            QString text;
            for (int count = random.bounded(1, 9); count > 0; --count)
                text += pieces.at(random.bounded(pieces.size()));
            if (!text.trimmed().isEmpty())
                verifyStaysText(text);
        }
    }

    void mentionsNotifyNobody()
    {
        QCOMPARE(toMarkdown({{}, {Paragraph{plain(u"ask @lead about #12"_s)}}}), u"ask `@lead` about `#12`\n");
    }

    void aQuoteKeepsItsCodeAndParagraphs()
    {
        Document document;
        addQuote(document.blocks, u"**Impact:** calls\n`f(*a)`\n\n```py\n  x = <y>\n```\n- [z](u)"_s);
        QCOMPARE(rendered(toMarkdown(document)).remove(u'\n'),
                 u"<blockquote><p><strong>Impact:</strong> calls <code>f(*a)</code></p><pre><code>  x = "
                 u"&lt;y&gt;</code></pre>"
                 "<p>- [z](u)</p></blockquote>");
    }

    void thePageAllowsOnlyItsOwnStyle()
    {
        const QString page = toHtml(around(u"</title></style><a>"_s));
        const QString style = page.section(u"<style>"_s, 1).section(u"</style>"_s, 0, 0);
        const QByteArray hash = QCryptographicHash::hash(style.toUtf8(), QCryptographicHash::Sha256).toBase64();
        QVERIFY(page.contains(u"default-src 'none'; style-src 'sha256-%1';"_s.arg(QString::fromLatin1(hash))));
        QCOMPARE(page.count(u"</title>"_s), 1);
        QVERIFY(!page.contains(QRegularExpression(uR"(<script|<link|url\(|@import| style=| src=|https?:)"_s)));
    }

    /// The expected values are those that github/codeql-action gives.
    void lineHashesAreGitHubs()
    {
        QCOMPARE(githubLineHashes({}), QStringList{u"c129715d7a2bc9a3:1"_s});
        const QStringList expected =
            u"271789c17abda88f:1 54703d4cd895b18:1 180aee12dab6264:1 a23a3dc5e078b07b:1"_s.split(u' ');
        QCOMPARE(githubLineHashes(u" a\nb\n  \t\tc\n d"_s), expected);
        QCOMPARE(githubLineHashes(u"a\r\nb\rc\r\nd"_s), expected);
        QCOMPARE(githubLineHashes(u"Lorem ipsum dolor sit amet.\n"_s.repeated(10)).at(1), u"a7f2ff13bc495cf2:2");
    }
};

GAVEL_SUITE(DocumentWritersTest);

} // namespace gavel::test

#include "documentwriterstest.moc"
