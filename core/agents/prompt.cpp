// SPDX-License-Identifier: MIT
#include "agents/prompt.h"

using namespace Qt::StringLiterals;

namespace gavel {

QString paragraphs(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u"\n\n"_s);
}

QString schemaDemand(const QByteArray &schema)
{
    if (schema.isEmpty())
        return {};
    return u"Answer with one JSON object and nothing else. It must fit this JSON Schema, "
           "with its fields in this order:\n"_s
           + QString::fromUtf8(schema).trimmed();
}

} // namespace gavel
