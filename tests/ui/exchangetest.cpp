// SPDX-License-Identifier: MIT
#include "driver.h"
#include "inspection.h"
#include "sample.h"
#include "support/suite.h"
#include "workflow/exchange/reviewfiles.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/intake/intake.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

namespace gavel::test {

using namespace Qt::StringLiterals;

namespace {

/// A review that CI has exported, and a clone at a desk.
struct Exported : Sample {
    Exported() : workspace(Workspace::open(repository.root(), Channel::Script).value())
    {
        first = runReview(*workspace, {.change = parseRange(u"main..topic"_s), .reports = {{lint, u"lint"_s}}})
                    .value()
                    .findings.first()
                    .finding.id;
        repository.git({u"clone"_s, u"-q"_s, u"-c"_s, u"user.name=Lead"_s, u"-c"_s,
                        u"user.email=lead@example.invalid"_s, u"."_s, clone});
    }

    [[nodiscard]] QString file(CodeExtent extent) const
    {
        return exportFile(*workspace, {repository.saveOutside(u"topic.gavel"_s, {}), extent}).value().path;
    }

    std::unique_ptr<Workspace> workspace;
    FindingId first;
    QString clone = repository.root() + u"-clone"_s;
};

} // namespace

class ExchangeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFileOpensWithNoRepository()
    {
        const Exported sample;
        Driver user;
        DO(user.drop(sample.repository.saveOutside(u"bad.gavel"_s, "GAVEL REVIEW 1\n")));
        SOON(user.sees(u"Nothing was imported from bad.gavel"_s));
        DO(user.drop(sample.file(CodeExtent::Whole)));
        SOON(user.sees(u"Took in the review topic"_s) && user.window().session().hasReview());
        QVERIFY(!user.window().session().location().isRepository);
        QVERIFY(user.window().session().review().finding(sample.first));
    }

    void aLeadImportsSettlesExportsAndSends()
    {
        const Exported sample;
        Driver user;
        const Session *session = &user.window().session();
        DO(user.command(u"Import a review file"_s));
        DO(user.pickPath(sample.file(CodeExtent::Thin)));
        DO(user.click(u"Choose a clone"_s));
        DO(user.pickPath(sample.clone));
        SOON(user.isIdle() && session->hasReview());
        QCOMPARE(session->location().workTree, sample.clone);

        const auto desk = Workspace::open(sample.clone, Channel::Script).value();
        GAVEL_VERIFY_OK(rule(*desk, {sample.first}, {RulingKind::Uphold}));
        GAVEL_VERIFY_OK(rule(*sample.workspace, {sample.first}, {RulingKind::Dismiss, u"Harmless"_s}));
        DO(user.drop(sample.file(CodeExtent::Thin)));
        DO(user.click(u"Show the dispute"_s));
        SOON(user.sees(u"(claimed): Dismissed: Harmless"_s) && user.sees(u"Lead: Upheld"_s));
        SOON(user.screen().contains(QRegularExpression(uR"(sent by [^\n·]*\(claimed\))"_s)));

        const QString back = sample.clone + u".gavel"_s;
        DO(user.command(u"Export the review as a file"_s));
        DO(user.fill(u"File"_s, back));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.press(Qt::Key_Return));
        SOON(user.isIdle() && user.sees(u"Wrote "_s + back));
        QCOMPARE(importFile(*sample.workspace, loadReviewFile(back).value()).value().merged.conflicts,
                 QList{sample.first});

        const QString key = sample.clone + u".key"_s;
        QCOMPARE(QProcess::execute(u"ssh-keygen"_s, {u"-q"_s, u"-t"_s, u"ed25519"_s, u"-N"_s, u""_s, u"-f"_s, key}), 0);
        DO(user.command(u"Sign and send my rulings"_s));
        DO(user.fill(u"SSH key"_s, key));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.click(u"Sign and send"_s));
        SOON(user.isIdle() && user.sees(u"CI will leave them out"_s));
        DO(user.command(u"Take in the team"_s));
        SOON(user.sees(u"not in the target's team"_s));
    }
};

GAVEL_SUITE(ExchangeWindowTest);

} // namespace gavel::test

#include "exchangetest.moc"
