// SPDX-License-Identifier: MIT
#include "providercommands.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "model/tr.h"
#include "workflow/panels/panels.h"
#include "workflow/providers/keys.h"
#include "workflow/providers/providers.h"

#include <QDir>

namespace gavel::cli {
namespace {

QJsonValue pricesJson(const std::optional<Prices> &prices)
{
    if (!prices)
        return {};
    return QJsonObject{{u"input"_s, prices->input},
                       {u"output"_s, prices->output},
                       {u"cache_read"_s, orNull(prices->cacheRead)},
                       {u"cache_write"_s, orNull(prices->cacheWrite)}};
}

QJsonObject settingsJson(const ProviderSettings &provider)
{
    return {{u"name"_s, provider.name},
            {u"kind"_s, wireName(provider.kind)},
            {u"url"_s, orNull(provider.url)},
            {u"command"_s, strings(provider.command)},
            {u"model"_s, orNull(provider.model)},
            {u"key_variable"_s, orNull(provider.keyVariable)},
            {u"context_tokens"_s, provider.contextTokens},
            {u"max_output_tokens"_s, provider.maxOutputTokens},
            {u"timeout_seconds"_s, provider.timeoutSeconds},
            {u"parallel_calls"_s, provider.parallelCalls},
            {u"tools"_s, provider.tools},
            {u"json_mode"_s, wireName(provider.jsonMode)},
            {u"token_limit_field"_s, wireName(provider.tokenLimitField)},
            {u"api_version"_s, orNull(provider.apiVersion)},
            {u"effort"_s, orNull(provider.effort)},
            {u"prices"_s, pricesJson(provider.prices)}};
}

QJsonObject providerJson(const ProviderSettings &provider)
{
    const KeyStatus key = keyStatus(provider);
    const Result<void> usable = checkUsable(provider);
    QJsonObject object = settingsJson(provider);
    object.insert(u"destination", destinationOf(provider));
    object.insert(u"key", QJsonObject{{u"source"_s, wireName(key.source)}, {u"explanation"_s, key.explanation}});
    object.insert(u"problem", usable ? QJsonValue() : usable.error().text());
    return object;
}

QStringList providerText(const ProviderSettings &provider, const ProviderBook &book)
{
    QList<QStringList> rows{{Tr::tr("Sends to"), destinationOf(provider)}};
    if (!provider.model.isEmpty())
        rows.append({Tr::tr("Model"), provider.model});
    if (const QStringList roles = book.roles.keys(provider.name); !roles.isEmpty())
        rows.append({Tr::tr("Roles"), roles.join(u", ")});
    const QString key = keyStatus(provider).explanation;
    rows.append({Tr::tr("Key"), key});
    if (const Result<void> usable = checkUsable(provider); !usable && !usable.error().text().contains(key))
        rows.append({Tr::tr("Not ready"), usable.error().text()});
    return QStringList{u"%1 (%2)"_s.arg(provider.name, wireName(provider.kind))} + table(rows);
}

/// As JSON, every command that changes something prints the whole book, with its lines as "done".
ExitStatus printBook(const ProviderBook &book, const QStringList &lines, const Invocation &call,
                     const QString &done = {})
{
    if (call.format == Format::Text) {
        printLines(done.isEmpty() ? lines : QStringList{done} + lines);
        return ExitStatus::Success;
    }
    QJsonObject roles;
    for (const auto &[role, provider] : book.roles.asKeyValueRange())
        roles.insert(role, provider);
    printJson({{u"file"_s, providersFile()},
               {u"providers"_s, arrayOf(book.providers, providerJson)},
               {u"roles"_s, roles},
               {u"done"_s, done.isEmpty() ? QJsonArray() : QJsonArray{done}}});
    return ExitStatus::Success;
}

Result<ProviderSettings> chosenProvider(const ProviderBook &book, const Invocation &call)
{
    if (!call.provider.name.isEmpty())
        return providerNamed(book, call.provider.name);
    if (const ProviderSettings *provider = book.playing({}))
        return *provider;
    return fail(Tr::tr("There is no default provider."), Tr::tr("Name one, or see gavel provider add --help."));
}

Result<ProviderPreset> startingPoint(const ProviderBook &book, const ProviderArguments &arguments)
{
    const ProviderSettings *existing = book.find(arguments.name);
    if (existing && arguments.preset.isEmpty() && arguments.kind.value_or(existing->kind) == existing->kind)
        return ProviderPreset{.settings = *existing};
    const QString wanted = arguments.preset.isEmpty() ? arguments.name : arguments.preset;
    QStringList names;
    for (const ProviderPreset &preset : providerPresets()) {
        // An API's kind is spoken by many servers, so nothing but the address comes from its vendor's preset.
        if (arguments.kind == preset.settings.kind && preset.settings.isApi())
            return ProviderPreset{.settings = {.kind = preset.settings.kind, .url = preset.settings.url}};
        if (arguments.kind ? arguments.kind == preset.settings.kind : preset.settings.name == wanted)
            return preset;
        names.append(preset.settings.name);
    }
    return fail(Tr::tr("There is no preset “%1”.").arg(wanted),
                Tr::tr("Give --kind, or --preset with one of: %1.").arg(names.join(u", ")));
}

/// The program runs in a temporary folder, where a path relative to this one means nothing.
QStringList rootedHere(QStringList command)
{
    for (qsizetype index = 0; index < command.size(); ++index) {
        const QFileInfo file(command[index]);
        const bool isPath = index == 0
                                ? command[index].contains(u'/') && !command[index].startsWith(u'~')
                                : file.isFile() && (command[index].contains(u'/') || command[index].contains(u'.'));
        if (isPath && file.isRelative())
            command[index] = QDir::cleanPath(file.absoluteFilePath());
    }
    return command;
}

QStringList nextSteps(const ProviderSettings &provider)
{
    QStringList steps;
    if (needsKey(provider) && keyStatus(provider).source == KeySource::None && checkKeychain())
        steps << u"gavel provider key %1"_s.arg(provider.name);
    if (provider.isApi() && provider.model.isEmpty())
        steps << u"gavel provider models %1"_s.arg(provider.name);
    if (needsModel(provider))
        steps << u"gavel provider add %1 --model MODEL"_s.arg(provider.name);
    steps << u"gavel provider test %1"_s.arg(provider.name);
    return QStringList{Tr::tr("Next:")} + indented(steps.join(u'\n'), 2);
}

} // namespace

Result<ExitStatus> providerListCommand(const Invocation &call)
{
    GAVEL_LET(const ProviderBook book, loadProviders());
    QStringList lines;
    for (const ProviderSettings &provider : book.providers)
        lines += providerText(provider, book);
    if (book.providers.isEmpty())
        lines << Tr::tr("None is set up. gavel provider presets lists starting points.");
    else if (!book.playing({}))
        lines << Tr::tr("There is no default provider. Choose one with gavel provider use NAME.");
    return printBook(book, lines, call);
}

Result<ExitStatus> providerPresetsCommand(const Invocation &call)
{
    QJsonArray objects;
    QList<QStringList> rows;
    for (const ProviderPreset &preset : providerPresets()) {
        objects.append(QJsonObject{{u"name"_s, preset.settings.name},
                                   {u"title"_s, preset.title},
                                   {u"needs_key"_s, preset.needsKey},
                                   {u"installed_at"_s, orNull(preset.installedAt)},
                                   {u"note"_s, preset.note},
                                   {u"settings"_s, settingsJson(preset.settings)}});
        const bool isMissing = preset.settings.isAgentProgram() && preset.installedAt.isEmpty();
        rows.append({preset.settings.name, isMissing ? Tr::tr("Not installed.") + u' ' + preset.note : preset.note});
    }
    return print(call, {{u"presets"_s, objects}},
                 table(rows, 0) << QString() << Tr::tr("Add one with: gavel provider add PRESET --model MODEL"));
}

Result<ExitStatus> providerAddCommand(const Invocation &call)
{
    const ProviderArguments &arguments = call.provider;
    GAVEL_LET(const ProviderBook before, loadProviders());
    GAVEL_LET(const ProviderPreset start, startingPoint(before, arguments));
    ProviderSettings provider = start.settings;
    provider.name = arguments.name;
    for (const auto &edit : arguments.edits)
        edit(provider);
    if (!arguments.command.isEmpty())
        provider.command = rootedHere(arguments.command);
    if (arguments.noPrices)
        provider.prices.reset();

    GAVEL_LET(const ProviderBook book, saveProvider(provider));
    const QString done =
        before.find(provider.name) ? Tr::tr("Changed the provider %1.") : Tr::tr("Added the provider %1.");
    QStringList lines = providerText(provider, book) + indented(start.note, 0);
    lines << nextSteps(provider);
    return printBook(book, lines, call, done.arg(provider.name));
}

Result<ExitStatus> providerRemoveCommand(const Invocation &call)
{
    GAVEL_LET(const ProviderBook book, removeProvider(call.provider.name));
    QStringList lines;
    if (!book.providers.isEmpty() && !book.playing({}))
        lines << Tr::tr("There is no default provider. Choose one with gavel provider use NAME.");
    return printBook(book, lines, call, Tr::tr("Removed the provider %1.").arg(call.provider.name));
}

Result<ExitStatus> providerKeyCommand(const Invocation &call)
{
    if (!call.operands.isEmpty())
        return fail(Tr::tr("A key is never taken from the command line, where others can read it."),
                    Tr::tr("Give only the provider's name, and type or pipe the key in."));
    GAVEL_LET(const ProviderBook book, loadProviders());
    GAVEL_LET(const ProviderSettings provider, providerNamed(book, call.provider.name));
    // A key held until exit is of no use to a command that exits now.
    const QString otherWay =
        provider.keyVariable.isEmpty()
            ? Tr::tr("Put the key in an environment variable, and name it: gavel provider add %1 --key-variable NAME")
                  .arg(provider.name)
            : Tr::tr("Put the key in the environment variable %1.").arg(provider.keyVariable);
    if (const Result<void> keychain = checkKeychain(); !keychain)
        return fail(keychain.error().message, call.provider.clear ? QString() : otherWay);
    if (call.provider.clear) {
        const QString done = keyStatus(provider).source == KeySource::Keychain
                                 ? Tr::tr("Removed the key of %1.")
                                 : Tr::tr("The keychain has no key that %1 would use, or is locked.");
        GAVEL_TRY(forgetKey(provider));
        return printBook(book, {}, call, done.arg(provider.name));
    }
    GAVEL_LET(const QString key,
              readKey(Tr::tr("Type or paste the key for %1; it is not shown.").arg(provider.name), call.job));
    GAVEL_LET(const KeyStatus status, storeKey(provider, key));
    if (status.source != KeySource::Keychain)
        return fail(Tr::tr("The keychain did not take the key."), otherWay);
    return printBook(book, {}, call, status.explanation);
}

Result<ExitStatus> providerModelsCommand(const Invocation &call)
{
    GAVEL_LET(const ProviderBook book, loadProviders());
    GAVEL_LET(const ProviderSettings provider, chosenProvider(book, call));
    GAVEL_LET(const QStringList models, listModels(provider, call.job));
    return print(call, {{u"provider"_s, provider.name}, {u"models"_s, strings(models)}}, models);
}

Result<ExitStatus> providerTestCommand(const Invocation &call)
{
    GAVEL_LET(const ProviderBook book, loadProviders());
    GAVEL_LET(const ProviderSettings provider, chosenProvider(book, call));
    GAVEL_LET(const QString outcome, testProvider(provider, call.job));
    return print(call, {{u"provider"_s, provider.name}, {u"result"_s, outcome}}, {outcome});
}

Result<ExitStatus> providerUseCommand(const Invocation &call)
{
    const ProviderArguments &arguments = call.provider;
    if (arguments.name.isEmpty() && !arguments.clear)
        return fail(Tr::tr("No provider is named."), Tr::tr("Name one, or give --clear."));
    GAVEL_LET(const ProviderBook book, assignRole(arguments.role, arguments.name));
    const bool isKnown = arguments.role == defaultRole || fromWireName<PanelKind>(arguments.role)
                         || builtInRoles().contains(arguments.role);
    if (!isKnown && !arguments.clear)
        printNote(Tr::tr("No built-in panel or seat is called %1, so this has an effect only where a repository adds "
                         "one. See gavel panel --list.")
                      .arg(arguments.role));
    return printBook(book, {}, call,
                     arguments.clear ? Tr::tr("The role %1 has no provider of its own now.").arg(arguments.role)
                                     : Tr::tr("%1 now plays the role %2.").arg(arguments.name, arguments.role));
}

} // namespace gavel::cli
