// SPDX-License-Identifier: MIT
#include "formats/sarif/rules.h"

#include "formats/claims.h"

namespace gavel::formats::sarif {
namespace {

void addTaxon(QList<int> &cwes, Json taxon)
{
    const bool ofCwe = taxon["toolComponent"]["name"].text().startsWith(u"CWE", Qt::CaseInsensitive);
    addCwes(cwes, ofCwe ? u"CWE-"_s + taxon["id"].text() : taxon["id"].text());
}

QString withArguments(const QString &text, const QList<Json> &arguments)
{
    static const QRegularExpression placeholder(uR"(\{\{|\}\}|\{(\d{1,4})\})"_s);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        filled += QStringView(text).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const int index = match.capturedView(1).toInt();
        if (match.capturedView(1).isEmpty())
            filled += match.capturedView().first(1);
        else
            filled += index < arguments.size() ? arguments[index].text() : match.captured();
    }
    return filled + text.sliced(done);
}

} // namespace

Rules::Rules(Json tool)
{
    addComponent(tool["driver"]);
    for (const Json &extension : tool["extensions"].items())
        addComponent(extension);
}

void Rules::addComponent(Json descriptor)
{
    Component component{.descriptor = descriptor,
                        .blank = {.globalMessageStrings = descriptor["globalMessageStrings"]}};
    for (const Json &entry : descriptor["rules"].items()) {
        Rule rule{.id = entry["id"].text(),
                  .description = entry.firstOf({"shortDescription", "fullDescription"})["text"].text(),
                  .level = entry["defaultConfiguration"]["level"],
                  .securitySeverity = entry["properties"]["security-severity"],
                  .messageStrings = entry["messageStrings"],
                  .globalMessageStrings = component.blank.globalMessageStrings};
        addTaggedCwes(rule.cwes, entry);
        component.byId.emplace(entry["id"].view(), component.rules.size());
        component.rules.push_back(std::move(rule));
    }
    m_components.push_back(std::move(component));
}

const Rules::Component &Rules::componentOf(Json reference) const
{
    if (const int index = reference["index"].toInt(-1); index >= 0 && index + 1 < std::ssize(m_components))
        return m_components[index + 1];
    for (const Component &component : m_components) {
        for (const char *key : {"guid", "name"}) {
            if (reference[key].exists() && reference[key].view() == component.descriptor[key].view())
                return component;
        }
    }
    return m_components.front();
}

const Rule &Rules::find(Json reference, Json id, Json index) const
{
    const Component &own = componentOf(reference["toolComponent"]);
    const std::string_view name = (id.exists() ? id : reference["id"]).view();
    const int position = reference["index"].toInt(index.toInt(-1));
    // Some tools write the same index on every result, so an id that the component knows comes first.
    const auto named = name.empty() ? own.byId.end() : own.byId.find(name);
    if (position >= 0 && position < std::ssize(own.rules)
        && (named == own.byId.end() || own.rules[named->second].id == own.rules[position].id))
        return own.rules[position];
    if (named != own.byId.end())
        return own.rules[named->second];
    for (const std::string_view key : {name, name.substr(0, name.rfind('/'))}) {
        for (const Component &component : m_components) {
            if (const auto found = component.byId.find(key); found != component.byId.end() && !key.empty())
                return component.rules[found->second];
        }
    }
    return own.blank;
}

void addTaggedCwes(QList<int> &cwes, Json holder)
{
    if (const Json properties = holder["properties"]; properties.exists()) {
        addCwes(cwes, properties["tags"].texts().join(u' '));
        for (const QString &cwe : properties["cwe"].texts())
            addCwes(cwes, u"CWE-"_s + cwe);
    }
    for (const Json &taxon : holder["taxa"].items())
        addTaxon(cwes, taxon);
    for (const Json &relationship : holder["relationships"].items())
        addTaxon(cwes, relationship["target"]);
}

QString messageText(Json message, const Rule &rule)
{
    static const QRegularExpression locationLink(uR"(\[((?:[^\]\[\\]|\\.)++)\]\(\d+\))"_s);
    QString text = (message.isObject() ? message.firstOf({"text", "markdown"}) : message).text();
    const std::string_view id = message["id"].view();
    if (text.isEmpty())
        text = (rule.messageStrings[id].exists() ? rule.messageStrings : rule.globalMessageStrings)[id]["text"].text();
    // Tools that use no placeholders do not double their braces either.
    if (message["arguments"].exists() || !id.empty())
        text = withArguments(text, message["arguments"].items());
    if (text.contains(u']'))
        text.replace(locationLink, u"\\1"_s);
    return text;
}

} // namespace gavel::formats::sarif
