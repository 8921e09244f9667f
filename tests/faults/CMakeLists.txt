gavel_add_test(faults PARTS 3
    SOURCES
        compatibilitytest.cpp dyinggittest.cpp fuzzinputstest.cpp interruptiontest.cpp killtest.cpp limitstest.cpp
        patchtrial.cpp runawaytest.cpp storefaultstest.cpp traces.cpp trusttest.cpp
        ../core/workflow/fixture.cpp ../core/workflow/patchfixture.cpp
    LIBRARIES gavel_workflow gavel_system gavel_rules gavel_formats gavel_git gavel_store gavel_fuzz_targets)
target_include_directories(test_faults PRIVATE ../core/workflow)
add_dependencies(test_faults gavel)

# Preloaded into the program, to kill it at a chosen file operation.
add_library(kill_shim MODULE killshim.cpp)
target_link_libraries(kill_shim PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(kill_shim PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
gavel_configure(kill_shim)
add_dependencies(test_faults kill_shim)
target_compile_options(kill_shim PRIVATE -fno-sanitize=all) # it is loaded before any sanitizer's runtime
target_link_options(kill_shim PRIVATE -fno-sanitize=all)
