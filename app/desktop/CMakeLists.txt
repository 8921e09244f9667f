find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(gavel-desktop main.cpp)
target_link_libraries(gavel-desktop PRIVATE gavel_ui)
target_compile_definitions(gavel-desktop PRIVATE GAVEL_VERSION="${PROJECT_VERSION}")
gavel_configure(gavel-desktop)
add_dependencies(gavel-desktop gavel-highlight)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(gavel-desktop icons PREFIX /icons BASE ${icons} FILES ${icons}/gavel.svg)
