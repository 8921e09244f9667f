find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(CLI11 REQUIRED)

add_executable(gavel
    arguments.cpp help.cpp main.cpp
    mcp/mcpcommand.cpp mcp/server.cpp mcp/tools.cpp mcp/views.cpp
    output/challengejson.cpp output/console.cpp output/findingjson.cpp output/findingtext.cpp output/gatetext.cpp
    output/json.cpp output/loopjson.cpp output/matrixtext.cpp output/paneljson.cpp output/paneltext.cpp
    output/printing.cpp output/proposaljson.cpp output/proposaltext.cpp output/reviewtext.cpp output/sending.cpp
    protocols/gatearguments.cpp protocols/gatecommands.cpp protocols/gatekeeperarguments.cpp
    protocols/gatekeepercommands.cpp protocols/gatekeeperqueue.cpp protocols/gatekeepervalidation.cpp
    protocols/looparguments.cpp protocols/loopcommands.cpp protocols/menderarguments.cpp protocols/mendercommands.cpp
    protocols/panelarguments.cpp protocols/panelcommands.cpp protocols/panelrun.cpp protocols/registrycommands.cpp
    review/calibrationcommand.cpp review/checkscommand.cpp review/decisioncommands.cpp review/exportcommand.cpp
    review/filearguments.cpp review/filecommands.cpp review/ledgerarguments.cpp review/ledgercommands.cpp
    review/listcommand.cpp review/listedfindings.cpp review/prunecommand.cpp review/reportarguments.cpp
    review/reviewcommands.cpp review/viewcommands.cpp
    setup/analysercommands.cpp setup/doctorcommand.cpp setup/languagecommand.cpp setup/providerarguments.cpp
    setup/providercommands.cpp setup/providerkeyinput.cpp setup/windowcommands.cpp
    team/exchangearguments.cpp team/exchangecommands.cpp team/forgearguments.cpp team/forgecommands.cpp
    team/forgehosts.cpp team/forgepublishing.cpp team/hubarguments.cpp team/hubcommands.cpp team/hubguards.cpp
    team/hubsetup.cpp
    usage/commandtree.cpp usage/completion.cpp usage/manualpage.cpp)
target_link_libraries(gavel PRIVATE gavel_workflow CLI11::CLI11)
target_compile_definitions(gavel PRIVATE GAVEL_VERSION="${PROJECT_VERSION}")
set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(gavel cli PREFIX / BASE ${resources} FILES ${resources}/mcp/tools.json ${resources}/manual/gavel.1)
gavel_configure(gavel)
gavel_allocate_quickly(gavel)
set_source_files_properties(output/findingjson.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
gavel_optimise_lightly(gavel)
gavel_share_headers(gavel <CLI/CLI.hpp>)
