// SPDX-License-Identifier: MIT
#include "git/patchfile.h"

#include "git/repository.h"
#include "model/hunkheader.h"
#include "model/tr.h"

namespace gavel {
namespace {

/// Far beyond real files, and small enough that a forged hunk header cannot exhaust memory.
constexpr int highestLine = 5'000'000;

QByteArray unquoted(const QByteArray &name)
{
    static const QByteArray letters = "abtnvfr";
    QByteArray bytes;
    for (qsizetype at = 1; at + 1 < name.size(); ++at) {
        const char next = name[at + 1];
        if (name[at] != '\\') {
            bytes += name[at];
        } else if (next >= '0' && next <= '3') {
            bytes += static_cast<char>(name.mid(at + 1, 3).toInt(nullptr, 8));
            at += 3;
        } else {
            bytes += letters.contains(next) ? static_cast<char>('\a' + letters.indexOf(next)) : next;
            ++at;
        }
    }
    return bytes;
}

/// The path of a "---" or "+++" line, without its first folder, as `patch -p1` takes it. Empty for no file.
QString pathOf(const QByteArray &line)
{
    const QByteArray name = line.mid(4).split('\t').first().trimmed();
    const QString path = decodePath(name.startsWith('"') ? unquoted(name) : name);
    return path == u"/dev/null" ? QString() : path.mid(path.indexOf(u'/') + 1);
}

/// One side of one file, as far as its hunks have been read.
struct SideText {
    QString path;
    QByteArrayList lines;
    int remaining = 0; ///< in the current hunk

    void startHunk(int start, int count)
    {
        remaining = count;
        lines.resize(std::clamp<qsizetype>(count == 0 ? start : start - 1, lines.size(),
                                           std::max<qsizetype>(highestLine, lines.size())));
    }

    void take(const QByteArray &line)
    {
        lines.append(line.mid(1));
        --remaining;
    }

    void saveTo(QMap<QString, QByteArray> &files) const
    {
        if (!path.isEmpty())
            files.insert(path, lines.isEmpty() ? QByteArray() : lines.join('\n') + '\n');
    }
};

} // namespace

PatchedFiles filesShownBy(const QByteArray &patch)
{
    PatchedFiles files;
    SideText before;
    SideText after;
    bool hasHunk = false;
    const auto finishFile = [&] {
        if (std::exchange(hasHunk, false)) {
            before.saveTo(files.before);
            after.saveTo(files.after);
        }
    };

    for (const QByteArray &line : patch.split('\n')) {
        if (before.remaining > 0 || after.remaining > 0) {
            if (!line.startsWith('+') && !line.startsWith('\\'))
                before.take(line);
            if (!line.startsWith('-') && !line.startsWith('\\'))
                after.take(line);
        } else if (line.startsWith("--- ")) {
            finishFile();
            before = {.path = pathOf(line)};
        } else if (line.startsWith("+++ ")) {
            after = {.path = pathOf(line)};
        } else if (const auto header = readHunkHeader(QString::fromLatin1(line))) {
            before.startHunk(header->oldStart, header->oldCount);
            after.startHunk(header->newStart, header->newCount);
            hasHunk = true;
        }
    }
    finishFile();
    return files;
}

} // namespace gavel
