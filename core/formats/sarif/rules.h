// SPDX-License-Identifier: MIT
#pragma once

#include "formats/json/json.h"

#include <unordered_map>
#include <vector>

namespace gavel::formats::sarif {

/// What a rule's descriptor says about all of its results.
struct Rule {
    QString id;
    QString description;
    Json level;
    Json securitySeverity;
    Json messageStrings;
    Json globalMessageStrings; ///< of its tool component
    QList<int> cwes;
};

/// The rules of one run: the driver's and its extensions'.
class Rules {
public:
    explicit Rules(Json tool);

    /// The rule that `reference` or else the plain id and index mean. One that is not described comes back blank.
    [[nodiscard]] const Rule &find(Json reference, Json id = {}, Json index = {}) const;

private:
    struct Component {
        Json descriptor;
        std::vector<Rule> rules;
        std::unordered_map<std::string_view, std::size_t> byId;
        Rule blank;
    };

    void addComponent(Json descriptor);
    [[nodiscard]] const Component &componentOf(Json reference) const;

    std::vector<Component> m_components; ///< the driver, then the extensions
};

/// Adds the weaknesses that a rule or a result names in its tags, properties or taxa.
void addTaggedCwes(QList<int> &cwes, Json holder);

/// A message's text, looked up by its id if need be, with its arguments filled in and links to locations as plain text.
[[nodiscard]] QString messageText(Json message, const Rule &rule);

} // namespace gavel::formats::sarif
