// SPDX-License-Identifier: MIT
#include "formats/providersettings.h"

#include "formats/yamlsettings.h"
#include "model/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

#include <cmath>

namespace gavel {
namespace {

using namespace yaml;

bool matches(const QString &text, const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

/// No message repeats the address or the variable, since a key is easily pasted into either.
Result<void> checkAddress(const ProviderSettings &provider)
{
    if (provider.url.isEmpty() && !provider.isApi())
        return {};
    if (provider.kind == ProviderKind::Command)
        return fail(Tr::tr("A command has no address."), Tr::tr("Remove “url”."));
    const QUrl url(provider.url, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https")) {
        return fail(Tr::tr("The provider %1 needs an address that starts with https:// or http://.").arg(provider.name),
                    Tr::tr("Give the API's base as “url”, such as http://localhost:11434/v1."));
    }
    if (!url.userInfo().isEmpty())
        return fail(Tr::tr("An address cannot hold a user name or password."),
                    Tr::tr("Store it as the provider's key."));
    return {};
}

Result<void> checkCommand(const ProviderSettings &provider)
{
    const QString program = provider.command.value(0);
    if (provider.isApi() && !provider.command.isEmpty())
        return fail(Tr::tr("An API is not started by a command."), Tr::tr("Remove the command, or change the kind."));
    if (program.isEmpty() && (provider.kind == ProviderKind::Command || !provider.command.isEmpty()))
        return fail(Tr::tr("The provider %1 has no command.").arg(provider.name),
                    Tr::tr("Name the program and its arguments."));
    if (program.contains(u'/') && !program.startsWith(u'/') && !program.startsWith(u"~/"))
        return fail(Tr::tr("%1 is a relative path, and the program runs in a temporary folder.").arg(program),
                    Tr::tr("Give its full path."));
    return {};
}

Result<void> checkNumbers(const ProviderSettings &provider)
{
    if (std::min({provider.contextTokens, provider.maxOutputTokens, provider.timeoutSeconds, provider.parallelCalls})
        < 1)
        return fail(Tr::tr("Token limits, the timeout and the number of parallel calls must be 1 or more."));
    if (provider.maxOutputTokens >= provider.contextTokens)
        return fail(Tr::tr("An answer of %1 tokens leaves no room for a question in a context of %2.")
                        .arg(QString::number(provider.maxOutputTokens), QString::number(provider.contextTokens)),
                    Tr::tr("Lower “max-output-tokens”, or raise “context-tokens”."));
    const Prices prices = provider.prices.value_or(Prices{});
    for (const double price :
         {prices.input, prices.output, prices.cacheRead.value_or(0), prices.cacheWrite.value_or(0)}) {
        if (!std::isfinite(price) || price < 0)
            return fail(Tr::tr("A price must be a number of 0 or more."));
    }
    return {};
}

Result<void> atLine(int line, const Result<void> &checked)
{
    if (!checked)
        return refuse(line, checked.error().message, checked.error().remedy);
    return {};
}

Result<double> readPrice(const Setting &setting)
{
    bool isNumber = false;
    const double price = setting.scalar().toDouble(&isNumber);
    if (!isNumber)
        return wrongValue(setting, Tr::tr("Write US dollars for a million tokens as a plain number, such as 2.5."));
    return price;
}

Result<Prices> readPrices(const Setting &setting)
{
    Prices prices;
    std::optional<double> input;
    std::optional<double> output;
    GAVEL_TRY(readKeys(setting, {{u"input"_s, into(input, readPrice)},
                                 {u"output"_s, into(output, readPrice)},
                                 {u"cache-read"_s, into(prices.cacheRead, readPrice)},
                                 {u"cache-write"_s, into(prices.cacheWrite, readPrice)}}));
    if (!input || !output)
        return wrongValue(setting, Tr::tr("Give both “input” and “output”."));
    prices.input = *input;
    prices.output = *output;
    return prices;
}

Result<ProviderSettings> readProvider(const Setting &entry)
{
    ProviderSettings provider;
    std::optional<ProviderKind> kind;
    GAVEL_TRY(readKeys(entry, {{u"name"_s, into(provider.name, readText)},
                               {u"kind"_s, into(kind, readChoice<ProviderKind>)},
                               {u"url"_s, into(provider.url, readText)},
                               {u"command"_s, into(provider.command, readArguments)},
                               {u"model"_s, into(provider.model, readText)},
                               {u"key-variable"_s, into(provider.keyVariable, readText)},
                               {u"context-tokens"_s, into(provider.contextTokens, readCount)},
                               {u"max-output-tokens"_s, into(provider.maxOutputTokens, readCount)},
                               {u"timeout-seconds"_s, into(provider.timeoutSeconds, readCount)},
                               {u"parallel-calls"_s, into(provider.parallelCalls, readCount)},
                               {u"tools"_s, into(provider.tools, readFlag)},
                               {u"json-mode"_s, into(provider.jsonMode, readChoice<JsonMode>)},
                               {u"token-limit-field"_s, into(provider.tokenLimitField, readChoice<TokenLimitField>)},
                               {u"api-version"_s, into(provider.apiVersion, readText)},
                               {u"effort"_s, into(provider.effort, readText)},
                               {u"prices"_s, into(provider.prices, readPrices)}}));
    if (!kind)
        return missingChoice<ProviderKind>(entry, u"kind"_s);
    provider.kind = *kind;
    GAVEL_TRY(atLine(entry.line, checkProvider(provider)));
    return provider;
}

Result<ProviderBook> readProviderDocument(const QByteArray &bytes)
{
    GAVEL_LET(const auto documents, documentsOf(bytes));
    ProviderBook book;
    if (documents.empty())
        return book;
    if (documents.size() > 1)
        return refuse(documents[1].Mark().line + 1, Tr::tr("A second document starts here."),
                      Tr::tr("Remove the “---” line."));
    if (!documents.front().IsMap())
        return refuse(1, Tr::tr("These are not Gavel's providers."), Tr::tr("Start the file with “providers:”."));

    const auto providers = [](const Setting &list) {
        return readNamed(list, readProvider, &ProviderSettings::name, u"name"_s);
    };
    std::vector<Setting> roles;
    GAVEL_TRY(readKeys({{}, documents.front(), 1},
                       {{u"providers"_s, into(book.providers, providers)}, {u"roles"_s, into(roles, membersOf)}}));
    for (const Setting &role : roles) {
        GAVEL_TRY(atLine(role.line, checkRole(role.key)));
        if (!book.find(role.scalar()))
            return wrongValue(role, Tr::tr("Name one of the providers in this file."));
        book.roles.insert(role.key, role.scalar());
    }
    return book;
}

void put(YAML::Emitter &out, const char *key, const QString &value)
{
    if (!value.trimmed().isEmpty())
        out << YAML::Key << key << YAML::Value << value.toStdString();
}

QString priceText(const std::optional<double> &price)
{
    return price ? QString::number(*price, 'f', QLocale::FloatingPointShortest) : QString();
}

void putProvider(YAML::Emitter &out, const ProviderSettings &provider)
{
    const auto putChanged = [&](const char *key, auto ProviderSettings::*field, const QString &value) {
        if (provider.*field != ProviderSettings{}.*field)
            put(out, key, value);
    };
    out << YAML::BeginMap;
    put(out, "name", provider.name);
    put(out, "kind", wireName(provider.kind));
    put(out, "url", provider.url);
    if (!provider.command.isEmpty()) {
        out << YAML::Key << "command" << YAML::Value << YAML::Flow << YAML::BeginSeq;
        for (const QString &argument : provider.command)
            out << YAML::DoubleQuoted << argument.toStdString();
        out << YAML::EndSeq;
    }
    put(out, "model", provider.model);
    put(out, "key-variable", provider.keyVariable);
    putChanged("context-tokens", &ProviderSettings::contextTokens, QString::number(provider.contextTokens));
    putChanged("max-output-tokens", &ProviderSettings::maxOutputTokens, QString::number(provider.maxOutputTokens));
    putChanged("timeout-seconds", &ProviderSettings::timeoutSeconds, QString::number(provider.timeoutSeconds));
    putChanged("parallel-calls", &ProviderSettings::parallelCalls, QString::number(provider.parallelCalls));
    putChanged("tools", &ProviderSettings::tools, provider.tools ? u"true"_s : u"false"_s);
    putChanged("json-mode", &ProviderSettings::jsonMode, wireName(provider.jsonMode));
    putChanged("token-limit-field", &ProviderSettings::tokenLimitField, wireName(provider.tokenLimitField));
    put(out, "api-version", provider.apiVersion);
    put(out, "effort", provider.effort);
    if (provider.prices) {
        out << YAML::Key << "prices" << YAML::Value << YAML::Flow << YAML::BeginMap;
        put(out, "input", priceText(provider.prices->input));
        put(out, "output", priceText(provider.prices->output));
        put(out, "cache-read", priceText(provider.prices->cacheRead));
        put(out, "cache-write", priceText(provider.prices->cacheWrite));
        out << YAML::EndMap;
    }
    out << YAML::EndMap;
}

} // namespace

Result<ProviderBook> readProviderSettings(const QByteArray &bytes, const QString &fileName)
{
    return readProviderDocument(bytes).map_error(std::bind_front(inFile, fileName));
}

QByteArray writeProviderSettings(const ProviderBook &book)
{
    YAML::Emitter out;
    out << YAML::BeginMap << YAML::Key << "providers" << YAML::Value << YAML::BeginSeq;
    for (const ProviderSettings &provider : book.providers)
        putProvider(out, provider);
    out << YAML::EndSeq << YAML::Key << "roles" << YAML::Value << YAML::BeginMap;
    for (const auto &[role, provider] : book.roles.asKeyValueRange())
        put(out, role.toUtf8().constData(), provider);
    out << YAML::EndMap << YAML::EndMap;
    return "# Gavel's model providers. No key belongs here. Gavel rewrites this file, and keeps no comments.\n"
           + QByteArray(out.c_str()) + '\n';
}

Result<void> checkProvider(const ProviderSettings &provider)
{
    if (!matches(provider.name, uR"([\p{L}\p{N}][\p{L}\p{N}._-]*)"_s))
        return fail(Tr::tr("A provider cannot be called “%1”.").arg(provider.name),
                    Tr::tr("Give it a name of letters, digits, dots, dashes and underscores."));
    if (!matches(provider.keyVariable, uR"(([A-Za-z_]\w*)?)"_s))
        return fail(Tr::tr("“key-variable” is not the name of an environment variable."),
                    Tr::tr("Give a name such as MY_API_KEY, never the key itself."));
    for (const QString &word : {provider.model, provider.effort, provider.apiVersion}) {
        if (!matches(word, uR"((?!-)\P{C}*)"_s))
            return fail(Tr::tr("A model, effort or API version cannot start with a dash or hold a control character."));
    }
    GAVEL_TRY(checkAddress(provider));
    GAVEL_TRY(checkCommand(provider));
    return checkNumbers(provider);
}

Result<void> checkRole(const QString &role)
{
    if (!matches(role, uR"(((committee|council|persona)/)?[\p{L}\p{N}][\p{L}\p{N}._-]*)"_s))
        return fail(
            Tr::tr("“%1” is not a role.").arg(role),
            Tr::tr("Name default, a panel such as committee, or a seat such as committee/guard or bug-review."));
    return {};
}

QStringList keyVariablesIn(const QByteArray &bytes)
{
    static const QRegularExpression setting(uR"(key-variable["']?\s*:\s*(?:&\S+\s+)?["']?(\w+))"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : setting.globalMatch(decodeText(bytes).text))
        names.append(match.captured(1));
    if (const Result<ProviderBook> book = readProviderDocument(bytes)) {
        for (const ProviderSettings &provider : book->providers)
            names.append(provider.keyVariable);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace gavel
