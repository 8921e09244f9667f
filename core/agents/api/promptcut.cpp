// SPDX-License-Identifier: MIT
#include "agents/api/promptcut.h"

#include "model/usage.h"

#include <bit>

namespace gavel {

namespace {

constexpr qint64 smallestContext = 2048;

/// Runs of letters and digits. Tokenisers split between them, so this count errs on the low side.
qint64 countWords(QStringView text)
{
    qint64 words = 0;
    bool inWord = false;
    for (const QChar character : text) {
        words += !inWord && character.isLetterOrNumber() ? 1 : 0;
        inWord = character.isLetterOrNumber();
    }
    return words;
}

} // namespace

bool seemsCut(QStringView prompt, qint64 counted)
{
    const qint64 estimate = estimateTokens(prompt);
    if (counted <= 0 || estimate < smallestContext)
        return false;
    // A prompt that was cut to fit fills its context, whose size is a power of two as a rule.
    const auto size = static_cast<quint64>(counted);
    if (counted >= smallestContext - 1 && (std::has_single_bit(size) || std::has_single_bit(size + 1)))
        return counted < estimate;
    // The estimate alone would accuse a server over deep indentation, or over Russian.
    return counted < estimate / 2 && counted < countWords(prompt);
}

} // namespace gavel
