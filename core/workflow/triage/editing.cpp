// SPDX-License-Identifier: MIT
#include "workflow/triage/editing.h"

#include "evidence/language.h"
#include "evidence/linemap.h"
#include "model/text.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/sources.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

namespace gavel {

Result<WorkTreePlace> findInWorkTree(const RepositoryLocation &location, const Review &review, const Anchor &place)
{
    if (place.path.isEmpty())
        return fail(Tr::tr("This finding names no file of the change."), Tr::tr("Correct its place first."));
    const QString file = QDir::cleanPath(location.workTree + u'/' + place.path);
    const ChangedFile *changed = review.change.find(place.path);
    if (!isWithin(file, QDir::cleanPath(location.workTree)) || !QFileInfo(file).isFile())
        return fail(Tr::tr("%1 is not in your work tree.").arg(place.path),
                    changed && changed->status == FileStatus::Deleted
                        ? Tr::tr("The change deletes it.")
                        : Tr::tr("Check out the reviewed code to edit it."));
    WorkTreePlace found{{location.workTree, file}};
    if (place.line == 0)
        return found;

    GAVEL_LET(const QList<SourcePair> sources,
              readSources(location, review.snapshot.baseTree, review.snapshot.headTree,
                          {changed ? *changed : ChangedFile{.path = place.path, .oldPath = place.path}}));
    GAVEL_LET(const QByteArray bytes, readFile(file));
    const SourceText &reviewed = place.side == Side::Old ? sources.first().before : sources.first().after;
    const evidence::Language &language = evidence::Language::of(place.path);
    const evidence::SourceFile then(reviewed.lines.join(u'\n') + u'\n', language);
    const evidence::SourceFile now(decodeText(bytes).text, language);
    const evidence::LineMap map(then, now);
    const int line = std::min(place.line, then.lineCount());
    found.lineIsGone = map.map(line) == 0;
    found.target.line = std::max(1, found.lineIsGone ? map.successorOf({line, line}).first : map.map(line));
    return found;
}

Result<void> openInEditor(const EditorSetting &setting, const EditorTarget &target)
{
    GAVEL_LET(const QStringList argv, editorCommand(setting, target, QProcessEnvironment::systemEnvironment()));
    QProcess editor;
    editor.setProgram(argv.first());
    editor.setArguments(argv.mid(1));
    editor.setWorkingDirectory(target.folder);
    editor.setStandardInputFile(QProcess::nullDevice());
    editor.setStandardOutputFile(QProcess::nullDevice());
    if (!editor.startDetached())
        return fail(Tr::tr("%1 could not be started: %2").arg(argv.first(), editor.errorString()));
    return {};
}

} // namespace gavel
