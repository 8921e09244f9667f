// SPDX-License-Identifier: MIT
#include "evidence/citationcheck.h"

#include "evidence/quotesearch.h"
#include "evidence/sites.h"

#include <QRegularExpression>

#include <algorithm>
#include <cctype>

using namespace Qt::StringLiterals;

namespace gavel::evidence {
namespace {

constexpr qsizetype mostSites = 50;
/// Shorter code fits by chance, so it never draws an anchor away from the cited file or, in prose, line.
constexpr size_t shortestTellingQuote = 10;

/// Prose mentions names all the time. Finding one proves nothing.
bool isMereName(const QuotedCode &quote)
{
    static const QRegularExpression name(uR"(^\s*(?:[\w$@.:/-]+(?:\(\))?|\W*\w{0,2}\W*)\s*$)"_s);
    return quote.text().contains(name);
}

std::string withoutBrackets(std::string text)
{
    std::erase_if(text, [](char byte) { return std::string_view("(){}; ").find(byte) != std::string_view::npos; });
    return text;
}

/// Reviewers drop and add optional brackets. That can change the meaning, so it proves the quote neither way.
bool differsOnlyInBrackets(const QuotedCode &quote, const SourceFile &file, LineRange cited)
{
    constexpr int reach = 30;
    const std::string wanted = withoutBrackets(flatten(quote.text(), Leniency::Code));
    const FlatText &flat = file.flat(Leniency::Code);
    const std::string_view around =
        cited.first > 0 ? flat.text({cited.first - reach, cited.last + reach}) : flat.text();
    const std::string text = withoutBrackets(std::string(around));
    const size_t at = wanted.size() >= shortestTellingQuote ? text.find(wanted) : std::string::npos;
    // A match that ends inside a number is a changed literal.
    return at != std::string::npos
           && (!isWordByte(wanted.back()) || std::isdigit(static_cast<unsigned char>(text[at + wanted.size()])) == 0);
}

class CitationCheck {
public:
    CitationCheck(const Claim &claim, const Lookups &lookups)
        : m_claim(claim), m_lookups(lookups), m_files(lookups.files)
    {
        for (const Quote &quote : claim.quotes)
            (quote.kind == QuoteKind::Block ? m_blocks : m_spans).emplace_back(quote.text);
        for (const Place &place : claim.places.mid(0, mostSites)) {
            Site site{lookups.paths.resolve(place.path), rangeOf(place.line, place.endLine)};
            if (site.meaning.files.size() > 1)
                narrow(site, m_files, m_blocks.empty() ? m_spans : m_blocks);
            if (site.meaning.files.size() == 1)
                m_cited.append({site.meaning.files.front(), Side::New, site.lines});
            m_sites.append(std::move(site));
        }
    }

    Evidence run()
    {
        std::optional<Hit> best;
        for (const QuotedCode &quote : m_blocks) {
            const std::optional<Hit> hit = findBlock(quote);
            if (!hit && !quote.isEmpty())
                m_missed.push_back(&quote);
            if (hit && (!best || rank(*hit) < rank(*best)))
                best = hit;
        }
        Evidence evidence = best ? found(*best) : notFound();
        if (evidence.state != EvidenceState::Unlocated && evidence.state != EvidenceState::Outdated) {
            for (const QuotedCode *quote : m_missed)
                evidence.misses.append(quote->text());
        }
        return evidence;
    }

private:
    /// The first place is the finding's own; later ones support it.
    [[nodiscard]] std::tuple<bool, bool, int> rank(const Hit &hit) const
    {
        const Spot first = m_cited.value(0);
        return {!hit.isAsCited, hit.spot.path != first.path, hit.spot.lines.distanceTo(first.lines)};
    }

    std::optional<Hit> findInCited(const QuotedCode &quote)
    {
        std::optional<Hit> best;
        for (const Spot &cited : std::as_const(m_cited)) {
            auto hit = findInFile(m_files, quote, cited.path, cited.lines);
            if (hit && hit->isAsCited)
                return hit;
            if (!best)
                best = hit;
        }
        return best;
    }

    std::optional<Hit> findBlock(const QuotedCode &quote)
    {
        if (auto hit = findInCited(quote); hit && (hit->isAsCited || !quote.isEmpty()))
            return hit;
        if (quote.isEmpty() || isAmbiguous())
            return std::nullopt;
        QList<Spot> spots = findInNamesakes(quote);
        if (spots.isEmpty())
            spots = m_lookups.change.find(quote);
        if (spots.size() == 1 && quote.weight() >= shortestTellingQuote)
            return Hit{spots.front()};
        m_isSeenElsewhere = m_isSeenElsewhere || !spots.isEmpty();
        return std::nullopt;
    }

    QList<Spot> findInNamesakes(const QuotedCode &quote)
    {
        QList<Spot> spots;
        for (const Site &site : std::as_const(m_sites)) {
            for (const QString &path : site.meaning.namesakes) {
                if (const auto hit = findInFile(m_files, quote, m_files.anchorPath(path), site.lines))
                    spots.append(hit->spot);
            }
        }
        return spots;
    }

    /// A span in prose may be about other code than the cited, so it moves the anchor only if it is a statement that
    /// occurs once and nothing in the prose confirms the cited line.
    std::optional<Hit> findSpan(bool hasCitedLine)
    {
        std::optional<Hit> elsewhere;
        bool isLineConfirmed = false;
        for (const QuotedCode &span : m_spans) {
            auto hit = findInCited(span);
            const bool isAtLine = hit && hit->isAsCited && m_cited.front().lines.first > 0;
            // A whole line counts whatever it holds, even a row of stars that looks like a hidden secret.
            if (isAtLine && hit->isWholeLines && span.weight() >= shortestTellingQuote)
                return hit;
            if (!hit || span.isEmpty())
                continue;
            isLineConfirmed = isLineConfirmed || isAtLine;
            if (isMereName(span))
                continue;
            if (isAtLine)
                return hit;
            if (!elsewhere && hit->isUnique && span.weight() >= shortestTellingQuote
                && (hit->isWholeLines || !hasCitedLine))
                elsewhere = hit;
        }
        return isLineConfirmed ? std::nullopt : elsewhere;
    }

    Evidence anchored(EvidenceState state, const Spot &spot)
    {
        Evidence evidence{.state = state};
        m_files.anchorAt(evidence, spot);
        return evidence;
    }

    Evidence found(const Hit &hit)
    {
        if (!m_missed.empty())
            return anchored(EvidenceState::Located, hit.spot);
        return anchored(hit.isAsCited ? EvidenceState::Verified : EvidenceState::Moved, hit.spot);
    }

    Evidence notFound()
    {
        if (m_cited.isEmpty())
            return withoutFile();
        std::optional<Spot> place;
        for (qsizetype index = 0; !place && index < m_cited.size(); ++index)
            place = citedSpot(m_files, m_cited[index].path, m_cited[index].lines);
        if (m_missed.empty()) {
            if (const auto hit = findSpan(place && place->lines.first > 0))
                return found(*hit);
            if (place)
                return anchored(EvidenceState::Located, *place);
        }
        for (const Spot &cited : std::as_const(m_cited)) {
            if (auto outdated = findEarlier(cited.path, cited.lines))
                return *outdated;
        }
        if (m_isSeenElsewhere || std::ranges::any_of(m_missed, [&](const auto *quote) { return isInDoubt(*quote); }))
            return anchored(EvidenceState::Located, place.value_or(Spot{m_cited.front().path, Side::New, {}}));
        return refuted(m_cited.front());
    }

    std::optional<Evidence> findEarlier(const QString &path, LineRange lines)
    {
        if (m_missed.empty())
            return m_lookups.earlier.find(path, lines, nullptr);
        for (const QuotedCode *quote : m_missed) {
            if (auto outdated = m_lookups.earlier.find(path, lines, quote))
                return outdated;
        }
        return std::nullopt;
    }

    /// Whether a quote that matches nothing may be honest all the same.
    bool isInDoubt(const QuotedCode &quote)
    {
        static const QRegularExpression sentence(uR"(^\s*(?:\p{Lu}\p{Ll}+ |\p{Han}))"_s);
        const QString &path = m_cited.front().path;
        if (!m_files.read(Side::New, path) && !m_files.read(Side::Old, path))
            return true;
        if (const FilePointer file = m_files.read(Side::New, path);
            file && differsOnlyInBrackets(quote, *file, m_cited.front().lines))
            return true;
        if (!Language::of(path).isProse && quote.isProse() && quote.text().contains(sentence))
            return true;
        return std::ranges::any_of(mentionedFiles(quote), [&](const QString &mentioned) {
            return std::ranges::any_of(std::array{Side::New, Side::Old}, [&](Side side) {
                const FilePointer file = m_files.read(side, mentioned);
                return file && hasEveryLine(quote, *file);
            });
        });
    }

    /// The cited files, and those that the text or a trail names: a quote may show a caller or a definition.
    QStringList mentionedFiles(const QuotedCode &quote)
    {
        static const QRegularExpression fileName(uR"((?<![\w./-])[\w./-]+\.[A-Za-z]\w*)"_s);
        QStringList paths;
        for (const Site &site : std::as_const(m_sites))
            paths << site.meaning.files;
        for (const Trail &trail : m_claim.trails) {
            for (const TrailStep &step : trail.steps)
                paths << m_lookups.paths.resolve(step.place.path).files;
        }
        const QString text = m_claim.title + u' ' + m_claim.body + u' ' + quote.text().section(u'\n', 0, 0);
        for (const QRegularExpressionMatch &match : fileName.globalMatch(text)) {
            if (isKnownSuffix(suffixOf(match.captured())))
                paths << m_lookups.paths.resolve(match.captured()).files;
        }
        paths.removeDuplicates();
        return paths.mid(0, mostSites);
    }

    Evidence refuted(Spot cited)
    {
        Evidence evidence{.state = EvidenceState::Refuted,
                          .refutation = m_missed.empty() ? Refutation::PastTheEnd : Refutation::QuoteNotFound};
        if (!m_files.read(Side::New, cited.path))
            cited.side = Side::Old;
        if (const FilePointer file = m_files.read(cited.side, cited.path)) {
            cited.lines =
                m_missed.empty() ? file->clamped(cited.lines) : mostAlike(*m_missed.front(), *file, cited.lines);
            m_files.pointNear(evidence, cited);
        }
        return evidence;
    }

    [[nodiscard]] bool isAmbiguous() const
    {
        return m_cited.isEmpty() && std::ranges::any_of(m_sites, [](const Site &site) {
                   return site.meaning.files.size() > 1 && !site.meaning.isCut;
               });
    }

    Evidence withoutFile()
    {
        for (const Site &site : std::as_const(m_sites)) {
            if (!site.meaning.files.isEmpty())
                return {.state = EvidenceState::Ambiguous, .candidates = site.meaning.files};
        }
        for (const QuotedCode &span : m_spans) {
            const bool isTelling = span.weight() >= shortestTellingQuote && !isMereName(span);
            if (const QList<Spot> spots = isTelling ? findInNamesakes(span) : QList<Spot>(); spots.size() == 1)
                return found({spots.front()});
        }
        for (const Site &site : std::as_const(m_sites)) {
            if (auto outdated = findEarlier(site.meaning.missing, site.lines))
                return *outdated;
        }
        if (m_sites.isEmpty() || m_sites.front().meaning.missing.isEmpty() || saysFileIsMissing(m_sites.front()))
            return {};
        return {.state = EvidenceState::Refuted, .refutation = Refutation::NoSuchFile};
    }

    /// "There is no tests/test_refund.py" cites a file that does not exist, and is right.
    [[nodiscard]] bool saysFileIsMissing(const Site &site) const
    {
        if (site.lines.first > 1 || !m_missed.empty())
            return false;
        const QString file =
            uR"((?:\bfile\b|[\w./-]*%1))"_s.arg(QRegularExpression::escape(site.meaning.missing.section(u'/', -1)));
        const QRegularExpression absence(
            uR"(\b(?:missing|no|add|create|lacks?)\W+(?:\w+\W+){0,2}%1|%1\W+(?:is |was )?(?:missing|absent|not found|does not exist))"_s
                .arg(file),
            QRegularExpression::CaseInsensitiveOption);
        return m_claim.title.contains(absence) || m_claim.body.contains(absence);
    }

    const Claim &m_claim;
    const Lookups &m_lookups;
    SnapshotFiles &m_files;
    std::vector<QuotedCode> m_blocks;
    std::vector<QuotedCode> m_spans;
    QList<Site> m_sites;
    QList<Spot> m_cited; ///< the sites that mean one file
    std::vector<const QuotedCode *> m_missed;
    bool m_isSeenElsewhere = false; ///< a missed block is in the change, but not at any one place
};

} // namespace

Evidence checkCitation(const Claim &claim, const Lookups &lookups)
{
    return CitationCheck(claim, lookups).run();
}

} // namespace gavel::evidence
