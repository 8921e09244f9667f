// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffrows.h"

#include <QSet>

#include <memory>

namespace gavel {

using CardsByPath = QHash<QString, QList<CardSpot>>;

/// All that a whole diff is laid out from, apart from its cards. Cheap to copy, for another thread.
struct DiffInput {
    QList<ChangedFile> files;
    QSet<QString> otherPaths; ///< outside the change, and shown even if they have no card
    QHash<QString, FileFacts> facts;
    QHash<QString, QList<Hunk>> hunksBeyondWhitespace;
    DiffLabels labels;
    QSet<QString> reviewed;
    QHash<QString, FileChoices> choices;
    QHash<QString, Wrapping> wrappings;
    QString openPath;
    std::optional<CardSpot> openCard;
    RowHeights heights;
    bool split = false;
    bool ignoresWhitespace = false;
    bool partial = false;

    [[nodiscard]] FileEntry entryFor(const ChangedFile &change, bool inChange, const QList<CardSpot> &cards) const;
};

/// A row, in terms that outlast a layout.
struct RowSpot {
    QString path;
    DiffRow row;
    QString cardKey;
};

/// Every row of a diff: the changed files, then those outside the change, then findings with no place.
/// Rows are numbered through all files. Cheap to copy, and safe to read on any thread.
class DiffLayout {
public:
    DiffLayout() = default;
    DiffLayout(const DiffInput &input, const CardsByPath &cards);

    /// Lays one file out again, with the cards that it has.
    void update(int index, const DiffInput &input);

    [[nodiscard]] int fileCount() const { return static_cast<int>(m_files.size()); }
    [[nodiscard]] int changedFileCount() const { return m_changedFiles; }
    [[nodiscard]] const FileLayout &file(int index) const { return *m_files[index]; }
    /// -1 if it is not shown.
    [[nodiscard]] int fileIndex(const QString &path) const { return m_indexes.value(path, -1); }
    /// Equal for layouts that have the same files in the same order.
    [[nodiscard]] size_t pathsHash() const { return m_pathsHash; }
    /// The files whose facts are missing.
    [[nodiscard]] const QList<ChangedFile> &unsurveyed() const { return m_unsurveyed; }
    [[nodiscard]] int mostLines() const { return m_mostLines; }

    [[nodiscard]] int rowCount() const { return m_firstRows.constLast(); }
    /// The file may be one past the last.
    [[nodiscard]] int firstRow(int file) const { return m_firstRows[file]; }
    [[nodiscard]] int fileOf(int row) const;
    [[nodiscard]] const DiffRow &row(int row) const;
    [[nodiscard]] int height() const { return m_tops.constLast(); }
    /// The row may be one past the last.
    [[nodiscard]] int top(int row) const;
    /// The nearest, if there is none at that height. There must be rows.
    [[nodiscard]] int rowAt(int y) const;

    [[nodiscard]] RowSpot spotOf(int index) const;
    /// That row, or the nearest to where it was. -1 if its file is not shown.
    [[nodiscard]] int find(const RowSpot &spot) const;

    /// The height in equal slices, each with the worst of its cards.
    [[nodiscard]] QList<std::optional<Severity>> worstBySlice(int slices) const;

private:
    void append(FileLayout file);

    QList<std::shared_ptr<const FileLayout>> m_files;
    QList<int> m_firstRows{0};
    QList<int> m_tops{0};
    QHash<QString, int> m_indexes;
    QList<ChangedFile> m_unsurveyed;
    size_t m_pathsHash = 0;
    int m_changedFiles = 0;
    int m_mostLines = 0;
};

} // namespace gavel
