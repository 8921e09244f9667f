find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(CLI11 REQUIRED)

add_executable(gavel
    analysercommands.cpp arguments.cpp calibrationcommand.cpp challengejson.cpp checkscommand.cpp console.cpp
    decisioncommands.cpp doctorcommand.cpp exchangearguments.cpp exchangecommands.cpp exportcommand.cpp
    filearguments.cpp filecommands.cpp findingjson.cpp findingtext.cpp forgearguments.cpp forgecommands.cpp
    forgehosts.cpp forgepublishing.cpp gatearguments.cpp gatecommands.cpp gatekeeperarguments.cpp gatekeepercommands.cpp
    gatekeeperqueue.cpp gatekeepervalidation.cpp gatetext.cpp help.cpp hubarguments.cpp hubcommands.cpp hubguards.cpp
    hubsetup.cpp json.cpp languagecommand.cpp ledgerarguments.cpp ledgercommands.cpp listcommand.cpp listedfindings.cpp
    looparguments.cpp loopcommands.cpp loopjson.cpp main.cpp matrixtext.cpp menderarguments.cpp mendercommands.cpp
    panelarguments.cpp panelcommands.cpp paneljson.cpp panelrun.cpp paneltext.cpp printing.cpp proposaljson.cpp
    proposaltext.cpp providerarguments.cpp providercommands.cpp providerkeyinput.cpp prunecommand.cpp
    registrycommands.cpp reportarguments.cpp reviewcommands.cpp reviewtext.cpp sending.cpp viewcommands.cpp
    windowcommands.cpp
    mcp/mcpcommand.cpp mcp/server.cpp mcp/tools.cpp mcp/views.cpp
    usage/commandtree.cpp usage/completion.cpp usage/manualpage.cpp)
target_link_libraries(gavel PRIVATE gavel_workflow CLI11::CLI11)
target_compile_definitions(gavel PRIVATE GAVEL_VERSION="${PROJECT_VERSION}")
set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(gavel cli PREFIX / BASE ${resources} FILES ${resources}/mcp/tools.json ${resources}/manual/gavel.1)
gavel_configure(gavel)
gavel_allocate_quickly(gavel)
set_source_files_properties(findingjson.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
gavel_optimise_lightly(gavel)
gavel_share_headers(gavel <CLI/CLI.hpp>)
