// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/policy.h"
#include "model/provider.h"
#include "model/result.h"
#include "model/ruling.h"
#include "workflow/providers/duties.h"

#include <variant>

namespace gavel {
class Workspace;
}

namespace gavel::cli {

enum class ExitStatus { Success = 0, RequestChanges = 1, NeedsHuman = 2, Error = 3 };

enum class Format { Text, Json };
constexpr auto wireNames(Format)
{
    return std::array{"text", "json"};
}

struct Invocation;

/// What `panel`, `review` and `run` are told about model panels.
struct PanelArguments {
    QList<PanelKind> kinds;
    QStringList lenses;
    std::optional<int> size;
    std::optional<int> minConfidence;
    QString domain;
    QString persona;
    QString phase;
    QStringList providers;
    qint64 maxTokens = 0;
    double maxDollars = 0;
    bool fresh = false;
    bool skip = false;
    bool showRequests = false;
    bool forcePass = false;
    bool abort = false;
    QString note;
    bool forgetNotes = false;
};

/// What `provider` and `doctor` are told.
struct ProviderArguments {
    QString name;
    QString preset;
    std::optional<ProviderKind> kind;
    QStringList command;
    QList<std::function<void(ProviderSettings &)>> edits; ///< one for each setting that is given
    bool noPrices = false;
    QString role = defaultRole.toString();
    bool clear = false;
    bool test = false;
};

/// Most commands act on a repository's selected review. The others find or make their own repository.
using WorkspaceCommand = std::function<Result<ExitStatus>(Workspace &, const Invocation &)>;
using FreeCommand = std::function<Result<ExitStatus>(const Invocation &)>;

/// A parsed command line. Each command reads the fields that it has options for.
struct Invocation {
    std::variant<WorkspaceCommand, FreeCommand> command;
    Job job;

    QString repository;
    QString review;
    Format format = Format::Text;

    QString operand;
    QStringList operands;
    QString reason;
    bool all = false;
    bool trust = false;
    bool yes = false; ///< ask nothing

    bool staged = false;
    QString patch;
    QString document;
    QString pullRequest; ///< its address or number
    bool noComments = false;
    bool dryRun = false;
    QStringList reports;
    QStringList roots;
    QStringList covers;
    std::optional<Scope> scope;
    QList<Mode> modes;
    QString policyFile;
    QStringList analysers;
    PanelArguments panel;
    ProviderArguments provider;
    ModelChoice model;
    std::shared_ptr<Usage> spent = std::make_shared<Usage>(); ///< by this command so far, which its caps count

    RulingKind ruling = RulingKind::Uphold;
    std::optional<Severity> severity;
    QString until;
    QString place;
    QString title;
    QString body;

    bool unattended = false;
    QString acceptedRisk;
    bool noApply = false;
    bool anyway = false; ///< record what the team hub is expected to refuse
};

/// Gives an exit status instead where it has printed help, the version, or what is wrong with the arguments.
[[nodiscard]] std::variant<Invocation, ExitStatus> parseArguments(int argc, char **argv);

} // namespace gavel::cli
