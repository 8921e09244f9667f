// SPDX-License-Identifier: MIT
#include "rules/filtersyntax.h"

#include "model/tr.h"
#include "rules/listindex.h"

#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

/// A term as it was typed.
struct RawTerm {
    qsizetype start = 0; ///< after any minus sign
    qsizetype lastValue = 0;
    qsizetype end = 0;
    bool negated = false;
    bool quoteOpen = false;
    QString key;
    QStringList values{QString()};
};

RawTerm readTerm(const QString &text, qsizetype at)
{
    // Not "std::move", "http://host" or "refund.py:42", which are words.
    static const QRegularExpression keyed(uR"(\G([A-Za-z]+):(?!:|//))"_s);
    RawTerm term{.negated = text[at] == u'-'};
    at += term.negated ? 1 : 0;
    term.start = at;
    if (const QRegularExpressionMatch match = keyed.match(text, at); match.hasMatch()) {
        term.key = match.captured(1);
        at = match.capturedEnd();
    }
    term.lastValue = at;
    for (; at < text.size() && (term.quoteOpen || !text[at].isSpace()); ++at) {
        if (text[at] == u'"') {
            term.quoteOpen = !term.quoteOpen;
        } else if (text[at] == u',' && !term.quoteOpen && !term.key.isEmpty()) {
            term.values.append(QString());
            term.lastValue = at + 1;
        } else {
            term.values.last() += text[at];
        }
    }
    term.end = at;
    return term;
}

QList<RawTerm> readTerms(const QString &text)
{
    QList<RawTerm> terms;
    for (qsizetype at = 0; at < text.size();)
        at = text[at].isSpace() ? at + 1 : terms.emplace_back(readTerm(text, at)).end;
    return terms;
}

std::optional<FilterKey> keyCalled(const QString &name)
{
    const QString lower = name.toLower();
    return lower == u"file" ? FilterKey::Path : fromWireName<FilterKey>(lower);
}

QString quotedIfNeeded(const QString &value)
{
    const bool plain = std::ranges::none_of(value, [](QChar letter) { return letter.isSpace() || letter == u','; });
    return plain ? value : u'"' + value + u'"';
}

QStringList valuesStarting(const QString &typed, FilterKey key, const ListIndex &index)
{
    constexpr qsizetype most = 40;
    const QStringList all = key == FilterKey::Reviewer ? index.reviewers
                            : key == FilterKey::Rule   ? index.rules
                            : key == FilterKey::Path   ? index.paths
                                                       : fixedValuesOf(key);
    QStringList found;
    for (const QString &name : all) {
        if (name.isEmpty() || !name.startsWith(typed, Qt::CaseInsensitive))
            continue;
        // A path is completed one folder at a time.
        const qsizetype slash = key == FilterKey::Path ? name.indexOf(u'/', typed.size()) : -1;
        if (const QString choice = quotedIfNeeded(slash < 0 ? name : name.left(slash + 1)); !found.contains(choice))
            found.append(choice);
        if (found.size() == most)
            break;
    }
    return found == QStringList{quotedIfNeeded(typed)} ? QStringList() : found;
}

} // namespace

Result<QList<FilterTerm>> parseFilter(const QString &text, bool typing)
{
    QList<FilterTerm> terms;
    for (RawTerm &raw : readTerms(text)) {
        const std::optional<FilterKey> key = keyCalled(raw.key);
        if (!raw.key.isEmpty() && !key)
            return fail(
                Tr::tr("The filter has no key \"%1\".").arg(raw.key),
                Tr::tr("Use one of %1, or put the words in quotes.").arg(allWireNames<FilterKey>().join(u", "_s)));
        if (raw.quoteOpen && !typing)
            return fail(Tr::tr("A quote in the filter is not closed."));
        raw.values.removeAll(QString());
        if (!raw.values.isEmpty())
            terms.append({key, raw.negated, raw.values});
        else if (key && !typing)
            return fail(Tr::tr("\"%1:\" in the filter has no value.").arg(raw.key),
                        Tr::tr("Put one directly after the colon."));
    }
    return terms;
}

QStringList fixedValuesOf(FilterKey key)
{
    switch (key) {
    case FilterKey::Severity: {
        QStringList names = allWireNames<Severity>();
        std::ranges::reverse(names);
        return names;
    }
    case FilterKey::Status: return allWireNames<Status>();
    case FilterKey::Evidence: return allWireNames<EvidenceState>();
    case FilterKey::Is: return allWireNames<Trait>() + allWireNames<Status>() + allWireNames<EvidenceState>();
    default: return {};
    }
}

FilterCompletion completionsOf(const QString &text, const ListIndex &index)
{
    const QList<RawTerm> terms = readTerms(text);
    const RawTerm term =
        !terms.isEmpty() && terms.last().end == text.size() ? terms.last() : RawTerm{.start = text.size()};
    if (const std::optional<FilterKey> key = keyCalled(term.key))
        return {term.lastValue, valuesStarting(term.values.last(), *key, index)};
    FilterCompletion completion{.start = term.start};
    for (const QString &key : allWireNames<FilterKey>()) {
        if (key.startsWith(text.mid(term.start), Qt::CaseInsensitive))
            completion.choices.append(key + u':');
    }
    return completion;
}

} // namespace gavel
