// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"
#include "model/panel.h"
#include "model/result.h"
#include "model/sourcetree.h"

namespace gavel {

/// A file in which a project tells contributors how to work on it.
struct Guide {
    QString path;
    QString text;
};

class Repository;

/// The prompts, lenses and personas in force: those built in, as a repository replaces or extends them.
class Catalogue {
public:
    /// `target` is the target side of the change, so that a change cannot loosen its own review. It must outlive this.
    /// `plainFolder` is given only for a folder that is no repository, whose files are then read from disk.
    explicit Catalogue(const SourceTree &target, QString plainFolder = {});

    /// In their order. Fails, naming file and line, if one of the repository's cannot be read.
    [[nodiscard]] Result<QList<Lens>> lenses(PanelKind panel) const;

    /// Every id that persona() would find a file for.
    [[nodiscard]] QStringList personaIds() const;
    /// By id, or by a file's absolute path. A missing persona, or one with no severity rules, is an error.
    [[nodiscard]] Result<Persona> persona(const QString &idOrPath) const;

    /// The text of prompts/NAME.md.
    [[nodiscard]] Result<QString> prompt(const QString &name) const;
    /// The decisions registry, .ai/DECISIONS.md. Empty if there is none.
    [[nodiscard]] QString decisions() const;
    /// The AGENTS.md and CLAUDE.md files of the folders that hold these files, the nearest first, and then the
    /// project's CONTRIBUTING.md. A copy of an earlier one is left out.
    [[nodiscard]] QList<Guide> guidesFor(const QStringList &files) const;

private:
    /// The repository's Markdown files at any depth below a folder, sorted, without its READMEs.
    [[nodiscard]] QStringList markdownBelow(const QString &folder) const;
    [[nodiscard]] Result<QByteArray> read(const QString &path) const;

    const SourceTree &m_target;
    QString m_plainFolder;
};

/// A catalogue's `plainFolder` for that repository.
[[nodiscard]] QString plainFolderOf(const Repository &repository);

} // namespace gavel
