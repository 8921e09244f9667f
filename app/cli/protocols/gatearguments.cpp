// SPDX-License-Identifier: MIT
#include "../subcommand.h"
#include "gatecommands.h"
#include "workflow/gate/gate.h"

#include <QFileInfo>

#include <memory>

namespace gavel::cli {
namespace {

/// A document is kept with its own folder. A loose file belongs to the repository that the user is in, where its lead
/// will see an escalation.
void chooseArtifact(const QString &file, Invocation &call)
{
    call.operand = file;
    if (hasLedger(QFileInfo(file).path()) || !hasLedger(u"."_s))
        call.document = file;
}

void declareFlowGate(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<GateArguments>();
    const QString verdictHelp = Tr::tr("The verdict's id (default: the only one that waits)");

    Subcommand gate(app, call, "gate", Tr::tr("Ask whether the work may move on: 0 proceed, 1 revise, 2 escalate"),
                    gateCommand);
    gate.value<std::string>("file", Tr::tr("Any artifact, which needs no review or repository (default: the review)"),
                            [&call](const std::string &file) { chooseArtifact(fromArgument(file), call); })
        ->check([](const std::string &file) {
            return file.empty() ? Tr::tr("the name is empty").toStdString() : std::string();
        });
    addModelOptions(gate, call);

    Subcommand log(app, call, "gate-log", Tr::tr("List the gate's verdicts, or print one"),
                   with(arguments, gateLogCommand));
    CLI::Option *logged = log.text("verdict", call.operand, Tr::tr("A verdict's id"));
    log.text("--write", arguments->writeTo, Tr::tr("Write the five files that the gate saw into a new folder"))
        ->type_name("DIR")
        ->needs(logged);

    Subcommand answer(app, call, "gate-answer", Tr::tr("Answer an escalation, or the Notary's disagreement"),
                      with(arguments, gateAnswerCommand));
    answer
        .value<std::string>("answer", Tr::tr("What the gate is to return for this artifact"),
                            [arguments](const std::string &word) {
                                arguments->decision = fromWireName<GateDecision>(fromArgument(word));
                            })
        ->check(CLI::IsMember({"proceed", "revise"}))
        ->required();
    answer.text("verdict", call.operand, verdictHelp);
    addReason(answer, call)->required();

    Subcommand notary(app, call, "notary", Tr::tr("Read a sealed packet, give an opinion on it, or have a model do so"),
                      with(arguments, notaryCommand));
    notary.text("verdict", call.operand, verdictHelp);
    CLI::Option *write =
        notary.text("--write", arguments->writeTo, Tr::tr("Write the packet into a new folder"))->type_name("DIR");
    CLI::Option *opinion =
        notary
            .choice<GateDecision>("--opinion", Tr::tr("What you would do with the work"),
                                  [arguments](GateDecision decision) { arguments->decision = decision; })
            ->excludes(write);
    addReason(notary, call)->needs(opinion);
    notary
        .text("--from", arguments->readFrom, Tr::tr("The folder that you read; a wrong hash there voids the opinion"))
        ->type_name("DIR")
        ->needs(opinion);
    notary.flag("--ask", arguments->ask, Tr::tr("Have a model be the Notary"));
    addModelOptions(notary, call);
}

void declareRegistry(CLI::App &app, Invocation &call)
{
    Subcommand(app, call, "final-report", Tr::tr("Print the committee's final report, with the evidence for each fix"),
               finalReportCommand);

    const auto arguments = std::make_shared<RegistryArguments>();
    RegistryEntry &entry = arguments->entry;
    Subcommand record(app, call, "record-decision", Tr::tr("Propose an entry for the decisions registry"),
                      with(arguments, recordDecisionCommand));
    record
        .number("suggestion", arguments->suggestion, Tr::tr("Start from this one; with no arguments, they are listed"))
        ->check(CLI::PositiveNumber);
    record.text("--title", entry.title, Tr::tr("A short title"));
    record.choice<Interest>("--interest", Tr::tr("How much it matters"),
                            [arguments](Interest interest) { arguments->interest = interest; });
    record.text("--context", entry.context, Tr::tr("What led to it"));
    record.text("--decision", entry.decision, Tr::tr("What was decided or learned"));
    record.text("--rationale", entry.rationale, Tr::tr("Why"));
    record.text("--avoid", entry.avoid, Tr::tr("What not to repeat"));
    record.text("--source", entry.source, Tr::tr("Where it comes from (default: this review)"));
    record.text("--why", entry.why, Tr::tr("Why the entry is made, for the changelog"));
    record.flag("--create", arguments->create, Tr::tr("Make .ai/DECISIONS.md if there is none"));
}

} // namespace

void declareGate(CLI::App &app, Invocation &call)
{
    declareFlowGate(app, call);
    declareRegistry(app, call);
}

} // namespace gavel::cli
