gavel_add_test(rules
    SOURCES answerstest.cpp ledgerbuilder.cpp matrixtest.cpp pathstest.cpp replaytest.cpp standingtest.cpp
    LIBRARIES gavel_rules rapidcheck)
