gavel_add_test(rules
    SOURCES
        answerstest.cpp calibrationtest.cpp ledgerbuilder.cpp lensestest.cpp matrixtest.cpp mendstopstest.cpp
        panelstest.cpp patchreadingtest.cpp pathstest.cpp replaytest.cpp samplingtest.cpp standingtest.cpp
    LIBRARIES gavel_rules rapidcheck)
