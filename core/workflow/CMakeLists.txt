gavel_add_layer(workflow
    SOURCES
        context.cpp filesurvey.cpp history.cpp input.cpp language.cpp localising.cpp narration.cpp overview.cpp
        overviewcache.cpp phrasebook.cpp pruning.cpp reviewedfiles.cpp snapshotreader.cpp sources.cpp terminal.cpp
        timeline.cpp undo.cpp usersettings.cpp workspace.cpp
        agent/agentwork.cpp
        checks/commandrunner.cpp checks/discovery.cpp checks/projectfacts.cpp checks/trust.cpp
        demo/demo.cpp
        exchange/absorbing.cpp exchange/code.cpp exchange/filing.cpp exchange/parcels.cpp exchange/provenance.cpp
        exchange/reviewfiles.cpp exchange/settling.cpp exchange/signedrulings.cpp exchange/vouching.cpp
        forge/comments.cpp forge/fetching.cpp forge/hosts.cpp forge/locating.cpp forge/previews.cpp forge/publishing.cpp
        forge/pullrequests.cpp forge/tokens.cpp
        gate/checkpoint.cpp gate/gate.cpp gate/judging.cpp gate/ledgers.cpp gate/notary.cpp gate/staging.cpp
        gate/targetside.cpp
        gatekeeper/answering.cpp gatekeeper/comments.cpp gatekeeper/comparison.cpp gatekeeper/corrections.cpp
        gatekeeper/crossvalidation.cpp gatekeeper/delegation.cpp gatekeeper/dossier.cpp gatekeeper/examination.cpp
        gatekeeper/hearing.cpp gatekeeper/responses.cpp gatekeeper/rulings.cpp gatekeeper/validation.cpp
        gatekeeper/waivers.cpp gatekeeper/weighing.cpp
        hub/cipulling.cpp hub/duties.cpp hub/joining.cpp hub/login.cpp hub/notebook.cpp hub/outbox.cpp hub/pulling.cpp
        hub/pushing.cpp hub/status.cpp hub/sync.cpp
        intake/addedclaims.cpp intake/analyserrun.cpp intake/analysers.cpp intake/baseline.cpp intake/choices.cpp
        intake/claimchecking.cpp intake/commands.cpp intake/cycles.cpp intake/deliveries.cpp intake/identities.cpp
        intake/intake.cpp intake/notices.cpp intake/originals.cpp intake/ownreading.cpp intake/recipes.cpp
        intake/reportfolders.cpp intake/reportintake.cpp intake/reportsummary.cpp intake/settings.cpp
        intake/starterpolicy.cpp intake/threadanchors.cpp
        loop/advance.cpp loop/cycleplanning.cpp loop/delta.cpp loop/freshreview.cpp loop/handback.cpp
        loop/suppressions.cpp loop/verifier.cpp loop/verifierbrief.cpp
        mender/applying.cpp mender/approval.cpp mender/draft.cpp mender/drafting.cpp mender/editor.cpp mender/fixes.cpp
        mender/modelstep.cpp mender/part.cpp mender/rounds.cpp mender/selection.cpp mender/workorder.cpp
        panels/briefing.cpp panels/catalogue.cpp panels/choices.cpp panels/dispatcher.cpp panels/lineup.cpp
        panels/material.cpp panels/personas.cpp panels/planning.cpp panels/preview.cpp panels/promptparts.cpp
        panels/question.cpp panels/roles.cpp panels/running.cpp panels/seatwork.cpp panels/subject.cpp
        providers/connection.cpp providers/consultation.cpp providers/diagnosis.cpp providers/duties.cpp
        providers/keys.cpp providers/presets.cpp providers/providers.cpp
        registry/registry.cpp
        reports/calibration.cpp reports/exports.cpp reports/placing.cpp
        triage/editing.cpp triage/editors.cpp triage/listing.cpp
    PUBLIC gavel_model
    PRIVATE gavel_rules gavel_evidence gavel_system gavel_formats gavel_agents gavel_forge gavel_git gavel_store gavel_hub Qt6::Network)

set(demo ${PROJECT_SOURCE_DIR}/resources/demo)
file(GLOB_RECURSE demo_files CONFIGURE_DEPENDS ${demo}/*)
qt_add_resources(gavel_workflow demo PREFIX /demo BASE ${demo} FILES ${demo_files})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE panel_files CONFIGURE_DEPENDS ${resources}/lenses/* ${resources}/personas/* ${resources}/prompts/*)
qt_add_resources(gavel_workflow panels PREFIX /panels BASE ${resources} FILES ${panel_files})

include(${PROJECT_SOURCE_DIR}/translations/catalogues.cmake)
