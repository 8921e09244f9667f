gavel_add_test(workflow
    SOURCES
        analyserstest.cpp cataloguetest.cpp
        changetest.cpp commandlinetest.cpp commandstest.cpp correctionstest.cpp cyclestest.cpp delegationtest.cpp
        difftest.cpp fixestest.cpp fixture.cpp mendertest.cpp panelstest.cpp sourcestest.cpp storetest.cpp
    LIBRARIES gavel_workflow gavel_system gavel_rules gavel_git gavel_store rapidcheck)
add_dependencies(test_workflow gavel)
