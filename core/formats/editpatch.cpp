// SPDX-License-Identifier: MIT
#include "formats/editpatch.h"

#include <QByteArrayList>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

QByteArrayList linesOf(const QByteArray &bytes)
{
    QByteArrayList lines = bytes.split('\n');
    for (qsizetype index = 0; index + 1 < lines.size(); ++index)
        lines[index] += '\n';
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

QByteArray marked(char mark, const QByteArrayList &lines)
{
    QByteArray text;
    for (const QByteArray &line : lines)
        text += mark + line + (line.endsWith('\n') ? "" : "\n\\ No newline at end of file\n");
    return text;
}

} // namespace

QByteArray patchForEdit(const QString &path, const std::optional<QByteArray> &before, const QByteArray &after)
{
    constexpr qsizetype context = 3;
    if (after.contains('\0'))
        return {};
    const QByteArrayList old = linesOf(before.value_or(QByteArray()));
    const QByteArrayList now = linesOf(after);
    const qsizetype head = std::ranges::mismatch(old, now).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head).first - old.rbegin();
    const qsizetype start = std::max<qsizetype>(head - context, 0);
    const qsizetype hidden = start + std::max<qsizetype>(tail - context, 0);
    const QByteArray name = path.toUtf8();
    return "--- " + (before ? "a/" + name : QByteArray("/dev/null")) + "\n+++ b/" + name + '\n'
           + u"@@ -%1,%2 +%3,%4 @@\n"_s.arg(old.isEmpty() ? 0 : start + 1)
                 .arg(old.size() - hidden)
                 .arg(start + 1)
                 .arg(now.size() - hidden)
                 .toLatin1()
           + marked(' ', old.sliced(start, head - start)) + marked('-', old.sliced(head, old.size() - head - tail))
           + marked('+', now.sliced(head, now.size() - head - tail)) + marked(' ', old.last(tail).mid(0, context));
}

} // namespace gavel
