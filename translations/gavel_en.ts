<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Gavel</name>
    <message numerus="yes">
        <source> … and %n more character(s)</source>
        <translation>
            <numerusform> … and %n more character</numerusform>
            <numerusform> … and %n more characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 did not finish within %n second(s).</source>
        <translation>
            <numerusform>%1 did not finish within %n second.</numerusform>
            <numerusform>%1 did not finish within %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds more than %n file(s).</source>
        <translation>
            <numerusform>%1 holds more than %n file.</numerusform>
            <numerusform>%1 holds more than %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n call(s) done, %2. Ctrl+C cancels.</source>
        <translation>
            <numerusform>%1 of %n call done, %2. Ctrl+C cancels.</numerusform>
            <numerusform>%1 of %n calls done, %2. Ctrl+C cancels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n changed code file(s)</source>
        <translation>
            <numerusform>%1 of %n changed code file</numerusform>
            <numerusform>%1 of %n changed code files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n check(s) passed</source>
        <translation>
            <numerusform>%1 of %n check passed</numerusform>
            <numerusform>%1 of %n checks passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n concluded challenge(s): %2</source>
        <translation>
            <numerusform>%1 of %n concluded challenge: %2</numerusform>
            <numerusform>%1 of %n concluded challenges: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) reviewed</source>
        <translation>
            <numerusform>%1 of %n file reviewed</numerusform>
            <numerusform>%1 of %n files reviewed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seat(s) done</source>
        <translation>
            <numerusform>%1 of %n seat done</numerusform>
            <numerusform>%1 of %n seats done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seat(s) in</source>
        <translation>
            <numerusform>%1 of %n seat in</numerusform>
            <numerusform>%1 of %n seats in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was stopped at its time limit of %n second(s).</source>
        <translation>
            <numerusform>%1 was stopped at its time limit of %n second.</numerusform>
            <numerusform>%1 was stopped at its time limit of %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n reviewer(s)</source>
        <translation>
            <numerusform>%1: %n reviewer</numerusform>
            <numerusform>%1: %n reviewers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n seat(s)</source>
        <translation>
            <numerusform>%1: %n seat</numerusform>
            <numerusform>%1: %n seats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n act(s)</source>
        <translation>
            <numerusform>%n act</numerusform>
            <numerusform>%n acts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n act(s) came from elsewhere.</source>
        <translation>
            <numerusform>%n act came from elsewhere.</numerusform>
            <numerusform>%n acts came from elsewhere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n act(s) on the record</source>
        <translation>
            <numerusform>%n act on the record</numerusform>
            <numerusform>%n acts on the record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n applied patch(es) that Gavel then cannot undo</source>
        <translation>
            <numerusform>%n applied patch that Gavel then cannot undo</numerusform>
            <numerusform>%n applied patches that Gavel then cannot undo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocker(s) survived a revision: %1.</source>
        <translation>
            <numerusform>%n blocker survived a revision: %1.</numerusform>
            <numerusform>%n blockers survived a revision: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocking check(s) failed: %1.</source>
        <translation>
            <numerusform>%n blocking check failed: %1.</numerusform>
            <numerusform>%n blocking checks failed: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocking check(s) without a result for this snapshot: %1.</source>
        <translation>
            <numerusform>%n blocking check without a result for this snapshot: %1.</numerusform>
            <numerusform>%n blocking checks without a result for this snapshot: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n call</numerusform>
            <numerusform>%n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) already answered</source>
        <translation>
            <numerusform>%n call already answered</numerusform>
            <numerusform>%n calls already answered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) to %1</source>
        <translation>
            <numerusform>%n call to %1</numerusform>
            <numerusform>%n calls to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s), %1:</source>
        <translation>
            <numerusform>%n call, %1:</numerusform>
            <numerusform>%n calls, %1:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n challenge(s) raised</source>
        <translation>
            <numerusform>%n challenge raised</numerusform>
            <numerusform>%n challenges raised</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n challenge(s) unanswered</source>
        <translation>
            <numerusform>%n challenge unanswered</numerusform>
            <numerusform>%n challenges unanswered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s)</source>
        <translation>
            <numerusform>%n changed file</numerusform>
            <numerusform>%n changed files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s) in %1</source>
        <translation>
            <numerusform>%n changed file in %1</numerusform>
            <numerusform>%n changed files in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cluster(s)</source>
        <translation>
            <numerusform>%n cluster</numerusform>
            <numerusform>%n clusters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n comment</numerusform>
            <numerusform>%n comments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s) by the change's own author did not count as a review.</source>
        <translation>
            <numerusform>%n comment by the change's own author did not count as a review.</numerusform>
            <numerusform>%n comments by the change's own author did not count as a review.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s) raised nothing.</source>
        <translation>
            <numerusform>%n comment raised nothing.</numerusform>
            <numerusform>%n comments raised nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n contradiction(s)</source>
        <translation>
            <numerusform>%n contradiction</numerusform>
            <numerusform>%n contradictions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical finding(s) standing: %1.</source>
        <translation>
            <numerusform>%n critical finding standing: %1.</numerusform>
            <numerusform>%n critical findings standing: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical finding(s) without evidence after two rounds: %1.</source>
        <translation>
            <numerusform>%n critical finding without evidence after two rounds: %1.</numerusform>
            <numerusform>%n critical findings without evidence after two rounds: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical or major finding(s) under an open accuracy challenge: %1.</source>
        <translation>
            <numerusform>%n critical or major finding under an open accuracy challenge: %1.</numerusform>
            <numerusform>%n critical or major findings under an open accuracy challenge: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical or major finding(s) under an open existence challenge: %1.</source>
        <translation>
            <numerusform>%n critical or major finding under an open existence challenge: %1.</numerusform>
            <numerusform>%n critical or major findings under an open existence challenge: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dismissal(s) that other reviews go by</source>
        <translation>
            <numerusform>%n dismissal that other reviews go by</numerusform>
            <numerusform>%n dismissals that other reviews go by</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s)</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) by others came by file, and will reach the hub when their writers sync.</source>
        <translation>
            <numerusform>%n entry by somebody else came by file, and will reach the hub when its writer syncs.</numerusform>
            <numerusform>%n entries by others came by file, and will reach the hub when their writers sync.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) had not been sent.</source>
        <translation>
            <numerusform>%n entry had not been sent.</numerusform>
            <numerusform>%n entries had not been sent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) of yours must wait for entries that the hub lacks.</source>
        <translation>
            <numerusform>%n entry of yours must wait for entries that the hub lacks.</numerusform>
            <numerusform>%n entries of yours must wait for entries that the hub lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) on the hub could not be taken in whole. The first: %1</source>
        <translation>
            <numerusform>%n entry on the hub could not be taken in whole. The first: %1</numerusform>
            <numerusform>%n entries on the hub could not be taken in whole. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that no commit has will go with it:</source>
        <translation>
            <numerusform>%n file that no commit has will go with it:</numerusform>
            <numerusform>%n files that no commit has will go with it:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), +%1 -%2</source>
        <translation>
            <numerusform>%n file, +%1 -%2</numerusform>
            <numerusform>%n files, +%1 -%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), +%1 −%2</source>
        <translation>
            <numerusform>%n file, +%1 −%2</numerusform>
            <numerusform>%n files, +%1 −%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) from %1</source>
        <translation>
            <numerusform>%n finding from %1</numerusform>
            <numerusform>%n findings from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) hidden</source>
        <translation>
            <numerusform>%n finding hidden</numerusform>
            <numerusform>%n findings hidden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) in dispute: %1.</source>
        <translation>
            <numerusform>%n finding in dispute: %1.</numerusform>
            <numerusform>%n findings in dispute: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) went to the lead, because two rulings differ.</source>
        <translation>
            <numerusform>%n finding went to the lead, because two rulings differ.</numerusform>
            <numerusform>%n findings went to the lead, because two rulings differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s): %1.</source>
        <translation>
            <numerusform>%n finding: %1.</numerusform>
            <numerusform>%n findings: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n fix</numerusform>
            <numerusform>%n fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n gap</numerusform>
            <numerusform>%n gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden by the filter.</source>
        <translation>
            <numerusform>%n hidden by the filter.</numerusform>
            <numerusform>%n hidden by the filter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden: settled or out of scope.</source>
        <translation>
            <numerusform>%n hidden: settled or out of scope.</numerusform>
            <numerusform>%n hidden: settled or out of scope.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high finding(s) standing: %1.</source>
        <translation>
            <numerusform>%n high finding standing: %1.</numerusform>
            <numerusform>%n high findings standing: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n incomplete report(s)</source>
        <translation>
            <numerusform>%n incomplete report</numerusform>
            <numerusform>%n incomplete reports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later decision(s) will stay.</source>
        <translation>
            <numerusform>%n later decision will stay.</numerusform>
            <numerusform>%n later decisions will stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) added</source>
        <translation>
            <numerusform>%n line added</numerusform>
            <numerusform>%n lines added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) removed</source>
        <translation>
            <numerusform>%n line removed</numerusform>
            <numerusform>%n lines removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n major finding(s) standing: %1.</source>
        <translation>
            <numerusform>%n major finding standing: %1.</numerusform>
            <numerusform>%n major findings standing: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n major or worse will stand</source>
        <translation>
            <numerusform>%n major or worse will stand</numerusform>
            <numerusform>%n major or worse will stand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s) and the guard</source>
        <translation>
            <numerusform>%n member and the guard</numerusform>
            <numerusform>%n members and the guard</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model call(s): %1.</source>
        <translation>
            <numerusform>%n model call: %1.</numerusform>
            <numerusform>%n model calls: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) here</source>
        <translation>
            <numerusform>%n more finding here</numerusform>
            <numerusform>%n more findings here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) in this cluster.</source>
        <translation>
            <numerusform>%n more finding in this cluster.</numerusform>
            <numerusform>%n more findings in this cluster.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) in this group.</source>
        <translation>
            <numerusform>%n more finding in this group.</numerusform>
            <numerusform>%n more findings in this group.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more have not waited as long.</source>
        <translation>
            <numerusform>%n more has not waited as long.</numerusform>
            <numerusform>%n more have not waited as long.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more match(es). Keep typing to narrow them.</source>
        <translation>
            <numerusform>%n more match. Keep typing to narrow them.</numerusform>
            <numerusform>%n more matches. Keep typing to narrow them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more on minor or out-of-scope findings: add --all.</source>
        <translation>
            <numerusform>%n more on minor or out-of-scope findings: add --all.</numerusform>
            <numerusform>%n more on minor or out-of-scope findings: add --all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more were pruned, and cannot be checked.</source>
        <translation>
            <numerusform>%n more was pruned, and cannot be checked.</numerusform>
            <numerusform>%n more were pruned, and cannot be checked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new challenge(s)</source>
        <translation>
            <numerusform>%n new challenge</numerusform>
            <numerusform>%n new challenges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new commit(s) since cycle %1</source>
        <translation>
            <numerusform>%n new commit since cycle %1</numerusform>
            <numerusform>%n new commits since cycle %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new file(s): %1.</source>
        <translation>
            <numerusform>%n new file: %1.</numerusform>
            <numerusform>%n new files: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 left to decide.</source>
        <translation>
            <numerusform>%n of %1 left to decide.</numerusform>
            <numerusform>%n of %1 left to decide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them came from other stores.</source>
        <translation>
            <numerusform>%n of them came from other stores.</numerusform>
            <numerusform>%n of them came from other stores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n overlap(s)</source>
        <translation>
            <numerusform>%n overlap</numerusform>
            <numerusform>%n overlaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n proceed(s), %1 sent to the Notary.</source>
        <translation>
            <numerusform>%n proceed, %1 sent to the Notary.</numerusform>
            <numerusform>%n proceeds, %1 sent to the Notary.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pull request(s) hidden</source>
        <translation>
            <numerusform>%n pull request hidden</numerusform>
            <numerusform>%n pull requests hidden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ref(s)</source>
        <translation>
            <numerusform>%n ref</numerusform>
            <numerusform>%n refs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refused</source>
        <translation>
            <numerusform>%n refused</numerusform>
            <numerusform>%n refused</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) came.</source>
        <translation>
            <numerusform>%n report came.</numerusform>
            <numerusform>%n reports came.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) could not be read in full.</source>
        <translation>
            <numerusform>%n report could not be read in full.</numerusform>
            <numerusform>%n reports could not be read in full.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) examined</source>
        <translation>
            <numerusform>%n report examined</numerusform>
            <numerusform>%n reports examined</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) failed: %1. %2</source>
        <translation>
            <numerusform>%n report failed: %1. %2</numerusform>
            <numerusform>%n reports failed: %1. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) incomplete: %1. %2</source>
        <translation>
            <numerusform>%n report incomplete: %1. %2</numerusform>
            <numerusform>%n reports incomplete: %1. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) replaced.</source>
        <translation>
            <numerusform>%n report replaced.</numerusform>
            <numerusform>%n reports replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n request</numerusform>
            <numerusform>%n requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>%n review</numerusform>
            <numerusform>%n reviews</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reviewer(s)</source>
        <translation>
            <numerusform>%n reviewer</numerusform>
            <numerusform>%n reviewers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reviewer(s) not run: %1. %2</source>
        <translation>
            <numerusform>%n reviewer not run: %1. %2</numerusform>
            <numerusform>%n reviewers not run: %1. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruling(s) came from %1</source>
        <translation>
            <numerusform>%n ruling came from %1</numerusform>
            <numerusform>%n rulings came from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruling(s) came.</source>
        <translation>
            <numerusform>%n ruling came.</numerusform>
            <numerusform>%n rulings came.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruling(s), each as a reply in its thread.</source>
        <translation>
            <numerusform>%n ruling, as a reply in its thread.</numerusform>
            <numerusform>%n rulings, each as a reply in its thread.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settled or out of scope.</source>
        <translation>
            <numerusform>%n settled or out of scope.</numerusform>
            <numerusform>%n settled or out of scope.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shadow verdict(s): %1.</source>
        <translation>
            <numerusform>%n shadow verdict: %1.</numerusform>
            <numerusform>%n shadow verdicts: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n standing finding(s)</source>
        <translation>
            <numerusform>%n standing finding</numerusform>
            <numerusform>%n standing findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suppression(s) to renew</source>
        <translation>
            <numerusform>%n suppression to renew</numerusform>
            <numerusform>%n suppressions to renew</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) here may belong in the decisions registry: gavel record-decision</source>
        <translation>
            <numerusform>%n thing here may belong in the decisions registry: gavel record-decision</numerusform>
            <numerusform>%n things here may belong in the decisions registry: gavel record-decision</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to send</source>
        <translation>
            <numerusform>%n to send</numerusform>
            <numerusform>%n to send</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n unchanged line</numerusform>
            <numerusform>%n unchanged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n untracked file(s)</source>
        <translation>
            <numerusform>%n untracked file</numerusform>
            <numerusform>%n untracked files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n waiting for you</numerusform>
            <numerusform>%n waiting for you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A model answers %n challenge(s) in the reviewer's place. It may defend, correct or withdraw a finding, and each answer is labelled as a stand-in's.</source>
        <translation>
            <numerusform>A model answers %n challenge in the reviewer's place. It may defend, correct or withdraw a finding, and each answer is labelled as a stand-in's.</numerusform>
            <numerusform>A model answers %n challenges in the reviewer's place. It may defend, correct or withdraw a finding, and each answer is labelled as a stand-in's.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ruling goes to the %n selected finding(s).</source>
        <translation>
            <numerusform>A ruling goes to the %n selected finding.</numerusform>
            <numerusform>A ruling goes to the %n selected findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A wait of %n second(s) for a retry would outlast the timeout.</source>
        <translation>
            <numerusform>A wait of %n second for a retry would outlast the timeout.</numerusform>
            <numerusform>A wait of %n seconds for a retry would outlast the timeout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add --all for %n more, settled or out of scope.</source>
        <translation>
            <numerusform>Add --all for %n more, settled or out of scope.</numerusform>
            <numerusform>Add --all for %n more, settled or out of scope.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added, line %1, %n finding(s): %2</source>
        <translation>
            <numerusform>Added, line %1, %n finding: %2</numerusform>
            <numerusform>Added, line %1, %n findings: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Answer %n escalation(s)</source>
        <translation>
            <numerusform>Answer %n escalation</numerusform>
            <numerusform>Answer %n escalations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply %n fix(es)</source>
        <translation>
            <numerusform>Apply %n fix</numerusform>
            <numerusform>Apply %n fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %n fix(es)…</source>
        <translation>
            <numerusform>Approve %n fix…</numerusform>
            <numerusform>Approve %n fixes…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Calibration over %n review(s)</source>
        <translation>
            <numerusform>Calibration over %n review</numerusform>
            <numerusform>Calibration over %n reviews</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Carried over %n finding(s) from work that was merged in</source>
        <translation>
            <numerusform>Carried over %n finding from work that was merged in</numerusform>
            <numerusform>Carried over %n findings from work that was merged in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close %n more blocker(s).</source>
        <translation>
            <numerusform>Close %n more blocker.</numerusform>
            <numerusform>Close %n more blockers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Confirm %n finding(s) as fixed</source>
        <translation>
            <numerusform>Confirm %n finding as fixed</numerusform>
            <numerusform>Confirm %n findings as fixed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n finding(s) as Markdown.</source>
        <translation>
            <numerusform>Copied %n finding as Markdown.</numerusform>
            <numerusform>Copied %n findings as Markdown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n request(s). Paste to the reviewer, then bring the response here.</source>
        <translation>
            <numerusform>Copied %n request. Paste to the reviewer, then bring the response here.</numerusform>
            <numerusform>Copied %n requests. Paste to the reviewer, then bring the response here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Decide %n challenge(s)</source>
        <translation>
            <numerusform>Decide %n challenge</numerusform>
            <numerusform>Decide %n challenges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draft %n fix(es)</source>
        <translation>
            <numerusform>Draft %n fix</numerusform>
            <numerusform>Draft %n fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draft again with %n fix(es)</source>
        <translation>
            <numerusform>Draft again with %n fix</numerusform>
            <numerusform>Draft again with %n fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Explain %n gap(s)</source>
        <translation>
            <numerusform>Explain %n gap</numerusform>
            <numerusform>Explain %n gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Explain %n gap(s)…</source>
        <translation>
            <numerusform>Explain %n gap…</numerusform>
            <numerusform>Explain %n gaps…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the gate, %n case(s):</source>
        <translation>
            <numerusform>From the gate, %n case:</numerusform>
            <numerusform>From the gate, %n cases:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go through %n finding(s)</source>
        <translation>
            <numerusform>Go through %n finding</numerusform>
            <numerusform>Go through %n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Had %1 compare the reports: %n challenge(s)</source>
        <translation>
            <numerusform>Had %1 compare the reports: %n challenge</numerusform>
            <numerusform>Had %1 compare the reports: %n challenges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Had %1 examine the report of %2: %n challenge(s)</source>
        <translation>
            <numerusform>Had %1 examine the report of %2: %n challenge</numerusform>
            <numerusform>Had %1 examine the report of %2: %n challenges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hand back %n finding(s)</source>
        <translation>
            <numerusform>Hand back %n finding</numerusform>
            <numerusform>Hand back %n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Handed back %n finding(s)</source>
        <translation>
            <numerusform>Handed back %n finding</numerusform>
            <numerusform>Handed back %n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Handed back %n finding(s) to %1. Once the code is fixed, run gavel review again.</source>
        <translation>
            <numerusform>Handed back %n finding to %1. Once the code is fixed, run gavel review again.</numerusform>
            <numerusform>Handed back %n findings to %1. Once the code is fixed, run gavel review again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %n challenge(s) answered</source>
        <translation>
            <numerusform>Have %n challenge answered</numerusform>
            <numerusform>Have %n challenges answered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported reports have %n open challenge(s). Copy the requests with gavel challenges, or add --stand-in.</source>
        <translation>
            <numerusform>Imported reports have %n open challenge. Copy the requests with gavel challenges, or add --stand-in.</numerusform>
            <numerusform>Imported reports have %n open challenges. Copy the requests with gavel challenges, or add --stand-in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all: %n call(s), %1</source>
        <translation>
            <numerusform>In all: %n call, %1</numerusform>
            <numerusform>In all: %n calls, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In cycle %1 the verdict is %2, with %n finding(s) standing.</source>
        <translation>
            <numerusform>In cycle %1 the verdict is %2, with %n finding standing.</numerusform>
            <numerusform>In cycle %1 the verdict is %2, with %n findings standing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In this repository the Notary agreed with %1 of the %n proceed(s) that it judged.</source>
        <translation>
            <numerusform>In this repository the Notary agreed with %1 of the %n proceed that it judged.</numerusform>
            <numerusform>In this repository the Notary agreed with %1 of the %n proceeds that it judged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Intact: the hashes of all %n act(s) in this repository hold.</source>
        <translation>
            <numerusform>Intact: the hash of the %n act in this repository holds.</numerusform>
            <numerusform>Intact: the hashes of all %n acts in this repository hold.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also holds %n decision(s) on the same findings in your other reviews.</source>
        <translation>
            <numerusform>It also holds %n decision on the same findings in your other reviews.</numerusform>
            <numerusform>It also holds %n decisions on the same findings in your other reviews.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It came up in %n place(s). One of them: %1</source>
        <translation>
            <numerusform>It came up in %n place. One of them: %1</numerusform>
            <numerusform>It came up in %n places. One of them: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n model(s).</source>
        <translation>
            <numerusform>It has %n model.</numerusform>
            <numerusform>It has %n models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It raises %n finding(s).</source>
        <translation>
            <numerusform>It raises %n finding.</numerusform>
            <numerusform>It raises %n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would set aside %n finding(s) of this review.</source>
        <translation>
            <numerusform>It would set aside %n finding of this review.</numerusform>
            <numerusform>It would set aside %n findings of this review.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its own text lists %n of them.</source>
        <translation>
            <numerusform>Its own text lists %n of them.</numerusform>
            <numerusform>Its own text lists %n of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n decision(s) of %1. %2</source>
        <translation>
            <numerusform>Left out %n decision of %1. %2</numerusform>
            <numerusform>Left out %n decisions of %1. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n disputed or refuted finding(s).</source>
        <translation>
            <numerusform>Left out: %n disputed or refuted finding.</numerusform>
            <numerusform>Left out: %n disputed or refuted findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n finding(s) out of play, disputed or refuted.</source>
        <translation>
            <numerusform>Left out: %n finding out of play, disputed or refuted.</numerusform>
            <numerusform>Left out: %n findings out of play, disputed or refuted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1, %n finding(s): %2</source>
        <translation>
            <numerusform>Line %1, %n finding: %2</numerusform>
            <numerusform>Line %1, %n findings: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Listed: %1 of %n cluster(s).</source>
        <translation>
            <numerusform>Listed: %1 of %n cluster.</numerusform>
            <numerusform>Listed: %1 of %n clusters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at %n check(s)</source>
        <translation>
            <numerusform>Look at %n check</numerusform>
            <numerusform>Look at %n checks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at %n incomplete report(s)</source>
        <translation>
            <numerusform>Look at %n incomplete report</numerusform>
            <numerusform>Look at %n incomplete reports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No model is needed for the fixes that %n finding(s) brought along.</source>
        <translation>
            <numerusform>No model is needed for the fixes that %n finding brought along.</numerusform>
            <numerusform>No model is needed for the fixes that %n findings brought along.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No review has been unused for %n day(s).</source>
        <translation>
            <numerusform>No review has been unused for %n day.</numerusform>
            <numerusform>No review has been unused for %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No reviewer could look again at %n finding(s) whose code changed.</source>
        <translation>
            <numerusform>No reviewer could look again at %n finding whose code changed.</numerusform>
            <numerusform>No reviewer could look again at %n findings whose code changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not listed: %n finding(s) outside the scope of the change.</source>
        <translation>
            <numerusform>Not listed: %n finding outside the scope of the change.</numerusform>
            <numerusform>Not listed: %n findings outside the scope of the change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offline, %n to send</source>
        <translation>
            <numerusform>Offline, %n to send</numerusform>
            <numerusform>Offline, %n to send</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offline. You can go on working: %n entry(s) will be sent later.</source>
        <translation>
            <numerusform>Offline. You can go on working: %n entry will be sent later.</numerusform>
            <numerusform>Offline. You can go on working: %n entries will be sent later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One review with %n finding(s).</source>
        <translation>
            <numerusform>One review with %n finding.</numerusform>
            <numerusform>One review with %n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n review(s). Pale bars rest on fewer than %1 cases.</source>
        <translation>
            <numerusform>Over %n review. Pale bars rest on fewer than %1 cases.</numerusform>
            <numerusform>Over %n reviews. Pale bars rest on fewer than %1 cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put away %n</source>
        <translation>
            <numerusform>Put away %n</numerusform>
            <numerusform>Put away %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raised by %1 of %n reviewer(s)</source>
        <translation>
            <numerusform>Raised by %1 of %n reviewer</numerusform>
            <numerusform>Raised by %1 of %n reviewers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %n check(s)</source>
        <translation>
            <numerusform>Ran %n check</numerusform>
            <numerusform>Ran %n checks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read the code of %n finding(s) again</source>
        <translation>
            <numerusform>Read the code of %n finding again</numerusform>
            <numerusform>Read the code of %n findings again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed, line %1, %n finding(s): %2</source>
        <translation>
            <numerusform>Removed, line %1, %n finding: %2</numerusform>
            <numerusform>Removed, line %1, %n findings: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1. %n file(s) to go.</source>
        <translation>
            <numerusform>Reviewed %1. %n file to go.</numerusform>
            <numerusform>Reviewed %1. %n files to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rule on %n dispute(s)</source>
        <translation>
            <numerusform>Rule on %n dispute</numerusform>
            <numerusform>Rule on %n disputes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rulings differ on %n finding(s), now in dispute: %1.</source>
        <translation>
            <numerusform>Rulings differ on %n finding, now in dispute: %1.</numerusform>
            <numerusform>Rulings differ on %n findings, now in dispute: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %n command(s)</source>
        <translation>
            <numerusform>Run %n command</numerusform>
            <numerusform>Run %n commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %n panel(s)</source>
        <translation>
            <numerusform>Run %n panel</numerusform>
            <numerusform>Run %n panels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send out %n challenge(s)</source>
        <translation>
            <numerusform>Send out %n challenge</numerusform>
            <numerusform>Send out %n challenges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sending %n entry(s) to the hub</source>
        <translation>
            <numerusform>Sending %n entry to the hub</numerusform>
            <numerusform>Sending %n entries to the hub</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shown at the start of the change, for lack of a place: %n finding(s).</source>
        <translation>
            <numerusform>Shown at the start of the change, for lack of a place: %n finding.</numerusform>
            <numerusform>Shown at the start of the change, for lack of a place: %n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Signed and sent %n decision(s) to the branch %1.</source>
        <translation>
            <numerusform>Signed and sent %n decision to the branch %1.</numerusform>
            <numerusform>Signed and sent %n decisions to the branch %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Mender has used its %n round(s).</source>
        <translation>
            <numerusform>The Mender has used its %n round.</numerusform>
            <numerusform>The Mender has used its %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Notary agreed with %1 of %n proceed(s)</source>
        <translation>
            <numerusform>The Notary agreed with %1 of %n proceed</numerusform>
            <numerusform>The Notary agreed with %1 of %n proceeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The committee has only %n lens(es) to choose from.</source>
        <translation>
            <numerusform>The committee has only %n lens to choose from.</numerusform>
            <numerusform>The committee has only %n lenses to choose from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The diff shows %n more finding(s).</source>
        <translation>
            <numerusform>The diff shows %n more finding.</numerusform>
            <numerusform>The diff shows %n more findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file would hold %n entry(s).</source>
        <translation>
            <numerusform>The file would hold %n entry.</numerusform>
            <numerusform>The file would hold %n entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filter hides %1 of %n file(s), and the findings that name no file.</source>
        <translation>
            <numerusform>The filter hides %1 of %n file, and the findings that name no file.</numerusform>
            <numerusform>The filter hides %1 of %n files, and the findings that name no file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filter hides %1 of %n file(s).</source>
        <translation>
            <numerusform>The filter hides %1 of %n file.</numerusform>
            <numerusform>The filter hides %1 of %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filter hides %n.</source>
        <translation>
            <numerusform>The filter hides %n.</numerusform>
            <numerusform>The filter hides %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger is broken: %n entry(s) that it once had are missing.</source>
        <translation>
            <numerusform>The ledger is broken: %n entry that it once had is missing.</numerusform>
            <numerusform>The ledger is broken: %n entries that it once had are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger is intact: %n entry(s).</source>
        <translation>
            <numerusform>The ledger is intact: %n entry.</numerusform>
            <numerusform>The ledger is intact: %n entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The loop has stopped after %n cycle(s) in a row without fewer standing findings.</source>
        <translation>
            <numerusform>The loop has stopped after %n cycle in a row without fewer standing findings.</numerusform>
            <numerusform>The loop has stopped after %n cycles in a row without fewer standing findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The loop has stopped after %n cycle(s).</source>
        <translation>
            <numerusform>The loop has stopped after %n cycle.</numerusform>
            <numerusform>The loop has stopped after %n cycles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model's verdict was late: it has %n second(s).</source>
        <translation>
            <numerusform>The model's verdict was late: it has %n second.</numerusform>
            <numerusform>The model's verdict was late: it has %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new report of %1 replaces its earlier one, and drops %n finding(s). Undo brings the earlier one back.</source>
        <translation>
            <numerusform>The new report of %1 replaces its earlier one, and drops %n finding. Undo brings the earlier one back.</numerusform>
            <numerusform>The new report of %1 replaces its earlier one, and drops %n findings. Undo brings the earlier one back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pull request shows %n ruling(s) that this clone has not seen. Import or sync first, or the verdict may be out of date.</source>
        <translation>
            <numerusform>The pull request shows %n ruling that this clone has not seen. Import or sync first, or the verdict may be out of date.</numerusform>
            <numerusform>The pull request shows %n rulings that this clone has not seen. Import or sync first, or the verdict may be out of date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The report skips %n checklist category(s) with no reason: %1.</source>
        <translation>
            <numerusform>The report skips %n checklist category with no reason: %1.</numerusform>
            <numerusform>The report skips %n checklist categories with no reason: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The reports are compared: %n contradiction(s).</source>
        <translation>
            <numerusform>The reports are compared: %n contradiction.</numerusform>
            <numerusform>The reports are compared: %n contradictions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The review %1 gained %n entry(s), written by %2.</source>
        <translation>
            <numerusform>The review %1 gained %n entry, written by %2.</numerusform>
            <numerusform>The review %1 gained %n entries, written by %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The review's text has no room for %n more finding(s).</source>
        <translation>
            <numerusform>The review's text has no room for %n more finding.</numerusform>
            <numerusform>The review's text has no room for %n more findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The uncommitted edits of %n file(s) will go with it:</source>
        <translation>
            <numerusform>The uncommitted edits of %n file will go with it:</numerusform>
            <numerusform>The uncommitted edits of %n files will go with it:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The work touches %n sensitive path(s): %1.</source>
        <translation>
            <numerusform>The work touches %n sensitive path: %1.</numerusform>
            <numerusform>The work touches %n sensitive paths: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Their chains name %n entry(s) that never came here.</source>
        <translation>
            <numerusform>Their chains name %n entry that never came here.</numerusform>
            <numerusform>Their chains name %n entries that never came here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s).</source>
        <translation>
            <numerusform>There is %n more note.</numerusform>
            <numerusform>There are %n more notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no room here for %n more finding(s).</source>
        <translation>
            <numerusform>There is no room here for %n more finding.</numerusform>
            <numerusform>There is no room here for %n more findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This change itself marks the file as generated. It has %n changed line(s).</source>
        <translation>
            <numerusform>This change itself marks the file as generated. It has %n changed line.</numerusform>
            <numerusform>This change itself marks the file as generated. It has %n changed lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This changes %n file(s) back, and returns to the cycle before:</source>
        <translation>
            <numerusform>This changes %n file back, and returns to the cycle before:</numerusform>
            <numerusform>This changes %n files back, and returns to the cycle before:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This generated file is folded, with %n changed line(s).</source>
        <translation>
            <numerusform>This generated file is folded, with %n changed line.</numerusform>
            <numerusform>This generated file is folded, with %n changed lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This large file is folded, with %n changed line(s).</source>
        <translation>
            <numerusform>This large file is folded, with %n changed line.</numerusform>
            <numerusform>This large file is folded, with %n changed lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This pushes your %n decision(s) to the branch %1, where the next CI run finds them. Everybody who can read the repository can read them, with their reasons.</source>
        <translation>
            <numerusform>This pushes your %n decision to the branch %1, where the next CI run finds it. Everybody who can read the repository can read it, with its reason.</numerusform>
            <numerusform>This pushes your %n decisions to the branch %1, where the next CI run finds them. Everybody who can read the repository can read them, with their reasons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those name %n act(s) that never came.</source>
        <translation>
            <numerusform>Those name %n act that never came.</numerusform>
            <numerusform>Those name %n acts that never came.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took in %n finding(s) from %1</source>
        <translation>
            <numerusform>Took in %n finding from %1</numerusform>
            <numerusform>Took in %n findings from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took in %n finding(s) from the comments.</source>
        <translation>
            <numerusform>Took in %n finding from the comments.</numerusform>
            <numerusform>Took in %n findings from the comments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took in %n response(s).</source>
        <translation>
            <numerusform>Took in %n response.</numerusform>
            <numerusform>Took in %n responses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took in the review %1: %n entry(s), written by %2.</source>
        <translation>
            <numerusform>Took in the review %1: %n entry, written by %2.</numerusform>
            <numerusform>Took in the review %1: %n entries, written by %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took up %n check(s): %1</source>
        <translation>
            <numerusform>Took up %n check: %1</numerusform>
            <numerusform>Took up %n checks: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying again in %n second(s)</source>
        <translation>
            <numerusform>Trying again in %n second</numerusform>
            <numerusform>Trying again in %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Verify %n finding(s)</source>
        <translation>
            <numerusform>Verify %n finding</numerusform>
            <numerusform>Verify %n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Verify %n finding(s) in %1</source>
        <translation>
            <numerusform>Verify %n finding in %1</numerusform>
            <numerusform>Verify %n findings in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting %n second(s) for the rate limit of %1</source>
        <translation>
            <numerusform>Waiting %n second for the rate limit of %1</numerusform>
            <numerusform>Waiting %n seconds for the rate limit of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n answer(s) from a model</source>
        <translation>
            <numerusform>Waiting for %n answer from a model</numerusform>
            <numerusform>Waiting for %n answers from a model</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1: %n entry(s), %2.</source>
        <translation>
            <numerusform>Wrote %1: %n entry, %2.</numerusform>
            <numerusform>Wrote %1: %n entries, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You approve exactly this patch, which changes %n file(s):</source>
        <translation>
            <numerusform>You approve exactly this patch, which changes %n file:</numerusform>
            <numerusform>You approve exactly this patch, which changes %n files:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your command has taken %n finding(s).</source>
        <translation>
            <numerusform>Your command has taken %n finding.</numerusform>
            <numerusform>Your command has taken %n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your reading of %n file(s) counts as a review of this snapshot.</source>
        <translation>
            <numerusform>Your reading of %n file counts as a review of this snapshot.</numerusform>
            <numerusform>Your reading of %n files counts as a review of this snapshot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>saw %1 of %n file(s) in full</source>
        <translation>
            <numerusform>saw %1 of %n file in full</numerusform>
            <numerusform>saw %1 of %n files in full</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more line(s)</source>
        <translation>
            <numerusform>… and %n more line</numerusform>
            <numerusform>… and %n more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which --format json lists.</source>
        <translation>
            <numerusform>… and %n more, which --format json lists.</numerusform>
            <numerusform>… and %n more, which --format json lists.</numerusform>
        </translation>
    </message>
</context>
</TS>
