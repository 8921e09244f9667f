// SPDX-License-Identifier: MIT
#include "workflow/panels/promptparts.h"

#include "model/tr.h"
#include "system/files.h"

namespace gavel {

Result<QByteArray> schemaOf(const QString &prompt)
{
    return readFile(u":/panels/prompts/%1.schema.json"_s.arg(prompt));
}

QString section(const QString &heading, const QString &text)
{
    return text.trimmed().isEmpty() ? QString() : u"\n\n# %1\n\n%2"_s.arg(heading, text.trimmed());
}

QString bullets(const QStringList &items)
{
    return items.isEmpty() ? QString() : u"- "_s + items.join(u"\n- "_s);
}

Result<qint64> roomForMaterial(const ProviderSettings &provider, const QString &rest)
{
    constexpr qint64 most = 48'000;
    constexpr qint64 least = 1'000;
    constexpr qint64 step = 1'024; // seats whose tasks differ a little still split alike, and so share a cache
    const qint64 context = provider.contextTokens;
    const qint64 input = (context - std::min<qint64>(provider.maxOutputTokens, context / 2)) * 3 / 4;
    const qint64 fixed = estimateTokens(rest);
    const qint64 room = std::min(most, input - (fixed / step + 1) * step);
    if (room < least)
        return fail(Tr::tr("The context of the provider %1, %2 tokens, leaves no room for the change beside the "
                           "answer and %3 tokens of instructions.")
                        .arg(provider.name, QString::number(context), QString::number(fixed)),
                    Tr::tr("Give it a larger context or a lower output limit, or choose another provider."));
    return room;
}

} // namespace gavel
