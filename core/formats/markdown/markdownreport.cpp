// SPDX-License-Identifier: MIT
#include "formats/markdown/markdownreport.h"

#include "formats/claims.h"
#include "formats/markdown/claimbuilder.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/outcome.h"
#include "formats/markdown/survey.h"
#include "formats/yamlsettings.h"

namespace gavel::formats {
namespace {

/// Text copied from a page has no-break spaces, which Markdown does not take for spaces. Fenced code keeps its own.
QString withPlainSpaces(QString text)
{
    static const QRegularExpression noBreak(uR"([\x{A0}\x{2007}\x{202F}])"_s);
    static const QRegularExpression outsideCode(
        uR"((?m)^\h*+(`{3,}+)(?!markdown|md)[^`\n]*+(?:\n(?!\h*+\1).*+)*+(?:\n.*+)?(*SKIP)(*F)|)"_s
        + noBreak.pattern());
    return text.contains(noBreak) ? text.replace(outsideCode, u" "_s) : text;
}

/// Chat windows put a whole report in a fence.
void unfence(QStringList &lines)
{
    static const auto opening = anyCase(uR"(^`{3,}(?:markdown|md)\s*$)"_s);
    static const QRegularExpression closing(uR"(^`{3,}\s*$)"_s);
    static const QRegularExpression structure(uR"(^(?:#+ |```))"_s);
    const qsizetype first =
        std::ranges::find_if(lines, [](const QString &line) { return line.contains(structure); }) - lines.begin();
    const qsizetype last = lines.lastIndexOf(closing);
    const bool bare =
        first == 0 && lines.first().contains(closing) && lines.mid(last + 1).join(u' ').trimmed().isEmpty();
    if (first < last && (bare || lines[first].contains(opening))) {
        lines[first].clear();
        lines[last].clear();
    }
}

struct FrontMatter {
    QString reviewer;
    QStringList files;
    bool saysClean = false;
};

/// Blanks its lines, so that the rest keep their numbers.
FrontMatter takeFrontMatter(QStringList &lines)
{
    static const QRegularExpression fence(uR"(---\s*)"_s);
    static const QRegularExpression firstKey(uR"(^[a-z_][\w-]*:)"_s);
    static const QRegularExpression filesKey(
        u"^(?:files|files[_-](?:reviewed|examined)(?:[_-]list)?|reviewed[_-]files)$"_s);
    const qsizetype end = lines.indexOf(fence, 1);
    if (lines.first().trimmed() != u"---" || end < 0 || !lines[1].contains(firstKey))
        return {};
    const auto documents = yaml::documentsOf(lines.sliced(1, end - 1).join(u'\n').toUtf8());
    if (!documents || documents->empty() || !documents->front().IsMap())
        return {}; // then it is read as the text that it is
    FrontMatter matter;
    for (const auto &pair : documents->front()) {
        const QString key = QString::fromStdString(pair.first.Scalar());
        const QString value = QString::fromStdString(pair.second.Scalar());
        if (key == u"reviewer" || key == u"persona_id")
            matter.reviewer = value;
        matter.saysClean = matter.saysClean || (key == u"status" && value == u"clean");
        for (const auto &file : key.contains(filesKey) && pair.second.IsSequence() ? pair.second : YAML::Node())
            matter.files.append(QString::fromStdString(file.Scalar()));
    }
    std::fill_n(lines.begin(), end + 1, QString());
    return matter;
}

QString authorOf(const QString &frame)
{
    static const auto named = anyCase(uR"((?m)^[ >*_-]*(?:reviewer|reviewed by)[*_]*:[*_ ]*(\S.*)$)"_s);
    static const auto specialist = anyCase(
        uR"((?m)^#{1,3} [^\p{L}\n]*(?:(bug|code|quality|security)[ -]review report|(mr)\.?[ -]robot\b|(frontier)\b))"_s);
    static const QRegularExpression committee(uR"((?m)^\W*CONFIDENCE\W+(?:HIGH|MEDIUM|LOW|VETO)\b)"_s);
    static const QRegularExpression remark(uR"( \(.*| [—–|-] .*|[`_]+$|^`)"_s);
    constexpr qsizetype longestName = 40;
    QString name = plainText(named.match(frame).captured(1)).remove(remark);
    if (!name.isEmpty() && name.size() <= longestName)
        return name;
    if (const QRegularExpressionMatch title = specialist.match(frame); title.hasMatch()) {
        const QStringList endings{u"-review"_s, u"-robot"_s, QString()};
        return title.captured(title.lastCapturedIndex()).toLower() + endings[title.lastCapturedIndex() - 1];
    }
    return frame.contains(committee) && frame.contains(u"TOP FINDINGS") ? u"committee"_s : QString();
}

QStringList revisionsOf(const QString &frame)
{
    static const auto named = anyCase(
        uR"((?m)^[ >*_-]*(?:reviewed |head )?(?:commit|revision|head|sha)(?: reviewed)?[*_]*:[*_ `]*([0-9a-f]{7,64})\b(?!\.\.))"_s);
    const QString revision = named.match(frame).captured(1);
    return revision.isEmpty() ? QStringList() : QStringList{revision};
}

/// What the report says outside its findings.
QString frameOf(QStringList lines, const QList<Candidate> &findings)
{
    for (const Candidate &finding : findings) {
        for (int line = finding.claim.reportLine; line <= std::min<qsizetype>(finding.lastLine, lines.size()); ++line)
            lines[line - 1].clear();
    }
    return lines.join(u'\n');
}

QString sourceOf(const Candidate &finding, const QStringList &lines)
{
    return lines.mid(finding.claim.reportLine - 1, finding.lastLine - finding.claim.reportLine + 1).join(u'\n');
}

/// A report with no findings must say that there are none, and nothing to the contrary.
void checkClean(ParsedReport &report, Assurance assurance, const QStringList &remarks)
{
    if (assurance == Assurance::None) {
        addProblem(report,
                   Tr::tr("No findings can be recognised in this text, and it does not say that there are none."));
    } else if (const QString objection = objectionIn(remarks.join(u"\n\n"), assurance); !objection.isEmpty()) {
        addProblem(report, Tr::tr("The report says that it has no findings, but this may be one: “%1”").arg(objection));
    }
}

/// The whole text as one node, headed by its first paragraph.
Node asOneFinding(const QStringList &lines)
{
    Node whole{.children = parseBlocks(lines)};
    if (!whole.children.empty()
        && (whole.children.front().kind == NodeKind::Text || whole.children.front().kind == NodeKind::Heading)) {
        Node head = whole.children.front();
        head.children.assign(whole.children.begin() + 1, whole.children.end());
        return head;
    }
    return whole;
}

} // namespace

ParsedReport readMarkdown(const QString &text)
{
    QStringList lines = withPlainSpaces(text).split(u'\n');
    unfence(lines);
    const FrontMatter matter = takeFrontMatter(lines);
    const Survey survey = surveyOf(outlineOf(parseBlocks(lines)), lines);
    QList<Candidate> findings = chooseFindings(survey.candidates);

    const bool onlyRemarks = !findings.isEmpty() && findings.first().certainty == Certainty::Possible;
    const QString frame = onlyRemarks ? lines.join(u'\n') : frameOf(lines, findings);
    const Assurance assurance = matter.saysClean ? Assurance::Declared : assuranceIn(frame, survey.saysNone);
    if (onlyRemarks && assurance >= Assurance::Plain)
        findings.removeIf(
            [&](const Candidate &remark) { return objectionIn(sourceOf(remark, lines), assurance).isEmpty(); });

    ParsedReport report{.toolName = matter.reviewer.isEmpty() ? authorOf(frame) : matter.reviewer,
                        .clearances = survey.clearances,
                        .listedPaths = matter.files + survey.listedPaths,
                        .revisions = revisionsOf(frame),
                        .checklist = survey.checklist,
                        .sections = survey.sections};
    for (const Candidate &finding : std::as_const(findings))
        report.claims.append(finding.claim);
    if (const QString excuse = excuseIn(frame); !excuse.isEmpty())
        addProblem(report, Tr::tr("The reviewer says that it could not look at everything: “%1”").arg(excuse));
    else if (findings.isEmpty())
        checkClean(report, assurance, survey.remarks);
    return report;
}

Claim readComment(const QString &text, const Place &place)
{
    const QStringList lines = text.split(u'\n');
    Claim claim = claimOfNode(asOneFinding(lines), lines, {.place = place, .placeIsFixed = true});
    if (claim.title.isEmpty())
        claim.title = claim.fix ? Tr::tr("Suggested change") : text.trimmed().section(u'\n', 0, 0);
    claim.reportLine = 0;
    return claim;
}

Claim readCitation(const QString &text)
{
    const QStringList lines = text.split(u'\n');
    Claim claim = claimOfNode(asOneFinding(lines), lines, {.isEvidence = true});
    claim.reportLine = 0;
    return claim;
}

} // namespace gavel::formats
