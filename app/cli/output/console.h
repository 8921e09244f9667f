// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/ruling.h"

#include <QStringList>

class QJsonObject;

/// All output goes through here, where control and bidirectional characters are made visible.
namespace gavel::cli {

void printLines(const QStringList &lines);
void printJson(const QJsonObject &object);
/// For output that is safe as it is, such as a part of a JSON document.
void printBytes(QByteArrayView bytes);
/// Fails if any of the results could not be written, as on a full disk.
[[nodiscard]] Result<void> checkOutput();
/// For a patch or a file: byte for byte into a pipe, and made visible only on a terminal.
void printVerbatim(const QByteArray &bytes);

/// These go to standard error.
void printNote(const QString &text);
void printProgress(const QString &step);
/// On a terminal only: one line that the next replaces. Clear it with an empty text before printing anything else.
void printStatus(const QString &text);
void printError(const Error &error);

[[nodiscard]] Channel currentChannel();
/// Whether a person would see a question and could answer it.
[[nodiscard]] bool canAsk();

/// In local time, to the minute.
[[nodiscard]] QString timeText(const QDateTime &time);

/// Rows as lines whose columns are aligned.
[[nodiscard]] QStringList table(const QList<QStringList> &rows, int indent = 2);
/// Text of any number of lines, each indented.
[[nodiscard]] QStringList indented(const QString &text, int indent);

} // namespace gavel::cli
