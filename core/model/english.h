// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

#include <functional>

namespace gavel {

/// Sentences that Gavel worded in English, here or on another machine, in the user's language. Text that is not in the
/// catalogue comes back unchanged, as does all text under InEnglish.
[[nodiscard]] QString localised(const QString &english);
[[nodiscard]] QStringList localised(QStringList sentences);
/// Whether localised() can change anything here and now.
[[nodiscard]] bool isLocalising();

/// Says how localised() translates; empty for not at all. Only before other threads start.
void setLocaliser(std::function<QString(const QString &)> localiser);

/// Names what is told, on its own thread, whenever InEnglish begins or ends, so that the system's messages can follow.
void setEnglishListener(void (*listener)(bool isActive));

/// While one lives, Tr::tr on its thread gives English. Whatever is stored, hashed, or sent to a model or a server is
/// worded under one, so that it is the same for every user.
class InEnglish {
public:
    InEnglish() : InEnglish(true) {}
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)

    [[nodiscard]] static bool isActive();

    /// A result in the language that held before this one.
    template <class T>
    [[nodiscard]] auto forCaller(T &&result) const
    {
        const InEnglish before(m_wasActive);
        return localised(std::forward<T>(result));
    }

protected:
    explicit InEnglish(bool active);

private:
    bool m_wasActive;
};

/// Suspends InEnglish, for a callback that speaks to the user in the middle of such work.
class InUsersLanguage : InEnglish {
public:
    InUsersLanguage() : InEnglish(false) {}
};

} // namespace gavel
