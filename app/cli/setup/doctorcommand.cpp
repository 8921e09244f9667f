// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "model/tr.h"
#include "providercommands.h"
#include "workflow/providers/diagnosis.h"

namespace gavel::cli {
namespace {

QJsonObject diagnosisJson(const Diagnosis &diagnosis)
{
    return {{u"kind"_s, wireName(diagnosis.facility)},
            {u"name"_s, diagnosis.name},
            {u"state"_s, wireName(diagnosis.health)},
            {u"detail"_s, diagnosis.detail}};
}

QStringList section(const QList<Diagnosis> &all, Facility facility, const QString &title, const QString &ifNone = {})
{
    QList<QStringList> rows;
    for (const Diagnosis &diagnosis : all) {
        if (diagnosis.facility == facility)
            rows.append({diagnosis.name, wireName(diagnosis.health), diagnosis.detail});
    }
    return QStringList{title} + (rows.isEmpty() ? indented(ifNone, 2) : table(rows));
}

} // namespace

Result<ExitStatus> doctorCommand(const Invocation &call)
{
    const QList<Diagnosis> all =
        diagnose(call.repository, call.provider.test ? Contact::Providers : Contact::Nobody, call.job);
    const bool healthy =
        std::ranges::none_of(all, [](const Diagnosis &diagnosis) { return diagnosis.health == Health::Broken; });
    if (call.format == Format::Json) {
        printJson({{u"ok"_s, healthy}, {u"items"_s, arrayOf(all, diagnosisJson)}});
    } else {
        printLines(
            section(all, Facility::Tool, Tr::tr("Tools")) + section(all, Facility::Agent, Tr::tr("Agent programs"))
            + section(all, Facility::Analyser, Tr::tr("Analysers"), Tr::tr("None that Gavel knows is installed."))
            + section(all, Facility::Provider, Tr::tr("Providers"),
                      Tr::tr("None is set up. gavel provider presets lists starting points.")));
    }
    return healthy ? ExitStatus::Success : ExitStatus::Error;
}

} // namespace gavel::cli
