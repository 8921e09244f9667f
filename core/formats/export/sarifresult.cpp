// SPDX-License-Identifier: MIT
#include "formats/export/sarifresult.h"

#include "model/text.h"
#include "model/tr.h"
#include "rules/findingstate.h"

#include <QJsonArray>
#include <QUrl>

namespace gavel::formats::sarif {
namespace {

constexpr qsizetype longestDescription = 1024;
constexpr qsizetype mostTags = 10;
constexpr qsizetype mostSteps = 1000;

QString levelOf(Severity severity)
{
    if (severity >= Severity::Major)
        return u"error"_s;
    return severity == Severity::Minor ? u"warning"_s : u"note"_s;
}

bool isAboutSecurity(const Claim &claim)
{
    return !claim.cwes.isEmpty() || claim.cvss || (claim.seat && claim.seat->concerns.contains(Concern::Security));
}

/// The middle of the band that GitHub shows as critical, high, medium or none.
QString securitySeverityOf(Severity severity)
{
    constexpr std::array scores{"0.0", "5.5", "8.0", "9.5"};
    return QString::fromLatin1(scores.at(static_cast<std::size_t>(severity)));
}

/// Shortened to what GitHub takes, however much the escapes add.
QJsonObject descriptionOf(const QString &text)
{
    QJsonObject message = messageOf(text);
    for (qsizetype kept = std::min(text.size(), longestDescription);
         message.value(u"text").toString().size() > longestDescription;) {
        kept = kept * 9 / 10;
        message = messageOf(text.first(text.at(kept).isLowSurrogate() ? kept - 1 : kept) + u'…');
    }
    return message;
}

QJsonObject artifactOf(const QString &path)
{
    return {{u"uri"_s, QString::fromLatin1(QUrl::toPercentEncoding(path, "/"))}, {u"uriBaseId"_s, u"%SRCROOT%"_s}};
}

QJsonObject locationOf(const Place &place, const QString &snippet = {})
{
    const int line = std::max(place.line, 1);
    QJsonObject region{{u"startLine"_s, line}, {u"endLine"_s, std::max(line, place.endLine)}};
    if (!snippet.isEmpty())
        region.insert(u"snippet", QJsonObject{{u"text"_s, snippet}});
    return {
        {u"physicalLocation"_s, QJsonObject{{u"artifactLocation"_s, artifactOf(place.path)}, {u"region"_s, region}}}};
}

void addTrails(QJsonObject &result, const QList<Trail> &trails)
{
    QJsonArray related;
    QJsonArray flows;
    qsizetype room = mostSteps;
    for (const Trail &trail : trails) {
        QJsonArray steps;
        for (const TrailStep &step : trail.steps.mid(0, room)) {
            QJsonObject location = locationOf(step.place);
            if (!step.note.isEmpty())
                location.insert(u"message", messageOf(step.note));
            if (trail.isFlow) {
                steps.append(QJsonObject{{u"location"_s, location}});
            } else {
                location.insert(u"id", related.size() + 1);
                related.append(location);
            }
            --room;
        }
        if (!steps.isEmpty())
            flows.append(QJsonObject{{u"threadFlows"_s, QJsonArray{QJsonObject{{u"locations"_s, steps}}}}});
    }
    if (!related.isEmpty())
        result.insert(u"relatedLocations", related);
    if (!flows.isEmpty())
        result.insert(u"codeFlows", flows);
}

QJsonObject replacementOf(const TextEdit &edit)
{
    QJsonObject region{{u"charOffset"_s, edit.offset}, {u"charLength"_s, edit.length}};
    if (edit.startLine > 0)
        region = {{u"startLine"_s, edit.startLine},
                  {u"startColumn"_s, std::max(edit.startColumn, 1)},
                  {u"endLine"_s, std::max(edit.startLine, edit.endLine)}};
    if (edit.startLine > 0 && edit.endColumn > 0)
        region.insert(u"endColumn", edit.endColumn);
    return {{u"deletedRegion"_s, region}, {u"insertedContent"_s, QJsonObject{{u"text"_s, edit.text}}}};
}

std::optional<QJsonObject> fixOf(const Fix &fix, ColumnUnit unit)
{
    QMap<QString, QJsonArray> replacements;
    for (const TextEdit &edit : fix.edits) {
        const bool isWholeLines = edit.startLine > 0 && edit.startColumn <= 1 && edit.endColumn <= 1;
        if (edit.unit != unit && !isWholeLines)
            return std::nullopt;
        replacements[edit.path].append(replacementOf(edit));
    }
    QJsonArray changes;
    for (auto file = replacements.cbegin(); file != replacements.cend(); ++file)
        changes.append(QJsonObject{{u"artifactLocation"_s, artifactOf(file.key())}, {u"replacements"_s, file.value()}});
    QJsonObject written{{u"artifactChanges"_s, changes}};
    if (!fix.description.isEmpty())
        written.insert(u"description", messageOf(fix.description));
    return changes.isEmpty() ? std::nullopt : std::optional(written);
}

/// What SARIF has no field for, and the reviewer's words before any escaping. `sarif/ownlog` reads it back.
QJsonObject ownPropertiesOf(const PlacedFinding &placed, const Policy &policy)
{
    const FindingState &state = *placed.state;
    const Claim &claim = state.finding.claim;
    QJsonArray places;
    for (const Place &place : placed.places)
        places.append(QJsonObject{{u"path"_s, place.path}, {u"line"_s, place.line}, {u"endLine"_s, place.endLine}});
    QJsonArray quotes;
    for (const Quote &quote : placed.quotes)
        quotes.append(QJsonObject{{u"text"_s, quote.text}, {u"kind"_s, wireName(quote.kind)}});
    // The reviewer's label would undo a regrade or a correction, if a policy mapped it again.
    const bool keepsLabel = !state.rated || reportedSeverity(state.finding, policy) == state.severity;
    return {{u"id"_s, state.finding.id.hex},
            {u"reviewer"_s, state.finding.reviewer},
            {u"sourceId"_s, claim.sourceId},
            {u"rule"_s, claim.ruleId},
            {u"category"_s, claim.category},
            {u"title"_s, claim.title},
            {u"body"_s, claim.body},
            {u"amendment"_s, state.amendment ? state.amendment->text : QString()},
            {u"severity"_s, state.rated ? wireName(state.severity) : u"unrated"_s},
            {u"sourceSeverity"_s, keepsLabel ? claim.sourceSeverity : wireName(state.severity)},
            {u"status"_s, wireName(state.status)},
            {u"evidence"_s, wireName(state.finding.evidence.state)},
            {u"cluster"_s, state.cluster.hex},
            {u"places"_s, places},
            {u"quotes"_s, quotes}};
}

QString textOf(const PlacedFinding &placed)
{
    const FindingState &state = *placed.state;
    QStringList parts{state.finding.claim.title, state.finding.claim.body};
    if (state.amendment) {
        const bool byStandIn = state.amendment->responder == Responder::StandIn;
        parts.append(
            (byStandIn ? Tr::tr("Amended by a stand-in: %1") : Tr::tr("Amended: %1")).arg(state.amendment->text));
    }
    parts.append(placed.caveat);
    parts.removeAll(QString());
    return parts.join(u"\n\n"_s);
}

QStringList weaknessTags(const Claim &claim)
{
    QStringList tags;
    for (const int cwe : claim.cwes)
        tags.append(u"external/cwe/cwe-%1"_s.arg(cwe, 3, 10, QChar(u'0')));
    return tags;
}

} // namespace

QJsonObject messageOf(const QString &text)
{
    QString plain = visibleText(splitLines(text).join(u'\n'));
    plain.replace(u'{', u"{{"_s).replace(u'}', u"}}"_s);
    if (plain.contains(u"]("))
        plain.replace(u'\\', u"\\\\"_s).replace(u'[', u"\\["_s).replace(u']', u"\\]"_s);
    return {{u"text"_s, plain}};
}

QString ruleIdOf(const Finding &finding)
{
    return finding.claim.ruleId.isEmpty() ? u"finding-"_s + finding.id.hex : visibleText(finding.claim.ruleId);
}

QJsonObject ruleOf(const QList<const FindingState *> &findings)
{
    const FindingState &worst = **std::ranges::max_element(findings, {}, &FindingState::severity);
    const Claim &claim = worst.finding.claim;
    const bool isOwn = claim.ruleId.isEmpty();
    const bool isUniform = std::ranges::all_of(
        findings, [&](const FindingState *state) { return state->finding.claim.title == claim.title; });
    const QString origin = isOwn ? Tr::tr("A finding of %1.").arg(worst.finding.reviewer)
                                 : Tr::tr("The rule %1 of %2.").arg(claim.ruleId, worst.finding.reviewer);
    const QString title = claim.sourceId.isEmpty() || !isOwn ? claim.title : claim.sourceId + u": "_s + claim.title;
    const QString full = isOwn && !claim.body.isEmpty() ? claim.body : origin;

    QJsonObject properties;
    if (isAboutSecurity(claim))
        properties = {{u"security-severity"_s, securitySeverityOf(worst.severity)},
                      {u"tags"_s, QJsonArray::fromStringList(
                                      (QStringList{u"security"_s} + weaknessTags(claim)).mid(0, mostTags))}};
    return {{u"id"_s, ruleIdOf(worst.finding)},
            {u"shortDescription"_s, descriptionOf(isUniform ? title : claim.ruleId)},
            {u"fullDescription"_s, descriptionOf(full)},
            {u"help"_s,
             messageOf(origin + u' '
                       + Tr::tr("Gavel checks that cited code exists. Whether the claim holds is for you to judge."))},
            {u"defaultConfiguration"_s, QJsonObject{{u"level"_s, levelOf(worst.severity)}}},
            {u"properties"_s, properties}};
}

QJsonObject resultOf(const PlacedFinding &placed, const Policy &policy, ColumnUnit unit)
{
    const FindingState &state = *placed.state;
    const Claim &claim = state.finding.claim;
    QJsonObject properties{{u"gavel"_s, ownPropertiesOf(placed, policy)}};
    if (isAboutSecurity(claim))
        properties.insert(u"security-severity", securitySeverityOf(state.severity));
    if (!claim.cwes.isEmpty())
        properties.insert(u"tags", QJsonArray::fromStringList(weaknessTags(claim)));
    QJsonObject result{{u"ruleId"_s, ruleIdOf(state.finding)},
                       {u"level"_s, levelOf(state.severity)},
                       {u"message"_s, messageOf(textOf(placed))},
                       {u"locations"_s, QJsonArray{locationOf(placed.shown, placed.snippet)}},
                       {u"partialFingerprints"_s, QJsonObject{{u"primaryLocationLineHash"_s, placed.lineHash},
                                                              {u"gavelFinding/v1"_s, state.finding.id.hex}}},
                       {u"properties"_s, properties}};
    addTrails(result, placed.trails);
    if (const auto fix = state.fixable && claim.fix ? fixOf(*claim.fix, unit) : std::nullopt)
        result.insert(u"fixes", QJsonArray{*fix});
    return result;
}

} // namespace gavel::formats::sarif
