// SPDX-License-Identifier: MIT
#include "formats/personareader.h"

#include "formats/frontmatter.h"
#include "formats/markdown/node.h"
#include "model/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace gavel {
namespace {

using namespace formats;

enum class PersonaPart { Vocabulary, Demands, Objections, Rules };

/// What a key or a heading introduces, however it is spelled, numbered or decorated.
std::optional<PersonaPart> partNamed(const QString &label)
{
    static const QRegularExpression decoration(uR"(\(.*\)|[^a-z])"_s);
    static const QRegularExpression list(
        uR"(^(?:(?:sample|example|typical|common|stock|canned|key|core|signature) )?(vocabulary|demands|objections)$)"_s);
    static const QRegularExpression rules(
        uR"(^(?:severity(?: ?rules| levels| mapping| rubric)?|(?:adversarial )?review behaviou?r)$)"_s);
    const QString name = label.toLower().replace(decoration, u" "_s).simplified();
    if (name.contains(rules))
        return PersonaPart::Rules;
    const QString kind = list.match(name).captured(1);
    if (kind.isEmpty())
        return std::nullopt;
    if (kind == u"vocabulary")
        return PersonaPart::Vocabulary;
    return kind == u"demands" ? PersonaPart::Demands : PersonaPart::Objections;
}

QString labelled(const QString &label, const QString &text)
{
    return label.isEmpty() ? text : label + u": "_s + text;
}

/// Turns any YAML value into a flat list, each text after the keys that lead to it: "high: A claim has no source."
class Flattener {
public:
    QStringList entriesOf(const YAML::Node &value, const QString &label = {}, int depth = 0)
    {
        m_overrun = m_overrun || depth > deepest || ++m_values > mostValues;
        QStringList entries;
        if (m_overrun)
            return entries;
        if (value.IsMap()) {
            for (const auto &pair : value)
                entries +=
                    entriesOf(pair.second, labelled(label, QString::fromStdString(pair.first.Scalar())), depth + 1);
        } else if (value.IsSequence()) {
            for (const YAML::Node &item : value) {
                if (const QStringList ofItem = entriesOf(item, {}, depth + 1); !ofItem.isEmpty())
                    entries.append(labelled(label, ofItem.join(u"; ")));
            }
        } else if (const QString text = QString::fromStdString(value.Scalar()).trimmed(); !text.isEmpty()) {
            entries.append(labelled(label, text));
        }
        return entries;
    }

    /// Aliases can make a few lines of YAML endless or enormous.
    [[nodiscard]] bool overrun() const { return m_overrun; }

private:
    static constexpr int deepest = 16;
    static constexpr int mostValues = 10'000;
    int m_values = 0;
    bool m_overrun = false;
};

QString textOf(const Node &node)
{
    QStringList texts{node.kind == NodeKind::Row ? node.cells.join(u": ") : node.text};
    for (const Node &child : node.children)
        texts.append(textOf(child));
    return texts.join(u' ').simplified();
}

/// A section's items, paragraphs and table rows, each after the subheading that it stands under.
QStringList entriesOf(const QStringList &lines)
{
    QStringList entries;
    QString heading;
    for (const Node &block : parseBlocks(lines)) {
        if (block.kind == NodeKind::Heading) {
            heading = block.text;
        } else if (block.kind == NodeKind::Table) {
            std::for_each(block.children.begin() + 1, block.children.end(),
                          [&](const Node &row) { entries.append(labelled(heading, textOf(row))); });
        } else if (const QString text = textOf(block); !text.isEmpty()) {
            entries.append(labelled(heading, text));
        }
    }
    return entries;
}

void add(Persona &persona, PersonaPart part, const QStringList &entries)
{
    switch (part) {
    case PersonaPart::Vocabulary: persona.vocabulary += entries; break;
    case PersonaPart::Demands: persona.demands += entries; break;
    case PersonaPart::Objections: persona.objections += entries; break;
    case PersonaPart::Rules:
        persona.severityRules = appended(persona.severityRules, entries.join(u'\n').trimmed());
        break;
    }
}

Result<void> takeFields(const FrontMatterFile &file, Persona &persona)
{
    GAVEL_LET(const auto members, yaml::membersOf(file.settings()));
    Flattener flattener;
    QStringList others;
    bool isTitled = false;
    for (const yaml::Setting &member : members) {
        const QString name = member.scalar().simplified();
        if (const std::optional<PersonaPart> part = partNamed(member.key)) {
            add(persona, *part, flattener.entriesOf(member.value));
        } else if (!name.isEmpty() && (member.key == u"title" || (member.key == u"name" && !isTitled))) {
            persona.title = name;
            isTitled = true;
        } else if (member.key != u"extends" && member.key != u"id") {
            others += flattener.entriesOf(member.value, member.key);
        }
        if (flattener.overrun())
            return yaml::wrongValue(member, Tr::tr("It is too large or too deeply nested."));
    }
    persona.text = appended(persona.text, others.join(u'\n'));
    return {};
}

void takeSections(const QStringList &body, Persona &persona)
{
    static const QRegularExpression underline(uR"(^\s*(?:=+|-+)\s*$)"_s);
    std::vector<Node> headings = parseBlocks(body);
    std::erase_if(headings, [](const Node &block) { return block.kind != NodeKind::Heading; });

    QStringList rest;
    qsizetype next = 0;
    for (auto heading = headings.begin(); heading != headings.end(); ++heading) {
        const std::optional<PersonaPart> part = partNamed(heading->text);
        if (!part || heading->line <= next)
            continue;
        const auto following = std::find_if(heading + 1, headings.end(), [&](const Node &other) {
            return other.level <= heading->level || partNamed(other.text).value_or(*part) != *part;
        });
        rest += body.mid(next, heading->line - 1 - next);
        next = following == headings.end() ? body.size() : following->line - 1;
        const qsizetype first = heading->line + (body.value(heading->line).contains(underline) ? 1 : 0);
        const QStringList lines = body.mid(first, next - first);
        // Rules keep their layout, but subheadings with nothing under them are no rules.
        if (const QStringList entries = entriesOf(lines); !entries.isEmpty())
            add(persona, *part, *part == PersonaPart::Rules ? lines : entries);
    }
    rest += body.mid(next);
    persona.text = appended(persona.text, rest.join(u'\n').trimmed());
}

Result<Persona> personaIn(const QByteArray &bytes, const QString &id, const std::optional<Persona> &builtIn)
{
    GAVEL_LET(const FrontMatterFile file, readFrontMatter(bytes, builtIn.has_value()));
    Persona persona = file.extends && builtIn ? *builtIn : Persona{.id = id, .title = titleFromId(id)};
    GAVEL_TRY(takeFields(file, persona));
    takeSections(file.body, persona);
    if (persona.severityRules.isEmpty()) {
        return yaml::refuse(1, Tr::tr("This persona has no severity rules."),
                            Tr::tr("Say what it rates high, medium and low, under “severity_rules” in the front matter "
                                   "or in a section headed “Severity rules”."));
    }
    return persona;
}

} // namespace

Result<Persona> readPersona(const QByteArray &bytes, const QString &fileName, const std::optional<Persona> &builtIn)
{
    return personaIn(bytes, QFileInfo(fileName).completeBaseName(), builtIn)
        .map_error(std::bind_front(yaml::inFile, fileName));
}

} // namespace gavel
