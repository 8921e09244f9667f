// SPDX-License-Identifier: MIT
#include "system/outline.h"

#include "model/parallel.h"
#include "model/text.h"
#include "model/tr.h"
#include "system/process.h"
#include "system/scratchfolder.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <atomic>

namespace gavel {
namespace {

constexpr qsizetype largestOutlinedFile = 2'000'000;

struct Tag {
    Function function;
    bool callable = false;
    QString scope;
};

/// The columns are the name, the file, the line followed by ;" and then fields of the form "key:value".
Tag readTag(const QList<QStringView> &columns)
{
    static const QStringList callableKinds{u"function"_s,  u"method"_s,     u"func"_s,
                                           u"generator"_s, u"subroutine"_s, u"procedure"_s,
                                           u"getter"_s,    u"setter"_s,     u"singletonMethod"_s};
    const auto field = [&](QStringView key) {
        const auto found = std::find_if(columns.begin() + 3, columns.end(),
                                        [&](QStringView column) { return column.startsWith(key); });
        return found == columns.end() ? QStringView() : found->sliced(key.size());
    };
    const auto unescaped = [](QStringView text) { return text.toString().replace(uR"(\\)"_s, uR"(\)"_s); };
    const QStringView kind = field(u"kind:");
    const QStringView scope = field(u"scope:");
    const QStringView scopeKind = scope.left(scope.indexOf(u':'));
    Tag tag{
        .function = {unescaped(columns[0]), columns[2].left(columns[2].indexOf(u';')).toInt(), field(u"end:").toInt()},
        .callable = callableKinds.contains(kind) || (kind == u"member" && field(u"language:") == u"Python"),
        .scope = unescaped(scope.mid(scopeKind.size() + 1))};
    if (tag.function.name.startsWith(u"__anon") || tag.function.name.startsWith(u"anonymous", Qt::CaseInsensitive))
        tag.callable = false;
    if (!tag.scope.isEmpty() && scopeKind != u"namespace" && scopeKind != u"package" && scopeKind != u"module") {
        const qsizetype colons = tag.scope.lastIndexOf(u"::");
        const qsizetype last =
            std::max({colons < 0 ? -1 : colons + 1, tag.scope.lastIndexOf(u'.'), tag.scope.lastIndexOf(u'\\')});
        tag.function.name.prepend(tag.scope.sliced(last + 1) + u'.');
    }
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

struct StagedFile {
    qsizetype index = 0; ///< in the change
    int lineCount = 0;
};

/// The files of one run of ctags, by their paths in the folder.
using Staged = QHash<QString, StagedFile>;

/// Writes each text file as "<run>/<number>/<name>", which keeps the name that ctags goes by and nothing else of the
/// path.
std::vector<Staged> stageFiles(const Change &change, const SourceTree &head, const QDir &folder)
{
    constexpr qsizetype filesWorthARun = 50;
    std::vector<Staged> runs(threadsFor(change.files.size(), filesWorthARun));
    QHash<std::pair<size_t, QString>, int> namesakes;
    QSet<QString> made;
    for (qsizetype index = 0; index < change.files.size(); ++index) {
        const ChangedFile &file = change.files[index];
        const auto bytes = file.content == FileContent::Text ? head.read(file.path) : std::nullopt;
        if (!bytes || bytes->size() > largestOutlinedFile)
            continue;
        const size_t run = index % runs.size();
        // ctags would escape these in what it prints.
        static const QRegularExpression awkward(uR"([^ -\[\]-~])"_s);
        const QString name = file.path.section(u'/', -1).replace(awkward, u"_"_s);
        const QString parent = u"%1/%2/"_s.arg(run).arg(namesakes[{run, name.toLower()}]++);
        if (!made.contains(parent) && folder.mkpath(parent))
            made.insert(parent);
        const QByteArray text = asUtf8(*bytes);
        QFile copy(folder.filePath(parent + name));
        if (copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && copy.write(text) == text.size())
            runs[run].insert(parent + name, {index, lineCountOf(text)});
    }
    return runs;
}

/// By path. Empty if ctags fails.
std::optional<QHash<QString, QList<Tag>>> tagsOf(qsizetype run, const QString &program, const QString &folder,
                                                 const Job &job)
{
    const QString options = u"--options=NONE --output-format=u-ctags --excmd=number --fields=elKzsZ --sort=no "
                            "--map-TypeScript=+.tsx --languages=-JSON,-Markdown,-XML,-Yaml -R -f - %1"_s.arg(run);
    ProcessSpec spec{.argv = QStringList{program} + options.split(u' '), .directory = folder, .timeoutSeconds = 120};
    spec.environment.insert(u"TMPDIR"_s, folder); // ctags leaves a file there if it is killed
    const ProcessResult ran = runProcess(spec, job);
    if (!ran.succeeded())
        return std::nullopt;
    QHash<QString, QList<Tag>> tags;
    const QString output = QString::fromUtf8(ran.output);
    for (const QStringView line : QStringView(output).tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (const QList<QStringView> columns = line.split(u'\t'); columns.size() > 2)
            tags[columns[1].toString()].append(readTag(columns));
    }
    return tags;
}

bool outlineByCtags(Change &change, const SourceTree &head, const Job &job)
{
    QString program = QStandardPaths::findExecutable(u"ctags-universal"_s);
    if (program.isEmpty())
        program = QStandardPaths::findExecutable(u"ctags"_s);
    const Result<ScratchFolder> folder = ScratchFolder::make();
    if (program.isEmpty() || !folder)
        return false;

    const std::vector<Staged> runs = stageFiles(change, head, QDir(folder->path()));
    ChangedFile *const changed = change.files.data();
    std::atomic_bool succeeded = true;
    forEachInParallel(std::ssize(runs), [&](qsizetype run) {
        if (runs[run].isEmpty())
            return;
        const auto tags = tagsOf(run, program, folder->path(), job);
        if (!tags) {
            succeeded = false;
            return;
        }
        for (const auto &[path, file] : runs[run].asKeyValueRange())
            changed[file.index].functions = functionsOf(tags->value(path), file.lineCount);
    });
    return succeeded;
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
