// SPDX-License-Identifier: MIT
#include "workflow/panels/catalogue.h"

#include "formats/lensreader.h"
#include "formats/personareader.h"
#include "git/repository.h"
#include "model/registry.h"
#include "model/text.h"
#include "model/tr.h"
#include "system/files.h"

#include <QDir>
#include <QDirIterator>
#include <QMap>

#include <algorithm>

namespace gavel {
namespace {

constexpr QStringView markdownSuffix = u".md";

QString builtInPath(const QString &name)
{
    return u":/panels/"_s + name + markdownSuffix.toString();
}

QStringList builtInIds(const QString &folder)
{
    QStringList ids;
    for (const QFileInfo &file : QDir(u":/panels/"_s + folder).entryInfoList({u"*.md"_s}, QDir::Files))
        ids.append(file.completeBaseName());
    return ids;
}

/// In the order in which they are searched.
QStringList personaFolders()
{
    return {u".gavel/personas/"_s, u".claude/personas/"_s};
}

QString idOfFile(const QString &path)
{
    return QFileInfo(path).completeBaseName();
}

QString folderOf(const QString &path)
{
    return path.left(path.lastIndexOf(u'/') + 1);
}

Result<std::optional<Persona>> builtInPersona(const QString &id)
{
    if (!builtInIds(u"personas"_s).contains(id))
        return std::nullopt;
    const QString path = builtInPath(u"personas/"_s + id);
    GAVEL_LET(const QByteArray bytes, readFile(path));
    return readPersona(bytes, path);
}

Result<QMap<QString, Lens>> builtInLenses(PanelKind panel)
{
    const QString folder = u"lenses/"_s + wireName(panel);
    QMap<QString, Lens> lenses;
    for (const QString &id : builtInIds(folder)) {
        const QString path = builtInPath(folder + u'/' + id);
        GAVEL_LET(const QByteArray bytes, readFile(path));
        GAVEL_LET(const std::optional<Lens> lens, readLens(bytes, path));
        if (lens)
            lenses.insert(id, *lens);
    }
    return lenses;
}

QString lensFolder(PanelKind panel)
{
    return u".gavel/lenses/%1/"_s.arg(wireName(panel));
}

/// A lens in the wrong folder would otherwise never sit, and nobody would know.
Result<void> checkPlace(const QString &path)
{
    const QStringList folders{lensFolder(PanelKind::Specialists), lensFolder(PanelKind::Committee),
                              lensFolder(PanelKind::Council)};
    if (folders.contains(folderOf(path)))
        return {};
    return fail(Tr::tr("%1 belongs to no panel.").arg(path),
                Tr::tr("Move it into one of: %1.").arg(folders.join(u", ")));
}

QStringList guidePathsFor(const QStringList &files)
{
    QStringList folders{QString()};
    for (const QString &file : files) {
        for (qsizetype slash = file.indexOf(u'/'); slash > 0; slash = file.indexOf(u'/', slash + 1))
            folders.append(file.left(slash + 1));
    }
    folders.removeDuplicates();
    std::ranges::stable_sort(folders, std::greater{}, [](const QString &folder) { return folder.count(u'/'); });
    QStringList paths;
    for (const QString &folder : std::as_const(folders))
        paths << folder + u"AGENTS.md"_s << folder + u"CLAUDE.md"_s;
    return paths << u".claude/CLAUDE.md"_s << u"CONTRIBUTING.md"_s << u".github/CONTRIBUTING.md"_s
                 << u"docs/CONTRIBUTING.md"_s;
}

} // namespace

Catalogue::Catalogue(const SourceTree &target, QString plainFolder)
    : m_target(target), m_plainFolder(std::move(plainFolder))
{
}

Result<QList<Lens>> Catalogue::lenses(PanelKind panel) const
{
    if (panel == PanelKind::Persona)
        return QList<Lens>();
    GAVEL_LET(auto byId, builtInLenses(panel));
    for (const QString &path : markdownBelow(u".gavel/lenses/"_s)) {
        GAVEL_TRY(checkPlace(path));
        if (folderOf(path) != lensFolder(panel))
            continue;
        const QString id = idOfFile(path);
        const std::optional<Lens> builtIn = byId.contains(id) ? std::optional(byId.take(id)) : std::nullopt;
        GAVEL_LET(const QByteArray bytes, read(path));
        GAVEL_LET(const std::optional<Lens> lens, readLens(bytes, path, builtIn));
        if (lens)
            byId.insert(id, *lens);
    }
    if (byId.isEmpty())
        return fail(Tr::tr("Every lens in %1 is switched off.").arg(lensFolder(panel)),
                    Tr::tr("Leave at least one on."));
    QList<Lens> lenses = byId.values();
    std::ranges::stable_sort(lenses, {}, &Lens::order);
    return lenses;
}

QStringList Catalogue::personaIds() const
{
    QStringList ids = builtInIds(u"personas"_s);
    for (const QString &folder : personaFolders()) {
        for (const QString &path : markdownBelow(folder)) {
            if (folderOf(path) == folder)
                ids.append(idOfFile(path));
        }
    }
    ids.removeDuplicates();
    ids.sort();
    return ids;
}

Result<Persona> Catalogue::persona(const QString &idOrPath) const
{
    if (QDir::isAbsolutePath(idOrPath)) {
        GAVEL_LET(const QByteArray bytes, readFile(idOrPath));
        GAVEL_LET(const auto builtIn, builtInPersona(idOfFile(idOrPath)));
        return readPersona(bytes, idOrPath, builtIn);
    }
    GAVEL_LET(const auto builtIn, builtInPersona(idOrPath));
    for (const QString &folder : personaFolders()) {
        for (const QString &path : markdownBelow(folder)) {
            if (folderOf(path) != folder || idOfFile(path) != idOrPath)
                continue;
            GAVEL_LET(const QByteArray bytes, read(path));
            return readPersona(bytes, path, builtIn);
        }
    }
    if (builtIn)
        return *builtIn;
    return fail(Tr::tr("There is no persona “%1”.").arg(idOrPath),
                Tr::tr("Choose one of: %1. A repository's own are read from .gavel/personas and .claude/personas, as "
                       "committed on the target side of the change.")
                    .arg(personaIds().join(u", ")));
}

Result<QString> Catalogue::prompt(const QString &name) const
{
    const QString folder = u".gavel/prompts/"_s;
    const QStringList known = builtInIds(u"prompts"_s);
    if (!known.contains(name))
        return fail(Tr::tr("There is no prompt “%1”.").arg(name));
    const QString ownPath = builtInPath(u"prompts/"_s + name);
    GAVEL_LET(const QByteArray ownBytes, readFile(ownPath));
    GAVEL_LET(QString text, readPrompt(ownBytes, ownPath));

    for (const QString &path : markdownBelow(folder)) {
        if (folderOf(path) != folder || !known.contains(idOfFile(path))) {
            return fail(Tr::tr("%1 is not one of Gavel's prompts.").arg(path),
                        Tr::tr("Remove it, or name it after one of: %1.").arg(known.join(u", ")));
        }
        if (idOfFile(path) == name) {
            GAVEL_LET(const QByteArray bytes, read(path));
            GAVEL_LET(text, readPrompt(bytes, path, text));
        }
    }
    return text;
}

QString Catalogue::decisions() const
{
    return splitLines(decodeText(read(registryPath.toString()).value_or(QByteArray())).text).join(u'\n').trimmed();
}

QList<Guide> Catalogue::guidesFor(const QStringList &files) const
{
    QList<Guide> guides;
    for (const QString &path : guidePathsFor(files)) {
        const QByteArray bytes = read(path).value_or(QByteArray());
        const QString text = looksBinary(bytes) ? QString() : decodeText(bytes).text.trimmed();
        // One word is a link's target, or points at another of these files.
        const bool saysSomething = text.simplified().contains(u' ') || !text.endsWith(markdownSuffix);
        if (!text.isEmpty() && saysSomething && std::ranges::count(guides, text, &Guide::text) == 0)
            guides.append({path, text});
    }
    return guides;
}

QStringList Catalogue::markdownBelow(const QString &folder) const
{
    QStringList paths;
    if (m_plainFolder.isEmpty()) {
        const QStringList &all = m_target.paths();
        std::ranges::copy_if(all, std::back_inserter(paths),
                             [&](const QString &path) { return path.startsWith(folder); });
    } else {
        const QDir root(m_plainFolder);
        for (QDirIterator files(root.filePath(folder), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths.append(root.relativeFilePath(files.next()));
    }
    paths.removeIf([](const QString &path) {
        const QString id = idOfFile(path);
        return !path.endsWith(markdownSuffix, Qt::CaseInsensitive) || id.startsWith(u'.') || id.toLower() == u"readme";
    });
    paths.sort();
    return paths;
}

Result<QByteArray> Catalogue::read(const QString &path) const
{
    if (m_plainFolder.isEmpty()) {
        if (std::optional<QByteArray> bytes = m_target.read(path))
            return *bytes;
        return fail(Tr::tr("%1 cannot be read.").arg(path));
    }
    // What is read here is sent to a model, so a link must not reach a file elsewhere.
    const QFileInfo file(QDir(m_plainFolder).filePath(path));
    if (file.exists() && !isWithin(file.canonicalFilePath(), QFileInfo(m_plainFolder).canonicalFilePath()))
        return fail(Tr::tr("%1 leads out of its folder.").arg(path), Tr::tr("Put the file itself here."));
    return readFile(file.filePath());
}

QString plainFolderOf(const Repository &repository)
{
    return repository.isAdopted() ? repository.workTree() : QString();
}

} // namespace gavel
