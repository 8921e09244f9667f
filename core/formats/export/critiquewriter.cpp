// SPDX-License-Identifier: MIT
#include "formats/export/critiquewriter.h"

#include "formats/export/writers.h"
#include "model/text.h"
#include "rules/personas.h"

#include <QRegularExpression>
#include <yaml-cpp/yaml.h>

namespace gavel {
namespace {

constexpr std::array critiqueLevels{"high", "medium", "low"};

/// Medium and low are both minor, so between them the persona's own word decides.
QLatin1StringView critiqueLevelOf(const FindingState &state)
{
    if (state.severity >= Severity::Major)
        return "high"_L1;
    return state.severity == Severity::Info || state.finding.claim.sourceSeverity == u"low" ? "low"_L1 : "medium"_L1;
}

/// A person's decision comes after the verdict, and the hand-off tells of it.
QString critiqueVerdictOf(const PanelState &panel)
{
    if (panel.outcome == PersonaOutcome::Pass)
        return u"PASS"_s;
    return panel.outcome == PersonaOutcome::NeedsRevision ? u"NEEDS_REVISION"_s : u"BLOCKED"_s;
}

QString handoffOf(const PanelState &panel)
{
    switch (panel.outcome.value_or(PersonaOutcome::Blocked)) {
    case PersonaOutcome::Pass: return u"The document may go on to its next phase."_s;
    case PersonaOutcome::NeedsRevision:
        return u"Back to the author. The revised document is read as iteration %1."_s.arg(panel.iteration + 1);
    case PersonaOutcome::ForcePassed: return u"Force-passed, with the risk accepted. "_s + panel.reason;
    case PersonaOutcome::Aborted: return u"Aborted. "_s + panel.reason;
    case PersonaOutcome::Blocked: break;
    }
    return u"A person must decide: gavel panel --force-pass with a reason, or --abort."_s;
}

QString personaIdOf(const PanelState &panel)
{
    return panel.options.name().section(u'/', 1);
}

QString critiqueFrontMatter(const CritiqueFacts &critique)
{
    const QList<std::pair<const char *, QString>> fields{
        {"artifact_kind", u"adversarial_review"_s},
        {"persona_id", personaIdOf(critique.panel)},
        {"target_artifact_versionId", critique.version.hex},
        {"iteration", QString::number(critique.panel.iteration)},
        {"verdict", critiqueVerdictOf(critique.panel)},
        {"workflow_id", critique.review},
        {"reviewed_at", critique.reviewedAt.toUTC().toString(Qt::ISODate)}};
    YAML::Emitter yaml;
    yaml << YAML::BeginMap;
    for (const auto &[key, value] : fields)
        yaml << YAML::Key << key << YAML::Value << visibleText(value.simplified()).toStdString();
    yaml << YAML::EndMap;
    return u"---\n%1\n---\n\n"_s.arg(QString::fromUtf8(yaml.c_str()));
}

/// A finding that names a section has no quote, and is anchored at the heading.
QString claimedText(const Finding &finding, const PanelState &panel)
{
    if (panel.seats.value(0).voice.value_or(Voice()).handedPaths.isEmpty())
        return emptyArtifactClaim.toString();
    return finding.claim.quotes.isEmpty() ? finding.evidence.code : finding.claim.quotes.first().text;
}

/// The claim is a code span, in which the document's own markup needs no escaping and stays as it was.
doc::Item critiqueItem(const FindingState &state, const PanelState &panel)
{
    static const QRegularExpression fixHeading(uR"((?:^|\n\n)\*\*[^*\n]+:\*\* )"_s);
    const Claim &claim = state.finding.claim;
    const QStringList parts = claim.body.split(fixHeading);
    const QString claimed = claimedText(state.finding, panel).simplified();
    const auto field = [](const QString &name, const doc::Line &value) {
        return doc::Item{doc::plain(name + u": \""_s) + value + doc::plain(u"\""_s)};
    };
    doc::Bullets fields;
    if (!claimed.isEmpty())
        fields.items.push_back(field(u"claim_in_artifact"_s, doc::code(claimed)));
    fields.items.push_back(
        field(u"persona_objection"_s, doc::prose(parts.first().isEmpty() ? claim.title : parts.first())));
    fields.items.push_back(field(u"recommended_fix"_s, doc::prose(parts.mid(1).join(u' ').simplified())));
    return {doc::strong(claim.sourceId.isEmpty() ? state.label : claim.sourceId), {fields}};
}

} // namespace

QString writeCritique(const CritiqueFacts &critique)
{
    using namespace doc;
    constexpr qsizetype keyDemands = 3;
    const PanelState &panel = critique.panel;
    const QString persona = personaIdOf(panel);
    const QString iteration = QString::number(panel.iteration);
    static const QRegularExpression fullStop(uR"(\.$)"_s);
    const QStringList demands = critique.demands.mid(0, keyDemands).replaceInStrings(fullStop, QString());
    Blocks blocks{
        Heading{0, plain(u"Adversarial Review — %1 — Iteration %2"_s.arg(persona, iteration))},
        Heading{1, plain(u"Target Artifact"_s)},
        Bullets{{{plain(u"Version ID: "_s + critique.version.hex)},
                 {plain(u"Phase: "_s + (panel.options.phase.isEmpty() ? u"not given"_s : panel.options.phase))},
                 {plain(u"Content length: %1 chars"_s.arg(critique.characters))}}},
        Heading{1, plain(u"Persona Applied"_s)},
        Bullets{{{plain(u"ID: "_s) + code(persona)}, {plain(u"Key demands: "_s + demands.join(u"; "_s))}}},
        Heading{1, plain(u"Findings"_s)}};

    Table convergence{{u"Counter"_s, u"Value"_s}};
    for (const char *level : critiqueLevels) {
        const QString name = u"severity:"_s + QLatin1StringView(level);
        Bullets items;
        for (const FindingState *state : critique.findings) {
            if (critiqueLevelOf(*state) == QLatin1StringView(level))
                items.items.push_back(critiqueItem(*state, panel));
        }
        convergence.rows.append(Row{{plain(name), plain(QString::number(items.items.size()))}});
        blocks.emplace_back(Heading{2, plain(name)});
        blocks.push_back(items.items.empty() ? Block(Paragraph{plain(u"No %1 findings."_s.arg(name))}) : Block(items));
    }
    convergence.rows << Row{{plain(u"iteration"_s), plain(iteration)}}
                     << Row{{plain(u"verdict"_s), strong(critiqueVerdictOf(panel))}};
    append(blocks, {Heading{1, plain(u"Convergence State"_s)}, convergence, Heading{1, plain(u"Handoff"_s)},
                    Paragraph{plain(handoffOf(panel))}});
    return critiqueFrontMatter(critique) + toMarkdown({.blocks = std::move(blocks)});
}

} // namespace gavel
