// SPDX-License-Identifier: MIT
// The entry point of test programs that bring none of their own.
#include "support/suite.h"

int main(int argc, char **argv)
{
    gavel::test::isolateFromUser();
    const QCoreApplication application(argc, argv);
    return gavel::test::runSuites(QCoreApplication::arguments());
}
