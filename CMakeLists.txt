cmake_minimum_required(VERSION 3.25)
project(Gavel VERSION 0.1.0 LANGUAGES CXX)

option(GAVEL_WERROR "Treat compiler warnings as errors" OFF)
option(GAVEL_PRECOMPILE "Compile file by file with precompiled headers: quicker rebuilds, but unusable by clang-tidy" OFF)
set(GAVEL_SANITIZE "" CACHE STRING "What to pass to -fsanitize; the asan, tsan and fuzz presets set it")
option(BUILD_TESTING "Build the tests" ON)

include(packaging/cmake/Gavel.cmake)

# Qt is found in each directory and never here: the highlighter may need Qt 5 while the rest uses Qt 6.
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
