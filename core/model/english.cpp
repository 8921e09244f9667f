// SPDX-License-Identifier: MIT
#include "model/english.h"

#include <utility>

namespace gavel {
namespace {

thread_local bool englishIsActive = false;

std::function<QString(const QString &)> &currentLocaliser()
{
    static std::function<QString(const QString &)> localiser;
    return localiser;
}

/// The C library has translations of its own, which reach us through strerror().
locale_t withEnglishMessages()
{
    static locale_t locale = newlocale(LC_MESSAGES_MASK, "C", duplocale(LC_GLOBAL_LOCALE));
    return locale;
}

} // namespace

InEnglish::InEnglish(bool active)
    : m_wasActive(std::exchange(englishIsActive, active)),
      m_previousLocale(uselocale(active ? withEnglishMessages() : LC_GLOBAL_LOCALE))
{
}

InEnglish::~InEnglish()
{
    uselocale(m_previousLocale);
    englishIsActive = m_wasActive;
}

bool InEnglish::isActive()
{
    return englishIsActive;
}

bool isLocalising()
{
    return !englishIsActive && currentLocaliser();
}

QString localised(const QString &english)
{
    return isLocalising() && !english.isEmpty() ? currentLocaliser()(english) : english;
}

QStringList localised(QStringList sentences)
{
    for (QString &sentence : sentences)
        sentence = localised(sentence);
    return sentences;
}

void setLocaliser(std::function<QString(const QString &)> localiser)
{
    currentLocaliser() = std::move(localiser);
}

} // namespace gavel
