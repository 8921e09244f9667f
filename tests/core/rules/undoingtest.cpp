// SPDX-License-Identifier: MIT
#include "rules/undoing.h"
#include "ledgerbuilder.h"
#include "support/suite.h"

namespace gavel::test {
namespace {

/// A ledger in which the user's acts lie between those of others.
class Shared {
public:
    Shared() : m_entries(LedgerBuilder().entries()) {}

    EntryId add(const Act &act, const QString &writer = u"reviewer"_s, bool received = false)
    {
        return m_entries
            .emplace_back(Entry{.id = {u"e%1"_s.arg(m_entries.size())},
                                .signature = {writer},
                                .act = act,
                                .arrival = received ? std::optional(Arrival()) : std::nullopt})
            .id;
    }

    [[nodiscard]] Result<EntryId> undo()
    {
        const QList<const Entry *> targets = entriesToUndo(Record(m_entries), m_user);
        if (targets.isEmpty())
            return EntryId();
        GAVEL_TRY(checkAllOwn(targets, m_user));
        EntryId target = targets.first()->id;
        add(act::Undone{{target}});
        return target;
    }

    [[nodiscard]] EntryId redo()
    {
        const Result<Redoable> target = entryToRedo(Record(m_entries), m_user);
        if (!target)
            return {};
        const EntryId redone = target->act->id;
        add(act::Undone{{target->undo->id}});
        return redone;
    }

private:
    QList<Entry> m_entries;
    Author m_user{u"reviewer"_s};
};

} // namespace

class UndoingTest : public QObject {
    Q_OBJECT

private slots:
    void passesOverWhatOthersDid()
    {
        Shared ledger;
        const EntryId own = ledger.add(act::Ruled());
        ledger.add(act::Ruled(), u"lead"_s, true);
        ledger.add(act::Ruled(), u"reviewer"_s, true); // only claims the name
        ledger.add(act::Ruled(), u"lead"_s);           // at the same desk
        QCOMPARE(*ledger.undo(), own);
        QVERIFY(ledger.undo()->isNull());
        ledger.add(act::Undone{{ledger.add(act::Ruled(), u"lead"_s, true)}}, u"lead"_s, true);
        QCOMPARE(ledger.redo(), own);
        QVERIFY(ledger.redo().isNull());
    }

    void aPatchDoesNotTakeAColleaguesRulingWithIt()
    {
        Shared ledger;
        ledger.add(act::Applied());
        ledger.add(act::Ruled(), u"lead"_s, true);
        const Result<EntryId> undone = ledger.undo();
        QVERIFY(!undone && undone.error().message.contains(u"what lead has done"));
    }

    void redoRetracesTheUndos()
    {
        Shared ledger;
        const EntryId first = ledger.add(act::Ruled());
        const EntryId second = ledger.add(act::Commented());
        QVERIFY(ledger.redo().isNull());
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(*ledger.undo(), second);
            QCOMPARE(*ledger.undo(), first);
            QCOMPARE(ledger.redo(), first);
            QCOMPARE(ledger.redo(), second);
            QVERIFY(ledger.redo().isNull());
        }
    }

    void somethingNewEndsTheRedos()
    {
        Shared ledger;
        ledger.add(act::Ruled());
        QVERIFY(ledger.undo());
        const EntryId other = ledger.add(act::Ruled());
        QVERIFY(ledger.redo().isNull());
        QCOMPARE(*ledger.undo(), other);
        QCOMPARE(ledger.redo(), other);
        QVERIFY(ledger.redo().isNull());

        QVERIFY(ledger.undo());
        ledger.add(act::CycleOpened{.snapshot = {.id = {u"2"_s}}});
        QVERIFY(ledger.redo().isNull());

        ledger.add(act::Applied());
        QVERIFY(ledger.undo());
        QVERIFY(ledger.redo().isNull());
    }
};

GAVEL_SUITE(UndoingTest);

} // namespace gavel::test

#include "undoingtest.moc"
