// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../output/console.h"
#include "../output/printing.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/demo/demo.h"
#include "workflow/terminal.h"
#include "workflow/workspace.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace gavel::cli {
namespace {

/// Empty where only the command line is installed.
QString desktopProgram()
{
    const QString name = u"gavel-desktop"_s;
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable(name) : beside;
}

QStringList argumentsFor(const Workspace &workspace)
{
    return {workspace.location().workTree, u"--review"_s, workspace.selectedName()};
}

Result<ExitStatus> openWindow(const QStringList &arguments)
{
    if (!hasDisplay())
        return fail(Tr::tr("There is no display to open the window on."), Tr::tr("gavel show prints the review here."));
    QProcess window;
    window.setProgram(desktopProgram());
    window.setArguments(arguments);
    // A pipe that the window kept open would hold up whoever reads this command's output.
    window.setStandardOutputFile(QProcess::nullDevice());
    window.setStandardErrorFile(QProcess::nullDevice());
    if (window.program().isEmpty() || !window.startDetached())
        return fail(Tr::tr("gavel-desktop was not found, or could not be started."),
                    Tr::tr("Install it beside gavel."));
    return ExitStatus::Success;
}

} // namespace

Result<ExitStatus> windowCommand(const Invocation &call)
{
    const QFileInfo target(call.operand);
    if (!call.operand.isEmpty() && !target.exists())
        return fail(Tr::tr("There is no file %1.").arg(call.operand), Tr::tr("Check the path."));
    if (target.isFile() && target.suffix().compare(u"gavel", Qt::CaseInsensitive) != 0)
        return openWindow({target.absoluteFilePath()});

    const auto workspace = Workspace::open(target.isDir() ? call.operand : call.repository, currentChannel());
    // Outside a repository, the window finds the one to which the file belongs.
    if (!workspace && target.isFile() && call.repository == u".")
        return openWindow({target.absoluteFilePath()});
    if (!workspace)
        return tl::unexpected(workspace.error());
    for (const QString &notice : (*workspace)->takeNotices())
        printNote(notice);
    if (!call.review.isEmpty())
        (*workspace)->select(call.review);
    return openWindow(target.isFile() ? QStringList{(*workspace)->location().workTree, target.absoluteFilePath()}
                                      : argumentsFor(**workspace));
}

Result<ExitStatus> demoCommand(const Invocation &call)
{
    GAVEL_LET(const QString root, createDemo(call.operand, currentChannel(), call.job));
    GAVEL_LET(const auto workspace, Workspace::open(root, currentChannel()));
    const QString whereItIs =
        Tr::tr("The demo is a real repository. To go on from the command line: %1").arg(commandText({u"cd"_s, root}));
    if (hasDisplay() && !desktopProgram().isEmpty() && call.format == Format::Text) {
        printNote(whereItIs);
        return openWindow(argumentsFor(*workspace));
    }
    GAVEL_LET(const Review review, workspace->review());
    GAVEL_TRY(printReview(*workspace, review, call));
    printNote(u'\n' + whereItIs);
    return ExitStatus::Success;
}

} // namespace gavel::cli
