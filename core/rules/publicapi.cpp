// SPDX-License-Identifier: MIT
#include "rules/publicapi.h"

#include "model/tr.h"
#include "rules/filekinds.h"

#include <QMultiMap>
#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

struct CallShape {
    int required = 0;
    int accepted = 0;
    bool variadic = false;
    QStringList keywords; ///< names by which callers may pass arguments

    [[nodiscard]] bool takesAllCallsOf(const CallShape &old) const
    {
        const auto isKept = [&](const QString &name) { return keywords.contains(name); };
        return required <= old.required
               && (variadic
                   || (!old.variadic && accepted >= old.accepted && std::ranges::all_of(old.keywords, isKept)));
    }
};

/// By name; what is not called has no signature.
using Offers = QMultiMap<QString, std::optional<CallShape>>;

/// The parameters in the brackets that open just before `start`.
QStringList parametersAt(const QString &text, qsizetype start)
{
    QStringList parameters{QString()};
    int depth = 0;
    for (qsizetype at = start; at < text.size() && (depth > 0 || text[at] != u')'); ++at) {
        const QChar character = text[at];
        const bool isArrow = character == u'>' && (text[at - 1] == u'=' || text[at - 1] == u'-');
        if (QStringView(u"([{<").contains(character))
            ++depth;
        else if (QStringView(u")]}>").contains(character) && !isArrow && depth > 0)
            --depth;
        if (character == u',' && depth == 0)
            parameters.append(QString());
        else if (depth == 0)
            parameters.last().append(character);
    }
    for (QString &parameter : parameters)
        parameter = parameter.simplified();
    parameters.removeIf([](const QString &parameter) {
        return parameter.isEmpty() || parameter == u"void" || parameter == u"*" || parameter == u"/";
    });
    return parameters;
}

CallShape signatureAt(const QString &text, qsizetype start, bool isPython)
{
    static const QRegularExpression optional(uR"(=(?!>)|^\w+\?)"_s);
    CallShape signature;
    for (const QString &parameter : parametersAt(text, start)) {
        if (parameter.contains(u"...") || parameter.startsWith(u"params ")
            || (isPython && parameter.startsWith(u'*'))) {
            signature.variadic = true;
            continue;
        }
        ++signature.accepted;
        signature.required += parameter.contains(optional) ? 0 : 1;
        const QString name = parameter.section(u':', 0, 0).section(u'=', 0, 0).trimmed();
        if (isPython && name != u"self" && name != u"cls")
            signature.keywords.append(name);
    }
    return signature;
}

/// Each has the group `name`, and `call` if a list of parameters opens at its end.
QStringList declarationPatterns(const QString &suffix)
{
    static const QList<std::pair<QString, QStringList>> table{
        {u"js jsx mjs cjs ts tsx mts cts"_s,
         {uR"(^export\s+(?:default\s+|declare\s+)?(?:async\s+)?function[\s*]+(?<name>[\w$]+)\s*(?:<[^(]*>)?(?<call>\())"_s,
          uR"(^export\s+(?:default\s+|declare\s+)?(?:abstract\s+)?(?:class|const|let|var|interface|type|enum)\s+(?<name>[\w$]+))"_s,
          uR"(^(?:module\.)?exports\.(?<name>[\w$]+)\s*=)"_s}},
        {u"go"_s,
         {uR"(^func\s+(?:\([^)]*\)\s*)?(?<name>[A-Z]\w*)(?:\[[^(]*\])?(?<call>\())"_s,
          uR"(^(?:type|var|const)\s+(?<name>[A-Z]\w*))"_s}},
        {u"rs"_s,
         {uR"(^\h*pub\s+(?:(?:const|async|unsafe|extern\s+"\w+")\s+)*fn\s+(?<name>\w+)\s*(?:<[^(]*>)?(?<call>\())"_s,
          uR"(^\h*pub\s+(?:struct|enum|trait|type|mod|static|const)\s+(?!fn\b|unsafe\b)(?<name>\w+))"_s}},
        {u"java cs"_s,
         {uR"(^\h*(?:public|protected)\h[^=;({\n]*?\b(?<name>\w+)\h*(?<call>\())"_s,
          uR"(^\h*public\h(?:\w+\h)*?(?:class|interface|enum|record|struct)\h+(?<name>\w+))"_s}},
        {u"h hh hpp hxx"_s,
         {uR"(^(?!static\b|typedef\b|using\b)[\w\[][^=;(){}\n]*?[\h*&](?<name>\w+)\h*(?<call>\())"_s,
          uR"(^(?:class|struct|enum(?:\h+class)?)\h+(?<name>\w+)[^;\n]*$)"_s}},
    };
    for (const auto &[suffixes, patterns] : table) {
        if (suffixes.split(u' ').contains(suffix))
            return patterns;
    }
    return {};
}

/// The names in `export {a, b as c}` or `from x import a, b as c`.
void addListed(Offers &offers, const QString &text, const QRegularExpression &listing)
{
    for (const QRegularExpressionMatch &match : listing.globalMatch(text)) {
        for (const QString &item : match.captured(1).split(u',')) {
            const QString name = item.simplified().section(u' ', -1);
            if (!name.isEmpty() && !name.startsWith(u'_'))
                offers.insert(name, std::nullopt);
        }
    }
}

Offers pythonOffers(const QString &path, QString text)
{
    static const QRegularExpression prose(uR"x("""(?s:.*?)"""|'''(?s:.*?)'''|"[^"\n]*"|'[^'\n]*'|#.*)x"_s);
    static const QRegularExpression declaration(uR"(^(\h*)(?:async\h+)?(def|class)\h+(\w+)(?:\[.*?\])?\h*(\()?)"_s,
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression reexport(uR"(^from\h+\.\S*\h+import\h+(?|\(([^)]*)\)|(.*)))"_s,
                                             QRegularExpression::MultilineOption);
    text.remove(prose);
    Offers offers;
    QString owner; // the public class whose body this is
    qsizetype memberIndent = 0;
    for (const QRegularExpressionMatch &match : declaration.globalMatch(text)) {
        const qsizetype indent = match.capturedLength(1);
        const QString name = match.captured(3);
        const bool isClass = match.captured(2) == u"class";
        const bool isPublic = !name.startsWith(u'_') || name == u"__init__";
        if (indent == 0)
            owner = isClass && isPublic ? name : QString();
        if (indent == 0 || memberIndent == 0)
            memberIndent = indent;
        if (isPublic && (indent == 0 || (!owner.isEmpty() && indent == memberIndent)))
            offers.insert(indent == 0 ? name : owner + u'.' + name,
                          isClass ? std::nullopt : std::optional(signatureAt(text, match.capturedEnd(), true)));
    }
    if (path.endsWith(u"__init__.py"))
        addListed(offers, text, reexport);
    return offers;
}

Offers offersOf(const QString &path, QString text)
{
    static const QRegularExpression comments(uR"x("(?:[^"\\\n]|\\.)*"(*SKIP)(*F)|/\*(?s:.*?)\*/|//.*)x"_s);
    static const QRegularExpression exported(uR"(^export\s+(?:type\s+)?\{([^}]*)\})"_s,
                                             QRegularExpression::MultilineOption);
    const QString suffix = suffixOrNameOf(path);
    if (suffix == u"py" || suffix == u"pyi")
        return pythonOffers(path, text);
    const QStringList patterns = declarationPatterns(suffix);
    Offers offers;
    if (patterns.isEmpty())
        return offers;
    text.remove(comments);
    for (const QString &pattern : patterns) {
        const QRegularExpression declaration(pattern, QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch &match : declaration.globalMatch(text))
            offers.insert(match.captured(u"name"), match.captured(u"call").isEmpty()
                                                       ? std::nullopt
                                                       : std::optional(signatureAt(text, match.capturedEnd(), false)));
    }
    addListed(offers, text, exported);
    return offers;
}

} // namespace

QStringList apiBreaksIn(const QString &path, const QString &before, const QString &after)
{
    const Offers old = offersOf(path, before);
    const Offers now = offersOf(path, after);
    QStringList breaks;
    for (auto offer = old.begin(); offer != old.end(); ++offer) {
        const auto stillFits = [&](const std::optional<CallShape> &signature) {
            return !signature || !offer.value() || signature->takesAllCallsOf(*offer.value());
        };
        if (!now.contains(offer.key()))
            breaks.append(Tr::tr("%1 is gone.").arg(offer.key()));
        else if (std::ranges::none_of(now.values(offer.key()), stillFits))
            breaks.append(Tr::tr("%1 takes other arguments, so existing calls may not fit.").arg(offer.key()));
    }
    breaks.removeDuplicates();
    return breaks;
}

} // namespace gavel
