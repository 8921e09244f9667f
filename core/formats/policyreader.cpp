// SPDX-License-Identifier: MIT
#include "formats/policyreader.h"

#include "formats/yamlsettings.h"
#include "rules/committee.h"
#include "rules/council.h"

#include <QDir>

#include <algorithm>

namespace gavel {
namespace {

using namespace yaml;

Result<QDate> readDate(const Setting &setting)
{
    const QDate date = QDate::fromString(setting.scalar(), u"yyyy-MM-dd"_s);
    if (!date.isValid())
        return wrongValue(setting, Tr::tr("Write a date as year, month and day, such as 2027-03-31."));
    return date;
}

bool isInsideWorkTree(const QString &cleanPath)
{
    const QStringList parts = cleanPath.split(u'/');
    return cleanPath != u"." && !cleanPath.startsWith(u'/') && parts.first() != u"~" && !parts.contains(u"..")
           && !parts.contains(u".git", Qt::CaseInsensitive);
}

Result<QStringList> readLentPaths(const Setting &setting)
{
    return readList<QString>(setting, [](const Setting &entry) -> Result<QString> {
        GAVEL_LET(const QString written, readText(entry));
        QString path = QDir::cleanPath(written);
        if (!isInsideWorkTree(path)) {
            return refuse(entry.line, Tr::tr("“%1” cannot be lent: it is not inside the work tree.").arg(written),
                          Tr::tr("Name a file or folder below the repository's root, such as .venv."));
        }
        return path;
    });
}

Result<QString> readRepositoryFile(const Setting &setting)
{
    GAVEL_LET(const QString written, readText(setting));
    if (!isInsideWorkTree(QDir::cleanPath(written)))
        return wrongValue(setting, Tr::tr("Name a file below the repository's root, such as CONTRIBUTING.md."));
    return QDir::cleanPath(written);
}

Result<int> readPercent(const Setting &setting)
{
    bool isNumber = false;
    const QString written = setting.scalar();
    const int percent = (written.endsWith(u'%') ? written.chopped(1) : written).toInt(&isNumber);
    if (!isNumber || percent < 0 || percent > 100)
        return wrongValue(setting, Tr::tr("Write a whole number from 0 to 100."));
    return percent;
}

Result<QMap<QString, Severity>> readSeverities(const Setting &setting)
{
    GAVEL_LET(const auto members, membersOf(setting));
    QMap<QString, Severity> severities;
    for (const Setting &member : members) {
        GAVEL_LET(severities[member.key.toLower()], readChoice<Severity>(member));
    }
    return severities;
}

Keys withCommandKeys(Keys keys, Command &command)
{
    keys.insert({{u"run"_s, into(command.argv, readArguments)},
                 {u"lend"_s, into(command.lend, readLentPaths)},
                 {u"timeout-seconds"_s, into(command.timeoutSeconds, readCount)},
                 {u"network"_s, into(command.network, readFlag)}});
    return keys;
}

tl::unexpected<Error> missingCommand(const Setting &entry)
{
    return refuse(entry.line, Tr::tr("This entry has no command."), Tr::tr("Add one, such as “run: [pytest, -q]”."));
}

Result<ReviewerPolicy> readReviewer(const Setting &entry)
{

    ReviewerPolicy reviewer;
    Command command;
    GAVEL_TRY(readKeys(entry, withCommandKeys({{u"name"_s, into(reviewer.name, readText)},
                                               {u"covers"_s, into(reviewer.covers, readTexts)},
                                               {u"scope"_s, into(reviewer.scope, readChoice<Scope>)},
                                               {u"severity"_s, into(reviewer.severities, readSeverities)}},
                                              command)));
    if (!command.argv.isEmpty())
        reviewer.command = command;
    else if (command != Command{})
        return missingCommand(entry);
    return reviewer;
}

Result<int> readCommitteeSize(const Setting &setting)
{
    if (!isCommitteeSize(setting.scalar().toInt()))
        return wrongValue(setting, Tr::tr("Write 3 or 5."));
    return setting.scalar().toInt();
}

Result<int> readConfidence(const Setting &setting)
{
    const int confidence = setting.scalar().toInt();
    if (confidence < 1 || confidence > highestConfidence)
        return wrongValue(setting, Tr::tr("Write a whole number from 1 to 10."));
    return confidence;
}

/// A repository must not have a file of the user's read and sent.
Result<QString> readPersonaId(const Setting &setting)
{
    if (isPersonaPath(setting.scalar()))
        return wrongValue(setting, Tr::tr("Write the persona's id, not a path."));
    return readText(setting);
}

Result<PanelOptions> readPanel(const Setting &entry)
{
    PanelOptions panel;
    GAVEL_LET(panel.kind, readChoice<PanelKind>({u"panel"_s, entry.value["panel"], entry.line}));
    Keys keys{{u"panel"_s, into(panel.kind, readChoice<PanelKind>)}};
    if (panel.kind == PanelKind::Persona)
        keys.insert({{u"persona"_s, into(panel.persona, readPersonaId)}, {u"phase"_s, into(panel.phase, readText)}});
    else
        keys.insert(u"lenses"_s, into(panel.lenses, readTexts));
    if (panel.kind == PanelKind::Committee)
        keys.insert({{u"size"_s, into(panel.size, readCommitteeSize)}, {u"domain"_s, into(panel.domain, readText)}});
    if (panel.kind == PanelKind::Council)
        keys.insert(u"min-confidence"_s, into(panel.minConfidence, readConfidence));
    GAVEL_TRY(readKeys(entry, keys));
    if (panel.kind == PanelKind::Persona && panel.persona.isEmpty())
        return refuse(entry.line, Tr::tr("This entry names no persona."),
                      Tr::tr("Add one, such as “persona: auditor”."));
    return panel;
}

/// Panels stand in one list with the other reviewers, and share their names.
Result<void> readReviewers(const Setting &list, Policy &policy)
{
    using Named = std::pair<QString, std::variant<ReviewerPolicy, PanelOptions>>;
    const auto readEntry = [](const Setting &entry) -> Result<Named> {
        if (entry.value.IsMap() && entry.value["panel"])
            return readPanel(entry).map([](const PanelOptions &panel) { return Named{panel.name(), panel}; });
        return readReviewer(entry).map([](const ReviewerPolicy &reviewer) { return Named{reviewer.name, reviewer}; });
    };
    GAVEL_LET(const QList<Named> entries, readNamed<Named>(list, readEntry, &Named::first, u"name"_s));
    for (const auto &[name, entry] : entries) {
        if (const auto *panel = std::get_if<PanelOptions>(&entry))
            policy.panels.append(*panel);
        else
            policy.reviewers.append(std::get<ReviewerPolicy>(entry));
    }
    return {};
}

Result<CheckPolicy> readCheck(const Setting &entry)
{
    CheckPolicy check;
    GAVEL_TRY(readKeys(
        entry, withCommandKeys({{u"id"_s, into(check.id, readText)}, {u"blocking"_s, into(check.blocking, readFlag)}},
                               check.command)));
    if (check.command.argv.isEmpty())
        return missingCommand(entry);
    return check;
}

Result<Suppression> readSuppression(const Setting &entry)
{
    Suppression suppression;
    GAVEL_TRY(readKeys(entry, {{u"id"_s, into(suppression.id, readText)},
                               {u"path"_s, into(suppression.path, readText)},
                               {u"reason"_s, into(suppression.reason, readText)},
                               {u"expires"_s, into(suppression.expires, readDate)}}));
    const QString remedy = Tr::tr("Every suppression needs “id”, “reason” and “expires”.");
    if (suppression.id.isEmpty())
        return refuse(entry.line, Tr::tr("This suppression names no rule or finding."), remedy);
    if (suppression.reason.isEmpty())
        return refuse(entry.line, Tr::tr("This suppression gives no reason."), remedy);
    if (!suppression.expires.isValid())
        return refuse(entry.line, Tr::tr("This suppression has no expiry date."), remedy);
    return suppression;
}

/// A line of a .pub file, without its comment.
Result<QString> readPublicKey(const Setting &setting)
{
    const QStringList words = setting.scalar().simplified().split(u' ');
    const auto blob =
        QByteArray::fromBase64Encoding(words.value(1).toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    // The key starts with its own type, after four bytes that give the length.
    if (!blob || words.first().isEmpty() || !blob.decoded.mid(4).startsWith(words.first().toLatin1()))
        return wrongValue(setting,
                          Tr::tr("Write a public SSH key as its .pub file has it, such as “ssh-ed25519 AAAA…”."));
    return words.first(2).join(u' ');
}

Result<QStringList> readPublicKeys(const Setting &setting)
{
    if (setting.value.IsScalar())
        return readPublicKey(setting).map([](const QString &key) { return QStringList{key}; });
    return readList<QString>(setting, readPublicKey);
}

Result<Member> readMember(const Setting &entry)
{
    Member member;
    GAVEL_TRY(readKeys(entry, {{u"name"_s, into(member.name, readText)},
                               {u"keys"_s, into(member.keys, readPublicKeys)},
                               {u"emails"_s, into(member.emails, readTexts)},
                               {u"lead"_s, into(member.lead, readFlag)}}));
    return member;
}

Result<QList<Member>> readTeam(const Setting &list)
{
    GAVEL_LET(QList<Member> team, readNamed(list, readMember, &Member::name, u"name"_s));
    QStringList keys;
    for (const Member &member : std::as_const(team))
        keys += member.keys;
    if (keys.removeDuplicates() > 0)
        return refuse(list.line, Tr::tr("One key stands twice in the team."),
                      Tr::tr("Give each member keys of their own."));
    return team;
}

Result<Policy> readPolicyDocument(const QByteArray &bytes)
{
    GAVEL_LET(const auto documents, documentsOf(bytes));
    Policy policy;
    if (documents.empty())
        return policy;
    if (documents.size() > 1) {
        return refuse(documents[1].Mark().line + 1, Tr::tr("A second document starts here."),
                      Tr::tr("Remove the “---” line and keep one “review” key."));
    }
    const auto reviewers = [&](const Setting &list) { return readReviewers(list, policy); };
    const auto checks = [](const Setting &list) { return readNamed(list, readCheck, &CheckPolicy::id, u"id"_s); };
    const auto suppressions = [](const Setting &list) { return readList<Suppression>(list, readSuppression); };
    const Keys rules{{u"always-human"_s, into(policy.alwaysHuman, readTexts)},
                     {u"suppressions"_s, into(policy.suppressions, suppressions)},
                     {u"major-count-blocks"_s, into(policy.majorCountBlocks, readCount)},
                     {u"max-reviewable-lines"_s, into(policy.maxReviewableLines, readCount)}};
    const Keys mender{{u"public-api"_s, into(policy.mender.publicApi, readTexts)},
                      {u"foundations"_s, into(policy.mender.foundations, readTexts)},
                      {u"tests"_s, into(policy.mender.tests, readTexts)}};
    const Keys gate{{u"sensitive"_s, into(policy.gate.sensitive, readTexts)},
                    {u"conventions"_s, into(policy.gate.conventions, readRepositoryFile)},
                    {u"notary-percent"_s, into(policy.gate.notaryPercent, readPercent)},
                    {u"timeout-seconds"_s, into(policy.gate.timeoutSeconds, readCount)}};
    const Keys review{{u"mode"_s, into(policy.mode, readChoice<Mode>)},
                      {u"scope"_s, into(policy.scope, readChoice<Scope>)},
                      {u"reviewers"_s, reviewers},
                      {u"checks"_s, into(policy.checks, checks)},
                      {u"lend"_s, into(policy.lend, readLentPaths)},
                      {u"mender"_s, nested(mender)},
                      {u"gate"_s, nested(gate)},
                      {u"team"_s, into(policy.team, readTeam)},
                      {u"policy"_s, nested(rules)}};
    const YAML::Node &root = documents.front();
    if (!root.IsMap())
        return refuse(root.Mark().line + 1, Tr::tr("This is not a policy."), Tr::tr("Start it with “review:”."));
    GAVEL_TRY(readKeys({{}, root, 1}, {{u"review"_s, nested(review)}}));
    return policy;
}

} // namespace

Result<Policy> readPolicy(const QByteArray &bytes, const QString &fileName)
{
    return readPolicyDocument(bytes).map_error(std::bind_front(inFile, fileName));
}

} // namespace gavel
