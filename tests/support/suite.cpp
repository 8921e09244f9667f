// SPDX-License-Identifier: MIT
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <vector>

namespace gavel::test {
namespace {

std::vector<SuiteFactory> &factories()
{
    static std::vector<SuiteFactory> all;
    return all;
}

/// CTest deals a program's classes out to several runs of it.
bool isInThisPart(int index)
{
    const int parts = qEnvironmentVariableIntValue("GAVEL_TEST_PARTS");
    return parts < 2 || index % parts + 1 == qEnvironmentVariableIntValue("GAVEL_TEST_PART");
}

} // namespace

bool registerSuite(SuiteFactory factory) noexcept
{
    factories().push_back(std::move(factory));
    return true;
}

void isolateFromUser()
{
    static const QTemporaryDir home;
    qputenv("HOME", home.path().toUtf8());
    qputenv("GIT_CONFIG_NOSYSTEM", "1");
    qputenv("GAVEL_KEYCHAIN", "off");
    qputenv("GAVEL_LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    for (const char *name :
         {"ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENROUTER_API_KEY", "CODEX_API_KEY", "GEMINI_API_KEY", "GH_TOKEN",
          "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GH_HOST", "GH_CONFIG_DIR",
          "GITHUB_SERVER_URL", "GITLAB_TOKEN", "GITLAB_HOST", "CI_SERVER_URL"})
        qunsetenv(name);
    for (const char *name : {"GAVEL_HUB_URL", "GAVEL_HUB_REPOSITORY", "GAVEL_HUB_PASSWORD", "GAVEL_HUB_TIMEOUT",
                             "PGHOSTADDR", "PGSERVICE", "PGPASSWORD", "PGPASSFILE", "PGOPTIONS"})
        qunsetenv(name);
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "GIT_CONFIG_GLOBAL", "GIT_DIR",
                             "GIT_INDEX_FILE", "GIT_WORK_TREE"})
        qunsetenv(name);
}

QString gavelProgram()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../bin/gavel"_s);
}

bool isSanitized()
{
    return qstrlen(GAVEL_SANITIZE) > 0;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    // After qFatal(), the handler of Qt 6.4 raises the signal into itself until the test times out.
    arguments.insert(1, u"-nocrashhandler"_s);
    int ran = 0;
    int failures = 0;
    for (int index = 0; const SuiteFactory &factory : factories()) {
        if (!isInThisPart(index++))
            continue;
        const std::unique_ptr<QObject> suite = factory();
        const QString name = QString::fromLatin1(suite->metaObject()->className()).section(u':', -1);
        if (!wanted.isEmpty() && name != wanted)
            continue;
        ++ran;
        failures += QTest::qExec(suite.get(), arguments);
    }
    if (ran == 0)
        qWarning("No test class is called %s.", qPrintable(wanted));
    return ran > 0 && failures == 0 ? 0 : 1;
}

} // namespace gavel::test
