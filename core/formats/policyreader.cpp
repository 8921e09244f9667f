// SPDX-License-Identifier: MIT
#include "formats/policyreader.h"

#include "model/text.h"
#include "model/tr.h"

#include <QDir>
#include <QSet>

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace gavel {
namespace {

/// A value with the key that it stands under. Errors point at `line`, since an empty value has no line of its own.
struct Setting {
    QString key;
    const YAML::Node value; // assigning to a node would overwrite the document
    int line = 0;

    [[nodiscard]] QString scalar() const
    {
        return value.IsScalar() ? QString::fromStdString(value.Scalar()) : QString();
    }
};

using Assign = std::function<Result<void>(const Setting &)>;
using Keys = QMap<QString, Assign>;

tl::unexpected<Error> refuse(int line, const QString &cause, const QString &remedy)
{
    return fail(Tr::tr("line %1: %2").arg(QString::number(line), cause), remedy);
}

tl::unexpected<Error> wrongValue(const Setting &setting, const QString &remedy)
{
    return refuse(setting.line, Tr::tr("“%1” cannot have this value.").arg(setting.key), remedy);
}

Result<std::vector<Setting>> membersOf(const Setting &setting)
{
    if (!setting.value.IsMap() && !setting.value.IsNull())
        return wrongValue(setting, Tr::tr("Write its settings as “key: value” pairs."));
    std::vector<Setting> members;
    QSet<QString> seen;
    for (const auto &pair : setting.value) {
        const Setting member{QString::fromStdString(pair.first.Scalar()), pair.second, pair.first.Mark().line + 1};
        if (seen.contains(member.key))
            return refuse(member.line, Tr::tr("“%1” is set twice.").arg(member.key), Tr::tr("Keep one of them."));
        seen.insert(member.key);
        members.push_back(member);
    }
    return members;
}

Result<void> readKeys(const Setting &setting, const Keys &keys)
{
    GAVEL_LET(const auto members, membersOf(setting));
    for (const Setting &member : members) {
        if (member.key == u"panel" && setting.key == u"reviewers") {
            return refuse(member.line, Tr::tr("Model panels are not available in this version."),
                          Tr::tr("Remove the entry, or give it a name and a command to run."));
        }
        if (!keys.contains(member.key)) {
            return refuse(member.line, Tr::tr("The key “%1” is unknown.").arg(member.key),
                          Tr::tr("The keys allowed here are: %1.").arg(keys.keys().join(u", ")));
        }
        GAVEL_TRY(keys[member.key](member));
    }
    return {};
}

Result<QString> readText(const Setting &setting)
{
    if (setting.scalar().trimmed().isEmpty())
        return wrongValue(setting, Tr::tr("Write one piece of text, in quotes if it has punctuation."));
    return setting.scalar();
}

Result<bool> readFlag(const Setting &setting)
{
    bool flag = false;
    if (!YAML::convert<bool>::decode(setting.value, flag))
        return wrongValue(setting, Tr::tr("Write true or false."));
    return flag;
}

Result<int> readCount(const Setting &setting)
{
    const int count = setting.scalar().toInt();
    if (count < 1)
        return wrongValue(setting, Tr::tr("Write a whole number of 1 or more."));
    return count;
}

Result<QDate> readDate(const Setting &setting)
{
    const QDate date = QDate::fromString(setting.scalar(), u"yyyy-MM-dd"_s);
    if (!date.isValid())
        return wrongValue(setting, Tr::tr("Write a date as year, month and day, such as 2027-03-31."));
    return date;
}

template <WireEnum E>
Result<E> readChoice(const Setting &setting)
{
    if (const std::optional<E> choice = fromWireName<E>(setting.scalar()))
        return *choice;
    return wrongValue(setting, Tr::tr("Choose one of: %1.").arg(allWireNames<E>().join(u", ")));
}

template <class T>
Result<QList<T>> readList(const Setting &setting, const std::function<Result<T>(const Setting &)> &readItem)
{
    if (!setting.value.IsSequence() && !setting.value.IsNull())
        return wrongValue(setting, Tr::tr("Write a list, in square brackets or with a dash before each item."));
    QList<T> items;
    for (std::size_t index = 0; index < setting.value.size(); ++index) {
        const YAML::Node node = setting.value[index];
        GAVEL_LET(T item, readItem({setting.key, node, node.IsNull() ? setting.line : node.Mark().line + 1}));
        items.append(std::move(item));
    }
    return items;
}

/// Reads a list whose entries each need a name of their own, under `key`.
template <class T>
Result<QList<T>> readNamed(const Setting &setting, Result<T> (*readItem)(const Setting &), QString T::*name,
                           const QString &key)
{
    QSet<QString> seen;
    return readList<T>(setting, [&](const Setting &entry) -> Result<T> {
        GAVEL_LET(T item, readItem(entry));
        if ((item.*name).isEmpty())
            return refuse(entry.line, Tr::tr("This entry has no “%1”.").arg(key), Tr::tr("Add one."));
        if (seen.contains(item.*name))
            return refuse(entry.line, Tr::tr("Two entries are called “%1”.").arg(item.*name), Tr::tr("Rename one."));
        seen.insert(item.*name);
        return item;
    });
}

Result<QStringList> readTexts(const Setting &setting)
{
    return readList<QString>(setting, readText);
}

Result<QStringList> readArguments(const Setting &setting)
{
    if (!setting.value.IsSequence() || setting.value.size() == 0) {
        return refuse(setting.line, Tr::tr("“run” must be a list, because no shell reads it."),
                      Tr::tr("Write the program and each argument as an item, such as [pytest, -q]."));
    }
    return readList<QString>(setting, [](const Setting &argument) -> Result<QString> {
        return argument.value.IsScalar() ? argument.scalar() : readText(argument);
    });
}

Result<QStringList> readLentPaths(const Setting &setting)
{
    return readList<QString>(setting, [](const Setting &entry) -> Result<QString> {
        GAVEL_LET(const QString written, readText(entry));
        QString path = QDir::cleanPath(written);
        const QStringList parts = path.split(u'/');
        if (path == u"." || path.startsWith(u'/') || parts.first() == u"~" || parts.contains(u"..")
            || parts.contains(u".git", Qt::CaseInsensitive)) {
            return refuse(entry.line, Tr::tr("“%1” cannot be lent: it is not inside the work tree.").arg(written),
                          Tr::tr("Name a file or folder below the repository's root, such as .venv."));
        }
        return path;
    });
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

template <class T, class Read>
Assign into(T &target, Read read)
{
    return [&target, read](const Setting &setting) -> Result<void> {
        GAVEL_LET(target, read(setting));
        return {};
    };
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

Assign nested(const Keys &keys)
{
    return [keys](const Setting &setting) { return readKeys(setting, keys); };
}

Result<Policy> readDocument(const QByteArray &bytes)
{
    QString text = decodeText(bytes).text;
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').replace(u":\u00A0"_s, u": "_s);
    std::vector<YAML::Node> documents;
    try {
        documents = YAML::LoadAll(text.toStdString());
    } catch (const YAML::Exception &error) {
        return refuse(error.mark.line + 1,
                      Tr::tr("This is not valid YAML (%1).").arg(QString::fromStdString(error.msg)),
                      Tr::tr("Indent with spaces, close every bracket, and put quotes around globs."));
    }
    std::erase_if(documents, [](const YAML::Node &document) { return document.IsNull(); });
    Policy policy;
    if (documents.empty())
        return policy;
    if (documents.size() > 1) {
        return refuse(documents[1].Mark().line + 1, Tr::tr("A second document starts here."),
                      Tr::tr("Remove the “---” line and keep one “review” key."));
    }
    const auto reviewers = [](const Setting &list) {
        return readNamed(list, readReviewer, &ReviewerPolicy::name, u"name"_s);
    };
    const auto checks = [](const Setting &list) { return readNamed(list, readCheck, &CheckPolicy::id, u"id"_s); };
    const auto suppressions = [](const Setting &list) { return readList<Suppression>(list, readSuppression); };
    const Keys rules{{u"always-human"_s, into(policy.alwaysHuman, readTexts)},
                     {u"suppressions"_s, into(policy.suppressions, suppressions)},
                     {u"major-count-blocks"_s, into(policy.majorCountBlocks, readCount)},
                     {u"max-reviewable-lines"_s, into(policy.maxReviewableLines, readCount)}};
    const Keys review{{u"mode"_s, into(policy.mode, readChoice<Mode>)},
                      {u"scope"_s, into(policy.scope, readChoice<Scope>)},
                      {u"reviewers"_s, into(policy.reviewers, reviewers)},
                      {u"checks"_s, into(policy.checks, checks)},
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
    return readDocument(bytes).map_error(
        [&](const Error &error) { return Error{u"%1, %2"_s.arg(fileName, error.message), error.remedy}; });
}

} // namespace gavel
