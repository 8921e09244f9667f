// SPDX-License-Identifier: MIT
#include "evidence/linemap.h"
#include "scene.h"
#include "support/suite.h"

#include <QTest>

#include <rapidcheck.h>

#include <sstream>

using namespace gavel;
using namespace gavel::evidence;
using namespace gavel::test;

namespace {

/// The failure's description, or nothing. The seed is fixed, so every run tries the same cases.
template <class Property>
QString counterexample(Property property)
{
    rc::detail::TestParams parameters;
    parameters.seed = 7;
    parameters.maxSuccess = 200;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    std::ostringstream description;
    if (!result.template is<rc::detail::SuccessResult>())
        rc::detail::printResultMessage(result, description);
    return QString::fromStdString(description.str());
}

int below(qsizetype limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(limit)));
}

QString anyOf(const QStringList &choices)
{
    return choices[below(choices.size())];
}

/// Statements that each assign to a name of their own.
QStringList statements(int count)
{
    QStringList lines;
    for (int index = 0; index < count; ++index)
        lines << u"value%1 = %2 + %3;"_s.arg(QString::number(index), anyOf({u"a"_s, u"f(x, 1)"_s, u"\"# s\""_s}),
                                             anyOf({u"b[2]"_s, u"10"_s}));
    return lines;
}

SourceFile fileOf(const QStringList &lines)
{
    return {lines.join(u'\n') + u'\n', Language::of({})};
}

/// The lines, with a reviewer's habits applied.
QString quoteLoosely(const QStringList &lines, int firstLine)
{
    const QString prefix = anyOf({u""_s, u"+"_s, u"%1: "_s, u"%1 | "_s, u"> %1\t"_s});
    QStringList quoted;
    for (int index = 0; index < lines.size(); ++index) {
        QString line = QString(prefix).replace(u"%1"_s, QString::number(firstLine + index));
        line += QString(lines[index]).replace(u" = "_s, anyOf({u" = "_s, u"="_s, u"  =\n "_s}));
        const bool isInner = index > 0 && index + 1 < lines.size();
        quoted << (isInner && below(3) == 0 ? u"..."_s : line + anyOf({u""_s, u" // why?"_s, u"  # wrong"_s}));
    }
    return quoted.join(u'\n');
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void survivingLinesAreFoundWhereTheyWent()
    {
        QCOMPARE(counterexample([] {
                     const QStringList before = statements(1 + below(200));
                     QStringList after;
                     std::vector<int> expected;
                     for (const QString &line : before) {
                         if (below(5) == 0)
                             after << u"inserted();"_s;
                         const bool survives = below(5) > 0;
                         if (survives)
                             after << anyOf({u""_s, u"\t"_s}) + line;
                         expected.push_back(survives ? static_cast<int>(after.size()) : 0);
                     }
                     const LineMap map(fileOf(before), fileOf(after));
                     for (int line = 1; line <= before.size(); ++line)
                         RC_ASSERT(map.map(line) == expected[line - 1]);
                 }),
                 QString());
    }

    void onlyEqualLinesPairUpAndNoneTwice()
    {
        QCOMPARE(counterexample([] {
                     std::array<QStringList, 2> sides;
                     for (QStringList &lines : sides) {
                         for (int count = 1 + below(200); count > 0; --count)
                             lines << QString::number(below(1 + below(60)));
                     }
                     const LineMap map(fileOf(sides[0]), fileOf(sides[1]));
                     QSet<int> taken;
                     for (int line = 1; line <= sides[0].size(); ++line) {
                         const int successor = map.successorOf({line, line}).first;
                         RC_ASSERT(successor >= 1 && successor <= sides[1].size());
                         if (map.map(line) == 0)
                             continue;
                         RC_ASSERT(sides[1][map.map(line) - 1] == sides[0][line - 1] && !taken.contains(map.map(line)));
                         taken.insert(map.map(line));
                     }
                 }),
                 QString());
    }

    void looseQuotesVerifyAndAChangedOperatorRefutes()
    {
        QCOMPARE(counterexample([] {
                     const QStringList lines = statements(1 + below(30));
                     const QString path = anyOf({u"a.c"_s, u"a.py"_s, u"a.unknown"_s});
                     const Scene scene({{path, lines.join(u'\n').toUtf8()}});
                     const int line = 1 + below(lines.size());
                     QStringList quoted = lines.mid(line - 1, 1 + below(5));
                     const auto judged = [&] {
                         return summary(scene.check(cite(path, line, quoteLoosely(quoted, line)))).toStdString();
                     };
                     const std::string honest = judged();
                     RC_ASSERT(honest == u"verified %1:%2"_s.arg(path).arg(line).toStdString());
                     quoted.last().replace(u'+', u'*');
                     const std::string altered = judged();
                     RC_ASSERT(altered == "refuted");
                 }),
                 QString());
    }
};

GAVEL_SUITE(PropertyTest);
#include "propertytest.moc"
