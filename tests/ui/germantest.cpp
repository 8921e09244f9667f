// SPDX-License-Identifier: MIT
#include "driver.h"
#include "support/scratchrepository.h"
#include "support/suite.h"
#include "workflow/language.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>

namespace gavel::test {
namespace {

QByteArray gavel(const QString &root, const QStringList &arguments, const QByteArray &input = {})
{
    QProcess process;
    process.setWorkingDirectory(root);
    process.start(gavelProgram(), arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(patience);
    return process.readAllStandardOutput();
}

constexpr auto agentsSession =
    R"({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-11-25"}})"
    "\n"
    R"({"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "submit_report", "arguments": {)"
    R"("files": ["a.py"], "findings": [{"title": "Leaks a handle", "severity": "major", "path": "b.py"}]}}})";

} // namespace

class GermanTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installTranslations(u"de"_s); }
    void cleanup() { installTranslations(u"en"_s); }

    void anAgentsChallengeShowsInGermanAndIsCopiedInEnglish()
    {
        const ScratchRepository repository;
        repository.branchOff({}, {{u"a.py"_s, "a = 1\n"}});
        gavel(repository.root(), {u"review"_s});
        Driver user;
        user.window().session().open(repository.root(), {});
        SOON(user.sees(u"Mensch nötig"_s));

        gavel(repository.root(), {u"mcp"_s}, agentsSession);
        DO(user.press(Qt::Key_3, Qt::ControlModifier));
        SOON(user.sees(u"Leaks a handle"_s) && user.sees(u"Wo steht der Code"_s));
        DO(!user.sees(u"There is no file"_s));

        DO(user.click(u"Anfrage kopieren"_s));
        SOON(QApplication::clipboard()->text().contains(u"There is no file b.py"_s));
        QCOMPARE(QApplication::clipboard()->text().trimmed(),
                 QString::fromUtf8(gavel(repository.root(), {u"challenges"_s})).trimmed());
    }
};

GAVEL_SUITE(GermanTest);

} // namespace gavel::test

#include "germantest.moc"
