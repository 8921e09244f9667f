// SPDX-License-Identifier: MIT
#include "workflow/loop/verifierbrief.h"

#include "formats/verifierreplies.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/cycleplan.h"
#include "rules/objections.h"
#include "workflow/context.h"
#include "workflow/panels/catalogue.h"
#include "workflow/panels/material.h"
#include "workflow/panels/promptparts.h"
#include "workflow/snapshotreader.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

constexpr qint64 charactersPerToken = 3;

QString findingsForModel(const QList<Finding> &findings)
{
    QString text;
    int number = 0;
    for (const Finding &finding : findings) {
        const Claim &claim = finding.claim;
        const QString quoted = claim.quotes.isEmpty() ? finding.evidence.code : claim.quotes.first().text;
        text += u"\n\n## Finding %1\n\n"_s.arg(++number)
                + behindGutter(u"%1\nNow at or near: %2\nThe code when it was raised:\n%3\n\n%4"_s.arg(
                    claim.title, placeText(finding), quoted, claim.body));
    }
    return text.trimmed();
}

/// The file with numbered lines: whole if it fits, and else as much around the findings as does.
QString numberedCode(const QStringList &lines, const QList<Finding> &findings, qsizetype room)
{
    for (qsizetype reach = lines.size();; reach /= 2) {
        QString text;
        bool skipping = false;
        for (qsizetype line = 1; line <= lines.size(); ++line) {
            const bool shown = std::ranges::any_of(findings, [&](const Finding &finding) {
                const Anchor at = finding.evidence.place().value_or(Anchor());
                return line >= at.line - reach && line <= std::max(at.line, at.endLine) + reach;
            });
            if (shown)
                text += u"%1 | %2\n"_s.arg(line, -5).arg(lines[line - 1]);
            else if (!skipping)
                text += u"(lines left out)\n"_s;
            skipping = !shown;
        }
        if (text.size() <= room || reach == 0)
            return text.left(room);
    }
}

AnswerCheck readsAll(qsizetype count)
{
    return [count](const QByteArray &json) {
        const QList<Reading> readings = readReadings(json);
        QStringList faults;
        for (int number = 1; number <= count; ++number) {
            if (std::ranges::count(readings, number, &Reading::finding) != 1)
                faults.append(u"Finding %1 needs exactly one reading."_s.arg(number));
        }
        return faults;
    };
}

/// Why the reading does not count. Empty if it does.
QString flawOf(const Reading &reading, const Finding &finding, const Change &since, EvidenceChecker &checker)
{
    const bool isRewritten = finding.evidence.state == EvidenceState::Outdated;
    if (reading.quote.trimmed().isEmpty())
        return reading.sighting == Sighting::Fixed && isRewritten ? QString() : Tr::tr("it quoted no code");
    const Evidence found =
        checker.check({.title = finding.claim.title, .places = {reading.place}, .quotes = {{reading.quote}}});
    if (!found.anchor || !isRealCode(found))
        return Tr::tr("the code that it quoted is not there");
    const ChangedFile *edited = since.find(found.anchor->path);
    const bool quotesAnEdit =
        edited && edited->touches(Side::New, found.anchor->line, found.anchor->endLine, fixMargin);
    if (reading.sighting != Sighting::Present && !isRewritten && !quotesAnEdit)
        return Tr::tr("neither the finding's code nor the code that it quoted has changed");
    return {};
}

} // namespace

Result<Inquiry> inquiryFor(Workspace &workspace, const Review &review, const VerifierBatch &batch)
{
    const Repository &repository = workspace.context().repository();
    ObjectReader reader(repository);
    const GitTree target(reader, review.snapshot.targetTree);
    const GitTree head(reader, review.snapshot.headTree);
    const QString duty = wireName(Duty::Verifier);
    const QString path = batch.findings.first().evidence.place().value_or(Anchor()).path;
    Inquiry inquiry{.title = path.isEmpty()
                                 ? Tr::tr("Verify %n finding(s)", nullptr, batch.findings.size())
                                 : Tr::tr("Verify %n finding(s) in %1", nullptr, batch.findings.size()).arg(path),
                    .seat = duty,
                    .provider = batch.provider,
                    .request = {.task = u"# The findings\n\n"_s + findingsForModel(batch.findings), .caller = duty},
                    .check = readsAll(batch.findings.size()),
                    .salt = modelOf(batch.provider)};
    ModelRequest &request = inquiry.request;
    GAVEL_LET(request.instructions, Catalogue(target, plainFolderOf(repository)).prompt(u"verify"_s));
    GAVEL_LET(request.schema, schemaOf(u"verify"_s));
    GAVEL_LET(const qint64 tokens, roomForMaterial(batch.provider, plainText(request)));
    const qsizetype room = tokens * charactersPerToken;

    const QByteArray bytes = path.isEmpty() ? QByteArray() : head.read(path).value_or(QByteArray());
    const QString code =
        looksBinary(bytes) ? QString() : numberedCode(splitLines(decodeText(bytes).text), batch.findings, room * 2 / 3);
    GAVEL_LET(const QByteArray patch, patchOf(workspace, batch.since));
    const QString edits = behindGutter(QString::fromUtf8(patch));
    const qsizetype left = std::min(room - code.size(), room / 2);
    request.material = (section(u"The file as it is now: "_s + path.simplified(), code)
                        + section(u"The edits since the findings were raised"_s,
                                  edits.left(left) + (edits.size() > left ? u"\n(the rest is left out)"_s : QString())))
                           .trimmed();
    GAVEL_TRY(reader.status());
    return inquiry;
}

Result<QList<Rereading>> rereadingsFrom(const Repository &repository, const VerifierBatch &batch,
                                        const Counsel &counsel)
{
    // With the head on both sides, code that has been removed cannot be found.
    const SnapshotReader reader(repository, batch.since.afterTree, batch.since.afterTree, {});
    EvidenceChecker checker(reader.trees());
    QList<Rereading> rereadings;
    for (const Reading &reading : readReadings(counsel.json)) {
        if (reading.finding < 1 || reading.finding > batch.findings.size())
            continue;
        const Finding &finding = batch.findings[reading.finding - 1];
        const bool isUnsure = reading.sighting == Sighting::Unsure;
        const QString flaw = isUnsure ? QString() : flawOf(reading, finding, batch.since.change, checker);
        if (flaw.isEmpty())
            rereadings.append(
                {finding.id, reading.sighting, reading.reasoning, counsel.model, isUnsure ? QString() : reading.quote});
        else
            rereadings.append({finding.id, Sighting::Unsure,
                               Tr::tr("Its answer, “%1”, does not count: %2. It said: %3")
                                   .arg(label(reading.sighting), flaw, reading.reasoning),
                               counsel.model});
    }
    GAVEL_TRY(reader.status());
    return rereadings;
}

} // namespace gavel
