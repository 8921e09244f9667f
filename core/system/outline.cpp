// SPDX-License-Identifier: MIT
#include "system/outline.h"

#include "model/text.h"
#include "model/tr.h"
#include "system/process.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype largestOutlinedFile = 2'000'000;

struct Tag {
    Function function;
    bool callable = false;
    QString scope;
};

Tag readTag(const QJsonObject &object)
{
    static const QStringList callableKinds{u"function"_s,  u"method"_s,     u"func"_s,
                                           u"generator"_s, u"subroutine"_s, u"procedure"_s,
                                           u"getter"_s,    u"setter"_s,     u"singletonMethod"_s};
    static const QRegularExpression scopeSeparator(u"::|\\.|\\\\"_s);
    const QString kind = object[u"kind"].toString();
    Tag tag{.function = {object[u"name"].toString(), object[u"line"].toInt(), object[u"end"].toInt()},
            .callable =
                callableKinds.contains(kind) || (kind == u"member" && object[u"language"].toString() == u"Python"),
            .scope = object[u"scope"].toString()};
    const QString scopeKind = object[u"scopeKind"].toString();
    if (tag.function.name.startsWith(u"__anon") || tag.function.name.startsWith(u"anonymous", Qt::CaseInsensitive))
        tag.callable = false;
    if (!tag.scope.isEmpty() && scopeKind != u"namespace" && scopeKind != u"package" && scopeKind != u"module")
        tag.function.name.prepend(tag.scope.section(scopeSeparator, -1) + u'.');
    return tag;
}

/// Where ctags gives no end line, a function lasts until the next function or the next tag that is not inside it.
QList<Function> functionsOf(QList<Tag> tags, int lineCount)
{
    std::ranges::stable_sort(tags, {}, [](const Tag &tag) { return tag.function.line; });
    QList<Function> functions;
    for (auto tag = tags.cbegin(); tag != tags.cend(); ++tag) {
        if (!tag->callable)
            continue;
        Function function = tag->function;
        if (function.endLine < function.line) {
            const auto next = std::find_if(tag, tags.cend(), [&](const Tag &other) {
                return other.function.line > function.line
                       && (other.callable || other.scope.size() <= tag->scope.size());
            });
            function.endLine = next == tags.cend() ? lineCount : next->function.line - 1;
        }
        functions.append(function);
    }
    return functions;
}

QList<Function> functionsFromHeadings(const ChangedFile &file)
{
    static const QRegularExpression called(uR"(([\w:.~]+)\s*\()"_s);
    QList<Function> functions;
    for (const Hunk &hunk : file.hunks) {
        const QString name = called.match(hunk.heading).captured(1);
        const int last = hunk.newStart + std::max(hunk.newCount - 1, 0);
        if (!functions.isEmpty() && functions.constLast().name == name)
            functions.last().endLine = last;
        else if (!name.isEmpty())
            functions.append({name, hunk.newStart, last});
    }
    return functions;
}

/// Writes each text file as "<index>/<name>", which keeps the name that ctags goes by and nothing else of the path.
QHash<qsizetype, int> stageFiles(const Change &change, const SourceTree &head, const QDir &folder)
{
    QHash<qsizetype, int> lineCounts;
    for (qsizetype index = 0; index < change.files.size(); ++index) {
        const ChangedFile &file = change.files[index];
        const auto bytes = file.content == FileContent::Text ? head.read(file.path) : std::nullopt;
        if (!bytes || bytes->size() > largestOutlinedFile || !folder.mkdir(QString::number(index)))
            continue;
        const QByteArray text = decodeText(*bytes).text.toUtf8();
        QFile copy(folder.filePath(QString::number(index) + u'/' + file.path.section(u'/', -1)));
        if (copy.open(QIODevice::WriteOnly) && copy.write(text) == text.size())
            lineCounts.insert(index, static_cast<int>(text.count('\n')) + (text.endsWith('\n') ? 0 : 1));
    }
    return lineCounts;
}

bool outlineByCtags(Change &change, const SourceTree &head, const Job &job)
{
    QString program = QStandardPaths::findExecutable(u"ctags-universal"_s);
    if (program.isEmpty())
        program = QStandardPaths::findExecutable(u"ctags"_s);
    const QTemporaryDir folder;
    if (program.isEmpty() || !folder.isValid())
        return false;

    const QHash<qsizetype, int> lineCounts = stageFiles(change, head, QDir(folder.path()));
    const QString options = u"--options=NONE --output-format=json --fields=NFnelKs --sort=no --map-TypeScript=+.tsx "
                            "--languages=-JSON,-Markdown,-XML,-Yaml -R -f - ."_s;
    const ProcessResult ran = runProcess(
        {.argv = QStringList{program} + options.split(u' '), .directory = folder.path(), .timeoutSeconds = 120}, job);
    if (!ran.succeeded())
        return false;

    QHash<qsizetype, QList<Tag>> tags;
    for (const QByteArray &line : ran.output.split('\n')) {
        const QJsonObject object = QJsonDocument::fromJson(line).object();
        if (object[u"_type"].toString() == u"tag")
            tags[QDir::cleanPath(object[u"path"].toString()).section(u'/', 0, 0).toLongLong()].append(readTag(object));
    }
    for (auto file = lineCounts.begin(); file != lineCounts.end(); ++file)
        change.files[file.key()].functions = functionsOf(tags.value(file.key()), file.value());
    return true;
}

} // namespace

void outlineFunctions(Change &change, const SourceTree &head, const Job &job)
{
    if (outlineByCtags(change, head, job))
        return;
    for (ChangedFile &file : change.files)
        file.functions = functionsFromHeadings(file);
}

} // namespace gavel
