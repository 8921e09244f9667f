// SPDX-License-Identifier: MIT
#include "ui/history/chainstatus.h"

#include "model/tr.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

namespace gavel {

ChainStatus::ChainStatus(Workbench &bench) : m_bench(bench), m_text(note({}))
{
    m_text->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_text->setToolTip(
        plainTip(Tr::tr("The chain shows an entry that was altered, removed or moved. It does not show who wrote "
                        "an entry, or a ledger that was rewritten whole.")));
    auto *again = new Button(Tr::tr("Verify the ledger"), ButtonKind::Plain, [this] { verify(); });
    setLayout(row({new Strip(padded(row({{m_text, 1}, again}, 12), 12, 6), Tone::Background, Qt::TopEdge)}));
}

void ChainStatus::verify()
{
    m_again = std::exchange(m_running, true);
    if (m_again)
        return;
    m_text->setTone(Tone::Muted);
    m_text->setPlainText(Tr::tr("Verifying the ledger…"));
    m_bench.errands.start([location = m_bench.session.location()](const Job &) { return auditLedger(location); }, this,
                          [this](const Result<LedgerAudit> &audit) {
                              m_running = false;
                              if (m_again)
                                  verify();
                              else
                                  showAudit(audit);
                          });
}

void ChainStatus::showAudit(const Result<LedgerAudit> &audit)
{
    const std::optional<LedgerFault> fault = audit ? audit->fault : LedgerFault{{}, audit.error()};
    m_text->setTone(fault ? Tone::Bad : Tone::Good);
    QStringList sentences{
        fault ? fault->error.text()
              : Tr::tr("Intact: the hashes of all %n act(s) in this repository hold.", nullptr, audit->entries)};
    if (!fault && audit->received > 0)
        sentences.append(Tr::tr("%n act(s) came from elsewhere.", nullptr, audit->received));
    if (!fault && audit->pruned > 0)
        sentences.append(Tr::tr("%n more were pruned, and cannot be checked.", nullptr, audit->pruned));
    if (!fault && audit->withheld > 0) {
        sentences.append(Tr::tr("Those name %n act(s) that never came.", nullptr, audit->withheld));
        m_text->setTone(Tone::Warning);
    }
    m_text->setPlainText(sentences.join(u' '));
    const EntryId broken = fault ? fault->entry : EntryId();
    if (std::exchange(m_broken, broken) != broken)
        emit brokenEntryChanged();
}

} // namespace gavel
