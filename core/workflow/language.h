// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QList>
#include <QString>

class QProcessEnvironment;

namespace gavel {

struct Language {
    QString code; ///< "en", "de"
    QString name; ///< in that language
    bool modelTranslated = false;

    /// For a list to choose from: the name, and that a model translated it.
    [[nodiscard]] QString label() const;
};

/// English first.
[[nodiscard]] QList<Language> languages();

/// The user's setting, for the window and the command line alike: a code, or empty to follow the locale.
[[nodiscard]] QString languageSetting();
/// Takes effect when a program next starts.
[[nodiscard]] Result<void> setLanguageSetting(const QString &code);

/// The first that names a language on offer: GAVEL_LANGUAGE, the setting, LANGUAGE (unless the locale is C), and the
/// locale of LC_ALL, LC_MESSAGES or LANG. Else English.
[[nodiscard]] QString chooseLanguage(const QProcessEnvironment &environment, const QString &setting);

/// Installs Gavel's and Qt's catalogues for the chosen language, or for the one given, in place of any before. Call it
/// once the application object exists, while no other thread runs.
void installTranslations();
void installTranslations(const QString &code);
void removeTranslations();

} // namespace gavel
