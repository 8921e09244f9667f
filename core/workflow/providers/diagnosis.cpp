// SPDX-License-Identifier: MIT
#include "workflow/providers/diagnosis.h"

#include "model/tr.h"
#include "system/sandbox.h"
#include "workflow/intake/analysers.h"
#include "workflow/providers/keys.h"
#include "workflow/providers/providers.h"

#include <QDir>
#include <QVersionNumber>

namespace gavel {
namespace {

/// Empty if the program fails.
QString firstLineOf(const QStringList &argv, const QString &folder = {})
{
    const ProcessResult result = runProcess({.argv = argv, .directory = folder, .timeoutSeconds = 20});
    return result.succeeded() ? QString::fromLocal8Bit(result.output).section(u'\n', 0, 0) : QString();
}

Diagnosis git()
{
    const QString version = firstLineOf({u"git"_s, u"--version"_s});
    if (QVersionNumber::fromString(version.section(u' ', 2)) >= QVersionNumber(2, 31))
        return {Facility::Tool, u"git"_s, Health::Ok, version};
    return {Facility::Tool, u"git"_s, Health::Broken, Tr::tr("Install git 2.31 or newer.")};
}

Diagnosis ctags()
{
    for (const QString &program : {u"ctags-universal"_s, u"ctags"_s}) {
        if (const QString version = firstLineOf({program, u"--version"_s}); version.startsWith(u"Universal Ctags"))
            return {Facility::Tool, u"ctags"_s, Health::Ok, version.section(u',', 0, 0)};
    }
    return {Facility::Tool, u"ctags"_s, Health::Absent,
            Tr::tr("Functions are taken from git's hunk headings. Install Universal Ctags for better ones.")};
}

Diagnosis sandbox()
{
    if (isSandboxAvailable())
        return {Facility::Tool, u"sandbox"_s, Health::Ok, Tr::tr("Checks and analysers run under bubblewrap.")};
    return {Facility::Tool, u"sandbox"_s, Health::Absent,
            Tr::tr("Checks and analysers run unconfined: bubblewrap is missing, not allowed to run, or turned off.")};
}

Diagnosis keychain()
{
    if (const Result<void> works = checkKeychain(); !works) {
        return {Facility::Tool, u"keychain"_s, Health::Absent,
                works.error().text() + u' ' + Tr::tr("Keys can come from environment variables.")};
    }
    return {Facility::Tool, u"keychain"_s, Health::Ok, Tr::tr("The system keychain answers.")};
}

QList<Diagnosis> agents()
{
    QList<Diagnosis> found;
    for (const ProviderPreset &preset : providerPresets()) {
        if (!preset.settings.isAgentProgram())
            continue;
        const bool installed = !preset.installedAt.isEmpty();
        found.append({Facility::Agent, preset.settings.name, installed ? Health::Ok : Health::Absent,
                      installed ? preset.installedAt : Tr::tr("Not installed.")});
    }
    return found;
}

QList<Diagnosis> analysers(const QString &folder)
{
    const QString workTree = firstLineOf({u"git"_s, u"rev-parse"_s, u"--show-toplevel"_s}, folder);
    QList<Diagnosis> found;
    for (const ReadyAnalyser &analyser :
         installedAnalysers(workTree.isEmpty() ? QDir(folder).absolutePath() : workTree))
        found.append({Facility::Analyser, analyser.name, Health::Ok, analyser.path});
    return found;
}

Result<QString> examine(const ProviderSettings &provider, Contact contact, const Job &job)
{
    GAVEL_TRY(checkUsable(provider));
    QString facts = Tr::tr("Sends to %1.").arg(destinationOf(provider)) + u' ' + keyStatus(provider).explanation;
    if (contact == Contact::Nobody)
        return facts;
    GAVEL_LET(const QString outcome, testProvider(provider, job));
    return facts + u' ' + outcome;
}

QList<Diagnosis> providers(Contact contact, const Job &job)
{
    const Result<ProviderBook> book = loadProviders();
    if (!book)
        return {{Facility::Provider, u"providers.yml"_s, Health::Broken, book.error().text()}};
    QList<Diagnosis> found;
    for (const ProviderSettings &provider : book->providers) {
        const Result<QString> facts = examine(provider, contact, job);
        found.append({Facility::Provider, provider.name, facts ? Health::Ok : Health::Broken,
                      facts ? *facts : facts.error().text()});
    }
    return found;
}

} // namespace

QList<Diagnosis> diagnose(const QString &folder, Contact contact, const Job &job)
{
    return QList{git(), ctags(), sandbox(), keychain()} + agents() + analysers(folder) + providers(contact, job);
}

} // namespace gavel
