// SPDX-License-Identifier: MIT
#include "../subcommand.h"
#include "providercommands.h"

namespace gavel::cli {
namespace {

/// Declares options that each change one setting, and only if they are given.
class SettingOptions {
public:
    SettingOptions(Subcommand &command, ProviderArguments &arguments) : m_command(command), m_arguments(arguments) {}

    void text(const char *name, QString ProviderSettings::*field, const QString &help)
    {
        const auto take = setter(field);
        m_command.value<std::string>(name, help,
                                     [take](const std::string &value) { take(fromArgument(value).trimmed()); });
    }

    template <class T>
    CLI::Option *value(const char *name, T ProviderSettings::*field, const QString &help)
    {
        if constexpr (WireEnum<T>)
            return m_command.choice<T>(name, help, setter(field));
        else
            return m_command.value<T>(name, help, setter(field));
    }

    template <class T>
    CLI::Option *price(const char *name, T Prices::*field, const QString &help)
    {
        const auto take = [edits = &m_arguments.edits, field](double price) {
            edits->append([field, price](ProviderSettings &provider) {
                provider.prices = provider.prices.value_or(Prices{});
                (*provider.prices).*field = price;
            });
        };
        return m_command.value<double>(name, help, take)->type_name("USD");
    }

private:
    template <class T>
    std::function<void(T)> setter(T ProviderSettings::*field)
    {
        return [edits = &m_arguments.edits, field](const T &value) {
            edits->append([field, value](ProviderSettings &provider) { provider.*field = value; });
        };
    }

    Subcommand &m_command;
    ProviderArguments &m_arguments;
};

void addSettings(Subcommand &add, ProviderArguments &arguments)
{
    SettingOptions set(add, arguments);
    set.text("--url", &ProviderSettings::url, Tr::tr("The API's base address, or an agent program's gateway"));
    set.text("--model", &ProviderSettings::model, Tr::tr("The model's name"));
    set.text("--key-variable", &ProviderSettings::keyVariable,
             Tr::tr("The environment variable that may hold the key"));
    set.value("--context-tokens", &ProviderSettings::contextTokens, Tr::tr("How much the model can take in one call"));
    set.value("--max-output-tokens", &ProviderSettings::maxOutputTokens, Tr::tr("The longest answer"));
    set.value("--timeout-seconds", &ProviderSettings::timeoutSeconds, Tr::tr("The time for one call"));
    set.value("--parallel-calls", &ProviderSettings::parallelCalls, Tr::tr("How many calls run at once"));
    set.value("--tools", &ProviderSettings::tools, Tr::tr("Whether an API's model may read the snapshot"))
        ->type_name("true|false");
    set.value("--json-mode", &ProviderSettings::jsonMode, Tr::tr("How an API is asked for JSON"));
    set.value("--token-limit-field", &ProviderSettings::tokenLimitField,
              Tr::tr("The server's name for the output limit"));
    set.text("--api-version", &ProviderSettings::apiVersion, Tr::tr("Another version of Anthropic's API"));
    set.text("--effort", &ProviderSettings::effort, Tr::tr("The reasoning effort, such as low or high"));
    CLI::Option *input = set.price("--input-price", &Prices::input, Tr::tr("For a million tokens of input"));
    CLI::Option *output = set.price("--output-price", &Prices::output, Tr::tr("For a million tokens of output"));
    input->needs(output);
    output->needs(input);
    set.price("--cache-read-price", &Prices::cacheRead, Tr::tr("For a million read from the cache"))->needs(input);
    set.price("--cache-write-price", &Prices::cacheWrite, Tr::tr("For a million written to the cache"))->needs(input);
    add.flag("--no-prices", arguments.noPrices, Tr::tr("Forget the prices"))->excludes(input);
}

void declareAdd(CLI::App &parent, Invocation &call)
{
    ProviderArguments &arguments = call.provider;
    Subcommand add(parent, call, "add", Tr::tr("Add a provider, or change the settings of one"), providerAddCommand);
    add.text("name", arguments.name, Tr::tr("Its name; that of a preset starts from the preset"))->required();
    add.list("command", arguments.command, Tr::tr("After --: the program and its arguments"));
    CLI::Option *preset = add.text("--preset", arguments.preset, Tr::tr("Start from this preset"))->type_name("NAME");
    add.choice<ProviderKind>("--kind", Tr::tr("Start from the defaults of this kind"),
                             [&arguments](ProviderKind kind) { arguments.kind = kind; })
        ->excludes(preset);
    addSettings(add, arguments);
}

} // namespace

void declareProviders(CLI::App &app, Invocation &call)
{
    ProviderArguments &arguments = call.provider;
    const QString nameHelp = Tr::tr("The provider");
    const QString defaultHelp = Tr::tr("The provider (default: the one in the role default)");
    CLI::App &parent = *app.add_subcommand("provider", Tr::tr("Set up the models that panels ask").toStdString())
                            ->require_subcommand(1);

    Subcommand(parent, call, "list", Tr::tr("List your providers, their roles and where their keys are"),
               providerListCommand);
    Subcommand(parent, call, "presets", Tr::tr("List the starting points for a provider"), providerPresetsCommand);
    declareAdd(parent, call);
    Subcommand(parent, call, "remove", Tr::tr("Remove a provider, with its key and roles"), providerRemoveCommand)
        .text("name", arguments.name, nameHelp)
        ->required();

    Subcommand key(parent, call, "key", Tr::tr("Store a key, read from standard input, in the keychain"),
                   providerKeyCommand);
    key.text("name", arguments.name, nameHelp)->required();
    key.list("stray", call.operands, {})->group(""); // so that no error repeats a key given here
    key.flag("--forget", arguments.clear, Tr::tr("Remove the stored key"));

    Subcommand(parent, call, "models", Tr::tr("List the models that a provider offers"), providerModelsCommand)
        .text("name", arguments.name, defaultHelp);
    Subcommand(parent, call, "test", Tr::tr("Ask a provider a tiny question"), providerTestCommand)
        .text("name", arguments.name, defaultHelp);

    Subcommand use(parent, call, "use", Tr::tr("Choose the provider for a role"), providerUseCommand);
    CLI::Option *name = use.text("name", arguments.name, nameHelp);
    use.text("--for", arguments.role,
             Tr::tr("A panel; a seat such as committee/guard; or gatekeeper, stand-in, verifier, mender, "
                    "gate or notary (default: the role default)"))
        ->type_name("ROLE");
    use.flag("--clear", arguments.clear, Tr::tr("Leave the role without a provider of its own"))->excludes(name);

    Subcommand doctor(app, call, "doctor", Tr::tr("Check the tools, the keychain and the providers"), doctorCommand);
    doctor.text("--repo", call.repository, Tr::tr("Where to look for a project's own analysers (default: here)"))
        ->type_name("DIR");
    doctor.flag("--test", arguments.test, Tr::tr("Also ask each provider a tiny question"));
}

void keepCommandVerbatim(Invocation &call, const std::vector<std::string> &words)
{
    const auto dashes = std::ranges::find(words, "--");
    if (dashes == words.end() || call.provider.command.isEmpty())
        return;
    call.provider.command.clear();
    std::transform(dashes + 1, words.end(), std::back_inserter(call.provider.command), fromArgument);
}

} // namespace gavel::cli
