// SPDX-License-Identifier: MIT
#include "completion.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gavel::cli {
namespace {

/// Where the words before the cursor have led.
struct Position {
    const CommandTree *command = nullptr;
    const Parameter *awaitingValue = nullptr;
    qsizetype argumentsGiven = 0;
};

template <class List>
const typename List::value_type *entryNamed(const List &entries, const QString &name)
{
    const auto found = std::ranges::find(entries, name, &List::value_type::name);
    return found == entries.end() ? nullptr : &*found;
}

Position positionAfter(const CommandTree &program, const QStringList &words)
{
    Position position{.command = &program};
    for (const QString &word : words) {
        if (std::exchange(position.awaitingValue, nullptr) != nullptr)
            continue;
        if (const CommandTree *command = entryNamed(position.command->commands, word))
            position = {.command = command};
        else if (const Parameter *option = entryNamed(position.command->options, word))
            position.awaitingValue = option->valueName.isEmpty() ? nullptr : option;
        else if (!word.startsWith(u"--"))
            ++position.argumentsGiven;
    }
    return position;
}

template <class List>
QStringList offerNames(const List &entries, const QString &typed)
{
    QStringList lines{u"words"_s};
    for (const auto &entry : entries) {
        if (entry.name.startsWith(typed))
            lines.append(entry.name + u'\t' + entry.help);
    }
    return lines;
}

/// `lead` is what stands before the value in the same word.
QStringList offerValues(const Parameter &parameter, const QString &typed, const QString &lead = {})
{
    const auto takes = [&](QStringView kind) {
        return parameter.valueName.endsWith(kind) || parameter.name.compare(kind, Qt::CaseInsensitive) == 0;
    };
    if (takes(u"FILE") || takes(u"PATH") || takes(u"PLACE"))
        return {u"files"_s};
    if (takes(u"DIR") || takes(u"FOLDER"))
        return {u"folders"_s};
    if (takes(u"RANGE"))
        return {u"revisions"_s};
    QList<Parameter> values;
    for (const QString &choice : parameter.choices)
        values.append({.name = lead + choice});
    return offerNames(values, typed);
}

} // namespace

QStringList completionLines(const CommandTree &program, QStringList words)
{
    const QString typed = words.isEmpty() ? QString() : words.takeLast();
    const auto [command, awaitingValue, argumentsGiven] = positionAfter(program, words);
    if (awaitingValue != nullptr)
        return offerValues(*awaitingValue, typed);
    if (const Parameter *option =
            typed.contains(u'=') ? entryNamed(command->options, typed.section(u'=', 0, 0)) : nullptr)
        return offerValues(*option, typed, option->name + u'=');
    if (typed.startsWith(u'-'))
        return offerNames(command->options, typed);
    if (!command->commands.empty())
        return offerNames(command->commands, typed);
    if (argumentsGiven < command->arguments.size())
        return offerValues(command->arguments[argumentsGiven], typed);
    if (!command->arguments.isEmpty() && command->arguments.last().repeats)
        return offerValues(command->arguments.last(), typed);
    return offerNames(command->options, typed);
}

} // namespace gavel::cli
