// SPDX-License-Identifier: MIT
#include "workflow/intake/reportfolders.h"

#include "model/tr.h"
#include "workflow/intake/deliveries.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype mostFilesInFolder = 500;

Result<SurveyedFile> survey(const ReportFile &file, bool inFolder, const Job &job)
{
    static const QRegularExpression reportName(uR"(\.(sarif|(rd)?jsonl?|xml)(\.gz)?$|report|review|findings)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    GAVEL_LET(const QList<Delivery> deliveries, readDeliveries({file}, job));
    SurveyedFile surveyed{.file = file, .taken = !inFolder || QFileInfo(file.path).fileName().contains(reportName)};
    QStringList parts;
    for (const Delivery &delivery : deliveries) {
        const ParsedReport &report = delivery.parsed;
        const bool failed = report.state == ReportState::Failed;
        surveyed.taken |= !failed;
        parts.append(failed ? report.problems.value(0)
                            : Tr::tr("%n finding(s) from %1", nullptr, report.claims.size()).arg(delivery.reviewer));
    }
    surveyed.summary = parts.join(u"; "_s);
    return surveyed;
}

Result<QStringList> filesBelow(const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        paths.append(QDir::cleanPath(files.next()));
        if (paths.size() > mostFilesInFolder)
            return fail(Tr::tr("%1 holds more than %n file(s).", nullptr, mostFilesInFolder).arg(folder),
                        Tr::tr("Choose the folder that has just the reports."));
    }
    paths.sort();
    return paths;
}

} // namespace

Result<QList<SurveyedFile>> surveyReports(const QList<ReportFile> &files, const Job &job)
{
    QList<SurveyedFile> all;
    for (const ReportFile &given : files) {
        const bool isFolder = !given.content && QFileInfo(given.path).isDir();
        GAVEL_LET(const QStringList paths, isFolder ? filesBelow(given.path) : QStringList{given.path});
        QList<SurveyedFile> found;
        for (const QString &path : paths) {
            GAVEL_LET(const SurveyedFile surveyed, survey({path, given.reviewer, given.content}, isFolder, job));
            found.append(surveyed);
        }
        if (std::ranges::none_of(found, &SurveyedFile::taken))
            return fail(Tr::tr("There is no report in the folder %1.").arg(given.path),
                        Tr::tr("Name a file to see why it cannot be read."));
        all += found;
    }
    return all;
}

} // namespace gavel
