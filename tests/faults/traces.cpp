// SPDX-License-Identifier: MIT
#include "traces.h"

#include "store/database.h"
#include "system/files.h"
#include "workflow/history.h"

#include <QProcess>

namespace gavel::test {

ProcessSpec Traces::mark(ProcessSpec spec) const
{
    spec.environment.insert(u"TMPDIR"_s, folder());
    spec.environment.insert(u"TRACED_BY"_s, folder()); // the sandbox has a TMPDIR of its own
    return spec;
}

ProcessSpec Traces::gavel(const QString &directory, const QString &words) const
{
    return mark(gavelIn(directory, words.split(u' ')));
}

QStringList Traces::processes() const
{
    const QByteArray marker = "TRACED_BY=" + folder().toUtf8() + '\0';
    QStringList found;
    for (const QString &id : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs)) {
        if (readFile(u"/proc/%1/environ"_s.arg(id)).value_or(QByteArray()).contains(marker))
            found.append(
                QString::fromUtf8(readFile(u"/proc/%1/cmdline"_s.arg(id)).value_or("").replace('\0', ' ')).trimmed());
    }
    return found;
}

QStringList Traces::files() const
{
    return QDir(folder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QString Traces::leftOver() const
{
    constexpr int patience = 30'000;
    std::ignore = QTest::qWaitFor([this] { return processes().isEmpty(); }, patience);
    return (processes() + files()).join(u", "_s);
}

void start(QProcess &process, const ProcessSpec &spec)
{
    startInOwnSession(process, spec);
    if (!process.waitForStarted(-1))
        qFatal("cannot start %s", qPrintable(spec.argv.first()));
    process.closeWriteChannel();
}

bool acknowledged(const ProcessResult &result)
{
    return result.ending == Ending::Exited && result.exitCode < 3;
}

QString refusalIn(const ProcessResult &result)
{
    const bool isError = result.ending == Ending::Exited && result.exitCode == 3;
    return isError ? QString::fromUtf8(result.errors).section(u"gavel: "_s, 1).trimmed() : QString();
}

ScratchRepository::Files manyFiles(int files)
{
    ScratchRepository::Files made;
    for (int file = 0; file < files; ++file)
        made.insert(u"src/f%1.py"_s.arg(file), areaCode + QByteArray("# file ") + QByteArray::number(file) + '\n');
    return made;
}

QByteArray manyFindings(int files, int each)
{
    QList<Lint> results;
    for (int number = 0; number < files * each; ++number)
        results.append({u"src/f%1.py"_s.arg(number % files), 2, u"Fault %1"_s.arg(number), u"R%1"_s.arg(number)});
    return sarif(results);
}

QString outwardly(const Review &review)
{
    QStringList lines{u"cycle %1 %2 %3 %4"_s.arg(QString::number(review.cycle), wireName(review.readiness.state),
                                                 wireName(review.verdict.state),
                                                 wireName(review.settings.policySource))};
    for (const FindingState &state : review.findings) {
        const Anchor place = state.finding.evidence.place().value_or(Anchor());
        lines << u"%1 %2:%3 %4 %5"_s.arg(state.finding.claim.title, place.path, QString::number(place.line),
                                         wireName(state.finding.evidence.state), wireName(state.status));
    }
    return lines.join(u'\n');
}

QString outwardlyIn(const QString &root)
{
    const auto workspace = must(Workspace::open(root, Channel::Script));
    must(verifyLedger(*workspace));
    workspace->select(u"topic"_s);
    return must(workspace->hasReview()) ? outwardly(must(workspace->review())) : u"none"_s;
}

QString fixturePath(const QString &name)
{
    return QFINDTESTDATA(u"../fixtures/"_s + name);
}

void loadStore(const QString &root, const QString &fixture)
{
    QDir(root + u"/.git/gavel"_s).removeRecursively();
    QDir().mkpath(root + u"/.git/gavel"_s);
    const auto database = must(Database::open(root + u"/.git/gavel/store.sqlite"_s));
    const QStringList lines = QString::fromUtf8(must(readFile(fixturePath(fixture)))).split(u'\n', Qt::SkipEmptyParts);
    must(database->transact([&]() -> Result<void> {
        for (const QString &line : lines.mid(1))
            GAVEL_TRY(database->query(line));
        return {};
    }));
}

} // namespace gavel::test
