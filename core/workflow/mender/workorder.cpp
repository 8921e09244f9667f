// SPDX-License-Identifier: MIT
#include "workflow/mender/workorder.h"

#include "git/diff.h"
#include "git/gittree.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/anonymity.h"
#include "rules/testfirst.h"
#include "system/files.h"
#include "workflow/panels/catalogue.h"
#include "workflow/panels/material.h"
#include "workflow/providers/duties.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype shownTests = 3;
constexpr qsizetype listedPaths = 300;
constexpr qsizetype shownOutput = 6'000;
constexpr qsizetype shownRejections = 3;
constexpr qint64 mostFileTokens = 40'000;
constexpr qint64 mostGuideTokens = 6'000;

QString section(const QString &heading, const QString &text)
{
    return text.trimmed().isEmpty() ? QString() : u"%1\n\n%2\n\n"_s.arg(heading, text.trimmed());
}

QString quoted(const QString &lead, const QString &text)
{
    return text.trimmed().isEmpty() ? QString() : lead + u'\n' + behindGutter(text);
}

QString placeInWords(const Finding &finding)
{
    const std::optional<Anchor> &place = finding.evidence.place();
    if (!place)
        return finding.claim.places.value(0).path;
    return place->path + (place->line > 0 ? u", line %1"_s.arg(place->line) : QString())
           + (place->side == Side::Old ? u" of the code that the change removed"_s : QString());
}

QString findingText(const FindingState &state, const Anonymiser &anonymous)
{
    const Finding &finding = state.finding;
    const Claim &claim = finding.claim;
    QString text =
        quoted(u"Title:"_s, anonymous(claim.title)) + quoted(u"Place:"_s, placeInWords(finding))
        + quoted(u"Rule:"_s,
                 claim.ruleId == claim.sourceId && !finding.fromAnalyser ? QString() : anonymous(claim.ruleId))
        + quoted(u"What it says:"_s, anonymous(claim.body));
    if (state.amendment)
        text += quoted(u"As since corrected:"_s, anonymous(state.amendment->text));
    QStringList quotes;
    for (const Quote &quote : claim.quotes) {
        if (quote.kind == QuoteKind::Block)
            quotes.append(quote.text);
    }
    text += quoted(u"The code that it is about:"_s,
                   quotes.isEmpty() ? finding.evidence.code : anonymous(quotes.join(u"\n...\n"_s)));
    QStringList related;
    for (const Trail &trail : claim.trails) {
        for (const TrailStep &step : trail.steps)
            related.append(u"%1:%2 %3"_s.arg(step.place.path, QString::number(step.place.line), anonymous(step.note)));
    }
    text += quoted(u"Related places:"_s, related.join(u'\n'));
    for (const TextEdit &edit : claim.fix.value_or(Fix()).edits)
        text += quoted(u"It suggests this text, from line %1:"_s.arg(edit.startLine), edit.text);
    return text;
}

/// The latest drafts for any of these findings that a person turned down, each with its note and its patch.
QString rejectionsText(const QList<FindingId> &findings, const Review &review, const Anonymiser &anonymous)
{
    QStringList drafts;
    for (const ProposalState &state : review.mender.proposals) {
        const auto isOurs = [&](const ProposedFix &fix) { return fix.included && findings.contains(fix.finding); };
        if (state.status == ProposalStatus::Rejected && std::ranges::any_of(state.proposal.fixes, isOurs))
            drafts.append(
                quoted(u"A person rejected this patch:"_s, decodeText(state.proposal.patch).text.left(shownOutput))
                + quoted(u"Their note:"_s, anonymous(state.note)));
    }
    return drafts.last(std::min(drafts.size(), shownRejections)).join(u'\n');
}

/// The whole file if it fits, and otherwise as many lines around `focus` as do.
QString fileText(const QString &path, const QByteArray &bytes, int focus, qint64 tokens)
{
    if (looksBinary(bytes))
        return {};
    const QStringList lines = splitLines(decodeText(bytes).text);
    qsizetype first = std::clamp<qsizetype>(focus > 0 ? focus - 1 : lines.size(), 0, lines.size());
    qsizetype end = first;
    while (tokens > 0 && (first > 0 || end < lines.size())) {
        const bool goesDown = end < lines.size() && (first == 0 || (end - first) % 2 == 0);
        tokens -= estimateTokens(goesDown ? lines[end] : lines[first - 1]) + 1;
        if (tokens >= 0)
            goesDown ? ++end : --first;
    }
    const QString extent = end - first == lines.size()
                               ? u"in full"_s
                               : u"lines %1 to %2 of %3"_s.arg(first + 1).arg(end).arg(lines.size());
    return u"## %1 (%2)\n\n%3\n"_s.arg(visibleText(path).simplified(), extent,
                                       behindGutter(lines.mid(first, end - first).join(u'\n') + u'\n'));
}

/// The tests of these files or, to show how the project writes them, the nearest other one.
QStringList testsToShow(const QStringList &code, const SourceTree &tree, const TestPaths &tests)
{
    QStringList own;
    QString sample;
    for (const QString &path : tree.paths()) {
        if (!tests.match(path))
            continue;
        if (std::ranges::any_of(code, [&](const QString &file) { return isTestOf(path, file); }))
            own.append(path);
        else if (sample.isEmpty() && path.section(u'.', -1) == code.value(0).section(u'.', -1)
                 && !path.contains(u"__init__") && !path.contains(u"conftest"))
            sample = path;
    }
    return own.isEmpty() && !sample.isEmpty() ? QStringList{sample} : own.mid(0, shownTests);
}

QString filesText(const WorkOrder &order, const QStringList &edited, const SourceTree &tree, const Review &review,
                  qint64 tokens)
{
    QStringList paths;
    QHash<QString, int> focus;
    for (const FindingId &id : order.findings) {
        if (const std::optional<Anchor> &place = review.finding(id)->finding.evidence.place();
            place && !focus.contains(place->path)) {
            paths.append(place->path);
            focus.insert(place->path, std::max(place->line, 1));
        }
    }
    paths += edited + testsToShow(paths, tree, TestPaths(review.settings.policy.mender));
    paths.removeDuplicates();

    QString text;
    for (const QString &path : std::as_const(paths)) {
        const qint64 left = tokens - estimateTokens(text);
        if (const std::optional<QByteArray> bytes = tree.read(path); bytes && left > 0)
            text += fileText(path, *bytes, focus.value(path), path == paths.last() ? left : left * 2 / 3);
    }
    return text;
}

/// As much of each as fits, from its start. Short ones leave their share to those that follow.
QString guidesText(const WorkOrder &order, const Review &review, const Catalogue &catalogue, qint64 tokens)
{
    QStringList files;
    for (const FindingId &id : order.findings) {
        if (const std::optional<Anchor> &place = review.finding(id)->finding.evidence.place())
            files.append(place->path);
    }
    const QList<Guide> guides = catalogue.guidesFor(files);
    QString text;
    for (const Guide &guide : guides) {
        if (const qint64 left = tokens - estimateTokens(text); left > 0)
            text += fileText(guide.path, guide.text.toUtf8(), 1, &guide == &guides.last() ? left : left * 2 / 3);
    }
    return text;
}

QString checksText(const Review &review)
{
    QString text;
    for (const CheckResult &check : review.checks) {
        text += behindGutter(check.argv.join(u' '));
        if (check.outcome == CheckOutcome::Fail)
            text += quoted(u"That one failed before any edit:"_s, gistOfFailure(check));
    }
    return text.isEmpty() ? u"None are declared, so nothing will run. Write the test all the same."_s : text;
}

QString waysToEdit(const ProviderSettings &provider)
{
    const QString listing = u"list your edits in the answer's `edits`, and Gavel makes them in order"_s;
    if (provider.isAgentProgram())
        return u"Edit the files in your working folder. Do not use git, and install nothing."_s;
    if (provider.kind == ProviderKind::Command)
        return u"If you can write files, edit those in your working folder and leave `edits` empty. If you cannot, %1."_s
            .arg(listing);
    return provider.tools
               ? u"Edit with the tools replace, create_file and delete_file. Give your answer when the edits are made."_s
               : u"You have no tools: %1."_s.arg(listing);
}

QString promptOf(MendTask task)
{
    if (task == MendTask::Test)
        return u"mender-test"_s;
    return task == MendTask::Fix ? u"mender-fix"_s : u"mender-refactor"_s;
}

} // namespace

bool listsEdits(const ProviderSettings &provider)
{
    return provider.kind == ProviderKind::Command || (provider.isApi() && !provider.tools);
}

Result<ModelRequest> requestFor(const WorkOrder &order, const Repository &repository, const Review &review,
                                const ProviderSettings &provider)
{
    ObjectReader reader(repository);
    const GitTree tree(reader, order.tree);
    const GitTree target(reader, review.snapshot.targetTree);
    const Catalogue catalogue(target, plainFolderOf(repository));
    GAVEL_LET(const QString role, catalogue.prompt(u"mender"_s));
    GAVEL_LET(const QString task, catalogue.prompt(promptOf(order.task)));
    GAVEL_LET(const QByteArray schema, readFile(u":/panels/prompts/%1.schema.json"_s.arg(
                                           listsEdits(provider) ? u"mender-edits"_s : u"mender"_s)));
    GAVEL_LET(const QStringList edited, differingPaths(repository, order.startTree, order.tree));

    const qint64 halfContext = (provider.contextTokens - provider.maxOutputTokens) / 2;
    const QString guides = guidesText(order, review, catalogue, std::min(halfContext / 4, mostGuideTokens));
    const qint64 room = std::min(halfContext - estimateTokens(guides), mostFileTokens);
    const QString files = filesText(order, edited, tree, review, room);
    const Anonymiser anonymous(review, files);
    QString findings;
    for (qsizetype index = 0; index < order.findings.size(); ++index)
        findings +=
            section(u"## Finding %1"_s.arg(index + 1), findingText(*review.finding(order.findings[index]), anonymous));
    const QStringList &paths = tree.paths();
    const bool listsPaths = listsEdits(provider) && paths.size() <= listedPaths;

    ModelRequest request{
        .instructions = (role.trimmed() + u"\n\n"_s + section(u"# How you edit"_s, waysToEdit(provider))
                         + section(u"# The project's standing decisions, which bind your fix"_s,
                                   behindGutter(catalogue.decisions())))
                            .trimmed(),
        .material =
            (section(u"# Findings"_s, findings)
             + section(u"# What a person has said about this draft"_s, behindGutter(anonymous(order.note)))
             + section(u"# Rejected drafts"_s, rejectionsText(order.findings, review, anonymous))
             + section(u"# The project's guides for contributors"_s, guides)
             + section(u"# The checks that Gavel runs"_s, checksText(review))
             + section(u"# All files of the project"_s, listsPaths ? behindGutter(paths.join(u'\n')) : QString())
             + section(u"# Files, as they are now"_s, files))
                .trimmed(),
        .task = (task.trimmed() + u"\n\n"_s
                 + section(u"# Gavel's last run"_s,
                           order.situation + u'\n' + quoted(u"It printed:"_s, order.output.right(shownOutput))))
                    .trimmed(),
        .schema = schema,
        .caller = wireName(Duty::Mender)};
    GAVEL_TRY(reader.status());
    return request;
}

} // namespace gavel
