// SPDX-License-Identifier: MIT
#include "commands.h"
#include "console.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/demo/demo.h"
#include "workflow/workspace.h"

#include <QProcess>
#include <QStandardPaths>

namespace gavel::cli {
namespace {

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

/// Empty where only the command line is installed.
QString desktopProgram()
{
    const QString name = u"gavel-desktop"_s;
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable(name) : beside;
}

Result<ExitStatus> openWindow(const Workspace &workspace)
{
    if (!hasDisplay())
        return fail(Tr::tr("There is no display to open the window on."), Tr::tr("gavel show prints the review here."));
    QProcess window;
    window.setProgram(desktopProgram());
    window.setArguments({workspace.location().workTree, u"--review"_s, workspace.selectedName()});
    // A pipe that the window kept open would hold up whoever reads this command's output.
    window.setStandardOutputFile(QProcess::nullDevice());
    window.setStandardErrorFile(QProcess::nullDevice());
    if (window.program().isEmpty() || !window.startDetached())
        return fail(Tr::tr("gavel-desktop was not found, or could not be started."),
                    Tr::tr("Install it beside gavel."));
    return ExitStatus::Success;
}

} // namespace

Result<ExitStatus> openCommand(Workspace &workspace, const Invocation &)
{
    return openWindow(workspace);
}

Result<ExitStatus> demoCommand(const Invocation &call)
{
    GAVEL_LET(const QString root, createDemo(call.operand, currentChannel(), call.job));
    GAVEL_LET(const auto workspace, Workspace::open(root, currentChannel()));
    const QString whereItIs =
        Tr::tr("The demo is a real repository. To go on from the command line: %1").arg(commandText({u"cd"_s, root}));
    if (hasDisplay() && !desktopProgram().isEmpty() && call.format == Format::Text) {
        printNote(whereItIs);
        return openWindow(*workspace);
    }
    GAVEL_LET(const Review review, workspace->review());
    GAVEL_TRY(printReview(*workspace, review, call));
    printNote(u'\n' + whereItIs);
    return ExitStatus::Success;
}

} // namespace gavel::cli
