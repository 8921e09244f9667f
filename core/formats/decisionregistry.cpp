// SPDX-License-Identifier: MIT
#include "formats/decisionregistry.h"

#include "model/text.h"
#include "model/tr.h"

#include <QRegularExpression>
#include <cmark-gfm.h>

#include <algorithm>
#include <memory>

namespace gavel {
namespace {

constexpr QStringView changelogKey = u"changelog";

struct Heading {
    qsizetype line = 0; ///< from 0
    int level = 0;
    QString key;
};

/// The words of a title, without a leading date.
QString keyOf(const QString &title)
{
    static const QRegularExpression date(uR"(^[\s#*_\[]*\d{4}-\d\d-\d\d)"_s);
    static const QRegularExpression noise(uR"([^\p{L}\p{N}])"_s);
    return title.normalized(QString::NormalizationForm_KC).remove(date).remove(noise).toCaseFolded();
}

/// Each with its own line end.
QStringList linesOf(const QString &text)
{
    static const QRegularExpression afterLineEnd(uR"((?<=\n)|(?<=\r)(?!\n))"_s);
    return text.split(afterLineEnd, Qt::SkipEmptyParts);
}

/// Those of the document itself: none from a fence, a quote or a comment.
QList<Heading> headingsOf(const QStringList &lines)
{
    const QByteArray utf8 = lines.join(QString()).replace(QChar::Nbsp, u' ').toUtf8();
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(utf8.constData(), static_cast<size_t>(utf8.size()), CMARK_OPT_DEFAULT), cmark_node_free);
    QList<Heading> headings;
    for (cmark_node *node = cmark_node_first_child(document.get()); node; node = cmark_node_next(node)) {
        const qsizetype line = cmark_node_get_start_line(node) - 1;
        if (cmark_node_get_type(node) == CMARK_NODE_HEADING)
            headings.append({line, cmark_node_get_heading_level(node), keyOf(lines.value(line))});
    }
    return headings;
}

bool isChangelog(const Heading &heading)
{
    return heading.key == changelogKey;
}

bool hasHeading(const QStringList &lines, const QString &key)
{
    return std::ranges::count(headingsOf(lines), key, &Heading::key) > 0;
}

/// The text on one line, where it can start no block, link or HTML. Code spans stay.
QString asText(const QString &text)
{
    static const QRegularExpression codeOrMarkup(uR"((?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|([\\<\[`]|#(?=#*$)))"_s);
    const QString line = visibleText(text.simplified());
    QString escaped;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : codeOrMarkup.globalMatch(line)) {
        if (match.hasCaptured(2)) {
            escaped += line.mid(copied, match.capturedStart() - copied) + u'\\';
            copied = match.capturedStart();
        }
    }
    return escaped + line.mid(copied);
}

QStringList entryLines(const RegistryEntry &entry, const QString &day)
{
    QString interest = wireName(entry.interest);
    interest[0] = interest[0].toUpper();
    const auto field = [](const QString &name, const QString &text) {
        return u"- %1: %2"_s.arg(name, asText(text)).trimmed();
    };
    return {u"## %1 - %2"_s.arg(day, asText(entry.title)),
            QString(),
            field(u"Interest level"_s, interest),
            field(u"Context"_s, entry.context),
            field(u"Decision / Insight"_s, entry.decision),
            field(u"Rationale"_s, entry.rationale),
            field(u"Avoid repeating"_s, entry.avoid),
            field(u"Source"_s, entry.source),
            QString()};
}

QString changelogLine(const RegistryEntry &entry, const QString &day)
{
    static const QRegularExpression frame(uR"(^because\s+|[\s.]+$)"_s, QRegularExpression::CaseInsensitiveOption);
    const QString why = entry.why.simplified().remove(frame);
    return u"- %1: Created entry \"%2\" because %3."_s.arg(day, asText(entry.title),
                                                           why.isEmpty() ? u"a review settled it"_s : asText(why));
}

/// Edits lines, ending new ones as most of the file's do.
class Page {
public:
    explicit Page(const QString &text) : lines(linesOf(text))
    {
        const qsizetype pairs = text.count(u"\r\n");
        const qsizetype feeds = text.count(u'\n') - pairs;
        if (pairs > feeds)
            m_lineEnd = u"\r\n"_s;
        else if (text.count(u'\r') - pairs > feeds)
            m_lineEnd = u"\r"_s;
        if (!text.isEmpty() && !text.endsWith(u'\n') && !text.endsWith(u'\r'))
            lines.last() += m_lineEnd;
    }

    [[nodiscard]] bool isBlank(qsizetype line) const { return lines.value(line).trimmed().isEmpty(); }

    /// With `apart`, after a blank line.
    void insert(qsizetype at, QStringList added, bool apart)
    {
        if (apart && !isBlank(at - 1))
            added.prepend(QString());
        for (const QString &line : std::as_const(added))
            lines.insert(at++, line + m_lineEnd);
    }

    QStringList lines;

private:
    QString m_lineEnd = u"\n"_s;
};

/// At the end of the section, or at its top if it runs from new to old.
void addToChangelog(Page &page, qsizetype heading, qsizetype end, const QString &line)
{
    static const QRegularExpression dated(uR"(^[-*+]\s+\W*(\d{4}-\d\d-\d\d))"_s);
    QMap<qsizetype, QString> dates;
    for (qsizetype at = heading; at < end; ++at) {
        if (const QRegularExpressionMatch match = dated.match(page.lines.at(at)); match.hasMatch())
            dates.insert(at, match.captured(1));
    }
    if (!dates.isEmpty() && dates.first() > dates.last())
        return page.insert(dates.firstKey(), {line}, false);
    while (page.isBlank(end - 1))
        --end;
    page.insert(end, page.isBlank(end) ? QStringList{line} : QStringList{line, QString()}, dates.isEmpty());
}

} // namespace

bool hasRegistryEntry(const QByteArray &registry, const QString &title)
{
    return hasHeading(linesOf(decodeText(registry).text), keyOf(title));
}

bool hasMisplacedChangelog(const QByteArray &registry)
{
    const QList<Heading> headings = headingsOf(linesOf(decodeText(registry).text));
    const auto changelog = std::find_if(headings.crbegin(), headings.crend(), isChangelog);
    return changelog != headings.crend() && std::any_of(headings.crbegin(), changelog, [&](const Heading &later) {
               return later.level <= changelog->level;
           });
}

Result<QByteArray> withRegistryEntry(const QByteArray &registry, const RegistryEntry &entry, QDate day)
{
    const QString date = day.toString(Qt::ISODate);
    const QString key = keyOf(date + u' ' + entry.title);
    if (key.isEmpty() || key == changelogKey || entry.decision.trimmed().isEmpty())
        return fail(Tr::tr("An entry needs a title of its own, and a decision."));
    if (looksBinary(registry))
        return fail(Tr::tr("%1 is not a text file.").arg(registryPath));
    DecodedText decoded = decodeText(registry);
    Page page(decoded.text);
    if (hasHeading(page.lines, key))
        return fail(Tr::tr("%1 already has an entry \"%2\".").arg(registryPath, entry.title.simplified()),
                    Tr::tr("Edit that one, or choose another title."));

    if (decoded.text.trimmed().isEmpty())
        page.insert(0, {u"# Decisions"_s}, false);
    if (std::ranges::none_of(headingsOf(page.lines), isChangelog))
        page.insert(page.lines.size(), {u"## Changelog"_s}, true);
    const QList<Heading> headings = headingsOf(page.lines);
    const auto changelog = std::find_if(headings.crbegin(), headings.crend(), isChangelog);
    if (changelog == headings.crend())
        return fail(Tr::tr("%1 ends inside a code block or comment, where an entry would be lost.").arg(registryPath),
                    Tr::tr("Close that block."));

    const auto next = std::find_if(changelog.base(), headings.cend(),
                                   [&](const Heading &heading) { return heading.level <= changelog->level; });
    addToChangelog(page, changelog->line, next == headings.cend() ? page.lines.size() : next->line,
                   changelogLine(entry, date));
    page.insert(changelog->line, entryLines(entry, date), true);

    decoded.text = page.lines.join(QString());
    if (const std::optional<QByteArray> bytes = encodeText(decoded))
        return *bytes;
    return fail(Tr::tr("%1 is not saved as Unicode, and cannot hold some of these characters.").arg(registryPath),
                Tr::tr("Save it as UTF-8."));
}

} // namespace gavel
