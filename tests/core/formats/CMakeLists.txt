gavel_add_test(formats
    SOURCES
        delegationrecordstest.cpp documentwriterstest.cpp forgetexttest.cpp jsonwritertest.cpp lensfilestest.cpp
        machineformatstest.cpp markdowntest.cpp policytest.cpp policywritertest.cpp registrytest.cpp reportchecktest.cpp
    LIBRARIES gavel_formats gavel_rules)
