// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "ui/shell/mainwindow.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "workflow/language.h"
#include "workflow/terminal.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QTextStream>

using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    using namespace gavel;
    constexpr int errorStatus = 3;
    // With no display Qt would abort, even before the help.
    const auto namesPlatform = [](QByteArrayView argument) {
        return argument.startsWith('-') && argument.endsWith("-platform");
    };
    const bool canShow = hasDisplay() || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")
                         || std::any_of(argv, argv + argc, namesPlatform);
    if (!canShow)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(QStringLiteral(GAVEL_VERSION));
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
    const QCommandLineOption version(u"version"_s, Tr::tr("Print the version"));
    parser.addOptions({review, demo, version});
    parser.process(application);
    if (parser.isSet(version))
        parser.showVersion();
    const QStringList paths = parser.positionalArguments();
    if (paths.size() > 2 || (paths.size() == 2 && !isReviewFile(paths[1])))
        parser.showHelp(errorStatus);
    if (!canShow) {
        QTextStream(stderr) << Tr::tr("There is no display to open the window on.") << u' '
                            << Tr::tr("gavel show prints the review here.") << u'\n';
        return errorStatus;
    }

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
