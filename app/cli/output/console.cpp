// SPDX-License-Identifier: MIT
#include "console.h"

#include "model/text.h"
#include "model/tr.h"
#include "workflow/terminal.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace gavel::cli {
namespace {

int outputErrno = 0;

void write(std::FILE *stream, QByteArrayView bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    const bool written =
        (size == 0 || std::fwrite(bytes.constData(), 1, size, stream) == size) && std::fflush(stream) == 0;
    // A reader that has left, such as head, has all that it wants.
    if (!written && stream == stdout && errno != EPIPE)
        outputErrno = errno;
}

} // namespace

Result<void> checkOutput()
{
    if (outputErrno == 0)
        return {};
    return fail(Tr::tr("Cannot write the output: %1.").arg(qt_error_string(outputErrno)),
                Tr::tr("What the command recorded is kept."));
}

void printLines(const QStringList &lines)
{
    if (!lines.isEmpty())
        write(stdout, visibleText(lines.join(u'\n')).toUtf8() + '\n');
}

void printJson(const QJsonObject &object)
{
    write(stdout, QJsonDocument(object).toJson());
}

void printBytes(QByteArrayView bytes)
{
    write(stdout, bytes);
}

void printVerbatim(const QByteArray &bytes)
{
    if (isTerminal(stdout))
        printLines(splitLines(decodeText(bytes).text));
    else
        write(stdout, bytes);
}

void printNote(const QString &text)
{
    write(stderr, visibleText(localised(text)).toUtf8() + '\n');
}

void printProgress(const QString &step)
{
    printNote(step + u'…');
}

void printStatus(const QString &text)
{
    if (isTerminal(stderr))
        write(stderr, "\r\x1b[K" + visibleText(text).toUtf8());
}

void printError(const Error &error)
{
    printNote(u"gavel: "_s + error.text());
}

Channel currentChannel()
{
    return isTerminal(stdin) ? Channel::Terminal : Channel::Script;
}

bool canAsk()
{
    return isTerminal(stdin) && isTerminal(stderr);
}

QStringList table(const QList<QStringList> &rows, int indent)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()), 0);
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line(indent, u' ');
        for (qsizetype column = 0; column < row.size(); ++column)
            line += QString(row[column]).replace(u'\n', u' ').leftJustified(widths[column] + 2);
        while (line.endsWith(u' '))
            line.chop(1);
        lines.append(line);
    }
    return lines;
}

QStringList indented(const QString &text, int indent)
{
    QStringList lines = splitLines(text);
    for (QString &line : lines) {
        if (!line.isEmpty())
            line.prepend(QString(indent, u' '));
    }
    return lines;
}

QString timeText(const QDateTime &time)
{
    return time.toLocalTime().toString(u"yyyy-MM-dd HH:mm");
}

} // namespace gavel::cli
