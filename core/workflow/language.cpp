// SPDX-License-Identifier: MIT
#include "workflow/language.h"

#include "model/english.h"
#include "model/tr.h"
#include "system/host.h"
#include "workflow/phrasebook.h"

#include <QCache>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QMutex>
#include <QPointer>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QSettings>
#include <QThread>
#include <QTranslator>

#include <algorithm>
#include <mutex>

namespace gavel {
namespace {

constexpr QStringView english = u"en";
constexpr qsizetype mostCachedCharacters = 8'000'000;

QString cataloguePath(QStringView code, QStringView suffix)
{
    return u":/translations/gavel_%1.%2"_s.arg(code, suffix);
}

/// The catalogues of one language, which a thread under InEnglish passes by.
class Catalogues : public QTranslator {
public:
    Catalogues(const QString &code, QObject *parent) : QTranslator(parent), m_code(code)
    {
        std::ignore = m_english.load(cataloguePath(english, u"qm"));
        if (code == english)
            return;
        std::ignore = m_own.load(cataloguePath(code, u"qm"));
        std::ignore = m_qt.load(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString translate(const char *context, const char *source, const char *comment,
                                    int count) const override
    {
        if (m_code != english && !InEnglish::isActive()) {
            if (QString text = m_own.translate(context, source, comment, count); !text.isNull())
                return text;
            // Qt's own threads word network errors, which may be stored. Its dialogs are all on the main one.
            if (qstrcmp(context, "Gavel") != 0 && QThread::currentThread() == thread())
                return m_qt.translate(context, source, comment, count);
        }
        return m_english.translate(context, source, comment, count);
    }

    [[nodiscard]] QString localise(const QString &text)
    {
        std::call_once(m_phrasesRead, [this] {
            for (const QStringView code : {english, QStringView(m_code)}) {
                if (QFile file(cataloguePath(code, u"ts")); file.open(QIODevice::ReadOnly))
                    m_phrases.read(file.readAll());
            }
        });
        if (const QMutexLocker lock(&m_mutex); const QString *known = m_localised.object(text))
            return *known;
        QString translated = m_phrases.translate(text);
        const QMutexLocker lock(&m_mutex);
        m_localised.insert(text, new QString(translated), text.size());
        return translated;
    }

private:
    QString m_code;
    QTranslator m_english; ///< it holds only the plurals
    QTranslator m_own;
    QTranslator m_qt;
    std::once_flag m_phrasesRead;
    Phrasebook m_phrases;
    QMutex m_mutex;
    QCache<QString, QString> m_localised{mostCachedCharacters};
};

QPointer<Catalogues> &installed()
{
    static QPointer<Catalogues> catalogues;
    return catalogues;
}

QSettings settings()
{
    return {QSettings::IniFormat, QSettings::UserScope, u"gavel"_s, u"language"_s};
}

bool isOnOffer(const QString &code)
{
    return std::ranges::any_of(languages(), [&](const Language &language) { return language.code == code; });
}

} // namespace

QString Language::label() const
{
    return modelTranslated ? Tr::tr("%1 (translated by a model)").arg(name) : name;
}

QList<Language> languages()
{
    return {{u"en"_s, u"English"_s}, {u"de"_s, u"Deutsch"_s, true}};
}

QString languageSetting()
{
    const QString code = settings().value(u"language"_s).toString();
    return isOnOffer(code) ? code : QString();
}

Result<void> setLanguageSetting(const QString &code)
{
    if (!code.isEmpty() && !isOnOffer(code))
        return fail(Tr::tr("Gavel has no language \"%1\".").arg(code),
                    Tr::tr("gavel language lists those that it has."));
    QSettings stored = settings();
    stored.setValue(u"language"_s, code);
    stored.sync();
    if (stored.status() != QSettings::NoError)
        return fail(Tr::tr("The language could not be saved in %1.").arg(stored.fileName()),
                    Tr::tr("Check that you may write there."));
    return {};
}

QString chooseLanguage(const QProcessEnvironment &environment, const QString &setting)
{
    QString locale;
    for (const QString &name : {u"LC_ALL"_s, u"LC_MESSAGES"_s, u"LANG"_s}) {
        if (locale.isEmpty())
            locale = environment.value(name);
    }
    QStringList wishes{environment.value(u"GAVEL_LANGUAGE"_s), setting};
    if (locale != u"C" && locale != u"POSIX")
        wishes += environment.value(u"LANGUAGE"_s).split(u':');
    wishes.append(locale);

    static const QRegularExpression afterLanguage(u"[-_.@]"_s);
    for (const QString &wish : std::as_const(wishes)) {
        if (QString code = wish.section(afterLanguage, 0, 0).toLower(); isOnOffer(code))
            return code;
    }
    return english.toString();
}

void installTranslations()
{
    installTranslations(chooseLanguage(QProcessEnvironment::systemEnvironment(), languageSetting()));
}

void installTranslations(const QString &code)
{
    removeTranslations();
    installed() = new Catalogues(code, QCoreApplication::instance());
    QCoreApplication::installTranslator(installed());
    setEnglishListener(platform::setMessagesInEnglish);
    if (code != english)
        setLocaliser([](const QString &text) { return installed() ? installed()->localise(text) : text; });

    // Dates and numbers keep the user's region where it goes with the language.
    const QLocale system = QLocale::system();
    const QLocale own(code);
    const bool fits = system.language() == own.language() || (code == english && system.language() == QLocale::C);
    QLocale::setDefault(fits ? system : own);
}

void removeTranslations()
{
    setLocaliser({});
    delete installed();
    QLocale::setDefault(QLocale::system());
}

} // namespace gavel
