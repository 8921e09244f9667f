// SPDX-License-Identifier: MIT
#pragma once

#include "formats/yamlsettings.h"

/// Markdown files that may start with YAML between two `---` lines. Errors start with "line N:".
namespace gavel::formats {

struct FrontMatterFile {
    YAML::Node fields;    ///< a map, or null
    QStringList body;     ///< its lines
    int bodyLine = 1;     ///< where in the file they start
    bool extends = false; ///< it adds to the built-in file of its name

    [[nodiscard]] yaml::Setting settings() const { return {{}, fields, 1}; }
    [[nodiscard]] QString text() const { return body.join(u'\n').trimmed(); }
};

/// Fails too if the file extends a built-in one and there is none.
[[nodiscard]] Result<FrontMatterFile> readFrontMatter(const QByteArray &bytes, bool hasBuiltIn);

/// Two texts as consecutive paragraphs. Either may be empty.
[[nodiscard]] QString appended(const QString &first, const QString &second);
/// "Blast radius" for "blast-radius".
[[nodiscard]] QString titleFromId(const QString &id);

} // namespace gavel::formats
