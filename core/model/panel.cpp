// SPDX-License-Identifier: MIT
#include "model/panel.h"

#include "model/tr.h"

namespace gavel {

QString PanelOptions::name() const
{
    if (kind != PanelKind::Persona)
        return wireName(kind);
    const QString file = persona.section(u'/', -1);
    return wireName(kind) + u'/' + (file.endsWith(u".md") ? file.chopped(3) : file);
}

bool isPersonaPath(const QString &persona)
{
    return persona.contains(u'/') || persona.endsWith(u".md");
}

} // namespace gavel
