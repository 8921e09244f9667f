// SPDX-License-Identifier: MIT
#include "hubfixture.h"

#include "model/tr.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/intake/intake.h"

namespace gavel::test {
namespace {

QByteArray lineOf(int number)
{
    return "total_" + QByteArray::number(number) + " = price * " + QByteArray::number(number);
}

QByteArray codeOf(int lines)
{
    QByteArray code;
    for (int number = 1; number <= lines; ++number)
        code += lineOf(number) + '\n';
    return code;
}

QByteArray reportOn(int lines)
{
    QByteArray report;
    for (int number = 1; number <= lines; ++number) {
        const QByteArray digits = QByteArray::number(number);
        report += markdown("F-" + digits, "Major", "a.py:" + digits, "Overflow in total_" + digits, lineOf(number));
    }
    return report + markdown("X-1", "Major", "a.py:1", "Divides by the depth", "return width / depth");
}

} // namespace

HubTeam::HubTeam(Postgres &server, int findings)
    : m_server(server), m_database(server.newDatabase()),
      m_origin({{u"a.py"_s, codeOf(findings)}}, {{u"README"_s, "A shop.\n"}}),
      m_report(m_origin.saveOutside(u"bot.md"_s, reportOn(findings)))
{
    must(setUpHub(access(u"owner"_s)));
    admit({u"lead"_s, HubRole::Lead});
    admit({u"reviewer"_s});
    admit({u"second"_s});
    admit({.login = u"author"_s, .aliases = {u"Author-On-Forge"_s}});
    admit({u"ci"_s, HubRole::Ci});
}

HubAccess HubTeam::access(const QString &login) const
{
    return {m_server.url(login, m_database), Postgres::passwordOf(login)};
}

void HubTeam::admit(const HubMember &member) const
{
    must(addHubMember(access(u"owner"_s), member, Postgres::passwordOf(member.login)));
}

QString HubTeam::clone(const QString &login)
{
    QString folder = m_origin.root() + u"-%1"_s.arg(++m_clones);
    m_origin.git({u"clone"_s, u"-q"_s, u"-c"_s, u"user.name="_s + login, m_origin.root(), folder});
    return folder;
}

std::unique_ptr<Workspace> HubTeam::newDesk(const QString &login)
{
    auto desk = must(Workspace::open(clone(login), Channel::Script));
    must(joinHub(*desk, access(login), hubRepository));
    return desk;
}

Workspace &HubTeam::operator[](const QString &login)
{
    std::unique_ptr<Workspace> &desk = m_desks[login];
    if (!desk)
        desk = newDesk(login);
    return *desk;
}

Review HubTeam::review(Workspace &desk) const
{
    return must(runReview(
        desk, {.change = parseRange(u"origin/main..topic"_s), .reports = {{.path = m_report, .reviewer = u"bot"_s}}}));
}

void HubTeam::sync(const QStringList &logins)
{
    for (const QString &login : logins)
        must(syncWithHub((*this)[login]));
}

std::unique_ptr<HubConnection> HubTeam::connect(const QString &login) const
{
    HubAddress address = must(HubAddress::parse(access(login).url));
    address.password = Postgres::passwordOf(login);
    return must(HubConnection::open(address, {}));
}

EntryId ruleOn(Workspace &desk, const QString &label, RulingKind kind)
{
    return must(recordRuling(desk, {labelled(must(desk.review()), label).finding.id}, {kind, u"Considered."_s}));
}

Status statusOf(Workspace &desk, const QString &label)
{
    return labelled(must(desk.review()), label).status;
}

QString answersAt(Workspace &desk)
{
    const Review review = must(desk.review());
    QStringList words{wireName(review.readiness.state), wireName(review.verdict.state),
                      review.gate.current ? wireName(*review.gate.current) : u"ungated"_s};
    for (const FindingState &state : review.findings)
        words.append(state.label + u'=' + wireName(state.status));
    return words.join(u' ');
}

void argueOut(Workspace &desk)
{
    must(respond(desk, response("X-1", "DEFENDED", "It is at `a.py:1`: `return width / depth`")));
    must(respond(desk, response("X-1", "DEFENDED", "Look again at `a.py:2`: `depth = width / zero`")));
}

} // namespace gavel::test
