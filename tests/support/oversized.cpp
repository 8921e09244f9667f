// SPDX-License-Identifier: MIT
#include "support/oversized.h"

#include "model/id.h"
#include "support/suite.h"

#include <QFile>
#include <QProcess>

namespace gavel::test {
namespace {

using Role = Oversized::Role;
using Saver = std::function<void(const QString &)>;

constexpr qsizetype overAMillion = 1'000'001;

Saver holding(const std::function<QByteArray()> &content)
{
    return [content](const QString &path) {
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(content()) < 0)
            qFatal("cannot write %s", qPrintable(path));
    };
}

Saver madeBy(const QString &script)
{
    return [script](const QString &path) {
        if (QProcess::execute(u"sh"_s, {u"-c"_s, script, path}) != 0)
            qFatal("cannot make %s", qPrintable(path));
    };
}

QByteArray aliasesUponAliases()
{
    QByteArray yaml = "a0: &a0 [x, x]\n";
    for (int level = 1; level < 40; ++level) {
        const QByteArray below = "*a" + QByteArray::number(level - 1);
        yaml +=
            "a" + QByteArray::number(level) + ": &a" + QByteArray::number(level) + " [" + below + ", " + below + "]\n";
    }
    return yaml;
}

QByteArray entitiesUponEntities()
{
    QByteArray xml = "<?xml version=\"1.0\"?>\n<!DOCTYPE checkstyle [<!ENTITY e0 \"xxxxxxxx\">\n";
    for (int level = 1; level < 12; ++level)
        xml += "<!ENTITY e" + QByteArray::number(level) + " \""
               + QByteArray("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "\">\n";
    return xml + "]>\n<checkstyle><file name=\"a.py\"><error line=\"1\" message=\"&e11;\"/></file></checkstyle>\n";
}

/// Its checksum is right, and its payload says that it unpacks to 4 GB.
QByteArray boastingReviewFile()
{
    const QByteArray sealed = QByteArray(4, '\0') + QByteArray(4, '\xFF') + qCompress(QByteArray(1000, 'x')).sliced(4);
    return "GAVEL REVIEW 1\n" + hashOf(sealed).hex.toLatin1() + '\n' + sealed;
}

} // namespace

QStringList Oversized::command(const QString &path) const
{
    // A sanitizer reserves terabytes of addresses for itself.
    QStringList argv = isSanitized() ? QStringList() : QStringList{u"prlimit"_s, u"--data=536870912"_s};
    argv << gavelProgram();
    if (role == Role::ReviewFile)
        return argv << u"import"_s << path;
    return argv << u"review"_s << u"main..topic"_s << (role == Role::Policy ? u"--policy"_s : u"--report"_s) << path;
}

QList<Oversized> oversizedInputs()
{
    const auto sarif = [] {
        return R"({"version": "2.1.0", "runs": [{"results": [)"
               + QByteArray(R"({"ruleId": "R"},)").repeated(overAMillion - 1) + R"({"ruleId": "R"}]}]})";
    };
    const auto checkstyle = [] {
        return R"(<checkstyle><file name="a.py">)" + QByteArray(R"(<error message="m"/>)").repeated(overAMillion)
               + "</file></checkstyle>";
    };
    return {
        {u"a report of 2 GB"_s, Role::Report, u"more than 1024 MB"_s, madeBy(u"truncate -s 2G \"$0\""_s)},
        {u"a million SARIF results"_s, Role::Report, u"more than 1000000 findings"_s, holding(sarif)},
        {u"a million Checkstyle errors"_s, Role::Report, u"more than 1000000 findings"_s, holding(checkstyle)},
        {u"a million compiler lines"_s, Role::Report, u"more than 1000000 lines"_s,
         holding([] { return QByteArray("a.py:1:1: warning: unused\n").repeated(overAMillion); })},
        {u"JSON nested a million deep"_s, Role::Report, u"more than 1024 levels"_s,
         holding([] { return QByteArray(overAMillion, '[') + QByteArray(overAMillion, ']'); })},
        {u"gzip that unpacks to 8 GB"_s, Role::Report, u"compressed file holds more than"_s,
         madeBy(u"head -c 64M /dev/zero | gzip > \"$0.1\"; for n in $(seq 128); do cat \"$0.1\"; done > \"$0\""_s)},
        {u"XML entities"_s, Role::Report, u"XML cannot be read"_s, holding(entitiesUponEntities)},
        {u"YAML aliases"_s, Role::Policy, u"more than 200000 values"_s, holding(aliasesUponAliases)},
        {u"a YAML alias of itself"_s, Role::Policy, u"more than 100 levels"_s,
         holding([] { return "review: &a [*a]\n"; })},
        {u"YAML nested 100,000 deep"_s, Role::Policy, u"more than 100 levels"_s,
         holding([] { return QByteArray(100'000, '['); })},
        {u"20 MB of YAML"_s, Role::Policy, u"more than 1 MB"_s,
         holding([] { return QByteArray("- a\n").repeated(5'000'000); })},
        {u"a .gavel file that unpacks to 4 GB"_s, Role::ReviewFile, u"would unpack to more than"_s,
         holding(boastingReviewFile)},
    };
}

} // namespace gavel::test
