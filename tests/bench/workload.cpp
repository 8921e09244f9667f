// SPDX-License-Identifier: MIT
#include "workload.h"

#include <QRandomGenerator>

namespace gavel::bench {
namespace {

using namespace Qt::StringLiterals;
using Citing = Workload::Citing;

constexpr int functionLines = 14;

QByteArray wordOf(quint32 number)
{
    static const QByteArrayList words = QByteArray("order rate total invoice ledger refund account basket coupon stock "
                                                   "price tax margin credit balance payer currency batch limit quota")
                                            .split(' ');
    return words[number % words.size()];
}

QByteArray pathOfFile(int file)
{
    return "src/area" + QByteArray::number(file / 20) + "/module" + QByteArray::number(file) + ".py";
}

/// `line` counts from 0.
QByteArray lineOfFile(int file, int line)
{
    const auto mixed = static_cast<quint32>(qHashMulti(0, file, line));
    const QByteArray number = QByteArray::number(line);
    if (line % functionLines == 0)
        return "def " + wordOf(mixed) + '_' + number + "(self, " + wordOf(mixed >> 8) + "):";
    return "    " + wordOf(mixed) + '_' + number + " = self." + wordOf(mixed >> 8) + '(' + wordOf(mixed >> 16) + ", "
           + QByteArray::number(mixed % 1000) + ')';
}

struct Citation {
    QByteArray path;
    QByteArray line;
    QByteArray quote;
    QByteArray rule;
    QByteArray message;
};

Citation citationOf(const Workload &workload, int number)
{
    QRandomGenerator random(number);
    const bool isOneLine = workload.citing == Citing::OneLine;
    const int file = isOneLine ? 0 : static_cast<int>(qint64{number} * workload.files / workload.findings);
    const int line = isOneLine ? 1 : random.bounded(workload.linesPerFile);
    const QByteArray serial = QByteArray::number(number);
    Citation citation{pathOfFile(file), QByteArray::number(line + 1 + workload.shift), lineOfFile(file, line).trimmed(),
                      'R' + QByteArray::number(random.bounded(200))};
    citation.message = "The " + wordOf(random()) + " of the " + wordOf(random()) + " is not checked in case " + serial;
    if (workload.citing == Citing::InventedCode || workload.citing == Citing::InventedFiles)
        citation.quote =
            wordOf(random()) + " = self." + wordOf(random()) + '(' + wordOf(random()) + ", -" + serial + ')';
    if (workload.citing == Citing::InventedFiles)
        citation.path = "src/area0/missing" + serial + ".py";
    return citation;
}

} // namespace

test::ScratchRepository::Files Workload::code() const
{
    test::ScratchRepository::Files made;
    for (int file = 0; file < files; ++file) {
        QByteArray &text = made[QString::fromLatin1(pathOfFile(file))] = QByteArray("# revised\n").repeated(shift);
        for (int line = 0; line < linesPerFile; ++line)
            text += lineOfFile(file, line) + '\n';
    }
    return made;
}

QByteArray Workload::sarif() const
{
    constexpr int tools = 4;
    QByteArrayList runs;
    for (int tool = 0; tool < tools; ++tool) {
        QByteArrayList results;
        for (int number = tool; number < findings; number += tools) {
            const Citation cited = citationOf(*this, number);
            results.append(R"({"ruleId": ")" + cited.rule + R"(", "level": "warning", "message": {"text": ")"
                           + cited.message + R"("}, "locations": [{"physicalLocation": {"artifactLocation": {"uri": ")"
                           + cited.path + R"("}, "region": {"startLine": )" + cited.line + R"(, "snippet": {"text": ")"
                           + cited.quote + R"("}}}}]})");
        }
        runs.append(R"({"tool": {"driver": {"name": "tool)" + QByteArray::number(tool) + R"("}}, "results": [)"
                    + results.join(",\n") + "]}");
    }
    return R"({"version": "2.1.0", "runs": [)" + runs.join(',') + "]}";
}

QByteArray Workload::modelReport(int reviewer, int reviewers) const
{
    QByteArrayList listed;
    for (int number = reviewer; number < findings; number += reviewers) {
        const Citation cited = citationOf(*this, number);
        listed.append(R"({"severity": "major", "title": ")" + cited.message + R"(", "path": ")" + cited.path
                      + R"(", "line": )" + cited.line + R"(, "quote": ")" + cited.quote + R"("})");
    }
    return R"({"schema": "gavel.report/1", "findings": [)" + listed.join(",\n") + "]}";
}

} // namespace gavel::bench
