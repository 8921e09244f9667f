// SPDX-License-Identifier: MIT
#pragma once

#include "invocation.h"
#include "model/tr.h"

#include <CLI/CLI.hpp>

namespace gavel::cli {

[[nodiscard]] inline QString fromArgument(const std::string &argument)
{
    return QString::fromLocal8Bit(argument.data(), static_cast<qsizetype>(argument.size()));
}

/// Gives a command the arguments that only it, or its family, has. Its options write into them.
template <class Arguments>
[[nodiscard]] WorkspaceCommand with(const std::shared_ptr<Arguments> &arguments,
                                    Result<ExitStatus> (*command)(Workspace &, const Invocation &, const Arguments &))
{
    return [=](Workspace &workspace, const Invocation &call) { return command(workspace, call, *arguments); };
}

template <class Arguments>
[[nodiscard]] FreeCommand with(const std::shared_ptr<Arguments> &arguments,
                               Result<ExitStatus> (*command)(const Invocation &, const Arguments &))
{
    return [=](const Invocation &call) { return command(call, *arguments); };
}

/// Declares one subcommand, whose options write into the invocation.
class Subcommand {
public:
    Subcommand(CLI::App &parent, Invocation &call, const char *name, const QString &help,
               const std::variant<WorkspaceCommand, FreeCommand> &command)
        : m_app(parent.add_subcommand(name, help.toStdString()))
    {
        m_app->callback([&call, command] { call.command = command; });
        if (std::holds_alternative<WorkspaceCommand>(command)) {
            text("--repo", call.repository, Tr::tr("The repository (default: here)"))->type_name("DIR");
            text("--review", call.review,
                 Tr::tr("The review (default: the last used on this branch, else the branch's name)"))
                ->type_name("NAME");
        }
        choice<Format>("--format", Tr::tr("How to print the result"), [&call](Format format) { call.format = format; });
    }

    CLI::Option *text(const char *name, QString &target, const QString &help)
    {
        return m_app->add_option_function<std::string>(
            name, [&target](const std::string &value) { target = fromArgument(value); }, help.toStdString());
    }

    /// An option that may be repeated, or a positional that takes all the words left.
    CLI::Option *list(const char *name, QStringList &target, const QString &help)
    {
        return repeated(name, help, [&target](const QString &value) { target.append(value); });
    }

    template <WireEnum E>
    CLI::Option *choice(const char *name, const QString &help, const std::function<void(E)> &take)
    {
        return m_app
            ->add_option_function<std::string>(
                name, [take](const std::string &value) { take(*fromWireName<E>(fromArgument(value))); },
                help.toStdString())
            ->check(namesOf<E>());
    }

    template <WireEnum E>
    CLI::Option *choices(const char *name, QList<E> &target, const QString &help)
    {
        return repeated(name, help, [&target](const QString &value) { target.append(*fromWireName<E>(value)); })
            ->check(namesOf<E>());
    }

    template <class Number>
    CLI::Option *number(const char *name, Number &target, const QString &help)
    {
        return m_app->add_option(name, target, help.toStdString());
    }

    template <class T>
    CLI::Option *value(const char *name, const QString &help, const std::function<void(const T &)> &take)
    {
        return m_app->add_option_function<T>(name, take, help.toStdString());
    }

    CLI::Option *flag(const char *name, bool &target, const QString &help)
    {
        return m_app->add_flag(name, target, help.toStdString());
    }

    /// For a command that is about no one review.
    void withoutReview() { m_app->remove_option(m_app->get_option("--review")); }

    /// For a command that prints more than text and JSON: `--format` takes the names of E too.
    template <WireEnum E>
    void moreFormats(Invocation &call, const std::function<void(E)> &take)
    {
        m_app->remove_option(m_app->get_option("--format"));
        std::vector<std::string> names;
        for (const QString &name : allWireNames<Format>() + allWireNames<E>())
            names.push_back(name.toStdString());
        const auto choose = [&call, take](const std::string &value) {
            if (const auto format = fromWireName<Format>(fromArgument(value)))
                call.format = *format;
            else
                take(*fromWireName<E>(fromArgument(value)));
        };
        value<std::string>("--format", Tr::tr("How to print the result"), choose)->check(CLI::IsMember(names));
    }

private:
    template <WireEnum E>
    static CLI::IsMember namesOf()
    {
        const auto names = wireNames(E{});
        return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
    }

    CLI::Option *repeated(const char *name, const QString &help, const std::function<void(const QString &)> &take)
    {
        const auto takeAll = [take](const std::vector<std::string> &values) {
            for (const std::string &value : values)
                take(fromArgument(value));
        };
        return m_app->add_option_function<std::vector<std::string>>(name, takeAll, help.toStdString())
            ->allow_extra_args(name[0] != '-');
    }

    CLI::App *m_app;
};

// arguments.cpp
void addTrust(Subcommand &command, Invocation &call);
CLI::Option *addReason(Subcommand &command, Invocation &call);

// Each of these is in the file of its name.
void declareReports(CLI::App &app, Invocation &call);
void declareGatekeeper(CLI::App &app, Invocation &call);
void declareMender(CLI::App &app, Invocation &call);
void declareLoop(CLI::App &app, Invocation &call);
void declareGate(CLI::App &app, Invocation &call);
void declareLedger(CLI::App &app, Invocation &call);
void declareFiles(CLI::App &app, Invocation &call);
void declareExchange(CLI::App &app, Invocation &call);
/// After the commands that a hub may refuse, to which it adds --anyway.
void declareHub(CLI::App &app, Invocation &call);

// forgearguments.cpp
/// Adds --pr and --no-comments to `review`, and gives the first.
CLI::Option *addPullRequestOptions(Subcommand &review, Invocation &call);
void declareForges(CLI::App &app, Invocation &call);

// panelarguments.cpp
/// The options with which `review` and `run` convene the policy's panels.
void addRunLimits(Subcommand &command, Invocation &call);
/// The options of a command that asks a model outside a panel. They fill Invocation::model, dryRun and yes.
void addModelOptions(Subcommand &command, Invocation &call);
void declarePanels(CLI::App &app, Invocation &call);

// providerarguments.cpp
void declareProviders(CLI::App &app, Invocation &call);
/// Takes a provider's command from the words after "--" again, since the parser splits one that looks like a list.
void keepCommandVerbatim(Invocation &call, const std::vector<std::string> &words);

} // namespace gavel::cli
