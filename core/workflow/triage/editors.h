// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QProcessEnvironment>
#include <QStringList>

namespace gavel {

struct EditorPreset {
    QString name;
    QStringList programs; ///< the names under which it is installed, the usual one first
    QString arguments;
    bool inTerminal = false;
};

[[nodiscard]] const QList<EditorPreset> &editorPresets();

/// How the user's editor is started. The command is split at spaces, apart from those in double quotes, and no shell
/// reads it. {file}, {line} and {folder} are filled in afterwards; with no {file}, the file is the last argument.
struct EditorSetting {
    QString command; ///< empty for $VISUAL, else $EDITOR, else the first preset with a window that is installed
    bool inTerminal = false;
};

/// With whichever of its programs is installed.
[[nodiscard]] EditorSetting settingFor(const EditorPreset &preset, const QProcessEnvironment &environment);
[[nodiscard]] bool isInstalled(const EditorPreset &preset, const QProcessEnvironment &environment);

/// A line of a file on disk.
struct EditorTarget {
    QString folder;
    QString file; ///< absolute
    int line = 1;
};

/// The program, found on the PATH, and its arguments.
[[nodiscard]] Result<QStringList> editorCommand(const EditorSetting &setting, const EditorTarget &target,
                                                const QProcessEnvironment &environment);

} // namespace gavel
