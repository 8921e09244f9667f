find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(bench_window
    largereview.cpp stopwatch.cpp windowbench.cpp)
target_link_libraries(bench_window PRIVATE gavel_support gavel_ui)
set_target_properties(bench_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(bench_window gavel-highlight)
gavel_configure(bench_window)
gavel_share_headers(bench_window <QtWidgets/QApplication>)

add_executable(bench_engine
    enginebench.cpp workload.cpp)
target_link_libraries(bench_engine PRIVATE gavel_support gavel_workflow)
set_target_properties(bench_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(bench_engine gavel)
gavel_configure(bench_engine)
gavel_optimise_lightly(bench_engine)
gavel_share_headers(bench_engine)

add_custom_target(bench
    COMMAND bench_engine
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:bench_window>
    DEPENDS bench_window
    USES_TERMINAL)
