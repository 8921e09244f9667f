// SPDX-License-Identifier: MIT
#include "help.h"

#include "model/english.h"
#include "model/tr.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace gavel::cli {
namespace {

class Formatter : public CLI::Formatter {
public:
    Formatter()
    {
        label("Usage", Tr::tr("Usage", "how to call a command").toStdString());
        label("Positionals", Tr::tr("Arguments").toStdString());
        label("POSITIONALS", Tr::tr("Arguments").toStdString());
        label("OPTIONS", Tr::tr("OPTIONS").toStdString());
        label("SUBCOMMAND", Tr::tr("COMMAND").toStdString());
        label("REQUIRED", Tr::tr("REQUIRED").toStdString());
        label("Needs", Tr::tr("Needs", "another option").toStdString());
        label("Excludes", Tr::tr("Excludes", "another option").toStdString());
    }

    std::string make_group(std::string group, bool isPositional,
                           std::vector<const CLI::Option *> options) const override
    {
        return CLI::Formatter::make_group(isPositional ? group : Tr::tr("Options").toStdString(), isPositional,
                                          options);
    }
};

void localiseHelp(CLI::App &app, const std::shared_ptr<Formatter> &formatter)
{
    app.formatter(formatter);
    app.get_help_ptr()->description(Tr::tr("Print this help").toStdString());
    for (CLI::App *command : app.get_subcommands([](CLI::App *) { return true; })) {
        if (CLI::detail::to_lower(command->get_group()) == "subcommands")
            command->group(Tr::tr("Commands").toStdString());
        localiseHelp(*command, formatter);
    }
}

} // namespace

void localiseHelp(CLI::App &app)
{
    localiseHelp(app, std::make_shared<Formatter>());
}

QString complaintText(const QString &complaint)
{
    // The parser has only English, so its sentences are known by their form.
    const QList<std::pair<QString, QString>> forms{
        {u"A subcommand is required"_s, Tr::tr("A command is required.")},
        {u"(.+) is required"_s, Tr::tr("%1 is required.")},
        {u"(.+) requires (.+)"_s, Tr::tr("%1 requires %2.")},
        {u"(.+) excludes (.+)"_s, Tr::tr("%1 excludes %2.")},
        {u"The following arguments? (?:was|were) not expected: (.+)"_s, Tr::tr("This was not expected: %1.")},
        {uR"((\S+): (.*) not in \{(.+)\})"_s, Tr::tr("%1 cannot be \"%2\". It is one of: %3.")},
        {uR"((\S+): Value (.+) not in range \[?(\S+) (?:to|-) ([^\]]+)\]?)"_s,
         Tr::tr("%1 cannot be %2. It is from %3 to %4.")},
        {uR"(Could not convert: (\S+) = (.*))"_s, Tr::tr("%1 cannot be \"%2\".")},
        {uR"((\S+): (?:\d+ required .* missing|At least \d+ required.*))"_s, Tr::tr("%1 needs a value.")},
        {uR"((\S+): At [Mm]ost \d+ required.*)"_s, Tr::tr("%1 may be given only once.")}};
    for (const auto &[pattern, sentence] : forms) {
        const QRegularExpressionMatch match =
            QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(complaint);
        switch (match.lastCapturedIndex()) {
        case 0: return sentence;
        case 1: return sentence.arg(match.captured(1));
        case 2: return sentence.arg(match.captured(1), match.captured(2));
        case 3: return sentence.arg(match.captured(1), match.captured(2), match.captured(3));
        case 4: return sentence.arg(match.captured(1), match.captured(2), match.captured(3), match.captured(4));
        default: break;
        }
    }
    return complaint + u'.';
}

} // namespace gavel::cli
