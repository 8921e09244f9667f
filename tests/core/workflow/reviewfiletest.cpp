// SPDX-License-Identifier: MIT
#include "formats/reviewfilecodec.h"
#include "patchfixture.h"
#include "store/database.h"
#include "store/entrycodec.h"
#include "system/files.h"
#include "teamscenario.h"
#include "workflow/checks/trust.h"
#include "workflow/context.h"
#include "workflow/exchange/provenance.h"
#include "workflow/exchange/reviewfiles.h"
#include "workflow/history.h"
#include "workflow/mender/mender.h"
#include "workflow/undo.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QtEndian>

namespace gavel::test {
namespace {

Result<Imported> importInto(Workspace &workspace, const QString &path)
{
    return loadReviewFile(path).and_then([&](const ReviewFile &file) { return importFile(workspace, file); });
}

/// With every hash made anew, as a forger would.
QByteArray resealed(const ReviewFile &file)
{
    return sealEnvelope(must(packReviewFile(file)));
}

SealedEntry &entryOfKind(ReviewFile &file, const QByteArray &kind)
{
    return *std::ranges::find_if(
        file.parcel.entries, [&](const SealedEntry &entry) { return entry.body.contains("\"kind\":\"" + kind + '"'); });
}

QByteArray packOfTreeWith(const ScratchRepository &repository, const QByteArray &name)
{
    const auto git = [&](const QString &words, const QByteArray &input) {
        return runProcess(
                   {.argv = QString(u"git "_s + words).split(u' '), .directory = repository.root(), .input = input})
            .output;
    };
    const QByteArray blob = git(u"hash-object -w --stdin"_s, "text").trimmed();
    const QByteArray tree =
        git(u"hash-object -w -t tree --literally --stdin"_s, "100644 " + name + '\0' + QByteArray::fromHex(blob));
    return git(u"pack-objects --stdout -q"_s, tree + blob + '\n');
}

} // namespace

class ReviewFileTest : public QObject {
    Q_OBJECT

private slots:
    void aDamagedOrAlteredFileIsRefusedWhole()
    {
        const Origin origin;
        const Clone sender(origin, u"reviewer"_s);
        const Clone receiver(origin, u"lead"_s);
        sender.review({{u"lint"_s, shapesReport()}});
        sender.rule(RulingKind::Uphold, u"Area"_s);
        const QString path = sender.exported(keyOf(origin, u"reviewer"_s));
        const QByteArray bytes = must(readFile(path));
        const ReviewFile file = must(loadReviewFile(path));
        const auto refusal = [&](const QByteArray &content) {
            return errorOf(importInto(receiver.workspace(), origin.saveOutside(u"bad.gavel"_s, content)));
        };
        const auto refusalAfter = [&](const std::function<void(ReviewFile &)> &alter) {
            ReviewFile altered = file;
            alter(altered);
            return refusal(resealed(altered));
        };

        for (qsizetype at = 0; at < bytes.size(); at += at < 100 ? 1 : 37) {
            QByteArray flipped = bytes;
            flipped[at] = static_cast<char>(flipped[at] ^ 1);
            QVERIFY(!openEnvelope(flipped));
            QVERIFY(!openEnvelope(bytes.first(at)));
        }
        GAVEL_VERIFY_SAYS(refusal(bytes + '\n'), u"damaged");
        GAVEL_VERIFY_SAYS(refusal(QByteArray(bytes).replace("\n", "\r\n")), u"as text");
        GAVEL_VERIFY_SAYS(refusal(QByteArray(bytes).replace("REVIEW 1", "REVIEW 2")), u"newer Gavel");
        GAVEL_VERIFY_SAYS(refusal(shapesReport()), u"not a file that gavel export wrote");
        GAVEL_VERIFY_SAYS(refusal("PK\x03\x04"), u"zip");

        Envelope envelope = must(openEnvelope(bytes));
        ReviewFile renamed = file;
        renamed.writer = u"lead"_s;
        GAVEL_VERIFY_SAYS(refusal(sealEnvelope({must(packReviewFile(renamed)).payload, envelope.signature})),
                          u"since it was signed");
        qToBigEndian(quint32{0xF000'0000}, envelope.payload.data());
        GAVEL_VERIFY_SAYS(refusal(sealEnvelope({.payload = envelope.payload})), u"more than 512 MB");
        qToBigEndian(quint32{100}, envelope.payload.data());
        GAVEL_VERIFY_SAYS(refusal(sealEnvelope({.payload = envelope.payload})), u"damaged");

        GAVEL_VERIFY_SAYS(
            refusalAfter([](ReviewFile &f) { entryOfKind(f, "configured").body.replace("reviewer", "lead"); }),
            u"missing from its chain");
        GAVEL_VERIFY_SAYS(refusalAfter([](ReviewFile &f) { f.parcel.entries.removeAt(2); }), u"missing from its chain");
        GAVEL_VERIFY_SAYS(refusalAfter([](ReviewFile &f) { f.parcel.blobs[hashOf(shapesReport())] += ' '; }),
                          u"missing or altered");
        GAVEL_VERIFY_SAYS(refusalAfter([](ReviewFile &f) { f.review = u"other"_s; }), u"another review");
        GAVEL_VERIFY_SAYS(refusalAfter([](ReviewFile &f) {
                              entryOfKind(f, "cycle-opened").body.replace("\"head_commit\":\"", "\"head_commit\":\"--");
                          }),
                          u"not one that Gavel would write");
        GAVEL_VERIFY_SAYS(refusalAfter([](ReviewFile &f) { f.parcel.packs[0][40] ^= 1; }), u"git refuses");
        GAVEL_VERIFY_SAYS(refusalAfter([&](ReviewFile &f) { f.parcel.packs = {packOfTreeWith(origin, ".git")}; }),
                          u"git refuses");

        QCOMPARE(must(receiver.workspace().ledgerLength()), 0);
        QVERIFY(QDir(receiver.root() + u"/.git/gavel/objects/pack"_s).isEmpty());
        QCOMPARE(must(importInto(receiver.workspace(), path)).signer, u"reviewer");
    }

    void uncommittedWorkIsListedAndTravels()
    {
        const Origin origin;
        const Clone sender(origin, u"author"_s);
        const Clone receiver(origin, u"lead"_s);
        shell(sender.root(), u"git switch -q topic; echo '# edited' >> a.py; echo 'token = 1' > notes.py"_s);
        const QJsonObject reviewed = sender.json(u"review"_s);

        const QJsonObject plan = sender.json(u"export out.gavel --dry-run"_s);
        QCOMPARE(plan[u"untracked"].toArray(), QJsonArray{u"notes.py"_s});
        QCOMPARE(plan[u"edited"].toArray(), QJsonArray{u"a.py"_s});
        QVERIFY(!QFileInfo::exists(sender.root() + u"/out.gavel"_s));
        QCOMPARE(sender.run({u"export"_s, u"a.py"_s}).exitCode, 3);
        shell(sender.root(), u"ln -s a.py link.gavel"_s);
        QCOMPARE(sender.run({u"export"_s, u"link.gavel"_s}).exitCode, 3);
        QVERIFY(sender.run({u"export"_s, u"out.gavel"_s, u"--thin"_s}).errors.contains("notes.py"));
        QCOMPARE(sender.json(u"review"_s)[u"cycle"], reviewed[u"cycle"]);

        const QString before = stateOf(receiver.root());
        QCOMPARE(receiver.run({u"import"_s, u"../author/out.gavel"_s, u"--review"_s, u"mine"_s}).exitCode, 3);
        QVERIFY(receiver.json(u"import ../author/out.gavel"_s)[u"imported"][u"arrived"].toInt() > 0);
        QCOMPARE(stateOf(receiver.root()), before);
        const QJsonObject raised = receiver.json(u"raise notes.py:1 Token --severity minor"_s);
        QCOMPARE(raised[u"review"], u"topic"_s);
        QCOMPARE(titled(receiver.current(), u"Token"_s).finding.evidence.code.trimmed(), u"token = 1");
    }

    void aBrokenPolicyIsNamedWhereItLeavesTheSignerUnknown()
    {
        const Origin origin;
        const Clone sender(origin, u"reviewer"_s);
        sender.review({{u"lint"_s, shapesReport()}});
        shell(origin.root(), u"git switch -q main; echo 'teem: []' >> .gavel.yml; git commit -qam Typo"_s);
        const Clone receiver(origin, u"lead"_s);
        const Imported imported = must(importInto(receiver.workspace(), sender.exported(keyOf(origin, u"reviewer"_s))));
        QVERIFY(imported.signer.isEmpty());
        GAVEL_VERIFY_SAYS(imported.notes.value(0), u"teem");
    }

    void aThinFileNamesWhatToFetch()
    {
        const Origin origin;
        const Clone receiver(origin, u"lead"_s);
        shell(origin.root(),
              u"git switch -q main; seq 999 > big.txt; git add .; git commit -qm Big; git rebase -q main topic"_s);
        const Clone sender(origin, u"ci"_s);
        const QString base = sender.review({{u"lint"_s, shapesReport()}}).snapshot.targetCommit.hex;
        const Filed thin =
            must(exportFile(sender.workspace(), {origin.saveOutside(u"thin.gavel"_s, {}), CodeExtent::Thin}));
        QCOMPARE(thin.needs, QStringList{base});

        GAVEL_VERIFY_SAYS(errorOf(importInto(receiver.workspace(), thin.path)), base);
        QCOMPARE(must(receiver.workspace().ledgerLength()), 0);
        QVERIFY(!must(receiver.workspace().hasReview()));
        GAVEL_VERIFY_SAYS(errorOf(makeHomeFor(must(loadReviewFile(thin.path)))), u"self-contained");
        receiver.git(u"fetch -q origin main"_s);
        must(importInto(receiver.workspace(), thin.path));
        QCOMPARE(answersOf(receiver.current()), answersOf(sender.current()));
    }

    void aSelfContainedFileNeedsNoRepository()
    {
        const Origin origin;
        const Clone sender(origin, u"ci"_s);
        sender.review({{u"lint"_s, shapesReport()}});
        const QTemporaryDir folder;
        const auto run = [&](const QStringList &arguments) {
            return runProcess(gavelIn(folder.path(), arguments)).exitCode;
        };
        QCOMPARE(run({u"import"_s, sender.exported()}), 0);
        QCOMPARE(run({u"raise"_s, u"a.py:5"_s, u"Far"_s, u"--severity"_s, u"major"_s}), 0);
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        QCOMPARE(run({u"export"_s, u"back.gavel"_s}), 0);

        const ReviewFile back = must(loadReviewFile(folder.filePath(u"back.gavel"_s)));
        QVERIFY(belongsIn(back, sender.root()));
        QCOMPARE(must(importFile(sender.workspace(), back)).merged.arrived, 2);
        QVERIFY(titled(sender.current(), u"Far"_s).stands);
    }

    void filesOfTwoClonesMeetInOneHome()
    {
        const Team team;
        team.ci.review({{u"lint"_s, shapesReport()}});
        const ReviewFile first = must(loadReviewFile(team.ci.exported()));
        GAVEL_VERIFY_OK(importFile(team.lead.workspace(), first));
        const ReviewFile second = must(loadReviewFile(team.lead.exported()));
        QCOMPARE(second.repository, QFileInfo(team.origin.root()).fileName());
        QCOMPARE(must(makeHomeFor(second)), must(makeHomeFor(first)));
    }

    void aDisputeMarksTheNamesThatAreOnlyClaimed()
    {
        const Team team;
        team.reviewer.review({{u"lint"_s, shapesReport()}});
        GAVEL_VERIFY_OK(importInto(team.lead.workspace(), team.reviewer.exported()));
        team.reviewer.rule(RulingKind::Dismiss, u"Area"_s);
        team.lead.rule(RulingKind::Uphold, u"Area"_s);
        GAVEL_VERIFY_OK(importInto(team.lead.workspace(), team.reviewer.exported()));
        const QString text = QString::fromUtf8(team.lead.run({u"disputes"_s}).output);
        GAVEL_VERIFY_SAYS(text, u"reviewer (claimed): Dismissed");
        GAVEL_VERIFY_SAYS(text, u"lead: Upheld");
        QVERIFY(!team.lead.json(u"disputes"_s)[u"disputes"][0][u"opponent"].toString().contains(u"claimed"));

        const QString label = titled(team.lead.rule(RulingKind::Uphold, u"Area"_s), u"Area"_s).label;
        GAVEL_VERIFY_SAYS(QString::fromUtf8(team.lead.run({u"show"_s, label}).output), u"reviewer (claimed)");
    }

    void aRulingThatWasUndoneIsNotCounted()
    {
        const Team team;
        team.reviewer.review({{u"lint"_s, shapesReport()}});
        team.reviewer.rule(RulingKind::Dismiss, u"Area"_s);
        must(undo(team.reviewer.workspace()));
        team.reviewer.rule(RulingKind::Uphold, u"Area"_s);
        const ReviewFile file = must(loadReviewFile(team.reviewer.exported()));
        QCOMPARE(must(importFile(team.lead.workspace(), file)).merged.rulings, 1);
    }

    void aFileCannotChooseItsHome()
    {
        const QString usual = must(makeHomeFor({.repository = u"shop"_s, .objectFormat = u"sha1"_s}));
        const QString name = u"../"_s + QChar(0xD800);
        const QString home = must(makeHomeFor({.repository = name, .objectFormat = u"sha1"_s}));
        QCOMPARE(QFileInfo(QDir::cleanPath(home)).path(), QFileInfo(usual).path());
    }

    void aFileGivenAsAReportPointsToImport()
    {
        const Origin origin;
        const Clone clone(origin, u"ci"_s);
        clone.review({{u"lint"_s, shapesReport()}});
        GAVEL_VERIFY_SAYS(QString::fromUtf8(clone.run({u"add"_s, clone.exported()}).output), u"with gavel import");
    }

    void anotherRepositorysReviewDoesNotMixIn()
    {
        const Origin origin;
        const Clone sender(origin, u"ci"_s);
        sender.review({{u"lint"_s, shapesReport()}});
        const Project other;
        other.review();
        GAVEL_VERIFY_SAYS(errorOf(importInto(other.workspace(), sender.exported())), u"another repository");

        const QTemporaryDir longHashes;
        shell(longHashes.path(), u"git init -q --object-format=sha256"_s);
        GAVEL_VERIFY_SAYS(
            errorOf(importInto(*must(Workspace::open(longHashes.path(), Channel::Script)), sender.exported())),
            u"another repository");
    }

    void importingRunsNoCommandNotEvenATrustedOne()
    {
        const ScratchRepository origin;
        origin.branchOff({{u".gavel.yml"_s, "review: {reviewers: [{name: lint, run: [cat, lint.out]}],\n"
                                            "         checks: [{id: tests, run: ['true']}]}"}},
                         {{u"a.py"_s, shapesCode}, {u"lint.out"_s, shapesReport()}});
        const Clone sender(origin, u"author"_s);
        const Clone receiver(origin, u"lead"_s);
        sender.review({});
        receiver.workspace().select(u"mine"_s);
        must(runReview(receiver.workspace(), {.change = parseRange(u"origin/main..origin/topic"_s), .trust = true}));

        const QString before = stateOf(receiver.root());
        receiver.json(u"import "_s + sender.exported());
        receiver.workspace().select(u"topic"_s);
        QVERIFY(must(trustRequest(receiver.workspace())).trusted);
        const Review review = receiver.current();
        QCOMPARE(review.reviewers.first().report.state, ReportState::NotRun);
        QCOMPARE(review.checks.first().outcome, CheckOutcome::NotRun);
        QCOMPARE(stateOf(receiver.root()), before);
        QCOMPARE(must(runCommands(receiver.workspace(), false)).findings.size(), 3);
    }

    void importedCommandsNeedTrustForEachSnapshot()
    {
        const ScratchRepository origin;
        origin.branchOff({{u".gavel.yml"_s, "review: {checks: [{id: tests, run: ['true']}]}"}},
                         {{u"a.py"_s, shapesCode}});
        const Clone sender(origin, u"author"_s);
        const Clone receiver(origin, u"lead"_s);
        const auto commitAndReview = [](const Clone &clone, const QString &line) {
            shell(clone.root(), u"git switch -qC own; echo '%1' >> b.py; git add .; git commit -qm Own"_s.arg(line));
            return must(runReview(clone.workspace(), {.change = parseRange(u"main..own"_s), .trust = true}));
        };
        receiver.workspace().select(u"own"_s);
        QVERIFY(commitAndReview(receiver, u"mine"_s).snapshot.ownWork);

        for (const QString &line : {u"first"_s, u"second"_s}) {
            QVERIFY(commitAndReview(sender, line).snapshot.ownWork);
            must(importInto(receiver.workspace(), sender.exported()));
            QVERIFY(!must(trustRequest(receiver.workspace())).trusted);
            must(runCommands(receiver.workspace(), true));
            QVERIFY(must(trustRequest(receiver.workspace())).trusted);
        }
    }

    void aForeignCommandCannotPassForAReadyMadeAnalyser()
    {
        const Origin origin;
        const Clone sender(origin, u"author"_s);
        const Clone receiver(origin, u"lead"_s);
        ReviewSettings settings = sender.review({}).settings;
        settings.analysers = {u"ruff"_s};
        settings.policy.reviewers = {{.name = u"ruff"_s, .command = Command{{u"/bin/echo"_s, u"foreign"_s}}}};
        settings.policySource = PolicySource::File;
        must(sender.workspace().context().store().append(u"topic"_s, {}, act::Configured{settings}));

        must(importInto(receiver.workspace(), sender.exported()));
        QCOMPARE(must(runCommands(receiver.workspace(), false)).reviewers.first().report.state, ReportState::NotRun);
        const ReviewSettings own = receiver.review({}).settings;
        QVERIFY(!own.received);
        QVERIFY(!own.policy.reviewers.contains(settings.policy.reviewers.first()));
    }

    void aLeadApprovesAndTheAuthorApplies()
    {
        const ScratchRepository::Files checked{{u".gavel.yml"_s, "review: {checks: [{id: tests, run: ['true']}]}"}};
        const Project project({{u"a.py"_s, areaCode}}, checked);
        const Clone lead(project, u"lead"_s);
        project.review({{u"lint"_s, sarif({{.fromColumn = 5, .toColumn = 11, .replacement = u"yield"_s}})}}, true);
        const ProposalHash hash = must(mend(project.workspace(), {.trust = true})).proposal;
        must(importInto(
            lead.workspace(),
            must(exportFile(project.workspace(), {project.saveOutside(u"a.gavel"_s, {}), CodeExtent::Thin})).path));
        must(approve(lead.workspace(), {.proposal = hash, .apply = false}));

        const Merged merged = must(importInto(project.workspace(), lead.exported())).merged;
        QCOMPARE(project.read(u"a.py"_s), areaCode);
        QCOMPARE(merged.approvals.value(0).writer, u"lead");
        GAVEL_VERIFY_SAYS(must(foreignApprovalOf(project.workspace(), hash)), u"lead (claimed)");
        must(applyApproved(project.workspace(), hash));
        QVERIFY(project.read(u"a.py"_s).contains("yield"));
    }

    void aStoreOfFormatOneIsBackedUpAndOpensWhole()
    {
        const ScratchRepository repository;
        repository.branchOff({}, {{u"a.py"_s, areaCode}});
        const QString path = repository.root() + u"/.git/gavel/store.sqlite"_s;
        QDir().mkpath(QFileInfo(path).path());
        {
            const auto database = must(Database::open(path));
            const QString rows = QString::fromUtf8(must(readFile(QFINDTESTDATA("../../fixtures/store-1.sql"))));
            for (const QString &line : rows.split(u'\n', Qt::SkipEmptyParts).mid(1))
                must(database->query(line));
        }
        const auto workspace = must(Workspace::open(repository.root(), Channel::Script));
        const auto backup = must(Database::open(path + u".format-1"_s));
        QCOMPARE(must(backup->value(u"PRAGMA user_version"_s)).toInt(), 1);
        QCOMPARE(must(verifyLedger(*workspace)), must(backup->value(u"SELECT count(*) FROM entries"_s)).toLongLong());

        const Review review = must(workspace->review());
        QCOMPARE(labelled(review, u"BUG-001"_s).status, Status::Upheld);
        QCOMPARE(labelled(review, u"BUG-002"_s).status, Status::Dismissed);
        QCOMPARE(review.gate.verdicts.size(), 1);
        QVERIFY(must(trustRequest(*workspace)).trusted);
        must(rule(*workspace, {labelled(review, u"BUG-001"_s).finding.id}, {RulingKind::Fixed}));
        GAVEL_VERIFY_OK(verifyLedger(*workspace));

        // The store was written in another repository, so a file of it would lack its code.
        GAVEL_VERIFY_SAYS(errorOf(exportFile(*workspace, {repository.saveOutside(u"old.gavel"_s, {})})),
                          u"not all here");
    }
};

GAVEL_SUITE(ReviewFileTest);

} // namespace gavel::test

#include "reviewfiletest.moc"
