// SPDX-License-Identifier: MIT
#include "model/usage.h"

#include "model/tr.h"

#include <QLocale>

#include <cmath>

namespace gavel {

Usage &Usage::operator+=(const Usage &other)
{
    input += other.input;
    cacheRead += other.cacheRead;
    cacheWrite += other.cacheWrite;
    output += other.output;
    estimated = estimated || other.estimated;
    if (other.microdollars)
        microdollars = microdollars.value_or(0) + *other.microdollars;
    return *this;
}

Usage priced(Usage usage, const std::optional<Prices> &prices)
{
    if (!prices)
        return usage;
    const auto cost = [](qint64 tokens, double price) { return static_cast<double>(tokens) * price; };
    usage.microdollars = std::llround(cost(usage.input - usage.cacheRead - usage.cacheWrite, prices->input)
                                      + cost(usage.cacheRead, prices->cacheRead.value_or(prices->input))
                                      + cost(usage.cacheWrite, prices->cacheWrite.value_or(prices->input))
                                      + cost(usage.output, prices->output));
    return usage;
}

qint64 estimateTokens(QStringView text)
{
    // Three ASCII characters make a token, and any other character makes one alone.
    qint64 thirds = 0;
    for (const QChar character : text)
        thirds += character.unicode() < 0x80 ? 1 : 3;
    return (thirds + 2) / 3;
}

QString label(const Usage &usage)
{
    // By the text's language and not the user's region, since it may be stored.
    const QLocale locale(Tr::tr("en", "the code of this language"));
    const QString count = locale.toString(usage.tokens());
    QString text = (usage.estimated ? Tr::tr("about %1 tokens") : Tr::tr("%1 tokens")).arg(count);
    if (!usage.microdollars)
        return text;
    const double dollars = static_cast<double>(*usage.microdollars) / 1e6;
    return Tr::tr("%1, $%2").arg(text, locale.toString(dollars, 'f', dollars > 0 && dollars < 0.1 ? 4 : 2));
}

} // namespace gavel
