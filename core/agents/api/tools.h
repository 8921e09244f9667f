// SPDX-License-Identifier: MIT
#pragma once

#include "agents/editabletree.h"
#include "model/job.h"
#include "model/sourcetree.h"

#include <QDeadlineTimer>
#include <QJsonObject>

namespace gavel {

struct ToolDefinition {
    QString name;
    QString description;
    QJsonObject parameters; ///< portable JSON Schema
};

struct ToolCall {
    QString id;
    QString name;
    QByteArray arguments; ///< as the model wrote them, which need not be JSON
};

struct ToolResult {
    QString text;
    bool isError = false;
};

/// Read, search and list, and for a draft replace, create and delete. They see one tree and never the file system, so
/// no path or symlink leads out of it.
class SnapshotTools {
public:
    /// A search ends early when the job is cancelled or the deadline passes.
    SnapshotTools(const SourceTree &tree, Job job, const QDeadlineTimer &deadline);
    SnapshotTools(EditableTree &draft, Job job, const QDeadlineTimer &deadline);

    [[nodiscard]] QList<ToolDefinition> definitions() const;

    /// The result has about `maxTokens` at most, and says so if there was more.
    [[nodiscard]] ToolResult run(const ToolCall &call, qint64 maxTokens);
    [[nodiscard]] const QStringList &readPaths() const { return m_readPaths; }

private:
    [[nodiscard]] ToolResult read(const QString &path, int firstLine, qint64 maxTokens);
    [[nodiscard]] ToolResult search(const QString &text, const QString &folder, qint64 maxTokens) const;
    [[nodiscard]] ToolResult list(const QString &folder, qint64 maxTokens) const;
    [[nodiscard]] std::optional<ToolResult> edit(const QString &tool, const QJsonObject &arguments);
    [[nodiscard]] QStringList pathsUnder(const QString &folder) const;

    const SourceTree &m_tree;
    EditableTree *m_draft = nullptr; ///< that same tree, if it may be changed
    Job m_job;
    QDeadlineTimer m_deadline;
    QStringList m_readPaths;
};

} // namespace gavel
