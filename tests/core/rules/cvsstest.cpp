// SPDX-License-Identifier: MIT
#include "rules/cvss.h"
#include "model/tr.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {

class CvssTest : public QObject {
    Q_OBJECT

private slots:
    void scores_data()
    {
        QTest::addColumn<QString>("vector");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *vector, const char *expected) {
            QTest::newRow(name) << QString::fromLatin1(vector) << QString::fromLatin1(expected);
        };
        row("CVE-2021-44228", "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H", "10.0 10.0 10.0");
        row("CVE-2014-6271", "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H", "9.8 9.8 9.8");
        row("CVE-2014-0160", "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N", "7.5 7.5 7.5");
        row("CVE-2013-1937", "CVSS:3.0/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N", "6.1 6.1 6.1");
        row("CVE-2013-0375", "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:L/I:L/A:N", "6.4 6.4 6.4");
        row("CVE-2012-1516", "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:H/A:H", "9.9 9.9 9.9");
        row("CVE-2014-3566", "CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N", "3.1 3.1 3.1");
        row("CVE-2014-2005", "CVSS:3.1/AV:P/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H", "6.8 6.8 6.8");
        row("no impact", "AV:N/AC:L/PR:N/UI:N/S:C/C:N/I:N/A:N", "0.0 0.0 0.0");
        row("temporal", "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H/E:P/RL:O/RC:C", "9.8 8.8 8.8");
        row("10 times 0.92 is not rounded up", "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H/RC:U", "10.0 9.2 9.2");
        row("environmental", "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H/MAV:L/MS:X", "9.8 9.8 8.4");
        row("4.0", "CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N/E:A/U:Amber", "");
        row("4.0 out of order", "CVSS:4.0/AC:L/AV:N/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N",
            "AV must come before AC.");
        row("3.1 called 4.0", "CVSS:4.0/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H", "S:U is not one of S:X|N|P.");
        row("incomplete", "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/C:H/I:H", "It lacks S, A.");
        row("twice", "CVSS:3.1/AV:N/AV:L", "It gives AV twice.");
        row("unknown version", "CVSS:3.2/AV:N", "CVSS has no such vectors in version 3.2.");
    }

    void scores()
    {
        QFETCH(QString, vector);
        const auto result = scoreVector(vector);
        QString actual = result ? QString() : result.error().message;
        if (const auto scores = result.value_or(std::nullopt))
            actual = u"%1 %2 %3"_s.arg(scoreText(scores->base), scoreText(scores->temporal),
                                       scoreText(scores->environmental));
        QTEST(actual, "expected");
    }
};

GAVEL_SUITE(CvssTest);

} // namespace gavel::test

#include "cvsstest.moc"
