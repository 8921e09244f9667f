// SPDX-License-Identifier: MIT
#include "model/change.h"

#include <algorithm>

namespace gavel {
namespace {

template <class Item, class Measure>
int sum(const QList<Item> &items, Measure measure)
{
    int total = 0;
    for (const Item &item : items)
        total += std::invoke(measure, item);
    return total;
}

} // namespace

int ChangedFile::added() const
{
    return sum(hunks, &Hunk::newCount);
}

int ChangedFile::removed() const
{
    return sum(hunks, &Hunk::oldCount);
}

const Function *ChangedFile::functionAt(int line) const
{
    const Function *innermost = nullptr;
    for (const Function &function : functions) {
        if (function.line > line)
            break;
        if (line <= function.endLine)
            innermost = &function;
    }
    return innermost;
}

bool ChangedFile::touches(Side side, int first, int last, int margin) const
{
    return std::ranges::any_of(hunks, [&](const Hunk &hunk) {
        const int start = side == Side::New ? hunk.newStart : hunk.oldStart;
        const int count = side == Side::New ? hunk.newCount : hunk.oldCount;
        return count + margin > 0 && first < start + count + margin && last >= start - margin;
    });
}

const ChangedFile *Change::find(const QString &path) const
{
    const auto found = std::ranges::lower_bound(files, path, std::less{}, &ChangedFile::path);
    return found != files.end() && found->path == path ? &*found : nullptr;
}

int Change::added() const
{
    return sum(files, &ChangedFile::added);
}

int Change::removed() const
{
    return sum(files, &ChangedFile::removed);
}

} // namespace gavel
