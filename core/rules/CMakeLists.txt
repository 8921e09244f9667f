gavel_add_layer(rules
    SOURCES
        challenges.cpp challengestate.cpp checks.cpp clusters.cpp committee.cpp council.cpp
        cycletally.cpp filekinds.cpp findingstate.cpp glob.cpp
        matrix.cpp mending.cpp nextstep.cpp panels.cpp personas.cpp
        readiness.cpp record.cpp replay.cpp reviewers.cpp rulings.cpp scope.cpp seating.cpp
        severity.cpp undoing.cpp verdict.cpp wording.cpp
        lensdomains.cpp lenses.cpp lensvocabulary.cpp
    PUBLIC gavel_model)
