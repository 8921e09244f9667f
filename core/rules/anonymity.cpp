// SPDX-License-Identifier: MIT
#include "rules/anonymity.h"

#include "model/tr.h"

#include <algorithm>

namespace gavel {
namespace {

/// Matches any of them as a whole word, the longest first.
std::optional<QRegularExpression> anyOf(QStringList words)
{
    words.removeAll(QString());
    words.removeDuplicates();
    if (words.isEmpty())
        return std::nullopt;
    std::ranges::sort(words, std::greater{}, &QString::size);
    for (QString &word : words)
        word = QRegularExpression::escape(word);
    return QRegularExpression(uR"((?<![\w-])@?(?:%1)(?![\w-]))"_s.arg(words.join(u'|')),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

Anonymiser::Anonymiser(const Review &review, const QString &code)
{
    static const QStringList everyday =
        u"review reviewer report findings notes comments lint test tests bug bugs code "
        "security quality performance correctness style design results output"_s.split(u' ');
    static const QRegularExpression numberedId(uR"(\A\p{L}[\p{L}_-]*-\d+\z)"_s);
    QStringList ids;
    QStringList names;
    for (const FindingState &state : review.findings) {
        if (!state.finding.fromAnalyser && state.finding.claim.sourceId.contains(numberedId))
            ids.append(state.finding.claim.sourceId);
        names.append(state.finding.reviewer);
    }
    for (const ReviewerState &reviewer : review.reviewers)
        names.append(reviewer.report.reviewer);
    names.removeDuplicates();
    for (QString &name : names) {
        const std::optional<QRegularExpression> word = anyOf({name});
        if (name.size() < 3 || everyday.contains(name, Qt::CaseInsensitive) || (word && code.contains(*word)))
            name.prepend(u'@');
    }
    m_ids = anyOf(ids);
    m_names = anyOf(names);
}

QString Anonymiser::operator()(QString text) const
{
    if (m_ids)
        text.replace(*m_ids, u"[a finding]"_s);
    if (m_names)
        text.replace(*m_names, u"[a reviewer]"_s);
    return text;
}

} // namespace gavel
