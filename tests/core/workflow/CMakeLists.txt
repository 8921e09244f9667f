gavel_add_test(workflow
    SOURCES
        changetest.cpp commandlinetest.cpp commandstest.cpp correctionstest.cpp cyclestest.cpp delegationtest.cpp
        difftest.cpp fixestest.cpp fixture.cpp mendertest.cpp sourcestest.cpp storetest.cpp
    LIBRARIES gavel_workflow gavel_git gavel_store rapidcheck)
add_dependencies(test_workflow gavel)
