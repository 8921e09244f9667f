// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace gavel {

/// What a file dialog starts on. Each part may be empty.
struct FileSuggestion {
    QString place; ///< a folder, or a file in one
    QString name;
    QString suffix; ///< for a name that is typed without one
    QString filter;
};

using PathChosen = std::function<void(const QString &)>;

/// These open a dialog and return at once.
void chooseFiles(QWidget *parent, const QString &title, const QString &folder,
                 const std::function<void(const QStringList &)> &chosen);
void chooseFile(QWidget *parent, const QString &title, const PathChosen &chosen);
void chooseFile(QWidget *parent, const QString &title, const FileSuggestion &start, const PathChosen &chosen);
void chooseFolder(QWidget *parent, const QString &title, const PathChosen &chosen);
void chooseWhereToSave(QWidget *parent, const QString &title, const FileSuggestion &start, const PathChosen &chosen);

} // namespace gavel
