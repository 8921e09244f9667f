find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Test)
find_package(rapidcheck REQUIRED)

# One program for each directory, holding all of its test classes: linking is what costs time. A slow one names
# a number of PARTS, which CTest can run side by side.
function(gavel_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "PARTS" "SOURCES;LIBRARIES;PRECOMPILE")
    add_executable(test_${name} ${test_SOURCES})
    target_link_libraries(test_${name} PRIVATE gavel_support ${test_LIBRARIES})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    gavel_configure(test_${name})
    target_compile_options(test_${name} PRIVATE -O0) # the code under test is in the libraries
    # GCC takes a united source for a header, and warns of test classes that hold their file's private types.
    target_compile_options(test_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    gavel_share_headers(test_${name} <QtTest/QTest> ${test_PRECOMPILE})
    if(NOT test_PARTS)
        set(test_PARTS 1)
    endif()
    foreach(part RANGE 1 ${test_PARTS})
        add_test(NAME ${name}.${part} COMMAND test_${name})
        set_tests_properties(${name}.${part} PROPERTIES TIMEOUT 3600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;GAVEL_TEST_PART=${part};GAVEL_TEST_PARTS=${test_PARTS}")
    endforeach()
endfunction()

add_subdirectory(sanitizers)
add_subdirectory(support)
add_subdirectory(core/rules)
add_subdirectory(core/evidence)
add_subdirectory(core/formats)
add_subdirectory(core/agents)
add_subdirectory(core/providers)
add_subdirectory(core/workflow)
add_subdirectory(faults)
add_subdirectory(fuzz)
add_subdirectory(ui)
add_subdirectory(bench)
