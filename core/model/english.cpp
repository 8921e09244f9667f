// SPDX-License-Identifier: MIT
#include "model/english.h"

#include <atomic>
#include <utility>

namespace gavel {
namespace {

thread_local bool englishIsActive = false;
std::atomic<void (*)(bool)> englishListener = nullptr;

std::function<QString(const QString &)> &currentLocaliser()
{
    static std::function<QString(const QString &)> localiser;
    return localiser;
}

void setEnglishActive(bool active)
{
    englishIsActive = active;
    if (const auto listener = englishListener.load())
        listener(active);
}

} // namespace

InEnglish::InEnglish(bool active) : m_wasActive(englishIsActive)
{
    setEnglishActive(active);
}

InEnglish::~InEnglish()
{
    setEnglishActive(m_wasActive);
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

void setEnglishListener(void (*listener)(bool isActive))
{
    englishListener = listener;
}

} // namespace gavel
