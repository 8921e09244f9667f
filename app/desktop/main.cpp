// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "ui/shell/mainwindow.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "workflow/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    using namespace gavel;
    const QApplication application(argc, argv);
    QApplication::setWindowIcon(applicationIcon());
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Gavel's window. With no arguments, it returns to the last review."));
    parser.addHelpOption();
    parser.addPositionalArgument(u"DIR"_s, Tr::tr("A git repository to open."), u"[DIR]"_s);
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A .gavel file to import, or a document or patch to review."),
                                 u"[FILE]"_s);
    const QCommandLineOption review(u"review"_s, Tr::tr("The review to show."), u"NAME"_s);
    const QCommandLineOption demo(u"demo"_s, Tr::tr("Make the demo and open it."));
    parser.addOptions({review, demo});
    parser.process(application);
    const QStringList paths = parser.positionalArguments();
    if (paths.size() > 2 || (paths.size() == 2 && !isReviewFile(paths[1])))
        parser.showHelp(3);

    Theme theme;
    MainWindow window;
    if (parser.isSet(demo))
        window.session().openDemo();
    else if (paths.size() == 2)
        window.importInto(paths[0], paths[1]);
    else if (parser.isSet(review) && !isReviewFile(paths.value(0)))
        window.session().open(paths.value(0, u"."_s), parser.value(review));
    else if (!paths.isEmpty())
        window.openPath(paths[0]);
    else
        window.resume();
    window.show();
    return QApplication::exec();
}
