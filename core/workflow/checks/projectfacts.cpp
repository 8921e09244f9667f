// SPDX-License-Identifier: MIT
#include "workflow/checks/projectfacts.h"

#include "model/tr.h"
#include "system/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gavel {
namespace {

bool hasPytest(const QString &environment)
{
    static const QRegularExpression shares(uR"(^include-system-site-packages *= *true)"_s,
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression home(uR"(^home *= *(.*\S))"_s, QRegularExpression::MultilineOption);
    const QString settings = QString::fromUtf8(readFile(environment + u"/pyvenv.cfg"_s).value_or(QByteArray()));
    return QFileInfo::exists(environment + u"/bin/pytest"_s)
           || (settings.contains(shares) && QFileInfo::exists(home.match(settings).captured(1) + u"/pytest"_s));
}

} // namespace

ProjectFacts factsOf(const Repository &repository, const QStringList &paths,
                     const std::function<QByteArray(const QString &)> &read)
{
    const QDir root(repository.workTree());
    const auto isProgram = [&](const QString &path) { return QFileInfo(root.filePath(path)).isExecutable(); };
    ProjectFacts facts{.paths = paths, .read = read, .python = {u"python3"_s}};
    for (const QString &path : usualLendPaths(paths)) {
        // A virtual environment may ignore itself from within, and a folder called env may hold secrets instead.
        const bool isEnvironment = root.exists(path + u"/pyvenv.cfg"_s) || root.exists(path + u"/conda-meta"_s);
        if (isEnvironment || (root.exists(path) && path != u"env" && repository.isIgnored(path)))
            facts.lendable.append(path);
    }
    const auto environment =
        std::ranges::find_if(facts.lendable, [&](const QString &path) { return isProgram(path + u"/bin/python"_s); });
    if (environment != facts.lendable.end()) {
        // A pytest from elsewhere would not see what is installed in it.
        facts.python = {*environment + u"/bin/python"_s};
        if (hasPytest(root.filePath(*environment)))
            facts.pytest = facts.python + QStringList{u"-m"_s, u"pytest"_s};
    } else if (!QStandardPaths::findExecutable(u"pytest"_s).isEmpty()) {
        facts.pytest = {u"pytest"_s};
    }
    for (const QString &lent : std::as_const(facts.lendable)) {
        const bool isPython = environment != facts.lendable.end() && lent == *environment;
        if (!isPython && lent != u"node_modules")
            continue;
        const QString folder = lent + (isPython ? u"/bin/"_s : u"/.bin/"_s);
        for (const QString &name : QDir(root.filePath(folder)).entryList(QDir::Files | QDir::Executable))
            facts.programs.append(folder + name);
    }
    return facts;
}

QString obstacleTo(const FoundCheck &found)
{
    if (!found.program.contains(u'/') && QStandardPaths::findExecutable(found.program).isEmpty())
        return Tr::tr("%1 is not installed.").arg(found.program);
    return found.problem;
}

} // namespace gavel
