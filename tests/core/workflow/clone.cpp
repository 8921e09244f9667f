// SPDX-License-Identifier: MIT
#include "clone.h"

#include "patchfixture.h"
#include "system/files.h"
#include "workflow/exchange/reviewfiles.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace gavel::test {

namespace {

void mustRun(const QStringList &argv, const QString &directory = {})
{
    const ProcessResult result = runProcess({.argv = argv, .directory = directory});
    if (!result.succeeded())
        qFatal("%s: %s", qPrintable(argv.join(u' ')), result.errors.constData());
}

QString beside(const ScratchRepository &origin, const QString &name)
{
    return QFileInfo(origin.root()).path() + u'/' + name;
}

} // namespace

Clone::Clone(const ScratchRepository &origin, const QString &name, const QStringList &cloneOptions)
    : m_root(beside(origin, name))
{
    mustRun(QStringList{u"git"_s, u"clone"_s, u"-q"_s, u"-b"_s, u"main"_s, u"-c"_s, u"user.name="_s + name, u"-c"_s,
                        u"user.email=%1@example.invalid"_s.arg(name), u"file://"_s + origin.root(), m_root}
            + cloneOptions);
    git(u"remote set-head origin main"_s);
}

Workspace &Clone::workspace() const
{
    if (!m_workspace) {
        m_workspace = must(Workspace::open(m_root, Channel::Script));
        m_workspace->select(u"topic"_s);
    }
    return *m_workspace;
}

void Clone::git(const QString &words) const
{
    mustRun(QStringList{u"git"_s} + words.split(u' '), m_root);
}

void Clone::dropStore()
{
    m_workspace.reset();
    QDir(m_root + u"/.git/gavel"_s).removeRecursively();
}

Review Clone::review(const ScratchRepository::Files &reports, const QString &range) const
{
    ReviewRequest request{.change = parseRange(range)};
    for (auto report = reports.begin(); report != reports.end(); ++report) {
        request.reports.append({.path = report.key(), .reviewer = report.key(), .content = report.value()});
        request.covers.append({report.key(), {u"**/*.py"_s}});
    }
    return must(runReview(workspace(), request));
}

Review Clone::rule(RulingKind kind, const QString &title) const
{
    QList<FindingId> findings;
    const Review review = current();
    for (const FindingState &state : review.findings) {
        if (state.finding.claim.title == title && !state.finding.gone)
            findings.append(state.finding.id);
    }
    return must(gavel::rule(workspace(), findings, {kind, u"For a reason"_s}));
}

QString Clone::exported(const QString &key) const
{
    return must(exportFile(workspace(), {.path = u"%1-%2.gavel"_s.arg(m_root).arg(++m_files), .key = key})).path;
}

ProcessResult Clone::run(const QStringList &arguments) const
{
    ProcessSpec spec = gavelIn(m_root, arguments);
    spec.environment.insert(environment);
    return runProcess(spec);
}

QJsonObject Clone::json(const QString &words) const
{
    const ProcessResult result = run(words.split(u' ') << u"--format"_s << u"json"_s);
    if (result.exitCode < 0 || result.exitCode > 2)
        qFatal("gavel %s: %s", qPrintable(words), result.errors.constData());
    return QJsonDocument::fromJson(result.output).object();
}

QString keyOf(const ScratchRepository &origin, const QString &name)
{
    QString path = beside(origin, name + u".key"_s);
    if (!QFileInfo::exists(path))
        mustRun({u"ssh-keygen"_s, u"-q"_s, u"-t"_s, u"ed25519"_s, u"-N"_s, u""_s, u"-C"_s, name, u"-f"_s, path});
    return path;
}

QByteArray memberLine(const ScratchRepository &origin, const QString &name, bool lead)
{
    const QString key = QString::fromUtf8(must(readFile(keyOf(origin, name) + u".pub"_s))).trimmed();
    return u"    - {name: %1, keys: [\"%2\"], emails: [%1@example.invalid], lead: %3}\n"_s
        .arg(name, key, lead ? u"true"_s : u"false"_s)
        .toUtf8();
}

Review sentAsFile(Workspace &workspace)
{
    const QTemporaryDir folder;
    const ReviewFile file = must(loadReviewFile(must(exportFile(workspace, {folder.filePath(u"a.gavel"_s)})).path));
    const auto receiver = must(Workspace::open(must(makeHomeFor(file, folder.path())), Channel::Script));
    must(importFile(*receiver, file));
    return must(receiver->review());
}

const FindingState &titled(const Review &review, const QString &title)
{
    for (const FindingState &state : review.findings) {
        if (state.finding.claim.title == title && !state.finding.gone)
            return state;
    }
    qFatal("no finding is titled %s", qPrintable(title));
}

QString answersOf(const Review &review)
{
    QStringList lines;
    for (const FindingState &state : review.findings) {
        const Finding &finding = state.finding;
        if (!finding.gone)
            lines << u"%1 %2 %3 %4 %5 of %6"_s.arg(finding.id.hex, finding.claim.title, wireName(state.status),
                                                   wireName(state.severity), wireName(finding.evidence.state),
                                                   QString::number(review.cluster(state.cluster)->reviewerCount));
    }
    lines.sort();
    lines << review.snapshot.id.brief() << wireName(review.readiness.state) << wireName(review.verdict.state)
          << (review.gate.current ? wireName(*review.gate.current) : QString());
    return lines.join(u'|');
}

} // namespace gavel::test
