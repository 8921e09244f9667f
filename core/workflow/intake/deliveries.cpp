// SPDX-License-Identifier: MIT
#include "workflow/intake/deliveries.h"

#include "formats/reportreader.h"
#include "model/english.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/input.h"

#include <QFileInfo>

#include <algorithm>

namespace gavel {
namespace {

QString nameOfFile(const QString &path)
{
    if (path == u"-")
        return u"stdin"_s;
    const QFileInfo file(path);
    return file.baseName().isEmpty() ? file.fileName() : file.baseName();
}

QList<Delivery> deliveriesIn(const ReportFile &file, const QByteArray &bytes)
{
    QStringList names;
    QHash<QString, QList<ParsedReport>> byReviewer;
    for (ParsedReport &report : readReports(bytes)) {
        QString name = file.reviewer.isEmpty() ? report.toolName.simplified() : file.reviewer;
        if (name.isEmpty())
            name = nameOfFile(file.path);
        if (!names.contains(name))
            names.append(name);
        byReviewer[name].append(std::move(report));
    }
    const QString origin =
        file.content || file.path == u"-" ? nameOfFile(file.path) : QFileInfo(file.path).absoluteFilePath();
    const ContentHash hash = hashOf(bytes);
    QList<Delivery> deliveries;
    for (const QString &name : std::as_const(names)) {
        Delivery &delivery = deliveries.emplace_back(Delivery{name, origin, bytes, joined(byReviewer.value(name))});
        delivery.knownHash = hash;
        delivery.namedAfterFile = file.reviewer.isEmpty() && delivery.parsed.toolName.isEmpty();
    }
    return deliveries;
}

Result<QList<Delivery>> parseAll(const QList<ReportFile> &files, const QByteArrayList &contents, const Job &job)
{
    const InEnglish english;
    QList<Delivery> deliveries;
    const auto find = [&](const QString &name) { return std::ranges::find(deliveries, name, &Delivery::reviewer); };
    for (qsizetype index = 0; index < files.size(); ++index) {
        const ReportFile &file = files[index];
        const QByteArray &bytes = contents[index];
        for (Delivery &delivery : deliveriesIn(file, bytes)) {
            const auto namesake = find(delivery.reviewer);
            if (namesake != deliveries.end() && namesake->raw == bytes)
                continue;
            if (namesake != deliveries.end() && !file.reviewer.isEmpty())
                return fail(Tr::tr("Two reports are named %1, and one would replace the other.").arg(file.reviewer),
                            Tr::tr("Give each a name of its own."));
            // Reports that come together are all meant to count, even if one tool wrote them.
            const QString name = delivery.reviewer;
            for (int number = 2; find(delivery.reviewer) != deliveries.end(); ++number)
                delivery.reviewer = name + u'-' + QString::number(number);
            deliveries.append(std::move(delivery));
        }
        GAVEL_TRY(stopIfCancelled(job));
    }
    return deliveries;
}

Result<QByteArrayList> contentsOf(const QList<ReportFile> &files, const Job &job)
{
    const InEnglish english;
    QByteArrayList contents;
    for (const ReportFile &file : files) {
        job.report(Tr::tr("Reading %1").arg(file.path));
        GAVEL_LET(contents.emplace_back(), file.content ? *file.content : readInput(file.path));
    }
    return contents;
}

} // namespace

Result<QList<Delivery>> readDeliveries(const QList<ReportFile> &files, const Job &job)
{
    GAVEL_LET(const QByteArrayList contents, contentsOf(files, job));
    return parseAll(files, contents, job);
}

Result<std::future<Result<QList<Delivery>>>> beginDeliveries(const QList<ReportFile> &files, const Job &job)
{
    GAVEL_LET(QByteArrayList contents, contentsOf(files, job));
    return std::async(std::launch::async | std::launch::deferred,
                      [files, job, contents = std::move(contents)]() mutable {
                          return parseAll(files, std::exchange(contents, {}), job);
                      });
}

void keepNamesakesApart(QList<Delivery> &deliveries, const Review &review)
{
    for (Delivery &delivery : deliveries) {
        const auto isTaken = [&](const QString &name) {
            const ReviewerState *other = review.reviewer(name);
            const bool byEarlier = other && other->presence == Presence::Current
                                   && other->report.origin != delivery.origin && other->report.hash != delivery.hash();
            return byEarlier || std::ranges::any_of(deliveries, [&](const Delivery &sibling) {
                       return &sibling != &delivery && sibling.reviewer == name;
                   });
        };
        const QString name = delivery.reviewer;
        for (int number = 2; delivery.namedAfterFile && isTaken(delivery.reviewer); ++number)
            delivery.reviewer = name + u'-' + QString::number(number);
    }
}

Delivery notRun(const ReviewerPolicy &analyser, const QString &reason)
{
    return {.reviewer = analyser.name,
            .origin = commandText(analyser.command.value_or(Command()).argv),
            .parsed = {.analyser = true, .state = ReportState::NotRun, .problems = {reason}},
            .live = true};
}

Delivery redelivery(const Report &report, const QByteArray &raw)
{
    const InEnglish english;
    const QList<ParsedReport> all = readReports(raw);
    QList<ParsedReport> own = all;
    own.removeIf([&](const ParsedReport &part) { return part.toolName.simplified() != report.reviewer; });
    return {report.reviewer, report.origin, raw, joined(own.isEmpty() ? all : own)};
}

ParsedReport joined(const QList<ParsedReport> &reports)
{
    ParsedReport all = reports.first();
    for (const ParsedReport &report : reports.sliced(1)) {
        all.analyser = all.analyser && report.analyser;
        if (report.state != all.state)
            all.state = ReportState::Partial;
        all.problems += report.problems;
        all.claims += report.claims;
        all.clearances += report.clearances;
        all.listedPaths += report.listedPaths;
        all.revisions += report.revisions;
        all.checklist += report.checklist;
        all.sections += report.sections;
    }
    return all;
}

QList<Finding> findingsFrom(Delivery &delivery, const ContentHash &hash, const Review &review)
{
    QList<Finding> findings;
    findings.reserve(delivery.parsed.claims.size());
    for (Claim &claim : std::exchange(delivery.parsed.claims, {})) {
        findings.append({.reviewer = delivery.reviewer,
                         .report = hash,
                         .fromAnalyser = delivery.parsed.analyser,
                         .claim = std::move(claim),
                         .raisedIn = review.snapshot.id,
                         .firstCycle = review.cycle});
    }
    return findings;
}

} // namespace gavel
