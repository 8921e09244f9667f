// SPDX-License-Identifier: MIT
#include "formats/yamlsettings.h"

#include "model/limits.h"
#include "model/text.h"

#include <QRegularExpression>

#include <sstream>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>

namespace gavel::yaml {
namespace {

/// At a stray comma yaml-cpp finds one empty document after another, without end. This throws there, as it does
/// elsewhere.
class ProgressCheck : public YAML::EventHandler {
public:
    static void run(const std::string &yaml)
    {
        std::istringstream stream(yaml);
        YAML::Parser parser(stream);
        for (ProgressCheck check; parser.HandleNextDocument(check);) {
        }
    }

    void OnDocumentStart(const YAML::Mark &mark) override
    {
        if (std::exchange(m_lastStart, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, "stray punctuation");
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &, YAML::anchor_t) override {}
    void OnAlias(const YAML::Mark &, YAML::anchor_t) override {}
    void OnScalar(const YAML::Mark &, const std::string &, YAML::anchor_t, const std::string &) override {}
    void OnSequenceStart(const YAML::Mark &, const std::string &, YAML::anchor_t, YAML::EmitterStyle::value) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(const YAML::Mark &, const std::string &, YAML::anchor_t, YAML::EmitterStyle::value) override {}
    void OnMapEnd() override {}

private:
    int m_lastStart = -1;
};

tl::unexpected<Error> nestedTooDeeply(const YAML::Mark &place)
{
    return refuse(place.line + 1, Tr::tr("This is nested more than %1 levels deep.").arg(limits::yamlNesting),
                  Tr::tr("Check for an alias that stands for itself."));
}

/// An alias shares its anchor's node, so a few lines can stand for billions of values, or for a circle.
Result<void> checkExtent(const YAML::Node &node, int depth, qint64 &values)
{
    if (depth > limits::yamlNesting)
        return nestedTooDeeply(node.Mark());
    if (++values > limits::yamlValues) {
        return refuse(
            node.Mark().line + 1,
            Tr::tr("The file has more than %1 values, counting what its aliases stand for.").arg(limits::yamlValues),
            Tr::tr("Use fewer aliases."));
    }
    for (const auto &child : node) {
        if (node.IsMap())
            GAVEL_TRY(checkExtent(child.first, depth + 1, values));
        GAVEL_TRY(checkExtent(node.IsMap() ? child.second : static_cast<const YAML::Node &>(child), depth + 1, values));
    }
    return {};
}

} // namespace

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

Result<QStringList> readTexts(const Setting &setting)
{
    return readList<QString>(setting, readText);
}

Result<QStringList> readArguments(const Setting &setting)
{
    if (!setting.value.IsSequence() || setting.value.size() == 0) {
        return refuse(setting.line, Tr::tr("“%1” must be a list, because no shell reads it.").arg(setting.key),
                      Tr::tr("Write the program and each argument as an item, such as [pytest, -q]."));
    }
    return readList<QString>(setting, [](const Setting &argument) -> Result<QString> {
        return argument.value.IsScalar() ? argument.scalar() : readText(argument);
    });
}

Assign nested(const Keys &keys)
{
    return [keys](const Setting &setting) { return readKeys(setting, keys); };
}

Result<std::vector<YAML::Node>> documentsOf(const QByteArray &bytes)
{
    if (bytes.size() > limits::yamlBytes) {
        return refuse(1, Tr::tr("This is more than %1 MB of YAML.").arg(limits::yamlBytes / limits::megabyte),
                      Tr::tr("Check that it is the right file."));
    }
    QString text = decodeText(bytes).text;
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').replace(u":\u00A0"_s, u": "_s);
    // A file that was pasted with its Markdown fence. The lines keep their numbers.
    static const QRegularExpression fenced(uR"(\A(\s*)```\w*[ \t]*(\n.*\n)```\s*\z)"_s,
                                           QRegularExpression::DotMatchesEverythingOption);
    text.replace(fenced, uR"(\1\2)"_s);
    std::vector<YAML::Node> documents;
    try {
        const std::string yaml = text.toStdString();
        ProgressCheck::run(yaml);
        documents = YAML::LoadAll(yaml);
    } catch (const YAML::DeepRecursion &error) {
        return nestedTooDeeply(error.mark);
    } catch (const YAML::Exception &error) {
        return refuse(error.mark.line + 1,
                      Tr::tr("This is not valid YAML (%1).").arg(QString::fromStdString(error.msg)),
                      Tr::tr("Indent with spaces, close every bracket, and put quotes around globs."));
    }
    std::erase_if(documents, [](const YAML::Node &document) { return document.IsNull(); });
    qint64 values = 0;
    for (const YAML::Node &document : documents)
        GAVEL_TRY(checkExtent(document, 0, values));
    return documents;
}

Error inFile(const QString &fileName, const Error &error)
{
    return {u"%1, %2"_s.arg(fileName, error.message), error.remedy};
}

} // namespace gavel::yaml
