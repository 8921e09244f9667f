// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/codestore.h"
#include "ui/diff/difflayout.h"
#include "ui/session/errands.h"

#include <QCache>
#include <QTimer>

#include <functional>

namespace gavel {

/// A diff's rows and text. Whatever concerns all files is worked out on other threads, and the newest request wins; a
/// change to one file is laid out at once.
class DiffDocument : public QObject {
    Q_OBJECT

public:
    /// Called on another thread.
    using CardSource = std::function<CardsByPath()>;

    DiffDocument();
    ~DiffDocument() override;

    /// Free if that change is shown already.
    void show(const CodeRequest &request);
    /// Shows nothing, and forgets what was unfolded.
    void clear();
    /// Starts again after failed().
    void retry();
    void setHeights(const RowHeights &heights);
    void setStyle(bool split, bool ignoresWhitespace);
    /// Files take it up as they are wanted, because their text decides how tall their rows are.
    void setWrapColumns(WrapColumns columns);
    void setLabels(const DiffLabels &labels);
    /// Says that the files hold only the lines of a patch. Call it right after show().
    void setPartial(bool partial) { m_input.partial = partial; }
    void setCards(const CardSource &source);
    /// This card has a row even if the source leaves it out.
    void setOpenCard(const QString &path, const std::optional<CardSpot> &card);
    /// The files of `refolded` also forget whether the user folded or unfolded them.
    void setReviewed(const QSet<QString> &paths, const QStringList &refolded = {});
    /// Adds a file from outside the change.
    void include(const QString &path);
    void choose(const QString &path, const std::function<void(FileChoices &)> &edit);
    /// Unfolds the file, and keeps it so whatever is learnt about it later.
    void keepUnfolded(const QString &path);

    [[nodiscard]] const CodeRequest &request() const { return m_request; }
    [[nodiscard]] const DiffInput &input() const { return m_input; }
    [[nodiscard]] const DiffLayout &rows() const { return m_layout; }
    /// Whether rows() is of the change that was last asked for.
    [[nodiscard]] bool isLaidOut() const { return m_laidOut; }
    /// Whether more rows or text are on their way.
    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] const QList<std::optional<Severity>> &scrollMarks() const { return m_marks; }

    /// Null until it has been read. It lasts until the next textArrived() or changed().
    [[nodiscard]] const SourcePair *text(int file) const;
    /// Empty until it has been read.
    [[nodiscard]] QString line(int file, Side side, int line) const;
    /// Reads the text of these files and wraps it, which may change the rows. Forgets those that were wanted before.
    void want(QList<int> files);
    /// Files that are read with those, because the user is likely to go there next.
    void setExpected(const QStringList &paths) { m_expected = paths; }
    [[nodiscard]] const QStringList &expected() const { return m_expected; }

signals:
    void aboutToChange();
    void changed();
    void textArrived();
    void marksChanged();
    /// Another change is shown, or none.
    void cleared();
    void failed(const gavel::Error &error);

private:
    void survey(const QList<ChangedFile> &files);
    void fetchHunksBeyondWhitespace();
    void layOutAll();
    void layOutFiles(const QStringList &paths);
    void adopt(DiffLayout layout);
    void findMarks();
    void readWanted();
    void wrap(const QList<int> &files);
    void giveUp(const Error &error);
    /// Like Errands::start(), but `done` is dropped once another change is shown.
    template <class Work, class Done>
    void start(bool &running, const Work &work, const Done &done);
    /// Frees it on another thread: a hundred thousand rows, cards or findings take a while.
    template <class Value>
    void dispose(Value value);

    /// What is being worked on for this change.
    struct Running {
        bool survey = false;
        bool whitespace = false;
        bool layout = false;
        bool marks = false;
        bool text = false;
        bool layoutIsStale = false;
        bool marksAreStale = false;
        bool failed = false;
    };

    CodeRequest m_request;
    DiffInput m_input;
    CardSource m_cards;
    DiffLayout m_layout;
    bool m_laidOut = false;
    QList<std::optional<Severity>> m_marks;
    QSet<QString> m_touched; ///< since the layout that is being made was started
    QCache<QString, SourcePair> m_texts;
    QList<ChangedFile> m_wanted;
    QStringList m_expected;
    WrapColumns m_wrapColumns;
    Running m_running;
    Job m_change; ///< cancelled when another change is shown
    QTimer m_patience;
    Errands m_errands;
};

} // namespace gavel
