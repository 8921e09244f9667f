<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-provenance>Model-translated. No native speaker has reviewed it. The glossary is in docs/reference/window.md.</extra-provenance>
<context>
    <name>Gavel</name>
    <message>
        <source>  Back as it was: %1</source>
        <translation>  Wieder wie zuvor: %1</translation>
    </message>
    <message>
        <source>  Branch that goes: %1</source>
        <translation>  Branch, der entfällt: %1</translation>
    </message>
    <message>
        <source>  Later decisions that stay: %1</source>
        <translation>  Spätere Entscheidungen, die bleiben: %1</translation>
    </message>
    <message>
        <source>  Not committed: %1</source>
        <translation>  Nicht committet: %1</translation>
    </message>
    <message>
        <source>  Taken back with it: %1</source>
        <translation>  Mit zurückgenommen: %1</translation>
    </message>
    <message>
        <source>  Untracked: %1</source>
        <translation>  Unverfolgt: %1</translation>
    </message>
    <message numerus="yes">
        <source> … and %n more character(s)</source>
        <translation>
            <numerusform> … und %n weiteres Zeichen</numerusform>
            <numerusform> … und %n weitere Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>"%1" fits more than one finding or cluster: %2.</source>
        <translation>„%1“ passt auf mehrere Befunde oder Cluster: %2.</translation>
    </message>
    <message>
        <source>"%1" is no challenge, challenged finding or reviewer of this review, and matches no gap.</source>
        <translation>„%1“ ist weder Rückfrage noch hinterfragter Befund noch Reviewer dieses Reviews und passt auf keine Lücke.</translation>
    </message>
    <message>
        <source>"%1" is not a date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>"%1" is not a folder within the repository.</source>
        <translation>„%1“ ist kein Ordner im Repository.</translation>
    </message>
    <message>
        <source>"%1" is not an entry's id.</source>
        <translation>„%1“ ist nicht die ID eines Eintrags.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a file.</source>
        <translation>„%1“ ist kein Dateiname.</translation>
    </message>
    <message>
        <source>"%1" names no single challenge.</source>
        <translation>„%1“ bezeichnet keine einzelne Rückfrage.</translation>
    </message>
    <message>
        <source>"%1" needs a reviewer's name, an equals sign and a value.</source>
        <translation>„%1“ braucht den Namen eines Reviewers, ein Gleichheitszeichen und einen Wert.</translation>
    </message>
    <message>
        <source>"%1:" has no value "%2".</source>
        <translation>„%1:“ hat keinen Wert „%2“.</translation>
    </message>
    <message>
        <source>"%1:" in the filter has no value.</source>
        <translation>„%1:“ im Filter hat keinen Wert.</translation>
    </message>
    <message>
        <source>"cwe:" takes a number, and "%1" is none.</source>
        <translation>„cwe:“ erwartet eine Zahl, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>$%1 in, $%2 out</source>
        <translation>%1 $ Eingabe, %2 $ Ausgabe</translation>
    </message>
    <message>
        <source>%1   (is lent %2)</source>
        <translation>%1   (erhält leihweise %2)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>%1 (%2 to be confirmed as fixed)</source>
        <translation>%1 (noch als behoben zu bestätigen: %2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (claimed)</source>
        <translation>%1 (behauptet)</translation>
    </message>
    <message>
        <source>%1 (draft)</source>
        <translation>%1 (Entwurf)</translation>
    </message>
    <message>
        <source>%1 (installed)</source>
        <translation>%1 (installiert)</translation>
    </message>
    <message>
        <source>%1 (iteration %2 of %3)</source>
        <translation>%1 (Durchgang %2 von %3)</translation>
    </message>
    <message>
        <source>%1 (no longer counts)</source>
        <translation>%1 (zählt nicht mehr)</translation>
    </message>
    <message>
        <source>%1 (no longer holds)</source>
        <translation>%1 (gilt nicht mehr)</translation>
    </message>
    <message>
        <source>%1 (proven as %2)</source>
        <translation>%1 (nachgewiesen als %2)</translation>
    </message>
    <message>
        <source>%1 (translated by a model)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>%1 Does the finding hold in spite of that?</source>
        <translation>%1 Gilt der Befund trotzdem?</translation>
    </message>
    <message>
        <source>%1 If your role has changed, sync first or add --anyway.</source>
        <translation>%1 Falls sich Ihre Rolle geändert hat, synchronisieren Sie zuerst oder ergänzen Sie --anyway.</translation>
    </message>
    <message>
        <source>%1 It said: "%2"</source>
        <translation>%1 Die Meldung: „%2“</translation>
    </message>
    <message>
        <source>%1 See %2: `%3`</source>
        <translation>%1 Siehe %2: `%3`</translation>
    </message>
    <message>
        <source>%1 To allow that, add --trust.</source>
        <translation>%1 Um das zu erlauben, ergänzen Sie --trust.</translation>
    </message>
    <message>
        <source>%1 What did you check, or why is there nothing to check?</source>
        <translation>%1 Was haben Sie geprüft, oder warum gibt es nichts zu prüfen?</translation>
    </message>
    <message>
        <source>%1 What do you find there?</source>
        <translation>%1 Was finden Sie dort?</translation>
    </message>
    <message>
        <source>%1 What goes wrong because of it?</source>
        <translation>%1 Was geht dadurch schief?</translation>
    </message>
    <message>
        <source>%1 What keeps an attacker's input from it?</source>
        <translation>%1 Was hält die Eingabe eines Angreifers davon fern?</translation>
    </message>
    <message>
        <source>%1 Where is the code that this finding is about?</source>
        <translation>%1 Wo steht der Code, um den es in diesem Befund geht?</translation>
    </message>
    <message>
        <source>%1 Which documented constraint does the code break?</source>
        <translation>%1 Gegen welche dokumentierte Vorgabe verstößt der Code?</translation>
    </message>
    <message>
        <source>%1 Which severity does its impact call for?</source>
        <translation>%1 Welcher Schweregrad entspricht der Auswirkung?</translation>
    </message>
    <message>
        <source>%1 Which vector, score and severity are right?</source>
        <translation>%1 Welcher Vektor, Wert und Schweregrad stimmen?</translation>
    </message>
    <message>
        <source>%1 You cleared it: "%2" Do you stand by that?</source>
        <translation>%1 Sie hielten es für unbedenklich: „%2“ Bleiben Sie dabei?</translation>
    </message>
    <message>
        <source>%1 You vouch for that in this revision. Findings and checks still count.</source>
        <translation>%1 Dafür bürgen Sie in dieser Revision. Befunde und Checks zählen weiter.</translation>
    </message>
    <message>
        <source>%1 accepted the defence of %2</source>
        <translation>%1 hat die Verteidigung von %2 angenommen</translation>
    </message>
    <message>
        <source>%1 agreed</source>
        <translation>%1 mit Zustimmung</translation>
    </message>
    <message>
        <source>%1 already has an entry "%2".</source>
        <translation>%1 hat bereits einen Eintrag „%2“.</translation>
    </message>
    <message>
        <source>%1 and %2 have no commit in common.</source>
        <translation>%1 und %2 haben keinen gemeinsamen Commit.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 answered</source>
        <translation>%1 antwortete</translation>
    </message>
    <message>
        <source>%1 answered %2</source>
        <translation>%1 antwortete %2</translation>
    </message>
    <message>
        <source>%1 answered %2 on %3: %4</source>
        <translation>%1 antwortete %2 am %3: %4</translation>
    </message>
    <message>
        <source>%1 answered in %2 s (%3).</source>
        <translation>%1 antwortete in %2 s (%3).</translation>
    </message>
    <message>
        <source>%1 answered on %2, and it did not hold (%3)</source>
        <translation>%1 antwortete zu %2, und es hielt nicht stand (%3)</translation>
    </message>
    <message>
        <source>%1 answered on %2: %3</source>
        <translation>%1 antwortete zu %2: %3</translation>
    </message>
    <message>
        <source>%1 answered with the status %2.</source>
        <translation>%1 antwortete mit dem Status %2.</translation>
    </message>
    <message>
        <source>%1 answered with the status %2: “%3”.</source>
        <translation>%1 antwortete mit dem Status %2: „%3“.</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 antwortete: %2</translation>
    </message>
    <message>
        <source>%1 belongs to no panel.</source>
        <translation>%1 gehört zu keinem Gremium.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 by %2 on %3</source>
        <translation>%1 von %2 am %3</translation>
    </message>
    <message>
        <source>%1 cannot answer its challenges. %2</source>
        <translation>%1 kann seine Rückfragen nicht beantworten. %2</translation>
    </message>
    <message>
        <source>%1 cannot be "%2".</source>
        <translation>%1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>%1 cannot be "%2". It is one of: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It is from %3 to %4.</source>
        <translation>%1 kann nicht %2 sein. Möglich ist %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 cannot be verified.</source>
        <translation>%1 lässt sich nicht nachprüfen.</translation>
    </message>
    <message>
        <source>%1 challenge</source>
        <translation>Rückfrage zur %1</translation>
    </message>
    <message>
        <source>%1 challenge to %2</source>
        <translation>Rückfrage zur %1 an %2</translation>
    </message>
    <message>
        <source>%1 changes nothing that %2 does not already have.</source>
        <translation>%1 ändert nichts, was %2 nicht schon hat.</translation>
    </message>
    <message>
        <source>%1 cleared it: </source>
        <translation>%1 hält es für unbedenklich: </translation>
    </message>
    <message>
        <source>%1 confidence</source>
        <translation>Verlässlichkeit %1</translation>
    </message>
    <message>
        <source>%1 corrected</source>
        <translation>%1 korrigiert</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>%1 crashed.</source>
        <translation>%1 ist abgestürzt.</translation>
    </message>
    <message>
        <source>%1 critical, %2 major</source>
        <translation>%1 kritisch, %2 schwer</translation>
    </message>
    <message>
        <source>%1 decided so.</source>
        <translation>%1 hat so entschieden.</translation>
    </message>
    <message>
        <source>%1 decided.</source>
        <translation>%1 entschieden.</translation>
    </message>
    <message>
        <source>%1 defended</source>
        <translation>%1 verteidigt</translation>
    </message>
    <message>
        <source>%1 did not answer as %2 does.</source>
        <translation>%1 hat nicht wie %2 geantwortet.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message numerus="yes">
        <source>%1 did not finish within %n second(s).</source>
        <translation>
            <numerusform>%1 wurde nicht binnen %n Sekunde fertig.</numerusform>
            <numerusform>%1 wurde nicht binnen %n Sekunden fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 disagreed</source>
        <translation>%1 mit Widerspruch</translation>
    </message>
    <message>
        <source>%1 dismissed</source>
        <translation>%1 verworfen</translation>
    </message>
    <message>
        <source>%1 disputed</source>
        <translation>%1 strittig</translation>
    </message>
    <message>
        <source>%1 does not stand, and the Mender takes only findings that do.</source>
        <translation>%1 besteht nicht, und der Mender nimmt nur bestehende Befunde.</translation>
    </message>
    <message>
        <source>%1 does not stand, so it does not go back.</source>
        <translation>%1 besteht nicht und geht daher nicht zurück.</translation>
    </message>
    <message>
        <source>%1 drafted them (%2). The patch is what it left in the scratch copy. This is its own account:</source>
        <translation>%1 hat sie entworfen (%2). Der Patch ist, was in der Arbeitskopie zurückblieb. Dies ist die eigene Auskunft des Modells:</translation>
    </message>
    <message>
        <source>%1 ended without an answer.</source>
        <translation>%1 endete ohne Antwort.</translation>
    </message>
    <message>
        <source>%1 ends before line %2.</source>
        <translation>%1 endet vor Zeile %2.</translation>
    </message>
    <message>
        <source>%1 ends inside a code block or comment, where an entry would be lost.</source>
        <translation>%1 endet in einem Codeblock oder Kommentar, wo ein Eintrag verloren ginge.</translation>
    </message>
    <message>
        <source>%1 excludes %2.</source>
        <translation>%1 schließt %2 aus.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>%1 exists, and is not a review file.</source>
        <translation>%1 existiert und ist keine Review-Datei.</translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation>%1 endete mit Status %2.</translation>
    </message>
    <message>
        <source>%1 expressly clears %2: "%3"</source>
        <translation>%1 hält %2 ausdrücklich für unbedenklich: „%3“</translation>
    </message>
    <message>
        <source>%1 finding: %2</source>
        <translation>Befund (%1): %2</translation>
    </message>
    <message>
        <source>%1 finds that it holds:</source>
        <translation>%1 findet das stichhaltig:</translation>
    </message>
    <message>
        <source>%1 fixed</source>
        <translation>%1 behoben</translation>
    </message>
    <message>
        <source>%1 fixed with no ruling</source>
        <translation>%1 ohne Entscheidung behoben</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning in the window's views.</source>
        <translation>%1 hat in den Ansichten des Fensters eine feste Bedeutung.</translation>
    </message>
    <message>
        <source>%1 has a unittest test case.</source>
        <translation>%1 hat einen unittest-Testfall.</translation>
    </message>
    <message>
        <source>%1 has absorbed the change, so the review %2 has ended. New work goes under the name %3.</source>
        <translation>%1 hat die Änderung aufgenommen; das Review %2 ist damit beendet. Neue Arbeit läuft unter dem Namen %3.</translation>
    </message>
    <message>
        <source>%1 has absorbed the change, so this review has ended.</source>
        <translation>%1 hat die Änderung aufgenommen; dieses Review ist damit beendet.</translation>
    </message>
    <message>
        <source>%1 has absorbed the change.</source>
        <translation>%1 hat die Änderung aufgenommen.</translation>
    </message>
    <message>
        <source>%1 has absorbed the cycle before, so a new loop starts.</source>
        <translation>%1 hat den vorigen Zyklus aufgenommen, daher beginnt eine neue Schleife.</translation>
    </message>
    <message>
        <source>%1 has absorbed this change</source>
        <translation>%1 hat diese Änderung aufgenommen</translation>
    </message>
    <message>
        <source>%1 has been upheld, and a ruling outranks a suppression.</source>
        <translation>%1 wurde bestätigt, und eine Entscheidung geht einer Unterdrückung vor.</translation>
    </message>
    <message>
        <source>%1 has changed since it was reviewed. Reviewing it again settles that.</source>
        <translation>%1 hat sich seit dem Review geändert. Ein erneutes Review klärt das.</translation>
    </message>
    <message>
        <source>%1 has changed since the patch was drafted</source>
        <translation>%1 hat sich seit dem Entwurf des Patches geändert</translation>
    </message>
    <message>
        <source>%1 has had its two rounds, so its response was not taken. A person must decide.</source>
        <translation>%1 hatte seine zwei Runden, daher wurde die Antwort nicht angenommen. Eine Person muss entscheiden.</translation>
    </message>
    <message>
        <source>%1 has joined as %2, with the role %3.</source>
        <translation>%1 ist als %2 beigetreten, mit der Rolle %3.</translation>
    </message>
    <message>
        <source>%1 has no open pull request.</source>
        <translation>%1 hat keinen offenen Pull-Request.</translation>
    </message>
    <message>
        <source>%1 has no review, and that is explained</source>
        <translation>%1 hat kein Review, und das ist erklärt</translation>
    </message>
    <message>
        <source>%1 has no rule, so only the finding itself can be suppressed.</source>
        <translation>%1 hat keine Regel, daher lässt sich nur der Befund selbst unterdrücken.</translation>
    </message>
    <message>
        <source>%1 has no work tree.</source>
        <translation>%1 hat kein Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>%1 has not answered %2. %3</source>
        <translation>%1 hat %2 nicht beantwortet. %3</translation>
    </message>
    <message>
        <source>%1 has not joined a hub.</source>
        <translation>%1 ist keinem Hub beigetreten.</translation>
    </message>
    <message>
        <source>%1 has not run, so it has no report.</source>
        <translation>%1 ist nicht gelaufen und hat daher keinen Bericht.</translation>
    </message>
    <message>
        <source>%1 has other changes than the patch's, or is committed already, so nothing was committed.</source>
        <translation>%1 hat weitere Änderungen neben dem Patch oder ist schon committet, daher wurde nichts committet.</translation>
    </message>
    <message>
        <source>%1 has passed.</source>
        <translation>%1 ist vorbei.</translation>
    </message>
    <message>
        <source>%1 has the %2 script "%3".</source>
        <translation>%1 hat das Skript %2: „%3“.</translation>
    </message>
    <message>
        <source>%1 has the target %2.</source>
        <translation>%1 hat das Ziel %2.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 MB, which is the most that Gavel reads.</source>
        <translation>%1 enthält mehr als %2 MB. Mehr liest Gavel nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds more than %n file(s).</source>
        <translation>
            <numerusform>%1 enthält mehr als %n Datei.</numerusform>
            <numerusform>%1 enthält mehr als %n Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no changed lines in unified diff form.</source>
        <translation>%1 enthält keine geänderten Zeilen im Unified-Diff-Format.</translation>
    </message>
    <message>
        <source>%1 holds something other than findings handed back, so it was not written over.</source>
        <translation>%1 enthält etwas anderes als zurückgegebene Befunde und wurde daher nicht überschrieben.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1 is BLOCKED, so no persona reads this document again until a person decides.</source>
        <translation>%1 ist BLOCKED; keine Persona liest dieses Dokument erneut, bis eine Person entscheidet.</translation>
    </message>
    <message>
        <source>%1 is a critical %2 finding (%3) that no person has upheld.</source>
        <translation>%1 ist ein kritischer Befund zu %2 (%3), den keine Person bestätigt hat.</translation>
    </message>
    <message>
        <source>%1 is a file of the project, so it was not written over.</source>
        <translation>%1 ist eine Datei des Projekts und wurde daher nicht überschrieben.</translation>
    </message>
    <message>
        <source>%1 is a file, where a range or commit belongs.</source>
        <translation>%1 ist eine Datei, wo ein Bereich oder Commit hingehört.</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 ist ein Ordner.</translation>
    </message>
    <message>
        <source>%1 is a link, and Gavel writes through none.</source>
        <translation>%1 ist ein Link, und Gavel schreibt durch keinen hindurch.</translation>
    </message>
    <message>
        <source>%1 is a major %2 finding (%3) that no person has upheld.</source>
        <translation>%1 ist ein schwerer Befund zu %2 (%3), den keine Person bestätigt hat.</translation>
    </message>
    <message>
        <source>%1 is a member, with the role %2.</source>
        <translation>%1 ist Mitglied, mit der Rolle %2.</translation>
    </message>
    <message>
        <source>%1 is a relative path, and the program runs in a temporary folder.</source>
        <translation>%1 ist ein relativer Pfad, und das Programm läuft in einem temporären Ordner.</translation>
    </message>
    <message>
        <source>%1 is a symbolic link, which Gavel does not follow.</source>
        <translation>%1 ist ein symbolischer Link, dem Gavel nicht folgt.</translation>
    </message>
    <message>
        <source>%1 is a symlink or submodule in the patch</source>
        <translation>%1 ist im Patch ein Symlink oder Submodul</translation>
    </message>
    <message>
        <source>%1 is an option of gavel panel %2.</source>
        <translation>%1 ist eine Option von gavel panel %2.</translation>
    </message>
    <message>
        <source>%1 is answered, and closed.</source>
        <translation>%1 ist beantwortet und geschlossen.</translation>
    </message>
    <message>
        <source>%1 is answered, for the gatekeeper to weigh.</source>
        <translation>%1 ist beantwortet; der Gatekeeper muss es abwägen.</translation>
    </message>
    <message>
        <source>%1 is closed: %2 leaves that unreviewed.</source>
        <translation>%1 ist geschlossen: %2 lässt das ungeprüft.</translation>
    </message>
    <message>
        <source>%1 is corrected in a way that code cannot check. A person must accept that by waiving the challenge, or rebut it.</source>
        <translation>%1 ist so korrigiert, dass Code es nicht prüfen kann. Eine Person muss das annehmen, indem sie die Rückfrage erlässt, oder es zurückweisen.</translation>
    </message>
    <message>
        <source>%1 is corrected, and its challenge is closed.</source>
        <translation>%1 ist korrigiert, und die Rückfrage ist geschlossen.</translation>
    </message>
    <message>
        <source>%1 is defended with code that is there, and its challenge is closed.</source>
        <translation>%1 ist mit vorhandenem Code verteidigt, und die Rückfrage ist geschlossen.</translation>
    </message>
    <message>
        <source>%1 is defended. A person must accept the defence by waiving the challenge, rebut it, or rule.</source>
        <translation>%1 ist verteidigt. Eine Person muss die Verteidigung annehmen, indem sie die Rückfrage erlässt, sie zurückweisen oder entscheiden.</translation>
    </message>
    <message>
        <source>%1 is for another host, so it is not sent to %2. Store a key, or name another variable.</source>
        <translation>%1 gilt für einen anderen Host und wird daher nicht an %2 gesendet. Speichern Sie einen Schlüssel oder nennen Sie eine andere Variable.</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 ist entfallen.</translation>
    </message>
    <message>
        <source>%1 is in no file.</source>
        <translation>%1 liegt in keiner Datei.</translation>
    </message>
    <message>
        <source>%1 is in the past.</source>
        <translation>%1 liegt in der Vergangenheit.</translation>
    </message>
    <message>
        <source>%1 is in the way of a file that the patch adds</source>
        <translation>%1 steht einer Datei im Weg, die der Patch hinzufügt</translation>
    </message>
    <message>
        <source>%1 is missing, or does not match the hash that it was sealed with.</source>
        <translation>%1 fehlt oder passt nicht zum Hash der Versiegelung.</translation>
    </message>
    <message>
        <source>%1 is needed to move through the window and to use its controls.</source>
        <translation>%1 wird zum Bewegen im Fenster und für seine Bedienelemente gebraucht.</translation>
    </message>
    <message>
        <source>%1 is no longer a member. What they wrote stays.</source>
        <translation>%1 ist kein Mitglied mehr. Das Geschriebene bleibt.</translation>
    </message>
    <message>
        <source>%1 is no longer marked as reviewed.</source>
        <translation>%1 ist nicht mehr als geprüft markiert.</translation>
    </message>
    <message>
        <source>%1 is no longer raised by its reviewer, so a ruling would change nothing.</source>
        <translation>%1 wird von seinem Reviewer nicht mehr gemeldet; eine Entscheidung würde nichts ändern.</translation>
    </message>
    <message>
        <source>%1 is not a JSON object.</source>
        <translation>%1 ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 ist keine Textdatei.</translation>
    </message>
    <message>
        <source>%1 is not an empty folder.</source>
        <translation>%1 ist kein leerer Ordner.</translation>
    </message>
    <message>
        <source>%1 is not in a git repository.</source>
        <translation>%1 liegt in keinem git-Repository.</translation>
    </message>
    <message>
        <source>%1 is not in your work tree.</source>
        <translation>%1 liegt nicht in Ihrem Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH</source>
        <translation>%1 liegt nicht im PATH</translation>
    </message>
    <message>
        <source>%1 is not one of %2:%3.</source>
        <translation>%1 gehört nicht zu %2:%3.</translation>
    </message>
    <message>
        <source>%1 is not one of Gavel's prompts.</source>
        <translation>%1 ist keiner von Gavels Prompts.</translation>
    </message>
    <message>
        <source>%1 is not part of the snapshot.</source>
        <translation>%1 gehört nicht zum Snapshot.</translation>
    </message>
    <message>
        <source>%1 is not saved as Unicode, and cannot hold some of these characters.</source>
        <translation>%1 ist nicht als Unicode gespeichert und kann einige dieser Zeichen nicht aufnehmen.</translation>
    </message>
    <message>
        <source>%1 is not text that can be written back unchanged.</source>
        <translation>%1 ist kein Text, der sich unverändert zurückschreiben lässt.</translation>
    </message>
    <message>
        <source>%1 is not under challenge, so its response was not taken.</source>
        <translation>Zu %1 gibt es keine Rückfrage, daher wurde die Antwort nicht angenommen.</translation>
    </message>
    <message>
        <source>%1 is now the selected review, in place of %2.</source>
        <translation>%1 ist jetzt das gewählte Review, anstelle von %2.</translation>
    </message>
    <message>
        <source>%1 is outside %2.</source>
        <translation>%1 liegt außerhalb von %2.</translation>
    </message>
    <message>
        <source>%1 is read-only</source>
        <translation>%1 ist schreibgeschützt</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is set up as %2, and that address is not one of its kind.</source>
        <translation>%1 ist als %2 eingerichtet, und diese Adresse passt nicht dazu.</translation>
    </message>
    <message>
        <source>%1 is the key of “%2”.</source>
        <translation>%1 ist die Taste von „%2“.</translation>
    </message>
    <message>
        <source>%1 is withdrawn.</source>
        <translation>%1 ist zurückgezogen.</translation>
    </message>
    <message>
        <source>%1 knows the token as that of %2.</source>
        <translation>%1 kennt das Token als das von %2.</translation>
    </message>
    <message>
        <source>%1 leads out of its folder.</source>
        <translation>%1 führt aus seinem Ordner heraus.</translation>
    </message>
    <message>
        <source>%1 left to you</source>
        <translation>%1 bei Ihnen</translation>
    </message>
    <message>
        <source>%1 lies behind the symlink %2</source>
        <translation>%1 liegt hinter dem Symlink %2</translation>
    </message>
    <message>
        <source>%1 lies outside the work tree or in git's own folder</source>
        <translation>%1 liegt außerhalb des Arbeitsverzeichnisses oder im Ordner von git</translation>
    </message>
    <message>
        <source>%1 lines changed, and max-reviewable-lines is %2.</source>
        <translation>%1 Zeilen sind geändert, und max-reviewable-lines ist %2.</translation>
    </message>
    <message>
        <source>%1 major or worse left</source>
        <translation>%1 ab „schwer“ übrig</translation>
    </message>
    <message>
        <source>%1 marked it fixed.</source>
        <translation>%1 hat ihn als behoben markiert.</translation>
    </message>
    <message>
        <source>%1 matches no gap.</source>
        <translation>%1 passt auf keine Lücke.</translation>
    </message>
    <message>
        <source>%1 may also read other files of the snapshot, which adds to the estimate.</source>
        <translation>%1 darf auch andere Dateien des Snapshots lesen, was zur Schätzung hinzukommt.</translation>
    </message>
    <message>
        <source>%1 may also read the files that it is given, which adds to the estimate.</source>
        <translation>%1 darf auch die übergebenen Dateien lesen, was zur Schätzung hinzukommt.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>%1 may read and edit any file of a scratch copy. Your own files stay as they are.</source>
        <translation>%1 darf jede Datei einer Arbeitskopie lesen und ändern. Ihre eigenen Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1 must come before %2.</source>
        <translation>%1 muss vor %2 stehen.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>%1 neu</translation>
    </message>
    <message>
        <source>%1 new, %2 surviving, %3 reopened, %4 fixed</source>
        <translation>%1 neu, %2 verblieben, %3 wieder offen, %4 behoben</translation>
    </message>
    <message>
        <source>%1 no longer has a review named %2.</source>
        <translation>%1 hat kein Review namens %2 mehr.</translation>
    </message>
    <message>
        <source>%1 now disputed</source>
        <translation>%1 nun strittig</translation>
    </message>
    <message>
        <source>%1 now plays the role %2.</source>
        <translation>%1 hat jetzt die Rolle %2.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>matches</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2: disputed</source>
        <translation>%1 von %2: strittig</translation>
    </message>
    <message>
        <source>%1 of %2: waits for a person</source>
        <translation>%1 von %2: wartet auf eine Person</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n call(s) done, %2. Ctrl+C cancels.</source>
        <translation>
            <numerusform>%1 von %n Aufruf fertig, %2. Strg+C bricht ab.</numerusform>
            <numerusform>%1 von %n Aufrufen fertig, %2. Strg+C bricht ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n changed code file(s)</source>
        <translation>
            <numerusform>%1 von %n geänderten Codedatei</numerusform>
            <numerusform>%1 von %n geänderten Codedateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n check(s) passed</source>
        <translation>
            <numerusform>%1 von %n Check bestanden</numerusform>
            <numerusform>%1 von %n Checks bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n concluded challenge(s): %2</source>
        <translation>
            <numerusform>%1 von %n abgeschlossenen Rückfrage: %2</numerusform>
            <numerusform>%1 von %n abgeschlossenen Rückfragen: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) reviewed</source>
        <translation>
            <numerusform>%1 von %n Datei geprüft</numerusform>
            <numerusform>%1 von %n Dateien geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seat(s) done</source>
        <translation>
            <numerusform>%1 von %n Sitz fertig</numerusform>
            <numerusform>%1 von %n Sitzen fertig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seat(s) in</source>
        <translation>
            <numerusform>%1 von %n Sitz fertig</numerusform>
            <numerusform>%1 von %n Sitzen fertig</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of 10</source>
        <translation>%1 von 10</translation>
    </message>
    <message>
        <source>%1 of over %2</source>
        <translation>%1 von über %2</translation>
    </message>
    <message>
        <source>%1 open for the reviewer</source>
        <translation>%1 offen beim Reviewer</translation>
    </message>
    <message>
        <source>%1 or its folder was changed while Gavel was writing.</source>
        <translation>%1 oder der Ordner dazu wurde geändert, während Gavel schrieb.</translation>
    </message>
    <message>
        <source>%1 points into the work tree, so the command would test your files and not the copy.</source>
        <translation>%1 zeigt ins Arbeitsverzeichnis; der Befehl würde also Ihre Dateien testen und nicht die Kopie.</translation>
    </message>
    <message>
        <source>%1 points to %2, where Gavel does not follow it.</source>
        <translation>%1 verweist auf %2, wohin Gavel nicht folgt.</translation>
    </message>
    <message>
        <source>%1 raised "%2" at %3.</source>
        <translation>%1 meldete „%2“ bei %3.</translation>
    </message>
    <message>
        <source>%1 raised "%2".</source>
        <translation>%1 meldete „%2“.</translation>
    </message>
    <message>
        <source>%1 raised it again on the patched code.</source>
        <translation>%1 hat ihn am gepatchten Code erneut gemeldet.</translation>
    </message>
    <message>
        <source>%1 ran again and no longer raises it.</source>
        <translation>%1 lief erneut und meldet ihn nicht mehr.</translation>
    </message>
    <message>
        <source>%1 ran, and reported nothing.</source>
        <translation>%1 lief und meldete nichts.</translation>
    </message>
    <message>
        <source>%1 rebuts that:</source>
        <translation>%1 weist das zurück:</translation>
    </message>
    <message>
        <source>%1 rebutted the defence of %2</source>
        <translation>%1 hat die Verteidigung von %2 zurückgewiesen</translation>
    </message>
    <message>
        <source>%1 redirects to %2. Gavel follows no redirect, so that a key reaches no other host.</source>
        <translation>%1 leitet auf %2 um. Gavel folgt keiner Umleitung, damit kein Schlüssel zu einem anderen Host gelangt.</translation>
    </message>
    <message>
        <source>%1 refused a query: %2</source>
        <translation>%1 hat eine Abfrage abgelehnt: %2</translation>
    </message>
    <message>
        <source>%1 refuted</source>
        <translation>%1 widerlegt</translation>
    </message>
    <message>
        <source>%1 repeated an earlier block</source>
        <translation>%1 wiederholten eine frühere Blockade</translation>
    </message>
    <message>
        <source>%1 replied: %2</source>
        <translation>%1 erwiderte: %2</translation>
    </message>
    <message>
        <source>%1 reported error %2.</source>
        <translation>%1 meldete Fehler %2.</translation>
    </message>
    <message>
        <source>%1 reported error %2: %3.</source>
        <translation>%1 meldete Fehler %2: %3.</translation>
    </message>
    <message>
        <source>%1 reports "%2" at %3.</source>
        <translation>%1 meldet „%2“ bei %3.</translation>
    </message>
    <message>
        <source>%1 reports at %2: "%3. %4"</source>
        <translation>%1 meldet bei %2: „%3. %4“</translation>
    </message>
    <message>
        <source>%1 requires %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>%1 resolved its thread.</source>
        <translation>%1 hat den Thread als erledigt markiert.</translation>
    </message>
    <message>
        <source>%1 reviewers raise one problem and agree that it is %2.</source>
        <translation>%1 Reviewer melden ein Problem und sind sich einig: %2.</translation>
    </message>
    <message>
        <source>%1 rows are selected</source>
        <translation>%1 Zeilen sind ausgewählt</translation>
    </message>
    <message>
        <source>%1 ruled on it: %2</source>
        <translation>%1 hat entschieden: %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 sent far more than any answer needs, and was cut off.</source>
        <translation>%1 hat weit mehr gesendet, als eine Antwort braucht, und wurde getrennt.</translation>
    </message>
    <message>
        <source>%1 sent it back at the gate</source>
        <translation>%1 hat es am Gate zurückgeschickt</translation>
    </message>
    <message>
        <source>%1 sent something other than a list of models: %2.</source>
        <translation>%1 hat etwas anderes als eine Modellliste gesendet: %2.</translation>
    </message>
    <message>
        <source>%1 sent something other than a model's reply: %2.</source>
        <translation>%1 hat etwas anderes als eine Modellantwort gesendet: %2.</translation>
    </message>
    <message>
        <source>%1 settled</source>
        <translation>%1 erledigt</translation>
    </message>
    <message>
        <source>%1 signed the file, and so vouches for what their own store wrote.</source>
        <translation>%1 hat die Datei signiert und bürgt damit für das, was der eigene Speicher geschrieben hat.</translation>
    </message>
    <message>
        <source>%1 standing: %2</source>
        <translation>%1 bestehend: %2</translation>
    </message>
    <message>
        <source>%1 starts a new line.</source>
        <translation>%1 beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>%1 suggests %2.</source>
        <translation>%1 legt %2 nahe.</translation>
    </message>
    <message>
        <source>%1 surviving</source>
        <translation>%1 verblieben</translation>
    </message>
    <message>
        <source>%1 takes no more requests until %2.</source>
        <translation>%1 nimmt bis %2 keine Anfragen mehr an.</translation>
    </message>
    <message>
        <source>%1 takes other arguments, so existing calls may not fit.</source>
        <translation>%1 nimmt andere Argumente; vorhandene Aufrufe passen womöglich nicht.</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Tokens</translation>
    </message>
    <message>
        <source>%1 undecided</source>
        <translation>%1 unentschieden</translation>
    </message>
    <message>
        <source>%1 until %2: %3</source>
        <translation>%1 bis %2: %3</translation>
    </message>
    <message>
        <source>%1 upheld</source>
        <translation>%1 bestätigt</translation>
    </message>
    <message>
        <source>%1 void</source>
        <translation>%1 ungültig</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 erlassen</translation>
    </message>
    <message>
        <source>%1 was cancelled.</source>
        <translation>%1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 was not added by you, so it cannot be removed.</source>
        <translation>%1 wurde nicht von Ihnen hinzugefügt und lässt sich daher nicht entfernen.</translation>
    </message>
    <message>
        <source>%1 was not found (status 404).</source>
        <translation>%1 wurde nicht gefunden (Status 404).</translation>
    </message>
    <message>
        <source>%1 was not found, or could not be started.</source>
        <translation>%1 wurde nicht gefunden oder ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>%1 was stopped after printing more than 1 GB.</source>
        <translation>%1 wurde nach mehr als 1 GB Ausgabe gestoppt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was stopped at its time limit of %n second(s).</source>
        <translation>
            <numerusform>%1 wurde am Zeitlimit von %n Sekunde gestoppt.</numerusform>
            <numerusform>%1 wurde am Zeitlimit von %n Sekunden gestoppt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with uncommitted changes</source>
        <translation>%1 mit nicht committeten Änderungen</translation>
    </message>
    <message>
        <source>%1 withdrawn</source>
        <translation>%1 zurückgezogen</translation>
    </message>
    <message>
        <source>%1 would go from %2 to %3.</source>
        <translation>%1: Aus „%2“ würde „%3“.</translation>
    </message>
    <message>
        <source>%1 would have blocked on findings later dismissed</source>
        <translation>%1 hätten wegen später verworfener Befunde blockiert</translation>
    </message>
    <message>
        <source>%1 would have blocked on findings later upheld or fixed</source>
        <translation>%1 hätten wegen später bestätigter oder behobener Befunde blockiert</translation>
    </message>
    <message>
        <source>%1 would have blocked on findings still undecided</source>
        <translation>%1 hätten wegen noch unentschiedener Befunde blockiert</translation>
    </message>
    <message>
        <source>%1 would have passed</source>
        <translation>%1 wären durchgegangen</translation>
    </message>
    <message>
        <source>%1 would have stopped for a check or a person</source>
        <translation>%1 hätten auf einen Check oder eine Person gewartet</translation>
    </message>
    <message>
        <source>%1 would lie in another repository</source>
        <translation>%1 läge in einem anderen Repository</translation>
    </message>
    <message>
        <source>%1 would stay %2.</source>
        <translation>%1: Es bliebe bei „%2“.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1% to %2%</source>
        <translation>%1 % bis %2 %</translation>
    </message>
    <message>
        <source>%1, $%2</source>
        <translation>%1, %2 $</translation>
    </message>
    <message>
        <source>%1, %2 and %3 are filled in. No shell reads the command; put double quotes around a part that has spaces.</source>
        <translation>%1, %2 und %3 werden eingesetzt. Keine Shell liest den Befehl; setzen Sie Teile mit Leerzeichen in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1, %2:</source>
        <translation>%1, %2:</translation>
    </message>
    <message>
        <source>%1, before the edits</source>
        <translation>%1, vor den Bearbeitungen</translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1, blockiert</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, durch %2</translation>
    </message>
    <message>
        <source>%1, by %2.</source>
        <translation>%1, von %2.</translation>
    </message>
    <message>
        <source>%1, call %2</source>
        <translation>%1, Aufruf %2</translation>
    </message>
    <message>
        <source>%1, examined by %2</source>
        <translation>%1, untersucht von %2</translation>
    </message>
    <message>
        <source>%1, in the review %2</source>
        <translation>%1, im Review %2</translation>
    </message>
    <message>
        <source>%1, iteration %2 of %3</source>
        <translation>%1, Durchgang %2 von %3</translation>
    </message>
    <message>
        <source>%1, loop %2</source>
        <translation>%1, Schleife %2</translation>
    </message>
    <message>
        <source>%1, no longer counts</source>
        <translation>%1, zählt nicht mehr</translation>
    </message>
    <message>
        <source>%1, no price</source>
        <translation>%1, kein Preis</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1, put to %2</source>
        <translation>%1, gestellt an %2</translation>
    </message>
    <message>
        <source>%1, so nothing was written.</source>
        <translation>%1, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>%1, then fix it or %2</source>
        <translation>%1, dann beheben oder %2</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>%1, validated by Gavel</source>
        <translation>%1, validiert von Gavel</translation>
    </message>
    <message>
        <source>%1, waiting in %2</source>
        <translation>%1, wartet in %2</translation>
    </message>
    <message>
        <source>%1, with a guard for %2</source>
        <translation>%1, mit einem Wächter für %2</translation>
    </message>
    <message>
        <source>%1, with lesser challenges</source>
        <translation>%1, samt leichteren Rückfragen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. The gate returns this for the same artifact.</source>
        <translation>%1. Das Gate gibt dies für dasselbe Artefakt zurück.</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1: </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 examined, %3.</source>
        <translation>%1: %2 untersucht, %3.</translation>
    </message>
    <message>
        <source>%1: %2 no longer clears that code, which ends the contradiction.</source>
        <translation>%1: %2 hält diesen Code nicht mehr für unbedenklich; der Widerspruch ist damit beendet.</translation>
    </message>
    <message>
        <source>%1: %2 stands by its word, which is on the record.</source>
        <translation>%1: %2 bleibt bei seiner Aussage; das ist festgehalten.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n reviewer(s)</source>
        <translation>
            <numerusform>%1: %n Reviewer</numerusform>
            <numerusform>%1: %n Reviewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n seat(s)</source>
        <translation>
            <numerusform>%1: %n Sitz</numerusform>
            <numerusform>%1: %n Sitze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a report exported now says so at its top.</source>
        <translation>%1: Ein jetzt exportierter Bericht sagt das ganz oben.</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: keine</translation>
    </message>
    <message>
        <source>%1: not every seat finished.</source>
        <translation>%1: Nicht jeder Sitz wurde fertig.</translation>
    </message>
    <message>
        <source>%1: the change touches %2.</source>
        <translation>%1: Die Änderung betrifft %2.</translation>
    </message>
    <message>
        <source>%1: these findings were exported before the review was ready.</source>
        <translation>%1: Diese Befunde wurden exportiert, bevor das Review bereit war.</translation>
    </message>
    <message>
        <source>%1: this log was exported before the review was ready.</source>
        <translation>%1: Dieses Log wurde exportiert, bevor das Review bereit war.</translation>
    </message>
    <message>
        <source>%1: this report was exported before the review was ready.</source>
        <translation>%1: Dieser Bericht wurde exportiert, bevor das Review bereit war.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number above zero.</source>
        <translation>%1: „%2“ ist keine ganze Zahl über null.</translation>
    </message>
    <message>
        <source>%1: “%2” is not an amount.</source>
        <translation>%1: „%2“ ist kein Betrag.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message numerus="yes">
        <source>%n act(s)</source>
        <translation>
            <numerusform>%n Vorgang</numerusform>
            <numerusform>%n Vorgänge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n act(s) came from elsewhere.</source>
        <translation>
            <numerusform>%n Vorgang kam von anderswo.</numerusform>
            <numerusform>%n Vorgänge kamen von anderswo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n act(s) on the record</source>
        <translation>
            <numerusform>%n Vorgang im Journal</numerusform>
            <numerusform>%n Vorgänge im Journal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n applied patch(es) that Gavel then cannot undo</source>
        <translation>
            <numerusform>%n angewendeter Patch, den Gavel dann nicht mehr zurücknehmen kann</numerusform>
            <numerusform>%n angewendete Patches, die Gavel dann nicht mehr zurücknehmen kann</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocker(s) survived a revision: %1.</source>
        <translation>
            <numerusform>%n Blocker hat eine Überarbeitung überdauert: %1.</numerusform>
            <numerusform>%n Blocker haben eine Überarbeitung überdauert: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocking check(s) failed: %1.</source>
        <translation>
            <numerusform>%n blockierender Check fehlgeschlagen: %1.</numerusform>
            <numerusform>%n blockierende Checks fehlgeschlagen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocking check(s) without a result for this snapshot: %1.</source>
        <translation>
            <numerusform>%n blockierender Check ohne Ergebnis für diesen Snapshot: %1.</numerusform>
            <numerusform>%n blockierende Checks ohne Ergebnis für diesen Snapshot: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n Aufruf</numerusform>
            <numerusform>%n Aufrufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) already answered</source>
        <translation>
            <numerusform>%n Aufruf schon beantwortet</numerusform>
            <numerusform>%n Aufrufe schon beantwortet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) to %1</source>
        <translation>
            <numerusform>%n Aufruf an %1</numerusform>
            <numerusform>%n Aufrufe an %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s), %1:</source>
        <translation>
            <numerusform>%n Aufruf, %1:</numerusform>
            <numerusform>%n Aufrufe, %1:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n challenge(s) raised</source>
        <translation>
            <numerusform>%n Rückfrage gestellt</numerusform>
            <numerusform>%n Rückfragen gestellt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n challenge(s) unanswered</source>
        <translation>
            <numerusform>%n Rückfrage unbeantwortet</numerusform>
            <numerusform>%n Rückfragen unbeantwortet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s)</source>
        <translation>
            <numerusform>%n geänderte Datei</numerusform>
            <numerusform>%n geänderte Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s) in %1</source>
        <translation>
            <numerusform>%n geänderte Datei in %1</numerusform>
            <numerusform>%n geänderte Dateien in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cluster(s)</source>
        <translation>
            <numerusform>%n Cluster</numerusform>
            <numerusform>%n Cluster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n Kommentar</numerusform>
            <numerusform>%n Kommentare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s) by the change's own author did not count as a review.</source>
        <translation>
            <numerusform>%n Kommentar vom Autor der Änderung zählte nicht als Review.</numerusform>
            <numerusform>%n Kommentare vom Autor der Änderung zählten nicht als Review.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s) raised nothing.</source>
        <translation>
            <numerusform>%n Kommentar hat nichts gemeldet.</numerusform>
            <numerusform>%n Kommentare haben nichts gemeldet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n contradiction(s)</source>
        <translation>
            <numerusform>%n Widerspruch</numerusform>
            <numerusform>%n Widersprüche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical finding(s) standing: %1.</source>
        <translation>
            <numerusform>%n kritischer Befund besteht: %1.</numerusform>
            <numerusform>%n kritische Befunde bestehen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical finding(s) without evidence after two rounds: %1.</source>
        <translation>
            <numerusform>%n kritischer Befund nach zwei Runden ohne Beleg: %1.</numerusform>
            <numerusform>%n kritische Befunde nach zwei Runden ohne Beleg: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical or major finding(s) under an open accuracy challenge: %1.</source>
        <translation>
            <numerusform>%n kritischer oder schwerer Befund mit offener Rückfrage zur Richtigkeit: %1.</numerusform>
            <numerusform>%n kritische oder schwere Befunde mit offener Rückfrage zur Richtigkeit: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n critical or major finding(s) under an open existence challenge: %1.</source>
        <translation>
            <numerusform>%n kritischer oder schwerer Befund mit offener Rückfrage zur Existenz: %1.</numerusform>
            <numerusform>%n kritische oder schwere Befunde mit offener Rückfrage zur Existenz: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>vor %n Tag</numerusform>
            <numerusform>vor %n Tagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dismissal(s) that other reviews go by</source>
        <translation>
            <numerusform>%n Verwerfung, nach der sich andere Reviews richten</numerusform>
            <numerusform>%n Verwerfungen, nach denen sich andere Reviews richten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) by others came by file, and will reach the hub when their writers sync.</source>
        <translation>
            <numerusform>%n Eintrag anderer kam per Datei und erreicht den Hub, wenn die Verfasser synchronisieren.</numerusform>
            <numerusform>%n Einträge anderer kamen per Datei und erreichen den Hub, wenn die Verfasser synchronisieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) had not been sent.</source>
        <translation>
            <numerusform>%n Eintrag war noch nicht gesendet.</numerusform>
            <numerusform>%n Einträge waren noch nicht gesendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) of yours must wait for entries that the hub lacks.</source>
        <translation>
            <numerusform>%n Ihrer Einträge muss auf Einträge warten, die dem Hub fehlen.</numerusform>
            <numerusform>%n Ihrer Einträge müssen auf Einträge warten, die dem Hub fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) on the hub could not be taken in whole. The first: %1</source>
        <translation>
            <numerusform>%n Eintrag auf dem Hub ließ sich nicht vollständig einlesen. Der erste: %1</numerusform>
            <numerusform>%n Einträge auf dem Hub ließen sich nicht vollständig einlesen. Der erste: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that no commit has will go with it:</source>
        <translation>
            <numerusform>%n Datei, die in keinem Commit ist, geht mit:</numerusform>
            <numerusform>%n Dateien, die in keinem Commit sind, gehen mit:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), +%1 -%2</source>
        <translation>
            <numerusform>%n Datei, +%1 -%2</numerusform>
            <numerusform>%n Dateien, +%1 -%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), +%1 −%2</source>
        <translation>
            <numerusform>%n Datei, +%1 −%2</numerusform>
            <numerusform>%n Dateien, +%1 −%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) from %1</source>
        <translation>
            <numerusform>%n Befund von %1</numerusform>
            <numerusform>%n Befunde von %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) hidden</source>
        <translation>
            <numerusform>%n Befund verborgen</numerusform>
            <numerusform>%n Befunde verborgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) in dispute: %1.</source>
        <translation>
            <numerusform>%n Befund strittig: %1.</numerusform>
            <numerusform>%n Befunde strittig: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) went to the lead, because two rulings differ.</source>
        <translation>
            <numerusform>%n Befund ging an den Lead, weil zwei Entscheidungen abweichen.</numerusform>
            <numerusform>%n Befunde gingen an den Lead, weil zwei Entscheidungen abweichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s): %1.</source>
        <translation>
            <numerusform>%n Befund: %1.</numerusform>
            <numerusform>%n Befunde: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n Fix</numerusform>
            <numerusform>%n Fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n Lücke</numerusform>
            <numerusform>%n Lücken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden by the filter.</source>
        <translation>
            <numerusform>%n vom Filter verborgen.</numerusform>
            <numerusform>%n vom Filter verborgen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden: settled or out of scope.</source>
        <translation>
            <numerusform>%n verborgen: erledigt oder nicht im Umfang.</numerusform>
            <numerusform>%n verborgen: erledigt oder nicht im Umfang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high finding(s) standing: %1.</source>
        <translation>
            <numerusform>%n hoher Befund besteht: %1.</numerusform>
            <numerusform>%n hohe Befunde bestehen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n incomplete report(s)</source>
        <translation>
            <numerusform>%n unvollständiger Bericht</numerusform>
            <numerusform>%n unvollständige Berichte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later decision(s) will stay.</source>
        <translation>
            <numerusform>%n spätere Entscheidung bleibt.</numerusform>
            <numerusform>%n spätere Entscheidungen bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) added</source>
        <translation>
            <numerusform>%n Zeile hinzugefügt</numerusform>
            <numerusform>%n Zeilen hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) removed</source>
        <translation>
            <numerusform>%n Zeile entfernt</numerusform>
            <numerusform>%n Zeilen entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n major finding(s) standing: %1.</source>
        <translation>
            <numerusform>%n schwerer Befund besteht: %1.</numerusform>
            <numerusform>%n schwere Befunde bestehen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n major or worse will stand</source>
        <translation>
            <numerusform>%n ab „schwer“ bleibt bestehen</numerusform>
            <numerusform>%n ab „schwer“ bleiben bestehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s) and the guard</source>
        <translation>
            <numerusform>%n Mitglied und der Wächter</numerusform>
            <numerusform>%n Mitglieder und der Wächter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model call(s): %1.</source>
        <translation>
            <numerusform>%n Modellaufruf: %1.</numerusform>
            <numerusform>%n Modellaufrufe: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) here</source>
        <translation>
            <numerusform>%n weiterer Befund hier</numerusform>
            <numerusform>%n weitere Befunde hier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) in this cluster.</source>
        <translation>
            <numerusform>%n weiterer Befund in diesem Cluster.</numerusform>
            <numerusform>%n weitere Befunde in diesem Cluster.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) in this group.</source>
        <translation>
            <numerusform>%n weiterer Befund in dieser Gruppe.</numerusform>
            <numerusform>%n weitere Befunde in dieser Gruppe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more have not waited as long.</source>
        <translation>
            <numerusform>%n weiteres wartet noch nicht so lange.</numerusform>
            <numerusform>%n weitere warten noch nicht so lange.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more match(es). Keep typing to narrow them.</source>
        <translation>
            <numerusform>%n weiterer Treffer. Tippen Sie weiter, um einzugrenzen.</numerusform>
            <numerusform>%n weitere Treffer. Tippen Sie weiter, um einzugrenzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more on minor or out-of-scope findings: add --all.</source>
        <translation>
            <numerusform>%n weitere zu leichten Befunden oder solchen außerhalb des Umfangs: Ergänzen Sie --all.</numerusform>
            <numerusform>%n weitere zu leichten Befunden oder solchen außerhalb des Umfangs: Ergänzen Sie --all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more were pruned, and cannot be checked.</source>
        <translation>
            <numerusform>%n weiterer wurde entfernt und lässt sich nicht prüfen.</numerusform>
            <numerusform>%n weitere wurden entfernt und lassen sich nicht prüfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new challenge(s)</source>
        <translation>
            <numerusform>%n neue Rückfrage</numerusform>
            <numerusform>%n neue Rückfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new commit(s) since cycle %1</source>
        <translation>
            <numerusform>%n neuer Commit seit Zyklus %1</numerusform>
            <numerusform>%n neue Commits seit Zyklus %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new file(s): %1.</source>
        <translation>
            <numerusform>%n neue Datei: %1.</numerusform>
            <numerusform>%n neue Dateien: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 left to decide.</source>
        <translation>
            <numerusform>Noch %n von %1 zu entscheiden.</numerusform>
            <numerusform>Noch %n von %1 zu entscheiden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them came from other stores.</source>
        <translation>
            <numerusform>%n davon kam aus anderen Speichern.</numerusform>
            <numerusform>%n davon kamen aus anderen Speichern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n overlap(s)</source>
        <translation>
            <numerusform>%n Überschneidung</numerusform>
            <numerusform>%n Überschneidungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n proceed(s), %1 sent to the Notary.</source>
        <translation>
            <numerusform>%n-mal durchgelassen, %1 an den Notar gesendet.</numerusform>
            <numerusform>%n-mal durchgelassen, %1 an den Notar gesendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pull request(s) hidden</source>
        <translation>
            <numerusform>%n Pull-Request verborgen</numerusform>
            <numerusform>%n Pull-Requests verborgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ref(s)</source>
        <translation>
            <numerusform>%n Ref</numerusform>
            <numerusform>%n Refs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refused</source>
        <translation>
            <numerusform>%n abgelehnt</numerusform>
            <numerusform>%n abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) came.</source>
        <translation>
            <numerusform>%n Bericht kam hinzu.</numerusform>
            <numerusform>%n Berichte kamen hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) could not be read in full.</source>
        <translation>
            <numerusform>%n Bericht ließ sich nicht vollständig lesen.</numerusform>
            <numerusform>%n Berichte ließen sich nicht vollständig lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) examined</source>
        <translation>
            <numerusform>%n Bericht untersucht</numerusform>
            <numerusform>%n Berichte untersucht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) failed: %1. %2</source>
        <translation>
            <numerusform>%n Bericht fehlgeschlagen: %1. %2</numerusform>
            <numerusform>%n Berichte fehlgeschlagen: %1. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) incomplete: %1. %2</source>
        <translation>
            <numerusform>%n Bericht unvollständig: %1. %2</numerusform>
            <numerusform>%n Berichte unvollständig: %1. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s) replaced.</source>
        <translation>
            <numerusform>%n Bericht ersetzt.</numerusform>
            <numerusform>%n Berichte ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n Anfrage</numerusform>
            <numerusform>%n Anfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>%n Review</numerusform>
            <numerusform>%n Reviews</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reviewer(s)</source>
        <translation>
            <numerusform>%n Reviewer</numerusform>
            <numerusform>%n Reviewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reviewer(s) not run: %1. %2</source>
        <translation>
            <numerusform>%n Reviewer nicht gelaufen: %1. %2</numerusform>
            <numerusform>%n Reviewer nicht gelaufen: %1. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruling(s) came from %1</source>
        <translation>
            <numerusform>%n Entscheidung kam von %1</numerusform>
            <numerusform>%n Entscheidungen kamen von %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruling(s) came.</source>
        <translation>
            <numerusform>%n Entscheidung kam hinzu.</numerusform>
            <numerusform>%n Entscheidungen kamen hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruling(s), each as a reply in its thread.</source>
        <translation>
            <numerusform>%n Entscheidung, als Antwort im Thread.</numerusform>
            <numerusform>%n Entscheidungen, jeweils als Antwort im Thread.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n ausgewählt</numerusform>
            <numerusform>%n ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settled or out of scope.</source>
        <translation>
            <numerusform>%n erledigt oder nicht im Umfang.</numerusform>
            <numerusform>%n erledigt oder nicht im Umfang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shadow verdict(s): %1.</source>
        <translation>
            <numerusform>%n Schattenurteil: %1.</numerusform>
            <numerusform>%n Schattenurteile: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n standing finding(s)</source>
        <translation>
            <numerusform>%n bestehender Befund</numerusform>
            <numerusform>%n bestehende Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suppression(s) to renew</source>
        <translation>
            <numerusform>%n Unterdrückung zu erneuern</numerusform>
            <numerusform>%n Unterdrückungen zu erneuern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) here may belong in the decisions registry: gavel record-decision</source>
        <translation>
            <numerusform>%n Punkt hier gehört vielleicht ins Entscheidungsregister: gavel record-decision</numerusform>
            <numerusform>%n Punkte hier gehören vielleicht ins Entscheidungsregister: gavel record-decision</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to send</source>
        <translation>
            <numerusform>%n zu senden</numerusform>
            <numerusform>%n zu senden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n unveränderte Zeile</numerusform>
            <numerusform>%n unveränderte Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n untracked file(s)</source>
        <translation>
            <numerusform>%n unverfolgte Datei</numerusform>
            <numerusform>%n unverfolgte Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n wartet auf Sie</numerusform>
            <numerusform>%n warten auf Sie</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;No groups</source>
        <translation>&amp;Keine Gruppen</translation>
    </message>
    <message>
        <source>(Evidence: %1)</source>
        <translation>(Beleg: %1)</translation>
    </message>
    <message>
        <source>(by a stand-in)</source>
        <translation>(von einer Vertretung)</translation>
    </message>
    <message>
        <source>(by a stand-in: %1)</source>
        <translation>(von einer Vertretung: %1)</translation>
    </message>
    <message>
        <source>(no rule)</source>
        <translation>(keine Regel)</translation>
    </message>
    <message>
        <source>(no such place)</source>
        <translation>(keine solche Stelle)</translation>
    </message>
    <message>
        <source>(outside functions)</source>
        <translation>(außerhalb von Funktionen)</translation>
    </message>
    <message>
        <source>--analyser none cannot go with other analysers.</source>
        <translation>--analyser none passt nicht zu anderen Analysetools.</translation>
    </message>
    <message>
        <source>--lens needs one panel to choose from.</source>
        <translation>--lens braucht genau ein Gremium zur Auswahl.</translation>
    </message>
    <message>
        <source>: %1 vs %2 — User judgment required</source>
        <translation>: %1 gegen %2 — Entscheidung nötig</translation>
    </message>
    <message>
        <source>: it has not reported on this snapshot, and its findings are carried</source>
        <translation>: kein Bericht zu diesem Snapshot; die Befunde sind übernommen</translation>
    </message>
    <message>
        <source>A .gavel file to import, a document or patch, or a repository</source>
        <translation>Eine .gavel-Datei zum Importieren, ein Dokument, ein Patch oder ein Repository</translation>
    </message>
    <message>
        <source>A .gavel file to import, or a document or patch to review.</source>
        <translation>Eine .gavel-Datei zum Importieren oder ein Dokument oder Patch zum Prüfen.</translation>
    </message>
    <message>
        <source>A CI login can record what tools found, but no decision.</source>
        <translation>Ein CI-Login kann festhalten, was Tools gefunden haben, aber keine Entscheidung.</translation>
    </message>
    <message>
        <source>A CI login takes in decisions only when --author names the change's author.</source>
        <translation>Ein CI-Login liest Entscheidungen nur ein, wenn --author den Autor der Änderung nennt.</translation>
    </message>
    <message>
        <source>A CVSS score of %1 is %2, but the finding is rated %3.</source>
        <translation>Ein CVSS-Wert von %1 bedeutet %2, der Befund ist aber als %3 eingestuft.</translation>
    </message>
    <message>
        <source>A branch</source>
        <translation>Ein Branch</translation>
    </message>
    <message>
        <source>A breach of the conventions</source>
        <translation>Ein Verstoß gegen die Konventionen</translation>
    </message>
    <message>
        <source>A byte order mark is added.</source>
        <translation>Eine Byte-Order-Mark kommt hinzu.</translation>
    </message>
    <message>
        <source>A cap of $0 allows no call.</source>
        <translation>Eine Obergrenze von 0 $ erlaubt keinen Aufruf.</translation>
    </message>
    <message>
        <source>A challenge or its finding, a reviewer, or one or more globs</source>
        <translation>Eine Rückfrage oder ihr Befund, ein Reviewer oder Globs</translation>
    </message>
    <message>
        <source>A challenge to %1 was set aside: %2.</source>
        <translation>Eine Rückfrage zu %1 wurde beiseitegelegt: %2.</translation>
    </message>
    <message>
        <source>A change of scope</source>
        <translation>Ein geänderter Umfang</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Ein Befehl</translation>
    </message>
    <message>
        <source>A command has no address.</source>
        <translation>Ein Befehl hat keine Adresse.</translation>
    </message>
    <message>
        <source>A command is required.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>A comment needs some text.</source>
        <translation>Ein Kommentar braucht Text.</translation>
    </message>
    <message>
        <source>A committee has three or five members, each with one lens.</source>
        <translation>Ein Ausschuss hat drei oder fünf Mitglieder mit je einem Blickwinkel.</translation>
    </message>
    <message>
        <source>A contradiction was set aside: %1.</source>
        <translation>Ein Widerspruch wurde beiseitegelegt: %1.</translation>
    </message>
    <message>
        <source>A dash is outside that reviewer's scope. To read a finding: gavel show ID</source>
        <translation>Ein Strich liegt außerhalb des Umfangs dieses Reviewers. Um einen Befund zu lesen: gavel show ID</translation>
    </message>
    <message>
        <source>A dependency is new or has changed: %1.</source>
        <translation>Eine Abhängigkeit ist neu oder geändert: %1.</translation>
    </message>
    <message>
        <source>A dispute waits for a person's ruling.</source>
        <translation>Ein Streitfall wartet auf die Entscheidung einer Person.</translation>
    </message>
    <message>
        <source>A document is always read afresh.</source>
        <translation>Ein Dokument wird immer neu gelesen.</translation>
    </message>
    <message>
        <source>A file counts as clean only if a reviewer is known to have read it. Give globs, such as src/** **/*.py, or ** for every file. Leave a line empty if you do not know.</source>
        <translation>Eine Datei gilt nur als sauber, wenn bekannt ist, dass ein Reviewer sie gelesen hat. Geben Sie Globs an, etwa src/** **/*.py, oder ** für jede Datei. Lassen Sie eine Zeile leer, wenn Sie es nicht wissen.</translation>
    </message>
    <message>
        <source>A file or a glob, such as db/**, on each line. The files then count as covered.</source>
        <translation>Je Zeile eine Datei oder ein Glob wie db/**. Die Dateien gelten dann als abgedeckt.</translation>
    </message>
    <message>
        <source>A finding below it is kept, but suppressed</source>
        <translation>Ein Befund darunter bleibt erhalten, wird aber unterdrückt</translation>
    </message>
    <message>
        <source>A finding comes here when the gatekeeper challenges it, or when you dispute it. So do gaps in a report, and the gate's escalations.</source>
        <translation>Ein Befund landet hier, wenn der Gatekeeper ihn hinterfragt oder Sie ihn bestreiten. Ebenso Lücken in einem Bericht und Eskalationen des Gates.</translation>
    </message>
    <message>
        <source>A finding needs a title.</source>
        <translation>Ein Befund braucht einen Titel.</translation>
    </message>
    <message>
        <source>A finding of %1.</source>
        <translation>Ein Befund von %1.</translation>
    </message>
    <message>
        <source>A finding's own fix is the word of the tool that raised it. Tools do not mark the fixes that change behaviour, so read the patch.</source>
        <translation>Der Fix eines Befunds beruht auf dem Wort des Tools, das ihn meldete. Tools kennzeichnen nicht, welche Fixes das Verhalten ändern; lesen Sie also den Patch.</translation>
    </message>
    <message>
        <source>A fix or a ruling takes a finding out of play.</source>
        <translation>Ein Fix oder eine Entscheidung erledigt einen Befund.</translation>
    </message>
    <message>
        <source>A git repository to open.</source>
        <translation>Ein git-Repository zum Öffnen.</translation>
    </message>
    <message>
        <source>A higher one points to weak reports.</source>
        <translation>Eine höhere deutet auf schwache Berichte hin.</translation>
    </message>
    <message>
        <source>A host of your own</source>
        <translation>Ein eigener Host</translation>
    </message>
    <message>
        <source>A hub is a PostgreSQL database through which a team shares its reviews as it works. Once this clone has joined, its reviews of committed work go there. Uncommitted work stays here until you share it.</source>
        <translation>Ein Hub ist eine PostgreSQL-Datenbank, über die ein Team seine Reviews laufend teilt. Sobald dieser Klon beigetreten ist, gehen seine Reviews committeter Arbeit dorthin. Nicht committete Arbeit bleibt hier, bis Sie sie teilen.</translation>
    </message>
    <message>
        <source>A key is never taken from the command line, where others can read it.</source>
        <translation>Ein Schlüssel wird nie von der Befehlszeile genommen, wo andere ihn lesen können.</translation>
    </message>
    <message>
        <source>A key would travel to %1 unencrypted, so Gavel does not send one.</source>
        <translation>Ein Schlüssel ginge unverschlüsselt an %1, daher sendet Gavel keinen.</translation>
    </message>
    <message>
        <source>A lens that finds something serious gets a further call, to %1, which tries to refute it.</source>
        <translation>Findet ein Blickwinkel etwas Ernstes, versucht ein weiterer Aufruf an %1, es zu widerlegen.</translation>
    </message>
    <message>
        <source>A list from %1 has no last page.</source>
        <translation>Eine Liste von %1 hat keine letzte Seite.</translation>
    </message>
    <message>
        <source>A login must be 1 to %1 bytes long.</source>
        <translation>Ein Login muss 1 bis %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>A login with gh will do too.</source>
        <translation>Eine Anmeldung mit gh genügt auch.</translation>
    </message>
    <message>
        <source>A lower one points to an over-eager gatekeeper.</source>
        <translation>Eine niedrigere deutet auf einen übereifrigen Gatekeeper hin.</translation>
    </message>
    <message>
        <source>A majority voted Caution or Block: %1 of %2.</source>
        <translation>Eine Mehrheit stimmte für Vorbehalt oder Blockade: %1 von %2.</translation>
    </message>
    <message>
        <source>A merge is under way, so nothing was committed.</source>
        <translation>Ein Merge läuft, daher wurde nichts committet.</translation>
    </message>
    <message>
        <source>A minority voted Block: %1 of %2.</source>
        <translation>Eine Minderheit stimmte für Blockade: %1 von %2.</translation>
    </message>
    <message>
        <source>A mistake in %1 would be costly.</source>
        <translation>Ein Fehler in %1 wäre teuer.</translation>
    </message>
    <message numerus="yes">
        <source>A model answers %n challenge(s) in the reviewer's place. It may defend, correct or withdraw a finding, and each answer is labelled as a stand-in's.</source>
        <translation>
            <numerusform>Ein Modell beantwortet %n Rückfrage anstelle des Reviewers. Es darf einen Befund verteidigen, korrigieren oder zurückziehen; jede Antwort ist als die einer Vertretung gekennzeichnet.</numerusform>
            <numerusform>Ein Modell beantwortet %n Rückfragen anstelle des Reviewers. Es darf einen Befund verteidigen, korrigieren oder zurückziehen; jede Antwort ist als die einer Vertretung gekennzeichnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>A model answers for the reports that were imported.</source>
        <translation>Ein Modell antwortet für die importierten Berichte.</translation>
    </message>
    <message>
        <source>A model judges the sealed packet without seeing the verdict. Choose another than the gate's, or it checks itself.</source>
        <translation>Ein Modell beurteilt das versiegelte Paket, ohne das Urteil zu sehen. Wählen Sie ein anderes als das des Gates, sonst prüft es sich selbst.</translation>
    </message>
    <message>
        <source>A model reads the code of each standing finding again, and is told nothing about how it was fixed. Gavel checks what it quotes.</source>
        <translation>Ein Modell liest den Code jedes bestehenden Befunds erneut, ohne zu erfahren, wie er behoben wurde. Gavel prüft, was es zitiert.</translation>
    </message>
    <message>
        <source>A model, effort or API version cannot start with a dash or hold a control character.</source>
        <translation>Modell, Aufwand und API-Version dürfen nicht mit einem Bindestrich beginnen und kein Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A new loop starts, with its five cycles and the Mender's rounds unused.</source>
        <translation>Eine neue Schleife beginnt, mit fünf unverbrauchten Zyklen und allen Runden des Menders.</translation>
    </message>
    <message>
        <source>A note for the lead: what do you hold against it?</source>
        <translation>Eine Notiz für den Lead: Was spricht dagegen?</translation>
    </message>
    <message>
        <source>A panel needs a model: an API, a local server or an agent program.</source>
        <translation>Ein Gremium braucht ein Modell: eine API, einen lokalen Server oder ein Agentenprogramm.</translation>
    </message>
    <message>
        <source>A panel; a seat such as committee/guard; or gatekeeper, stand-in, verifier, mender, gate or notary (default: the role default)</source>
        <translation>Ein Gremium; ein Sitz wie committee/guard; oder gatekeeper, stand-in, verifier, mender, gate oder notary (Vorgabe: die Rolle default)</translation>
    </message>
    <message>
        <source>A patch file</source>
        <translation>Eine Patchdatei</translation>
    </message>
    <message>
        <source>A patch that was taken back is not applied again by a redo.</source>
        <translation>Ein zurückgenommener Patch wird durch Wiederholen nicht erneut angewendet.</translation>
    </message>
    <message>
        <source>A patch was cut short while it was being applied.</source>
        <translation>Ein Patch wurde beim Anwenden unterbrochen.</translation>
    </message>
    <message>
        <source>A person answers proceed or revise.</source>
        <translation>Eine Person antwortet mit proceed oder revise.</translation>
    </message>
    <message>
        <source>A person chose this place.</source>
        <translation>Eine Person hat diese Stelle gewählt.</translation>
    </message>
    <message>
        <source>A person confirmed the fix.</source>
        <translation>Eine Person hat den Fix bestätigt.</translation>
    </message>
    <message>
        <source>A person left it out.</source>
        <translation>Eine Person hat ihn ausgelassen.</translation>
    </message>
    <message>
        <source>A person must answer: gavel gate-answer proceed|revise %1 --reason TEXT</source>
        <translation>Eine Person muss antworten: gavel gate-answer proceed|revise %1 --reason TEXT</translation>
    </message>
    <message>
        <source>A person must rule on the disputed items before anyone acts on it.</source>
        <translation>Eine Person muss die strittigen Punkte entscheiden, bevor jemand danach handelt.</translation>
    </message>
    <message>
        <source>A person must sign off on this snapshot.</source>
        <translation>Eine Person muss diesen Snapshot abzeichnen.</translation>
    </message>
    <message>
        <source>A person raised it, so only a ruling ends it.</source>
        <translation>Eine Person hat ihn gemeldet, daher beendet ihn nur eine Entscheidung.</translation>
    </message>
    <message>
        <source>A persona reviews a document, and this review is of code.</source>
        <translation>Eine Persona prüft ein Dokument, dieses Review aber Code.</translation>
    </message>
    <message>
        <source>A price is missing.</source>
        <translation>Ein Preis fehlt.</translation>
    </message>
    <message>
        <source>A price must be a number of 0 or more.</source>
        <translation>Ein Preis muss eine Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>A program cannot list its models.</source>
        <translation>Ein Programm kann seine Modelle nicht auflisten.</translation>
    </message>
    <message>
        <source>A provider cannot be called “%1”.</source>
        <translation>Ein Anbieter kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>A provider is a way to reach a model. No code leaves this machine until you run a panel, and Gavel first shows what it would send.</source>
        <translation>Ein Anbieter ist ein Weg zu einem Modell. Kein Code verlässt diesen Rechner, bis Sie ein Gremium einberufen, und Gavel zeigt vorher, was es senden würde.</translation>
    </message>
    <message>
        <source>A public contract changed. %1</source>
        <translation>Eine öffentliche Schnittstelle hat sich geändert. %1</translation>
    </message>
    <message>
        <source>A quote in the filter is not closed.</source>
        <translation>Ein Anführungszeichen im Filter ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>Ein Bereich</translation>
    </message>
    <message>
        <source>A rate or spending limit was reached: try again later, or allow fewer parallel calls.</source>
        <translation>Ein Anfrage- oder Kostenlimit ist erreicht: Versuchen Sie es später oder erlauben Sie weniger parallele Aufrufe.</translation>
    </message>
    <message>
        <source>A reason for the record, if you like.</source>
        <translation>Eine Begründung fürs Journal, wenn Sie möchten.</translation>
    </message>
    <message>
        <source>A regrade needs the new severity.</source>
        <translation>Zum Umstufen fehlt der neue Schweregrad.</translation>
    </message>
    <message>
        <source>A report under a name that is already in replaces that reviewer's earlier one.</source>
        <translation>Ein Bericht unter einem schon vorhandenen Namen ersetzt den früheren dieses Reviewers.</translation>
    </message>
    <message>
        <source>A report, a folder of reports, or - for standard input</source>
        <translation>Ein Bericht, ein Ordner mit Berichten oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>A required check has failed or not run; a sign-off accepts that risk.</source>
        <translation>Ein nötiger Check ist fehlgeschlagen oder nicht gelaufen; wer abzeichnet, akzeptiert dieses Risiko.</translation>
    </message>
    <message>
        <source>A reservation about the change, with no finding given</source>
        <translation>Ein Vorbehalt gegen die Änderung, ohne Befund</translation>
    </message>
    <message>
        <source>A review goes with its findings, rulings and reports, and with the refs that keep its commits. That cannot be undone, except by importing a file that you exported.</source>
        <translation>Mit einem Review verschwinden seine Befunde, Entscheidungen und Berichte sowie die Refs, die seine Commits erhalten. Zurückholen lässt es sich nur aus einer Datei, die Sie exportiert haben.</translation>
    </message>
    <message>
        <source>A review needs a name.</source>
        <translation>Ein Review braucht einen Namen.</translation>
    </message>
    <message>
        <source>A review that you name is removed whatever its age.</source>
        <translation>Ein Review, das Sie nennen, wird unabhängig von seinem Alter entfernt.</translation>
    </message>
    <message>
        <source>A reviewer, or a finding to start at</source>
        <translation>Ein Reviewer oder ein Befund als Einstieg</translation>
    </message>
    <message>
        <source>A ruling ends that.</source>
        <translation>Eine Entscheidung beendet das.</translation>
    </message>
    <message numerus="yes">
        <source>A ruling goes to the %n selected finding(s).</source>
        <translation>
            <numerusform>Eine Entscheidung gilt für den %n ausgewählten Befund.</numerusform>
            <numerusform>Eine Entscheidung gilt für die %n ausgewählten Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>A seat takes its own provider, or else its panel's, or else the default. Seats on different vendors' models are less likely to share a blind spot.</source>
        <translation>Ein Sitz nimmt seinen eigenen Anbieter, sonst den seines Gremiums, sonst den Standard. Sitze mit Modellen verschiedener Hersteller teilen seltener einen blinden Fleck.</translation>
    </message>
    <message>
        <source>A seat that is challenged then answers in further calls, for two rounds at most.</source>
        <translation>Ein Sitz beantwortet Rückfragen dann in weiteren Aufrufen, höchstens zwei Runden lang.</translation>
    </message>
    <message>
        <source>A seat whose findings the verifier finds fixed is not asked after all.</source>
        <translation>Ein Sitz, dessen Befunde der Nachprüfer behoben findet, wird doch nicht gefragt.</translation>
    </message>
    <message>
        <source>A seat, such as committee/guard</source>
        <translation>Ein Sitz, etwa committee/guard</translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation>Hier beginnt ein zweites Dokument.</translation>
    </message>
    <message>
        <source>A security or data finding that the guard missed is then put to it in a further call, to %1.</source>
        <translation>Ein Sicherheits- oder Datenbefund, den der Wächter übersah, wird ihm dann in einem weiteren Aufruf an %1 vorgelegt.</translation>
    </message>
    <message>
        <source>A shadow cycle gates nothing, and does not count towards the loop's caps.</source>
        <translation>Ein Schattenzyklus hält nichts auf und zählt nicht für die Obergrenzen der Schleife.</translation>
    </message>
    <message>
        <source>A short title</source>
        <translation>Ein kurzer Titel</translation>
    </message>
    <message>
        <source>A stand-in (%1)</source>
        <translation>Eine Vertretung (%1)</translation>
    </message>
    <message>
        <source>A stand-in for %1, by %2</source>
        <translation>Eine Vertretung für %1, durch %2</translation>
    </message>
    <message>
        <source>A stand-in's answers for %1</source>
        <translation>Die Antworten einer Vertretung für %1</translation>
    </message>
    <message>
        <source>A suppression is an entry in the policy, which a person commits. Give a reason to see it.</source>
        <translation>Eine Unterdrückung ist ein Eintrag in der Richtlinie, den eine Person committet. Geben Sie eine Begründung an, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>A suppression needs a reason.</source>
        <translation>Eine Unterdrückung braucht eine Begründung.</translation>
    </message>
    <message>
        <source>A thin fix</source>
        <translation>Ein dünner Fix</translation>
    </message>
    <message>
        <source>A token for %1</source>
        <translation>Ein Token für %1</translation>
    </message>
    <message>
        <source>A token is not taken as an argument, where others could see it.</source>
        <translation>Ein Token wird nicht als Argument angenommen, wo andere es sehen könnten.</translation>
    </message>
    <message>
        <source>A token would travel to %1 unencrypted, so Gavel does not send one.</source>
        <translation>Ein Token ginge unverschlüsselt an %1, daher sendet Gavel keines.</translation>
    </message>
    <message>
        <source>A trade-off</source>
        <translation>Eine Abwägung</translation>
    </message>
    <message>
        <source>A verdict's id</source>
        <translation>Die ID eines Urteils</translation>
    </message>
    <message>
        <source>A verifier reads standing findings that nobody has looked at since the code was revised.</source>
        <translation>Ein Nachprüfer liest bestehende Befunde, die seit der Überarbeitung des Codes niemand angesehen hat.</translation>
    </message>
    <message>
        <source>A verifier reads the code of each standing finding again. Then the seats sit whose findings survive or whose lenses newly apply, and any committee.</source>
        <translation>Ein Nachprüfer liest den Code jedes bestehenden Befunds erneut. Dann tagen die Sitze, deren Befunde verbleiben oder deren Blickwinkel neu hinzukommen, und ein etwaiger Ausschuss.</translation>
    </message>
    <message>
        <source>A vote against the change, with no finding given</source>
        <translation>Eine Stimme gegen die Änderung, ohne Befund</translation>
    </message>
    <message>
        <source>A vote counts only while one of its findings stands.</source>
        <translation>Eine Stimme zählt nur, solange einer ihrer Befunde besteht.</translation>
    </message>
    <message numerus="yes">
        <source>A wait of %n second(s) for a retry would outlast the timeout.</source>
        <translation>
            <numerusform>%n Sekunde Wartezeit bis zum nächsten Versuch würde das Zeitlimit überschreiten.</numerusform>
            <numerusform>%n Sekunden Wartezeit bis zum nächsten Versuch würden das Zeitlimit überschreiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A..B or one commit (default: the work tree against the default branch)</source>
        <translation>A..B oder ein Commit (Vorgabe: das Arbeitsverzeichnis gegen den Standardbranch)</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>API-Version</translation>
    </message>
    <message>
        <source>Aa</source>
        <comment>match case</comment>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Abort</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Abort the review</source>
        <translation>Review aufgeben</translation>
    </message>
    <message>
        <source>Aborted the persona review</source>
        <translation>Persona-Review aufgegeben</translation>
    </message>
    <message>
        <source>Abort…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Zu %1</translation>
    </message>
    <message>
        <source>About the entry</source>
        <translation>Zum Eintrag</translation>
    </message>
    <message>
        <source>About the finding</source>
        <translation>Zum Befund</translation>
    </message>
    <message>
        <source>About the proposal</source>
        <translation>Zum Vorschlag</translation>
    </message>
    <message>
        <source>About the row</source>
        <translation>Zur Zeile</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accept the answer</source>
        <translation>Antwort annehmen</translation>
    </message>
    <message>
        <source>Accept the risk</source>
        <translation>Risiko akzeptieren</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Accepted by %1: </source>
        <translation>Angenommen von %1: </translation>
    </message>
    <message>
        <source>Accepted risk</source>
        <translation>Akzeptiertes Risiko</translation>
    </message>
    <message>
        <source>Accepted risk: %1</source>
        <translation>Akzeptiertes Risiko: %1</translation>
    </message>
    <message>
        <source>Accepted the risk: %1</source>
        <translation>Risiko akzeptiert: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add --all for %n more, settled or out of scope.</source>
        <translation>
            <numerusform>Mit --all sehen Sie %n weiteren, erledigt oder außerhalb des Umfangs.</numerusform>
            <numerusform>Mit --all sehen Sie %n weitere, erledigt oder außerhalb des Umfangs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add --reason TEXT to a choice. Waiving closes a challenge, and so accepts a defence; rebutting turns it down.</source>
        <translation>Ergänzen Sie eine Wahl um --reason TEXT. Erlassen schließt eine Rückfrage und nimmt damit eine Verteidigung an; Zurückweisen lehnt sie ab.</translation>
    </message>
    <message>
        <source>Add a check and draft again, or decide whether reading it is enough.</source>
        <translation>Ergänzen Sie einen Check und entwerfen Sie neu, oder entscheiden Sie, ob Lesen genügt.</translation>
    </message>
    <message>
        <source>Add a comment…</source>
        <translation>Kommentieren…</translation>
    </message>
    <message>
        <source>Add a corrected report, or exclude this one under Reports.</source>
        <translation>Fügen Sie einen korrigierten Bericht hinzu oder schließen Sie diesen unter „Berichte“ aus.</translation>
    </message>
    <message>
        <source>Add a finding here</source>
        <translation>Hier einen Befund ergänzen</translation>
    </message>
    <message>
        <source>Add a finding of your own</source>
        <translation>Einen eigenen Befund ergänzen</translation>
    </message>
    <message>
        <source>Add a finding on the selected lines…</source>
        <translation>Befund zu den gewählten Zeilen ergänzen…</translation>
    </message>
    <message>
        <source>Add a folder of reports</source>
        <translation>Ordner mit Berichten hinzufügen</translation>
    </message>
    <message>
        <source>Add a folder of reports…</source>
        <translation>Ordner mit Berichten hinzufügen…</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Taste hinzufügen</translation>
    </message>
    <message>
        <source>Add a member, or change one</source>
        <translation>Ein Mitglied hinzufügen oder ändern</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>Anbieter hinzufügen</translation>
    </message>
    <message>
        <source>Add a provider, or change the settings of one</source>
        <translation>Einen Anbieter hinzufügen oder seine Einstellungen ändern</translation>
    </message>
    <message>
        <source>Add a provider, or choose one for this run.</source>
        <translation>Fügen Sie einen Anbieter hinzu oder wählen Sie einen für diesen Lauf.</translation>
    </message>
    <message>
        <source>Add a provider: %1</source>
        <translation>Anbieter hinzufügen: %1</translation>
    </message>
    <message>
        <source>Add a report that covers it, or explain why it needs none.</source>
        <translation>Fügen Sie einen Bericht hinzu, der sie abdeckt, oder erklären Sie, warum keiner nötig ist.</translation>
    </message>
    <message>
        <source>Add a report, run an analyser or a panel, or say that you have read it.</source>
        <translation>Fügen Sie einen Bericht hinzu, starten Sie ein Analysetool oder Gremium, oder geben Sie an, dass Sie alles gelesen haben.</translation>
    </message>
    <message>
        <source>Add a report, say what a reviewer covers, or explain the gaps.</source>
        <translation>Fügen Sie einen Bericht hinzu, geben Sie an, was ein Reviewer abdeckt, oder erklären Sie die Lücken.</translation>
    </message>
    <message>
        <source>Add a self-hosted forge, or change one</source>
        <translation>Eine selbst gehostete Plattform hinzufügen oder ändern</translation>
    </message>
    <message>
        <source>Add a “Finding ID” line with the id from the request.</source>
        <translation>Ergänzen Sie eine Zeile „Finding ID“ mit der ID aus der Anfrage.</translation>
    </message>
    <message>
        <source>Add a “Resolution” line that says just corrected, defended or withdrawn.</source>
        <translation>Ergänzen Sie eine Zeile „Resolution“, in der nur corrected, defended oder withdrawn steht.</translation>
    </message>
    <message>
        <source>Add an eslint.config.js at its root.</source>
        <translation>Legen Sie in der Wurzel eine eslint.config.js an.</translation>
    </message>
    <message>
        <source>Add an “Evidence” line that cites and quotes the code.</source>
        <translation>Ergänzen Sie eine Zeile „Evidence“, die den Code nennt und zitiert.</translation>
    </message>
    <message>
        <source>Add credit to the account or raise its limit, or choose another provider.</source>
        <translation>Laden Sie das Konto auf, erhöhen Sie sein Limit oder wählen Sie einen anderen Anbieter.</translation>
    </message>
    <message>
        <source>Add it, or choose one of: %1.</source>
        <translation>Fügen Sie sie hinzu oder wählen Sie eine von diesen: %1.</translation>
    </message>
    <message>
        <source>Add its authority to the system's certificates.</source>
        <translation>Nehmen Sie seine Zertifizierungsstelle in die Zertifikate des Systems auf.</translation>
    </message>
    <message>
        <source>Add its report too.</source>
        <translation>Fügen Sie auch seinen Bericht hinzu.</translation>
    </message>
    <message>
        <source>Add one first.</source>
        <translation>Fügen Sie zuerst einen hinzu.</translation>
    </message>
    <message>
        <source>Add one in the settings, or with gavel provider add.</source>
        <translation>Fügen Sie einen hinzu, in den Einstellungen oder mit gavel provider add.</translation>
    </message>
    <message>
        <source>Add one with: gavel provider add PRESET --model MODEL</source>
        <translation>Zum Hinzufügen: gavel provider add VORLAGE --model MODELL</translation>
    </message>
    <message>
        <source>Add one, such as “persona: auditor”.</source>
        <translation>Ergänzen Sie eine, etwa „persona: auditor“.</translation>
    </message>
    <message>
        <source>Add one, such as “run: [pytest, -q]”.</source>
        <translation>Ergänzen Sie einen, etwa „run: [pytest, -q]“.</translation>
    </message>
    <message>
        <source>Add one.</source>
        <translation>Ergänzen Sie die Angabe.</translation>
    </message>
    <message>
        <source>Add reports</source>
        <translation>Berichte hinzufügen</translation>
    </message>
    <message>
        <source>Add reports…</source>
        <translation>Berichte hinzufügen…</translation>
    </message>
    <message>
        <source>Add the code to review first.</source>
        <translation>Fügen Sie zuerst den zu prüfenden Code hinzu.</translation>
    </message>
    <message>
        <source>Add the comment</source>
        <translation>Kommentar hinzufügen</translation>
    </message>
    <message>
        <source>Add the finding</source>
        <translation>Befund ergänzen</translation>
    </message>
    <message>
        <source>Add the host</source>
        <translation>Host hinzufügen</translation>
    </message>
    <message>
        <source>Add the host in the settings or with gavel forge add, and give it a token.</source>
        <translation>Fügen Sie den Host in den Einstellungen oder mit gavel forge add hinzu und geben Sie ihm ein Token.</translation>
    </message>
    <message>
        <source>Add the host in the settings or with gavel forge add, or give the pull request's whole address.</source>
        <translation>Fügen Sie den Host in den Einstellungen oder mit gavel forge add hinzu oder geben Sie die ganze Adresse des Pull-Requests an.</translation>
    </message>
    <message>
        <source>Add the note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Add this to review.policy.suppressions yourself: %1</source>
        <translation>Tragen Sie dies selbst unter review.policy.suppressions ein: %1</translation>
    </message>
    <message>
        <source>Added by a person</source>
        <translation>Von einer Person ergänzt</translation>
    </message>
    <message>
        <source>Added the finding %1</source>
        <translation>Befund %1 ergänzt</translation>
    </message>
    <message>
        <source>Added the provider %1.</source>
        <translation>Anbieter %1 hinzugefügt.</translation>
    </message>
    <message numerus="yes">
        <source>Added, line %1, %n finding(s): %2</source>
        <translation>
            <numerusform>Hinzugefügt, Zeile %1, %n Befund: %2</numerusform>
            <numerusform>Hinzugefügt, Zeile %1, %n Befunde: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Added, line %1: %2</source>
        <translation>Hinzugefügt, Zeile %1: %2</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Adds a test</source>
        <translation>Ergänzt einen Test</translation>
    </message>
    <message>
        <source>Adds real findings</source>
        <translation>Findet Echtes hinzu</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>After --, the program and its arguments</source>
        <translation>Nach -- das Programm und seine Argumente</translation>
    </message>
    <message>
        <source>After --: the program and its arguments</source>
        <translation>Nach --: das Programm und seine Argumente</translation>
    </message>
    <message>
        <source>After approval</source>
        <translation>Nach der Freigabe</translation>
    </message>
    <message>
        <source>After refactoring</source>
        <translation>Nach dem Refactoring</translation>
    </message>
    <message>
        <source>After round %1 of %2</source>
        <translation>Nach Runde %1 von %2</translation>
    </message>
    <message>
        <source>Agent programs</source>
        <translation>Agentenprogramme</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Stimmt zu</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All agree on %1.</source>
        <translation>Alle sind sich einig: %1.</translation>
    </message>
    <message>
        <source>All files are as they were.</source>
        <translation>Alle Dateien sind wie zuvor.</translation>
    </message>
    <message>
        <source>All reports, and compare them</source>
        <translation>Alle Berichte, samt Vergleich</translation>
    </message>
    <message>
        <source>All reviewers</source>
        <translation>Alle Reviewer</translation>
    </message>
    <message>
        <source>All rounds are used</source>
        <translation>Alle Runden sind verbraucht</translation>
    </message>
    <message>
        <source>All severities</source>
        <translation>Alle Schweregrade</translation>
    </message>
    <message>
        <source>All that the gate saw</source>
        <translation>Alles, was das Gate sah</translation>
    </message>
    <message>
        <source>Already on this page: %1.</source>
        <translation>Bereits auf dieser Seite: %1.</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>Also ask each provider a tiny question</source>
        <translation>Auch jedem Anbieter eine winzige Frage stellen</translation>
    </message>
    <message>
        <source>Also in cluster %1</source>
        <translation>Auch in Cluster %1</translation>
    </message>
    <message>
        <source>Also said here</source>
        <translation>Hier außerdem gesagt</translation>
    </message>
    <message>
        <source>Also send, under your login and role, what came by file from outside the hub</source>
        <translation>Unter Ihrem Login und Ihrer Rolle auch senden, was per Datei von außerhalb des Hubs kam</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Mehrdeutig</translation>
    </message>
    <message>
        <source>Amended</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Amended by a stand-in: %1</source>
        <translation>Von einer Vertretung korrigiert: %1</translation>
    </message>
    <message>
        <source>Amended finding</source>
        <translation>Korrigierter Befund</translation>
    </message>
    <message>
        <source>Amended to:</source>
        <translation>Korrigiert zu:</translation>
    </message>
    <message>
        <source>Amended: </source>
        <translation>Korrigiert: </translation>
    </message>
    <message>
        <source>Amended: %1</source>
        <translation>Korrigiert: %1</translation>
    </message>
    <message>
        <source>Amendment</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Amendments Applied</source>
        <translation>Übernommene Korrekturen</translation>
    </message>
    <message>
        <source>An API is not started by a command.</source>
        <translation>Eine API wird nicht per Befehl gestartet.</translation>
    </message>
    <message>
        <source>An acceptance rate of %1 to %2% is healthy.</source>
        <translation>Eine Annahmequote von %1 bis %2 % ist gesund.</translation>
    </message>
    <message>
        <source>An address cannot hold a user name or password.</source>
        <translation>Eine Adresse darf weder Benutzername noch Passwort enthalten.</translation>
    </message>
    <message>
        <source>An address, a number, or words to look for</source>
        <translation>Eine Adresse, eine Nummer oder Suchwörter</translation>
    </message>
    <message>
        <source>An agent took this snapshot, and agents run no commands.</source>
        <translation>Ein Agent hat diesen Snapshot aufgenommen, und Agenten führen keine Befehle aus.</translation>
    </message>
    <message>
        <source>An amended finding whose CVSS vector, score and severity agree; or the reason why they differ.</source>
        <translation>Ein korrigierter Befund, dessen CVSS-Vektor, Wert und Schweregrad zusammenpassen; oder der Grund für die Abweichung.</translation>
    </message>
    <message>
        <source>An answer from %1 is too large to read.</source>
        <translation>Eine Antwort von %1 ist zu groß zum Lesen.</translation>
    </message>
    <message>
        <source>An answer of %1 tokens leaves no room for a question in a context of %2.</source>
        <translation>Eine Antwort von %1 Tokens lässt in einem Kontext von %2 keinen Platz für eine Frage.</translation>
    </message>
    <message>
        <source>An answer to the gate needs a reason.</source>
        <translation>Eine Antwort an das Gate braucht eine Begründung.</translation>
    </message>
    <message>
        <source>An author's name is empty.</source>
        <translation>Der Name eines Autors ist leer.</translation>
    </message>
    <message>
        <source>An empty entry</source>
        <translation>Leerer Eintrag</translation>
    </message>
    <message>
        <source>An entry needs a title of its own, and a decision.</source>
        <translation>Ein Eintrag braucht einen eigenen Titel und eine Entscheidung.</translation>
    </message>
    <message>
        <source>An entry that the ledger must still hold, as noted at an earlier check</source>
        <translation>Ein bei einer früheren Prüfung notierter Eintrag, den das Journal noch enthalten muss</translation>
    </message>
    <message>
        <source>An environment variable that may hold the key</source>
        <translation>Eine Umgebungsvariable, die den Schlüssel enthalten kann</translation>
    </message>
    <message>
        <source>An imported report has replaced its own.</source>
        <translation>Ein importierter Bericht hat seinen eigenen ersetzt.</translation>
    </message>
    <message>
        <source>An option in the hub's URL cannot contain a semicolon.</source>
        <translation>Eine Option in der URL des Hubs darf kein Semikolon enthalten.</translation>
    </message>
    <message>
        <source>An original report of the entry %1 is missing or altered.</source>
        <translation>Ein Originalbericht des Eintrags %1 fehlt oder wurde verändert.</translation>
    </message>
    <message>
        <source>An undo is dated before what it takes back.</source>
        <translation>Eine Rücknahme ist älter datiert als das, was sie zurücknimmt.</translation>
    </message>
    <message>
        <source>An unresolved blocker</source>
        <translation>Ein ungelöster Blocker</translation>
    </message>
    <message>
        <source>Analyser</source>
        <translation>Analysetool</translation>
    </message>
    <message>
        <source>Analysers</source>
        <translation>Analysetools</translation>
    </message>
    <message>
        <source>Analysers do not run on a single document.</source>
        <translation>Analysetools laufen nicht auf einem einzelnen Dokument.</translation>
    </message>
    <message>
        <source>Analysers that you can tick when you start a review: %1.</source>
        <translation>Analysetools, die Sie beim Start eines Reviews anhaken können: %1.</translation>
    </message>
    <message>
        <source>Another Gavel is applying or undoing a patch in this work tree.</source>
        <translation>Ein anderes Gavel wendet in diesem Arbeitsverzeichnis gerade einen Patch an oder nimmt einen zurück.</translation>
    </message>
    <message>
        <source>Another Gavel is publishing from this repository.</source>
        <translation>Ein anderes Gavel veröffentlicht gerade aus diesem Repository.</translation>
    </message>
    <message>
        <source>Another Gavel is writing to it; try again when that has finished.</source>
        <translation>Ein anderes Gavel schreibt gerade hinein; versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Another command</source>
        <translation>Anderer Befehl</translation>
    </message>
    <message>
        <source>Another name under which the member authors changes</source>
        <translation>Ein weiterer Name, unter dem das Mitglied Änderungen verfasst</translation>
    </message>
    <message>
        <source>Another program has removed the review %1.</source>
        <translation>Ein anderes Programm hat das Review %1 entfernt.</translation>
    </message>
    <message>
        <source>Another review was opened before the mark could be kept.</source>
        <translation>Ein anderes Review wurde geöffnet, bevor die Markierung gespeichert war.</translation>
    </message>
    <message>
        <source>Another reviewer contradicts %1.</source>
        <translation>Ein anderer Reviewer widerspricht %1.</translation>
    </message>
    <message>
        <source>Another version of Anthropic's API</source>
        <translation>Eine andere Version der API von Anthropic</translation>
    </message>
    <message numerus="yes">
        <source>Answer %n escalation(s)</source>
        <translation>
            <numerusform>%n Eskalation beantworten</numerusform>
            <numerusform>%n Eskalationen beantworten</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer again</source>
        <translation>Erneut antworten</translation>
    </message>
    <message>
        <source>Answer an escalation, or the Notary's disagreement</source>
        <translation>Eine Eskalation oder den Widerspruch des Notars beantworten</translation>
    </message>
    <message>
        <source>Answer the gate: proceed</source>
        <translation>Dem Gate antworten: fortfahren</translation>
    </message>
    <message>
        <source>Answer the gate: proceed or revise.</source>
        <translation>Antworten Sie dem Gate: fortfahren oder überarbeiten.</translation>
    </message>
    <message>
        <source>Answer the gate: revise</source>
        <translation>Dem Gate antworten: überarbeiten</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Answered already</source>
        <translation>Schon beantwortet</translation>
    </message>
    <message>
        <source>Answered by itself</source>
        <translation>Selbst beantwortet</translation>
    </message>
    <message>
        <source>Answered the gate's verdict %1: %2</source>
        <translation>Urteil %1 des Gates beantwortet: %2</translation>
    </message>
    <message>
        <source>Any artifact, which needs no review or repository (default: the review)</source>
        <translation>Ein beliebiges Artefakt; braucht weder Review noch Repository (Vorgabe: das Review)</translation>
    </message>
    <message>
        <source>Any code that a response quotes is checked against the change.</source>
        <translation>Code, den eine Antwort zitiert, wird an der Änderung geprüft.</translation>
    </message>
    <message>
        <source>Any program that reads a request and prints a reply</source>
        <translation>Jedes Programm, das eine Anfrage liest und eine Antwort ausgibt</translation>
    </message>
    <message>
        <source>Any program that reads the request on standard input and prints the reply.</source>
        <translation>Jedes Programm, das die Anfrage von der Standardeingabe liest und die Antwort ausgibt.</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Applied proposal %1 on the new branch %2</source>
        <translation>Vorschlag %1 auf dem neuen Branch %2 angewendet</translation>
    </message>
    <message>
        <source>Applied proposal %1 to the work tree</source>
        <translation>Vorschlag %1 auf das Arbeitsverzeichnis angewendet</translation>
    </message>
    <message>
        <source>Applied proposal %1 to the work tree. Nothing is committed.</source>
        <translation>Vorschlag %1 auf das Arbeitsverzeichnis angewendet. Nichts ist committet.</translation>
    </message>
    <message>
        <source>Applied proposal %1, and committed it as %2.</source>
        <translation>Vorschlag %1 angewendet und als %2 committet.</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n fix(es)</source>
        <translation>
            <numerusform>%n Fix anwenden</numerusform>
            <numerusform>%n Fixes anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply an approved proposal</source>
        <translation>Einen freigegebenen Vorschlag anwenden</translation>
    </message>
    <message>
        <source>Apply it now</source>
        <translation>Jetzt anwenden</translation>
    </message>
    <message>
        <source>Apply the entry</source>
        <translation>Eintrag anwenden</translation>
    </message>
    <message>
        <source>Apply the patch at once, unless something stops it</source>
        <translation>Den Patch sofort anwenden, sofern nichts ihn stoppt</translation>
    </message>
    <message>
        <source>Applying proposal %1 was interrupted, and has been finished. The checks and reviewers have yet to run on the patched code.</source>
        <translation>Das Anwenden von Vorschlag %1 wurde unterbrochen und ist nun abgeschlossen. Checks und Reviewer müssen auf dem gepatchten Code noch laufen.</translation>
    </message>
    <message>
        <source>Applying proposal %1 was interrupted, and has been rolled back: it still waits. %2</source>
        <translation>Das Anwenden von Vorschlag %1 wurde unterbrochen und zurückgerollt: Er wartet weiter. %2</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message numerus="yes">
        <source>Approve %n fix(es)…</source>
        <translation>
            <numerusform>%n Fix freigeben…</numerusform>
            <numerusform>%n Fixes freigeben…</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve a proposal and apply it</source>
        <translation>Einen Vorschlag freigeben und anwenden</translation>
    </message>
    <message>
        <source>Approve in spite of its stops</source>
        <translation>Trotz seiner Stopps freigeben</translation>
    </message>
    <message>
        <source>Approve proposal %1?</source>
        <translation>Vorschlag %1 freigeben?</translation>
    </message>
    <message>
        <source>Approve the entry…</source>
        <translation>Eintrag freigeben…</translation>
    </message>
    <message>
        <source>Approve the proposal…</source>
        <translation>Vorschlag freigeben…</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Approved proposal %1</source>
        <translation>Vorschlag %1 freigegeben</translation>
    </message>
    <message>
        <source>Approved proposal %1 unattended</source>
        <translation>Vorschlag %1 unbeaufsichtigt freigegeben</translation>
    </message>
    <message>
        <source>Approved proposal %1. To apply it: gavel apply %1</source>
        <translation>Vorschlag %1 freigegeben. Zum Anwenden: gavel apply %1</translation>
    </message>
    <message>
        <source>Approving…</source>
        <translation>Wird freigegeben…</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Arrows move, Shift and arrows select, Space folds, Enter opens.</source>
        <translation>Pfeiltasten bewegen, Umschalt und Pfeiltasten wählen aus, Leertaste klappt, Eingabetaste öffnet.</translation>
    </message>
    <message>
        <source>Artifact hash</source>
        <translation>Hash des Artefakts</translation>
    </message>
    <message>
        <source>As a stand-in amended it</source>
        <translation>Von einer Vertretung korrigiert</translation>
    </message>
    <message>
        <source>As amended</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>As any JSON object</source>
        <translation>Als beliebiges JSON-Objekt</translation>
    </message>
    <message>
        <source>As corrected: a line for each category, with what you checked or why it does not apply, and any findings as the amended finding.</source>
        <translation>Als corrected: je Kategorie eine Zeile dazu, was Sie geprüft haben oder warum sie nicht zutrifft, und etwaige Befunde als korrigierter Befund.</translation>
    </message>
    <message>
        <source>As corrected: each file or folder that you have read, with what you checked, and any findings as the amended finding. As withdrawn: that you leave it to others.</source>
        <translation>Als corrected: jede gelesene Datei oder jeder Ordner samt dem, was Sie geprüft haben, und etwaige Befunde als korrigierter Befund. Als withdrawn: dass Sie es anderen überlassen.</translation>
    </message>
    <message>
        <source>As corrected: what you checked under %1, with any findings as the amended finding.</source>
        <translation>Als corrected: was Sie unter %1 geprüft haben, etwaige Befunde als korrigierter Befund.</translation>
    </message>
    <message>
        <source>As defended: what rules that problem out. As withdrawn: that you no longer clear the code.</source>
        <translation>Als defended: was dieses Problem ausschließt. Als withdrawn: dass Sie den Code nicht mehr für unbedenklich halten.</translation>
    </message>
    <message>
        <source>As first reported</source>
        <translation>Wie zuerst gemeldet</translation>
    </message>
    <message>
        <source>As for review</source>
        <translation>Wie bei review</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Wie es jetzt ist</translation>
    </message>
    <message>
        <source>As it was first reported</source>
        <translation>Wie zuerst gemeldet</translation>
    </message>
    <message>
        <source>As its panel</source>
        <translation>Wie sein Gremium</translation>
    </message>
    <message>
        <source>As set up</source>
        <translation>Wie eingerichtet</translation>
    </message>
    <message>
        <source>As set up: %1</source>
        <translation>Wie eingerichtet: %1</translation>
    </message>
    <message>
        <source>As the change calls for, or as ticked</source>
        <translation>Je nach Änderung oder wie angehakt</translation>
    </message>
    <message>
        <source>As the default</source>
        <translation>Wie der Standard</translation>
    </message>
    <message>
        <source>As the policy says</source>
        <translation>Wie in der Richtlinie</translation>
    </message>
    <message>
        <source>As the reviewer amended it</source>
        <translation>Vom Reviewer korrigiert</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Ask a host whose token it is</source>
        <translation>Einen Host fragen, wem das Token gehört</translation>
    </message>
    <message>
        <source>Ask a lead to approve it.</source>
        <translation>Bitten Sie einen Lead um die Freigabe.</translation>
    </message>
    <message>
        <source>Ask a lead to decide. A patch that you have applied is still in your files.</source>
        <translation>Lassen Sie einen Lead entscheiden. Ein bereits angewendeter Patch bleibt in Ihren Dateien.</translation>
    </message>
    <message>
        <source>Ask a model…</source>
        <translation>Modell fragen…</translation>
    </message>
    <message>
        <source>Ask a provider a tiny question</source>
        <translation>Einem Anbieter eine winzige Frage stellen</translation>
    </message>
    <message>
        <source>Ask a stand-in…</source>
        <translation>Vertretung fragen…</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Ask again what has been answered on this snapshot</source>
        <translation>Erneut fragen, was zu diesem Snapshot schon beantwortet ist</translation>
    </message>
    <message>
        <source>Ask again.</source>
        <translation>Fragen Sie erneut.</translation>
    </message>
    <message>
        <source>Ask for JSON</source>
        <translation>JSON anfordern</translation>
    </message>
    <message>
        <source>Ask for it with --create.</source>
        <translation>Fordern Sie es mit --create an.</translation>
    </message>
    <message>
        <source>Ask its owner to run gavel hub add.</source>
        <translation>Bitten Sie den Eigentümer, gavel hub add auszuführen.</translation>
    </message>
    <message>
        <source>Ask no model: run no panel, and let none examine or answer</source>
        <translation>Kein Modell fragen: kein Gremium, keine Untersuchung, keine Antwort</translation>
    </message>
    <message>
        <source>Ask the Notary</source>
        <translation>Notar fragen</translation>
    </message>
    <message>
        <source>Ask the gate</source>
        <translation>Gate fragen</translation>
    </message>
    <message>
        <source>Ask the gate about %1</source>
        <translation>Gate zu %1 fragen</translation>
    </message>
    <message>
        <source>Ask the gate about a file…</source>
        <translation>Gate zu einer Datei fragen…</translation>
    </message>
    <message>
        <source>Ask the gate about the review</source>
        <translation>Gate zum Review fragen</translation>
    </message>
    <message>
        <source>Ask the owner of the hub's database.</source>
        <translation>Fragen Sie den Eigentümer der Hub-Datenbank.</translation>
    </message>
    <message>
        <source>Ask the stand-in</source>
        <translation>Vertretung fragen</translation>
    </message>
    <message>
        <source>Ask whether the work may move on: 0 proceed, 1 revise, 2 escalate</source>
        <translation>Fragen, ob die Arbeit weitergehen darf: 0 fortfahren, 1 überarbeiten, 2 eskalieren</translation>
    </message>
    <message>
        <source>Asked to repair that</source>
        <translation>Um Reparatur gebeten</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>%1 wird gefragt</translation>
    </message>
    <message>
        <source>Asking the Notary…</source>
        <translation>Notar wird gefragt…</translation>
    </message>
    <message>
        <source>Asking the gate…</source>
        <translation>Gate wird gefragt…</translation>
    </message>
    <message>
        <source>Asks one tiny question. Nothing of any repository is sent.</source>
        <translation>Stellt eine winzige Frage. Nichts aus einem Repository wird gesendet.</translation>
    </message>
    <message>
        <source>At %1, a deletion.</source>
        <translation>Bei %1 eine Löschung.</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>Bei %1:</translation>
    </message>
    <message>
        <source>Authors are named only with a CI login, and this login is a person's.</source>
        <translation>Autoren lassen sich nur mit einem CI-Login nennen, und dieser Login gehört einer Person.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Avoid repeating</source>
        <translation>Nicht wiederholen</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zum Review</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Between the “---” lines, write “key: value” pairs.</source>
        <translation>Schreiben Sie zwischen die „---“-Zeilen Paare der Form „key: value“.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Both positions</source>
        <translation>Beide Standpunkte</translation>
    </message>
    <message>
        <source>Both sides are asked, and Gavel settles nothing itself. %1.</source>
        <translation>Beide Seiten werden gefragt, und Gavel entscheidet nichts selbst. %1.</translation>
    </message>
    <message>
        <source>Bound to</source>
        <translation>Gebunden an</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>Einschneidend</translation>
    </message>
    <message>
        <source>Bring back what your latest undo took back</source>
        <translation>Wiederherstellen, was Sie zuletzt zurückgenommen haben</translation>
    </message>
    <message>
        <source>Bring responses…</source>
        <translation>Antworten einlesen…</translation>
    </message>
    <message>
        <source>Bring the response</source>
        <translation>Antwort einlesen</translation>
    </message>
    <message>
        <source>Bring the response…</source>
        <translation>Antwort einlesen…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Budget cap</source>
        <translation>Budgetgrenze</translation>
    </message>
    <message>
        <source>By &amp;file</source>
        <translation>Nach &amp;Datei</translation>
    </message>
    <message>
        <source>By &amp;reviewer</source>
        <translation>Nach &amp;Reviewer</translation>
    </message>
    <message>
        <source>By &amp;severity</source>
        <translation>Nach &amp;Schweregrad</translation>
    </message>
    <message>
        <source>By code</source>
        <translation>Durch Code</translation>
    </message>
    <message>
        <source>By people</source>
        <translation>Von Personen</translation>
    </message>
    <message>
        <source>By r&amp;ule</source>
        <translation>Nach R&amp;egel</translation>
    </message>
    <message>
        <source>CI</source>
        <comment>role</comment>
        <translation>CI</translation>
    </message>
    <message>
        <source>CI counts them if the key is in the team of the target's .gavel.yml.</source>
        <translation>Die CI zählt sie, wenn der Schlüssel im Team der .gavel.yml des Ziels steht.</translation>
    </message>
    <message>
        <source>CI will leave them out until the key %1 is in the team of the target's .gavel.yml.</source>
        <translation>Die CI lässt sie aus, bis der Schlüssel %1 im Team der .gavel.yml des Ziels steht.</translation>
    </message>
    <message>
        <source>CMakeLists.txt enables no tests, so this only builds.</source>
        <translation>CMakeLists.txt aktiviert keine Tests, daher wird nur gebaut.</translation>
    </message>
    <message>
        <source>CMakeLists.txt enables testing.</source>
        <translation>CMakeLists.txt aktiviert Tests.</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>CVSS has no such vectors in version %1.</source>
        <translation>CVSS hat in Version %1 keine solchen Vektoren.</translation>
    </message>
    <message>
        <source>CVSS score</source>
        <translation>CVSS-Wert</translation>
    </message>
    <message>
        <source>CWE-%1 is an injection, but the finding is rated %2.</source>
        <translation>CWE-%1 ist eine Injection, der Befund ist aber als %2 eingestuft.</translation>
    </message>
    <message>
        <source>Cache prices</source>
        <translation>Cache-Preise</translation>
    </message>
    <message>
        <source>Cache read price</source>
        <translation>Preis für Cache-Lesen</translation>
    </message>
    <message>
        <source>Cache write price</source>
        <translation>Preis für Cache-Schreiben</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Calibration of the reviewers</source>
        <translation>Kalibrierung der Reviewer</translation>
    </message>
    <message numerus="yes">
        <source>Calibration over %n review(s)</source>
        <translation>
            <numerusform>Kalibrierung über %n Review</numerusform>
            <numerusform>Kalibrierung über %n Reviews</numerusform>
        </translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>Parallele Aufrufe</translation>
    </message>
    <message>
        <source>Can these reports be trusted?</source>
        <translation>Sind diese Berichte verlässlich?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>Lauf abbrechen</translation>
    </message>
    <message>
        <source>Cancel the running work</source>
        <translation>Laufende Arbeit abbrechen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Cancelled while waiting for %1.</source>
        <translation>Beim Warten auf %1 abgebrochen.</translation>
    </message>
    <message>
        <source>Cancelled while waiting for the rate limit of %1.</source>
        <translation>Beim Warten auf das Anfragelimit von %1 abgebrochen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Cannot back up the store to %1 before updating it.</source>
        <translation>Der Speicher lässt sich vor der Aktualisierung nicht nach %1 sichern.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Cannot change %1.</source>
        <translation>%1 lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Cannot connect to the hub at %1: %2.</source>
        <translation>Keine Verbindung zum Hub unter %1: %2.</translation>
    </message>
    <message>
        <source>Cannot copy git's index to %1.</source>
        <translation>Der Index von git lässt sich nicht nach %1 kopieren.</translation>
    </message>
    <message>
        <source>Cannot keep the reviewed code in %1.</source>
        <translation>Der geprüfte Code lässt sich nicht in %1 ablegen.</translation>
    </message>
    <message>
        <source>Cannot link %1 into the scratch copy.</source>
        <translation>%1 lässt sich nicht in die Arbeitskopie verlinken.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>%1 lässt sich nicht sperren: %2.</translation>
    </message>
    <message>
        <source>Cannot make Gavel's store in %1.</source>
        <translation>Gavels Speicher lässt sich in %1 nicht anlegen.</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1.</source>
        <translation>In %1 lässt sich kein Ordner anlegen.</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1: %2.</source>
        <translation>In %1 lässt sich kein Ordner anlegen: %2.</translation>
    </message>
    <message>
        <source>Cannot make a scratch copy in %1.</source>
        <translation>In %1 lässt sich keine Arbeitskopie anlegen.</translation>
    </message>
    <message>
        <source>Cannot make the demo in %1: %2.</source>
        <translation>Die Demo lässt sich in %1 nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1.</source>
        <translation>Die Standardeingabe lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>Cannot remove %1 from the scratch copy.</source>
        <translation>%1 lässt sich nicht aus der Arbeitskopie entfernen.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>%1 lässt sich nicht entfernen: %2.</translation>
    </message>
    <message>
        <source>Cannot use the store %1: %2.</source>
        <translation>Der Speicher %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Cap in dollars</source>
        <translation>Obergrenze in Dollar</translation>
    </message>
    <message>
        <source>Cap in tokens</source>
        <translation>Obergrenze in Tokens</translation>
    </message>
    <message>
        <source>Carried from an earlier cycle</source>
        <translation>Aus einem früheren Zyklus übernommen</translation>
    </message>
    <message numerus="yes">
        <source>Carried over %n finding(s) from work that was merged in</source>
        <translation>
            <numerusform>%n Befund aus zusammengeführter Arbeit übernommen</numerusform>
            <numerusform>%n Befunde aus zusammengeführter Arbeit übernommen</numerusform>
        </translation>
    </message>
    <message>
        <source>Categories: %1</source>
        <translation>Kategorien: %1</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorbehalt</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Vorbehalte</translation>
    </message>
    <message>
        <source>Chain breaks here</source>
        <translation>Hier reißt die Kette</translation>
    </message>
    <message>
        <source>Challenge %1 to %2 (%3, raised by %4): %5</source>
        <translation>Rückfrage %1 an %2 (%3, gestellt von %4): %5</translation>
    </message>
    <message>
        <source>Challenge acceptance rate</source>
        <translation>Annahmequote der Rückfragen</translation>
    </message>
    <message>
        <source>Challenge the reports</source>
        <translation>Die Berichte hinterfragen</translation>
    </message>
    <message>
        <source>Challenged</source>
        <translation>Hinterfragt</translation>
    </message>
    <message>
        <source>Challenged on %1, round %2: %3.</source>
        <translation>Rückfrage zur %1, Runde %2: %3.</translation>
    </message>
    <message>
        <source>Challenges Issued</source>
        <translation>Gestellte Rückfragen</translation>
    </message>
    <message>
        <source>Challenges Resolved: %1</source>
        <translation>Geklärte Rückfragen: %1</translation>
    </message>
    <message>
        <source>Challenges accepted</source>
        <translation>Rückfragen angenommen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Change it first.</source>
        <translation>Ändern Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>Taste ändern</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>Tasten ändern…</translation>
    </message>
    <message>
        <source>Change the run…</source>
        <translation>Lauf ändern…</translation>
    </message>
    <message>
        <source>Change them there.</source>
        <translation>Ändern Sie sie dort.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Changed again</source>
        <translation>Erneut geändert</translation>
    </message>
    <message>
        <source>Changed dependencies are not assessed</source>
        <translation>Geänderte Abhängigkeiten sind nicht beurteilt</translation>
    </message>
    <message>
        <source>Changed the provider %1.</source>
        <translation>Anbieter %1 geändert.</translation>
    </message>
    <message>
        <source>Changelog</source>
        <translation>Changelog</translation>
    </message>
    <message>
        <source>Changes and modes…</source>
        <translation>Änderungen und Modi…</translation>
    </message>
    <message>
        <source>Changes are saved as you make them.</source>
        <translation>Änderungen werden sofort gespeichert.</translation>
    </message>
    <message>
        <source>Changes since cycle %1</source>
        <translation>Änderungen seit Zyklus %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Check</translation>
    </message>
    <message>
        <source>Check %1: %2</source>
        <translation>Check %1: %2</translation>
    </message>
    <message>
        <source>Check for an alias that stands for itself.</source>
        <translation>Suchen Sie nach einem Alias, der auf sich selbst verweist.</translation>
    </message>
    <message>
        <source>Check or panel</source>
        <translation>Check oder Gremium</translation>
    </message>
    <message>
        <source>Check out the commit that it was made for.</source>
        <translation>Checken Sie den Commit aus, für den er erstellt wurde.</translation>
    </message>
    <message>
        <source>Check out the reviewed code to edit it.</source>
        <translation>Checken Sie den geprüften Code aus, um ihn zu bearbeiten.</translation>
    </message>
    <message>
        <source>Check sslmode and sslrootcert in the hub's URL.</source>
        <translation>Prüfen Sie sslmode und sslrootcert in der URL des Hubs.</translation>
    </message>
    <message>
        <source>Check that git can fetch from %1, or give Gavel a token that may read it.</source>
        <translation>Prüfen Sie, ob git von %1 abrufen kann, oder geben Sie Gavel ein Token, das dort lesen darf.</translation>
    </message>
    <message>
        <source>Check that git fetch and git push work here without asking for a password.</source>
        <translation>Prüfen Sie, ob git fetch und git push hier ohne Passwortabfrage funktionieren.</translation>
    </message>
    <message>
        <source>Check that git works and that memory is not short, and try again.</source>
        <translation>Prüfen Sie, ob git funktioniert und genug Arbeitsspeicher frei ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Check that the disk has room, and that you may read and write the store's folder.</source>
        <translation>Prüfen Sie den freien Speicherplatz und ob Sie den Ordner des Speichers lesen und beschreiben dürfen.</translation>
    </message>
    <message>
        <source>Check that the disk has room, or set TMPDIR.</source>
        <translation>Prüfen Sie den freien Speicherplatz oder setzen Sie TMPDIR.</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Check that the provider's key may use this model.</source>
        <translation>Prüfen Sie, ob der Schlüssel des Anbieters dieses Modell nutzen darf.</translation>
    </message>
    <message>
        <source>Check that the server speaks https, and that this system trusts its certificate.</source>
        <translation>Prüfen Sie, ob der Server https spricht und dieses System seinem Zertifikat vertraut.</translation>
    </message>
    <message>
        <source>Check that the target comes first, and that the work is committed and not yet merged.</source>
        <translation>Prüfen Sie, ob das Ziel vorn steht und die Arbeit committet, aber noch nicht gemergt ist.</translation>
    </message>
    <message>
        <source>Check that you may read and write its folder.</source>
        <translation>Prüfen Sie, ob Sie seinen Ordner lesen und beschreiben dürfen.</translation>
    </message>
    <message>
        <source>Check that you may write there.</source>
        <translation>Prüfen Sie, ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>Check that you may write to its folder.</source>
        <translation>Prüfen Sie, ob Sie in den Ordner schreiben dürfen.</translation>
    </message>
    <message>
        <source>Check the address and the network.</source>
        <translation>Prüfen Sie die Adresse und das Netzwerk.</translation>
    </message>
    <message>
        <source>Check the address, and that the token may read this project.</source>
        <translation>Prüfen Sie die Adresse und ob das Token dieses Projekt lesen darf.</translation>
    </message>
    <message>
        <source>Check the address, or add the host again.</source>
        <translation>Prüfen Sie die Adresse oder fügen Sie den Host neu hinzu.</translation>
    </message>
    <message>
        <source>Check the address. A private project needs a token, and Gavel has none for this host.</source>
        <translation>Prüfen Sie die Adresse. Ein privates Projekt braucht ein Token, und Gavel hat keines für diesen Host.</translation>
    </message>
    <message>
        <source>Check the hash chain</source>
        <translation>Die Hash-Kette prüfen</translation>
    </message>
    <message>
        <source>Check the host's address and kind, and that no sign-in page stands before it.</source>
        <translation>Prüfen Sie Adresse und Art des Hosts und ob eine Anmeldeseite vorgeschaltet ist.</translation>
    </message>
    <message>
        <source>Check the ledger</source>
        <translation>Das Journal prüfen</translation>
    </message>
    <message>
        <source>Check the login and the database in the hub's URL.</source>
        <translation>Prüfen Sie Login und Datenbank in der URL des Hubs.</translation>
    </message>
    <message>
        <source>Check the model's name and the provider's address, which usually ends in /v1.</source>
        <translation>Prüfen Sie den Modellnamen und die Adresse des Anbieters, die meist auf /v1 endet.</translation>
    </message>
    <message>
        <source>Check the name with git branch --all, or fetch it first.</source>
        <translation>Prüfen Sie den Namen mit git branch --all oder rufen Sie ihn zuerst ab.</translation>
    </message>
    <message>
        <source>Check the number and the project, and that the token may read it.</source>
        <translation>Prüfen Sie Nummer und Projekt, und ob das Token dort lesen darf.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>Check the provider's address, and enter its key again.</source>
        <translation>Prüfen Sie die Adresse des Anbieters und geben Sie seinen Schlüssel neu ein.</translation>
    </message>
    <message>
        <source>Check the provider's address, and that its server heeds the output limit.</source>
        <translation>Prüfen Sie die Adresse des Anbieters und ob sein Server das Ausgabelimit beachtet.</translation>
    </message>
    <message>
        <source>Check the provider's address, and that its server is running and can be reached.</source>
        <translation>Prüfen Sie die Adresse des Anbieters und ob sein Server läuft und erreichbar ist.</translation>
    </message>
    <message>
        <source>Check the provider's address, which usually ends in /v1, or type the model's name.</source>
        <translation>Prüfen Sie die Adresse des Anbieters, die meist auf /v1 endet, oder tippen Sie den Modellnamen ein.</translation>
    </message>
    <message>
        <source>Check the provider's kind and its address, which usually ends in /v1.</source>
        <translation>Prüfen Sie die Art des Anbieters und seine Adresse, die meist auf /v1 endet.</translation>
    </message>
    <message>
        <source>Check the provider's model and other settings against what the server says.</source>
        <translation>Vergleichen Sie Modell und Einstellungen des Anbieters mit der Meldung des Servers.</translation>
    </message>
    <message>
        <source>Check the store with gavel ledger verify.</source>
        <translation>Prüfen Sie den Speicher mit gavel ledger verify.</translation>
    </message>
    <message>
        <source>Check the tools, the keychain and the providers</source>
        <translation>Tools, Schlüsselbund und Anbieter prüfen</translation>
    </message>
    <message>
        <source>Check the variable that should hold it.</source>
        <translation>Prüfen Sie die Variable, die ihn enthalten soll.</translation>
    </message>
    <message>
        <source>Checking the code</source>
        <translation>Der Code wird geprüft</translation>
    </message>
    <message>
        <source>Checking the findings of %1</source>
        <translation>Die Befunde von %1 werden geprüft</translation>
    </message>
    <message>
        <source>Checking the ledger</source>
        <translation>Das Journal wird geprüft</translation>
    </message>
    <message>
        <source>Checking the report again…</source>
        <translation>Bericht wird erneut geprüft…</translation>
    </message>
    <message>
        <source>Checking the response…</source>
        <translation>Antwort wird geprüft…</translation>
    </message>
    <message>
        <source>Checking the smaller patch…</source>
        <translation>Kleinerer Patch wird geprüft…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Checklist skips %1</source>
        <translation>Checkliste lässt %1 aus</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Checks</translation>
    </message>
    <message>
        <source>Checks and analysers run unconfined: bubblewrap is missing, not allowed to run, or turned off.</source>
        <translation>Checks und Analysetools laufen ohne Sandbox: bubblewrap fehlt, darf nicht laufen oder ist abgeschaltet.</translation>
    </message>
    <message>
        <source>Checks and analysers run under bubblewrap.</source>
        <translation>Checks und Analysetools laufen unter bubblewrap.</translation>
    </message>
    <message>
        <source>Checks for this review</source>
        <translation>Checks für dieses Review</translation>
    </message>
    <message>
        <source>Checks what reviewers claim against the code, lines them up side by side, and puts what is left before you. No file changes without your approval.</source>
        <translation>Prüft die Behauptungen von Reviewern am Code, stellt sie nebeneinander und legt Ihnen vor, was übrig bleibt. Keine Datei ändert sich ohne Ihre Freigabe.</translation>
    </message>
    <message>
        <source>Choose a branch, a range such as main..topic, or a commit such as HEAD.</source>
        <translation>Wählen Sie einen Branch, einen Bereich wie main..topic oder einen Commit wie HEAD.</translation>
    </message>
    <message>
        <source>Choose a checkout of the repository.</source>
        <translation>Wählen Sie einen Checkout des Repositorys.</translation>
    </message>
    <message>
        <source>Choose a clone…</source>
        <translation>Klon wählen…</translation>
    </message>
    <message>
        <source>Choose a folder in a git repository.</source>
        <translation>Wählen Sie einen Ordner in einem git-Repository.</translation>
    </message>
    <message>
        <source>Choose a folder in one, or run git init there.</source>
        <translation>Wählen Sie einen Ordner in einem Repository oder führen Sie dort git init aus.</translation>
    </message>
    <message>
        <source>Choose a persona's file</source>
        <translation>Datei einer Persona wählen</translation>
    </message>
    <message>
        <source>Choose a smaller committee, or switch fewer lenses off.</source>
        <translation>Wählen Sie einen kleineren Ausschuss oder schalten Sie weniger Blickwinkel ab.</translation>
    </message>
    <message>
        <source>Choose another commit or a range.</source>
        <translation>Wählen Sie einen anderen Commit oder einen Bereich.</translation>
    </message>
    <message>
        <source>Choose another for this run, or set it up in the settings or with gavel provider add.</source>
        <translation>Wählen Sie für diesen Lauf einen anderen oder richten Sie ihn ein, in den Einstellungen oder mit gavel provider add.</translation>
    </message>
    <message>
        <source>Choose another model for this part of the review.</source>
        <translation>Wählen Sie für diesen Teil des Reviews ein anderes Modell.</translation>
    </message>
    <message>
        <source>Choose another model, or let a person be the Notary.</source>
        <translation>Wählen Sie ein anderes Modell oder lassen Sie eine Person Notar sein.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose another panel.</source>
        <translation>Wählen Sie ein anderes Gremium.</translation>
    </message>
    <message>
        <source>Choose at least one fix.</source>
        <translation>Wählen Sie mindestens einen Fix.</translation>
    </message>
    <message>
        <source>Choose from %1, or give its command in the policy.</source>
        <translation>Wählen Sie aus %1 oder nennen Sie seinen Befehl in der Richtlinie.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>Choose one from 1 to %1.</source>
        <translation>Wählen Sie einen von 1 bis %1.</translation>
    </message>
    <message>
        <source>Choose one in its settings.</source>
        <translation>Wählen Sie eines in seinen Einstellungen.</translation>
    </message>
    <message>
        <source>Choose one in the settings, or set VISUAL or EDITOR.</source>
        <translation>Wählen Sie einen in den Einstellungen oder setzen Sie VISUAL oder EDITOR.</translation>
    </message>
    <message>
        <source>Choose one of the four above.</source>
        <translation>Wählen Sie eine der vier oben.</translation>
    </message>
    <message>
        <source>Choose one of the two above.</source>
        <translation>Wählen Sie eine der beiden oben.</translation>
    </message>
    <message>
        <source>Choose one of those sizes, and no more lenses than that.</source>
        <translation>Wählen Sie eine dieser Größen und nicht mehr Blickwinkel als Mitglieder.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>Choose one of: %1. A repository's own are read from .gavel/personas and .claude/personas, as committed on the target side of the change.</source>
        <translation>Zur Wahl stehen: %1. Die eigenen eines Repositorys werden aus .gavel/personas und .claude/personas gelesen, wie sie auf der Zielseite der Änderung committet sind.</translation>
    </message>
    <message>
        <source>Choose other findings, or change the code by hand.</source>
        <translation>Wählen Sie andere Befunde oder ändern Sie den Code von Hand.</translation>
    </message>
    <message>
        <source>Choose that one too, or have the Mender draft this one alone.</source>
        <translation>Wählen Sie auch jenen oder lassen Sie den Mender diesen allein entwerfen.</translation>
    </message>
    <message>
        <source>Choose the branch that it was started from.</source>
        <translation>Wählen Sie den Branch, von dem er abzweigt.</translation>
    </message>
    <message>
        <source>Choose the editor…</source>
        <translation>Editor wählen…</translation>
    </message>
    <message>
        <source>Choose the folder that has just the reports.</source>
        <translation>Wählen Sie den Ordner, der nur die Berichte enthält.</translation>
    </message>
    <message>
        <source>Choose the provider for a role</source>
        <translation>Den Anbieter für eine Rolle wählen</translation>
    </message>
    <message>
        <source>Choose where to save</source>
        <translation>Speicherort wählen</translation>
    </message>
    <message>
        <source>Choose your SSH key</source>
        <translation>SSH-Schlüssel wählen</translation>
    </message>
    <message>
        <source>Choose “Record a decision” to edit and propose the entry.</source>
        <translation>Wählen Sie „Ins Register eintragen“, um den Eintrag zu bearbeiten und vorzuschlagen.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Chose a full review</source>
        <translation>Vollständiges Review gewählt</translation>
    </message>
    <message>
        <source>Chose to verify the standing findings</source>
        <translation>Nachprüfung der bestehenden Befunde gewählt</translation>
    </message>
    <message>
        <source>Chosen finding</source>
        <translation>Gewählter Befund</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Sauber</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>verb</comment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Clear the provider's effort, or choose one that this model has.</source>
        <translation>Leeren Sie den Aufwand des Anbieters oder wählen Sie einen, den dieses Modell kennt.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Unbedenklich</translation>
    </message>
    <message>
        <source>Cleared elsewhere</source>
        <translation>Anderswo unbedenklich</translation>
    </message>
    <message>
        <source>Cleared: %1</source>
        <translation>Unbedenklich: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close %1: %2</source>
        <translation>%1 beheben: %2</translation>
    </message>
    <message numerus="yes">
        <source>Close %n more blocker(s).</source>
        <translation>
            <numerusform>Beheben Sie %n weiteren Blocker.</numerusform>
            <numerusform>Beheben Sie %n weitere Blocker.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close a challenge, exclude a report, or explain gaps</source>
        <translation>Eine Rückfrage erlassen, einen Bericht ausschließen oder Lücken erklären</translation>
    </message>
    <message>
        <source>Close that block.</source>
        <translation>Schließen Sie diesen Block.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Review schließen</translation>
    </message>
    <message>
        <source>Close the review…</source>
        <translation>Review schließen…</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>Closed by a ruling, and not by a fix: %1.</source>
        <translation>Durch eine Entscheidung erledigt, nicht durch einen Fix: %1.</translation>
    </message>
    <message>
        <source>Closed the review</source>
        <translation>Review geschlossen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Code Quality</source>
        <translation>Code Quality</translation>
    </message>
    <message>
        <source>Code alone</source>
        <translation>Nur Code</translation>
    </message>
    <message>
        <source>Code decides first, and a model can only make that stricter. It sees the artifact, a slice of the ledger, the state and the conventions, and is asked once.</source>
        <translation>Zuerst entscheidet Code; ein Modell kann das nur verschärfen. Es sieht das Artefakt, einen Ausschnitt des Journals, den Stand und die Konventionen und wird einmal gefragt.</translation>
    </message>
    <message>
        <source>Code flow</source>
        <translation>Codefluss</translation>
    </message>
    <message>
        <source>Code that calls an AI model is not assessed</source>
        <translation>Code, der ein KI-Modell aufruft, ist nicht beurteilt</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Command of %1</source>
        <translation>Befehl von %1</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Comment by %1</source>
        <translation>Kommentar von %1</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>Kommentar zu %1</translation>
    </message>
    <message>
        <source>Comment on a finding or a challenge</source>
        <translation>Einen Befund oder eine Rückfrage kommentieren</translation>
    </message>
    <message>
        <source>Comment on the case…</source>
        <translation>Fall kommentieren…</translation>
    </message>
    <message>
        <source>Comment on the removed %1</source>
        <translation>Kommentar zur entfernten Stelle %1</translation>
    </message>
    <message>
        <source>Commented on %1</source>
        <translation>%1 kommentiert</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Comments on lines</source>
        <translation>Zeilenkommentare</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Kommentieren…</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Commit and push them, then refresh the review.</source>
        <translation>Committen und pushen Sie sie und aktualisieren Sie dann das Review.</translation>
    </message>
    <message>
        <source>Commit it with git.</source>
        <translation>Committen Sie mit git.</translation>
    </message>
    <message>
        <source>Commit or stage them and review again, or review the uncommitted work.</source>
        <translation>Committen Sie sie oder merken Sie sie vor und prüfen Sie erneut, oder prüfen Sie die nicht committete Arbeit.</translation>
    </message>
    <message>
        <source>Commit status</source>
        <translation>Commit-Status</translation>
    </message>
    <message>
        <source>Commit the patch with git.</source>
        <translation>Committen Sie den Patch mit git.</translation>
    </message>
    <message>
        <source>Commit the patch, and nothing else</source>
        <translation>Den Patch committen und sonst nichts</translation>
    </message>
    <message>
        <source>Commit the patch?</source>
        <translation>Patch committen?</translation>
    </message>
    <message>
        <source>Commit the patch…</source>
        <translation>Patch committen…</translation>
    </message>
    <message>
        <source>Commit them with git.</source>
        <translation>Committen Sie sie mit git.</translation>
    </message>
    <message>
        <source>Committed as %1.</source>
        <translation>Als %1 committet.</translation>
    </message>
    <message>
        <source>Committee</source>
        <translation>Ausschuss</translation>
    </message>
    <message>
        <source>Committee: 3 or 5 members</source>
        <translation>Ausschuss: 3 oder 5 Mitglieder</translation>
    </message>
    <message>
        <source>Committee: what the safety guard is an expert in</source>
        <translation>Ausschuss: worin der Wächter Experte ist</translation>
    </message>
    <message>
        <source>Committing…</source>
        <translation>Wird committet…</translation>
    </message>
    <message>
        <source>Compare with this cycle</source>
        <translation>Mit diesem Zyklus vergleichen</translation>
    </message>
    <message>
        <source>Comparing the reports</source>
        <translation>Die Berichte werden verglichen</translation>
    </message>
    <message>
        <source>Comparing the revisions…</source>
        <translation>Revisionen werden verglichen…</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>Conditional pass</source>
        <translation>Bedingt bestanden</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>Confidence %1/10</source>
        <translation>Konfidenz %1/10</translation>
    </message>
    <message>
        <source>Confidence Assessment</source>
        <translation>Einschätzung der Verlässlichkeit</translation>
    </message>
    <message numerus="yes">
        <source>Confirm %n finding(s) as fixed</source>
        <translation>
            <numerusform>%n Befund als behoben bestätigen</numerusform>
            <numerusform>%n Befunde als behoben bestätigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm what is fixed</source>
        <translation>Behobenes bestätigen</translation>
    </message>
    <message>
        <source>Confirm what is fixed…</source>
        <translation>Behobenes bestätigen…</translation>
    </message>
    <message>
        <source>Connected. Rulings come and go as they are made.</source>
        <translation>Verbunden. Entscheidungen werden sofort ausgetauscht.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation>Widerspruch</translation>
    </message>
    <message>
        <source>Contradictions</source>
        <translation>Widersprüche</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n finding(s) as Markdown.</source>
        <translation>
            <numerusform>%n Befund als Markdown kopiert.</numerusform>
            <numerusform>%n Befunde als Markdown kopiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n request(s). Paste to the reviewer, then bring the response here.</source>
        <translation>
            <numerusform>%n Anfrage kopiert. Geben Sie sie dem Reviewer und lesen Sie dann hier die Antwort ein.</numerusform>
            <numerusform>%n Anfragen kopiert. Geben Sie sie dem Reviewer und lesen Sie dann hier die Antwort ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied the cycle's report.</source>
        <translation>Bericht des Zyklus kopiert.</translation>
    </message>
    <message>
        <source>Copied the export</source>
        <translation>Export kopiert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy all requests</source>
        <translation>Alle Anfragen kopieren</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy as a patch</source>
        <translation>Als Patch kopieren</translation>
    </message>
    <message>
        <source>Copy one reviewer's requests…</source>
        <translation>Anfragen eines Reviewers kopieren…</translation>
    </message>
    <message>
        <source>Copy requests…</source>
        <translation>Anfragen kopieren…</translation>
    </message>
    <message>
        <source>Copy the key again, with nothing around it.</source>
        <translation>Kopieren Sie den Schlüssel erneut, ohne etwas davor oder danach.</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Copy the path and line</source>
        <translation>Pfad und Zeile kopieren</translation>
    </message>
    <message>
        <source>Copy the policy</source>
        <translation>Richtlinie kopieren</translation>
    </message>
    <message>
        <source>Copy the request</source>
        <translation>Anfrage kopieren</translation>
    </message>
    <message>
        <source>Copy the requests for</source>
        <translation>Anfragen kopieren für</translation>
    </message>
    <message>
        <source>Copy the token again, with nothing around it.</source>
        <translation>Kopieren Sie das Token erneut, ohne etwas davor oder danach.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Correct a finding's place</source>
        <translation>Die Stelle eines Befunds korrigieren</translation>
    </message>
    <message>
        <source>Correct its place first.</source>
        <translation>Korrigieren Sie zuerst seine Stelle.</translation>
    </message>
    <message>
        <source>Correct the code and review it again.</source>
        <translation>Korrigieren Sie den Code und prüfen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Correct the file's name, or remove “extends”.</source>
        <translation>Korrigieren Sie den Dateinamen oder entfernen Sie „extends“.</translation>
    </message>
    <message>
        <source>Correct the file's name.</source>
        <translation>Korrigieren Sie den Dateinamen.</translation>
    </message>
    <message>
        <source>Correct the place of %1</source>
        <translation>Stelle von %1 korrigieren</translation>
    </message>
    <message>
        <source>Correct the place…</source>
        <translation>Stelle korrigieren…</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Council: suppress findings below this, from 1 to 10</source>
        <translation>Rat: Befunde unterhalb dieses Werts von 1 bis 10 unterdrücken</translation>
    </message>
    <message>
        <source>Coverage does not count %1</source>
        <translation>Die Abdeckung zählt %1 nicht</translation>
    </message>
    <message>
        <source>Coverage is %1%, under the %2% needed: no reviewer is known to have looked at %3.</source>
        <translation>Die Abdeckung liegt bei %1 %, unter den nötigen %2 %: Soweit bekannt, hat kein Reviewer %3 angesehen.</translation>
    </message>
    <message>
        <source>Coverage is high enough without that.</source>
        <translation>Die Abdeckung reicht auch so.</translation>
    </message>
    <message>
        <source>Create %1, which this project does not have</source>
        <translation>%1 anlegen; dem Projekt fehlt die Datei</translation>
    </message>
    <message>
        <source>Created because…</source>
        <translation>Angelegt, weil…</translation>
    </message>
    <message>
        <source>Crit</source>
        <translation>Krit</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Critical only</source>
        <translation>Nur kritische</translation>
    </message>
    <message>
        <source>Critique by %1</source>
        <translation>Kritik von %1</translation>
    </message>
    <message>
        <source>Cross-Validation Findings</source>
        <translation>Ergebnisse des Abgleichs</translation>
    </message>
    <message>
        <source>Cross-Validation Matrix</source>
        <translation>Abgleichsmatrix</translation>
    </message>
    <message>
        <source>Cross-validated the reports</source>
        <translation>Berichte abgeglichen</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>Zyklus %1</translation>
    </message>
    <message>
        <source>Cycle %1 (%2 mode)</source>
        <translation>Zyklus %1 (Modus: %2)</translation>
    </message>
    <message>
        <source>Cycle %1 has been reviewed.</source>
        <translation>Zyklus %1 ist geprüft.</translation>
    </message>
    <message>
        <source>Cycle %1 is a full review.</source>
        <translation>Zyklus %1 ist ein vollständiges Review.</translation>
    </message>
    <message>
        <source>Cycle %1, on the patched code</source>
        <translation>Zyklus %1, auf dem gepatchten Code</translation>
    </message>
    <message>
        <source>Cycle %1: %2</source>
        <translation>Zyklus %1: %2</translation>
    </message>
    <message>
        <source>Cycle %1: %2 (undone)</source>
        <translation>Zyklus %1: %2 (zurückgenommen)</translation>
    </message>
    <message>
        <source>Cycle %1: First raised</source>
        <translation>Zyklus %1: Zuerst gemeldet</translation>
    </message>
    <message>
        <source>Cycles and rounds, with what stood in each cycle</source>
        <translation>Zyklen und Runden, mit dem Bestand jedes Zyklus</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Data integrity</source>
        <translation>Datenintegrität</translation>
    </message>
    <message numerus="yes">
        <source>Decide %n challenge(s)</source>
        <translation>
            <numerusform>%n Rückfrage entscheiden</numerusform>
            <numerusform>%n Rückfragen entscheiden</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide what the code should do.</source>
        <translation>Entscheiden Sie, was der Code tun soll.</translation>
    </message>
    <message>
        <source>Decide whether it may.</source>
        <translation>Entscheiden Sie, ob er das darf.</translation>
    </message>
    <message>
        <source>Decide whether its callers can follow.</source>
        <translation>Entscheiden Sie, ob ihre Aufrufer folgen können.</translation>
    </message>
    <message>
        <source>Decide whether reading the fix is enough, or reject it and say what to test.</source>
        <translation>Entscheiden Sie, ob es genügt, den Fix zu lesen, oder lehnen Sie ihn ab und sagen Sie, was zu testen ist.</translation>
    </message>
    <message>
        <source>Decide whether the old failure hides a new one.</source>
        <translation>Entscheiden Sie, ob der alte Fehlschlag einen neuen verdeckt.</translation>
    </message>
    <message>
        <source>Decide whether those tests were wrong.</source>
        <translation>Entscheiden Sie, ob diese Tests falsch waren.</translation>
    </message>
    <message>
        <source>Decide whether to move on</source>
        <translation>Entscheiden, ob es weitergeht</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Decision entry</source>
        <translation>Registereintrag</translation>
    </message>
    <message>
        <source>Decision needed: %1</source>
        <translation>Nötige Entscheidung: %1</translation>
    </message>
    <message>
        <source>Declare it in the policy.</source>
        <translation>Tragen Sie ihn in die Richtlinie ein.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Defended</source>
        <translation>Verteidigt</translation>
    </message>
    <message>
        <source>Defer</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>Deferred</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Details zu %1</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Did not finish</source>
        <translation>Nicht fertig</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Disagrees</source>
        <translation>Widerspricht</translation>
    </message>
    <message>
        <source>Disagrees: would escalate it</source>
        <translation>Widerspricht: würde es eskalieren</translation>
    </message>
    <message>
        <source>Disagrees: would send it back to be revised</source>
        <translation>Widerspricht: würde es zur Überarbeitung zurückschicken</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Dismiss with a reason…</source>
        <translation>Mit Begründung verwerfen…</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Dispute</source>
        <translation>Bestreiten</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Disputed Items</source>
        <translation>Strittige Punkte</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Streitfälle</translation>
    </message>
    <message>
        <source>Do it again with a person's login.</source>
        <translation>Wiederholen Sie es mit dem Login einer Person.</translation>
    </message>
    <message>
        <source>Do not ask about untracked files</source>
        <translation>Nicht wegen unverfolgter Dateien nachfragen</translation>
    </message>
    <message>
        <source>Do not ask on a terminal</source>
        <translation>Im Terminal nicht nachfragen</translation>
    </message>
    <message>
        <source>Do not take in the pull request's comments</source>
        <translation>Die Kommentare des Pull-Requests nicht einlesen</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwerfen</translation>
    </message>
    <message>
        <source>Draft</source>
        <comment>a pull request that is not ready</comment>
        <translation>Entwurf</translation>
    </message>
    <message numerus="yes">
        <source>Draft %n fix(es)</source>
        <translation>
            <numerusform>%n Fix entwerfen</numerusform>
            <numerusform>%n Fixes entwerfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Draft a new one if something is left to fix.</source>
        <translation>Entwerfen Sie einen neuen, falls noch etwas zu beheben ist.</translation>
    </message>
    <message>
        <source>Draft a suppression</source>
        <translation>Unterdrückung entwerfen</translation>
    </message>
    <message>
        <source>Draft a suppression for you to commit, or list the policy's</source>
        <translation>Eine Unterdrückung zum Committen entwerfen oder die der Richtlinie auflisten</translation>
    </message>
    <message>
        <source>Draft a suppression…</source>
        <translation>Unterdrückung entwerfen…</translation>
    </message>
    <message>
        <source>Draft again once it can run, or decide to go on without it.</source>
        <translation>Entwerfen Sie neu, sobald er laufen kann, oder machen Sie ohne ihn weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Draft again with %n fix(es)</source>
        <translation>
            <numerusform>Mit %n Fix neu entwerfen</numerusform>
            <numerusform>Mit %n Fixes neu entwerfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Draft and approve fixes</source>
        <translation>Fixes entwerfen und freigeben</translation>
    </message>
    <message>
        <source>Draft and approve it again.</source>
        <translation>Entwerfen Sie ihn neu und geben Sie ihn frei.</translation>
    </message>
    <message>
        <source>Draft and check fixes, in a scratch copy</source>
        <translation>Fixes in einer Arbeitskopie entwerfen und prüfen</translation>
    </message>
    <message>
        <source>Draft fixes</source>
        <translation>Fixes entwerfen</translation>
    </message>
    <message>
        <source>Draft for round %1</source>
        <translation>Entwurf für Runde %1</translation>
    </message>
    <message>
        <source>Draft it again.</source>
        <translation>Entwerfen Sie ihn neu.</translation>
    </message>
    <message>
        <source>Draft one with gavel mend.</source>
        <translation>Entwerfen Sie einen mit gavel mend.</translation>
    </message>
    <message>
        <source>Draft the patch again.</source>
        <translation>Entwerfen Sie den Patch neu.</translation>
    </message>
    <message>
        <source>Draft without checks</source>
        <translation>Ohne Checks entwerfen</translation>
    </message>
    <message>
        <source>Drafted by %1, for %2.</source>
        <translation>Entworfen von %1, für %2.</translation>
    </message>
    <message>
        <source>Drafted by %1.</source>
        <translation>Entworfen von %1.</translation>
    </message>
    <message>
        <source>Drafted proposal %1 for %2</source>
        <translation>Vorschlag %1 für %2 entworfen</translation>
    </message>
    <message>
        <source>Drafted proposal %1 for the decisions registry</source>
        <translation>Vorschlag %1 für das Entscheidungsregister entworfen</translation>
    </message>
    <message>
        <source>Drafting in a scratch copy</source>
        <translation>Entwurf in einer Arbeitskopie</translation>
    </message>
    <message>
        <source>Drafting the entry…</source>
        <translation>Eintrag wird entworfen…</translation>
    </message>
    <message>
        <source>Drafting…</source>
        <translation>Wird entworfen…</translation>
    </message>
    <message>
        <source>Drop files or a folder here, or add them later.</source>
        <translation>Ziehen Sie Dateien oder einen Ordner hierher oder fügen Sie sie später hinzu.</translation>
    </message>
    <message>
        <source>Drop those that were taken up</source>
        <translation>Die aufgenommenen entfernen</translation>
    </message>
    <message>
        <source>Dropped the checks that were taken up: %1</source>
        <translation>Aufgenommene Checks entfernt: %1</translation>
    </message>
    <message>
        <source>Duplicates with no ruling still stand: %1. To rule on the whole cluster, name it: %2.</source>
        <translation>Duplikate ohne Entscheidung bestehen weiter: %1. Um über den ganzen Cluster zu entscheiden, nennen Sie ihn: %2.</translation>
    </message>
    <message>
        <source>ESLint has no configuration in this project.</source>
        <translation>ESLint hat in diesem Projekt keine Konfiguration.</translation>
    </message>
    <message>
        <source>Each check says what kept it from running.</source>
        <translation>Jeder Check nennt, was ihn am Laufen gehindert hat.</translation>
    </message>
    <message>
        <source>Each person sends their own.</source>
        <translation>Jede Person sendet ihre eigenen Entscheidungen.</translation>
    </message>
    <message>
        <source>Each reply is stored as it comes. If you cancel, resuming sends only what is left.</source>
        <translation>Jede Antwort wird sofort gespeichert. Nach einem Abbruch sendet das Fortsetzen nur den Rest.</translation>
    </message>
    <message>
        <source>Each seat's own provider</source>
        <translation>Der Anbieter des jeweiligen Sitzes</translation>
    </message>
    <message>
        <source>Each works through a checklist: bugs, design, security and more.</source>
        <translation>Jeder arbeitet eine Checkliste ab: Fehler, Entwurf, Sicherheit und mehr.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Edit it, or remove it to start again.</source>
        <translation>Bearbeiten Sie die Datei oder entfernen Sie sie, um neu anzufangen.</translation>
    </message>
    <message>
        <source>Edit that one, or choose another title.</source>
        <translation>Bearbeiten Sie diesen oder wählen Sie einen anderen Titel.</translation>
    </message>
    <message>
        <source>Edit the provider %1</source>
        <translation>Anbieter %1 bearbeiten</translation>
    </message>
    <message>
        <source>Edited files</source>
        <translation>Bearbeitete Dateien</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Edits a test</source>
        <translation>Ändert einen Test</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Either a model is the Notary, or you are.</source>
        <translation>Entweder ist ein Modell der Notar oder Sie.</translation>
    </message>
    <message>
        <source>Enabled: the verdict gates</source>
        <translation>Aktiv: Das Urteil gilt</translation>
    </message>
    <message>
        <source>Ended the run of the panel %1</source>
        <translation>Lauf des Gremiums %1 beendet</translation>
    </message>
    <message>
        <source>Enter chooses. Esc closes.</source>
        <translation>Eingabetaste wählt. Esc schließt.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Esc again discards your text.</source>
        <translation>Nochmals Esc verwirft Ihren Text.</translation>
    </message>
    <message>
        <source>Escalate</source>
        <translation>Eskalieren</translation>
    </message>
    <message>
        <source>Every file</source>
        <translation>Jede Datei</translation>
    </message>
    <message>
        <source>Every file, as if it were new</source>
        <translation>Jede Datei, als wäre sie neu</translation>
    </message>
    <message>
        <source>Every finding is settled or out of scope.</source>
        <translation>Jeder Befund ist erledigt oder nicht im Umfang.</translation>
    </message>
    <message>
        <source>Every lens in %1 is switched off.</source>
        <translation>Jeder Blickwinkel in %1 ist abgeschaltet.</translation>
    </message>
    <message>
        <source>Every member will be able to read its code, reports and rulings. Nothing can be taken off a hub again.</source>
        <translation>Jedes Mitglied kann dann seinen Code, seine Berichte und Entscheidungen lesen. Von einem Hub lässt sich nichts wieder entfernen.</translation>
    </message>
    <message>
        <source>Every page</source>
        <translation>Jeder Seite</translation>
    </message>
    <message>
        <source>Every suppression needs “id”, “reason” and “expires”.</source>
        <translation>Jede Unterdrückung braucht „id“, „reason“ und „expires“.</translation>
    </message>
    <message>
        <source>Everyone must give the repository the same name. Another machine has to show a valid certificate; the URL takes sslrootcert and sslmode.</source>
        <translation>Alle müssen dem Repository denselben Namen geben. Ein anderer Rechner muss ein gültiges Zertifikat vorweisen; die URL nimmt sslrootcert und sslmode.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>Beleg: %1</translation>
    </message>
    <message>
        <source>Examined by %1</source>
        <translation>Untersucht von %1</translation>
    </message>
    <message>
        <source>Exchange entries with the team's hub</source>
        <translation>Einträge mit dem Hub des Teams austauschen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>%1 ausschließen</translation>
    </message>
    <message>
        <source>Exclude the report of %1</source>
        <translation>Bericht von %1 ausschließen</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Excluded the report of %1</source>
        <translation>Bericht von %1 ausgeschlossen</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>Excludes</source>
        <comment>another option</comment>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation>Ausschließen…</translation>
    </message>
    <message>
        <source>Expect %1 of blocks to be wrong. Shadow mode can end when all of that range is under %2%.</source>
        <translation>Voraussichtlich sind %1 der Blockaden falsch. Der Schattenmodus kann enden, wenn diese ganze Spanne unter %2 % liegt.</translation>
    </message>
    <message>
        <source>Expect %1 of its citations to be refuted.</source>
        <translation>Voraussichtlich werden %1 seiner Zitate widerlegt.</translation>
    </message>
    <message>
        <source>Expect %1 of rulings to uphold it.</source>
        <translation>Voraussichtlich geben ihm %1 der Entscheidungen recht.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message numerus="yes">
        <source>Explain %n gap(s)</source>
        <translation>
            <numerusform>%n Lücke erklären</numerusform>
            <numerusform>%n Lücken erklären</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Explain %n gap(s)…</source>
        <translation>
            <numerusform>%n Lücke erklären…</numerusform>
            <numerusform>%n Lücken erklären…</numerusform>
        </translation>
    </message>
    <message>
        <source>Explain gaps…</source>
        <translation>Lücken erklären…</translation>
    </message>
    <message>
        <source>Explain the answers…</source>
        <translation>Antworten erklären…</translation>
    </message>
    <message>
        <source>Explain the gap</source>
        <translation>Lücke erklären</translation>
    </message>
    <message>
        <source>Explain the selected gaps…</source>
        <translation>Ausgewählte Lücken erklären…</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>Erklärt</translation>
    </message>
    <message>
        <source>Explained the gaps in %1</source>
        <translation>Lücken in %1 erklärt</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>verb</comment>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export a report or the findings…</source>
        <translation>Bericht oder Befunde exportieren…</translation>
    </message>
    <message>
        <source>Export the review</source>
        <translation>Review exportieren</translation>
    </message>
    <message>
        <source>Export the review as a file</source>
        <translation>Review als Datei exportieren</translation>
    </message>
    <message>
        <source>Export the review as a file…</source>
        <translation>Review als Datei exportieren…</translation>
    </message>
    <message>
        <source>Exporting the review…</source>
        <translation>Review wird exportiert…</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Fails, as it should</source>
        <translation>Schlägt fehl, wie er soll</translation>
    </message>
    <message>
        <source>Failure scenario:</source>
        <translation>Fehlerszenario:</translation>
    </message>
    <message>
        <source>Fetch it again, or run git fsck.</source>
        <translation>Rufen Sie es erneut ab oder führen Sie git fsck aus.</translation>
    </message>
    <message>
        <source>Fetch or save it again.</source>
        <translation>Laden oder speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Fetching the branch %1</source>
        <translation>Der Branch %1 wird abgerufen</translation>
    </message>
    <message>
        <source>Fetching the commits from %1</source>
        <translation>Die Commits werden von %1 abgerufen</translation>
    </message>
    <message>
        <source>Fetching the commits of outdated comments</source>
        <translation>Die Commits veralteter Kommentare werden abgerufen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>File and function</source>
        <translation>Datei und Funktion</translation>
    </message>
    <message>
        <source>File tree</source>
        <translation>Dateibaum</translation>
    </message>
    <message>
        <source>File, function or id</source>
        <translation>Datei, Funktion oder ID</translation>
    </message>
    <message>
        <source>File/Function</source>
        <translation>Datei/Funktion</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the findings</source>
        <translation>Befunde filtern</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Filter, e.g. %1</source>
        <translation>Filter, z. B. %1</translation>
    </message>
    <message>
        <source>Final report</source>
        <translation>Abschlussbericht</translation>
    </message>
    <message>
        <source>Final report…</source>
        <translation>Abschlussbericht…</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Find checks…</source>
        <translation>Checks finden…</translation>
    </message>
    <message>
        <source>Find in the change</source>
        <translation>In der Änderung suchen</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Finding:</source>
        <translation>Befund:</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
    <message>
        <source>Findings Out of Play</source>
        <translation>Erledigte Befunde</translation>
    </message>
    <message>
        <source>Findings That Stand</source>
        <translation>Bestehende Befunde</translation>
    </message>
    <message>
        <source>Findings in Doubt</source>
        <translation>Zweifelhafte Befunde</translation>
    </message>
    <message>
        <source>Findings or clusters</source>
        <translation>Befunde oder Cluster</translation>
    </message>
    <message>
        <source>Findings or clusters (default: all that nobody has looked at again)</source>
        <translation>Befunde oder Cluster (Vorgabe: alle, die niemand erneut angesehen hat)</translation>
    </message>
    <message>
        <source>Findings or clusters (default: all that stand)</source>
        <translation>Befunde oder Cluster (Vorgabe: alle bestehenden)</translation>
    </message>
    <message>
        <source>Findings to confirm</source>
        <translation>Zu bestätigende Befunde</translation>
    </message>
    <message>
        <source>Findings to fix</source>
        <translation>Zu behebende Befunde</translation>
    </message>
    <message>
        <source>Findings to post</source>
        <translation>Zu sendende Befunde</translation>
    </message>
    <message>
        <source>Findings with no place in the code</source>
        <translation>Befunde ohne Stelle im Code</translation>
    </message>
    <message>
        <source>Findings, clusters or GAP- challenges to print in full; or the persona whose critique to write</source>
        <translation>Befunde, Cluster oder GAP-Rückfragen, die vollständig ausgegeben werden; oder die Persona, deren Kritik geschrieben wird</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>First choose the repository</source>
        <translation>Wählen Sie zuerst das Repository</translation>
    </message>
    <message>
        <source>First raised in cycle %1</source>
        <translation>Zuerst gemeldet in Zyklus %1</translation>
    </message>
    <message>
        <source>Fix it by hand or rule on it, and take over with a reason to start a new loop.</source>
        <translation>Beheben Sie ihn von Hand oder entscheiden Sie darüber, und übernehmen Sie mit Begründung, um eine neue Schleife zu starten.</translation>
    </message>
    <message>
        <source>Fix what follows, and leave the rest of the change as it is. The findings are in their reviewers' own words: check each against the code, and if one is wrong, say why. Only a person suppresses or dismisses a finding.</source>
        <translation>Beheben Sie das Folgende und lassen Sie den Rest der Änderung, wie er ist. Die Befunde stehen im Wortlaut ihrer Reviewer: Prüfen Sie jeden am Code und begründen Sie es, wenn einer falsch ist. Nur eine Person unterdrückt oder verwirft einen Befund.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Fix: %1</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Fixed?</source>
        <translation>Behoben?</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>Behebt</translation>
    </message>
    <message>
        <source>Fixing %1 needs a decision of product intent.</source>
        <translation>Der Fix für %1 braucht eine Produktentscheidung.</translation>
    </message>
    <message>
        <source>Flow gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Fold or unfold all groups</source>
        <translation>Alle Gruppen ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Fold or unfold the file</source>
        <translation>Datei ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Fold or unfold the group</source>
        <translation>Gruppe ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Folded group: %1</source>
        <translation>Eingeklappte Gruppe: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Folder is missing</source>
        <translation>Ordner fehlt</translation>
    </message>
    <message>
        <source>For %1, as %2:</source>
        <translation>Für %1, als %2:</translation>
    </message>
    <message>
        <source>For a million read from the cache</source>
        <translation>Je Million aus dem Cache gelesener</translation>
    </message>
    <message>
        <source>For a million tokens of input</source>
        <translation>Je Million Tokens Eingabe</translation>
    </message>
    <message>
        <source>For a million tokens of output</source>
        <translation>Je Million Tokens Ausgabe</translation>
    </message>
    <message>
        <source>For a million written to the cache</source>
        <translation>Je Million in den Cache geschriebener</translation>
    </message>
    <message>
        <source>For a model, or by hand</source>
        <translation>Für ein Modell oder von Hand</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>For line 42 of a file, Gavel runs: %1</source>
        <translation>Für Zeile 42 einer Datei startet Gavel: %1</translation>
    </message>
    <message>
        <source>For the model</source>
        <translation>Für das Modell</translation>
    </message>
    <message>
        <source>For what each choice would do: gavel disputes %1</source>
        <translation>Was jede Wahl bewirken würde: gavel disputes %1</translation>
    </message>
    <message>
        <source>For whoever wrote the code, word for word. Gavel offers the next cycle when their fix arrives.</source>
        <translation>Für den Autor des Codes, Wort für Wort. Gavel bietet den nächsten Zyklus an, sobald der Fix eintrifft.</translation>
    </message>
    <message>
        <source>For you first</source>
        <translation>Zuerst für Sie</translation>
    </message>
    <message>
        <source>Force-pass</source>
        <translation>Durchwinken</translation>
    </message>
    <message>
        <source>Force-pass it with a reason, abort, or rule on its high findings.</source>
        <translation>Winken Sie es mit Begründung durch, geben Sie auf oder entscheiden Sie über die hohen Befunde.</translation>
    </message>
    <message>
        <source>Force-pass or abort</source>
        <translation>Durchwinken oder aufgeben</translation>
    </message>
    <message>
        <source>Force-pass the document</source>
        <translation>Dokument durchwinken</translation>
    </message>
    <message>
        <source>Force-passed the document</source>
        <translation>Dokument durchgewinkt</translation>
    </message>
    <message>
        <source>Force-pass…</source>
        <translation>Durchwinken…</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Ihn vergessen</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>Schlüssel vergessen</translation>
    </message>
    <message>
        <source>Forget the notes on --persona</source>
        <translation>Die Notizen zu --persona vergessen</translation>
    </message>
    <message>
        <source>Forget the prices</source>
        <translation>Die Preise vergessen</translation>
    </message>
    <message>
        <source>Forget the token</source>
        <translation>Token vergessen</translation>
    </message>
    <message>
        <source>Forget the token for %1</source>
        <translation>Token für %1 vergessen</translation>
    </message>
    <message>
        <source>Forget them all</source>
        <translation>Alle vergessen</translation>
    </message>
    <message>
        <source>Forgetting the key…</source>
        <translation>Schlüssel wird entfernt…</translation>
    </message>
    <message>
        <source>Forgot the notes on the persona %1</source>
        <translation>Notizen zur Persona %1 vergessen</translation>
    </message>
    <message>
        <source>Found alone</source>
        <translation>Allein gefunden</translation>
    </message>
    <message>
        <source>Found by it alone: %1, of which %2 upheld.</source>
        <translation>Nur von ihm gefunden: %1, davon %2 bestätigt.</translation>
    </message>
    <message>
        <source>Found the same code in commit %1</source>
        <translation>Denselben Code in Commit %1 gefunden</translation>
    </message>
    <message>
        <source>Found, and not taken up:</source>
        <translation>Gefunden und nicht aufgenommen:</translation>
    </message>
    <message>
        <source>Free some disk space and try again.</source>
        <translation>Schaffen Sie Speicherplatz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>From %1 on:</source>
        <translation>Ab %1:</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>From cycle %1 to cycle %2: %3.</source>
        <translation>Von Zyklus %1 zu Zyklus %2: %3.</translation>
    </message>
    <message>
        <source>From the gate</source>
        <translation>Vom Gate</translation>
    </message>
    <message numerus="yes">
        <source>From the gate, %n case(s):</source>
        <translation>
            <numerusform>Vom Gate, %n Fall:</numerusform>
            <numerusform>Vom Gate, %n Fälle:</numerusform>
        </translation>
    </message>
    <message>
        <source>Front-end code is not assessed</source>
        <translation>Frontend-Code ist nicht beurteilt</translation>
    </message>
    <message>
        <source>Full: every seat sits again</source>
        <translation>Vollständig: Jeder Sitz tagt erneut</translation>
    </message>
    <message>
        <source>Functions are taken from git's hunk headings. Install Universal Ctags for better ones.</source>
        <translation>Funktionen stammen aus den Hunk-Köpfen von git. Mit Universal Ctags werden sie genauer.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Gaps among them can be explained with one reason. Select one row to read its claims.</source>
        <translation>Lücken darunter lassen sich mit einer Begründung erklären. Wählen Sie eine Zeile, um ihre Aussagen zu lesen.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Gate's agreement with the Notary</source>
        <translation>Übereinstimmung von Gate und Notar</translation>
    </message>
    <message>
        <source>Gate: %1</source>
        <translation>Gate: %1</translation>
    </message>
    <message>
        <source>Gate: %1. Checkpoint %2, attempt %3, judged by %4.</source>
        <translation>Gate: %1. Kontrollpunkt %2, Versuch %3, beurteilt von %4.</translation>
    </message>
    <message>
        <source>Gatekeeper</source>
        <translation>Gatekeeper</translation>
    </message>
    <message>
        <source>Gatekeeper Validation Report</source>
        <translation>Validierungsbericht des Gatekeepers</translation>
    </message>
    <message>
        <source>Gatekeeper's acceptance rate</source>
        <translation>Annahmequote des Gatekeepers</translation>
    </message>
    <message>
        <source>Gathering the cases…</source>
        <translation>Fälle werden gesammelt…</translation>
    </message>
    <message>
        <source>Gathering the findings…</source>
        <translation>Befunde werden gesammelt…</translation>
    </message>
    <message>
        <source>Gathering the ledger</source>
        <translation>Das Journal wird gesammelt</translation>
    </message>
    <message>
        <source>Gathering your decisions…</source>
        <translation>Ihre Entscheidungen werden gesammelt…</translation>
    </message>
    <message>
        <source>Gavel</source>
        <translation>Gavel</translation>
    </message>
    <message>
        <source>Gavel cannot add to %1 the way it is written.</source>
        <translation>Gavel kann %1 in dieser Schreibweise nicht ergänzen.</translation>
    </message>
    <message>
        <source>Gavel changes no file: it takes effect once you have committed it to %1.</source>
        <translation>Gavel ändert keine Datei: Sie wirkt, sobald Sie sie nach %1 committet haben.</translation>
    </message>
    <message>
        <source>Gavel changes no file: it takes effect once you have committed it.</source>
        <translation>Gavel ändert keine Datei: Sie wirkt, sobald Sie sie committet haben.</translation>
    </message>
    <message>
        <source>Gavel checks review findings against the code, and puts what is in dispute before a person.</source>
        <translation>Gavel prüft Review-Befunde am Code und legt einer Person vor, was strittig ist.</translation>
    </message>
    <message>
        <source>Gavel checks that cited code exists. Whether the claim holds is for you to judge.</source>
        <translation>Gavel prüft, ob zitierter Code existiert. Ob die Behauptung stimmt, beurteilen Sie.</translation>
    </message>
    <message>
        <source>Gavel does not know whether %1 is GitHub or GitLab.</source>
        <translation>Gavel weiß nicht, ob %1 GitHub oder GitLab ist.</translation>
    </message>
    <message>
        <source>Gavel found no check called "%1".</source>
        <translation>Gavel hat keinen Check namens „%1“ gefunden.</translation>
    </message>
    <message>
        <source>Gavel has no check to suggest. Checks are declared in %1, and suggested only where that has none.</source>
        <translation>Gavel kann keinen Check vorschlagen. Checks stehen in %1 und werden nur vorgeschlagen, wo dort keine stehen.</translation>
    </message>
    <message>
        <source>Gavel has no language "%1".</source>
        <translation>Gavel hat keine Sprache „%1“.</translation>
    </message>
    <message>
        <source>Gavel has no token for %1.</source>
        <translation>Gavel hat kein Token für %1.</translation>
    </message>
    <message>
        <source>Gavel is still at work: %1</source>
        <translation>Gavel arbeitet noch: %1</translation>
    </message>
    <message>
        <source>Gavel is still working. Wait, or cancel in the status bar.</source>
        <translation>Gavel arbeitet noch. Warten Sie oder brechen Sie in der Statusleiste ab.</translation>
    </message>
    <message>
        <source>Gavel picks them, from the proceeds.</source>
        <translation>Gavel wählt sie unter den durchgelassenen aus.</translation>
    </message>
    <message>
        <source>Gavel ran out of memory.</source>
        <translation>Gavel ist der Arbeitsspeicher ausgegangen.</translation>
    </message>
    <message>
        <source>Gavel takes no password and no further word on this command line, where other users and your shell's history see it.</source>
        <translation>Gavel nimmt kein Passwort und kein weiteres Wort auf dieser Befehlszeile, wo andere Benutzer und der Verlauf Ihrer Shell es sehen.</translation>
    </message>
    <message>
        <source>Gavel tried %1 times.</source>
        <translation>Gavel hat es %1-mal versucht.</translation>
    </message>
    <message>
        <source>Gavel tries again at its next start.</source>
        <translation>Gavel versucht es beim nächsten Start erneut.</translation>
    </message>
    <message>
        <source>Gavel will ask the forge for it.</source>
        <translation>Gavel fragt die Plattform danach.</translation>
    </message>
    <message>
        <source>Gavel's window. With no arguments, it returns to the last review.</source>
        <translation>Gavels Fenster. Ohne Argumente kehrt es zum letzten Review zurück.</translation>
    </message>
    <message>
        <source>Gavel: %1</source>
        <translation>Gavel: %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Get it again from whoever made it.</source>
        <translation>Lassen Sie sie sich vom Absender erneut geben.</translation>
    </message>
    <message>
        <source>Get it again, as a binary file.</source>
        <translation>Besorgen Sie sie erneut, als Binärdatei.</translation>
    </message>
    <message>
        <source>Get the reviewer's response, or waive the challenge.</source>
        <translation>Holen Sie die Antwort des Reviewers ein oder erlassen Sie die Rückfrage.</translation>
    </message>
    <message>
        <source>Get the reviewer's response, rule on the finding, or waive the challenge.</source>
        <translation>Holen Sie die Antwort des Reviewers ein, entscheiden Sie über den Befund oder erlassen Sie die Rückfrage.</translation>
    </message>
    <message>
        <source>Get the reviewers' responses, regrade the findings, or waive the challenges.</source>
        <translation>Holen Sie die Antworten der Reviewer ein, stufen Sie die Befunde um oder erlassen Sie die Rückfragen.</translation>
    </message>
    <message>
        <source>GitHub and GitLab</source>
        <translation>GitHub und GitLab</translation>
    </message>
    <message>
        <source>GitHub did not say which threads are resolved, so all count as open.</source>
        <translation>GitHub hat nicht gemeldet, welche Threads erledigt sind; alle gelten daher als offen.</translation>
    </message>
    <message>
        <source>GitLab shows no comments without a token, so none were taken in.</source>
        <translation>GitLab zeigt ohne Token keine Kommentare, daher wurden keine eingelesen.</translation>
    </message>
    <message>
        <source>Give --hub URL, or run this in a clone that has joined one.</source>
        <translation>Geben Sie --hub URL an oder führen Sie dies in einem Klon aus, der einem beigetreten ist.</translation>
    </message>
    <message>
        <source>Give --kind, or --preset with one of: %1.</source>
        <translation>Geben Sie --kind an oder --preset mit einer von diesen: %1.</translation>
    </message>
    <message>
        <source>Give CI a login of its own: gavel hub add LOGIN --role ci</source>
        <translation>Geben Sie der CI einen eigenen Login: gavel hub add LOGIN --role ci</translation>
    </message>
    <message>
        <source>Give a glob that matches its file, from the root.</source>
        <translation>Geben Sie einen Glob ab der Wurzel an, der auf seine Datei passt.</translation>
    </message>
    <message>
        <source>Give a name such as MY_API_KEY, never the key itself.</source>
        <translation>Geben Sie einen Namen wie MY_API_KEY an, nie den Schlüssel selbst.</translation>
    </message>
    <message>
        <source>Give a name such as WORK_GITLAB_TOKEN, and not the token itself.</source>
        <translation>Geben Sie einen Namen wie WORK_GITLAB_TOKEN an, nicht das Token selbst.</translation>
    </message>
    <message>
        <source>Give a number above 0</source>
        <translation>Geben Sie eine Zahl über 0 an</translation>
    </message>
    <message>
        <source>Give a path from the root, and a line that exists.</source>
        <translation>Geben Sie einen Pfad ab der Wurzel und eine vorhandene Zeile an.</translation>
    </message>
    <message>
        <source>Give another name, which ends in .gavel.</source>
        <translation>Geben Sie einen anderen Namen an, der auf .gavel endet.</translation>
    </message>
    <message>
        <source>Give at least its first eight digits.</source>
        <translation>Geben Sie mindestens die ersten acht Stellen an.</translation>
    </message>
    <message>
        <source>Give at least the first eight digits of the hash that came with the patch.</source>
        <translation>Geben Sie mindestens die ersten acht Stellen des Hashes an, der mit dem Patch kam.</translation>
    </message>
    <message>
        <source>Give both “input” and “output”.</source>
        <translation>Geben Sie „input“ und „output“ an.</translation>
    </message>
    <message>
        <source>Give critical, major, minor or info.</source>
        <translation>Geben Sie critical, major, minor oder info an.</translation>
    </message>
    <message>
        <source>Give each a name of its own.</source>
        <translation>Geben Sie jedem einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Give each member keys of their own.</source>
        <translation>Geben Sie jedem Mitglied eigene Schlüssel.</translation>
    </message>
    <message>
        <source>Give every command its first keys back?</source>
        <translation>Jedem Befehl seine ursprünglichen Tasten zurückgeben?</translation>
    </message>
    <message>
        <source>Give it a larger context or a lower output limit, or choose another provider.</source>
        <translation>Geben Sie ihm mehr Kontext oder ein kleineres Ausgabelimit, oder wählen Sie einen anderen Anbieter.</translation>
    </message>
    <message>
        <source>Give it a name of letters, digits, dots, dashes and underscores.</source>
        <translation>Wählen Sie einen Namen aus Buchstaben, Ziffern, Punkten, Binde- und Unterstrichen.</translation>
    </message>
    <message>
        <source>Give it as postgresql://LOGIN@HOST/DATABASE.</source>
        <translation>Geben Sie sie als postgresql://LOGIN@HOST/DATENBANK an.</translation>
    </message>
    <message>
        <source>Give it its own provider</source>
        <translation>Eigenen Anbieter zuweisen</translation>
    </message>
    <message>
        <source>Give it on standard input.</source>
        <translation>Geben Sie es auf der Standardeingabe an.</translation>
    </message>
    <message>
        <source>Give its address or number, and Gavel shows what it would post there.</source>
        <translation>Geben Sie seine Adresse oder Nummer an, und Gavel zeigt, was es dort senden würde.</translation>
    </message>
    <message>
        <source>Give its front page, such as https://git.example.com.</source>
        <translation>Geben Sie ihre Startseite an, etwa https://git.example.com.</translation>
    </message>
    <message>
        <source>Give its full path.</source>
        <translation>Geben Sie den vollen Pfad an.</translation>
    </message>
    <message>
        <source>Give its number, or its page, such as https://github.com/owner/name/pull/12.</source>
        <translation>Geben Sie seine Nummer oder seine Seite an, etwa https://github.com/owner/name/pull/12.</translation>
    </message>
    <message>
        <source>Give its path from the root, or . for the root.</source>
        <translation>Geben Sie den Pfad ab der Wurzel an, oder . für die Wurzel.</translation>
    </message>
    <message>
        <source>Give more digits.</source>
        <translation>Geben Sie mehr Stellen an.</translation>
    </message>
    <message>
        <source>Give one that ends in .gavel.</source>
        <translation>Geben Sie einen an, der auf .gavel endet.</translation>
    </message>
    <message>
        <source>Give one; it stays on the record.</source>
        <translation>Geben Sie eine an; sie bleibt im Journal.</translation>
    </message>
    <message>
        <source>Give only the provider's name, and type or pipe the key in.</source>
        <translation>Geben Sie nur den Namen des Anbieters an und tippen oder leiten Sie den Schlüssel ein.</translation>
    </message>
    <message>
        <source>Give the API's base as “url”, such as http://localhost:11434/v1.</source>
        <translation>Geben Sie die Basis der API als „url“ an, etwa http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>Give the findings to the author, word for word</source>
        <translation>Die Befunde wörtlich an den Autor zurückgeben</translation>
    </message>
    <message>
        <source>Give the last day on which it should hold.</source>
        <translation>Geben Sie den letzten Tag an, an dem sie gelten soll.</translation>
    </message>
    <message>
        <source>Give the number or address of one.</source>
        <translation>Geben Sie dessen Nummer oder Adresse an.</translation>
    </message>
    <message>
        <source>Give the one or the other.</source>
        <translation>Geben Sie das eine oder das andere an.</translation>
    </message>
    <message>
        <source>Give the pull request's whole address, or add a remote.</source>
        <translation>Geben Sie die ganze Adresse des Pull-Requests an oder fügen Sie ein Remote hinzu.</translation>
    </message>
    <message>
        <source>Give the report itself, not an archive or a document.</source>
        <translation>Geben Sie den Bericht selbst an, kein Archiv oder Dokument.</translation>
    </message>
    <message>
        <source>Give the reviewer's answer, with its Finding ID, Resolution and Evidence lines.</source>
        <translation>Geben Sie die Antwort des Reviewers mit den Zeilen Finding ID, Resolution und Evidence an.</translation>
    </message>
    <message>
        <source>Give their login on the forge.</source>
        <translation>Geben Sie das Login dieser Person auf der Plattform an.</translation>
    </message>
    <message>
        <source>Give this one another name.</source>
        <translation>Geben Sie diesem einen anderen Namen.</translation>
    </message>
    <message>
        <source>Give those of both input and output, or none.</source>
        <translation>Geben Sie Eingabe- und Ausgabepreis an oder keinen.</translation>
    </message>
    <message>
        <source>Give today or a later date.</source>
        <translation>Geben Sie heute oder ein späteres Datum an.</translation>
    </message>
    <message>
        <source>Give up on a BLOCKED document</source>
        <translation>Ein Dokument mit BLOCKED aufgeben</translation>
    </message>
    <message>
        <source>Give your view in a comment, and ask a lead to decide.</source>
        <translation>Schreiben Sie Ihre Sicht in einen Kommentar und lassen Sie einen Lead entscheiden.</translation>
    </message>
    <message>
        <source>Give {file} as an argument of its own.</source>
        <translation>Geben Sie {file} als eigenes Argument an.</translation>
    </message>
    <message>
        <source>Globs match whole paths from the root, as in db/** or **/*.sql.</source>
        <translation>Globs gelten für ganze Pfade ab der Wurzel, etwa db/** oder **/*.sql.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Go by the last sync, and do not connect</source>
        <translation>Nach der letzten Synchronisierung gehen und nicht verbinden</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Trotzdem fortfahren</translation>
    </message>
    <message>
        <source>Go on by hand, or take over with a reason to start a new loop.</source>
        <translation>Machen Sie von Hand weiter oder übernehmen Sie mit Begründung, um eine neue Schleife zu starten.</translation>
    </message>
    <message>
        <source>Go on? [y/N]</source>
        <translation>Fortfahren? [j/N]</translation>
    </message>
    <message numerus="yes">
        <source>Go through %n finding(s)</source>
        <translation>
            <numerusform>%n Befund durchgehen</numerusform>
            <numerusform>%n Befunde durchgehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Go through the cycles</source>
        <translation>Die Zyklen durchlaufen</translation>
    </message>
    <message>
        <source>Go to a file</source>
        <translation>Zu Datei springen</translation>
    </message>
    <message>
        <source>Go to a file…</source>
        <translation>Zu Datei springen…</translation>
    </message>
    <message>
        <source>Go to the search box</source>
        <translation>Zum Suchfeld</translation>
    </message>
    <message>
        <source>Goes to: %1</source>
        <translation>Geht an: %1</translation>
    </message>
    <message>
        <source>Got an answer from %1 for %2 (%3)</source>
        <translation>Antwort von %1 für %2 erhalten (%3)</translation>
    </message>
    <message>
        <source>Got no answer from %1 for %2 (%3)</source>
        <translation>Keine Antwort von %1 für %2 erhalten (%3)</translation>
    </message>
    <message>
        <source>Group the findings…</source>
        <translation>Befunde gruppieren…</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppe: %1</translation>
    </message>
    <message>
        <source>Guard's domain</source>
        <translation>Gebiet des Wächters</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML-Seite</translation>
    </message>
    <message numerus="yes">
        <source>Had %1 compare the reports: %n challenge(s)</source>
        <translation>
            <numerusform>Berichte von %1 vergleichen lassen: %n Rückfrage</numerusform>
            <numerusform>Berichte von %1 vergleichen lassen: %n Rückfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Had %1 examine the report of %2: %n challenge(s)</source>
        <translation>
            <numerusform>Bericht von %2 durch %1 untersuchen lassen: %n Rückfrage</numerusform>
            <numerusform>Bericht von %2 durch %1 untersuchen lassen: %n Rückfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hand back %n finding(s)</source>
        <translation>
            <numerusform>%n Befund zurückgeben</numerusform>
            <numerusform>%n Befunde zurückgeben</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand back by a command</source>
        <translation>Per Befehl zurückgeben</translation>
    </message>
    <message>
        <source>Hand back the failed checks</source>
        <translation>Fehlgeschlagene Checks zurückgeben</translation>
    </message>
    <message>
        <source>Hand it back</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>Hand the findings back…</source>
        <translation>Befunde zurückgeben…</translation>
    </message>
    <message numerus="yes">
        <source>Handed back %n finding(s)</source>
        <translation>
            <numerusform>%n Befund zurückgegeben</numerusform>
            <numerusform>%n Befunde zurückgegeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Handed back %n finding(s) to %1. Once the code is fixed, run gavel review again.</source>
        <translation>
            <numerusform>%n Befund an %1 zurückgegeben. Führen Sie gavel review erneut aus, sobald der Code korrigiert ist.</numerusform>
            <numerusform>%n Befunde an %1 zurückgegeben. Führen Sie gavel review erneut aus, sobald der Code korrigiert ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Handed over, but not answered in full</source>
        <translation>Übergeben, aber nicht ganz beantwortet</translation>
    </message>
    <message>
        <source>Handed to it, but not answered in full</source>
        <translation>Übergeben, aber nicht ganz beantwortet</translation>
    </message>
    <message>
        <source>Handing the findings back…</source>
        <translation>Befunde werden zurückgegeben…</translation>
    </message>
    <message>
        <source>Has fix</source>
        <translation>Mit Fix</translation>
    </message>
    <message>
        <source>Has not seen this code</source>
        <translation>Hat diesen Code nicht gesehen</translation>
    </message>
    <message>
        <source>Has not seen this snapshot</source>
        <translation>Hat diesen Snapshot nicht gesehen</translation>
    </message>
    <message numerus="yes">
        <source>Have %n challenge(s) answered</source>
        <translation>
            <numerusform>%n Rückfrage beantworten lassen</numerusform>
            <numerusform>%n Rückfragen beantworten lassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Have a model be the Notary</source>
        <translation>Ein Modell Notar sein lassen</translation>
    </message>
    <message>
        <source>Have a model draft it, by giving a provider the role mender, or change the code by hand and review it again.</source>
        <translation>Lassen Sie ein Modell entwerfen, indem Sie einem Anbieter die Rolle mender geben, oder ändern Sie den Code von Hand und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Have a model read the code of the standing findings again</source>
        <translation>Ein Modell den Code der bestehenden Befunde erneut lesen lassen</translation>
    </message>
    <message>
        <source>Have a panel of models review the current snapshot</source>
        <translation>Ein Gremium von Modellen den aktuellen Snapshot prüfen lassen</translation>
    </message>
    <message>
        <source>Have models examine the reports and answer the challenges</source>
        <translation>Modelle die Berichte untersuchen und die Rückfragen beantworten lassen</translation>
    </message>
    <message>
        <source>Have models review the change, or drop reports on this window.</source>
        <translation>Lassen Sie Modelle die Änderung prüfen oder ziehen Sie Berichte auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Have models review the patch…</source>
        <translation>Patch von Modellen prüfen lassen…</translation>
    </message>
    <message>
        <source>Have the challenges to minor findings answered too</source>
        <translation>Auch die Rückfragen zu leichten Befunden beantworten lassen</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Gesund</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Holding the work back needs a reason.</source>
        <translation>Wer die Arbeit zurückhält, muss das begründen.</translation>
    </message>
    <message>
        <source>Holds the reports up</source>
        <translation>Hält die Berichte auf</translation>
    </message>
    <message>
        <source>Hosts and tokens…</source>
        <translation>Hosts und Tokens…</translation>
    </message>
    <message>
        <source>How an API is asked for JSON</source>
        <translation>Wie eine API um JSON gebeten wird</translation>
    </message>
    <message>
        <source>How bad it is</source>
        <translation>Wie schlimm es ist</translation>
    </message>
    <message>
        <source>How many calls run at once</source>
        <translation>Wie viele Aufrufe gleichzeitig laufen</translation>
    </message>
    <message>
        <source>How much it matters</source>
        <translation>Wie wichtig es ist</translation>
    </message>
    <message>
        <source>How much the model can take in one call</source>
        <translation>Wie viel das Modell in einem Aufruf fasst</translation>
    </message>
    <message>
        <source>How the diff is shown</source>
        <translation>Darstellung des Diffs</translation>
    </message>
    <message>
        <source>How this persona's unclear rules were settled. Its later runs in this repository are shown these.</source>
        <translation>Wie unklare Regeln dieser Persona geklärt wurden. Ihre späteren Läufe in diesem Repository sehen diese Notizen.</translation>
    </message>
    <message>
        <source>How to print the result</source>
        <translation>Wie das Ergebnis ausgegeben wird</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Ich habe es gelesen</translation>
    </message>
    <message>
        <source>I have read this change</source>
        <translation>Ich habe diese Änderung gelesen</translation>
    </message>
    <message>
        <source>I have read this change…</source>
        <translation>Ich habe diese Änderung gelesen…</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Ids do not go with --filter, --sort or --group.</source>
        <translation>IDs passen nicht zu --filter, --sort oder --group.</translation>
    </message>
    <message>
        <source>If challenged, %1 will answer in further calls, each on the provider that wrote its report.</source>
        <translation>Auf Rückfragen antwortet %1 in weiteren Aufrufen, jeweils beim Anbieter, der den Bericht schrieb.</translation>
    </message>
    <message>
        <source>If it once had, it has been cut short or rewritten since.</source>
        <translation>Falls es ihn einmal hatte, wurde es seitdem gekürzt oder umgeschrieben.</translation>
    </message>
    <message>
        <source>If it was moved, open it in its new place: its reviews are inside it.</source>
        <translation>Wurde er verschoben, öffnen Sie ihn am neuen Ort: Seine Reviews liegen darin.</translation>
    </message>
    <message>
        <source>If that is the right pull request, give its address yourself.</source>
        <translation>Wenn das der richtige Pull-Request ist, geben Sie seine Adresse selbst an.</translation>
    </message>
    <message>
        <source>If that is what you want, add --yes.</source>
        <translation>Wenn Sie das wollen, ergänzen Sie --yes.</translation>
    </message>
    <message>
        <source>If the forge has moved, use its new address.</source>
        <translation>Falls die Plattform umgezogen ist, verwenden Sie ihre neue Adresse.</translation>
    </message>
    <message>
        <source>If the key has a passphrase, load it with ssh-add and name its .pub file.</source>
        <translation>Hat der Schlüssel eine Passphrase, laden Sie ihn mit ssh-add und nennen Sie seine .pub-Datei.</translation>
    </message>
    <message>
        <source>If their writers are not members, vouch for them with: gavel sync --relay</source>
        <translation>Sind die Verfasser keine Mitglieder, bürgen Sie für sie mit: gavel sync --relay</translation>
    </message>
    <message>
        <source>If these reviewers are new to this repository, start with "mode: shadow". It records verdicts and blocks nothing, until gavel calibration shows how often they are wrong.</source>
        <translation>Sind diese Reviewer neu in diesem Repository, beginnen Sie mit „mode: shadow“. Das hält Urteile fest und blockiert nichts, bis gavel calibration zeigt, wie oft sie sich irren.</translation>
    </message>
    <message>
        <source>If you exported it, import that file.</source>
        <translation>Falls Sie es exportiert haben, importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>If you go on, the hub takes it back at the next sync, unless your role has changed.</source>
        <translation>Wenn Sie fortfahren, nimmt der Hub es bei der nächsten Synchronisierung zurück, sofern sich Ihre Rolle nicht geändert hat.</translation>
    </message>
    <message>
        <source>If you have stored one, unlock the keyring.</source>
        <translation>Falls Sie einen gespeichert haben, entsperren Sie den Schlüsselbund.</translation>
    </message>
    <message>
        <source>If you trust that address, make it the provider's.</source>
        <translation>Wenn Sie dieser Adresse vertrauen, tragen Sie sie beim Anbieter ein.</translation>
    </message>
    <message>
        <source>If “%1” gets it, it is taken from there.</source>
        <translation>Wenn „%1“ sie erhält, entfällt sie dort.</translation>
    </message>
    <message>
        <source>Ignore whitespace</source>
        <translation>Leerraum ignorieren</translation>
    </message>
    <message>
        <source>Import a review file</source>
        <translation>Review-Datei importieren</translation>
    </message>
    <message>
        <source>Import a review file…</source>
        <translation>Review-Datei importieren…</translation>
    </message>
    <message>
        <source>Import it in a clone of that one.</source>
        <translation>Importieren Sie sie in einem Klon davon.</translation>
    </message>
    <message>
        <source>Import the review first.</source>
        <translation>Importieren Sie zuerst das Review.</translation>
    </message>
    <message numerus="yes">
        <source>Imported reports have %n open challenge(s). Copy the requests with gavel challenges, or add --stand-in.</source>
        <translation>
            <numerusform>Importierte Berichte haben %n offene Rückfrage. Kopieren Sie die Anfragen mit gavel challenges oder ergänzen Sie --stand-in.</numerusform>
            <numerusform>Importierte Berichte haben %n offene Rückfragen. Kopieren Sie die Anfragen mit gavel challenges oder ergänzen Sie --stand-in.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 wird importiert…</translation>
    </message>
    <message>
        <source>In "%1", a file's name could be taken for a command.</source>
        <translation>In „%1“ könnte ein Dateiname als Befehl gelten.</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>In CI: take in the decisions of everyone but this author</source>
        <translation>In der CI: die Entscheidungen aller außer diesem Autor einlesen</translation>
    </message>
    <message>
        <source>In CI: the change that is about to be reviewed, as TARGET..HEAD</source>
        <translation>In der CI: die Änderung, die gleich geprüft wird, als ZIEL..HEAD</translation>
    </message>
    <message numerus="yes">
        <source>In all: %n call(s), %1</source>
        <translation>
            <numerusform>Insgesamt: %n Aufruf, %1</numerusform>
            <numerusform>Insgesamt: %n Aufrufe, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In cycle %1 the verdict is %2, with %n finding(s) standing.</source>
        <translation>
            <numerusform>In Zyklus %1 lautet das Urteil %2, mit %n bestehenden Befund.</numerusform>
            <numerusform>In Zyklus %1 lautet das Urteil %2, mit %n bestehenden Befunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>In the patch</source>
        <translation>Im Patch</translation>
    </message>
    <message>
        <source>In the prompt alone</source>
        <translation>Nur im Prompt</translation>
    </message>
    <message>
        <source>In this group</source>
        <translation>In dieser Gruppe</translation>
    </message>
    <message numerus="yes">
        <source>In this repository the Notary agreed with %1 of the %n proceed(s) that it judged.</source>
        <translation>
            <numerusform>In diesem Repository stimmte der Notar %1 von %n beurteilten Durchlass zu.</numerusform>
            <numerusform>In diesem Repository stimmte der Notar %1 von %n beurteilten Durchlässen zu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include all of the code, so that it opens with no repository</source>
        <translation>Den ganzen Code beilegen, damit sie sich ohne Repository öffnen lässt</translation>
    </message>
    <message>
        <source>Include all of the code, so that it opens without a clone</source>
        <translation>Den ganzen Code beilegen, damit sie sich ohne Klon öffnen lässt</translation>
    </message>
    <message>
        <source>Include only the code that a clone may lack</source>
        <translation>Nur den Code beilegen, der einem Klon fehlen kann</translation>
    </message>
    <message>
        <source>Include those on minor findings</source>
        <translation>Auch die zu leichten Befunden</translation>
    </message>
    <message>
        <source>Indent with spaces, close every bracket, and put quotes around globs.</source>
        <translation>Rücken Sie mit Leerzeichen ein, schließen Sie jede Klammer und setzen Sie Globs in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Input price</source>
        <translation>Eingabepreis</translation>
    </message>
    <message>
        <source>Install bubblewrap, which mounts the copy in the work tree's place.</source>
        <translation>Installieren Sie bubblewrap, das die Kopie an der Stelle des Arbeitsverzeichnisses einhängt.</translation>
    </message>
    <message>
        <source>Install git 2.31 or newer.</source>
        <translation>Installieren Sie git 2.31 oder neuer.</translation>
    </message>
    <message>
        <source>Install git and try again.</source>
        <translation>Installieren Sie git und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Install it beside gavel.</source>
        <translation>Installieren Sie es neben gavel.</translation>
    </message>
    <message>
        <source>Install it, or choose another in the settings.</source>
        <translation>Installieren Sie ihn oder wählen Sie in den Einstellungen einen anderen.</translation>
    </message>
    <message>
        <source>Install it, or correct the policy.</source>
        <translation>Installieren Sie es oder korrigieren Sie die Richtlinie.</translation>
    </message>
    <message>
        <source>Install it, or correct the provider.</source>
        <translation>Installieren Sie es oder korrigieren Sie den Anbieter.</translation>
    </message>
    <message>
        <source>Install it, or give the provider %1 its full path.</source>
        <translation>Installieren Sie es oder geben Sie dem Anbieter %1 den vollen Pfad.</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message numerus="yes">
        <source>Intact: the hashes of all %n act(s) in this repository hold.</source>
        <translation>
            <numerusform>Intakt: Die Hashes des %n Vorgangs in diesem Repository stimmen.</numerusform>
            <numerusform>Intakt: Die Hashes aller %n Vorgänge in diesem Repository stimmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Interest level</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Invents citations</source>
        <translation>Erfindet Zitate</translation>
    </message>
    <message>
        <source>Is the change sound?</source>
        <translation>Ist die Änderung in Ordnung?</translation>
    </message>
    <message numerus="yes">
        <source>It also holds %n decision(s) on the same findings in your other reviews.</source>
        <translation>
            <numerusform>Sie enthält auch %n Entscheidung zu denselben Befunden aus Ihren anderen Reviews.</numerusform>
            <numerusform>Sie enthält auch %n Entscheidungen zu denselben Befunden aus Ihren anderen Reviews.</numerusform>
        </translation>
    </message>
    <message>
        <source>It also sees these from your work tree: %1</source>
        <translation>Aus Ihrem Arbeitsverzeichnis sieht er außerdem: %1</translation>
    </message>
    <message>
        <source>It came in the file %1.</source>
        <translation>Es kam mit der Datei %1.</translation>
    </message>
    <message>
        <source>It came through the hub %1.</source>
        <translation>Es kam über den Hub %1.</translation>
    </message>
    <message>
        <source>It came through the remote %1.</source>
        <translation>Es kam über das Remote %1.</translation>
    </message>
    <message numerus="yes">
        <source>It came up in %n place(s). One of them: %1</source>
        <translation>
            <numerusform>Es kam an %n Stelle vor. Eine davon: %1</numerusform>
            <numerusform>Es kam an %n Stellen vor. Eine davon: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It can end</source>
        <translation>Kann enden</translation>
    </message>
    <message>
        <source>It can run the project's code, so on another person's change it needs --trust.</source>
        <translation>Es kann Code des Projekts ausführen und braucht daher bei fremden Änderungen --trust.</translation>
    </message>
    <message>
        <source>It carries a fix.</source>
        <translation>Er bringt einen Fix mit.</translation>
    </message>
    <message>
        <source>It carries a fix: %1</source>
        <translation>Er bringt einen Fix mit: %1</translation>
    </message>
    <message>
        <source>It carries no fix that can be applied.</source>
        <translation>Er bringt keinen anwendbaren Fix mit.</translation>
    </message>
    <message>
        <source>It changed %1 in its copy, so it may have fixed problems without reporting them. Turn its fixing off.</source>
        <translation>Es hat %1 in seiner Kopie geändert und Probleme womöglich behoben, ohne sie zu melden. Schalten Sie das automatische Beheben ab.</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>Er ändert nichts.</translation>
    </message>
    <message>
        <source>It changes tests: %1. Check that none got weaker.</source>
        <translation>Er ändert Tests: %1. Prüfen Sie, dass keiner schwächer wurde.</translation>
    </message>
    <message>
        <source>It cites %1, and is shown at the start of the change.</source>
        <translation>Er nennt %1 und steht am Anfang der Änderung.</translation>
    </message>
    <message>
        <source>It could not analyse %1. It said: "%2"</source>
        <translation>Es konnte %1 nicht analysieren. Die Meldung: „%2“</translation>
    </message>
    <message>
        <source>It does not account for %1.</source>
        <translation>Sie geht nicht auf %1 ein.</translation>
    </message>
    <message>
        <source>It does not stand.</source>
        <translation>Er besteht nicht.</translation>
    </message>
    <message>
        <source>It drafts in a scratch copy, with a model or from the fixes that findings carry, and runs your checks there. None of your files changes until you approve the patch.</source>
        <translation>Er entwirft in einer Arbeitskopie, mit einem Modell oder aus den Fixes der Befunde, und führt dort Ihre Checks aus. Keine Ihrer Dateien ändert sich, bis Sie den Patch freigeben.</translation>
    </message>
    <message>
        <source>It edits %1, which is not a plain file of this repository.</source>
        <translation>Er ändert %1, und das ist keine gewöhnliche Datei dieses Repositorys.</translation>
    </message>
    <message>
        <source>It edits files that no finding is about: %1</source>
        <translation>Er ändert Dateien, die kein Befund betrifft: %1</translation>
    </message>
    <message>
        <source>It found: %1.</source>
        <translation>Gefunden wurden: %1.</translation>
    </message>
    <message>
        <source>It gives %1 twice.</source>
        <translation>%1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>It goes back to its author, who may revise it twice more</source>
        <translation>Es geht zurück an den Autor, der es noch zweimal überarbeiten darf</translation>
    </message>
    <message>
        <source>It goes on the record under your name, and decides nothing.</source>
        <translation>Er kommt unter Ihrem Namen ins Journal und entscheidet nichts.</translation>
    </message>
    <message>
        <source>It goes to the Disputes page with your note, and the change needs a human until somebody rules on it.</source>
        <translation>Er geht mit Ihrer Notiz auf die Seite „Streitfälle“, und die Änderung braucht einen Menschen, bis jemand darüber entscheidet.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Es hat %1.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n model(s).</source>
        <translation>
            <numerusform>Er hat %n Modell.</numerusform>
            <numerusform>Er hat %n Modelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has been altered since it was signed.</source>
        <translation>Sie wurde nach dem Signieren verändert.</translation>
    </message>
    <message>
        <source>It has characters that the encoding of %1 lacks.</source>
        <translation>Er enthält Zeichen, die der Kodierung von %1 fehlen.</translation>
    </message>
    <message>
        <source>It has no key, and may need none.</source>
        <translation>Er hat keinen Schlüssel und braucht vielleicht keinen.</translation>
    </message>
    <message>
        <source>It has no key, so the program uses its own login.</source>
        <translation>Er hat keinen Schlüssel, daher nutzt das Programm seine eigene Anmeldung.</translation>
    </message>
    <message>
        <source>It has not answered.</source>
        <translation>Er hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>It has not been run on this snapshot; commands run only once trusted.</source>
        <translation>Er lief auf diesem Snapshot noch nicht; Befehle laufen erst, wenn ihnen vertraut wird.</translation>
    </message>
    <message>
        <source>It has not reported on this snapshot, and its findings are carried from an earlier one.</source>
        <translation>Er hat zu diesem Snapshot nicht berichtet; seine Befunde stammen aus einem früheren.</translation>
    </message>
    <message>
        <source>It has not sat yet.</source>
        <translation>Es hat noch nicht getagt.</translation>
    </message>
    <message>
        <source>It has one. Paste another to replace it.</source>
        <translation>Vorhanden. Zum Ersetzen einen anderen einfügen.</translation>
    </message>
    <message>
        <source>It has raised nothing in scope.</source>
        <translation>Er hat im Umfang nichts gemeldet.</translation>
    </message>
    <message>
        <source>It holds all of the reviewed code, and opens with no repository.</source>
        <translation>Sie enthält den ganzen geprüften Code und lässt sich ohne Repository öffnen.</translation>
    </message>
    <message>
        <source>It holds only decisions on the review %1, which is not here.</source>
        <translation>Sie enthält nur Entscheidungen zum Review %1, das hier fehlt.</translation>
    </message>
    <message>
        <source>It holds only the changed code, and needs the commit %1 of the repository %2.</source>
        <translation>Sie enthält nur den geänderten Code und braucht den Commit %1 des Repositorys %2.</translation>
    </message>
    <message>
        <source>It holds some of the fixes of proposal %1, and takes its place.</source>
        <translation>Er enthält einen Teil der Fixes von Vorschlag %1 und tritt an dessen Stelle.</translation>
    </message>
    <message>
        <source>It is a zip or gzip archive.</source>
        <translation>Es ist ein zip- oder gzip-Archiv.</translation>
    </message>
    <message>
        <source>It is about another repository, %1.</source>
        <translation>Sie betrifft ein anderes Repository, %1.</translation>
    </message>
    <message>
        <source>It is about code that the change removes.</source>
        <translation>Er betrifft Code, den die Änderung entfernt.</translation>
    </message>
    <message>
        <source>It is carried over from an earlier cycle.</source>
        <translation>Er ist aus einem früheren Zyklus übernommen.</translation>
    </message>
    <message>
        <source>It is damaged, cut short or altered.</source>
        <translation>Sie ist beschädigt, abgeschnitten oder verändert.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Sie ist leer.</translation>
    </message>
    <message>
        <source>It is not a file that gavel export wrote.</source>
        <translation>Diese Datei stammt nicht von gavel export.</translation>
    </message>
    <message>
        <source>It is not among the open ones</source>
        <translation>Er ist nicht unter den offenen</translation>
    </message>
    <message>
        <source>It is not signed.</source>
        <translation>Sie ist nicht signiert.</translation>
    </message>
    <message>
        <source>It is signed with the key %1, which is not in the target's team.</source>
        <translation>Sie ist mit dem Schlüssel %1 signiert, der nicht zum Team des Ziels gehört.</translation>
    </message>
    <message>
        <source>It is signed with the key %1.</source>
        <translation>Sie ist mit dem Schlüssel %1 signiert.</translation>
    </message>
    <message>
        <source>It is too large or too deeply nested.</source>
        <translation>Der Inhalt ist zu groß oder zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>Sie ist zu groß.</translation>
    </message>
    <message>
        <source>It is unclear what the safety guard should be an expert in.</source>
        <translation>Es ist unklar, worin der Wächter Experte sein soll.</translation>
    </message>
    <message>
        <source>It lacks %1.</source>
        <translation>Es fehlt %1.</translation>
    </message>
    <message>
        <source>It lies outside this review's scope, so it does not count.</source>
        <translation>Er liegt außerhalb des Umfangs dieses Reviews und zählt daher nicht.</translation>
    </message>
    <message>
        <source>It names no place, and is shown at the start of the change.</source>
        <translation>Er nennt keine Stelle und steht am Anfang der Änderung.</translation>
    </message>
    <message>
        <source>It needs a key.</source>
        <translation>Er braucht einen Schlüssel.</translation>
    </message>
    <message>
        <source>It needs the address or number of a pull request</source>
        <translation>Die Adresse oder Nummer eines Pull-Requests fehlt</translation>
    </message>
    <message>
        <source>It needs the scopes read_api and read_repository, and for publishing the scope api.</source>
        <translation>Es braucht die Scopes read_api und read_repository, zum Veröffentlichen den Scope api.</translation>
    </message>
    <message>
        <source>It needs to read contents, and for publishing to write pull requests and commit statuses.</source>
        <translation>Es muss Inhalte lesen und, zum Veröffentlichen, Pull-Requests und Commit-Status schreiben dürfen.</translation>
    </message>
    <message>
        <source>It opens in a clone that has the commit %1.</source>
        <translation>Sie lässt sich in einem Klon öffnen, der den Commit %1 hat.</translation>
    </message>
    <message>
        <source>It overlaps another fix in this patch. It can be drafted in the next round.</source>
        <translation>Er überschneidet sich mit einem anderen Fix dieses Patches und lässt sich in der nächsten Runde entwerfen.</translation>
    </message>
    <message>
        <source>It overrides an entry that the hub did not have before it.</source>
        <translation>Er hebt einen Eintrag auf, den der Hub vor ihm nicht hatte.</translation>
    </message>
    <message>
        <source>It passes as it is, and you accept the risk of its high findings under your name.</source>
        <translation>Es besteht, wie es ist, und Sie akzeptieren unter Ihrem Namen das Risiko seiner hohen Befunde.</translation>
    </message>
    <message>
        <source>It passes, with caveats: %1.</source>
        <translation>Bestanden, mit Vorbehalten: %1.</translation>
    </message>
    <message>
        <source>It quotes nothing from the document, and names none of its sections.</source>
        <translation>Er zitiert nichts aus dem Dokument und nennt keinen seiner Abschnitte.</translation>
    </message>
    <message numerus="yes">
        <source>It raises %n finding(s).</source>
        <translation>
            <numerusform>Sie meldet %n Befund.</numerusform>
            <numerusform>Sie meldet %n Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>It ran no tests.</source>
        <translation>Er hat keine Tests ausgeführt.</translation>
    </message>
    <message>
        <source>It rests in this cycle, and its coverage carries over.</source>
        <translation>Pausiert in diesem Zyklus; die Abdeckung gilt weiter.</translation>
    </message>
    <message>
        <source>It runs in a terminal</source>
        <translation>Läuft in einem Terminal</translation>
    </message>
    <message>
        <source>It runs in the work tree with your rights, and reads the findings on its standard input. It is kept in your own settings; no repository can set it.</source>
        <translation>Er läuft mit Ihren Rechten im Arbeitsverzeichnis und liest die Befunde von der Standardeingabe. Er steht in Ihren eigenen Einstellungen; kein Repository kann ihn festlegen.</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Die Meldung: %1</translation>
    </message>
    <message>
        <source>It sat on an earlier snapshot.</source>
        <translation>Es tagte zu einem früheren Snapshot.</translation>
    </message>
    <message>
        <source>It says nothing of %1.</source>
        <translation>Sie sagt nichts zu %1.</translation>
    </message>
    <message>
        <source>It says whether the blockers were closed: proceed, revise or escalate. Code decides first, and a model, if you set one up, can only be stricter.</source>
        <translation>Es sagt, ob die Blocker behoben sind: fortfahren, überarbeiten oder eskalieren. Zuerst entscheidet Code; ein Modell, falls Sie eines einrichten, kann nur strenger sein.</translation>
    </message>
    <message>
        <source>It sits too, to fill the committee.</source>
        <translation>Er tagt mit, um den Ausschuss zu füllen.</translation>
    </message>
    <message>
        <source>It stays in the history of %1, with your reason.</source>
        <translation>Es bleibt mit Ihrer Begründung im Verlauf von %1.</translation>
    </message>
    <message>
        <source>It stays readable, and reviewing it again reopens it.</source>
        <translation>Es bleibt lesbar, und ein erneutes Review öffnet es wieder.</translation>
    </message>
    <message>
        <source>It stops if the next one does not bring the standing findings to a new low.</source>
        <translation>Sie stoppt, wenn der nächste die bestehenden Befunde nicht auf einen neuen Tiefstand bringt.</translation>
    </message>
    <message>
        <source>It takes effect once committed to the branch that changes go into. Until then, pass it with --policy.</source>
        <translation>Sie wirkt, sobald sie auf dem Zielbranch der Änderungen committet ist. Übergeben Sie sie bis dahin mit --policy.</translation>
    </message>
    <message>
        <source>It was %1, and is now rated %2.</source>
        <translation>Er war %1 und ist jetzt als %2 eingestuft.</translation>
    </message>
    <message>
        <source>It was a critical fault, and has been fixed.</source>
        <translation>Es war ein kritischer Fehler und ist behoben.</translation>
    </message>
    <message>
        <source>It was answered elsewhere, by %1. %2</source>
        <translation>Die Antwort erfolgte anderswo, durch %1. %2</translation>
    </message>
    <message>
        <source>It was approved elsewhere, by %1. %2</source>
        <translation>Die Freigabe erfolgte anderswo, durch %1. %2</translation>
    </message>
    <message>
        <source>It was asked for.</source>
        <translation>Es wurde so verlangt.</translation>
    </message>
    <message>
        <source>It was found in earlier code.</source>
        <translation>Er wurde in früherem Code gefunden.</translation>
    </message>
    <message>
        <source>It was not chosen.</source>
        <translation>Er wurde nicht gewählt.</translation>
    </message>
    <message>
        <source>It was raised on this very code.</source>
        <translation>Er wurde an genau diesem Code gemeldet.</translation>
    </message>
    <message>
        <source>It was saved or sent as text, which has damaged it.</source>
        <translation>Sie wurde als Text gespeichert oder gesendet und dabei beschädigt.</translation>
    </message>
    <message>
        <source>It was signed for the review %1.</source>
        <translation>Sie wurde für das Review %1 signiert.</translation>
    </message>
    <message>
        <source>It was written by a newer Gavel (format %1; this one reads up to %2).</source>
        <translation>Sie stammt von einem neueren Gavel (Format %1; dieses liest bis %2).</translation>
    </message>
    <message>
        <source>It works.</source>
        <translation>Es funktioniert.</translation>
    </message>
    <message numerus="yes">
        <source>It would set aside %n finding(s) of this review.</source>
        <translation>
            <numerusform>Sie würde %n Befund dieses Reviews beiseitelegen.</numerusform>
            <numerusform>Sie würde %n Befunde dieses Reviews beiseitelegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would unpack to more than %1 MB.</source>
        <translation>Entpackt wäre sie größer als %1 MB.</translation>
    </message>
    <message>
        <source>Its address or number, then Enter</source>
        <translation>Adresse oder Nummer, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Its address, such as github.com</source>
        <translation>Die Adresse, etwa github.com</translation>
    </message>
    <message>
        <source>Its answer, “%1”, does not count: %2. It said: %3</source>
        <translation>Seine Antwort „%1“ zählt nicht: %2. Er sagte: %3</translation>
    </message>
    <message>
        <source>Its code has changed already. Confirm that it is fixed, or have it reviewed again.</source>
        <translation>Sein Code hat sich schon geändert. Bestätigen Sie, dass er behoben ist, oder lassen Sie ihn erneut prüfen.</translation>
    </message>
    <message>
        <source>Its code has changed, and no reviewer has looked again.</source>
        <translation>Sein Code hat sich geändert, und kein Reviewer hat erneut nachgesehen.</translation>
    </message>
    <message>
        <source>Its code is not all here. Fetch the commit %1.</source>
        <translation>Sein Code liegt hier nicht vollständig vor. Rufen Sie den Commit %1 ab.</translation>
    </message>
    <message>
        <source>Its command is not trusted yet.</source>
        <translation>Seinem Befehl wird noch nicht vertraut.</translation>
    </message>
    <message>
        <source>Its findings and its coverage no longer count. A new report counts again.</source>
        <translation>Seine Befunde und seine Abdeckung zählen nicht mehr. Ein neuer Bericht zählt wieder.</translation>
    </message>
    <message>
        <source>Its fix was written for code that is not as the report cites it.</source>
        <translation>Sein Fix wurde für Code geschrieben, der anders ist als im Bericht zitiert.</translation>
    </message>
    <message>
        <source>Its journal, %1, cannot be understood, so no file was touched.</source>
        <translation>Sein Protokoll %1 ist unverständlich, daher wurde keine Datei angerührt.</translation>
    </message>
    <message>
        <source>Its key and its roles go with it. What it has reported stays.</source>
        <translation>Sein Schlüssel und seine Rollen entfallen mit ihm. Was er gemeldet hat, bleibt.</translation>
    </message>
    <message>
        <source>Its last day (default: in 90 days)</source>
        <translation>Ihr letzter Tag (Vorgabe: in 90 Tagen)</translation>
    </message>
    <message>
        <source>Its lens no longer exists.</source>
        <translation>Sein Blickwinkel existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Its lines and columns do not fit %1 beyond doubt.</source>
        <translation>Seine Zeilen und Spalten passen nicht zweifelsfrei zu %1.</translation>
    </message>
    <message>
        <source>Its name or path</source>
        <translation>Name oder Pfad</translation>
    </message>
    <message>
        <source>Its name; that of a preset starts from the preset</source>
        <translation>Sein Name; der einer Vorlage geht von dieser aus</translation>
    </message>
    <message>
        <source>Its objections and outcome, for the document's author</source>
        <translation>Einwände und Ergebnis, zur Überarbeitung des Dokuments</translation>
    </message>
    <message>
        <source>Its own edits overlap.</source>
        <translation>Seine eigenen Änderungen überschneiden sich.</translation>
    </message>
    <message>
        <source>Its own report suppresses it.</source>
        <translation>Sein eigener Bericht unterdrückt ihn.</translation>
    </message>
    <message>
        <source>Its own report suppresses it: %1</source>
        <translation>Sein eigener Bericht unterdrückt ihn: %1</translation>
    </message>
    <message numerus="yes">
        <source>Its own text lists %n of them.</source>
        <translation>
            <numerusform>Sein Text führt %n davon auf.</numerusform>
            <numerusform>Sein Text führt %n davon auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its owner must run gavel hub init.</source>
        <translation>Sein Eigentümer muss gavel hub init ausführen.</translation>
    </message>
    <message>
        <source>Its packages are not installed: there is no node_modules.</source>
        <translation>Die Pakete sind nicht installiert: node_modules fehlt.</translation>
    </message>
    <message>
        <source>Its panel is still running, or stopped before it had an answer.</source>
        <translation>Sein Gremium tagt noch oder wurde gestoppt, bevor eine Antwort vorlag.</translation>
    </message>
    <message>
        <source>Its paths fit several files. Say which folder they start from (%1): gavel add --root %2</source>
        <translation>Seine Pfade passen auf mehrere Dateien. Geben Sie an, in welchem Ordner sie beginnen (%1): gavel add --root %2</translation>
    </message>
    <message>
        <source>Its report is excluded: %1</source>
        <translation>Sein Bericht ist ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>Its report names files that are in more than one folder. Choose the one that its paths start from. Gavel remembers that for this repository.</source>
        <translation>Sein Bericht nennt Dateien, die in mehreren Ordnern liegen. Wählen Sie den, in dem seine Pfade beginnen. Gavel merkt sich das für dieses Repository.</translation>
    </message>
    <message>
        <source>Its reviewer has since corrected it:</source>
        <translation>Der Reviewer hat ihn inzwischen korrigiert:</translation>
    </message>
    <message>
        <source>Its roles are: %1.</source>
        <translation>Seine Rollen sind: %1.</translation>
    </message>
    <message>
        <source>Its rulings say little until there are %1.</source>
        <translation>Die Entscheidungen sagen wenig aus, bis es %1 sind.</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>verb</comment>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Join a team hub…</source>
        <translation>Team-Hub beitreten…</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Erneut beitreten</translation>
    </message>
    <message>
        <source>Join again with the right password, or set GAVEL_HUB_PASSWORD.</source>
        <translation>Treten Sie mit dem richtigen Passwort erneut bei oder setzen Sie GAVEL_HUB_PASSWORD.</translation>
    </message>
    <message>
        <source>Join with another finding…</source>
        <translation>Mit anderem Befund zusammenführen…</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Beigetreten</translation>
    </message>
    <message>
        <source>Joined %1</source>
        <translation>%1 zusammengeführt</translation>
    </message>
    <message>
        <source>Joined the repository %1 as %2, with the role %3.</source>
        <translation>Dem Repository %1 als %2 beigetreten, mit der Rolle %3.</translation>
    </message>
    <message>
        <source>Joining the hub</source>
        <translation>Beitritt zum Hub</translation>
    </message>
    <message>
        <source>Keep %1 of %2 and check again</source>
        <translation>%1 von %2 behalten und neu prüfen</translation>
    </message>
    <message>
        <source>Keep it on</source>
        <translation>Eingeschaltet lassen</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>Behalten Sie nur eine Angabe.</translation>
    </message>
    <message>
        <source>Keep the record</source>
        <translation>Das Journal führen</translation>
    </message>
    <message>
        <source>Keep this review off the hub</source>
        <translation>Dieses Review vom Hub fernhalten</translation>
    </message>
    <message>
        <source>Kept in the keychain</source>
        <translation>Liegt im Schlüsselbund</translation>
    </message>
    <message>
        <source>Kept until you sync, or name them:</source>
        <translation>Bleiben erhalten, bis Sie synchronisieren oder sie nennen:</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation>Schlüsselvariable</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Keys can come from environment variables.</source>
        <translation>Schlüssel können aus Umgebungsvariablen kommen.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Last sync</source>
        <translation>Zuletzt synchronisiert</translation>
    </message>
    <message>
        <source>Last synced: %1</source>
        <translation>Zuletzt synchronisiert: %1</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Later reviewers get the registry as constraints, so record only what will matter again. The entry becomes a patch, which you approve like any other.</source>
        <translation>Spätere Reviewer erhalten das Register als Vorgaben; tragen Sie also nur ein, was wieder wichtig wird. Der Eintrag wird ein Patch, den Sie wie jeden anderen freigeben.</translation>
    </message>
    <message>
        <source>Laying out the matrix…</source>
        <translation>Matrix wird aufgebaut…</translation>
    </message>
    <message>
        <source>Lead</source>
        <comment>role</comment>
        <translation>Lead</translation>
    </message>
    <message>
        <source>Leave a field, or close a banner</source>
        <translation>Feld verlassen oder Banner schließen</translation>
    </message>
    <message>
        <source>Leave at least one on.</source>
        <translation>Lassen Sie mindestens einen an.</translation>
    </message>
    <message>
        <source>Leave it out: you will be asked. If it was a real password, change it.</source>
        <translation>Lassen Sie es weg: Sie werden gefragt. War es ein echtes Passwort, ändern Sie es.</translation>
    </message>
    <message>
        <source>Leave out --review.</source>
        <translation>Lassen Sie --review weg.</translation>
    </message>
    <message>
        <source>Leave out the names or --older-than.</source>
        <translation>Lassen Sie die Namen oder --older-than weg.</translation>
    </message>
    <message>
        <source>Leave out the unchanged code, or start a new review.</source>
        <translation>Lassen Sie den unveränderten Code weg oder beginnen Sie ein neues Review.</translation>
    </message>
    <message>
        <source>Leave the date out.</source>
        <translation>Lassen Sie das Datum weg.</translation>
    </message>
    <message>
        <source>Leave the hub</source>
        <translation>Hub verlassen</translation>
    </message>
    <message>
        <source>Leave the role without a provider of its own</source>
        <translation>Die Rolle ohne eigenen Anbieter lassen</translation>
    </message>
    <message>
        <source>Leave them out, or use text or json.</source>
        <translation>Lassen Sie sie weg oder verwenden Sie text oder json.</translation>
    </message>
    <message>
        <source>Leave them out, or use text, json or markdown.</source>
        <translation>Lassen Sie sie weg oder verwenden Sie text, json oder markdown.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Lässt aus</translation>
    </message>
    <message>
        <source>Leaving the hub</source>
        <translation>Der Hub wird verlassen</translation>
    </message>
    <message>
        <source>Ledger entry</source>
        <translation>Journaleintrag</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n decision(s) of %1. %2</source>
        <translation>
            <numerusform>%n Entscheidung von %1 ausgelassen. %2</numerusform>
            <numerusform>%n Entscheidungen von %1 ausgelassen. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out the file %1. %2</source>
        <translation>Datei %1 ausgelassen. %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n disputed or refuted finding(s).</source>
        <translation>
            <numerusform>Ausgelassen: %n strittiger oder widerlegter Befund.</numerusform>
            <numerusform>Ausgelassen: %n strittige oder widerlegte Befunde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n finding(s) out of play, disputed or refuted.</source>
        <translation>
            <numerusform>Ausgelassen: %n erledigter, strittiger oder widerlegter Befund.</numerusform>
            <numerusform>Ausgelassen: %n erledigte, strittige oder widerlegte Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to you</source>
        <translation>Ihnen überlassen</translation>
    </message>
    <message>
        <source>Let a model answer for imported reports, labelled so</source>
        <translation>Ein Modell für importierte Berichte antworten lassen, so gekennzeichnet</translation>
    </message>
    <message>
        <source>Let a model stand in</source>
        <translation>Modell einspringen lassen</translation>
    </message>
    <message>
        <source>Let a model stand in…</source>
        <translation>Modell einspringen lassen…</translation>
    </message>
    <message>
        <source>Let a private review go to the hub</source>
        <translation>Ein privates Review zum Hub gehen lassen</translation>
    </message>
    <message>
        <source>Let the agent report and answer as this reviewer</source>
        <translation>Den Agenten als dieser Reviewer berichten und antworten lassen</translation>
    </message>
    <message>
        <source>Let the policy's commands run</source>
        <translation>Die Befehle der Richtlinie laufen lassen</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Like --dry-run, with the full text of each request</source>
        <translation>Wie --dry-run, mit dem vollen Text jeder Anfrage</translation>
    </message>
    <message>
        <source>Limit field</source>
        <translation>Limit-Feld</translation>
    </message>
    <message>
        <source>Limits and more</source>
        <translation>Limits und mehr</translation>
    </message>
    <message numerus="yes">
        <source>Line %1, %n finding(s): %2</source>
        <translation>
            <numerusform>Zeile %1, %n Befund: %2</numerusform>
            <numerusform>Zeile %1, %n Befunde: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Line ends change from %1 to %2.</source>
        <translation>Die Zeilenenden wechseln von %1 zu %2.</translation>
    </message>
    <message>
        <source>Lines that you select in the diff beforehand are filled in here. The reviewer's own citation stays on the record, and a challenge to it is closed.</source>
        <translation>Zeilen, die Sie zuvor im Diff auswählen, stehen hier schon. Die Angabe des Reviewers bleibt im Journal, und eine Rückfrage dazu wird geschlossen.</translation>
    </message>
    <message>
        <source>Linked the review to %1</source>
        <translation>Review mit %1 verknüpft</translation>
    </message>
    <message>
        <source>List only the files that are not reviewed</source>
        <translation>Nur die ungeprüften Dateien auflisten</translation>
    </message>
    <message>
        <source>List only the findings that match, such as "%1"</source>
        <translation>Nur passende Befunde auflisten, etwa „%1“</translation>
    </message>
    <message>
        <source>List the changed files, and mark those that you have reviewed</source>
        <translation>Die geänderten Dateien auflisten und die geprüften markieren</translation>
    </message>
    <message>
        <source>List the findings in the review's text, and not on their lines</source>
        <translation>Die Befunde im Text des Reviews aufführen statt an ihren Zeilen</translation>
    </message>
    <message>
        <source>List the findings in these groups</source>
        <translation>Die Befunde in diesen Gruppen auflisten</translation>
    </message>
    <message>
        <source>List the findings in this order</source>
        <translation>Die Befunde in dieser Reihenfolge auflisten</translation>
    </message>
    <message>
        <source>List the findings that are out of play too</source>
        <translation>Auch die erledigten Befunde auflisten</translation>
    </message>
    <message>
        <source>List the gate's verdicts, or print one</source>
        <translation>Die Urteile des Gates auflisten oder eines ausgeben</translation>
    </message>
    <message>
        <source>List the hosts, and where their tokens are</source>
        <translation>Die Hosts auflisten und wo ihre Tokens liegen</translation>
    </message>
    <message>
        <source>List the languages, or choose one</source>
        <translation>Die Sprachen auflisten oder eine wählen</translation>
    </message>
    <message>
        <source>List the members and their roles</source>
        <translation>Die Mitglieder und ihre Rollen auflisten</translation>
    </message>
    <message>
        <source>List the models</source>
        <translation>Modelle auflisten</translation>
    </message>
    <message>
        <source>List the models that a provider offers</source>
        <translation>Die Modelle eines Anbieters auflisten</translation>
    </message>
    <message>
        <source>List the open pull or merge requests</source>
        <translation>Die offenen Pull- oder Merge-Requests auflisten</translation>
    </message>
    <message>
        <source>List the panel's lenses, or the personas and their notes</source>
        <translation>Die Blickwinkel des Gremiums oder die Personas samt Notizen auflisten</translation>
    </message>
    <message>
        <source>List the ready-made analysers, and which can run here</source>
        <translation>Die vorgefertigten Analysetools auflisten und welche hier laufen können</translation>
    </message>
    <message>
        <source>List the repository's reviews, and what waits for you</source>
        <translation>Die Reviews des Repositorys auflisten und was auf Sie wartet</translation>
    </message>
    <message>
        <source>List the review's checks, or those that Gavel finds, and take them up</source>
        <translation>Die Checks des Reviews oder die von Gavel gefundenen auflisten und aufnehmen</translation>
    </message>
    <message>
        <source>List the review's entries with the login that sent each</source>
        <translation>Die Einträge des Reviews mit dem jeweils sendenden Login auflisten</translation>
    </message>
    <message>
        <source>List the starting points for a provider</source>
        <translation>Die Vorlagen für einen Anbieter auflisten</translation>
    </message>
    <message>
        <source>List the team's reviews that wait on you, in all your clones</source>
        <translation>Die Reviews des Teams auflisten, die auf Sie warten, in all Ihren Klonen</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>Auflisten</translation>
    </message>
    <message>
        <source>List your providers, their roles and where their keys are</source>
        <translation>Ihre Anbieter auflisten, ihre Rollen und wo ihre Schlüssel liegen</translation>
    </message>
    <message numerus="yes">
        <source>Listed: %1 of %n cluster(s).</source>
        <translation>
            <numerusform>Aufgeführt: %1 von %n Cluster.</numerusform>
            <numerusform>Aufgeführt: %1 von %n Clustern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Listing the findings…</source>
        <translation>Befunde werden aufgelistet…</translation>
    </message>
    <message>
        <source>Listing the models…</source>
        <translation>Modelle werden aufgelistet…</translation>
    </message>
    <message>
        <source>Listing the open pull requests…</source>
        <translation>Offene Pull-Requests werden aufgelistet…</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>Datei laden…</translation>
    </message>
    <message>
        <source>Load a response</source>
        <translation>Antwort laden</translation>
    </message>
    <message>
        <source>Located</source>
        <translation>Verortet</translation>
    </message>
    <message>
        <source>Logic changed more than three lines from any finding: %1.</source>
        <translation>Logik wurde mehr als drei Zeilen von jedem Befund entfernt geändert: %1.</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>Längste Antwort</translation>
    </message>
    <message numerus="yes">
        <source>Look at %n check(s)</source>
        <translation>
            <numerusform>%n Check ansehen</numerusform>
            <numerusform>%n Checks ansehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at %n incomplete report(s)</source>
        <translation>
            <numerusform>%n unvollständigen Bericht ansehen</numerusform>
            <numerusform>%n unvollständige Berichte ansehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at a new preview.</source>
        <translation>Sehen Sie sich eine neue Vorschau an.</translation>
    </message>
    <message>
        <source>Look at it yourself, and waive the panel if the policy asks for it.</source>
        <translation>Sehen Sie sie selbst an und erlassen Sie das Gremium, falls die Richtlinie es verlangt.</translation>
    </message>
    <message>
        <source>Look for parts of the patch with git status.</source>
        <translation>Suchen Sie mit git status nach Teilen des Patches.</translation>
    </message>
    <message>
        <source>Looking at the repository…</source>
        <translation>Repository wird untersucht…</translation>
    </message>
    <message>
        <source>Looking at what the file would hold…</source>
        <translation>Inhalt der Datei wird ermittelt…</translation>
    </message>
    <message>
        <source>Looking for its key…</source>
        <translation>Schlüssel wird gesucht…</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Loop %1</source>
        <translation>Schleife %1</translation>
    </message>
    <message>
        <source>Lower the provider's context size, so that the work is split to fit.</source>
        <translation>Senken Sie die Kontextgröße des Anbieters, damit die Arbeit passend aufgeteilt wird.</translation>
    </message>
    <message>
        <source>Lower the provider's output limit, or choose the other name for its token limit field.</source>
        <translation>Senken Sie das Ausgabelimit des Anbieters oder wählen Sie den anderen Namen für sein Tokenlimit-Feld.</translation>
    </message>
    <message>
        <source>Lower “max-output-tokens”, or raise “context-tokens”.</source>
        <translation>Senken Sie „max-output-tokens“ oder erhöhen Sie „context-tokens“.</translation>
    </message>
    <message>
        <source>Lowered</source>
        <translation>Herabgestuft</translation>
    </message>
    <message>
        <source>Maj</source>
        <translation>Sch</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Major and worse</source>
        <translation>Ab „schwer“</translation>
    </message>
    <message>
        <source>Make .ai/DECISIONS.md if there is none</source>
        <translation>.ai/DECISIONS.md anlegen, falls sie fehlt</translation>
    </message>
    <message>
        <source>Make a PostgreSQL database that you own a hub, or update one</source>
        <translation>Eine eigene PostgreSQL-Datenbank zum Hub machen oder einen Hub aktualisieren</translation>
    </message>
    <message>
        <source>Make a first commit, then review it.</source>
        <translation>Erstellen Sie einen ersten Commit und prüfen Sie ihn dann.</translation>
    </message>
    <message>
        <source>Make a new proposal of these findings' fixes, to approve in its place</source>
        <translation>Aus den Fixes dieser Befunde einen neuen Vorschlag machen, der stattdessen freigegeben wird</translation>
    </message>
    <message>
        <source>Make another with: createdb --encoding UTF8 --template template0</source>
        <translation>Legen Sie eine neue an mit: createdb --encoding UTF8 --template template0</translation>
    </message>
    <message>
        <source>Make it with git diff, git format-patch or diff -u.</source>
        <translation>Erzeugen Sie die Datei mit git diff, git format-patch oder diff -u.</translation>
    </message>
    <message>
        <source>Make it writable and try again.</source>
        <translation>Heben Sie den Schreibschutz auf und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Make that change by hand.</source>
        <translation>Nehmen Sie diese Änderung von Hand vor.</translation>
    </message>
    <message>
        <source>Make the demo and open it.</source>
        <translation>Die Demo anlegen und öffnen.</translation>
    </message>
    <message>
        <source>Make the demo and open it; with no display, print its review</source>
        <translation>Die Demo anlegen und öffnen; ohne Display ihr Review ausgeben</translation>
    </message>
    <message>
        <source>Making the demo's repository</source>
        <translation>Das Repository der Demo wird angelegt</translation>
    </message>
    <message>
        <source>Making the demo…</source>
        <translation>Demo wird angelegt…</translation>
    </message>
    <message>
        <source>Mark fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Mark the file as reviewed, or not</source>
        <translation>Datei als geprüft oder ungeprüft markieren</translation>
    </message>
    <message>
        <source>Mark these files or folders, until they change again</source>
        <translation>Diese Dateien oder Ordner markieren, bis sie sich wieder ändern</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Marked fixed</source>
        <translation>Als behoben markiert</translation>
    </message>
    <message>
        <source>Marked this thread as resolved, as the change's author.</source>
        <translation>Hat diesen Thread als Autor der Änderung als erledigt markiert.</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß- und Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>May it move on?</source>
        <translation>Darf es weitergehen?</translation>
    </message>
    <message>
        <source>Measuring the change…</source>
        <translation>Änderung wird vermessen…</translation>
    </message>
    <message>
        <source>Members vote; a guard can veto. Gives a confidence tier.</source>
        <translation>Mitglieder stimmen ab; ein Wächter hat ein Veto. Ergibt eine Stufe der Verlässlichkeit.</translation>
    </message>
    <message>
        <source>Mend it, or delete it and join again.</source>
        <translation>Reparieren Sie die Datei, oder löschen Sie sie und treten Sie erneut bei.</translation>
    </message>
    <message>
        <source>Mender</source>
        <translation>Mender</translation>
    </message>
    <message>
        <source>Mending %1</source>
        <translation>Fix für %1</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Merge a .gavel file into its review</source>
        <translation>Eine .gavel-Datei mit ihrem Review zusammenführen</translation>
    </message>
    <message>
        <source>Merging the ledgers</source>
        <translation>Die Journale werden zusammengeführt</translation>
    </message>
    <message>
        <source>Mid</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Lei</translation>
    </message>
    <message>
        <source>Min. confidence</source>
        <translation>Min. Konfidenz</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Minor and worse</source>
        <translation>Ab „leicht“</translation>
    </message>
    <message>
        <source>Mistakes in JavaScript and TypeScript, by the project's ESLint configuration.</source>
        <translation>Fehler in JavaScript und TypeScript, nach der ESLint-Konfiguration des Projekts.</translation>
    </message>
    <message>
        <source>Mistakes in Python, by the project's Ruff settings or else the defaults.</source>
        <translation>Fehler in Python, nach den Ruff-Einstellungen des Projekts oder den Vorgaben.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Model providers</source>
        <translation>Modellanbieter</translation>
    </message>
    <message>
        <source>Model providers…</source>
        <translation>Modellanbieter…</translation>
    </message>
    <message>
        <source>Models can review too, once you set one up.</source>
        <translation>Auch Modelle können prüfen, sobald Sie eines einrichten.</translation>
    </message>
    <message>
        <source>More about it</source>
        <translation>Mehr dazu</translation>
    </message>
    <message>
        <source>More about it, if you like</source>
        <translation>Mehr dazu, wenn Sie möchten</translation>
    </message>
    <message>
        <source>More findings</source>
        <translation>Weitere Befunde</translation>
    </message>
    <message>
        <source>More than %L1 lines of code changed.</source>
        <translation>Mehr als %L1 Codezeilen sind geändert.</translation>
    </message>
    <message>
        <source>More than two critical findings are disputed: %1.</source>
        <translation>Mehr als zwei kritische Befunde sind strittig: %1.</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Mostly dismissed</source>
        <translation>Meist verworfen</translation>
    </message>
    <message>
        <source>Mostly upheld</source>
        <translation>Meist bestätigt</translation>
    </message>
    <message>
        <source>Move it away and try again.</source>
        <translation>Räumen Sie das weg und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Move it into one of: %1.</source>
        <translation>Verschieben Sie die Datei in einen dieser Ordner: %1.</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name a domain, such as "payments" or "data privacy".</source>
        <translation>Nennen Sie ein Fachgebiet, etwa „Zahlungen“ oder „Datenschutz“.</translation>
    </message>
    <message>
        <source>Name a file below the repository's root, such as CONTRIBUTING.md.</source>
        <translation>Nennen Sie eine Datei im Repository, etwa CONTRIBUTING.md.</translation>
    </message>
    <message>
        <source>Name a file or folder below the repository's root, such as .venv.</source>
        <translation>Nennen Sie eine Datei oder einen Ordner im Repository, etwa .venv.</translation>
    </message>
    <message>
        <source>Name a file to see why it cannot be read.</source>
        <translation>Nennen Sie eine Datei, um zu sehen, warum sie nicht lesbar ist.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>Nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Name a report, or give --covers or --root.</source>
        <translation>Nennen Sie einen Bericht oder geben Sie --covers oder --root an.</translation>
    </message>
    <message>
        <source>Name a reviewer, or add --rules, to see each rule.</source>
        <translation>Nennen Sie einen Reviewer oder ergänzen Sie --rules, um jede Regel zu sehen.</translation>
    </message>
    <message>
        <source>Name an environment variable that holds the key.</source>
        <translation>Nennen Sie eine Umgebungsvariable, die den Schlüssel enthält.</translation>
    </message>
    <message>
        <source>Name default, a panel such as committee, or a seat such as committee/guard or bug-review.</source>
        <translation>Nennen Sie default, ein Gremium wie committee oder einen Sitz wie committee/guard oder bug-review.</translation>
    </message>
    <message>
        <source>Name findings of two or more.</source>
        <translation>Nennen Sie Befunde aus mindestens zweien.</translation>
    </message>
    <message>
        <source>Name it with --persona.</source>
        <translation>Nennen Sie sie mit --persona.</translation>
    </message>
    <message>
        <source>Name its folder under "lend" in the policy.</source>
        <translation>Nennen Sie den Ordner in der Richtlinie unter „lend“.</translation>
    </message>
    <message>
        <source>Name one of the providers in this file.</source>
        <translation>Nennen Sie einen der Anbieter in dieser Datei.</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>Nennen Sie eine dieser Angaben: %1.</translation>
    </message>
    <message>
        <source>Name one that is new or empty.</source>
        <translation>Nennen Sie einen neuen oder leeren.</translation>
    </message>
    <message>
        <source>Name one, or give --clear.</source>
        <translation>Nennen Sie einen oder geben Sie --clear an.</translation>
    </message>
    <message>
        <source>Name one, or see gavel provider add --help.</source>
        <translation>Nennen Sie einen oder sehen Sie in gavel provider add --help nach.</translation>
    </message>
    <message>
        <source>Name one: %1.</source>
        <translation>Nennen Sie eines: %1.</translation>
    </message>
    <message>
        <source>Name specialists, committee or council.</source>
        <translation>Nennen Sie specialists, committee oder council.</translation>
    </message>
    <message>
        <source>Name the file in lower-case letters, digits and hyphens.</source>
        <translation>Benennen Sie die Datei mit Kleinbuchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>Name the program and its arguments.</source>
        <translation>Nennen Sie das Programm und seine Argumente.</translation>
    </message>
    <message>
        <source>Name the program too.</source>
        <translation>Nennen Sie auch das Programm.</translation>
    </message>
    <message>
        <source>Name yours with --key. It is remembered.</source>
        <translation>Nennen Sie Ihren mit --key. Er wird gemerkt.</translation>
    </message>
    <message>
        <source>Narrow lenses where they apply, then a pass that tries to refute.</source>
        <translation>Enge Blickwinkel, wo sie passen, dann eine Gegenprüfung.</translation>
    </message>
    <message>
        <source>Narrowed</source>
        <translation>Eingegrenzt</translation>
    </message>
    <message>
        <source>Needs</source>
        <comment>another option</comment>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Needs a key</source>
        <translation>Braucht Schlüssel</translation>
    </message>
    <message>
        <source>Needs an API key and a model: it runs without your own settings and login.</source>
        <translation>Braucht einen API-Schlüssel und ein Modell: Es läuft ohne Ihre Einstellungen und Ihre Anmeldung.</translation>
    </message>
    <message>
        <source>Needs an API key. To use a Claude subscription, choose Claude Code.</source>
        <translation>Braucht einen API-Schlüssel. Für ein Claude-Abo wählen Sie Claude Code.</translation>
    </message>
    <message>
        <source>Needs human</source>
        <translation>Mensch nötig</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>New severity</source>
        <translation>Neuer Schweregrad</translation>
    </message>
    <message>
        <source>New test, with the fix</source>
        <translation>Neuer Test, mit dem Fix</translation>
    </message>
    <message>
        <source>New test, without the fix</source>
        <translation>Neuer Test, ohne den Fix</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Nächste Datei</translation>
    </message>
    <message>
        <source>Next finding or row</source>
        <translation>Nächster Befund oder nächste Zeile</translation>
    </message>
    <message>
        <source>Next kind of row</source>
        <translation>Nächste Art von Zeilen</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Next:</source>
        <translation>Als Nächstes:</translation>
    </message>
    <message>
        <source>Next: %1 (%2)</source>
        <translation>Als Nächstes: %1 (%2)</translation>
    </message>
    <message>
        <source>No analyser has reported a finding.</source>
        <translation>Kein Analysetool hat einen Befund gemeldet.</translation>
    </message>
    <message>
        <source>No analyser that Gavel knows is installed. Any tool's report can still be added.</source>
        <translation>Kein Analysetool, das Gavel kennt, ist installiert. Den Bericht jedes Tools können Sie trotzdem hinzufügen.</translation>
    </message>
    <message>
        <source>No answer is chosen.</source>
        <translation>Keine Antwort ist gewählt.</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Keine Antwort.</translation>
    </message>
    <message>
        <source>No built-in panel or seat is called %1, so this has an effect only where a repository adds one. See gavel panel --list.</source>
        <translation>Kein eingebautes Gremium und kein Sitz heißt %1; dies wirkt also nur, wo ein Repository so etwas ergänzt. Siehe gavel panel --list.</translation>
    </message>
    <message>
        <source>No challenge has been concluded.</source>
        <translation>Keine Rückfrage ist abgeschlossen.</translation>
    </message>
    <message>
        <source>No challenge has changed its status.</source>
        <translation>Keine Rückfrage hat ihren Status geändert.</translation>
    </message>
    <message>
        <source>No challenge waits for %1.</source>
        <translation>Keine Rückfrage wartet auf %1.</translation>
    </message>
    <message>
        <source>No challenge waits for a reviewer.</source>
        <translation>Keine Rückfrage wartet auf einen Reviewer.</translation>
    </message>
    <message>
        <source>No challenge waits for the author of an imported report.</source>
        <translation>Keine Rückfrage wartet auf den Autor eines importierten Berichts.</translation>
    </message>
    <message>
        <source>No check has tested this patch.</source>
        <translation>Kein Check hat diesen Patch getestet.</translation>
    </message>
    <message>
        <source>No check was run.</source>
        <translation>Kein Check wurde ausgeführt.</translation>
    </message>
    <message>
        <source>No clone of its repository was found, so Gavel keeps it among your data.</source>
        <translation>Kein Klon seines Repositorys wurde gefunden, daher legt Gavel es bei Ihren Daten ab.</translation>
    </message>
    <message>
        <source>No code changed.</source>
        <translation>Kein Code ist geändert.</translation>
    </message>
    <message>
        <source>No command is set for handing findings back.</source>
        <translation>Für die Rückgabe von Befunden ist kein Befehl festgelegt.</translation>
    </message>
    <message>
        <source>No command is set.</source>
        <translation>Kein Befehl ist festgelegt.</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>Kein Befehl passt</translation>
    </message>
    <message>
        <source>No commit message says what the change is for.</source>
        <translation>Keine Commit-Nachricht sagt, wozu die Änderung dient.</translation>
    </message>
    <message>
        <source>No committee sat, so the confidence follows from the verdict.</source>
        <translation>Kein Ausschuss hat getagt, daher folgt die Verlässlichkeit aus dem Urteil.</translation>
    </message>
    <message>
        <source>No cycle has run in shadow mode.</source>
        <translation>Noch kein Zyklus lief im Schattenmodus.</translation>
    </message>
    <message>
        <source>No decision on the review %1 was made here.</source>
        <translation>Zum Review %1 wurde hier nichts entschieden.</translation>
    </message>
    <message>
        <source>No editor was found.</source>
        <translation>Kein Editor wurde gefunden.</translation>
    </message>
    <message>
        <source>No entry matches</source>
        <translation>Kein Eintrag passt</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Kein Eintrag passt.</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Keine Datei</translation>
    </message>
    <message>
        <source>No file is changed</source>
        <translation>Keine Datei ist geändert</translation>
    </message>
    <message>
        <source>No file is chosen.</source>
        <translation>Keine Datei ist gewählt.</translation>
    </message>
    <message>
        <source>No file that %1 reads has changed.</source>
        <translation>Keine Datei, die %1 liest, ist geändert.</translation>
    </message>
    <message>
        <source>No finding in play</source>
        <translation>Kein offener Befund</translation>
    </message>
    <message>
        <source>No finding is chosen.</source>
        <translation>Kein Befund ist gewählt.</translation>
    </message>
    <message>
        <source>No finding stands, so there is nothing to mend.</source>
        <translation>Kein Befund besteht; es gibt also nichts zu beheben.</translation>
    </message>
    <message>
        <source>No finding stands.</source>
        <translation>Kein Befund besteht.</translation>
    </message>
    <message>
        <source>No finding was chosen to rule on.</source>
        <translation>Kein Befund ist zum Entscheiden gewählt.</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>No findings can be recognised in this text, and it does not say that there are none.</source>
        <translation>In diesem Text sind keine Befunde zu erkennen, und er sagt nicht, dass es keine gibt.</translation>
    </message>
    <message>
        <source>No findings, but the review is incomplete</source>
        <translation>Keine Befunde, aber das Review ist unvollständig</translation>
    </message>
    <message>
        <source>No fix could be drafted. %1</source>
        <translation>Es ließ sich kein Fix entwerfen. %1</translation>
    </message>
    <message>
        <source>No gap is selected.</source>
        <translation>Keine Lücke ist ausgewählt.</translation>
    </message>
    <message>
        <source>No gap was chosen to explain.</source>
        <translation>Keine Lücke ist zum Erklären gewählt.</translation>
    </message>
    <message>
        <source>No high finding stands.</source>
        <translation>Kein hoher Befund besteht.</translation>
    </message>
    <message>
        <source>No hub was named.</source>
        <translation>Kein Hub wurde genannt.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>No key was sent: store one for this provider.</source>
        <translation>Es wurde kein Schlüssel gesendet: Speichern Sie einen für diesen Anbieter.</translation>
    </message>
    <message>
        <source>No key was stored.</source>
        <translation>Kein Schlüssel wurde gespeichert.</translation>
    </message>
    <message>
        <source>No keychain can be used (%1).</source>
        <translation>Kein Schlüsselbund ist nutzbar (%1).</translation>
    </message>
    <message>
        <source>No line of this file is changed.</source>
        <translation>Keine Zeile dieser Datei ist geändert.</translation>
    </message>
    <message>
        <source>No longer holds</source>
        <translation>Gilt nicht mehr</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>No member goes by the name %1. If that author has a login, their rulings count until it has this name as an alias.</source>
        <translation>Kein Mitglied führt den Namen %1. Hat dieser Autor ein Login, zählen seine Entscheidungen, bis es diesen Namen als Alias trägt.</translation>
    </message>
    <message>
        <source>No member's report counts, so there is no tier.</source>
        <translation>Der Bericht keines Mitglieds zählt, daher gibt es keine Stufe.</translation>
    </message>
    <message>
        <source>No model drafts these fixes, so nobody reads the note.</source>
        <translation>Kein Modell entwirft diese Fixes, daher liest niemand die Notiz.</translation>
    </message>
    <message>
        <source>No model has anything to do.</source>
        <translation>Kein Modell hat etwas zu tun.</translation>
    </message>
    <message numerus="yes">
        <source>No model is needed for the fixes that %n finding(s) brought along.</source>
        <translation>
            <numerusform>Für die Fixes, die %n Befund mitbringt, ist kein Modell nötig.</numerusform>
            <numerusform>Für die Fixes, die %n Befunde mitbringen, ist kein Modell nötig.</numerusform>
        </translation>
    </message>
    <message>
        <source>No model: the findings' own fixes</source>
        <translation>Kein Modell: die Fixes der Befunde</translation>
    </message>
    <message>
        <source>No more of the review %1 goes to the hub until you share it. What is there already stays.</source>
        <translation>Vom Review %1 geht nichts mehr zum Hub, bis Sie es teilen. Was schon dort ist, bleibt.</translation>
    </message>
    <message>
        <source>No objecting vote stands.</source>
        <translation>Keine Gegenstimme besteht.</translation>
    </message>
    <message>
        <source>No other reviewer speaks of this code.</source>
        <translation>Kein anderer Reviewer äußert sich zu diesem Code.</translation>
    </message>
    <message>
        <source>No panel is due.</source>
        <translation>Kein Gremium ist fällig.</translation>
    </message>
    <message>
        <source>No persona has read this snapshot, so there is no critique.</source>
        <translation>Keine Persona hat diesen Snapshot gelesen, daher gibt es keine Kritik.</translation>
    </message>
    <message>
        <source>No persona is chosen.</source>
        <translation>Keine Persona ist gewählt.</translation>
    </message>
    <message>
        <source>No persona review is BLOCKED here.</source>
        <translation>Hier ist kein Persona-Review BLOCKED.</translation>
    </message>
    <message>
        <source>No progress</source>
        <translation>Kein Fortschritt</translation>
    </message>
    <message>
        <source>No proposal is applied, so there is no round to undo.</source>
        <translation>Kein Vorschlag ist angewendet; es gibt also keine Runde zurückzunehmen.</translation>
    </message>
    <message>
        <source>No provider has the role gatekeeper, so only code examines the reports. Add --provider NAME, or set the role with gavel provider use NAME --for gatekeeper.</source>
        <translation>Kein Anbieter hat die Rolle gatekeeper, daher untersucht nur Code die Berichte. Ergänzen Sie --provider NAME oder vergeben Sie die Rolle mit gavel provider use NAME --for gatekeeper.</translation>
    </message>
    <message>
        <source>No provider is named.</source>
        <translation>Kein Anbieter ist genannt.</translation>
    </message>
    <message>
        <source>No provider is set up</source>
        <translation>Kein Anbieter ist eingerichtet</translation>
    </message>
    <message>
        <source>No provider is set up for %1.</source>
        <translation>Für %1 ist kein Anbieter eingerichtet.</translation>
    </message>
    <message>
        <source>No provider plays the role %1.</source>
        <translation>Kein Anbieter hat die Rolle %1.</translation>
    </message>
    <message>
        <source>No provider yet</source>
        <translation>Noch kein Anbieter</translation>
    </message>
    <message>
        <source>No pull request is open</source>
        <translation>Kein Pull-Request ist offen</translation>
    </message>
    <message>
        <source>No real file</source>
        <translation>Keine echte Datei</translation>
    </message>
    <message>
        <source>No report is incomplete, and no open challenge holds the review up.</source>
        <translation>Kein Bericht ist unvollständig, und keine offene Rückfrage hält das Review auf.</translation>
    </message>
    <message>
        <source>No repository is open.</source>
        <translation>Kein Repository ist geöffnet.</translation>
    </message>
    <message numerus="yes">
        <source>No review has been unused for %n day(s).</source>
        <translation>
            <numerusform>Kein Review ist seit %n Tag unbenutzt.</numerusform>
            <numerusform>Kein Review ist seit %n Tagen unbenutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No reviewer</source>
        <translation>Kein Reviewer</translation>
    </message>
    <message>
        <source>No reviewer called "%1" has reported in this repository.</source>
        <translation>Kein Reviewer namens „%1“ hat in diesem Repository berichtet.</translation>
    </message>
    <message numerus="yes">
        <source>No reviewer could look again at %n finding(s) whose code changed.</source>
        <translation>
            <numerusform>Kein Reviewer konnte %n Befund mit geändertem Code erneut ansehen.</numerusform>
            <numerusform>Kein Reviewer konnte %n Befunde mit geändertem Code erneut ansehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No reviewer has looked again at %1.</source>
        <translation>Kein Reviewer hat %1 erneut angesehen.</translation>
    </message>
    <message>
        <source>No reviewer has looked at it since the patch.</source>
        <translation>Seit dem Patch hat ihn kein Reviewer angesehen.</translation>
    </message>
    <message>
        <source>No reviewer has looked at this snapshot.</source>
        <translation>Kein Reviewer hat diesen Snapshot angesehen.</translation>
    </message>
    <message>
        <source>No reviewer has read this artifact.</source>
        <translation>Kein Reviewer hat dieses Artefakt gelesen.</translation>
    </message>
    <message>
        <source>No reviewer has reported in this repository yet.</source>
        <translation>In diesem Repository hat noch kein Reviewer berichtet.</translation>
    </message>
    <message>
        <source>No reviewer has reported yet.</source>
        <translation>Noch hat kein Reviewer berichtet.</translation>
    </message>
    <message>
        <source>No reviewer is known to have looked at %1</source>
        <translation>Soweit bekannt, hat kein Reviewer %1 angesehen</translation>
    </message>
    <message>
        <source>No reviewer is known to have looked at %1.</source>
        <translation>Soweit bekannt, hat kein Reviewer %1 angesehen.</translation>
    </message>
    <message>
        <source>No reviewer raised anything.</source>
        <translation>Kein Reviewer hat etwas gemeldet.</translation>
    </message>
    <message>
        <source>No reviews yet</source>
        <translation>Noch keine Reviews</translation>
    </message>
    <message>
        <source>No reviews yet. Start one with gavel review.</source>
        <translation>Noch keine Reviews. Starten Sie eines mit gavel review.</translation>
    </message>
    <message>
        <source>No row has that status.</source>
        <translation>Keine Zeile hat diesen Status.</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Keine Regel</translation>
    </message>
    <message>
        <source>No ruling is chosen.</source>
        <translation>Keine Entscheidung ist gewählt.</translation>
    </message>
    <message>
        <source>No sandbox works on this machine. They can do whatever you can.</source>
        <translation>Auf diesem Rechner funktioniert keine Sandbox. Die Programme können alles, was Sie können.</translation>
    </message>
    <message>
        <source>No seat is shown these files, which are binary, generated or outside its field: %1.</source>
        <translation>Kein Sitz sieht diese Dateien, die binär, generiert oder fachfremd sind: %1.</translation>
    </message>
    <message>
        <source>No seat is ticked.</source>
        <translation>Kein Sitz ist angehakt.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2.</source>
        <translation>Keine sichere Verbindung zu %1 möglich: %2.</translation>
    </message>
    <message>
        <source>No text came back for %1.</source>
        <translation>Für %1 kam kein Text zurück.</translation>
    </message>
    <message>
        <source>No verdict of the gate waits for this.</source>
        <translation>Kein Urteil des Gates wartet darauf.</translation>
    </message>
    <message>
        <source>Nobody has confirmed the fix of %1. A reviewer, a verifier or a person can.</source>
        <translation>Niemand hat den Fix von %1 bestätigt. Das kann ein Reviewer, ein Nachprüfer oder eine Person tun.</translation>
    </message>
    <message>
        <source>Nobody in the target's team is named %1. If the author is a member, give them that name.</source>
        <translation>Im Team des Ziels heißt niemand %1. Ist der Autor Mitglied, geben Sie ihm diesen Namen.</translation>
    </message>
    <message>
        <source>Nobody in the target's team vouches for having written it.</source>
        <translation>Niemand im Team des Ziels bürgt dafür, das geschrieben zu haben.</translation>
    </message>
    <message>
        <source>Nobody looked at %1</source>
        <translation>Niemand hat %1 angesehen</translation>
    </message>
    <message>
        <source>None in play.</source>
        <translation>Keiner ist offen.</translation>
    </message>
    <message>
        <source>None is set up. gavel provider presets lists starting points.</source>
        <translation>Keiner ist eingerichtet. gavel provider presets listet Vorlagen auf.</translation>
    </message>
    <message>
        <source>None of its findings survives, so it rests in this cycle.</source>
        <translation>Keiner seiner Befunde ist verblieben, daher pausiert er in diesem Zyklus.</translation>
    </message>
    <message>
        <source>None of these stands at present.</source>
        <translation>Derzeit besteht keiner davon.</translation>
    </message>
    <message>
        <source>None of those findings carries a fix that can be applied: an analyser's own, or a suggestion block.</source>
        <translation>Keiner dieser Befunde bringt einen anwendbaren Fix mit: den eines Analysetools oder einen suggestion-Block.</translation>
    </message>
    <message>
        <source>None of your clones has joined a hub.</source>
        <translation>Keiner Ihrer Klone ist einem Hub beigetreten.</translation>
    </message>
    <message>
        <source>None of your files has changed.</source>
        <translation>Keine Ihrer Dateien wurde geändert.</translation>
    </message>
    <message>
        <source>None that Gavel knows is installed.</source>
        <translation>Keines, das Gavel kennt, ist installiert.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>None: only let the seats answer</source>
        <translation>Keiner: nur die Sitze antworten lassen</translation>
    </message>
    <message>
        <source>None: the file is not signed</source>
        <translation>Keiner: Die Datei wird nicht signiert</translation>
    </message>
    <message>
        <source>None: the review passed.</source>
        <translation>Keine: Das Review ist bestanden.</translation>
    </message>
    <message>
        <source>Not a finding's file</source>
        <translation>Keine Datei eines Befunds</translation>
    </message>
    <message>
        <source>Not all of it was done.</source>
        <translation>Nicht alles wurde erledigt.</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Nicht angewendet</translation>
    </message>
    <message>
        <source>Not asked since the review changed</source>
        <translation>Seit der Änderung des Reviews nicht gefragt</translation>
    </message>
    <message>
        <source>Not asked yet</source>
        <translation>Noch nicht gefragt</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Not code</source>
        <translation>Kein Code</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Nicht bestätigt</translation>
    </message>
    <message>
        <source>Not counted while refuted or disputed: %1.</source>
        <translation>Nicht gezählt, solange widerlegt oder strittig: %1.</translation>
    </message>
    <message>
        <source>Not every seat finished</source>
        <translation>Nicht jeder Sitz wurde fertig</translation>
    </message>
    <message>
        <source>Not for this review</source>
        <translation>Nicht für dieses Review</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Not fully examined: %1</source>
        <translation>Nicht vollständig untersucht: %1</translation>
    </message>
    <message>
        <source>Not in scope (never invoked)</source>
        <translation>Nicht im Umfang (nie aufgerufen)</translation>
    </message>
    <message>
        <source>Not in scope, never invoked: %1</source>
        <translation>Nicht im Umfang, nie aufgerufen: %1</translation>
    </message>
    <message>
        <source>Not installed.</source>
        <translation>Nicht installiert.</translation>
    </message>
    <message>
        <source>Not known to have looked</source>
        <translation>Unklar, ob angesehen</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch unbekannt</translation>
    </message>
    <message>
        <source>Not listed: %1. See gavel show --all.</source>
        <translation>Nicht aufgeführt: %1. Siehe gavel show --all.</translation>
    </message>
    <message numerus="yes">
        <source>Not listed: %n finding(s) outside the scope of the change.</source>
        <translation>
            <numerusform>Nicht aufgeführt: %n Befund außerhalb des Umfangs der Änderung.</numerusform>
            <numerusform>Nicht aufgeführt: %n Befunde außerhalb des Umfangs der Änderung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Not reviewed yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht gelaufen</translation>
    </message>
    <message>
        <source>Not run on this code</source>
        <translation>Auf diesem Code nicht gelaufen</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Nicht gesendet</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Nicht gezeigt</translation>
    </message>
    <message>
        <source>Not structural</source>
        <translation>Nicht strukturell</translation>
    </message>
    <message>
        <source>Not taken in</source>
        <translation>Nicht eingelesen</translation>
    </message>
    <message>
        <source>Not tracked by git, and open to the model: %1</source>
        <translation>Nicht von git verfolgt und für das Modell lesbar: %1</translation>
    </message>
    <message>
        <source>Not tracked by git, and sent too: %1</source>
        <translation>Nicht von git verfolgt und mitgesendet: %1</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht genutzt</translation>
    </message>
    <message>
        <source>Notary</source>
        <translation>Notar</translation>
    </message>
    <message>
        <source>Notary agrees</source>
        <translation>Notar stimmt zu</translation>
    </message>
    <message>
        <source>Notary disagrees</source>
        <translation>Notar widerspricht</translation>
    </message>
    <message>
        <source>Notary: %1</source>
        <translation>Notar: %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note for the Mender</source>
        <translation>Notiz für den Mender</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Noted how a rule of the persona %1 is read</source>
        <translation>Auslegung einer Regel der Persona %1 notiert</translation>
    </message>
    <message>
        <source>Notes belong to a persona.</source>
        <translation>Notizen gehören zu einer Persona.</translation>
    </message>
    <message>
        <source>Notes for %1</source>
        <translation>Notizen für %1</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>Notizen…</translation>
    </message>
    <message>
        <source>Nothing called "%1" waits for a person.</source>
        <translation>Nichts namens „%1“ wartet auf eine Person.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Nothing has been reported yet.</source>
        <translation>Noch wurde nichts gemeldet.</translation>
    </message>
    <message>
        <source>Nothing has been sent yet. From now on gavel sync and the window send your reviews of committed work, except those that you hold back with gavel hub keep.</source>
        <translation>Noch wurde nichts gesendet. Ab jetzt senden gavel sync und das Fenster Ihre Reviews committeter Arbeit, außer denen, die Sie mit gavel hub keep zurückhalten.</translation>
    </message>
    <message>
        <source>Nothing has changed since the gate gave this verdict.</source>
        <translation>Seit diesem Urteil des Gates hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing has changed since the gate's last verdict, so it gives that again.</source>
        <translation>Seit dem letzten Urteil des Gates hat sich nichts geändert, daher wiederholt es dieses.</translation>
    </message>
    <message>
        <source>Nothing here is left to decide.</source>
        <translation>Hier ist nichts mehr zu entscheiden.</translation>
    </message>
    <message>
        <source>Nothing in this review suggests an entry.</source>
        <translation>Nichts in diesem Review legt einen Eintrag nahe.</translation>
    </message>
    <message>
        <source>Nothing is drafted yet</source>
        <translation>Noch ist nichts entworfen</translation>
    </message>
    <message>
        <source>Nothing is in dispute</source>
        <translation>Nichts ist strittig</translation>
    </message>
    <message>
        <source>Nothing is lost: the next sync goes on from here.</source>
        <translation>Nichts geht verloren: Die nächste Synchronisierung macht hier weiter.</translation>
    </message>
    <message>
        <source>Nothing is mended unattended while the review needs a person. %1</source>
        <translation>Solange das Review eine Person braucht, wird nichts unbeaufsichtigt behoben. %1</translation>
    </message>
    <message>
        <source>Nothing is raised in %1</source>
        <translation>In %1 ist nichts gemeldet</translation>
    </message>
    <message>
        <source>Nothing is sent.</source>
        <translation>Nichts wird gesendet.</translation>
    </message>
    <message>
        <source>Nothing is staged</source>
        <translation>Nichts ist vorgemerkt</translation>
    </message>
    <message>
        <source>Nothing is staged.</source>
        <translation>Nichts ist vorgemerkt.</translation>
    </message>
    <message>
        <source>Nothing is uncommitted</source>
        <translation>Alles ist committet</translation>
    </message>
    <message>
        <source>Nothing left to decide</source>
        <translation>Nichts mehr zu entscheiden</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts passt.</translation>
    </message>
    <message>
        <source>Nothing more runs by itself. Settle what stands, or take over to start a new loop.</source>
        <translation>Nichts läuft mehr von selbst. Klären Sie, was besteht, oder übernehmen Sie, um eine neue Schleife zu starten.</translation>
    </message>
    <message>
        <source>Nothing new fails in: %1</source>
        <translation>Nichts Neues schlägt fehl in: %1</translation>
    </message>
    <message>
        <source>Nothing passes the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>Nothing that this lens looks at has changed.</source>
        <translation>Nichts, was dieser Blickwinkel betrachtet, ist geändert.</translation>
    </message>
    <message>
        <source>Nothing to draft</source>
        <translation>Nichts zu entwerfen</translation>
    </message>
    <message>
        <source>Nothing to send</source>
        <translation>Nichts zu senden</translation>
    </message>
    <message>
        <source>Nothing waits for a ruling.</source>
        <translation>Nichts wartet auf eine Entscheidung.</translation>
    </message>
    <message>
        <source>Nothing waits on you.</source>
        <translation>Nichts wartet auf Sie.</translation>
    </message>
    <message>
        <source>Nothing was applied. Proposal %1 has the other fixes, and waits for you.</source>
        <translation>Nichts wurde angewendet. Vorschlag %1 enthält die übrigen Fixes und wartet auf Sie.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nichts wurde exportiert.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1. %2</source>
        <translation>Aus %1 wurde nichts importiert. %2</translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>Es wurde nichts entfernt.</translation>
    </message>
    <message>
        <source>Nothing was removed. gavel list shows the names.</source>
        <translation>Es wurde nichts entfernt. gavel list zeigt die Namen.</translation>
    </message>
    <message>
        <source>Nothing was sent, because %1.</source>
        <translation>Es wurde nichts gesendet: %1.</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>Nothing was verified.</source>
        <translation>Nichts wurde nachgeprüft.</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>Of all findings, those that a person dismissed.</source>
        <translation>Anteil aller Befunde, die eine Person verworfen hat.</translation>
    </message>
    <message>
        <source>Of all findings, those that a person took as real.</source>
        <translation>Anteil aller Befunde, die eine Person für echt hielt.</translation>
    </message>
    <message>
        <source>Of the citations that could be checked, those that were not in the code.</source>
        <translation>Anteil der prüfbaren Zitate, die nicht im Code standen.</translation>
    </message>
    <message>
        <source>Of the findings in reviews with other reviewers, those that nobody else raised and that were not refuted, withdrawn or dismissed.</source>
        <translation>Anteil der Befunde in Reviews mit anderen Reviewern, die sonst niemand gemeldet hat und die nicht widerlegt, zurückgezogen oder verworfen wurden.</translation>
    </message>
    <message>
        <source>Of the model calls that Gavel made. That of an imported report is unknown.</source>
        <translation>Der Modellaufrufe von Gavel. Die eines importierten Berichts sind unbekannt.</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message numerus="yes">
        <source>Offline, %n to send</source>
        <translation>
            <numerusform>Offline, %n zu senden</numerusform>
            <numerusform>Offline, %n zu senden</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline, and trying again. %1</source>
        <translation>Offline; ein neuer Versuch folgt. %1</translation>
    </message>
    <message>
        <source>Offline. You can go on working.</source>
        <translation>Offline. Sie können weiterarbeiten.</translation>
    </message>
    <message numerus="yes">
        <source>Offline. You can go on working: %n entry(s) will be sent later.</source>
        <translation>
            <numerusform>Offline. Sie können weiterarbeiten: %n Eintrag wird später gesendet.</numerusform>
            <numerusform>Offline. Sie können weiterarbeiten: %n Einträge werden später gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>On Debian, install libqt6sql6-psql.</source>
        <translation>Installieren Sie unter Debian libqt6sql6-psql.</translation>
    </message>
    <message>
        <source>On Debian, install libqt6sql6-sqlite.</source>
        <translation>Installieren Sie unter Debian libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>On Debian, install openssh-client.</source>
        <translation>Installieren Sie unter Debian openssh-client.</translation>
    </message>
    <message>
        <source>On code that has changed since, and standing until the fix is confirmed: %1.</source>
        <translation>Auf seither geändertem Code und bestehend, bis der Fix bestätigt ist: %1.</translation>
    </message>
    <message>
        <source>On the %1 page</source>
        <translation>Auf der Seite „%1“</translation>
    </message>
    <message>
        <source>One commit</source>
        <translation>Ein Commit</translation>
    </message>
    <message>
        <source>One demanding reader of a document.</source>
        <translation>Ein anspruchsvoller Leser für ein Dokument.</translation>
    </message>
    <message>
        <source>One document</source>
        <translation>Ein Dokument</translation>
    </message>
    <message>
        <source>One key stands twice in the team.</source>
        <translation>Ein Schlüssel steht zweimal im Team.</translation>
    </message>
    <message>
        <source>One on each line. No shell reads them.</source>
        <translation>Eines je Zeile. Keine Shell liest sie.</translation>
    </message>
    <message>
        <source>One problem, rated %1. It counts once, as %2.</source>
        <translation>Ein Problem, eingestuft als %1. Es zählt einmal, als %2.</translation>
    </message>
    <message numerus="yes">
        <source>One review with %n finding(s).</source>
        <translation>
            <numerusform>Ein Review mit %n Befund.</numerusform>
            <numerusform>Ein Review mit %n Befunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>One review, with the verdict.</source>
        <translation>Ein Review mit dem Urteil.</translation>
    </message>
    <message>
        <source>One reviewer raises findings in %1</source>
        <translation>Ein Reviewer meldet Befunde in %1</translation>
    </message>
    <message>
        <source>One that has ended opens by its number.</source>
        <translation>Einen beendeten öffnen Sie über seine Nummer.</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Only a lead can answer the gate.</source>
        <translation>Nur ein Lead kann dem Gate antworten.</translation>
    </message>
    <message>
        <source>Only a lead can approve a proposal, or overturn an approval.</source>
        <translation>Nur ein Lead kann einen Vorschlag freigeben oder eine Freigabe aufheben.</translation>
    </message>
    <message>
        <source>Only a lead can end a dispute.</source>
        <translation>Nur ein Lead kann einen Streitfall beenden.</translation>
    </message>
    <message>
        <source>Only a lead can override a lead's ruling.</source>
        <translation>Nur ein Lead kann die Entscheidung eines Leads aufheben.</translation>
    </message>
    <message>
        <source>Only a lead can undo what somebody else did.</source>
        <translation>Nur ein Lead kann zurücknehmen, was jemand anderes getan hat.</translation>
    </message>
    <message>
        <source>Only a lead ends a dispute, approves, or overrides what a lead or another has done.</source>
        <translation>Nur ein Lead beendet einen Streitfall, gibt frei oder hebt auf, was ein Lead oder jemand anderes getan hat.</translation>
    </message>
    <message>
        <source>Only a person ends a dispute: by a ruling, or for a GAP- challenge by a waiver.</source>
        <translation>Nur eine Person beendet einen Streitfall: durch eine Entscheidung oder, bei einer GAP-Rückfrage, durch Erlassen.</translation>
    </message>
    <message>
        <source>Only a regrade takes a severity.</source>
        <translation>Nur beim Umstufen gibt es einen Schweregrad.</translation>
    </message>
    <message>
        <source>Only a ruling ends a veto.</source>
        <translation>Nur eine Entscheidung beendet ein Veto.</translation>
    </message>
    <message>
        <source>Only a ruling ends a veto; mark it fixed once the design has changed.</source>
        <translation>Nur eine Entscheidung beendet ein Veto; markieren Sie es als behoben, sobald der Entwurf geändert ist.</translation>
    </message>
    <message>
        <source>Only an escalation or the Notary's disagreement takes an answer. Change the work or rule on its findings, and ask again.</source>
        <translation>Nur eine Eskalation oder ein Widerspruch des Notars lässt sich beantworten. Ändern Sie die Arbeit oder entscheiden Sie über ihre Befunde und fragen Sie erneut.</translation>
    </message>
    <message>
        <source>Only apply the fixes that findings carry</source>
        <translation>Nur die Fixes anwenden, die Befunde mitbringen</translation>
    </message>
    <message>
        <source>Only approved patches have changed it.</source>
        <translation>Nur freigegebene Patches haben sie geändert.</translation>
    </message>
    <message>
        <source>Only deferring and accepting a risk take an end date.</source>
        <translation>Ein Enddatum gibt es nur beim Zurückstellen und beim Akzeptieren eines Risikos.</translation>
    </message>
    <message>
        <source>Only entries that have all these words</source>
        <translation>Nur Einträge mit all diesen Wörtern</translation>
    </message>
    <message>
        <source>Only get answers: examine and weigh nothing</source>
        <translation>Nur Antworten einholen: nichts untersuchen oder abwägen</translation>
    </message>
    <message>
        <source>Only if a gateway needs another</source>
        <translation>Nur wenn ein Gateway eine andere braucht</translation>
    </message>
    <message>
        <source>Only if it goes through a gateway</source>
        <translation>Nur bei einem Gateway</translation>
    </message>
    <message>
        <source>Only in changed lines</source>
        <translation>Nur in geänderten Zeilen</translation>
    </message>
    <message>
        <source>Only list the uncommitted files that would go into it</source>
        <translation>Nur die nicht committeten Dateien auflisten, die hineinkämen</translation>
    </message>
    <message>
        <source>Only list them</source>
        <translation>Nur auflisten</translation>
    </message>
    <message>
        <source>Only list what would be taken in</source>
        <translation>Nur auflisten, was eingelesen würde</translation>
    </message>
    <message>
        <source>Only old failures are left</source>
        <translation>Nur alte Fehlschläge bleiben</translation>
    </message>
    <message>
        <source>Only print them, and record nothing</source>
        <translation>Nur ausgeben und nichts festhalten</translation>
    </message>
    <message>
        <source>Only print what would be sent</source>
        <translation>Nur ausgeben, was gesendet würde</translation>
    </message>
    <message>
        <source>Only print what would be sent, and where</source>
        <translation>Nur ausgeben, was wohin gesendet würde</translation>
    </message>
    <message>
        <source>Only record the approval</source>
        <translation>Nur die Freigabe festhalten</translation>
    </message>
    <message>
        <source>Only say what that would take back</source>
        <translation>Nur sagen, was zurückgenommen würde</translation>
    </message>
    <message>
        <source>Only seats with a surviving finding sit again; the others' coverage carries over.</source>
        <translation>Nur Sitze mit einem verbliebenen Befund tagen erneut; die Abdeckung der anderen gilt weiter.</translation>
    </message>
    <message>
        <source>Only the database's owner can add or remove members. Give --hub a URL with that login.</source>
        <translation>Nur der Eigentümer der Datenbank kann Mitglieder aufnehmen oder entfernen. Geben Sie --hub eine URL mit diesem Login.</translation>
    </message>
    <message>
        <source>Only the files of the change can be marked as reviewed.</source>
        <translation>Nur die Dateien der Änderung lassen sich als geprüft markieren.</translation>
    </message>
    <message>
        <source>Only the findings' own files.</source>
        <translation>Nur die Dateien der Befunde.</translation>
    </message>
    <message>
        <source>Only the lines in the patch are known. The others are shown blank.</source>
        <translation>Nur die Zeilen im Patch sind bekannt. Die übrigen erscheinen leer.</translation>
    </message>
    <message>
        <source>Only the rows with this status; repeat for more</source>
        <translation>Nur Zeilen mit diesem Status; wiederholbar</translation>
    </message>
    <message>
        <source>Only these findings or challenges</source>
        <translation>Nur diese Befunde oder Rückfragen</translation>
    </message>
    <message>
        <source>Only these reports (default: all, and compare them)</source>
        <translation>Nur diese Berichte (Vorgabe: alle, samt Vergleich)</translation>
    </message>
    <message>
        <source>Only these reviewers, each with its rules</source>
        <translation>Nur diese Reviewer, jeweils mit ihren Regeln</translation>
    </message>
    <message>
        <source>Only this cycle</source>
        <translation>Nur dieser Zyklus</translation>
    </message>
    <message>
        <source>Only those for this reviewer</source>
        <translation>Nur die für diesen Reviewer</translation>
    </message>
    <message>
        <source>Only until</source>
        <translation>Nur bis</translation>
    </message>
    <message>
        <source>Only what people decided</source>
        <translation>Nur, was Personen entschieden haben</translation>
    </message>
    <message>
        <source>Only when I ask</source>
        <translation>Nur auf meinen Wunsch</translation>
    </message>
    <message>
        <source>Only whitespace changes here, and whitespace is being ignored.</source>
        <translation>Hier ändert sich nur Leerraum, und Leerraum wird ignoriert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>verb</comment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a card, fold or cell</source>
        <translation>Karte, Falte oder Zelle öffnen</translation>
    </message>
    <message>
        <source>Open a clone of it, or add it here as a remote.</source>
        <translation>Öffnen Sie einen Klon davon oder fügen Sie es hier als Remote hinzu.</translation>
    </message>
    <message>
        <source>Open a clone of the pull request's project.</source>
        <translation>Öffnen Sie einen Klon des Projekts, zu dem der Pull-Request gehört.</translation>
    </message>
    <message>
        <source>Open a document or a patch</source>
        <translation>Dokument oder Patch öffnen</translation>
    </message>
    <message>
        <source>Open a file or patch…</source>
        <translation>Datei oder Patch öffnen…</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Pull-Request öffnen</translation>
    </message>
    <message>
        <source>Open a pull request…</source>
        <translation>Pull-Request öffnen…</translation>
    </message>
    <message>
        <source>Open a repository</source>
        <translation>Repository öffnen</translation>
    </message>
    <message>
        <source>Open a repository and choose the change first.</source>
        <translation>Öffnen Sie zuerst ein Repository und wählen Sie die Änderung.</translation>
    </message>
    <message>
        <source>Open a repository to begin, or try the demo. It needs no account, key or network.</source>
        <translation>Öffnen Sie zu Beginn ein Repository oder probieren Sie die Demo aus. Sie braucht weder Konto noch Schlüssel oder Netzwerk.</translation>
    </message>
    <message>
        <source>Open a repository to join a hub with it.</source>
        <translation>Öffnen Sie ein Repository, um damit einem Hub beizutreten.</translation>
    </message>
    <message>
        <source>Open a repository…</source>
        <translation>Repository öffnen…</translation>
    </message>
    <message>
        <source>Open challenge</source>
        <translation>Rückfrage öffnen</translation>
    </message>
    <message>
        <source>Open dispute</source>
        <translation>Streitfall öffnen</translation>
    </message>
    <message>
        <source>Open in my editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Open it in a clone of its repository, or ask for a self-contained file.</source>
        <translation>Öffnen Sie es in einem Klon seines Repositorys oder bitten Sie um eine eigenständige Datei.</translation>
    </message>
    <message>
        <source>Open one first.</source>
        <translation>Öffnen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Open pull requests</source>
        <translation>Offene Pull-Requests</translation>
    </message>
    <message>
        <source>Open the challenge</source>
        <translation>Rückfrage öffnen</translation>
    </message>
    <message>
        <source>Open the folder that it is in.</source>
        <translation>Öffnen Sie den Ordner, in dem die Datei liegt.</translation>
    </message>
    <message>
        <source>Open the original report</source>
        <translation>Originalbericht öffnen</translation>
    </message>
    <message>
        <source>Open the panel from the header to see why, and to resume it.</source>
        <translation>Öffnen Sie das Gremium in der Kopfzeile, um den Grund zu sehen und fortzusetzen.</translation>
    </message>
    <message>
        <source>Open the row's dispute or challenge</source>
        <translation>Streitfall oder Rückfrage der Zeile öffnen</translation>
    </message>
    <message>
        <source>Open the window on this repository, or on a .gavel file</source>
        <translation>Das Fenster für dieses Repository oder eine .gavel-Datei öffnen</translation>
    </message>
    <message>
        <source>Opened %1 in your editor.</source>
        <translation>%1 in Ihrem Editor geöffnet.</translation>
    </message>
    <message>
        <source>Opened cycle %1 on %2</source>
        <translation>Zyklus %1 auf %2 eröffnet</translation>
    </message>
    <message>
        <source>Opened with tools</source>
        <translation>Mit Tools geöffnet</translation>
    </message>
    <message>
        <source>Opening the file…</source>
        <translation>Datei wird geöffnet…</translation>
    </message>
    <message>
        <source>Opening the pull request…</source>
        <translation>Pull-Request wird geöffnet…</translation>
    </message>
    <message>
        <source>Opening the repository…</source>
        <translation>Repository wird geöffnet…</translation>
    </message>
    <message>
        <source>Opening the review…</source>
        <translation>Review wird geöffnet…</translation>
    </message>
    <message>
        <source>Optional, such as WORK_GITLAB_TOKEN</source>
        <translation>Optional, etwa WORK_GITLAB_TOKEN</translation>
    </message>
    <message>
        <source>Optional. Iterations are counted for each phase</source>
        <translation>Optional. Durchgänge werden je Phase gezählt</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Original report</source>
        <translation>Originalbericht</translation>
    </message>
    <message>
        <source>Original: </source>
        <translation>Ursprünglich: </translation>
    </message>
    <message>
        <source>Other model calls: %1.</source>
        <translation>Andere Modellaufrufe: %1.</translation>
    </message>
    <message>
        <source>Other proposals</source>
        <translation>Andere Vorschläge</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Out of scope</source>
        <translation>Nicht im Umfang</translation>
    </message>
    <message>
        <source>Outcome: %1. %2</source>
        <translation>Ausgang: %1. %2</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Ausgabe von %1</translation>
    </message>
    <message>
        <source>Output price</source>
        <translation>Ausgabepreis</translation>
    </message>
    <message>
        <source>Outside its scope</source>
        <translation>Nicht im Umfang</translation>
    </message>
    <message>
        <source>Outside the change</source>
        <translation>Außerhalb der Änderung</translation>
    </message>
    <message numerus="yes">
        <source>Over %n review(s). Pale bars rest on fewer than %1 cases.</source>
        <translation>
            <numerusform>Über %n Review. Blasse Balken beruhen auf weniger als %1 Fällen.</numerusform>
            <numerusform>Über %n Reviews. Blasse Balken beruhen auf weniger als %1 Fällen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Over-eager gatekeeper</source>
        <translation>Übereifriger Gatekeeper</translation>
    </message>
    <message>
        <source>Overall Verdict: </source>
        <translation>Gesamturteil: </translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überschneidung</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Überschneidungen</translation>
    </message>
    <message>
        <source>PATH, PATH:LINE or PATH:FIRST-LAST, from the root</source>
        <translation>PFAD, PFAD:ZEILE oder PFAD:VON-BIS, ab der Wurzel</translation>
    </message>
    <message>
        <source>Packing the code</source>
        <translation>Der Code wird gepackt</translation>
    </message>
    <message>
        <source>Panel %1: %2</source>
        <translation>Gremium %1: %2</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Gremien</translation>
    </message>
    <message>
        <source>Part %1 of %2 (%3)</source>
        <translation>Teil %1 von %2 (%3)</translation>
    </message>
    <message>
        <source>Part of the reply from %1 could not be read.</source>
        <translation>Ein Teil der Antwort von %1 war nicht lesbar.</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Teilweise</translation>
    </message>
    <message>
        <source>Partly fixed</source>
        <translation>Teilweise behoben</translation>
    </message>
    <message>
        <source>Partly fixes</source>
        <translation>Behebt teilweise</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Pass a BLOCKED document, with --reason</source>
        <translation>Ein Dokument trotz BLOCKED durchwinken, mit --reason</translation>
    </message>
    <message>
        <source>Pass on</source>
        <translation>Weiterreichen</translation>
    </message>
    <message>
        <source>Pass on what came by file</source>
        <translation>Per Datei Erhaltenes weiterreichen</translation>
    </message>
    <message>
        <source>Pass on what came by file…</source>
        <translation>Per Datei Erhaltenes weiterreichen…</translation>
    </message>
    <message>
        <source>Pass signed decisions from desks to CI</source>
        <translation>Signierte Entscheidungen vom Arbeitsplatz an die CI geben</translation>
    </message>
    <message>
        <source>Passes your code on to the model's vendor. Support for schemas and tools varies by model.</source>
        <translation>Reicht Ihren Code an den Hersteller des Modells weiter. Schemas und Tools unterstützt nicht jedes Modell.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Paste a key. It is never shown again.</source>
        <translation>Schlüssel einfügen. Er wird nie wieder angezeigt.</translation>
    </message>
    <message>
        <source>Paste a report</source>
        <translation>Bericht einfügen</translation>
    </message>
    <message>
        <source>Paste a report…</source>
        <translation>Bericht einfügen…</translation>
    </message>
    <message>
        <source>Paste one or more DELEGATION RESPONSE records.</source>
        <translation>Fügen Sie einen oder mehrere Datensätze DELEGATION RESPONSE ein.</translation>
    </message>
    <message>
        <source>Pasted in</source>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>Patch file</source>
        <translation>Patchdatei</translation>
    </message>
    <message>
        <source>Patching the symptom again.</source>
        <translation>Das Symptom erneut flicken.</translation>
    </message>
    <message>
        <source>Per-Skill Validation</source>
        <translation>Validierung je Reviewer</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Persona %1</source>
        <translation>Persona %1</translation>
    </message>
    <message>
        <source>Persona: its id, or the path of its file</source>
        <translation>Persona: ihre ID oder der Pfad ihrer Datei</translation>
    </message>
    <message>
        <source>Persona: the phase that iterations are counted in</source>
        <translation>Persona: die Phase, in der Durchgänge gezählt werden</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Picked for the Notary: gavel notary %1</source>
        <translation>Für den Notar ausgewählt: gavel notary %1</translation>
    </message>
    <message>
        <source>Pipe them into your hand-back-command</source>
        <translation>In Ihren hand-back-command leiten</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Place it there</source>
        <translation>Dort verorten</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Stelle: %1</translation>
    </message>
    <message>
        <source>Placed %1 at %2</source>
        <translation>%1 bei %2 verortet</translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation>Plan für %1</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation>Standpunkt von %1</translation>
    </message>
    <message>
        <source>Post no finding below this</source>
        <translation>Keinen Befund unterhalb davon senden</translation>
    </message>
    <message>
        <source>Post no review and no findings</source>
        <translation>Kein Review und keine Befunde senden</translation>
    </message>
    <message>
        <source>Post no rulings</source>
        <translation>Keine Entscheidungen senden</translation>
    </message>
    <message>
        <source>Post the findings, rulings and a status to the pull request</source>
        <translation>Befunde, Entscheidungen und einen Status an den Pull-Request senden</translation>
    </message>
    <message>
        <source>Post without asking; needed where there is no terminal</source>
        <translation>Ohne Nachfrage senden; nötig, wo es kein Terminal gibt</translation>
    </message>
    <message>
        <source>Posted to %1, as %2:</source>
        <translation>An %1 gesendet, als %2:</translation>
    </message>
    <message>
        <source>Posting comment %1 of %2</source>
        <translation>Kommentar %1 von %2 wird gesendet</translation>
    </message>
    <message>
        <source>Posting reply %1 of %2</source>
        <translation>Antwort %1 von %2 wird gesendet</translation>
    </message>
    <message>
        <source>Posting the review</source>
        <translation>Das Review wird gesendet</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Press the key for “%1”. Esc keeps what it has.</source>
        <translation>Drücken Sie die Taste für „%1“. Esc behält die bisherige.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorige Änderung</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>Vorige Datei</translation>
    </message>
    <message>
        <source>Previous finding or row</source>
        <translation>Voriger Befund oder vorige Zeile</translation>
    </message>
    <message>
        <source>Previous kind of row</source>
        <translation>Vorige Art von Zeilen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Print a proposal again (default: the latest)</source>
        <translation>Einen Vorschlag erneut ausgeben (Vorgabe: den neuesten)</translation>
    </message>
    <message>
        <source>Print a report as it came in</source>
        <translation>Einen Bericht im Original ausgeben</translation>
    </message>
    <message>
        <source>Print or search the review's ledger, or its cycles and rounds</source>
        <translation>Das Journal des Reviews oder seine Zyklen und Runden ausgeben oder durchsuchen</translation>
    </message>
    <message>
        <source>Print the committee's final report, with the evidence for each fix</source>
        <translation>Den Abschlussbericht des Ausschusses ausgeben, mit dem Beleg für jeden Fix</translation>
    </message>
    <message>
        <source>Print the cross-validation matrix</source>
        <translation>Die Abgleichsmatrix ausgeben</translation>
    </message>
    <message>
        <source>Print the cycle's report, and say whether the code has moved on</source>
        <translation>Den Bericht des Zyklus ausgeben und sagen, ob sich der Code geändert hat</translation>
    </message>
    <message>
        <source>Print the open DELEGATION REQUEST records</source>
        <translation>Die offenen Datensätze DELEGATION REQUEST ausgeben</translation>
    </message>
    <message>
        <source>Print the review as it stands, or some findings in full; or export it</source>
        <translation>Das Review im jetzigen Stand oder einzelne Befunde ausgeben, oder es exportieren</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Print the whole policy, and not a patch</source>
        <translation>Die ganze Richtlinie statt eines Patches ausgeben</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Print what has changed since the last cycle</source>
        <translation>Ausgeben, was sich seit dem letzten Zyklus geändert hat</translation>
    </message>
    <message>
        <source>Print what waits for a person, and what each choice would do</source>
        <translation>Ausgeben, was auf eine Person wartet und was jede Wahl bewirken würde</translation>
    </message>
    <message>
        <source>Print what would be posted, and post nothing</source>
        <translation>Ausgeben, was gesendet würde, und nichts senden</translation>
    </message>
    <message>
        <source>Private review</source>
        <translation>Privates Review</translation>
    </message>
    <message>
        <source>Problems that stand</source>
        <translation>Bestehende Probleme</translation>
    </message>
    <message>
        <source>Proceed</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>Vorschlag %1</translation>
    </message>
    <message>
        <source>Proposal %1 has no fix for %2.</source>
        <translation>Vorschlag %1 hat keinen Fix für %2.</translation>
    </message>
    <message>
        <source>Proposal %1 has not been approved.</source>
        <translation>Vorschlag %1 ist nicht freigegeben.</translation>
    </message>
    <message>
        <source>Proposal %1 is not what its hash stands for, so nothing was written.</source>
        <translation>Vorschlag %1 ist nicht das, wofür sein Hash steht, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Proposal %1 no longer waits for a decision (%2).</source>
        <translation>Vorschlag %1 wartet nicht mehr auf eine Entscheidung (%2).</translation>
    </message>
    <message>
        <source>Proposal %1 no longer waits for a decision.</source>
        <translation>Vorschlag %1 wartet nicht mehr auf eine Entscheidung.</translation>
    </message>
    <message>
        <source>Proposal %1 waits on the Mender page.</source>
        <translation>Vorschlag %1 wartet auf der Seite „Mender“.</translation>
    </message>
    <message>
        <source>Proposal %1 was applied, and other code has been reviewed since.</source>
        <translation>Vorschlag %1 wurde angewendet, und seitdem wurde anderer Code geprüft.</translation>
    </message>
    <message>
        <source>Proposal %1 was drafted without these checks. Draft it again to have it tested.</source>
        <translation>Vorschlag %1 wurde ohne diese Checks entworfen. Entwerfen Sie ihn neu, damit er getestet wird.</translation>
    </message>
    <message>
        <source>Proposal %1: %2</source>
        <translation>Vorschlag %1: %2</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Propose an entry for the decisions registry</source>
        <translation>Einen Eintrag für das Entscheidungsregister vorschlagen</translation>
    </message>
    <message>
        <source>Proves nothing</source>
        <translation>Beweist nichts</translation>
    </message>
    <message>
        <source>Provider of %1</source>
        <translation>Anbieter von %1</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Publish to the pull request</source>
        <translation>Im Pull-Request veröffentlichen</translation>
    </message>
    <message>
        <source>Publish to the pull request…</source>
        <translation>Im Pull-Request veröffentlichen…</translation>
    </message>
    <message>
        <source>Publish without comments on lines, which puts the findings into the review's text.</source>
        <translation>Veröffentlichen Sie ohne Zeilenkommentare; die Befunde stehen dann im Text des Reviews.</translation>
    </message>
    <message>
        <source>Published to %1</source>
        <translation>Auf %1 veröffentlicht</translation>
    </message>
    <message>
        <source>Published to %1.</source>
        <translation>Auf %1 veröffentlicht.</translation>
    </message>
    <message>
        <source>Publishing again sends only what has not arrived.</source>
        <translation>Erneutes Veröffentlichen sendet nur, was nicht angekommen ist.</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>Pull request</source>
        <translation>Pull-Request</translation>
    </message>
    <message>
        <source>Pushing to the branch %1</source>
        <translation>Push auf den Branch %1</translation>
    </message>
    <message>
        <source>Put --report, --patch or --document before it.</source>
        <translation>Setzen Sie --report, --patch oder --document davor.</translation>
    </message>
    <message>
        <source>Put a backslash before any bracket that stands for itself.</source>
        <translation>Setzen Sie einen Backslash vor jede Klammer, die für sich selbst steht.</translation>
    </message>
    <message>
        <source>Put a line of “---” after its last key.</source>
        <translation>Setzen Sie eine Zeile „---“ hinter den letzten Schlüssel.</translation>
    </message>
    <message>
        <source>Put a real folder there, or make the change by hand.</source>
        <translation>Legen Sie dort einen echten Ordner an oder ändern Sie es von Hand.</translation>
    </message>
    <message numerus="yes">
        <source>Put away %n</source>
        <translation>
            <numerusform>%n wegräumen</numerusform>
            <numerusform>%n wegräumen</numerusform>
        </translation>
    </message>
    <message>
        <source>Put away what was just settled</source>
        <translation>Eben Erledigtes wegräumen</translation>
    </message>
    <message>
        <source>Put findings into one cluster</source>
        <translation>Befunde zu einem Cluster zusammenführen</translation>
    </message>
    <message>
        <source>Put it on the PATH, or in the project's .venv or node_modules.</source>
        <translation>Legen Sie es in den PATH oder in .venv oder node_modules des Projekts.</translation>
    </message>
    <message>
        <source>Put one directly after the colon.</source>
        <translation>Schreiben Sie ihn direkt hinter den Doppelpunkt.</translation>
    </message>
    <message>
        <source>Put some in .semgrep.yml or in a .semgrep folder.</source>
        <translation>Legen Sie welche in .semgrep.yml oder einen Ordner .semgrep.</translation>
    </message>
    <message>
        <source>Put that file back as it was, or review the current code and draft again.</source>
        <translation>Stellen Sie diese Datei wieder her, oder prüfen Sie den aktuellen Code und entwerfen Sie neu.</translation>
    </message>
    <message>
        <source>Put that right and undo again, or take the patch out by hand.</source>
        <translation>Bringen Sie das in Ordnung und nehmen Sie erneut zurück, oder entfernen Sie den Patch von Hand.</translation>
    </message>
    <message>
        <source>Put the file itself here.</source>
        <translation>Legen Sie die Datei selbst hier ab.</translation>
    </message>
    <message>
        <source>Put the file itself there.</source>
        <translation>Legen Sie die Datei selbst dort ab.</translation>
    </message>
    <message>
        <source>Put the key in an environment variable, and name it: gavel provider add %1 --key-variable NAME</source>
        <translation>Legen Sie den Schlüssel in eine Umgebungsvariable und nennen Sie diese: gavel provider add %1 --key-variable NAME</translation>
    </message>
    <message>
        <source>Put the key in the environment variable %1.</source>
        <translation>Legen Sie den Schlüssel in die Umgebungsvariable %1.</translation>
    </message>
    <message>
        <source>Put the policy itself there.</source>
        <translation>Legen Sie die Richtlinie selbst dort ab.</translation>
    </message>
    <message>
        <source>Put the token into an environment variable instead.</source>
        <translation>Legen Sie das Token stattdessen in eine Umgebungsvariable.</translation>
    </message>
    <message>
        <source>Qt's PostgreSQL driver is not installed.</source>
        <translation>Der PostgreSQL-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
        <source>Qt's SQLite driver is not installed.</source>
        <translation>Der SQLite-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Quoted, and not found:</source>
        <translation>Zitiert und nicht gefunden:</translation>
    </message>
    <message>
        <source>Quoted, but not found</source>
        <translation>Zitiert, aber nicht gefunden</translation>
    </message>
    <message>
        <source>Quoting and other mistakes in the changed .sh and .bash scripts.</source>
        <translation>Quoting- und andere Fehler in den geänderten .sh- und .bash-Skripten.</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>PFLICHT</translation>
    </message>
    <message>
        <source>Raise it, or leave it empty for no cap.</source>
        <translation>Erhöhen Sie sie oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>Raise the provider's output limit, or lower its effort.</source>
        <translation>Erhöhen Sie das Ausgabelimit des Anbieters oder senken Sie den Aufwand.</translation>
    </message>
    <message>
        <source>Raise the provider's timeout, or choose a faster model.</source>
        <translation>Erhöhen Sie das Zeitlimit des Anbieters oder wählen Sie ein schnelleres Modell.</translation>
    </message>
    <message>
        <source>Raise the provider's timeout, or review a smaller change.</source>
        <translation>Erhöhen Sie das Zeitlimit des Anbieters oder prüfen Sie eine kleinere Änderung.</translation>
    </message>
    <message>
        <source>Raised by %1</source>
        <translation>Gemeldet von %1</translation>
    </message>
    <message numerus="yes">
        <source>Raised by %1 of %n reviewer(s)</source>
        <translation>
            <numerusform>Von %1 von %n Reviewer gemeldet</numerusform>
            <numerusform>Von %1 von %n Reviewern gemeldet</numerusform>
        </translation>
    </message>
    <message>
        <source>Raised findings</source>
        <translation>Befunde gemeldet</translation>
    </message>
    <message>
        <source>Raising it again while that reason holds.</source>
        <translation>Es erneut melden, solange dieser Grund gilt.</translation>
    </message>
    <message numerus="yes">
        <source>Ran %n check(s)</source>
        <translation>
            <numerusform>%n Check ausgeführt</numerusform>
            <numerusform>%n Checks ausgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Rated too high</source>
        <translation>Zu hoch eingestuft</translation>
    </message>
    <message>
        <source>Rated too low</source>
        <translation>Zu niedrig eingestuft</translation>
    </message>
    <message>
        <source>Ratings differ</source>
        <translation>Einstufungen weichen ab</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Raw reply of %1</source>
        <translation>Rohantwort von %1</translation>
    </message>
    <message>
        <source>Raw reply…</source>
        <translation>Rohantwort…</translation>
    </message>
    <message>
        <source>Read a sealed packet, give an opinion on it, or have a model do so</source>
        <translation>Ein versiegeltes Paket lesen, dazu Stellung nehmen oder ein Modell das tun lassen</translation>
    </message>
    <message>
        <source>Read a signed export, and not the remote</source>
        <translation>Einen signierten Export statt des Remotes lesen</translation>
    </message>
    <message>
        <source>Read again by %1</source>
        <translation>Erneut gelesen von %1</translation>
    </message>
    <message>
        <source>Read again by %1: %2</source>
        <translation>Erneut gelesen von %1: %2</translation>
    </message>
    <message>
        <source>Read both positions</source>
        <translation>Beide Standpunkte lesen</translation>
    </message>
    <message>
        <source>Read it, and approve it.</source>
        <translation>Lesen Sie ihn und geben Sie ihn frei.</translation>
    </message>
    <message numerus="yes">
        <source>Read the code of %n finding(s) again</source>
        <translation>
            <numerusform>Code von %n Befund erneut gelesen</numerusform>
            <numerusform>Code von %n Befunden erneut gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the exchange</source>
        <translation>Austausch lesen</translation>
    </message>
    <message>
        <source>Read the packet…</source>
        <translation>Paket lesen…</translation>
    </message>
    <message>
        <source>Read the proposal</source>
        <translation>Vorschlag lesen</translation>
    </message>
    <message>
        <source>Read the requests…</source>
        <translation>Anfragen lesen…</translation>
    </message>
    <message>
        <source>Read the review</source>
        <translation>Das Review lesen</translation>
    </message>
    <message>
        <source>Read what the gate saw…</source>
        <translation>Lesen, was das Gate sah…</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Readiness: %1</source>
        <translation>Bereitschaft: %1</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Deutung</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Reading a private project and publishing need a token. Each token goes to its own host and nowhere else.</source>
        <translation>Private Projekte zu lesen und zu veröffentlichen, braucht ein Token. Jedes Token geht nur an seinen eigenen Host.</translation>
    </message>
    <message>
        <source>Reading the change</source>
        <translation>Die Änderung wird gelesen</translation>
    </message>
    <message>
        <source>Reading the code…</source>
        <translation>Code wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Ordner wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the ledger…</source>
        <translation>Journal wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the pull request…</source>
        <translation>Pull-Request wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the reports…</source>
        <translation>Berichte werden gelesen…</translation>
    </message>
    <message>
        <source>Reading the report…</source>
        <translation>Bericht wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the reviews…</source>
        <translation>Reviews werden gelesen…</translation>
    </message>
    <message>
        <source>Reading the settings…</source>
        <translation>Einstellungen werden gelesen…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Ready with disputes</source>
        <translation>Bereit mit Streitfällen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Reason for the answer</source>
        <translation>Begründung der Antwort</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Rebut</source>
        <translation>Zurückweisen</translation>
    </message>
    <message>
        <source>Rebut the answer</source>
        <translation>Antwort zurückweisen</translation>
    </message>
    <message>
        <source>Rebutted by %1: </source>
        <translation>Zurückgewiesen von %1: </translation>
    </message>
    <message>
        <source>Rebutted the defence of %1</source>
        <translation>Verteidigung von %1 zurückgewiesen</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Receiving entries from the hub</source>
        <translation>Einträge werden vom Hub empfangen</translation>
    </message>
    <message>
        <source>Recent reviews</source>
        <translation>Letzte Reviews</translation>
    </message>
    <message>
        <source>Recommended fix:</source>
        <translation>Empfohlener Fix:</translation>
    </message>
    <message>
        <source>Reconciled to %1, the highest rating that stands.</source>
        <translation>Abgeglichen auf %1, die höchste bestehende Einstufung.</translation>
    </message>
    <message>
        <source>Record a decision</source>
        <translation>Ins Register eintragen</translation>
    </message>
    <message>
        <source>Record a decision…</source>
        <translation>Ins Register eintragen…</translation>
    </message>
    <message>
        <source>Record a ruling on findings or clusters</source>
        <translation>Über Befunde oder Cluster entscheiden</translation>
    </message>
    <message>
        <source>Record answer</source>
        <translation>Antwort festhalten</translation>
    </message>
    <message>
        <source>Record it</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>Record it after a final HIGH, Approve or escalation.</source>
        <translation>Halten Sie ihn nach einem endgültigen HIGH, einer Freigabe oder einer Eskalation fest.</translation>
    </message>
    <message>
        <source>Record it although the team's hub is expected to refuse it</source>
        <translation>Festhalten, obwohl der Hub des Teams es voraussichtlich ablehnt</translation>
    </message>
    <message>
        <source>Record opinion</source>
        <translation>Stellungnahme festhalten</translation>
    </message>
    <message>
        <source>Record ruling</source>
        <translation>Entscheidung festhalten</translation>
    </message>
    <message>
        <source>Record that you have read the whole change yourself</source>
        <translation>Festhalten, dass Sie die ganze Änderung selbst gelesen haben</translation>
    </message>
    <message>
        <source>Recorded under your name. It can be undone.</source>
        <translation>Wird unter Ihrem Namen festgehalten und lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Wird festgehalten…</translation>
    </message>
    <message>
        <source>Redid "%1"</source>
        <translation>„%1“ wiederholt</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Redoing…</source>
        <translation>Wird wiederholt…</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Refresh the pull request</source>
        <translation>Pull-Request aktualisieren</translation>
    </message>
    <message>
        <source>Refresh the review, then publish.</source>
        <translation>Aktualisieren Sie das Review und veröffentlichen Sie dann.</translation>
    </message>
    <message>
        <source>Refreshing the pull request…</source>
        <translation>Pull-Request wird aktualisiert…</translation>
    </message>
    <message>
        <source>Refuse a file of any other review</source>
        <translation>Dateien jedes anderen Reviews ablehnen</translation>
    </message>
    <message>
        <source>Refused, and undone for everyone</source>
        <translation>Abgelehnt und für alle zurückgenommen</translation>
    </message>
    <message>
        <source>Refuted</source>
        <translation>Widerlegt</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Umstufen</translation>
    </message>
    <message>
        <source>Regrade the finding, or leave the severity out.</source>
        <translation>Stufen Sie den Befund um oder lassen Sie den Schweregrad weg.</translation>
    </message>
    <message>
        <source>Regrade to %1</source>
        <translation>Umstufen auf %1</translation>
    </message>
    <message>
        <source>Regraded</source>
        <translation>Umgestuft</translation>
    </message>
    <message>
        <source>Regraded to %1</source>
        <translation>Umgestuft auf %1</translation>
    </message>
    <message>
        <source>Regraded to %1: %2</source>
        <translation>Umgestuft auf %1: %2</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Reject a proposal; the next draft gets your reason</source>
        <translation>Einen Vorschlag ablehnen; der nächste Entwurf erhält Ihre Begründung</translation>
    </message>
    <message>
        <source>Reject proposal %1</source>
        <translation>Vorschlag %1 ablehnen</translation>
    </message>
    <message>
        <source>Reject the patch, or draft it with fewer fixes.</source>
        <translation>Lehnen Sie den Patch ab oder entwerfen Sie ihn mit weniger Fixes.</translation>
    </message>
    <message>
        <source>Reject the patch.</source>
        <translation>Lehnen Sie den Patch ab.</translation>
    </message>
    <message>
        <source>Reject the proposal…</source>
        <translation>Vorschlag ablehnen…</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Rejected because: %1</source>
        <translation>Grund der Ablehnung: %1</translation>
    </message>
    <message>
        <source>Rejected proposal %1</source>
        <translation>Vorschlag %1 abgelehnt</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Related places</source>
        <translation>Verwandte Stellen</translation>
    </message>
    <message>
        <source>Related places:</source>
        <translation>Verwandte Stellen:</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Remote</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove a host, with its stored token</source>
        <translation>Einen Host samt gespeichertem Token entfernen</translation>
    </message>
    <message>
        <source>Remove a member; what they wrote stays</source>
        <translation>Ein Mitglied entfernen; das Geschriebene bleibt</translation>
    </message>
    <message>
        <source>Remove a provider, with its key and roles</source>
        <translation>Einen Anbieter samt Schlüssel und Rollen entfernen</translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation>Endgültig entfernen</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Remove it, or name it after one of: %1.</source>
        <translation>Entfernen Sie die Datei oder benennen Sie sie nach einem von diesen: %1.</translation>
    </message>
    <message>
        <source>Remove old reviews</source>
        <translation>Alte Reviews entfernen</translation>
    </message>
    <message>
        <source>Remove old reviews, with the refs that keep their commits</source>
        <translation>Alte Reviews samt den Refs entfernen, die ihre Commits erhalten</translation>
    </message>
    <message>
        <source>Remove old reviews…</source>
        <translation>Alte Reviews entfernen…</translation>
    </message>
    <message>
        <source>Remove the command, or change the kind.</source>
        <translation>Entfernen Sie den Befehl oder ändern Sie die Art.</translation>
    </message>
    <message>
        <source>Remove the provider %1?</source>
        <translation>Anbieter %1 entfernen?</translation>
    </message>
    <message>
        <source>Remove the stored key</source>
        <translation>Den gespeicherten Schlüssel entfernen</translation>
    </message>
    <message>
        <source>Remove the stored token</source>
        <translation>Das gespeicherte Token entfernen</translation>
    </message>
    <message>
        <source>Remove the “---” line and keep one “review” key.</source>
        <translation>Entfernen Sie die Zeile „---“ und behalten Sie nur einen Schlüssel „review“.</translation>
    </message>
    <message>
        <source>Remove the “---” line.</source>
        <translation>Entfernen Sie die Zeile „---“.</translation>
    </message>
    <message>
        <source>Remove these reviews instead, whatever their age</source>
        <translation>Stattdessen diese Reviews entfernen, unabhängig von ihrem Alter</translation>
    </message>
    <message>
        <source>Remove “url”.</source>
        <translation>Entfernen Sie „url“.</translation>
    </message>
    <message>
        <source>Removed %1 and %2.</source>
        <translation>%1 und %2 entfernt.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Removed the key of %1.</source>
        <translation>Schlüssel von %1 entfernt.</translation>
    </message>
    <message>
        <source>Removed the provider %1.</source>
        <translation>Anbieter %1 entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>Removed, line %1, %n finding(s): %2</source>
        <translation>
            <numerusform>Entfernt, Zeile %1, %n Befund: %2</numerusform>
            <numerusform>Entfernt, Zeile %1, %n Befunde: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed, line %1: %2</source>
        <translation>Entfernt, Zeile %1: %2</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Removing reviews…</source>
        <translation>Reviews werden entfernt…</translation>
    </message>
    <message>
        <source>Removing the code that no review needs</source>
        <translation>Code, den kein Review braucht, wird entfernt</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>Benennen Sie einen um.</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>Renamed from %1.</source>
        <translation>Umbenannt von %1.</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>Wieder offen</translation>
    </message>
    <message>
        <source>Repeat the last ruling</source>
        <translation>Letzte Entscheidung wiederholen</translation>
    </message>
    <message>
        <source>Repeated %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Repeats others</source>
        <translation>Wiederholt andere</translation>
    </message>
    <message>
        <source>Replace that, or exclude it with a reason.</source>
        <translation>Ersetzen Sie das oder schließen Sie es mit Begründung aus.</translation>
    </message>
    <message>
        <source>Reply from %1</source>
        <translation>Antwort von %1</translation>
    </message>
    <message>
        <source>Reply in the thread %1</source>
        <translation>Antwort im Thread %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Report of %1: %2</source>
        <translation>Bericht von %1: %2</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Bericht: %1</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Reports (coverage %1%)</source>
        <translation>Berichte (Abdeckung %1 %)</translation>
    </message>
    <message>
        <source>Reports belong to a review, and none is open.</source>
        <translation>Berichte gehören zu einem Review, und keines ist geöffnet.</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Repository %1, as %2</source>
        <translation>Repository %1, als %2</translation>
    </message>
    <message>
        <source>Repository %1, as %2 (%3)</source>
        <translation>Repository %1, als %2 (%3)</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Request changes</source>
        <translation>Änderungen nötig</translation>
    </message>
    <message>
        <source>Request text</source>
        <translation>Text der Anfrage</translation>
    </message>
    <message>
        <source>Required changes</source>
        <translation>Verlangte Änderungen</translation>
    </message>
    <message>
        <source>Requires rework</source>
        <translation>Braucht Nacharbeit</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <translation>Alle Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Alle zurücksetzen…</translation>
    </message>
    <message>
        <source>Resolve and stage them first.</source>
        <translation>Lösen Sie sie zuerst und merken Sie sie vor.</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away to start afresh.</source>
        <translation>Stellen Sie ihn aus einer Sicherung wieder her oder verschieben Sie ihn, um neu anzufangen.</translation>
    </message>
    <message>
        <source>Restore the files</source>
        <translation>Dateien wiederherstellen</translation>
    </message>
    <message>
        <source>Restore the store from a backup.</source>
        <translation>Stellen Sie den Speicher aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Restore the store from a backup. To accept the loss, delete %1.</source>
        <translation>Stellen Sie den Speicher aus einer Sicherung wieder her. Um den Verlust hinzunehmen, löschen Sie %1.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Result %1 has neither a message nor a rule, and was left out.</source>
        <translation>Ergebnis %1 hat weder Meldung noch Regel und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Result %1 is in no known form, and was left out.</source>
        <translation>Ergebnis %1 hat keine bekannte Form und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Resume sends only what has no answer yet.</source>
        <translation>Fortsetzen sendet nur, was noch keine Antwort hat.</translation>
    </message>
    <message>
        <source>Resume sends what is left, and may spend the cap again. Change the run to raise it.</source>
        <translation>Fortsetzen sendet den Rest und kann die Obergrenze erneut ausschöpfen. Ändern Sie den Lauf, um sie zu erhöhen.</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Fortsetzen…</translation>
    </message>
    <message>
        <source>Revert the patch there with git.</source>
        <translation>Machen Sie den Patch dort mit git rückgängig.</translation>
    </message>
    <message>
        <source>Revert the patch with git if you no longer want it.</source>
        <translation>Machen Sie den Patch mit git rückgängig, wenn Sie ihn nicht mehr wollen.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Review a change</source>
        <translation>Eine Änderung prüfen</translation>
    </message>
    <message>
        <source>Review a change in %1</source>
        <translation>Änderung in %1 prüfen</translation>
    </message>
    <message>
        <source>Review a change, or leave them out.</source>
        <translation>Prüfen Sie eine Änderung oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>Review a change…</source>
        <translation>Änderung prüfen…</translation>
    </message>
    <message>
        <source>Review a document or a patch file here, or run git init.</source>
        <translation>Prüfen Sie hier ein Dokument oder eine Patchdatei, oder führen Sie git init aus.</translation>
    </message>
    <message>
        <source>Review a document, and run a persona on it.</source>
        <translation>Starten Sie ein Review eines Dokuments, und lassen Sie eine Persona es lesen.</translation>
    </message>
    <message>
        <source>Review a patch file</source>
        <translation>Eine Patchdatei prüfen</translation>
    </message>
    <message>
        <source>Review a pull or merge request, with its comments</source>
        <translation>Einen Pull- oder Merge-Request samt Kommentaren prüfen</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Review coverage</source>
        <translation>Abdeckung des Reviews</translation>
    </message>
    <message>
        <source>Review cycle %1 afresh</source>
        <translation>Zyklus %1 neu prüfen</translation>
    </message>
    <message>
        <source>Review files (*.gavel);;All files (*)</source>
        <translation>Review-Dateien (*.gavel);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Review is gone</source>
        <translation>Review fehlt</translation>
    </message>
    <message>
        <source>Review of %1 at %2</source>
        <translation>Review von %1 bei %2</translation>
    </message>
    <message>
        <source>Review of %1, cycle %2, at %3</source>
        <translation>Review von %1, Zyklus %2, bei %3</translation>
    </message>
    <message>
        <source>Review one file, which needs no repository</source>
        <translation>Eine einzelne Datei prüfen; braucht kein Repository</translation>
    </message>
    <message>
        <source>Review the change again to reopen it.</source>
        <translation>Prüfen Sie die Änderung erneut, um es wieder zu öffnen.</translation>
    </message>
    <message>
        <source>Review the patch in the repository that it is for.</source>
        <translation>Prüfen Sie den Patch in dem Repository, für das er gedacht ist.</translation>
    </message>
    <message>
        <source>Review the whole codebase</source>
        <translation>Die ganze Codebasis prüfen</translation>
    </message>
    <message>
        <source>Review what is staged</source>
        <translation>Das Vorgemerkte prüfen</translation>
    </message>
    <message>
        <source>Review with a wider scope to bring it in.</source>
        <translation>Prüfen Sie mit größerem Umfang, um ihn einzubeziehen.</translation>
    </message>
    <message>
        <source>Review with findings</source>
        <translation>Review mit Befunden</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <comment>of a file</comment>
        <translation>Geprüft</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1. %n file(s) to go.</source>
        <translation>
            <numerusform>%1 geprüft. Noch %n Datei.</numerusform>
            <numerusform>%1 geprüft. Noch %n Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewed %1. That was the last file.</source>
        <translation>%1 geprüft. Das war die letzte Datei.</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Reviewer</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <comment>role</comment>
        <translation>Reviewer</translation>
    </message>
    <message>
        <source>Reviewer: %1</source>
        <translation>Reviewer: %1</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>Reviewer</translation>
    </message>
    <message>
        <source>Reviewers and their rules</source>
        <translation>Reviewer und ihre Regeln</translation>
    </message>
    <message>
        <source>Reviewers disagree about %1</source>
        <translation>Die Reviewer sind uneins über %1</translation>
    </message>
    <message>
        <source>Reviewing afresh…</source>
        <translation>Neues Review läuft…</translation>
    </message>
    <message>
        <source>Reviewing it again reopens it.</source>
        <translation>Ein erneutes Review öffnet es wieder.</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Review läuft…</translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>Überarbeiten</translation>
    </message>
    <message>
        <source>Revise the document and have it read again.</source>
        <translation>Überarbeiten Sie das Dokument und lassen Sie es erneut lesen.</translation>
    </message>
    <message>
        <source>Risk accepted</source>
        <translation>Risiko akzeptiert</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Rolling back failed too. %1 Gavel tries again at its next start.</source>
        <translation>Auch das Zurückrollen schlug fehl. %1 Gavel versucht es beim nächsten Start erneut.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Round %1 made no progress on any of its findings: %2.</source>
        <translation>Runde %1 brachte bei keinem ihrer Befunde Fortschritt: %2.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Round %1, proposal %2: %3</source>
        <translation>Runde %1, Vorschlag %2: %3</translation>
    </message>
    <message>
        <source>Round %1. The gatekeeper asks:</source>
        <translation>Runde %1. Der Gatekeeper fragt:</translation>
    </message>
    <message>
        <source>Round %1:</source>
        <translation>Runde %1:</translation>
    </message>
    <message>
        <source>Rule and correct</source>
        <translation>Entscheiden und korrigieren</translation>
    </message>
    <message numerus="yes">
        <source>Rule on %n dispute(s)</source>
        <translation>
            <numerusform>%n Streitfall entscheiden</numerusform>
            <numerusform>%n Streitfälle entscheiden</numerusform>
        </translation>
    </message>
    <message>
        <source>Rule on every dispute first.</source>
        <translation>Entscheiden Sie zuerst jeden Streitfall.</translation>
    </message>
    <message>
        <source>Rule on that blocker first.</source>
        <translation>Entscheiden Sie zuerst über diesen Blocker.</translation>
    </message>
    <message>
        <source>Rule on the findings that would have blocked, to learn whether they were right.</source>
        <translation>Entscheiden Sie über die Befunde, die blockiert hätten, um zu erfahren, ob sie stimmten.</translation>
    </message>
    <message>
        <source>Rule on them.</source>
        <translation>Entscheiden Sie darüber.</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Ruled by %1</source>
        <translation>Entschieden von %1</translation>
    </message>
    <message>
        <source>Ruled on</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Entscheidungen</translation>
    </message>
    <message numerus="yes">
        <source>Rulings differ on %n finding(s), now in dispute: %1.</source>
        <translation>
            <numerusform>Die Entscheidungen zu %n Befund weichen ab; nun strittig: %1.</numerusform>
            <numerusform>Die Entscheidungen zu %n Befunden weichen ab; nun strittig: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message numerus="yes">
        <source>Run %n command(s)</source>
        <translation>
            <numerusform>%n Befehl ausführen</numerusform>
            <numerusform>%n Befehle ausführen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %n panel(s)</source>
        <translation>
            <numerusform>%n Gremium einberufen</numerusform>
            <numerusform>%n Gremien einberufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Run a panel</source>
        <translation>Gremium einberufen</translation>
    </message>
    <message>
        <source>Run a panel…</source>
        <translation>Gremium einberufen…</translation>
    </message>
    <message>
        <source>Run a ready-made analyser, now and in later cycles; none clears them</source>
        <translation>Ein vorgefertigtes Analysetool ausführen, jetzt und in späteren Zyklen; none entfernt alle</translation>
    </message>
    <message>
        <source>Run analysers and checks</source>
        <translation>Analysetools und Checks ausführen</translation>
    </message>
    <message>
        <source>Run gavel hub join URL in one.</source>
        <translation>Führen Sie in einem gavel hub join URL aus.</translation>
    </message>
    <message>
        <source>Run gavel hub join URL, or set GAVEL_HUB_URL.</source>
        <translation>Führen Sie gavel hub join URL aus oder setzen Sie GAVEL_HUB_URL.</translation>
    </message>
    <message>
        <source>Run git fetch --deepen=1.</source>
        <translation>Führen Sie git fetch --deepen=1 aus.</translation>
    </message>
    <message>
        <source>Run git fetch --unshallow and try again, or ask for a self-contained file.</source>
        <translation>Führen Sie git fetch --unshallow aus und versuchen Sie es erneut, oder bitten Sie um eine eigenständige Datei.</translation>
    </message>
    <message>
        <source>Run git fetch and try again, or ask for a self-contained file.</source>
        <translation>Führen Sie git fetch aus und versuchen Sie es erneut, oder bitten Sie um eine eigenständige Datei.</translation>
    </message>
    <message>
        <source>Run git fetch, or import a self-contained file of the review.</source>
        <translation>Führen Sie git fetch aus oder importieren Sie eine eigenständige Datei des Reviews.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>Führen Sie es erneut aus.</translation>
    </message>
    <message>
        <source>Run that again, or exclude it with a reason.</source>
        <translation>Führen Sie das erneut aus oder schließen Sie es mit Begründung aus.</translation>
    </message>
    <message>
        <source>Run that, or exclude it with a reason.</source>
        <translation>Führen Sie das aus oder schließen Sie es mit Begründung aus.</translation>
    </message>
    <message>
        <source>Run the policy's analysers and checks on the current snapshot again</source>
        <translation>Analysetools und Checks der Richtlinie erneut auf dem aktuellen Snapshot ausführen</translation>
    </message>
    <message>
        <source>Run this repository's commands?</source>
        <translation>Befehle dieses Repositorys ausführen?</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>Running %1 on the base</source>
        <translation>%1 läuft auf der Basis</translation>
    </message>
    <message>
        <source>Running the check %1</source>
        <translation>Der Check %1 läuft</translation>
    </message>
    <message>
        <source>Running the check “%1” %2</source>
        <translation>Der Check „%1“ läuft %2</translation>
    </message>
    <message>
        <source>Running the commands…</source>
        <translation>Befehle laufen…</translation>
    </message>
    <message>
        <source>Running the panel %1</source>
        <translation>Das Gremium %1 tagt</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>SARIF</source>
        <translation>SARIF</translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>SSH-Schlüssel</translation>
    </message>
    <message>
        <source>Safety guard</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Safety guard: %1</source>
        <translation>Wächter: %1</translation>
    </message>
    <message>
        <source>Said that %1 covers %2</source>
        <translation>Angegeben, dass %1 %2 abdeckt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save it as Markdown or plain text.</source>
        <translation>Speichern Sie es als Markdown oder reinen Text.</translation>
    </message>
    <message>
        <source>Save it as Markdown.</source>
        <translation>Speichern Sie sie als Markdown.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Save the final report</source>
        <translation>Abschlussbericht speichern</translation>
    </message>
    <message>
        <source>Save the findings</source>
        <translation>Befunde speichern</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>In Datei speichern…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Als %1 gespeichert</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Say in a line what is wrong.</source>
        <translation>Sagen Sie in einer Zeile, was falsch ist.</translation>
    </message>
    <message>
        <source>Say in a sentence how the rule is to be read.</source>
        <translation>Sagen Sie in einem Satz, wie die Regel zu lesen ist.</translation>
    </message>
    <message>
        <source>Say what it looks at…</source>
        <translation>Abdeckung angeben…</translation>
    </message>
    <message>
        <source>Say what it rates high, medium and low, under “severity_rules” in the front matter or in a section headed “Severity rules”.</source>
        <translation>Geben Sie an, was sie als high, medium und low einstuft: unter „severity_rules“ im Front Matter oder in einem Abschnitt „Severity rules“.</translation>
    </message>
    <message>
        <source>Say what the lead should look at.</source>
        <translation>Sagen Sie, was der Lead ansehen soll.</translation>
    </message>
    <message>
        <source>Say where it ran…</source>
        <translation>Ausgangsordner angeben…</translation>
    </message>
    <message>
        <source>Say which files a reviewer looks at</source>
        <translation>Angeben, welche Dateien ein Reviewer ansieht</translation>
    </message>
    <message>
        <source>Say which folder a reviewer's paths start from; it is remembered</source>
        <translation>Angeben, in welchem Ordner die Pfade eines Reviewers beginnen; wird gemerkt</translation>
    </message>
    <message>
        <source>Say whose critique you want.</source>
        <translation>Geben Sie an, wessen Kritik Sie möchten.</translation>
    </message>
    <message>
        <source>Say why; it stays on the record.</source>
        <translation>Nennen Sie den Grund; er bleibt im Journal.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Scroll the details</source>
        <translation>Details scrollen</translation>
    </message>
    <message>
        <source>Search by words, a finding's label, a writer, a date or the start of an id.</source>
        <translation>Suchen Sie nach Wörtern, dem Namen eines Befunds, einem Verfasser, einem Datum oder dem Anfang einer ID.</translation>
    </message>
    <message>
        <source>Search or run a command</source>
        <translation>Suchen oder Befehl ausführen</translation>
    </message>
    <message>
        <source>Search the ledger</source>
        <translation>Journal durchsuchen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Sitz</translation>
    </message>
    <message>
        <source>Seat this specialist, member or lens; repeat for more</source>
        <translation>Diesen Spezialisten, dieses Mitglied oder diesen Blickwinkel besetzen; wiederholbar</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Sitze</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Security or data integrity is at stake: %1.</source>
        <translation>Sicherheit oder Datenintegrität sind gefährdet: %1.</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>Siehe %1 --help.</translation>
    </message>
    <message>
        <source>See gavel hub members.</source>
        <translation>Siehe gavel hub members.</translation>
    </message>
    <message>
        <source>See gavel notary --help.</source>
        <translation>Siehe gavel notary --help.</translation>
    </message>
    <message>
        <source>See the disputes</source>
        <translation>Streitfälle ansehen</translation>
    </message>
    <message>
        <source>See the panels…</source>
        <translation>Gremien ansehen…</translation>
    </message>
    <message>
        <source>See the reports</source>
        <translation>Berichte ansehen</translation>
    </message>
    <message>
        <source>See the reports…</source>
        <translation>Berichte ansehen…</translation>
    </message>
    <message>
        <source>See what changed</source>
        <translation>Änderungen ansehen</translation>
    </message>
    <message>
        <source>See what would be posted with --dry-run, and post it with --yes.</source>
        <translation>Mit --dry-run sehen Sie, was gesendet würde, mit --yes senden Sie es.</translation>
    </message>
    <message>
        <source>Seen in full</source>
        <translation>Ganz gesehen</translation>
    </message>
    <message>
        <source>Select all that are listed</source>
        <translation>Alle aufgeführten auswählen</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>Select or unselect the group</source>
        <translation>Gruppe aus- oder abwählen</translation>
    </message>
    <message>
        <source>Select or unselect, and move on</source>
        <translation>Aus- oder abwählen und weitergehen</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Ausgewählt: %1</translation>
    </message>
    <message>
        <source>Semgrep has no rules in this project, and Gavel does not fetch any.</source>
        <translation>Semgrep hat in diesem Projekt keine Regeln, und Gavel lädt keine herunter.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Send and run</source>
        <translation>Senden und starten</translation>
    </message>
    <message>
        <source>Send it? [y/N]</source>
        <translation>Senden? [j/N]</translation>
    </message>
    <message>
        <source>Send my rulings to CI</source>
        <translation>Meine Entscheidungen an die CI senden</translation>
    </message>
    <message>
        <source>Send no more of this review to the hub</source>
        <translation>Von diesem Review nichts mehr an den Hub senden</translation>
    </message>
    <message numerus="yes">
        <source>Send out %n challenge(s)</source>
        <translation>
            <numerusform>%n Rückfrage versenden</numerusform>
            <numerusform>%n Rückfragen versenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Send to Disputes…</source>
        <translation>Zum Streitfall machen…</translation>
    </message>
    <message>
        <source>Send to a command…</source>
        <translation>An Befehl senden…</translation>
    </message>
    <message>
        <source>Send without asking, on a terminal too</source>
        <translation>Ohne Nachfrage senden, auch im Terminal</translation>
    </message>
    <message numerus="yes">
        <source>Sending %n entry(s) to the hub</source>
        <translation>
            <numerusform>%n Eintrag wird an den Hub gesendet</numerusform>
            <numerusform>%n Einträge werden an den Hub gesendet</numerusform>
        </translation>
    </message>
    <message>
        <source>Sending the rulings…</source>
        <translation>Entscheidungen werden gesendet…</translation>
    </message>
    <message>
        <source>Sends to</source>
        <translation>Sendet an</translation>
    </message>
    <message>
        <source>Sends to %1</source>
        <translation>Sendet an %1</translation>
    </message>
    <message>
        <source>Sends to %1.</source>
        <translation>Sendet an %1.</translation>
    </message>
    <message>
        <source>Sends, and pays for, what has already been answered on this code.</source>
        <translation>Sendet und bezahlt erneut, was zu diesem Code schon beantwortet ist.</translation>
    </message>
    <message>
        <source>Sensitive work</source>
        <translation>Sensible Arbeit</translation>
    </message>
    <message>
        <source>Sensitive, and not reviewed: %1.</source>
        <translation>Sensibel und nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>Sent only if set</source>
        <translation>Wird nur gesendet, wenn gesetzt</translation>
    </message>
    <message>
        <source>Sent only on request</source>
        <translation>Nur auf Wunsch gesendet</translation>
    </message>
    <message>
        <source>Sent with the files: %1.</source>
        <translation>Mit den Dateien gesendet: %1.</translation>
    </message>
    <message>
        <source>Serve a coding agent over the Model Context Protocol</source>
        <translation>Einen Coding-Agenten über das Model Context Protocol bedienen</translation>
    </message>
    <message>
        <source>Set %1.</source>
        <translation>Setzen Sie %1.</translation>
    </message>
    <message>
        <source>Set TERMINAL, or choose another editor in the settings.</source>
        <translation>Setzen Sie TERMINAL oder wählen Sie in den Einstellungen einen anderen Editor.</translation>
    </message>
    <message>
        <source>Set it up again, or let a model stand in.</source>
        <translation>Richten Sie ihn wieder ein oder lassen Sie ein Modell einspringen.</translation>
    </message>
    <message>
        <source>Set its prices, or cap the tokens.</source>
        <translation>Tragen Sie seine Preise ein oder begrenzen Sie die Tokens.</translation>
    </message>
    <message>
        <source>Set no commit status</source>
        <translation>Keinen Commit-Status setzen</translation>
    </message>
    <message>
        <source>Set one with gavel hand-back-command -- PROGRAM ARGUMENT..., or in the window.</source>
        <translation>Legen Sie einen fest, mit gavel hand-back-command -- PROGRAMM ARGUMENT... oder im Fenster.</translation>
    </message>
    <message>
        <source>Set the context size to the server's. Tools need its --enable-auto-tool-choice.</source>
        <translation>Stellen Sie die Kontextgröße des Servers ein. Tools brauchen sein --enable-auto-tool-choice.</translation>
    </message>
    <message>
        <source>Set the context size to the server's. Tools need its --jinja mode.</source>
        <translation>Stellen Sie die Kontextgröße des Servers ein. Tools brauchen seinen Modus --jinja.</translation>
    </message>
    <message>
        <source>Set the login's password, read from standard input</source>
        <translation>Das Passwort des Logins von der Standardeingabe setzen</translation>
    </message>
    <message>
        <source>Set the provider's API version to one that the server knows, such as 2023-06-01.</source>
        <translation>Stellen Sie eine API-Version ein, die der Server kennt, etwa 2023-06-01.</translation>
    </message>
    <message>
        <source>Set the provider's JSON mode to "object" or "prompt".</source>
        <translation>Stellen Sie den JSON-Modus des Anbieters auf „object“ oder „prompt“.</translation>
    </message>
    <message>
        <source>Set the provider's context size to what the model really has, so that the work is split to fit.</source>
        <translation>Stellen Sie die Kontextgröße des Anbieters auf den echten Wert des Modells, damit die Arbeit passend aufgeteilt wird.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Set up GitHub and GitLab hosts and their tokens</source>
        <translation>GitHub- und GitLab-Hosts und ihre Tokens einrichten</translation>
    </message>
    <message>
        <source>Set up a provider…</source>
        <translation>Anbieter einrichten…</translation>
    </message>
    <message>
        <source>Set up the models that panels ask</source>
        <translation>Die Modelle einrichten, die Gremien fragen</translation>
    </message>
    <message>
        <source>Set up the review with a policy from a file</source>
        <translation>Review mit einer Richtlinie aus einer Datei eingerichtet</translation>
    </message>
    <message>
        <source>Set up the review with no policy</source>
        <translation>Review ohne Richtlinie eingerichtet</translation>
    </message>
    <message>
        <source>Set up the review with the target's policy</source>
        <translation>Review mit der Richtlinie des Ziels eingerichtet</translation>
    </message>
    <message>
        <source>Set up, join and inspect a team hub on PostgreSQL</source>
        <translation>Einen Team-Hub auf PostgreSQL einrichten, ihm beitreten und ihn einsehen</translation>
    </message>
    <message>
        <source>Setting the commit status</source>
        <translation>Der Commit-Status wird gesetzt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Settle what is listed against them.</source>
        <translation>Klären Sie, was gegen sie aufgeführt ist.</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Several of the gate's verdicts start with "%1".</source>
        <translation>Mehrere Urteile des Gates beginnen mit „%1“.</translation>
    </message>
    <message>
        <source>Several reviewers raise findings in %1</source>
        <translation>Mehrere Reviewer melden Befunde in %1</translation>
    </message>
    <message>
        <source>Several verdicts wait.</source>
        <translation>Mehrere Urteile warten.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Severity: %1</source>
        <translation>Schweregrad: %1</translation>
    </message>
    <message>
        <source>Shadow mode, so nothing is held up. %1</source>
        <translation>Schattenmodus, daher wird nichts aufgehalten. %1</translation>
    </message>
    <message>
        <source>Shadow mode: this counts as no revision, and an escalation waits for nobody.</source>
        <translation>Schattenmodus: Dies zählt nicht als Überarbeitung, und eine Eskalation wartet auf niemanden.</translation>
    </message>
    <message>
        <source>Shadow: record all, gate nothing</source>
        <translation>Schatten: alles festhalten, nichts aufhalten</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Share its uncommitted files too</source>
        <translation>Auch seine nicht committeten Dateien teilen</translation>
    </message>
    <message>
        <source>Share this review with the hub</source>
        <translation>Dieses Review mit dem Hub teilen</translation>
    </message>
    <message>
        <source>Share this review with the hub…</source>
        <translation>Dieses Review mit dem Hub teilen…</translation>
    </message>
    <message>
        <source>Sharing the review</source>
        <translation>Das Review wird geteilt</translation>
    </message>
    <message>
        <source>Sharing this review sends uncommitted work, and nothing can be taken off a hub again.</source>
        <translation>Dieses Review zu teilen, sendet nicht committete Arbeit, und von einem Hub lässt sich nichts wieder entfernen.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>verb</comment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Show all of these lines</source>
        <translation>Alle diese Zeilen zeigen</translation>
    </message>
    <message>
        <source>Show how each reviewer and rule has done across all reviews</source>
        <translation>Zeigen, wie jeder Reviewer und jede Regel über alle Reviews abschneidet</translation>
    </message>
    <message>
        <source>Show in diff</source>
        <translation>Im Diff zeigen</translation>
    </message>
    <message>
        <source>Show or hide the file's unchanged lines</source>
        <translation>Unveränderte Zeilen der Datei ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show or set the command that hand-back --run starts</source>
        <translation>Den Befehl zeigen oder festlegen, den hand-back --run startet</translation>
    </message>
    <message>
        <source>Show settled findings</source>
        <translation>Erledigte Befunde zeigen</translation>
    </message>
    <message>
        <source>Show the dispute</source>
        <translation>Streitfall zeigen</translation>
    </message>
    <message>
        <source>Show the finding</source>
        <translation>Befund zeigen</translation>
    </message>
    <message>
        <source>Show the lines before the code below</source>
        <translation>Die Zeilen vor dem Code darunter zeigen</translation>
    </message>
    <message>
        <source>Show the lines that follow the code above</source>
        <translation>Die Zeilen nach dem Code darüber zeigen</translation>
    </message>
    <message>
        <source>Show the pull request in the browser</source>
        <translation>Pull-Request im Browser zeigen</translation>
    </message>
    <message>
        <source>Show your role, and what is unsent, private or refused</source>
        <translation>Ihre Rolle zeigen und was ungesendet, privat oder abgelehnt ist</translation>
    </message>
    <message numerus="yes">
        <source>Shown at the start of the change, for lack of a place: %n finding(s).</source>
        <translation>
            <numerusform>Mangels Stelle am Anfang der Änderung gezeigt: %n Befund.</numerusform>
            <numerusform>Mangels Stelle am Anfang der Änderung gezeigt: %n Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown file</source>
        <translation>Angezeigte Datei</translation>
    </message>
    <message>
        <source>Shows no new failure, and should</source>
        <translation>Zeigt keinen neuen Fehlschlag, sollte aber</translation>
    </message>
    <message>
        <source>Sign and send</source>
        <translation>Signieren und senden</translation>
    </message>
    <message>
        <source>Sign and send my rulings to CI…</source>
        <translation>Meine Entscheidungen signiert an die CI senden…</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Abzeichnen</translation>
    </message>
    <message>
        <source>Sign off on a snapshot that is reserved for a person</source>
        <translation>Einen Snapshot abzeichnen, der einer Person vorbehalten ist</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>Abzeichnen…</translation>
    </message>
    <message>
        <source>Sign with the SSH key that was last used, or that git signs with</source>
        <translation>Mit dem zuletzt genutzten SSH-Schlüssel signieren oder mit dem von git</translation>
    </message>
    <message>
        <source>Sign with this SSH key; it is remembered</source>
        <translation>Mit diesem SSH-Schlüssel signieren; er wird gemerkt</translation>
    </message>
    <message>
        <source>Sign your decisions and push them to the remote</source>
        <translation>Ihre Entscheidungen signieren und zum Remote pushen</translation>
    </message>
    <message numerus="yes">
        <source>Signed and sent %n decision(s) to the branch %1.</source>
        <translation>
            <numerusform>%n Entscheidung signiert und an den Branch %1 gesendet.</numerusform>
            <numerusform>%n Entscheidungen signiert und an den Branch %1 gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Signed as</source>
        <translation>Gezeichnet als</translation>
    </message>
    <message>
        <source>Signed off on the snapshot</source>
        <translation>Snapshot abgezeichnet</translation>
    </message>
    <message>
        <source>Since cycle %1, and not yet reviewed: %2.</source>
        <translation>Seit Zyklus %1 und noch ungeprüft: %2.</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size of the change</source>
        <translation>Größe der Änderung</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Skipped: %1. %2</source>
        <translation>Übersprungen: %1. %2</translation>
    </message>
    <message>
        <source>Snapshot a change, take in reports, run the policy's commands</source>
        <translation>Snapshot einer Änderung aufnehmen, Berichte einlesen, Befehle der Richtlinie ausführen</translation>
    </message>
    <message>
        <source>Some findings were not verified.</source>
        <translation>Einige Befunde wurden nicht nachgeprüft.</translation>
    </message>
    <message>
        <source>Sort the findings…</source>
        <translation>Befunde sortieren…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Specialists</source>
        <translation>Spezialisten</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>kind of diff</comment>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>Split diff</source>
        <translation>Zweispaltiger Diff</translation>
    </message>
    <message>
        <source>Split it, or leave out what is not about the change.</source>
        <translation>Teilen Sie die Eingabe auf, oder lassen Sie weg, was nicht die Änderung betrifft.</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Abtrennen</translation>
    </message>
    <message>
        <source>Split off %1</source>
        <translation>%1 abgetrennt</translation>
    </message>
    <message>
        <source>Stage the change with git add, or review the work tree.</source>
        <translation>Merken Sie die Änderung mit git add vor oder prüfen Sie das Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>Staged work</source>
        <translation>Vorgemerktes</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Vertretung</translation>
    </message>
    <message>
        <source>Stand-in for %1</source>
        <translation>Vertretung für %1</translation>
    </message>
    <message>
        <source>Stand-in…</source>
        <translation>Vertretung…</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Bestehend</translation>
    </message>
    <message>
        <source>Standing clusters, cycle by cycle: %1</source>
        <translation>Bestehende Cluster je Zyklus: %1</translation>
    </message>
    <message>
        <source>Standing findings by cycle</source>
        <translation>Bestehende Befunde je Zyklus</translation>
    </message>
    <message>
        <source>Standing findings: %1.</source>
        <translation>Bestehende Befunde: %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start a new loop, with its cycles and the Mender's rounds unused</source>
        <translation>Eine neue Schleife mit unverbrauchten Zyklen und Mender-Runden starten</translation>
    </message>
    <message>
        <source>Start cycle %1</source>
        <translation>Zyklus %1 starten</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Start from the defaults of this kind</source>
        <translation>Von den Vorgaben dieser Art ausgehen</translation>
    </message>
    <message>
        <source>Start from this one; with no arguments, they are listed</source>
        <translation>Von diesem ausgehen; ohne Argumente werden sie aufgelistet</translation>
    </message>
    <message>
        <source>Start from this preset</source>
        <translation>Von dieser Vorlage ausgehen</translation>
    </message>
    <message>
        <source>Start it with OLLAMA_CONTEXT_LENGTH=32768 or more: it silently drops what does not fit.</source>
        <translation>Starten Sie es mit OLLAMA_CONTEXT_LENGTH=32768 oder mehr: Was nicht passt, verwirft es stillschweigend.</translation>
    </message>
    <message>
        <source>Start it with “review:”.</source>
        <translation>Beginnen Sie sie mit „review:“.</translation>
    </message>
    <message>
        <source>Start it, or choose one of: %1.</source>
        <translation>Starten Sie es oder wählen Sie eines von diesen: %1.</translation>
    </message>
    <message>
        <source>Start one with gavel review.</source>
        <translation>Starten Sie eines mit gavel review.</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Start the file with “providers:”.</source>
        <translation>Beginnen Sie die Datei mit „providers:“.</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Review starten</translation>
    </message>
    <message>
        <source>Start with &gt; for commands, # for findings or @ for files.</source>
        <translation>Beginnen Sie mit &gt; für Befehle, # für Befunde oder @ für Dateien.</translation>
    </message>
    <message>
        <source>Started the panel %1</source>
        <translation>Gremium %1 gestartet</translation>
    </message>
    <message>
        <source>Started the panel %1 afresh</source>
        <translation>Gremium %1 neu gestartet</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Status of %1</source>
        <translation>Status von %1</translation>
    </message>
    <message>
        <source>Status of the hub</source>
        <translation>Status des Hubs</translation>
    </message>
    <message>
        <source>Status: </source>
        <translation>Status: </translation>
    </message>
    <message>
        <source>Stay connected, and sync as entries come</source>
        <translation>Verbunden bleiben und synchronisieren, sobald Einträge kommen</translation>
    </message>
    <message>
        <source>Steps that had finished are kept.</source>
        <translation>Abgeschlossene Schritte bleiben erhalten.</translation>
    </message>
    <message>
        <source>Still there</source>
        <translation>Noch da</translation>
    </message>
    <message>
        <source>Stop at the reports: let no model examine them or answer challenges</source>
        <translation>Bei den Berichten aufhören: Kein Modell untersucht sie oder beantwortet Rückfragen</translation>
    </message>
    <message>
        <source>Stop before it costs more US dollars</source>
        <translation>Stoppen, bevor es mehr US-Dollar kostet</translation>
    </message>
    <message>
        <source>Stop before using more tokens</source>
        <translation>Stoppen, bevor mehr Tokens verbraucht werden</translation>
    </message>
    <message>
        <source>Stop the panels before they cost more US dollars</source>
        <translation>Die Gremien stoppen, bevor sie mehr US-Dollar kosten</translation>
    </message>
    <message>
        <source>Stop the panels before they use more tokens</source>
        <translation>Die Gremien stoppen, bevor sie mehr Tokens verbrauchen</translation>
    </message>
    <message>
        <source>Stop: %1 %2</source>
        <translation>Stopp: %1 %2</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Stopped at</source>
        <translation>Gestoppt bei</translation>
    </message>
    <message>
        <source>Stopped at the budget cap</source>
        <translation>An der Budgetgrenze gestoppt</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stopps</translation>
    </message>
    <message>
        <source>Store</source>
        <comment>verb</comment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Store a key, read from standard input, in the keychain</source>
        <translation>Einen Schlüssel von der Standardeingabe im Schlüsselbund speichern</translation>
    </message>
    <message>
        <source>Store a token for %1</source>
        <translation>Token für %1 speichern</translation>
    </message>
    <message>
        <source>Store a token for it instead.</source>
        <translation>Speichern Sie stattdessen ein Token dafür.</translation>
    </message>
    <message>
        <source>Store a token for it, or name a variable that holds one.</source>
        <translation>Speichern Sie ein Token dafür oder nennen Sie eine Variable, die eines enthält.</translation>
    </message>
    <message>
        <source>Store a token for it, or set %1.</source>
        <translation>Speichern Sie ein Token dafür oder setzen Sie %1.</translation>
    </message>
    <message>
        <source>Store a token, read from standard input, in the keychain</source>
        <translation>Ein Token von der Standardeingabe im Schlüsselbund speichern</translation>
    </message>
    <message>
        <source>Store a token…</source>
        <translation>Token speichern…</translation>
    </message>
    <message>
        <source>Store it as the provider's key.</source>
        <translation>Speichern Sie das als Schlüssel des Anbieters.</translation>
    </message>
    <message>
        <source>Store one in the keychain, or set %1.</source>
        <translation>Speichern Sie einen im Schlüsselbund oder setzen Sie %1.</translation>
    </message>
    <message>
        <source>Store one in the keychain.</source>
        <translation>Speichern Sie einen im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Structural</source>
        <translation>Strukturell</translation>
    </message>
    <message>
        <source>Submit a form</source>
        <translation>Formular absenden</translation>
    </message>
    <message>
        <source>Submit or discard your pending review on the pull request's page.</source>
        <translation>Senden oder verwerfen Sie Ihr ausstehendes Review auf der Seite des Pull-Requests.</translation>
    </message>
    <message>
        <source>Suggested change</source>
        <translation>Vorgeschlagene Änderung</translation>
    </message>
    <message>
        <source>Suggested fix: %1</source>
        <translation>Vorgeschlagener Fix: %1</translation>
    </message>
    <message>
        <source>Suggestion:</source>
        <translation>Anregung:</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Suppress</source>
        <translation>Unterdrücken</translation>
    </message>
    <message>
        <source>Suppress the finding itself, or its rule everywhere.</source>
        <translation>Unterdrücken Sie den Befund selbst oder seine Regel überall.</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Unterdrückt</translation>
    </message>
    <message>
        <source>Suppressions</source>
        <translation>Unterdrückungen</translation>
    </message>
    <message>
        <source>Surviving</source>
        <translation>Verblieben</translation>
    </message>
    <message>
        <source>Switch review…</source>
        <translation>Review wechseln…</translation>
    </message>
    <message>
        <source>Switch to a review</source>
        <translation>Zu einem Review wechseln</translation>
    </message>
    <message>
        <source>Switch to another branch first.</source>
        <translation>Wechseln Sie zuerst auf einen anderen Branch.</translation>
    </message>
    <message>
        <source>Sync with the hub now</source>
        <translation>Jetzt mit dem Hub synchronisieren</translation>
    </message>
    <message>
        <source>Sync, and do it again.</source>
        <translation>Synchronisieren Sie und wiederholen Sie es.</translation>
    </message>
    <message>
        <source>Synced</source>
        <translation>Synchron</translation>
    </message>
    <message>
        <source>Synced. Entries sent: %1, received: %2.</source>
        <translation>Synchronisiert. Einträge gesendet: %1, empfangen: %2.</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Synchronisiert…</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Take back the latest applied patch, whatever has been ruled since</source>
        <translation>Den zuletzt angewendeten Patch zurücknehmen, auch wenn seitdem entschieden wurde</translation>
    </message>
    <message>
        <source>Take back your latest decision, response, report or applied patch</source>
        <translation>Ihre letzte Entscheidung oder Antwort, Ihren letzten Bericht oder Patch zurücknehmen</translation>
    </message>
    <message>
        <source>Take findings out of their clusters</source>
        <translation>Befunde aus ihren Clustern lösen</translation>
    </message>
    <message>
        <source>Take in DELEGATION RESPONSE records</source>
        <translation>Datensätze DELEGATION RESPONSE einlesen</translation>
    </message>
    <message>
        <source>Take in its comments as findings</source>
        <translation>Seine Kommentare als Befunde einlesen</translation>
    </message>
    <message>
        <source>Take in the decisions that members of the team have signed</source>
        <translation>Die von Teammitgliedern signierten Entscheidungen einlesen</translation>
    </message>
    <message>
        <source>Take in the pull request's new commits and comments</source>
        <translation>Neue Commits und Kommentare des Pull-Requests einlesen</translation>
    </message>
    <message>
        <source>Take in the team's signed rulings</source>
        <translation>Signierte Entscheidungen des Teams einlesen</translation>
    </message>
    <message>
        <source>Take in these reports?</source>
        <translation>Diese Berichte einlesen?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Take it in</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Take it in with gavel import.</source>
        <translation>Lesen Sie sie mit gavel import ein.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>Take proposal %1 back?</source>
        <translation>Vorschlag %1 zurücknehmen?</translation>
    </message>
    <message>
        <source>Take reports into the current cycle, without a new snapshot</source>
        <translation>Berichte in den laufenden Zyklus einlesen, ohne neuen Snapshot</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>Taste übernehmen</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Nächsten Schritt ausführen</translation>
    </message>
    <message>
        <source>Take the patch back?</source>
        <translation>Patch zurücknehmen?</translation>
    </message>
    <message>
        <source>Take their marks away</source>
        <translation>Ihre Markierungen entfernen</translation>
    </message>
    <message>
        <source>Take them in</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Take them up with gavel checks --use ID or --all, and add --trust to let them run.</source>
        <translation>Nehmen Sie sie mit gavel checks --use ID oder --all auf; mit --trust dürfen sie laufen.</translation>
    </message>
    <message>
        <source>Take up a check that was found, in place of earlier ones</source>
        <translation>Einen gefundenen Check anstelle früherer aufnehmen</translation>
    </message>
    <message>
        <source>Take up all that can run here</source>
        <translation>Alle aufnehmen, die hier laufen können</translation>
    </message>
    <message>
        <source>Taken back with it</source>
        <translation>Mit zurückgenommen</translation>
    </message>
    <message>
        <source>Taking a critical or major finding out of play needs a reason.</source>
        <translation>Einen kritischen oder schweren Befund zu erledigen, braucht eine Begründung.</translation>
    </message>
    <message>
        <source>Taking a critical or major finding out of play needs a reason: %1.</source>
        <translation>Einen kritischen oder schweren Befund zu erledigen, braucht eine Begründung: %1.</translation>
    </message>
    <message>
        <source>Taking in signed rulings…</source>
        <translation>Signierte Entscheidungen werden eingelesen…</translation>
    </message>
    <message>
        <source>Taking up the checks…</source>
        <translation>Checks werden aufgenommen…</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Team hub</source>
        <translation>Team-Hub</translation>
    </message>
    <message>
        <source>Team hub: %1</source>
        <translation>Team-Hub: %1</translation>
    </message>
    <message>
        <source>Tell later runs of --persona how to read an unclear rule</source>
        <translation>Späteren Läufen von --persona sagen, wie eine unklare Regel zu lesen ist</translation>
    </message>
    <message>
        <source>Tell the model what you have decided, or want</source>
        <translation>Dem Modell sagen, was Sie entschieden haben oder wünschen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>%1 testen</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Wird getestet…</translation>
    </message>
    <message>
        <source>Tests, step by step</source>
        <translation>Tests, Schritt für Schritt</translation>
    </message>
    <message>
        <source>Text of the post</source>
        <translation>Text des Beitrags</translation>
    </message>
    <message>
        <source>That cannot be done here and now.</source>
        <translation>Das geht hier und jetzt nicht.</translation>
    </message>
    <message>
        <source>That challenge holds no defence that waits for a person.</source>
        <translation>Diese Rückfrage enthält keine Verteidigung, die auf eine Person wartet.</translation>
    </message>
    <message>
        <source>That challenge is closed already.</source>
        <translation>Diese Rückfrage ist bereits geschlossen.</translation>
    </message>
    <message>
        <source>That database is not a hub yet.</source>
        <translation>Diese Datenbank ist noch kein Hub.</translation>
    </message>
    <message>
        <source>That did not hold:</source>
        <translation>Das hielt nicht stand:</translation>
    </message>
    <message>
        <source>That finding is in a cluster of its own already.</source>
        <translation>Dieser Befund hat schon einen eigenen Cluster.</translation>
    </message>
    <message>
        <source>That forge is not set up.</source>
        <translation>Diese Plattform ist nicht eingerichtet.</translation>
    </message>
    <message>
        <source>That is %1 for each upheld finding.</source>
        <translation>Das sind %1 je bestätigtem Befund.</translation>
    </message>
    <message>
        <source>That is neither the address nor the number of a pull or merge request.</source>
        <translation>Das ist weder die Adresse noch die Nummer eines Pull- oder Merge-Requests.</translation>
    </message>
    <message>
        <source>That is not a key.</source>
        <translation>Das ist keine Taste.</translation>
    </message>
    <message>
        <source>That is not the URL of a PostgreSQL database.</source>
        <translation>Das ist nicht die URL einer PostgreSQL-Datenbank.</translation>
    </message>
    <message>
        <source>That is not the address of a forge.</source>
        <translation>Das ist nicht die Adresse einer Plattform.</translation>
    </message>
    <message>
        <source>That is too long to be a key.</source>
        <translation>Das ist zu lang für einen Schlüssel.</translation>
    </message>
    <message>
        <source>That line is no longer in your work tree. Opened %1, where it was.</source>
        <translation>Diese Zeile fehlt inzwischen in Ihrem Arbeitsverzeichnis. %1 wurde dort geöffnet, wo sie stand.</translation>
    </message>
    <message>
        <source>That needs a reason.</source>
        <translation>Das braucht eine Begründung.</translation>
    </message>
    <message>
        <source>That panel reviews changes to code; a document takes a persona or the committee.</source>
        <translation>Dieses Gremium prüft Codeänderungen; ein Dokument braucht eine Persona oder den Ausschuss.</translation>
    </message>
    <message>
        <source>That version has no metric %1.</source>
        <translation>Diese Version hat keine Metrik %1.</translation>
    </message>
    <message>
        <source>That very patch was rejected before, and is not offered again.</source>
        <translation>Genau dieser Patch wurde schon abgelehnt und wird nicht erneut angeboten.</translation>
    </message>
    <message>
        <source>That was added by hand, so it has no report.</source>
        <translation>Das wurde von Hand ergänzt und hat daher keinen Bericht.</translation>
    </message>
    <message>
        <source>That would not cover %1.</source>
        <translation>Das würde %1 nicht erfassen.</translation>
    </message>
    <message>
        <source>The ADR, model or convention, and where it is written; or another category; or withdraw the finding.</source>
        <translation>ADR, Modell oder Konvention samt Fundstelle; oder eine andere Kategorie; oder ziehen Sie den Befund zurück.</translation>
    </message>
    <message>
        <source>The API's base address, or an agent program's gateway</source>
        <translation>Die Basisadresse der API oder das Gateway eines Agentenprogramms</translation>
    </message>
    <message>
        <source>The History page has the other %1.</source>
        <translation>Die übrigen %1 stehen auf der Seite „Verlauf“.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep, which no report is.</source>
        <translation>Das JSON ist mehr als %1 Ebenen tief verschachtelt. Kein Bericht ist das.</translation>
    </message>
    <message>
        <source>The JSON that starts on line %1 is cut short.</source>
        <translation>Das JSON ab Zeile %1 ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The JSON that starts on line %1 is not valid (%2).</source>
        <translation>Das JSON ab Zeile %1 ist ungültig (%2).</translation>
    </message>
    <message>
        <source>The Mender</source>
        <translation>Der Mender</translation>
    </message>
    <message>
        <source>The Mender changed nothing. It says: %1</source>
        <translation>Der Mender hat nichts geändert. Er sagt: %1</translation>
    </message>
    <message>
        <source>The Mender edited the copy, and gave no usable account of it.</source>
        <translation>Der Mender hat die Kopie geändert, aber keine brauchbare Auskunft dazu gegeben.</translation>
    </message>
    <message>
        <source>The Mender gets these findings word for word, and the code. It works in a scratch copy, and none of your files changes until you approve the patch.</source>
        <translation>Der Mender erhält diese Befunde im Wortlaut und den Code. Er arbeitet in einer Arbeitskopie, und keine Ihrer Dateien ändert sich, bis Sie den Patch freigeben.</translation>
    </message>
    <message>
        <source>The Mender has stopped</source>
        <translation>Der Mender hat angehalten</translation>
    </message>
    <message numerus="yes">
        <source>The Mender has used its %n round(s).</source>
        <translation>
            <numerusform>Der Mender hat seine %n Runde verbraucht.</numerusform>
            <numerusform>Der Mender hat seine %n Runden verbraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Mender is correcting its fix for %1</source>
        <translation>Der Mender korrigiert seinen Fix für %1</translation>
    </message>
    <message>
        <source>The Mender is correcting its test for %1</source>
        <translation>Der Mender korrigiert seinen Test für %1</translation>
    </message>
    <message>
        <source>The Mender is drafting…</source>
        <translation>Der Mender entwirft…</translation>
    </message>
    <message>
        <source>The Mender is fixing %1</source>
        <translation>Der Mender behebt %1</translation>
    </message>
    <message>
        <source>The Mender is tidying its fix for %1</source>
        <translation>Der Mender räumt seinen Fix für %1 auf</translation>
    </message>
    <message>
        <source>The Mender is working on %1</source>
        <translation>Der Mender arbeitet an %1</translation>
    </message>
    <message>
        <source>The Mender says that fixing %1 alters a shared foundation, the architecture or a policy.</source>
        <translation>Laut Mender ändert der Fix für %1 eine gemeinsame Grundlage, die Architektur oder eine Richtlinie.</translation>
    </message>
    <message>
        <source>The Mender says that fixing %1 breaks a public API.</source>
        <translation>Laut Mender bricht der Fix für %1 eine öffentliche API.</translation>
    </message>
    <message>
        <source>The Mender says that fixing %1 reaches well beyond its files.</source>
        <translation>Laut Mender reicht der Fix für %1 weit über dessen Dateien hinaus.</translation>
    </message>
    <message>
        <source>The Mender waits for you</source>
        <translation>Der Mender wartet auf Sie</translation>
    </message>
    <message>
        <source>The Mender: %1</source>
        <translation>Der Mender: %1</translation>
    </message>
    <message>
        <source>The Notary</source>
        <translation>Der Notar</translation>
    </message>
    <message numerus="yes">
        <source>The Notary agreed with %1 of %n proceed(s)</source>
        <translation>
            <numerusform>Der Notar stimmte %1 von %n Durchlass zu</numerusform>
            <numerusform>Der Notar stimmte %1 von %n Durchlässen zu</numerusform>
        </translation>
    </message>
    <message>
        <source>The Notary has already given its opinion on verdict %1.</source>
        <translation>Der Notar hat zu Urteil %1 bereits Stellung genommen.</translation>
    </message>
    <message>
        <source>The Notary is asked only if the gate proceeds, and that verdict is picked.</source>
        <translation>Der Notar wird nur gefragt, wenn das Gate durchlässt und dieses Urteil in die Stichprobe fällt.</translation>
    </message>
    <message>
        <source>The Notary on the verdict %1: %2</source>
        <translation>Der Notar zum Urteil %1: %2</translation>
    </message>
    <message>
        <source>The Notary's model gave no opinion on the whole packet.</source>
        <translation>Das Modell des Notars hat nicht zum ganzen Paket Stellung genommen.</translation>
    </message>
    <message>
        <source>The Notary's packet</source>
        <translation>Das Paket des Notars</translation>
    </message>
    <message>
        <source>The Notary, %1: %2. %3</source>
        <translation>Der Notar, %1: %2. %3</translation>
    </message>
    <message>
        <source>The Notary: %1</source>
        <translation>Der Notar: %1</translation>
    </message>
    <message>
        <source>The XML cannot be read from line %1 on: %2</source>
        <translation>Das XML ist ab Zeile %1 nicht lesbar: %2</translation>
    </message>
    <message>
        <source>The accuracy of two or more serious findings is disputed: %1.</source>
        <translation>Die Richtigkeit von mindestens zwei ernsten Befunden ist strittig: %1.</translation>
    </message>
    <message>
        <source>The amended finding is not rated below major, so the contradiction remains.</source>
        <translation>Der korrigierte Befund ist nicht unter „schwer“ eingestuft, der Widerspruch bleibt also.</translation>
    </message>
    <message>
        <source>The amended finding is still two or more levels from %1.</source>
        <translation>Der korrigierte Befund liegt noch immer zwei oder mehr Stufen von %1 entfernt.</translation>
    </message>
    <message>
        <source>The answer on %1 did not hold. %2 It goes to round 2.</source>
        <translation>Die Antwort zu %1 hielt nicht stand. %2 Es folgt Runde 2.</translation>
    </message>
    <message>
        <source>The answer was cut off at the output limit of %1 tokens, reasoning included.</source>
        <translation>Die Antwort wurde am Ausgabelimit von %1 Tokens abgeschnitten, das Nachdenken eingerechnet.</translation>
    </message>
    <message>
        <source>The answer was cut off because the model's context was full.</source>
        <translation>Die Antwort wurde abgeschnitten, weil der Kontext des Modells voll war.</translation>
    </message>
    <message>
        <source>The answers of %1</source>
        <translation>Die Antworten von %1</translation>
    </message>
    <message>
        <source>The answers of %1 are not weighed, and wait for a person. %2</source>
        <translation>Die Antworten von %1 sind nicht abgewogen und warten auf eine Person. %2</translation>
    </message>
    <message>
        <source>The answers so far are kept: gavel panel goes on from there, with the same providers and any cap that you give it.</source>
        <translation>Die bisherigen Antworten bleiben: gavel panel macht dort weiter, mit denselben Anbietern und der Obergrenze, die Sie angeben.</translation>
    </message>
    <message>
        <source>The answers so far are kept: gavel validate goes on from there.</source>
        <translation>Die bisherigen Antworten bleiben: gavel validate macht dort weiter.</translation>
    </message>
    <message>
        <source>The artifact for the gate</source>
        <translation>Das Artefakt für das Gate</translation>
    </message>
    <message>
        <source>The artifact has no review, and no model is set up to judge it.</source>
        <translation>Das Artefakt hat kein Review, und kein Modell ist eingerichtet, es zu beurteilen.</translation>
    </message>
    <message>
        <source>The artifact is empty.</source>
        <translation>Das Artefakt ist leer.</translation>
    </message>
    <message>
        <source>The artifact is not text, so no model can judge it.</source>
        <translation>Das Artefakt ist kein Text, daher kann kein Modell es beurteilen.</translation>
    </message>
    <message>
        <source>The artifact is too large for %1 to read whole.</source>
        <translation>Das Artefakt ist zu groß, als dass %1 es ganz lesen könnte.</translation>
    </message>
    <message>
        <source>The author's name is empty.</source>
        <translation>Der Name des Autors ist leer.</translation>
    </message>
    <message>
        <source>The base has moved, so other files are left out, and these may show the target's edits too.</source>
        <translation>Die Basis hat sich bewegt; andere Dateien sind daher ausgelassen, und diese können auch Änderungen des Ziels zeigen.</translation>
    </message>
    <message>
        <source>The branch %1 has new commits, so it was left alone.</source>
        <translation>Der Branch %1 hat neue Commits und blieb daher unverändert.</translation>
    </message>
    <message>
        <source>The branch %1 is checked out, so it was left alone.</source>
        <translation>Der Branch %1 ist ausgecheckt und blieb daher unverändert.</translation>
    </message>
    <message>
        <source>The branch's name will do.</source>
        <translation>Der Name des Branches genügt.</translation>
    </message>
    <message>
        <source>The build failed, and no error in the code says why.</source>
        <translation>Der Build ist fehlgeschlagen, und kein Fehler im Code nennt den Grund.</translation>
    </message>
    <message>
        <source>The byte order mark is removed.</source>
        <translation>Die Byte-Order-Mark entfällt.</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>Der Aufruf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The caller or input that gets there, with its file, line and exact code in backticks; or withdraw the finding.</source>
        <translation>Der Aufrufer oder die Eingabe, die dorthin führt, mit Datei, Zeile und genauem Code in Backticks; oder ziehen Sie den Befund zurück.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2.</source>
        <translation>Dem Zertifikat von %1 wird nicht vertraut: %2.</translation>
    </message>
    <message>
        <source>The chain shows an entry that was altered, removed or moved. It does not show who wrote an entry, or a ledger that was rewritten whole.</source>
        <translation>Die Kette zeigt einen veränderten, entfernten oder verschobenen Eintrag. Sie zeigt nicht, wer einen Eintrag schrieb, und kein im Ganzen umgeschriebenes Journal.</translation>
    </message>
    <message>
        <source>The challenge is closed without a ruling on the finding.</source>
        <translation>Die Rückfrage wird ohne Entscheidung über den Befund geschlossen.</translation>
    </message>
    <message>
        <source>The challenge is closed, and any correction in the answer is applied.</source>
        <translation>Die Rückfrage wird geschlossen, und eine Korrektur in der Antwort wird übernommen.</translation>
    </message>
    <message>
        <source>The challenge to %1 is closed, so its response was not taken.</source>
        <translation>Die Rückfrage zu %1 ist geschlossen, daher wurde die Antwort nicht angenommen.</translation>
    </message>
    <message>
        <source>The challenge, or its finding</source>
        <translation>Die Rückfrage oder ihr Befund</translation>
    </message>
    <message>
        <source>The challenges to %1 stay open. %2</source>
        <translation>Die Rückfragen an %1 bleiben offen. %2</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>The change deletes it.</source>
        <translation>Die Änderung löscht die Datei.</translation>
    </message>
    <message>
        <source>The change edits the review policy, %1.</source>
        <translation>Die Änderung bearbeitet die Review-Richtlinie, %1.</translation>
    </message>
    <message>
        <source>The change has no file or folder %1.</source>
        <translation>Die Änderung hat weder Datei noch Ordner %1.</translation>
    </message>
    <message>
        <source>The change has no files</source>
        <translation>Die Änderung hat keine Dateien</translation>
    </message>
    <message>
        <source>The change has no text file that it reads.</source>
        <translation>Die Änderung hat keine Textdatei, die er liest.</translation>
    </message>
    <message>
        <source>The change has no text for a committee to read.</source>
        <translation>Die Änderung hat keinen Text, den ein Ausschuss lesen könnte.</translation>
    </message>
    <message>
        <source>The change is routine, and stays within one domain.</source>
        <translation>Die Änderung ist Routine und bleibt in einem Fachgebiet.</translation>
    </message>
    <message>
        <source>The change spans several domains: %1.</source>
        <translation>Die Änderung umfasst mehrere Fachgebiete: %1.</translation>
    </message>
    <message>
        <source>The change then needs a human until somebody rules on it.</source>
        <translation>Die Änderung braucht dann einen Menschen, bis jemand darüber entscheidet.</translation>
    </message>
    <message>
        <source>The change touches a path that always needs a person.</source>
        <translation>Die Änderung betrifft einen Pfad, der immer eine Person braucht.</translation>
    </message>
    <message>
        <source>The change's files are as they were in cycle %1.</source>
        <translation>Die Dateien der Änderung sind wie in Zyklus %1.</translation>
    </message>
    <message>
        <source>The change, whose target names the team (default: the default branch does)</source>
        <translation>Die Änderung, deren Ziel das Team nennt (Vorgabe: der Standardbranch nennt es)</translation>
    </message>
    <message>
        <source>The changelog is not the last section of %1. A new entry goes above it, apart from the sections below. Move the changelog to the end.</source>
        <translation>Das Changelog ist nicht der letzte Abschnitt von %1. Ein neuer Eintrag kommt darüber, getrennt von den Abschnitten darunter. Verschieben Sie das Changelog ans Ende.</translation>
    </message>
    <message>
        <source>The check %1 cannot run here.</source>
        <translation>Der Check %1 kann hier nicht laufen.</translation>
    </message>
    <message>
        <source>The check %1 did not run. %2</source>
        <translation>Der Check %1 ist nicht gelaufen. %2</translation>
    </message>
    <message>
        <source>The check %1 failed</source>
        <translation>Der Check %1 ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The check %1 fails with the patch.</source>
        <translation>Der Check %1 schlägt mit dem Patch fehl.</translation>
    </message>
    <message>
        <source>The check %1 fails, as it does without the patch.</source>
        <translation>Der Check %1 schlägt fehl, wie schon ohne den Patch.</translation>
    </message>
    <message>
        <source>The check %1 may need what git ignores. If so, add this to it in the policy: lend: [%2]</source>
        <translation>Der Check %1 braucht womöglich, was git ignoriert. Ergänzen Sie ihn dann in der Richtlinie um: lend: [%2]</translation>
    </message>
    <message>
        <source>The check %1 runs in a copy without %2. If it needs that, name it under lend in the policy.</source>
        <translation>Der Check %1 läuft in einer Kopie ohne %2. Braucht er das, nennen Sie es in der Richtlinie unter lend.</translation>
    </message>
    <message>
        <source>The checks are not trusted yet, so no test will be run.</source>
        <translation>Den Checks wird noch nicht vertraut, daher läuft kein Test.</translation>
    </message>
    <message>
        <source>The cited code:</source>
        <translation>Der genannte Code:</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>Die Behauptung</translation>
    </message>
    <message>
        <source>The code as it was</source>
        <translation>Der frühere Code</translation>
    </message>
    <message>
        <source>The code has changed since cycle %1</source>
        <translation>Der Code hat sich seit Zyklus %1 geändert</translation>
    </message>
    <message>
        <source>The code has changed since it was reviewed, in %1. Reviewing it again settles that.</source>
        <translation>Der Code hat sich seit dem Review geändert, in %1. Ein erneutes Review klärt das.</translation>
    </message>
    <message>
        <source>The code has changed since this cycle: gavel diff shows how, and gavel review opens the next.</source>
        <translation>Der Code hat sich seit diesem Zyklus geändert: gavel diff zeigt wie, und gavel review eröffnet den nächsten.</translation>
    </message>
    <message>
        <source>The code has changed since this snapshot was taken. To have the panel see it as it is now, review the change again first.</source>
        <translation>Der Code hat sich seit diesem Snapshot geändert. Damit das Gremium den jetzigen Stand sieht, prüfen Sie die Änderung zuerst erneut.</translation>
    </message>
    <message>
        <source>The code has not changed since cycle %1.</source>
        <translation>Der Code hat sich seit Zyklus %1 nicht geändert.</translation>
    </message>
    <message>
        <source>The code has not changed.</source>
        <translation>Der Code hat sich nicht geändert.</translation>
    </message>
    <message>
        <source>The code of cycle %1 came from elsewhere, and is not all here.</source>
        <translation>Der Code von Zyklus %1 kam von anderswo und liegt hier nicht vollständig vor.</translation>
    </message>
    <message>
        <source>The code of these findings has changed, and no reviewer has looked at it again. Untick any that still holds.</source>
        <translation>Der Code dieser Befunde hat sich geändert, und kein Reviewer hat ihn erneut angesehen. Wählen Sie ab, was noch gilt.</translation>
    </message>
    <message>
        <source>The code or input that shows which holds; or correct or withdraw what you said.</source>
        <translation>Der Code oder die Eingabe, die zeigt, was gilt; oder korrigieren oder widerrufen Sie Ihre Aussage.</translation>
    </message>
    <message>
        <source>The code that limits the input or the harm; or a severity of major or above.</source>
        <translation>Der Code, der Eingabe oder Schaden begrenzt; oder ein Schweregrad von mindestens „schwer“.</translation>
    </message>
    <message>
        <source>The code was there when this was raised, and has changed since.</source>
        <translation>Der Code war bei der Meldung vorhanden und hat sich seitdem geändert.</translation>
    </message>
    <message>
        <source>The comment is empty.</source>
        <translation>Der Kommentar ist leer.</translation>
    </message>
    <message>
        <source>The comment; - is standard input</source>
        <translation>Der Kommentar; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>The comments hold no new finding.</source>
        <translation>Die Kommentare enthalten keinen neuen Befund.</translation>
    </message>
    <message>
        <source>The commit %1 changes no file.</source>
        <translation>Der Commit %1 ändert keine Datei.</translation>
    </message>
    <message>
        <source>The commit status was not set.</source>
        <translation>Der Commit-Status wurde nicht gesetzt.</translation>
    </message>
    <message>
        <source>The commit status “%1”.</source>
        <translation>Der Commit-Status „%1“.</translation>
    </message>
    <message>
        <source>The committee has given no tier on this snapshot, so nothing supports more than LOW.</source>
        <translation>Der Ausschuss hat zu diesem Snapshot keine Stufe vergeben; nichts stützt also mehr als LOW.</translation>
    </message>
    <message numerus="yes">
        <source>The committee has only %n lens(es) to choose from.</source>
        <translation>
            <numerusform>Dem Ausschuss steht nur %n Blickwinkel zur Wahl.</numerusform>
            <numerusform>Dem Ausschuss stehen nur %n Blickwinkel zur Wahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>The committee passes the change, but a required check has failed or not run, which blocks HIGH.</source>
        <translation>Der Ausschuss stimmt zu, aber ein nötiger Check ist fehlgeschlagen oder nicht gelaufen, was HIGH blockiert.</translation>
    </message>
    <message>
        <source>The compressed file holds more than %1 MB.</source>
        <translation>Die komprimierte Datei enthält mehr als %1 MB.</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>Die komprimierte Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The confirming pass</source>
        <translation>Die Gegenprüfung</translation>
    </message>
    <message>
        <source>The confirming pass refutes it: %1</source>
        <translation>Die Gegenprüfung widerlegt ihn: %1</translation>
    </message>
    <message>
        <source>The connection to %1 failed: %2.</source>
        <translation>Die Verbindung zu %1 ist fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>The connection to the hub at %1 was lost.</source>
        <translation>Die Verbindung zum Hub unter %1 ist abgerissen.</translation>
    </message>
    <message>
        <source>The context of the provider %1, %2 tokens, leaves no room for the change beside the answer and %3 tokens of instructions.</source>
        <translation>Der Kontext des Anbieters %1, %2 Tokens, lässt neben der Antwort und %3 Tokens an Anweisungen keinen Platz für die Änderung.</translation>
    </message>
    <message>
        <source>The correction gives no new place and no new code.</source>
        <translation>Die Korrektur nennt weder eine neue Stelle noch neuen Code.</translation>
    </message>
    <message>
        <source>The critique is excluded.</source>
        <translation>Die Kritik ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>The database is encoded in %1, and a hub needs UTF8.</source>
        <translation>Die Datenbank ist in %1 kodiert, ein Hub braucht aber UTF8.</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>Die Entscheidung</translation>
    </message>
    <message>
        <source>The defence quotes no code.</source>
        <translation>Die Verteidigung zitiert keinen Code.</translation>
    </message>
    <message>
        <source>The defences of %1</source>
        <translation>Die Verteidigungen von %1</translation>
    </message>
    <message>
        <source>The demo is a real repository. To go on from the command line: %1</source>
        <translation>Die Demo ist ein echtes Repository. Weiter auf der Befehlszeile: %1</translation>
    </message>
    <message>
        <source>The design was changed after a veto.</source>
        <translation>Der Entwurf wurde nach einem Veto geändert.</translation>
    </message>
    <message numerus="yes">
        <source>The diff shows %n more finding(s).</source>
        <translation>
            <numerusform>Der Diff zeigt %n weiteren Befund.</numerusform>
            <numerusform>Der Diff zeigt %n weitere Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The document does not pass, and its review is closed.</source>
        <translation>Das Dokument besteht nicht, und sein Review wird geschlossen.</translation>
    </message>
    <message>
        <source>The document is empty</source>
        <translation>Das Dokument ist leer</translation>
    </message>
    <message>
        <source>The document is not text.</source>
        <translation>Das Dokument ist kein Text.</translation>
    </message>
    <message>
        <source>The document was empty when it was read.</source>
        <translation>Das Dokument war beim Lesen leer.</translation>
    </message>
    <message>
        <source>The earlier answer no longer holds, so this finding stands.</source>
        <translation>Die frühere Antwort gilt nicht mehr; dieser Befund besteht daher.</translation>
    </message>
    <message>
        <source>The earlier content is in %1.</source>
        <translation>Der frühere Inhalt liegt in %1.</translation>
    </message>
    <message>
        <source>The edit to the policy</source>
        <translation>Die Änderung der Richtlinie</translation>
    </message>
    <message>
        <source>The editor "%1" needs a terminal, and none was found.</source>
        <translation>Der Editor „%1“ braucht ein Terminal, und keines wurde gefunden.</translation>
    </message>
    <message>
        <source>The editor "%1" was not found.</source>
        <translation>Der Editor „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The encoding changes from %1 to %2.</source>
        <translation>Die Kodierung wechselt von %1 zu %2.</translation>
    </message>
    <message>
        <source>The entry %1 belongs to another review.</source>
        <translation>Der Eintrag %1 gehört zu einem anderen Review.</translation>
    </message>
    <message>
        <source>The entry %1 does not match its hash.</source>
        <translation>Der Eintrag %1 passt nicht zu seinem Hash.</translation>
    </message>
    <message>
        <source>The entry %1 has an impossible time.</source>
        <translation>Der Eintrag %1 hat eine unmögliche Zeit.</translation>
    </message>
    <message>
        <source>The entry %1 is missing from its chain, or out of place.</source>
        <translation>Der Eintrag %1 fehlt in seiner Kette oder steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>The entry %1 is not one that Gavel would write.</source>
        <translation>Den Eintrag %1 würde Gavel so nicht schreiben.</translation>
    </message>
    <message>
        <source>The entry that you named vouches only for those since the last pruned one before it.</source>
        <translation>Der genannte Eintrag bürgt nur für die Einträge seit dem letzten entfernten vor ihm.</translation>
    </message>
    <message>
        <source>The environment variable that may hold its token</source>
        <translation>Die Umgebungsvariable, die das Token enthalten kann</translation>
    </message>
    <message>
        <source>The environment variable that may hold the key</source>
        <translation>Die Umgebungsvariable, die den Schlüssel enthalten kann</translation>
    </message>
    <message>
        <source>The estimate is over the cap, so the run will probably stop early. It can be resumed.</source>
        <translation>Die Schätzung liegt über der Obergrenze; der Lauf stoppt daher wohl vorzeitig. Er lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>The export could not be written in full: %1.</source>
        <translation>Der Export ließ sich nicht vollständig schreiben: %1.</translation>
    </message>
    <message>
        <source>The fault is the server's: try again later, or choose another provider.</source>
        <translation>Der Fehler liegt beim Server: Versuchen Sie es später oder wählen Sie einen anderen Anbieter.</translation>
    </message>
    <message>
        <source>The file has more than %1 values, counting what its aliases stand for.</source>
        <translation>Die Datei hat mehr als %1 Werte, wenn man mitzählt, wofür ihre Aliase stehen.</translation>
    </message>
    <message>
        <source>The file holds the history of this review, its reports as they came in, and the code under review. Whoever imports it keeps their own rulings too.</source>
        <translation>Die Datei enthält den Verlauf dieses Reviews, seine Originalberichte und den geprüften Code. Wer sie importiert, behält auch die eigenen Entscheidungen.</translation>
    </message>
    <message>
        <source>The file holds the review %1, and a review keeps its name.</source>
        <translation>Die Datei enthält das Review %1, und ein Review behält seinen Namen.</translation>
    </message>
    <message>
        <source>The file is JSON, but in no format that Gavel reads. Have the tool write SARIF.</source>
        <translation>Die Datei ist JSON, aber in keinem Format, das Gavel liest. Lassen Sie das Tool SARIF schreiben.</translation>
    </message>
    <message>
        <source>The file is XML, but in no format that Gavel reads. Have the tool write SARIF.</source>
        <translation>Die Datei ist XML, aber in keinem Format, das Gavel liest. Lassen Sie das Tool SARIF schreiben.</translation>
    </message>
    <message>
        <source>The file is a whole review, not a report.</source>
        <translation>Die Datei ist ein ganzes Review, kein Bericht.</translation>
    </message>
    <message>
        <source>The file is not signed, so its names are only claims.</source>
        <translation>Die Datei ist nicht signiert; ihre Namen sind daher nur Behauptungen.</translation>
    </message>
    <message>
        <source>The file is not text.</source>
        <translation>Die Datei ist kein Text.</translation>
    </message>
    <message>
        <source>The file is signed with the key %1, which is not in the team. Its names are only claims.</source>
        <translation>Die Datei ist mit dem Schlüssel %1 signiert, der nicht zum Team gehört. Ihre Namen sind nur Behauptungen.</translation>
    </message>
    <message>
        <source>The file is signed, but its names are only claims, because the team cannot be read. %1</source>
        <translation>Die Datei ist signiert, doch ihre Namen sind nur Behauptungen, weil das Team nicht lesbar ist. %1</translation>
    </message>
    <message>
        <source>The file no longer ends with a newline.</source>
        <translation>Die Datei endet nicht mehr mit einem Zeilenumbruch.</translation>
    </message>
    <message>
        <source>The file now ends with a newline.</source>
        <translation>Die Datei endet jetzt mit einem Zeilenumbruch.</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>Die zu lesende Datei</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message numerus="yes">
        <source>The file would hold %n entry(s).</source>
        <translation>
            <numerusform>Die Datei enthielte %n Eintrag.</numerusform>
            <numerusform>Die Datei enthielte %n Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file's schema is “%1”, but a report's is “gavel.report/1”.</source>
        <translation>Das Schema der Datei ist „%1“, das eines Berichts aber „gavel.report/1“.</translation>
    </message>
    <message>
        <source>The files of the approved patch have been edited since, and this change holds neither the patch nor the edits.</source>
        <translation>Die Dateien des freigegebenen Patches wurden seitdem bearbeitet, und diese Änderung enthält weder den Patch noch die Bearbeitungen.</translation>
    </message>
    <message>
        <source>The filter has no key "%1".</source>
        <translation>Der Filter hat keinen Schlüssel „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>The filter hides %1 of %n file(s), and the findings that name no file.</source>
        <translation>
            <numerusform>Der Filter verbirgt %1 von %n Datei und die Befunde ohne Datei.</numerusform>
            <numerusform>Der Filter verbirgt %1 von %n Dateien und die Befunde ohne Datei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filter hides %1 of %n file(s).</source>
        <translation>
            <numerusform>Der Filter verbirgt %1 von %n Datei.</numerusform>
            <numerusform>Der Filter verbirgt %1 von %n Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filter hides %n.</source>
        <translation>
            <numerusform>Der Filter verbirgt %n.</numerusform>
            <numerusform>Der Filter verbirgt %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The finding</source>
        <translation>Der Befund</translation>
    </message>
    <message>
        <source>The finding alone, or its rule in its file (the default) or everywhere</source>
        <translation>Nur der Befund, oder seine Regel in seiner Datei (Vorgabe) oder überall</translation>
    </message>
    <message>
        <source>The finding claims architecture drift, but names no ADR or convention.</source>
        <translation>Der Befund behauptet eine Architekturabweichung, nennt aber weder ADR noch Konvention.</translation>
    </message>
    <message>
        <source>The finding is about style, but is rated %1.</source>
        <translation>Der Befund betrifft den Stil, ist aber als %1 eingestuft.</translation>
    </message>
    <message>
        <source>The finding names no place in this repository, so there is nothing to check.</source>
        <translation>Der Befund nennt keine Stelle in diesem Repository, also gibt es nichts zu prüfen.</translation>
    </message>
    <message>
        <source>The finding or the challenge</source>
        <translation>Der Befund oder die Rückfrage</translation>
    </message>
    <message>
        <source>The findings</source>
        <translation>Die Befunde</translation>
    </message>
    <message>
        <source>The findings have been handed back, by %1.</source>
        <translation>Die Befunde wurden zurückgegeben, über %1.</translation>
    </message>
    <message>
        <source>The findings of %1</source>
        <translation>Die Befunde von %1</translation>
    </message>
    <message>
        <source>The findings of the entry %1 are missing or altered.</source>
        <translation>Die Befunde des Eintrags %1 fehlen oder wurden verändert.</translation>
    </message>
    <message>
        <source>The findings that stand, for GitHub and editors</source>
        <translation>Die bestehenden Befunde, für GitHub und Editoren</translation>
    </message>
    <message>
        <source>The findings that stand, for GitLab</source>
        <translation>Die bestehenden Befunde, für GitLab</translation>
    </message>
    <message>
        <source>The first answer did not hold: "%1" Can you show otherwise?</source>
        <translation>Die erste Antwort hielt nicht stand: „%1“ Können Sie das Gegenteil zeigen?</translation>
    </message>
    <message>
        <source>The fix for %1 builds on one that is left out, in %2.</source>
        <translation>Der Fix für %1 baut auf einem ausgelassenen auf, in %2.</translation>
    </message>
    <message>
        <source>The fix for %1 changes behaviour, and no test proves it.</source>
        <translation>Der Fix für %1 ändert das Verhalten, und kein Test belegt ihn.</translation>
    </message>
    <message>
        <source>The fix for %1 rests on a decision of product intent.</source>
        <translation>Der Fix für %1 beruht auf einer Produktentscheidung.</translation>
    </message>
    <message>
        <source>The fixes with no note from the Mender are the analysers' own word.</source>
        <translation>Die Fixes ohne Notiz des Menders beruhen allein auf dem Wort der Analysetools.</translation>
    </message>
    <message>
        <source>The flow:</source>
        <translation>Der Ablauf:</translation>
    </message>
    <message>
        <source>The folder %1 is missing.</source>
        <translation>Der Ordner %1 fehlt.</translation>
    </message>
    <message>
        <source>The folder of %1 is read-only</source>
        <translation>Der Ordner von %1 ist schreibgeschützt</translation>
    </message>
    <message>
        <source>The folder that you read; a wrong hash there voids the opinion</source>
        <translation>Der gelesene Ordner; ein falscher Hash dort macht die Stellungnahme ungültig</translation>
    </message>
    <message>
        <source>The format %1 is for the whole review, and takes neither ids nor --all.</source>
        <translation>Das Format %1 gilt für das ganze Review und nimmt weder IDs noch --all.</translation>
    </message>
    <message>
        <source>The format %1 is for the whole review, and takes no --filter, --sort or --group.</source>
        <translation>Das Format %1 gilt für das ganze Review und nimmt weder --filter noch --sort oder --group.</translation>
    </message>
    <message>
        <source>The front matter never ends.</source>
        <translation>Das Front Matter endet nicht.</translation>
    </message>
    <message>
        <source>The full path, the line, and the exact code there in backticks; or withdraw the finding.</source>
        <translation>Der volle Pfad, die Zeile und der genaue Code dort in Backticks; oder ziehen Sie den Befund zurück.</translation>
    </message>
    <message>
        <source>The gate escalated.</source>
        <translation>Das Gate hat eskaliert.</translation>
    </message>
    <message>
        <source>The gate has given no verdict "%1".</source>
        <translation>Das Gate hat kein Urteil „%1“ gefällt.</translation>
    </message>
    <message>
        <source>The gate has given no verdict %1.</source>
        <translation>Das Gate hat kein Urteil %1 gefällt.</translation>
    </message>
    <message>
        <source>The gate has let nothing proceed yet.</source>
        <translation>Das Gate hat noch nichts durchgelassen.</translation>
    </message>
    <message>
        <source>The gate has not been asked yet</source>
        <translation>Das Gate wurde noch nicht gefragt</translation>
    </message>
    <message>
        <source>The gate has not been asked yet.</source>
        <translation>Das Gate wurde noch nicht gefragt.</translation>
    </message>
    <message>
        <source>The gate may not settle this, so a person must.</source>
        <translation>Das Gate darf dies nicht entscheiden, also muss es eine Person tun.</translation>
    </message>
    <message>
        <source>The gate on %1</source>
        <translation>Das Gate zu %1</translation>
    </message>
    <message>
        <source>The gate on %1, attempt %2: %3</source>
        <translation>Das Gate zu %1, Versuch %2: %3</translation>
    </message>
    <message>
        <source>The gate on %1: %2</source>
        <translation>Das Gate zu %1: %2</translation>
    </message>
    <message>
        <source>The gate requires changes</source>
        <translation>Das Gate verlangt Änderungen</translation>
    </message>
    <message>
        <source>The gate's escalation on %1</source>
        <translation>Die Eskalation des Gates zu %1</translation>
    </message>
    <message>
        <source>The gate's model is not asked, since it could not change the answer.</source>
        <translation>Das Modell des Gates wird nicht gefragt, da es die Antwort nicht ändern könnte.</translation>
    </message>
    <message>
        <source>The gate's record</source>
        <translation>Der Datensatz des Gates</translation>
    </message>
    <message>
        <source>The gate's verdicts…</source>
        <translation>Urteile des Gates…</translation>
    </message>
    <message>
        <source>The gatekeeper accepts the answer on %1 (%2).</source>
        <translation>Der Gatekeeper nimmt die Antwort zu %1 (%2) an.</translation>
    </message>
    <message>
        <source>The gatekeeper finds the answer on %1 (%2) well founded. A person must decide the contradiction.</source>
        <translation>Der Gatekeeper hält die Antwort zu %1 (%2) für begründet. Eine Person muss den Widerspruch entscheiden.</translation>
    </message>
    <message>
        <source>The gatekeeper holds %1 to be worse than minor.</source>
        <translation>Der Gatekeeper hält %1 für mehr als leicht.</translation>
    </message>
    <message>
        <source>The gatekeeper rebuts the answer on %1 (%2). It goes to round 2.</source>
        <translation>Der Gatekeeper weist die Antwort zu %1 (%2) zurück. Es folgt Runde 2.</translation>
    </message>
    <message>
        <source>The gatekeeper rebuts the second answer on %1 (%2). A person must decide.</source>
        <translation>Der Gatekeeper weist die zweite Antwort zu %1 (%2) zurück. Eine Person muss entscheiden.</translation>
    </message>
    <message>
        <source>The gatekeeper would rate it %1. %2</source>
        <translation>Der Gatekeeper würde ihn als %1 einstufen. %2</translation>
    </message>
    <message>
        <source>The gatekeeper's model examines each report, compares them, and weighs defences. Panel seats answer their own challenges, for two rounds at most.</source>
        <translation>Das Modell des Gatekeepers untersucht jeden Bericht, vergleicht sie und wägt Verteidigungen ab. Sitze beantworten ihre Rückfragen selbst, höchstens zwei Runden lang.</translation>
    </message>
    <message>
        <source>The gatekeeper's model examines the reports, and live reviewers answer.</source>
        <translation>Das Modell des Gatekeepers untersucht die Berichte, und erreichbare Reviewer antworten.</translation>
    </message>
    <message>
        <source>The gatekeeper's model then examines the review's reports, with the code, in calls to %1. A seat that is challenged answers in further calls, for two rounds at most.</source>
        <translation>Das Modell des Gatekeepers untersucht dann die Berichte des Reviews samt Code, in Aufrufen an %1. Ein Sitz beantwortet Rückfragen in weiteren Aufrufen, höchstens zwei Runden lang.</translation>
    </message>
    <message>
        <source>The gatekeeper's model weighs the answers in further calls to %1.</source>
        <translation>Das Modell des Gatekeepers wägt die Antworten in weiteren Aufrufen an %1 ab.</translation>
    </message>
    <message>
        <source>The gatekeeper's position</source>
        <translation>Der Standpunkt des Gatekeepers</translation>
    </message>
    <message>
        <source>The git program was not found.</source>
        <translation>Das Programm git wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The git remote (default: origin)</source>
        <translation>Das git-Remote (Vorgabe: origin)</translation>
    </message>
    <message>
        <source>The guard failed the change.</source>
        <translation>Der Wächter hat die Änderung durchfallen lassen.</translation>
    </message>
    <message>
        <source>The guard made this a condition.</source>
        <translation>Der Wächter hat dies zur Bedingung gemacht.</translation>
    </message>
    <message>
        <source>The guard raised a blocker: %1.</source>
        <translation>Der Wächter hat einen Blocker gemeldet: %1.</translation>
    </message>
    <message>
        <source>The guard vetoes the change with a structural blocker: %1.</source>
        <translation>Der Wächter legt wegen eines strukturellen Blockers sein Veto ein: %1.</translation>
    </message>
    <message>
        <source>The guard's pass is conditional.</source>
        <translation>Der Wächter stimmt nur bedingt zu.</translation>
    </message>
    <message>
        <source>The guard's report is excluded, and there is no tier without it.</source>
        <translation>Der Bericht des Wächters ist ausgeschlossen, und ohne ihn gibt es keine Stufe.</translation>
    </message>
    <message>
        <source>The harm and how it comes about; or the finding with another severity.</source>
        <translation>Der Schaden und wie er entsteht; oder der Befund mit anderem Schweregrad.</translation>
    </message>
    <message>
        <source>The harm that it does; or a severity of minor or below.</source>
        <translation>Der Schaden, der entsteht; oder ein Schweregrad von höchstens „leicht“.</translation>
    </message>
    <message>
        <source>The hub at %1 has stopped answering.</source>
        <translation>Der Hub unter %1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The hub does not allow it.</source>
        <translation>Der Hub erlaubt das nicht.</translation>
    </message>
    <message>
        <source>The hub had nothing under that name. Its other repositories are: %1.</source>
        <translation>Der Hub hatte nichts unter diesem Namen. Seine anderen Repositorys sind: %1.</translation>
    </message>
    <message>
        <source>The hub has no member "%1".</source>
        <translation>Der Hub hat kein Mitglied „%1“.</translation>
    </message>
    <message>
        <source>The hub has no members yet.</source>
        <translation>Der Hub hat noch keine Mitglieder.</translation>
    </message>
    <message>
        <source>The hub has nothing of the review %1.</source>
        <translation>Der Hub hat nichts vom Review %1.</translation>
    </message>
    <message>
        <source>The hub has nothing under that name yet. If you meant one of these, join again with --as: %1.</source>
        <translation>Der Hub hat unter diesem Namen noch nichts. Meinten Sie eines von diesen, treten Sie mit --as erneut bei: %1.</translation>
    </message>
    <message>
        <source>The hub is ready. Add its members with: gavel hub add LOGIN --role ROLE --password --hub URL</source>
        <translation>Der Hub ist bereit. Mitglieder fügen Sie so hinzu: gavel hub add LOGIN --role ROLLE --password --hub URL</translation>
    </message>
    <message>
        <source>The hub is up to date.</source>
        <translation>Der Hub ist aktuell.</translation>
    </message>
    <message>
        <source>The hub refused "%1"</source>
        <translation>Der Hub hat „%1“ abgelehnt</translation>
    </message>
    <message>
        <source>The hub refused this in %1, and it is undone: %2</source>
        <translation>Der Hub hat dies in %1 abgelehnt, und es ist zurückgenommen: %2</translation>
    </message>
    <message>
        <source>The hub refused this, and it is undone: %1</source>
        <translation>Der Hub hat dies abgelehnt, und es ist zurückgenommen: %1</translation>
    </message>
    <message>
        <source>The hub says: %1.</source>
        <translation>Der Hub meldet: %1.</translation>
    </message>
    <message>
        <source>The hub was set up by a newer Gavel (format %1; this one reads up to %2).</source>
        <translation>Der Hub wurde von einem neueren Gavel eingerichtet (Format %1; dieses liest bis %2).</translation>
    </message>
    <message>
        <source>The hub was set up by an older Gavel.</source>
        <translation>Der Hub wurde von einem älteren Gavel eingerichtet.</translation>
    </message>
    <message>
        <source>The hub would refuse this</source>
        <translation>Der Hub würde dies ablehnen</translation>
    </message>
    <message>
        <source>The hub would refuse this, so nothing was recorded. %1</source>
        <translation>Der Hub würde dies ablehnen, daher wurde nichts festgehalten. %1</translation>
    </message>
    <message>
        <source>The hub's URL (default: the one that this clone has joined)</source>
        <translation>Die URL des Hubs (Vorgabe: der, dem dieser Klon beigetreten ist)</translation>
    </message>
    <message>
        <source>The hub's URL has an option that Gavel does not take.</source>
        <translation>Die URL des Hubs hat eine Option, die Gavel nicht annimmt.</translation>
    </message>
    <message>
        <source>The hub's URL has an unknown sslmode.</source>
        <translation>Die URL des Hubs hat einen unbekannten sslmode.</translation>
    </message>
    <message>
        <source>The hub's URL must name a login, a host and a database.</source>
        <translation>Die URL des Hubs muss Login, Host und Datenbank nennen.</translation>
    </message>
    <message>
        <source>The index has unresolved conflicts.</source>
        <translation>Der Index hat ungelöste Konflikte.</translation>
    </message>
    <message>
        <source>The input or path that defeats that argument; or a lower severity; or withdraw the finding.</source>
        <translation>Die Eingabe oder der Pfad, der dieses Argument entkräftet; oder ein niedrigerer Schweregrad; oder ziehen Sie den Befund zurück.</translation>
    </message>
    <message>
        <source>The key comes from the variable %1.</source>
        <translation>Der Schlüssel stammt aus der Variable %1.</translation>
    </message>
    <message>
        <source>The key has a space, a line break or a character outside ASCII.</source>
        <translation>Der Schlüssel enthält ein Leerzeichen, einen Zeilenumbruch oder ein Zeichen außerhalb von ASCII.</translation>
    </message>
    <message>
        <source>The key in the keychain is for its earlier address.</source>
        <translation>Der Schlüssel im Schlüsselbund gilt für seine frühere Adresse.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>Der Schlüssel ist leer.</translation>
    </message>
    <message>
        <source>The key is in the system keychain.</source>
        <translation>Der Schlüssel liegt im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>The key was not accepted: store a valid one for this provider.</source>
        <translation>Der Schlüssel wurde abgelehnt: Speichern Sie einen gültigen für diesen Anbieter.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The keychain did not take the key.</source>
        <translation>Der Schlüsselbund hat den Schlüssel nicht angenommen.</translation>
    </message>
    <message>
        <source>The keychain did not take the token.</source>
        <translation>Der Schlüsselbund hat das Token nicht angenommen.</translation>
    </message>
    <message>
        <source>The keychain does not answer; it may be waiting to be unlocked.</source>
        <translation>Der Schlüsselbund antwortet nicht; vielleicht wartet er aufs Entsperren.</translation>
    </message>
    <message>
        <source>The keychain has no key that %1 would use, or is locked.</source>
        <translation>Der Schlüsselbund hat keinen Schlüssel, den %1 nutzen würde, oder ist gesperrt.</translation>
    </message>
    <message>
        <source>The keychain is turned off by GAVEL_KEYCHAIN.</source>
        <translation>Der Schlüsselbund ist durch GAVEL_KEYCHAIN abgeschaltet.</translation>
    </message>
    <message>
        <source>The keys 1 to 8 sort by a column. Right unfolds a reviewer into its rules.</source>
        <translation>Die Tasten 1 bis 8 sortieren nach einer Spalte. Pfeil rechts klappt die Regeln eines Reviewers auf.</translation>
    </message>
    <message>
        <source>The keys allowed here are: %1.</source>
        <translation>Hier sind diese Schlüssel erlaubt: %1.</translation>
    </message>
    <message>
        <source>The language changes when Gavel next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Gavel.</translation>
    </message>
    <message>
        <source>The language could not be saved in %1.</source>
        <translation>Die Sprache ließ sich nicht in %1 speichern.</translation>
    </message>
    <message>
        <source>The language is the command line's too. The ledger, JSON and SARIF stay in English.</source>
        <translation>Die Sprache gilt auch für die Befehlszeile. Journal, JSON und SARIF bleiben englisch.</translation>
    </message>
    <message>
        <source>The last day, for defer and accept-risk</source>
        <translation>Der letzte Tag, für defer und accept-risk</translation>
    </message>
    <message>
        <source>The last iteration is used. %1</source>
        <translation>Der letzte Durchgang ist verbraucht. %1</translation>
    </message>
    <message>
        <source>The last verdict is disputed.</source>
        <translation>Das letzte Urteil ist strittig.</translation>
    </message>
    <message>
        <source>The ledger entry %1 is of a form that this Gavel does not know.</source>
        <translation>Der Journaleintrag %1 hat eine Form, die dieses Gavel nicht kennt.</translation>
    </message>
    <message>
        <source>The ledger has no entry %1.</source>
        <translation>Das Journal hat keinen Eintrag %1.</translation>
    </message>
    <message>
        <source>The ledger is broken at entry %1: %2</source>
        <translation>Das Journal ist bei Eintrag %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>The ledger is broken at entry %1: it was the newest, and is missing.</source>
        <translation>Das Journal ist bei Eintrag %1 beschädigt: Er war der neueste und fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>The ledger is broken: %n entry(s) that it once had are missing.</source>
        <translation>
            <numerusform>Das Journal ist beschädigt: %n früherer Eintrag fehlt.</numerusform>
            <numerusform>Das Journal ist beschädigt: %n frühere Einträge fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger is intact: %n entry(s).</source>
        <translation>
            <numerusform>Das Journal ist intakt: %n Eintrag.</numerusform>
            <numerusform>Das Journal ist intakt: %n Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ledger keeps no summary of how this cycle ended.</source>
        <translation>Das Journal hat keine Zusammenfassung, wie dieser Zyklus endete.</translation>
    </message>
    <message>
        <source>The lens catalogue changed: %1.</source>
        <translation>Der Katalog der Blickwinkel hat sich geändert: %1.</translation>
    </message>
    <message>
        <source>The lent path %1 lies behind a symlink that leaves the code under review.</source>
        <translation>Der verliehene Pfad %1 liegt hinter einem Symlink, der aus dem geprüften Code herausführt.</translation>
    </message>
    <message>
        <source>The list of models from %1 does not end.</source>
        <translation>Die Modellliste von %1 nimmt kein Ende.</translation>
    </message>
    <message>
        <source>The log has no list of results, which means that the tool analysed nothing.</source>
        <translation>Das Log hat keine Ergebnisliste; das Tool hat also nichts analysiert.</translation>
    </message>
    <message>
        <source>The log holds no run, which means that no tool analysed anything.</source>
        <translation>Das Log enthält keinen Lauf; kein Tool hat also etwas analysiert.</translation>
    </message>
    <message>
        <source>The log is in SARIF %1. Have the tool write SARIF 2.1.0.</source>
        <translation>Das Log ist in SARIF %1. Lassen Sie das Tool SARIF 2.1.0 schreiben.</translation>
    </message>
    <message>
        <source>The longest answer</source>
        <translation>Die längste Antwort</translation>
    </message>
    <message>
        <source>The loop has not ended, and the registry takes no provisional entry.</source>
        <translation>Die Schleife ist nicht beendet, und das Register nimmt keinen vorläufigen Eintrag.</translation>
    </message>
    <message>
        <source>The loop has not ended, so this report is not final.</source>
        <translation>Die Schleife ist nicht beendet, dieser Bericht also nicht endgültig.</translation>
    </message>
    <message numerus="yes">
        <source>The loop has stopped after %n cycle(s) in a row without fewer standing findings.</source>
        <translation>
            <numerusform>Die Schleife ist nach %n Zyklus in Folge ohne weniger bestehende Befunde gestoppt.</numerusform>
            <numerusform>Die Schleife ist nach %n Zyklen in Folge ohne weniger bestehende Befunde gestoppt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The loop has stopped after %n cycle(s).</source>
        <translation>
            <numerusform>Die Schleife ist nach %n Zyklus gestoppt.</numerusform>
            <numerusform>Die Schleife ist nach %n Zyklen gestoppt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loop has stopped, so nothing runs by itself until a person takes over.</source>
        <translation>Die Schleife ist gestoppt; nichts läuft von selbst, bis eine Person übernimmt.</translation>
    </message>
    <message>
        <source>The loop has stopped: it has had its %1 cycles.</source>
        <translation>Die Schleife ist gestoppt: Ihre %1 Zyklen sind verbraucht.</translation>
    </message>
    <message>
        <source>The loop has stopped: the number of standing findings did not fall for %1 cycles in a row.</source>
        <translation>Die Schleife ist gestoppt: Die Zahl der bestehenden Befunde sank %1 Zyklen in Folge nicht.</translation>
    </message>
    <message>
        <source>The loop waits for a person, so the command was not run.</source>
        <translation>Die Schleife wartet auf eine Person, daher wurde der Befehl nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The member's database login</source>
        <translation>Der Datenbank-Login des Mitglieds</translation>
    </message>
    <message>
        <source>The model gave no usable verdict, and nothing proceeds without one.</source>
        <translation>Das Modell gab kein brauchbares Urteil ab, und ohne eines geht nichts weiter.</translation>
    </message>
    <message>
        <source>The model may not have read the whole artifact. %1</source>
        <translation>Das Modell hat womöglich nicht das ganze Artefakt gelesen. %1</translation>
    </message>
    <message>
        <source>The model may read, search and list the reviewed snapshot</source>
        <translation>Das Modell darf den geprüften Snapshot lesen, durchsuchen und auflisten</translation>
    </message>
    <message>
        <source>The model refused to answer.</source>
        <translation>Das Modell hat die Antwort verweigert.</translation>
    </message>
    <message>
        <source>The model refused to answer: %1.</source>
        <translation>Das Modell hat die Antwort verweigert: %1.</translation>
    </message>
    <message>
        <source>The model wanted to read more than its turns or its context allow.</source>
        <translation>Das Modell wollte mehr lesen, als seine Schritte oder sein Kontext erlauben.</translation>
    </message>
    <message>
        <source>The model was still calling tools after %1 turns, and gave no answer.</source>
        <translation>Das Modell rief nach %1 Schritten noch immer Tools auf und gab keine Antwort.</translation>
    </message>
    <message>
        <source>The model's answer was malformed, and still so after one repair. %1 Run it again, or choose a more capable model.</source>
        <translation>Die Antwort des Modells war fehlerhaft, auch nach einer Reparatur. %1 Wiederholen Sie den Lauf oder wählen Sie ein stärkeres Modell.</translation>
    </message>
    <message>
        <source>The model's name</source>
        <translation>Der Name des Modells</translation>
    </message>
    <message>
        <source>The model's verdict is missing. %1</source>
        <translation>Das Urteil des Modells fehlt. %1</translation>
    </message>
    <message>
        <source>The model's verdict is stale: the work or its review changed while it was judging.</source>
        <translation>Das Urteil des Modells ist überholt: Die Arbeit oder ihr Review hat sich währenddessen geändert.</translation>
    </message>
    <message numerus="yes">
        <source>The model's verdict was late: it has %n second(s).</source>
        <translation>
            <numerusform>Das Urteil des Modells kam zu spät: Es hat %n Sekunde.</numerusform>
            <numerusform>Das Urteil des Modells kam zu spät: Es hat %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name %1 fits several files: %2.</source>
        <translation>Der Name %1 passt auf mehrere Dateien: %2.</translation>
    </message>
    <message>
        <source>The name of a token's variable must be in capitals and contain TOKEN.</source>
        <translation>Der Name einer Token-Variable muss großgeschrieben sein und TOKEN enthalten.</translation>
    </message>
    <message>
        <source>The names in a file are only claims. These entries go to the hub under your login, and count as much as your role does. Those of the hub's own members stay theirs to send.</source>
        <translation>Die Namen in einer Datei sind nur Behauptungen. Diese Einträge gehen unter Ihrem Login an den Hub und zählen so viel wie Ihre Rolle. Mitglieder des Hubs senden ihre eigenen selbst.</translation>
    </message>
    <message>
        <source>The new %1 is on the clipboard.</source>
        <translation>Die neue %1 liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The new commits are cycle %1.</source>
        <translation>Die neuen Commits sind Zyklus %1.</translation>
    </message>
    <message numerus="yes">
        <source>The new report of %1 replaces its earlier one, and drops %n finding(s). Undo brings the earlier one back.</source>
        <translation>
            <numerusform>Der neue Bericht von %1 ersetzt den früheren und lässt %n Befund fallen. Zurücknehmen bringt den früheren wieder.</numerusform>
            <numerusform>Der neue Bericht von %1 ersetzt den früheren und lässt %n Befunde fallen. Zurücknehmen bringt den früheren wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new severity, for regrade</source>
        <translation>Der neue Schweregrad, für regrade</translation>
    </message>
    <message>
        <source>The newest is %1.</source>
        <translation>Der neueste ist %1.</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>Die Notiz ist leer.</translation>
    </message>
    <message>
        <source>The objection uses none of the persona's words, so it may rest on other rules.</source>
        <translation>Der Einwand verwendet keinen Begriff der Persona und beruht womöglich auf anderen Regeln.</translation>
    </message>
    <message>
        <source>The one repository that this is for (default: all)</source>
        <translation>Das eine Repository, für das dies gilt (Vorgabe: alle)</translation>
    </message>
    <message>
        <source>The opinion names another seal than this packet's.</source>
        <translation>Die Stellungnahme nennt ein anderes Siegel als das dieses Pakets.</translation>
    </message>
    <message>
        <source>The original report %1 is damaged.</source>
        <translation>Der Originalbericht %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The original report %1 is not in the store.</source>
        <translation>Der Originalbericht %1 ist nicht im Speicher.</translation>
    </message>
    <message>
        <source>The other reviewers</source>
        <translation>Die anderen Reviewer</translation>
    </message>
    <message>
        <source>The other reviewers on this code</source>
        <translation>Die anderen Reviewer zu diesem Code</translation>
    </message>
    <message>
        <source>The packet is too large for %1 to read whole.</source>
        <translation>Das Paket ist zu groß, als dass %1 es ganz lesen könnte.</translation>
    </message>
    <message>
        <source>The packet is void.</source>
        <translation>Das Paket ist ungültig.</translation>
    </message>
    <message>
        <source>The packet is void. %1</source>
        <translation>Das Paket ist ungültig. %1</translation>
    </message>
    <message>
        <source>The panel %1 has no lens called "%2".</source>
        <translation>Das Gremium %1 hat keinen Blickwinkel namens „%2“.</translation>
    </message>
    <message>
        <source>The panel %1 has no unfinished seat on this snapshot.</source>
        <translation>Das Gremium %1 hat zu diesem Snapshot keinen unfertigen Sitz.</translation>
    </message>
    <message>
        <source>The panel %1 has not run. %2</source>
        <translation>Das Gremium %1 ist nicht gelaufen. %2</translation>
    </message>
    <message>
        <source>The panel %1 is already running on this review.</source>
        <translation>Das Gremium %1 tagt bereits zu diesem Review.</translation>
    </message>
    <message>
        <source>The panel %1 stopped at the cap. Its answers so far are kept, and running it again goes on from there.</source>
        <translation>Das Gremium %1 wurde an der Obergrenze gestoppt. Die bisherigen Antworten bleiben, und ein neuer Lauf macht dort weiter.</translation>
    </message>
    <message>
        <source>The panel %1: %2.</source>
        <translation>Das Gremium %1: %2.</translation>
    </message>
    <message>
        <source>The parent of %1 is missing from this shallow clone.</source>
        <translation>Der Vorgänger von %1 fehlt in diesem flachen Klon.</translation>
    </message>
    <message>
        <source>The password is empty.</source>
        <translation>Das Passwort ist leer.</translation>
    </message>
    <message>
        <source>The patch changes what existing tests demand, in %1.</source>
        <translation>Der Patch ändert, was vorhandene Tests verlangen, in %1.</translation>
    </message>
    <message>
        <source>The patch does not fit the commit that is checked out (%1).</source>
        <translation>Der Patch passt nicht zum ausgecheckten Commit (%1).</translation>
    </message>
    <message>
        <source>The patch edits a shared foundation or the architecture: %1.</source>
        <translation>Der Patch ändert eine gemeinsame Grundlage oder die Architektur: %1.</translation>
    </message>
    <message>
        <source>The patch edits what is reserved for a person: %1.</source>
        <translation>Der Patch ändert, was einer Person vorbehalten ist: %1.</translation>
    </message>
    <message>
        <source>The patch goes into your work tree, uncommitted, or onto a new branch if the reviewed code is not checked out. A fresh review follows. You can undo the round.</source>
        <translation>Der Patch kommt ohne Commit in Ihr Arbeitsverzeichnis oder, wenn der geprüfte Code nicht ausgecheckt ist, auf einen neuen Branch. Ein neues Review folgt. Sie können die Runde zurücknehmen.</translation>
    </message>
    <message>
        <source>The patch is applied, and no model has anything to review.</source>
        <translation>Der Patch ist angewendet, und kein Modell hat etwas zu prüfen.</translation>
    </message>
    <message>
        <source>The patch is applied, but its review did not finish. %1</source>
        <translation>Der Patch ist angewendet, aber sein Review wurde nicht fertig. %1</translation>
    </message>
    <message>
        <source>The patch is on the clipboard, for git apply.</source>
        <translation>Der Patch liegt in der Zwischenablage, für git apply.</translation>
    </message>
    <message>
        <source>The patch is still under review.</source>
        <translation>Der Patch wird noch geprüft.</translation>
    </message>
    <message>
        <source>The patch may break a public API, in %1.</source>
        <translation>Der Patch bricht womöglich eine öffentliche API, in %1.</translation>
    </message>
    <message>
        <source>The patch reaches beyond the findings' files and their tests, to %1.</source>
        <translation>Der Patch reicht über die Dateien der Befunde und ihre Tests hinaus, bis %1.</translation>
    </message>
    <message>
        <source>The patch was applied.</source>
        <translation>Der Patch wurde angewendet.</translation>
    </message>
    <message>
        <source>The patch's files, and no others, are committed on the branch that is checked out. Gavel refuses if that would commit any work of yours.</source>
        <translation>Die Dateien des Patches, und nur sie, werden auf dem ausgecheckten Branch committet. Gavel lehnt ab, wenn dabei Arbeit von Ihnen committet würde.</translation>
    </message>
    <message>
        <source>The patched code is cycle %1.</source>
        <translation>Der gepatchte Code ist Zyklus %1.</translation>
    </message>
    <message>
        <source>The patched code is cycle %1. To take the round back: gavel undo --round</source>
        <translation>Der gepatchte Code ist Zyklus %1. Um die Runde zurückzunehmen: gavel undo --round</translation>
    </message>
    <message>
        <source>The patched files have changed since, so nothing was committed.</source>
        <translation>Die gepatchten Dateien haben sich seitdem geändert, daher wurde nichts committet.</translation>
    </message>
    <message>
        <source>The place exists, but not all of the quoted code is there.</source>
        <translation>Die Stelle existiert, aber nicht der ganze zitierte Code steht dort.</translation>
    </message>
    <message>
        <source>The place exists. The reviewer quoted no code to check.</source>
        <translation>Die Stelle existiert. Der Reviewer hat keinen Code zitiert, der sich prüfen ließe.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>The policy asks for that.</source>
        <translation>Die Richtlinie verlangt das.</translation>
    </message>
    <message>
        <source>The policy asks for this panel, and it has not sat on this snapshot as the policy has it.</source>
        <translation>Die Richtlinie verlangt dieses Gremium, und es hat zu diesem Snapshot nicht so getagt, wie sie es vorsieht.</translation>
    </message>
    <message>
        <source>The policy changed.</source>
        <translation>Die Richtlinie hat sich geändert.</translation>
    </message>
    <message>
        <source>The policy declares no checks, and the project's files suggest these. Nothing runs before you trust it.</source>
        <translation>Die Richtlinie nennt keine Checks, und die Dateien des Projekts legen diese nahe. Nichts läuft, bevor Sie ihm vertrauen.</translation>
    </message>
    <message>
        <source>The policy declares no checks, so none was run.</source>
        <translation>Die Richtlinie nennt keine Checks, daher lief keiner.</translation>
    </message>
    <message>
        <source>The policy declares no checks, so nothing has tested this patch.</source>
        <translation>Die Richtlinie nennt keine Checks; nichts hat diesen Patch also getestet.</translation>
    </message>
    <message>
        <source>The policy declares no checks.</source>
        <translation>Die Richtlinie nennt keine Checks.</translation>
    </message>
    <message>
        <source>The policy declares this review's checks.</source>
        <translation>Die Richtlinie legt die Checks dieses Reviews fest.</translation>
    </message>
    <message>
        <source>The policy is read from %1: commit the correction there, or give a corrected file with --policy.</source>
        <translation>Die Richtlinie wird aus %1 gelesen: Committen Sie die Korrektur dort oder geben Sie mit --policy eine korrigierte Datei an.</translation>
    </message>
    <message>
        <source>The policy is read from the target of the change, which has none. To use the work tree's, add --policy %1</source>
        <translation>Die Richtlinie wird vom Ziel der Änderung gelesen, und das hat keine. Für die des Arbeitsverzeichnisses ergänzen Sie --policy %1</translation>
    </message>
    <message>
        <source>The policy lists %1 as public API.</source>
        <translation>Die Richtlinie führt %1 als öffentliche API.</translation>
    </message>
    <message>
        <source>The policy names %1 as public API, and the patch does more than add to it.</source>
        <translation>Die Richtlinie nennt %1 als öffentliche API, und der Patch ergänzt sie nicht nur.</translation>
    </message>
    <message>
        <source>The policy names the decisions registry as the conventions file, and the gate may not read it.</source>
        <translation>Die Richtlinie nennt das Entscheidungsregister als Konventionsdatei, und das Gate darf es nicht lesen.</translation>
    </message>
    <message>
        <source>The policy suppresses it until %1: %2</source>
        <translation>Die Richtlinie unterdrückt ihn bis %1: %2</translation>
    </message>
    <message>
        <source>The policy suppresses nothing. Name a finding to draft a suppression.</source>
        <translation>Die Richtlinie unterdrückt nichts. Nennen Sie einen Befund, um eine Unterdrückung zu entwerfen.</translation>
    </message>
    <message>
        <source>The policy's always-human list covers %1.</source>
        <translation>Die Liste always-human der Richtlinie umfasst %1.</translation>
    </message>
    <message>
        <source>The policy's conventions file, %1, is not on the target side.</source>
        <translation>Die Konventionsdatei der Richtlinie, %1, fehlt auf der Zielseite.</translation>
    </message>
    <message>
        <source>The port in the hub's URL is not a number from 1 to 65535.</source>
        <translation>Der Port in der URL des Hubs ist keine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>The position of %1</source>
        <translation>Der Standpunkt von %1</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>Das Programm %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The program ssh-keygen was not found.</source>
        <translation>Das Programm ssh-keygen wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The program's own choice</source>
        <translation>Die Wahl des Programms</translation>
    </message>
    <message>
        <source>The program, then each argument on a line of its own</source>
        <translation>Das Programm, dann jedes Argument in eigener Zeile</translation>
    </message>
    <message>
        <source>The project accepts this risk.</source>
        <translation>Das Projekt akzeptiert dieses Risiko.</translation>
    </message>
    <message>
        <source>The project has %1.</source>
        <translation>Das Projekt hat %1.</translation>
    </message>
    <message>
        <source>The project's .clang-tidy checks, on the changed C and C++ sources. Most projects need a compile_commands.json.</source>
        <translation>Die Prüfungen aus der .clang-tidy des Projekts, auf den geänderten C- und C++-Quellen. Meist ist eine compile_commands.json nötig.</translation>
    </message>
    <message>
        <source>The project's own Semgrep rules, offline and with metrics off.</source>
        <translation>Die eigenen Semgrep-Regeln des Projekts, offline und ohne Metriken.</translation>
    </message>
    <message>
        <source>The proposal's hash, or its first eight digits</source>
        <translation>Der Hash des Vorschlags oder seine ersten acht Stellen</translation>
    </message>
    <message>
        <source>The provider</source>
        <translation>Der Anbieter</translation>
    </message>
    <message>
        <source>The provider %1 cannot be used yet.</source>
        <translation>Der Anbieter %1 ist noch nicht nutzbar.</translation>
    </message>
    <message>
        <source>The provider %1 has no command.</source>
        <translation>Der Anbieter %1 hat keinen Befehl.</translation>
    </message>
    <message>
        <source>The provider %1 has no model.</source>
        <translation>Der Anbieter %1 hat kein Modell.</translation>
    </message>
    <message>
        <source>The provider %1 has no prices, so a cap on cost cannot hold.</source>
        <translation>Der Anbieter %1 hat keine Preise, daher kann keine Kostengrenze greifen.</translation>
    </message>
    <message>
        <source>The provider %1 needs an address that starts with https:// or http://.</source>
        <translation>Der Anbieter %1 braucht eine Adresse, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>The provider (default: the one in the role default)</source>
        <translation>Der Anbieter (Vorgabe: der mit der Rolle default)</translation>
    </message>
    <message>
        <source>The provider that wrote its report is no longer set up.</source>
        <translation>Der Anbieter, der seinen Bericht schrieb, ist nicht mehr eingerichtet.</translation>
    </message>
    <message>
        <source>The pull request (default: the one that the review is about)</source>
        <translation>Der Pull-Request (Vorgabe: der des Reviews)</translation>
    </message>
    <message>
        <source>The pull request is now at %1, but the review is of %2.</source>
        <translation>Der Pull-Request steht jetzt bei %1, das Review aber bei %2.</translation>
    </message>
    <message numerus="yes">
        <source>The pull request shows %n ruling(s) that this clone has not seen. Import or sync first, or the verdict may be out of date.</source>
        <translation>
            <numerusform>Der Pull-Request zeigt %n Entscheidung, die dieser Klon nicht kennt. Importieren oder synchronisieren Sie zuerst, sonst ist das Urteil womöglich veraltet.</numerusform>
            <numerusform>Der Pull-Request zeigt %n Entscheidungen, die dieser Klon nicht kennt. Importieren oder synchronisieren Sie zuerst, sonst ist das Urteil womöglich veraltet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quoted code is here, not at %1. Whether the claim holds is for you to judge.</source>
        <translation>Der zitierte Code steht hier, nicht bei %1. Ob die Behauptung stimmt, beurteilen Sie.</translation>
    </message>
    <message>
        <source>The quoted code is in neither version of %1, nor anywhere else in the change.</source>
        <translation>Der zitierte Code steht in keiner Fassung von %1 und auch sonst nirgends in der Änderung.</translation>
    </message>
    <message>
        <source>The quoted code is nowhere in the change.</source>
        <translation>Der zitierte Code steht nirgends in der Änderung.</translation>
    </message>
    <message>
        <source>The quoted code is there. Whether the claim holds is for you to judge.</source>
        <translation>Der zitierte Code ist vorhanden. Ob die Behauptung stimmt, beurteilen Sie.</translation>
    </message>
    <message>
        <source>The rating of %1 was challenged: </source>
        <translation>Die Einstufung von %1 wurde hinterfragt: </translation>
    </message>
    <message>
        <source>The real code:</source>
        <translation>Der echte Code:</translation>
    </message>
    <message>
        <source>The reasoning effort, such as low or high</source>
        <translation>Der Denkaufwand, etwa low oder high</translation>
    </message>
    <message>
        <source>The record is in the review %1.</source>
        <translation>Der Datensatz liegt im Review %1.</translation>
    </message>
    <message>
        <source>The records; - is standard input</source>
        <translation>Die Datensätze; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>The referral of members' findings</source>
        <translation>Die Vorlage der Befunde der Mitglieder</translation>
    </message>
    <message>
        <source>The reply ended without a finished answer; its stop reason is %1.</source>
        <translation>Die Übertragung endete ohne fertige Antwort; der Grund ist %1.</translation>
    </message>
    <message>
        <source>The reply from %1 broke off before its end.</source>
        <translation>Die Antwort von %1 brach vorzeitig ab.</translation>
    </message>
    <message>
        <source>The report as it came in</source>
        <translation>Der Bericht im Original</translation>
    </message>
    <message>
        <source>The report has more than %1 findings, which is the most that Gavel reads. Split it, or turn off its noisiest rules.</source>
        <translation>Der Bericht hat mehr als %1 Befunde. Mehr liest Gavel nicht. Teilen Sie ihn auf, oder schalten Sie die Regeln mit den meisten Treffern ab.</translation>
    </message>
    <message>
        <source>The report has more than %1 lines. Split it, or have the tool write SARIF.</source>
        <translation>Der Bericht hat mehr als %1 Zeilen. Teilen Sie ihn auf, oder lassen Sie das Tool SARIF schreiben.</translation>
    </message>
    <message>
        <source>The report is empty, so nothing shows that a review took place.</source>
        <translation>Der Bericht ist leer; nichts zeigt also, dass ein Review stattfand.</translation>
    </message>
    <message>
        <source>The report is not valid JSON, and Gavel reads other reports only up to %1 MB.</source>
        <translation>Der Bericht ist kein gültiges JSON, und andere Berichte liest Gavel nur bis %1 MB.</translation>
    </message>
    <message>
        <source>The report of %1 is excluded already.</source>
        <translation>Der Bericht von %1 ist bereits ausgeschlossen.</translation>
    </message>
    <message>
        <source>The report of %1 is excluded: %2</source>
        <translation>Der Bericht von %1 ist ausgeschlossen: %2</translation>
    </message>
    <message>
        <source>The report of %1 is not fully examined. %2</source>
        <translation>Der Bericht von %1 ist nicht vollständig untersucht. %2</translation>
    </message>
    <message>
        <source>The report of %1 is taken as it is. A new report can close this too, and so can excluding this one.</source>
        <translation>Der Bericht von %1 gilt, wie er ist. Auch ein neuer Bericht oder der Ausschluss dieses Berichts kann das schließen.</translation>
    </message>
    <message>
        <source>The report says that it has no findings, but this may be one: “%1”</source>
        <translation>Laut Bericht gibt es keine Befunde, aber dies könnte einer sein: „%1“</translation>
    </message>
    <message numerus="yes">
        <source>The report skips %n checklist category(s) with no reason: %1.</source>
        <translation>
            <numerusform>Der Bericht lässt %n Kategorie der Checkliste ohne Grund aus: %1.</numerusform>
            <numerusform>Der Bericht lässt %n Kategorien der Checkliste ohne Grund aus: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The report's text</source>
        <translation>Der Text des Berichts</translation>
    </message>
    <message numerus="yes">
        <source>The reports are compared: %n contradiction(s).</source>
        <translation>
            <numerusform>Die Berichte sind verglichen: %n Widerspruch.</numerusform>
            <numerusform>Die Berichte sind verglichen: %n Widersprüche.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reports are not fully compared. %1</source>
        <translation>Die Berichte sind nicht vollständig verglichen. %1</translation>
    </message>
    <message>
        <source>The reports are not ready.</source>
        <translation>Die Berichte sind nicht bereit.</translation>
    </message>
    <message>
        <source>The reports are ready, and no finding or check blocks the change.</source>
        <translation>Die Berichte sind bereit, und weder ein Befund noch ein Check blockiert die Änderung.</translation>
    </message>
    <message>
        <source>The reports have not passed validation. Do not act on these findings yet.</source>
        <translation>Die Berichte haben die Validierung nicht bestanden. Handeln Sie noch nicht nach diesen Befunden.</translation>
    </message>
    <message>
        <source>The reports were not fully compared. %1</source>
        <translation>Die Berichte wurden nicht vollständig verglichen. %1</translation>
    </message>
    <message>
        <source>The reports, compared</source>
        <translation>Die Berichte im Vergleich</translation>
    </message>
    <message>
        <source>The repository (default: here)</source>
        <translation>Das Repository (Vorgabe: hier)</translation>
    </message>
    <message>
        <source>The repository has no files.</source>
        <translation>Das Repository hat keine Dateien.</translation>
    </message>
    <message>
        <source>The repository that the review is about</source>
        <translation>Das Repository, um das es im Review geht</translation>
    </message>
    <message>
        <source>The repository's name on the hub (default: that of its origin)</source>
        <translation>Der Name des Repositorys auf dem Hub (Vorgabe: der seines origin)</translation>
    </message>
    <message>
        <source>The requests, word for word</source>
        <translation>Die Anfragen im Wortlaut</translation>
    </message>
    <message>
        <source>The response that starts on line %1 is incomplete.</source>
        <translation>Die Antwort, die in Zeile %1 beginnt, ist unvollständig.</translation>
    </message>
    <message>
        <source>The rest goes back too, but is too long to show here.</source>
        <translation>Der Rest geht auch zurück, ist aber zu lang für die Anzeige.</translation>
    </message>
    <message>
        <source>The rest is kept: gavel validate takes up what is left.</source>
        <translation>Das Übrige bleibt erhalten: gavel validate erledigt den Rest.</translation>
    </message>
    <message>
        <source>The rest is not shown. Write the files to a folder to read it.</source>
        <translation>Der Rest wird nicht gezeigt. Schreiben Sie die Dateien in einen Ordner, um ihn zu lesen.</translation>
    </message>
    <message>
        <source>The rest is too long to show. Copy and Save take it all.</source>
        <translation>Der Rest ist zu lang für die Anzeige. Kopieren und Speichern erfassen alles.</translation>
    </message>
    <message>
        <source>The result of %1 is %2. %3</source>
        <translation>Das Ergebnis von %1 ist %2. %3</translation>
    </message>
    <message numerus="yes">
        <source>The review %1 gained %n entry(s), written by %2.</source>
        <translation>
            <numerusform>Das Review %1 hat %n Eintrag hinzubekommen, geschrieben von %2.</numerusform>
            <numerusform>Das Review %1 hat %n Einträge hinzubekommen, geschrieben von %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The review %1 goes to the hub with the next sync.</source>
        <translation>Das Review %1 geht mit der nächsten Synchronisierung zum Hub.</translation>
    </message>
    <message>
        <source>The review %1 has changed meanwhile, so nothing was removed.</source>
        <translation>Das Review %1 hat sich inzwischen geändert. Deshalb wurde nichts entfernt.</translation>
    </message>
    <message>
        <source>The review %1 has nothing new.</source>
        <translation>Im Review %1 gibt es nichts Neues.</translation>
    </message>
    <message>
        <source>The review %1 is not about a pull request.</source>
        <translation>Das Review %1 gehört zu keinem Pull-Request.</translation>
    </message>
    <message>
        <source>The review %1 stays on this machine, because it holds uncommitted work.</source>
        <translation>Das Review %1 bleibt auf diesem Rechner, weil es nicht committete Arbeit enthält.</translation>
    </message>
    <message>
        <source>The review (default: the last used on this branch, else the branch's name)</source>
        <translation>Das Review (Vorgabe: das zuletzt auf diesem Branch genutzte, sonst der Name des Branches)</translation>
    </message>
    <message>
        <source>The review approves, and no blocker is open.</source>
        <translation>Das Review gibt frei, und kein Blocker ist offen.</translation>
    </message>
    <message>
        <source>The review has ended.</source>
        <translation>Das Review ist beendet.</translation>
    </message>
    <message>
        <source>The review has left shadow mode, so publishing can now fail the commit status.</source>
        <translation>Das Review hat den Schattenmodus verlassen; das Veröffentlichen kann den Commit-Status daher jetzt fehlschlagen lassen.</translation>
    </message>
    <message>
        <source>The review has moved on to other code.</source>
        <translation>Das Review ist zu anderem Code weitergegangen.</translation>
    </message>
    <message>
        <source>The review has moved on to the snapshot %1.</source>
        <translation>Das Review ist zum Snapshot %1 weitergegangen.</translation>
    </message>
    <message>
        <source>The review includes changes that the pull request does not have yet.</source>
        <translation>Das Review enthält Änderungen, die der Pull-Request noch nicht hat.</translation>
    </message>
    <message>
        <source>The review is closed already.</source>
        <translation>Das Review ist bereits geschlossen.</translation>
    </message>
    <message>
        <source>The review is closed.</source>
        <translation>Das Review ist geschlossen.</translation>
    </message>
    <message>
        <source>The review is in cycle %1.</source>
        <translation>Das Review ist in Zyklus %1.</translation>
    </message>
    <message>
        <source>The review is too large for one file: %1 MB.</source>
        <translation>Das Review ist zu groß für eine Datei: %1 MB.</translation>
    </message>
    <message>
        <source>The review moved on to another snapshot while the patch was being checked.</source>
        <translation>Das Review ging zu einem anderen Snapshot weiter, während der Patch geprüft wurde.</translation>
    </message>
    <message>
        <source>The review moved on to another snapshot while this was running.</source>
        <translation>Das Review ist währenddessen zu einem anderen Snapshot weitergegangen.</translation>
    </message>
    <message>
        <source>The review moved on while the entry was being drafted.</source>
        <translation>Das Review ging weiter, während der Eintrag entworfen wurde.</translation>
    </message>
    <message>
        <source>The review names %1, which is not a remote of this repository on a forge that you have set up.</source>
        <translation>Das Review nennt %1; das ist kein Remote dieses Repositorys auf einer von Ihnen eingerichteten Plattform.</translation>
    </message>
    <message>
        <source>The review needs a person.</source>
        <translation>Das Review braucht eine Person.</translation>
    </message>
    <message>
        <source>The review no longer holds this finding.</source>
        <translation>Das Review enthält diesen Befund nicht mehr.</translation>
    </message>
    <message>
        <source>The review or the pull request has changed since the preview, so nothing was sent.</source>
        <translation>Review oder Pull-Request haben sich seit der Vorschau geändert, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The review requests changes, and the author can still make them.</source>
        <translation>Das Review verlangt Änderungen, und der Autor kann sie noch vornehmen.</translation>
    </message>
    <message>
        <source>The review rests on code that is not here: the commit %1 and its history.</source>
        <translation>Das Review beruht auf Code, der hier fehlt: dem Commit %1 und seiner Historie.</translation>
    </message>
    <message>
        <source>The review to show.</source>
        <translation>Das anzuzeigende Review.</translation>
    </message>
    <message>
        <source>The review was removed while this was running.</source>
        <translation>Das Review wurde entfernt, während dies lief.</translation>
    </message>
    <message>
        <source>The review's findings have changed since proposal %1 was drafted.</source>
        <translation>Die Befunde des Reviews haben sich seit dem Entwurf von Vorschlag %1 geändert.</translation>
    </message>
    <message>
        <source>The review's own text</source>
        <translation>Der Text des Reviews</translation>
    </message>
    <message numerus="yes">
        <source>The review's text has no room for %n more finding(s).</source>
        <translation>
            <numerusform>Im Text des Reviews ist kein Platz für %n weiteren Befund.</numerusform>
            <numerusform>Im Text des Reviews ist kein Platz für %n weitere Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reviewed code is not checked out, so proposal %1 is on the new branch %2.</source>
        <translation>Der geprüfte Code ist nicht ausgecheckt, daher liegt Vorschlag %1 auf dem neuen Branch %2.</translation>
    </message>
    <message>
        <source>The reviewed code is not that of an applied proposal, so there is nothing to commit.</source>
        <translation>Der geprüfte Code stammt aus keinem angewendeten Vorschlag; es gibt also nichts zu committen.</translation>
    </message>
    <message>
        <source>The reviewed code with proposal %1 applied.</source>
        <translation>Der geprüfte Code mit angewendetem Vorschlag %1.</translation>
    </message>
    <message>
        <source>The reviewer (%1)</source>
        <translation>Der Reviewer (%1)</translation>
    </message>
    <message>
        <source>The reviewer gave no place, but the quoted code is here.</source>
        <translation>Der Reviewer hat keine Stelle genannt, aber der zitierte Code steht hier.</translation>
    </message>
    <message>
        <source>The reviewer reported a problem: %1</source>
        <translation>Der Reviewer hat ein Problem gemeldet: %1</translation>
    </message>
    <message>
        <source>The reviewer says that it could not look at everything: “%1”</source>
        <translation>Der Reviewer sagt, er habe nicht alles ansehen können: „%1“</translation>
    </message>
    <message>
        <source>The reviewer's position</source>
        <translation>Der Standpunkt des Reviewers</translation>
    </message>
    <message>
        <source>The reviewers are: %1.</source>
        <translation>Die Reviewer sind: %1.</translation>
    </message>
    <message>
        <source>The role %1 has no provider of its own now.</source>
        <translation>Die Rolle %1 hat jetzt keinen eigenen Anbieter.</translation>
    </message>
    <message>
        <source>The rule %1 everywhere</source>
        <translation>Die Regel %1 überall</translation>
    </message>
    <message>
        <source>The rule %1 in %2</source>
        <translation>Die Regel %1 in %2</translation>
    </message>
    <message>
        <source>The rule %1 of %2.</source>
        <translation>Die Regel %1 von %2.</translation>
    </message>
    <message>
        <source>The run ended before it was answered.</source>
        <translation>Der Lauf endete vor der Antwort.</translation>
    </message>
    <message>
        <source>The run stopped at its cap, after %1.</source>
        <translation>Der Lauf wurde nach %1 an seiner Obergrenze gestoppt.</translation>
    </message>
    <message>
        <source>The run stopped at its cap.</source>
        <translation>Der Lauf wurde an seiner Obergrenze gestoppt.</translation>
    </message>
    <message>
        <source>The run was cancelled after %1.</source>
        <translation>Der Lauf wurde nach %1 abgebrochen.</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>Der Lauf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The same finding was dismissed in the review %1.</source>
        <translation>Derselbe Befund wurde im Review %1 verworfen.</translation>
    </message>
    <message>
        <source>The same patch will not be offered again. A model gets your reason with its next draft.</source>
        <translation>Derselbe Patch wird nicht erneut angeboten. Ein Modell erhält Ihre Begründung für den nächsten Entwurf.</translation>
    </message>
    <message>
        <source>The same problem as %1</source>
        <translation>Dasselbe Problem wie %1</translation>
    </message>
    <message>
        <source>The same problem: </source>
        <translation>Dasselbe Problem: </translation>
    </message>
    <message>
        <source>The same report, for a pull request or a wiki</source>
        <translation>Derselbe Bericht, für einen Pull-Request oder ein Wiki</translation>
    </message>
    <message>
        <source>The schema for the answer is not a JSON object, so nothing was asked.</source>
        <translation>Das Schema der Antwort ist kein JSON-Objekt, daher wurde nichts gefragt.</translation>
    </message>
    <message>
        <source>The scratch copy %1 is gone.</source>
        <translation>Die Arbeitskopie %1 ist verschwunden.</translation>
    </message>
    <message>
        <source>The second answer on %1 did not hold either. %2 A person can explain what is left.</source>
        <translation>Auch die zweite Antwort zu %1 hielt nicht stand. %2 Eine Person kann den Rest erklären.</translation>
    </message>
    <message>
        <source>The second answer on %1 did not hold either. %2 It is now disputed.</source>
        <translation>Auch die zweite Antwort zu %1 hielt nicht stand. %2 Das ist nun strittig.</translation>
    </message>
    <message>
        <source>The server could not keep the answer to its schema.</source>
        <translation>Der Server konnte die Antwort nicht an ihr Schema binden.</translation>
    </message>
    <message>
        <source>The server counted %1 tokens in a prompt of about %2, so it seems to have cut it. Raise the server's context length (for Ollama, OLLAMA_CONTEXT_LENGTH), or set the provider's context size to match.</source>
        <translation>Der Server zählte %1 Tokens in einem Prompt von etwa %2, hat ihn also wohl gekürzt. Erhöhen Sie die Kontextlänge des Servers (bei Ollama OLLAMA_CONTEXT_LENGTH) oder passen Sie die Kontextgröße des Anbieters an.</translation>
    </message>
    <message>
        <source>The server's name for the output limit</source>
        <translation>Der Name des Servers für das Ausgabelimit</translation>
    </message>
    <message>
        <source>The severity of two or more critical findings is in question: %1.</source>
        <translation>Der Schweregrad von mindestens zwei kritischen Befunden ist fraglich: %1.</translation>
    </message>
    <message>
        <source>The stand-in answers for up to two rounds, in calls to %1. It did not write the reports, and its answers are labelled so.</source>
        <translation>Die Vertretung antwortet bis zu zwei Runden lang, in Aufrufen an %1. Sie hat die Berichte nicht geschrieben, und ihre Antworten sind so gekennzeichnet.</translation>
    </message>
    <message>
        <source>The standard input</source>
        <translation>Die Standardeingabe</translation>
    </message>
    <message>
        <source>The store %1 has been emptied.</source>
        <translation>Der Speicher %1 wurde geleert.</translation>
    </message>
    <message>
        <source>The store %1 is damaged: %2.</source>
        <translation>Der Speicher %1 ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>The store %1 is from an older Gavel, and cannot be updated because it is read-only.</source>
        <translation>Der Speicher %1 stammt von einem älteren Gavel und lässt sich nicht aktualisieren, weil er schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>The store %1 was written by a newer Gavel (format %2; this one reads up to %3).</source>
        <translation>Der Speicher %1 stammt von einem neueren Gavel (Format %2; dieses liest bis %3).</translation>
    </message>
    <message>
        <source>The store is %1 smaller.</source>
        <translation>Der Speicher ist um %1 kleiner.</translation>
    </message>
    <message>
        <source>The stored content of %1 is missing or damaged, so nothing was written.</source>
        <translation>Der gespeicherte Inhalt von %1 fehlt oder ist beschädigt, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The stored copy of %1 does not match its hash.</source>
        <translation>Die gespeicherte Kopie von %1 passt nicht zu ihrem Hash.</translation>
    </message>
    <message>
        <source>The suppression of %1 expired after %2, so its findings count again.</source>
        <translation>Die Unterdrückung von %1 ist nach dem %2 abgelaufen; ihre Befunde zählen wieder.</translation>
    </message>
    <message>
        <source>The suppression of %1 holds only through %2.</source>
        <translation>Die Unterdrückung von %1 gilt nur bis einschließlich %2.</translation>
    </message>
    <message>
        <source>The system keychain answers.</source>
        <translation>Der Schlüsselbund des Systems antwortet.</translation>
    </message>
    <message>
        <source>The system's language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>The target has no policy. Use this one from the work tree:</source>
        <translation>Das Ziel hat keine Richtlinie. Diese aus dem Arbeitsverzeichnis verwenden:</translation>
    </message>
    <message>
        <source>The test for %1 could not be run without the fix.</source>
        <translation>Der Test für %1 ließ sich ohne den Fix nicht ausführen.</translation>
    </message>
    <message>
        <source>The test for %1 shows no failure without the fix, so it proves nothing.</source>
        <translation>Der Test für %1 schlägt ohne den Fix nicht fehl und beweist daher nichts.</translation>
    </message>
    <message>
        <source>The tests did not pass after the refactoring, so it was dropped.</source>
        <translation>Die Tests bestanden nach dem Refactoring nicht, daher wurde es verworfen.</translation>
    </message>
    <message>
        <source>The tests for %1 do not pass with the fix.</source>
        <translation>Die Tests für %1 bestehen mit dem Fix nicht.</translation>
    </message>
    <message>
        <source>The text holds no DELEGATION RESPONSE record.</source>
        <translation>Der Text enthält keinen Datensatz DELEGATION RESPONSE.</translation>
    </message>
    <message>
        <source>The time for one call</source>
        <translation>Die Zeit für einen Aufruf</translation>
    </message>
    <message>
        <source>The token comes from the variable %1.</source>
        <translation>Das Token stammt aus der Variable %1.</translation>
    </message>
    <message>
        <source>The token comes from your login with gh.</source>
        <translation>Das Token stammt aus Ihrer Anmeldung mit gh.</translation>
    </message>
    <message>
        <source>The token has a space, a line break or a character outside ASCII.</source>
        <translation>Das Token enthält ein Leerzeichen, einen Zeilenumbruch oder ein Zeichen außerhalb von ASCII.</translation>
    </message>
    <message>
        <source>The token is empty.</source>
        <translation>Das Token ist leer.</translation>
    </message>
    <message>
        <source>The token is in the system keychain.</source>
        <translation>Das Token liegt im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>The token is wrong or has expired. Give Gavel a new one.</source>
        <translation>Das Token ist falsch oder abgelaufen. Geben Sie Gavel ein neues.</translation>
    </message>
    <message>
        <source>The token needs the scope api, and for a status the role Developer.</source>
        <translation>Das Token braucht den Scope api und, für einen Status, die Rolle Developer.</translation>
    </message>
    <message>
        <source>The token needs write access to pull requests, and for a status to commit statuses.</source>
        <translation>Das Token braucht Schreibzugriff auf Pull-Requests und, für einen Status, auf Commit-Status.</translation>
    </message>
    <message>
        <source>The tool crashed while it checked %1.</source>
        <translation>Das Tool ist beim Prüfen von %1 abgestürzt.</translation>
    </message>
    <message>
        <source>The tool reported an error: %1</source>
        <translation>Das Tool hat einen Fehler gemeldet: %1</translation>
    </message>
    <message>
        <source>The tool says that its run did not succeed.</source>
        <translation>Das Tool meldet, dass sein Lauf nicht erfolgreich war.</translation>
    </message>
    <message numerus="yes">
        <source>The uncommitted edits of %n file(s) will go with it:</source>
        <translation>
            <numerusform>Die nicht committeten Änderungen von %n Datei gehen mit:</numerusform>
            <numerusform>Die nicht committeten Änderungen von %n Dateien gehen mit:</numerusform>
        </translation>
    </message>
    <message>
        <source>The uncommitted edits of these files go into the file:</source>
        <translation>Die nicht committeten Änderungen dieser Dateien kommen in die Datei:</translation>
    </message>
    <message>
        <source>The validation is done, for %1.</source>
        <translation>Die Validierung ist fertig, für %1.</translation>
    </message>
    <message>
        <source>The validation is not finished. Validating again takes up what is left.</source>
        <translation>Die Validierung ist nicht fertig. Erneutes Validieren erledigt den Rest.</translation>
    </message>
    <message>
        <source>The validation report in one file, to send or print</source>
        <translation>Der Validierungsbericht in einer Datei, zum Senden oder Drucken</translation>
    </message>
    <message>
        <source>The validation used %1.</source>
        <translation>Die Validierung verbrauchte %1.</translation>
    </message>
    <message>
        <source>The validation was cancelled.</source>
        <translation>Die Validierung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The vector %1 is malformed. %2</source>
        <translation>Der Vektor %1 ist fehlerhaft. %2</translation>
    </message>
    <message>
        <source>The vector %1 scores %2 (%3), not %4.</source>
        <translation>Der Vektor %1 ergibt %2 (%3), nicht %4.</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>Das Urteil</translation>
    </message>
    <message>
        <source>The verdict is kept with the file's folder. To answer it, add --repo %1</source>
        <translation>Das Urteil liegt beim Ordner der Datei. Um es zu beantworten, ergänzen Sie --repo %1</translation>
    </message>
    <message>
        <source>The verdict's id (default: the only one that waits)</source>
        <translation>Die ID des Urteils (Vorgabe: das einzige wartende)</translation>
    </message>
    <message>
        <source>The verifier (%1): %2</source>
        <translation>Der Nachprüfer (%1): %2</translation>
    </message>
    <message>
        <source>The verifier, %1, read the code again: %2</source>
        <translation>Der Nachprüfer %1 hat den Code erneut gelesen: %2</translation>
    </message>
    <message>
        <source>The verifier: %1.</source>
        <translation>Der Nachprüfer: %1.</translation>
    </message>
    <message>
        <source>The whole codebase</source>
        <translation>Die ganze Codebasis</translation>
    </message>
    <message>
        <source>The work changed while the gate was reading it.</source>
        <translation>Die Arbeit hat sich geändert, während das Gate sie las.</translation>
    </message>
    <message>
        <source>The work has been revised twice and still needs changes, and there is no third revision.</source>
        <translation>Die Arbeit wurde zweimal überarbeitet und braucht weiter Änderungen; eine dritte Überarbeitung gibt es nicht.</translation>
    </message>
    <message>
        <source>The work is to be revised.</source>
        <translation>Die Arbeit ist zu überarbeiten.</translation>
    </message>
    <message>
        <source>The work proceeds.</source>
        <translation>Die Arbeit geht weiter.</translation>
    </message>
    <message numerus="yes">
        <source>The work touches %n sensitive path(s): %1.</source>
        <translation>
            <numerusform>Die Arbeit betrifft %n sensiblen Pfad: %1.</numerusform>
            <numerusform>Die Arbeit betrifft %n sensible Pfade: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The work tree does not differ from %1.</source>
        <translation>Das Arbeitsverzeichnis unterscheidet sich nicht von %1.</translation>
    </message>
    <message>
        <source>The work tree, with untracked files and this branch's commits</source>
        <translation>Das Arbeitsverzeichnis, mit unverfolgten Dateien und den Commits dieses Branches</translation>
    </message>
    <message>
        <source>The work was sent back at the gate.</source>
        <translation>Die Arbeit wurde am Gate zurückgeschickt.</translation>
    </message>
    <message>
        <source>Their address is on a commit of this change, so they cannot clear it.</source>
        <translation>Die Adresse dieser Person steht in einem Commit der Änderung; sie kann die Änderung daher nicht entlasten.</translation>
    </message>
    <message numerus="yes">
        <source>Their chains name %n entry(s) that never came here.</source>
        <translation>
            <numerusform>Deren Ketten nennen %n Eintrag, der nie hier ankam.</numerusform>
            <numerusform>Deren Ketten nennen %n Einträge, die nie hier ankamen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Then choose a model panel to review it</source>
        <translation>Danach ein Modellgremium für das Review wählen</translation>
    </message>
    <message>
        <source>There are %1 results. GitHub keeps 5,000 of a run, and refuses a run of over 25,000 or a file of over 10 MB gzipped.</source>
        <translation>Es gibt %1 Ergebnisse. GitHub behält 5.000 je Lauf und lehnt Läufe über 25.000 oder Dateien über 10 MB (gzip) ab.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s).</source>
        <translation>
            <numerusform>Es gibt %n weiteren Hinweis.</numerusform>
            <numerusform>Es gibt %n weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are arguments, but no program.</source>
        <translation>Es gibt Argumente, aber kein Programm.</translation>
    </message>
    <message>
        <source>There are more problems than are listed here.</source>
        <translation>Es gibt mehr Probleme, als hier aufgeführt sind.</translation>
    </message>
    <message>
        <source>There are no checks, so no test will be run.</source>
        <translation>Es gibt keine Checks, daher läuft kein Test.</translation>
    </message>
    <message>
        <source>There are no commits here yet, so there is nothing to compare with.</source>
        <translation>Hier gibt es noch keine Commits, also nichts zum Vergleichen.</translation>
    </message>
    <message>
        <source>There are none yet.</source>
        <translation>Es gibt noch keine.</translation>
    </message>
    <message>
        <source>There is already a provider called %1.</source>
        <translation>Es gibt schon einen Anbieter namens %1.</translation>
    </message>
    <message>
        <source>There is no %1, and Gavel does not make it unasked.</source>
        <translation>Es gibt kein %1, und Gavel legt es nicht ungefragt an.</translation>
    </message>
    <message>
        <source>There is no SSH key to sign with.</source>
        <translation>Es gibt keinen SSH-Schlüssel zum Signieren.</translation>
    </message>
    <message>
        <source>There is no branch, tag or commit called "%1".</source>
        <translation>Es gibt weder Branch noch Tag noch Commit namens „%1“.</translation>
    </message>
    <message>
        <source>There is no built-in file of this name to extend.</source>
        <translation>Es gibt keine eingebaute Datei dieses Namens, die sich erweitern ließe.</translation>
    </message>
    <message>
        <source>There is no built-in lens “%1” to switch off.</source>
        <translation>Es gibt keinen eingebauten Blickwinkel „%1“, der sich abschalten ließe.</translation>
    </message>
    <message>
        <source>There is no check to take up.</source>
        <translation>Es gibt keinen Check zum Aufnehmen.</translation>
    </message>
    <message>
        <source>There is no command "%1".</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>There is no commit to put the patch on.</source>
        <translation>Es gibt keinen Commit, auf den der Patch aufsetzen könnte.</translation>
    </message>
    <message>
        <source>There is no cycle %1 before this one.</source>
        <translation>Vor diesem gibt es keinen Zyklus %1.</translation>
    </message>
    <message>
        <source>There is no cycle %1.</source>
        <translation>Es gibt keinen Zyklus %1.</translation>
    </message>
    <message>
        <source>There is no default provider.</source>
        <translation>Es gibt keinen Standardanbieter.</translation>
    </message>
    <message>
        <source>There is no default provider. Choose one with gavel provider use NAME.</source>
        <translation>Es gibt keinen Standardanbieter. Wählen Sie einen mit gavel provider use NAME.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe.</translation>
    </message>
    <message>
        <source>There is no file %1, before or after the change.</source>
        <translation>Es gibt keine Datei %1, weder vor noch nach der Änderung.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no keychain to keep the password in, so set GAVEL_HUB_PASSWORD from now on.</source>
        <translation>Es gibt keinen Schlüsselbund für das Passwort; setzen Sie daher künftig GAVEL_HUB_PASSWORD.</translation>
    </message>
    <message>
        <source>There is no keychain to use, so the key is held until Gavel exits.</source>
        <translation>Es gibt keinen nutzbaren Schlüsselbund; der Schlüssel bleibt daher nur, bis Gavel beendet wird.</translation>
    </message>
    <message>
        <source>There is no keychain to use, so the token is held until Gavel exits.</source>
        <translation>Es gibt keinen nutzbaren Schlüsselbund; das Token bleibt daher nur, bis Gavel beendet wird.</translation>
    </message>
    <message>
        <source>There is no keychain, because there is no session bus.</source>
        <translation>Es gibt keinen Schlüsselbund, weil kein Sitzungsbus läuft.</translation>
    </message>
    <message>
        <source>There is no keychain, so the password is held until Gavel exits. Set GAVEL_HUB_PASSWORD for later.</source>
        <translation>Es gibt keinen Schlüsselbund; das Passwort bleibt daher nur, bis Gavel beendet wird. Setzen Sie für später GAVEL_HUB_PASSWORD.</translation>
    </message>
    <message>
        <source>There is no outcome until the critique is in.</source>
        <translation>Ein Ergebnis gibt es erst, wenn die Kritik vorliegt.</translation>
    </message>
    <message>
        <source>There is no persona “%1”.</source>
        <translation>Es gibt keine Persona „%1“.</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>Es gibt keine Vorlage „%1“.</translation>
    </message>
    <message>
        <source>There is no prompt “%1”.</source>
        <translation>Es gibt keinen Prompt „%1“.</translation>
    </message>
    <message>
        <source>There is no provider called "%1".</source>
        <translation>Es gibt keinen Anbieter namens „%1“.</translation>
    </message>
    <message>
        <source>There is no provider “%1”.</source>
        <translation>Es gibt keinen Anbieter „%1“.</translation>
    </message>
    <message>
        <source>There is no ready-made analyser called “%1”.</source>
        <translation>Es gibt kein vorgefertigtes Analysetool namens „%1“.</translation>
    </message>
    <message>
        <source>There is no report in the folder %1.</source>
        <translation>Im Ordner %1 liegt kein Bericht.</translation>
    </message>
    <message>
        <source>There is no review called "%1" in this repository.</source>
        <translation>In diesem Repository gibt es kein Review namens „%1“.</translation>
    </message>
    <message>
        <source>There is no reviewer called "%1" to cover anything.</source>
        <translation>Es gibt keinen Reviewer namens „%1“, der etwas abdecken könnte.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room here for %n more finding(s).</source>
        <translation>
            <numerusform>Hier ist kein Platz für %n weiteren Befund.</numerusform>
            <numerusform>Hier ist kein Platz für %n weitere Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such file in this revision.</source>
        <translation>Diese Datei gibt es in dieser Revision nicht.</translation>
    </message>
    <message>
        <source>There is no suggestion %1.</source>
        <translation>Es gibt keine Anregung %1.</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask, so nothing was posted.</source>
        <translation>Es gibt kein Terminal für die Nachfrage, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>There is no tier until every voice is in. Missing: %1.</source>
        <translation>Eine Stufe gibt es erst, wenn alle Stimmen vorliegen. Es fehlen: %1.</translation>
    </message>
    <message>
        <source>There is no token.</source>
        <translation>Es gibt kein Token.</translation>
    </message>
    <message>
        <source>There is nothing for a persona to read.</source>
        <translation>Es gibt nichts, was eine Persona lesen könnte.</translation>
    </message>
    <message>
        <source>There is nothing new to post</source>
        <translation>Es gibt nichts Neues zu senden</translation>
    </message>
    <message>
        <source>There is nothing new to post to %1.</source>
        <translation>Für %1 gibt es nichts Neues zu senden.</translation>
    </message>
    <message>
        <source>There is nothing to add.</source>
        <translation>Es gibt nichts hinzuzufügen.</translation>
    </message>
    <message>
        <source>There is nothing to ask about</source>
        <translation>Es gibt nichts zu fragen</translation>
    </message>
    <message>
        <source>There is nothing to hand back: no finding stands, and no check has failed.</source>
        <translation>Es gibt nichts zurückzugeben: Kein Befund besteht, und kein Check ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>Es gibt nichts zu senden.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>There is nothing to verify.</source>
        <translation>Es gibt nichts nachzuprüfen.</translation>
    </message>
    <message>
        <source>There was no answer.</source>
        <translation>Es kam keine Antwort.</translation>
    </message>
    <message>
        <source>These are disputed, or cite code that is not there.</source>
        <translation>Diese sind strittig oder zitieren Code, den es nicht gibt.</translation>
    </message>
    <message>
        <source>These are not Gavel's forges.</source>
        <translation>Das sind nicht Gavels Plattformen.</translation>
    </message>
    <message>
        <source>These are not Gavel's providers.</source>
        <translation>Das sind nicht Gavels Anbieter.</translation>
    </message>
    <message>
        <source>These are too few challenges to tell.</source>
        <translation>Für eine Aussage sind das zu wenige Rückfragen.</translation>
    </message>
    <message>
        <source>These are too few opinions to tell.</source>
        <translation>Für eine Aussage sind das zu wenige Stellungnahmen.</translation>
    </message>
    <message>
        <source>These commands are not trusted, so they were not run:</source>
        <translation>Diesen Befehlen wird nicht vertraut, daher liefen sie nicht:</translation>
    </message>
    <message>
        <source>These commands wait to be trusted:</source>
        <translation>Diese Befehle warten auf Ihr Vertrauen:</translation>
    </message>
    <message>
        <source>These files are in no commit, and go into the file:</source>
        <translation>Diese Dateien sind in keinem Commit und kommen in die Datei:</translation>
    </message>
    <message>
        <source>These findings name no real file</source>
        <translation>Diese Befunde nennen keine echte Datei</translation>
    </message>
    <message>
        <source>These fixes are the reviewers' own word.</source>
        <translation>Diese Fixes beruhen allein auf dem Wort der Reviewer.</translation>
    </message>
    <message>
        <source>These lenses apply now and did not before: %1.</source>
        <translation>Diese Blickwinkel kommen neu hinzu: %1.</translation>
    </message>
    <message>
        <source>These programs run the code under review, each in a scratch copy.</source>
        <translation>Diese Programme führen den geprüften Code aus, jedes in einer Arbeitskopie.</translation>
    </message>
    <message>
        <source>These would be removed:</source>
        <translation>Diese würden entfernt:</translation>
    </message>
    <message>
        <source>They are an author of this change.</source>
        <translation>Die Person ist Autor dieser Änderung.</translation>
    </message>
    <message>
        <source>They are some of those in proposal %1, checked again.</source>
        <translation>Sie sind ein Teil derer aus Vorschlag %1, erneut geprüft.</translation>
    </message>
    <message>
        <source>They run in a sandbox, where your files are read-only and your credentials are hidden.</source>
        <translation>Sie laufen in einer Sandbox, in der Ihre Dateien schreibgeschützt und Ihre Zugangsdaten verborgen sind.</translation>
    </message>
    <message>
        <source>They run the code under review, in a sandbox. To let them: gavel checks --trust</source>
        <translation>Sie führen den geprüften Code in einer Sandbox aus. Zum Erlauben: gavel checks --trust</translation>
    </message>
    <message>
        <source>They run the code under review, with no sandbox. To let them: gavel checks --trust</source>
        <translation>Sie führen den geprüften Code ohne Sandbox aus. Zum Erlauben: gavel checks --trust</translation>
    </message>
    <message>
        <source>They would run on a scratch copy with your rights: there is no sandbox here.</source>
        <translation>Sie würden mit Ihren Rechten auf einer Arbeitskopie laufen: Hier gibt es keine Sandbox.</translation>
    </message>
    <message>
        <source>They would run on a scratch copy, in a sandbox.</source>
        <translation>Sie würden auf einer Arbeitskopie in einer Sandbox laufen.</translation>
    </message>
    <message>
        <source>This artifact may move on, unless something new speaks against it</source>
        <translation>Dieses Artefakt darf weiter, sofern nichts Neues dagegen spricht</translation>
    </message>
    <message>
        <source>This binary file changes, from %1 to %2. Its content is not shown.</source>
        <translation>Diese Binärdatei ändert sich, von %1 auf %2. Ihr Inhalt wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>This build of Gavel lacks %1.</source>
        <translation>Diesem Build von Gavel fehlt %1.</translation>
    </message>
    <message>
        <source>This change came from elsewhere, so your trust is for this revision only.</source>
        <translation>Diese Änderung kam von anderswo; Ihr Vertrauen gilt daher nur für diese Revision.</translation>
    </message>
    <message numerus="yes">
        <source>This change itself marks the file as generated. It has %n changed line(s).</source>
        <translation>
            <numerusform>Diese Änderung selbst markiert die Datei als generiert. Sie hat %n geänderte Zeile.</numerusform>
            <numerusform>Diese Änderung selbst markiert die Datei als generiert. Sie hat %n geänderte Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This changes %n file(s) back, and returns to the cycle before:</source>
        <translation>
            <numerusform>Dies setzt %n Datei zurück und kehrt zum vorigen Zyklus zurück:</numerusform>
            <numerusform>Dies setzt %n Dateien zurück und kehrt zum vorigen Zyklus zurück:</numerusform>
        </translation>
    </message>
    <message>
        <source>This clone has joined another hub meanwhile.</source>
        <translation>Dieser Klon ist inzwischen einem anderen Hub beigetreten.</translation>
    </message>
    <message>
        <source>This clone has left the hub. Its reviews stay.</source>
        <translation>Dieser Klon hat den Hub verlassen. Seine Reviews bleiben.</translation>
    </message>
    <message>
        <source>This clone has not joined a hub.</source>
        <translation>Dieser Klon ist keinem Hub beigetreten.</translation>
    </message>
    <message>
        <source>This clone is shallow: run git fetch --unshallow.</source>
        <translation>Dieser Klon ist flach: Führen Sie git fetch --unshallow aus.</translation>
    </message>
    <message>
        <source>This command changes your files, so its key needs Ctrl, Alt or Meta.</source>
        <translation>Dieser Befehl ändert Ihre Dateien; seine Taste braucht daher Strg, Alt oder Meta.</translation>
    </message>
    <message>
        <source>This continues the review %1, which was about %2. To keep changes apart, give each a --review NAME.</source>
        <translation>Dies setzt das Review %1 fort, in dem es um %2 ging. Um Änderungen zu trennen, geben Sie jeder ein --review NAME.</translation>
    </message>
    <message>
        <source>This cycle includes the approved patch, which is in the work tree but not committed.</source>
        <translation>Dieser Zyklus enthält den freigegebenen Patch, der im Arbeitsverzeichnis liegt, aber nicht committet ist.</translation>
    </message>
    <message>
        <source>This cycle includes the approved patch, which is in the work tree but not staged. Stage it with git add.</source>
        <translation>Dieser Zyklus enthält den freigegebenen Patch, der im Arbeitsverzeichnis liegt, aber nicht vorgemerkt ist. Merken Sie ihn mit git add vor.</translation>
    </message>
    <message>
        <source>This cycle is a full review, so every panel sits again. A verifier reads the findings of reviewers that Gavel cannot ask.</source>
        <translation>Dieser Zyklus ist ein vollständiges Review; jedes Gremium tagt also erneut. Ein Nachprüfer liest die Befunde der Reviewer, die Gavel nicht fragen kann.</translation>
    </message>
    <message>
        <source>This cycle is a full review. %1</source>
        <translation>Dieser Zyklus ist ein vollständiges Review. %1</translation>
    </message>
    <message>
        <source>This cycle's report…</source>
        <translation>Bericht dieses Zyklus…</translation>
    </message>
    <message>
        <source>This deletes the branch %1, and returns to the cycle before.</source>
        <translation>Dies löscht den Branch %1 und kehrt zum vorigen Zyklus zurück.</translation>
    </message>
    <message>
        <source>This design was vetoed.</source>
        <translation>Gegen diesen Entwurf gab es ein Veto.</translation>
    </message>
    <message>
        <source>This entry has no command.</source>
        <translation>Dieser Eintrag hat keinen Befehl.</translation>
    </message>
    <message>
        <source>This entry has no “%1”.</source>
        <translation>Diesem Eintrag fehlt „%1“.</translation>
    </message>
    <message>
        <source>This entry names no persona.</source>
        <translation>Dieser Eintrag nennt keine Persona.</translation>
    </message>
    <message>
        <source>This file becomes a symbolic link.</source>
        <translation>Diese Datei wird zu einem symbolischen Link.</translation>
    </message>
    <message>
        <source>This file becomes executable.</source>
        <translation>Diese Datei wird ausführbar.</translation>
    </message>
    <message>
        <source>This file is deleted.</source>
        <translation>Diese Datei ist gelöscht.</translation>
    </message>
    <message>
        <source>This file is folded.</source>
        <translation>Diese Datei ist eingeklappt.</translation>
    </message>
    <message>
        <source>This file is new, and empty.</source>
        <translation>Diese Datei ist neu und leer.</translation>
    </message>
    <message>
        <source>This file is no longer executable.</source>
        <translation>Diese Datei ist nicht mehr ausführbar.</translation>
    </message>
    <message>
        <source>This file is not text. Write it to a folder to open it.</source>
        <translation>Diese Datei ist kein Text. Schreiben Sie sie in einen Ordner, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>This file is outside the change.</source>
        <translation>Diese Datei liegt außerhalb der Änderung.</translation>
    </message>
    <message>
        <source>This finding alone</source>
        <translation>Nur dieser Befund</translation>
    </message>
    <message>
        <source>This finding names no file of the change.</source>
        <translation>Dieser Befund nennt keine Datei der Änderung.</translation>
    </message>
    <message numerus="yes">
        <source>This generated file is folded, with %n changed line(s).</source>
        <translation>
            <numerusform>Diese generierte Datei mit %n geänderten Zeile ist eingeklappt.</numerusform>
            <numerusform>Diese generierte Datei mit %n geänderten Zeilen ist eingeklappt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This goes to %1, as %2.</source>
        <translation>Dies geht an %1, als %2.</translation>
    </message>
    <message>
        <source>This hub comes from GAVEL_HUB_URL.</source>
        <translation>Dieser Hub stammt aus GAVEL_HUB_URL.</translation>
    </message>
    <message>
        <source>This is a binary file of %1. Its content is not shown.</source>
        <translation>Dies ist eine Binärdatei von %1. Ihr Inhalt wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>This is a binary file. Its content is not shown.</source>
        <translation>Dies ist eine Binärdatei. Ihr Inhalt wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>This is a draft in a scratch copy. None of your files has changed.</source>
        <translation>Dies ist ein Entwurf in einer Arbeitskopie. Keine Ihrer Dateien wurde geändert.</translation>
    </message>
    <message>
        <source>This is a link, and links are not followed.</source>
        <translation>Das ist ein Link, und Links werden nicht verfolgt.</translation>
    </message>
    <message>
        <source>This is a submodule, at commit %1.</source>
        <translation>Dies ist ein Submodul, bei Commit %1.</translation>
    </message>
    <message>
        <source>This is a submodule. Its content is not shown.</source>
        <translation>Dies ist ein Submodul. Sein Inhalt wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>This is a symbolic link. Its one line is where it leads.</source>
        <translation>Dies ist ein symbolischer Link. Seine einzige Zeile ist sein Ziel.</translation>
    </message>
    <message>
        <source>This is an entry for the decisions registry. It uses none of the Mender's rounds.</source>
        <translation>Dies ist ein Eintrag für das Entscheidungsregister. Er verbraucht keine Runde des Menders.</translation>
    </message>
    <message>
        <source>This is more than %1 MB of YAML.</source>
        <translation>Das sind mehr als %1 MB YAML.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Das ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>This is not a policy.</source>
        <translation>Das ist keine Richtlinie.</translation>
    </message>
    <message>
        <source>This is not a problem in this project.</source>
        <translation>In diesem Projekt ist das kein Problem.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Das ist keine Textdatei.</translation>
    </message>
    <message>
        <source>This is not front matter.</source>
        <translation>Das ist kein Front Matter.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>Das ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>This is now cycle %1.</source>
        <translation>Dies ist jetzt Zyklus %1.</translation>
    </message>
    <message>
        <source>This is rated %1, and the same problem %2.</source>
        <translation>Dies ist als %1 eingestuft, dasselbe Problem aber als %2.</translation>
    </message>
    <message>
        <source>This is the whole of %1.</source>
        <translation>Dies ist die ganze Datei %1.</translation>
    </message>
    <message>
        <source>This is your own work, so your trust lasts until the commands change.</source>
        <translation>Dies ist Ihre eigene Arbeit; Ihr Vertrauen gilt daher, bis sich die Befehle ändern.</translation>
    </message>
    <message>
        <source>This keeps the providers that were chosen for the panel's last run on this code.</source>
        <translation>Es bleibt bei den Anbietern, die für den letzten Lauf des Gremiums auf diesem Code gewählt wurden.</translation>
    </message>
    <message numerus="yes">
        <source>This large file is folded, with %n changed line(s).</source>
        <translation>
            <numerusform>Diese große Datei mit %n geänderten Zeile ist eingeklappt.</numerusform>
            <numerusform>Diese große Datei mit %n geänderten Zeilen ist eingeklappt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This lens has no instructions.</source>
        <translation>Dieser Blickwinkel hat keine Anweisungen.</translation>
    </message>
    <message>
        <source>This list may be out of date. %1</source>
        <translation>Diese Liste ist womöglich veraltet. %1</translation>
    </message>
    <message>
        <source>This login is not a member of the hub.</source>
        <translation>Dieser Login ist kein Mitglied des Hubs.</translation>
    </message>
    <message>
        <source>This loop has used %1 of its %2 cycles.</source>
        <translation>Diese Schleife hat %1 ihrer %2 Zyklen verbraucht.</translation>
    </message>
    <message>
        <source>This may belong in the decisions registry: %1</source>
        <translation>Das gehört vielleicht ins Entscheidungsregister: %1</translation>
    </message>
    <message>
        <source>This new file is executable.</source>
        <translation>Diese neue Datei ist ausführbar.</translation>
    </message>
    <message>
        <source>This one is.</source>
        <translation>Diese ist es.</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Diese Seite</translation>
    </message>
    <message>
        <source>This panel has no role called "%1".</source>
        <translation>Dieses Gremium hat keine Rolle namens „%1“.</translation>
    </message>
    <message>
        <source>This patch is approved but not applied. None of your files has changed.</source>
        <translation>Dieser Patch ist freigegeben, aber nicht angewendet. Keine Ihrer Dateien wurde geändert.</translation>
    </message>
    <message>
        <source>This patch was applied on the new branch %1.</source>
        <translation>Dieser Patch wurde auf dem neuen Branch %1 angewendet.</translation>
    </message>
    <message>
        <source>This patch was applied to your work tree, and not committed.</source>
        <translation>Dieser Patch wurde auf Ihr Arbeitsverzeichnis angewendet und nicht committet.</translation>
    </message>
    <message>
        <source>This patch was applied, and then taken back.</source>
        <translation>Dieser Patch wurde angewendet und dann zurückgenommen.</translation>
    </message>
    <message>
        <source>This patch was never applied.</source>
        <translation>Dieser Patch wurde nie angewendet.</translation>
    </message>
    <message>
        <source>This persona has no severity rules.</source>
        <translation>Diese Persona hat keine Regeln für Schweregrade.</translation>
    </message>
    <message>
        <source>This prompt is empty.</source>
        <translation>Dieser Prompt ist leer.</translation>
    </message>
    <message>
        <source>This pull request has been merged or closed.</source>
        <translation>Dieser Pull-Request wurde gemergt oder geschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>This pushes your %n decision(s) to the branch %1, where the next CI run finds them. Everybody who can read the repository can read them, with their reasons.</source>
        <translation>
            <numerusform>Dies pusht Ihre %n Entscheidung auf den Branch %1, wo der nächste CI-Lauf sie findet. Wer das Repository lesen kann, kann sie samt Begründung lesen.</numerusform>
            <numerusform>Dies pusht Ihre %n Entscheidungen auf den Branch %1, wo der nächste CI-Lauf sie findet. Wer das Repository lesen kann, kann sie samt Begründung lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This repository does not seem to be a clone of %1.</source>
        <translation>Dieses Repository scheint kein Klon von %1 zu sein.</translation>
    </message>
    <message>
        <source>This repository has no remote on a forge.</source>
        <translation>Dieses Repository hat kein Remote auf einer Plattform.</translation>
    </message>
    <message>
        <source>This repository has no remote.</source>
        <translation>Dieses Repository hat kein Remote.</translation>
    </message>
    <message>
        <source>This repository has no reviews.</source>
        <translation>Dieses Repository hat keine Reviews.</translation>
    </message>
    <message>
        <source>This response on %1 has been taken in before, and counts once.</source>
        <translation>Diese Antwort zu %1 wurde schon eingelesen und zählt nur einmal.</translation>
    </message>
    <message>
        <source>This review</source>
        <translation>Dieses Review</translation>
    </message>
    <message>
        <source>This review has no challenge %1.</source>
        <translation>Dieses Review hat keine Rückfrage %1.</translation>
    </message>
    <message>
        <source>This review has no challenge called "%1".</source>
        <translation>Dieses Review hat keine Rückfrage namens „%1“.</translation>
    </message>
    <message>
        <source>This review has no checks, and Gavel found none. Declare them under "checks" in .gavel.yml.</source>
        <translation>Dieses Review hat keine Checks, und Gavel fand keine. Tragen Sie sie in .gavel.yml unter „checks“ ein.</translation>
    </message>
    <message>
        <source>This review has no finding %1.</source>
        <translation>Dieses Review hat keinen Befund %1.</translation>
    </message>
    <message>
        <source>This review has no finding called "%1".</source>
        <translation>Dieses Review hat keinen Befund namens „%1“.</translation>
    </message>
    <message>
        <source>This review has no proposal "%1".</source>
        <translation>Dieses Review hat keinen Vorschlag „%1“.</translation>
    </message>
    <message>
        <source>This review has no proposal %1.</source>
        <translation>Dieses Review hat keinen Vorschlag %1.</translation>
    </message>
    <message>
        <source>This review has no proposal.</source>
        <translation>Dieses Review hat keinen Vorschlag.</translation>
    </message>
    <message>
        <source>This review has no reviewer called "%1".</source>
        <translation>Dieses Review hat keinen Reviewer namens „%1“.</translation>
    </message>
    <message>
        <source>This review has only the lines of a patch file, so there is no code to apply a fix to.</source>
        <translation>Dieses Review hat nur die Zeilen einer Patchdatei; es gibt also keinen Code für einen Fix.</translation>
    </message>
    <message>
        <source>This review is being validated already.</source>
        <translation>Dieses Review wird bereits validiert.</translation>
    </message>
    <message>
        <source>This review is closed. Reviewing it again reopens it.</source>
        <translation>Dieses Review ist geschlossen. Ein erneutes Review öffnet es wieder.</translation>
    </message>
    <message>
        <source>This review is in its first cycle, so there is no earlier one to compare with.</source>
        <translation>Dieses Review ist im ersten Zyklus; es gibt keinen früheren zum Vergleichen.</translation>
    </message>
    <message>
        <source>This review is in shadow mode, and holds nothing up.</source>
        <translation>Dieses Review läuft im Schattenmodus und hält nichts auf.</translation>
    </message>
    <message>
        <source>This rules on %1, under your name. It holds until the code changes, and can be undone.</source>
        <translation>Dies entscheidet unter Ihrem Namen über %1. Es gilt, bis sich der Code ändert, und lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>This run took %1. %2</source>
        <translation>Dieser Lauf verbrauchte %1. %2</translation>
    </message>
    <message>
        <source>This run used %1.</source>
        <translation>Dieser Lauf verbrauchte %1.</translation>
    </message>
    <message>
        <source>This submodule moves from commit %1 to %2.</source>
        <translation>Dieses Submodul wechselt von Commit %1 zu %2.</translation>
    </message>
    <message>
        <source>This suppression gives no reason.</source>
        <translation>Diese Unterdrückung nennt keinen Grund.</translation>
    </message>
    <message>
        <source>This suppression has no expiry date.</source>
        <translation>Diese Unterdrückung hat kein Ablaufdatum.</translation>
    </message>
    <message>
        <source>This suppression names no rule or finding.</source>
        <translation>Diese Unterdrückung nennt weder Regel noch Befund.</translation>
    </message>
    <message>
        <source>This symbolic link becomes a file.</source>
        <translation>Dieser symbolische Link wird zu einer Datei.</translation>
    </message>
    <message>
        <source>This verdict is not in force: the work or its review has changed since, or the gate was asked again.</source>
        <translation>Dieses Urteil ist nicht in Kraft: Die Arbeit oder ihr Review hat sich seitdem geändert, oder das Gate wurde erneut gefragt.</translation>
    </message>
    <message>
        <source>This verdict was given elsewhere, to %1. %2</source>
        <translation>Dieses Urteil erging anderswo, an %1. %2</translation>
    </message>
    <message>
        <source>This verdict was picked for a second look. The sealed packet does not show it, so give that to someone who has not seen it.</source>
        <translation>Dieses Urteil wurde für einen zweiten Blick ausgewählt. Das versiegelte Paket zeigt es nicht; geben Sie das Paket jemandem, der es nicht kennt.</translation>
    </message>
    <message>
        <source>This very entry was rejected, so it is not offered again.</source>
        <translation>Genau dieser Eintrag wurde abgelehnt und wird nicht erneut angeboten.</translation>
    </message>
    <message>
        <source>This waits for a coding agent to speak the Model Context Protocol. Ctrl+D ends it.</source>
        <translation>Hier wird auf einen Coding-Agenten gewartet, der das Model Context Protocol spricht. Strg+D beendet das.</translation>
    </message>
    <message>
        <source>This was a submodule, at commit %1.</source>
        <translation>Dies war ein Submodul, bei Commit %1.</translation>
    </message>
    <message>
        <source>This was not expected: %1.</source>
        <translation>Das wurde nicht erwartet: %1.</translation>
    </message>
    <message>
        <source>This would undo proposal %1.</source>
        <translation>Dies würde Vorschlag %1 zurücknehmen.</translation>
    </message>
    <message>
        <source>Those findings are in one cluster already.</source>
        <translation>Diese Befunde sind schon in einem Cluster.</translation>
    </message>
    <message>
        <source>Those in scope, each once however many cycles raised it.</source>
        <translation>Die im Umfang, jeder einmal, egal in wie vielen Zyklen er gemeldet wurde.</translation>
    </message>
    <message numerus="yes">
        <source>Those name %n act(s) that never came.</source>
        <translation>
            <numerusform>Diese nennen %n Vorgang, der nie ankam.</numerusform>
            <numerusform>Diese nennen %n Vorgänge, die nie ankamen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that have been unused for this long (default: %1)</source>
        <translation>Die, die so lange unbenutzt sind (Standard: %1)</translation>
    </message>
    <message>
        <source>Those that you name replace the earlier choice.</source>
        <translation>Die genannten ersetzen die frühere Wahl.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Tick all findings, or none</source>
        <translation>Alle Befunde oder keinen anhaken</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Keinen anhaken</translation>
    </message>
    <message>
        <source>Tick or fold a row</source>
        <translation>Zeile anhaken oder einklappen</translation>
    </message>
    <message>
        <source>Tick the findings that you want fixed, and draft them.</source>
        <translation>Haken Sie die Befunde an, die behoben werden sollen, und entwerfen Sie die Fixes.</translation>
    </message>
    <message>
        <source>Tick those that should sit.</source>
        <translation>Haken Sie die an, die tagen sollen.</translation>
    </message>
    <message>
        <source>Tick those unused for so many days</source>
        <translation>Ankreuzen, was so viele Tage unbenutzt ist</translation>
    </message>
    <message>
        <source>Tick what to draft</source>
        <translation>Befunde anhaken</translation>
    </message>
    <message>
        <source>Ticked: %1 of %2</source>
        <translation>Angekreuzt: %1 von %2</translation>
    </message>
    <message>
        <source>Tie this clone to a hub</source>
        <translation>Diesen Klon mit einem Hub verbinden</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>To answer, tick the finding, draft again, and put your decision in the note.</source>
        <translation>Zum Antworten haken Sie den Befund an, entwerfen neu und schreiben Ihre Entscheidung in die Notiz.</translation>
    </message>
    <message>
        <source>To answer: gavel mend %1 --note DECISION</source>
        <translation>Zum Antworten: gavel mend %1 --note ENTSCHEIDUNG</translation>
    </message>
    <message>
        <source>To apply it: gavel apply %1</source>
        <translation>Zum Anwenden: gavel apply %1</translation>
    </message>
    <message>
        <source>To apply it: gavel approve %1</source>
        <translation>Zum Anwenden: gavel approve %1</translation>
    </message>
    <message>
        <source>To approve proposal %1 anyway, accept the risk with a reason.</source>
        <translation>Um Vorschlag %1 trotzdem freizugeben, akzeptieren Sie das Risiko mit Begründung.</translation>
    </message>
    <message>
        <source>To be removed for good:</source>
        <translation>Endgültig entfernt werden:</translation>
    </message>
    <message>
        <source>To comment: gavel comment ID TEXT</source>
        <translation>Zum Kommentieren: gavel comment ID TEXT</translation>
    </message>
    <message>
        <source>To exclude a seat's report, name the seat.</source>
        <translation>Um den Bericht eines Sitzes auszuschließen, nennen Sie den Sitz.</translation>
    </message>
    <message>
        <source>To give an opinion: gavel notary %1 --opinion proceed|revise|escalate --reason TEXT</source>
        <translation>Um Stellung zu nehmen: gavel notary %1 --opinion proceed|revise|escalate --reason TEXT</translation>
    </message>
    <message>
        <source>To propose one, with any field replaced: gavel record-decision NUMBER%1</source>
        <translation>Um einen vorzuschlagen, auch mit ersetzten Feldern: gavel record-decision NUMMER%1</translation>
    </message>
    <message>
        <source>To propose your own: gavel record-decision --title TEXT --decision TEXT%1</source>
        <translation>Um einen eigenen vorzuschlagen: gavel record-decision --title TEXT --decision TEXT%1</translation>
    </message>
    <message>
        <source>To read the code of %1, run git fetch and sync again. It needs: %2.</source>
        <translation>Um den Code von %1 zu lesen, führen Sie git fetch aus und synchronisieren Sie erneut. Benötigt: %2.</translation>
    </message>
    <message>
        <source>To see the checks that Gavel has found: gavel checks</source>
        <translation>Die Checks, die Gavel gefunden hat: gavel checks</translation>
    </message>
    <message>
        <source>To send</source>
        <translation>Zu senden</translation>
    </message>
    <message>
        <source>To send a private review: gavel hub share --review NAME</source>
        <translation>Um ein privates Review zu senden: gavel hub share --review NAME</translation>
    </message>
    <message>
        <source>To take in a report, use gavel add.</source>
        <translation>Einen Bericht lesen Sie mit gavel add ein.</translation>
    </message>
    <message>
        <source>To take some of it: gavel approve %1 --only ID...</source>
        <translation>Um einen Teil zu nehmen: gavel approve %1 --only ID...</translation>
    </message>
    <message>
        <source>To turn it down: gavel reject %1 --reason NOTE</source>
        <translation>Zum Ablehnen: gavel reject %1 --reason NOTIZ</translation>
    </message>
    <message>
        <source>To use one: gavel review --analyser NAME</source>
        <translation>Um eines zu nutzen: gavel review --analyser NAME</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Token for %1:</source>
        <translation>Token für %1:</translation>
    </message>
    <message>
        <source>Token limits, the timeout and the number of parallel calls must be 1 or more.</source>
        <translation>Tokenlimits, Zeitlimit und Zahl der parallelen Aufrufe müssen mindestens 1 sein.</translation>
    </message>
    <message>
        <source>Token variable</source>
        <translation>Token-Variable</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Noch zu früh</translation>
    </message>
    <message>
        <source>Too few to tell</source>
        <translation>Zu wenig Daten</translation>
    </message>
    <message numerus="yes">
        <source>Took in %n finding(s) from %1</source>
        <translation>
            <numerusform>%n Befund von %1 eingelesen</numerusform>
            <numerusform>%n Befunde von %1 eingelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took in %n finding(s) from the comments.</source>
        <translation>
            <numerusform>%n Befund aus den Kommentaren eingelesen.</numerusform>
            <numerusform>%n Befunde aus den Kommentaren eingelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took in %n response(s).</source>
        <translation>
            <numerusform>%n Antwort eingelesen.</numerusform>
            <numerusform>%n Antworten eingelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took in a response on %1 that did not hold (%2)</source>
        <translation>Antwort zu %1 eingelesen, die nicht standhielt (%2)</translation>
    </message>
    <message>
        <source>Took in a response on %1: %2</source>
        <translation>Antwort zu %1 eingelesen: %2</translation>
    </message>
    <message numerus="yes">
        <source>Took in the review %1: %n entry(s), written by %2.</source>
        <translation>
            <numerusform>Review %1 eingelesen: %n Eintrag, geschrieben von %2.</numerusform>
            <numerusform>Review %1 eingelesen: %n Einträge, geschrieben von %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took over and started a new loop</source>
        <translation>Übernommen und neue Schleife gestartet</translation>
    </message>
    <message>
        <source>Took the same response for another challenge to %1</source>
        <translation>Dieselbe Antwort für eine weitere Rückfrage zu %1 übernommen</translation>
    </message>
    <message numerus="yes">
        <source>Took up %n check(s): %1</source>
        <translation>
            <numerusform>%n Check aufgenommen: %1</numerusform>
            <numerusform>%n Checks aufgenommen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Tools are off, because recent models refuse them together with reasoning on this API. Codex has both.</source>
        <translation>Tools sind aus, weil neuere Modelle sie in dieser API zusammen mit Reasoning ablehnen. Codex kann beides.</translation>
    </message>
    <message>
        <source>Trust and draft</source>
        <translation>Vertrauen und entwerfen</translation>
    </message>
    <message>
        <source>Trust and run</source>
        <translation>Vertrauen und ausführen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Try again then.</source>
        <translation>Versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Try again then. With a token its limit is higher.</source>
        <translation>Versuchen Sie es dann erneut. Mit einem Token ist das Limit höher.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Try again, or choose another model.</source>
        <translation>Versuchen Sie es erneut oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Try again; if it recurs, check the server and any proxy before it.</source>
        <translation>Versuchen Sie es erneut; tritt es wieder auf, prüfen Sie den Server und einen etwaigen Proxy davor.</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message numerus="yes">
        <source>Trying again in %n second(s)</source>
        <translation>
            <numerusform>Neuer Versuch in %n Sekunde</numerusform>
            <numerusform>Neuer Versuch in %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn down a defence that waits for a person</source>
        <translation>Eine Verteidigung zurückweisen, die auf eine Person wartet</translation>
    </message>
    <message>
        <source>Turn the provider's tools off, or choose a model and server that allow them.</source>
        <translation>Schalten Sie die Tools des Anbieters aus oder wählen Sie ein Modell und einen Server, die sie erlauben.</translation>
    </message>
    <message>
        <source>Turn the provider's tools off, or choose another model.</source>
        <translation>Schalten Sie die Tools des Anbieters aus oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Two entries are called “%1”.</source>
        <translation>Zwei Einträge heißen „%1“.</translation>
    </message>
    <message>
        <source>Two or more contradictions are disputed: %1.</source>
        <translation>Mindestens zwei Widersprüche sind strittig: %1.</translation>
    </message>
    <message>
        <source>Two reports are named %1, and one would replace the other.</source>
        <translation>Zwei Berichte heißen %1, und einer würde den anderen ersetzen.</translation>
    </message>
    <message>
        <source>Two rounds have made no progress on %1.</source>
        <translation>Zwei Runden brachten bei %1 keinen Fortschritt.</translation>
    </message>
    <message>
        <source>Type a command, a finding or a file</source>
        <translation>Befehl, Befund oder Datei eingeben</translation>
    </message>
    <message>
        <source>Type a name that it knows.</source>
        <translation>Tippen Sie einen Namen ein, den es kennt.</translation>
    </message>
    <message>
        <source>Type a password for %1; it is not shown.</source>
        <translation>Tippen Sie ein Passwort für %1 ein; es wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>Type its name, or list them</source>
        <translation>Namen eintippen oder auflisten</translation>
    </message>
    <message>
        <source>Type or paste the key for %1; it is not shown.</source>
        <translation>Tippen oder fügen Sie den Schlüssel für %1 ein; er wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>Type the model's name instead.</source>
        <translation>Tippen Sie stattdessen den Modellnamen ein.</translation>
    </message>
    <message>
        <source>Type to search all findings.</source>
        <translation>Tippen Sie, um alle Befunde zu durchsuchen.</translation>
    </message>
    <message>
        <source>Type your password for the hub; it is not shown.</source>
        <translation>Tippen Sie Ihr Passwort für den Hub ein; es wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>US dollars for a million tokens. Without them, a run counts tokens alone.</source>
        <translation>US-Dollar je Million Tokens. Ohne sie zählt ein Lauf nur Tokens.</translation>
    </message>
    <message>
        <source>Uncertainties</source>
        <translation>Unsicherheiten</translation>
    </message>
    <message>
        <source>Uncommitted changes that go with it</source>
        <translation>Nicht committete Änderungen, die mitgehen</translation>
    </message>
    <message>
        <source>Uncommitted work</source>
        <translation>Nicht Committetes</translation>
    </message>
    <message>
        <source>Undefined behaviour and leaks in the changed C and C++ sources. It needs no build.</source>
        <translation>Undefiniertes Verhalten und Lecks in den geänderten C- und C++-Quellen. Braucht keinen Build.</translation>
    </message>
    <message>
        <source>Undid "%1"</source>
        <translation>„%1“ zurückgenommen</translation>
    </message>
    <message>
        <source>Undid proposal %1.</source>
        <translation>Vorschlag %1 zurückgenommen.</translation>
    </message>
    <message>
        <source>Undid the entry %1, which is not here</source>
        <translation>Eintrag %1 zurückgenommen, der hier fehlt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo takes back only what you did yourself, in this clone.</source>
        <translation>Zurücknehmen lässt sich nur, was Sie selbst in diesem Klon getan haben.</translation>
    </message>
    <message>
        <source>Undo that ruling, or accept the risk.</source>
        <translation>Nehmen Sie diese Entscheidung zurück oder akzeptieren Sie das Risiko.</translation>
    </message>
    <message>
        <source>Undo the round instead, which first lists what goes with it.</source>
        <translation>Nehmen Sie stattdessen die Runde zurück; dabei sehen Sie zuerst, was mit ihr entfällt.</translation>
    </message>
    <message>
        <source>Undo the round…</source>
        <translation>Runde zurücknehmen…</translation>
    </message>
    <message>
        <source>Undoing proposal %1 was interrupted, and has been finished.</source>
        <translation>Das Zurücknehmen von Vorschlag %1 wurde unterbrochen und ist nun abgeschlossen.</translation>
    </message>
    <message>
        <source>Undoing proposal %1 was interrupted, and has been rolled back: it is still applied. %2</source>
        <translation>Das Zurücknehmen von Vorschlag %1 wurde unterbrochen und zurückgerollt: Er ist weiter angewendet. %2</translation>
    </message>
    <message>
        <source>Undoing that would also take back what %1 has done since.</source>
        <translation>Damit würde auch zurückgenommen, was %1 seitdem getan hat.</translation>
    </message>
    <message>
        <source>Undoing this changes your files back, and returns to the cycle before it.</source>
        <translation>Das setzt Ihre Dateien zurück und kehrt zum vorigen Zyklus zurück.</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>Wird zurückgenommen…</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Zurückgenommen: %1</translation>
    </message>
    <message>
        <source>Unfold a reviewer to see its rules.</source>
        <translation>Klappen Sie einen Reviewer auf, um seine Regeln zu sehen.</translation>
    </message>
    <message>
        <source>Unfold every reviewer into its rules</source>
        <translation>Jeden Reviewer nach Regeln aufschlüsseln</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Unless you have selected findings, a ruling goes to the whole group. You confirm it first.</source>
        <translation>Sind keine Befunde ausgewählt, gilt eine Entscheidung für die ganze Gruppe. Gavel fragt vorher nach.</translation>
    </message>
    <message>
        <source>Unlocated</source>
        <translation>Ohne Ort</translation>
    </message>
    <message>
        <source>Unnamed convention</source>
        <translation>Ungenannte Konvention</translation>
    </message>
    <message>
        <source>Unpack it yourself, or split the report.</source>
        <translation>Entpacken Sie sie selbst oder teilen Sie den Bericht auf.</translation>
    </message>
    <message>
        <source>Unpack it, and import the .gavel file in it.</source>
        <translation>Entpacken Sie es und importieren Sie die .gavel-Datei darin.</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Nicht eingestuft</translation>
    </message>
    <message>
        <source>Unset that variable.</source>
        <translation>Entfernen Sie diese Variable.</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Untie this clone from its hub; its reviews stay</source>
        <translation>Diesen Klon von seinem Hub lösen; seine Reviews bleiben</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Until one is, revise the document or rule on its findings.</source>
        <translation>Bis dahin überarbeiten Sie das Dokument oder entscheiden über seine Befunde.</translation>
    </message>
    <message>
        <source>Untracked files</source>
        <translation>Unverfolgte Dateien</translation>
    </message>
    <message>
        <source>Untracked files that go with it</source>
        <translation>Unverfolgte Dateien, die mitgehen</translation>
    </message>
    <message>
        <source>Up to four more calls follow each of these, with the files as edited and the output of the tests. The estimate allows for one.</source>
        <translation>Auf jeden davon folgen bis zu vier weitere Aufrufe, mit den bearbeiteten Dateien und der Ausgabe der Tests. Die Schätzung rechnet mit einem.</translation>
    </message>
    <message>
        <source>Update Gavel.</source>
        <translation>Aktualisieren Sie Gavel.</translation>
    </message>
    <message>
        <source>Update Gavel. The hub has not been touched.</source>
        <translation>Aktualisieren Sie Gavel. Der Hub wurde nicht angerührt.</translation>
    </message>
    <message>
        <source>Update Gavel. The store has not been touched.</source>
        <translation>Aktualisieren Sie Gavel. Der Speicher wurde nicht angerührt.</translation>
    </message>
    <message>
        <source>Update the program: Gavel does not run it without the options that isolate it.</source>
        <translation>Aktualisieren Sie das Programm: Gavel startet es nicht ohne die Optionen, die es abschotten.</translation>
    </message>
    <message>
        <source>Upheld</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Uphold</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Uphold it first, leave it out, or approve the patch yourself.</source>
        <translation>Bestätigen Sie ihn zuerst, lassen Sie ihn aus oder geben Sie den Patch selbst frei.</translation>
    </message>
    <message>
        <source>Uphold it first, or leave it out.</source>
        <translation>Bestätigen Sie ihn zuerst oder lassen Sie ihn aus.</translation>
    </message>
    <message>
        <source>Uphold it first.</source>
        <translation>Bestätigen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Uphold with a reason…</source>
        <translation>Mit Begründung bestätigen…</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>how to call a command</comment>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Use an https address, or a tunnel to a port on localhost.</source>
        <translation>Verwenden Sie eine https-Adresse oder einen Tunnel zu einem Port auf localhost.</translation>
    </message>
    <message>
        <source>Use an id that the review shows.</source>
        <translation>Verwenden Sie eine ID, die das Review anzeigt.</translation>
    </message>
    <message>
        <source>Use fewer aliases.</source>
        <translation>Verwenden Sie weniger Aliase.</translation>
    </message>
    <message>
        <source>Use one of %1, or put the words in quotes.</source>
        <translation>Verwenden Sie einen von %1 oder setzen Sie die Wörter in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Use one of %1.</source>
        <translation>Möglich sind %1.</translation>
    </message>
    <message>
        <source>Use one of those ids.</source>
        <translation>Verwenden Sie eine dieser IDs.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Use only these: %1.</source>
        <translation>Verwenden Sie nur diese: %1.</translation>
    </message>
    <message>
        <source>Use the Finding ID of the request.</source>
        <translation>Verwenden Sie die Finding ID der Anfrage.</translation>
    </message>
    <message>
        <source>Use the id of the challenge or of its finding.</source>
        <translation>Verwenden Sie die ID der Rückfrage oder ihres Befunds.</translation>
    </message>
    <message>
        <source>Use these checks</source>
        <translation>Diese Checks verwenden</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Diesen Ordner verwenden</translation>
    </message>
    <message>
        <source>Use this policy and not the target's</source>
        <translation>Diese Richtlinie statt der des Ziels verwenden</translation>
    </message>
    <message>
        <source>Use this provider for all seats, or for one role</source>
        <translation>Diesen Anbieter für alle Sitze oder für eine Rolle verwenden</translation>
    </message>
    <message>
        <source>Use this provider, and not the role's</source>
        <translation>Diesen Anbieter statt des Anbieters der Rolle verwenden</translation>
    </message>
    <message>
        <source>Uses the network</source>
        <translation>Nutzt das Netzwerk</translation>
    </message>
    <message>
        <source>Uses the program's own login, unless it is given a key.</source>
        <translation>Nutzt die eigene Anmeldung des Programms, sofern es keinen Schlüssel erhält.</translation>
    </message>
    <message>
        <source>Uses the program's own login, unless it is given a key. It runs read-only shell commands, which can read files outside the review.</source>
        <translation>Nutzt die eigene Anmeldung des Programms, sofern es keinen Schlüssel erhält. Es führt lesende Shell-Befehle aus, die auch Dateien außerhalb des Reviews lesen können.</translation>
    </message>
    <message>
        <source>VISUAL, else EDITOR, else an editor that is installed</source>
        <translation>VISUAL, sonst EDITOR, sonst ein installierter Editor</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validieren</translation>
    </message>
    <message>
        <source>Validate it again.</source>
        <translation>Validieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Validate with models</source>
        <translation>Mit Modellen validieren</translation>
    </message>
    <message>
        <source>Validate with models…</source>
        <translation>Mit Modellen validieren…</translation>
    </message>
    <message>
        <source>Validated</source>
        <translation>Validiert</translation>
    </message>
    <message>
        <source>Validated with amendments</source>
        <translation>Validiert mit Korrekturen</translation>
    </message>
    <message>
        <source>Validate…</source>
        <translation>Validieren…</translation>
    </message>
    <message>
        <source>Validating the reports</source>
        <translation>Die Berichte werden validiert</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Verdict %1 is %2, and nobody overrides a verdict.</source>
        <translation>Urteil %1 lautet %2, und niemand setzt sich über ein Urteil hinweg.</translation>
    </message>
    <message>
        <source>Verdict %1 was not picked for the Notary.</source>
        <translation>Urteil %1 wurde nicht für den Notar ausgewählt.</translation>
    </message>
    <message>
        <source>Verdict on the Change: </source>
        <translation>Urteil über die Änderung: </translation>
    </message>
    <message>
        <source>Verdict: %1 (%2)</source>
        <translation>Urteil: %1 (%2)</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>Nachprüfer</translation>
    </message>
    <message>
        <source>Verifier, unless more than the fixes changed</source>
        <translation>Nachprüfung, wenn nur die Fixes neu sind</translation>
    </message>
    <message>
        <source>Verifier: %1</source>
        <translation>Nachprüfer: %1</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Nachprüfen</translation>
    </message>
    <message numerus="yes">
        <source>Verify %n finding(s)</source>
        <translation>
            <numerusform>%n Befund nachprüfen</numerusform>
            <numerusform>%n Befunde nachprüfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Verify %n finding(s) in %1</source>
        <translation>
            <numerusform>%n Befund in %1 nachprüfen</numerusform>
            <numerusform>%n Befunde in %1 nachprüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Verify the fixes</source>
        <translation>Fixes nachprüfen</translation>
    </message>
    <message>
        <source>Verify the fixes…</source>
        <translation>Fixes nachprüfen…</translation>
    </message>
    <message>
        <source>Verify the ledger</source>
        <translation>Journal prüfen</translation>
    </message>
    <message>
        <source>Verify the ledger, and draft the patch again.</source>
        <translation>Prüfen Sie das Journal und entwerfen Sie den Patch neu.</translation>
    </message>
    <message>
        <source>Verify the ledger.</source>
        <translation>Prüfen Sie das Journal.</translation>
    </message>
    <message>
        <source>Verifying the findings</source>
        <translation>Die Befunde werden nachgeprüft</translation>
    </message>
    <message>
        <source>Verifying the ledger…</source>
        <translation>Journal wird geprüft…</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Wird nachgeprüft…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>Warten Sie, bis es fertig ist.</translation>
    </message>
    <message>
        <source>Wait for that run, or cancel it.</source>
        <translation>Warten Sie diesen Lauf ab oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Wait for that, or cancel it.</source>
        <translation>Warten Sie das ab oder brechen Sie es ab.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message numerus="yes">
        <source>Waiting %n second(s) for the rate limit of %1</source>
        <translation>
            <numerusform>%n Sekunde Warten auf das Anfragelimit von %1</numerusform>
            <numerusform>%n Sekunden Warten auf das Anfragelimit von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n answer(s) from a model</source>
        <translation>
            <numerusform>Warten auf %n Antwort eines Modells</numerusform>
            <numerusform>Warten auf %n Antworten eines Modells</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Waiting on you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Waits for a lead</source>
        <translation>Wartet auf einen Lead</translation>
    </message>
    <message>
        <source>Waits for a lead: %1</source>
        <translation>Wartet auf einen Lead: %1</translation>
    </message>
    <message>
        <source>Waits for a person</source>
        <translation>Wartet auf eine Person</translation>
    </message>
    <message>
        <source>Waits for approval</source>
        <translation>Wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Waits for the reviewer</source>
        <translation>Wartet auf den Reviewer</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Erlassen</translation>
    </message>
    <message>
        <source>Waive it, or rule on the finding.</source>
        <translation>Erlassen Sie sie oder entscheiden Sie über den Befund.</translation>
    </message>
    <message>
        <source>Waive the challenge</source>
        <translation>Rückfrage erlassen</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Erlassen</translation>
    </message>
    <message>
        <source>Waived the challenge to %1</source>
        <translation>Rückfrage zu %1 erlassen</translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation>Erlassen: %1</translation>
    </message>
    <message>
        <source>Weak reports</source>
        <translation>Schwache Berichte</translation>
    </message>
    <message>
        <source>What %1 left out</source>
        <translation>Was %1 ausgelassen hat</translation>
    </message>
    <message>
        <source>What %1 looks at</source>
        <translation>Was %1 ansieht</translation>
    </message>
    <message>
        <source>What did these reviewers look at?</source>
        <translation>Was haben diese Reviewer angesehen?</translation>
    </message>
    <message>
        <source>What did you check? If you hold the work back, say why.</source>
        <translation>Was haben Sie geprüft? Wenn Sie die Arbeit zurückhalten, nennen Sie den Grund.</translation>
    </message>
    <message>
        <source>What each choice would do</source>
        <translation>Was jede Wahl bewirken würde</translation>
    </message>
    <message>
        <source>What each edit is for</source>
        <translation>Wozu jede Änderung dient</translation>
    </message>
    <message>
        <source>What goes back</source>
        <translation>Was zurückgeht</translation>
    </message>
    <message>
        <source>What in the code makes it that kind of problem; or the finding, classed anew; or withdraw it.</source>
        <translation>Was im Code es zu dieser Art Problem macht; oder der Befund, neu eingeordnet; oder ziehen Sie ihn zurück.</translation>
    </message>
    <message>
        <source>What is in %1</source>
        <translation>Was in %1 steht</translation>
    </message>
    <message>
        <source>What is there</source>
        <translation>Was dort steht</translation>
    </message>
    <message>
        <source>What is wrong, in a line</source>
        <translation>Was falsch ist, in einer Zeile</translation>
    </message>
    <message>
        <source>What it quoted</source>
        <translation>Was zitiert wurde</translation>
    </message>
    <message>
        <source>What led to it</source>
        <translation>Was dazu führte</translation>
    </message>
    <message>
        <source>What led to it?</source>
        <translation>Was führte dazu?</translation>
    </message>
    <message>
        <source>What not to repeat</source>
        <translation>Was sich nicht wiederholen soll</translation>
    </message>
    <message>
        <source>What runs there</source>
        <translation>Was dort läuft</translation>
    </message>
    <message>
        <source>What should happen to this work?</source>
        <translation>Was soll mit dieser Arbeit geschehen?</translation>
    </message>
    <message>
        <source>What shows that it does; or a lower severity; or withdraw the finding.</source>
        <translation>Was zeigt, dass er gilt; oder ein niedrigerer Schweregrad; oder ziehen Sie den Befund zurück.</translation>
    </message>
    <message>
        <source>What the command recorded is kept.</source>
        <translation>Was der Befehl festgehalten hat, bleibt erhalten.</translation>
    </message>
    <message>
        <source>What the counts show, with 95% confidence.</source>
        <translation>Was die Zahlen zeigen, mit 95 % Konfidenz.</translation>
    </message>
    <message>
        <source>What the gate is to return for this artifact</source>
        <translation>Was das Gate für dieses Artefakt zurückgeben soll</translation>
    </message>
    <message>
        <source>What the guard is an expert in, such as payments</source>
        <translation>Worin der Wächter Experte ist, etwa Zahlungen</translation>
    </message>
    <message>
        <source>What the member may write</source>
        <translation>Was das Mitglied schreiben darf</translation>
    </message>
    <message>
        <source>What the next commit would hold</source>
        <translation>Was der nächste Commit enthielte</translation>
    </message>
    <message>
        <source>What the other rating overlooks; or an amended severity.</source>
        <translation>Was die andere Einstufung übersieht; oder ein korrigierter Schweregrad.</translation>
    </message>
    <message>
        <source>What was decided or learned</source>
        <translation>Was entschieden oder gelernt wurde</translation>
    </message>
    <message>
        <source>What was decided or learned?</source>
        <translation>Was wurde entschieden oder gelernt?</translation>
    </message>
    <message>
        <source>What was in %1 before the change</source>
        <translation>Was vor der Änderung in %1 stand</translation>
    </message>
    <message>
        <source>What was reviewed is on the branch %1. Merge that, or review the change again as it is.</source>
        <translation>Das Geprüfte liegt auf dem Branch %1. Mergen Sie ihn oder prüfen Sie die Änderung im jetzigen Stand erneut.</translation>
    </message>
    <message>
        <source>What was said before no longer holds.</source>
        <translation>Das zuvor Gesagte gilt nicht mehr.</translation>
    </message>
    <message>
        <source>What was there</source>
        <translation>Was dort stand</translation>
    </message>
    <message>
        <source>What you changed meanwhile was left alone, and may be half done: %1.</source>
        <translation>Was Sie inzwischen geändert haben, blieb unberührt und ist womöglich halb fertig: %1.</translation>
    </message>
    <message>
        <source>What you checked there and why it is sound; or the findings.</source>
        <translation>Was Sie dort geprüft haben und warum es in Ordnung ist; oder die Befunde.</translation>
    </message>
    <message>
        <source>What you have decided, or want of this draft (optional)</source>
        <translation>Was Sie entschieden haben oder von diesem Entwurf wünschen (optional)</translation>
    </message>
    <message>
        <source>What you would do with the work</source>
        <translation>Was Sie mit der Arbeit tun würden</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wohin</translation>
    </message>
    <message>
        <source>Where did %1 run?</source>
        <translation>Wo lief %1?</translation>
    </message>
    <message>
        <source>Where it comes from (default: this review)</source>
        <translation>Woher es stammt (Vorgabe: dieses Review)</translation>
    </message>
    <message>
        <source>Where it holds, in place of the finding's file</source>
        <translation>Wo sie gilt, anstelle der Datei des Befunds</translation>
    </message>
    <message>
        <source>Where the fixes come from</source>
        <translation>Woher die Fixes stammen</translation>
    </message>
    <message>
        <source>Where the review stands</source>
        <translation>Wo das Review steht</translation>
    </message>
    <message>
        <source>Where to look for a project's own analysers (default: here)</source>
        <translation>Wo nach projekteigenen Analysetools gesucht wird (Vorgabe: hier)</translation>
    </message>
    <message>
        <source>Where to make it (default: your data folder)</source>
        <translation>Wo sie angelegt wird (Vorgabe: Ihr Datenordner)</translation>
    </message>
    <message>
        <source>Where to put the files</source>
        <translation>Ziel für die Dateien</translation>
    </message>
    <message>
        <source>Whether an API's model may read the snapshot</source>
        <translation>Ob das Modell einer API den Snapshot lesen darf</translation>
    </message>
    <message>
        <source>Which finding is the same problem?</source>
        <translation>Welcher Befund ist dasselbe Problem?</translation>
    </message>
    <message>
        <source>Which findings count</source>
        <translation>Welche Befunde zählen</translation>
    </message>
    <message>
        <source>Which panels (default: those that are due)</source>
        <translation>Welche Gremien (Vorgabe: die fälligen)</translation>
    </message>
    <message>
        <source>Which pull request is this review about?</source>
        <translation>Zu welchem Pull-Request gehört dieses Review?</translation>
    </message>
    <message>
        <source>Which rule was unclear, and how is it to be read?</source>
        <translation>Welche Regel war unklar, und wie ist sie zu lesen?</translation>
    </message>
    <message>
        <source>Whitespace is being ignored.</source>
        <translation>Leerraum wird ignoriert.</translation>
    </message>
    <message>
        <source>Who opened the pull request; their key does not count</source>
        <translation>Wer den Pull-Request eröffnet hat; dieser Schlüssel zählt nicht</translation>
    </message>
    <message>
        <source>Who wrote it, unless the report says so itself</source>
        <translation>Wer ihn schrieb, sofern der Bericht es nicht selbst sagt</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why do you accept the risk of these stops?</source>
        <translation>Warum akzeptieren Sie das Risiko dieser Stopps?</translation>
    </message>
    <message>
        <source>Why does this need no reviewer?</source>
        <translation>Warum braucht das keinen Reviewer?</translation>
    </message>
    <message>
        <source>Why it escalates</source>
        <translation>Warum es eskaliert</translation>
    </message>
    <message>
        <source>Why may it stay?</source>
        <translation>Warum darf es bleiben?</translation>
    </message>
    <message>
        <source>Why the entry is made, for the changelog</source>
        <translation>Warum der Eintrag entsteht, für das Changelog</translation>
    </message>
    <message>
        <source>Why, and what would change it</source>
        <translation>Warum, und was es ändern würde</translation>
    </message>
    <message>
        <source>Why; it stays on the record</source>
        <translation>Der Grund; er bleibt im Journal</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Why? This goes on the record.</source>
        <translation>Warum? Das kommt ins Journal.</translation>
    </message>
    <message>
        <source>Why? You may leave this empty.</source>
        <translation>Warum? Das darf leer bleiben.</translation>
    </message>
    <message>
        <source>Wide diff, without the finding's details</source>
        <translation>Breiter Diff, ohne die Details des Befunds</translation>
    </message>
    <message>
        <source>With a fix of their own</source>
        <translation>Mit eigenem Fix</translation>
    </message>
    <message>
        <source>With a schema</source>
        <translation>Mit Schema</translation>
    </message>
    <message>
        <source>With the fix</source>
        <translation>Mit dem Fix</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Without a token GitHub does not say which threads are resolved, so all count as open.</source>
        <translation>Ohne Token verrät GitHub nicht, welche Threads erledigt sind; alle gelten daher als offen.</translation>
    </message>
    <message>
        <source>Without that, only your approval is recorded, and the patch can be applied later.</source>
        <translation>Sonst wird nur Ihre Freigabe festgehalten, und der Patch lässt sich später anwenden.</translation>
    </message>
    <message>
        <source>Words, or terms such as %1. A minus sign turns a term around, and a comma means either. The Down key offers what can follow.</source>
        <translation>Wörter oder Ausdrücke wie %1. Ein Minus kehrt einen Ausdruck um, ein Komma heißt „oder“. Die Pfeiltaste nach unten zeigt, was folgen kann.</translation>
    </message>
    <message>
        <source>Work on a patch was interrupted, and could not be rolled back. %1</source>
        <translation>Die Arbeit an einem Patch wurde unterbrochen und ließ sich nicht zurückrollen. %1</translation>
    </message>
    <message>
        <source>Work with others</source>
        <translation>Mit anderen arbeiten</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Working out what would be sent…</source>
        <translation>Was gesendet würde, wird ermittelt…</translation>
    </message>
    <message>
        <source>Working, %1 of %2 calls done</source>
        <translation>Arbeitet, %1 von %2 Aufrufen fertig</translation>
    </message>
    <message>
        <source>Works on</source>
        <translation>Gilt auf</translation>
    </message>
    <message>
        <source>Worst first. Verified means that the quoted code exists, not that the claim is right.</source>
        <translation>Die schwersten zuerst. „Belegt“ heißt, dass der zitierte Code existiert, nicht, dass die Behauptung stimmt.</translation>
    </message>
    <message>
        <source>Would sit</source>
        <translation>Würde tagen</translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation>Lange Zeilen umbrechen</translation>
    </message>
    <message>
        <source>Write 3 or 5.</source>
        <translation>Schreiben Sie 3 oder 5.</translation>
    </message>
    <message>
        <source>Write US dollars for a million tokens as a plain number, such as 2.5.</source>
        <translation>Schreiben Sie US-Dollar je Million Tokens als bloße Zahl, etwa 2.5.</translation>
    </message>
    <message>
        <source>Write a date as year, month and day, such as 2027-03-31.</source>
        <translation>Schreiben Sie ein Datum als Jahr, Monat und Tag, etwa 2027-03-31.</translation>
    </message>
    <message>
        <source>Write a list, in square brackets or with a dash before each item.</source>
        <translation>Schreiben Sie eine Liste, in eckigen Klammern oder mit einem Strich vor jedem Element.</translation>
    </message>
    <message>
        <source>Write a public SSH key as its .pub file has it, such as “ssh-ed25519 AAAA…”.</source>
        <translation>Schreiben Sie einen öffentlichen SSH-Schlüssel wie in seiner .pub-Datei, etwa „ssh-ed25519 AAAA…“.</translation>
    </message>
    <message>
        <source>Write a starting policy from what the repository uses</source>
        <translation>Eine erste Richtlinie aus dem schreiben, was das Repository nutzt</translation>
    </message>
    <message>
        <source>Write a whole number from 0 to 100.</source>
        <translation>Schreiben Sie eine ganze Zahl von 0 bis 100.</translation>
    </message>
    <message>
        <source>Write a whole number from 1 to 10.</source>
        <translation>Schreiben Sie eine ganze Zahl von 1 bis 10.</translation>
    </message>
    <message>
        <source>Write a whole number of 1 or more.</source>
        <translation>Schreiben Sie eine ganze Zahl ab 1.</translation>
    </message>
    <message>
        <source>Write digits alone: 20000.</source>
        <translation>Schreiben Sie nur Ziffern: 20000.</translation>
    </message>
    <message>
        <source>Write digits, with a point for a fraction: 2.50.</source>
        <translation>Schreiben Sie Ziffern, mit einem Punkt vor den Nachkommastellen: 2.50.</translation>
    </message>
    <message>
        <source>Write it as YYYY-MM-DD.</source>
        <translation>Schreiben Sie es als JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>Write it, or remove the file.</source>
        <translation>Schreiben Sie ihn oder entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>Write its settings as “key: value” pairs.</source>
        <translation>Schreiben Sie die Einstellungen als Paare der Form „key: value“.</translation>
    </message>
    <message>
        <source>Write one list, under “hosts:”.</source>
        <translation>Schreiben Sie eine Liste unter „hosts:“.</translation>
    </message>
    <message>
        <source>Write one piece of text, in quotes if it has punctuation.</source>
        <translation>Schreiben Sie einen Text, in Anführungszeichen, falls er Satzzeichen enthält.</translation>
    </message>
    <message>
        <source>Write the five files that the gate saw into a new folder</source>
        <translation>Die fünf Dateien, die das Gate sah, in einen neuen Ordner schreiben</translation>
    </message>
    <message>
        <source>Write the packet into a new folder</source>
        <translation>Das Paket in einen neuen Ordner schreiben</translation>
    </message>
    <message>
        <source>Write the persona's id, not a path.</source>
        <translation>Schreiben Sie die ID der Persona, keinen Pfad.</translation>
    </message>
    <message>
        <source>Write the program and each argument as an item, such as [pytest, -q].</source>
        <translation>Schreiben Sie das Programm und jedes Argument als eigenes Element, etwa [pytest, -q].</translation>
    </message>
    <message>
        <source>Write the review as a .gavel file</source>
        <translation>Das Review als .gavel-Datei schreiben</translation>
    </message>
    <message>
        <source>Write them here, below the front matter.</source>
        <translation>Schreiben Sie sie hierher, unter das Front Matter.</translation>
    </message>
    <message>
        <source>Write them here, or keep the built-in ones with “extends: true”.</source>
        <translation>Schreiben Sie sie hierher oder behalten Sie die eingebauten mit „extends: true“.</translation>
    </message>
    <message>
        <source>Write them to this file</source>
        <translation>In diese Datei schreiben</translation>
    </message>
    <message>
        <source>Write to a folder…</source>
        <translation>In Ordner schreiben…</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Schreiben Sie true oder false.</translation>
    </message>
    <message>
        <source>Write up to eight letters and digits, such as BUG.</source>
        <translation>Schreiben Sie bis zu acht Buchstaben und Ziffern, etwa BUG.</translation>
    </message>
    <message>
        <source>Write year, month and day, such as %1.</source>
        <translation>Schreiben Sie Jahr, Monat und Tag, etwa %1.</translation>
    </message>
    <message>
        <source>Writing the requests…</source>
        <translation>Anfragen werden geschrieben…</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>Nach %1 geschrieben</translation>
    </message>
    <message>
        <source>Wrong blocks in shadow mode</source>
        <translation>Falsche Blockaden im Schattenmodus</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>%1 nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Wrote %1:</source>
        <translation>%1 geschrieben:</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1: %n entry(s), %2.</source>
        <translation>
            <numerusform>%1 geschrieben: %n Eintrag, %2.</numerusform>
            <numerusform>%1 geschrieben: %n Einträge, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message numerus="yes">
        <source>You approve exactly this patch, which changes %n file(s):</source>
        <translation>
            <numerusform>Sie geben genau diesen Patch frei, der %n Datei ändert:</numerusform>
            <numerusform>Sie geben genau diesen Patch frei, der %n Dateien ändert:</numerusform>
        </translation>
    </message>
    <message>
        <source>You can go on working on the other pages meanwhile.</source>
        <translation>Sie können derweil auf den anderen Seiten weiterarbeiten.</translation>
    </message>
    <message>
        <source>You count as a reviewer of every changed file in this revision. Findings and checks still count.</source>
        <translation>Sie gelten als Reviewer jeder geänderten Datei dieser Revision. Befunde und Checks zählen weiter.</translation>
    </message>
    <message>
        <source>You have made no decision on this review here.</source>
        <translation>Sie haben hier zu diesem Review nichts entschieden.</translation>
    </message>
    <message>
        <source>You have made no ruling here yet that could be repeated.</source>
        <translation>Sie haben hier noch nichts entschieden, was sich wiederholen ließe.</translation>
    </message>
    <message>
        <source>You have reviewed this file.</source>
        <translation>Sie haben diese Datei geprüft.</translation>
    </message>
    <message>
        <source>You keep the review %1 on this machine.</source>
        <translation>Sie behalten das Review %1 auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Your address is on a commit of this change, so CI will not let you clear it.</source>
        <translation>Ihre Adresse steht in einem Commit dieser Änderung; die CI lässt Sie die Änderung daher nicht entlasten.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message numerus="yes">
        <source>Your command has taken %n finding(s).</source>
        <translation>
            <numerusform>Ihr Befehl hat %n Befund erhalten.</numerusform>
            <numerusform>Ihr Befehl hat %n Befunde erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your files and branches stay as they are. Its commands run only once you trust them.</source>
        <translation>Ihre Dateien und Branches bleiben, wie sie sind. Seine Befehle laufen erst, wenn Sie ihnen vertrauen.</translation>
    </message>
    <message numerus="yes">
        <source>Your reading of %n file(s) counts as a review of this snapshot.</source>
        <translation>
            <numerusform>Ihre Lektüre von %n Datei zählt als Review dieses Snapshots.</numerusform>
            <numerusform>Ihre Lektüre von %n Dateien zählt als Review dieses Snapshots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your reason explains these files, and they count as covered. A report that covers them does the same.</source>
        <translation>Ihre Begründung erklärt diese Dateien, und sie gelten als abgedeckt. Ein Bericht, der sie abdeckt, bewirkt dasselbe.</translation>
    </message>
    <message>
        <source>Your reason goes back to the reviewer. After the second round, it is disputed.</source>
        <translation>Ihre Begründung geht an den Reviewer. Nach der zweiten Runde ist der Befund strittig.</translation>
    </message>
    <message>
        <source>Your review %1 is of the same code. Reviews of different names share their dismissals, and nothing else.</source>
        <translation>Ihr Review %1 betrifft denselben Code. Reviews mit verschiedenen Namen teilen nur, was verworfen wurde.</translation>
    </message>
    <message>
        <source>Your ruling</source>
        <translation>Ihre Entscheidung</translation>
    </message>
    <message>
        <source>Your ruling was not recorded: %1</source>
        <translation>Ihre Entscheidung wurde nicht festgehalten: %1</translation>
    </message>
    <message>
        <source>Your team waits on you</source>
        <translation>Ihr Team wartet auf Sie</translation>
    </message>
    <message>
        <source>Your work is kept on this machine. Check the URL and the network, and sync again.</source>
        <translation>Ihre Arbeit bleibt auf diesem Rechner erhalten. Prüfen Sie URL und Netzwerk und synchronisieren Sie erneut.</translation>
    </message>
    <message>
        <source>Yours to judge</source>
        <translation>Sie urteilen</translation>
    </message>
    <message>
        <source>[image not shown]</source>
        <translation>[Bild nicht angezeigt]</translation>
    </message>
    <message>
        <source>[undone] %1</source>
        <translation>[zurückgenommen] %1</translation>
    </message>
    <message>
        <source>a command</source>
        <translation>einen Befehl</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>eine Datei</translation>
    </message>
    <message>
        <source>a file that the gate saw is missing or altered.</source>
        <translation>Eine Datei, die das Gate sah, fehlt oder wurde verändert.</translation>
    </message>
    <message>
        <source>a mix of LF and CRLF</source>
        <translation>einer Mischung aus LF und CRLF</translation>
    </message>
    <message>
        <source>a patch file</source>
        <translation>eine Patchdatei</translation>
    </message>
    <message>
        <source>a person settled an escalation</source>
        <translation>eine Person hat eine Eskalation entschieden</translation>
    </message>
    <message>
        <source>a public interface changed</source>
        <translation>eine öffentliche Schnittstelle hat sich geändert</translation>
    </message>
    <message>
        <source>a shared foundation changed</source>
        <translation>eine gemeinsame Grundlage hat sich geändert</translation>
    </message>
    <message>
        <source>a verifier's cycle</source>
        <translation>ein Nachprüfzyklus</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>about %1 tokens</source>
        <translation>etwa %1 Tokens</translation>
    </message>
    <message>
        <source>accessibility</source>
        <translation>Barrierefreiheit</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>Richtigkeit</translation>
    </message>
    <message>
        <source>added</source>
        <comment>of a file</comment>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>after the refactoring</source>
        <translation>nach dem Refactoring</translation>
    </message>
    <message>
        <source>all repositories</source>
        <translation>alle Repositorys</translation>
    </message>
    <message>
        <source>already answered</source>
        <translation>schon beantwortet</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>binary</source>
        <comment>of a file</comment>
        <translation>binär</translation>
    </message>
    <message>
        <source>both statements are one reviewer's</source>
        <translation>beide Aussagen stammen vom selben Reviewer</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>von Ihnen</translation>
    </message>
    <message>
        <source>call %1 of %2</source>
        <translation>Aufruf %1 von %2</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>Obergrenze %1</translation>
    </message>
    <message>
        <source>carried over from an earlier cycle</source>
        <translation>aus einem früheren Zyklus übernommen</translation>
    </message>
    <message>
        <source>challenged</source>
        <translation>hinterfragt</translation>
    </message>
    <message>
        <source>changed since you reviewed it</source>
        <translation>seit Ihrer Prüfung geändert</translation>
    </message>
    <message>
        <source>claude says: %1</source>
        <translation>claude meldet: %1</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>sauber</translation>
    </message>
    <message>
        <source>clean: it looked, and has no finding in play · cleared: it expressly says that the code is sound · ?: nothing shows that it looked · —: not in its scope · (Maj?): disputed or refuted</source>
        <translation>sauber: angesehen, kein offener Befund · unbedenklich: nennt den Code ausdrücklich in Ordnung · ?: nichts zeigt, dass er angesehen wurde · —: nicht im Umfang · (Sch?): strittig oder widerlegt</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>unbedenklich</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>code and %1</source>
        <translation>Code und %1</translation>
    </message>
    <message>
        <source>codex says: %1</source>
        <translation>codex meldet: %1</translation>
    </message>
    <message>
        <source>completeness</source>
        <translation>Vollständigkeit</translation>
    </message>
    <message>
        <source>confidence %1</source>
        <translation>Konfidenz %1</translation>
    </message>
    <message>
        <source>consistency</source>
        <translation>Konsistenz</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>coverage %1%</source>
        <translation>Abdeckung %1 %</translation>
    </message>
    <message>
        <source>coverage unknown</source>
        <translation>Abdeckung unbekannt</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>cycle %1</source>
        <translation>Zyklus %1</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <comment>a date and time</comment>
        <translation>d. MMM, HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <comment>a date and time</comment>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>data integrity</source>
        <translation>Datenintegrität</translation>
    </message>
    <message>
        <source>data-integrity</source>
        <translation>Datenintegrität</translation>
    </message>
    <message>
        <source>defended</source>
        <translation>verteidigt</translation>
    </message>
    <message>
        <source>deferred</source>
        <translation>zurückgestellt</translation>
    </message>
    <message>
        <source>deleted</source>
        <comment>of a file</comment>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>dismissed</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>strittig</translation>
    </message>
    <message>
        <source>does not block</source>
        <translation>blockiert nicht</translation>
    </message>
    <message>
        <source>dollars</source>
        <translation>Dollar</translation>
    </message>
    <message>
        <source>domain: %1</source>
        <translation>Fachgebiet: %1</translation>
    </message>
    <message>
        <source>edits a test</source>
        <translation>ändert einen Test</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>en, de, or auto to follow the locale</source>
        <translation>en, de oder auto, um der Locale zu folgen</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>examined by %1</source>
        <translation>untersucht von %1</translation>
    </message>
    <message>
        <source>existence</source>
        <translation>Existenz</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>abgelaufen</translation>
    </message>
    <message>
        <source>expires soon</source>
        <translation>läuft bald ab</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>fixes %1</source>
        <translation>behebt %1</translation>
    </message>
    <message>
        <source>found nothing in %1 files, and is not known to have looked at the rest</source>
        <translation>fand nichts in %1 Dateien; ob er den Rest ansah, ist unbekannt</translation>
    </message>
    <message>
        <source>full</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>gavel COMMAND --help says more. Every command takes --format json, and exits 3 on an error.</source>
        <translation>gavel BEFEHL --help sagt mehr. Jeder Befehl nimmt --format json und endet bei einem Fehler mit 3.</translation>
    </message>
    <message>
        <source>gavel checks says why.</source>
        <translation>gavel checks nennt den Grund.</translation>
    </message>
    <message>
        <source>gavel disputes lists what does, and gavel show ID prints any finding.</source>
        <translation>gavel disputes listet auf, was wartet, und gavel show ID gibt jeden Befund aus.</translation>
    </message>
    <message>
        <source>gavel files lists its files.</source>
        <translation>gavel files listet ihre Dateien auf.</translation>
    </message>
    <message>
        <source>gavel gate-log lists them all.</source>
        <translation>gavel gate-log listet alle auf.</translation>
    </message>
    <message>
        <source>gavel gate-log lists them.</source>
        <translation>gavel gate-log listet sie auf.</translation>
    </message>
    <message>
        <source>gavel hand-back --run runs: %1</source>
        <translation>gavel hand-back --run startet: %1</translation>
    </message>
    <message>
        <source>gavel language lists those that it has.</source>
        <translation>gavel language listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>gavel record-decision lists them.</source>
        <translation>gavel record-decision listet sie auf.</translation>
    </message>
    <message>
        <source>gavel show lists the reviewers.</source>
        <translation>gavel show listet die Reviewer auf.</translation>
    </message>
    <message>
        <source>gavel show prints the review here.</source>
        <translation>gavel show gibt das Review hier aus.</translation>
    </message>
    <message>
        <source>gavel validate takes up what is left.</source>
        <translation>gavel validate erledigt den Rest.</translation>
    </message>
    <message>
        <source>gavel-desktop was not found, or could not be started.</source>
        <translation>gavel-desktop wurde nicht gefunden oder ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>gemini says: %1</source>
        <translation>gemini meldet: %1</translation>
    </message>
    <message>
        <source>git %1 failed: %2</source>
        <translation>git %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>git apply takes this patch.</source>
        <translation>git apply nimmt diesen Patch.</translation>
    </message>
    <message>
        <source>git cannot open %1: %2</source>
        <translation>git kann %1 nicht öffnen: %2</translation>
    </message>
    <message>
        <source>git cannot pack the reviewed code: %1</source>
        <translation>git kann den geprüften Code nicht packen: %1</translation>
    </message>
    <message>
        <source>git cannot read the object %1.</source>
        <translation>git kann das Objekt %1 nicht lesen.</translation>
    </message>
    <message>
        <source>git cannot use the branch %1 of %2 (%3).</source>
        <translation>git kann den Branch %1 von %2 nicht nutzen (%3).</translation>
    </message>
    <message>
        <source>git refuses the code that came with the review: %1</source>
        <translation>git lehnt den Code ab, der mit dem Review kam: %1</translation>
    </message>
    <message>
        <source>high risk</source>
        <translation>hohes Risiko</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>implementation</source>
        <translation>Umsetzung</translation>
    </message>
    <message>
        <source>in force</source>
        <translation>in Kraft</translation>
    </message>
    <message>
        <source>in shadow mode</source>
        <translation>im Schattenmodus</translation>
    </message>
    <message>
        <source>info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>into</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>into %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>it closed before the response was whole</source>
        <translation>sie wurde geschlossen, bevor die Antwort vollständig war</translation>
    </message>
    <message>
        <source>it has been moved.</source>
        <translation>Er wurde verschoben.</translation>
    </message>
    <message>
        <source>it quoted no code</source>
        <translation>er hat keinen Code zitiert</translation>
    </message>
    <message>
        <source>it quotes no code that is there</source>
        <translation>er zitiert keinen vorhandenen Code</translation>
    </message>
    <message>
        <source>iteration %1 of %2</source>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>its confidence is %1, and min-confidence is %2.</source>
        <translation>seine Konfidenz ist %1, und min-confidence ist %2.</translation>
    </message>
    <message>
        <source>its content does not match its hash.</source>
        <translation>Sein Inhalt passt nicht zu seinem Hash.</translation>
    </message>
    <message>
        <source>its findings are missing.</source>
        <translation>Seine Befunde fehlen.</translation>
    </message>
    <message>
        <source>its findings cannot be read.</source>
        <translation>Seine Befunde sind nicht lesbar.</translation>
    </message>
    <message>
        <source>its findings have been altered.</source>
        <translation>Seine Befunde wurden verändert.</translation>
    </message>
    <message>
        <source>its original report is missing or altered.</source>
        <translation>Sein Originalbericht fehlt oder wurde verändert.</translation>
    </message>
    <message>
        <source>its own rating: %1</source>
        <translation>eigene Einstufung: %1</translation>
    </message>
    <message>
        <source>its reviewer's tag</source>
        <translation>Kennzeichnung des Reviewers</translation>
    </message>
    <message>
        <source>judged by code</source>
        <translation>von Code beurteilt</translation>
    </message>
    <message>
        <source>judged by code and %1</source>
        <translation>von Code und %1 beurteilt</translation>
    </message>
    <message>
        <source>last used on %1</source>
        <translation>zuletzt benutzt am %1</translation>
    </message>
    <message>
        <source>lent: %1</source>
        <translation>verliehen: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>looks at %1</source>
        <translation>sieht %1 an</translation>
    </message>
    <message>
        <source>low risk</source>
        <translation>geringes Risiko</translation>
    </message>
    <message>
        <source>major</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>medium risk</source>
        <translation>mittleres Risiko</translation>
    </message>
    <message>
        <source>min-confidence is a number from 1 to 10.</source>
        <translation>min-confidence ist eine Zahl von 1 bis 10.</translation>
    </message>
    <message>
        <source>minor</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>narrowed</source>
        <translation>eingegrenzt</translation>
    </message>
    <message>
        <source>neither the finding's code nor the code that it quoted has changed</source>
        <translation>weder der Code des Befunds noch der zitierte Code hat sich geändert</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>keine Obergrenze</translation>
    </message>
    <message>
        <source>no challenge has been concluded</source>
        <translation>keine Rückfrage ist abgeschlossen</translation>
    </message>
    <message>
        <source>no further cost</source>
        <translation>keine weiteren Kosten</translation>
    </message>
    <message>
        <source>no newline at the end</source>
        <translation>kein Zeilenumbruch am Ende</translation>
    </message>
    <message>
        <source>no prices set</source>
        <translation>keine Preise</translation>
    </message>
    <message>
        <source>no reviewer is known to have looked at it</source>
        <translation>soweit bekannt, hat kein Reviewer das angesehen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>none standing</source>
        <translation>nichts besteht</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keine</translation>
    </message>
    <message>
        <source>not a file of the findings</source>
        <translation>keine Datei der Befunde</translation>
    </message>
    <message>
        <source>not all sent to the hub</source>
        <translation>nicht vollständig an den Hub gesendet</translation>
    </message>
    <message>
        <source>not available now</source>
        <translation>derzeit nicht verfügbar</translation>
    </message>
    <message>
        <source>not blocking</source>
        <translation>nicht blockierend</translation>
    </message>
    <message>
        <source>not in scope</source>
        <translation>nicht im Umfang</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht gelaufen</translation>
    </message>
    <message>
        <source>not sandboxed</source>
        <translation>ohne Sandbox</translation>
    </message>
    <message>
        <source>not set up</source>
        <translation>nicht eingerichtet</translation>
    </message>
    <message>
        <source>on</source>
        <comment>a switch</comment>
        <translation>an</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>on the branch %1</source>
        <translation>auf dem Branch %1</translation>
    </message>
    <message>
        <source>one commit</source>
        <translation>ein Commit</translation>
    </message>
    <message>
        <source>one document</source>
        <translation>ein Dokument</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>open now, %1</source>
        <translation>gerade geöffnet, %1</translation>
    </message>
    <message>
        <source>opened %1 more</source>
        <translation>öffnete %1 weitere</translation>
    </message>
    <message>
        <source>out of scope</source>
        <translation>außerhalb des Umfangs</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>outside any function</source>
        <translation>außerhalb von Funktionen</translation>
    </message>
    <message>
        <source>outside functions</source>
        <translation>außerhalb von Funktionen</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>teilweise</translation>
    </message>
    <message>
        <source>phase: %1</source>
        <translation>Phase: %1</translation>
    </message>
    <message>
        <source>postgresql://LOGIN@HOST/DATABASE, with no password</source>
        <translation>postgresql://LOGIN@HOST/DATENBANK, ohne Passwort</translation>
    </message>
    <message>
        <source>privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>proportionality</source>
        <translation>Angemessenheit</translation>
    </message>
    <message>
        <source>proposal %1</source>
        <translation>Vorschlag %1</translation>
    </message>
    <message>
        <source>put to %1 as %2</source>
        <translation>an %1 gestellt als %2</translation>
    </message>
    <message>
        <source>pytest is not installed for %1.</source>
        <translation>pytest ist für %1 nicht installiert.</translation>
    </message>
    <message>
        <source>ran without a sandbox</source>
        <translation>lief ohne Sandbox</translation>
    </message>
    <message>
        <source>read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>relayed</source>
        <translation>weitergereicht</translation>
    </message>
    <message>
        <source>removed code</source>
        <translation>entfernter Code</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>umbenannt von %1</translation>
    </message>
    <message>
        <source>required by the policy</source>
        <translation>von der Richtlinie verlangt</translation>
    </message>
    <message>
        <source>requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>reviewers are likely to raise it again</source>
        <translation>Reviewer werden es wohl wieder melden</translation>
    </message>
    <message>
        <source>risk accepted</source>
        <translation>Risiko akzeptiert</translation>
    </message>
    <message>
        <source>sandboxed</source>
        <translation>in Sandbox</translation>
    </message>
    <message numerus="yes">
        <source>saw %1 of %n file(s) in full</source>
        <translation>
            <numerusform>sah %1 von %n Datei ganz</numerusform>
            <numerusform>sah %1 von %n Dateien ganz</numerusform>
        </translation>
    </message>
    <message>
        <source>script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>seconds for one call</source>
        <translation>Sekunden je Aufruf</translation>
    </message>
    <message>
        <source>security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>sent by %1</source>
        <translation>gesendet von %1</translation>
    </message>
    <message>
        <source>shadow gates nothing, enabled gates; verifier or full sets how deep a later cycle goes. Give one of each pair</source>
        <translation>shadow hält nichts auf, enabled schon; verifier oder full bestimmt die Tiefe späterer Zyklen. Je Paar eine Angabe</translation>
    </message>
    <message>
        <source>shadow mode</source>
        <translation>Schattenmodus</translation>
    </message>
    <message>
        <source>shadow mode: gates nothing</source>
        <translation>Schattenmodus: hält nichts auf</translation>
    </message>
    <message>
        <source>signed off</source>
        <translation>abgezeichnet</translation>
    </message>
    <message>
        <source>since cycle %1</source>
        <translation>seit Zyklus %1</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>auslassen</translation>
    </message>
    <message>
        <source>snapshot %1</source>
        <translation>Snapshot %1</translation>
    </message>
    <message>
        <source>ssh-keygen cannot sign with %1 (%2).</source>
        <translation>ssh-keygen kann mit %1 nicht signieren (%2).</translation>
    </message>
    <message>
        <source>staged changes</source>
        <translation>vorgemerkte Änderungen</translation>
    </message>
    <message>
        <source>staged work</source>
        <translation>Vorgemerktes</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>die Standardausgabe</translation>
    </message>
    <message>
        <source>still there</source>
        <translation>noch da</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>structural</source>
        <translation>strukturell</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>unterdrückt</translation>
    </message>
    <message>
        <source>take</source>
        <translation>einlesen</translation>
    </message>
    <message>
        <source>terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>tests %1</source>
        <translation>testet %1</translation>
    </message>
    <message>
        <source>that is no changed code in the reviewer's field</source>
        <translation>das ist kein geänderter Code im Gebiet des Reviewers</translation>
    </message>
    <message>
        <source>the Notary disagrees; waits for a lead</source>
        <translation>der Notar widerspricht; wartet auf einen Lead</translation>
    </message>
    <message>
        <source>the address is not an http or https URL</source>
        <translation>die Adresse ist keine http- oder https-URL</translation>
    </message>
    <message>
        <source>the analysers' findings</source>
        <translation>die Befunde der Analysetools</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>die Zwischenablage</translation>
    </message>
    <message>
        <source>the code that it quoted is not there</source>
        <translation>der zitierte Code ist nicht vorhanden</translation>
    </message>
    <message>
        <source>the command %1</source>
        <translation>den Befehl %1</translation>
    </message>
    <message>
        <source>the commit messages</source>
        <translation>die Commit-Nachrichten</translation>
    </message>
    <message>
        <source>the decisions in .ai/DECISIONS.md</source>
        <translation>die Entscheidungen in .ai/DECISIONS.md</translation>
    </message>
    <message>
        <source>the entry before it, %1, is missing or out of place.</source>
        <translation>Der Eintrag davor, %1, fehlt oder steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>the finding was not sampled for that check</source>
        <translation>der Befund war nicht in der Stichprobe dieser Prüfung</translation>
    </message>
    <message>
        <source>the gatekeeper</source>
        <translation>Gatekeeper</translation>
    </message>
    <message>
        <source>the header %1 holds a line break or another character that is not printable ASCII</source>
        <translation>der Header %1 enthält einen Zeilenumbruch oder ein anderes Zeichen, das kein druckbares ASCII ist</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>der Name ist leer</translation>
    </message>
    <message>
        <source>the notes on the persona</source>
        <translation>die Notizen zur Persona</translation>
    </message>
    <message>
        <source>the program %1, and so %2</source>
        <translation>das Programm %1 und damit %2</translation>
    </message>
    <message>
        <source>the program %1, and so its vendor</source>
        <translation>das Programm %1 und damit dessen Hersteller</translation>
    </message>
    <message>
        <source>the report has had its three questions on what it left out</source>
        <translation>der Bericht hatte schon seine drei Fragen zu Auslassungen</translation>
    </message>
    <message>
        <source>the report of %1</source>
        <translation>dem Bericht von %1</translation>
    </message>
    <message>
        <source>the reviewer has spoken on that code</source>
        <translation>der Reviewer hat sich zu diesem Code geäußert</translation>
    </message>
    <message>
        <source>the safety guard found a structural flaw</source>
        <translation>der Wächter fand einen strukturellen Mangel</translation>
    </message>
    <message>
        <source>the same fault could be made again</source>
        <translation>derselbe Fehler könnte wieder passieren</translation>
    </message>
    <message>
        <source>the same problem came up repeatedly</source>
        <translation>dasselbe Problem kam wiederholt vor</translation>
    </message>
    <message>
        <source>the side that cleared it</source>
        <translation>die Seite, die es für unbedenklich hält</translation>
    </message>
    <message>
        <source>the whole codebase</source>
        <translation>die ganze Codebasis</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>an %1</translation>
    </message>
    <message>
        <source>today at %1</source>
        <translation>heute um %1</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>tokens; a larger change is split across calls</source>
        <translation>Tokens; eine größere Änderung wird auf Aufrufe verteilt</translation>
    </message>
    <message>
        <source>too little is at stake</source>
        <translation>es steht zu wenig auf dem Spiel</translation>
    </message>
    <message>
        <source>two rounds of fixes did not resolve it</source>
        <translation>zwei Runden von Fixes haben es nicht gelöst</translation>
    </message>
    <message>
        <source>uncommitted work</source>
        <translation>nicht Committetes</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>upheld</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>verifier</source>
        <translation>Nachprüfung</translation>
    </message>
    <message>
        <source>waits for a lead</source>
        <translation>wartet auf einen Lead</translation>
    </message>
    <message>
        <source>waits for the Notary</source>
        <translation>wartet auf den Notar</translation>
    </message>
    <message>
        <source>what stood is unknown</source>
        <translation>unbekannt, was bestand</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>with network access</source>
        <translation>mit Netzwerkzugriff</translation>
    </message>
    <message>
        <source>with the fix</source>
        <translation>mit dem Fix</translation>
    </message>
    <message>
        <source>with the new test, without the fix</source>
        <translation>mit dem neuen Test, ohne den Fix</translation>
    </message>
    <message>
        <source>with the patch</source>
        <translation>mit dem Patch</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>without the fix</source>
        <translation>ohne den Fix</translation>
    </message>
    <message>
        <source>without the patch</source>
        <translation>ohne den Patch</translation>
    </message>
    <message>
        <source>without the patch: %1</source>
        <translation>ohne den Patch: %1</translation>
    </message>
    <message>
        <source>work tree</source>
        <translation>Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>worst first</source>
        <translation>schwerste zuerst</translation>
    </message>
    <message>
        <source>write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>geschrieben von %1</translation>
    </message>
    <message>
        <source>y</source>
        <comment>the first letter of yes</comment>
        <translation>j</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>gestern</translation>
    </message>
    <message>
        <source>your command</source>
        <translation>Ihren Befehl</translation>
    </message>
    <message>
        <source>“%1” cannot be lent: it is not inside the work tree.</source>
        <translation>„%1“ lässt sich nicht verleihen: Es liegt nicht im Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a branch.</source>
        <translation>Ein Branch kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a lens.</source>
        <translation>Ein Blickwinkel kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>“%1” cannot have this value.</source>
        <translation>„%1“ kann diesen Wert nicht haben.</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression (%2).</source>
        <translation>„%1“ ist kein regulärer Ausdruck (%2).</translation>
    </message>
    <message>
        <source>“%1” is not a role.</source>
        <translation>„%1“ ist keine Rolle.</translation>
    </message>
    <message>
        <source>“%1” is set twice.</source>
        <translation>„%1“ ist zweimal gesetzt.</translation>
    </message>
    <message>
        <source>“%1” must be a list, because no shell reads it.</source>
        <translation>„%1“ muss eine Liste sein, weil keine Shell es liest.</translation>
    </message>
    <message>
        <source>“guard” is the name of the committee's safety guard.</source>
        <translation>„guard“ ist der Name des Wächters im Ausschuss.</translation>
    </message>
    <message>
        <source>“key-variable” is not the name of an environment variable.</source>
        <translation>„key-variable“ ist nicht der Name einer Umgebungsvariable.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n weiterer</numerusform>
            <numerusform>… und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more line(s)</source>
        <translation>
            <numerusform>… und %n weitere Zeile</numerusform>
            <numerusform>… und %n weitere Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which --format json lists.</source>
        <translation>
            <numerusform>… und %n weiteres, siehe --format json.</numerusform>
            <numerusform>… und %n weitere, siehe --format json.</numerusform>
        </translation>
    </message>
</context>
</TS>
