// SPDX-License-Identifier: MIT
#pragma once

#include "fixture.h"
#include "hub/connection.h"
#include "support/postgres.h"
#include "workflow/hub/sync.h"

#include <map>

namespace gavel::test {

inline constexpr QLatin1StringView hubRepository("shop");

/// A hub with the members lead, reviewer, second (a reviewer), author (a reviewer) and ci, and a project that they
/// clone. Its change has the findings F-1 to F-`findings`, and X-1, which quotes code that is not there.
class HubTeam {
public:
    explicit HubTeam(Postgres &server, int findings = 6);

    [[nodiscard]] const QString &database() const { return m_database; }
    [[nodiscard]] const Project &origin() const { return m_origin; }
    [[nodiscard]] HubAccess access(const QString &login) const;
    void admit(const HubMember &member) const;

    /// A new clone on the branch topic, with the login as its user's name. It has not joined.
    [[nodiscard]] QString clone(const QString &login);
    /// A new clone that has joined.
    [[nodiscard]] std::unique_ptr<Workspace> newDesk(const QString &login);
    /// The login's usual clone.
    Workspace &operator[](const QString &login);

    /// Reviews the change, as CI would.
    Review review(Workspace &desk) const;
    /// Syncs these, in this order.
    void sync(const QStringList &logins);
    /// The login's own connection, for plain SQL.
    [[nodiscard]] std::unique_ptr<HubConnection> connect(const QString &login) const;

private:
    Postgres &m_server;
    QString m_database;
    Project m_origin;
    QString m_report;
    int m_clones = 0;
    std::map<QString, std::unique_ptr<Workspace>> m_desks;
};

EntryId ruleOn(Workspace &desk, const QString &label, RulingKind kind);
[[nodiscard]] Status statusOf(Workspace &desk, const QString &label);
/// The three answers, and each finding's status.
[[nodiscard]] QString answersAt(Workspace &desk);
/// Fails both rounds of X-1's challenge.
void argueOut(Workspace &desk);

} // namespace gavel::test
