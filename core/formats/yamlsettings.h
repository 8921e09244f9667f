// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/tr.h"
#include "model/wirename.h"

#include <QMap>
#include <QSet>

#include <yaml-cpp/yaml.h>

#include <functional>

/// Strict reading of YAML settings, for this layer's readers. Every error starts with "line N:".
namespace gavel::yaml {

/// A value with the key that it stands under. Errors point at `line`, since an empty value has no line of its own.
struct Setting {
    QString key;
    const YAML::Node value; // assigning to a node would overwrite the document
    int line = 0;

    [[nodiscard]] QString scalar() const
    {
        return value.IsScalar() ? QString::fromStdString(value.Scalar()) : QString();
    }
};

using Assign = std::function<Result<void>(const Setting &)>;
using Keys = QMap<QString, Assign>;

/// The documents that are not empty, in whatever encoding and line ends the file was saved.
[[nodiscard]] Result<std::vector<YAML::Node>> documentsOf(const QByteArray &bytes);

[[nodiscard]] tl::unexpected<Error> refuse(int line, const QString &cause, const QString &remedy);
[[nodiscard]] tl::unexpected<Error> wrongValue(const Setting &setting, const QString &remedy);
/// Puts the file's name before the line.
[[nodiscard]] Error inFile(const QString &fileName, const Error &error);

[[nodiscard]] Result<std::vector<Setting>> membersOf(const Setting &setting);
/// Hands each member to the function of its key. Any other key is an error.
[[nodiscard]] Result<void> readKeys(const Setting &setting, const Keys &keys);
[[nodiscard]] Assign nested(const Keys &keys);

[[nodiscard]] Result<QString> readText(const Setting &setting);
[[nodiscard]] Result<bool> readFlag(const Setting &setting);
[[nodiscard]] Result<int> readCount(const Setting &setting);
[[nodiscard]] Result<QStringList> readTexts(const Setting &setting);
/// A program and its arguments.
[[nodiscard]] Result<QStringList> readArguments(const Setting &setting);

template <WireEnum E>
Result<E> readChoice(const Setting &setting)
{
    if (const std::optional<E> choice = fromWireName<E>(setting.scalar()))
        return *choice;
    return wrongValue(setting, Tr::tr("Choose one of: %1.").arg(allWireNames<E>().join(u", ")));
}

/// The error for an entry that lacks such a choice.
template <WireEnum E>
tl::unexpected<Error> missingChoice(const Setting &entry, const QString &key)
{
    return refuse(entry.line, Tr::tr("This entry has no “%1”.").arg(key),
                  Tr::tr("Choose one of: %1.").arg(allWireNames<E>().join(u", "_s)));
}

template <class T>
Result<QList<T>> readList(const Setting &setting, const std::function<Result<T>(const Setting &)> &readItem)
{
    if (!setting.value.IsSequence() && !setting.value.IsNull())
        return wrongValue(setting, Tr::tr("Write a list, in square brackets or with a dash before each item."));
    QList<T> items;
    for (std::size_t index = 0; index < setting.value.size(); ++index) {
        const YAML::Node node = setting.value[index];
        GAVEL_LET(T item, readItem({setting.key, node, node.IsNull() ? setting.line : node.Mark().line + 1}));
        items.append(std::move(item));
    }
    return items;
}

/// Reads a list whose entries each need a name of their own, under `key`.
template <class T>
Result<QList<T>> readNamed(const Setting &setting, Result<T> (*readItem)(const Setting &), QString T::*name,
                           const QString &key)
{
    QSet<QString> seen;
    return readList<T>(setting, [&](const Setting &entry) -> Result<T> {
        GAVEL_LET(T item, readItem(entry));
        if ((item.*name).isEmpty())
            return refuse(entry.line, Tr::tr("This entry has no “%1”.").arg(key), Tr::tr("Add one."));
        if (seen.contains(item.*name))
            return refuse(entry.line, Tr::tr("Two entries are called “%1”.").arg(item.*name), Tr::tr("Rename one."));
        seen.insert(item.*name);
        return item;
    });
}

template <class T, class Read>
Assign into(T &target, Read read)
{
    return [&target, read](const Setting &setting) -> Result<void> {
        GAVEL_LET(target, read(setting));
        return {};
    };
}

} // namespace gavel::yaml
