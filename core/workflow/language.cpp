// SPDX-License-Identifier: MIT
#include "workflow/language.h"

#include "model/tr.h"

#include <QTranslator>

namespace gavel {

void installTranslations()
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(u":/translations/gavel_en.qm"_s))
        QCoreApplication::installTranslator(translator);
}

} // namespace gavel
