// SPDX-License-Identifier: MIT
#include "rules/undoing.h"

#include <algorithm>

namespace gavel {
namespace {

template <class... Acts>
bool isOneOf(const Entry &entry)
{
    return (std::holds_alternative<Acts>(entry.act) || ...);
}

} // namespace

bool isPersonsAct(const Entry &entry)
{
    return !isOneOf<act::Configured, act::CycleOpened, act::ReportTaken, act::CrossValidated, act::ChecksRun,
                    act::Proposed, act::Undone>(entry);
}

QList<const Entry *> entriesToUndo(const Record &record)
{
    const QList<Entry> &entries = record.entries();
    const auto latest = std::find_if(entries.crbegin(), entries.crend(), [&](const Entry &entry) {
        return isPersonsAct(entry) && !record.isUndone(entry);
    });
    if (latest == entries.crend())
        return {};

    QList<const Entry *> targets{&*latest};
    if (const auto *applied = std::get_if<act::Applied>(&latest->act)) {
        for (const auto &approved : record.all<act::Approved>()) {
            if (approved->proposal == applied->proposal)
                targets.append(approved.entry);
        }
        for (auto later = latest.base(); later != entries.cend(); ++later) {
            if (!record.isUndone(*later) && !isOneOf<act::Configured, act::Undone>(*later))
                targets.append(&*later);
        }
    }
    return targets;
}

} // namespace gavel
