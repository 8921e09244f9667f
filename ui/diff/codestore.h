// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/highlighter.h"

#include <QThreadPool>

#include <functional>
#include <memory>

namespace gavel {

class DiffControls;

/// A file of a diff, with the text of both sides.
struct DiffFile {
    ChangedFile change;
    SourcePair text;
};

struct CodeRequest {
    RepositoryLocation location;
    ObjectId beforeTree;
    ObjectId afterTree;
    QList<ChangedFile> files;

    /// Equal for requests that give the same text.
    [[nodiscard]] QString key() const;
};

/// One file of the review's snapshot, whether or not the change touches it.
[[nodiscard]] CodeRequest requestFile(const RepositoryLocation &location, const Review &review, const QString &path);

/// Reads files on a thread of its own, so that code can be browsed while the session's worker runs a long check.
class CodeStore : public QObject {
public:
    using Loaded = std::function<void(const Result<QList<DiffFile>> &)>;

    CodeStore();
    ~CodeStore() override;

    /// Calls `loaded` at once if the text is cached, and else later, unless `context` has gone.
    void load(const CodeRequest &request, QObject *context, const Loaded &loaded);

    [[nodiscard]] Highlighter &highlighter() { return m_highlighter; }
    [[nodiscard]] DiffControls &controls() { return *m_controls; }

private:
    Highlighter m_highlighter;
    std::unique_ptr<DiffControls> m_controls;
    QCache<QString, QList<DiffFile>> m_cache;
    QThreadPool m_thread;
};

} // namespace gavel
