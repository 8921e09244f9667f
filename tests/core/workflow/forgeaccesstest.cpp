// SPDX-License-Identifier: MIT
#include "forge/address.h"
#include "forgefixture.h"
#include "workflow/context.h"
#include "workflow/forge/hosts.h"
#include "workflow/forge/tokens.h"
#include "workflow/workspace.h"

#include <QDateTime>
#include <QDirIterator>
#include <QScopeGuard>

namespace gavel::test {
namespace {

using Serve = std::function<ScriptedResponse()>;

[[nodiscard]] auto withVariables(const QMap<QByteArray, QByteArray> &variables)
{
    QMap<QByteArray, QByteArray> former;
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        former.insert(name, qgetenv(name));
        qputenv(name, value);
    }
    return qScopeGuard([former] {
        for (const auto &[name, value] : former.asKeyValueRange())
            std::ignore = value.isNull() ? qunsetenv(name) : qputenv(name, value);
    });
}

bool sentAToken(const QList<ReceivedRequest> &requests)
{
    return std::ranges::any_of(requests, [](const ReceivedRequest &request) {
        return request.headers.contains("authorization") || request.headers.contains("private-token");
    });
}

QString openingError(const ForgeClone &clone, const Job &job = {})
{
    return errorOf(reviewPullRequest(clone.workspace(), {u"7"_s}, {}, job));
}

} // namespace

/// Hosts, tokens, and what the network can do.
class ForgeAccessTest : public QObject {
    Q_OBJECT

private slots:
    void addressesAreRead()
    {
        const ForgeHost gitHub{u"https://github.com"_s, ForgeKind::GitHub};
        const ForgeHost below{u"https://example.com/gitlab"_s, ForgeKind::GitLab};
        const auto read = [&](const QString &text) {
            const PullRequestAddress address = must(readPullRequestUrl(text, {gitHub, below}));
            return u"%1 %2 %3"_s.arg(apiOf(address.project.host).toString(), address.project.path).arg(address.number);
        };
        QCOMPARE(read(u" www.github.com/acme/shop.js/pull/12/files?w=1 "_s), u"https://api.github.com acme/shop.js 12");
        QCOMPARE(read(u"https://acme.ghe.com/a/b/pull/1"_s), u"https://api.acme.ghe.com a/b 1");
        QCOMPARE(read(u"https://git.example.com:8443/a/b/pull/3"_s), u"https://git.example.com:8443/api/v3 a/b 3");
        QCOMPARE(read(u"https://example.com/gitlab/a/b/c/-/merge_requests/4#note_1"_s),
                 u"https://example.com/gitlab/api/v4 a/b/c 4");
        QCOMPARE(read(u"https://github.com@example.org/a/b/pull/5"_s), u"https://example.org/api/v3 a/b 5");
        QVERIFY(!readPullRequestUrl(u"https://github.com/a/b%3Fx/pull/1"_s, {gitHub}));

        for (const QString &remote : {u"git@github.com:acme/shop.git"_s, u"ssh://git@ssh.github.com:443/acme/shop"_s,
                                      u"https://me:secret@GitHub.com/acme/shop.git/"_s})
            QCOMPARE(projectOfRemote(remote, gitHub).value_or(ForgeProject()).path, u"acme/shop");
        for (const QString &remote : {u"https://github.com.example.org/acme/shop"_s, u"/srv/github.com/acme/shop"_s})
            QVERIFY(!projectOfRemote(remote, gitHub));
        QCOMPARE(projectOfRemote(u"git@example.com:a/b/c.git"_s, below).value_or(ForgeProject()).path, u"a/b/c");
    }

    void aVariableIsForOneHost()
    {
        const auto variablesFor = [](const QString &url, ForgeKind kind = ForgeKind::GitHub) {
            return usualTokenVariables({url, kind}).join(u' ');
        };
        QCOMPARE(variablesFor(u"https://github.com"_s), u"GH_TOKEN GITHUB_TOKEN");
        QCOMPARE(variablesFor(u"https://gitlab.com"_s, ForgeKind::GitLab), u"GITLAB_TOKEN");
        QCOMPARE(variablesFor(u"https://a.example.com"_s), u"");
        const auto restore = withVariables({{"GITHUB_SERVER_URL", "https://a.example.com/"},
                                            {"GH_HOST", "b.example.com"},
                                            {"CI_SERVER_URL", "https://c.example.com"}});
        QCOMPARE(variablesFor(u"https://github.com"_s), u"");
        QCOMPARE(variablesFor(u"https://gitlab.com"_s, ForgeKind::GitLab), u"");
        QCOMPARE(variablesFor(u"https://a.example.com"_s), u"GH_TOKEN GITHUB_TOKEN");
        QCOMPARE(variablesFor(u"https://b.example.com"_s), u"GH_ENTERPRISE_TOKEN GITHUB_ENTERPRISE_TOKEN");
        QCOMPARE(must(hostNamed(u"c.example.com"_s)).kind, ForgeKind::GitLab);
    }

    void aHostThatIsNotSetUpGetsNoToken()
    {
        const ForgeScene forge;
        must(removeHost(forge.host()));
        const ForgeClone clone(forge);
        // Like the real one, this gh would hand out the variable for any host.
        const QString gh = clone.saveOutside(u"bin/gh"_s, "#!/bin/sh\necho \"${GH_ENTERPRISE_TOKEN:-$GH_LOGIN}\"\n");
        QFile::setPermissions(gh, QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = withVariables({{"PATH", QFileInfo(gh).path().toUtf8() + ':' + qgetenv("PATH")},
                                            {"GITHUB_TOKEN", "token-of-lead"},
                                            {"GH_ENTERPRISE_TOKEN", "token-of-lead"}});
        GAVEL_VERIFY_SAYS(openingError(clone), u"does not know whether");
        QVERIFY(forge.requests().isEmpty());
        GAVEL_VERIFY_OK(reviewPullRequest(clone.workspace(), {forge.url()}));
        GAVEL_VERIFY_SAYS(errorOf(clone.send()), u"has no token for");
        QVERIFY(!sentAToken(forge.requests()));

        const auto logOut = withVariables({{"GH_LOGIN", "token-of-me"}});
        QCOMPARE(clone.preview({u"7"_s}).account, u"me");
        QCOMPARE(must(storeToken(forge.host(), u"token-of-held\n"_s)).source, TokenSource::Memory);
        QCOMPARE(must(accountOn(forge.host())), u"held");
        must(forgetToken(forge.host()));
        GAVEL_VERIFY_SAYS(errorOf(storeToken({u"http://git.example.com"_s}, u"x"_s)), u"unencrypted");
    }

    void aLinkFromALedgerIsOnlyAClaim()
    {
        const ForgeScene forge;
        const ForgeClone clone(forge);
        clone.open();
        const qsizetype requests = forge.requests().size();
        const LoopbackServer stranger({jsonResponse(200, "{}")});
        clone.git({u"remote"_s, u"add"_s, u"other"_s, stranger.origin() + u"/acme/shop"_s});
        for (const QString &project :
             {QString(stranger.origin() + u"/acme/shop"_s), QString(forge.host().url + u"/thief/shop"_s)}) {
            Context &context = clone.workspace().context();
            must(context.change([&](const Review &) { return context.append(act::Linked{{project + u"/pull/7"_s}}); }));
            GAVEL_VERIFY_SAYS(errorOf(clone.send()), u"give its address yourself");
            GAVEL_VERIFY_SAYS(errorOf(reviewPullRequest(clone.workspace(), {})), u"give its address yourself");
        }
        QVERIFY(stranger.requests().isEmpty());
        QCOMPARE(forge.requests().size(), requests);
    }

    void pagesAndRedirectsStayOnTheHost()
    {
        ForgeScene forge;
        const ForgeClone clone(forge);
        const LoopbackServer stranger({jsonResponse(200, "[]")});
        const auto answerWith = [&](int status, const QByteArray &header, const QString &value) {
            forge.intercept([=](const ReceivedRequest &request, const Serve &serve) {
                return request.target.contains("/7/comments?per")
                           ? ScriptedResponse{status, {{header, value.toUtf8()}}, "[]"}
                           : serve();
            });
            return openingError(clone);
        };
        GAVEL_VERIFY_SAYS(answerWith(200, "link", u"<%1>; rel=\"next\""_s.arg(stranger.url())), u"does not follow");
        GAVEL_VERIFY_SAYS(answerWith(301, "location", stranger.url()), u"does not follow");
        QVERIFY(stranger.requests().isEmpty());
        GAVEL_VERIFY_SAYS(answerWith(200, "link", u"<?per_page=100>; rel=\"next\""_s), u"no last page");
        QCOMPARE(answerWith(301, "location", u"?renamed"_s), u"");

        forge.intercept(
            [](const ReceivedRequest &, const Serve &) { return ScriptedResponse{.body = "<html>Sign in</html>"}; });
        GAVEL_VERIFY_SAYS(openingError(clone), u"did not answer as GitHub does");
    }

    void rateLimitsAreWaitedOutOrNamed_data() { addForgeRows(); }
    void rateLimitsAreWaitedOutOrNamed()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const ForgeClone clone(forge);
        const bool isGitHub = kind == ForgeKind::GitHub;
        const auto limit = [&](const QMap<QByteArray, QByteArray> &headers, int every) {
            forge.intercept([=, count = 0](const ReceivedRequest &, const Serve &serve) mutable {
                return count++ % every == 0 ? ScriptedResponse{isGitHub ? 403 : 429, headers, "{}"} : serve();
            });
        };
        limit({{"retry-after", "0"}}, 2);
        clone.open({{u"lint"_s, sarif({{.line = 5}})}});
        GAVEL_VERIFY_OK(clone.send());
        QCOMPARE(forge.notesBy(u"lead"_s).size(), 2);

        const QByteArray prefix = isGitHub ? "x-ratelimit-" : "ratelimit-";
        const QDateTime reset = QDateTime::currentDateTime().addDays(2);
        limit({{prefix + "remaining", "0"},
               {prefix + "reset", QByteArray::number(QDateTime(reset.date(), {12, 0}).toSecsSinceEpoch())}},
              1);
        GAVEL_VERIFY_SAYS(openingError(clone), u"until %1 12:0"_s.arg(reset.date().toString(Qt::ISODate)));

        limit({{"retry-after", "100"}}, 1);
        Job job;
        job = Job([&job](const QString &step) {
            if (step.contains(u"Waiting 100 second"))
                job.cancel();
        });
        GAVEL_VERIFY_SAYS(openingError(clone, job), u"Cancelled while waiting for the rate limit");
    }

    void aPrivateProjectIsFetchedWithTheTokenWhichIsKeptNowhere()
    {
        const ForgeScene forge(ForgeKind::GitLab);
        const ForgeClone clone(forge, false);
        qputenv("TEST_FORGE_TOKEN", "expired-secret");
        const QString refusal = openingError(clone);
        GAVEL_VERIFY_SAYS(refusal, u"has expired");
        QVERIFY(!refusal.contains(u"secret"));

        qunsetenv("TEST_FORGE_TOKEN");
        GAVEL_VERIFY_SAYS(openingError(clone), u"Check that git can fetch");
        qputenv("TEST_FORGE_TOKEN", "token-of-lead");
        const LoopbackServer proxy({jsonResponse(502, "{}")});
        const auto restore =
            withVariables({{"http_proxy", proxy.origin().toUtf8()}, {"no_proxy", "x"}, {"NO_PROXY", "x"}});
        QCOMPARE(clone.open().change.files.size(), 2);
        QVERIFY(!proxy.requests().isEmpty() && !sentAToken(proxy.requests()));
        GAVEL_VERIFY_OK(clone.send());
        for (QDirIterator files(clone.root(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QByteArray bytes = clone.read(QDir(clone.root()).relativeFilePath(files.next()));
            QVERIFY2(!bytes.contains("token-of-") && !bytes.contains("Authorization"), qPrintable(files.filePath()));
        }
    }

    void hostsAreSetUpOnTheCommandLine()
    {
        const ForgeScene forge(ForgeKind::GitLab);
        const ForgeClone clone(forge);
        const QString host = forge.host().url;
        const auto says = [&](const QString &words) {
            const ProcessResult result = clone.gavel(u"forge "_s + words);
            return QString::fromUtf8(QByteArray::number(result.exitCode) + ' ' + result.output + result.errors);
        };
        GAVEL_VERIFY_SAYS(says(u"remove "_s + host), u"0 Removed");
        GAVEL_VERIFY_SAYS(says(u"test "_s + host), u"not set up");
        QVERIFY(!says(u"add %1 --kind gitlab --token-variable glpat-secret"_s.arg(host)).contains(u"secret"));
        GAVEL_VERIFY_SAYS(says(u"add %1/ --token-variable TEST_FORGE_TOKEN --kind gitlab"_s.arg(host)),
                          u"from the variable TEST_FORGE_TOKEN");
        GAVEL_VERIFY_SAYS(says(u"test "_s + host), u"as that of lead");
        QVERIFY(!says(u"token %1 glpat-secret"_s.arg(host)).contains(u"secret"));
        QVERIFY(says(u"token "_s + host).startsWith(u"3 "));
        QVERIFY(!says(u"list --format json"_s).contains(u"token-of-"));
    }
};

GAVEL_SUITE(ForgeAccessTest);

} // namespace gavel::test

#include "forgeaccesstest.moc"
