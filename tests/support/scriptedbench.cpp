// SPDX-License-Identifier: MIT
#include "support/scriptedbench.h"

#include "model/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gavel::test {
namespace {

/// By a field that only that schema has.
Asked askedIn(const QByteArray &body)
{
    const std::initializer_list<std::pair<const char *, Asked>> marks{{"failure_scenario", Asked::Review},
                                                                      {"\"stakes\"", Asked::Omissions},
                                                                      {"\"opposed\"", Asked::Compare},
                                                                      {"\"judgments\"", Asked::Weigh},
                                                                      {"\"responses\"", Asked::Answer}};
    const auto found = std::ranges::find_if(marks, [&](const auto &mark) { return body.contains(mark.first); });
    return found == marks.end() ? Asked::Examine : found->second;
}

} // namespace

ScriptedBench::ScriptedBench(QString path, int line, QString code)
    : m_path(std::move(path)), m_line(line), m_code(std::move(code)),
      m_server([this](const ReceivedRequest &request) { return reply(request); })
{
    qputenv("XDG_CONFIG_HOME", m_folder.path().toUtf8());
    reports({});
    objects({});
    answers(u"defended"_s);
    judges(u"accepted"_s);
    for (const auto &[asked, list] : {std::pair(Asked::Omissions, u"omissions"_s), {Asked::Compare, u"opposed"_s}})
        on(asked, [key = list](const Call &) { return QJsonObject{{u"checked"_s, u"All."_s}, {key, QJsonArray()}}; });
}

ScriptedBench::~ScriptedBench()
{
    qunsetenv("XDG_CONFIG_HOME");
}

void ScriptedBench::add(const QString &name, const QString &role, int contextTokens)
{
    m_providers +=
        u"  - {name: %1, kind: openai, url: '%2', model: %1, context-tokens: %3, max-output-tokens: 4000}\n"_s.arg(
            name, m_server.url(), QString::number(contextTokens));
    if (m_roles.isEmpty())
        m_roles = u"  default: %1\n"_s.arg(name);
    if (!role.isEmpty())
        m_roles += u"  %1: %2\n"_s.arg(role, name);
    QFile file(m_folder.filePath(u"gavel/providers.yml"_s));
    if (!QDir(m_folder.path()).mkpath(u"gavel"_s) || !file.open(QIODevice::WriteOnly)
        || file.write(u"providers:\n%1roles:\n%2"_s.arg(m_providers, m_roles).toUtf8()) < 0)
        qFatal("Cannot set the provider up");
}

void ScriptedBench::on(Asked asked, const Script &script)
{
    const std::scoped_lock lock(m_mutex);
    m_scripts.insert(asked, script);
}

QList<ScriptedBench::Call> ScriptedBench::calls(std::optional<Asked> asked) const
{
    const std::scoped_lock lock(m_mutex);
    QList<Call> calls = m_calls;
    calls.removeIf([&](const Call &call) { return asked && call.asked != asked; });
    return calls;
}

ScriptedResponse ScriptedBench::reply(const ReceivedRequest &request)
{
    static const QRegularExpression item(uR"((?m)^# (Finding|Item|Challenge|Statement) \d+$)"_s);
    const QJsonObject body = request.json();
    Call call{.asked = askedIn(request.body), .model = body[u"model"].toString()};
    for (const QJsonValue message : body[u"messages"].toArray())
        call.text += message[u"content"].toString() + u'\n';
    call.items = static_cast<int>(call.text.count(item));
    const std::scoped_lock lock(m_mutex);
    m_calls.append(call);
    return streamFor(request, QString::fromUtf8(QJsonDocument(m_scripts.value(call.asked)(call)).toJson()));
}

QJsonObject ScriptedBench::citing(QJsonObject fields, const QString &code) const
{
    fields.insert(u"path", m_path);
    fields.insert(u"line", m_line);
    fields.insert(u"excerpt", code.isEmpty() ? m_code : code);
    return fields;
}

QJsonObject ScriptedBench::finding(const QString &title, const QString &severity, const QString &code) const
{
    return citing({{u"evidence"_s, u"It is so."_s}, {u"title"_s, title}, {u"cwe"_s, 0}, {u"severity"_s, severity}},
                  code);
}

QJsonObject ScriptedBench::objection(const QString &type, const QString &severity, const QString &code) const
{
    return citing({{u"type"_s, type},
                   {u"position"_s, u"No caller does that."_s},
                   {u"question"_s, u"Which one does?"_s},
                   {u"severity"_s, severity}},
                  code);
}

void ScriptedBench::onEach(Asked asked, const QString &list, const QString &number, const QJsonObject &entry)
{
    on(asked, [=](const Call &call) {
        QJsonArray entries;
        for (int item = 1; item <= call.items; ++item) {
            QJsonObject numbered = entry;
            numbered.insert(number, item);
            entries.append(numbered);
        }
        return QJsonObject{{list, entries}};
    });
}

void ScriptedBench::reports(const QJsonArray &findings)
{
    QJsonArray full;
    for (const QJsonValue value : findings) {
        QJsonObject finding = value.toObject();
        finding.insert(u"failure_scenario", u"It fails."_s);
        finding.insert(u"suggestion", u"Fix it."_s);
        full.append(finding);
    }
    on(Asked::Review, [full](const Call &call) {
        static const QRegularExpression category(uR"((?m)^- (.+)$)"_s);
        QJsonArray checklist;
        for (const QRegularExpressionMatch &match : category.globalMatch(call.text.section(u"# Your checklist"_s, 1)))
            checklist.append(
                QJsonObject{{u"category"_s, match.captured(1)}, {u"note"_s, u"Read."_s}, {u"applied"_s, true}});
        return QJsonObject{{u"findings"_s, full},
                           {u"cleared"_s, QJsonArray()},
                           {u"checklist"_s, checklist},
                           {u"summary"_s, u"Looked."_s}};
    });
}

void ScriptedBench::objects(const QJsonArray &objections)
{
    onEach(Asked::Examine, u"findings"_s, u"finding"_s, {{u"checked"_s, u"All."_s}, {u"challenges"_s, objections}});
}

void ScriptedBench::answers(const QString &resolution, const QJsonArray &findings, const QString &code)
{
    QJsonArray full;
    for (const QJsonValue value : findings) {
        QJsonObject finding = value.toObject();
        finding.insert(u"cvss", QString());
        full.append(finding);
    }
    onEach(Asked::Answer, u"responses"_s, u"item"_s,
           citing({{u"evidence"_s, u"The form does."_s}, {u"resolution"_s, resolution}, {u"findings"_s, full}}, code));
}

void ScriptedBench::judges(const QString &judgment, const QString &code)
{
    onEach(Asked::Weigh, u"judgments"_s, u"challenge"_s,
           citing({{u"reasoning"_s, u"The form checks it first."_s}, {u"judgment"_s, judgment}}, code));
}

} // namespace gavel::test
