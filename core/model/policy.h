// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/claim.h"
#include "model/panel.h"

#include <QDate>
#include <QMap>

namespace gavel {

inline constexpr QStringView policyFileName = u".gavel.yml";

enum class Scope { Lines, Hunks, Files, All };
constexpr auto wireNames(Scope)
{
    return std::array{"lines", "hunks", "files", "all"};
}

enum class Mode { Enabled, Shadow, Verifier, Full };
constexpr auto wireNames(Mode)
{
    return std::array{"enabled", "shadow", "verifier", "full"};
}

/// A program that a repository names. It runs only once trusted, in a scratch copy.
struct Command {
    QStringList argv;
    QStringList lend; ///< ignored paths of the work tree, such as .venv, made visible in the copy
    int timeoutSeconds = 900;
    bool network = false;

    friend bool operator==(const Command &, const Command &) = default;
};

struct ReviewerPolicy {
    QString name;
    std::optional<Command> command; ///< empty for an entry that only describes an imported report
    QStringList covers;
    std::optional<Scope> scope;
    QMap<QString, Severity> severities; ///< by the reviewer's own label, in lower case

    friend bool operator==(const ReviewerPolicy &, const ReviewerPolicy &) = default;
};

struct CheckPolicy {
    QString id;
    Command command;
    bool blocking = true;

    friend bool operator==(const CheckPolicy &, const CheckPolicy &) = default;
};

struct Suppression {
    QString id;   ///< "reviewer/rule", a rule id or a finding id
    QString path; ///< a glob; empty for everywhere
    QString reason;
    QDate expires; ///< the last day on which it holds, in UTC

    friend bool operator==(const Suppression &, const Suppression &) = default;
};

/// Globs that add to what the Mender's stops know by themselves.
struct MenderPolicy {
    QStringList publicApi;
    QStringList foundations;
    QStringList tests;

    friend bool operator==(const MenderPolicy &, const MenderPolicy &) = default;
};

struct GatePolicy {
    std::optional<QStringList> sensitive; ///< globs; empty optional for the usual ones
    QString conventions;                  ///< the file; empty for the first of the usual ones that exists
    int notaryPercent = 100;              ///< the share of proceeds that go to the Notary
    int timeoutSeconds = 600;

    friend bool operator==(const GatePolicy &, const GatePolicy &) = default;
};

/// Somebody whose decisions CI takes in.
struct Member {
    QString name;       ///< their login on the forge and the hub
    QStringList keys;   ///< public SSH keys, each as its type and its base64
    QStringList emails; ///< under which they commit
    bool lead = false;

    friend bool operator==(const Member &, const Member &) = default;
};

/// The content of .gavel.yml.
struct Policy {
    Mode mode = Mode::Enabled;
    std::optional<Scope> scope;
    QList<ReviewerPolicy> reviewers;
    QList<PanelOptions> panels;
    QList<CheckPolicy> checks;
    QStringList alwaysHuman;
    QList<Suppression> suppressions;
    int majorCountBlocks = 1;
    int maxReviewableLines = 10'000;
    QStringList lend; ///< lent to every check, discovered ones too
    MenderPolicy mender;
    GatePolicy gate;
    QList<Member> team;

    [[nodiscard]] const ReviewerPolicy *reviewer(const QString &name) const
    {
        for (const ReviewerPolicy &entry : reviewers) {
            if (entry.name == name)
                return &entry;
        }
        return nullptr;
    }

    friend bool operator==(const Policy &, const Policy &) = default;
};

enum class PolicySource { None, Target, File };
constexpr auto wireNames(PolicySource)
{
    return std::array{"none", "target", "file"};
}

/// How a review is run: the policy in force, and the user's choices on top of it.
struct ReviewSettings {
    ChangeSpec change;
    Policy policy;
    PolicySource policySource = PolicySource::None;
    std::optional<Scope> scope;
    bool shadow = false;
    QStringList analysers;        ///< ready-made ones that the user added to the policy's
    QStringList discoveredChecks; ///< by id: those of the policy's checks that Gavel found and the user took up
    bool received = false;        ///< they came from another store, so each of their commands needs trust

    friend bool operator==(const ReviewSettings &, const ReviewSettings &) = default;
};

} // namespace gavel
