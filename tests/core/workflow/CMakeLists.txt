gavel_add_test(workflow PARTS 6
    SOURCES
        analyserstest.cpp applyingtest.cpp authorlooptest.cpp calibrationflowtest.cpp cataloguetest.cpp changetest.cpp
        clone.cpp commandlinetest.cpp commandstest.cpp correctionstest.cpp crossvalidationtest.cpp cyclestest.cpp
        decisionstest.cpp delegationtest.cpp difftest.cpp discoverytest.cpp exportstest.cpp filestest.cpp fixestest.cpp
        fixture.cpp flowgatetest.cpp forgeaccesstest.cpp forgefixture.cpp gatekeepercommandstest.cpp historytest.cpp
        hubcommandstest.cpp hubfixture.cpp hubrolestest.cpp hubsynctest.cpp languagetest.cpp largereviewtest.cpp
        manywriterstest.cpp mcptest.cpp mendertest.cpp mergetest.cpp modelmendertest.cpp overviewtest.cpp panelstest.cpp
        patchfixture.cpp prunetest.cpp publishingtest.cpp pullrequesttest.cpp reviewfiletest.cpp signedrulingstest.cpp
        sourcestest.cpp statemachinetest.cpp storetest.cpp teamscenario.cpp translationstest.cpp triagetest.cpp
        usagetest.cpp validationtest.cpp
    LIBRARIES gavel_workflow gavel_system gavel_rules gavel_formats gavel_forge gavel_git gavel_store gavel_hub rapidcheck)
add_dependencies(test_workflow gavel)
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
get_target_property(lupdate Qt6::lupdate LOCATION)
target_compile_definitions(test_workflow PRIVATE GAVEL_LUPDATE="${lupdate}")
