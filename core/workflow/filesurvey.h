// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/job.h"
#include "model/result.h"
#include "model/text.h"

namespace gavel {

struct RepositoryLocation;

enum class VersionKind { Missing, Text, Binary, Symlink, Submodule };
enum class LineEnds { None, Lf, Crlf, Mixed };
enum class Generated {
    No,
    ByName,
    ByAttribute,  ///< linguist-generated
    ByThisChange, ///< the same, but the change itself adds the attribute, so the reader should not take it on trust
};

/// One version of a file, without its text.
struct VersionFacts {
    ObjectId id; ///< of the blob, or of a submodule's commit
    VersionKind kind = VersionKind::Missing;
    bool executable = false;
    qint64 bytes = 0;
    int lines = 0;
    LineEnds lineEnds = LineEnds::None;
    bool lacksFinalNewline = false;
    Encoding encoding = Encoding::Utf8;
    bool hasByteOrderMark = false;
};

/// What a diff must know of a file before it shows any of it, and all that lines of text cannot show.
struct FileFacts {
    VersionFacts before;
    VersionFacts after;
    Generated generated = Generated::No;
};

/// Facts for each file. For one outside the change, give a ChangedFile with both paths and no hunks.
/// Like readSources(), these two use no Workspace, so any thread may call them.
[[nodiscard]] Result<QList<FileFacts>> surveyFiles(const RepositoryLocation &location, const ObjectId &beforeTree,
                                                   const ObjectId &afterTree, const QList<ChangedFile> &files,
                                                   const Job &job = {});
/// Each file's hunks, with changes of whitespace and line ends left out.
[[nodiscard]] Result<QList<QList<Hunk>>> hunksBeyondWhitespace(const RepositoryLocation &location,
                                                               const ObjectId &beforeTree, const ObjectId &afterTree,
                                                               const QList<ChangedFile> &files);

} // namespace gavel
