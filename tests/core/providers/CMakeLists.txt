gavel_add_test(providers
    SOURCES plants.cpp programstest.cpp realprogramstest.cpp settingstest.cpp
    LIBRARIES gavel_workflow gavel_agents gavel_system Qt6::Network)
add_dependencies(test_providers gavel)
