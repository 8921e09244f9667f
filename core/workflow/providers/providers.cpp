// SPDX-License-Identifier: MIT
#include "workflow/providers/providers.h"

#include "formats/providersettings.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/providers/keys.h"
#include "workflow/usersettings.h"

#include <QFileInfo>

namespace gavel {
namespace {

/// A file that cannot be read is never written over.
Result<ProviderBook> change(const std::function<Result<void>(ProviderBook &)> &edit)
{
    const QString path = providersFile();
    ProviderBook book;
    GAVEL_TRY(changeSettingsFile(path, [&]() -> Result<void> {
        GAVEL_LET(book, loadProviders());
        GAVEL_TRY(edit(book));
        return writeFile(path, writeProviderSettings(book));
    }));
    return book;
}

} // namespace

QString providersFile()
{
    return settingsFile(u"providers.yml"_s);
}

Result<ProviderBook> loadProviders()
{
    const QString path = providersFile();
    if (!QFileInfo::exists(path))
        return ProviderBook{};
    GAVEL_LET(const QByteArray bytes, readFile(path));
    return readProviderSettings(bytes, path);
}

Result<ProviderSettings> providerNamed(const ProviderBook &book, const QString &name)
{
    if (const ProviderSettings *provider = book.find(name))
        return *provider;
    QStringList names;
    for (const ProviderSettings &provider : book.providers)
        names.append(provider.name);
    return fail(Tr::tr("There is no provider “%1”.").arg(name),
                names.isEmpty() ? Tr::tr("Add one first.") : Tr::tr("Choose one of: %1.").arg(names.join(u", ")));
}

Result<ProviderBook> saveProvider(const ProviderSettings &provider)
{
    GAVEL_TRY(checkProvider(provider));
    return change([&](ProviderBook &book) -> Result<void> {
        const auto found = std::ranges::find(book.providers, provider.name, &ProviderSettings::name);
        if (found != book.providers.end()) {
            *found = provider;
            return {};
        }
        book.providers.append(provider);
        if (!book.roles.contains(defaultRole.toString()))
            book.roles.insert(defaultRole.toString(), provider.name);
        return {};
    });
}

Result<ProviderBook> removeProvider(const QString &name)
{
    GAVEL_LET(const ProviderBook before, loadProviders());
    GAVEL_LET(const ProviderSettings removed, providerNamed(before, name));
    GAVEL_TRY(forgetKey(removed));
    return change([&](ProviderBook &book) -> Result<void> {
        book.providers.removeIf([&](const ProviderSettings &provider) { return provider.name == name; });
        for (const QString &role : book.roles.keys(name))
            book.roles.remove(role);
        return {};
    });
}

Result<ProviderBook> assignRole(const QString &role, const QString &provider)
{
    GAVEL_TRY(checkRole(role));
    return change([&](ProviderBook &book) -> Result<void> {
        book.roles.remove(role);
        if (provider.isEmpty())
            return {};
        GAVEL_TRY(providerNamed(book, provider));
        book.roles.insert(role, provider);
        return {};
    });
}

QStringList keyVariables()
{
    return keyVariablesIn(readFile(providersFile()).value_or(QByteArray()));
}

} // namespace gavel
