// SPDX-License-Identifier: MIT
#include "digest.h"
#include "model/text.h"
#include "support/suite.h"
#include "table.h"

using namespace gavel;
using namespace gavel::test;

namespace {

// JSON is written here with single quotes, since moc cannot read raw string literals reliably.
QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray sarif(const QByteArray &results, const QByteArray &run = {}, const QByteArray &rules = {})
{
    return json("{'version':'2.1.0','runs':[{'tool':{'driver':{'name':'lint','rules':[" + rules + "]}}," + run
                + "'results':[" + results + "]}]}");
}

QByteArray at(const QByteArray &artifact)
{
    return "{'message':{'text':'Bad'},'locations':[{'physicalLocation':{'artifactLocation':{" + artifact
           + "},'region':{'startLine':2}}}]}";
}

/// "a.c:1: error: Bad\n", compressed.
QByteArray gzipped()
{
    return QByteArray::fromHex("1f8b08000000000000034bd44bb632b452482d2aca2fb252704a4ce102005be1d02a12000000");
}

} // namespace

class MachineFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        const QByteArray plain = sarif(at("'uri':'a.py'"));
        const QByteArray diagnostic = json("{'message':'Bad','location':{'path':'a.go','range':{'start':{'line':4}}}}");
        addCases({
            {"encoded URI", sarif(at("'uri':'file:///C:/c%23/a+b.cs'")), "minor C:/c#/a+b.cs:2 Bad"},
            {"stray percent", sarif(at("'uri':'file:///srv/100%.py'")), "minor /srv/100%.py:2 Bad"},
            {"base ids",
             sarif(at("'index':0"), "'artifacts':[{'location':{'uri':'a.c','uriBaseId':'S'}}],"
                                    "'originalUriBaseIds':{'S':{'uri':'src','uriBaseId':'R'},'R':{'uriBaseId':'R'}},"),
             "minor src/a.c:2 Bad"},
            {"rule defaults",
             sarif("{'ruleId':'R/x','message':{'id':'m','arguments':['{1}','b']}}", {},
                   "{'id':'R','defaultConfiguration':{'level':'note'},'messageStrings':{'m':{'text':'{0} {{{1}}}'}}}"),
             "info - {1} {b}"},
            {"security severity",
             sarif("{'ruleIndex':0,'level':'note','message':{'text':'Bad'}}", {},
                   "{'id':'R','properties':{'security-severity':'9.1'}}"),
             "critical - Bad"},
            {"not problems", sarif("{'kind':'pass','ruleId':'R'},{'baselineState':'absent','ruleId':'R'}"), ""},
            {"one odd result", sarif("7," + at("'uri':'a.py'")), "partial\nminor a.py:2 Bad"},
            {"crashed", sarif({}, "'invocations':[{'executionSuccessful':false}],"), "failed"},
            {"no runs", json("{'version':'2.1.0','runs':[]}"), "failed"},
            {"cut short", plain.chopped(9), "failed"},
            {"logs and a fence", "[INFO] start\r\n```json\r\n" + plain + "\r\n```\r\ndone", "minor a.py:2 Bad"},
            {"UTF-16", *encodeText({QString::fromUtf8(plain), Encoding::Utf16LE, true}), "minor a.py:2 Bad"},
            {"last comma", sarif(at("'uri':'a.py'") + ','), "minor a.py:2 Bad"},
            {"gzip", gzipped(), "major a.c:1 Bad"},
            {"damaged gzip", gzipped().chopped(6), "failed"},
            {"empty", " \n", "failed"},
            {"other JSON", json("{'name':'x'}"), "failed"},
            {"empty list", "[]\n", ""},
            {"rdjson", json("{'severity':'INFO','diagnostics':[") + diagnostic + "]}", "info a.go:4 Bad"},
            {"rdjsonl", diagnostic + json("\n{'message':\n") + diagnostic, "partial\n- a.go:4 Bad\n- a.go:4 Bad"},
            {"Code Climate",
             json("[{'check_name':'R','description':'Bad','severity':'blocker','location':{'path':'a','lines':{'begin':"
                  "3}}}]"),
             "critical a:3 Bad"},
            {"Gavel",
             json("{'schema':'gavel.report/1','findings':[{'title':'Bad','severity':'low','path':'a','line':3}]}"),
             "minor a:3 Bad"},
            {"newer Gavel", json("{'schema':'gavel.report/2','findings':[]}"), "failed"},
            {"Checkstyle",
             "log\n<checkstyle><file name='A.java'><error line='3' severity='info' message='Bad'/></file>",
             "partial\ninfo A.java:3 Bad"},
            {"gcc", "a.c: In function f:\na.c:3:1: warning: Bad [-Wall]\n  3 | x\na.h:1:1: note: here\n",
             "minor a.c:3 Bad"},
            {"MSVC", "C:\\p\\a.cs(3,1): error CS1002: Bad\n", "major C:\\p\\a.cs:3 Bad"},
            {"rustc", "error[E0308]: Bad\n --> src/a.rs:3:9\n", "major src/a.rs:3 Bad"},
            {"annotations",
             "::group::lint\n::error title=lint (E1),file=a%2Cb.py,line=3::a,b.py:3:1: E1 Over 5%250A%0Ahelp: cut\n"
             "::notice file=c.py,line=4,title=Old call%3A f::Use g::h\n::warning::Slow\n",
             "major a,b.py:3 Over 5%0A\ninfo c.py:4 Old call: f\nminor - Slow"},
            {"cargo",
             json("warning: no edition\n{'reason':'compiler-message','package_id':'p','message':{'level':'warning',"
                  "'message':'Bad','spans':[{'file_name':'a.rs','line_start':2,'is_primary':true}]}}\n"
                  "{'reason':'build-finished','success':true}\n"),
             "minor a.rs:2 Bad"},
            {"cargo failed", json("{'reason':'build-finished','success':false}\n"), "failed"},
            {"ESLint", "/p/a.js\n  3:1  warning  Bad  no-var\n", "minor /p/a.js:3 Bad"},
        });
    }

    void reads()
    {
        QFETCH(QByteArray, input);
        QTEST(digest(input), "expected");
    }

    void unknownXmlAsksForSarif()
    {
        for (const char *xml :
             {"<testsuite><failure>\na.py:3: Bad\n</failure></testsuite>", "<results><bug/></results>"})
            QVERIFY(readReports(xml).first().problems.value(0).contains(u"SARIF"));
    }

    void sarifCarriesFixFlowAndSuppression()
    {
        const Claim claim = firstClaim(
            sarif("{'ruleId':'R','suppressions':[{'justification':'Known'}],'codeFlows':[{'threadFlows':[{'locations':["
                  "{'index':0}]}]}],"
                  "'fixes':[{'artifactChanges':[{'artifactLocation':{'uri':'a.py'},'replacements':[{'deletedRegion':"
                  "{'startLine':2,'startColumn':6,'endColumn':8},'insertedContent':{'text':'is'}}]}]}]}",
                  "'threadFlowLocations':[{'location':{'physicalLocation':{'artifactLocation':{'uri':'b.py'}}}}],"));
        const TextEdit edit{
            .path = u"a.py"_s, .startLine = 2, .startColumn = 6, .endLine = 2, .endColumn = 8, .text = u"is"_s};
        QCOMPARE(claim.fix.value_or(Fix{}).edits, QList{edit});
        QCOMPARE(claim.trails.value(0).steps.value(0).place.path, u"b.py"_s);
        QCOMPARE(claim.suppression, u"Known"_s);
    }

    void gitHubThreadsBelongToTheirAuthors()
    {
        const QList<ParsedReport> reports = readReports(
            json("[{'id':1,'user':{'login':'one'},'path':'a.py','start_line':2,'line':3,'body':'Nit: Drop "
                 "it\\n```suggestion\\n```'},"
                 "{'id':2,'in_reply_to_id':1,'user':{'login':'two'},'body':'No'}]"
                 "[{'id':3,'user':{'login':'two'},'path':'b.py','diff_hunk':'@@ -1 +4,2 @@\\n x\\n+y','body':'Why'}]"));
        QCOMPARE(reports.size(), 2);
        const Claim root = reports[0].claims.value(0);
        QCOMPARE(digest(root), u"info a.py:2 Drop it"_s);
        QCOMPARE(root.replies.value(0).author, u"two"_s);
        const TextEdit deletion{.path = u"a.py"_s, .startLine = 2, .endLine = 4, .endColumn = 1};
        QCOMPARE(root.fix.value_or(Fix{}).edits, QList{deletion});
        QCOMPARE(reports[1].toolName, u"two"_s);
        QCOMPARE(digest(reports[1].claims.value(0)), u"- b.py:5 Why"_s);
    }
};

GAVEL_SUITE(MachineFormatsTest);
#include "machineformatstest.moc"
