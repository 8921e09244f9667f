gavel_add_layer(rules
    SOURCES
        challenges.cpp challengestate.cpp checks.cpp clusters.cpp cycletally.cpp filekinds.cpp findingstate.cpp glob.cpp
        matrix.cpp mending.cpp nextstep.cpp readiness.cpp record.cpp replay.cpp reviewers.cpp rulings.cpp scope.cpp
        severity.cpp undoing.cpp verdict.cpp wording.cpp
    PUBLIC gavel_model)
