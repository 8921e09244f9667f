// SPDX-License-Identifier: MIT
#include "patchtrial.h"

#include "system/files.h"
#include "workflow/mender/mender.h"

namespace gavel::test {

ProcessSpec interrupted(ProcessSpec spec, const QString &does, int step)
{
    spec.environment.insert(u"LD_PRELOAD"_s, QCoreApplication::applicationDirPath() + u"/libkill_shim.so"_s);
    spec.environment.insert(u"SHIM_DOES"_s, does);
    spec.environment.insert(u"SHIM_AT"_s, QString::number(step));
    return spec;
}

PatchTrial::PatchTrial(Start start, bool onBranch)
    : m_project({{u"a.py"_s, areaCode},
                 {u"old/gone.py"_s, "gone\n"},
                 {u"run.sh"_s, "true\n"},
                 {u"swap"_s, "file\n"},
                 {u"z.py"_s, areaCode}})
{
    m_project.review();
    const QString script =
        u"sed -i 's/[*]/+/' a.py z.py; rm -r old swap; chmod +x run.sh; mkdir swap; echo new > swap/new.py"_s;
    const ProposalHash hash = record(m_project, proposalBy(m_project, script));
    if (onBranch)
        m_project.git({u"switch"_s, u"-q"_s, u"main"_s});
    m_project.write({{u"notes.txt"_s, "mine\n"}});
    if (start == Applied)
        must(approve(m_project.workspace(), {.proposal = hash}));
    m_words = (start == Applied ? QStringList{u"undo"_s} : QStringList{u"approve"_s, hash.hex})
              << u"--review"_s << u"topic"_s;
}

void PatchTrial::reset() const
{
    shell(m_copy.path(), u"rm -rf r; cp -a '%1' r"_s.arg(m_project.root()));
}

ProcessSpec PatchTrial::command(const QString &does, int step, const QStringList &words) const
{
    return interrupted(gavelIn(root(), words.isEmpty() ? m_words : words), does, step);
}

void PatchTrial::killAt(int step) const
{
    reset();
    if (runProcess(command(u"kill"_s, step)).ending != Ending::Crashed)
        qFatal("it was not killed at step %d", step);
}

int PatchTrial::killOncePatched(const QString &path) const
{
    for (int step = 1;; ++step) {
        killAt(step);
        if (readFile(root() + u'/' + path) == mendedCode)
            return step;
    }
}

QString PatchTrial::state() const
{
    return stateOf(root()) + QDir(root() + u"/.git/refs/heads/gavel"_s).entryList(QDir::Files).join(u' ');
}

std::unique_ptr<Workspace> PatchTrial::restart() const
{
    auto workspace = must(Workspace::open(root(), Channel::Script));
    workspace->select(u"topic"_s);
    return workspace;
}

ProposalStatus statusIn(Workspace &workspace)
{
    return must(workspace.review()).mender.proposals.first().status;
}

} // namespace gavel::test
