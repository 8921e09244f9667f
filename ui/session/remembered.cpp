// SPDX-License-Identifier: MIT
#include "ui/session/remembered.h"

#include <QMutex>
#include <QSettings>
#include <QSplitter>
#include <QThreadPool>

#include <ranges>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

using Changes = QList<std::pair<QString, QVariant>>;

QSettings file()
{
    return {QSettings::IniFormat, QSettings::UserScope, u"gavel"_s, u"window"_s};
}

bool isBeneath(const QString &key, const QString &group)
{
    return group.isEmpty() || key.startsWith(group + u'/');
}

/// Saving waits for the disk, so changes queue here until a thread of their own has saved them.
class Unsaved {
public:
    Unsaved() { m_thread.setMaxThreadCount(1); }

    void add(const QString &key, const QVariant &value)
    {
        const QMutexLocker lock(&m_mutex);
        m_changes.append({key, value});
        if (m_changes.size() == 1)
            m_thread.start([this] { saveAll(); });
    }

    /// Oldest first.
    [[nodiscard]] Changes changes()
    {
        const QMutexLocker lock(&m_mutex);
        return m_changes;
    }

    void wait() { m_thread.waitForDone(); }

private:
    void saveAll()
    {
        for (Changes batch = changes(); !batch.isEmpty();) {
            QSettings stored = file();
            for (const auto &[key, value] : std::as_const(batch)) {
                if (value.isValid())
                    stored.setValue(key, value);
                else
                    stored.remove(key);
            }
            stored.sync();
            const QMutexLocker lock(&m_mutex);
            m_changes.remove(0, batch.size());
            batch = m_changes;
        }
    }

    QMutex m_mutex;
    Changes m_changes;
    QThreadPool m_thread;
};

Unsaved &unsaved()
{
    static Unsaved instance;
    return instance;
}

} // namespace

QVariant memory::read(const QString &key)
{
    const Changes changes = unsaved().changes();
    for (const auto &[changed, value] : std::views::reverse(changes)) {
        if (changed == key || (!value.isValid() && isBeneath(key, changed)))
            return value;
    }
    return file().value(key);
}

void memory::write(const QString &key, const QVariant &value)
{
    unsaved().add(key, value);
}

QStringList memory::keysIn(const QString &group)
{
    const Changes changes = unsaved().changes();
    QSettings stored = file();
    stored.beginGroup(group);
    QStringList names = stored.childKeys();
    for (const auto &[key, value] : changes) {
        const QString name = isBeneath(key, group) ? key.mid(group.size() + 1) : QString();
        names.removeAll(name);
        if (value.isValid() && !name.isEmpty() && !name.contains(u'/'))
            names.append(name);
        else if (!value.isValid() && (key == group || isBeneath(group, key)))
            names.clear();
    }
    return names;
}

void memory::flush()
{
    unsaved().wait();
}

QSplitter *rememberSizes(QSplitter *splitter, const QString &name)
{
    const Remembered<QStringList> stored(u"panes/"_s + name);
    QList<int> sizes;
    for (const QString &size : stored.get())
        sizes.append(size.toInt());
    if (sizes.size() == splitter->count() && std::ranges::all_of(sizes, [](int size) { return size > 0; }))
        splitter->setSizes(sizes);

    QObject::connect(splitter, &QSplitter::splitterMoved, splitter, [splitter, stored] {
        constexpr int sizeOfHidden = 240;
        QStringList sizes;
        for (const int size : splitter->sizes())
            sizes.append(QString::number(size > 0 ? size : sizeOfHidden));
        stored.set(sizes);
    });
    return splitter;
}

} // namespace gavel
