// SPDX-License-Identifier: MIT
#pragma once

#include "model/wirename.h"

#include <QStringList>
#include <QVariant>

class QSplitter;

namespace gavel {

/// What the window remembers between runs. Writing costs nothing here: the file is saved on another thread.
namespace memory {

/// Invalid if nothing is kept under the key.
[[nodiscard]] QVariant read(const QString &key);
/// An invalid value forgets the key, and all beneath it.
void write(const QString &key, const QVariant &value);
/// The names of the keys directly beneath "group/".
[[nodiscard]] QStringList keysIn(const QString &group);
/// Waits until all that was written is in the file.
void flush();

} // namespace memory

/// One remembered value: a wire enum, or anything that a QVariant holds.
/// `Remembered<bool> split{u"diff/split"_s, false};`
template <class T>
class Remembered {
public:
    explicit Remembered(QString key, T fallback = {}) : m_key(std::move(key)), m_fallback(std::move(fallback)) {}

    /// Looks at the file, so keep the value rather than asking while painting.
    [[nodiscard]] T get() const
    {
        QVariant stored = memory::read(m_key);
        if constexpr (WireEnum<T>)
            return fromWireName<T>(stored.toString()).value_or(m_fallback);
        else
            return stored.isValid() && stored.convert(QMetaType::fromType<T>()) ? stored.value<T>() : m_fallback;
    }

    void set(const T &value) const
    {
        if constexpr (WireEnum<T>)
            memory::write(m_key, wireName(value));
        else
            memory::write(m_key, QVariant::fromValue(value));
    }

private:
    QString m_key;
    T m_fallback;
};

/// Gives the splitter the proportions to which the user last dragged it, and remembers new ones. Call it once the
/// splitter has its panes. Returns the splitter.
QSplitter *rememberSizes(QSplitter *splitter, const QString &name);

} // namespace gavel
