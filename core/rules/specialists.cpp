// SPDX-License-Identifier: MIT
#include "rules/specialists.h"

#include "model/tr.h"
#include "rules/wording.h"

#include <QHash>

#include <algorithm>

namespace gavel {
namespace {

struct Category {
    QString name;
    QString synonyms; ///< a pattern
};

const QList<std::pair<QString, QList<Category>>> &checklists()
{
    static const Category input{u"input validation"_s, uR"(inputs?|validat\w+|saniti[sz]\w+|injection)"_s};
    static const Category supplyChain{
        supplyChainCategory.toString(),
        uR"(supply\W?chains?|dependenc\w+|third\W?party|sbom|sca|packages|(?:vulnerable|outdated) components)"_s};
    static const Category ai{
        aiThreatsCategory.toString(),
        uR"(ai|llms?|ml|genai|prompt injection|machine learning|artificial intelligence|(?:language )?model (?:threats|security|risks)|agentic)"_s};
    static const QList<std::pair<QString, QList<Category>>> all{
        {u"bug-review"_s,
         {input,
          {u"error handling"_s, uR"(errors?|exceptions?|failures?|faults?)"_s},
          {u"concurrency"_s,
           uR"(concurren\w+|threads?|threading|races?|async\w*|synchroni[sz]\w+|locking|deadlocks?|parallel\w*|shared state)"_s},
          {u"resources"_s, uR"(resources?|leaks?|memory|clean\W?up|lifetimes?)"_s},
          {u"boundaries and arithmetic"_s,
           uR"(boundar\w+|bounds|arithmetic|overflows?|off\W?by\W?one|edge cases?|numeric\w*|integers?)"_s},
          {u"null"_s, uR"(null\w*|nil|none (?:handling|checks?|safety|values?)|undefined|optionals|missing values?)"_s},
          {u"logging"_s, uR"(logs?|logging|observab\w+|diagnostics|telemetry|monitoring)"_s},
          {u"tests that mean something"_s, uR"(tests?|testing|assertions?)"_s}}},
        {u"code-review"_s,
         {{u"design"_s, uR"(design|architectur\w+|structure)"_s},
          {u"functionality"_s, uR"(functional\w*|correctness|behaviou?r|logic)"_s},
          {u"complexity"_s, uR"(complex\w*|simplicity|over\W?engineer\w+)"_s},
          {u"tests"_s, uR"(tests?|testing)"_s},
          {u"naming"_s, uR"(naming|names|identifiers)"_s},
          {u"comments"_s, uR"(comments?|commenting|docstrings?)"_s},
          {u"style"_s, uR"(styl\w+|formatting|conventions?|lint\w*)"_s},
          {u"documentation"_s, uR"(document\w*|docs?|readme)"_s}}},
        {u"quality-review"_s,
         {{u"standards"_s, uR"(standards?|conventions?|guidelines?|lint\w*|best practices?)"_s},
          {u"maintainability"_s, uR"(maintain\w+|maintenance|readab\w+|clean code|code smells?)"_s},
          {u"architecture drift"_s, uR"(architectur\w+|drift|layering)"_s},
          {u"efficiency"_s, uR"(efficien\w+|performance|optimi[sz]\w+)"_s},
          {u"technical debt"_s, uR"(debts?)"_s}}},
        {u"security-review"_s,
         {input,
          {u"output encoding"_s, uR"(outputs?|encoding|escaping|xss|cross\W?site scripting)"_s},
          {u"authentication"_s, uR"(authenticat\w+|authn?|log\W?in|passwords?|identity)"_s},
          {u"sessions"_s, uR"(sessions?|cookies?)"_s},
          {u"access control"_s, uR"(access|authori[sz]\w+|authz|permissions?|privileges?|rbac)"_s},
          {u"errors and logging"_s, uR"(errors?|exceptions?|logs?|logging|audit\w*)"_s},
          {u"cryptography"_s, uR"(crypt\w+|encrypt\w+|hashing|tls|ciphers?)"_s},
          ai,
          supplyChain}},
        {u"mr-robot"_s,
         {{u"attack surface"_s, uR"(surfaces?|recon\w*|entry points?|threat model\w*|exposure)"_s},
          {u"weaknesses"_s, uR"(weak\w+|vulnerab\w+|exploit\w*|cwes?|owasp|flaws?)"_s},
          {u"how they chain"_s,
           uR"((?<!supply.)chain\w*|attack (?:paths?|trees?|scenarios?)|lateral movement|escalation)"_s},
          supplyChain,
          {u"API and infrastructure"_s, uR"(apis?|infra\w*|endpoints?|cloud|containers?|deployments?|network\w*)"_s},
          ai}},
        {u"frontier"_s,
         {{u"performance"_s, uR"(perf|performance|web vitals|speed|bundle size)"_s},
          {u"accessibility"_s, uR"(accessib\w+|a11y|wcag|aria)"_s},
          {u"security"_s, uR"(secur\w+|xss|csp)"_s},
          {u"component architecture"_s, uR"(components?|architectur\w+|state management)"_s},
          {u"UI quality"_s, uR"(ui|ux|usability|user (?:interface|experience)|visual\w*|responsive\w*)"_s}}},
    };
    return all;
}

} // namespace

QStringList specialistNames()
{
    QStringList names;
    for (const auto &checklist : checklists())
        names.append(checklist.first);
    return names;
}

QString specialistOf(const Report &report)
{
    // "Bug Review", and the "bug-review-2" of a second report.
    static const QRegularExpression gap(uR"([\s._-]+)"_s);
    static const QRegularExpression number(uR"(-\d+$)"_s);
    const QString name = report.reviewer.toLower().replace(gap, u"-"_s).remove(number);
    return !report.analyser && !report.byPerson && specialistNames().contains(name) ? name : QString();
}

QStringList checklistOf(const QString &specialist)
{
    QStringList names;
    for (const auto &[name, categories] : checklists()) {
        for (const Category &category : name == specialist ? categories : QList<Category>())
            names.append(category.name);
    }
    return names;
}

bool namesCategory(const QString &text, const QString &category)
{
    static const QHash<QString, QRegularExpression> known = [] {
        QHash<QString, QRegularExpression> patterns;
        for (const auto &checklist : checklists()) {
            for (const Category &each : checklist.second)
                patterns.insert(each.name, wordsLike(each.synonyms));
        }
        return patterns;
    }();
    const auto pattern = known.constFind(category);
    return pattern == known.cend() ? text.simplified().contains(category.simplified(), Qt::CaseInsensitive)
                                   : text.contains(*pattern);
}

} // namespace gavel
