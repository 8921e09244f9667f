// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../output/console.h"
#include "../output/json.h"
#include "model/tr.h"
#include "workflow/language.h"

#include <QProcessEnvironment>

namespace gavel::cli {

Result<ExitStatus> languageCommand(const Invocation &call)
{
    if (!call.operand.isEmpty())
        GAVEL_TRY(setLanguageSetting(call.operand == u"auto" ? QString() : call.operand));
    const QString setting = languageSetting();
    const QString chosen = chooseLanguage(QProcessEnvironment::systemEnvironment(), setting);
    if (call.format == Format::Json) {
        const auto languageJson = [](const Language &language) {
            return QJsonObject{{u"code"_s, language.code},
                               {u"name"_s, language.name},
                               {u"model_translated"_s, language.modelTranslated}};
        };
        printJson({{u"language"_s, chosen},
                   {u"setting"_s, orNull(setting)},
                   {u"languages"_s, arrayOf(languages(), languageJson)}});
        return ExitStatus::Success;
    }
    installTranslations(chosen);
    QList<QStringList> rows;
    for (const Language &language : languages())
        rows.append({language.code == chosen ? u"*"_s : QString(), language.code, language.label()});
    printLines(table(rows, 0));
    return ExitStatus::Success;
}

} // namespace gavel::cli
