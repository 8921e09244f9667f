// SPDX-License-Identifier: MIT
#include "evidence/quotesearch.h"

#include <algorithm>
#include <set>

namespace gavel::evidence {
namespace {

constexpr std::array leniencies{Leniency::Exact, Leniency::Code, Leniency::Words};
constexpr size_t nowhere = std::string_view::npos;
constexpr int linesSkippedSilently = 12;
constexpr int linesSkippedByEllipsis = 400;
/// A shorter quote that starts or ends inside a word more likely names something else.
constexpr size_t shortestCutQuote = 16;
constexpr size_t mostMatches = 1000;
/// Bounds the work on repetitive text. What is given up is left to hasEveryLine(), so it is never refuted.
constexpr int mostSteps = 50'000;

size_t find(std::string_view text, std::string_view part, size_t from, size_t lastStart)
{
    return text.substr(0, std::min(text.size(), lastStart + part.size())).find(part, from);
}

/// Follows one pattern through one flattened file.
class Walk {
public:
    Walk(const Pattern &pattern, const FlatText &flat, bool mayCutWords)
        : m_pattern(pattern), m_flat(flat), m_mayCutWords(mayCutWords)
    {
    }

    /// Adds the matches that start in these lines, one for each line.
    void collect(LineRange starts, std::vector<QuoteMatch> &matches)
    {
        const size_t first = std::ranges::find(m_pattern, false, &Piece::isOptional) - m_pattern.begin();
        const size_t limit = m_flat.startOf(starts.last + 1);
        for (const Spelling &spelling : m_pattern[first].spellings) {
            size_t start = m_flat.startOf(starts.first);
            while (matches.size() < mostMatches && m_steps < mostSteps
                   && (start = find(m_flat.text(), spelling.text, start, limit)) < limit) {
                const size_t end = matchFrom(first, spelling, start);
                if (end == nowhere) {
                    ++start;
                    continue;
                }
                const int line = m_flat.lineAt(start);
                matches.push_back({{line, m_flat.lineAt(end - 1)}, m_flat.startsLine(start) && m_flat.endsLine(end)});
                start = m_flat.startOf(line + 1);
            }
        }
    }

private:
    /// The next piece to place, and the offset at which the last one ended.
    using State = std::pair<size_t, size_t>;

    size_t matchFrom(size_t piece, const Spelling &spelling, size_t start)
    {
        if (!mayBreakAt(start) || !fits(spelling, start))
            return nowhere;
        std::vector<State> open{{piece + 1, start + spelling.text.size()}};
        std::set<State> seen;
        while (!open.empty() && ++m_steps < mostSteps) {
            const State state = open.back();
            open.pop_back();
            if (state.first == m_pattern.size()) {
                if (m_pattern.back().beforeEllipsis || mayBreakAt(state.second))
                    return state.second;
            } else if (seen.insert(state).second) {
                const std::vector<State> next = successors(state);
                open.insert(open.end(), next.rbegin(), next.rend());
            }
        }
        return nowhere;
    }

    /// Nearest first.
    [[nodiscard]] std::vector<State> successors(State state) const
    {
        const auto [index, end] = state;
        const Piece &piece = m_pattern[index];
        const bool mayJump = !piece.isOptional && (piece.afterEllipsis || m_flat.endsLine(end));
        const int reach = piece.afterEllipsis ? linesSkippedByEllipsis : linesSkippedSilently;
        const size_t adjacent = m_flat.text().substr(end).starts_with(' ') ? end + 1 : end;
        const size_t lastStart = mayJump ? m_flat.startOf(m_flat.lineAt(end) + reach + 1) : adjacent;
        constexpr size_t mostChoices = 16;
        std::vector<State> next;
        for (const Spelling &spelling : piece.spellings) {
            const size_t limit = next.size() + mostChoices;
            for (size_t start = adjacent;
                 next.size() < limit && (start = find(m_flat.text(), spelling.text, start, lastStart)) != nowhere;
                 ++start) {
                if ((start == adjacent || piece.afterEllipsis || m_flat.startsLine(start)) && fits(spelling, start))
                    next.emplace_back(index + 1, start + spelling.text.size());
            }
        }
        std::ranges::sort(next);
        if (piece.isOptional)
            next.emplace_back(index + 1, end);
        return next;
    }

    [[nodiscard]] bool fits(const Spelling &spelling, size_t start) const
    {
        const size_t end = start + spelling.text.size();
        if (m_flat.endsLine(end))
            return true;
        return !spelling.mustEndLine
               && (spelling.cutAt.empty() || !m_flat.text().substr(end).starts_with(spelling.cutAt));
    }

    /// Part of a number is another number.
    [[nodiscard]] bool mayBreakAt(size_t offset) const
    {
        const auto isDigit = [&](size_t index) { return m_flat.text()[index] >= '0' && m_flat.text()[index] <= '9'; };
        return !m_flat.splitsWord(offset) || (m_mayCutWords && !(isDigit(offset - 1) && isDigit(offset)));
    }

    const Pattern &m_pattern;
    const FlatText &m_flat;
    bool m_mayCutWords;
    int m_steps = 0;
};

std::vector<QuoteMatch> findThrough(Leniency leniency, const QuotedCode &quote, const SourceFile &file,
                                    LineRange starts)
{
    std::vector<QuoteMatch> matches;
    for (const Pattern &pattern : quote.patterns(leniency, file.language())) {
        Walk(pattern, file.flat(leniency), leniency == Leniency::Exact && quote.weight() >= shortestCutQuote)
            .collect(starts, matches);
        if (!matches.empty())
            break;
    }
    for (QuoteMatch &match : matches)
        match.leniency = leniency;
    const auto firstLine = [](const QuoteMatch &match) { return match.lines.first; };
    std::ranges::sort(matches, {}, [](const QuoteMatch &match) {
        return std::tuple(match.lines.first, match.lines.last, !match.isWholeLines);
    });
    matches.erase(std::ranges::unique(matches, {}, firstLine).begin(), matches.end());
    return matches;
}

/// Analysers quote exactly, and by the hundred thousand: this spares them the reading of the quote.
std::optional<QuoteMatch> findVerbatim(const QuotedCode &quote, const SourceFile &file, int line)
{
    if (!quote.plain().empty() && file.flatLine(line) == quote.plain())
        return QuoteMatch{{line, line}, true};
    const FlatText &flat = file.flat();
    const size_t limit = flat.startOf(line + 1);
    const size_t start = find(flat.text(), quote.plain(), flat.startOf(line), limit);
    const size_t end = start + quote.plain().size();
    if (quote.plain().empty() || start >= limit || flat.splitsWord(start) || flat.splitsWord(end))
        return std::nullopt;
    return QuoteMatch{{line, flat.lineAt(end - 1)}, flat.startsLine(start) && flat.endsLine(end)};
}

/// Dice's coefficient over distinct words.
double likeness(const std::set<size_t> &wanted, std::string_view text)
{
    const std::vector<size_t> words = wordsOf(text);
    const std::set<size_t> present(words.begin(), words.end());
    const auto shared = std::ranges::count_if(present, [&](size_t word) { return wanted.contains(word); });
    return 2.0 * static_cast<double>(shared) / static_cast<double>(1 + wanted.size() + present.size());
}

} // namespace

std::optional<QuoteMatch> findNear(const QuotedCode &quote, const SourceFile &file, LineRange cited)
{
    if (cited.first < 1)
        return std::nullopt;
    if (const auto verbatim = findVerbatim(quote, file, cited.first))
        return verbatim;
    const auto rank = [&](const QuoteMatch &match) {
        // Of two matches that reach the cited lines, the tighter one is meant.
        return std::tuple(match.lines.distanceTo(cited), std::abs(match.lines.first - cited.first));
    };
    std::optional<QuoteMatch> best;
    for (const Leniency leniency : leniencies) {
        const LineRange starts{cited.first - linesSkippedByEllipsis, cited.last + lineTolerance};
        for (const QuoteMatch &match : findThrough(leniency, quote, file, starts)) {
            if (match.lines.distanceTo(cited) <= lineTolerance && (!best || rank(match) < rank(*best)))
                best = match;
        }
        if (best)
            break;
    }
    return best;
}

std::vector<QuoteMatch> findAll(const QuotedCode &quote, const SourceFile &file)
{
    for (const Leniency leniency : leniencies) {
        if (auto matches = findThrough(leniency, quote, file, {1, file.lineCount()}); !matches.empty())
            return matches;
    }
    return {};
}

bool hasEveryLine(const QuotedCode &quote, const SourceFile &file)
{
    return std::ranges::any_of(leniencies, [&](Leniency leniency) {
        const auto isPresent = [&](const Piece &piece) {
            Pattern alone{piece};
            std::vector<QuoteMatch> matches;
            if (!piece.isOptional)
                Walk(alone, file.flat(leniency), false).collect({1, file.lineCount()}, matches);
            return piece.isOptional || !matches.empty();
        };
        return std::ranges::any_of(quote.patterns(leniency, file.language()),
                                   [&](const Pattern &pattern) { return std::ranges::all_of(pattern, isPresent); });
    });
}

LineRange mostAlike(const QuotedCode &quote, const SourceFile &file, LineRange cited)
{
    constexpr size_t mostCandidates = 8;
    constexpr int longestWindow = 12;
    constexpr size_t longestText = 4000;
    constexpr double leastLikeness = 0.4;
    const std::vector<size_t> words = wordsOf(quote.plain());
    const std::set<size_t> wanted(words.begin(), words.end());
    const int height = std::min(longestWindow, static_cast<int>(quote.text().trimmed().count(u'\n')) + 1);
    std::vector<int> candidates = file.words().withMost(words, mostCandidates);
    candidates.insert(candidates.begin(), cited.first);

    LineRange best = file.clamped(cited);
    double bestLikeness = leastLikeness;
    for (const int line : candidates) {
        for (int first = std::min(line, file.lineCount()); first > std::max(0, line - height); --first) {
            const LineRange window = file.clamped({first, first + height - 1});
            const double score = likeness(wanted, file.flat().text(window).substr(0, longestText));
            if (score > bestLikeness) {
                best = window;
                bestLikeness = score;
            }
        }
    }
    return best;
}

} // namespace gavel::evidence
