// SPDX-License-Identifier: MIT
#include "manualpage.h"

#include <QResource>

using namespace Qt::StringLiterals;

namespace gavel::cli {
namespace {

/// Safe anywhere in a line, and at its start.
QString roffText(QString text)
{
    return u"\\&"_s + text.replace(u'\\', u"\\e"_s).replace(u'-', u"\\-"_s);
}

QString roffValue(const Parameter &parameter, const QString &name)
{
    return parameter.choices.isEmpty() ? u"\\fI"_s + roffText(name) + u"\\fR"_s
                                       : roffText(parameter.choices.join(u'|')).replace(u'|', u"|\\:"_s);
}

/// The page describes these once, for all commands.
bool isCommonOption(const Parameter &option)
{
    return option.name == u"--help" || option.name == u"--repo" || option.name == u"--review"
           || (option.name == u"--format" && option.choices.size() == 2);
}

QStringList roffEntry(const QString &parents, const CommandTree &command)
{
    const QString name = parents + u' ' + command.name;
    QStringList lines;
    for (const CommandTree &inner : command.commands)
        lines += roffEntry(name, inner);
    if (!lines.isEmpty())
        return lines;

    QString synopsis = u"\\fB"_s + roffText(name) + u"\\fR"_s;
    for (const Parameter &argument : command.arguments) {
        const QString value = roffValue(argument, argument.name) + (argument.repeats ? u"..."_s : QString());
        synopsis += argument.required ? u" "_s + value : u" ["_s + value + u"]"_s;
        lines << u".TP"_s << u"\\fI"_s + roffText(argument.name) + u"\\fR"_s << roffText(argument.help);
    }
    for (const Parameter &option : command.options) {
        if (isCommonOption(option))
            continue;
        const QString value = option.valueName.isEmpty() ? QString() : u" "_s + roffValue(option, option.valueName);
        const QString term = u"\\fB"_s + roffText(option.name) + u"\\fR"_s + value;
        if (option.required)
            synopsis += u" "_s + term;
        lines << u".TP"_s << term << roffText(option.help);
    }
    return QStringList{u".TP"_s, synopsis, roffText(command.help), u".RS"_s} << lines << u".RE"_s;
}

} // namespace

QByteArray manualPage(const CommandTree &program)
{
    QStringList lines;
    QString group;
    for (const CommandTree &command : program.commands) {
        if (std::exchange(group, command.group) != command.group)
            lines << u".SS "_s + roffText(group);
        lines += roffEntry(program.name, command);
    }
    return QResource(u":/manual/gavel.1"_s)
        .uncompressedData()
        .replace("@VERSION@", GAVEL_VERSION)
        .replace("@COMMANDS@", lines.join(u'\n').toUtf8());
}

} // namespace gavel::cli
