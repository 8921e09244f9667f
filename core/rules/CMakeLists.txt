gavel_add_layer(rules
    SOURCES
        agentlimits.cpp anonymity.cpp calibration.cpp challenges.cpp challengestate.cpp changetopics.cpp
        checkdiscovery.cpp checks.cpp claimchecks.cpp clusters.cpp committee.cpp completeness.cpp council.cpp cvss.cpp
        cycleplan.cpp cycletally.cpp diffplaces.cpp disputes.cpp exchanges.cpp fates.cpp filekinds.cpp filtering.cpp
        filtersyntax.cpp finalreport.cpp findingstate.cpp gaps.cpp gatecitation.cpp gatedecision.cpp gategrounds.cpp
        gatestate.cpp glob.cpp hunkties.cpp judging.cpp kinship.cpp lensdomains.cpp lenses.cpp lensvocabulary.cpp
        listindex.cpp listorder.cpp loop.cpp matrix.cpp mending.cpp mendrounds.cpp mendselection.cpp nextstep.cpp
        objections.cpp panels.cpp patchstops.cpp personas.cpp postedfindings.cpp publicapi.cpp publishing.cpp
        readiness.cpp record.cpp registryentries.cpp replay.cpp rereadings.cpp reviewers.cpp roundundoing.cpp
        rulings.cpp sampling.cpp scope.cpp seating.cpp sensitivepaths.cpp severity.cpp shadowverdicts.cpp
        specialists.cpp standing.cpp testfirst.cpp undoing.cpp verdict.cpp vouchers.cpp waiting.cpp wording.cpp
    PUBLIC gavel_model)
