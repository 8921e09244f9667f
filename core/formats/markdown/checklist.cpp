// SPDX-License-Identifier: MIT
#include "formats/markdown/checklist.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"

namespace gavel::formats {
namespace {

ChecklistItem itemOf(const QString &text)
{
    static const QRegularExpression parts(uR"(^(?:\[(.)\])?[^\p{L}]*(.*?)(?:(?:[:|(]| [—–-] |(?=\p{So}))\s*(.*))?$)"_s);
    static const auto skipped = anyCase(uR"(^\W*(?:not\b|n/?a\b|skip|omit|no\W*$|no \||out of scope)|^(?:❌|⏭))"_s);
    static const auto verdict = anyCase(
        uR"(^\W*(?:not \w+|n/?a\b|skipped|omitted|no\W*$|no \||applied|checked|covered|done|yes)?[^\p{L}`]*)"_s);
    const QRegularExpressionMatch match = parts.match(text);
    const QString status = match.captured(3);
    const bool applied = match.captured(1) != u" " && !status.contains(skipped) && !text.startsWith(u"❌");
    const QString note = QString(status).remove(verdict);
    // "Not applicable" is a reason in itself; "skipped" is not.
    static const auto isReason = anyCase(uR"(applicable|n/?a\b|relevant)"_s);
    return {match.captured(2).trimmed(), applied, note.isEmpty() && status.contains(isReason) ? status : note};
}

} // namespace

QList<ChecklistItem> checklistItemsOf(const QString &markdown)
{
    static const auto gathered = anyCase(
        uR"(^\W*(?:categories )?(checklist(?: coverage)?|applied|checked|covered|assessed|reviewed|(skipped|omitted|not \w+|n/a))(?: categories)?\W*:\s*(.+))"_s);
    static const QRegularExpression comma(uR"([,;](?![^()]*\)))"_s);
    QList<ChecklistItem> items;
    for (const QString &line : markdown.split(u'\n')) {
        const QString text = plainText(line);
        const QRegularExpressionMatch list = gathered.match(text);
        for (const QString &part : list.hasMatch() ? list.captured(3).split(comma) : QStringList{text}) {
            ChecklistItem item = itemOf(part.trimmed());
            if (list.hasCaptured(2)) {
                item.applied = false;
                item.note = item.note.isEmpty() ? itemOf(item.category + u':' + list.captured(2)).note : item.note;
            }
            // A wrapped line goes on with the reason of the one before.
            const bool goesOn = !items.isEmpty() && !list.hasMatch() && !text.isEmpty() && item.category == text
                                && text.front().isLower();
            if (goesOn)
                items.last().note = QString(items.last().note + u' ' + text).trimmed();
            else if (!item.category.isEmpty())
                items.append(item);
        }
    }
    return items;
}

bool listsCategories(const QString &firstHeading)
{
    static const auto heading = anyCase(uR"(^(?:\w+ )?(?:category|dimension|domain)$)"_s);
    return plainText(firstHeading).contains(heading);
}

QString categoryInTitle(const QString &title)
{
    static const QRegularExpression opening(
        uR"(^(?|\[(\p{L}+(?:[ /]\p{L}+){0,2})\] |(\p{Lu}\p{Ll}+(?:[ /]\p{L}+){0,2})(?:: | [—–] ))\S)"_s);
    return opening.match(title).captured(1);
}

QString categoryInHeading(const QString &heading)
{
    static const auto named = anyCase(
        uR"(^[^\p{L}]*((?:code |coding )?(?:style|formatting)(?:(?: and | & |/)(?:formatting|naming|style))?|architectur\w+ drift)(?: (?:issues|findings))?[^\p{L}]*$)"_s);
    return named.match(heading).captured(1);
}

} // namespace gavel::formats
