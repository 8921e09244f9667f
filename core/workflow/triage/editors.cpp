// SPDX-License-Identifier: MIT
#include "workflow/triage/editors.h"

#include "model/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace gavel {
namespace {

/// Empty if there is none. Relative folders on the PATH are passed over, for they would lie in the reviewed code.
QString findProgram(const QString &name, const QProcessEnvironment &environment)
{
    QStringList folders = environment.value(u"PATH"_s).split(QDir::listSeparator());
    folders.removeIf([](const QString &folder) { return !QDir::isAbsolutePath(folder); });
    if (folders.isEmpty() && !QDir::isAbsolutePath(name))
        return {};
    return QStandardPaths::findExecutable(name.startsWith(u"~/") ? QDir::homePath() + name.mid(1) : name, folders);
}

QString installedProgram(const EditorPreset &preset, const QProcessEnvironment &environment)
{
    const auto found = std::ranges::find_if(
        preset.programs, [&](const QString &program) { return !findProgram(program, environment).isEmpty(); });
    return found == preset.programs.end() ? QString() : *found;
}

/// What stands before a command to run it in a terminal. Empty if there is no terminal.
QStringList terminalPrefix(const QProcessEnvironment &environment)
{
    static const QList<QStringList> known{{u"xdg-terminal-exec"_s},
                                          {u"x-terminal-emulator"_s, u"-e"_s},
                                          {u"gnome-terminal"_s, u"--"_s},
                                          {u"ptyxis"_s, u"--"_s},
                                          {u"konsole"_s, u"-e"_s},
                                          {u"xfce4-terminal"_s, u"-x"_s},
                                          {u"mate-terminal"_s, u"-x"_s},
                                          {u"kitty"_s},
                                          {u"foot"_s},
                                          {u"wezterm"_s, u"start"_s, u"--"_s},
                                          {u"alacritty"_s, u"-e"_s},
                                          {u"xterm"_s, u"-e"_s}};
    QList<QStringList> candidates = known;
    if (const QStringList own = QProcess::splitCommand(environment.value(u"TERMINAL"_s)); !own.isEmpty()) {
        const auto same = std::ranges::find(known, QFileInfo(own.first()).fileName(),
                                            [](const QStringList &terminal) { return terminal.first(); });
        candidates.prepend(own + (same == known.end() ? QStringList{u"-e"_s} : same->mid(1)));
    }
    for (const QStringList &terminal : std::as_const(candidates)) {
        if (const QString program = findProgram(terminal.first(), environment); !program.isEmpty())
            return QStringList{program} + terminal.mid(1);
    }
    return {};
}

struct Invoked {
    QStringList words;
    bool inTerminal = false;
};

Invoked fromVariable(QStringList words, const QProcessEnvironment &environment)
{
    const QString program = QFileInfo(words.first()).fileName();
    for (const EditorPreset &preset : editorPresets()) {
        if (!preset.programs.contains(program))
            continue;
        const bool windowless = words.contains(u"-nw"_s) || words.contains(u"-t"_s) || words.contains(u"--tty"_s);
        return {words + QProcess::splitCommand(preset.arguments), preset.inTerminal || windowless};
    }
    // These variables mostly name terminal programs, which would fail unseen without one.
    return {std::move(words), !terminalPrefix(environment).isEmpty()};
}

Result<Invoked> resolve(const EditorSetting &setting, const QProcessEnvironment &environment)
{
    if (const QStringList words = QProcess::splitCommand(setting.command); !words.isEmpty())
        return Invoked{words, setting.inTerminal};
    for (const QString &variable : {u"VISUAL"_s, u"EDITOR"_s}) {
        if (const QStringList words = QProcess::splitCommand(environment.value(variable)); !words.isEmpty())
            return fromVariable(words, environment);
    }
    for (const EditorPreset &preset : editorPresets()) {
        if (!preset.inTerminal && isInstalled(preset, environment))
            return Invoked{QProcess::splitCommand(settingFor(preset, environment).command)};
    }
    return fail(Tr::tr("No editor was found."), Tr::tr("Choose one in the settings, or set VISUAL or EDITOR."));
}

/// In one pass, so that a file's name is never taken for a placeholder.
QString filledIn(const QString &word, const EditorTarget &target)
{
    static const QRegularExpression placeholder(uR"(\{(file|line|folder)\})"_s);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(word)) {
        filled += word.mid(done, match.capturedStart() - done);
        filled += match.captured(1) == u"file"   ? target.file
                  : match.captured(1) == u"line" ? QString::number(target.line)
                                                 : target.folder;
        done = match.capturedEnd();
    }
    return filled + word.mid(done);
}

} // namespace

const QList<EditorPreset> &editorPresets()
{
    const QString colon = u"{file}:{line}"_s;
    const QString plus = u"+{line} {file}"_s;
    const QString option = u"--line {line} {file}"_s;
    static const QList<EditorPreset> presets{
        {u"Visual Studio Code"_s, {u"code"_s, u"codium"_s, u"code-insiders"_s, u"code-oss"_s}, u"--goto "_s + colon},
        {u"Cursor"_s, {u"cursor"_s}, u"--goto "_s + colon},
        {u"Zed"_s, {u"zeditor"_s, u"zed"_s}, colon},
        {u"Sublime Text"_s, {u"subl"_s}, colon},
        {u"IntelliJ IDEA"_s, {u"idea"_s}, option},
        {u"PyCharm"_s, {u"pycharm"_s}, option},
        {u"CLion"_s, {u"clion"_s}, option},
        {u"GoLand"_s, {u"goland"_s}, option},
        {u"WebStorm"_s, {u"webstorm"_s}, option},
        {u"Qt Creator"_s, {u"qtcreator"_s}, u"-client "_s + colon},
        {u"Kate"_s, {u"kate"_s, u"kwrite"_s}, option},
        {u"gedit"_s, {u"gedit"_s, u"xed"_s, u"pluma"_s}, plus},
        {u"Geany"_s, {u"geany"_s}, plus},
        {u"Emacs"_s, {u"emacs"_s, u"emacsclient"_s}, plus},
        {u"gVim"_s, {u"gvim"_s, u"mvim"_s}, plus},
        {u"Neovim"_s, {u"nvim"_s}, plus, true},
        {u"Vim"_s, {u"vim"_s, u"vi"_s}, plus, true},
        {u"Helix"_s, {u"hx"_s, u"helix"_s}, colon, true},
        {u"Kakoune"_s, {u"kak"_s}, plus, true},
        {u"micro"_s, {u"micro"_s}, plus, true},
        {u"nano"_s, {u"nano"_s, u"pico"_s}, plus, true},
    };
    return presets;
}

EditorSetting settingFor(const EditorPreset &preset, const QProcessEnvironment &environment)
{
    const QString installed = installedProgram(preset, environment);
    return {(installed.isEmpty() ? preset.programs.first() : installed) + u' ' + preset.arguments, preset.inTerminal};
}

bool isInstalled(const EditorPreset &preset, const QProcessEnvironment &environment)
{
    return !installedProgram(preset, environment).isEmpty();
}

Result<QStringList> editorCommand(const EditorSetting &setting, const EditorTarget &target,
                                  const QProcessEnvironment &environment)
{
    GAVEL_LET(const Invoked invoked, resolve(setting, environment));
    const QString program = findProgram(invoked.words.first(), environment);
    if (program.isEmpty())
        return fail(Tr::tr("The editor \"%1\" was not found.").arg(invoked.words.first()),
                    Tr::tr("Install it, or choose another in the settings."));
    QStringList argv = invoked.inTerminal ? terminalPrefix(environment) : QStringList();
    if (invoked.inTerminal && argv.isEmpty())
        return fail(Tr::tr("The editor \"%1\" needs a terminal, and none was found.").arg(invoked.words.first()),
                    Tr::tr("Set TERMINAL, or choose another editor in the settings."));
    argv.append(program);
    bool namesFile = false;
    for (const QString &word : invoked.words.mid(1)) {
        // As in sh -c "vim {file}", where the change's author could name a file so that it runs.
        if (word.contains(u"{file}"_s) && word.contains(u' '))
            return fail(Tr::tr("In \"%1\", a file's name could be taken for a command.").arg(word),
                        Tr::tr("Give {file} as an argument of its own."));
        namesFile = namesFile || word.contains(u"{file}"_s);
        argv.append(filledIn(word, target));
    }
    if (!namesFile)
        argv.append(target.file);
    return argv;
}

} // namespace gavel
