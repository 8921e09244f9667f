// SPDX-License-Identifier: MIT
#include "evidence/earliercode.h"

#include "evidence/quotesearch.h"

namespace gavel::evidence {
namespace {

std::optional<LineRange> linesIn(const SourceFile &file, LineRange cited, const QuotedCode *quote)
{
    if (!quote)
        return cited.first <= file.lineCount() ? std::optional(file.clamped(cited)) : std::nullopt;
    if (const auto match = findNear(*quote, file, cited))
        return match->lines;
    const std::vector<QuoteMatch> matches = findAll(*quote, file);
    return matches.empty() ? std::nullopt : std::optional(matches.front().lines);
}

} // namespace

std::optional<Evidence> EarlierCode::find(const QString &path, LineRange cited, const QuotedCode *quote)
{
    for (const SourceTree *tree : m_files.trees().earlier) {
        FilePointer old = m_files.read(*tree, path);
        if (!old)
            old = m_files.read(*tree, m_files.basePath(path));
        if (const auto lines = old ? linesIn(*old, cited, quote) : std::nullopt)
            return outdated(tree, path, *old, *lines);
    }
    return std::nullopt;
}

Evidence EarlierCode::outdated(const SourceTree *tree, const QString &path, const SourceFile &old, LineRange lines)
{
    Evidence evidence{.state = EvidenceState::Outdated, .code = old.excerpt(lines), .codeKey = old.keyOf(lines)};
    if (const FilePointer current = m_files.read(Side::New, path)) {
        const LineMap &map = m_maps.try_emplace({tree, path}, old, *current).first->second;
        m_files.pointAt(evidence, {path, Side::New, map.successorOf(lines)});
    }
    return evidence;
}

} // namespace gavel::evidence
