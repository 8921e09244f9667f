gavel_add_test(workflow
    SOURCES
        changetest.cpp commandlinetest.cpp commandstest.cpp cyclestest.cpp delegationtest.cpp fixestest.cpp fixture.cpp
        mendertest.cpp storetest.cpp
    LIBRARIES gavel_workflow gavel_store gavel_system)
add_dependencies(test_workflow gavel)
