gavel_add_test(evidence
    SOURCES clusteringtest.cpp pathtest.cpp propertytest.cpp quotetest.cpp trackingtest.cpp
    LIBRARIES gavel_evidence rapidcheck)
