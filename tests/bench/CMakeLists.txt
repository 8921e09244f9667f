find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(bench_window
    largereview.cpp stopwatch.cpp windowbench.cpp)
target_link_libraries(bench_window PRIVATE gavel_support gavel_ui)
set_target_properties(bench_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(bench_window gavel-highlight)
gavel_configure(bench_window)
gavel_share_headers(bench_window <QtWidgets/QApplication>)
