// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "ui/shell/mainwindow.h"
#include "ui/theme/theme.h"
#include "workflow/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

int main(int argc, char **argv)
{
    using namespace gavel;

    const QApplication application(argc, argv);
    QApplication::setWindowIcon(QIcon(u":/icons/gavel.svg"_s));
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Gavel's window. With no arguments, it returns to the last review."));
    parser.addHelpOption();
    parser.addPositionalArgument(u"DIR"_s, Tr::tr("A git repository to open."), u"[DIR]"_s);
    const QCommandLineOption review(u"review"_s, Tr::tr("The review to show."), u"NAME"_s);
    const QCommandLineOption demo(u"demo"_s, Tr::tr("Make the demo and open it."));
    parser.addOptions({review, demo});
    parser.process(application);
    const QStringList directories = parser.positionalArguments();
    if (directories.size() > 1)
        parser.showHelp(3);

    Theme theme;
    MainWindow window;
    if (parser.isSet(demo))
        window.session().openDemo();
    else if (!directories.isEmpty() || parser.isSet(review))
        window.session().open(directories.value(0, u"."_s), parser.value(review));
    else
        window.resume();
    window.show();
    return QApplication::exec();
}
