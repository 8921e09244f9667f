gavel_add_test(rules
    SOURCES
        answerstest.cpp calibrationtest.cpp challengeendingtest.cpp cvsstest.cpp gatekeeperpropertytest.cpp
        gaterulestest.cpp incrementalreplaytest.cpp ledgerbuilder.cpp lensestest.cpp listingtest.cpp looptest.cpp
        matrixtest.cpp mendstopstest.cpp panelstest.cpp patchreadingtest.cpp pathstest.cpp readinesstest.cpp
        replaytest.cpp samplingtest.cpp standingtest.cpp undoingtest.cpp
    LIBRARIES gavel_rules rapidcheck)
