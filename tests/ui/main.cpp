// SPDX-License-Identifier: MIT
#include "support/suite.h"
#include "ui/theme/theme.h"
#include "workflow/language.h"

#include <QApplication>

int main(int argc, char **argv)
{
    gavel::test::isolateFromUser();
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    gavel::installTranslations();
    gavel::Theme theme;
    return gavel::test::runSuites(QApplication::arguments());
}
