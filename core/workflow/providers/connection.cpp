// SPDX-License-Identifier: MIT
#include "workflow/providers/connection.h"

#include "agents/answer.h"
#include "agents/models.h"
#include "agents/programs/programs.h"
#include "formats/providersettings.h"
#include "model/tr.h"
#include "workflow/nofiles.h"
#include "workflow/providers/keyring.h"
#include "workflow/providers/providers.h"

#include <QElapsedTimer>

namespace gavel {

Result<std::unique_ptr<Provider>> connectProvider(const ProviderSettings &settings)
{
    GAVEL_TRY(checkProvider(settings));
    if (!settings.isApi() && programPath(settings).isEmpty())
        return fail(Tr::tr("The program %1 was not found.").arg(programName(settings)),
                    Tr::tr("Install it, or give the provider %1 its full path.").arg(settings.name));
    GAVEL_LET(const QString key, keyToSend(settings));
    if (needsModel(settings))
        return fail(Tr::tr("The provider %1 has no model.").arg(settings.name), Tr::tr("Choose one in its settings."));
    return makeProvider(settings, key);
}

bool needsModel(const ProviderSettings &provider)
{
    return provider.model.isEmpty() && (provider.isApi() || provider.kind == ProviderKind::Gemini);
}

Result<void> checkUsable(const ProviderSettings &provider)
{
    GAVEL_TRY(connectProvider(provider));
    return {};
}

Result<QStringList> listModels(const ProviderSettings &provider, const Job &job)
{
    if (!provider.isApi())
        return fail(Tr::tr("A program cannot list its models."), Tr::tr("Type a name that it knows."));
    GAVEL_TRY(checkProvider(provider));
    GAVEL_LET(const QString key, keyToSend(provider));
    return listApiModels(provider, key, job);
}

Result<QString> testProvider(const ProviderSettings &provider, const Job &job)
{
    GAVEL_LET(const auto connected, connectProvider(provider));
    const ModelRequest request{.instructions = u"This is a test of the connection. Use no tools."_s,
                               .task = uR"(Answer with "ready" set to true.)"_s,
                               .schema =
                                   R"({"type":"object","properties":{"ready":{"type":"boolean"}},"required":["ready"],)"
                                   R"("additionalProperties":false})",
                               .caller = u"test"_s};
    job.report(Tr::tr("Asking %1").arg(destinationOf(provider)));
    QElapsedTimer timer;
    timer.start();
    // With a tree the tools are offered, as in a run, so a server that rejects them fails here and not there.
    const NoFiles none;
    const ModelReply reply = askForJson(*connected, request, {.job = job, .snapshot = &none}).reply;
    if (reply.ending != CallEnding::Answered)
        return fail(reply.problem);
    const QString seconds = QString::number(static_cast<double>(timer.elapsed()) / 1000, 'f', 1);
    return (Tr::tr("%1 answered in %2 s (%3).").arg(provider.name, seconds, label(reply.usage)) + u' ' + reply.caveat)
        .trimmed();
}

} // namespace gavel
