// SPDX-License-Identifier: MIT
#include "formats/frontmatter.h"

#include "model/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace gavel::formats {
namespace {

using yaml::refuse;

/// `lines` are those from the top of the file, so that YAML's line numbers are the file's.
Result<YAML::Node> readFields(const QStringList &lines)
{
    GAVEL_LET(const auto documents, yaml::documentsOf(lines.join(u'\n').toUtf8()));
    if (documents.empty())
        return YAML::Node();
    if (documents.size() > 1 || !documents.front().IsMap()) {
        return refuse(documents.back().Mark().line + 1, Tr::tr("This is not front matter."),
                      Tr::tr("Between the “---” lines, write “key: value” pairs."));
    }
    return documents.front();
}

bool isFence(const QString &line)
{
    return line.startsWith(u"---") && line.trimmed().size() == 3;
}

Result<FrontMatterFile> split(const QStringList &lines)
{
    const auto opening = std::ranges::find_if(lines, [](const QString &line) { return !line.trimmed().isEmpty(); });
    if (opening == lines.end() || !isFence(*opening))
        return FrontMatterFile{.body = lines};

    const auto first = static_cast<int>(opening - lines.begin()) + 1;
    const auto closing = std::find_if(opening + 1, lines.end(), isFence);
    if (closing == lines.end())
        return refuse(first, Tr::tr("The front matter never ends."), Tr::tr("Put a line of “---” after its last key."));
    const auto end = static_cast<int>(closing - lines.begin());
    GAVEL_LET(const YAML::Node fields, readFields(QStringList(first, QString()) + lines.sliced(first, end - first)));
    return FrontMatterFile{.fields = fields, .body = lines.sliced(end + 1), .bodyLine = end + 2};
}

} // namespace

Result<FrontMatterFile> readFrontMatter(const QByteArray &bytes, bool hasBuiltIn)
{
    // Git stores a symbolic link as its target's name, which would otherwise pass for very short instructions.
    static const QRegularExpression linkTarget(uR"(\A[\w./-]*(?:/[\w.-]+|\.md)\z)"_s);
    if (looksBinary(bytes))
        return refuse(1, Tr::tr("This is not a text file."), Tr::tr("Save it as Markdown."));
    QString text = decodeText(bytes).text;
    if (text.contains(linkTarget))
        return refuse(1, Tr::tr("This is a link, and links are not followed."), Tr::tr("Put the file itself here."));
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');

    GAVEL_LET(FrontMatterFile file, split(splitLines(text)));
    GAVEL_LET(const auto members, yaml::membersOf(file.settings()));
    const auto extends = std::ranges::find(members, u"extends"_s, &yaml::Setting::key);
    if (extends == members.end())
        return file;
    GAVEL_LET(file.extends, yaml::readFlag(*extends));
    if (file.extends && !hasBuiltIn) {
        return refuse(extends->line, Tr::tr("There is no built-in file of this name to extend."),
                      Tr::tr("Correct the file's name, or remove “extends”."));
    }
    return file;
}

QString appended(const QString &first, const QString &second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + u"\n\n"_s + second;
}

QString titleFromId(const QString &id)
{
    return id.left(1).toUpper() + id.mid(1).replace(u'-', u' ').replace(u'_', u' ');
}

} // namespace gavel::formats
