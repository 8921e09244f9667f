// SPDX-License-Identifier: MIT
#pragma once

#include <QTest>

namespace gavel::test {

struct Case {
    const char *name;
    QByteArray input;
    const char *expected;
};

/// Fills a data table with the columns `input` and `expected`.
inline void addCases(std::initializer_list<Case> cases)
{
    QTest::addColumn<QByteArray>("input");
    QTest::addColumn<QString>("expected");
    for (const Case &row : cases)
        QTest::newRow(row.name) << row.input << QString::fromUtf8(row.expected);
}

} // namespace gavel::test
