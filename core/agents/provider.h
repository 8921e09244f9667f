// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/provider.h"
#include "model/sourcetree.h"

#include <memory>

namespace gavel {

/// One question to a model. The first two parts are the same for many calls, and are sent first so that they cache.
struct ModelRequest {
    QString instructions;
    QString material;  ///< what is under review
    QString task;      ///< what this caller alone is asked
    QByteArray schema; ///< of the answer: portable JSON Schema as text, since models answer in the order of its fields
    QString caller;    ///< the seat or role, for a command provider's environment
};

class EditableTree;

/// What one call may use, and whom it tells. The callbacks run on the calling thread.
struct CallContext {
    Job job;
    const SourceTree *snapshot = nullptr; ///< all that an API model's tools can see; null for no tools
    QString scratchCopy; ///< an agent program's working folder, which is this call's alone; empty for none
    /// The reply has begun, so the prefix can now be read from the provider's cache.
    std::function<void()> onStarted;
    /// All that this call has used so far.
    std::function<void(const Usage &)> onUsage;
    /// The Mender's alone: an API model's tools read and change this, and not the snapshot.
    EditableTree *draft = nullptr;
    bool editsCopy = false; ///< the same for an agent program or a command, which may then change the scratch copy
};

struct ModelReply {
    CallEnding ending = CallEnding::Failed;
    QString text;    ///< the answer; after any other ending, whatever did come back
    QString problem; ///< whole sentences, the cause and then the way out; empty if answered
    /// The model may not have seen or done all that was asked, as when a server cut the prompt to fit.
    QString caveat;
    Usage usage;
    QStringList readPaths; ///< files of the snapshot that it opened
};

/// A way to ask a model. No key ever appears in what it gives back.
class Provider {
public:
    virtual ~Provider() = default;

    /// Blocks until the reply is in, the provider's time is up, or the job is cancelled. Several threads may call it
    /// at once. The text is not yet checked against the schema.
    [[nodiscard]] virtual ModelReply ask(const ModelRequest &request, const CallContext &context) const = 0;
};

/// `key` may be empty: local servers need none, and agent programs may have a login of their own.
[[nodiscard]] std::unique_ptr<Provider> makeProvider(const ProviderSettings &settings, const QString &key);

/// The request as one text, with the schema at its end: what a command or an agent program reads.
[[nodiscard]] QString plainText(const ModelRequest &request);

} // namespace gavel
